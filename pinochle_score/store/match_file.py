"""A match file is the kind of `Store` that reads and writes a match."""

from ..base.values import Table
from ..match.facts import new_id
from ..match.replay import State, replay
from ..match.written_results import NO_RESULTS, disagreements
from .formats.reading import read_match, top_level
from .formats.versions import LATEST, format_of
from .formats.writing import facts_table
from .record_file import Record, Store
from .undo_steps import read_steps


class MatchFile(Store[State]):
    def read(self, document: Table) -> Record[State]:
        table = top_level(document)
        match, written = read_match(table)
        state, steps = replay(match), read_steps(table.get("undo", {}))
        if format_of(table).keys != LATEST.keys:
            from .formats.migrating import migrated

            steps = migrated(steps, table)
        return Record(state, steps, [*state.faults, *disagreements(written, state)], table)

    def table_of(self, state: State) -> Table:
        return facts_table(state.match)

    def facts_of(self, state: State) -> object:
        return self.table_of(state), state.totals

    def with_lineage(self, state: State, lineage: str) -> State:
        return state._replace(match=state.match._replace(lineage=lineage))

    def as_written(self, record: Record[State]) -> Table:
        """Return the facts whose text may stay as it is.

        Written results must go, and so must rules that are not spelt out in today's format.
        """
        if read_match(record.table)[1] != NO_RESULTS:
            return {}
        table = facts_table(record.state.match)
        if format_of(record.table) != LATEST or not isinstance(record.table.get("rules"), dict):
            del table["format"], table["rules"]
        return table

    def without_last_fact(self, state: State) -> tuple[State, str]:
        from ..match.entries.last_fact import without_last_fact

        return without_last_fact(state)

    def _stamped(self, state: State, facts: Table, parent: Table) -> tuple[State, Table]:
        if not state.match.id:  # It was written by hand.
            state = state._replace(match=state.match._replace(id=new_id(state.match.date)))
            facts = self.table_of(state)
        return super()._stamped(state, facts, parent)
