"""This package reads the list of players with which a night starts."""
