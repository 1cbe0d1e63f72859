"""The `people` commands list the players, and merge or split their names."""

from ...base.faults import Usage
from ...base.fields import replace
from ...base.text import fold, nearest
from ...keeper.replies import Answer
from ...keeper.session import Session
from ...match.player_names import checked_name
from ..model.register import PeopleSeen, checked_merge
from ..people_file import appearances, people_file, register
from ..views import people_views as words
from ..views.record_views import skipped_files
from .sum_answers import caveats_data, with_warnings


def show(session: Session) -> Answer:
    records, skipped = appearances()
    people = PeopleSeen(register())
    found = words.people_data(records, people)
    answer = session.answer(
        lambda: found | caveats_data(people, skipped), words.people_view(found["people"])
    )
    return with_warnings(answer, people, skipped)


def merge(session: Session, old: str, new: str) -> Answer:
    records, skipped = appearances()
    known = {fold(name): name for record in records for name in record.names}
    old, new = checked_name(old), checked_name(new)
    if old == new:
        raise Usage("people merge takes two different names")
    if fold(old) != fold(new):  # Otherwise it is just the spelling that is chosen.
        old, new = (known.get(fold(name), name) for name in (old, new))

    after = people_file().amend(lambda before: checked_merge(before, old, new, records))
    strangers = [name for name in (old, new) if fold(name) not in known]
    warnings = [words.unknown(name, nearest(name, known.values())) for name in strangers]
    answer = session.answer(lambda: {"merged": after.merged}, [words.merged(old, after)])
    return replace(answer, warnings=[*skipped_files(skipped), *warnings])


def split(session: Session, old: str) -> Answer:
    after = people_file().amend(lambda before: before.without(old))
    return session.answer(lambda: {"merged": after.merged}, [words.split(old)])
