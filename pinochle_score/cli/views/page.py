"""What the HTML page says. `records.page` draws it."""

from typing import Any

from ...scoring.replay import State
from ..wording import outcomes, standing
from ..wording.phrases import plain
from ..wording.rules import card_lines, title
from .sheet_rows import sheet_rows


def page_words(state: State) -> dict[str, Any]:
    rules = state.rules
    notes = [
        f"Deal {row.number}: {why}" for row in state.scored for why in outcomes.why_so(row.deal)
    ]
    for old, new in state.match.handovers():
        notes.append(f"{new.name} took the seat of {old} from deal {new.deal} on.")
    ending = [plain(one) for one in outcomes.ending(state)]
    return {
        "outcome": ending
        or [f"Not finished: {standing.totals_of(state)}, playing to {rules.target}."],
        "rows": sheet_rows(state),
        "notes": notes + [plain(fault) for fault in standing.record_faults(state)][:-1],
        "rules_title": title(rules),
        "rules": [text for _, text in card_lines(rules)],
        "melds": [
            f"{meld.name} "
            + "/".join(str(meld.points_for(n + 1)) for n in range(meld.most_in(rules.copies)))
            for meld in rules.melds_in_play
        ],
    }
