"""All that the compiler knows about the machines that it generates code for.

`ir/types.py` has the sizes of a 64-bit machine with natural alignment, so a module's data layout must agree with those.
The C code of `rules/` holds the system calls. Most of it has one IR for all targets; the rest is compiled for each.
"""

from __future__ import annotations

import platform
import re
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.ir.attributes import Attributes
from enzyme_py.ir.module import Module
from enzyme_py.ir.types import DOUBLE, FP128, X86_FP80, FloatType
from enzyme_py.options import VECTOR_GLIBC, Options
from enzyme_py.resources import resource


@dataclass(frozen=True)
class Registers:
    """Those of one class that carry arguments."""

    counter: int
    """The offset in a `va_list` of the `int` that says where the next one is saved."""
    places: range
    """What the counter says for each register."""
    base: int
    """The offset in a `va_list` of the pointer that the counter is added to."""


@dataclass(frozen=True)
class VaList:
    size: int
    buffer: int
    """The offset of the pointer to the next argument in memory."""
    integers: Registers
    floats: Registers
    slot: int
    """The least alignment of an argument in memory."""
    result_takes_register: bool = True
    """Whether the address of a result in memory is passed as the first argument is."""
    skips_registers: bool = False
    """Whether registers stay unused before an aligned pair, and once an argument of their class has not fitted."""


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
    own_rules: str = ""
    """The folder under `rules` whose IR replaces that of the same name."""
    tag_bits: int = 0
    """A mask of those that an address may have above `address_bits`."""
    has_vector_math: bool = False

    def compiled(self, name: str) -> Path:
        """The IR that is at `rules/NAME` for x86-64."""
        own = resource("rules") / self.own_rules / name
        return own if own.exists() else resource("rules") / name

    def units(self, attributes: Attributes) -> list[VectorUnit]:
        """Those that a function with these attributes may use."""
        return [unit for unit in self.vector_units if not unit.feature or unit.feature in attributes.features]

    def lane_count(self, attributes: Attributes, vectors: int = 1, most: int = 8) -> int:
        """How many iterations of a loop run side by side: the doubles of so many vectors, from 4 to `most`."""
        return min(most, max(4, vectors * self.units(attributes)[-1].size // DOUBLE.size))


X86_64 = Target(
    "x86-64 Linux",
    triples=r"(x86_64|amd64)(-\w+)?-linux[\d.]*(-(gnu|musl)[\d.]*)?",
    address_bits=48,
    long_double=X86_FP80,
    va_list=VaList(24, 8, Registers(0, range(0, 48, 8), 16), Registers(4, range(48, 176, 16), 16), slot=8),
    vector_units=(VectorUnit("b", 16), VectorUnit("d", 32, "avx2"), VectorUnit("e", 64, "avx512f")),
    plain_processor="k8",
    has_vector_math=True,
)
AARCH64 = Target(
    "AArch64 Linux",
    triples=r"(aarch64|arm64)(-\w+)?-linux[\d.]*(-(gnu|musl)[\d.]*)?",
    address_bits=48,
    long_double=FP128,
    va_list=VaList(
        32,
        0,
        Registers(24, range(-64, 0, 8), 8),
        Registers(28, range(-128, 0, 16), 16),
        slot=8,
        result_takes_register=False,
        skips_registers=True,
    ),
    vector_units=(VectorUnit("n", 16),),
    plain_processor="generic",
    own_rules="aarch64",
    tag_bits=0xF << 56,
)
TARGETS = (X86_64, AARCH64)

# The entries of a data layout that bear on `ir/types.py`, and the size or alignment in bits that each must give.
_LAYOUT = {"p": 64, "p0": 64, "i8": 8, "i16": 16, "i32": 32, "i64": 64, "f32": 32, "f64": 64, "f80": 128, "f128": 128}


def triple_of(module: Module) -> str:
    """A module that names no target is for this machine."""
    return module.setting("target triple") or f"{platform.machine()}-{sys.platform}"


def machine_of(module: Module) -> Target | None:
    """The entry of `TARGETS`, which says nothing of the module's C library."""
    return next((target for target in TARGETS if re.fullmatch(target.triples, triple_of(module))), None)


def target_of(module: Module, options: Options) -> Target:
    triple = triple_of(module)
    if not (target := machine_of(module)):
        raise _unknown(f"the target `{triple}`")
    for entry in module.setting("target datalayout").split("-"):
        kind, *bits = entry.split(":")
        if kind == "E" or (kind in _LAYOUT and bits[0] != str(_LAYOUT[kind])):
            raise _unknown(f"a data layout with `{entry}`")
    if target.tag_bits and any("sanitize_hwaddress" in group for group in module.groups.values()):
        message = "cannot differentiate code for `-fsanitize=hwaddress`, whose addresses cannot be told from floats"
        raise Refusal(Diagnostic("target", message, help="use `-fsanitize=address`"))
    has_library = options.glibc >= VECTOR_GLIBC and "musl" not in triple
    return replace(target, has_vector_math=target.has_vector_math and has_library)


def _unknown(what: str) -> Refusal:
    advice = f"build for {' or '.join(target.name for target in TARGETS)}, with glibc or musl"
    return Refusal(Diagnostic("target", f"cannot differentiate code for {what}", help=advice))
