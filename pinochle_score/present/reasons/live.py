"""A page that cannot be shared, in words."""

from ...base.faults.live import (
    AlreadySharing,
    CannotListen,
    LiveFault,
    NotAnAddress,
    NotOurAddress,
    NotSharing,
    PortBusy,
)

_NO_HOST = "Leave out `--host`, and this computer's address is found for you."
_ANY_PORT = "Name another port, or let `--port 0` pick a free one."


def explain(fault: LiveFault) -> tuple[str, str]:
    match fault:
        case NotAnAddress(word):
            return (f"“{word}” is not an address in numbers, such as 192.168.1.20.", _NO_HOST)
        case NotOurAddress(host):
            return (f"{host} is not an address of this computer.", _NO_HOST)
        case PortBusy(port):
            return (f"Port {port} is in use by another program.", _ANY_PORT)
        case CannotListen(host, port, cause):
            return (f"The page cannot be served on port {port} of {host}: {cause}.", _ANY_PORT)
        case AlreadySharing(url):
            return (
                f"This table is already sharing, at {url}",
                "To change how, type `share stop` first.",
            )
        case NotSharing(at_table):
            if at_table:
                return ("This table is not sharing.", "`share` starts it.")
            return (
                "`share stop` ends only what was started at the same table prompt.",
                "Press Ctrl-C in the terminal that is sharing.",
            )
