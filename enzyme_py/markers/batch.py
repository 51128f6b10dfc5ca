"""`__enzyme_batch`, which asks for no derivative: it calls a function once for each lane, in order."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, CallDetails
from enzyme_py.ir.types import I8, I64, PTR, VOID, ArrayType, IntType, Type, is_float
from enzyme_py.ir.values import Argument, Int, Value, i64
from enzyme_py.markers import abi
from enzyme_py.markers.decode import MAX_WIDTH, describe, fits, function_index
from enzyme_py.markers.operands import Operands
from enzyme_py.markers.request import lanes

BATCH_TAGS = frozenset({"enzyme_scalar", "enzyme_vector", "enzyme_buffer"})
_FORMS = (
    "give each parameter `enzyme_scalar` and a value, `enzyme_vector` and a value for each lane, "
    "or `enzyme_buffer`, a stride in bytes and a pointer"
)


@dataclass
class Batch:
    call: Call
    target: Function
    operands: Operands
    copied: Callable[[Function, int, Value], Type | None]
    """For a parameter and its operand: the struct, if the function is given a copy that it may overwrite."""

    def adapter(self, name: str, kept: list[int]) -> Function:
        """The function that takes the marker's place. `kept` lists the operands of the call that it takes."""
        call, target = self.call, self.target
        given = {k: Argument(call.operands[k].type, attributes=call.details.of_argument(k)) for k in kept}
        build = Builder(Function(name, call.type, list(given.values()), prefix=call.details.prefix))
        build.location = call.location
        width, queue = self._width()
        in_memory = target.parameters[0].attributes.pointee_of("sret") if target.parameters else None
        columns = [self._lanes(build, p, queue, given, width) for p in target.parameters[in_memory is not None :]]
        if queue:
            raise self._error(f"too many arguments for `{target.name}`: {len(queue)} left over")

        single = in_memory or target.result
        result, declared = (
            lanes(single, width) if single != VOID else VOID,
            call.details.of_argument(0).pointee_of("sret"),
        )
        if declared.size < result.size if declared else abi.carrier(result, call.type, False) is None:
            message = f"the result of this marker is `{result}`, which does not fit {describe(declared or call.type)}"
            raise self._error(message, "declare the marker to return a struct with a field for each lane")
        bytes = given[0] if declared else build.alloca(ArrayType(max(result.stride, call.type.stride), I8), align=64)
        for lane in range(width):
            place, arguments = build.offset(bytes, lane * single.stride), [column[lane] for column in columns]
            run = build.call(target.result, target.name, *[place][: in_memory is not None], *arguments)
            run.details = CallDetails(target.prefix, "", [p.attributes for p in target.parameters])
            if target.result != VOID:
                build.store(run, place, 1)
        build.ret(abi.read_result(build, result, call.type, bytes))
        return build.function

    def _error(self, message: str, help: str = _FORMS) -> Refusal:
        return Refusal(Diagnostic("bad-marker", message, self.call.location, help=help))

    def _tag(self, index: int) -> str:
        return self.operands.tag(self.call.operands[index])

    def _width(self) -> tuple[int, deque[int]]:
        """With the indices of the other operands."""
        indices = list(range(function_index(self.call) + 1, len(self.call.arguments)))
        at = next((k for k in indices if self._tag(k) == "enzyme_width"), None)
        if at is None:
            return 1, deque(indices)
        found = self.operands.origins(self.call.operands[at + 1])
        if len(found) != 1 or not isinstance(found[0], Int) or not 1 <= found[0].value <= MAX_WIDTH:
            raise self._error(f"`enzyme_width` must be followed by a constant from 1 to {MAX_WIDTH}", "use a literal")
        return found[0].value, deque(k for k in indices if k not in (at, at + 1))

    def _lanes(
        self, build: Builder, parameter: Argument, queue: deque[int], given: dict[int, Argument], width: int
    ) -> list[Value]:
        tag = self._tag(queue.popleft()) if queue and self._tag(queue[0]) else "enzyme_vector"
        counts = {"enzyme_scalar": 1, "enzyme_vector": width, "enzyme_buffer": 2}
        if tag not in BATCH_TAGS:
            raise self._error(f"the tag `{tag}` has no meaning in a batch")
        indices = [queue.popleft() for _ in range(counts[tag]) if queue and not self._tag(queue[0])]
        values: list[Value] = [given[index] for index in indices]
        if len(values) < counts[tag]:
            raise self._error(f"too few arguments for `{self.target.name}`")
        if tag == "enzyme_buffer":
            stride, start = values
            if not (isinstance(stride.type, IntType) and start.type == PTR == parameter.type):
                raise self._error("`enzyme_buffer` takes an integer stride and a pointer")
            stride = build.resize(stride, I64, signed=True)
            return [build.offset(start, build.binary("mul", stride, lane)) for lane in range(width)]
        if wrong := next(
            (v for v in values if not fits(v.type, parameter.type, bool(self.call.details.signature))), None
        ):
            message = f"an argument of `{self.target.name}` should be {describe(parameter.type)}"
            raise self._error(f"{message}, but is {describe(wrong.type)}")
        position = self.target.parameters.index(parameter)
        if tag == "enzyme_scalar" and (struct := self.copied(self.target, position, self.call.operands[indices[0]])):
            copies: list[Value] = [build.alloca(struct, align=64) for _ in range(width)]
            for copy in copies:
                build.memmove(copy, values[0], i64(struct.size))
            return copies
        narrowed = [build.cast("fptrunc" if is_float(v.type) else "trunc", v, parameter.type) for v in values]
        return narrowed * (width // len(narrowed))
