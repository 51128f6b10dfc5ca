"""Builds the memory graph of prepared code: what can a pointer reach, and what do bytes hold?"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import gcd

from enzyme_py.analysis.bytes import Layout, Strength, resolve
from enzyme_py.analysis.integers import (
    address_terms,
    has_difference,
    integer_operands,
    is_address,
    multiple_of,
    pointer_source,
)
from enzyme_py.analysis.memory import evidence
from enzyme_py.analysis.memory.containers import rust_string, rust_string_written, writes_characters
from enzyme_py.analysis.memory.graph import HERE, Copy, Object, Region, Solver
from enzyme_py.analysis.memory.indirect import IndirectCalls
from enzyme_py.analysis.memory.moves import moves_of, plain_registers
from enzyme_py.analysis.memory.web import Web, WebSolver
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.ops import Atomic, Call, Instruction, Load, MemoryAccess, Offset, Store, alignment_of
from enzyme_py.ir.storage import ANYWHERE, Offsets, Origin
from enzyme_py.ir.types import DOUBLE, FLOAT, I8, I64, PTR, FloatType, IntType, StructType, Type, is_float, words
from enzyme_py.ir.values import Aggregate, Constant, Expression, Int, Symbol, Value
from enzyme_py.rules import builtins
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import Calls, Does
from enzyme_py.rules.tables import Effect

RECORD, PLAIN_RESULT = 0, 1
"""The root's first two parameters: the active record, and where a constant result goes."""
_WIDEST_SCALAR, _MOST_HINTED = 16, 256
_TYPE_INFO = ("_ZTI", "_ZTS", "_ZTVN10__cxxabiv1")
"""C++ declares these without `const`, and nothing writes them."""
_INTEGER_ARITHMETIC = words("add sub mul sdiv udiv srem urem")
_HINTED: dict[str, Type] = {"double": DOUBLE, "float": FLOAT, "integer": I8, "pointer": PTR}


@dataclass(frozen=True)
class Parameter:
    """What the marker says about one parameter of the root."""

    active: bool
    pointee: Type | None = None
    debug_pointee: Metadata | None = None
    variable: str = ""
    """The global that it is known to be."""


@dataclass(frozen=True)
class Merged:
    leaders: Mapping[Instruction, Instruction] = field(default_factory=dict)
    """The allocations that share another's object."""
    roots: frozenset[str] = frozenset()
    """The arguments and globals under which all is one object."""
    web: Web | None = None


def constant_size(size: Value) -> int | None:
    return size.value if isinstance(size, Int) else None


def _kept_alignment(mask: Value) -> int:
    return gcd(PTR.size, mask.value) if isinstance(mask, Int) else 1


def _keeps_mantissa(shift: Instruction) -> bool:
    amount = shift.operands[-1] if shift.op in ("shl", "lshr", "ashr") else None
    return isinstance(amount, Int) and amount.value < 8


class Memory:
    """It answers questions once `solve` has returned."""

    def __init__(
        self,
        functions: Mapping[str, Function],
        parameters: Sequence[Parameter],
        calls: Calls,
        merged: Merged,
    ) -> None:
        self.functions, self.calls, self.book = functions, calls, calls.book
        self.web = merged.web
        self._leaders, self._led = merged.leaders, dict[Instruction, Object]()
        self.solver = Solver(merged.roots) if merged.web is None else WebSolver(merged.roots, merged.web)
        self.world = self.solver.new_object(Origin.UNKNOWN, "")
        """All memory that only code without a body knows."""
        self.solver.point(self.world, self.world, ANYWHERE, Offsets(0, 8))
        self.symbols: dict[str, Object] = {}
        self.allocations: dict[Instruction, Object] = {}
        self.transits: dict[Instruction, Region] = {}
        """The bytes that a `memcpy`, `memset` or `realloc` writes, as if they passed through a register."""
        self.unknown_calls: dict[Call, None] = {}
        self.indirect = IndirectCalls(functions, self.book, self.solver, self.register)
        self.detached: dict[Call, Object] = {}
        """What each pointer that was declared a constant leads to, besides the world."""
        self.known_globals = {k: parameter.variable for k, parameter in enumerate(parameters) if parameter.variable}
        self._given_shadows = {*self.book.declared.shadows, *(p.variable for p in parameters if p.active)}
        self._registers: dict[Value, Region] = {}
        self._results = {name: Region() for name in functions}
        self._late_addresses: dict[Offset, int | None] = {}
        self._computed: set[Value] = set()
        self._layouts: dict[Value, Layout] = {}
        self.described: dict[tuple[Object, Metadata], None] = {}
        """The objects whose types the debug info gives."""
        for value in (value for function in functions.values() for value in plain_registers(function, calls)):
            self._use_as_typed(value)
            self.register(value).is_plain = True
        root = next(iter(functions.values()))
        for argument, parameter in zip(root.parameters, parameters, strict=True):
            if argument.type == PTR:
                self._argument(argument, parameter, "noalias" in argument.attributes)
            elif any(leaf == PTR for _, leaf in argument.type.leaves()):
                self._unknown_result(argument)
        self._unread = ((it, function) for function in functions.values() for it in function.instructions())

    # ---- Questions

    def register(self, value: Value) -> Region:
        region = self._registers.get(value)
        if region is None:
            region = self._registers[value] = Region()
            if value.type == PTR or is_float(value.type):
                region.scalar = PTR if value.type == PTR else value.type.scalar
                region.is_plain = isinstance(value, Constant)
            if isinstance(value, Constant):
                if value.type == PTR:
                    self.solver.know(region, PTR)
                self._constant(value, region, 0)
            else:
                for offset, leaf in value.type.leaves():
                    if not isinstance(leaf, IntType):
                        self.solver.know(
                            region, leaf, Offsets(offset), Strength.TYPED if leaf is not PTR else Strength.CERTAIN
                        )
        return region

    @property
    def registers(self) -> Iterable[Region]:
        return self._registers.values()

    def targets(self, pointer: Value) -> dict[Object, Offsets]:
        return self.register(pointer).targets

    def places(self, access: Instruction, pointer: Value) -> dict[Object, Offsets]:
        alignment = min(8, alignment_of(access, pointer))
        return {target: at.aligned(alignment) for target, at in self.targets(pointer).items()}

    def layout(self, value: Value) -> Layout:
        """Of a register, or of the bytes that a `memcpy`, `memset` or `realloc` writes."""
        if value not in self._layouts:
            if isinstance(value, Instruction) and value in self.transits and value.type != PTR:
                size = value.operands[2]
                layout = resolve(self.transits[value].facts.values(), constant_size(size), multiple_of(size))
            elif is_float(value.type) and (value in self._computed or isinstance(value, Constant)):
                layout = Layout(
                    value.type.size, floats={o: t for o, t in value.type.leaves() if isinstance(t, FloatType)}
                )
                layout.pointers = resolve(
                    (f for f in self.register(value).facts.values() if f.type is PTR), value.type.size
                ).pointers
            elif value.type == PTR and self.register(value).is_plain:
                layout = Layout(8, pointers={0: Strength.CERTAIN})
            else:
                layout = resolve(self.register(value).facts.values(), value.type.size)
            self._layouts[value] = layout
        return self._layouts[value]

    def reach(self, values: Sequence[Value]) -> dict[Object, None]:
        """Every object that can be reached from these values."""
        return reachable((o for v in values for o in self.register(v).pointees()), Object.pointees)

    def holds_unknown_pointers(self, target: Object) -> bool:
        """Whether a pointer to it may be one that was made outside. In a web, a library's are taken to be to data."""
        if self.web and (target.origin in (Origin.UNKNOWN, Origin.GLOBAL) or self._is_librarys(target.root)):
            return False
        return not target.is_own and not target.read_only

    def _is_librarys(self, target: Object) -> bool:
        return target.origin is Origin.GLOBAL and self.book.module.variable(target.name).initializer is None

    # ---- Objects

    def _argument(self, argument: Value, parameter: Parameter, unshared: bool) -> None:
        if parameter.variable:
            target = self.symbol(parameter.variable)
        else:
            target = self.solver.new_object(Origin.ARGUMENT, argument.name)
            target.duplicated, target.unshared = parameter.active, unshared
        target.is_of_doubles = parameter.active and self._declared_types(parameter) == {DOUBLE}
        self.solver.point(self.register(argument), target)
        if parameter.debug_pointee and parameter.active:
            self._describe(target, parameter.debug_pointee)
        elif parameter.pointee:
            type = parameter.pointee
            while type.count and not isinstance(type, StructType):
                type = type.member(0)[1]
            if not isinstance(type, IntType):
                self._know_fields(target, evidence.type_fields(type, Offsets(0, type.stride)))

    def _declared_types(self, parameter: Parameter) -> set[Type]:
        if parameter.debug_pointee:
            return {each.type for each in evidence.debug_fields(parameter.debug_pointee, HERE, self.book.target)}
        return evidence.scalars_of(parameter.pointee) if parameter.pointee else set()

    def _know_fields(self, region: Region, fields: Iterable[evidence.Field]) -> None:
        for each in fields:
            self.solver.know(region, each.type, each.at)

    def _describe(self, target: Object, type: Metadata) -> None:
        """`target` is an array of `type`, by the debug info. What its pointers lead to is described once it is used."""
        if (target, type) in self.described:
            return
        self.described[target, type] = None
        fields = list(evidence.debug_fields(type, Offsets(0, evidence.debug_size(type)), self.book.target))
        self._know_fields(target, fields)
        # A layout goes by words, and would take all but the first small integer of each for an artefact of the stride.
        for each in (f for f in fields if isinstance(f.type, IntType) and f.at.stride == f.type.size < 8):
            for start in range(0, 8, each.type.size):
                self.solver.know(target, each.type, Offsets(start, 8))

        def describe_children(child: Object, _: Offsets) -> None:
            for at in [at for at, known in target.children.items() if known is child and isinstance(at, Offsets)]:
                fitting = {f.pointee for f in fields if f.type is PTR and f.at.overlaps(1, at, 1)}
                if len(fitting) == 1 and (pointee := fitting.pop()):
                    self._describe(child, pointee)

        self.solver.watch(target, describe_children)

    def symbol(self, name: str) -> Object:
        module = self.book.module
        name = module.resolve_alias(name)
        if name not in self.symbols:
            is_variable = name in module.variables
            target = self.symbols[name] = self.solver.new_object(
                Origin.GLOBAL if is_variable else Origin.FUNCTION, name
            )
            target.read_only = not is_variable or module.variable(name).is_fixed or name.startswith(_TYPE_INFO)
            target.duplicated = name in self._given_shadows
            if is_variable and (initializer := module.variable(name).initializer) and "@" in initializer.text:
                self._constant(initializer, target, 0)
        return self.symbols[name]

    def _constant(self, constant: Constant, region: Region, offset: int) -> None:
        if isinstance(constant, Symbol):
            self.solver.point(region, self.symbol(constant.name), HERE, Offsets(offset))
        elif isinstance(constant, Aggregate) and "@" in constant.text:
            for index, element in enumerate(constant.elements):
                self._constant(element, region, offset + constant.type.member(index)[0])
        elif isinstance(constant, Expression) and constant.op != "sub":
            shift = address_terms(constant.element, constant.operands[1:])[0] if constant.element else 0
            exact = constant.op in ("getelementptr", "ptrtoint", "inttoptr", "bitcast")
            for target, at in list(self.targets(constant.operands[0]).items()):
                self.solver.point(region, target, at.shifted(shift, 0 if exact else 1), Offsets(offset))

    def _allocate(self, site: Instruction, origin: Origin) -> None:
        leader = self._leaders.get(site, site)
        if leader in self._led:
            self._led[leader].is_merged = True
        else:
            self._led[leader] = self.solver.new_object(origin, leader.name, leader)
        self.allocations[site] = self._led[leader]
        self.solver.point(self.register(site), self.allocations[site])

    def _unknown_result(self, value: Value) -> None:
        for offset, leaf in value.type.leaves():
            if leaf == PTR:
                self.solver.point(self.register(value), self.world, ANYWHERE, Offsets(offset))

    # ---- Instructions

    def _instruction(self, it: Instruction, function: Function) -> None:
        op, solver = it.op, self.solver
        for value in integer_operands(it):
            if not isinstance(value, Constant):
                solver.know(self.register(value), value.type)
        if (moves := moves_of(it)) is not None:
            for move in moves:
                is_wide = move.size > 1 or self.web
                if is_wide and (not isinstance(move.source, Constant) or "@" in move.source.text):
                    source = self.register(move.source)
                    solver.copy(Copy(source, Offsets(move.start), self.register(it), Offsets(move.to), move.size, it))
            if op == "inttoptr":
                if not isinstance(source_value := pointer_source(it.operands[0]), Constant):
                    solver.know(self.register(source_value), PTR)
                solver.when_idle.append(lambda: None if self.targets(it) else self._unknown_result(it))
        elif isinstance(it, Load):
            self._read(it, it.address, self.register(it), it.type.size)
        elif isinstance(it, MemoryAccess):
            if isinstance(it, Atomic):
                self._read(it, it.address, self.register(it), it.moved.type.size)
            self._write(it, it.address, self.register(it.moved), it.moved.type.size)
        elif isinstance(it, Offset):
            self._address(it)
        elif op == "alloca":
            self._allocate(it, Origin.STACK)
        elif op == "ret" and it.operands:
            self._move(self.register(it.operands[0]), self._results[function.name], function.result.size, it)
        elif isinstance(it, Call) and not self.calls.of(it).formula:
            self._call(it, function)
        elif op in ("landingpad", "va_arg"):
            self._unknown_result(it)
        else:
            self._compute(it)

    def _move(self, source: Region, target: Region, size: int, site: Instruction) -> None:
        self.solver.copy(Copy(source, HERE, target, HERE, size, site))

    def _annotated(self, access: Instruction, region: Region) -> None:
        if access.metadata:
            self._know_fields(region, evidence.tbaa_fields(dict(access.metadata)))
            for type in (t for t in (DOUBLE, FLOAT) if f"enzyme.{t}" in access.metadata):
                self.solver.know(region, type, Offsets(0, type.size))
            if "enzyme.integer" in access.metadata and isinstance(access, MemoryAccess):
                self.solver.know(region, access.moved.type)

    def _read(self, it: Instruction, pointer: Value, into: Region, size: int | None) -> None:
        alignment = min(8, alignment_of(it, pointer))
        self._annotated(it, into)
        self.solver.watch(
            self.register(pointer), lambda o, at: self.solver.copy(Copy(o, at.aligned(alignment), into, HERE, size, it))
        )

    def _write(self, it: Instruction, pointer: Value, source: Region, size: int | None) -> None:
        alignment = min(8, alignment_of(it, pointer))
        self._annotated(it, source)
        if isinstance(it, Store) and isinstance(value := it.value, Constant):
            if is_float(value.type):
                self._use_as_typed(value)
            elif isinstance(value, Int) and (value.type == I8 or (value.value and evidence.stores_integer(it))):
                self.solver.know(source, value.type)
        self.solver.watch(
            self.register(pointer),
            lambda o, at: self.solver.copy(Copy(source, HERE, o, at.aligned(alignment), size, it)),
        )

    def _derive(self, result: Value, base: Value, shift: int, stride: int, alignment: int = 1) -> None:
        """`result` points where `base` does, but further on."""
        source, region = self.register(base), self.register(result)
        cells = [Offsets(offset) for offset, _ in result.type.leaves()]

        def derive(target: Object, at: Offsets) -> None:
            for cell in cells:
                self.solver.point(region, target, at.shifted(shift, stride).aligned(alignment), cell)
                self.solver.know(region, PTR, cell)

        self.solver.watch(source, derive)

    def _address(self, it: Offset) -> None:
        base = it.base
        shift, terms = address_terms(it.element, it.operands[1:])
        if any(scale < _WIDEST_SCALAR and has_difference(index) for index, scale in terms):
            self._late_addresses[it] = None
        else:
            self._derive(it, base, shift, gcd(*(scale * multiple_of(index) for index, scale in terms)))
        if (
            isinstance(it.element, StructType)
            and it.element.text[0] == "%"
            and terms
            and terms[0][1] == it.element.stride
        ):
            fields = list(evidence.type_fields(it.element, Offsets(0, it.element.stride)))
            self.solver.watch(self.register(base), lambda o, at: self._know_at(o, at, fields))

    def _know_at(self, target: Object, at: Offsets, fields: Sequence[evidence.Field]) -> None:
        for each in fields if target.root.duplicated else ():
            if at.stride % (each.at.stride or 1) == 0:
                self.solver.know(target, each.type, at.shifted(*each.at))

    def solve(self, most_work: int) -> None:
        """`base + (end - begin)`, as containers grow, moves by whole elements, whose size is in the graph."""
        for it, function in self._unread:
            self._instruction(it, function)
            self.solver.check_work(most_work)
        changed = True
        while changed:
            self.solver.solve(most_work)
            changed = False
            for it, old in self._late_addresses.items():
                shift, terms = address_terms(it.element, it.operands[1:])
                stride = gcd(old or 0, *(scale * multiple_of(index, self._difference) for index, scale in terms))
                if stride != old:
                    self._late_addresses[it], changed = stride, True
                    self._derive(it, it.base, shift, stride)
        self.solver.finish((*self._registers.values(), *self.transits.values()))

    def _difference(self, end: Value, begin: Value) -> int | None:
        """What the distance between two addresses is a multiple of; None if they are no addresses."""
        ends, begins = self.targets(end), self.targets(begin)
        if not (ends and begins):
            return 0 if is_address(begin) else None
        common = [at.joined(begins[target]).stride for target, at in ends.items() if target in begins]
        return gcd(*common) if common and all(target.origin is not Origin.LOADED for target in ends) else 1

    def _use_as_typed(self, value: Value) -> None:
        if is_float(value.type):
            self._computed.add(value)
            for offset, leaf in value.type.leaves():
                self.solver.know(self.register(value), leaf, Offsets(offset))

    def _compute(self, it: Instruction) -> None:
        self._use_as_typed(it)
        for operand in it.operands:
            if not isinstance(operand, Constant):
                self._use_as_typed(operand)
        if (it.op in _INTEGER_ARITHMETIC or _keeps_mantissa(it)) and it.type.size >= FLOAT.size:
            self._follow_float_bits(it)
        if it.type.scalar == I64 and it.op in ("add", "sub", "and", "or", "xor"):
            self._pointer_arithmetic(it)
        for operand in it.operands if it.op in ("and", "or", "xor") and it.type.size > 1 else ():
            if not isinstance(operand, Constant):
                self.solver.copy(Copy(self.register(operand), HERE, self.register(it), HERE, it.type.size, it, True))

    def _follow_float_bits(self, it: Instruction) -> None:
        """Arithmetic on a word that may be a float gives one that may be taken for a float."""
        for operand in (v for v in it.operands if not isinstance(v, Constant)):
            self.solver.copy(Copy(self.register(operand), HERE, self.register(it), HERE, it.type.size, it, True, True))

    def _pointer_arithmetic(self, it: Instruction) -> None:
        left, right = it.operands
        if isinstance(right, Int):
            if it.op == "add":
                self._derive(it, left, right.value, 0)
            elif it.op != "and" or right.value < 0 or right.value >= 1 << 32:
                self._derive(it, left, 0, 1, _kept_alignment(right) if it.op == "and" else 1)
        elif it.op == "sub":
            # The difference of two pointers is no pointer, so wait until it is known what is subtracted.
            if not is_address(right):
                self.solver.when_idle.append(
                    lambda: None if self.targets(right) else self._derive(it, left, 0, multiple_of(right))
                )
        else:
            for pointer, other in ((left, right), (right, left)):
                self._derive(it, pointer, 0, multiple_of(other) if it.op == "add" else 1)

    # ---- Calls

    def _call(self, call: Call, function: Function) -> None:
        symbol, arguments, effect = call.callee, call.arguments, self.calls.of(call)
        if effect.does is Does.RUN:
            for argument, parameter in zip(arguments, self.functions[symbol].parameters, strict=True):
                self._move(self.register(argument), self.register(parameter), parameter.type.size, call)
            self._move(self._results[symbol], self.register(call), call.type.size, call)
        elif effect.does in (Does.COPY, Does.FILL):
            transit = self.transits[call] = Region()
            self._write(call, arguments[0], transit, constant_size(arguments[2]))
            if effect.does is Does.COPY:
                self._read(call, arguments[1], transit, constant_size(arguments[2]))
        elif intrinsic_name(symbol) == "ptrmask":
            self._derive(call, arguments[0], 0, 1, _kept_alignment(arguments[1]))
        elif effect.does is Does.TANGENT:
            self._move(self.register(arguments[1]), self.register(call), call.type.size, call)
            self._use_as_typed(call)
        elif effect.does is Does.CONSTANT and call.type == PTR and not function.rule_of:
            alias = self.detached[call] = self.solver.new_object(Origin.UNKNOWN, "")
            self.solver.point(alias, alias, ANYWHERE, Offsets(0, 8))
            self.solver.point(self.register(call), alias, ANYWHERE)
            self._unknown_result(call)
        elif effect.does is Does.HINT:
            self._hint(call, _HINTED[symbol.removeprefix(builtins.HINT)])
        elif effect.does is Does.RULE and call.type == PTR:
            self._ruled_pointer(call)
        elif symbol == builtins.LEND:
            self.solver.point(self.register(call), self._inner_loans, ANYWHERE)
        elif operation := effect.operation:
            for pointer in operation.pointers(call, "rwu"):
                self._read_floats(call, pointer, operation.element, operation.is_scalar)
        elif effect.entry:
            self._effect(call, effect.entry)
        elif isinstance(call.function, Constant):
            self._unknown_call(call)
        else:
            self.indirect.add(call, self._unknown_call)

    def _unknown_call(self, call: Call) -> None:
        self._compute(call)
        self._unknown_result(call)
        for pointer in (argument for argument in call.arguments if argument.type == PTR):
            self.register(pointer)  # this may be a global's only use
        if not self.calls.of(call).is_on_registers:
            self.unknown_calls[call] = None
            for argument in call.arguments:
                self._leave_library_pointers(argument, Offsets(0, 8))

    @cached_property
    def _inner_loans(self) -> Object:
        """The shadows that inner derivatives borrow are a workspace to this one."""
        loans = self.solver.new_object(Origin.LOADED, "loans")
        loans.unshared = True
        return loans

    def _ruled_pointer(self, call: Call) -> None:
        """A custom rule returns a pointer with its shadow: into an argument, or to memory of the rule's own."""
        made = self.solver.new_object(Origin.LOADED, call.callee)
        made.duplicated = True
        self.solver.point(self.register(call), made)
        self.unknown_calls[call] = None
        for argument in (v for v in call.arguments if v.type == PTR):
            self._derive(call, argument, 0, 1)

    def _read_floats(self, call: Call, pointer: Value, element: Type, is_scalar: bool) -> None:
        """The evidence that a load of a float, or a loop over an array of them, would give."""
        entry, size, stride = Region(), element.size, 0 if is_scalar else element.size
        entry.scalar = element
        self.solver.know(entry, element)
        self.solver.watch(
            self.register(pointer),
            lambda o, at: self.solver.copy(Copy(o, at.shifted(0, stride).aligned(size), entry, HERE, size, call)),
        )

    def _hint(self, call: Call, type: Type) -> None:
        size = constant_size(call.operands[1]) if len(call.arguments) > 1 else None
        size, transit = size or max(type.stride, 4 * (type == I8)), Region()
        for offset in range(0, size, type.stride) if size <= _MOST_HINTED else ():
            self.solver.know(transit, type, Offsets(offset))
        if size > _MOST_HINTED:
            self.solver.know(transit, type, Offsets(0, type.stride))
        self._write(call, call.operands[0], transit, size)

    def _effect(self, call: Call, effect: Effect) -> None:
        arguments = call.arguments
        if effect.kind in ("allocate", "reallocate"):
            self._allocate(call, Origin.HEAP)
        if effect.kind == "reallocate":
            self._derive(call, arguments[effect.pointer], 0, 0)
            self._write(call, call, self.transits.setdefault(call, Region()), None)
            self._read(call, arguments[effect.pointer], self.transits[call], None)
        elif effect.returns is not None and effect.returns < len(arguments):
            self._derive(call, arguments[effect.returns], 0, 1)
        elif effect.kind != "allocate":
            self._compute(call)
            self._unknown_result(call)
        for pointer in (arguments[index] for index in effect.written(len(arguments))):
            self.register(pointer)  # this may be a global's only use
            if not (effect.extent or writes_characters(call)):
                self._leave_library_pointers(pointer, None)
        if rust_string_written(call, self.book.module):
            self._leave_library_pointers(arguments[0], None, rust_string(self.book.module)[0])

    def _leave_library_pointers(self, pointer: Value, cells: Offsets | None, offset: int = 0) -> None:
        """A library may leave our object, such as a string, pointing to memory of its own."""

        def leave(target: Object, at: Offsets) -> None:
            if target.is_own:
                self.solver.point(target, self.world, ANYWHERE, cells or at.shifted(offset))

        if pointer.type == PTR:
            self.solver.watch(self.register(pointer), leave)
