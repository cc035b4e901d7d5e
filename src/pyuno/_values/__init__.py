"""Immutable values. Nothing here knows how the game is played."""
