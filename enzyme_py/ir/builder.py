"""Appends instructions to a block."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from enzyme_py.diagnostics import Location
from enzyme_py.ir.attributes import NONE, Attributes
from enzyme_py.ir.function import Block, Function, T
from enzyme_py.ir.ops import (
    Alloca,
    Atomic,
    Call,
    CallDetails,
    Compare,
    Instruction,
    Load,
    Offset,
    Phi,
    Store,
    class_of,
    new_slot,
)
from enzyme_py.ir.types import (
    I1,
    I8,
    I32,
    I64,
    VOID,
    IntType,
    Type,
    VectorType,
    is_float,
    like,
    mangled,
    nested_member,
)
from enzyme_py.ir.values import Int, Symbol, Value, i64, poison, zero

TRUE, FALSE = Int(I1, 1), Int(I1, 0)
NOUNWIND, NOALIAS, ZEROEXT = Attributes("nounwind"), Attributes("noalias"), Attributes("zeroext")
PURE = Attributes("nounwind willreturn nosync nofree memory(none)")


class Builder:
    def __init__(self, function: Function, block: Block | None = None) -> None:
        self.function = function
        self.block = block or function.add_block("entry")
        self.location: Location | None = None

    def emit(self, instruction: T) -> T:
        if instruction.location is None:
            instruction.location = self.location
        self.block.append(instruction)
        return instruction

    def op(self, op: str, type: Type, *operands: Value, flags: str = "") -> Instruction:
        instruction = self.emit(class_of(op)(op, type, operands))
        if flags:
            instruction.flags = tuple(flags.split())
        return instruction

    def binary(self, op: str, left: Value, right: Value | int, flags: str = "") -> Value:
        if isinstance(right, int):
            right = Int(left.type, right)
        if isinstance(right, Int):
            if right.value == (op == "mul") and op in ("add", "sub", "mul"):
                return left
            if isinstance(left, Int) and op in ("add", "sub", "mul"):
                a, b = left.value, right.value
                return Int(left.type, a * b if op == "mul" else a + b if op == "add" else a - b)
        return self.op(op, left.type, left, right, flags=flags)

    def all(self, conditions: Sequence[Value]) -> Value:
        result: Value = TRUE
        for condition in conditions:
            if condition is not TRUE:
                result = condition if result is TRUE else self.op("and", I1, result, condition)
        return result

    def compare(self, predicate: str, left: Value, right: Value | int) -> Compare:
        op = "fcmp" if is_float(left.type) else "icmp"
        right = Int(left.type, right) if isinstance(right, int) else right
        instruction = self.emit(Compare(op, like(left.type, I1), (left, right)))
        instruction.predicate = predicate
        return instruction

    def are_apart(self, one: tuple[Value, Value], other: tuple[Value, Value]) -> Value:
        """Of two stretches of addresses, each from its first byte to one past its last."""
        return self.binary("or", self.compare("sle", one[1], other[0]), self.compare("sle", other[1], one[0]))

    def select(self, condition: Value, then: Value, otherwise: Value) -> Value:
        if isinstance(condition, Int):
            return then if condition.value else otherwise
        return self.op("select", then.type, condition, then, otherwise)

    def cast(self, op: str, value: Value, type: Type) -> Value:
        return value if value.type == type else self.op(op, type, value)

    def resize(self, value: Value, type: Type, signed: bool = False) -> Value:
        """An integer or pointer as an integer of `type`."""
        source = value.type.scalar
        if not isinstance(source, IntType):
            return self.op("ptrtoint", type, value)
        assert isinstance(type.scalar, IntType)
        if isinstance(value, Int):
            return Int(type, value.value if signed else value.value % (1 << source.bits))
        return self.cast("trunc" if source.bits > type.scalar.bits else "sext" if signed else "zext", value, type)

    def convert_float(self, value: Value, type: Type) -> Value:
        return self.cast("fptrunc" if value.type.scalar.size > type.scalar.size else "fpext", value, type)

    def alloca(self, type: Type, name: str = "", align: int = 0) -> Alloca:
        """A stack slot, placed in the entry block."""
        self.function.entry.insert(0, slot := new_slot(type, name, align))
        return slot

    def load(self, type: Type, address: Value, align: int = 0) -> Load:
        instruction = self.emit(Load("load", type, [address]))
        instruction.align = align or type.align
        return instruction

    def store(self, value: Value, address: Value, align: int = 0) -> Store:
        instruction = self.emit(Store("store", VOID, [value, address]))
        instruction.align = align or value.type.align
        return instruction

    def atomic_add(self, address: Value, value: Value) -> None:
        instruction = self.emit(Atomic("atomicrmw", value.type, [address, value]))
        instruction.operation, instruction.ordering, instruction.align = "fadd", ("monotonic",), value.type.align

    def index(self, element: Type, base: Value, index: Value, flags: str = "") -> Value:
        if isinstance(index, Int) and index.value == 0:
            return base
        instruction = self.emit(Offset("getelementptr", base.type, [base, index]))
        instruction.element, instruction.flags = element, tuple(flags.split())
        return instruction

    def offset(self, base: Value, bytes: Value | int) -> Value:
        return self.index(I8, base, i64(bytes) if isinstance(bytes, int) else bytes)

    def call(self, type: Type, name: str, *arguments: Value, attributes: Attributes = NONE) -> Call:
        instruction = self.emit(Call("call", type, [*arguments, Symbol(name)]))
        if attributes is not NONE:
            instruction.details = CallDetails(attributes=attributes)
        return instruction

    def intrinsic(self, name: str, *arguments: Value) -> Call:
        """An intrinsic that is overloaded on its first argument, and returns that type."""
        return self.call(arguments[0].type, f"llvm.{name}.{mangled(arguments[0].type)}", *arguments)

    def memset(self, address: Value, size: Value, byte: Value | None = None) -> Call:
        return self.call(VOID, "llvm.memset.p0.i64", address, byte or zero(I8), self.resize(size, I64), FALSE)

    def memmove(self, to: Value, source: Value, size: Value) -> Call:
        return self.call(VOID, "llvm.memmove.p0.p0.i64", to, source, self.resize(size, I64), FALSE)

    def extract(self, aggregate: Value, *indices: int) -> Instruction:
        if isinstance(aggregate.type, VectorType):
            return self.op("extractelement", aggregate.type.element, aggregate, Int(I32, indices[0]))
        instruction = self.op("extractvalue", nested_member(aggregate.type, indices)[1], aggregate)
        instruction.indices = indices
        return instruction

    def insert(self, aggregate: Value, member: Value, *indices: int) -> Instruction:
        if isinstance(aggregate.type, VectorType):
            return self.op("insertelement", aggregate.type, aggregate, member, Int(I32, indices[0]))
        instruction = self.op("insertvalue", aggregate.type, aggregate, member)
        instruction.indices = indices
        return instruction

    def pack(self, type: Type, members: Sequence[Value]) -> Value:
        result: Value = poison(type)
        for index, member in enumerate(members):
            result = self.insert(result, member, index)
        return result

    def broadcast(self, value: Value, type: Type) -> Value:
        if value.type == type or not isinstance(type, VectorType):
            return value
        single = self.insert(poison(type), value, 0)
        return self.op("shufflevector", type, single, poison(type), zero(like(type, I32)))

    def phi(self, type: Type, *incoming: tuple[Value, Block]) -> Phi:
        phi = Phi("phi", type, [v for v, _ in incoming], [b for _, b in incoming])
        self.block.insert(0, phi)
        return phi

    def jump(self, target: Block) -> None:
        self.emit(Instruction("br", VOID, (), [target]))

    def branch(self, condition: Value, then: Block, otherwise: Block) -> None:
        self.emit(Instruction("br", VOID, [condition], [then, otherwise]))

    def switch(self, selector: Value, targets: Sequence[Block]) -> None:
        """Go to `targets[selector]`."""
        if len(targets) == 1:
            self.jump(targets[0])
        elif selector.type == I1:
            self.branch(selector, targets[1], targets[0])
        else:
            cases = [Int(selector.type, k) for k in range(1, len(targets))]
            self.emit(Instruction("switch", VOID, [selector, *cases], targets))

    def ret(self, value: Value | None = None) -> None:
        self.op("ret", VOID, *([value] if value is not None and value.type is not VOID else []))

    def start(self, name: str = "") -> Block:
        """End the block with a jump to a new one, and go on there."""
        following = self.function.add_block(name)
        self.jump(following)
        self.block = following
        return following

    @contextmanager
    def when(self, condition: Value) -> Iterator[None]:
        if isinstance(condition, Int) and condition.value:
            yield
            return
        then, after = self.function.add_block("then"), Block("after")
        self.branch(condition, then, after)
        self.block = then
        yield
        self.jump(after)
        self.function.blocks.append(after)
        self.block = after

    @contextmanager
    def repeat(self, count: Value) -> Iterator[Value]:
        """A loop whose index runs from 0 up to the unsigned `count`."""
        with self.when(self.compare("ne", count, 0)):
            before, body = self.block, self.start("repeat")
            index = self.phi(count.type, (zero(count.type), before))
            yield index
            following = self.binary("add", index, 1, "nuw nsw")
            index.add_incoming(following, self.block)
            done = self.function.add_block("repeated")
            self.branch(self.compare("ne", following, count), body, done)
            self.block = done


@contextmanager
def inserting_before(function: Function, instruction: Instruction) -> Iterator[Builder]:
    """Build straight-line code in front of `instruction`."""
    builder = Builder(function, Block())
    builder.location = instruction.location
    yield builder
    block = instruction.block
    block.insert(block.instructions.index(instruction), *builder.block.instructions)


class Insertions:
    """Collects new instructions around the old ones, and splices them all in at the end."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self._before: dict[Instruction, Block] = {}
        self._after: dict[Instruction, Block] = {}
        self._starts: dict[Block, Block] = {}
        self._phis: list[Phi] = []

    def _builder(self, pending: Block, at: Instruction | None) -> Builder:
        build = Builder(self.function, pending)
        build.location = at.location if at else None
        return build

    def before(self, it: Instruction) -> Builder:
        return self._builder(self._before.setdefault(it, Block()), it)

    def at_start(self, block: Block) -> Builder:
        return self._builder(self._starts.setdefault(block, Block()), None)

    def at_entry(self) -> Builder:
        return self.at_start(self.function.entry)

    def after(self, value: Value) -> Builder:
        if not isinstance(value, Instruction):
            return self.at_entry()
        if value.op in ("phi", "invoke"):
            block = value.block if value.op == "phi" else value.targets[0]
            return self._builder(self._starts.setdefault(block, Block()), value)
        return self._builder(self._after.setdefault(value, Block()), value)

    def phi(self, phi: Phi, beside: Instruction) -> Phi:
        phi.block, phi.targets = beside.block, list(beside.targets)
        self._phis.append(phi)
        return phi

    def splice(self) -> None:
        for block in self.function.blocks:
            start, old, block.instructions = block.first_insertion, block.instructions, []
            for k, it in enumerate(old):
                for pending in (self._starts.get(block) if k == start else None, self._before.get(it)):
                    if pending:
                        block.insert(len(block.instructions), *pending.instructions)
                block.instructions.append(it)
                if it in self._after:
                    block.insert(len(block.instructions), *self._after[it].instructions)
        for phi in self._phis:
            phi.block.insert(0, phi)
