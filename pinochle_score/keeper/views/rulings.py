"""The referee's rulings on meld and on a single play are put into words and JSON here."""

from collections.abc import Iterator

from ...base.english import face, faces, listed
from ...referee.claims import MeldRuling
from ...referee.legal_plays import Duty, PlayRuling
from ...referee.meld import Meld, total
from ...rules.cards import Cards, Suit
from ...rules.presets import ChosenRules
from . import match_json
from .blocks import Block, Grid, Styled
from .deal_phrases import itemised
from .match_json import Json
from .refusals import worded
from .rulebook import by_which_rules, notes_on_lots


def meld_data(ruling: MeldRuling, chosen: ChosenRules) -> Json:
    counts = (
        match_json.melds(ruling.held[ruling.trump])
        if ruling.trump
        else {"by_trump": {suit.value: total(melds) for suit, melds in ruling.held.items()}}
    )
    return counts | {
        "valid": ruling.valid,
        "reason": _claim_verdict(ruling),
        "rules": chosen.rules.name,
    }


def meld_view(
    ruling: MeldRuling, chosen: ChosenRules, in_play: Suit | None = None
) -> Iterator[Block]:
    if reason := _claim_verdict(ruling):
        yield yes_or_no(reason, ruling.valid)
    if suit := ruling.trump:
        rows = [(meld.title, faces(meld.cards), meld.points) for meld in ruling.held[suit]]
        footing = (f"With {suit} as trump", "", total(ruling.held[suit]))
        yield Grid(("Meld", "Cards", "Points"), [*rows, footing], left=2)
    else:
        yield _in_every_suit(ruling.held)
        yield _which_trump(ruling.held, in_play)
    yield from notes_on_lots(chosen.rules)
    yield rules_footnote(chosen)


def play_data(ruling: PlayRuling, chosen: ChosenRules) -> Json:
    legal = ruling.duty.cards
    reason = _play_verdict(ruling)
    return {"valid": ruling.valid, "legal": legal, "reason": reason, "rules": chosen.rules.name}


def play_view(ruling: PlayRuling, chosen: ChosenRules, borrowed: Suit | None) -> Iterator[Block]:
    yield yes_or_no(_play_verdict(ruling), ruling.valid)
    yield f"May play: {listed(map(face, ruling.duty.cards), 'or')}."
    yield rules_footnote(chosen, borrowed)


def yes_or_no(text: str, valid: bool) -> Styled:
    return Styled(text, "bold green" if valid else "bold red")


def rules_footnote(chosen: ChosenRules, borrowed: Suit | None = None) -> Styled:
    """Return a footnote that names the rules applied, and any trump borrowed from the match."""
    trump = f"Trump: {borrowed}, from the open deal. " if borrowed else ""
    return Styled(trump + by_which_rules(chosen), "dim")


def _claim_verdict(ruling: MeldRuling) -> str | None:
    _, trump, claim, verdict = ruling
    if not claim or not verdict:
        return None
    whatever = "" if trump else ", whatever is trump"
    if verdict.flaw:
        hints = " ".join(worded(hint).reason for hint in verdict.near_misses)
        best = "At best: " if not trump and claim.is_number else ""
        return f"The claim is false{whatever}. {best}{worded(verdict.flaw).reason} {hints}".strip()
    holds = f"The claim holds{whatever}."
    if verdict.overlooked:
        return f"{holds} Left unclaimed: {itemised(verdict.overlooked, trump)}."
    more = total(verdict.melds) - claim.points
    if claim.is_number and more:
        return f"{holds} The cards are worth {total(verdict.melds)}, so {more} is left unclaimed."
    return holds


def _which_trump(held: dict[Suit, list[Meld]], in_play: Suit | None) -> str:
    if in_play:
        return f"In the open deal {in_play} are trump, so that is {total(held[in_play])}."
    most = max(map(total, held.values()))
    best = [suit for suit, melds in held.items() if total(melds) == most]
    if len(best) == len(held):
        return f"It is {most} whatever is trump."
    return f"The best trump is {listed(best, 'or')}, for {most}."


def _in_every_suit(held: dict[Suit, list[Meld]]) -> Grid:
    points: dict[tuple[str, str], dict[Suit, int]] = {}
    for suit, melds in held.items():
        for meld in melds:
            name = meld._replace(suit=None).title
            points.setdefault((name, faces(meld.cards)), {})[suit] = meld.points
    by_suit = [(*meld, *map(worth.get, Suit)) for meld, worth in points.items()]
    totals = ("With that trump", "", *map(total, held.values()))
    return Grid(("Meld", "Cards", *(suit.symbol for suit in Suit)), [*by_suit, totals], left=2)


def _play_verdict(ruling: PlayRuling) -> str:
    rule = _duty(ruling.duty, ruling.trick)
    if not ruling.card:
        return rule
    return f"The {ruling.card.face} may {'' if ruling.valid else 'not '}be played. {rule}"


def _duty(duty: Duty, trick: Cards) -> str:
    if duty.kind == "lead":
        return "Any card may be led."
    if duty.kind == "free":
        return "While the stock lasts, any card may be played. Once it is gone, add `--no-stock`."
    led = trick[0].suit
    if duty.kind == "discard":
        return f"With no {led} and no trump, any card may be played."
    must = f"must follow {led}" if duty.kind == "follow" else f"has no {led}, so must trump"
    if duty.to_beat:
        return (
            f"The player {must}, and must beat the {duty.to_beat.face}, even if it is a partner's."
        )
    return f"The player {must}, and need not beat the trick here."
