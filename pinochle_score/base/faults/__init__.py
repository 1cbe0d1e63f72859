"""Everything that can be wrong, by subject. `present.reasons` has the words for each."""
