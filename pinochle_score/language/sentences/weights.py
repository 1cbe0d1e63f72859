"""These weights are all that the guesser believes. A guess scores the sum of its own."""

from collections.abc import Mapping
from typing import NamedTuple

FLOOR = -1.5  # No guess is offered that scores less than this,
FLOOR_AFTER_A_REFUSAL = 0.5  # or than this for a line that the rows know and the rules refuse,
FLOOR_IN_A_QUESTION = 0.6  # or than this for a fact of the match, if the line opens as a question,
FLOOR_FOR_A_TERM = 4.2  # or than this for a question about the game,
SPREAD = 3.5  # or that is so far behind the best.
RESCUE = 3  # For the floor, a guess scores at least what its best step does, less this.
LIKELY = 3  # A further step in a line costs as much as it falls short of this.

STAGES = ("auction", "trump", "meld", "tricks", "earlier")
NEXT_STAGE = {
    ("auction", "contract"): "meld",
    ("auction", "declarer"): "trump",
    ("auction", "all pass"): "trump",
    ("auction", "trump"): "meld",
    ("trump", "trump"): "meld",
}


class Kind(NamedTuple):
    """These weights speak for a kind of step."""

    part: str  # of a deal. A line seldom goes from one part to another.
    priors: tuple[float, ...]  # for each of the `STAGES`, or one for them all
    cues: Mapping[str, float]  # how much each speaks for the step, or against it


def _kinds(table: str) -> dict[str, Kind]:
    """Read the table below. A row is a kind, its part, its priors and its cues."""
    kinds = {}
    for row in filter(str.strip, table.replace(",\n", ",").splitlines()):
        name, part, priors, cues = (cell.strip() for cell in row.split("|"))
        pairs = (pair.rsplit(maxsplit=1) for pair in cues.split(",") if pair)
        weights = {cue.strip(): float(weight) for cue, weight in pairs}
        kinds[name] = Kind(part, tuple(map(float, priors.split())), weights)
    return kinds


# Five priors are for a table that awaits the auction, trump, meld or tricks, and an earlier deal.
KINDS = _kinds("""
    call         | bid   |  1   -9   -9   -9   -9   | bid 1.5, won -2, meld -2, tricks -2,
                                                      pass -1.5, fix -1
    raise        | bid   |  0   -9   -9   -9   -9   | raise 1, bid .5
    recall       | bid   | -1   -9   -9   -9   -9   | bid 1, won -2
    pass         | bid   |  2.5 -9   -9   -9   -9   | bid .3
    all pass     | bid   |  2   -9   -9   -9   -9   | everyone 2
    contract     | bid   | -.5  -1   -1.5 -1.5 -1.5 | won 2.5, bid 1.2, took .7, got .3,
                                                      meld -2, tricks -2, pass -1
    declarer     | bid   | -4   -4   -4   -4   -4   | won 3.5, bid .5
    trump        | bid   | -1    2   -.5  -.5  -.5  | trump 1.5, meld -1
    partner      | bid   |  1                       | partner 1
    dealer       | bid   |  1   -2   -2   -2   -9   | misdeal -3
    meld         | meld  | -5   -.5   1   -.5  -.5  | meld 2, has .7, got .3, took -1.5, won -1,
                                                      add -1, minus -1.5, made -1, set -1,
                                                      tricks -3, bid -1
    no meld      | meld  | -9   -3    1.5 -.5  -.5  | meld 1.5, has .3, took -1.5, tricks -3
    more meld    | meld  | -9   -3   -2   -2   -2   | add 3.5, meld 1.5, tricks -3, bid -1.5
    less meld    | meld  | -9   -4   -3.5 -3.5 -3.5 | minus 5, undo 2, meld 1.5, tricks -3
    moved meld   | meld  | -9   -9   -2   -2   -2   | fix 1, meld 1, swap 1, tricks -3
    tricks       | play  | -9   -9   -2    1    0   | tricks 2.5, took 1.5, got .5, made 1, set 1,
                                                      last trick 1, meld -3, bid -1, need -2
    no trick     | play  | -9   -9   -2    1   -1   | tricks 2, took 1, meld -3
    all tricks   | play  | -9   -9   -1    4    0   | took .5, meld -3, gave -2
    claim        | play  | -2                       | claim 6
    mishap       | play  |  0    2    3    3   -1   |
    misdeal      | other |  3.5                     |
    swap         | other |  1                       |
    penalty      | other | -4.5                     | penalty 6, minus 2.5, meld -2
    bonus        | other | -4.5                     | bonus 6, add 1.5, score 1, meld -2
    rename       | other | -4                       | rename 6, fix 1.5
    substitute   | other | -4                       | replaces 5.5
    undo         | other |  1.5                     | fix .5
    rematch      | other |  2                       |
    new partners | other |  4                       |
    stop         | other |  3                       |
    carry over   | other |  4    2    1   -1   -9   | tricks -4, meld -4
    we are       | other | -1                       | we are .5
    ask settle   | other | -1   | question 2, asking 1.5
    ask score    | other | -4.5 | question 3, asking 1.5, general -6, score 2.5
    ask need     | other | -4.5 | question 3, asking 1.5, general -6, need 3.5, made .5
    ask target   | other | -4.5 | question 3, asking 1.5, general -6, win 2.7, need 1.2
    ask dealer   | other | -4.5 | question 3, asking 1.5, general -6, dealer 3.5
    ask turn     | other | -4.5 | question 3, asking 1.5, general -6, turn 2.4, bid .5
    ask contract | other | -4.5 | question 3, asking 1.5, general -6, won 2.8, bid 2.5, trump 3
    ask meld     | other | -4.5 | question 3, asking 1.5, general -6, meld 3, has .7
    ask tricks   | other | -4.5 | question 3, asking 1.5, general -6, tricks 2, took 1.5,
                                  made 2, set 2
    ask deal     | other | -4.5 | question 3, asking 1.5, general -6, got 1, score 1
    ask worth    | other | -5.5 | question 3, asking 1.5, general -6, worth 3

    result       | desk  |  0                       | clock -3
    one total    | desk  | -2                       | fix 1, clock -3, penalty -3, bonus -3
    change by    | desk  | -3.5                     | add 5, minus 5, penalty -3, bonus -3
    reversed     | desk  |  1                       | seats -3
    clear        | desk  |  1.5                     |
    void         | desk  |  2                       |
    next         | desk  |  1                       | hold -1, playoff -6
    hold         | desk  |  0                       | next 1
    join         | desk  |  1.5                     |
    leave        | desk  |  1.5                     |
    change seats | desk  |  1                       | seats 2
    stay         | desk  |  2.5                     |
    clock        | desk  | -2.5                     | clock 5
    end          | desk  |  0                       |
    again        | desk  |  1                       |
    ask night    | desk  | -2.5 | question 2, asking 1.5, standings 1.5
    ask card     | desk  | -2.5 | question 2, asking 1.5, card 1
""")
# These are for a question about the game, and their cues are in `question_cues`.
KINDS |= _kinds("""
    ask about game     | term | 2 | overview 5, rules 2.4, game .5
    ask about deck     | term | 2 | deck 3.6, are there 3, cards 1.4, count 1, rank .3, melds -3,
                                    points -3, tricks -3
    ask about deal     | term | 2 | dealing 2.9, cards 1.2, count 1, points -2, we get 1
    ask about misdeal  | term | 2 | misdeal 7
    ask about partners | term | 2 | partner 2.6, players 3.5, swap cards 6, count .5
    ask about bid      | term | 2 | bid 3.4, raise 3, amount 1.2, higher .7, must .4, toward 3,
                                    partner .5
    ask about pass     | term | 2 | pass 4.2, stuck 5.5, bid 1.2, must .3, tie -3
    ask about declarer | term | 2 | declarer 4.6, bidder 2.5
    ask about trump    | term | 2 | trump 3.4, choose 2, lead 1.5, beat .6, suit .5
    ask about kitty    | term | 2 | kitty 7
    ask about stock    | term | 2 | stock 4.5
    ask about meld     | term | 2 | melds 3.4, reuse 2.8, same card 3.5, show 2.3, partner .8,
                                    laying 3, worth .3, cards .3, define .5
    ask about around   | term | 2 | around 4.6, rank .5
    ask about marriage | term | 2 | couple 5.5
    ask about run      | term | 2 | sequence 6
    ask about a meld   | term | 2 | worth 1.2, define 1, points .8, melds 1, reuse 1, trump 1,
                                    count .3, must .5, cards .5, around 1.5, overview -3,
                                    tricks -1.5
    ask about cards    | term | 2 | worth 3, melds 3.8, points 2, play -2
    ask about a play   | term | 18 | advice -16
    ask about trick    | term | 2 | tricks 3, lead 4.3, identical 4.4, win 1.2, which wins 3.5,
                                    count .5, play .4, must -1, none -1.5, melds -1, bid -2,
                                    partner -1
    ask about play     | term | 2 | play 1.8, must 1.3, obliged 1.2, rules 1, follow 4.5, void 3.5,
                                    trump 1.4, beat 2, led 2, none 1.2, suit 1, win .8, tricks 1,
                                    partner .6, cards .3, higher .8, points -2, tie -3, bid -2,
                                    melds -2, players -2, choose -1.5, game -1
    ask about order    | term | 2 | higher 3.2, beat 3.4, trump .5, rank 1.3, cards .7,
                                    which wins 2.5, bid -2, play -1.5, must -1, points -1.5,
                                    scoring -2
    ask about counter  | term | 2 | counters 5.5, worth 1.4, points 1.4, rank 1.6, tricks 2,
                                    cards 1, in all 2.4, deck 1.5, scoring 1.9, are there 1,
                                    melds -1
    ask about scoring  | term | 2 | scoring 3.3, sum 6.5, points 1.7, bidder 1.5, bid .6, keep .5,
                                    extra 3
    ask about saving   | term | 2 | keep 2, none 2, shut out 5, tricks 1.7, melds 1.9, lose 1.8,
                                    win .4, must .3
    ask about set      | term | 2 | set 4.8, made 2.2, bid 2, lose 2.2, points .4
    ask about concede  | term | 2 | concede 6.5
    ask about renege   | term | 2 | renege 5.8, lose 1.5, follow 1, can -2, melds -3
    ask about moon     | term | 2 | moon 7, obliged -4
    ask about end      | term | 2 | target 3.6, win 2.2, cards -1.5, game 1.6, tie 3, points .6,
                                    scoring .6, go out 6.5, tricks -3
    ask about stakes   | term | 2 | money 11
    ask about mistakes | term | 2 | mistake 5
    ask about advice   | term | 2 | advice 6.5, bid 1, trump 1, lead 1.5, pass 1, play 1
    ask why            | term | 0 | why 3, past 2, lose 1.2, set 1.5, scoring 1, points 1, none .5,
                                    beat -3, unknowable -8
    ask stats          | term | -2 | history 8, win 1.5, unknowable -8
""")

WEIGHTS = {
    # How far a cue carries
    "share from another clause": 0.45,
    "share past a figure": 0.6,
    # Whom a step is about
    "named": 1.5,
    "pronoun": 1,
    "asked": 0.2,
    "fills the question": 0.8,
    "spoken of last": -0.4,
    "nameless": -1.2,
    "nameless beside a name": -1.5,
    "word between": -0.1,
    "name after": -0.7,
    "name after for": 0.3,
    "part of a longer mention": -1,
    "name between": -1.5,
    "figure between": -0.6,
    "name in another clause": -0.5,
    "one for a side": -0.4,
    "side for one": -1,
    "each": 1.5,
    "each, unsaid": -2,
    # What it does to the record
    "overwrites": -1.5,
    "mends": 1.5,
    "mends the last": 0.8,
    "mends nothing": -0.3,
    "gives the old value": 2.5,
    "melds add up": 3.3,
    "said to be theirs": 4,
    "named meld": 1,
    "twice": 1.5,
    "with a suit": 1.5,
    "signed": 4,
    "worked out": 1.5,
    "counts tricks": -1,
    "far too high": -4,
    "out of turn": -1.3,
    "deal named": 2.5,
    "just scored": -0.3,
    "earlier deal": -2.5,
    # Its words
    "doubtful": -0.5,
    "doubtful beside a figure": -2,
    "doubtful with no verb": -3,
    "number of two words": 1,
    "denied": -5.5,
    "new value": 1,
    "counts something else": -4,
    "hedged": -3,
    "hedged elsewhere": -0.7,
    # The line as a whole
    "further step": -0.3,
    "nameless among others": -1.5,
    "name used again": -1.5,
    "part of the deal changes": -1.5,
    "written twice": -5,
    "two deals": -3,
    "value left over": -2,
    "value restated": 1.9,
    "name left over": -2,
    "unknown word": -0.08,
    "result agrees": 0.7,
    "result disagrees": -1.5,
    "changes nothing": -3,
    # Whose total is whose, at the desk
    "table named": 2,
    "table supposed": -1,
    "in the order of the sides": 0.5,
    "figure beside its name": 1.2,
    "figure beside another name": -1.2,
    "winner agrees": 2,
    "winner disagrees": -4,
    "implausible": -2,
    # A question about the game
    "no question": -8,
    "this match": -2.8,
    "supposing": 1.8,
    "in general": 1,
    "unknowable": -8,
    "strange word": -1.1,
    "strange word with no subject": -5,
    "strange word about the match": -3,
    "names a meld": 3.2,
    "named in a question": 4,
    # A new name
    "capital": 1,
    "name in use": -2,
}
