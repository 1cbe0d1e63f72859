"""The desk, at which an organiser types slips, commands and sentences."""
