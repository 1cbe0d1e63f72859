"""The tokens, the rows and the guesses share these words.

The ways of saying an entry are not here. They are the rows, and the cues of the guesser.
"""

MOST_TOKENS = 64  # A longer line is neither proved nor guessed at.

NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen""".split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh
    twelfth""".split()
KANJI_DIGITS = "〇一二三四五六七八九"
KANJI_POWERS = {"十": 10, "百": 100, "千": 1000}

# These are all that a sure line may hold beyond the words of its rows. Glue may stand anywhere, an
# opener before a row, and a joint between two rows.
GLUE = frozenset("just only exactly please thanks lol : - = ( ) @ ! #".split())
OPENERS = frozenset("ok so well um uh oh alright now then yes yeah yep wow hey".split())
JOINTS = frozenset(", . ; / | and".split())

# A negation or a hedge is always a token of its own, and no cue of several words holds one.
NEGATIONS = frozenset("not no never neither nor without".split())
HEDGES = frozenset(
    """if unless wish wishes wished hope hopes hoping hoped almost nearly might may maybe perhaps
    probably would could should usually always sometimes once thinking considering wonder wondering
    suppose imagine bet tempted trying yet yesterday tomorrow week night year years ago kidding jk
    remember until expect supposedly roughly""".split()
)
PRONOUNS = frozenset("i me we us he she they them it you".split())

# These arrive at a club night too, so none is taken for a newcomer without a question.
_ARRIVALS = frozenset(
    """pizza pizzas food coffee tea cake pie lunch dinner supper dessert snacks drinks beer wine
    cookies donuts doughnuts sandwiches delivery taxi bus rain snow help everyone everybody someone
    somebody nobody people guests prizes trophy chairs mail results scores
    uber ride tacos burgers wings subs
    誰 誰か 全員 皆 みんな 何人 一人 二人 三人 四人 五人""".split()
)
NO_NAMES = OPENERS | NEGATIONS | HEDGES | PRONOUNS | _ARRIVALS

# Each word, and the ways to type it that mean nothing else.
_SPELLINGS = {
    "hearts": "hrts hts hrt harts",
    "spades": "spds spd spads",
    "diamonds": "dia diam diams dmds dmnds dimonds diamons",
    "clubs": "clbs clb",
    "marriage": "marr marrage marige mariage mrg",
    "marriages": "marrs marrages",
    "pinochle": "pino pinnochle pinocle peenuckle pinuckle",
    "dix": "ディックス ディクス",
    "dixes": "deeces",
    "zero": "naught nought ゼロ",
    "forty": "fourty",
    "tricks": "trix trks",
    "points": "pts pnts pt",
    "meld": "mld",
    "pass": "passs ぱす",
    "and": "& n",
    "with": "w/",
    "versus": "vs v",
    "table": "tbl",
    "round": "rd",
    "previous": "prev",
    "should be": "s/b",
    "should have": "shoulda shouldve",
    "->": "=> →",
    "ok": "okay",
    "please": "pls plz",
    "thanks": "thx",
    "actually": "actualy",
    "whoops": "woops",
    "it 's": "its",
    "that 's": "thats",
    "he 's": "hes",
    "she 's": "shes",
    "what 's": "whats wats",
    "who 's": "whos",
    "how 's": "hows",
    "where 's": "wheres",
    "let 's": "lets",
    "i 'm": "im",
    "they 're": "theyre",
    "what": "wat",
    "can not": "cannot can't cant",
    "will not": "won't wont",
    **{
        f"{verb} not": f"{verb}n't {verb}nt"
        for verb in "do does did has have had is are was were should could would".split()
    },
}
SPELLINGS = {typed: word for word, ways in _SPELLINGS.items() for typed in ways.split()}
