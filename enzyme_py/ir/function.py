"""Blocks and functions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from enzyme_py.ir.attributes import NONE, Attributes
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.ops import PURE_OPS, Instruction, Phi
from enzyme_py.ir.types import Type
from enzyme_py.ir.values import Argument, Value

T = TypeVar("T", bound=Instruction)

# A function's roles are kept as attributes, so that they last through LLVM's passes.
FROZEN, REGION, RULE = "enzyme.frozen", "enzyme.parallel", "enzyme.rule"
PIECE = '"enzyme-piece"'
"""Of a part of a huge function. Unlike the others, it stays in the output."""


@dataclass(frozen=True)
class Reversal:
    """Of a loop of the reverse sweep. `iteration`, of the loop that it reverses, is `count - 1 - turn`."""

    turn: Phi
    iteration: Instruction
    count: Value
    is_order_free: bool
    """Whether nothing but memory ties the iterations together."""
    is_recurrence: bool
    """Whether each iteration waits for an adjoint that the one before computes."""
    record: Phi | None = None
    """The iteration's record, if the tape is a list."""


@dataclass(frozen=True)
class Remainder:
    """Of a loop that runs the iterations which lanes or strips have left over, or which forward mode could not do."""

    most: int | None
    """How many those can be; None if a test may leave it all of them."""


class Block:
    reversal: Reversal | None = None
    remainder: Remainder | None = None
    is_jammed = False
    """Whether an iteration stands for several. All three are about the loop that this block heads."""

    def __init__(self, name: str = "") -> None:
        self.name = name
        self.instructions: list[Instruction] = []

    @property
    def terminator(self) -> Instruction:
        return self.instructions[-1]

    @property
    def successors(self) -> list[Block]:
        targets = self.instructions[-1].targets
        return list(dict.fromkeys(targets)) if len(targets) > 1 else targets[:]

    @property
    def phis(self) -> list[Phi]:
        return [it for it in self.instructions[: self.after_phis] if isinstance(it, Phi)]

    @property
    def after_phis(self) -> int:
        return next((k for k, i in enumerate(self.instructions) if i.op != "phi"), len(self.instructions))

    @property
    def first_insertion(self) -> int:
        at = self.after_phis
        return at + (at < len(self.instructions) and self.instructions[at].op == "landingpad")

    def insert(self, index: int, *instructions: Instruction) -> None:
        for instruction in instructions:
            instruction.place(self)
        self.instructions[index:index] = instructions

    def append(self, instruction: T) -> T:
        instruction.place(self)
        self.instructions.append(instruction)
        return instruction

    def take(self, start: int = 0) -> list[Instruction]:
        """Remove the instructions from `start` on."""
        taken = self.instructions[start:]
        del self.instructions[start:]
        for instruction in taken:
            instruction.withdraw()
        return taken

    def take_terminator(self) -> Instruction:
        return self.take(-1)[0]


@dataclass(eq=False)
class Function:
    """A function of the user's keeps its names and debug records when printed; a `generated` one gets new ones."""

    name: str
    result: Type
    parameters: list[Argument]
    blocks: list[Block] = field(default_factory=list)
    linkage: tuple[str, ...] = ("internal",)
    prefix: Attributes = NONE
    """Calling convention and return attributes."""
    variadic: bool = False
    attributes: Attributes = NONE
    placement: str = ""
    """Section, comdat and alignment."""
    address: str = ""
    personality: str = ""
    metadata: Mapping[str, Metadata] = field(default_factory=dict)
    generated: bool = True

    @property
    def entry(self) -> Block:
        return self.blocks[0]

    @property
    def own_target(self) -> Attributes:
        """The attribute that lists the processor's features, if there is one."""
        return self.attributes.only("target-features")

    @property
    def is_frozen(self) -> bool:
        """Whether it runs for an inactive function, so that all its floats are constants."""
        return FROZEN in self.attributes

    @property
    def is_region(self) -> bool:
        """Whether each thread of a team runs it."""
        return REGION in self.attributes

    @property
    def rule_of(self) -> str:
        """The function whose forward rule it applies in reverse mode, if any. It must then be linear in what varies."""
        return self.attributes.get(RULE)

    def add_block(self, name: str = "") -> Block:
        self.blocks.append(Block(name))
        return self.blocks[-1]

    def instructions(self) -> Iterator[Instruction]:
        for block in self.blocks:
            yield from block.instructions

    def every(self, kind: type[T]) -> list[T]:
        return [it for block in self.blocks for it in block.instructions if isinstance(it, kind)]

    def clone(self, name: str, values: dict[Value, Value] | None = None) -> Function:
        """`values` receives the copy of each parameter and instruction."""
        values = {} if values is None else values
        parameters = [parameter.copy() for parameter in self.parameters]
        values.update(zip(self.parameters, parameters, strict=True))
        for shadow in parameters:
            shadow.mirrors = shadow.mirrors and values.get(shadow.mirrors)
        return replace(self, name=name, parameters=parameters, blocks=list(clone_blocks(self.blocks, values).values()))


def size_of(blocks: Iterable[Block]) -> int:
    return sum(len(block.instructions) for block in blocks)


def clone_blocks(blocks: Iterable[Block], values: dict[Value, Value]) -> dict[Block, Block]:
    """Copy blocks, recording each instruction's copy in `values`. What lies outside them is shared."""
    twins = {block: Block(block.name) for block in blocks}
    copies = {it: it.copy() for block in twins for it in block.instructions}
    values.update(copies.items())
    for it, twin in copies.items():
        twin.operands = [values.get(v, v) for v in it.operands]
        twin.targets = [twins.get(b, b) for b in it.targets]
        if it.mirrors:
            twin.mirrors = values.get(it.mirrors, it.mirrors)
        twins[it.block].append(twin)
    for block, twin_block in twins.items():
        twin_block.remainder = block.remainder
    return twins


def replace_uses(replacements: Mapping[Value, Value]) -> None:
    """Of each key, following chains."""

    def final(value: Value) -> Value:
        while value in replacements:
            value = replacements[value]
        return value

    for user in dict.fromkeys(user for old in replacements for user in old.users):
        user.operands = [final(operand) for operand in user.operands]


def erase(doomed: Iterable[Value]) -> None:
    """Take instructions out of their blocks."""
    gone = {it: None for it in doomed if isinstance(it, Instruction)}
    for block in {it.block for it in gone}:
        block.instructions = [it for it in block.instructions if it not in gone]
    for it in gone:
        it.withdraw()


def erase_unused(values: Iterable[Value]) -> None:
    """Those that only compute, and that nothing uses any more; and so on for their operands."""
    pending, gone = list(values), list[Value]()
    while pending:
        it = pending.pop()
        only_computes = isinstance(it, Instruction) and (it.op in PURE_OPS or it.op in ("phi", "load"))
        if isinstance(it, Instruction) and only_computes and not it.users and it.role is None and it not in gone:
            it.withdraw()
            gone.append(it)
            pending += it.operands
    erase(gone)


def substitute(replacements: Mapping[Value, Value]) -> None:
    """Erase each key, and put its value in its place."""
    replace_uses(replacements)
    erase(replacements)
