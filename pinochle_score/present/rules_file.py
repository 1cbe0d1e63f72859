"""A set of rules as a file to edit, with a note on each key."""

import tomlkit

from ..rules.keys import as_table
from ..rules.model import Rules
from ..rules.presets import DEFAULT_PRESET, as_preset

_HEADING = "Pinochle rules. Edit them, then play with: pinochle-score table --rules THIS_FILE"
_NOTES = {
    "base": "The preset that supplies any key that you delete below.",
    "name": "What these rules are called on the sheet.",
    "players": "How many take cards in a deal, from 2 to 6.",
    "sides": "How many sides they make: 2 or 3.",
    "partner": 'Partners are "fixed" by the seats, or "called" by the declarer in each deal.',
    "sit_out": "Whether there is one player more, and the dealer takes no cards.",
    "stock": "Cards that two players draw from, while they lay down meld one at a time.",
    "round_from": "Trick points round to tens, up from this last digit. 0 turns that off.",
    "auction": 'Calls go in "rounds", or each player calls "once". Two players have "none".',
    "bid_steps": (
        "Pairs of a figure and the multiple that bids above it must be: [[60, 5], [100, 10]]."
    ),
    "record_trump": "Whether trump is written down.",
    "set_pays": "Whether the others also score the bid when the declarers are set in play.",
    "concede_pays": 'After a concession the others score their "meld", "nothing", or "tricks" too.',
    "renege_pays": "The same, after a renege.",
    "moon": 'The moon is "off", adds a "bonus", scores a "flat" sum, or wins the "game".',
    "moon_made": "What a moon that is made is worth.",
    "moon_lost": "What a moon that is missed costs.",
    "both_out": 'When several reach the target, the "declarer" wins, or the "higher" total.',
    "target_rise": (
        "When several reach the target, it rises by this much instead. 0 turns that off."
    ),
    "deals": "The match ends after so many scored deals. 0 turns that off.",
    "lead": "A side this far ahead of all others wins. 0 turns that off.",
    "floor": "A total of minus this, or lower, ends the match. 0 turns that off.",
    "copies": "How many of each card the deck has.",
    "nines": "Whether the deck has nines.",
    "kitty": "Cards left over from the deal, which the declarer takes and buries.",
    "last_trick": "Points for the last trick.",
    "min_bid": "The lowest bid.",
    "stuck_bid": "What the dealer must take when the others pass. With 0 the dealer may pass too.",
    "bid_step": "Bids go up from min_bid by this much.",
    "big_bid": "Above this, bids are multiples of big_step. 0 turns that off.",
    "big_step": "See big_bid.",
    "set_costs": 'A failed bid costs the "meld", the "bid", "both", "double" or "nothing".',
    "save_meld": 'Meld counts after a "trick", after a trick "point", or "always".',
    "min_meld": "A side with less scores no meld, and declarers are set without play.",
    "min_tricks": "A side with fewer trick points scores nothing, and declarers are set.",
    "trump_needs_marriage": "Whether a declarer with no trump marriage is set without play.",
    "concede": "Whether the declarers may give up a deal, for the cost of the bid.",
    "must_beat": 'A player who can win the trick must: "always", or only when "trump" was led.',
    "target": "The total that ends the match. 0 turns that off.",
    "win_on_bid": "Whether a side wins only on a deal in which it made its own bid.",
    "card_points": "Trick points for each rank. T is the ten.",
    "melds": "Each meld's points are for one, two, and so on; [0] takes it out of play.\n"
    'Its scope is "trump", "plain" (each other suit) or "fixed" (just these cards).\n'
    "It shares no card with a meld that it absorbs. Add a table for a meld of your own.",
}


def rules_file_text(rules: Rules) -> str:
    document = tomlkit.document()
    document.add(tomlkit.comment(_HEADING))
    table = as_table(rules)
    base = as_preset(table.pop("preset")) or DEFAULT_PRESET
    points = tomlkit.inline_table()
    points.update(table["card_points"])
    for key, value in {"base": base, **table, "card_points": points}.items():
        document.add(tomlkit.nl())
        for line in _NOTES[key].split("\n"):
            document.add(tomlkit.comment(line))
        document.add(key, value)
    return tomlkit.dumps(document)
