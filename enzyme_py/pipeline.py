"""The stages, in order: markers, prepare, analyse, linearize with its ties, and then those of `passes.py`.

A marker inside a differentiated function is lowered first, in the copy that is about to be differentiated.
"""

import gc
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import cache

from enzyme_py.analysis.facts import Facts
from enzyme_py.check.checker import Checker
from enzyme_py.demangle import demangle
from enzyme_py.diagnostics import Diagnostic, Location, Note, Refusal, refuse_if_any
from enzyme_py.examine import Examination, listing
from enzyme_py.ir.function import Function
from enzyme_py.ir.limits import check_length
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call
from enzyme_py.ir.values import Value
from enzyme_py.ir.watched import Watched, with_strings_named
from enzyme_py.jacobians.markers import Jacobians
from enzyme_py.jacobians.pattern import as_pattern
from enzyme_py.linear.program import Mode, Program, Settings
from enzyme_py.linearize.estimates import without_estimates
from enzyme_py.linearize.functions import linearize
from enzyme_py.linearize.task import Task
from enzyme_py.lower.emit import emit_functions, protect_branches
from enzyme_py.lower.finish import finish
from enzyme_py.markers.aapcs import Structs, call_as_declared
from enzyme_py.markers.adapter import Derivative
from enzyme_py.markers.decode import Site
from enzyme_py.markers.module import (
    bypassed_declarations,
    clean_module,
    functions_with_markers,
    inline_wrappers,
)
from enzyme_py.markers.request import Request
from enzyme_py.markers.rewrite import Rewriter
from enzyme_py.markers.solvers import Solves
from enzyme_py.markers.thunk import Thunk, build_thunk
from enzyme_py.optimise.memos import Memos
from enzyme_py.options import Optimisation, Options
from enzyme_py.passes import Trace, finish_replayed, finish_split, inspect, run_passes
from enzyme_py.prepare.clone import Cloner
from enzyme_py.prepare.digests import digest_of
from enzyme_py.prepare.windows import windows_of
from enzyme_py.reuse import Apart, Made, Reuse, Store, can_reuse
from enzyme_py.reverse.explain import explain_web
from enzyme_py.reverse.replay.halves import Halves
from enzyme_py.reverse.replay.limits import without_replay
from enzyme_py.reverse.rewind import may_miss_writes
from enzyme_py.rules import builtins
from enzyme_py.rules.book import Rulebook
from enzyme_py.rules.calls import Calls
from enzyme_py.target import target_of
from enzyme_py.ties.decide import write_ties
from enzyme_py.ties.sites import Sites
from enzyme_py.ties.splice import splice_ties

Stage = Callable[[str], None]


@dataclass(frozen=True)
class Outcome:
    text: str
    diagnostics: tuple[Diagnostic, ...] = ()
    apart: tuple[Apart, ...] = ()
    """Derivatives that `text` only declares."""


def differentiate(
    text: str,
    options: Options,
    trace: Trace | None = None,
    enter_stage: Stage = lambda _: None,
    store: Store | None = None,
    is_final: bool = False,
) -> Outcome:
    """Replace every marker in a module, given as LLVM prints it, by a call of the derivative that it asks for.

    `is_final` says that only a code generator will read the result.
    """
    if "enzyme_" not in text:
        return Outcome(text)
    # Nearly all that is built lives to the end, so looking for garbage would only cost a third of the time.
    thresholds = gc.get_threshold()
    gc.set_threshold(2_000_000)
    try:
        written = Module(text)
        module = inline_wrappers(written)
        store = store if store and can_reuse(module, len(text), options) else None
        book = Rulebook(with_strings_named(module) if store else module, options)
        drops_lines = is_final and module.has_unwanted_lines
        reuse = Reuse(book, store, module is written, drops_lines) if store else None
        return _Rewriting(book, Structs(written), trace, enter_stage, drops_lines).run(reuse)
    finally:
        gc.set_threshold(*thresholds)


class _Rewriting:
    def __init__(
        self, book: Rulebook, structs: Structs, trace: Trace | None, enter_stage: Stage, drops_lines: bool
    ) -> None:
        self._structs, self._enter_stage, self._drops_lines = structs, enter_stage, drops_lines
        self._book, self._module, self._options, self._trace = book, book.module, book.options, trace
        self._generated: dict[str, Function] = {}
        self._derivatives: dict[tuple[Request, bool], Derivative | Refusal | None] = {}
        self._cloners = cache(lambda has_state, *mode: Cloner(Calls(book, *mode), self._source, has_state))
        self._solves = Solves(book.module)
        self._jacobians = Jacobians(book, self._derivative, self._add)
        self._marked = functions_with_markers(book.module)
        self._remarks: list[Diagnostic] = []

    def run(self, reuse: Reuse | None) -> Outcome:
        module = self._module
        if self._marked:
            target_of(module, self._options)  # an unknown one is one error, ahead of all that it would cause
        known = set(module.functions)
        callers = [module.parse(name) for name in self._marked]
        refuse_if_any(bypassed_declarations(self._book) if callers else [])
        checker, memos = Checker(self._book, self._add), dict[Call, Memos]()

        def derive(site: Site) -> Derivative:
            kept = reuse.derivative(site, self._derive_alone) if reuse else None
            derivative = kept or checker.wrap(site, self._derivative(site, False))
            if site.call in memos:
                memos[site.call].note(site, derivative)
            return derivative

        rewriter = Rewriter(self._book, self._structs, derive, self._add, nested=False)
        for caller in callers:
            rewriter.errors += self._jacobians.rewrite(caller, nested=False)
        callers += self._jacobians.checked
        for caller in callers if self._options.allows(Optimisation.MEMOS) else ():
            memos |= dict.fromkeys(caller.every(Call), Memos(caller, self._generated, Calls(self._book, False)))
        for caller in callers:
            rewriter.rewrite(caller)
        refuse_if_any(rewriter.errors)
        for each_caller in dict.fromkeys(memos.values()):
            each_caller.share()
        entries = [it.callee for caller in callers for it in caller.instructions() if it.callee in self._generated]
        entries += self._solves.finish(self._generated, entries, self._rewrite_product)
        apart = reuse.finish() if reuse else ()
        self._emit(entries + checker.entries)
        for caller in callers:
            module.define(caller)
        self._jacobians.finish()
        checker.finish()
        clean_module(module)
        protect_branches(module, set(module.functions) - known)
        if self._drops_lines:
            module.drop_lines()
        remarks = [*rewriter.warnings, *self._remarks, *(reuse.remarks if reuse else ())]
        return Outcome(str(module), tuple(dict.fromkeys(remarks)), apart)

    def _derive_alone(self, site: Site, module: Watched) -> Made:
        """Add one derivative to a module that no other has changed."""
        alone = _Rewriting(Rulebook(module, self._options), Structs(module), None, self._enter_stage, self._drops_lines)
        with module.watch() as questions:
            module.header(site.target.name)  # the site has read it for us
            derivative = alone._derivative(site, False)
            alone._emit(derivative.entries)
        return Made(derivative, tuple(alone._remarks), questions)

    def _emit(self, entries: Sequence[str]) -> None:
        if self._drops_lines:
            self._module.write_no_lines()
        emit_functions(self._book, self._generated, entries)

    def _cloner(self, request: Request) -> Cloner:
        return self._cloners(
            bool(request.state), request.forward, request.forward and request.split, request.estimates, request.pattern
        )

    def _rewrite_product(self, function: Function) -> None:
        rewriter = Rewriter(
            self._book, self._structs, lambda site: self._derivative(site, False), self._add, nested=False
        )
        rewriter.rewrite(function)
        refuse_if_any(rewriter.errors)

    def _add(self, function: Function) -> None:
        self._generated[function.name] = function

    def _source(self, name: str) -> Function | None:
        """A copy of a function, with the markers in it replaced by derivatives that can be differentiated again."""
        if name in self._generated:
            return self._generated[name].clone(name)
        if not self._module.has_body(name) or self._module.is_replaceable(name):
            return None
        check_length(name, self._module.function_texts[name])
        function = self._module.parse(name)
        rewriter = Rewriter(
            self._book, self._structs, lambda site: self._derivative(site, True), self._add, nested=True
        )
        refuse_if_any(self._jacobians.rewrite(function, nested=True))
        rewriter.rewrite(function)
        refuse_if_any(rewriter.errors)
        return function

    def _show(self, stage: str, text: Callable[[], str]) -> None:
        if self._trace and stage in self._options.print_after:
            self._trace(stage, text())

    def _derivative(self, site: Site, nested: bool) -> Derivative:
        site = replace(site, request=site.partner or site.request)
        if nested and (site.request.estimates or (site.request.forward and site.request.split)):
            message = f"`{site.marker.value}` cannot be differentiated again in this use"
            raise Refusal(Diagnostic("unsupported", message, site.call.location, help="use `__enzyme_fwddiff` here"))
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
        strong_zero = request.strong_zero or self._options.strong_zero or request.estimates
        budget = request.memory_budget or self._options.memory_budget
        settled = (nested, request.runtime_activity, strong_zero, budget, request.state)
        mode = Mode(request.forward, request.split, request.width, *settled)
        name = self._module.fresh_name(builtins.derived_name(request.function))
        kind = "tangent" if mode.forward else "forward" if mode.split else "gradient"
        thunk = build_thunk(request, site.target, f"{name}.{kind}")
        call_as_declared(thunk.function, request.forms, self._module.header(request.function))
        self._show("markers", lambda: listing([thunk.function]))

        settings = Settings(mode, self._cloner(request).calls, site.target.attributes.for_machine)
        self._enter_stage(f"inlining and analysing `{(shown := demangle(request.function))}`")
        facts, sites = self._analyse(site, thunk, settings)
        if list(self._derivatives.values()).count(None) == 1:  # no other is under way
            self._cloner(request).release()
        self._enter_stage(f"differentiating `{shown}`")
        ties = write_ties(sites, facts.activity, settings.machine)
        is_replayed = mode.forward and mode.split
        plain = _values(facts) if is_replayed else set()
        task = Task(facts, mode.width, mode.runtime_activity, nested, is_replayed, request.estimates)
        root = next(iter(facts.memory.functions.values()))
        interleaved = tuple(any(o in facts.interleaved for o in facts.memory.targets(p)) for p in root.parameters)
        program = linearize(task, thunk.active, request.needs_value)
        added = _values(facts) - plain if is_replayed else set()
        splice_ties(ties, nested)
        inspect("linearize", program, settings, self._trace)
        if not mode.forward and may_miss_writes(program, settings.calls):
            program = self._with_digests(program, self._cloner(request), mode.nested)
        if is_replayed:
            refuse_if_any(without_replay(program, facts))
            finished = finish_replayed(Halves(program, added, facts, settings, name), settings, name, self._trace)
        elif request.pattern:
            program = run_passes(as_pattern(program, settings), settings, self._trace, ["lower", "frames", "state"])
            finished = finish(program, settings, name)
        elif mode.has_reverse_half and settings.uses(Optimisation.CHECKPOINT):
            program, finished = finish_split(program, ties, settings, name, self._trace)
        else:
            refuse_if_any(without_estimates(program, facts) if request.estimates else ())
            program = run_passes(program, settings, self._trace)
            finished = finish(program, settings, name)
        for function in (*finished.functions, *finished.entries, *ties.functions):
            self._add(function)
        for variable in finished.variables:
            self._module.define_variable(variable)
        self._remarks += program.notes
        entry, *back = (entry.name for entry in finished.entries)
        size = sum(len(block.instructions) for function in finished.functions for block in function.blocks)
        return Derivative(thunk, entry, "".join(back), interleaved, size)

    def _with_digests(self, program: Program, cloner: Cloner, is_nested: bool) -> Program:
        declared, digests, windows = self._book.declared, {}, {}
        for name, use in {use.symbol: use for use in program.rules}.items():
            if not declared.by_reference.get(name):
                constants = {k for each in program.rules if each.symbol == name for k in each.may_be_constant}
                digests[name] = digest_of(reverse := declared.gradients[name][1], use.types, cloner)
                windows[name] = None if is_nested else windows_of(reverse, use.types, constants, cloner)
        names = {name: [it.name if it else "" for it in (digests[name], windows[name])] for name in digests}
        uses = (replace(u, digest=n[0], windows=n[1]) if (n := names.get(u.symbol)) else u for u in program.rules)
        return replace(program, rules=tuple(uses)).plus(filter(None, (*digests.values(), *windows.values())))

    def _analyse(self, site: Site, thunk: Thunk, settings: Settings) -> tuple[Facts, list[Sites]]:
        cloner, mode = self._cloner(site.request), settings.mode
        # Split mode cannot run a library's operation again, as it must to keep within a budget.
        with cloner.with_products_as_code() if mode.has_reverse_half and mode.memory_budget else nullcontext():
            facts, sites = Examination(
                site, thunk, settings, self._cloner(site.request), self._is_circular, self._show
            ).run()
        if self._options.explain and facts.memory.web:
            self._remarks.append(explain_web(site.call.location))
        return facts, sites

    def _is_circular(self, name: str) -> bool:
        module = self._module
        unfinished = {request.function for (request, _), found in self._derivatives.items() if found is None}
        askers = set(self._marked).intersection(module.reach([name]))
        return any(unfinished.intersection(module.references(asker)) for asker in askers)


def _values(facts: Facts) -> set[Value]:
    return {v for f in facts.memory.functions.values() for v in (*f.parameters, *f.instructions())}


def _in_context(diagnostic: Diagnostic, site: Site) -> Diagnostic:
    at = diagnostic.at or Location()
    if not at.line and not at.function:
        at = replace(at, function=site.target.name)
    if at == site.call.location:
        return diagnostic
    note = Note(f"in the derivative of `{site.target.name}`, asked for here", site.call.location)
    return replace(diagnostic, at=at, notes=(*diagnostic.notes, note))
