"""Next steps that several subjects share."""

EDIT = "Correct it and try again."
LOOK_AGAIN = "Look at the cards again."


def perhaps(near: str, otherwise: str) -> str:
    """Offer a near miss, if there is one."""
    return f"Did you mean `{near}`?" if near else otherwise
