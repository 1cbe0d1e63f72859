"""A progress bar, for runs that are long enough to need one."""

from collections.abc import Iterator, Sequence

from .screen import Screen

_MANY = 200  # files


def tracked(paths: Sequence[str], screen: Screen) -> Iterator[str]:
    if len(paths) < _MANY or not screen.can_redraw:
        yield from paths
        return
    from rich.progress import Progress

    with Progress(console=screen.console, transient=True, redirect_stdout=False) as bar:
        yield from bar.track(paths, description="Reading matches")
