"""Blocks laid out in a terminal's cells."""
