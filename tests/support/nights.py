"""Events in memory."""

from pinochle_score.night.model.changes import advanced, started, with_result
from pinochle_score.night.night_words import read_terms
from pinochle_score.rules.presets import preset

NAMES = "Ann Bob Cy Dee Eve Fay Gus Hal Ida Jo Kim Lou Max Ned Oz Pam".split()


def night(players, pairs=False, **terms):
    names = [*NAMES, *(f"Guest {n}" for n in range(players))][:players]
    entrants = zip(names[::2], names[1::2], strict=True) if pairs else zip(names)
    return started(read_terms({"seed": 1} | terms, preset("basic")), list(entrants))


def scored(event, *results):
    """This round's results, table by table. By default side A wins everywhere."""
    for table, result in enumerate(results or [(90, 60)] * len(event.current.tables), 1):
        event = with_result(event, event.round, table, result)
    return event


def played_out(event):
    while not event.over:
        event = advanced(scored(event))
    return event
