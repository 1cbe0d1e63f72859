"""What every layer needs: faults, limits, and the reading of typed text and values."""
