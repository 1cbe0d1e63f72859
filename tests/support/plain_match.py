"""A whole match once more, written plainly from the manual: by player, with no shared code.

The rules are the JSON of `rules`. A deal is a dict of `sides` (lists of players, the declarers'
first), `declarer`, `bid`, each player's `meld`, each side's `tricks` and `took`, `moon`, and an
`end`, which is None, "concede", or the position of the side that reneged.
"""


def sides_of(rules, seats, dealer, declarer, partner):
    """`seats` are the players clockwise. The side of the declarer, if any, comes first."""
    after = seats.index(dealer) + 1
    playing = (seats[after:] + seats[:after])[: rules["players"]]
    if rules["partner"] == "called":
        declarers = [declarer] + ([partner] if partner else [])
        return [declarers, [one for one in playing if one not in declarers]]
    sides = [playing[first :: rules["sides"]] for first in range(rules["sides"])]
    return sorted(sides, key=lambda side: declarer not in side)


def meld_of(rules, deal, position, player):
    if rules["partner"] == "called" and position > 0:
        return deal["meld"][player]
    return sum(deal["meld"][one] for one in deal["sides"][position])


def at_fault(rules, deal):
    """The side that loses the deal without play, if any."""
    if deal["end"] not in (None, "concede"):
        return deal["end"]
    too_little = meld_of(rules, deal, 0, deal["declarer"]) < rules["min_meld"]
    return 0 if deal["end"] or too_little else None


def saves(rules, deal, position):
    tricks, took = deal["tricks"][position], deal["took"][position]
    saved = {"always": True, "trick": took, "point": tricks > 0}[rules["save_meld"]]
    return saved and tricks >= rules["min_tricks"]


def makes_the_bid(rules, deal):
    points = meld_of(rules, deal, 0, deal["declarer"]) + deal["tricks"][0]
    return saves(rules, deal, 0) and points >= deal["bid"]


def is_made(rules, deal):
    if at_fault(rules, deal) is not None:
        return False
    return not any(deal["took"][1:]) if deal["moon"] else makes_the_bid(rules, deal)


def unplayed_score(rules, deal, position, meld, whole):
    is_renege = deal["end"] not in (None, "concede")
    if position == at_fault(rules, deal):
        return -deal["bid"] if is_renege or rules["set_costs"] != "nothing" else 0
    kept = meld if meld >= rules["min_meld"] else 0
    pays = rules["renege_pays" if is_renege else "concede_pays"]
    return {"meld": kept, "nothing": 0, "tricks": kept + whole}[pays]


def declarers_score(rules, deal, meld):
    bid, tricks = deal["bid"], deal["tricks"][0]
    if deal["moon"] and rules["moon"] != "game":
        if not is_made(rules, deal):
            return -rules["moon_lost"]
        return rules["moon_made"] + (meld + tricks if rules["moon"] == "bonus" else 0)
    if makes_the_bid(rules, deal):
        return meld + tricks
    costs = {"bid": bid, "both": bid + meld, "double": bid + bid, "nothing": 0}
    return -costs.get(rules["set_costs"], meld if deal["took"][0] else bid)


def score(rules, deal, position, player, whole):
    meld, tricks = meld_of(rules, deal, position, player), deal["tricks"][position]
    if deal["declarer"] is None:
        return meld + tricks - tricks % 10 + (10 if tricks % 10 >= 7 else 0)
    if at_fault(rules, deal) is not None:
        return unplayed_score(rules, deal, position, meld, whole)
    if position == 0:
        return declarers_score(rules, deal, meld)
    if deal["moon"] and rules["moon"] == "flat":
        return 0
    own = (meld if meld >= rules["min_meld"] else 0) + tricks if saves(rules, deal, position) else 0
    is_paid = rules["set_pays"] and not deal["moon"] and not makes_the_bid(rules, deal)
    return own + (deal["bid"] if is_paid else 0)


class Match:
    """`columns` are the players behind each total."""

    def __init__(self, rules, columns, whole):
        self.rules, self.columns, self.whole = rules, columns, whole
        self.totals, self.deals, self.target = [0] * len(columns), 0, rules["target"]

    def play(self, deal):
        """The ending and the winning columns, if the match is over."""
        for position, side in enumerate(deal["sides"]):
            for column, players in enumerate(self.columns):
                if players[0] in side:
                    self.totals[column] += score(self.rules, deal, position, players[0], self.whole)
        self.deals += 1
        while self.rules["target_rise"] and sum(0 < self.target <= n for n in self.totals) > 1:
            self.target += self.rules["target_rise"]
        return self._ending(deal)

    def _of(self, players):
        return [n for n, column in enumerate(self.columns) if column[0] in players]

    def _best(self, columns):
        top = [n for n in columns if self.totals[n] == max(self.totals[m] for m in columns)]
        return top if len(top) == 1 else []

    def _ending(self, deal):
        rules, totals, everyone = self.rules, self.totals, range(len(self.totals))
        if deal["moon"] and rules["moon"] == "game" and at_fault(rules, deal) is None:
            return "moon", self._of(deal["sides"][0 if is_made(rules, deal) else 1])
        out = [n for n in everyone if self.target and totals[n] >= self.target]
        if rules["win_on_bid"]:
            out = [n for n in out if is_made(rules, deal) and n in self._of(deal["sides"][0])]
        declarer = [n for n in out if deal["declarer"] in self.columns[n]]
        if declarer and (rules["both_out"] == "declarer" or rules["win_on_bid"]):
            return "target", declarer
        if self._best(out):
            return "target", self._best(out)
        first, second = sorted(totals, reverse=True)[:2]
        for key, is_over in (
            ("lead", first - second >= rules["lead"]),
            ("floor", min(totals) <= -rules["floor"]),
            ("deals", self.deals == rules["deals"]),
        ):
            if rules[key] and is_over:
                return key, self._best(everyone)
        return None
