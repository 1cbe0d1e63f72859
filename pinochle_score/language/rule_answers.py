"""A table's rules follow from a few plain answers, so that nobody needs to know a key."""

from typing import Literal, get_args

from ..base import values
from ..base.text import fold
from ..base.values import Table
from ..rules.presets import DEFAULT_PRESET, house_rules, preset, presets_for, with_settings
from ..rules.rule_set import SET_COSTS, Rules
from ..rules.settings import amended

RuleTopic = Literal[
    "players",
    "deck",
    "set",
    "lowest",
    "stuck",
    "end",
    "moon",
    "concede",
    "marriage",
    "out",
    "least meld",
    "least tricks",
]
_IN_ORDER: tuple[RuleTopic, ...] = get_args(RuleTopic)
DECKS = {"single": "basic", "double": "double-deck", "tens": "racehorse"}


def next_topic(rules: Rules, after: RuleTopic | None) -> RuleTopic | None:
    """Return what to ask next, given the answers so far."""
    start = _IN_ORDER.index(after) + 1 if after else 0
    return next((topic for topic in _IN_ORDER[start:] if _is_asked(topic, rules)), None)


def _is_asked(topic: RuleTopic, rules: Rules) -> bool:
    match topic:
        case "players" | "end":
            return True
        case "deck":
            return rules.players == 4
        case "out":
            return rules.has_auction and rules.target > 0
        case "least meld":
            return rules.min_meld > 0
        case "least tricks":
            return rules.min_tricks > 0
        case _:
            return rules.has_auction


def answered(rules: Rules, topic: RuleTopic, answer: str) -> Rules:
    """Return the rules after an answer. An empty one keeps what is usual."""
    word = fold(answer).removeprefix("the ").removeprefix("their ")
    if not word:
        return rules
    match topic:
        case "players":
            seats = values.number(word, "players", least=2, most=6)
            return preset(presets_for(seats)[0])
        case "deck":
            deck = DECKS[values.choice(word.removesuffix(" deck"), "deck", tuple(DECKS))]
            return with_settings(preset(deck), [f"sit_out={rules.sit_out}"])
        case "set":
            return with_cost(rules, values.choice(word, "cost", SET_COSTS))
        case "lowest":
            bid = values.number(word, "bid", least=1)
            return with_settings(rules, [f"min_bid={bid}", f"stuck_bid={bid}"])
        case "stuck":
            bid = rules.min_bid if values.flag(word, "answer") else 0
            return with_settings(rules, [f"stuck_bid={bid}"])
        case "end":
            return _with_end(rules, word)
        case "moon":
            word = {"n": "off", "no": "off", "y": "bonus", "yes": "bonus"}.get(word, word)
            return with_settings(rules, [f"moon={word}"])
        case "concede" | "marriage":
            key = "concede" if topic == "concede" else "trump_needs_marriage"
            return with_settings(rules, [f"{key}={values.flag(word, 'answer')}"])
        case "out":
            first = "declarer" if values.flag(word, "answer") else "higher"
            return with_settings(rules, [f"both_out={first}"])
        case "least meld" | "least tricks":
            key = "min_meld" if topic == "least meld" else "min_tricks"
            least = 0 if word in ("n", "no", "none", "any") else values.number(word, topic, least=0)
            return with_settings(rules, [f"{key}={least}"])


def _with_end(rules: Rules, answer: str) -> Rules:
    """Return the rules that end at a total, or after a number of deals, as in `4 deals`."""
    figure, _, unit = answer.partition(" ")
    if unit in ("deal", "deals", "hands"):
        return with_settings(rules, [f"deals={figure}", "target=0"])
    return with_settings(rules, [f"target={answer}"])


def with_cost(rules: Rules, cost: str) -> Rules:
    """Return the rules with that cost of a set. Taking off the bid turns `basic` to `american`."""
    if cost == "bid" and rules.name == DEFAULT_PRESET:
        return amended(
            preset("american"), _settings(house_rules(rules)) | {"set_costs": cost}, preset
        )
    return with_settings(rules, [f"set_costs={cost}"])


def _settings(changes: Table) -> Table:
    melds = {key.removeprefix("melds."): row for key, row in changes.items() if "." in key}
    return {key: value for key, value in changes.items() if "." not in key} | {"melds": melds}
