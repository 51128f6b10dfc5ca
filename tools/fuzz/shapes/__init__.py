"""The statements that programs are made of: each a shape of code that some analysis or optimisation could get wrong.

A shape is a function from a scope to a statement. Importing its module enters it in `registry.SHAPES`.
"""

from tools.fuzz.shapes import (  # noqa: F401
    branches,
    calls,
    containers,
    exceptions,
    irregular,
    loops,
    memory,
    moves,
    names,
    objectives,
    pointers,
    products,
    rounding,
    rules,
    shortcuts,
    stepping,
    sums,
    threads,
    ties,
)
