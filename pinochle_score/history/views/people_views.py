"""These views show who is who, as words and as data."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...base.english import counted, listed
from ...base.quoting import quote
from ...base.text import fold, unaccented
from ...keeper.views.blocks import Block, Grid, warning
from ...keeper.views.match_json import Json
from ..model.register import Appearance, PeopleSeen, Register

_MOST_NAMED = 5


def people_data(records: Sequence[Appearance], people: PeopleSeen) -> Json:
    played = Counter(
        (person, record.is_a_night)
        for record in records
        for person in set(people.meet(record.names).values())
    )
    register = people.register
    others: dict[str, list[str]] = {}
    for old in register.merged:
        others.setdefault(fold(register.person(old)), []).append(old)
    rows = [
        {
            "name": name,
            "also": others.get(fold(name), []),
            "matches": played[name, False],
            "nights": played[name, True],
        }
        for name in sorted(people.names, key=unaccented)
    ]
    return {"people": rows, "merged": register.merged}


def people_view(people: Sequence[Json]) -> Iterator[Block]:
    if not people:
        yield "Nobody has played a stored match or night yet."
        return
    rows = [(one["name"], ", ".join(one["also"]), one["matches"], one["nights"]) for one in people]
    yield Grid(("Name", "Also as", "Matches", "Nights"), rows, left=2)


def name_warnings(people: PeopleSeen) -> Iterator[Block]:
    """Yield a warning wherever the figures may count one person as two."""
    pairs = people.look_alikes
    for pair in pairs[:_MOST_NAMED]:
        one, other = sorted(pair, key=people.seen.__getitem__)  # The rarer is likelier the slip.
        merge = f"people merge {quote(one)} {quote(other)}"
        yield warning(f"{one} and {other} count as two people. If they are one: `{merge}`.")
    if len(pairs) > _MOST_NAMED:
        more = len(pairs) - _MOST_NAMED
        yield warning(f"`--json` lists {counted(more, 'more pair')} of names that look alike.")
    for names in sorted(people.kept_apart)[:_MOST_NAMED]:
        yield warning(f"{listed(names)} are merged, but count apart where they played together.")


def merged(old: str, register: Register) -> str:
    new = register.person(old).removesuffix(".")
    return f"{old} now counts as {new}. `people split {quote(old)}` undoes that."


def split(old: str) -> str:
    return f"{old} is a person of their own again."


def unknown(name: str, nearest: str) -> Block:
    guess = f" Did you mean {nearest}?" if nearest else ""
    return warning(f"no stored match or night has {name}.{guess}")
