"""Matches and rules as files. Nothing else touches them."""
