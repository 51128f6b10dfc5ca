"""The names by which the stages know the parts of a declared solve. `rules/libraries/solvers` has the mathematics."""

from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call
from enzyme_py.ir.values import Symbol
from enzyme_py.rules import builtins, libraries

PREFIX = "enzyme.solve."
"""A part's symbol goes on with its role, and then with the number of its solve."""
OPEN = PREFIX + "open_opaquely."
"""Makes the linear system. Each derivative around it adds a letter for its mode, the innermost first."""
FORWARD, REVERSE = "f", "r"
LIBRARY = "systems"
CLOSE = f"{libraries.PREFIX}{LIBRARY}.operation.close."
_PLAIN, _DERIVED, _RUN = PREFIX + "plain.", PREFIX + "derived.", PREFIX + "run_"


def stand_in(symbol: str) -> str:
    """What is differentiated in place of a function."""
    return _DERIVED + symbol.removeprefix(_PLAIN) if symbol.startswith(_PLAIN) else symbol


def is_solver(symbol: str) -> bool:
    """Whether this runs the user's solver, or is a copy of such a function. No order of derivative goes through it."""
    return symbol.startswith((_RUN, builtins.derived_name(_RUN)))


def note_mode(function: Function, forward: bool) -> None:
    for call in function.every(Call):
        if call.callee.startswith(OPEN):
            call.function = Symbol(call.callee + (FORWARD if forward else REVERSE))
