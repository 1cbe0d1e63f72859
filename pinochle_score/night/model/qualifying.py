"""The leaders of a night or a season qualify for a playoff, and are seeded by their places."""

from collections.abc import Sequence
from random import Random

from ...base.faults import Illegal, NotUnderstood
from .event import Entrant

Ranked = Sequence[tuple[int, Entrant]]  # each entrant after its place, the best first


class NoSuchField(NotUnderstood, rule="no-such-field"):
    count: int
    in_pairs: bool

    @property
    def reason(self) -> str:
        if self.count % 2 and not self.in_pairs:
            return "The top {count} are an odd number, so they do not make pairs."
        return "The top {count} do not make two pairs or more."

    @property
    def advice(self) -> str:
        if self.in_pairs:
            return "Give 2 or more."
        return "Single players are paired, so give an even number, from 4."


class TooFewQualify(Illegal, rule="too-few-qualify"):
    count: int
    placed: int
    reason = "The top {count} are wanted, and only {placed} have a place."
    advice = "Give a smaller number."


class TieAtTheCut(Illegal, rule="tie-at-the-cut"):
    names: Sequence[str]
    room: int
    reason = "{names:and} are level at the cut, and there is room for {room} of them."
    advice = "Settle it, and add `--without NAME` for each who is out."


def seeded_pairs(ranked: Ranked, count: int, seed: int) -> list[Entrant]:
    """Return the top `count` as pairs, in the order of their seeds. The draw orders any ties.

    Single players are paired first with last, second with next to last, and so on.
    """
    if count > len(ranked):
        raise TooFewQualify(count, len(ranked))
    in_pairs = len(ranked[0][1]) > 1
    if count < 2 or (not in_pairs and (count < 4 or count % 2)):
        raise NoSuchField(count, in_pairs)
    last = ranked[count - 1][0]
    if count < len(ranked) and ranked[count][0] == last:
        level = ["+".join(entrant) for place, entrant in ranked if place == last]
        raise TieAtTheCut(level, room=sum(place == last for place, _ in ranked[:count]))
    drawn = Random(f"{seed} seeds").sample(ranked[:count], count)
    top = [entrant for _, entrant in sorted(drawn, key=lambda row: row[0])]
    return top if in_pairs else [top[at] + top[-1 - at] for at in range(count // 2)]
