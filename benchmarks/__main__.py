"""python -m benchmarks [NAME...]"""

import compileall
import os
import sys
import tempfile
from pathlib import Path

from .commands import impossible_meld, match_size, other_forms, start_up
from .counting import meld_counting
from .hard_cases import a_comment, a_crowd, own_melds
from .nights import a_clubs_year, five_hundred_phones, organisers_commands
from .plans import a_large_event, seating_plans
from .season import many_matches
from .sharing import idle_watch, phone_entry, shared_table
from .table import sentences, table_entry

ALL = (start_up, table_entry, sentences, meld_counting, impossible_meld, match_size, many_matches)
ALL += (other_forms, own_melds, a_comment, a_crowd, shared_table, idle_watch)
ALL += (phone_entry, seating_plans, a_large_event, organisers_commands, five_hundred_phones)
ALL += (a_clubs_year,)

# An installed package has its bytecode, as the baselines' libraries do.
compileall.compile_dir(Path(__file__).parent.parent / "pinochle_score", quiet=1)
for benchmark in ALL:
    if benchmark.__name__ in sys.argv[1:] or not sys.argv[1:]:
        print(f"{benchmark.__name__}: {benchmark.__doc__}")
        with tempfile.TemporaryDirectory() as folder:
            os.environ["PINOCHLE_HOME"] = folder
            benchmark(Path(folder))
