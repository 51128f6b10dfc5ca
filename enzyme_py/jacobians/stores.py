"""Makes one store of those with which all arms of a branch end, so that `arms` finds a choice of tangents."""

from collections import Counter
from collections.abc import Hashable

from enzyme_py.analysis.integers import address_terms
from enzyme_py.ir.builder import TRUE, Builder
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.function import Block, Function, erase
from enzyme_py.ir.ops import PURE_OPS, Instruction, Load, Offset, Store
from enzyme_py.ir.types import I64, words
from enzyme_py.ir.values import Constant, Int, Role, Value
from enzyme_py.jacobians.ops import AtomicUnion
from enzyme_py.linear.ops import Linear, LinearStore, Opaque, ShadowAccess, TangentPhi

CANNOT_FAIL = words("getelementptr add sub mul shl and or xor sext zext trunc")
_DEEPEST = 8


def merge_stores(function: Function, flow: Flow) -> None:
    for block in flow.order:
        arms = flow.predecessors[block]
        is_join = len(arms) > 1 and flow.loop_of[block].header is not block
        while is_join and all(len(arm.terminator.targets) == 1 for arm in arms) and _merge_last(function, flow, block):
            pass


def _merge_last(function: Function, flow: Flow, join: Block) -> bool:
    def is_above(value: Value) -> bool:
        return not isinstance(value, Instruction) or flow.dominators.dominates(value.block, join)

    def key(value: Value, depth: int) -> Hashable:
        """What is not above the join, and cannot be computed again there, is its own arm's alone."""
        if not isinstance(value, Instruction) or is_above(value) or value.op not in CANNOT_FAIL or not depth:
            return (value.type, value.text) if isinstance(value, Constant) else value
        element = value.element if isinstance(value, Offset) else None
        return value.op, value.type, element, *(key(operand, depth - 1) for operand in value.operands)

    def place(store: LinearStore) -> Hashable:
        """`&y[i - 1]` is `&y[i] - 1`."""
        base, offset, steps = store.at.shadows[0], store.offset, Counter[Hashable]()
        while isinstance(base, Offset):
            constant, terms = address_terms(base.element, base.operands[1:])
            base, offset = base.base, offset + constant
            for index, scale in terms:
                while isinstance(index, Instruction) and (index.op, index.type) == ("add", I64):
                    if not isinstance(shift := index.operands[1], Int):
                        break
                    index, offset = index.operands[0], offset + scale * shift.value
                steps[key(index, _DEEPEST)] += scale
        return key(base, _DEEPEST), offset, frozenset(steps.items()), store.moved

    def again(value: Value) -> Value:
        if not isinstance(value, Instruction) or is_above(value):
            return value
        copy = build.emit(value.imitation([again(operand) for operand in value.operands]))
        copy.flags = ()
        return copy

    arms = flow.predecessors[join]
    stores = [store for store in map(_last_store, arms) if store]
    if len(stores) < len(arms) or len(set(map(place, stores))) > 1:
        return False
    build, phi = Builder(function, Block()), TangentPhi("phi", stores[0].moved, [s.tangent for s in stores], arms)
    merged = build.emit(stores[0].copy([phi, TRUE, again(stores[0].at.shadows[0])]))
    merged.objects = [target for store in stores for target in store.objects]
    join.insert(join.first_insertion, *build.block.instructions)
    join.insert(0, phi)
    erase(stores)
    return True


def _last_store(arm: Block) -> LinearStore | None:
    """Unless something after it may touch a shadow."""
    for it in reversed(arm.instructions[:-1]):
        if isinstance(it, (ShadowAccess, Opaque, AtomicUnion)):
            return it if isinstance(it, LinearStore) and it.at.active is TRUE else None
        access = it.reads if isinstance(it, Load) else it.writes if isinstance(it, Store) else None
        is_primal = access is not None and not access.shadow
        if not (is_primal or it.op in PURE_OPS or it.role is Role.ARITHMETIC or isinstance(it, Linear)):
            return None
    return None
