"""Every speed target in one table, the worst gap first. It takes about 45 minutes.

python -m tests.benchmarks
"""

import tempfile
from pathlib import Path

from tests.benchmarks import course, engine, run, screen
from tests.benchmarks.common import compile_as_installed, print_rows

compile_as_installed()
with tempfile.TemporaryDirectory() as scratch:
    parts = (part.measure(Path(scratch)) for part in (screen, course, engine, run))
    print_rows([row for part in parts for row in part])
