"""Turns an indirect call into tests of the address, each followed by a direct call."""

from collections.abc import Sequence
from dataclasses import replace

from enzyme_py.ir.attributes import tag
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.edit import split_block, split_edge, take_incoming
from enzyme_py.ir.function import Function, replace_uses
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, Phi
from enzyme_py.ir.types import VOID
from enzyme_py.ir.values import Constant, Symbol

_TRIED = "enzyme.tried"


def indirect_calls(function: Function) -> list[Call]:
    return [call for call in function.every(Call) if not isinstance(call.function, Constant)]


def fits(call: Call, name: str, module: Module) -> bool:
    header = module.header(name)
    given = [v.type for v in call.arguments][: len(header.parameters) if header.variadic else None]
    return header.result == call.type and given == [p.type for p in header.parameters]


def dispatch(function: Function, call: Call, targets: Sequence[str]) -> bool:
    """Test for those of `targets` that were not tested for before. `call` remains for all other addresses."""
    tried = call.details.attributes.get(_TRIED).split()
    targets = [name for name in targets if name not in tried]
    if not targets:
        return False
    block, plain = call.block, call.details.attributes.without(_TRIED)
    if call.op == "invoke":
        after, pad = split_edge(function, block, call.targets[0]), call.targets[1]
    else:
        after, pad = split_block(function, block, block.instructions.index(call) + 1), None
    block.take_terminator()
    unwinding = {phi: take_incoming(phi, block) for phi in pad.phis} if pad else {}
    result, build = Phi("phi", call.type), Builder(function, block)
    build.location = call.location
    for name in [*targets, None]:
        twin = call.copy()
        if name is None:
            twin.details = replace(call.details, attributes=plain | tag(_TRIED, " ".join([*tried, *targets])))
        else:
            matched, other = function.add_block("target"), function.add_block("other")
            build.branch(build.compare("eq", call.function, Symbol(name)), matched, other)
            build.block, twin.function, twin.details = matched, Symbol(name), replace(call.details, attributes=plain)
        result.add_incoming(build.emit(twin), build.block)
        for phi, value in unwinding.items():
            phi.add_incoming(value, build.block)
        if pad is None:
            build.jump(after)
        build.block = other
    if call.type != VOID:
        after.insert(0, result)
        replace_uses({call: result})
    return True
