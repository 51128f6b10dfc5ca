"""Edits of control flow that keep a function in SSA form."""

from collections.abc import Sequence, Set

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Dominators, predecessors, reachable, reverse_postorder
from enzyme_py.ir.function import Block, Function, erase, replace_uses
from enzyme_py.ir.ops import Instruction, Phi
from enzyme_py.ir.types import I1, I8, I32, I64, Type
from enzyme_py.ir.values import Int, Value, i64, poison

Edge = tuple[Block, Block]


def take_incoming(phi: Phi, block: Block) -> Value:
    """Remove the entries of `phi` for `block`, and return their value."""
    return take_each_incoming(phi, {block})[block]


def take_each_incoming(phi: Phi, blocks: Set[Block]) -> dict[Block, Value]:
    """The same for many at once. A landing pad may have thousands of entries."""
    entries = list(zip(phi.targets, phi.operands, strict=True))
    phi.operands = [value for block, value in entries if block not in blocks]
    phi.targets = [block for block in phi.targets if block not in blocks]
    return {block: value for block, value in entries if block in blocks}


def retarget(block: Block, old: Block, new: Block) -> None:
    block.terminator.targets = [new if b is old else b for b in block.terminator.targets]


def rename_predecessor(block: Block, old: Block, new: Block) -> None:
    for phi in block.phis:
        phi.targets = [new if b is old else b for b in phi.targets]


def split_edge(function: Function, source: Block, target: Block) -> Block:
    between = function.add_block("edge")
    Builder(function, between).jump(target)
    retarget(source, target, between)
    for phi in target.phis:
        phi.add_incoming(take_incoming(phi, source), between)
    return between


def split_block(function: Function, block: Block, index: int) -> Block:
    """Move the instructions from `index` on into a new block. `block` is left without a terminator."""
    rest = function.add_block(block.name)
    rest.insert(0, *block.take(index))
    for successor in rest.successors:
        rename_predecessor(successor, block, rest)
    return rest


def replace_call(function: Function, call: Instruction, value: Value | None) -> None:
    """Delete a call or invoke. `value` takes the place of its result."""
    if call.op == "invoke":
        for phi in call.targets[1].phis:
            take_incoming(phi, call.block)
        Builder(function, call.block).jump(call.targets[0])
    if value is not None:
        replace_uses({call: value})
    erase([call])


def stop_after(count: Value, header: Block, build: Builder, entry: Block, end: Block) -> tuple[Value, Value]:
    """Make the latch that `build` writes go to `end`, also after `count` iterations since `entry`.

    Returns whether the loop would go on, and how many iterations it has run.
    """
    branch, turn = build.block.take_terminator(), Builder(build.function, header).phi(I64, (i64(0), entry))
    turn.add_incoming(done := build.binary("add", turn, 1, "nuw nsw"), build.block)
    goes_on = branch.operands[0] if branch.targets[0] is header else build.binary("xor", branch.operands[0], 1)
    build.branch(build.binary("and", goes_on, build.compare("ne", done, count)), header, end)
    return goes_on, done


def selector_type(choices: int) -> Type:
    return I1 if choices <= 2 else I8 if choices < 128 else I32


def merge_edges(function: Function, edges: Sequence[Edge]) -> Block:
    """Send `edges` through one new block, which goes on to the target that each had. Call `repair_ssa` afterwards."""
    targets = list(dict.fromkeys(target for _, target in edges))
    edges = [(s if len(s.terminator.targets) == 1 else split_edge(function, s, t), t) for s, t in edges]
    hub = Builder(function, function.add_block("merge"))
    for target in targets:
        sources = {source for source, end in edges if end is target}
        for phi in target.phis:
            taken, nothing = take_each_incoming(phi, sources), poison(phi.type)
            incoming = [(taken[s] if t is target else nothing, s) for s, t in edges]
            phi.add_incoming(hub.phi(phi.type, *incoming), hub.block)
    for source, target in edges:
        retarget(source, target, hub.block)
    type = selector_type(len(targets))
    choices = [(Int(type, targets.index(t)), s) for s, t in edges]
    hub.switch(hub.phi(type, *choices) if len(targets) > 1 else choices[0][0], targets)
    return hub.block


def remove_unreachable(function: Function) -> None:
    live = reachable([function.entry], lambda b: b.successors)
    dead = {block for block in function.blocks if block not in live}
    for successor in {successor for block in dead for successor in block.successors}:
        for phi in successor.phis:
            take_each_incoming(phi, dead)
    for block in function.blocks:
        if block not in live:
            block.take()
    function.blocks = [b for b in function.blocks if b in live]


def repair_ssa(function: Function) -> None:
    """Add phis for each use that its definition no longer dominates. Paths that avoid the definition bring poison."""
    order = reverse_postorder(function.entry, lambda b: b.successors)
    sources = predecessors(order)
    dominators = Dominators(order, sources)
    arriving: dict[tuple[Instruction, Block], Phi] = {}
    unfilled: list[tuple[Instruction, Phi]] = []

    def at_end(value: Instruction, block: Block) -> Value:
        # An invoke has no result on the way to its landing pad.
        home = value.targets[0] if value.op == "invoke" and len(sources[value.targets[0]]) == 1 else value.block
        if dominators.dominates(home, block):
            return value
        # The definition can arrive other than through a block's dominator only from under that dominator.
        while len(sources[block]) == 1 or not dominators.dominates(dominators.parent[block], home):
            block = dominators.parent[block]
            if dominators.dominates(block, home):
                break
        if dominators.dominates(block, home):
            return poison(value.type)
        if (value, block) not in arriving:
            arriving[value, block] = Builder(function, block).phi(value.type)
            unfilled.append((value, arriving[value, block]))
        return arriving[value, block]

    for user in [i for block in order for i in block.instructions]:
        for k, operand in enumerate(user.operands):
            where = user.targets[k] if isinstance(user, Phi) else user.block
            if isinstance(operand, Instruction) and operand.block is not where and where in sources:
                user.set_operand(k, at_end(operand, where))
    while unfilled:
        value, phi = unfilled.pop()
        for source in sources[phi.block]:
            found = at_end(value, source)
            for _ in range(source.terminator.targets.count(phi.block)):
                phi.add_incoming(found, source)
