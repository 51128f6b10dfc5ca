"""Values, instructions, blocks and functions. Values compare by identity."""

from __future__ import annotations

import copy
import math
import re
import struct
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from enzyme_py.diagnostics import Location
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.types import (
    BFLOAT,
    FLOAT,
    FP128,
    HALF,
    I64,
    PTR,
    X86_FP80,
    FloatType,
    IntType,
    PointerType,
    Type,
    VectorType,
)

_BARE_NAME = re.compile(r"[-a-zA-Z$._][-a-zA-Z$._0-9]*")


def spell(name: str) -> str:
    """A name, which keeps LLVM's escapes, as it is written after `@`."""
    return name if _BARE_NAME.fullmatch(name) else f'"{name}"'


class Value:
    def __init__(self, type: Type, name: str = "") -> None:
        self.type = type
        self.name = name


class Argument(Value):
    def __init__(self, type: Type, name: str = "", attributes: str = "") -> None:
        super().__init__(type, name)
        self.attributes = attributes


class Constant(Value):
    """Printed as `text`. Subclasses cover the constants that we look inside."""

    def __init__(self, type: Type, text: str) -> None:
        super().__init__(type)
        self.text = text


class Int(Constant):
    def __init__(self, type: Type, value: int) -> None:
        assert isinstance(type, IntType)
        half = 1 << (type.bits - 1)
        self.value = value & 1 if type.bits == 1 else (value + half) % (2 * half) - half
        super().__init__(type, ("false", "true")[self.value] if type.bits == 1 else str(self.value))


class Symbol(Constant):
    """The address of a global or function."""

    def __init__(self, name: str, type: Type = PTR) -> None:
        super().__init__(type, "@" + spell(name))
        self.name = name


class Aggregate(Constant):
    def __init__(self, type: Type, text: str, elements: Sequence[Constant]) -> None:
        super().__init__(type, text)
        self.elements = elements


class Expression(Constant):
    def __init__(self, type: Type, text: str, op: str, operands: Sequence[Constant], element: Type | None) -> None:
        super().__init__(type, text)
        self.op, self.operands, self.element = op, operands, element


class NodeOperand(Constant):
    """A `metadata !N` argument. Its number belongs to one module, so the printer looks it up again."""

    def __init__(self, type: Type, node: Metadata) -> None:
        super().__init__(type, f"!{node.number}")
        self.node = node


def i64(value: int) -> Int:
    return Int(I64, value)


def poison(type: Type) -> Constant:
    return Constant(type, "poison")


def zero(type: Type) -> Constant:
    if isinstance(type, IntType):
        return Int(type, 0)
    return Constant(type, "null" if isinstance(type, PointerType) else "zeroinitializer")


def splat(type: Type, element: Constant) -> Constant:
    if isinstance(type, VectorType):
        return Aggregate(type, f"splat ({element.type} {element.text})", [element] * type.length)
    return element


def is_undefined(value: Value) -> bool:
    return isinstance(value, Constant) and value.text in ("poison", "undef")


def member_of(constant: Constant, index: int) -> Constant:
    if isinstance(constant, Aggregate):
        return constant.elements[index]
    _, type = constant.type.member(index)
    return zero(type) if constant.text == "zeroinitializer" else poison(type)


def real(type: Type, value: float) -> Constant:
    """The float, or vector of equal floats, nearest to `value`."""
    scalar = type.scalar
    if scalar == HALF:
        text = "0xH" + struct.pack(">e", value).hex().upper()
    elif scalar == BFLOAT:
        text = f"0xR{(int.from_bytes(struct.pack('>f', value), 'big') + 0x8000) >> 16:04X}"
    elif scalar in (X86_FP80, FP128):
        text = _wide_real(value, scalar == X86_FP80)
    else:
        exact = struct.unpack(">f", struct.pack(">f", value))[0] if scalar == FLOAT else value
        text = "0x" + struct.pack(">d", exact).hex().upper()
    return splat(type, Constant(scalar, text))


def _wide_real(value: float, extended: bool) -> str:
    fraction, power = (0.5, 16385) if math.isinf(value) else math.frexp(abs(value))
    top = (0x8000 if math.copysign(1, value) < 0 else 0) | (power + 16382 if value else 0)
    significand = int(math.ldexp(fraction, 64))
    if extended:
        return f"0xK{top:04X}{significand:016X}"
    bits = top << 112 | (significand & (1 << 63) - 1) << 49
    return f"0xL{bits & (1 << 64) - 1:016X}{bits >> 64:016X}"


def bits_of(value: Value) -> int | None:
    """The bytes of a number or vector constant, as one little-endian unsigned integer."""
    if isinstance(value, Int):
        return value.value % (1 << 8 * value.type.size)
    if not isinstance(value, Constant):
        return None
    if value.text == "zeroinitializer":
        return 0
    if isinstance(value, Aggregate) and isinstance(value.type, VectorType):
        lanes = [0 if is_undefined(e) else bits_of(e) for e in value.elements]
        width = 8 * value.type.element.size
        return None if None in lanes else sum((lane or 0) << width * k for k, lane in enumerate(lanes))
    return None


@dataclass
class CallDetails:
    """How a call is spelled: all of it but its operands."""

    prefix: str = ""
    """Calling convention and return attributes."""
    signature: str = ""
    """The parameter list, when the callee is variadic."""
    arguments: Sequence[str] = ()
    """Attributes of the first arguments."""
    attributes: str = ""
    bundles: str = ""

    def of_argument(self, index: int) -> str:
        return self.arguments[index] if index < len(self.arguments) else ""


class Instruction(Value):
    """Any instruction. A call's callee is its last operand; a phi's `targets` are its incoming blocks."""

    block: Block
    flags: str = ""
    """Keywords after the opcode: `nsw`, `inbounds`, `fast`, `volatile`, `tail`."""
    predicate: str = ""
    """Of a comparison, or the operation of an `atomicrmw`."""
    element: Type | None = None
    """What an `alloca` holds or a `getelementptr` steps over."""
    indices: tuple[int, ...] = ()
    suffix: str = ""
    """Text after the operands: alignment, orderings, landing-pad clauses."""
    details: CallDetails = CallDetails()
    metadata: Mapping[str, Metadata] = {}
    location: Location | None = None

    def __init__(
        self, op: str, type: Type, operands: Iterable[Value] = (), targets: Iterable[Block] = (), name: str = ""
    ) -> None:
        self.type = type
        self.name = name
        self.op = op
        self.operands = list(operands)
        self.targets = list(targets)

    @property
    def is_call(self) -> bool:
        return self.op in ("call", "invoke")

    @property
    def callee(self) -> str:
        """The name of a direct call's function; otherwise empty."""
        return self.operands[-1].name if self.is_call and isinstance(self.operands[-1], Symbol) else ""

    @property
    def arguments(self) -> list[Value]:
        return self.operands[:-1]

    def incoming(self, block: Block) -> Value:
        return self.operands[self.targets.index(block)]

    def incoming_blocks(self, value: Value) -> set[Block]:
        return {block for operand, block in zip(self.operands, self.targets, strict=True) if operand is value}

    def add_incoming(self, value: Value, block: Block) -> None:
        self.operands.append(value)
        self.targets.append(block)

    def copy(self) -> Instruction:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.operands, twin.targets = list(self.operands), list(self.targets)
        return twin

    def __repr__(self) -> str:
        return f"<{self.op} {self.type} {self.name}>"


class Block:
    def __init__(self, name: str = "") -> None:
        self.name = name
        self.instructions: list[Instruction] = []

    @property
    def terminator(self) -> Instruction:
        return self.instructions[-1]

    @property
    def successors(self) -> list[Block]:
        return list(dict.fromkeys(self.terminator.targets))

    @property
    def phis(self) -> list[Instruction]:
        return self.instructions[: self.after_phis]

    @property
    def after_phis(self) -> int:
        return next((k for k, i in enumerate(self.instructions) if i.op != "phi"), len(self.instructions))

    @property
    def first_insertion(self) -> int:
        at = self.after_phis
        return at + (at < len(self.instructions) and self.instructions[at].op == "landingpad")

    def insert(self, index: int, *instructions: Instruction) -> None:
        for instruction in instructions:
            instruction.block = self
        self.instructions[index:index] = instructions

    def append(self, instruction: Instruction) -> Instruction:
        instruction.block = self
        self.instructions.append(instruction)
        return instruction


@dataclass(eq=False)
class Function:
    """A function of the user's keeps its names and debug records when printed; a `generated` one gets new ones."""

    name: str
    result: Type
    parameters: list[Argument]
    blocks: list[Block] = field(default_factory=list)
    linkage: str = "internal"
    prefix: str = ""
    """Calling convention and return attributes."""
    variadic: bool = False
    attributes: str = ""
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
    def own_target(self) -> str:
        """The attribute that lists the processor's features, if there is one."""
        return "".join(re.findall(r'"target-features"="[^"]*"', self.attributes)[:1])

    def add_block(self, name: str = "") -> Block:
        self.blocks.append(Block(name))
        return self.blocks[-1]

    def instructions(self) -> Iterator[Instruction]:
        for block in self.blocks:
            yield from block.instructions

    def users(self) -> defaultdict[Value, list[Instruction]]:
        users: defaultdict[Value, list[Instruction]] = defaultdict(list)
        for instruction in self.instructions():
            for operand in instruction.operands:
                users[operand].append(instruction)
        return users

    def replace(self, replacements: Mapping[Value, Value]) -> None:
        """Replace every use of each key, following chains."""
        if not replacements:
            return
        for instruction in self.instructions():
            operands = instruction.operands
            for k, operand in enumerate(operands):
                while operand in replacements:
                    operand = operands[k] = replacements[operand]

    def remove(self, doomed: Iterable[Value]) -> None:
        if gone := set(doomed):
            for block in self.blocks:
                block.instructions = [i for i in block.instructions if i not in gone]

    def clone(self, name: str, values: dict[Value, Value] | None = None) -> Function:
        """`values` receives the copy of each parameter and instruction."""
        twin, values = copy.copy(self), {} if values is None else values
        twin.name, twin.parameters = name, [copy.copy(p) for p in self.parameters]
        values.update(zip(self.parameters, twin.parameters, strict=True))
        twin.blocks = list(clone_blocks(self.blocks, values).values())
        return twin


def clone_blocks(blocks: Iterable[Block], values: dict[Value, Value]) -> dict[Block, Block]:
    """Copy blocks, recording each instruction's copy in `values`. What lies outside them is shared."""
    twins = {block: Block(block.name) for block in blocks}
    for block, twin in twins.items():
        for instruction in block.instructions:
            values[instruction] = twin.append(instruction.copy())
    for twin in twins.values():
        for instruction in twin.instructions:
            instruction.operands = [values.get(v, v) for v in instruction.operands]
            instruction.targets = [twins.get(b, b) for b in instruction.targets]
    return twins


def float_type(type: Type) -> FloatType:
    assert isinstance(type.scalar, FloatType)
    return type.scalar
