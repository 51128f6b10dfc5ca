"""Seeds an `Active` result that is more than one float.

The thunk returns the sum of the result's floats, each times its fellow in the seed, and that sum is differentiated. So
a seed is applied only to the variant that it was given for.
"""

from collections.abc import Sequence

from enzyme_py.diagnostics import Diagnostic, Location, refuse_if_any
from enzyme_py.driver.rust import layout
from enzyme_py.driver.rust.layout import Array, Pointer, Record, Vector
from enzyme_py.driver.rust.shadows.body import Body, Misfit, step
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, CallDetails
from enzyme_py.ir.types import DOUBLE, FLOAT, I64, PTR
from enzyme_py.ir.values import Symbol, Value, i64

_WEIGH = "__enzyme_weigh_for_autodiff_build_with_cargo_enzyme"


def write_weights(module: Module) -> None:
    writer = _Writer(module)
    for function in map(module.parse, module.users([_WEIGH])):
        for call in (call for call in function.every(Call) if call.callee == _WEIGH):
            typed, *arguments = call.arguments
            (node,), writer.location = layout.slot_types(module, typed.name), call.location
            if not layout.may_hold_floats(node):
                writer.refuse(node, "has no `f32` or `f64`", "make the result `Const`")
            call.operands, call.details = [*arguments, Symbol(writer.weigh(node))], CallDetails()
        module.define(function)
    refuse_if_any(writer.errors)
    module.remove([_WEIGH])


class _Writer:
    """A step takes the result, the seed and the sum."""

    def __init__(self, module: Module) -> None:
        self._module, self._written = module, dict[Metadata, str]()
        self.location: Location | None = None
        self.errors: list[Diagnostic] = []

    def refuse(self, node: Metadata, fault: str, advice: str) -> None:
        message = f"Active can not be used for this type: `{layout.name(node) or 'an array'}` {fault}"
        self.errors.append(Diagnostic("active-type", message, self.location, help=advice))

    def weigh(self, node: Metadata) -> str:
        if node not in self._written:
            self._written[node] = self._module.fresh_name("enzyme.weigh")
            with step(self._module, self._written[node]) as body:
                if layout.may_hold_floats(node):
                    self._write(body, node)
        return self._written[node]

    def _write(self, body: Body, node: Metadata) -> None:
        if layout.is_float(node):
            value, seed = (
                body.convert_float(v, DOUBLE) for v in body.fields({4: FLOAT, 8: DOUBLE}[layout.size(node)], 0)
            )
            body.store(
                body.binary("fadd", body.load(DOUBLE, body.misfit), body.binary("fmul", value, seed)), body.misfit
            )
            return
        match shape := layout.shape(node):
            case Record(fields) if not layout.hidden_parts(node):
                for field in (field for field in fields if layout.may_hold_floats(field.type)):
                    body.descend(self.weigh(field.type), body.both, field.offset)
            case layout.Enum():
                self._enum(body, shape, layout.path(node) == "core::result::Result")
            case Array(element, length):
                self._elements(body, element, body.both, i64(length))
            case Vector(element, data, _, length, None):
                self._sized(body, element, data, length)
            case Pointer(Metadata() as element, "unique", True):
                self._sized(body, element, 0, 8)
            case Pointer(Metadata() as target, "unique"):
                body.descend(self.weigh(target), body.fields(PTR, 0), 0)
            case _:
                self.refuse(node, "cannot be paired with a seed", "write the result to a `Duplicated` argument")

    def _enum(self, body: Body, shape: layout.Enum, is_result: bool) -> None:
        """An error has no derivative, whatever it holds."""
        own, seeds = body.variants(shape)
        for number, (_, variant) in enumerate(shape.variants):
            if layout.may_hold_floats(variant) and not (is_result and layout.name(variant) == "Err"):
                with body.test("eq", own, number):
                    body.leave_if("ne", seeds, number, Misfit.VARIANT)
                    body.descend(self.weigh(variant), body.both, 0)

    def _sized(self, body: Body, element: Metadata, data: int, length: int) -> None:
        own, seeds = body.fields(I64, length)
        body.leave_if("ne", own, seeds, Misfit.SHORT)
        self._elements(body, element, body.fields(PTR, data), own)

    def _elements(self, body: Body, element: Metadata, bases: Sequence[Value], count: Value) -> None:
        with body.repeat(count) as index:
            body.descend(self.weigh(element), bases, body.binary("mul", index, layout.size(element)))
