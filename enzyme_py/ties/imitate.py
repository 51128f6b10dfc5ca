"""A trial's version of each instruction. It has no effect, and gives up where the original would crash."""

from collections.abc import Callable
from dataclasses import replace

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.analysis.integers import base_pointer
from enzyme_py.ir.attributes import NONE, tag
from enzyme_py.ir.builder import FALSE, TRUE, ZEROEXT, Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Alloca, Atomic, Call, CallDetails, Instruction, Load, Store
from enzyme_py.ir.types import DOUBLE, I1, I32, I64, PTR, VOID, FloatType, IntType, Type
from enzyme_py.ir.values import Constant, Int, Value, i64, real, zero
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Does
from enzyme_py.rules.libraries import Operation
from enzyme_py.ties.effects import GUARDS, Treatment, treatment_of
from enzyme_py.ties.policy import Stores
from enzyme_py.ties.room import moved_from
from enzyme_py.ties.rounding import bound_of, has_bound, rounding_of

Twins = Callable[[Value], Value]
Imitation = tuple[Value | None, Value | None]
"""The result, and the bound of its rounding."""


def runtime(build: Builder, type: Type, name: str, *arguments: Value) -> Value:
    call = build.call(type, f"{builtins.RUNTIME}trial_{name}", *arguments)
    call.details = CallDetails(arguments=[ZEROEXT if argument.type == I1 else NONE for argument in arguments])
    return call


class Imitator:
    def __init__(self, activity: Activity, stores: Stores) -> None:
        self.activity, self._memory, self._stores = activity, activity.memory, stores
        self._names: dict[str, str] = {}

    def compared_floats(self, value: Value) -> dict[int, FloatType]:
        floats = self.activity.active_floats(value)
        return {offset: type for offset, type in floats.items() if self._stores.needs.has_float(value, offset)}

    def callee_name(self, function: Function) -> str:
        if function.name not in self._names:
            self._names[function.name] = self._memory.book.module.fresh_name("enzyme.tried")
        return self._names[function.name]

    def imitate(self, build: Builder, trial: Value, it: Instruction, get: Twins, bounds: Twins) -> Imitation:
        if isinstance(it, Load):
            return self._load(build, trial, it, get(it.address))
        if isinstance(it, Store):
            self._store(build, trial, it, get, bounds(it.value))
            return None, None
        if isinstance(it, Atomic) or it.op in ("va_arg", "landingpad", "fence"):
            is_active = isinstance(it, Atomic) and isinstance(it.type, FloatType)
            runtime(build, VOID, "doubt", trial, Int(I1, is_active))
            return None, None
        if isinstance(it, Call) and (treatment := treatment_of(it, self._memory)) is not Treatment.REPEAT:
            return self._call(build, trial, it, get, treatment)
        twin = self._repeat(build, trial, it, get)
        return twin, bound_of(build, it, twin, bounds, self.activity) if has_bound(it, self.activity) else None

    def moved(self, build: Builder, trial: Value, original: Value, twin: Value) -> Value:
        """What a trial at neighbouring inputs has for a value that is loaded."""
        if not isinstance(original, Load) or original not in self._stores.of:
            return twin
        wide = build.convert_float(twin, DOUBLE)
        shift = runtime(build, DOUBLE, "shift", trial, wide, Int(I32, self._stores.of[original]))
        return build.binary("fsub", twin, build.convert_float(shift, twin.type))

    def give_room(self, build: Builder, trial: Value, write: Instruction, start: Value, size: Value) -> None:
        runtime(build, VOID, "give_room", trial, Int(I32, self._stores.of[write]), start, size)

    def _store(self, build: Builder, trial: Value, store: Store, get: Twins, bound: Value) -> None:
        build.store(get(store.value), source := build.alloca(store.value.type))
        size, number = i64(store.value.type.size), Int(I32, self._stores.of.get(store, 0))
        if origin := moved_from(store):
            predicate = "ule" if base_pointer(origin) is base_pointer(store.address) else "eq"
            runtime(build, VOID, "packs", trial, build.compare(predicate, get(store.address), get(origin)))
        runtime(build, VOID, "write", trial, get(store.address), size, source, number, bound)
        if origin:
            runtime(build, VOID, "packs", trial, FALSE)

    def _load(self, build: Builder, trial: Value, load: Load, address: Value) -> Imitation:
        may_be_scratch = load.reads is not None and all(target.is_own for target in load.reads.objects)
        slot = build.alloca(load.type)
        singular = runtime(build, DOUBLE, "read", trial, address, i64(load.type.size), slot, Int(I1, may_be_scratch))
        twin = self.moved(build, trial, load, build.load(load.type, slot))
        return twin, build.binary("fadd", rounding_of(build, twin), singular) if has_bound(
            load, self.activity
        ) else None

    def _repeat(self, build: Builder, trial: Value, it: Instruction, get: Twins) -> Instruction:
        operands = [operand if isinstance(operand, Constant) else get(operand) for operand in it.operands]
        is_scalar = isinstance(it.type, IntType)
        if it.op in ("udiv", "sdiv", "urem", "srem") and is_scalar and not isinstance(operands[1], Constant):
            runtime(build, VOID, "require", trial, build.compare("ne", operands[1], 0))
            if it.op[0] == "s":
                is_least = build.compare("eq", operands[0], 1 << 8 * it.type.size - 1)
                overflows = build.binary("and", is_least, build.compare("eq", operands[1], -1))
                runtime(build, VOID, "require", trial, build.binary("xor", overflows, 1))
        elif it.op in ("fptosi", "fptoui") and is_scalar and self.activity.is_varied(it.operands[0]):
            size = build.intrinsic("fabs", build.convert_float(operands[0], DOUBLE))
            runtime(build, VOID, "require", trial, build.compare("one", size, real(DOUBLE, float("inf"))))
        elif it.op == "fcmp" and is_scalar:
            for operand in (operand for operand in operands if not isinstance(operand, Constant)):
                runtime(build, VOID, "note", trial, build.convert_float(operand, DOUBLE))
        elif isinstance(it, Alloca) and operands:
            runtime(build, VOID, "require", trial, build.compare("ult", build.resize(operands[0], I64), 1 << 14))
        twin = it.imitation(operands)
        twin.flags, twin.targets, twin.location = tuple(flag for flag in it.flags if flag == "contract"), [], None
        if isinstance(twin, Call):
            twin.op = "call"
        return build.emit(twin)

    def _call(self, build: Builder, trial: Value, call: Call, get: Twins, treatment: Treatment) -> Imitation:
        if treatment is Treatment.IMITATE:
            return self._own_version(build, trial, call, [get(argument) for argument in call.arguments])
        if treatment in (Treatment.READ, Treatment.PRINT):
            prints = Int(I1, treatment is Treatment.PRINT)
            runtime(build, VOID, "expose", trial, prints)
            twin = self._repeat(build, trial, call, get)
            runtime(build, VOID, "expose", trial, prints)
            return twin, None
        if treatment is Treatment.GIVE_UP:
            runtime(build, VOID, "require", trial, FALSE)
        elif treatment is not Treatment.SKIP:
            runtime(build, VOID, "doubt", trial, TRUE if treatment is Treatment.UNKNOWN else FALSE)
        return None, None

    def _lend(
        self, build: Builder, trial: Value, call: Call, arguments: list[Value], entries: Value, operation: Operation
    ) -> None:
        """The library runs on the real memory, which is then put back."""
        *_, written = pointers = [argument for argument in arguments if argument.type == PTR]
        size, byte = build.binary("mul", entries, operation.element.size), build.alloca(I64)
        for pointer in pointers:
            runtime(build, DOUBLE, "read", trial, pointer, build.intrinsic("umin", size, i64(1)), byte, FALSE)
        copy = runtime(build, PTR, "lend", trial, written, size)
        build.call(VOID, call.callee, *arguments)
        runtime(build, VOID, "take_back", trial, written, size, copy, Int(I32, self._stores.of[call]))

    def _own_version(self, build: Builder, trial: Value, call: Call, arguments: list[Value]) -> Imitation:
        effect = self._memory.calls.of(call)
        if callee := self._memory.functions.get(call.callee):
            twin = build.call(call.type, self.callee_name(callee), trial, *arguments)
            bounded = has_bound(call, self.activity)
            return twin, build.load(DOUBLE, runtime(build, PTR, "result_error", trial)) if bounded else None
        if effect.operation and (extent := effect.operation.part("writes")):
            self._lend(build, trial, call, arguments, build.call(I64, extent, *arguments), effect.operation)
            return None, None
        if effect.operation:
            # Other threads add to the same place, so only a term of zero can be tried.
            term = build.alloca(type := effect.operation.element)
            singular = runtime(build, DOUBLE, "read", trial, arguments[1], i64(type.size), term, FALSE)
            runtime(build, VOID, "require", trial, build.compare("ord", singular, singular))
            with build.when(build.compare("une", build.load(type, term), zero(type))):
                runtime(build, VOID, "doubt", trial, TRUE)
            return None, None
        if call.callee in GUARDS:
            return runtime(build, I32, "guard", trial, arguments[0], Int(I1, call.callee == GUARDS[0])), None
        if not effect.entry:
            to, source, size = arguments[:3]
            what = (source, Int(I32, -1)) if effect.does is Does.COPY else (zero(PTR), build.resize(source, I32))
            number = Int(I32, self._stores.of.get(call, 0))
            return runtime(build, VOID, "copy", trial, to, what[0], build.resize(size, I64), what[1], number), None
        if effect.does is Does.FREE:
            return runtime(build, VOID, "free", trial, arguments[effect.entry.pointer]), None
        size, site = i64(1), Int(I32, self._stores.of[call])
        for factor in effect.entry.size:
            size = build.binary("mul", build.resize(arguments[factor], I64), size)
        if effect.does is Does.REALLOCATE:
            return runtime(build, PTR, "reallocate", trial, arguments[effect.entry.pointer], size, site), None
        return runtime(build, PTR, "allocate", trial, size, Int(I1, effect.entry.zeroed), site), None


def mute(call: Call) -> None:
    """Without `nobuiltin`, LLVM would drop the tag along with a `printf` that it makes a `puts`."""
    call.details = replace(call.details, attributes=call.details.attributes | tag(builtins.MUTED) | "nobuiltin")
