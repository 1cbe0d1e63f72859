"""Seeded matches, in every form and under random keys, agree with the plain implementation."""

import random

import pytest
import tomli_w

from pinochle_score.language import arguments as words
from pinochle_score.match.entries.dealing import Concede, Moon, Tricks
from pinochle_score.rules.settings import as_table
from pinochle_score.store.formats.writing import export_table
from tests.support import plain_match
from tests.support.game import Game, read_record

# The preset and its settings, the trick points in a deal, and their unit.
FORMS = [
    (["basic"], 25, 1),
    (["racehorse"], 250, 10),
    (["double-deck", "trump_needs_marriage=false"], 50, 1),
    (["cutthroat", "kitty=0"], 25, 1),
    (["two-handed"], 250, 1),
    (["five-handed"], 50, 1),
    (["six-handed", "trump_needs_marriage=false"], 75, 1),
    (["six-handed", "trump_needs_marriage=false", "sides=3"], 75, 1),
    (["basic", "sit_out=true"], 25, 1),
    (["cutthroat", "kitty=0", "sit_out=true"], 25, 1),
]


def random_keys(rng, form, whole):
    two_sides = "cutthroat" not in form and "sides=3" not in form
    pays = ["meld", "nothing", "tricks"] if two_sides else ["meld", "nothing"]
    keys = {"deals": [2, 5], "lead": [whole * 3], "floor": [whole * 2], "both_out": ["higher"]}
    if "two-handed" not in form:
        keys |= {
            "set_costs": ["meld", "bid", "both", "double", "nothing"],
            "save_meld": ["trick", "point", "always"],
            "moon": ["bonus", "flat", "game"] if two_sides else ["bonus", "flat"],
            "moon_made": [77],
            "concede_pays": pays,
            "renege_pays": pays,
            "auction": ["once"],
            "record_trump": ["false"],
            **dict.fromkeys(("set_pays", "win_on_bid"), ("true",)),
        }
    chosen = [f"{key}={rng.choice(values)}" for key, values in keys.items() if rng.random() < 0.4]
    if "deals=5" in chosen and rng.random() < 0.5:
        chosen.append("target=0")
    if "two-handed" not in form:
        chosen.append("concede=true")
    return chosen


def random_deal(rng, rules, seats, dealer, whole, unit):
    playing = [one for one in seats if one != dealer or not rules["sit_out"]]
    declarer = None if rules["auction"] == "none" else rng.choice(playing)
    partner = rng.choice([None, *(one for one in playing if one != declarer)])
    sides = plain_match.sides_of(rules, seats, dealer, declarer, partner)
    cuts = [rng.choice([0, whole, *[unit * rng.randint(0, whole // unit)] * 3]) for _ in sides[1:]]
    tricks = [
        high - low for low, high in zip([0, *sorted(cuts)], [*sorted(cuts), whole], strict=True)
    ]
    scale = 10 if whole == 250 else 1
    return {
        "sides": sides,
        "declarer": declarer,
        "bid": rules["min_bid"] + rng.choice([0, 0, 5, 10]) * unit,
        "meld": {one: scale * rng.choice([0, 4, 6, 10, 12, 24]) for one in playing},
        "tricks": tricks,
        "took": [points > 0 or rng.random() < 0.4 for points in tricks],
        "moon": rules["moon"] != "off" and rng.random() < 0.25,
        "end": rng.choice([*[None] * 8, "concede", rng.randrange(len(sides))])
        if declarer
        else None,
    }


def enter(game, rules, deal):
    declarers, number = deal["sides"][0], game.state.open_number
    trump = " h" if rules["record_trump"] else ""
    game.say(f"{deal['declarer']} {deal['bid']}{trump}" if deal["declarer"] else "h")
    if rules["partner"] == "called":
        game.say(declarers[1] if len(declarers) > 1 else "none")
    if deal["moon"]:
        game.enter(Moon())
    game.meld(*(f"{one} {points}" for one, points in deal["meld"].items()))
    late = {"deal": number} if game.state.open_number > number else {}
    if deal["end"] == "concede":
        game.enter(Concede(**late))
    elif deal["end"] is not None:
        game.read(words.read_renege, deal["sides"][deal["end"]][0], **late)
    elif not late:
        lineup = game.state.lineup
        sides = [lineup.side_of(lineup.names.index(side[0])) for side in deal["sides"]]
        took = {
            side: took
            for side, took, n in zip(sides, deal["took"], deal["tricks"], strict=True)
            if not n
        }
        game.enter(Tricks(tuple(zip(sides, deal["tricks"], strict=True)), took))


@pytest.mark.parametrize(
    ("form", "whole", "unit"),
    FORMS,
    ids=lambda form: " ".join(form) if isinstance(form, list) else "",
)
def test_every_key_scores_and_ends_as_the_manual_says(form, whole, unit):
    for seed in range(25):
        rng = random.Random(seed)
        game = Game(*form[1:], *random_keys(rng, form, whole), rules=form[0])
        rules, seats = as_table(game.state.rules), list(game.state.lineup.names)
        is_fixed = rules["partner"] == "fixed" and not rules["sit_out"]
        columns = (
            [seats[n :: rules["sides"]] for n in range(rules["sides"])]
            if is_fixed
            else [[one] for one in seats]
        )
        plain, ended = plain_match.Match(rules, columns, whole), None
        while not ended and plain.deals < 12:
            deal = random_deal(
                rng, rules, seats, seats[(plain.deals - 1) % len(seats)], whole, unit
            )
            enter(game, rules, deal)
            ended, outcome = plain.play(deal), game.state.outcome
            assert game.totals == plain.totals, (seed, deal)
            assert (outcome and (outcome.reason, list(outcome.winners))) == ended, (seed, deal)
            assert game.said
        stored = read_record(tomli_w.dumps(export_table(game.state)))
        assert (stored.state.match, stored.faults) == (game.state.match, [])
