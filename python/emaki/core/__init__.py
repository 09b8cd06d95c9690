"""What everything else is built on: errors, stores, `config`, preferences, actions and the game's files."""
