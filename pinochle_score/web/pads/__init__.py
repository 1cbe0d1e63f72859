"""The pads on which a phone keeps score by taps."""
