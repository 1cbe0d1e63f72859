"""The match as a web page, to keep or to follow live."""

from ..rules.model import Rules
from ..rules.presets import house_rules
from ..scoring.lineup import handovers
from ..scoring.replay import State
from .blocks import plain
from .board import board_of
from .chart import chart_of
from .outcomes import why_so
from .plot import plot_of
from .rule_lines import card_lines
from .shell import Page, document, rendered
from .situation import record_faults


def html_page(state: State) -> str:
    return document(match_page(state))


def match_page(state: State, live: bool = False) -> Page:
    board, date = board_of(state), state.match.date
    body = rendered(
        "match.html",
        board=board,
        live=live,
        date=date,
        notes=_notes(state),
        plot=plot_of(chart_of(state)),
        rules_title=_rules_title(state.rules),
        rules=[text for _, text in card_lines(state.rules)],
        melds=_meld_values(state.rules),
    )
    title = f"Pinochle: {' v '.join(board.sheet.names)}{f', {date}' if date else ''}"
    return Page(title, body, board.warning)


def _notes(state: State) -> list[str]:
    notes = [f"Deal {row.number}: {why}" for row in state.scored for why in why_so(row.deal)]
    for old, new in handovers(state.match):
        did = "changed seats with" if new.swap else "took the seat of"
        notes.append(f"{new.name} {did} {old} from deal {new.deal} on.")
    return notes + [plain(fault) for fault in record_faults(state)][:-1]


def _rules_title(rules: Rules) -> str:
    is_changed = rules.name == rules.preset and house_rules(rules)
    return f"{rules.name}, with house rules" if is_changed else rules.name


def _meld_values(rules: Rules) -> list[tuple[str, list[int]]]:
    """What one of each meld is worth, and two, and so on."""
    return [
        (meld.name, [meld.points_for(n + 1) for n in range(meld.most_in(rules.copies))])
        for meld in rules.melds_in_play
    ]
