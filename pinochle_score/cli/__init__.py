"""The terminal reads input, passes it to a keeper and prints the reply. It decides nothing."""
