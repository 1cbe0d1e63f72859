"""The program starts here."""

import gc
import os
import sys

_INTERRUPTED = 130  # as shells report Ctrl-C


def main() -> None:
    # Start-up is most of what a user waits for, and imports make no garbage worth looking for.
    gc.set_threshold(200_000)
    try:
        from .cli.terminal_door import run

        code = run(sys.argv[1:])
    except KeyboardInterrupt:
        code = _INTERRUPTED
    if "threading" not in sys.modules:
        os._exit(code)  # All is saved and flushed, and nothing else runs, so skip the teardown.
    gc.freeze()
    sys.exit(code)


if __name__ == "__main__":
    main()
