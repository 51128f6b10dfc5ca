"""Builds the function that takes a marker's place: it has the call's operands, and calls the derivative."""

from dataclasses import dataclass

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.types import I1, I8, I64, PTR, VOID, ArrayType, FloatType, StructType, Type
from enzyme_py.ir.values import Argument, Int, Value, i64, real, zero
from enzyme_py.markers import abi
from enzyme_py.markers.decode import Passed, Site, describe, function_index
from enzyme_py.markers.request import Marker, Passing, augmented_type
from enzyme_py.markers.thunk import Thunk


@dataclass(frozen=True)
class Derivative:
    """`entry` takes the thunk's parameters, each active one followed by its shadows. In split mode it returns a tape,
    and `reverse` takes that tape, whether to keep it, and the record's shadows. `reverse/replay/` says what the two
    take in split forward mode."""

    thunk: Thunk
    entry: str
    reverse: str = ""
    interleaved: tuple[bool, ...] = ()
    """For each of the thunk's parameters, whether its first shadow holds all lanes."""
    size: int = 0
    """In instructions."""

    @property
    def entries(self) -> list[str]:
        return [name for name in (self.entry, self.reverse) if name]


def result_type(site: Site) -> Type:
    request, target = site.request, site.target
    result, activity = target.result, request.result
    for parameter, passed in zip(target.parameters, site.passed, strict=True):
        if through_memory := parameter.attributes.pointee_of("sret"):
            result, activity = through_memory, passed.activity if request.forward else Passing.CONST
    with_primal = "enzyme_primal_return" in site.flags
    if site.marker is Marker.AUGMENTFWD:
        with_primal = "enzyme_noret" not in site.flags and target.result != VOID
    parameters = list(zip((p.type for p in target.parameters), request.activities, strict=True))
    return augmented_type(site.marker, result, activity, parameters, request.width, with_primal, site.tape_slot is None)


def check_result(site: Site) -> None:
    result, call = result_type(site), site.call
    memory = call.details.of_argument(0).pointee_of("sret")
    if (
        memory.size < result.size
        if memory
        else abi.carrier(result, call.type, site.marker is Marker.AUGMENTFWD) is None
    ):
        message = (
            f"the result of this marker is `{result}`, which does not fit the declared {describe(memory or call.type)}"
        )
        way_out = "declare the marker to return a struct with those fields; a suffixed name gives it a second signature"
        raise Refusal(Diagnostic("bad-marker", message, call.location, help=way_out))


class Adapter:
    def __init__(self, site: Site, derivative: Derivative, name: str, kept: list[int]) -> None:
        """`kept` lists the operands of the call that the new function takes."""
        call, details = site.call, site.call.details
        self._site, self._derivative = site, derivative
        self._operands = {k: Argument(call.operands[k].type, attributes=details.of_argument(k)) for k in kept}
        self.function = Function(name, call.type, list(self._operands.values()), prefix=details.prefix)
        self._build = Builder(self.function)
        self._build.location = call.location
        self._width = site.request.width
        self._is_forward_half = site.partner is not None or (site.request.forward and site.request.split)

    def build(self) -> Function:
        site, build, thunk = self._site, self._build, self._derivative.thunk
        records = [self._zeroed(thunk.record) for _ in range(self._width + 1)]
        plain = self._zeroed(site.target.result if site.target.result != VOID else I8)
        arguments: list[Value] = [*(records[:1] if site.partner else records), plain]
        value_type = site.target.result
        returned: list[Value] = [plain]
        if -1 in thunk.fields:
            returned = [self._field(record, -1) for record in records]
        for k, (passed, parameter) in enumerate(zip(site.passed, site.target.parameters, strict=True)):
            if memory := parameter.attributes.pointee_of("sret"):
                values = returned = self._result_memory(passed, memory)
                value_type = memory
            else:
                values = self._values(passed, parameter.type)
            if k in thunk.fields:
                for value, record in zip(values, records, strict=False):
                    build.store(value, self._field(record, k))
            else:
                arguments += values if thunk.active[2 + thunk.direct.index(k)] and not site.partner else values[:1]
        if site.request.result is Passing.OUT and site.marker is not Marker.AUGMENTFWD:
            self._seed(returned[1:])
        if self._is_forward_half:
            arguments += [returned[0], i64(value_type.size), Int(I1, "enzyme_nofree" in site.flags)]
        tape = self._call_derivative(arguments, records[1:])
        gradients = [k for k, passed in enumerate(site.passed) if passed.activity is Passing.OUT and not site.partner]
        self._return(tape, returned, [[self._field(record, k) for record in records[1:]] for k in gradients])
        return self.function

    def _zeroed(self, type: Type, align: int = 16) -> Value:
        slot: Value
        if self._is_forward_half:
            # A shadow of the second half must not lie where its primal lay in the first.
            slot = self._build.alloca(ArrayType(type.stride + 64, I8), align=128)
            slot = self._build.offset(slot, 0 if self._site.partner else 64)
        else:
            slot = self._build.alloca(type, align=align)
        self._build.memset(slot, i64(type.stride))
        return slot

    def _field(self, record: Value, parameter: int) -> Value:
        thunk = self._derivative.thunk
        return self._build.offset(record, thunk.record.offsets[thunk.fields[parameter]])

    def _operand(self, index: int, type: Type) -> Value:
        value = self._operands[index]
        if index in self._site.by_reference:
            return self._build.load(type, value, 1)
        if abi.is_coerced(value.type, type):
            return abi.reinterpret(self._build, value, type)
        return self._build.cast("fptrunc" if isinstance(type, FloatType) else "trunc", value, type)

    def _values(self, passed: Passed, type: Type) -> list[Value]:
        """An argument, then its shadows."""
        assert passed.primal is not None
        values = [self._operand(k, type) for k in (passed.primal, *passed.shadows)]
        if passed.stride is not None:
            stride = self._build.resize(self._operands[passed.stride], I64, signed=True)
            values += [
                self._build.offset(values[1], self._build.binary("mul", stride, k)) for k in range(1, self._width)
            ]
        return values

    def _result_memory(self, passed: Passed, type: Type) -> list[Value]:
        shadows: list[Value] = [self._operands[k] for k in passed.shadows]
        if passed.activity is Passing.DUP and not shadows:
            shadows = [self._zeroed(type, 64) for _ in range(self._width)]
        return [self._zeroed(type, 64), *shadows]

    def _seed(self, slots: list[Value]) -> None:
        build, result = self._build, self._site.target.result
        given = [self._operands[k] for k in self._site.seeds]
        if len(given) == 1 and (given[0].type == PTR or self._width > 1 or abi.is_coerced(given[0].type, result)):
            whole: Value = given[0]
            if whole.type != PTR:
                build.store(given[0], whole := build.alloca(given[0].type))
            for lane, slot in enumerate(slots):
                build.memmove(slot, build.offset(whole, lane * result.stride), i64(result.size))
            return
        parts = [(0, result)] if given and given[0].type == result else list(result.leaves())
        seeds = iter(self._site.seeds)
        for slot in slots:
            for offset, part in parts:
                if given:
                    build.store(self._operand(next(seeds), part), build.offset(slot, offset))
                elif isinstance(part, FloatType):
                    build.store(real(part, 1.0), build.offset(slot, offset))

    def _call_derivative(self, arguments: list[Value], record_shadows: list[Value]) -> Value | None:
        """Returns the tape, if the result holds it."""
        site, build = self._site, self._build
        tape: Value
        slot = None if site.tape_slot is None else self._operands[site.tape_slot]
        if site.marker.takes_tape and site.request.split:
            tape = build.load(PTR, slot, 1) if slot else self._operand(site.tape or 0, PTR)
            if site.request.forward:
                is_freed = build.call(I1, self._derivative.reverse, tape, *arguments)
                if slot:
                    with build.when(is_freed):
                        build.store(zero(PTR), slot, 1)
            else:
                keeps = Int(I1, "enzyme_nofree" in site.flags)
                build.call(VOID, self._derivative.reverse, tape, keeps, *record_shadows)
        elif site.marker is Marker.AUGMENTFWD:
            tape = build.call(PTR, self._derivative.entry, *arguments)
            if slot is None:
                return tape
            build.store(tape, slot, 1)
        else:
            build.call(VOID, self._derivative.entry, *arguments)
        return None

    def _return(self, tape: Value | None, returned: list[Value], gradients: list[list[Value]]) -> None:
        """Lay the result out as a C struct. Each field comes from one address for each of its lanes."""
        site, build = self._site, self._build
        result = result_type(site)
        sources = gradients if site.marker in (Marker.AUTODIFF, Marker.REVERSE) else []
        if (
            (site.marker.is_forward or site.marker is Marker.AUGMENTFWD)
            and returned[1:]
            and (site.request.forward or site.request.result is Passing.DUP)
        ):
            sources = [returned[1:]]
        if "enzyme_primal_return" in site.flags or (
            site.marker is Marker.AUGMENTFWD and "enzyme_noret" not in site.flags and site.target.result != VOID
        ):
            sources = [returned[:1], *sources]
        if tape is not None:
            build.store(tape, slot := build.alloca(PTR))
            sources = [[slot], *sources]
        through_memory = function_index(site.call) == 1
        room = ArrayType(max(result.stride, site.call.type.stride), I8)
        bytes = self._operands[0] if through_memory else self._zeroed(room, 64)
        layout = result if not site.marker.is_forward or len(sources) > 1 else StructType([result])
        for field, addresses in enumerate(sources):
            offset, type = layout.member(field)
            lane = type.member(0)[1] if len(addresses) > 1 else type
            for k, address in enumerate(addresses):
                self._copy(lane, build.offset(bytes, offset + k * lane.stride), address)
        build.ret(abi.read_result(build, result, site.call.type, bytes))

    def _copy(self, type: Type, to: Value, source: Value) -> None:
        if isinstance(type, (StructType, ArrayType)):
            self._build.memmove(to, source, i64(type.size))
        else:
            self._build.store(self._build.load(type, source), to, min(type.align, type.scalar.align))
