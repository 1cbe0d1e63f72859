"""These are the notices that `watch` and `share` show."""

from collections.abc import Iterator, Sequence

from ...base.english import either
from ...base.faults import Fault
from ...store.address_file import AddressChange
from ...store.home import NoEvent, NoMatch
from .blocks import Block, Styled, warning
from .refusals import Worded, worded

HOW_TO_LEAVE = "q leaves"
NO_TERMINAL = Styled("`watch` needs a terminal to follow the match. That is the score now.", "dim")
NO_ROOM_FOR_CODE = Styled("The QR code needs a larger window.", "dim")
NO_BLOCKS_FOR_CODE = Styled("The QR code needs a terminal that is set to UTF-8.", "dim")
STOPPED = "Sharing has stopped."
UNDER_THE_CODES = "To watch", "To keep score"
_TO_JOIN = {
    AddressChange.NEW: "Scan the code, or open the address, on the same network.",
    AddressChange.SAME: "The address is reused. `share --new-address` ends the old ones.",
    AddressChange.RENEWED: "The old addresses have ended, so phones must scan again.",
    AddressChange.PORT_TAKEN: "The usual port is taken, so phones must scan again.",
    AddressChange.OTHER_PORT: "The port has changed, so phones must scan again.",
    AddressChange.OTHER_HOST: "This computer's address has changed, so phones must scan again.",
    AddressChange.NOT_KEPT: "The address cannot be saved, so phones must scan again next time.",
}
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
    """Return why a scoreboard is not up to date. With no sheet, there is room for the cause."""
    notice = public_notice(fault, has_sheet)
    return [notice] if has_sheet or type(fault) in _AWAITED else [notice, *worded(fault)]


def addresses(url: str, scorer_url: str | None) -> list[Block]:
    if scorer_url:
        return [[("Watch: ", ""), (url, "bold")], [("Score: ", ""), (scorer_url, "bold")]]
    return [[(url, "bold")]]


def how_to_join(change: AddressChange, is_local: bool, others: Sequence[str]) -> Iterator[Block]:
    """Yield what a phone must do. `others` are addresses that phones might reach."""
    flags = either(f"--host {address}" for address in others[:3])
    if not (is_local and change == AddressChange.NEW):
        instead = f" If it does not open, share with {flags}." if others and not is_local else ""
        yield _TO_JOIN[change] + instead
    if is_local:
        advice = f"use {flags}" if others else "be on their network, and give no `--host`"
        yield warning(f"only this computer can open that address. For phones, {advice}.")


def how_to_stop(at_table: bool, keeps_awake: bool) -> Block:
    how = "`share stop` ends it, and so does leaving." if at_table else "Ctrl-C stops sharing."
    return Styled(how, "dim") if keeps_awake else f"The computer must be kept awake. {how}"
