"""The table prompt says and asks these things, apart from its answers to entries."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from ...base.english import counted, listed
from ...base.quoting import quote
from ...language.rule_answers import DECKS, RuleTopic
from ...match.deal import Phase
from ...match.entries.waiting import Waiting
from ...match.replay import State
from ...rules.presets import ChosenRules, presets_for, sitting_out
from ...rules.rule_set import MOONS, SET_COSTS, Rules
from .blocks import Block, Styled, warning
from .deal_phrases import contract_of
from .ending_lines import victory
from .rule_lines import set_cost
from .rulebook import which_rules
from .score_sheet import progress

PROGRAM = "pinochle-score"
GREETING = Styled("`help` shows what you can type, and `quit` leaves.", "dim")
OWN_RULES = "This match keeps its own rules: `amend` changes them, `new` starts anew."
LAST_QUESTION = "The result is in. A correction, or quit?"
RESTORE_QUESTION = "Restore the last good state (y/n)?"
SAVE_QUESTION = "Use these for every new match (y/n)?"
NOT_SAVED = "Nothing was saved, so new matches keep the rules that they had."
SAVED = "New matches will use these rules. `rules basic --save` resets."
RULES_QUESTION = "Rules (Enter keeps these)?"
SET_UP_HELP = (
    "The dealer is a name. The rules are a preset, a file, or changes such as `target=200`. "
    "Enter takes what is offered, and `amend` can change either later."
)
INTRODUCTION = (
    "Keep score of pinochle, and settle its arguments.",
    f"`{PROGRAM} table` asks for the names, and then for each entry in turn.",
    f"`{PROGRAM} --help` lists every command.",
)
_HELP = {
    "Score a deal": (
        ("Bob took it at 24 in spades", "say it as the table does"),
        ("20 p p p h", "calls in turn, p to pass, and trump"),
        ("12, run dix, QS JD", "meld, as a number, names or cards"),
        ("14", "trick points; none is no trick"),
        ("bob 24 s 12 6 14", "a whole deal, declarers first"),
    ),
    "Put something right": (
        ("Cy had 8, not 6", "corrects this deal, or any other"),
        ("undo, redeal", "takes back a line; clears a misdeal"),
    ),
    "Ask, and record nothing": (
        ("what do they need?, score", "how things stand"),
        ("why, explain deal 2", "how the last deal, or that one, scored"),
        ("explain dix, rules", "what a word means; the rules in force"),
        ("check meld QS JD", "asks the referee"),
    ),
    "See the evening through": (
        ("amend --stakes game=1, settle", "plays for stakes; says who pays whom"),
        ("amend --substitute Dee Eve", "a substitute: Eve takes Dee's seat"),
        ("end, rematch, new partners", "stops this match; starts the next"),
        ("export --evening", "one message for the family's chat"),
        ("share", "the sheet on every phone"),
    ),
}
_GAPS = 4  # columns, before an example and after it
_ON_THE_COMPUTER = ("export", "share")  # A door may not offer these commands.
_MORE_HELP = f"`help meld` says more. `{PROGRAM} --help` lists all. `quit` leaves."

_FLAGS = "Any command takes --file PATH and --json. Also: --version, --install-completion."


def what_to_type(commands: Iterable[str], width: int = 80) -> Iterator[Block]:
    """Yield the prompt's help, given the door's commands. The last block is only for a terminal."""
    closed = set(_ON_THE_COMPUTER).difference(commands)
    every_use = [pair for uses in _HELP.values() for pair in uses]
    left = max(len(example) for example, _ in every_use)
    right = max(len(use) for _, use in every_use)
    for heading, uses in _HELP.items():
        yield Styled(heading, "bold")
        offered = [(example, use) for example, use in uses if example.split()[0] not in closed]
        if left + right + _GAPS <= width:
            yield from examples([(f"  {example:{left}}", use) for example, use in offered])
        else:
            yield from (f"- {example}: {use}" for example, use in offered)
    yield Styled(_MORE_HELP, "dim")


def examples(uses: Sequence[tuple[str, str]]) -> Iterator[Block]:
    width = max(len(example) for example, _ in uses) + 2
    return ([(example.ljust(width), "cyan"), (use, "")] for example, use in uses)


def players_question(last: State | None) -> str:
    if last is None:
        return "Players, clockwise (such as Ann Bob Cy Dee)?"
    return f"Players, clockwise (Enter for {', '.join(last.open.lineup.names)})?"


def dealer_question(players: Sequence[str]) -> str:
    return f"Who deals first (Enter for {players[0]})?"


def rules_offer(chosen: ChosenRules) -> Iterator[Block]:
    rules = chosen.rules
    yield f"{which_rules(chosen)} {set_cost(rules) if rules.has_auction else ''}".strip()
    forms = [
        name for name in presets_for(rules.seats) if name != rules.preset or rules.name != name
    ]
    if rules.seats == 6 and rules.sides == 2:
        forms.append("`pairs` for three pairs")
    if rules.seats > 4 and not rules.sit_out:
        forms.append(f"`sit out` for {sitting_out(rules.seats)[0]} with the dealer sitting out")
    others = f"{', '.join([*forms, 'a file'])}, or `ask` to be asked."
    if chosen.source == "default":
        yield f"Type `bid` or `both` to change that cost, or other rules: {others}"
    else:
        yield f"Other rules: {others}"


def rule_question(topic: RuleTopic, rules: Rules) -> str:
    deck = next((deck for deck, name in DECKS.items() if name == rules.preset), "single")
    end = rules.target or counted(rules.deals, "deal")
    questions: dict[RuleTopic, tuple[str, object]] = {  # each with the answer that Enter gives
        "players": ("How many play", rules.players),
        "deck": ("Deck: single, double, or tens for points in tens", deck),
        "set": (f"A failed bid costs: {listed(SET_COSTS, 'or')}", rules.set_costs),
        "lowest": ("The lowest bid", rules.min_bid),
        "stuck": ("If the others pass, must the last take it", _y_or_n(rules.stuck_bid > 0)),
        "end": ("Play to what total, or for how many, as in 4 deals", end),
        "moon": (f"Shooting the moon: {listed(MOONS, 'or')}", rules.moon),
        "concede": ("May the bidder throw in a hand unplayed", _y_or_n(rules.concede)),
        "marriage": (
            "Must the bidder hold a marriage in trump",
            _y_or_n(rules.trump_needs_marriage),
        ),
        "out": (
            f"If both reach {rules.target}, does the bidder go out first",
            _y_or_n(rules.both_out == "declarer"),
        ),
        "least meld": ("The least meld that counts, or 0 for no minimum", rules.min_meld),
        "least tricks": (
            "The fewest trick points that score, or 0 for no minimum",
            rules.min_tricks,
        ),
    }
    question, usual = questions[topic]
    return f"{question} (Enter for {usual})?"


def _y_or_n(is_on: bool) -> str:
    return "y" if is_on else "n"


def question_for(question: Waiting, state: State) -> str:
    name = state.lineup.name(question.seats)
    whole = state.rules.trick_points
    match question.phase:
        case Phase.AUCTION if not state.rules.record_trump:
            return f"Contract (such as {name} {question.figure})?"
        case Phase.TRUMP if not state.rules.has_auction:
            return "Trump, or the turned card?"
        case Phase.PARTNER:
            return f"Partner of {name} (or none)?"
        case Phase.TRICKS if state.rules.stock:
            return f"A name and a meld, or {name} trick points (of {whole})?"
        case Phase.AUCTION:
            return f"{name}: {question.figure} or more, or pass?"
        case Phase.TRUMP:
            return "Trump?"
        case Phase.MELD:
            return f"{name} meld?"
        case Phase.TRICKS:
            need = f"need {question.figure} " if question.figure else ""
            return f"{name} trick points ({need}of {whole})?"
        case Phase.OVER:
            return "Rematch (y/n)?"


def status(state: State, brief: Callable[[str], str], typed_meld: int | None) -> list[str]:
    """Return the status line's parts: totals, dealer, contract and meld. `brief` cuts a name."""
    deal, lineup = state.open, state.lineup
    totals = zip(lineup.column_names, state.totals, strict=True)
    parts = ["  ".join(f"{brief(name)} {points}" for name, points in totals)]
    if not state.outcome:
        number = progress(state) or f"deal {state.open_number}"
        parts += [f"{number}, {brief(lineup.names[deal.facts.dealer])} deals"]
        melds = ", ".join(
            f"{brief(lineup.name(hand.seats))} {hand.points}" for hand in deal.hands_in_turn
        )
        parts += [
            contract_of(deal),
            f"meld: {melds}" if melds else "",
            "" if typed_meld is None else f"meld = {typed_meld}",
        ]
    return [part for part in parts if part]


def last_match(state: State) -> str:
    return f"Last match: {victory(state)}"


def paste_dropped(lines: int) -> Block:
    return warning(f"the rest of the paste, {counted(lines, 'line')}, was not entered.")


def kept_in(path: Path) -> str:
    return f"This match is kept in {path}."


def goodbye(named: Path | None, command: str = "table") -> str:
    command = f"{PROGRAM} {command}" + (f" --file {quote(str(named))}" if named else "")
    return f"Every entry is saved. Come back with `{command}`."


def overview(groups: Mapping[str, Sequence[str]], width: int) -> Iterator[Block]:
    yield f"Keep score of pinochle, and settle its arguments. Start: `{PROGRAM} table`"
    yield f"Usage: {PROGRAM} COMMAND ...; `COMMAND --help` explains one."
    yield from _in_columns(groups, width)
    yield Styled(_FLAGS, "dim")


def kinds_overview(name: str, help: str, examples: Sequence[str], width: int) -> Iterator[Block]:
    """Yield the help for a command that has more kinds than a screen has lines."""
    yield f"Usage: {PROGRAM} {name} [COMMAND ...]; `{name} COMMAND --help` explains one."
    yield from help.split("\n\n")
    yield from _in_columns({"Commands": examples}, width)
    yield f"Example: {PROGRAM} {name}"
    yield Styled("Every command also takes --file PATH and --json.", "dim")


def _in_columns(groups: Mapping[str, Sequence[str]], width: int) -> Iterator[Block]:
    cell = max(len(example) for examples in groups.values() for example in examples) + 1
    columns = max((width - 1) // cell, 1)
    for group, examples in groups.items():
        yield Styled(group, "bold")
        for start in range(0, len(examples), columns):
            row = "".join(example.ljust(cell) for example in examples[start : start + columns])
            yield [(f"  {row.rstrip()}", "cyan")]
