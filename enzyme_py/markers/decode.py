"""Matches the operands of a marker call to the parameters of the function that it names."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call
from enzyme_py.ir.types import (
    DOUBLE,
    I32,
    PTR,
    VOID,
    ArrayType,
    FloatType,
    IntType,
    PointerType,
    StructType,
    Type,
    is_float,
)
from enzyme_py.ir.values import Argument, Constant, Int, Value
from enzyme_py.markers.abi import is_coerced
from enzyme_py.markers.operands import Operands, are_halves
from enzyme_py.markers.request import Marker, Passing, Request, default_activity, lanes
from enzyme_py.rules import builtins

MAX_WIDTH = 1024
_ACTIVITIES = {
    "enzyme_const": Passing.CONST,
    "enzyme_out": Passing.OUT,
    **dict.fromkeys(("enzyme_dup", "enzyme_dupnoneed", "enzyme_dupv", "enzyme_dupnoneedv"), Passing.DUP),
}
_RETURNS = {
    "enzyme_const_return": Passing.CONST,
    "enzyme_active_return": Passing.OUT,
    "enzyme_dup_return": Passing.DUP,
}
_FLAGS = {
    f"enzyme_{n}" for n in ["primal_return", "runtime_activity", "noret", "strong_zero", "nofree", "not_overwritten"]
}
_WITH_OPERAND = ("enzyme_width", "enzyme_tape", "enzyme_allocated", "enzyme_memory_budget")
TAGS = frozenset({*_ACTIVITIES, *_RETURNS, *_FLAGS, *_WITH_OPERAND, "enzyme_interleave", "enzyme_byref"})
_STATE = (builtins.ERRNO, builtins.SIGNGAM, builtins.FLAGS)
TAPE_BYTES = 8
"""The fixed part of a tape is one pointer."""


@dataclass
class Passed:
    """The operands, by index in the call, that go with one parameter."""

    activity: Passing
    primal: int | None = None
    shadows: list[int] = field(default_factory=list)
    stride: int | None = None


@dataclass
class Site:
    """A decoded marker call."""

    marker: Marker
    call: Call
    target: Function
    request: Request
    passed: list[Passed]
    flags: set[str]
    seeds: list[int]
    tape: int | None
    tape_slot: int | None
    warnings: list[Diagnostic]
    by_reference: Collection[int] = ()
    """The operands that point to their value."""
    partner: Request | None = None
    """Of an `augmentfwd` whose tape is for an `fwdsplit`: what that asks for."""


def describe(type: Type) -> str:
    return "a pointer" if isinstance(type, PointerType) else f"`{type}`"


def fits(given: Type, wanted: Type, variadic: bool) -> bool:
    """Whether an operand is of the parameter's type, or what C's default promotions make of it."""
    if isinstance(wanted, IntType) and isinstance(given, IntType):
        return wanted.bits <= given.bits <= max(wanted.bits, I32.bits)
    return given == wanted or (variadic and given == DOUBLE and isinstance(wanted, FloatType) and wanted.size < 8)


class Symbols(NamedTuple):
    inside: Collection[str]
    """All that the function to differentiate needs."""
    beside: Collection[str]
    """Those that the marker's caller names."""


class Decoder:
    def __init__(self, marker: Marker, call: Call, target: Function, operands: Operands, symbols: Symbols) -> None:
        self._marker, self._call, self._target, self._operands, self._symbols = marker, call, target, operands, symbols
        self._forward = marker.is_forward
        self._is_half = marker is Marker.AUGMENTFWD or marker.takes_tape
        self._tags = [operands.tag(argument) for argument in call.arguments]
        self._flags: set[str] = set()
        self._settings: dict[str, int] = {}
        self._referenced: dict[int, int] = {}
        """The size of what each operand after `enzyme_byref` points to."""
        self._warnings: list[Diagnostic] = []
        self._queue: list[int] = []
        self._shadow_queue = self._queue
        self._width = 1

    def _error(self, message: str, help: str, code: str = "bad-marker") -> Refusal:
        return Refusal(Diagnostic(code, message, self._call.location, help=help))

    def decode(self) -> Site:
        self._read_call_tags()
        target, passed = self._target, list[Passed]()
        previous = Passing.DUP
        for number, parameter in enumerate(target.parameters):
            if "sret" in parameter.attributes:
                passed.append(self._result_pointer())
            else:
                passed.append(
                    self._parameter(number + ("sret" not in target.parameters[0].attributes), parameter, previous)
                )
                previous = passed[-1].activity
        self._require_whole_structs(passed)
        result = self._result_activity()
        tape_slot, seeds, tape = self._settings.get("enzyme_tape"), list[int](), None
        if self._marker.takes_tape:
            if tape_slot is None:
                last = self._shadow_queue if self._forward and not self._queue else self._queue
                tape = self._take(last[-1:], "the tape", PTR)
                last.pop()
            if result is Passing.OUT and (self._queue or tape_slot is None):
                seeds = self._seeds()
        if self._queue or self._shadow_queue:
            count = len(self._queue) + (self._shadow_queue is not self._queue) * len(self._shadow_queue)
            raise self._error(
                f"too many arguments for `{target.name}`: {count} left over",
                "give each parameter one value, followed by its shadows if it is `enzyme_dup`",
            )
        return Site(
            self._marker,
            self._call,
            target,
            self._request(passed, result, tape),
            passed,
            self._flags,
            seeds,
            tape,
            tape_slot,
            self._warnings,
            self._referenced,
        )

    def _require_whole_structs(self, passed: list[Passed]) -> None:
        """The ABI makes two operands of a small struct, and the second must not be taken for the first's shadow."""
        lane_of = {k: lane for p in passed for lane, k in enumerate((p.primal, *p.shadows))}
        for k, pair in enumerate(pairwise(self._call.arguments)):
            if k in lane_of and lane_of.get(k + 1, lane_of[k]) != lane_of[k] and are_halves(*pair):
                message = "a struct travels in two registers here, and the second would be taken for a shadow"
                raise self._error(message, "pass it by pointer, or field by field, each with its tag and shadow")

    def _is_null(self, index: int) -> bool:
        origins = self._operands.origins(self._call.operands[index])
        return all(isinstance(origin, Constant) and origin.text == "null" for origin in origins)

    def _request(self, passed: list[Passed], result: Passing, tape: int | None) -> Request:
        runs_again = self._forward and tape is not None and self._is_null(tape)
        split, arguments = self._is_half and not runs_again, self._call.arguments
        known, pointees = [], []
        for k, (given, parameter) in enumerate(zip(passed, self._target.parameters, strict=True)):
            pointee = parameter.attributes.pointee
            # Both halves of a split derivative must make the same request, wherever they stand.
            if given.primal is not None and parameter.type == PTR and not (split or given.primal in self._referenced):
                pointee = pointee or self._operands.pointee(arguments[given.primal])
                if len(names := self._operands.functions(arguments[given.primal])) == 1:
                    known.append((k, names[0]))
            pointees.append(pointee if given.activity is Passing.DUP else None)
        return Request(
            self._target.name,
            self._forward,
            split,
            self._width,
            tuple(given.activity for given in passed),
            result,
            "enzyme_runtime_activity" in self._flags,
            "enzyme_strong_zero" in self._flags,
            split or "enzyme_primal_return" in self._flags,
            tuple(known),
            tuple(pointees),
            max(0, self._constant("enzyme_memory_budget", 0)) or None,
            () if split else self._known_globals(passed),
            frozenset(s for s in _STATE if s in self._symbols.inside or (s in self._symbols.beside and not split)),
            self._marker is Marker.ERROR_ESTIMATE,
            runs_again,
        )

    def _known_globals(self, passed: list[Passed]) -> tuple[tuple[int, str], ...]:
        """A global can have the caller's shadow only if that is seen to be as large."""
        found, variable = list[tuple[int, str]](), self._operands.variable
        for k, given in enumerate(passed):
            if given.primal is None or given.primal in self._referenced:
                continue
            name, size = variable(self._call.operands[given.primal])
            shadows = [variable(self._call.operands[index]) for index in given.shadows]
            fits = given.stride is None and all(other != name and room >= size for other, room in shadows)
            if name in self._symbols.inside and fits and not self._target.parameters[k].attributes.pointee:
                found.append((k, name))
        counts = Counter(name for k, name in found if passed[k].shadows)
        return tuple((k, name) for k, name in found if counts[name] == bool(passed[k].shadows))

    def _read_call_tags(self) -> None:
        """Take out the tags that apply to the whole call, and queue the rest."""
        call, tags = self._call, self._tags
        indices, queue = iter(range(function_index(call) + 1, len(tags))), self._queue
        for k in indices:
            tag = tags[k]
            if tag == "?":
                raise self._error("a tag is chosen at run time", "write one marker call for each choice")
            if tag and tag not in TAGS:
                raise self._error(
                    f"the tag `{tag}` is not supported", "`docs/interface.md` lists the tags", "unsupported"
                )
            if tag in _WITH_OPERAND:
                if tag in self._settings or (operand := next(indices, None)) is None:
                    raise self._error(f"`{tag}` must be given once, with a value after it", f"write `{tag}, VALUE`")
                self._settings[tag] = operand
            elif tag == "enzyme_byref":
                self._refer(k, next(indices, None))
            elif tag == "enzyme_interleave":
                queue = self._shadow_queue = []
            elif tag in _FLAGS or tag in _RETURNS:
                self._flags.add(tag)
            else:
                queue.append(k)
        self._width = self._constant("enzyme_width", 1)
        if not 1 <= self._width <= MAX_WIDTH:
            raise self._error(f"`enzyme_width` must be from 1 to {MAX_WIDTH}", "take the directions in several calls")
        if self._constant("enzyme_allocated", TAPE_BYTES) < TAPE_BYTES:
            raise self._error(f"the tape needs {TAPE_BYTES} bytes", "size the buffer with `__enzyme_augmentsize`")
        if "enzyme_tape" in self._settings:
            if not self._is_half:
                raise self._error("`enzyme_tape` belongs to the two halves of a split derivative", "remove it")
            self._take([self._settings["enzyme_tape"]], "the place of the tape", PTR)

    def _refer(self, at: int, size: int | None) -> None:
        """The tag is about the next value, which may have an activity before it."""
        arguments = self._call.arguments
        origins = self._operands.origins(arguments[size]) if size is not None else []
        pointer = next((k for k in range(at + 2, len(arguments)) if not self._tags[k]), None)
        if len(origins) != 1 or not isinstance(origins[0], Int) or pointer is None or arguments[pointer].type != PTR:
            message = "`enzyme_byref` must be followed by a constant size and a pointer"
            raise self._error(message, "write `enzyme_byref, sizeof x, &x`")
        self._referenced[pointer] = origins[0].value

    def _constant(self, tag: str, default: int) -> int:
        if tag not in self._settings:
            return default
        origins = self._operands.origins(self._call.operands[self._settings[tag]])
        if len(origins) == 1 and isinstance(origins[0], Call) and Marker.AUGMENTSIZE.value in origins[0].callee:
            return TAPE_BYTES
        if len(origins) != 1 or not isinstance(origins[0], Int):
            raise self._error(f"`{tag}` must be followed by a constant integer", "use a literal or an enumerator")
        return origins[0].value

    def _take(self, queue: list[int], what: str, type: Type | None) -> int:
        if not queue or self._tags[queue[0]]:
            found = f"found the tag `{self._tags[queue[0]]}` in place of" if queue else "too few arguments: there is no"
            raise self._error(
                f"{found} {what.removeprefix('the ') if not queue else what}",
                "give each parameter one value, followed by its shadows if it is `enzyme_dup`; "
                "an untagged pointer is `enzyme_dup`, so write `enzyme_const` before one that has no shadow",
            )
        index = queue.pop(0)
        given = self._call.operands[index].type
        if index in self._referenced:
            if type is None or self._referenced[index] not in (type.size, type.stride):
                raise self._error(
                    f"`enzyme_byref` gives the wrong size for {what}", "write `enzyme_byref, sizeof x, &x`"
                )
        elif type is not None and not (
            fits(given, type, bool(self._call.details.signature)) or is_coerced(given, type)
        ):
            way_out = f"pass {describe(type)}; a pointer that has no shadow needs `enzyme_const` before it"
            if "byval" in self._call.details.of_argument(index):
                way_out = (
                    "this struct travels in memory here but in registers to the function: pass its fields one by one"
                )
            raise self._error(f"{what} should be {describe(type)}, but is {describe(given)}", way_out)
        return index

    def _parameter(self, number: int, parameter: Argument, previous: Passing) -> Passed:
        queue, what = self._queue, f"argument {number} of `{self._target.name}`"
        tag = self._tags[queue.pop(0)] if queue and self._tags[queue[0]] else ""
        untagged = default_activity(parameter.type, self._forward) if self._shadow_queue is queue else previous
        passed = Passed(_ACTIVITIES[tag] if tag else untagged)
        if tag.endswith("v"):
            passed.stride = self._take(queue, f"the stride of {what}", None)
            if parameter.type != PTR or not isinstance(self._call.operands[passed.stride].type, IntType):
                raise self._error(f"`{tag}` takes an integer stride, a pointer and its shadow", "use `enzyme_dup`")
        passed.primal = self._take(queue, what, parameter.type)
        if passed.activity is Passing.OUT and (
            self._forward or default_activity(parameter.type, False) is not Passing.OUT
        ):
            raise self._error(
                f"{what} cannot be `enzyme_out`, which is for floats in reverse mode", "use `enzyme_dup` with a shadow"
            )
        if passed.activity is Passing.DUP:
            for _ in range(self._width if passed.stride is None else 1):
                passed.shadows.append(self._take(self._shadow_queue, f"the shadow of {what}", parameter.type))
            if is_float(parameter.type) and not self._forward:
                message = f"{what} is a float marked `enzyme_dup`, so its gradient is not returned"
                self._warnings.append(
                    Diagnostic(
                        "lost-gradient", message, self._call.location, help="use `enzyme_out`", severity="warning"
                    )
                )
        return passed

    def _result_pointer(self) -> Passed:
        if "enzyme_const_return" in self._flags:
            return Passed(Passing.CONST)
        count = 0 if self._forward else self._width
        return Passed(
            Passing.DUP,
            None,
            [self._take(self._queue, "the pointer to the result's seeds", PTR) for _ in range(count)],
        )

    def _result_activity(self) -> Passing:
        result = self._target.result
        has_result = result != VOID or any("sret" in p.attributes for p in self._target.parameters)
        if "enzyme_primal_return" in self._flags and not (
            has_result and (self._forward or self._marker is Marker.AUTODIFF)
        ):
            raise self._error(
                "`enzyme_primal_return` needs a function with a result, and `__enzyme_autodiff` or forward mode",
                "remove the tag",
            )
        default = default_activity(result, self._forward)
        asked = next((activity for tag, activity in _RETURNS.items() if tag in self._flags), default)
        if result == VOID or asked is Passing.CONST:
            return Passing.CONST
        if self._forward:
            return Passing.DUP
        if asked is Passing.OUT and default is not Passing.OUT:
            raise self._error(f"`enzyme_active_return` needs a float result, not {describe(result)}", "remove the tag")
        return Passing.CONST if self._marker is Marker.AUTODIFF and asked is Passing.DUP else asked

    def _seeds(self) -> list[int]:
        """One operand for each lane or each field, or one that holds them all."""
        whole, queue = lanes(self._target.result, self._width), self._queue
        if queue and queue[0] in self._referenced:
            return [self._take(queue, "the seed", whole)]
        if queue and self._holds(queue[0], whole):
            return [queue.pop(0)]
        parts = [leaf for _, leaf in whole.leaves()]
        if not is_float(self._target.result) or self._target.result.count == 0:
            return [self._take(queue, "the seed", part) for part in parts]
        return [self._take(queue, "the seed", self._target.result) for _ in range(self._width)]

    def _holds(self, index: int, type: Type) -> bool:
        """Whether this one operand is a whole `type`. AArch64 passes a large struct as the address of a variable."""
        given = self._call.operands[index]
        if given.type == PTR and isinstance(type, (ArrayType, StructType)):
            return "byval" in self._call.details.of_argument(index) or self._operands.variable(given)[1] == type.stride
        return given.type == type or is_coerced(given.type, type) or "byval" in self._call.details.of_argument(index)


def function_index(call: Call) -> int:
    """Where the differentiated function stands among a marker's operands."""
    return int("sret" in call.details.of_argument(0))


def function_operand(call: Call) -> Value | None:
    return call.arguments[function_index(call)] if len(call.arguments) > function_index(call) else None
