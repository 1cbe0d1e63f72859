"""Commands, the table prompt and all wording. It decides nothing about the game."""
