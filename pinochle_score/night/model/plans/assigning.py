"""This solves the assignment problem by shortest augmenting paths. SciPy is slow to import."""

from collections.abc import Sequence


def cheapest(prices: Sequence[Sequence[int]]) -> list[int]:
    """Return a different column for each row, at the least total price.

    There must be at least as many columns as rows.
    """
    columns = range(len(prices[0]))
    holder: dict[int, int] = {}  # the row of each column that is taken
    held: list[int] = []
    premium = [0] * len(columns)  # on a column that is in demand
    for row, own in enumerate(prices):
        distance = [own[column] + premium[column] for column in columns]
        via = [row] * len(columns)
        unseen = list(columns)
        seen = []
        while (end := min(unseen, key=lambda at: (distance[at], at in holder))) in holder:
            unseen.remove(end)
            seen.append(end)
            theirs = prices[holder[end]]
            so_far = distance[end] - theirs[end] - premium[end]
            for column in unseen:
                if (further := so_far + theirs[column] + premium[column]) < distance[column]:
                    distance[column], via[column] = further, holder[end]
        for column in seen:
            premium[column] += distance[end] - distance[column]
        held.append(-1)
        while end >= 0:
            mover = holder[end] = via[end]
            held[mover], end = end, held[mover]
    return held
