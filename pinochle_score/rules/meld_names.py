"""People have many names for each meld, and these tables list them."""

from collections.abc import Iterable

from ..base.text import squash

MULTIPLES = {2: "double", 3: "triple", 4: "quadruple", 5: "quintuple", 6: "sextuple"}
ROUNDHOUSE = "roundhouse"
ROUNDHOUSE_MELDS = ("kings around", "queens around", "royal marriage", "marriage")

_ALIASES = {
    "run": ("flush", "family", "ラン"),
    "royal marriage": ("royal", "trump marriage", "ロイヤル・マリッジ", "ロイヤル"),
    "marriage": ("common marriage", "マリッジ"),
    "aces around": ("エース・アラウンド",),
    "kings around": ("キング・アラウンド",),
    "queens around": ("クイーン・アラウンド",),
    "jacks around": ("ジャック・アラウンド",),
    "pinochle": ("ピノクル",),
    "dix": ("deece", "nine", "ディース"),
    ROUNDHOUSE: ("ラウンドハウス",),
}
# A table's own meld, or the start of a player's name, comes before any of these.
_NICKNAMES = {
    "run": ("rope", "book", "sequence", "royal flush", "シーケンス"),
    "royal marriage": ("royal wedding",),
    "marriage": ("wedding", "plain marriage", "simple marriage"),
    "aces around": ("as around", "ace around", "aces round", "round of aces"),
    "kings around": ("ks around", "king around", "kings round", "round of kings"),
    "queens around": ("qs around", "queen around", "queens round", "round of queens"),
    "jacks around": ("js around", "jack around", "jacks round", "round of jacks"),
    "pinochle": ("pinocle", "peanuckle", "binocle"),
    "dix": ("dixe", "dece"),
    ROUNDHOUSE: ("round robin", "marriages around", "round trip"),
}
# These are the figures in traditional names, such as `100 aces`. Under any rules, the first group
# names the single meld and the second the double.
_FIGURES = {
    "aces around": (("100", "hundred", "one hundred"), ("1000", "thousand", "one thousand")),
    "kings around": (("80", "eighty"), ("800", "eight hundred")),
    "queens around": (("60", "sixty"), ("600", "six hundred")),
    "jacks around": (("40", "forty"), ("400", "four hundred")),
    "pinochle": (("40", "forty"), ("300", "three hundred")),
}


def vocabulary(names: Iterable[str]) -> dict[str, str]:
    """Map each way to say one of these melds, squashed, to the meld's name."""
    names = list(names)
    spoken = {
        squash(form): name
        for name in names
        for said in (name, name.removesuffix(" around"), *_ALIASES.get(name, ()))
        for form in (said, said + "s")
    }
    return spoken | {squash(name): name for name in names}


def starts_another_name(name: str) -> bool:
    """Return whether a table's own meld is the start of a usual name, as `royal` is."""
    return any(usual.startswith(f"{name} ") for usual in _ALIASES)


def nicknames(names: Iterable[str]) -> dict[str, str]:
    """Map each nickname of these melds, squashed, to the meld's name."""
    return {
        squash(said + plural): name
        for name in names
        for said in _NICKNAMES.get(name, ())
        for plural in ("", "s")
    }


def traditional(names: Iterable[str]) -> dict[str, tuple[str, int, str]]:
    """Map squashed names such as `100 aces` to the meld, its multiple and the usual spelling."""
    found = {}
    for name in _FIGURES.keys() & names:
        ranks = name.removesuffix(" around")
        found[f"{ranks}abound"] = name, 2, f"{ranks} abound"
        for times, figures in enumerate(_FIGURES[name], 1):
            for said in (figure + form for figure in figures for form in (ranks, name)):
                found[squash(said)] = name, times, f"{figures[0]} {ranks}"
    return found
