import os

# Every command that a test starts checks the IR after each pass.
os.environ["ENZYME_PY_VERIFY"] = "1"
