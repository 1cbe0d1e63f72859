"""The `import` command brings in records, names and rules from another computer."""

from ...base.faults import Fault, Usage
from ...base.fields import replace
from ...keeper.replies import Answer
from ...keeper.session import Session
from ...language.arguments import Words
from ...store import home
from ..data_folders import import_names, import_rules, offered_in
from ..importing import import_records
from ..views.import_views import Imported, import_data, import_view, import_warnings


def import_(session: Session, files: Words, force: bool = False) -> Answer:
    if session.file_flag:
        raise Usage("import fills the store, so name its files without --file")
    offered = offered_in(files)
    refused = offered.faults
    merged: dict[str, str] = {}
    took_rules = None
    # Names come first, so that their merges are checked only against the records stored already.
    for path in offered.people:
        try:
            added, faults = import_names(path)
        except Fault as fault:
            added, faults = {}, [fault.at(file=path)]
        merged |= added
        refused += faults
    for path in offered.rules:
        try:
            took_rules = import_rules(path) or bool(took_rules)
        except Fault as fault:
            refused.append(fault.at(file=path))
    brought = []
    for result in import_records(offered.records, force, session.track):
        if isinstance(result, Fault):
            refused.append(result)
        else:
            brought.append(result)
    done = Imported(brought, refused, merged, took_rules)
    code = max((fault.exit_code for fault in refused), default=0)
    answer = session.answer(lambda: import_data(done), import_view(done, home.folder()), code)
    return replace(answer, warnings=list(import_warnings(done)))
