"""Matches a marker's operands to a function that takes or returns structs by value on AArch64.

That ABI hides what a marker needs to know. It passes up to four floats as an array, even where other targets use
memory; other small structs as integers; and a large one as a plain pointer to a copy. So the function is *restated*
with the types that the source has, the marker is decoded against that, and the thunk converts back.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, product

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.ir.attributes import Attributes
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.edit import replace_call
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Alloca, Call, CallDetails, Instruction, Load, Offset, Store
from enzyme_py.ir.types import I64, PTR, VOID, ArrayType, FloatType, StructType, Type, integer
from enzyme_py.ir.values import Argument, Int, Value, i64
from enzyme_py.markers import abi
from enzyme_py.markers.decode import Site
from enzyme_py.markers.operands import Operands
from enzyme_py.markers.request import Form, Marker, Way
from enzyme_py.target import AARCH64, machine_of

Decode = Callable[[Call, Function], Site]

_IN_REGISTERS = 16
"""The bytes above which markers treat a struct as lying in memory, on every target."""
_PAIR = ArrayType(2, I64)
_MOST_READINGS = 256
_COPIES_OR_DESTROYS = re.compile(r"_ZN.*(C[12]E(RK|O)S\w*_|D[12]Ev)")


class Structs:
    """`written` is the module before anything in it was simplified."""

    def __init__(self, written: Module) -> None:
        self._written = written
        self._applies = machine_of(written) is AARCH64
        self._is_clangs = any("clang version" in node.text for node in written.named_nodes("llvm.ident"))

    def decode(self, holder: Function, call: Call, target: Function, decode: Decode, operands: Operands) -> Site:
        """By the first reading of the structs that the operands fit. May change how `call` passes large ones."""
        if not self._applies:
            return decode(call, target)
        body, errors = self._body(target.name), []
        for forms in islice(_readings(target, body, Marker.FWDSPLIT.value in call.callee), _MOST_READINGS):
            spills = any(form.way is Way.MEMORY for form in forms[:-1])
            try:
                site = decode(_with_spills(call, None) if spills else call, restated(target, forms))
            except Refusal as refusal:
                errors.append(refusal)
                continue
            _require_tags(site, operands)
            forms = self._with_copies(holder, site, target, forms)
            if spills:
                with inserting_before(holder, call) as build:
                    _with_spills(call, build)
            site = decode(call, restated(target, forms))
            is_plain = all(form.way is Way.AS_DECLARED for form in forms)
            return site if is_plain else replace(site, request=replace(site.request, forms=forms))
        raise errors[0]

    def copied(self, holder: Function, target: Function, index: int, operand: Value) -> Type | None:
        """The type of the struct, if this parameter points to a copy that the function may overwrite."""
        parameter = target.parameters[index]
        if not (self._applies and self._is_clangs) or parameter.type != PTR or parameter.attributes.pointee:
            return None
        if not (isinstance(operand, Alloca) and operand.element.size > _IN_REGISTERS):
            return None
        if any(_COPIES_OR_DESTROYS.fullmatch(user.callee) for user in _users(operand)):
            return None  # such a class is passed by address on every target
        if "dead_on_return" in parameter.attributes:
            return operand.element
        # Before version 21, clang shows it only in unoptimised code, which keeps every other parameter in a variable.
        body = self._body(target.name)
        if body is None or str(parameter.attributes) != "noundef":
            return None
        given = body.parameters[index]
        is_kept = [isinstance(user, Store) and user.value is given for user in given.users]
        is_unoptimised = _is_unoptimised(body) or _is_unoptimised(self._body(holder.name) or holder)
        return operand.element if is_unoptimised and not all(is_kept) else None

    def _body(self, name: str) -> Function | None:
        return self._written.parse(name) if self._written.has_body(name) else None

    def _with_copies(self, holder: Function, site: Site, target: Function, forms: Sequence[Form]) -> tuple[Form, ...]:
        found, position = list(forms), int(forms[-1].way is Way.MEMORY)
        for index, form in enumerate(forms[:-1]):
            primal = site.passed[position].primal
            if primal is not None and (type := self.copied(holder, target, index, site.call.operands[primal])):
                found[index] = Form(Way.MEMORY, type)
            position += len(_parameters(target.parameters[index], form))
        return tuple(found)


def _is_unoptimised(function: Function) -> bool:
    """Whether it has a variable that any optimiser would have put into a register."""
    slots = (slot for slot in function.every(Alloca) if not slot.element.count)
    return "optnone" in function.attributes or any(all(_only_accesses(it, s) for it in s.users) for s in slots)


def _only_accesses(it: Instruction, slot: Value) -> bool:
    if isinstance(it, (Load, Store)):
        return "volatile" not in it.flags and not (isinstance(it, Store) and it.value is slot)
    return it.callee.startswith("llvm.lifetime")


def _is_floats(type: Type) -> bool:
    return isinstance(type, (ArrayType, StructType)) and all(isinstance(leaf, FloatType) for _, leaf in type.leaves())


def _is_large(type: Type) -> bool:
    return _is_floats(type) and type.size > _IN_REGISTERS


def _readings(target: Function, body: Function | None, is_fwdsplit: bool) -> Iterator[tuple[Form, ...]]:
    """A form for each parameter, and one for the result. The plainest come first."""
    structs = [_struct_of_parameter(p) for p in body.parameters] if body else [None] * len(target.parameters)
    results = [Form(Way.WHOLE, found)] if body and (found := _struct_of_result(body)) else [Form()]
    results += [Form(Way.MEMORY, target.result)] * _is_large(target.result)
    if is_fwdsplit:
        results.reverse()  # its operands fit both, and it must agree with a first half that has the hidden pointer
    for large in (Way.AS_DECLARED, Way.MEMORY):
        choices = [_forms(p.type, struct, large) for p, struct in zip(target.parameters, structs, strict=True)]
        yield from product(*choices, results)


def _forms(declared: Type, struct: Type | None, large: Way) -> list[Form]:
    if struct is not None:
        return [Form(Way.WHOLE, struct), Form(Way.FIELDS, struct)]
    if _is_large(declared):
        return [Form(large, declared)]
    return [Form(), *[Form(Way.FIELDS, declared)] * (isinstance(declared, ArrayType) and declared != _PAIR)]


def _struct_of_parameter(parameter: Argument) -> Type | None:
    """The struct that arrives in these integers. Clang stores them in a variable of its type, or copies them there."""
    if parameter.type not in (I64, _PAIR, integer(128)) or "noundef" in parameter.attributes:
        return None
    values = [parameter, *(user for user in parameter.users if user.op == "inttoptr")]
    stores = (user for value in values for user in value.users if isinstance(user, Store))
    found = next(filter(None, (_struct_at(store.address, parameter.type) for store in stores)), None)
    # A float that shares its register with an integer is a constant on every target.
    return found if found and (parameter.type != I64 or [leaf for _, leaf in found.leaves()] == [PTR]) else None


def _struct_of_result(body: Function) -> Type | None:
    ends = (block.terminator for block in body.blocks if block.terminator.op == "ret")
    loads = (value for end in ends for value in end.operands if isinstance(value, Load))
    is_packed = body.result in (_PAIR, integer(128))
    return next(filter(None, (_struct_at(load.address, body.result) for load in loads)), None) if is_packed else None


def _struct_at(address: Value, registers: Type, may_be_copied: bool = True) -> Type | None:
    while isinstance(address, Instruction) and _keeps_address(address):
        address = address.operands[0]
    if not isinstance(address, Alloca):
        return None
    if isinstance(address.element, StructType):
        return address.element if abi.is_coerced(registers, address.element) and _is_plain(address.element) else None
    copies = [user for user in _users(address) if user.callee.startswith("llvm.memcpy")] * may_be_copied
    ends = (end for copy in copies for end in copy.operands[:2])
    return next(filter(None, (_struct_at(end, registers, False) for end in ends)), None)


def _keeps_address(it: Instruction) -> bool:
    """Clang 14 has a cast wherever a pointer changes its type."""
    is_start = isinstance(it, Offset) and all(isinstance(index, Int) and not index.value for index in it.operands[1:])
    return is_start or it.op == "bitcast"


def _users(address: Value) -> Iterator[Instruction]:
    for user in address.users:
        yield from _users(user) if _keeps_address(user) else [user]


def _is_plain(type: Type) -> bool:
    """A union's type shows only one of its members."""
    members = (type.member(k)[1] for k in range(type.count))
    return not type.text.lstrip('%"').startswith("union.") and all(map(_is_plain, members))


def _require_tags(site: Site, operands: Operands) -> None:
    """A struct whose fields are unknown may hold floats, so it does not pass for a constant unasked."""
    call, name = site.call, site.target.name
    for parameter, passed in zip(site.target.parameters, site.passed, strict=True):
        if parameter.type == _PAIR and not (passed.primal and operands.tag(call.operands[passed.primal - 1])):
            message = f"`{name}` takes a struct in integer registers, and its fields are not known here"
            way_out = "pass it by pointer, or write `enzyme_const` before it"
            raise Refusal(Diagnostic("bad-marker", message, call.location, help=way_out))
    if site.target.result == _PAIR and "enzyme_const_return" not in site.flags:
        message = f"`{name}` returns a struct in integer registers, and its fields are not known here"
        way_out = "return it through a pointer, or write `enzyme_const_return`"
        raise Refusal(Diagnostic("bad-marker", message, call.location, help=way_out))


def _in_memory(kind: str, type: Type) -> Attributes:
    return Attributes(f"{kind}({type})", type)


def _with_spills(call: Call, build: Builder | None) -> Call:
    """The call with its large structs of floats in memory. Without a builder, a copy that only shows the types."""
    operands, attributes = list(call.operands), [call.details.of_argument(k) for k in range(len(call.arguments))]
    for k, value in enumerate(call.arguments):
        if _is_large(value.type):
            operands[k] = build.alloca(value.type) if build else Argument(PTR)
            attributes[k] = _in_memory("byval", value.type)
            if build:
                build.store(value, operands[k])
    changed = call if build else call.copy()
    changed.operands, changed.details = operands, replace(call.details, arguments=attributes)
    return changed


def _parameters(declared: Argument, form: Form) -> list[Argument]:
    match form.way:
        case Way.AS_DECLARED:
            return [declared]
        case Way.WHOLE:
            return [Argument(form.type, declared.name)]
        case Way.FIELDS:
            return [Argument(leaf) for _, leaf in form.type.leaves()]
        case Way.MEMORY:
            return [Argument(PTR, declared.name, _in_memory("byval", form.type))]


def restated(target: Function, forms: Sequence[Form]) -> Function:
    """The header that the marker is decoded against."""
    *given, returned = forms
    parameters = [new for p, form in zip(target.parameters, given, strict=True) for new in _parameters(p, form)]
    if returned.way is Way.MEMORY:
        hidden = Argument(PTR, attributes=_in_memory("sret", returned.type))
        return replace(target, result=VOID, parameters=[hidden, *parameters])
    return replace(target, result=returned.type if returned.way is Way.WHOLE else target.result, parameters=parameters)


def call_as_declared(thunk: Function, forms: Sequence[Form], target: Function) -> None:
    """Make the thunk's call of the restated function one of `target` itself."""
    if not forms:
        return
    call = next(it for it in thunk.every(Call) if it.callee == target.name)
    *given, returned = forms
    values = iter(call.arguments)
    with inserting_before(thunk, call) as build:
        memory = next(values) if returned.way is Way.MEMORY else None
        arguments = [_argument(build, values, p.type, form) for p, form in zip(target.parameters, given, strict=True)]
        real = build.call(target.result, target.name, *arguments)
        signature = f"({', '.join([*(str(p.type) for p in target.parameters), '...'])})" * target.variadic
        real.details = CallDetails(target.prefix, signature, [p.attributes for p in target.parameters])
        if memory:
            build.store(real, memory, 1)
        result = None if call.type == VOID else abi.reinterpret(build, real, call.type)
    replace_call(thunk, call, result)


def _argument(build: Builder, values: Iterator[Value], declared: Type, form: Form) -> Value:
    if form.way is Way.FIELDS:
        slot = build.alloca(declared)
        build.memset(slot, i64(declared.size))
        for offset, _ in form.type.leaves():
            build.store(next(values), build.offset(slot, offset), 1)
        return build.load(declared, slot)
    if form.way is not Way.MEMORY:
        return abi.reinterpret(build, next(values), declared)
    if declared != PTR:
        return build.load(declared, next(values), 1)
    build.memmove(copy := build.alloca(form.type, align=64), next(values), i64(form.type.size))
    return copy
