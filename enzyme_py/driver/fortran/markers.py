"""Fit each call of a marker of the `enzyme` module to the procedure that it differentiates.

The markers have no interface, so flang passes every argument as a bare address, after copying a section that has gaps.
In HLFIR the variable behind each address is still in sight, as is the procedure's own signature. So we check the types,
and pass what each dummy argument takes: a descriptor, an allocatable or a value. An array and its shadow are then both
contiguous, as they must be: a derivative applies the array's strides to the shadow.
"""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import prod

from enzyme_py.demangle import demangle
from enzyme_py.diagnostics import Diagnostic, Refusal, refuse_if_any
from enzyme_py.driver.fortran.fir import FirType, Listing, Operation

_OURS = re.compile(r"_QPf(__enzyme_(?:autodiff|fwddiff))(?:_real\d+)?")
_ONE_PASS = re.compile(r"__enzyme_(?:autodiff|fwddiff)")
_SOLVES = ("_QPf__enzyme_solve", "_QPf__enzyme_fixed_point")
_ACTIVITIES = ("enzyme_const", "enzyme_dup", "enzyme_dupnoneed", "enzyme_out")
_WITH_NUMBER = ("enzyme_width", "enzyme_memory_budget")
_CONSTANT_TAG = "  fir.global @enzyme_const : i32"
_WRAP = "call it from a subroutine of your own, and differentiate that"
_COUNT = "give each dummy argument a variable and its shadow, or `enzyme_const` and a variable"


@dataclass(frozen=True)
class _Operand:
    value: str
    type: FirType


def fit_markers(hlfir: str) -> str:
    listing, declarations, errors = Listing(hlfir), list[str](), list[Diagnostic]()
    for index, call in listing.calls():
        values, callee = call.operands, call.symbol
        if not callee:  # flang casts a marker that it has seen with other arguments
            callee = listing.definition(listing.unconverted(values.pop(0))[0]).symbol
        if callee in _SOLVES:
            errors += _unfit_procedures(listing, call, values)
        if not _ONE_PASS.search(callee):
            continue
        operands = [_Operand(value, FirType.of(type)) for value, type in zip(values, call.signature[0], strict=True)]
        site = _Site(listing, call, index)
        try:
            if marker := _OURS.fullmatch(callee):
                # It also casts the arguments, to the types of the marker's first call.
                own = (listing.unconverted(it.value, it.type.text) for it in operands)
                declarations.append(site.fit(marker[1], [_Operand(value, FirType.of(type)) for value, type in own]))
            else:
                site.close_gaps(operands)
        except Refusal as refusal:
            errors += refusal.diagnostics
    refuse_if_any(errors)
    lacks_tag = declarations and not re.search(r"fir\.global .*@enzyme_const\b", hlfir)
    return listing.text(declarations + [_CONSTANT_TAG] * bool(lacks_tag))


def _unfit_procedures(listing: Listing, call: Operation, values: list[str]) -> Iterator[Diagnostic]:
    """A solve passes bare addresses: of x and r to its residual, and of x to its solver, before that of the data."""
    for value, arrays in zip(values, (2, 1), strict=False):
        boxed = listing.definition(value)
        address = listing.definition(boxed.operands[0]) if boxed.name == "fir.emboxproc" else Operation()
        dummies = list(map(FirType.of, address.signature[0])) if address.symbol else []
        has_host = len(boxed.operands) > 1
        if (
            has_host
            or any(it.wrappers != ("ref",) for it in dummies)
            or any(it.element != "f64" for it in dummies[:arrays])
        ):
            message = f"a solve cannot call `{demangle(address.symbol)}`"
            advice = "use a module procedure whose arrays are `real(8)`, of explicit shape or assumed size"
            yield Diagnostic("bad-marker", message, call.location, help=advice)


@dataclass
class _Site:
    """Rewrites one line of the listing."""

    listing: Listing
    call: Operation
    index: int
    before: list[str] = field(default_factory=list)

    def fit(self, marker: str, operands: list[_Operand]) -> str:
        """Returns the declaration of the function that is now called."""
        boxed = self._source(operands[0]) if operands else Operation()
        address = self.listing.definition(boxed.operands[0]) if boxed.name == "fir.emboxproc" else Operation()
        if not address.symbol:
            advice = (
                "name a subroutine or a function of numbers there; a dummy procedure or a pointer has lost its type"
            )
            raise self._error("the first argument of a marker must name the procedure to differentiate", advice)
        name, (dummies, results) = demangle(address.symbol), address.signature
        if results and not re.fullmatch(r"[fi]\d+|complex<.*|!fir\.logical.*", results[0]):
            raise self._error(f"the result of `{name}` is not a single number", _WRAP)
        host = [_Operand(value, FirType.of(dummies.pop())) for value in boxed.operands[1:]]
        passed = [_Operand(boxed.operands[0], FirType.of(boxed.signature[0][0]))]
        given, width = self._without_settings(operands[1:], passed)
        if dummies or not given:
            passed += self._matched(given, list(map(FirType.of, dummies)), width, marker.endswith("fwddiff"), name)
        else:  # an external procedure, of which this file knows nothing
            passed += given
        passed += [it for variables in host for it in (self._constant_tag(), variables)]

        symbol, types = f"{marker}_fortran{self.index}", ", ".join(it.type.text for it in passed)
        signature = f"({types}) -> ({', '.join(self.call.signature[1])})"
        self._write(f"fir.call @{symbol}({', '.join(it.value for it in passed)}) : {signature}{self.call.place}")
        return f"  func.func private @{symbol}{signature}"

    def close_gaps(self, operands: list[_Operand]) -> None:
        """For a marker with an interface of the user's, which may take arrays of assumed shape."""
        text, after = self.call.text, []
        for array in {it.value: it for it in operands if it.type.wrappers == ("box",) and it.type.extents}.values():
            box = array.type.text
            holder = f"!fir.box<!fir.heap<{box.removeprefix('!fir.box<')}>"
            slot = self._emit(f"fir.alloca {holder}", f"!fir.ref<{holder}>")
            copy = f"%fit{self.index}_{len(self.before)}"
            types = f"({box}, {slot.type.text}) -> ({box}, i1){self.call.place}"
            self.before.append(f"{copy}:2 = hlfir.copy_in {array.value} to {slot.value} : {types}")
            types = f"({slot.type.text}, i1, {box}) -> (){self.call.place}"
            after.append(f"hlfir.copy_out {slot.value}, {copy}#1 to {array.value} : {types}")
            text = re.sub(rf"{array.value}(?=[,)])", f"{copy}#0", text)
        self._write("\n".join([text, *after]))

    def _write(self, text: str) -> None:
        results = self.listing.lines[self.index].removesuffix(self.call.text)
        self.listing.lines[self.index] = "\n".join([*self.before, results + text])

    def _error(self, message: str, help: str) -> Refusal:
        return Refusal(Diagnostic("bad-marker", message, self.call.location, help=help))

    def _emit(self, operation: str, type: str) -> _Operand:
        value = f"%fit{self.index}_{len(self.before)}"
        self.before.append(f"{value} = {operation}{self.call.place}")
        return _Operand(value, FirType.of(type))

    def _source(self, operand: _Operand) -> Operation:
        return self.listing.definition(operand.value)

    def _tag(self, operand: _Operand) -> str:
        source = self._source(operand)
        symbol = self.listing.definition(source.operands[0]).symbol if source.name == "hlfir.declare" else ""
        return symbol if symbol.startswith("enzyme_") else ""

    def _constant_tag(self) -> _Operand:
        return self._emit("fir.address_of(@enzyme_const) : !fir.ref<i32>", "!fir.ref<i32>")

    def _without_settings(self, operands: list[_Operand], passed: list[_Operand]) -> tuple[list[_Operand], int]:
        """The operands that go with dummy arguments, and the width. Tags for the whole call go into `passed`."""
        rest, width, remaining = list[_Operand](), 1, iter(operands)
        for operand in remaining:
            tag = self._tag(operand)
            (passed if tag and tag not in _ACTIVITIES else rest).append(operand)
            if tag in _WITH_NUMBER:
                holder = self._source(following) if (following := next(remaining, None)) else Operation()
                source = self.listing.definition(holder.operands[0]) if holder.name == "hlfir.associate" else holder
                if not (number := re.match(r"arith\.constant (-?\d+) : i", source.text)):
                    raise self._error(f"`{tag}` must be followed by a constant integer", "use a literal or a parameter")
                passed.append(self._emit(f"arith.constant {number[1]} : i64", "i64"))
                width = int(number[1]) if tag == "enzyme_width" else width
        return rest, width

    def _matched(
        self, given: list[_Operand], dummies: list[FirType], width: int, forward: bool, name: str
    ) -> list[_Operand]:
        """Enzyme wants a shadow even for an untagged integer. If the count shows that there is none, it is constant."""

        def plan(all_have_shadows: bool) -> tuple[list[tuple[_Operand | None, list[_Operand], int]], int]:
            queue, groups, missing = deque(given), [], 0
            for dummy in dummies:
                tag = queue.popleft() if queue and self._tag(queue[0]) else None
                has_floats, is_value = bool(re.match(r"f\d|complex|type|none", dummy.element)), _is_value(dummy)
                is_dup = (has_floats and forward) if is_value else (has_floats or all_have_shadows)
                count = 1 + width * (self._tag(tag).startswith("enzyme_dup") if tag else is_dup)
                taken = [queue.popleft() for _ in range(count) if queue and not self._tag(queue[0])]
                groups.append((tag, taken, count))
                missing += count - len(taken)
            return groups, missing + len(queue)

        groups, misfits = plan(True)
        if misfits:
            groups, misfits = plan(False)
        passed = []
        for number, (dummy, (tag, taken, count)) in enumerate(zip(dummies, groups, strict=True), 1):
            what = f"argument {number} of `{name}`"
            if len(taken) < count:
                raise self._error(f"too few arguments: there is no {'shadow for ' * bool(taken)}{what}", _COUNT)
            for lane, operand in enumerate(taken):
                self._check(operand, taken[0] if lane else None, dummy, "the shadow of " * (lane > 0) + what)
            is_out = self._tag(tag) == "enzyme_out" if tag else _is_value(dummy) and dummy.element[0] in "fc"
            if is_out and not forward and not self.call.signature[1]:
                advice = "pass it by reference, mark it `enzyme_const`, or take the result of `enzyme_autodiff_real64`"
                raise self._error(f"the gradient of {what} is the marker's result, which a `call` drops", advice)
            passed += [tag] if tag else [self._constant_tag()] * (count == 1 and not is_out)
            passed += [self._converted(operand, dummy, what) for operand in taken]
        if misfits:
            raise self._error(f"too many arguments for `{name}`", _COUNT)
        return passed

    def _check(self, operand: _Operand, primal: _Operand | None, dummy: FirType, what: str) -> None:
        given, wanted = operand.type, primal.type if primal else dummy
        may_extend = "class" in wanted.wrappers and (given.element.startswith("type") or wanted.element == "none")
        if given.element != wanted.element and not may_extend:
            message = f"{what} should be {_in_fortran(wanted.element)}, but is {_in_fortran(given.element)}"
            raise self._error(message, "a shadow has the type and kind of its variable; `enzyme_const` needs none")
        if dummy.has_descriptor and len(given.extents) != len(dummy.extents) and "*" not in dummy.extents:
            message = f"{what} should have rank {len(dummy.extents)}, but has rank {len(given.extents)}"
            raise self._error(message, "pass an array or a section of that rank")
        sizes = [
            prod(map(int, it.extents)) for it in (given, wanted) if it.extents and "?" not in it.extents and primal
        ]
        if len(sizes) == 2 and sizes[0] < sizes[1]:
            raise self._error(f"{what} has {sizes[0]} elements, and needs {sizes[1]}", "give it the variable's shape")

    def _converted(self, operand: _Operand, dummy: FirType, what: str) -> _Operand:
        if _is_value(dummy):
            return self._emit(f"fir.load {operand.value} : {operand.type.text}", dummy.text)
        if not dummy.has_descriptor:
            return operand
        source = self._source(operand)
        if "heap" in dummy.wrappers:
            load = self.listing.definition(source.operands[0]) if source.name == "fir.box_addr" else Operation()
            if load.name != "fir.load" or "heap" not in (held := FirType.of(load.signature[0][0])).wrappers:
                raise self._error(f"{what} must be allocatable, and so must its shadow", "pass allocatable variables")
            return _Operand(load.operands[0], held)
        if "ptr" in dummy.wrappers or "*" in dummy.extents or dummy.element.startswith("char"):
            kind = "a pointer, has assumed rank, or holds strings in an array of assumed shape"
            raise self._error(f"a marker cannot pass {what}, which is {kind}", _WRAP)
        box = self._descriptor(operand, source, what)
        return self._emit(f"fir.rebox {box.value} : ({box.type.text}) -> {dummy.text}", dummy.text)

    def _descriptor(self, operand: _Operand, source: Operation, what: str) -> _Operand:
        if source.name == "fir.box_addr":
            return _Operand(source.operands[0], FirType.of(source.signature[0][0]))
        type = operand.type
        if "?" in type.extents:
            is_variable = source.name in ("hlfir.declare", "hlfir.associate")
            if not is_variable or not (box := FirType.of(source.signature[1][0])).has_descriptor:
                raise self._error(f"cannot find the shape of {what}", "assign it to an array, and pass that")
            return _Operand(operand.value.partition("#")[0] + "#0", box)
        boxed, arguments, types = type.text.replace("!fir.ref", "!fir.box", 1), operand.value, type.text
        if rank := len(type.extents):
            extents = ", ".join(self._emit(f"arith.constant {n} : index", "index").value for n in type.extents)
            shape = self._emit(f"fir.shape {extents} : ({', '.join(['index'] * rank)}) -> !fir.shape<{rank}>", "")
            arguments, types = f"{arguments}({shape.value})", f"{types}, !fir.shape<{rank}>"
        return self._emit(f"fir.embox {arguments} : ({types}) -> {boxed}", boxed)


def _is_value(dummy: FirType) -> bool:
    return not dummy.wrappers and not dummy.text.startswith(("!fir.box", "tuple"))


def _in_fortran(element: str) -> str:
    kind, _, detail = element.partition(".")
    if kind == "type":
        return f"`type({detail.rpartition('T')[2]})`"
    if number := re.fullmatch(r"(complex\.)?([fi])(\d+)", element):
        return f"`{'complex' if number[1] else 'real' if number[2] == 'f' else 'integer'}({int(number[3]) // 8})`"
    return {"logical": f"`logical({detail})`", "char": "`character`"}.get(kind, "a procedure")
