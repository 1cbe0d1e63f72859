"""The page that `--help` shows: every command by an example, on one small screen."""

from collections.abc import Iterator, Mapping, Sequence

from .blocks import Block, Styled
from .prompts import PROGRAM

_FLAGS = "Any command takes --file PATH and --json. Also: --version, --install-completion."


def overview(groups: Mapping[str, Sequence[str]], width: int) -> Iterator[Block]:
    yield f"Keep score of pinochle, and settle its arguments. Start: `{PROGRAM} table`"
    yield f"Usage: {PROGRAM} COMMAND ...; `COMMAND --help` explains one."
    cell = max(len(example) for examples in groups.values() for example in examples) + 1
    columns = max((width - 1) // cell, 1)
    for group, examples in groups.items():
        yield Styled(group, "bold")
        for start in range(0, len(examples), columns):
            row = "".join(example.ljust(cell) for example in examples[start : start + columns])
            yield [(f"  {row.rstrip()}", "cyan")]
    yield Styled(_FLAGS, "dim")
