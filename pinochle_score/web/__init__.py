"""This package serves the pages on which phones watch a match or keep its score."""
