"""These modules build the pads on which a phone keeps score by taps."""
