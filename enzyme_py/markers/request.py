"""What a marker asks for, and the type of the answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from enzyme_py.ir.types import PTR, VOID, ArrayType, FloatType, PointerType, StructType, Type


class Marker(Enum):
    AUTODIFF = "__enzyme_autodiff"
    FWDDIFF = "__enzyme_fwddiff"
    AUGMENTFWD = "__enzyme_augmentfwd"
    REVERSE = "__enzyme_reverse"
    AUGMENTSIZE = "__enzyme_augmentsize"
    FWDSPLIT = "__enzyme_fwdsplit"
    ERROR_ESTIMATE = "__enzyme_error_estimate"

    @property
    def is_forward(self) -> bool:
        return self in (Marker.FWDDIFF, Marker.FWDSPLIT, Marker.ERROR_ESTIMATE)

    @property
    def takes_tape(self) -> bool:
        return self in (Marker.REVERSE, Marker.FWDSPLIT)


class Whole(Enum):
    """The markers for a whole matrix of derivatives, which `jacobians` replaces."""

    SPARSE_JACOBIAN = "__enzyme_sparse_jacobian"
    SPARSE_HESSIAN = "__enzyme_sparse_hessian"
    DENSE_JACOBIAN = "__enzyme_dense_jacobian"


class Passing(Enum):
    CONST = "enzyme_const"
    OUT = "enzyme_out"
    DUP = "enzyme_dup"


class Way(Enum):
    AS_DECLARED = auto()
    WHOLE = auto()
    FIELDS = auto()
    MEMORY = auto()


@dataclass(frozen=True)
class Form:
    """How a marker sees a parameter or a result that the ABI has disguised. See `aapcs.py`."""

    way: Way = Way.AS_DECLARED
    type: Type = VOID


@dataclass(frozen=True)
class Request:
    """All that decides a derivative's code. Equal requests share one derivative."""

    function: str
    forward: bool
    split: bool
    width: int
    activities: tuple[Passing, ...]
    """One for each IR parameter, an sret pointer included."""
    result: Passing
    runtime_activity: bool = False
    strong_zero: bool = False
    needs_value: bool = True
    """Whether the caller gets the function's own result."""
    known_functions: tuple[tuple[int, str], ...] = ()
    """Parameters that are given the address of a function."""
    pointees: tuple[Type | None, ...] = ()
    """What the caller's variables say that each pointer argument points to."""
    memory_budget: int | None = None
    known_globals: tuple[tuple[int, str], ...] = ()
    """Parameters that are given a global which the function also uses by name."""
    state: frozenset[str] = frozenset()
    """Which of `errno`, `signgam` and the exception flags the function or the marker's caller looks at."""
    estimates: bool = False
    """Whether shadows hold rounding errors in place of tangents."""
    runs_again: bool = False
    """Whether the function has run already, so that it must have no effects."""
    forms: tuple[Form, ...] = ()
    """If there are any, the other fields are about the function as these restate it."""
    pattern: bool = False
    """Whether tangents are sets of inputs."""
    may_interleave: bool = False
    """Whether the caller can give an array of doubles one shadow, with the lanes side by side."""


def default_activity(type: Type, forward: bool) -> Passing:
    leaves = [leaf for _, leaf in type.leaves()]
    if any(isinstance(leaf, PointerType) for leaf in leaves):
        return Passing.DUP
    if any(isinstance(leaf, FloatType) for leaf in leaves):
        return Passing.DUP if forward else Passing.OUT
    return Passing.CONST


def lanes(type: Type, width: int) -> Type:
    return type if width == 1 else ArrayType(width, type)


def augmented_type(
    marker: Marker,
    result: Type,
    result_activity: Passing,
    parameters: Sequence[tuple[Type, Passing]],
    width: int = 1,
    with_primal: bool = False,
    with_tape: bool = True,
) -> Type:
    """What a marker returns for a function of this result and these parameters, before any ABI is applied."""
    primal = [result] if with_primal and result != VOID else []
    shadow = [lanes(result, width)] if result_activity is Passing.DUP and result != VOID else []
    if marker.is_forward:
        fields = primal + shadow
        return StructType(fields) if len(fields) > 1 else fields[0] if fields else VOID
    if marker is Marker.AUGMENTFWD:
        fields = [PTR] * with_tape + primal + shadow
    else:
        fields = [*primal, *(lanes(type, width) for type, activity in parameters if activity is Passing.OUT)]
    return StructType(fields) if fields else VOID
