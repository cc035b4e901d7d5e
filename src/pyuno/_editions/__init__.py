"""The built-in decks and presets, made only from what users have too."""
