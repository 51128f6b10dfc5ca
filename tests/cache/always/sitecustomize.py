"""With this folder in `PYTHONPATH`, every derivative counts as large."""

import os

from enzyme_py import reuse

reuse.LEAST_KEPT = reuse.LEAST_APART = 0
os.environ.pop("ENZYME_PY_VERIFY", None)
