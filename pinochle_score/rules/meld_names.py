"""What people call the melds."""

from collections.abc import Iterable

from ..base.text import squash

MULTIPLES = {2: "double", 3: "triple", 4: "quadruple"}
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


def vocabulary(names: Iterable[str]) -> dict[str, str]:
    """Each way to say one of these melds, squashed, and the name that it stands for."""
    names = list(names)
    spoken = {
        squash(form): name
        for name in names
        for said in (name, name.removesuffix(" around"), *_ALIASES.get(name, ()))
        for form in (said, said + "s")
    }
    return spoken | {squash(name): name for name in names}
