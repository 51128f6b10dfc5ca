"""All that the compiler knows about the machines that it generates code for.

`ir/types.py` has the sizes of a 64-bit machine with natural alignment, so a module's data layout must agree with those.
The C code of `rules/` is compiled for each target, and holds its system calls.
"""

from __future__ import annotations

import platform
import re
import sys
from dataclasses import dataclass, replace

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.ir.attributes import Attributes
from enzyme_py.ir.module import Module
from enzyme_py.ir.types import DOUBLE, X86_FP80, FloatType
from enzyme_py.options import VECTOR_GLIBC, Options


@dataclass(frozen=True)
class Registers:
    """Those of one class that carry arguments."""

    counter: int
    """The offset in a `va_list` of the `int` that says where the next one is saved."""
    places: range


@dataclass(frozen=True)
class VaList:
    size: int
    buffer: int
    """The offset of the pointer to the next argument in memory."""
    saved: int
    """The offset of the pointer to the saved registers."""
    integers: Registers
    floats: Registers
    slot: int
    """The least alignment of an argument in memory."""


@dataclass(frozen=True)
class VectorUnit:
    """A kind of register that the vector math library has functions for."""

    letter: str
    size: int
    feature: str = ""


@dataclass(frozen=True)
class Target:
    name: str
    triples: str
    """A pattern."""
    address_bits: int
    long_double: FloatType
    va_list: VaList
    vector_units: tuple[VectorUnit, ...]
    """The narrowest first."""
    plain_processor: str
    """One with no loop buffer in LLVM's model, so that loops are unrolled whole or not at all."""
    has_vector_math: bool = False

    def units(self, attributes: Attributes) -> list[VectorUnit]:
        """Those that a function with these attributes may use."""
        return [unit for unit in self.vector_units if not unit.feature or unit.feature in attributes.features]

    def lane_count(self, attributes: Attributes) -> int:
        """How many iterations of a loop run side by side."""
        return max(4, self.units(attributes)[-1].size // DOUBLE.size)


X86_64 = Target(
    "x86-64 Linux",
    triples=r"(x86_64|amd64)(-\w+)?-linux[\d.]*(-(gnu|musl)[\d.]*)?",
    address_bits=48,
    long_double=X86_FP80,
    va_list=VaList(24, 8, 16, Registers(0, range(0, 48, 8)), Registers(4, range(48, 176, 16)), slot=8),
    vector_units=(VectorUnit("b", 16), VectorUnit("d", 32, "avx2"), VectorUnit("e", 64, "avx512f")),
    plain_processor="k8",
)
TARGETS = (X86_64,)

# The entries of a data layout that bear on `ir/types.py`, and the size or alignment in bits that each must give.
_LAYOUT = {"p": 64, "p0": 64, "i8": 8, "i16": 16, "i32": 32, "i64": 64, "f32": 32, "f64": 64, "f80": 128, "f128": 128}


def target_of(module: Module, options: Options) -> Target:
    """A module that names no target is for this machine."""
    triple = module.setting("target triple") or f"{platform.machine()}-{sys.platform}"
    if not (target := next((target for target in TARGETS if re.fullmatch(target.triples, triple)), None)):
        raise _unknown(f"the target `{triple}`")
    for entry in module.setting("target datalayout").split("-"):
        kind, *bits = entry.split(":")
        if kind == "E" or (kind in _LAYOUT and bits[0] != str(_LAYOUT[kind])):
            raise _unknown(f"a data layout with `{entry}`")
    return replace(target, has_vector_math=options.glibc >= VECTOR_GLIBC and "musl" not in triple)


def _unknown(what: str) -> Refusal:
    advice = f"build for {' or '.join(target.name for target in TARGETS)}, with glibc or musl"
    return Refusal(Diagnostic("target", f"cannot differentiate code for {what}", help=advice))
