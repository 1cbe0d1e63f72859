"""Next steps that several subjects share."""

EDIT = "Correct it and try again."
LOOK_AGAIN = "Look at the cards again."
