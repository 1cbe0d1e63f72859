"""The `paper` command stores matches from old paper sheets."""

from collections import Counter
from hashlib import blake2b

from ...base.faults import NotUnderstood, Usage, located
from ...base.fields import replace
from ...base.text import fold
from ...keeper.replies import Answer
from ...keeper.session import Session
from ...keeper.views import match_json
from ...language.arguments import Words
from ...language.player_lists import check_seats, seated
from ...match.entries.starting import from_paper
from ...match.player_names import checked_names
from ...match.replay import State, replay
from ...match.stakes import read_stakes
from ...store import disk, home, rules_in_use
from ...store.formats.reading import read_date
from ...store.match_file import MatchFile
from ...store.text_files import list_text
from ..paper.paper_matches import Paper, read_paper
from ..paper.paper_sheets import read_papers
from ..views.record_views import off_the_scale, paper_added, removed


class NotFromPaper(NotUnderstood, rule="not-from-paper"):
    word: str
    reason = "The match {word} was kept deal by deal, and is never removed."
    advice = "`matches` lists the others."


def paper(
    session: Session,
    result: Words = (),
    csv: str = "",
    encoding: str = "",
    remove: str = "",
    date: str = "",
    winner: str = "",
    stakes: str = "",
    rules: str = "",
    settings: Words = (),
    force: bool = False,
) -> Answer:
    if [bool(result), bool(csv), bool(remove)].count(True) != 1:
        raise Usage("paper takes sides and totals, as in Ann+Cy 152 Bob+Dee 97, or else --csv FILE")
    if encoding and not csv:
        raise Usage("--encoding says how a sheet was saved, and needs --csv FILE")
    if remove:
        return _remove(session, remove)
    if session.current.named and csv:
        raise Usage("--file or PINOCHLE_FILE names one match, and a CSV holds many")
    day = read_date(date, "--date") if date else None
    staked = read_stakes(stakes).text
    seen: Counter[str] = Counter()

    def state_of(one: Paper) -> State:
        one = one._replace(
            date=one.date or day, winner=one.winner or winner, rules=one.rules or rules
        )
        return _replayed(one, settings, staked, seen)

    states = []
    skipped: list[str] = []
    if csv:
        path = home.typed_path(csv)
        replies = session.exchange.replies
        with located(file=path):
            papers, skipped = read_papers(list_text(path, encoding, _names_in, replies), replies)
            for one in papers:
                with located(line=one.line):
                    states.append(state_of(one))
    else:
        states.append(state_of(read_paper(result)))
    added = [state for state in states if _store(state, session, force)]
    known = len(states) - len(added)
    answer = session.answer(
        lambda: {"added": list(map(match_json.match, added)), "known": known, "skipped": skipped},
        paper_added(added, known, skipped),
    )
    return replace(answer, warnings=list(off_the_scale(added)))


def _names_in(text: str) -> list[str]:
    papers, _ = read_papers(text, {})
    return [name for one in papers for side in one.sides for name in side]


def _replayed(paper: Paper, settings: Words, stakes: str, seen: Counter[str]) -> State:
    """Return the state of a paper match.

    Its id is a hash of its date, sides and totals, so a sheet that is read again adds nothing.
    `seen` counts those facts, so that two identical rows of one sheet get different ids.
    """
    listed = seated(paper.sides)
    if paper.rules:
        chosen = rules_in_use.for_a_match(paper.rules, settings)
    else:
        chosen = rules_in_use.for_these_players(listed, None).with_settings(settings)
    check_seats(listed, chosen.rules)
    match = from_paper(checked_names(listed.names), chosen.rules, paper.totals, paper.winner)
    sides = (sorted(map(fold, side)) for side in paper.sides)
    facts = repr((paper.date, sorted(zip(sides, paper.totals, strict=True))))
    seen[facts] += 1
    mark = blake2b(f"{facts} {seen[facts]}".encode(), digest_size=5).hexdigest()
    return replay(
        match._replace(id=f"{paper.date or '0000'}-{mark}", date=paper.date, stakes=stakes)
    )


def _store(state: State, session: Session, force: bool) -> bool:
    """Store the match, and return False if it was there already and was not replaced.

    The match under way stays the current one.
    """
    if session.current.named:
        session.current.start(state)
        return True
    file = MatchFile(home.path_of(str(state.match.id)))
    if disk.exists(file.path):
        return force and bool(file.change(lambda _: (state, ["paper --force"])))
    disk.make_folder(file.path.parent)
    file.start(state)
    return True


def _remove(session: Session, word: str) -> Answer:
    file = MatchFile(home.find(word))
    state = file.load().state
    if not state.match.paper:
        raise NotFromPaper(word)
    home.discard(file)
    return session.answer(lambda: {"removed": match_json.match(state)}, [removed(state)])
