"""Words for players: rule statements, rulings and narration, in every language."""
