"""The stages, in order.

    markers → prepare → analyse → linearize ─┬────────────────────→ lower
                                             └→ plan → transpose ─┘

A marker inside a differentiated function is lowered first, in the copy that is about to be differentiated.
"""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from enzyme_py.analysis.activity import Activity
from enzyme_py.analysis.linearity import nonlinear_rules
from enzyme_py.analysis.losses import find_losses, refused_calls
from enzyme_py.analysis.memory import Parameter
from enzyme_py.analysis.overwrites import Overwrites
from enzyme_py.analysis.provenance import with_provenance
from enzyme_py.analysis.report import describe
from enzyme_py.analysis.shadows import Shadows
from enzyme_py.check.checker import Checker
from enzyme_py.diagnostics import Diagnostic, Location, Note, Refusal, refuse_if_any
from enzyme_py.ir.attributes import target_attributes
from enzyme_py.ir.metadata import MetadataTable
from enzyme_py.ir.module import Module
from enzyme_py.ir.printer import Printer
from enzyme_py.ir.values import Function
from enzyme_py.markers.adapter import Derivative
from enzyme_py.markers.decode import Site
from enzyme_py.markers.module import clean_module, debug_pointees, functions_with_markers, inline_wrappers
from enzyme_py.markers.names import input_name
from enzyme_py.markers.request import Request
from enzyme_py.markers.rewrite import Rewriter
from enzyme_py.markers.thunk import Thunk, build_thunk
from enzyme_py.options import Options
from enzyme_py.prepare.clone import Cloner, Original
from enzyme_py.prepare.repeatable import unrepeatable_rules
from enzyme_py.prepare.targets import prepare
from enzyme_py.rules import builtins
from enzyme_py.rules.book import Rulebook
from enzyme_py.transform.context import Context, Mode
from enzyme_py.transform.derive import finish_derivative, reverse, tidy
from enzyme_py.transform.emit import emit_functions
from enzyme_py.transform.entry import build_entries
from enzyme_py.transform.linearize import linearize

Trace = Callable[[str, str], None]


@dataclass(frozen=True)
class Outcome:
    text: str
    diagnostics: tuple[Diagnostic, ...] = ()


def differentiate(text: str, options: Options, trace: Trace | None = None) -> Outcome:
    """Replace every marker in a module, given as LLVM prints it, by a call of the derivative that it asks for."""
    if "enzyme_" not in text:
        return Outcome(text)
    # Nearly all that is built lives to the end, so looking for garbage would only cost a third of the time.
    thresholds = gc.get_threshold()
    gc.set_threshold(2_000_000)
    try:
        return _Program(Rulebook(inline_wrappers(Module(text)), options), trace).run()
    finally:
        gc.set_threshold(*thresholds)


class _Program:
    def __init__(self, book: Rulebook, trace: Trace | None) -> None:
        self._book, self._module, self._options, self._trace = book, book.module, book.options, trace
        self._generated: dict[str, Function] = {}
        self._derivatives: dict[tuple[Request, bool], Derivative | Refusal | None] = {}
        self._cloners = {forward: Cloner(book, forward, self._source) for forward in (False, True)}
        self._remarks: list[Diagnostic] = []

    def run(self) -> Outcome:
        module = self._module
        callers = [module.parse(name) for name in functions_with_markers(module)]
        checker = Checker(self._book, callers, self._add)
        rewriter = Rewriter(self._book, lambda s: checker.wrap(s, self._derivative(s, False)), self._add, nested=False)
        for caller in callers:
            rewriter.rewrite(caller)
        refuse_if_any(rewriter.errors)
        entries = [it.callee for caller in callers for it in caller.instructions() if it.callee in self._generated]
        emit_functions(self._book, self._generated, entries + checker.entries)
        for caller in callers:
            module.define(caller)
        checker.finish()
        warnings = clean_module(self._book)
        return Outcome(str(module), tuple(dict.fromkeys([*rewriter.warnings, *warnings, *self._remarks])))

    def _add(self, function: Function) -> None:
        self._generated[function.name] = function

    def _source(self, name: str) -> Function | None:
        """A copy of a function, with the markers in it replaced by derivatives that can be differentiated again."""
        if name in self._generated:
            return self._generated[name].clone(name)
        if not self._module.has_body(name):
            return None
        function = self._module.parse(name)
        rewriter = Rewriter(self._book, lambda site: self._derivative(site, True), self._add, nested=True)
        rewriter.rewrite(function)
        refuse_if_any(rewriter.errors)
        return function

    def _show(self, stage: str, text: Callable[[], str]) -> None:
        if self._trace and stage in self._options.print_after:
            self._trace(stage, text())

    def _show_functions(self, stage: str, functions: Iterable[Function]) -> None:
        self._show(stage, lambda: "".join(Printer(f, MetadataTable()).text() + "\n" for f in functions))

    def _derivative(self, site: Site, nested: bool) -> Derivative:
        key = (site.request, nested)
        if key not in self._derivatives:
            self._derivatives[key] = None
            try:
                self._derivatives[key] = self._derive(site, nested)
            except Refusal as refusal:
                self._derivatives[key] = Refusal(*(_in_context(d, site) for d in refusal.diagnostics))
        found = self._derivatives[key]
        if found is None:
            message = f"the derivative of `{site.target.name}` is needed to build itself"
            raise Refusal(
                Diagnostic(
                    "recursive-marker", message, site.call.location, help="give each order a function of its own"
                )
            )
        if isinstance(found, Refusal):
            raise found
        return found

    def _derive(self, site: Site, nested: bool) -> Derivative:
        request = site.request
        strong_zero = request.strong_zero or self._options.strong_zero
        budget = request.memory_budget or self._options.memory_budget
        mode = Mode(
            request.forward, request.split, request.width, nested, request.runtime_activity, strong_zero, budget
        )
        name = self._module.fresh_name(builtins.derived_name(request.function))
        kind = "tangent" if mode.forward else "forward" if mode.split else "gradient"
        thunk = build_thunk(request, site.target, f"{name}.{kind}")
        self._show_functions("markers", [thunk.function])

        shadows = Shadows(self._prepare(site, thunk))
        self._show("analyse", lambda: describe(shadows))
        explained = partial(with_provenance, activity=shadows.activity, name=partial(input_name, site.target, thunk))
        refuse_if_any(explained(refused_calls(shadows.activity)))
        refuse_if_any(explained([*find_losses(shadows.activity), *shadows.problems()]))
        self._remarks += (_in_context(warning, site) for warning in shadows.warnings())
        context = Context(mode, Overwrites(shadows))
        refuse_if_any(list(context.teams.problems(mode.nested)))

        linears, plain = linearize(context, thunk.active)
        refuse_if_any(explained(context.errors))
        functions = tidy(context, linears, request.needs_value)
        self._show_functions("linearize", functions)

        if not mode.forward:
            functions = reverse(context, linears, self._show)
            self._show_functions("transpose", functions)

        everything = finish_derivative(context, functions, plain, target_attributes(site.target))
        self._show_functions("lower", functions)

        entries = build_entries(context, everything, name)
        for function in (*everything, *entries):
            self._add(function)
        self._remarks += context.notes
        return Derivative(thunk, *(entry.name for entry in entries))

    def _prepare(self, site: Site, thunk: Thunk) -> Activity:
        book, forward, name = self._book, site.request.forward, site.target.name
        cloner = self._cloners[forward]
        if not (
            book.module.has_body(name)
            or cloner.name_of(Original(name))
            or book.formula_of(name)
            or book.has_custom_rule(name, forward)
        ):
            message = f"cannot differentiate `{name}`: it has no body here"
            message += ", and its forward rule is not linear in its tangents" * (name in cloner.nonlinear_rules)
            raise Refusal(Diagnostic("no-body", message, site.call.location, help="link the file that defines it"))
        known = zip(thunk.active, thunk.pointees, debug_pointees(site.target, thunk), strict=True)
        activity = Activity(prepare(thunk.function, name, [Parameter(*facts) for facts in known], cloner), forward)
        if rejected := nonlinear_rules(activity):
            cloner.forget(rejected)
            return self._prepare(site, thunk)
        if site.request.width > 1:
            refuse_if_any(unrepeatable_rules(activity, cloner))
        self._show_functions("prepare", activity.memory.functions.values())
        return activity


def _in_context(diagnostic: Diagnostic, site: Site) -> Diagnostic:
    at = diagnostic.at or Location()
    if not at.line and not at.function:
        at = replace(at, function=site.target.name)
    if at == site.call.location:
        return diagnostic
    note = Note(f"in the derivative of `{site.target.name}`, asked for here", site.call.location)
    return replace(diagnostic, at=at, notes=(*diagnostic.notes, note))
