"""The facts of a night and all that follows from them, with no input or output."""
