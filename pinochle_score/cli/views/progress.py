"""A progress bar, for runs that are long enough to need one."""

from collections.abc import Iterable, Sequence

from ..screen import Screen

_MANY = 200  # files


def tracked(paths: Sequence[str], screen: Screen) -> Iterable[str]:
    if len(paths) < _MANY or not screen.is_terminal:
        return paths
    from rich.progress import track

    return track(paths, "Reading matches", console=screen.console, transient=True)
