"""A ledger nets an evening's money into a few payments."""

from collections import Counter
from typing import NamedTuple

from ...match.replay import State
from ...match.stakes import Item, items_of
from .head_to_head import When
from .register import PeopleSeen, Register, names_in


class Payment(NamedTuple):
    payer: str
    payee: str
    cents: int


class Account(NamedTuple):
    """An account holds what is won and lost in one match."""

    when: When
    state: State
    items: list[Item]


class Ledger:
    def __init__(self, register: Register) -> None:
        self.people = PeopleSeen(register)
        self.accounts: list[Account] = []
        self.unstaked = 0  # how many matches had no stakes, perhaps because they were forgotten

    def add(self, state: State, when: When) -> None:
        if state.match.stakes:
            who = self.people.meet(names_in(state.match))
            items = [
                item._replace(amounts={who[name]: cents for name, cents in item.amounts.items()})
                for item in items_of(state)
            ]
            self.accounts.append(Account(when, state, items))
        elif state.scored:
            self.unstaked += 1

    @property
    def balances(self) -> dict[str, int]:
        """Return each person's net cents, with the biggest winner first."""
        net = Counter(dict.fromkeys(self.people.names, 0))
        for account in self.accounts:
            for item in account.items:
                net.update(item.amounts)
        return dict(net.most_common())


def payments(balances: dict[str, int]) -> list[Payment]:
    """Return payments that clear these balances.

    Each clears one person and the last clears two, so there are fewer payments than people.
    """
    debts = {name: -cents for name, cents in balances.items() if cents < 0}
    credits = {name: cents for name, cents in balances.items() if cents > 0}
    paid = []
    while debts:
        payer, payee = _next_to_settle(debts, credits)
        payment = Payment(payer, payee, min(debts[payer], credits[payee]))
        paid.append(payment)
        for left, name in ((debts, payer), (credits, payee)):
            left[name] -= payment.cents
            if not left[name]:
                del left[name]
    return paid


def _next_to_settle(debts: dict[str, int], credits: dict[str, int]) -> tuple[str, str]:
    """Return a payer and a payee whose amounts are equal, or else the two with the largest."""
    creditor_of = {cents: name for name, cents in reversed(credits.items())}
    for name, cents in debts.items():
        if cents in creditor_of:
            return name, creditor_of[cents]
    return max(debts, key=debts.__getitem__), creditor_of[max(creditor_of)]
