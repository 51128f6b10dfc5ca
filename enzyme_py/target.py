"""All that the compiler knows about the machines that it generates code for.

`ir/types.py` has the sizes of a 64-bit machine with natural alignment, so a module's data layout must agree with those.
The C code of `rules/` is compiled for each target, and holds its system calls.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from enzyme_py.ir.attributes import Attributes
from enzyme_py.ir.module import Module
from enzyme_py.ir.types import DOUBLE, X86_FP80, FloatType
from enzyme_py.options import Options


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
    architecture: str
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
    "x86_64",
    address_bits=48,
    long_double=X86_FP80,
    va_list=VaList(24, 8, 16, Registers(0, range(0, 48, 8)), Registers(4, range(48, 176, 16)), slot=8),
    vector_units=(VectorUnit("b", 16), VectorUnit("d", 32, "avx2"), VectorUnit("e", 64, "avx512f")),
    plain_processor="k8",
)


def target_of(module: Module, options: Options) -> Target:
    return replace(X86_64, has_vector_math=options.vector_math)
