"""Makes a derivative decide its ties: it tries both arms, takes the general one if they agree, and mends the values.

The trials are written from the analysed functions. The calls go in after linearization, since they change no tangent.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.ir.attributes import Attributes, tag
from enzyme_py.ir.builder import FALSE, NOUNWIND, Builder, inserting_before
from enzyme_py.ir.function import Function, erase, substitute
from enzyme_py.ir.ops import Call, CallDetails, Compare, Instruction, Phi, new_slot
from enzyme_py.ir.storage import Access
from enzyme_py.ir.types import I1, I32, I64, PTR, VOID, StructType, Type, is_float
from enzyme_py.ir.values import Argument, Constant, Int, Role, Symbol, Value, i64, zero
from enzyme_py.rules import builtins
from enzyme_py.ties.effects import Treatment, treatment_of
from enzyme_py.ties.find import Finder, callees_of, holds_if_unequal, is_round, repetitions
from enzyme_py.ties.imitate import Imitator, mute, runtime
from enzyme_py.ties.policy import Kind, Policy, Stores, repeats
from enzyme_py.ties.reach import Reach, Site, is_plain_write
from enzyme_py.ties.trial import COLD, Join, compared_bytes, copy_of_callee, copy_of_regions

_IS_SHORTCUT, _UNDECIDED = 1, 2
_INLINED = Attributes("alwaysinline nounwind")
_CANNOT_TRY = (
    "this test of equality holds, and its other arm makes a call that cannot be tried out, so it is not known which "
    "arm has the derivative; remove the shortcut, or test `__enzyme_ignore_derivatives(x)` to keep its arm"
)


@dataclass(frozen=True)
class _Decision:
    site: Site
    inputs: Sequence[Value]
    function: str
    """Takes the join's slot, the test's operands, whether an earlier site has decided, and the inputs."""


class Ties:
    """Is made before linearization, and `splice` is called after it."""

    def __init__(self, activity: Activity) -> None:
        self._activity, self._module = activity, activity.memory.book.module
        self.functions: list[Function] = []
        self._joins: list[tuple[Join, Reach, list[_Decision], dict[int, Access]]] = []
        self._deciders: dict[Instruction, Instruction] = {}
        self._numbers, stores = count(), Stores(activity)
        reaches = {reach: sites for reach, sites in map(self._sites, activity.live) if reach and sites}
        for reach, site in ((reach, site) for reach, sites in reaches.items() for site in sites):
            stores.add(site, reach)
        regions = [it for sites in reaches.values() for site in sites for it in site.region]
        callees, imitator = callees_of(regions, activity), Imitator(activity, stores)
        for it in dict.fromkeys([*regions, *(it for callee in callees for it in activity.instructions(callee))]):
            if isinstance(it, Call) and treatment_of(it, activity.memory) is Treatment.PRINT:
                mute(it)
        self.functions += (copy_of_callee(callee, imitator) for callee in callees)
        for reach, sites in reaches.items():
            self._write_trials(reach, sites, stores, imitator)

    def _sites(self, function: Function) -> tuple[Reach | None, list[Site]]:
        tests = [] if function.is_frozen or function.rule_of else Finder(function, self._activity).tests()
        if not tests:
            return None, []
        reach = Reach(function, self._activity)
        if moved := [test for test in tests if self._should_sink(test, reach)]:
            for test in moved:
                _sink(test, reach)
            reach = Reach(function, self._activity)
        sites = [self._site([test], reach) for test in sorted(tests, key=reach.position.__getitem__)]
        sites = [site for site in sites if self._matters(site, reach)]
        sites[:0] = (self._site(group, reach) for group in repetitions([site.start for site in sites], reach.flow))
        reach.nest(sites)
        return reach, sites

    def _site(self, tests: Sequence[Compare], reach: Reach) -> Site:
        reach.follow(site := Site(next(self._numbers), reach.function, tests))
        return site

    def _should_sink(self, test: Compare, reach: Reach) -> bool:
        """A test that LLVM has moved out of a loop is tried once for all of it, unless the loop cannot be tried."""
        users = [user for user in test.users if user in reach.position]
        if len({user.block for user in users}) != 1 or any(isinstance(user, Phi) for user in users):
            return False
        return users[0].block is not test.block and not self._can_try(self._site([test], reach), reach)

    def _can_try(self, site: Site, reach: Reach) -> bool:
        calls = (inner for it in site.region for inner in reach.run_by(it) if isinstance(inner, Call))
        return not any(treatment_of(it, self._activity.memory) in (Treatment.DOUBT, Treatment.UNKNOWN) for it in calls)

    def _matters(self, site: Site, reach: Reach) -> bool:
        run = (inner for it in site.region for inner in reach.run_by(it))
        writes = (it for it in run if it.writes and not it.frees)
        return any(map(self._activity.active_floats, reach.live_outs(site))) or any(
            not is_plain_write(it, self._activity) or reach.moves_active_floats(it) for it in writes
        )

    def _write_trials(self, reach: Reach, sites: list[Site], stores: Stores, imitator: Imitator) -> None:
        by_join = defaultdict[Instruction, list[Site]](list)
        for site in sites:
            by_join[site.join].append(site)
        joins = {first: self._join(group, reach) for first, group in by_join.items()}
        inputs = {site: list(dict.fromkeys(_inputs(site, joins[site.join], reach))) for site in sites}
        arms = copy_of_regions(self._module.fresh_name("enzyme.tried"), joins, inputs, imitator)
        self.functions.append(arms)
        for join in joins.values():
            decisions, mended = list[_Decision](), dict[int, Access]()
            for site in join.sites:
                policy = stores.policy(site, reach)
                mended |= policy.mended
                attempt = self._attempt(site, join, reach, inputs[site], policy, arms)
                decisions.append(_Decision(site, inputs[site], self._decider(site, attempt)))
            self._joins.append((join, reach, decisions, mended))

    def _join(self, sites: list[Site], reach: Reach) -> Join:
        values = list(dict.fromkeys(value for site in sites for value in reach.live_outs(site)))
        is_root = reach.function is self._activity.live[0]

        def kind(value: Instruction) -> Kind:
            """A count that the tie decides may differ, since nothing active depends on it any more."""
            is_free = any(value in site.marked for site in sites) and (is_root or sites[0].join.op != "ret")
            has_floats = is_float(value.type) or bool(self._activity.active_floats(value))
            is_returned = not is_root and any(user.op == "ret" for user in value.users)
            return Kind.ANYTHING if has_floats or (is_free and not value.points_to and not is_returned) else Kind.SAME

        return Join(sites, values, {value: kind(value) for value in values})

    def _start(self, result: Type, types: Sequence[Type], attributes: Attributes, like: Function) -> Builder:
        name, parameters = self._module.fresh_name(builtins.TRIAL + "call"), [Argument(type) for type in types]
        self.functions.append(Function(name, result, parameters, attributes=like.own_target | attributes))
        return Builder(self.functions[-1])

    def _attempt(
        self, site: Site, join: Join, reach: Reach, inputs: Sequence[Value], policy: Policy, arms: Function
    ) -> Function:
        """Takes the join's open trials and the inputs, and returns the trials with one for this site among them."""
        build = self._start(PTR, [PTR, *(value.type for value in inputs)], COLD, site.function)
        (trials, *arguments), number = build.function.parameters, Int(I32, site.number)
        known, new = build.function.add_block("known"), build.function.add_block("new")
        build.branch(build.compare("slt", runtime(build, I32, "verdict", trials, number), 0), new, known)
        Builder(build.function, known).ret(trials)
        build.block, record = new, build.alloca(type := StructType([value.type for value in inputs]))
        for argument, offset in zip(arguments, type.offsets, strict=True):
            build.store(argument, build.offset(record, offset))
        text = "".join(f"\\{byte:02X}" for byte in policy.table)
        definition = f'private unnamed_addr constant [{len(policy.table)} x i8] c"{text}"'
        policies = self._module.add_global(self._module.fresh_name("enzyme.policies"), definition)
        rest = (record, i64(compared_bytes(join)), policies, Int(I1, repeats(site, reach)))
        trials = runtime(build, PTR, "try", trials, number, Symbol(arms.name), *rest)
        is_near = reach.flow.loop_of[site.join.block] is reach.flow.loop_of[site.start.block]
        if is_near and is_round(site.start) and len(site.tests) == 1 and not self._can_try(site, reach):
            build.location = site.start.location
            is_undecided = build.compare("eq", runtime(build, I32, "verdict", trials, number), _UNDECIDED)
            builtins.stop(build, is_undecided, _CANNOT_TRY)
            build.location = None
        build.ret(trials)
        return build.function

    def _decider(self, site: Site, attempt: Function) -> str:
        """It gives the test's result, or for repeated tests whether they all count as unequal."""
        test, types = site.start, [parameter.type for parameter in attempt.parameters[1:]]
        build = self._start(I1, [PTR, test.left.type, test.left.type, I1, *types], _INLINED, site.function)
        slot, left, right, is_decided, *inputs = build.function.parameters
        is_tie, before = build.all([build.compare("oeq", left, right), build.binary("xor", is_decided, 1)]), build.block
        with build.when(is_tie):
            build.store(trials := build.call(PTR, attempt.name, build.load(PTR, slot), *inputs), slot)
            verdict = runtime(build, I32, "verdict", trials, Int(I32, site.number))
            is_shortcut, tried = build.compare("eq", verdict, _IS_SHORTCUT), build.block
        result: Value = build.phi(I1, (is_shortcut, tried), (is_decided, before))
        if len(site.tests) == 1:
            result = build.select(result, Int(I1, holds_if_unequal(test)), build.compare(test.predicate, left, right))
        build.ret(result)
        return build.function.name

    def finished(self, machine: Attributes) -> list[Function]:
        """A trial reads memory that may be none of the program's, which a sanitizer would report."""
        for function in self.functions:
            own = function.attributes
            own = own.without("target-features") if own.features <= machine.features else own
            function.attributes = machine.where(lambda name: "alwaysinline" in own or "sanitize" not in name) | own
        return self.functions

    def splice(self, is_nested: bool) -> None:
        """A derivative that will be differentiated again says whose derivative each mended value has."""
        slots, replaced = dict[int, Value](), dict[Value, Value]()
        for join, reach, _, _ in self._joins:
            with inserting_before(reach.function, reach.function.entry.instructions[0]) as build:
                slot = slots[id(join)] = build.emit(new_slot(PTR, "trials"))
                build.store(zero(PTR), slot)
        decisions = [(each, slots[id(join)]) for join, _, found, _ in self._joins for each in found]
        groups: dict[Compare, Value] = {}
        for decision, slot in sorted(decisions, key=lambda pair: len(pair[0].site.tests) == 1):
            site, test = decision.site, decision.site.start
            with inserting_before(site.function, test) as build:
                arguments = (slot, *test.operands, groups.get(test, FALSE), *decision.inputs)
                call = builtins.call(build, I1, decision.function, *arguments)
            predicate = tag(builtins.TIE_TEST, test.predicate * (len(site.tests) == 1))
            call.role, call.details = Role.TRIAL, CallDetails(attributes=NOUNWIND | predicate)
            self._deciders.setdefault(test, call)
            if len(site.tests) > 1:
                groups |= dict.fromkeys(site.tests, call)
            else:
                replaced[test] = call
        # A value that leaves two joins is mended at both.
        for join, reach, _, mended in sorted(self._joins, key=lambda j: -j[1].position[j[0].sites[0].join]):
            self._close(join, reach, slots[id(join)], mended, is_nested)
        substitute(replaced)

    def _close(self, join: Join, reach: Reach, slot: Value, mended: dict[int, Access], is_nested: bool) -> None:
        first, block = join.sites[0].join, join.sites[0].join.block
        # Linearization drops stores of results that nobody wants, and the next tie may be decided right here.
        place = next(it for it in block.instructions if reach.position.get(it, -1) >= reach.position[first])
        place = self._deciders.get(place, place)
        later = set(block.instructions[block.instructions.index(place) :])
        with inserting_before(reach.function, place) as build:
            for value, offset in zip(join.values, join.record.offsets, strict=True):
                if join.kinds[value] is Kind.ANYTHING and value.users:
                    self._mend_register(build, value, slot, offset, later, reach, is_nested)
            for number, access in mended.items():
                call = builtins.call(build, VOID, builtins.MEND, slot, Int(I32, number))
                call.role, call.writes = Role.TRIAL, access
            builtins.call(build, VOID, builtins.CLOSE_TRIALS, slot).role = Role.TRIAL

    def _mend_register(
        self,
        build: Builder,
        value: Instruction,
        slot: Value,
        offset: int,
        later: set[Instruction],
        reach: Reach,
        is_nested: bool,
    ) -> None:
        users, block = list(value.users), next(iter(later)).block
        mended: Value = builtins.call(build, value.type, self._mender(value.type, reach.function), slot, i64(offset), value)
        mended.role = Role.TRIAL
        if is_nested and is_float(value.type):
            mended = builtins.apply(build, builtins.ATTACH, mended, value)
        for user in users:
            for k in (k for k, operand in enumerate(user.operands) if operand is value):
                at = user.targets[k].terminator if isinstance(user, Phi) else user
                if at in later or (at.block is not block and reach.flow.dominators.dominates(block, at.block)):
                    user.set_operand(k, mended)

    def _mender(self, type: Type, like: Function) -> str:
        build = self._start(type, [PTR, I64, type], _INLINED, like)
        slot, offset, own = build.function.parameters
        build.store(own, cell := build.alloca(type))
        with build.when(build.compare("ne", trials := build.load(PTR, slot), zero(PTR))):
            results = runtime(build, PTR, "results", trials)
            with build.when(build.compare("ne", results, zero(PTR))):
                build.store(build.load(type, build.offset(results, offset), 1), cell)
        build.ret(build.load(type, cell))
        return build.function.name


def _sink(test: Compare, reach: Reach) -> None:
    first = min((user for user in test.users if user in reach.position), key=reach.position.__getitem__)
    if all(user in reach.position for user in test.users):
        erase([test])
        first.block.insert(first.block.instructions.index(first), test)


def _inputs(site: Site, join: Join, reach: Reach) -> Iterator[Value]:
    """What a trial takes from the code before it. A loop's variables carry their bounds round, so they count too."""
    used = [*(operand for it in site.region for operand in it.operands), *join.values]
    used += (it for it in site.region if isinstance(it, Phi))
    used += (phi for it in site.region if it.op == "br" for target in it.targets for phi in target.phis)
    own = (value for value in used if not isinstance(value, Constant) and value.type.size)
    return (value for value in own if reach.precedes(value, site.start))
