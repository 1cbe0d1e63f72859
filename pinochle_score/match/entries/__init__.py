"""The entries that change a match's facts, and what a match is waiting for."""
