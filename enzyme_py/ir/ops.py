"""Instructions. Those that the passes look inside have a class that names their operands."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from enzyme_py.diagnostics import Location
from enzyme_py.ir.attributes import NONE, Attributes
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.storage import Access, Storage
from enzyme_py.ir.types import PTR, Type, VectorType, words
from enzyme_py.ir.values import Constant, Symbol, Value

if TYPE_CHECKING:
    from enzyme_py.ir.function import Block

BINARY = words("add sub mul udiv sdiv urem srem shl lshr ashr and or xor fadd fsub fmul fdiv frem")
CASTS = words(
    "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint ptrtoaddr inttoptr bitcast addrspacecast"
)
PURE_OPS = (BINARY | CASTS).union(
    words("icmp fcmp fneg select getelementptr extractvalue insertvalue extractelement insertelement shufflevector")
)
FINDINGS = ("points_to", "mirrors", "role", "reads", "writes", "allocates", "undone_by", "is_rewound", "frees")


class Instruction(Value):
    """While it is in a block, it is among the `users` of its operands."""

    block: Block
    flags: tuple[str, ...] = ()
    """Keywords after the opcode: `nsw`, `inbounds`, `fast`, `volatile`."""
    indices: tuple[int, ...] = ()
    """Of an `extractvalue` or `insertvalue`."""
    trailer: str = ""
    """Text after the operands that only LLVM reads: a landing pad's clauses, or a debug record."""
    metadata: Mapping[str, Metadata] = {}
    location: Location | None = None

    reads: Access | None = None
    writes: Access | None = None
    allocates: Storage | None = None
    undone_by: Instruction | None = None
    """Of a write: the call that opens the snapshot of its nest, which the reverse sweep puts back."""
    is_rewound: bool = False
    """Of a write: whether the reverse sweep must undo it, for a callee's sake. Of a free: whether it is put off."""
    frees: bool = False
    """Whether it is the program's own call that frees what it `writes`."""

    def __init__(
        self, op: str, type: Type, operands: Iterable[Value] = (), targets: Iterable[Block] = (), name: str = ""
    ) -> None:
        self.type, self.name, self.users = type, name, {}
        self.op, self._operands, self.targets, self._is_placed = op, tuple(operands), list(targets), False

    @property
    def operands(self) -> Sequence[Value]:
        return self._operands

    @operands.setter
    def operands(self, operands: Sequence[Value]) -> None:
        if not self._is_placed:
            self._operands = tuple(operands)
            return
        self.withdraw()
        self._operands = tuple(operands)
        self.place(self.block)

    @property
    def is_placed(self) -> bool:
        """Whether it stands in a block. A fresh copy does not."""
        return self._is_placed

    def set_operand(self, index: int, value: Value) -> None:
        operands = list(self._operands)
        operands[index] = value
        self.operands = operands

    def place(self, block: Block) -> None:
        """For `Block` to call."""
        self.block, self._is_placed = block, True
        for operand in self._operands:
            if not isinstance(operand, Constant):
                operand.users[self] = None

    def withdraw(self) -> None:
        for operand in self._operands if self._is_placed else ():
            operand.users.pop(self, None)
        self._is_placed = False

    @property
    def callee(self) -> str:
        """The name of a direct call's function; otherwise empty."""
        return ""

    def copy(self, operands: Iterable[Value] | None = None) -> Self:
        """It stands where this one does in all that analysis found."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.users, twin.targets, twin._is_placed = {}, list(self.targets), False
        twin._operands = self._operands if operands is None else tuple(operands)
        return twin

    def imitation(self, operands: Iterable[Value] | None = None) -> Self:
        """The same operation for another purpose, such as on shadows."""
        twin = self.copy(operands)
        for finding in (*FINDINGS, "metadata"):
            twin.__dict__.pop(finding, None)
        return twin

    def __repr__(self) -> str:
        return f"<{self.op} {self.type} {self.name}>"


class Operand:
    """A name for an instruction's operand."""

    def __init__(self, index: int) -> None:
        self._index = index

    def __get__(self, it: Instruction, _: object) -> Value:
        return it._operands[self._index]

    def __set__(self, it: Instruction, value: Value) -> None:
        it.set_operand(self._index, value)


class MemoryAccess(Instruction):
    address = Operand(0)
    align: int = 1
    ordering: tuple[str, ...] = ()
    """Of an atomic access: its scope and orderings."""
    tape_array: Value | None = None
    """If it is on a tape: the value whose array it touches."""

    @property
    def moved(self) -> Value:
        """The register that is read or written."""
        return self._operands[-1]


class Load(MemoryAccess):
    @property
    def moved(self) -> Value:
        return self


class Store(MemoryAccess):
    value, address = Operand(0), Operand(1)

    @property
    def moved(self) -> Value:
        return self.value


class Atomic(MemoryAccess):
    """An `atomicrmw`, or a `cmpxchg`, which has no `operation`."""

    operation: str = ""


class Alloca(Instruction):
    """Its operand, if it has one, is the number of elements."""

    element: Type
    align: int = 1
    renewed_at: int = 0
    """As in `Storage`."""


class Offset(Instruction):
    """A `getelementptr`."""

    base = Operand(0)
    element: Type


class Compare(Instruction):
    left, right = Operand(0), Operand(1)
    predicate: str
    is_users: bool = False
    """Whether the user wrote it. A test in a rule of ours is never a shortcut."""


class Select(Instruction):
    condition, then, otherwise = Operand(0), Operand(1), Operand(2)


class Phi(Instruction):
    """Its `targets` are the blocks that its operands come from."""

    def incoming(self, block: Block) -> Value:
        return self._operands[self.targets.index(block)]

    def add_incoming(self, value: Value, block: Block) -> None:
        self.operands = (*self._operands, value)
        self.targets.append(block)

    def set_incoming(self, block: Block, value: Value) -> None:
        self.set_operand(self.targets.index(block), value)


@dataclass(frozen=True)
class CallDetails:
    """How a call is spelled: all of it but its operands."""

    prefix: Attributes = NONE
    """Calling convention and return attributes."""
    signature: str = ""
    """The parameter list, when the callee is variadic."""
    arguments: Sequence[Attributes] = ()
    """Of the first arguments."""
    attributes: Attributes = NONE
    bundles: str = ""
    tail: str = ""

    def of_argument(self, index: int) -> Attributes:
        return self.arguments[index] if index < len(self.arguments) else NONE


class Call(Instruction):
    """An `invoke` also has the blocks to return and to unwind to."""

    function = Operand(-1)
    details = CallDetails()
    variants: Mapping[str, VectorType] = {}
    """Functions that LLVM's vectoriser may call in its place, with the type that each takes and returns."""
    watches: Access | None = None
    """Of a test for second names: the access that it is about."""

    @property
    def callee(self) -> str:
        return called.name if isinstance(called := self._operands[-1], Symbol) else ""

    @property
    def arguments(self) -> list[Value]:
        return list(self._operands[:-1])

    @property
    def is_assembly_on_registers(self) -> bool:
        """Whether it gives a result and touches no memory, as `cpuid` and `rdtsc` do."""
        code = called.text if isinstance(called := self._operands[-1], Constant) else ""
        has_memory = "~{memory}" in code or any(argument.type == PTR for argument in self.arguments)
        return code.startswith("asm ") and bool(self.type.size) and not has_memory


def plain_twin(call: Call) -> Call:
    """A call like this one, for another purpose, that does not unwind."""
    twin = call.imitation()
    twin.op, twin.targets, twin.details = "call", [], CallDetails(call.details.prefix, call.details.signature)
    return twin


_CLASSES: dict[str, type[Instruction]] = {
    **{"load": Load, "store": Store, "atomicrmw": Atomic, "cmpxchg": Atomic, "alloca": Alloca, "getelementptr": Offset},
    **{"icmp": Compare, "fcmp": Compare, "select": Select, "phi": Phi, "call": Call, "invoke": Call, "callbr": Call},
}


def class_of(op: str) -> type[Instruction]:
    return _CLASSES.get(op, Instruction)


def new_slot(element: Type, name: str = "", align: int = 0, count: Value | None = None) -> Alloca:
    slot = Alloca("alloca", PTR, [count] if count else [], name=name)
    slot.element, slot.align = element, max(align, element.align)
    return slot


def alignment_of(access: Instruction, pointer: Value | None = None) -> int:
    """Of a load or store, or of one pointer of a `memcpy`."""
    if isinstance(access, Call) and pointer in access.arguments:
        return int(access.details.of_argument(access.operands.index(pointer)).get("align") or 1)
    return access.align if isinstance(access, MemoryAccess) else 1


def written_address(write: Instruction) -> Value:
    """Of a store, a copy or a fill."""
    return write.address if isinstance(write, Store) else write.operands[0]


def inputs_of(value: Value) -> Sequence[Value]:
    return value.operands if isinstance(value, Instruction) else ()


def arguments_of(it: Instruction) -> list[Value]:
    """Its operands, without the function that a call names."""
    return it.arguments if isinstance(it, Call) else list(it.operands)
