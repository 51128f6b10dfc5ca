"""How a file of programs is compiled. Ten seeds in a row make a file, and the first of them decides."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import Any, TypeVar

from enzyme_py.options import Optimisation, TapeStrategy
from tools import aarch64

T = TypeVar("T")
FILE_SIZE = 10


class Level(Enum):
    O0 = "O0"
    O2 = "O2"
    PREOPTIMISED = "preoptimised"
    """Differentiated after clang has vectorised and unrolled it, as `enzyme-opt` gets it."""


class Arithmetic(Enum):
    STRICT = "strict"
    DEFAULT = "default"
    NATIVE = "native"
    FUSED = "fused"


class Machine(Enum):
    X86_64 = "x86-64"
    AARCH64 = "aarch64"
    """Cross-compiled, and run under qemu."""


class Verify(Enum):
    ON = "on"
    OFF = "off"


LEVEL_FLAGS = {
    Level.O0: ("-O0",),
    Level.O2: ("-O2", "-Xclang", "-disable-llvm-passes"),
    Level.PREOPTIMISED: ("-O2", "-fno-math-errno"),
}
ARITHMETIC_FLAGS = {
    Arithmetic.STRICT: ("-ffp-contract=off",),
    Arithmetic.DEFAULT: ("-ffp-contract=on",),
    Arithmetic.NATIVE: ("-ffp-contract=off", "-march=native", "-fno-math-errno"),
    Arithmetic.FUSED: ("-ffp-contract=on", "-march=native", "-fno-math-errno"),
}
"""For the truth too, so that clang fuses the same expressions in both."""


@dataclass(frozen=True)
class Setting:
    level: Level = Level.O2
    tape: TapeStrategy = TapeStrategy.TUNED
    arithmetic: Arithmetic = Arithmetic.STRICT
    disable: Optimisation | None = None
    verify: Verify = Verify.ON
    target: Machine = Machine.X86_64

    @property
    def machine_flags(self) -> list[str]:
        return [aarch64.TARGET] * (self.target is Machine.AARCH64)

    @property
    def arithmetic_flags(self) -> list[str]:
        """With the target. On AArch64, Graviton 2 and Grace stand for this processor."""
        flags = ARITHMETIC_FLAGS[self.arithmetic]
        if self.target is Machine.X86_64:
            return list(flags)
        # Code that clang has vectorised for Grace has scalable vectors, which are refused.
        is_grace = self.arithmetic is Arithmetic.FUSED and self.level is not Level.PREOPTIMISED
        processor = f"-mcpu=neoverse-{'v2' if is_grace else 'n1'}"
        return [*self.machine_flags, *(processor if flag == "-march=native" else flag for flag in flags)]

    def __str__(self) -> str:
        unsaid = (None, Verify.ON, Machine.X86_64)
        return " ".join(f"--{name}={choice.value}" for name, choice in vars(self).items() if choice not in unsaid)

    @staticmethod
    def parse(flags: str) -> Setting:
        return Setting(**{name: CHOICES[name][value] for name, value in re.findall(r"--(\w+)=([-\w]+)", flags)})


def _by_value(choices: type[Enum]) -> dict[str, Any]:
    return {choice.value: choice for choice in choices}


CHOICES = {
    "level": _by_value(Level),
    "tape": _by_value(TapeStrategy),
    "arithmetic": _by_value(Arithmetic),
    "disable": {"nothing": None} | _by_value(Optimisation),
    "verify": _by_value(Verify),
    "target": _by_value(Machine),
}
"""For each field of a setting, by their spelling in a flag."""


def weighted(random: Random, weights: dict[T, float]) -> T:
    return random.choices(list(weights), list(weights.values()))[0]


def setting_of(seed: int) -> Setting:
    """Our own passes run at `O0` too, and there LLVM takes a tenth of the time."""
    random = Random(f"setting {seed // FILE_SIZE}")
    setting = Setting(
        weighted(random, {Level.O0: 60, Level.O2: 35, Level.PREOPTIMISED: 5}),
        weighted(random, {TapeStrategy.TUNED: 72, TapeStrategy.CHECKPOINT: 18, TapeStrategy.STORE_ALL: 10}),
        weighted(random, {Arithmetic.STRICT: 15, Arithmetic.DEFAULT: 25, Arithmetic.NATIVE: 25, Arithmetic.FUSED: 35}),
        weighted(
            random, {**dict.fromkeys(Optimisation, 1), Optimisation.INLINE: 12, Optimisation.RECORDS: 4, None: 76}
        ),
    )
    # That strategy also forces copies and snapshots, but a loop that is checkpointed has no copies.
    is_taped = setting.tape is TapeStrategy.CHECKPOINT and setting.disable is None and random.random() < 0.25
    return replace(setting, disable=Optimisation.CHECKPOINT) if is_taped else setting
