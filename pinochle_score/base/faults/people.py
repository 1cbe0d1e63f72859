"""What cannot be merged, staked, or taken from a paper sheet."""

from collections.abc import Sequence

from .fault import Illegal, NotUnderstood


class SatTogether(Illegal, rule="sat-together"):
    one: str
    other: str
    record: str
    reason = "{one} and {other} both played in {record}, so they are two people."
    advice = "If that record is wrong, mend the name there."


class AlreadyMerged(NotUnderstood, rule="already-merged"):
    old: str
    new: str
    reason = "{old} already counts as {new}."
    advice = "`people split {old:quoted}` takes that back."


class NotMerged(NotUnderstood, rule="not-merged"):
    word: str
    nearest: str
    reason = "“{word}” has not been merged into another name."
    advice = "`people` shows those that have."


class BadStakes(NotUnderstood, rule="bad-stakes"):
    word: str
    why: str
    reason = "“{word}” cannot be a stake: {why}."
    advice = "Type them as `game=1,set=0.25,point=0.01`, or `bid=300:1,350:2,spades=2`."


class NotAPaperMatch(NotUnderstood, rule="not-a-paper-match"):
    text: str
    reason = "It is not clear whose total is whose in “{text}”."
    advice = "Give each side and then its total: Ann+Cy 152 Bob+Dee 97."


class NoSideColumns(NotUnderstood, rule="not-a-paper-match"):
    header: str
    reason = "No heading in “{header}” says which columns hold the players."
    advice = "Head them Side, Team or Player."


class WhichDate(NotUnderstood, rule="which-date"):
    word: str
    reason = "In “{word}”, either the day or the month could come first."
    advice = "Write dates with the year first, such as 1998-07-04."


class NotFromPaper(NotUnderstood, rule="not-from-paper"):
    word: str
    reason = "The match {word} was kept deal by deal, and is never removed."
    advice = "`matches` lists the others."


class WrongTotals(NotUnderstood, rule="wrong-totals"):
    count: int
    sides: Sequence[str]
    reason = "That is {count:figure}, and these rules keep totals for {sides:and}."
    advice = "Give each side and then its total, or choose other `--rules`."


class PrizesOverThePot(NotUnderstood, rule="prizes-over-the-pot"):
    total: str
    reason = "The prizes come to {total}% of the fees."
    advice = "Give percentages that add up to 100 or less, such as 50,30,20."


class PrizesNeedAFee(NotUnderstood, rule="prizes-need-a-fee"):
    reason = "Prizes are percentages of the fees, and this night has no fee."
    advice = "Add one, such as `--fee 5`."
