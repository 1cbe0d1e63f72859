"""A list of players may say that some of them are not coming. They are not seated."""

import re

from ...base.faults import NotUnderstood
from ...base.text import fold
from ...language.spreadsheets import SheetRow

_OF_COMING = (
    r"\b(coming|come|going|attend(ing|ance)?|rsvp|playing|present|here|confirmed|available"
    r"|status)\b"
)
_AWAY = (
    r"(not (coming|going|attending|playing|here|sure)|(can['’]?t|cannot|won['’]?t) \w+|absent|away"
    r"|sick|declined?|cancell?ed|regrets|withdrawn|inactive|maybe|tentative|unsure)\b"
)
_YES = r"(yes|y|x|true|1)\b|[✓✔✅]"
_NO = rf"(no|nope|n(?!/)|false|0|out|sorry)\b|[✗❌?]|{_AWAY}"


class WhoIsComing(NotUnderstood, rule="which-column"):
    heading: str
    reason = "With several columns headed “{heading}”, it is not clear who is coming."
    advice = "Give one player or pair a line, or take out those who are not coming."


def absent_lines(header: SheetRow | None, rows: list[SheetRow]) -> set[int]:
    """Return the lines of those who are not known to be coming, where the list says who is."""
    absent = {row.line for row in rows if re.search(rf"\w ?[-–:(] ?{_AWAY}", fold(row.cell(0)))}
    is_under_away = False
    for row in rows:
        label = fold(" ".join(row.filled))
        if label.endswith(":"):  # as in `Not coming:`, above some names
            is_under_away = bool(re.match(_AWAY, label))
        if is_under_away:
            absent.add(row.line)
    headings = header.cells if header else []
    for column, heading in enumerate(headings):
        if re.search(f"{_OF_COMING}|^{_AWAY}", fold(heading)):
            lines = _absent_under(heading, {row.line: fold(row.cell(column)) for row in rows})
            if lines and headings.count(heading) > 1:
                raise WhoIsComing(heading).at(line=min(lines))
            absent |= lines
    return absent


def _absent_under(heading: str, answers: dict[int, str]) -> set[int]:
    """Return the lines that one column marks as absent. Where others say yes, a blank does too."""
    said_yes = {line for line, answer in answers.items() if re.match(_YES, answer)}
    if re.match(_AWAY, fold(heading)):
        return said_yes
    said_no = {line for line, answer in answers.items() if re.match(_NO, answer)}
    blank = {line for line, answer in answers.items() if not answer}
    return said_no | blank if said_yes else said_no
