"""These views show who pays whom, and how each figure arose."""

import datetime
from collections.abc import Iterator

from ...base.english import counted, listed
from ...base.money import amount, exact
from ...keeper.views.blocks import Block, Grid, Styled
from ...keeper.views.deal_phrases import contract_of
from ...keeper.views.match_json import Json
from ...keeper.views.situation import totals_of
from ...match.ending import Ending
from ...match.facts import evening_of
from ...match.replay import State
from ...match.stakes import Item
from ..model.settling import Account, Ledger, payments

CANNOT_SETTLE = "The money cannot be added up. On the computer, settle says why."
NOTHING_COUNTED = "No match with stakes could be counted."


def settlement_data(ledger: Ledger) -> Json:
    balances = ledger.balances
    return {
        "balances": _amounts(balances),
        "payments": [
            {"from": payer, "to": payee, "amount": amount(cents)}
            for payer, payee, cents in payments(balances)
        ],
        "matches": [_account(account) for account in _in_order(ledger)],
    }


def settlement_view(ledger: Ledger, evening: datetime.date | None) -> Iterator[Block]:
    if not ledger.accounts:
        when = f" on the evening of {evening}" if evening else ""
        yield f"No match was played for stakes{when}. `amend --stakes game=1` gives one some."
        return
    for account in _in_order(ledger):
        yield from _account_view(account)
    if ledger.unstaked:
        yield f"Left out: {counted(ledger.unstaked, 'match', 'matches')} with no stakes."
    nets = ", ".join(f"{name} {signed(cents)}" for name, cents in ledger.balances.items())
    yield f"After {counted(len(ledger.accounts), 'match', 'matches')}: {nets}."
    yield from (Styled(line, "bold") for line in who_pays(ledger))


def who_pays(ledger: Ledger) -> list[str]:
    paid = [f"{one} pays {other} {amount(n)}." for one, other, n in payments(ledger.balances)]
    return paid or ["Nobody owes anything."]


def not_counted(records: int) -> list[str]:
    return [f"That leaves out {counted(records, 'record')} with a fault."] if records else []


def signed(cents: int) -> str:
    return f"+{amount(cents)}" if cents > 0 else amount(cents)


def _in_order(ledger: Ledger) -> list[Account]:
    return sorted(ledger.accounts, key=lambda account: account.when)


def _amounts(by_name: dict[str, int]) -> list[Json]:
    return [{"name": name, "amount": amount(cents)} for name, cents in by_name.items()]


def _account(account: Account) -> Json:
    _, state, items = account
    evening = evening_of(state.match)
    return {
        "id": state.match.id,
        "evening": evening and evening.isoformat(),
        "stakes": state.match.stakes,
        "winner": state.winner,
        "items": [
            {"kind": item.kind, "deal": item.deal, "reason": _reason(item, state)}
            | {"amounts": _amounts(item.amounts)}
            for item in items
        ],
    }


def _account_view(account: Account) -> Iterator[Block]:
    _, state, items = account
    yield f"{evening_of(state.match) or 'No date'}: {totals_of(state)}, {result_of(state)}."
    names = list(dict.fromkeys(name for item in items for name in item.amounts))
    rows = []
    for item in items:
        amounts = (item.amounts.get(name) for name in names)
        rows.append([_reason(item, state), *(signed(cents) if cents else "" for cents in amounts)])
    yield Grid(["For", *names], rows) if rows else "Nothing is due for it."
    yield ""


def result_of(state: State) -> str:
    if not state.outcome:
        return "unfinished"
    if state.outcome.reason == Ending.ABANDONED:
        return "abandoned"
    return f"won by {state.winner}" if state.winner else "drawn"


def _reason(item: Item, state: State) -> str:
    rate = exact(item.rate)
    if item.deal is None:
        behind = f"{listed(item.factors)} behind, at {rate} a point"
        return f"The game, at {rate}" if item.kind == "game" else behind
    deal = state.deal(item.deal)
    result = {"concede": "conceded", "renege": "reneged"}.get(deal.result, deal.result)
    what = f"Deal {item.deal}: {contract_of(deal)} {result}"
    if item.kind == "set":
        return f"{what}, at {rate}"
    return f"{what}, bid at {' x '.join(map(str, (rate, *item.factors)))}"
