"""Makes a function of each run of blocks. Values pass from one to another in a frame, which the first function owns.

A value is written where it is computed, and read where it is needed. Pointers to variables are parameters instead, so
that LLVM can still tell them apart.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from enzyme_py.ir.attributes import NONE
from enzyme_py.ir.builder import NOALIAS, Builder, Insertions
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.edit import split_block
from enzyme_py.ir.function import PIECE, Block, Function, erase, substitute
from enzyme_py.ir.ops import Alloca, Call, Compare, Instruction, Load, Offset, Phi, Select, Store, new_slot
from enzyme_py.ir.types import I8, VOID, ArrayType, Type, is_float, round_up
from enzyme_py.ir.values import Argument, Constant, Symbol, Value
from enzyme_py.linear.program import Settings
from enzyme_py.lower.frames import is_register


@dataclass(frozen=True)
class Run:
    blocks: Sequence[Block]
    """The first one's phis and the last one's terminator stay behind."""
    dead_ends: Sequence[Block]
    """Those that only these blocks lead to."""
    has_loops: bool


@dataclass(eq=False)
class _Piece:
    function: Function
    call: Call
    has_loops: bool
    given: dict[Value, Argument] = field(default_factory=dict)


def outline(function: Function, flow: Flow, runs: Sequence[Run], settings: Settings) -> list[Function]:
    outliner = _Outliner(function)
    own_slots = outliner.divide_slots(flow, runs)
    for run, slots in zip(runs, own_slots, strict=True):
        outliner.take(run, slots, settings.fresh_name(function.name + ".piece"))
    return outliner.connect()


class _Outliner:
    def __init__(self, function: Function) -> None:
        self._function, self._frame, self._size = function, new_slot(I8, "frame", 16), 0
        function.entry.insert(0, self._frame)
        self._pieces: list[_Piece] = []
        self._homes: dict[Block, _Piece] = {}
        self._offsets: dict[Value, int] = {}
        self._known: dict[tuple[Value, Block], Value] = {}
        self._insertions = Insertions(function)

    def _reserve(self, type: Type, align: int) -> int:
        start = round_up(self._size, align)
        self._size, self._frame.align = start + type.stride, max(self._frame.align, align)
        return start

    def divide_slots(self, flow: Flow, runs: Sequence[Run]) -> list[list[Alloca]]:
        """For each run, the slots that it alone uses, and writes before it reads. Its others move into the frame."""
        entry, own = self._function.entry, [list[Alloca]() for _ in runs]
        slots = {it for it in entry.instructions if isinstance(it, Alloca) and it.users and is_register(it)}
        build, shared = Builder(self._function, Block()), dict[Value, Value]()
        for run, kept in zip(runs, own, strict=True):
            inside = dict.fromkeys((*run.blocks, *run.dead_ends))
            for it in (it for block in inside for it in block.instructions if isinstance(it, (Load, Store))):
                if (slot := it.address) in slots and isinstance(slot, Alloca):
                    slots.remove(slot)
                    places = (user.block for user in slot.users)
                    if isinstance(it, Store) and all(
                        b in inside and flow.dominators.dominates(it.block, b) for b in places
                    ):
                        kept.append(slot)
                    else:
                        shared[slot] = build.offset(self._frame, self._reserve(slot.element, slot.align))
        entry.insert(len(entry.instructions) - 1, *build.block.instructions)
        substitute(shared)
        erase(slot for kept in own for slot in kept)
        return own

    def take(self, run: Run, slots: Sequence[Alloca], name: str) -> None:
        function, (head, *others) = self._function, run.blocks
        blocks = [split_block(function, head, head.after_phis), *others]
        tail = split_block(function, blocks[-1], len(blocks[-1].instructions) - 1)
        Builder(function, blocks[-1]).ret()
        blocks[0].insert(0, *slots)
        build = Builder(function, head)
        call = build.call(VOID, name)
        build.jump(tail)
        # LLVM's vectoriser would spend most of the time on straight code, only to make it slower.
        attributes = function.attributes.without("alwaysinline", "noreturn", "memory") | "noinline" | PIECE
        attributes |= NONE if run.has_loops else "noimplicitfloat"
        self._pieces.append(
            piece := _Piece(
                Function(name, VOID, [], [*blocks, *run.dead_ends], attributes=attributes), call, run.has_loops
            )
        )
        self._homes.update(dict.fromkeys(piece.function.blocks, piece))

    def connect(self) -> list[Function]:
        function, homes, changes = self._function, self._homes, list[tuple[Instruction, list[Value]]]()
        for block in function.blocks:
            home = homes.get(block)
            for it in block.instructions:
                for v in it.operands:
                    if not isinstance(v, Constant) and self._home_of(v) is not home:
                        changes.append((it, [self._reach(operand, it) for operand in it.operands]))
                        break
        for it, operands in changes:
            it.operands = operands
        for value in self._offsets:
            build, home = self._insertions.after(value), self._home_of(value)
            build.store(value, self._place(value, home, build)).flags = _flags(home)
        self._insertions.splice()
        self._frame.element = ArrayType(self._size, I8)
        function.blocks = [block for block in function.blocks if block not in homes]
        for piece in self._pieces:
            piece.function.parameters = list(piece.given.values())
            piece.call.operands = [*piece.given, Symbol(piece.function.name)]
        self._tell_apart()
        return [piece.function for piece in self._pieces]

    def _home_of(self, value: Value) -> _Piece | None:
        return self._homes.get(value.block) if isinstance(value, Instruction) else None

    def _place(self, value: Value, piece: _Piece | None, build: Builder) -> Value:
        if value not in self._offsets:
            self._offsets[value] = self._reserve(value.type, value.type.align)
        return build.offset(self._parameter(self._frame, piece) if piece else self._frame, self._offsets[value])

    def _parameter(self, value: Value, piece: _Piece) -> Value:
        if value not in piece.given:
            piece.given[value] = Argument(value.type, value.name)
        return piece.given[value]

    def _reach(self, value: Value, user: Instruction) -> Value:
        """`value`, as the function that holds `user` has it."""
        source, piece = self._home_of(value), self._homes.get(user.block)
        if isinstance(value, Constant) or source is piece:
            return value
        if piece and (
            isinstance(value, Argument) or (isinstance(value, Alloca) and value.block is self._function.entry)
        ):
            return self._parameter(value, piece)
        # Floats are many, and would be spilled if all were read at the start.
        is_late = is_float(value.type) and not isinstance(user, Phi)
        if piece:
            block = user.block if is_late else piece.function.entry
        else:
            assert source
            block = source.call.block
        if (value, block) not in self._known:
            if not piece:
                assert source
                build = self._insertions.after(source.call)
            else:
                build = self._insertions.before(user) if is_late else self._insertions.at_start(block)
            self._known[value, block] = self._fetch(value, user, build)
        return self._known[value, block]

    def _fetch(self, value: Value, user: Instruction, build: Builder) -> Value:
        if isinstance(value, Offset) and all(isinstance(index, Constant) for index in value.operands[1:]):
            return build.emit(value.copy([self._reach(value.base, user), *value.operands[1:]]))
        piece = self._homes.get(user.block)
        load = build.load(value.type, self._place(value, piece, build))
        load.flags = _flags(piece)
        return load

    def _tell_apart(self) -> None:
        """A piece can reach a variable only through its parameter, if no function lets the address out."""
        names = dict[Value, list[Argument]]()
        for piece in self._pieces:
            for value, parameter in piece.given.items():
                names.setdefault(value, []).append(parameter)
        calls = {piece.call for piece in self._pieces}
        for value, parameters in names.items():
            is_variable = isinstance(value, Alloca) or (isinstance(value, Argument) and "noalias" in value.attributes)
            if is_variable and calls.issuperset(_lets_out([value, *parameters])):
                for parameter in parameters:
                    parameter.attributes = NOALIAS


def _flags(piece: _Piece | None) -> tuple[str, ...]:
    """Spares LLVM a vain search for earlier accesses to the same place. Those in a loop must be free to move."""
    return ("volatile",) if piece and not piece.has_loops else ()


def _lets_out(pointers: Sequence[Value]) -> Iterator[Instruction]:
    """The instructions that may keep one of these, or a pointer that comes of one."""
    steps = (Offset, Phi, Select)
    for pointer in reachable(pointers, lambda it: (user for user in it.users if isinstance(user, steps))):
        for user in pointer.users:
            is_address = isinstance(user, Load) or (isinstance(user, Store) and user.value is not pointer)
            if not (is_address or isinstance(user, (*steps, Compare)) or user.callee.startswith("llvm.mem")):
                yield user
