"""These rows list every sentence that the desk takes without a question, and what each does.

The tests say each example in round 1, where table 1 is Ann+Bob against Cy+Dee, and table 2 is
Eve+Flo against Gus+Hal. Table 2's result of 92 to 67 has just been entered.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...base.faults import NotUnderstood
from ...language.sentences.matcher import Rows
from ...language.sentences.patterns import Said
from ...language.sentences.shared_phrases import SHARED
from ..night_words import Slip
from . import desk_orders as orders
from .desk_orders import AT_THE_DESK, DeskDraft, DeskOrder, EnterResult

_Drafts = Iterator[DeskDraft]
_Action = Callable[[Said, DeskDraft], _Drafts]


class OneAtATime(NotUnderstood, rule="one-at-a-time"):
    reason = "That line is about more than one table, or more than one change."
    advice = "Give each a line of its own."


class TableSide(NamedTuple):
    """A side is spoken of by one of its players or both, or by its letter."""

    players: tuple[int, ...]
    position: int | None = None
    is_a_team: bool = False  # It is said to be more than the player who is named.

    def at(self, number: int, table: int, draft: DeskDraft) -> int | None:
        """Return which side of that table it is, or None if it does not sit there."""
        if not self.players:
            return self.position
        place = draft.place(self.players, number)
        return place[1] if place and place[0] == table else None


def _side_spoken_of(said: Said) -> TableSide:
    players = tuple(said.all("NAME"))
    if "SIDE_A" in said:
        return TableSide(players, 0)
    if "SIDE_B" in said:
        return TableSide(players, 1)
    return TableSide(players, is_a_team="TEAM" in said)


GRAMMAR = SHARED.extended(
    phrases={
        "TABLE": "(table [number]|t|テーブル) LABEL|[the] NTH table|LABEL ([番] テーブル|[番] 卓)",
        "ROUND": "(round|r) LABEL|[the] NTH round|[第] LABEL (回戦|ラウンド)",
        "IN_ROUND": "[in|for] ROUND [,]",
        "WHERE": "[IN_ROUND] [at|on|for|from] TABLE [IN_ROUND] [,|は]|IN_ROUND",
        "WHO": "PLAYER [AND PLAYER|['s] TEAM]|[TEAM] (SIDE_A|SIDE_B)",
        "TEAM": "team|side",
        "SIDE_A": "a",
        "SIDE_B": "b",
        "GOT": "got|had|has|have|scored|made|with|finished with|GA",
        "TOTALS": "[[with] a score of|with] N [to|,|/|and|versus|対] N [POINTS] [DESU]",
        "RESULT": "result|score|final|WAS|WAS_MEANT=SHOULD_HAVE_BEEN|finished|ended|came in",
        "SHOW": "what IS|show [me]",
        "SEASON": "(of|from|in) the season",
        "WITHOUT": "[,] (without|except) (PLAYER [,] [and])...",
        "BEAT": "beat|beats|defeated|over",
    },
    slots={},
    values={
        "TABLE": lambda said, rules: said.get("LABEL") or said.get("NTH"),
        "ROUND": lambda said, rules: said.get("LABEL") or said.get("NTH"),
        "WHO": lambda said, rules: _side_spoken_of(said),
    },
)


def _tables_meant(said: Said, draft: DeskDraft) -> Iterator[tuple[int, int, list[int | None]]]:
    """Yield each round and table that fits, with the position of each side that is named."""
    sides: list[TableSide] = said.all("WHO")
    is_placed = "TABLE" in said or any(side.players for side in sides)
    for number, table in draft.tables(said.get("ROUND")):
        if said.get("TABLE") in (None, table) and (is_placed or (number, table) == draft.latest):
            positions = [side.at(number, table, draft) for side in sides]
            if None not in positions and len({*positions}) == len(positions):
                yield number, table, positions


def _result(arranged: Callable[[int, int], tuple[int, int] | None]) -> _Action:
    """Return an action that enters a result. `arranged` puts the first-named side's total first."""

    def action(said: Said, draft: DeskDraft) -> _Drafts:
        figures = said.all("N")
        if totals := arranged(figures[0], figures[-1]):
            for number, table, positions in _tables_meant(said, draft):
                result = (totals[1], totals[0]) if positions[:1] == [1] else totals
                corrects = "OOPS" in said or "CHANGE" in said or "WAS_MEANT" in said
                if not corrects or draft.result_at(number, table):  # It may mean the last round.
                    yield draft.then(EnterResult(Slip(number, table, result), corrects))

    return action


_as_said = _result(lambda first, second: (first, second))
_won = _result(lambda first, second: (first, second) if first > second else None)
_lost = _result(lambda *totals: (min(totals), max(totals)) if len({*totals}) > 1 else None)


def _one_total(said: Said, draft: DeskDraft) -> _Drafts:
    """Change the total that has the old figure."""
    for number, table, positions in _tables_meant(said, draft):
        old = draft.result_at(number, table) or ()
        for at, total in enumerate(old):
            if total == said.get("OLD") and positions in ([], [at]):
                first, second = (said.get("N") if n == at else one for n, one in enumerate(old))
                if first != second:  # After 92 to 67, `67, not 92` may mean that they are reversed.
                    slip = Slip(number, table, (first, second))
                    yield draft.then(EnterResult(slip, corrects=True))


def _reversed(said: Said, draft: DeskDraft) -> _Drafts:
    for number, table, _ in _tables_meant(said, draft):
        if old := draft.result_at(number, table):
            yield draft.then(EnterResult(Slip(number, table, (old[1], old[0])), corrects=True))


def _void(said: Said, draft: DeskDraft) -> _Drafts:
    for number, table, _ in _tables_meant(said, draft):
        if not draft.result_at(number, table):
            yield draft.then(orders.VoidTable(number, table))


def _clear(said: Said, draft: DeskDraft) -> _Drafts:
    for number, table, _ in _tables_meant(said, draft):
        yield draft.then(orders.ClearTable(number, table))


def _next(said: Said, draft: DeskDraft) -> _Drafts:
    if said.get("ROUND") in (None, draft.event.round + 1):
        yield draft.then(orders.NextRound())


def _of_entrants(order: Callable[..., DeskOrder]) -> _Action:
    """Return an action that gives `order` what was said, and the entrant of each `WHO`."""

    def action(said: Said, draft: DeskDraft) -> _Drafts:
        entrants = [draft.entrant(side.players) for side in said.all("WHO")]
        has_partners = any(side.is_a_team for side in said.all("WHO")) and not draft.event.in_pairs
        if None not in entrants and not has_partners:
            yield draft.then(order(said, *entrants))

    return action


def _adjustment(sign: int) -> _Action:
    return _of_entrants(lambda said, who: orders.AdjustPoints(who, sign * said.get("N")))


def _join(said: Said, draft: DeskDraft) -> _Drafts:
    """Seat a newcomer, unless somebody who is here already has that name among theirs.

    Only one word is sure to be a name, since `Hopefully Ivy joins` has its capitals too.
    """
    words = said.get("NEW_NAME").casefold().split()
    is_here = any({*words} <= {*name.casefold().split()} for name, _ in draft.players)
    if len(words) == 1 and not is_here:
        yield draft.then(orders.Join(said.get("NEW_NAME")))


def _rename(said: Said, draft: DeskDraft) -> _Drafts:
    yield draft.then(orders.RenamePlayer(draft.players[said.get("NAME")][0], said.get("NEW_NAME")))


def _flags(said: Said, draft: DeskDraft) -> tuple[str, ...]:
    """Return the flags for the words that say who is left out of a night, and where it is from."""
    absent = [draft.players[player][0] for player in said.all("NAME")]
    season = ["--season"] if "SEASON" in said else []
    return (*season, *(word for name in absent for word in ("--without", name)))


def _playoff(said: Said, draft: DeskDraft) -> _Drafts:
    yield draft.then(orders.StartPlayoff(said.get("N"), _flags(said, draft)))


def _again(said: Said, draft: DeskDraft) -> _Drafts:
    yield draft.then(orders.StartAgain(_flags(said, draft)))


def _several(said: Said, draft: DeskDraft) -> _Drafts:
    yield draft._replace(fault=OneAtATime())


def _rows(action: _Action, means: str, patterns: dict[str, str]) -> Rows[DeskDraft]:
    return Rows(AT_THE_DESK, action, means, patterns, alone=True)


# fmt: off
DESK_ROWS = (
    _rows(_as_said, "result 1 212 187", {
        "[OOPS] [(result|score) for] WHERE [RESULT] TOTALS [IN_ROUND]": "Table 1: 212 to 187",
        "TOTALS [at|on|for|from] TABLE": "212-187 at table 1",
        "[OOPS] [WHERE] WHO [GOT] N [POINTS] [,|;|/] [and|versus|to] WHO [GOT] N [POINTS] [WHERE]":
            "Cy and Dee got 187, Ann and Bob got 212",
        "[WHERE] N for WHO [,] [and] N for WHO": "187 for Cy and 212 for Ann",
        "[WHERE] WHO [GOT] N (to|versus) N [WHERE]": "Ann and Bob had 212 to 187",
        "[WHERE] WHO versus WHO [,] TOTALS": "Ann vs Cy, 212-187",
    }),
    _rows(_won, "result 1 212 187", {
        "[WHERE] WHO (won|win|wins|BEAT WHO) [WHERE] [,] TOTALS [WHERE]":
            "Ann and Bob won 212 to 187",
        "[WHERE] WHO GA TOTALS で (勝ち|勝ちました|勝利)": "AnnとBobが212対187で勝ちました",
    }),
    _rows(_lost, "result 1 212 187", {
        "[WHERE] WHO (lost|lose) [to WHO] [,] TOTALS [WHERE]": "Cy lost 187 to 212",
    }),
    _rows(_as_said, "result 1 80 80", {
        "WHERE (tied|[WAS a] tie) [at|,] N [all|each|apiece]": "Table 1 tied at 80",
    }),
    _rows(_several, "", {"TABLE TOTALS ([,|;] [and] TABLE TOTALS)...": "t1 92 67, t2 50 40"}),
    _rows(_as_said, "result 2 92 76", {
        "[SORRY] CHANGE TABLE to TOTALS": "Change table 2 to 92-76",
    }),
    _rows(_one_total, "result 2 92 76", {
        "[SORRY] [WHERE] [WHO ['s (score|total)]] [GOT|[it] (WAS|SHOULD_HAVE_BEEN)] N NOT OLD=N":
            "76, not 67",
        "[SORRY] [WHERE] CHANGE (the|WHO 's [score|total] [from]) OLD=N to N":
            "Change the 67 to 76",
    }),
    _rows(_reversed, "result 2 67 92", {
        "[SORRY] [TABLE WAS] (backwards|reversed|[the] (wrong|other) way (round|around))":
            "Table 2 is the wrong way round",
        "(swap|flip|reverse) the (scores|totals) (at|for|on) TABLE": "Flip the scores at table 2",
    }),
    _rows(_void, "void 1", {
        "TABLE (did not play|IS void) [this round|IN_ROUND]|void TABLE": "Table 1 didn't play",
    }),
    _rows(_clear, "clear 2", {
        "(clear|erase|delete) [the (score|scores|result) (for|at|from)] TABLE": "Erase table 2",
    }),
    _rows(_next, "next", {
        "[let 's] [start|begin|[move] on to|go to] ([the] (next|new) round|ROUND)": "Next round",
        "次のラウンド [へ]": "次のラウンドへ",
    }),
    _rows(_adjustment(-1), "adjust Ann -10", {
        "(dock|penalize|penalise) WHO N [POINTS]": "dock Ann 10 points",
        "(give WHO|WHO gets) a N [POINTS] penalty": "Give Ann a 10 point penalty",
    }),
    _rows(_adjustment(+1), "adjust Ann 5", {
        "(give WHO|WHO gets) ([a] N [POINTS] bonus|N bonus POINTS)": "Ann gets a 5 point bonus",
    }),
    _rows(_join, "join Ivy", {
        "NEW_NAME ([has|'s] arrived|joins|IS joining [us]|[さん] が参加 [します])":
            "Ivy just arrived",
        "new player [arrived] NEW_NAME": "New player: Ivy",
    }),
    _rows(_of_entrants(lambda said, who: orders.Leave(who)), "leave Bob", {
        "WHO (IS (leaving|going home)|leaves|went home|(has|had) to (leave|go home)|dropped out)":
            "Bob went home",
        "WHO GA (帰りました|帰ります|早退 [します])": "Bobが帰りました",
    }),
    _rows(_of_entrants(lambda said, *two: orders.ChangePlaces(*two)), "swap Ann Rosa", {
        "(swap|switch) WHO (and|with) WHO": "Switch Ann with Rosa",
        "WHO and WHO (swap|swapped|switched|traded|are (switching|trading)) (seats|places)":
            "Ann and Rosa swap seats",
    }),
    _rows(_of_entrants(lambda said, who: orders.Stay(who, said.get("TABLE"))), "stay Ann 2", {
        "(WHO (stays|(has|needs) to stay|must stay)|keep WHO) at TABLE [all night]":
            "Ann has to stay at table 2",
    }),
    _rows(_rename, "rename Bob Rob", {
        "(rename PLAYER|change PLAYER 's name) (to|as|->) NEW_NAME": "Change Bob's name to Rob",
    }),
    _rows(_of_entrants(lambda said: orders.SetClock(said.get("N"))), "clock 20", {
        "[put] N (minutes|min) on the clock": "20 minutes on the clock",
        "[set|start] [the|a] (clock|timer) [for|to|at] N (minutes|min)": "Set the clock to 20 min",
        "(set|start) a N minute (clock|timer)": "Start a 20 minute timer",
    }),
    _rows(_playoff, "playoff 4", {
        "[start] [a|the] (playoff|play off) [for|of|with|among] [[the] top] N [SEASON] [WITHOUT]":
            "Start a playoff for the top 4",
        "[the] top N [SEASON] (play off|playoff) [WITHOUT]": "The top four play off",
    }),
    _rows(_again, "new --again", {
        "[new] [the] same [players|people|night] (again|as last (week|time)) [WITHOUT]":
            "Same players as last week",
        "[the] same [players|people] [again] next week [WITHOUT]": "Same again next week",
    }),
    _rows(_of_entrants(lambda said: orders.ShowSeason()), "season --by points", {
        "[SHOW] [the] season [standings] [by points] [?]": "Show the season",
    }),
    _rows(_of_entrants(lambda said: orders.ShowSeason("wins")), "season --by wins", {
        "[SHOW] [the] season [standings] by wins [?]": "The season by wins",
    }),
    _rows(_of_entrants(lambda said: orders.ShowPrizes()), "prizes", {
        "SHOW the prizes [?]|who (gets|wins|won) the (money|prizes|pot) [?]": "Who gets the money?",
    }),
    _rows(_of_entrants(lambda said: orders.UndoChange()), "undo", {"[SORRY] UNDO": "Scratch that"}),
    _rows(_of_entrants(lambda said: orders.ShowNight(said.get("ROUND"))), "show", {
        "who IS (winning|ahead|leading|in the lead|in first [place]) [so far] [?]": "Who's ahead?",
        "[SHOW] [the] (standings|seating|scores|bracket) [for ROUND] [?]": "The standings?",
        "(which|what) (tables|results) IS [still] (out|missing) [?]": "Which tables are out?",
        "who (are we waiting (on|for)|(IS|won) at TABLE) [?]": "Who is at table 2?",
    }),
    _rows(_of_entrants(lambda said, who: orders.ShowCard(who)), "card Ann", {
        "(where|(what|which) table) (does WHO (sit|play) [at]|IS WHO [sitting|playing] [at]) [?]":
            "Where does Ann sit?",
        "(how many points does WHO have|what IS WHO 's (score|total)|who IS WHO 's partner) [?]":
            "What is Ann's total?",
    }),
)
# fmt: on
