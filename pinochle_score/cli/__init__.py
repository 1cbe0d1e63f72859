"""The commands and the table prompt. They read input, call down and print, and decide nothing."""
