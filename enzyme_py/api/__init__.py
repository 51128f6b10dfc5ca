"""Derivatives of C, C++, Numba and IR functions, as Python callables on NumPy arrays. See `docs/python.md`."""

from enzyme_py.api.errors import CompileError, EnzymeWarning, OutsidePattern, Stopped
from enzyme_py.api.functions import Function
from enzyme_py.api.modules import differentiate_ir
from enzyme_py.api.sparse import Sparse
from enzyme_py.options import Optimisation, Options, TapeStrategy

__all__ = [
    "CompileError",
    "EnzymeWarning",
    "Function",
    "Optimisation",
    "Options",
    "OutsidePattern",
    "Sparse",
    "Stopped",
    "TapeStrategy",
    "differentiate_ir",
]
