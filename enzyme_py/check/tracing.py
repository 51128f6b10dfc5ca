"""Copies the user's functions with a hook at each access to memory. `rules/check/trace.h` has the hooks.

The copies are made from the program as it was written, and use no result of analysis: a mistake there must not hide
itself from the check. Pointers in registers carry a tag, which has to come off wherever the address itself is used.
"""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from enzyme_py.check.site import PREFIX, place_of
from enzyme_py.ir.attributes import NONE, Attributes
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.function import Block, Function
from enzyme_py.ir.ops import Alloca, Call, Instruction, Load, Offset, Store, new_slot
from enzyme_py.ir.types import DOUBLE, FLOAT, I1, I32, I64, PTR, VOID, FloatType, IntType, Type, is_float
from enzyme_py.ir.values import Constant, Int, Symbol, Value, i64
from enzyme_py.prepare.dispatch import fits
from enzyme_py.rules.book import Rulebook, intrinsic_name

_KINDS: dict[Type, int] = {FLOAT: 1, DOUBLE: 2}
_LONG_DOUBLE, _OTHER_FLOAT = 3, 4
_PROMISES = ("dereferenceable", "dereferenceable_or_null", "captures", "initializes", "returned")


class Tracer:
    def __init__(self, book: Rulebook) -> None:
        self.book, self.module = book, book.module
        self._names: dict[str, str] = {}
        self._pending: list[Function] = []
        self.text = cache(lambda text: self.module.add_string(PREFIX + "text", text))

    def define(self, function: Function, name: str) -> None:
        """Put a traced copy of `function` into the module, and of all that it may call."""
        self.module.define(_Copy(self, function.clone(name)).traced())
        while self._pending:
            self.module.define(_Copy(self, self._pending.pop()).traced())

    def copy_of(self, symbol: str) -> str:
        """The name of the function's traced copy; empty if it can have none."""
        if symbol not in self._names:
            module, effect = self.module, self.book.effect_of(symbol)
            wanted = (
                module.has_body(symbol)
                and not symbol.startswith("enzyme.runtime.")
                and not (effect and effect.kind in ("allocate", "reallocate", "free"))
                and "naked" not in module.header(symbol).attributes
            )
            self._names[symbol] = ""
            if wanted and all(map(_can_be_copied, (copy := module.parse(symbol)).instructions())):
                copy.name = self._names[symbol] = module.fresh_name(PREFIX + "traced")
                self._pending.append(copy)
        return self._names[symbol]


class _Copy:
    def __init__(self, tracer: Tracer, function: Function) -> None:
        self._tracer, self._module, self._function = tracer, tracer.module, function
        self._build = Builder(function, Block())
        self._users = {it: list(it.users) for it in function.instructions()}
        """As they were before any hook was added."""
        self._slots: list[Instruction] = []
        self._held: dict[Value, Value] = {}
        """For an integer that is loaded to be stored again, the stack slot that stands for it in the trace."""

    def traced(self) -> Function:
        function = self._function
        # Unoptimised, nothing reasons from a promise about a pointer that its tag makes false.
        function.attributes = Attributes("noinline optnone") | function.attributes.for_machine
        function.linkage, function.placement, function.address, function.generated = ("internal",), "", "", True
        function.prefix = function.prefix.without(*_PROMISES)
        for index, parameter in enumerate(function.parameters):
            parameter.attributes = parameter.attributes.without(*_PROMISES)
            if copied := parameter.attributes.pointee_of("byval"):
                self._hook("receive_by_value", i64(index), parameter, i64(copied.size))
        for block in function.blocks:
            for it in block.instructions:
                location, it.metadata, it.location = it.location, {}, None
                if it.op == "fcmp" and it.type == I1:
                    self._decision(it, place_of(location))
                elif it.op != "#dbg" and intrinsic_name(it.callee) != "assume":
                    self._instruction(it)
            traced, block.instructions, self._build.block = self._build.block.instructions, [], Block()
            block.insert(0, *traced)
        function.entry.insert(0, *self._slots)
        return function

    def _hook(self, name: str, *arguments: Value, result: Type = VOID) -> Value:
        return self._build.call(result, PREFIX + name, *arguments)

    def _plain(self, value: Value, hook: str = "plain") -> Value:
        if isinstance(value, (Constant, Alloca)):
            return value
        if value.type == PTR:
            return self._hook(hook, value, result=PTR)
        if not _holds_pointers(value.type):
            return value
        members = [self._plain(self._build.extract(value, k), hook) for k in range(value.type.count)]
        return self._build.pack(value.type, members)

    def _instruction(self, it: Instruction) -> None:
        if isinstance(it, Load) and it.address.type == PTR:
            self._load(it)
            return
        if isinstance(it, Store) and it.address.type == PTR:
            it.operands = [self._store(it.value, it.address), self._plain(it.address)]
        elif isinstance(it, Call):
            self._call(it)
        elif it.op in ("icmp", "ptrtoint", "ptrtoaddr", "atomicrmw", "cmpxchg", "va_arg", "addrspacecast"):
            if it.op == "atomicrmw" and is_float(it.type):
                self._floats("read_float", it.operands[0], it.type)
                self._floats("write_float", it.operands[0], it.type)
            it.operands = [self._plain(operand) for operand in it.operands]
        elif isinstance(it, Offset):
            it.flags = ()
        elif it.op == "fptrunc" and it.type.scalar.size < DOUBLE.size:
            self._hook("narrow")
        self._build.emit(it)

    def _decision(self, comparison: Instruction, place: str) -> None:
        """`rules/check/branches.h` may overrule it."""
        build, users = self._build, list(comparison.users)
        outcome = self._hook("decide", build.resize(build.emit(comparison), I32), self._tracer.text(place), result=I32)
        decided = build.compare("ne", outcome, 0)
        for user in users:
            user.operands = [decided if operand is comparison else operand for operand in user.operands]

    def _floats(self, hook: str, pointer: Value, type: Type) -> None:
        kinds = _KINDS | {self._tracer.book.target.long_double: _LONG_DOUBLE}
        for offset, leaf in type.leaves():
            if isinstance(leaf, FloatType):
                self._hook(hook, self._build.offset(pointer, offset), Int(I32, kinds.get(leaf, _OTHER_FLOAT)))

    def _slot_for(self, load: Instruction) -> Value:
        if load not in self._held:
            slot = self._held[load] = new_slot(load.type, align=16)
            self._slots.append(slot)
        return self._held[load]

    def _is_moved(self, value: Value) -> bool:
        """Whether this is a load that may be half of a copy of bytes of any type."""
        is_bytes = isinstance(value.type.scalar, IntType) and value.type.size >= 4
        users = self._users[value] if is_bytes and isinstance(value, Load) else []
        return any(isinstance(user, Store) for user in users)

    def _load(self, load: Load) -> None:
        pointer, build = load.address, self._build
        casts = [user.type for user in self._users[load] if user.op == "bitcast" and is_float(user.type)]
        self._floats("read_float", pointer, casts[0] if casts and not is_float(load.type) else load.type)
        if self._is_moved(load):
            self._hook("copy", self._slot_for(load), pointer, i64(load.type.size))
        load.address = self._plain(pointer)
        build.emit(load)
        if _holds_pointers(load.type):
            users, tagged = list(load.users), self._through("read_pointer", pointer, load)
            for user in users:
                user.operands = [tagged if operand is load else operand for operand in user.operands]

    def _store(self, value: Value, pointer: Value) -> Value:
        """Returns the value to store."""
        size, type = i64(value.type.size), value.type
        if isinstance(value, Instruction) and value.op == "bitcast" and is_float(value.operands[0].type):
            type = value.operands[0].type
        if isinstance(value, Instruction) and self._is_moved(value):
            self._hook("copy", pointer, self._slot_for(value), size)
        elif type != PTR and not is_float(type):
            # An optimiser writes a constant float as an integer.
            self._hook("fill" if isinstance(value, Constant) else "write_integer", pointer, size)
        self._floats("write_float", pointer, type)
        return self._through("write_pointer", pointer, value)

    def _through(self, hook: str, address: Value, value: Value) -> Value:
        """`value`, which lies at `address`, with each pointer in it replaced by what `hook` returns."""
        if value.type == PTR:
            return self._hook(hook, address, value, result=PTR)
        if not _holds_pointers(value.type):
            return value
        build, type = self._build, value.type
        places = [build.offset(address, type.member(k)[0]) for k in range(type.count)]
        return build.pack(type, [self._through(hook, at, build.extract(value, k)) for k, at in enumerate(places)])

    def _call(self, call: Call) -> None:
        build, module, details = self._build, self._module, call.details
        symbol, arguments, callee = module.resolve_alias(call.callee), call.arguments, call.function
        call.details = replace(details, tail="")
        if symbol.startswith("llvm."):
            self._intrinsic(call, intrinsic_name(symbol))
            return
        call.details = replace(
            call.details,
            prefix=details.prefix.without(*_PROMISES),
            arguments=[attributes.without(*_PROMISES) for attributes in details.arguments],
            attributes=NONE,
        )
        if isinstance(callee, Constant):
            name = self._tracer.copy_of(symbol)
            target: Value = Symbol(name) if name else callee
            is_traced: Value = Int(I1, bool(name))
        else:
            callee = self._plain(callee)
            target = callee
            for candidate in module.address_taken:
                if fits(call, candidate, module) and (name := self._tracer.copy_of(candidate)):
                    target = build.select(build.compare("eq", callee, Symbol(candidate)), Symbol(name), target)
            is_traced = build.compare("ne", callee, target)
        effect = self._tracer.book.effect_of(symbol)
        fixed = len(module.header(symbol).parameters) if module.has_body(symbol) else len(arguments)
        for index, argument in enumerate(arguments):
            if "byval" in details.of_argument(index):
                self._hook("send_by_value", i64(index), argument)
                arguments[index] = self._plain(argument)
            elif effect and effect.kind in ("free", "reallocate") and index == effect.pointer:
                arguments[index] = self._plain(argument, "release")
            elif index >= fixed or not isinstance(is_traced, Int):
                plain = self._plain(argument)
                keeps_tag = index < fixed and plain is not argument
                arguments[index] = build.select(is_traced, argument, plain) if keeps_tag else plain
            elif not is_traced.value:
                arguments[index] = self._plain(argument, "plain" if effect else "hand_over")
        call.operands = [*arguments, target]

    def _intrinsic(self, call: Call, name: str) -> None:
        operands = call.operands
        if name.startswith(("memcpy", "memmove")):
            self._hook("copy", operands[0], operands[1], self._build.resize(operands[2], I64))
        elif name in ("memset", "memset.inline"):
            self._hook("fill", operands[0], self._build.resize(operands[2], I64))
        if name not in ("ptrmask", "launder.invariant.group", "strip.invariant.group"):
            hook = "hand_over" if name.startswith(("masked.", "x86.", "aarch64.neon.")) else "plain"
            call.operands = [self._plain(operand, hook) for operand in operands]


def _can_be_copied(it: Instruction) -> bool:
    return it.op not in ("indirectbr", "callbr") and not (isinstance(it, Call) and it.details.tail == "musttail")


def _holds_pointers(type: Type) -> bool:
    return any(leaf == PTR for _, leaf in type.leaves())
