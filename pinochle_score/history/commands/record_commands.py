"""These commands list the stored matches, and verify and restore matches and nights."""

from ...base.fields import replace
from ...keeper.replies import Answer
from ...keeper.session import Session
from ...keeper.views import match_json
from ...keeper.views.blocks import Block
from ...keeper.views.match_replies import score_view
from ...language.arguments import Words
from ...match.replay import State
from ...night.views.night_json import event_data
from ...night.views.night_views import event_view
from ...store import disk, home
from ..people_file import people_file
from ..verifying import restore_any, to_verify, verified
from ..views.record_views import elsewhere, listing, matches_view, report, restored, verdict


def verify(session: Session, files: Words = ()) -> Answer:
    if files:
        paths = to_verify(files)
    elif not session.current.find() and (night := home.current(home.EVENTS)):
        paths = [str(night)]
    else:
        paths = [str(session.current.file.path)]
    worst = 0
    reports = []
    view: list[Block] = []
    for found in map(verified, session.track(paths)):
        worst = max([worst, *(fault.exit_code for fault in found.faults)])
        if session.json:
            reports.append(report(found))
        else:
            view += verdict(found)
    return session.answer(lambda: {"valid": not worst, "files": reports}, view, worst)


def restore(session: Session) -> Answer:
    people = people_file()
    if disk.real(session.current.file.path) == disk.real(people.path):
        kept = people.restore()
        return session.answer(lambda: {"kept": kept and str(kept)}, [restored(kept)])
    found, kept = restore_any(session.current.file.path)
    if isinstance(found, State):
        shape, view = match_json.match(found), score_view(found, session.mode)
    else:
        shape, view = event_data(found), event_view(found)
    return session.answer(lambda: shape | {"kept": kept and str(kept)}, [restored(kept), *view])


def matches(session: Session) -> Answer:
    current = home.current()
    listed = [listing(verified(str(path)), path == current) for path in home.stored()]
    answer = session.answer(lambda: listed, matches_view(listed, home.folder()))
    return replace(answer, warnings=elsewhere(home.others()))
