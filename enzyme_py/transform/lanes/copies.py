"""Rewrites a copy of floats into the function's own memory as loads and stores, which can run in lanes."""

from __future__ import annotations

from enzyme_py.analysis.induction import inductions
from enzyme_py.analysis.integers import multiple_of
from enzyme_py.analysis.memory import COPIES, alignment_of
from enzyme_py.ir.builder import TRUE, Builder
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.edit import split_block
from enzyme_py.ir.types import DOUBLE, FLOAT, I64, Type
from enzyme_py.ir.values import Function, Instruction, Value
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.transform import linear
from enzyme_py.transform.context import Context
from enzyme_py.transform.lanes.sums import find_sums
from enzyme_py.transform.linear import Address


def expand_copies(context: Context, function: Function) -> None:
    """Only inside loops whose registers carry nothing but sums."""
    flow, users = Flow(function), function.users()
    copies = [it for it in flow.top.instructions() if it.op == "call" and intrinsic_name(it.callee) in COPIES]
    around = {loop for it in copies for loop in flow.loop_of[it.block].lineage()}
    sums = {loop for loop in around if find_sums(loop, inductions(loop), users, lambda it: bool(it.type.size))}
    for copy in [it for it in copies if not sums.isdisjoint(flow.loop_of[it.block].lineage())]:
        if element := _element_of(context, copy):
            _expand(context, function, copy, element)


def _element_of(context: Context, copy: Instruction) -> Type | None:
    to, source, size = copy.operands[:3]
    targets, sources = context.pointees(to), context.pointees(source)
    types = {fact.type for target in targets for fact in target.facts.values()}
    if len(targets) != 1 or not targets[0].is_own or types not in ({DOUBLE}, {FLOAT}) or not sources:
        return None
    (element,) = types
    may_overlap = any(o is targets[0] or context.overwrites.may_be_same(o, targets[0]) for o in sources)
    is_whole = alignment_of(copy, to) >= element.size and multiple_of(size) % element.size == 0
    return element if is_whole and not may_overlap else None


def _expand(context: Context, function: Function, copy: Instruction, element: Type) -> None:
    (to, source, size), block, overwrites = copy.operands[:3], copy.block, context.overwrites
    position = block.instructions.index(copy)
    following = next(
        it for it in block.instructions[position + 1 :] if it.op not in ("getelementptr", "zext", "select")
    )
    # A short copy has linear loads and stores instead, which stay as they are.
    shadows = following if following.op == "linear.opaque" and following.operands[3:4] == [size] else None
    rest = split_block(function, block, block.instructions.index(shadows or copy))
    function.remove([copy, shadows or copy])
    build = Builder(function, block)
    build.location = copy.location

    def address(pointer: Value, index: Value) -> Value:
        found = build.index(element, pointer, index, "inbounds")
        context.inherit({pointer: found})
        return found

    with build.repeat(build.binary("udiv", build.resize(size, I64), element.size)) as k:
        load = build.load(element, read := address(source, k), alignment_of(copy, source))
        store = build.store(load, written := address(to, k))
        overwrites.reads[load] = overwrites.anywhere([source])
        overwrites.writes[store] = overwrites.anywhere([to])
        if shadows:
            places = []
            for shadow, primal, active in zip(
                shadows.operands, (written, read), (TRUE, shadows.operands[-1]), strict=False
            ):
                context.primals[place := build.index(element, shadow, k)] = primal
                places.append(Address(active, [place], 0, 1, context.pointees(primal)))
            linear.store(build, linear.load(build, element, places[1]), places[0])
    build.jump(rest)
