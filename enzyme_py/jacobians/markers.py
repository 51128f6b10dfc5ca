"""Replaces the markers for whole Jacobians and Hessians by calls of `rules/jacobians`, with a table of kernels."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from enzyme_py.demangle import demangle
from enzyme_py.diagnostics import Diagnostic, Location, Note, Refusal, refuse_if_any
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, CallDetails
from enzyme_py.ir.transfer import adopt, kept_apart
from enzyme_py.ir.types import DOUBLE, I32, I64, PTR, VOID, Type
from enzyme_py.ir.values import Argument, Constant, Symbol, Value, zero
from enzyme_py.jacobians.helpers import Helpers
from enzyme_py.jacobians.kernels import Derive, Kernel, Kernels, table
from enzyme_py.jacobians.run import PREFIX
from enzyme_py.markers.operands import Operands
from enzyme_py.markers.request import Whole
from enzyme_py.markers.rewrite import marker_name
from enzyme_py.rules import builtins
from enzyme_py.rules.book import Rulebook, runtime_library

_SPARSE_WIDTHS, _DENSE_WIDTHS = ((4, 8), (4,)), ((4, 24), (1, 4))
"""Of forward mode, and of reverse mode."""
_MARKERS = {marker.value.removeprefix("__enzyme_"): marker for marker in Whole}
_TYPES: dict[Whole, tuple[Type, ...]] = {
    Whole.SPARSE_JACOBIAN: (PTR, PTR, I64, I64),
    Whole.SPARSE_HESSIAN: (PTR, PTR, PTR, I64, I64, I32),
    Whole.DENSE_JACOBIAN: (I32, PTR, PTR, I64, PTR, I64, PTR, PTR),
}
"""The result, and then the operands."""
_SCALAR = "double f(const double *x, void *data)", (DOUBLE, PTR, PTR)
_VECTOR = "void f(const double *x, double *y, void *data)", (VOID, PTR, PTR, PTR)

Table = tuple[Kernel | None, list[Kernel], list[Kernel]]


class Jacobians:
    def __init__(self, book: Rulebook, derive: Derive, add: Callable[[Function], None]) -> None:
        self._book, self._module, self._derive, self._add = book, book.module, derive, add
        self._helpers = Helpers(book.module)
        self.checked: list[Function] = []
        """Functions that take a dense Jacobian with ordinary markers, for `--check` to test."""

    def rewrite(self, function: Function, nested: bool) -> list[Diagnostic]:
        """`nested` says that the function is about to be differentiated. Returns the errors."""
        errors = list[Diagnostic]()
        for call in function.every(Call):
            if marker := _MARKERS.get(marker_name(call.callee, self._module)):
                call.location = call.location or Location(function=function.name)
                try:
                    self._rewrite(call, marker, nested)
                except Refusal as refusal:
                    errors += refusal.diagnostics
                    call.function = Symbol(PREFIX + "refused")  # so that it is reported once
        return errors

    def finish(self) -> None:
        """Adds the run-time part, once the kernels are in the module."""
        module = self._module
        self._helpers.remove()
        if not (wanted := [name for name in module.functions if name.startswith(PREFIX) and not module.has_body(name)]):
            return
        text = self._book.target.compiled("jacobians/jacobians.ll").read_text()
        library = kept_apart(
            text, f"{PREFIX}own.", lambda home, name: home.defines(name) and not name.startswith(PREFIX)
        )
        adopt(module, library, wanted, linkage=("internal",))
        adopt(
            module, runtime_library(self._book.target), [builtins.RUNTIME + "fail"], linkage=("linkonce_odr", "hidden")
        )

    def _rewrite(self, call: Call, marker: Whole, nested: bool) -> None:
        if (call.type, *(argument.type for argument in call.arguments)) != _TYPES[marker]:
            message = f"`{marker.value}` is not declared as our headers declare it"
            raise Refusal(Diagnostic("bad-marker", message, call.location, help="include `<enzyme/sparse.h>`"))
        is_hessian = marker is Whole.SPARSE_HESSIAN
        name = self._function(call, call.operands[0], _SCALAR if is_hessian else _VECTOR)
        if nested and marker is not Whole.DENSE_JACOBIAN:
            message = "cannot differentiate a function that takes a sparse derivative"
            way_out = "take a dense one here, or declare this function inactive"
            raise Refusal(Diagnostic("no-pattern", message, call.location, help=way_out))
        rest = call.arguments[1 + is_hessian :]
        if nested:
            callee = self._helpers.jacobian(name, call)
        elif marker is Whole.DENSE_JACOBIAN and self._book.options.check:
            self.checked.append(self._module.parse(self._helpers.jacobian(name, call)))
            callee = self.checked[-1].name = self._module.fresh_name("enzyme.jacobian")
        else:
            try:
                callee = self._starter(call, marker, rest, self._table(call, marker, name))
            except Refusal as refusal:
                raise Refusal(*(_in_context(d, call, marker, name) for d in refusal.diagnostics)) from None
        call.operands, call.details = [*rest, Symbol(callee)], CallDetails()

    def _function(self, call: Call, operand: Value, form: tuple[str, tuple[Type, ...]]) -> str:
        names = Operands(self._module).functions(operand)
        if len(names) != 1:
            message = "the function to differentiate is not known at compile time"
            way_out = "name it in the call, or call the pointer from a function that you name there"
            raise Refusal(Diagnostic("unknown-function", message, call.location, help=way_out))
        header = self._module.header(names[0])
        if (header.result, *(parameter.type for parameter in header.parameters)) != form[1]:
            message = f"`{demangle(header.name)}` does not have the form `{form[0]}`"
            raise Refusal(Diagnostic("bad-marker", message, call.location, help="call it from a function that does"))
        return names[0]

    def _table(self, call: Call, marker: Whole, name: str) -> Table:
        if marker is Whole.SPARSE_HESSIAN:
            origins = Operands(self._module).origins(call.operands[1])
            is_absent = all(isinstance(origin, Constant) and origin.text == zero(PTR).text for origin in origins)
            name = self._helpers.gradient(
                name, "" if is_absent else self._function(call, call.operands[1], _VECTOR), call
            )
        kernels, reach = Kernels(self._book, self._derive, self._add, call, name), self._module.reach([name])
        is_dense = marker is Whole.DENSE_JACOBIAN
        refuse_if_any(() if is_dense else self._unseen(call, marker, name))
        pattern, widths = (None, _DENSE_WIDTHS) if is_dense else (kernels.pattern(), _SPARSE_WIDTHS)
        # The pattern is that of forward mode, which a reverse rule need not keep to.
        has_rule = not self._book.declared.gradients.keys().isdisjoint(reach)
        reverse = list[Kernel]()
        forward = kernels.batches(True, widths[0])
        if is_dense or (marker is Whole.SPARSE_JACOBIAN and not has_rule):
            with suppress(Refusal):
                reverse = kernels.batches(False, widths[1])
        return pattern, forward, reverse

    def _unseen(self, call: Call, marker: Whole, name: str) -> Iterator[Diagnostic]:
        """What carries derivatives in ways that a pattern would not show."""
        declared = self._book.declared
        for symbol in self._module.reach([name]):
            message = f"cannot find the sparsity pattern of a function that uses `{demangle(symbol)}`"
            if symbol in declared.shadows:
                message += ", which has a shadow of its own"
                yield Diagnostic("no-pattern", message, call.location, help="pass it among the inputs, or in `data`")
            if marker is Whole.SPARSE_JACOBIAN and symbol in declared.gradients and symbol not in declared.derivatives:
                message += ", which has a rule for reverse mode only"
                yield Diagnostic("no-pattern", message, call.location, help="give it a forward rule too")

    def _starter(self, call: Call, marker: Whole, arguments: list[Value], kernels: Table) -> str:
        parameters = [Argument(argument.type) for argument in arguments]
        build = Builder(Function(self._module.fresh_name(PREFIX + "start"), call.type, parameters))
        build.ret(build.call(call.type, PREFIX + marker.name.lower(), table(build, *kernels), *parameters))
        self._add(build.function)
        return build.function.name


def _in_context(diagnostic: Diagnostic, call: Call, marker: Whole, name: str) -> Diagnostic:
    """In place of the notes about functions of our own."""
    notes = [note for note in diagnostic.notes if PREFIX not in note.message and note.at != call.location]
    what = "Hessian" if marker is Whole.SPARSE_HESSIAN else "Jacobian"
    notes += [Note(f"in the {what} of `{name}`, asked for here", call.location)] * (diagnostic.at != call.location)
    return replace(diagnostic, notes=tuple(notes))
