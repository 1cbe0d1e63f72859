"""The `stats` command adds up the matches that people have played."""

from functools import partial
from typing import Any

from ...base.faults import Fault, Usage
from ...keeper.replies import Answer
from ...keeper.session import Session
from ...language.arguments import Words
from ...match.replay import State
from ...store import home
from ..copies import in_doubt
from ..counting import count_matches, read_events
from ..model.head_to_head import History, has_a_score
from ..model.season import SeasonOptions, nights_played, season
from ..people_file import register
from ..verifying import to_count
from ..views.stats_views import stats_csv, stats_data, stats_view
from .sum_answers import caveats_data, period_of, shown_or_exported, with_warnings


def stats(
    session: Session, files: Words = (), player: Words = (), versus: Words = (), **flags: Any
) -> Answer:
    named = session.current.named
    period = period_of(flags)
    merges = register()

    def is_wanted(state: State) -> bool:
        return has_a_score(state) and period.holds(state.match.date)

    files = files or ([str(named)] if named else [])
    history, skipped, duplicates = count_matches(
        to_count(files), is_wanted, partial(History, merges, player, versus), session.track
    )
    events, skipped_nights = read_events(to_count(files, home.EVENTS) if player else [], period)
    all_nights = season(events, SeasonOptions(), history.people)
    reported = {str(fault.where["file"]) for fault in skipped}
    skipped += [fault for fault in skipped_nights if str(fault.where["file"]) not in reported]
    try:
        chosen = [history.people.find(name) for name in player if history.people.names]
        rivals = [history.people.find(name) for name in versus]
    except Fault as unknown:  # They may have played only in a match that is in doubt.
        raise next(iter(in_doubt(skipped)), unknown) from None
    if len(set(rivals)) == 1:
        raise Usage("--versus takes two people")
    nights = nights_played(all_nights, chosen)
    answer = shown_or_exported(
        session,
        lambda: (
            stats_data(history, nights, rivals, duplicates) | caveats_data(history.people, skipped)
        ),
        stats_view(history, nights, rivals, duplicates, session.width),
        {"csv": partial(stats_csv, history, nights, rivals)},
        **flags,
    )
    return with_warnings(answer, history.people, skipped)
