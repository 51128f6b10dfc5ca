"""Adds to each function the linear instructions that compute its tangents.

The result is a forward derivative as it stands, and nothing here knows whether it will be transposed.
"""

from collections.abc import Sequence
from dataclasses import replace

from enzyme_py.analysis.activity.floats import reads_and_writes
from enzyme_py.analysis.activity.solvers import outside_quiet_solvers
from enzyme_py.analysis.activity.taint import touches_varied
from enzyme_py.analysis.activity.terms import Kind
from enzyme_py.analysis.facts import Facts
from enzyme_py.analysis.memory.points_to import PLAIN_RESULT, RECORD
from enzyme_py.analysis.purity import only_computes
from enzyme_py.ir.attributes import NONE
from enzyme_py.ir.builder import Builder, Insertions
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import Function, erase
from enzyme_py.ir.ops import Call, CallDetails, Instruction, Phi, Store, new_slot
from enzyme_py.ir.storage import Access, Origin
from enzyme_py.ir.types import PTR, FloatType
from enzyme_py.ir.values import Argument, Constant, Role, Symbol, Value, i64
from enzyme_py.linear import ops as linear
from enzyme_py.linear.conventions import (
    FRAME_OFFSET,
    RESULT,
    Convention,
    RuleUse,
    rule_convention,
)
from enzyme_py.linear.ops import TangentPhi
from enzyme_py.linear.program import Form, Program, Routine
from enzyme_py.linearize.allocations import Allocations
from enzyme_py.linearize.arithmetic import Arithmetic, erase_bypassed
from enzyme_py.linearize.estimates import Estimates
from enzyme_py.linearize.globals import GlobalShadows
from enzyme_py.linearize.memory import ShadowMemory
from enzyme_py.linearize.moves.journal import Entries, Journal
from enzyme_py.linearize.task import Tangents, Task
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Does


def linearize(task: Task, active_parameters: Sequence[bool], needs_value: bool) -> Program:
    """Edits the analysed functions. Calls that carry nothing go to plain copies of them."""
    facts, module = task.facts, task.facts.memory.book.module
    root, *others = facts.memory.functions.values()
    names = {function.name: module.fresh_name(function.name.rpartition(".")[0]) for function in others}
    plain = [Routine(f.clone(names[f.name]), is_region=f.is_region) for f in others]
    active = {parameter for parameter, is_active in zip(root.parameters, active_parameters, strict=True) if is_active}
    globals, rules, journal = GlobalShadows(task), list[RuleUse](), Journal(task)
    conventions = {function.name: _convention(function, task) for function in _busy_callees(facts)}
    linearizers = [
        _Linearizer(task, facts.memory.functions[name], conventions, globals, rules, journal)
        for name in (root.name, *conventions)
    ]
    routines = (
        linearizers[0].root(active_parameters, needs_value),
        *(each.callee() for each in linearizers[1:]),
        *plain,
    )
    for function in (routine.function for routine in routines):
        function.attributes = function.own_target
        for call in (call for call in function.every(Call) if call.callee in names):
            call.function = Symbol(names[call.callee])
    routines = _without_unused(routines) if plain else routines
    used = {call.callee for routine in routines for call in routine.function.every(Call) if call.users}
    rules = [replace(use, needs_value=use.convention.name in used) for use in rules]
    tested = {target for each in linearizers for target in each.mirror.compared}
    compared = tuple(k for k, p in enumerate(root.parameters) if p in active and not tested.isdisjoint(p.points_to))
    lasting = tuple((name, shadow) for name, shadows in globals.lasting.items() for shadow in shadows)
    return Program(routines, tuple(facts.storage.values()), lasting, tuple(rules), compared)


def _without_unused(routines: Sequence[Routine]) -> tuple[Routine, ...]:
    """A plain copy that nothing calls would seem to write what its function does, at any time."""
    functions = {routine.function.name: routine.function for routine in routines}

    def named_in(name: str) -> list[str]:
        symbols = (v.name for it in functions[name].instructions() for v in it.operands if isinstance(v, Symbol))
        return [symbol for symbol in symbols if symbol in functions]

    used = reachable((routine.function.name for routine in routines if routine.form.is_linear), named_in)
    return tuple(routine for routine in routines if routine.function.name in used)


def _busy_callees(facts: Facts) -> list[Function]:
    activity = facts.activity
    callers: dict[str, list[str]] = {function.name: [] for function in activity.live}
    followed = outside_quiet_solvers(facts.shadows)
    for function in followed:
        for call in (call for call in activity.calls(function) if call.callee in callers):
            callers[call.callee].append(function.name)
    busy = reachable((f.name for f in followed[1:] if _has_work(f, facts)), callers.__getitem__)
    return [function for function in activity.live[1:] if function.name in busy]


def _has_work(function: Function, facts: Facts) -> bool:
    activity, memory = facts.activity, facts.memory
    for call in activity.calls(function):
        operation = memory.calls.of(call).operation
        if (operation and operation.always) or (call in memory.unknown_calls and touches_varied(call, activity)):
            return True
    values: list[Value] = [*function.parameters, *activity.instructions(function)]
    borrowers = (it for it, variables in activity.borrowed.items() if any(map(activity.is_active, variables)))
    tested = (*facts.names.tested, *facts.names.watched, *facts.names.watched_links, *facts.loans.tests)
    if not {*borrowers, *(t.instruction for t in tested)}.isdisjoint(values):
        return True
    if facts.loans.are_freed and any(it.allocates for it in activity.calls(function)):
        return True
    values += [v for it in activity.instructions(function) for v in it.operands if isinstance(v, Constant)]
    return any(activity.active_floats(value) or facts.shadows.needs_shadow(value) for value in values)


def _convention(function: Function, task: Task) -> Convention:
    activity, shadows = task.facts.activity, task.facts.shadows
    stem = task.facts.memory.book.module.fresh_name(function.name.rpartition(".")[0])
    shadowed = [k for k, parameter in enumerate(function.parameters) if shadows.needs_shadow(parameter)]
    convention = Convention(f"{stem}.linear", f"{stem}.reverse", shadowed)
    for position, parameter in enumerate(function.parameters):
        convention.add_floats(position, activity.active_floats(parameter), task.width)
    for block in activity.flows[function.name].returns:
        for result in block.terminator.operands:
            if not function.is_frozen:
                convention.add_floats(RESULT, activity.active_floats(result), task.width)
            if shadows.needs_shadow(result):
                convention.result_shadows = [convention.reserve(result.type) for _ in range(task.width)]
    return convention


class _Linearizer:
    def __init__(
        self,
        task: Task,
        function: Function,
        conventions: dict[str, Convention],
        globals: GlobalShadows,
        rules: list[RuleUse],
        journal: Journal,
    ) -> None:
        self._facts, self._width, self._function = task.facts, task.width, function
        self._activity, self._flow = task.facts.activity, task.facts.activity.flows[function.name]
        self._conventions, self._rules, self._globals = conventions, rules, globals
        self._task, self._journal = task, journal
        self._tangents, self._insertions = Tangents(task.width), Insertions(function)
        self._memory = ShadowMemory(task, self._insertions, self._tangents, globals)
        self.mirror, self._entries = self._memory.mirror, Entries(journal, self._insertions, self._memory.mirror)
        self._allocations = Allocations(task, self._insertions, self._memory, self._entries)
        self._edits: list[tuple[Call, list[Value], str]] = []
        self._stopped: list[Call] = []

    def _shadow_parameters(self, parameter: Argument) -> list[Argument]:
        shadows = [Argument(parameter.type, "shadow") for _ in range(self._width)]
        self.mirror.sources[parameter] = list(shadows[: self._width // self._task.spread(parameter)])
        return shadows

    def root(self, active: Sequence[bool], needs_value: bool) -> Routine:
        """Each active parameter is followed by its shadows."""
        function, old = self._function, self._function.parameters
        shadows = [self._shadow_parameters(p) if is_active else [] for p, is_active in zip(old, active, strict=True)]
        for record in shadows[RECORD]:
            record.role = Role.EXCHANGE
        build, known = self._insertions.at_entry(), self._facts.memory.known_globals
        given = {name: list[Value](shadows[k]) for k, name in known.items() if shadows[k]}
        self.mirror.globals = self._globals.make(build, given)
        for k in (k for k, name in known.items() if name in self.mirror.globals):
            self.mirror.sources[old[k]] = self.mirror.globals[known[k]]
        if self._facts.names.has_watches:
            self._memory.tests.watches.open()
        if self._facts.loans.on_ledger:
            self.mirror.borrower.ledger = builtins.call(build, PTR, builtins.OPEN_LEDGER)
        slots = {*old[RECORD].points_to, *old[PLAIN_RESULT].points_to}
        results = [it for it in function.every(Store) if it.writes and slots.issuperset(it.writes.objects)]
        if self._journal.is_kept:
            self._entries.open()
        self._body()
        self._entries.close()
        function.parameters = [p for primal, lanes in zip(old, shadows, strict=True) for p in (primal, *lanes)]
        self._finish()
        erase([] if needs_value else results)
        return Routine(function, Form.WHOLE, function.name + ".reverse")

    def callee(self) -> Routine:
        function, convention = self._function, self._conventions[self._function.name]
        shadows = [s for k in convention.shadowed for s in self._shadow_parameters(function.parameters[k])]
        record = Argument(PTR, "exchange")
        record.role, build = Role.EXCHANGE, self._insertions.at_entry()
        passed = {name: [Argument(PTR, "global") for _ in range(self._width)] for name in self._globals.passed}
        for parameter in (shadow for lanes in passed.values() for shadow in lanes):
            parameter.role = Role.GLOBAL_SHADOW
        self.mirror.globals = self._globals.named(build) | {name: list(lanes) for name, lanes in passed.items()}
        shadows += (shadow for lanes in passed.values() for shadow in lanes)
        if self._facts.names.has_watches:
            shadows.append(watch := Argument(PTR, "watch"))
            self._memory.tests.watches.handle = watch
        if self._facts.loans.on_ledger:
            shadows.append(ledger := Argument(PTR, "ledger"))
            self.mirror.borrower.ledger = ledger
        if self._journal.is_kept:
            shadows.append(journal := Argument(PTR, "journal"))
            self._entries.handle = journal
        for position, parameter in enumerate(function.parameters):
            for offset, type in convention.floats(position).items():
                self._tangents.load(build, (parameter, offset), type, convention.place(record, position, offset))
        self._body()
        for end in (block.terminator for block in self._flow.returns if block.terminator.operands):
            results = self.mirror.words(end.operands[0], end.operands[0]) if convention.result_shadows else []
            build = self._insertions.before(end)
            self._pass_tangents(build, end.operands[0], convention, record, RESULT)
            for place, shadow in zip(convention.result_shadows, results, strict=True):
                build.store(shadow, build.offset(record, place), 8)
        function.parameters = [*function.parameters, *shadows, record]
        self._finish()
        function.name, function.prefix = convention.name, NONE
        in_team = function in self._facts.teams.inside
        return Routine(function, Form.CALLEE, convention.reverse, is_region=function.is_region, in_team=in_team)

    def _finish(self) -> None:
        self.mirror.finish()
        self._insertions.splice()
        erase_bypassed(self._function)
        for call in self._stopped:
            builtins.stop_instead(call)
        for call, extra, name in self._edits:
            call.operands, call.details, call.metadata = [*call.arguments, *extra, Symbol(name)], CallDetails(), {}
        # What was true of the primal need not be of its derivative. LLVM infers again what still holds.
        for parameter in self._function.parameters:
            parameter.attributes = parameter.attributes.only("dereferenceable")
        for it in (it for it in self._function.instructions() if it.metadata):
            it.metadata = {kind: node for kind, node in it.metadata.items() if kind in ("tbaa", "prof")}

    def _body(self) -> None:
        activity, tangents = self._activity, self._tangents
        live, phis = list(activity.instructions(self._function)), list[tuple[Instruction, int, FloatType, Phi]]()
        for phi in (it for it in live if isinstance(it, Phi)):
            for offset, type in activity.active_floats(phi).items():
                twin = self._insertions.phi(TangentPhi("phi", linear.tangent_type(type, self._width)), phi)
                tangents.known[phi, offset] = twin
                phis.append((phi, offset, type, twin))
        for it in live:
            self._entries.follow_pointers(it)
            self._instruction(it)
        for it, offset, type, twin in phis:
            sources = {t.operand: t.source for t in activity.terms[it] if t.offset == offset and t.kind is Kind.MOVE}
            twin.operands = [tangents.of(sources.get(k, (twin, 0)), type) for k in range(len(it.operands))]
        self._allocations.free_in_dead_ends(self._flow)

    def _instruction(self, it: Instruction) -> None:
        if it.allocates:
            self._allocations.allocate(it)
            self.mirror.borrower.unmark(it)
        elif it in self._activity.terms:
            if not isinstance(it, Phi) and (floats := self._activity.active_floats(it)):
                kind = Estimates if self._task.estimates else Arithmetic
                arithmetic = kind(self._task, it, self._insertions.after(it), self._tangents)
                for offset, type in floats.items():
                    self._tangents.known[it, offset] = arithmetic.tangent(offset, type)
        elif self._memory.transfer(it):
            self._entries.transfer(*reads_and_writes(it, self._facts.memory))
        elif isinstance(it, Call):
            self._call(it)

    def _call(self, call: Call) -> None:
        activity, effect = self._activity, self._facts.memory.calls.of(call)
        if call.callee in self._conventions:
            self._entries.passing(call)
            self._linear_call(call, self._conventions[call.callee])
        elif effect.operation:
            self._entries.handing_over(call)
            self._memory.operate(call, effect.operation)
        elif effect.does is Does.RULE and call not in activity.frozen:
            if activity.is_active(call):
                self._entries.handing_over(call)
                self._linear_call(call, self._use_rule(call))
        elif effect.entry:
            if effect.entry.kind == "free":
                self._entries.freeing(call, call.operands[effect.entry.pointer])
                self._allocations.free(call, effect.entry)
            strings = self._journal.texts.repeat(call, self._insertions, self.mirror)
            for written in (call.operands[index] for index in effect.entry.written(len(call.arguments))):
                if written.type == PTR and written not in strings:
                    self._memory.refresh_pointer(call, written)
        elif effect.does is Does.UNKNOWN and not isinstance(call.function, Constant) and call not in activity.frozen:
            is_excused = self._facts.memory.book.options.bodiless_inactive
            if touches_varied(call, activity) and not is_excused:
                self._stopped.append(call)

    def _use_rule(self, call: Call) -> Convention:
        memory, types = self._facts.memory, tuple(argument.type for argument in call.arguments)
        convention = rule_convention(memory.book.module.fresh_name("enzyme.rule"), types, call.type, self._width)
        doubtful = (k for k in convention.shadowed if self._facts.shadows.may_be_constant(call.operands[k], True))
        constant = tuple(
            k for k in doubtful if any(o.origin is not Origin.FUNCTION for o in memory.targets(call.operands[k]))
        )
        parts = (call.callee, *memory.book.declared.gradients.get(call.callee, ())[:1])
        if not self._activity.forward and parts[1:] and all(only_computes(part, memory.calls, False) for part in parts):
            call.role, call.writes = Role.PURE_RULE, None
        self._rules.append(RuleUse(call.callee, types, call.type, convention, constant, call.location))
        return convention

    def _pass_tangents(
        self, build: Builder, value: Value, convention: Convention, record: Value, position: int
    ) -> None:
        for offset, type in convention.floats(position).items():
            linear.store(build, self._tangents.of((value, offset), type), convention.place(record, position, offset))

    def _linear_call(self, call: Call, convention: Convention) -> None:
        arguments, start = call.arguments, self._insertions.at_entry()
        shadows = [s for k in convention.shadowed for s in self.mirror.words(arguments[k], arguments[k])]
        if call.callee in self._conventions:
            shadows += (shadow for name in self._globals.passed for shadow in self.mirror.globals[name])
            shadows += [self._memory.tests.watches.handle] * self._facts.names.has_watches
            shadows += [self.mirror.borrower.ledger] * bool(self._facts.loans.on_ledger)
            shadows += [self._entries.handle] * self._journal.is_kept
        record = start.emit(new_slot(convention.type, "exchange", 16))
        record.role = Role.EXCHANGE
        start.memset(record, i64(convention.size))
        for position, argument in enumerate(arguments):
            self._pass_tangents(self._insertions.before(call), argument, convention, record, position)
        self._edits.append((call, [*shadows, record], convention.name))
        build = self._insertions.after(call)
        crossing = linear.opaque(
            build, [build.load(PTR, build.offset(record, FRAME_OFFSET)), record], convention.reverse
        )
        crossing.writes = call.writes and Access.anywhere_in(call.writes.objects).in_shadow
        for offset, type in convention.floats(RESULT).items():
            if self._activity.is_active((call, offset)):
                self._tangents.load(build, (call, offset), type, convention.place(record, RESULT, offset))
        if convention.result_shadows:
            self.mirror.sources[call] = [
                build.load(call.type, build.offset(record, at), 8) for at in convention.result_shadows
            ]
