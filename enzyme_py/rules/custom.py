"""Calls the functions that make up a user's custom rule, whatever the C ABI made of their results."""

from collections.abc import Collection, Sequence
from itertools import accumulate

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Alloca, Call, CallDetails, Store
from enzyme_py.ir.types import I8, VOID, ArrayType, IntType, StructType, Type, is_float, round_up
from enzyme_py.ir.values import Argument, Value


def _through_memory(module: Module, rule: str) -> Type | None:
    parameters = module.header(rule).parameters
    return parameters[0].attributes.pointee_of("sret") if parameters else None


def returned_bytes(module: Module, rule: str) -> int:
    return (_through_memory(module, rule) or module.header(rule).result).stride


def written_parameters(module: Module, rule: str) -> list[Argument]:
    return module.header(rule).parameters[_through_memory(module, rule) is not None :]


def used_arguments(module: Module, reverse: str, call: Call) -> list[Value]:
    """Those of a call's arguments that its reverse rule does anything with."""
    if not module.has_body(reverse):
        return call.arguments
    parameters = module.parse(reverse).parameters[_through_memory(module, reverse) is not None :]
    places = accumulate((1 if is_float(argument.type) else 2 for argument in call.arguments), initial=0)
    return [v for v, k in zip(call.arguments, places, strict=False) if k < len(parameters) and _is_used(parameters[k])]


def uses_parameter(module: Module, rule: str, index: int) -> bool:
    """Without a body, nothing is known against the rule."""
    parameters = module.parse(rule).parameters if module.has_body(rule) else []
    index += _through_memory(module, rule) is not None
    return index < len(parameters) and _is_used(parameters[index])


def _is_used(parameter: Argument) -> bool:
    """Unoptimised code stores every parameter in a variable."""
    return any(
        not (isinstance(user, Store) and isinstance(user.address, Alloca) and len(user.address.users) == 1)
        for user in parameter.users
    )


def does_nothing(module: Module, rule: str) -> bool:
    """Unoptimised code still stores its parameters."""
    if not module.has_body(rule):
        return False
    return all(
        it.op in ("alloca", "ret", "#dbg", "load") or (isinstance(it, Store) and isinstance(it.address, Alloca))
        for it in module.parse(rule).instructions()
    )


def _hides_derivatives(type: Type) -> bool:
    """Rules give tangents and shadows only to floats and pointers. AArch64 packs either into an array of integers."""
    has_more = isinstance(type, StructType) and not all(isinstance(leaf, IntType) for _, leaf in type.leaves())
    return has_more or isinstance(type, ArrayType)


def _spilled(build: Builder, value: Value) -> Value:
    build.store(value, slot := build.alloca(value.type))
    return slot


def call_rule(
    build: Builder,
    module: Module,
    rule: str,
    arguments: Sequence[Value],
    results: Sequence[Type],
    by_reference: Collection[int] = (),
) -> list[Value]:
    """Call `rule`, which returns a C struct of `results`, and give its fields."""
    if any(map(_hides_derivatives, [*(value.type for value in arguments), *results])):
        message = f"the custom rule `{rule}` is for a function that takes or returns a struct in registers"
        raise Refusal(Diagnostic("bad-rule", message, build.location, help="pass the struct through a pointer"))
    arguments = [_spilled(build, value) if k in by_reference else value for k, value in enumerate(arguments)]
    header, memory, wanted = module.header(rule), _through_memory(module, rule), StructType(results)
    size = returned_bytes(module, rule)
    takes = [p.type for p in written_parameters(module, rule)]
    if takes != [a.type for a in arguments] or (results and not wanted.size <= size <= round_up(wanted.size, 8)):
        given = ", ".join(str(a.type) for a in arguments)
        message = f"the custom rule `{rule}` has the wrong signature"
        way_out = f"it must take `({given})` and return `{wanted if results else VOID}`"
        raise Refusal(Diagnostic("bad-rule", message, build.location, help=way_out))
    buffer = build.alloca(ArrayType(size, I8), align=32)
    call = build.call(header.result, rule, *[buffer][: memory is not None], *arguments)
    call.details = CallDetails(header.prefix, "", [p.attributes for p in header.parameters])
    if header.result != VOID:
        build.store(call, buffer)
    return [build.load(type, build.offset(buffer, at)) for at, type in zip(wanted.offsets, results, strict=True)]
