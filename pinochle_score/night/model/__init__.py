"""The model holds a night's facts and all that follows from them. It does no input or output."""
