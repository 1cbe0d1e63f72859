"""A set of rules as a file to edit, with a note on each key."""

import tomlkit

from ..rules.keys import as_table
from ..rules.model import Rules
from ..rules.presets import DEFAULT_PRESET, as_preset

_HEADING = "Pinochle rules. Edit them, then play with: pinochle-score table --rules THIS_FILE"
_NOTES = {
    "base": "The preset that supplies any key that you delete below.",
    "name": "What these rules are called on the sheet.",
    "players": "4 play in two pairs, and 3 play each alone.",
    "copies": "How many of each card the deck has.",
    "nines": "Whether the deck has nines.",
    "kitty": "Cards left over from the deal, which the declarer takes and buries.",
    "last_trick": "Points for the last trick.",
    "min_bid": "The lowest bid.",
    "stuck_bid": "What the dealer must take when the others pass. With 0 the dealer may pass too.",
    "bid_step": "Bids go up from min_bid by this much.",
    "big_bid": "Above this, bids are multiples of big_step. 0 turns that off.",
    "big_step": "See big_bid.",
    "set_costs": 'A failed bid costs the "meld", the "bid" or "both".',
    "save_meld": 'Meld counts after a "trick", after a trick "point", or "always".',
    "min_meld": "A side with less scores no meld, and declarers are set without play.",
    "min_tricks": "A side with fewer trick points scores nothing, and declarers are set.",
    "trump_needs_marriage": "Whether a declarer with no trump marriage is set without play.",
    "concede": "Whether the declarers may give up a deal, for the cost of the bid.",
    "must_beat": 'A player who can win the trick must: "always", or only when "trump" was led.',
    "target": "The total that ends the match.",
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
