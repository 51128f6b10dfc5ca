"""Calls of our own, which stay opaque until every level of differentiation is done."""

import re

from enzyme_py.diagnostics import Location
from enzyme_py.ir.attributes import Attributes, tag
from enzyme_py.ir.builder import NOUNWIND, PURE, TRUE, Builder
from enzyme_py.ir.function import replace_uses
from enzyme_py.ir.metadata import escape
from enzyme_py.ir.ops import Call, CallDetails, Instruction
from enzyme_py.ir.types import I1, I64, PTR, VOID, Type, mangled
from enzyme_py.ir.values import Int, Symbol, Value, i64, zero
from enzyme_py.rust_terms import in_rust

ATTACH = "enzyme.attach."
"""`attach(value, model)` is `value`, with the derivative of `model`."""
SCALE = "enzyme.scale."
"""`scale(factor, t)` is their product, but zero if either is, whatever the other."""
CONSTANT = "enzyme.constant."
"""Its argument, without a derivative."""
TANGENT = "enzyme.tangent."
"""`tangent(zeros, x)` is `zeros`, a zero or a pointer to zeros, with the derivative or shadow of `x`."""
ITER = "enzyme.iter."
"""`iter(n, step)` is `n`, plus `step` for each level of differentiation."""
VARIED = "enzyme.varied."
"""`varied(x)` is whether `x` may depend on an active input. It is answered as soon as that is known."""
HINT = "enzyme.hint."
"""`hint.double(p, bytes)` says what `p` points to."""

RUNTIME = "enzyme.runtime."
"""The functions of `rules/bodies/runtime.c`."""
ON_ARENA = "enzyme.tape."
"""Those of them that take the arena first. The argument is left out until the end."""
ALLOCATE, MARK, RELEASE, REDO, DEFER = (ON_ARENA + name for name in ("allocate", "mark", "release", "redo", "defer"))
MAP, UNMAP = RUNTIME + "map", RUNTIME + "unmap"
ENTER, LEAVE = RUNTIME + "enter", RUNTIME + "leave"
OPEN_WATCH, END_WATCH = ON_ARENA + "open_watch", RUNTIME + "watch.end"
WATCHES = tuple(RUNTIME + "watch." + name for name in ("store", "load", "store_links", "load_link"))
WATCH_STORE, WATCH_LOAD, WATCH_STORE_LINKS, WATCH_LOAD_LINK = WATCHES
"""These are in `rules/bodies/watch.h`. The last four do nothing if their first argument is zero."""
TRIAL = "enzyme.trial."
"""The functions through which a derivative decides a tie."""
MEND, CLOSE_TRIALS = RUNTIME + "mend", RUNTIME + "close_trials"
OPEN_LEDGER = ON_ARENA + "open_ledger"
LEND, LEND_BLOCK, LENT_SIZE = (RUNTIME + name for name in ("lend", "lend_block", "lent_size"))
MARK_LOAN, UNMARK_LOAN, MISSES_LOAN = (RUNTIME + name + "_loan" for name in ("mark", "unmark", "misses"))
"""These are in `rules/bodies/loans.h`."""
MOVES = RUNTIME + "moves."
"""The functions of `rules/bodies/moves/`, but for these two."""
OPEN_JOURNAL, GIVE_UP_TEXT = ON_ARENA + "open_journal", ON_ARENA + "give_up_text"
CLOSE_JOURNAL = MOVES + "close_journal"
HISTORY, NEST = ON_ARENA + "history.", ON_ARENA + "nest."
"""The functions of `rules/bodies/history/`."""
LINKS = HISTORY + "links_"
REREAD = ON_ARENA + "reread."
"""The functions of `rules/bodies/rereads.h`."""
IMAGE = ON_ARENA + "image."
"""The functions of `rules/bodies/image.h`."""
MOVED, RECALL = IMAGE + "moved", IMAGE + "recall_result"
BLAME = ON_ARENA + "blame"
ERRNO, SIGNGAM, FLAGS = "__errno_location", "signgam", "fetestexcept"
"""The symbols through which a program sees what libm has done besides giving a result."""
STOP = "enzyme.stop"
TYPE_HINTS = ("__enzyme_double", "__enzyme_float", "__enzyme_integer", "__enzyme_pointer")

INERT = "enzyme.inert"
"""An attribute of a call: it carries no derivative."""
MUTED = "enzyme.muted"
"""Another: the call is left out while a tie's general arm runs."""
TIE_TEST = "enzyme.tie"
"""Of a call that decides a tie: the predicate of the test that it stands for, if it stands for one."""
MESSAGE = "enzyme.message"
UNCOPIED = "enzyme.uncopied"
"""Of an inert call: it goes to the function itself, even if that has a body."""
_DERIVED = "enzyme.of."
_UNKNOWN_TARGET = (
    "an active value reaches a call through a pointer to a function that this module does not define; "
    "link the file that defines it"
)


def is_derived(symbol: str) -> bool:
    return symbol.startswith(_DERIVED)


def is_bookkeeping(symbol: str) -> bool:
    """Whether it works only on our own records and on shadows, and returns unless it finds a fault."""
    return symbol.startswith(MOVES) or symbol in (OPEN_JOURNAL, GIVE_UP_TEXT, OPEN_WATCH, END_WATCH, *WATCHES)


def derived_name(symbol: str) -> str:
    """The stem for functions made from the user's `symbol`. It cannot be mistaken for a builtin's name."""
    return symbol if is_derived(symbol) else _DERIVED + symbol


def stem(symbol: str) -> str:
    """Which builtin a symbol is an overload of; empty if it is not ours."""
    return ".".join(symbol.split(".")[:2]) + "." if symbol.startswith("enzyme.") else ""


def call(builder: Builder, type: Type, name: str, *arguments: Value) -> Call:
    """Of the run-time library."""
    return builder.call(type, name, *arguments, attributes=NOUNWIND)


def overload(builtin: str, type: Type) -> str:
    return builtin + re.sub(r"\W+", "_", mangled(type))


def apply(builder: Builder, builtin: str, *arguments: Value) -> Value:
    return builder.call(arguments[0].type, overload(builtin, arguments[0].type), *arguments, attributes=PURE)


def is_varied(builder: Builder, value: Value) -> Value:
    return builder.call(I1, overload(VARIED, value.type), value, attributes=PURE)


def allocate(builder: Builder, size: Value, align: int = 16) -> Instruction:
    call = builder.call(PTR, ALLOCATE, size, i64(align))
    call.details = CallDetails(Attributes(f"noalias nonnull align {align}"), attributes=NOUNWIND | "willreturn")
    return call


def is_forward_tape(builder: Builder, tape: Value) -> Value:
    """The address of a tape for split forward mode is made odd."""
    return builder.op("ptrtoint", I1, tape)


def has_image(builder: Builder, tape: Value) -> Value:
    return builder.compare("ne", call(builder, I64, RUNTIME + "image.has_image", tape), 0)


def tape_alignment(size: Value, least: int = 16) -> int:
    """A cache line for what may be an array, since vector loops run over it."""
    return max(least, 16 if isinstance(size, Int) and size.value < 256 else 64)


def place_of(at: Location | None) -> str:
    """How a message starts: with the user's line, if a library's was inlined there."""
    while at and at.inlined_at and (at.file.startswith(("/usr/", "/rustc/")) or "Eigen/src/" in at.file):
        at = at.inlined_at
    return f"{at.path}:{at.line}:{at.column}: " if at and at.line else ""


def located(at: Location | None, message: str) -> str:
    """What a program prints when it stops."""
    return f"{place_of(at)}error: {in_rust(message) if at and at.file.endswith('.rs') else message}\n"


def _stop_attributes(at: Location | None, message: str) -> Attributes:
    return NOUNWIND | "nomerge" | tag(MESSAGE, escape(located(at, message)))


def stop(builder: Builder, condition: Value, message: str) -> None:
    """End the program with `message`, at the builder's source location, if `condition` holds."""
    builder.call(VOID, STOP, condition, attributes=_stop_attributes(builder.location, message))


def stop_instead(call: Call) -> None:
    """Of an indirect call whose target has no derivative. Its unknown effects would hold back every pass."""
    if call.users:
        replace_uses({call: zero(call.type)})
    attributes = _stop_attributes(call.location, _UNKNOWN_TARGET)
    call.type, call.operands, call.details = VOID, [TRUE, Symbol(STOP)], CallDetails(attributes=attributes)
    call.metadata, call.flags, call.writes, call.points_to = {}, (), None, {}
