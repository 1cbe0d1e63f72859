"""The disk: a match's file and its formats, the lock, undo steps, and what is in use."""
