"""What tells one match or event from every other."""

import datetime
import os


def new_id(date: datetime.date | None) -> str:
    """It starts with the day, so that ids sort by it."""
    return f"{date or datetime.date.today()}-{os.urandom(3).hex()}"
