"""Who says what, and how it is shown and heard."""
