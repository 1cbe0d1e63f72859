"""These rows are every sentence that the table records without a question.

To add a way of saying something, add a pattern and its example to the rows that mean it. A row
that names nobody is about whoever is asked, and must be the whole line. The tests say each example
at its moment of a deal in which Bob has the bid at 24 in spades.
"""

from ...match.entries.dealing import Concede, Moon
from . import table_actions as do
from .matcher import Rows
from .table_draft import (
    ANY_TIME,
    AUCTION,
    CALLS,
    CONTRACT,
    MELD,
    PARTNER,
    PLAY,
    STOCK,
    TRICKS,
    TRUMP,
    TableDraft,
)

# fmt: off
_AUCTION = (
    Rows(ANY_TIME, do.dealer, "amend --dealer Cy", {
        "PLAYER (deals|dealt|will deal|IS dealing) [FIRST [hand]]": "Cy dealt",
        "PLAYER IS [the] dealer": "Cy is the dealer",
        "[the|FIRST] dealer [IS] PLAYER": "Dealer: Cy",
        "[it 's] PLAYER 's deal": "It's Cy's deal",
        "(親|ディーラー) は PLAYER [DESU]": "親はCy",
    }),
    Rows(CALLS, do.call, "bid Ann 20", {
        "WHO [BIDS [,]] N [to (start|open)]": "Ann bids 20",
        "bid WHO BIDS N [POINTS]": "bid Ann says 20",
        "N (for|from) WHO": "20 from Ann",
        "WHO GA N [POINTS] [DESU|でビッド|をビッド]": "Annは20",
    }),
    Rows(CALLS, do.call, "bid Ann 20", {"[BIDS_NOW] N": "Twenty."}, alone=True),
    Rows(CALLS, do.passes, "pass Ann", {
        "WHO [both|all|also|GA|も] [says] PASSES [MORE|[on] THIS_ONE|します|DESU]": "Ann passes",
        "[WRITE] [a] pass (for|from) WHO": "A pass from Ann",
    }),
    Rows(CALLS, do.passes, "pass Ann", {"pass|no bid|パス": "Pass."}, alone=True),
    Rows(CALLS, do.all_pass, "pass Ann; pass Bob; pass Cy", {
        "EVERYONE PASSES": "Everyone passed",
    }),
    Rows(CONTRACT, do.contract, "contract Bob 24", {
        "WHO WON [AT] N [POINTS]": "Bob took it at 24",
        "WHO (bid|bids) N and WON": "Bob bid 24 and got it",
        "AWARDED WHO AT N": "The bid went to Bob for 24",
        "[the] winning bid (IS|was) N [,] (by|from) WHO": "The winning bid was 24 by Bob",
        "WHO GA N [POINTS] で落札 [しました|した|DESU]": "Bobが24で落札",
    }),
    Rows(CONTRACT, do.contract, "contract Bob 24 spades", {
        "[(next|new) HAND [,|.]] [contract] WHO [WON] [AT] N [POINTS] IN_SUIT":
            "Bob took it at twenty-four in spades",
        "WHO WON IN_SUIT AT N": "Bob has it in spades for 24",
        "WHO WON [AT] N [,] [and] NAMES IN_SUIT": "Bob won it at 24 and named spades",
        "AWARDED WHO AT N IN_SUIT": "The bid goes to Bob at 24 in spades",
        "WHO 's (bid|contract) AT N IN_SUIT": "Bob's bid, 24, spades",
        "SUIT [,] (WHO [AT] N|N [,] WHO)": "Spades, Bob, 24",
        "THE_BID N [,] WHO IN_SUIT": "Bid 24, Bob, spades",
        "N IN_SUIT [,] (for|by|to) WHO": "24 in spades for Bob",
        "WHO GA N [POINTS] で [(取った|落札) [,]] SUIT [DESU]": "Bobが24でスペード",
    }),
    Rows(AUCTION, do.first_bid_with_trump, "contract Bob 24 spades", {
        "WHO (bids|bid|declares|plays) N IN_SUIT": "Bob bids 24 in spades",
        "WHO (bids|bid|NAMES) SUIT (at|for) N": "Bob declares spades at 24",
    }),
    Rows(TRUMP, do.contract, "trump spades", {
        "WHO WON [[,] and NAMES IN_SUIT|in SUIT]": "Bob took the bid and named spades",
    }),
    Rows(TRUMP, do.contract, "trump spades", {"SUIT (at|for) N": "Spades for 24"}, alone=True),
    Rows(TRUMP, do.trump, "trump spades", {
        "SUIT [IS|will be|as|for] [the] TRUMP": "Spades are trump",
        "[the] TRUMP [suit] [IS|will be|は] SUIT [DESU]": "Trump is spades",
        "WHO (NAMES|says|IS in) SUIT [[as|for] TRUMP]": "Bob calls spades",
        "make SUIT [the] TRUMP|set [the] TRUMP to SUIT": "Make spades trump",
    }),
    Rows(TRUMP, do.trump, "trump spades", {
        "[in|it 's] SUIT [it is|DESU|にします]": "Spades it is",
        "[the] (turned [up] [card] [IS]|turn card [IS]) (CARDS|SUIT)": "turned up spades",
    }, alone=True),
    Rows(PARTNER, do.partner, "partner Dee", {
        "PLAYER IS [the|his|her|WHO 's] partner": "Dee is his partner",
        "[the|his|her|WHO 's] partner IS PLAYER": "Bob's partner is Dee",
        "WHO (called|calls|plays with|IS with) PLAYER": "Bob called Dee",
    }),
    Rows(PARTNER, do.partner, "partner none", {
        "WHO (IS|plays|goes|IS playing|IS going) alone": "Bob plays alone",
    }),
)

_MELD = (
    Rows(PLAY, do.meld_number, "meld Cy 6", {
        "[meld] WHO HAS SUM [POINTS] [OF_MELD|TOGETHER]": "Cy has 6",
        "(WHO [got|had|counts]|give WHO) SUM [POINTS] OF_MELD": "Cy got 6 in meld",
        "[WRITE] SUM [POINTS] OF_MELD for WHO": "6 meld for Cy",
        "(put|mark|write) WHO down for SUM [OF_MELD]": "Put Cy down for 6",
        "WHO (の|GA) MELD_WORD [は] SUM [POINTS] [DESU]": "Cyのメルドは6点",
    }),
    Rows(MELD, do.loose_meld_number, "meld Cy 6", {
        "[(meld|melds) [IS]] WHO [got|gets|says|with|GA] SUM [POINTS] [DESU]": "Cy: 4 + 2",
        "[WRITE] [a] SUM [POINTS] for WHO": "Six for Cy",
    }),
    Rows(MELD, do.meld_number, "meld Cy 0", {
        "WHO [HAS|GA] NO_MELD": "Cy has no meld",
        "NO_MELD (for|from) WHO": "Nothing for Cy",
    }),
    Rows(MELD, do.meld_each, "meld Cy 6; meld Dee 6", {
        "WHO [HAS|got] SUM (each|apiece)": "Cy and Dee have 6 each",
        "WHO (each|both) HAS SUM": "Cy and Dee each have 6",
        "SUM (each|apiece) for WHO": "6 each for Cy and Dee",
    }),
    Rows(MELD, do.melds_in_turn, "meld Bob 12; meld Cy 6", {
        "(N [POINTS] [OF_MELD] [,|/])...|N [,] N [[,] N] [,] and N": "twelve, six",
    }, alone=True),
    Rows(PLAY, do.named_melds, "meld Cy run dix", {
        "[meld] WHO [HAS|got|declares|GA|,] MELD [DESU]": "Cy has a run and a dix",
        "WHO [HAS] MELD [,] [for|[so] that 's|total] TOTAL=N [POINTS]": "Cy: run, dix = 16",
        "WHO HAS TOTAL=N [POINTS] (,|with) MELD": "Cy has 16, a run and a dix",
        "WHO (HAS|gets) TOTAL=N [POINTS] for MELD": "Cy gets 16 for a run and a dix",
        "[WRITE] MELD for WHO": "A run and a dix for Cy",
    }),
    # A bare `nine` fits this row and a number's too, so it is asked about.
    Rows(MELD, do.named_melds, "meld Bob dix", {"[WHO] MELD=NINE": "The nine"}, alone=True),
    Rows(MELD, do.named_melds, "meld Bob run dix", {"MELD": "A run and a dix."}, alone=True),
    Rows(PLAY, do.more_meld, "meld Cy +dix", {
        "WHO (also HAS|HAS also|+) MELD": "Cy also has a dix",
        "WHO HAS MELD [,] MORE": "Cy has a dix too",
    }),
)

_PLAY = (
    Rows(TRICKS, do.one_figure, "tricks Bob+Dee 14", {
        "WHO (TOOK|got) COUNT [[,] MADE|[,] SET]": "The bidders took 14",
        "WHO [HAS|had|made|counted|ended up with] N OF_TRICKS": "Bob and Dee have 14 in tricks",
        "give WHO N OF_TRICKS|WRITE N OF_TRICKS for WHO": "Give Bob and Dee 14 for tricks",
        "WHO (MADE|SET) with COUNT": "Bob made it with 14",
        "WHO (MADE|SET) (,|.) ([they] (TOOK|got) COUNT|N OF_TRICKS)": "Bob made it, 14 in tricks",
        "WHO GA N [POINTS] [を] TOOK": "BobとDeeが14点取りました",
    }),
    Rows(TRICKS, do.one_figure, "tricks Bob+Dee 14", {
        "[TRICKS [は]|TOOK|got] COUNT [DESU]": "Fourteen.",
        "[TRICKS] COUNT for WHO|N OF_TRICKS to WHO": "14 for Bob and Dee",
        "(TRICKS WHO [TOOK]|WHO [の|GA] TRICKS [は|で]|WHO=SIDE) COUNT": "Bob & Dee: 14",
    }, alone=True),
    Rows(TRICKS, do.all_trick_points, "tricks Bob+Dee 14 Ann+Cy 11", {
        "[TRICKS] (WHO [TOOK|got|HAS|had] [the other] COUNT [,|;|/] [and])...":
            "Bob and Dee have 14 and Ann and Cy have 11",
        "[TRICKS] (COUNT (for|to) WHO [,|;] [and])...": "14 for Bob and Dee, 11 for Ann and Cy",
        "[TRICKS] [WHO (TOOK|got)] N [to|/|,] N": "14 to 11",
    }, alone=True),
    Rows(TRICKS, do.trick_points, "tricks Ann+Cy none", {
        "WHO (TOOK|got|swept) ALL": "Bob and Dee took every trick",
    }),
    Rows(TRICKS, do.no_trick, "tricks Ann+Cy none", {
        "WHO NO_TRICK": "Ann and Cy took no tricks",
        "NO_TRICK=NO_TRICKS for WHO": "No tricks for Ann and Cy",
    }),
    Rows(TRICKS, do.result_alone, "", {"[WHO] (MADE|SET)": "They made it"}, alone=True),
    Rows(PLAY, do.by_the_declarers(Concede), "concede", {
        "WHO CONCEDES [THIS_ONE|the HAND]|WHO [GA] 降参 [します]": "Bob concedes",
        "WHO (throw|throws|threw|IS throwing) (it in|in the hand)": "Bob throws it in",
    }),
    Rows(PLAY, do.by_the_declarers(Concede), "concede", {
        "throw it in|throw in the hand|concede|conceded": "Throw it in",
    }, alone=True),
    Rows(PLAY, do.by_the_declarers(Moon), "moon", {
        "WHO (shoots|shoot|IS shooting) the moon": "Bob shoots the moon",
    }),
    Rows(PLAY, do.renege, "renege Bob+Dee", {
        "PLAYER (reneged|reneges|revoked)|renege (by|on) PLAYER": "Dee reneged",
    }, alone=True),
    Rows(STOCK, do.claim, "out Bob 90", {
        "PLAYER ([IS|goes] out|claims [the] game) [with|on|at] COUNT": "Bob is out with 90",
    }),
    Rows(PLAY, do.misdeal, "redeal", {
        "[(it|that) (was|IS) a] misdeal [[,] (deal again|redeal)]|redeal": "Misdeal!",
    }, alone=True),
)

# The examples from here on are said after `bob 24 s 12 6 8 4 14`, which scores deal 1.
_CORRECTIONS = (
    Rows(ANY_TIME, do.correction, "meld Cy 8 --deal 1", {
        "[LEAD] [it (WAS|'s)|make (that|it)] N NOT_OLD": "8, not 6",
        "[LEAD] WHO [WHAT] [HAS|had|got|TOOK|BIDS|WAS] N [POINTS] [OF_MELD|OF_TRICKS] [IN_DEAL]"
        " NOT_OLD [IN_DEAL]": "Cy had 8, not 6",
        "[LEAD] WHO WHAT [IN_DEAL] (WAS_MEANT|was|WAS REALLY) N [IN_DEAL]": "Cy's meld should be 8",
        "[LEAD] WHO 's MELD_WORD SHOULD_HAVE_BEEN N [IN_DEAL]": "Cy's meld should have been 8",
        "LEAD WHO [had|HAS] N [POINTS] (OF_MELD|OF_TRICKS) [IN_DEAL]": "Oops, Cy had 8 meld",
        "[LEAD] CHANGE WHO WHAT [IN_DEAL] [from OLD=N] to N [IN_DEAL]": "Change Cy's meld to 8",
        "[LEAD] make WHO WHAT N": "Make Cy's meld 8",
        "[LEAD] WHO WHAT を N に (訂正|修正|変更) [して]": "Cyのメルドを8に訂正",
        "[LEAD] WHO [WHAT] OLD=N -> N": "Deal 1: Cy meld 6 -> 8",
        "[LEAD] WHO [WHAT] は OLD=N REPLACED_BY N [DESU]": "Cyは6じゃなくて8",
    }, alone=True),
    Rows(ANY_TIME, do.correction, "contract Bob 22 --deal 1", {
        "[LEAD] [the] WHAT [IN_DEAL] [WAS] N NOT_OLD [IN_DEAL]": "The bid was 22, not 24",
        "[LEAD] WHO WON AT N NOT_OLD [IN_DEAL]": "Bob took it for 22, not 24",
        "LEAD [the] WHAT WAS N|[the] WHAT WAS_MEANT N": "Sorry, the bid was 22",
        "[LEAD] CHANGE [the] WHAT [IN_DEAL] [from OLD=N] to N [IN_DEAL]": "Change the bid to 22",
    }, alone=True),
    Rows(ANY_TIME, do.second_thought, "tricks Bob+Dee 15 --deal 1", {
        "[SORRY] (make that|i (mean|meant)) N|(OOPS|no ,) N": "Make that 15",
        "(OOPS|no ,|wait [,]) WHO [HAS|had|TOOK|BIDS] N": "Oops, Bob took 15",
        "[SORRY] WHO REALLY (HAS|had|TOOK|BIDS) N": "Bob actually took 15",
    }, alone=True),
    Rows(ANY_TIME, do.more_meld, "meld Cy +dix --deal 1", {
        "[LEAD] WHO FORGOT MELD [IN_DEAL]": "Cy forgot his dix last hand",
    }, alone=True),
    Rows(ANY_TIME, do.other_trump, "trump hearts --deal 1", {
        "[LEAD] [TRUMP [WAS]|it WAS] SUIT [WAS TRUMP] NOT OLD=SUIT": "Hearts, not spades",
        "[SORRY] DEAL WAS [in] SUIT NOT OLD=SUIT": "The first hand was hearts, not spades",
        "SORRY [IN_DEAL] (TRUMP WAS SUIT|SUIT WAS TRUMP)": "Sorry, trump was hearts",
        "[LEAD] CHANGE [the] TRUMP [from OLD=SUIT] to SUIT": "Change trump to hearts",
        "[LEAD] TRUMP は OLD=SUIT REPLACED_BY SUIT [DESU]": "切り札はスペードじゃなくてハート",
    }, alone=True),
    Rows(ANY_TIME, do.wrong_way_round, "tricks Ann+Cy 14 Bob+Dee 11 --deal 1", {
        "[SORRY] [that 's|it 's] [the] (wrong|other) way (round|around)": "The wrong way round",
    }, alone=True),
    Rows(ANY_TIME, do.penalty, "adjust Ann+Cy -5", {
        "(dock|penalize|penalise) WHO N [POINTS]": "Dock Ann 5 points",
    }, alone=True),
    Rows(ANY_TIME, do.rename, "amend --rename Cy Cyrus", {
        "(rename PLAYER|change PLAYER 's name) (to|as|->) NEW_NAME": "Rename Cy to Cyrus",
    }, alone=True),
    Rows(ANY_TIME, do.wish("undo"), "undo", {"[SORRY] UNDO|oops": "Scratch that"}, alone=True),
)

_REQUESTS = (
    Rows(ANY_TIME, do.we_are, "we are", {
        "(we IS|us (is|means)) PLAYER AND PLAYER|PLAYER AND PLAYER IS us": "We are Ann and Cy",
        "I (am|'m) PLAYER": "I'm Ann",
    }, alone=True),
    Rows(ANY_TIME, do.wish("rematch"), "rematch", {
        "[let 's] (rematch|play again|[start a] new (game|match))|再戦": "Let's play again",
        "(can|shall) we play again [?]": "Shall we play again?",
    }, alone=True),
    Rows(ANY_TIME, do.wish("new partners"), "new partners", {
        "[let 's] (new|switch|swap|change|rotate) (partners|teams)": "Switch partners",
        "(can|shall) we (switch|swap|change|rotate) (partners|teams) [?]": "Can we swap teams?",
    }, alone=True),
    Rows(ANY_TIME, do.pairing, "Ann+Bob against Cy+Dee", {
        "[new (game|match) [,]] PARTNERS ((against|versus|対) [.] PARTNERS)... [this time]":
            "Ann and Bob against Cy and Dee",
    }, alone=True),
    Rows(ANY_TIME, do.wish("settle"), "settle", {
        "who (owes|pays) [what|whom|who] [?]|settle up": "Who owes what?",
    }, alone=True),
    Rows(ANY_TIME, do.question("score"), "score", {
        "[ASKING] [WHAT_IS|show [me]|can i see] [the|our] [current] (score|scores|totals) END":
            "Score?",
        "who IS (winning|ahead|leading|in the lead|behind|losing) END": "Who's winning?",
        "(where do we stand|WHAT_IS WHO 's (score|total)) END": "Where do we stand?",
        "how many points (do|does) WHO have END": "How many points does Bob have?",
        "[今] (何点|何対何|[の] (スコア|得点) は) [ですか] [?]": "今何点？",
    }, alone=True),
    Rows(ANY_TIME, do.question("need"), "need", {
        "HOW_MUCH DOES WHO [still] need [OF_TRICKS] [to make (it|(the|their|our|his|her) bid)] END":
            "What do they need?",
    }, alone=True),
    Rows(ANY_TIME, do.question("target"), "target", {
        "HOW_MUCH [DOES WHO [still] need] to (win [the game]|go out) END": "How many to win?",
        "what (IS|do) we (playing|play) to END": "What are we playing to?",
    }, alone=True),
    Rows(ANY_TIME, do.question("dealer"), "dealer", {
        "(whose|who 's) (deal [is it]|turn [is it] to deal) END": "Whose deal?",
        "[ASKING] who (deals|dealt|IS dealing|IS [the] dealer) [next|this one|IN_DEAL] END":
            "Who deals next?",
        "[次は] (誰が配る [の]|親は誰) [?]": "次は誰が配るの？",
    }, alone=True),
    Rows(ANY_TIME, do.question("turn"), "turn", {
        "(whose (turn|bid|call) [is it] [to bid]|who (bids (next|up)|IS (first|next|up))) END":
            "Whose turn?",
    }, alone=True),
    Rows(AUCTION, do.question("turn"), "turn", {
        "who bids first END": "Who bids first?",
        "[ASKING] WHAT_IS [the] minimum (bid|contract) END": "What's the minimum bid?",
    }, alone=True),
    Rows(ANY_TIME, do.question("contract"), "contract", {
        "[ASKING] WHAT_IS [the] [high] (bid|contract|TRUMP [suit]) [at] [IN_DEAL] END":
            "What's trump?",
        "[ASKING] (who WON|what did WHO bid) [IN_DEAL] END": "Who took the bid?",
        "[IN_DEAL] (bid|contract|TRUMP [は [何]]) ?": "Deal 1: bid?",
    }, alone=True),
    Rows(ANY_TIME, do.question("meld"), "meld", {
        "[ASKING] HOW_MUCH (did WHO meld|has WHO melded|meld DOES WHO have) [IN_DEAL] END":
            "What did Dee meld?",
        "WHAT_IS (WHO 's|the) meld [IN_DEAL] END|WHO ['s] meld ?": "What was Dee's meld?",
    }, alone=True),
    Rows(ANY_TIME, do.question("tricks"), "tricks", {
        "HOW_MUCH did WHO (take|pull) [IN_DEAL] END": "How many did they take?",
        "did WHO make (it|(the|their|our|his|her) bid) [IN_DEAL] END": "Did Bob make it?",
        "what (was|were) the TRICKS [IN_DEAL] END": "What were the trick points?",
    }, alone=True),
    Rows(ANY_TIME, do.question("deal"), "deal", {
        "what (happened [IN_DEAL]|(was the score|did WHO (score|get)) IN_DEAL) END":
            "What happened last hand?",
    }, alone=True),
    Rows(ANY_TIME, do.question("worth"), "worth", {
        "HOW_MUCH IS MELD worth END": "What's a run worth?",
        "how (much|many [points]) (IS|for) MELD END|MELD IS how much END": "How much is a run?",
        "HOW_MUCH DOES MELD (count [for]|score) END": "What does a run count?",
        "MELD (worth|points|value) END": "Run points?",
        "MELD は何点 [ですか] [?]": "ランは何点？",
    }, alone=True),
)

# This row is tried after `Cy has a run`.
_AFTERTHOUGHT = Rows(PLAY, do.more_meld, "meld Cy +dix", {
    "(and [also]|also|plus|+) MELD [MORE]|MELD MORE|+ SUM": "and a dix",
    "and WHO HAS MELD [MORE]": "and Cy has a dix",
}, alone=True)
# A row of `_MELD` reads this line too, as a new figure. Where the two differ, it is asked about.
_ANOTHER_FIGURE = Rows(MELD, do.figure_added, "meld Cy 6", {
    "and WHO HAS SUM": "and Cy has 6",
}, alone=True)
# fmt: on

TABLE_ROWS: tuple[Rows[TableDraft], ...] = (
    *_AUCTION,
    *_MELD,
    _AFTERTHOUGHT,
    _ANOTHER_FIGURE,
    *_PLAY,
    *_CORRECTIONS,
    *_REQUESTS,
)
