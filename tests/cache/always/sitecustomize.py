"""With this folder in `PYTHONPATH`, every derivative counts as large."""

import os

from enzyme_py import reuse
from enzyme_py.driver.c import large

reuse.LEAST_KEPT = reuse.LEAST_APART = large.LEAST_INSTRUCTIONS = 0
os.environ.pop("ENZYME_PY_VERIFY", None)
