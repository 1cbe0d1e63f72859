"""Every layer uses these modules: faults, limits, and readers of typed text and values."""
