"""How tangents and shadows cross a call that was not inlined.

A linear function takes its primal's parameters, then the shadows of those that have any, then one pointer to an
exchange record. The record carries the tangents of the arguments and of the result, the result's shadows, and in
reverse mode the frame that the forward half leaves for the reverse half. So a call needs no transpose rule.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from enzyme_py.analysis.graph import Origin
from enzyme_py.ir.builder import TRUE, Builder
from enzyme_py.ir.types import I8, PTR, VOID, ArrayType, FloatType, Type, is_float, round_up
from enzyme_py.ir.values import Instruction, Value, i64, zero
from enzyme_py.rules import builtins
from enzyme_py.rules.custom import call_rule, returned_bytes, written_parameters
from enzyme_py.transform import linear
from enzyme_py.transform.context import Context
from enzyme_py.transform.linear import Address

RESULT = -1
FRAME_OFFSET = 0


@dataclass
class Convention:
    name: str
    """The function to call: the tangent function, or the forward half."""
    reverse: str
    shadowed: list[int]
    """The parameters that have shadows."""
    tangents: dict[tuple[int, int], tuple[int, FloatType]] = field(default_factory=dict)
    """By parameter (or `RESULT`) and offset: the place in the record, and the type."""
    result_shadows: list[int] = field(default_factory=list)
    size: int = 8

    def reserve(self, type: Type) -> int:
        offset = round_up(self.size, min(type.align, 16))
        self.size = offset + max(type.stride, type.count * type.scalar.stride)
        return offset

    def add_floats(self, position: int, floats: dict[int, FloatType], width: int) -> None:
        for offset, type in floats.items():
            self.tangents[position, offset] = (self.reserve(linear.tangent_type(type, width)), type)

    def place(self, record: Value, position: int, offset: int) -> Address:
        return Address(TRUE, [record], self.tangents[position, offset][0])

    def floats(self, position: int) -> dict[int, FloatType]:
        return {offset: type for (at, offset), (_, type) in self.tangents.items() if at == position}

    @property
    def type(self) -> Type:
        return ArrayType(self.size, I8)


class RuleAdapter:
    """Wraps a user's custom rule in functions that follow the convention. The rule runs once for each lane."""

    def __init__(self, context: Context, call: Instruction) -> None:
        self._context, self._call, self._width = context, call, context.mode.width
        self._types = [argument.type for argument in call.arguments]
        convention = self.convention = Convention("", "", [k for k, type in enumerate(self._types) if type == PTR])
        for position, type in (*enumerate(self._types), (RESULT, call.type)):
            if is_float(type):
                convention.add_floats(
                    position, {o: t for o, t in type.leaves() if isinstance(t, FloatType)}, self._width
                )
        convention.result_shadows = [convention.reserve(PTR) for _ in range(self._width) if call.type == PTR]
        if context.mode.forward:
            self._forward()
        else:
            self._halves()

    def _start(self, name: str) -> Builder:
        types = [*self._types, *[PTR] * (len(self.convention.shadowed) * self._width + 1)]
        build = self._context.helper((self._call, name), name, types, self._call.type)
        build.location, self.convention.name = self._call.location, build.function.name
        return build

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
                given = self._call.operands[position]
                targets = self._context.memory.targets(given)
                if all(o.origin is Origin.FUNCTION for o in targets) or not self._context.shadows.may_be_constant(
                    given, True
                ):
                    arguments.append(shadow)
                else:
                    is_constant = build.compare("eq", shadow, primal)
                    scratch.append(build.call(PTR, builtins.MAP, is_constant))
                    arguments.append(build.select(is_constant, scratch[-1], shadow))
            elif not is_float(primal.type):
                arguments.append(primal)
            elif tangents:
                arguments.append(self._read(build, parameters[-1], position, lane, primal.type))
        return arguments, scratch

    def _forward(self) -> None:
        build, context, result = self._start("rule"), self._context, self._call.type
        record, rule = build.function.parameters[-1], context.book.declared.derivatives[self._call.callee]
        for lane in range(self._width):
            arguments, scratch = self._arguments(build, lane, True)
            results = call_rule(build, context.module, rule, arguments, [result] * 2 * (result != VOID))
            for memory in scratch:
                build.call(VOID, builtins.UNMAP, memory)
            if is_float(result):
                self._write(build, record, RESULT, lane, results[1])
            elif result == PTR:
                build.store(results[1], build.offset(record, self.convention.result_shadows[lane]))
        build.ret(results[0] if results else None)

    def _halves(self) -> None:
        context, result = self._context, self._call.type
        augment, reverse = context.book.declared.gradients[self._call.callee]
        build, back = self._start("augment"), context.helper((self._call, "reverse"), "rule", [PTR, PTR])
        back.location, self.convention.reverse = build.location, back.function.name
        record, (frame, returned) = build.function.parameters[-1], back.function.parameters
        values = [result] * ((result != VOID) + (result == PTR))
        has_tape = returned_bytes(context.module, augment) > round_up(sum(t.stride for t in values), 8)
        kept: list[Value] = []

        def keep(value: Value) -> Value:
            kept.append(value)
            return back.load(value.type, back.offset(frame, 32 * (len(kept) - 1)), 1)

        for lane in range(self._width):
            arguments, scratch = self._arguments(build, lane, False)
            results = call_rule(build, context.module, augment, arguments, [PTR] * has_tape + values)
            if result == PTR:
                build.store(results[-1], build.offset(record, self.convention.result_shadows[lane]))
            again = [keep(argument) for argument in arguments]
            if is_float(result):
                again.append(self._read(back, returned, RESULT, lane, result))
                self._write(back, returned, RESULT, lane, zero(result))
            if len(written_parameters(context.module, reverse)) > len(again):
                again.append(keep(results[0]) if has_tape else zero(PTR))
            floats = [k for k, type in enumerate(self._types) if is_float(type)]
            gradients = call_rule(back, context.module, reverse, again, [self._types[k] for k in floats])
            for position, gradient in zip(floats, gradients, strict=True):
                self._write(back, returned, position, lane, gradient)
            for memory in scratch:
                back.call(VOID, builtins.UNMAP, keep(memory))
        memory = builtins.allocate(build, i64(32 * len(kept) + 32))
        for k, value in enumerate(kept):
            build.store(value, build.offset(memory, 32 * k), 1)
        build.store(memory, build.offset(record, FRAME_OFFSET))
        build.ret(results[has_tape] if result != VOID else None)
        back.ret()
