"""Files for actors and translators: `emaki dialogue`, and the exports and imports of `emaki translate`."""
