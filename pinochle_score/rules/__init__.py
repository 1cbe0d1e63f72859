"""Cards, how people type them, and the rules of a game as data."""
