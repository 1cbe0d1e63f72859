"""What tests and benchmarks share. Nothing in `plain` uses the code under test."""
