"""The rules at work. The engine names no edition and makes no words for players."""
