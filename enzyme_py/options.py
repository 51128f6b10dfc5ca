"""What a user can choose about differentiation."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

STAGES = (
    *("markers", "prepare", "analyse", "linearize", "sweeps", "sink", "guards", "clears", "updates", "ownership"),
    *("copy-loops", "separate", "terms", "lanes", "tangents", "extrema", "forwards", "history", "checkpoint"),
    *("rewinds", "operands", "nests", "jam", "recursion", "plan", "temporaries", "transpose", "strips", "registers"),
    *("quotients", "loops", "prefetch", "vector-math", "bets", "lower", "pieces", "frames", "state"),
)
"""The names in `pipeline.py` and `passes.py`, which a command imports only if it finds a marker."""
DEFAULT_BUDGET = 8 << 20
VECTOR_GLIBC = (2, 35)
"""From this version on, glibc's vector math library has all the functions that derivatives may call."""


class TapeStrategy(StrEnum):
    TUNED = "tuned"
    STORE_ALL = "store-all"
    """Store every residual and use no other lever: the reference that cleverer plans are tested against."""
    CHECKPOINT = "checkpoint"
    """Replay every loop that allows it, however small its tape."""


class Optimisation(StrEnum):
    """What `--disable` can switch off. `docs/architecture.md` says what each does."""

    INLINE = "inline"
    UNROLL = "unroll"
    RECORDS = "records"
    INTERLEAVE = "interleave"
    SINK = "sink"
    UPDATES = "updates"
    OWNERSHIP = "ownership"
    SEPARATE = "separate"
    TERMS = "terms"
    LANES = "lanes"
    EXTREMA = "extrema"
    FORWARDS = "forwards"
    CHECKPOINT = "checkpoint"
    NESTS = "nests"
    OPERANDS = "operands"
    JAM = "jam"
    RECOMPUTE = "recompute"
    UNDO = "undo"
    SKIP = "skip"
    STRIPS = "strips"
    REGISTERS = "registers"
    QUOTIENTS = "quotients"
    LOOPS = "loops"
    VECTOR_MATH = "vector-math"
    BETS = "bets"
    RECURSION = "recursion"
    MEMOS = "memos"


@dataclass(frozen=True)
class Options:
    enabled: bool = True
    """When false, as after `-enzyme-enable=0`, the commands leave markers as they are."""
    strong_zero: bool = False
    globals_inactive: bool = False
    bodiless_inactive: bool = False
    reassociate: bool = True
    glibc: tuple[int, ...] = ()
    """The version of the target's glibc, if it is known to have one. The compiler commands find it out."""
    disabled: frozenset[Optimisation] = frozenset()
    rule_files: tuple[Path, ...] = ()
    tape: TapeStrategy = TapeStrategy.TUNED
    memory_budget: int | None = None
    """Bytes of tape that a loop may fill before it is checkpointed; by default `DEFAULT_BUDGET`."""
    clean_up: bool = True
    """Whether to turn the stack slots of generated code into registers. Needless if it is optimised next."""
    check: bool = False
    explain: bool = False
    verify: bool = False
    """Whether to check the IR after every pass."""
    print_after: frozenset[str] = frozenset()

    def allows(self, optimisation: Optimisation) -> bool:
        return self.tape is not TapeStrategy.STORE_ALL and optimisation not in self.disabled
