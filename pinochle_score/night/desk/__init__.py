"""The desk is the prompt at which an organiser types slips, commands and sentences."""
