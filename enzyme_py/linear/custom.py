"""Wraps a user's custom rule in functions that follow our convention. The rule runs once for each lane."""

from collections.abc import Sequence

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import CallDetails
from enzyme_py.ir.types import I1, I64, PTR, VOID, FloatType, StructType, Type, is_float, round_up
from enzyme_py.ir.values import Argument, Value, i64, zero
from enzyme_py.linear.conventions import FRAME_OFFSET, RESULT, RuleUse
from enzyme_py.linear.program import Settings
from enzyme_py.rules import builtins
from enzyme_py.rules.custom import call_rule, does_nothing, returned_bytes, written_parameters

_OVERWRITTEN = (
    "memory that the custom reverse rule of this call reads has been overwritten since, as by a library; "
    "give the rule a copy, or let its forward half keep the values on its tape"
)


class RuleAdapter:
    def __init__(self, use: RuleUse, settings: Settings) -> None:
        self._use, self._types, self.convention = use, use.types, use.convention
        self._book, self._width = settings.calls.book, settings.mode.width

    def _start(self, name: str, types: Sequence[Type], result: Type) -> Builder:
        build = Builder(Function(name, result, [Argument(type) for type in types]))
        build.location = self._use.location
        return build

    def _start_first_half(self) -> Builder:
        types = [*self._types, *[PTR] * (len(self.convention.shadowed) * self._width + 1)]
        return self._start(self.convention.name, types, self._use.result)

    def _lane_places(self, build: Builder, record: Value, position: int, lane: int) -> list[tuple[Value, FloatType]]:
        places = [self.convention.tangents[position, offset] for offset in self.convention.floats(position)]
        return [(build.offset(record, at + lane * type.size), type) for at, type in places]

    def _read(self, build: Builder, record: Value, position: int, lane: int, type: Type) -> Value:
        parts: list[Value] = [build.load(t, place, 1) for place, t in self._lane_places(build, record, position, lane)]
        return build.pack(type, parts) if type.count else parts[0]

    def _write(self, build: Builder, record: Value, position: int, lane: int, value: Value) -> None:
        for k, (place, _) in enumerate(self._lane_places(build, record, position, lane)):
            build.store(build.extract(value, k) if value.type.count else value, place, 1)

    def _arguments(self, build: Builder, lane: int, tangents: bool) -> tuple[list[Value], list[Value]]:
        """The rule's arguments, and the scratch memory that stands in for the shadows of constant pointers."""
        parameters, arguments, scratch = build.function.parameters, list[Value](), list[Value]()
        for position, primal in enumerate(parameters[: len(self._types)]):
            arguments.append(primal)
            if primal.type == PTR:
                shadow = parameters[len(self._types) + self.convention.shadowed.index(position) * self._width + lane]
                if position not in self._use.may_be_constant:
                    arguments.append(shadow)
                else:
                    is_constant = build.compare("eq", shadow, primal)
                    scratch.append(builtins.call(build, PTR, builtins.MAP, is_constant, primal))
                    arguments.append(build.select(is_constant, scratch[-1], shadow))
            elif not is_float(primal.type):
                arguments.append(primal)
            elif tangents:
                arguments.append(self._read(build, parameters[-1], position, lane, primal.type))
        return arguments, scratch

    def forward(self) -> Function:
        build, module, result = self._start_first_half(), self._book.module, self._use.result
        record, rule = build.function.parameters[-1], self._book.declared.derivatives[self._use.symbol]
        for lane in range(self._width):
            arguments, scratch = self._arguments(build, lane, True)
            results = call_rule(build, module, rule, arguments, [result] * 2 * (result != VOID))
            self._finish_lane(build, record, lane, results, scratch)
        build.ret(results[0] if results else None)
        return build.function

    def recording(self, name: str) -> Function:
        """For split forward mode. It takes the function's arguments, and the place for each lane's tape."""
        module, result = self._book.module, self._use.result
        augment, _ = self._book.declared.split_derivatives[self._use.symbol]
        build = self._start(name, [*self._types, PTR], result)
        *primals, place = build.function.parameters
        arguments = [v for p in primals for v in [p, zero(PTR) if p.type == PTR else p][: 2 - is_float(p.type)]]
        # Enzyme's own rules return a shadow after the value, which nothing reads.
        forms = [[PTR], []] if result == VOID else [[PTR, result, result], [PTR, result], [result]]
        fields = next((f for f in forms if StructType(f).size <= returned_bytes(module, augment)), forms[-1])
        has_tape = fields is not forms[-1]
        for lane in range(self._width):
            results = call_rule(build, module, augment, arguments, fields)
            build.store(results[0] if has_tape else zero(PTR), build.offset(place, lane * PTR.size), 1)
        build.ret(results[has_tape] if result != VOID else None)
        return build.function

    def replaying(self) -> Function:
        """It takes what `forward` takes, with the place of the tapes ahead of the record."""
        module, result = self._book.module, self._use.result
        _, rule = self._book.declared.split_derivatives[self._use.symbol]
        types = [*self._types, *[PTR] * (len(self.convention.shadowed) * self._width + 2)]
        build = self._start(self.convention.name, types, VOID)
        *_, place, record = build.function.parameters
        fields = [result] * (result != VOID) * (1 + (returned_bytes(module, rule) > result.stride))
        for lane in range(self._width):
            arguments, scratch = self._arguments(build, lane, True)
            if len(written_parameters(module, rule)) > len(arguments):
                arguments.append(build.load(PTR, build.offset(place, lane * PTR.size), 1))
            self._finish_lane(build, record, lane, call_rule(build, module, rule, arguments, fields), scratch)
        build.ret()
        return build.function

    def _finish_lane(
        self, build: Builder, record: Value, lane: int, results: list[Value], scratch: list[Value]
    ) -> None:
        """The last of a forward rule's results is the tangent."""
        for memory in scratch:
            builtins.call(build, VOID, builtins.UNMAP, memory)
        if is_float(self._use.result):
            self._write(build, record, RESULT, lane, results[-1])
        elif self._use.result == PTR:
            build.store(results[-1], build.offset(record, self.convention.result_shadows[lane]))

    def halves(self) -> tuple[Function, Function]:
        module, result = self._book.module, self._use.result
        augment, reverse = self._book.declared.gradients[self._use.symbol]
        build, back = self._start_first_half(), self._start(self.convention.reverse, [PTR, PTR], VOID)
        record, (frame, returned) = build.function.parameters[-1], back.function.parameters
        by_reference = self._book.declared.by_reference.get(self._use.symbol, ())
        lacks_value = result not in (VOID, PTR) and module.header(augment).result in (VOID, PTR)
        # On AArch64, a struct of the tape alone comes back as an integer.
        lacks_value |= is_float(result) and module.header(augment).result == I64
        lacks_value &= written_parameters(module, augment) == module.header(augment).parameters
        values = [result] * ((result != VOID) + (result == PTR)) * (not lacks_value)
        has_tape = returned_bytes(module, augment) > round_up(sum(t.stride for t in values), 8)
        kept: list[Value] = []

        def keep(value: Value) -> Value:
            kept.append(value)
            return back.load(value.type, back.offset(frame, 32 * (len(kept) - 1)), 1)

        for lane in range(self._width):
            arguments, scratch = self._arguments(build, lane, False)
            if lane == 0 and self._use.windows:
                builtins.call(build, VOID, builtins.REREAD + "watch_handed", i64(0))
            results = call_rule(build, module, augment, arguments, [PTR] * has_tape + values, by_reference)
            if result == PTR:
                build.store(results[-1], build.offset(record, self.convention.result_shadows[lane]))
            again = [keep(argument) for argument in arguments]
            tape, noted = results[0] if has_tape else zero(PTR), None
            if lane == 0 and self._use.windows:
                noted = keep(build.call(PTR, self._use.windows, *arguments, tape))
                builtins.stop(back, builtins.call(back, I1, builtins.REREAD + "has_changed", noted), _OVERWRITTEN)
            if lane == 0 and (digest := self._use.digest):
                then, now = keep(build.call(I64, digest, *arguments, tape)), back.call(I64, digest, *again, keep(tape))
                builtins.stop(back, back.compare("ne", then, now), _OVERWRITTEN)
            if is_float(result):
                again.append(self._read(back, returned, RESULT, lane, result))
                self._write(back, returned, RESULT, lane, zero(result))
            if len(written_parameters(module, reverse)) > len(again):
                again.append(keep(results[0]) if has_tape else zero(PTR))
            floats = [k for k, type in enumerate(self._types) if is_float(type)]
            gradients = call_rule(back, module, reverse, again, [self._types[k] for k in floats], by_reference)
            if noted:
                builtins.stop(back, builtins.call(back, I1, builtins.REREAD + "had_changed", noted), _OVERWRITTEN)
            for position, gradient in zip(floats, gradients, strict=True):
                self._write(back, returned, position, lane, gradient)
            for memory in scratch:
                builtins.call(back, VOID, builtins.UNMAP, keep(memory))
        memory = builtins.allocate(build, i64(32 * len(kept) + 32))
        for k, value in enumerate(kept):
            build.store(value, build.offset(memory, 32 * k), 1)
        build.store(memory, build.offset(record, FRAME_OFFSET))
        build.ret(self._missing_value(build, augment) if lacks_value else results[has_tape] if values else None)
        back.ret()
        return build.function, back.function

    def _missing_value(self, build: Builder, augment: str) -> Value:
        """The function itself can give it, unless the rule may have had the same effects already."""
        use, module = self._use, self._book.module
        if does_nothing(module, augment):
            header = module.header(use.symbol)
            call = build.call(use.result, use.symbol, *build.function.parameters[: len(self._types)])
            call.details = CallDetails(header.prefix, "", [p.attributes for p in header.parameters])
            return call
        if use.needs_value:
            message = f"the custom rule `{augment}` does not return the value of `{use.symbol}`, which is needed here"
            raise Refusal(
                Diagnostic("bad-rule", message, use.location, help="return it, after the tape if there is one")
            )
        return zero(use.result)
