"""This package holds the cards, how people type them, and the rules of a game as data."""
