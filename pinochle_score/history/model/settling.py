"""An evening's money, netted into a few payments."""

from collections import Counter
from typing import NamedTuple

from ...match.replay import State
from ...match.stakes import Item, items_of
from .head_to_head import When
from .register import Crowd, Register, names_in


class Payment(NamedTuple):
    payer: str
    payee: str
    cents: int


class Account(NamedTuple):
    """One match's money."""

    when: When
    state: State
    items: list[Item]


class Ledger:
    def __init__(self, register: Register) -> None:
        self.crowd = Crowd(register)
        self.accounts: list[Account] = []
        self.unstaked = 0  # matches, whose stakes may have been forgotten

    def add(self, state: State, when: When) -> None:
        if state.match.stakes:
            who = self.crowd.meet(names_in(state.match))
            items = [
                item._replace(amounts={who[name]: cents for name, cents in item.amounts.items()})
                for item in items_of(state)
            ]
            self.accounts.append(Account(when, state, items))
        elif state.scored:
            self.unstaked += 1

    @property
    def balances(self) -> dict[str, int]:
        """The most won first."""
        net = Counter(dict.fromkeys(self.crowd.names, 0))
        for item in (item for account in self.accounts for item in account.items):
            net.update(item.amounts)
        return dict(net.most_common())


def payments(balances: dict[str, int]) -> list[Payment]:
    """Each clears somebody and the last clears two, so there are fewer than the people."""
    debts = {name: -cents for name, cents in balances.items() if cents < 0}
    credits = {name: cents for name, cents in balances.items() if cents > 0}
    paid = []
    while debts:
        owed_just = {cents: name for name, cents in reversed(credits.items())}
        equal = ((name, owed_just[cents]) for name, cents in debts.items() if cents in owed_just)
        payer, payee = next(equal, (max(debts, key=debts.__getitem__), owed_just[max(owed_just)]))
        paid.append(payment := Payment(payer, payee, min(debts[payer], credits[payee])))
        for left, name in ((debts, payer), (credits, payee)):
            left[name] -= payment.cents
            if not left[name]:
                del left[name]
    return paid
