"""Each fault's reason and next step, by the subjects of `base.faults`."""
