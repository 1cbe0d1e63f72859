"""The list of commands. Each is a function in `commands`, loaded only when it is needed."""

from typing import NamedTuple


class Listing(NamedTuple):
    module: str
    group: str
    example: str


def _group(module: str, group: str, *examples: str) -> dict[str, Listing]:
    return {example.split()[0]: Listing(module, group, example) for example in examples}


COMMANDS = {
    **_group("starting", "Keeping score", "table", "new Ann Bob Cy Dee"),
    **_group(
        "playing",
        "Keeping score",
        *("bid Ann 20", "pass", "trump hearts", "contract Bob 24 s", "meld Ann run dix"),
        *("tricks Ann 14", "concede", "renege Bob", "score --chart"),
        *("moon", "partner Cy", "out Ann 90"),
    ),
    **_group(
        "correcting",
        "Putting things right",
        *("undo", "redeal", "amend --set set_costs=bid", "adjust Bob -10", "end"),
    ),
    **_group("showing", "Keeping score", "watch", "share"),
    **_group("refereeing", "Referee", "check meld QS JD"),
    **_group("rulebook", "Referee", "rules american"),
    **_group(
        "archive",
        "Records",
        *("matches", "resume ID", "export --output a.html", "verify a.toml", "restore"),
    ),
    **_group("events", "Many tables", "event"),
    **_group("season", "Records", "stats --player Ann"),
}
# At the prompt, a line that is understood as answers comes before any of these words.
SYNONYMS = {
    word: name
    for name, words in {
        "undo": "oops back whoops 取り消し 取消",
        "redeal": "misdeal 配り直し",
        "help": "ヘルプ",
        "score": "scores sheet totals total 得点 スコア",
        "meld": "melds メルド",
        "tricks": "trick トリック",
        "trump": "trumps 切り札",
        "rules": "rule ルール",
    }.items()
    for word in words.split()
}
CHECK_SYNONYMS = {
    "hand": "meld",
    "melds": "meld",
    "claim": "meld",
    "card": "play",
    "trick": "tricks",
}
CHECKS = {
    "meld": "check meld AH 10H KH QH JH --trump hearts --claim run",
    "play": "check play 9H --hand AH 9H KS --trick 10H --trump spades",
    "tricks": "check tricks AC 9C 9H JC --trump hearts",
}
EVENTS = {
    "new": "event new Ann Bob Cy Dee Eve Flo Gus Hal --rounds 3",
    "desk": "event desk",
    "result": "event result 3 212 187",
    "next": "event next",
    "join": "event join Ivy",
    "leave": "event leave Bob",
    "rename": "event rename Ane Ann",
    "undo": "event undo",
    "export": "event export night.html",
    "season": "event season --since 2026-09-01",
}
EVENT_SYNONYMS = {"oops": "undo", **dict.fromkeys(("show", "standings", "seating", "score"), "")}
GROUPS = {"check": CHECKS, "event": EVENTS}
