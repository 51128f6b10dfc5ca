"""What does this call do? Every stage asks here, so all get one answer.

The user's own declarations come before our tables. A call that nothing describes may do anything to what it can reach.
"""

from collections.abc import Collection, Hashable
from dataclasses import dataclass
from enum import Enum, auto

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.ops import Alloca, Call, Instruction
from enzyme_py.ir.types import I64, PTR, words
from enzyme_py.ir.values import Int, Value, i64
from enzyme_py.rules import builtins
from enzyme_py.rules.book import OPAQUE_INERT, Rulebook, intrinsic_name
from enzyme_py.rules.libraries import Operation, operation_of
from enzyme_py.rules.tables import Effect, Formula


class Does(Enum):
    NO_CALL = auto()
    RUN = auto()
    """Its body is one of the prepared functions."""
    COPY = auto()
    FILL = auto()
    FORMULA = auto()
    INTRINSIC = auto()
    """Any other intrinsic."""
    CONSTANT = auto()
    TANGENT = auto()
    HINT = auto()
    """These three are the builtins of the same names."""
    OPERATION = auto()
    RULE = auto()
    """It has a custom rule for the mode."""
    UNKNOWN = auto()
    # The kinds of `rules/effects.toml`.
    ALLOCATE = "allocate"
    REALLOCATE = "reallocate"
    FREE = "free"
    INERT = "inert"
    FORMAT = "format"
    PARSE = "parse"
    REFUSE = "refuse"


@dataclass(frozen=True)
class CallEffect:
    does: Does
    entry: Effect | None = None
    """From a table of effects."""
    formula: Formula | None = None
    operation: Operation | None = None
    is_pure: bool = False
    """Whether it touches no memory, so that it can be made early, or again."""
    is_cheap: bool = False
    """Whether it costs about as much as a multiplication."""
    is_libm: bool = False
    """Whether it is the function that its formula names, and does not just have the same derivative."""

    @property
    def is_on_registers(self) -> bool:
        return self.does in (Does.NO_CALL, Does.FORMULA, Does.INTRINSIC, Does.CONSTANT, Does.TANGENT, Does.HINT)


_MOVES = {
    **dict.fromkeys(("memcpy", "memmove", "memcpy.inline"), Does.COPY),
    **dict.fromkeys(("memset", "memset.inline"), Does.FILL),
}
_BUILTINS = {
    builtins.CONSTANT: Does.CONSTANT,
    builtins.TANGENT: Does.TANGENT,
    builtins.HINT: Does.HINT,
    builtins.ITER: Does.INTRINSIC,
    builtins.VARIED: Does.INTRINSIC,
}
_CHEAP = words(
    "fmuladd fma fabs copysign maxnum minnum maximum minimum smax smin umax umin abs usub.sat ctpop ctlz cttz fshl "
    "fshr is.fpclass threadlocal.address umul.with.overflow smul.with.overflow sadd.with.overflow ssub.with.overflow"
)
_CHEAP_BUILTINS = (builtins.ATTACH, builtins.SCALE, builtins.CONSTANT, builtins.TANGENT)
_NO_CALL = CallEffect(Does.NO_CALL)


class Calls:
    """The mode says which custom rules apply. A rule says nothing of rounding, so none applies to an estimate."""

    def __init__(
        self, book: Rulebook, forward: bool, split: bool = False, estimates: bool = False, pattern: bool = False
    ) -> None:
        self.book, self.forward, declared = book, forward, book.declared
        of_mode = declared.gradients if not forward else declared.split_derivatives if split else declared.derivatives
        self._ruled: Collection[str] = () if estimates else of_mode
        if pattern:
            # Which floats a rule on pointers connects can be seen only in its code.
            self._ruled = [name for name in of_mode if all(p.type != PTR for p in book.module.header(name).parameters)]
        self._pattern = pattern
        self.follows_libraries = not (split or estimates or pattern)
        """Whether the mode can take a library's operation, and so may be given one in place of code."""
        self.linear_rules: Collection[str] = () if estimates else declared.derivatives
        """The functions whose forward rule may be differentiated in their place, for want of a rule for the mode."""
        self._known: dict[tuple[str, bool, bool], CallEffect] = {}
        self._of_call: dict[Hashable, CallEffect] = {}
        operations = ((name, formula) for name, formula in book.formulas.items() if formula.instruction)
        self._of_operation = {name: CallEffect(Does.NO_CALL, formula=formula) for name, formula in operations}

    def of(self, it: Instruction) -> CallEffect:
        """An instruction that is no call may still have a formula."""
        if not isinstance(it, Call):
            return self._of_operation.get(it.op, _NO_CALL)
        key = (it.callee, it.details.attributes.text, *[operand.type.text for operand in it.operands])
        return self._of_call.get(key) or self._of_call.setdefault(key, self._find_for(it))

    def _find_for(self, it: Call) -> CallEffect:
        effect = self.of_symbol(it.callee, is_inert=is_marked_inert(it))
        if effect.formula and not effect.formula.fits(it.arguments):
            does = Does.UNKNOWN if effect.does is Does.FORMULA else effect.does
            return CallEffect(Does.INTRINSIC if intrinsic_name(it.callee) else does, effect.entry)
        return effect

    def of_symbol(self, symbol: str, is_inert: bool = False, rules_apply: bool = True) -> CallEffect:
        if (key := (symbol, is_inert, rules_apply)) not in self._known:
            self._known[key] = self._find(*key)
        return self._known[key]

    def keep_closed(self, symbols: Collection[str]) -> None:
        """These rules are not linear. A pattern must not take the functions' bodies for them."""
        if self._pattern:
            self._ruled, self._known, self._of_call = [*self._ruled, *symbols], {}, {}

    def _find(self, symbol: str, is_inert: bool, rules_apply: bool) -> CallEffect:
        book, intrinsic, builtin = self.book, intrinsic_name(symbol), builtins.stem(symbol)
        formula, operation = book.formula_of(symbol), operation_of(symbol)
        entry = OPAQUE_INERT if is_inert else book.effect_of(symbol)
        if builtins.is_derived(symbol):
            return CallEffect(Does.RUN)
        if symbol == builtins.MOVED:
            return CallEffect(Does.INTRINSIC, is_pure=True)
        if operation:
            return CallEffect(Does.OPERATION, operation=operation)
        if rules_apply and symbol in self._ruled:
            does = Does.RULE
        elif entry:
            does = Does(entry.kind)
        elif formula:
            does = Does.FORMULA
        else:
            does = _MOVES.get(intrinsic) or _BUILTINS.get(builtin) or (Does.INTRINSIC if intrinsic else Does.UNKNOWN)
        is_cheap = intrinsic in _CHEAP or builtin in _CHEAP_BUILTINS
        is_foreign = formula is not None and not book.module.has_body(symbol)
        is_idle = (
            bool(intrinsic) and symbol in book.module and book.module.header(symbol).attributes.get("memory") == "none"
        )
        is_libm = is_foreign and symbol not in book.declared.likenesses
        return CallEffect(does, entry, formula, None, is_cheap or is_foreign or is_idle, is_cheap, is_libm)


def is_marked_inert(call: Call) -> bool:
    return builtins.INERT in call.details.attributes or "enzyme_inactive" in call.details.attributes


def allocated_size(build: Builder, site: Instruction, calls: Calls) -> Value:
    entry = calls.of(site).entry
    size: Value = i64(site.element.stride if isinstance(site, Alloca) else 1)
    for factor in [site.operands[k] for k in entry.size] if entry else site.operands:
        size = build.binary("mul", build.resize(factor, I64), size)
    return size


def required_alignment(site: Instruction, calls: Calls) -> int | None:
    """Of an allocation, if it is a constant."""
    if isinstance(site, Alloca):
        return site.align
    entry = calls.of(site).entry
    align = site.operands[entry.align] if entry and entry.align is not None else i64(16)
    return align.value if isinstance(align, Int) else None
