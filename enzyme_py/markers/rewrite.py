"""Replaces the marker calls of one function."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from enzyme_py.diagnostics import Diagnostic, Location, Refusal
from enzyme_py.ir.attributes import NONE, Attributes, tag
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.edit import replace_call
from enzyme_py.ir.function import Function, erase
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, CallDetails, Instruction, Load
from enzyme_py.ir.text.printer import Printer
from enzyme_py.ir.types import METADATA, PTR, VOID, IntType, is_float, words
from enzyme_py.ir.values import Argument, Int, Symbol
from enzyme_py.markers.aapcs import Structs
from enzyme_py.markers.adapter import Adapter, Derivative, check_result
from enzyme_py.markers.batch import Batch
from enzyme_py.markers.decode import TAPE_BYTES, Decoder, Site, Symbols, fits, function_index, function_operand
from enzyme_py.markers.halves import with_partner
from enzyme_py.markers.operands import Operands
from enzyme_py.markers.request import Marker, Whole
from enzyme_py.rules import builtins
from enzyme_py.rules.book import Rulebook

_REFUSED = sorted(
    words("truncate_ expand_mem_value todense sparse_accumulate trace condition likelihood sample observe")
)
_NAME = re.compile(r"__enzyme_(\w*)")
_OTHERS = ("ignore_derivatives", "virtualreverse", "call_inactive", "iter", "double", "float", "integer", "pointer")


def marker_name(symbol: str, module: Module) -> str:
    """Which marker a symbol is, such as `autodiff`. A defined function that merely holds `__enzyme_` is none."""
    if "__enzyme_" not in symbol or symbol not in module.functions:
        return ""
    known = [m.value.removeprefix("__enzyme_") for m in (*Marker, *Whole)] + ["batch", *_OTHERS, *_REFUSED]
    name = next((name for name in known if f"__enzyme_{name}" in symbol), "")
    if module.has_body(symbol):
        return name if f"__enzyme_{name}" in (m.value for m in Marker) else ""
    return name or next(iter(_NAME.findall(symbol))) or "?"


def _decode(marker: Marker, operands: Operands, symbols: Symbols, call: Call, target: Function) -> Site:
    return Decoder(marker, call, target, operands, symbols).decode()


@dataclass
class Rewriter:
    book: Rulebook
    structs: Structs
    derive: Callable[[Site], Derivative]
    add: Callable[[Function], None]
    nested: bool
    """Whether the function is about to be differentiated itself."""
    errors: list[Diagnostic] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)

    def rewrite(self, function: Function) -> None:
        module = self.book.module
        calls = [i for i in function.every(Call) if marker_name(i.callee, module)]
        if not calls:
            return
        before, operands = list(function.instructions()), Operands(module)
        printer = Printer(function, module.metadata)
        for call in calls:
            if call.location is None or not call.location.line:
                call.location = Location(function=function.name, instruction=printer.instruction(call))
            try:
                self._rewrite(function, call, operands)
            except Refusal as refusal:
                self.errors += refusal.diagnostics
        self._tidy(function, before, operands)

    def _rewrite(self, function: Function, call: Call, operands: Operands) -> None:
        name = marker_name(call.callee, self.book.module)
        if name in _OTHERS and call.arguments:
            self._rewrite_other(function, call, name)
        elif name == "batch":
            self._batch(function, call, operands)
        elif name == "augmentsize" and isinstance(call.type, IntType):
            replace_call(function, call, Int(call.type, TAPE_BYTES))
        elif name != "augmentsize" and f"__enzyme_{name}" in (m.value for m in Marker):
            self._differentiate(function, call, Marker(f"__enzyme_{name}"), operands)
        else:
            way_out = "`docs/interface.md` lists the markers and their arguments"
            raise Refusal(
                Diagnostic(
                    "unsupported", f"`__enzyme_{name}` is not supported in this form", call.location, help=way_out
                )
            )

    def _rewrite_other(self, function: Function, call: Call, name: str) -> None:
        first, details = call.operands[0], call.details
        if name == "call_inactive":
            call.operands = [*call.arguments[1:], first]
            if call.callee in self.book.module.functions:
                self._match_prototype(function, call, self.book.module.header(call.callee))
            inactive = details.attributes | tag(builtins.INERT) if self.nested else details.attributes
            call.details = CallDetails(NONE, "", details.arguments[1:], inactive)
        elif f"__enzyme_{name}" in builtins.TYPE_HINTS:
            if self.nested:
                call.function = Symbol(builtins.HINT + name)
            else:
                replace_call(function, call, None)
        else:
            with inserting_before(function, call) as build:
                value = (
                    build.convert_float(first, call.type) if first.type.scalar.text in ("double", "float") else first
                )
                if value.type != call.type or (name == "iter" and len(call.arguments) != 2):
                    message = f"`__enzyme_{name}` must return the type of its first argument"
                    raise Refusal(Diagnostic("bad-marker", message, call.location, help="correct its declaration"))
                if self.nested and name == "iter":
                    step = build.resize(call.operands[1], value.type, signed=True)
                    value = builtins.apply(build, builtins.ITER, value, step)
                elif self.nested and name == "ignore_derivatives":
                    value = builtins.apply(build, builtins.CONSTANT, value)
            replace_call(function, call, value)

    def _match_prototype(self, function: Function, call: Call, callee: Function) -> None:
        """The marker's declaration promotes floats, and has one result type for all the functions that it calls."""
        given, wanted = [v.type for v in call.arguments], [p.type for p in callee.parameters]
        agrees = len(given) == len(wanted) and all(
            fits(*pair, variadic=True) for pair in zip(given, wanted, strict=True)
        )
        if not agrees or (call.type != callee.result and call.users):
            message = f"the arguments or the result of `__enzyme_call_inactive` do not fit `{callee.name}`"
            way_out = "declare the marker with the function's own types, after the function"
            raise Refusal(Diagnostic("bad-marker", message, call.location, help=way_out))
        with inserting_before(function, call) as build:
            for k, type in enumerate(wanted):
                call.set_operand(k, build.cast("fptrunc" if is_float(type) else "trunc", call.operands[k], type))
        if call.type != callee.result:
            call.type, call.name = callee.result, ""

    def _differentiate(self, function: Function, call: Call, marker: Marker, operands: Operands) -> None:
        module, (names, kept) = self.book.module, self._targets(call, operands)
        adapters = []
        for name in names:
            beside = {v.name for it in function.instructions() for v in it.operands if isinstance(v, Symbol)}
            decode = partial(_decode, marker, operands, Symbols(module.reach([name]), beside))
            site = self.structs.decode(function, call, module.header(name), decode, operands)
            site = with_partner(site, function, module)
            self.warnings += site.warnings
            check_result(site)
            adapters.append(Adapter(site, self.derive(site), module.fresh_name("enzyme.marker"), kept).build())
        self._redirect(function, call, names, kept, adapters)

    def _batch(self, function: Function, call: Call, operands: Operands) -> None:
        module, (names, kept) = self.book.module, self._targets(call, operands)
        batches = (Batch(call, module.header(name), operands, partial(self.structs.copied, function)) for name in names)
        self._redirect(
            function, call, names, kept, [it.adapter(module.fresh_name("enzyme.batch"), kept) for it in batches]
        )

    def _targets(self, call: Call, operands: Operands) -> tuple[list[str], list[int]]:
        """The functions that a marker may name, and the operands that its adapter takes."""
        chosen = function_operand(call)
        names = operands.functions(chosen) if chosen is not None and chosen.type == PTR else []
        if not names:
            message = "the function to differentiate is not known at compile time"
            way_out = "name it in the marker's call, or call the pointer from a function that you name there"
            raise Refusal(Diagnostic("unknown-function", message, call.location, help=way_out))
        module, has_arguments = self.book.module, len(call.arguments) > function_index(call) + 1
        # Fortran's `external f`, like C's `f()`, declares no parameters. The link finds them with the body.
        if bare := [n for n in names if has_arguments and not (module.has_body(n) or module.header(n).parameters)]:
            message = f"cannot differentiate `{bare[0]}`: it has no body here"
            raise Refusal(Diagnostic("no-body", message, call.location, help="link the file that defines it"))
        tags = [k for k, v in enumerate(call.arguments) if v.type is METADATA or operands.tag(v)]
        kept = [
            k for k in range(len(call.arguments)) if k not in tags and (len(names) > 1 or k != function_index(call))
        ]
        return names, kept

    def _redirect(
        self, function: Function, call: Call, names: list[str], kept: list[int], adapters: list[Function]
    ) -> None:
        if len(names) > 1:
            adapters.append(self._chooser(names, adapters, kept.index(function_index(call))))
        for adapter in adapters:
            adapter.attributes = Attributes("inlinehint") | function.attributes.for_machine
            self.add(adapter)
        call.operands = [*(call.operands[k] for k in kept), Symbol(adapters[-1].name)]
        call.details = CallDetails(call.details.prefix, "", [call.details.of_argument(k) for k in kept])

    def _chooser(self, names: list[str], adapters: list[Function], index: int) -> Function:
        parameters = [Argument(p.type, attributes=p.attributes) for p in adapters[0].parameters]
        chooser = replace(
            adapters[0], name=self.book.module.fresh_name("enzyme.choice"), parameters=parameters, blocks=[]
        )
        build = Builder(chooser)
        for name, adapter in zip(names, adapters, strict=True):
            if adapter is not adapters[-1]:
                matched, other = chooser.add_block(), chooser.add_block()
                build.branch(build.compare("eq", parameters[index], Symbol(name)), matched, other)
                build.block = matched
            call = build.call(adapter.result, adapter.name, *parameters)
            call.details = CallDetails(adapter.prefix, "", [p.attributes for p in parameters])
            build.ret(call if adapter.result != VOID else None)
            build.block = other
        return chooser

    def _tidy(self, function: Function, before: list[Instruction], operands: Operands) -> None:
        """Delete the loads of tags, which may never be defined, and the debug records of what was deleted."""
        loads = [i for i in before if isinstance(i, Load) and isinstance(i.address, Symbol) and operands.tag(i)]
        erase(load for load in loads if not load.users)
        present = set(function.instructions())
        if gone := [re.escape(i.name) for i in before if i.name and i not in present]:
            mention = re.compile(f"%(?:{'|'.join(gone)})[,)]")
            erase([i for i in present if i.op == "#dbg" and mention.search(i.trailer)])
