"""Entries change a match's facts, and `waiting` says which entry is due next."""
