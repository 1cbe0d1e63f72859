"""These are the notices that `watch` and `share` show."""

from collections.abc import Iterator, Sequence

from ...base.english import either
from ...base.faults import Fault
from ...store.home import NoEvent, NoMatch
from .blocks import Block, Styled, warning
from .refusals import Worded, worded

HOW_TO_LEAVE = "q leaves"
NO_TERMINAL = Styled("`watch` needs a terminal to follow the match. That is the score now.", "dim")
NO_ROOM_FOR_CODE = Styled("The QR code needs a larger window.", "dim")
NO_BLOCKS_FOR_CODE = Styled("The QR code needs a terminal that is set to UTF-8.", "dim")
STOPPED = "Sharing has stopped. That address will not work again."
UNDER_THE_CODES = "To watch", "To keep score"
_AWAITED: dict[type[Fault], str] = {NoMatch: "match", NoEvent: "event"}


def public_notice(fault: Fault, has_sheet: bool) -> str:
    """Return why a page is not up to date. Guests read it, so it names no file."""
    if has_sheet:
        return "The record cannot be read just now. This is the last good sheet."
    if awaited := _AWAITED.get(type(fault)):
        return f"No {awaited} has started yet. It will show here when one does."
    return "The record cannot be read just now."


def without_paths(fault: Fault) -> Worded:
    """Return the wording of a refusal, with no file named."""
    if isinstance(fault, NoMatch):
        return Worded(fault.reason, "Start one, as in `new Ann Bob Cy Dee`.")
    bare = fault.at()
    bare.where.pop("file", None)
    bare.where.pop("restorable", None)
    return worded(bare)


def screen_notices(fault: Fault, has_sheet: bool) -> list[str]:
    """Return why a scoreboard is not up to date. The cause fits only while it has no sheet."""
    notice = public_notice(fault, has_sheet)
    return [notice] if has_sheet or type(fault) in _AWAITED else [notice, *worded(fault)]


def invitation(
    url: str, scorer_url: str | None, is_local: bool, others: Sequence[str], at_table: bool
) -> Iterator[Block]:
    """Yield what goes under the QR code. `others` are addresses that phones might reach."""
    flags = either(f"--host {address}" for address in others[:3])
    if scorer_url:
        yield [("Watch: ", ""), (url, "bold")]
        yield [("Score: ", ""), (scorer_url, "bold")]
    else:
        yield [(url, "bold")]
    if is_local:
        advice = f"use {flags}" if others else "be on their network, and give no `--host`"
        yield warning(f"only this computer can open that address. For phones, {advice}.")
    else:
        instead = f" If it does not open, share with {flags}." if others else ""
        yield f"Scan the code, or open the address, on the same network.{instead}"
    how = "`share stop` ends it, and so does leaving." if at_table else "Ctrl-C stops sharing."
    yield Styled(how, "dim")
