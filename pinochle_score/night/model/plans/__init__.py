"""These modules plan who sits where in each round."""
