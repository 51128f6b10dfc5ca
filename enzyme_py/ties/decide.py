"""Writes the functions through which a derivative decides its ties, from the analysed code. `splice` calls them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.ir.attributes import Attributes
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, Compare
from enzyme_py.ir.storage import Access
from enzyme_py.ir.types import I1, I8, I32, I64, PTR, VOID, ArrayType, Type
from enzyme_py.ir.values import Argument, Int, Symbol, Value, i64, zero
from enzyme_py.rules import builtins, libraries
from enzyme_py.ties.effects import Treatment, treatment_of
from enzyme_py.ties.find import callees_of, holds_if_unequal, is_round
from enzyme_py.ties.imitate import Imitator, mute, runtime
from enzyme_py.ties.policy import Stores, repeats
from enzyme_py.ties.reach import Site
from enzyme_py.ties.sites import Join, Sites, can_try
from enzyme_py.ties.trial import COLD, compared_bytes, copy_of_callee, copy_of_regions

_IS_SHORTCUT, _UNDECIDED, _ROOM_UNKNOWN = 1, 2, 3
_INLINED = Attributes("alwaysinline nounwind")
_CANNOT_TRY = (
    "this test of equality holds, and an arm makes a call that cannot be tried out, so it is not known which arm has "
    "the derivative; remove the shortcut, or test `__enzyme_ignore_derivatives(x)` to keep its arm"
)
_NO_ROOM = (
    "this test of equality holds, and leaves out an entry that has a derivative, but it is not known whether the array "
    "has room for that entry; remove the shortcut, or test `__enzyme_ignore_derivatives(x)` to keep its arm"
)


@dataclass(frozen=True)
class Ties:
    found: Sequence[Sites]
    deciders: Mapping[Site, str]
    """Each takes the join's slot, the test's operands, whether they count as unequal already, the inputs, and
    the slots of the joins around."""
    followers: Mapping[tuple[Site, Compare], str]
    """For a site's later tests, which follow its own verdict and no other. They are deciders without inputs."""
    menders: Mapping[Value, str]
    """Each takes the slot, an offset in the join's record, and the register. It gives the plain arm's."""
    mended: Mapping[Join, Mapping[int, Access]]
    functions: Sequence[Function]


def write_ties(every: Sequence[Sites], activity: Activity, machine: Attributes) -> Ties:
    """Also marks the calls that a general arm must leave out."""
    found = [sites for sites in every if sites.joins]
    writer = _Writer(activity, found)
    for sites in found:
        writer.add(sites)
    # A trial reads memory that may be none of the program's, which a sanitizer would report.
    unsanitized = machine.where(lambda name: not name.startswith("sanitize"))
    for function in writer.functions:
        own = function.attributes
        own = own.without("target-features") if own.features <= machine.features else own
        function.attributes = (machine if "alwaysinline" in own else unsanitized) | own
    functions = [*writer.functions, *libraries.definitions(writer.functions, activity.memory.book.module)]
    return Ties(found, writer.deciders, writer.followers, writer.menders, writer.mended, functions)


class _Writer:
    def __init__(self, activity: Activity, found: Sequence[Sites]) -> None:
        self._module, self._stores = activity.memory.book.module, Stores(activity)
        self._imitator = Imitator(activity, self._stores)
        self.deciders, self.menders = dict[Site, str](), dict[Value, str]()
        self.followers: dict[tuple[Site, Compare], str] = {}
        self.mended: dict[Join, dict[int, Access]] = {}
        for sites in found:
            for site, inputs in sites.inputs.items():
                self._stores.add(site, inputs, sites.reach)
        for it in dict.fromkeys(it for sites in found for site in sites.inputs for it in sites.reach.run_in(site)):
            if isinstance(it, Call) and treatment_of(it, activity.memory) is Treatment.PRINT:
                mute(it)
        regions = (it for sites in found for site in sites.inputs for it in site.region)
        self.functions = [copy_of_callee(callee, self._imitator) for callee in callees_of(regions, activity)]

    def add(self, sites: Sites) -> None:
        arms = copy_of_regions(self._module.fresh_name("enzyme.tried"), sites, self._imitator)
        self.functions.append(arms)
        for join in sites.joins:
            self.mended[join] = {}
            for site in join.sites:
                policy = self._stores.policy(site, sites.reach)
                self.mended[join] |= policy.mended
                attempt = self._attempt(site, join, sites, policy.table, arms)
                self.deciders[site] = self._decider(site, site.start, attempt)
                self.followers |= {(site, test): self._decider(site, test) for test in site.tests[1:]}
            for value in (value for value in join.values if value not in join.exact and value not in self.menders):
                self.menders[value] = self._mender(value.type, sites.reach.function)

    def _start(self, result: Type, types: Sequence[Type], attributes: Attributes, like: Function) -> Builder:
        name, parameters = self._module.fresh_name(builtins.TRIAL + "call"), [Argument(type) for type in types]
        self.functions.append(Function(name, result, parameters, attributes=like.own_target | attributes))
        return Builder(self.functions[-1])

    def _attempt(self, site: Site, join: Join, sites: Sites, table: bytes, arms: Function) -> Function:
        """Takes the join's open trials, the inputs and the slots around. Returns the trials, with one for this site."""
        reach, type, count = sites.reach, sites.record(site), len(sites.inputs[site])
        build = self._start(PTR, [*type.fields, *(PTR for _ in sites.around(site))], COLD, site.function)
        (earlier, *arguments), number = build.function.parameters, Int(I32, site.number)
        known, new = build.function.add_block("known"), build.function.add_block("new")
        build.branch(build.compare("slt", runtime(build, I32, "verdict", earlier, number), 0), new, known)
        Builder(build.function, known).ret(earlier)
        build.block, record = new, build.alloca(type)
        marks = build.alloca(ArrayType(1 + max(other.number for other in sites.inputs), I8))
        build.memset(marks, i64(marks.element.size))
        for slot in arguments[count:]:
            runtime(build, VOID, "list_shortcuts", build.load(PTR, slot), marks)
        for argument, offset in zip((marks, *arguments[:count]), type.offsets, strict=True):
            build.store(argument, build.offset(record, offset))
        text = "".join(f"\\{byte:02X}" for byte in table)
        definition = f'private unnamed_addr constant [{len(table)} x i8] c"{text}"'
        policies = self._module.add_global(self._module.fresh_name("enzyme.policies"), definition)
        rest = (record, i64(compared_bytes(join)), policies, Int(I1, repeats(site, reach)))
        trials = runtime(build, PTR, "try", earlier, number, Symbol(arms.name), *rest)
        # A test that ends a loop, or is for a sentinel, is seldom a shortcut.
        is_near = reach.flow.loop_of[site.join.block] is reach.flow.loop_of[site.start.block]
        stops = {_ROOM_UNKNOWN: _NO_ROOM} if site.moved_writes else {}
        if is_near and is_round(site.start) and site.is_last and not can_try(site, reach):
            stops[_UNDECIDED] = _CANNOT_TRY
        build.location = site.start.location
        for verdict, message in stops.items():
            builtins.stop(build, build.compare("eq", runtime(build, I32, "verdict", trials, number), verdict), message)
        build.location = None
        build.ret(trials)
        return build.function

    def _decider(self, site: Site, test: Compare, attempt: Function | None = None) -> str:
        """It gives the test's result, or else whether the operands count as unequal. A later test makes no attempt."""
        types = [parameter.type for parameter in attempt.parameters[1:]] if attempt else []
        build = self._start(I1, [PTR, test.left.type, test.left.type, I1, *types], _INLINED, site.function)
        slot, left, right, is_decided, *inputs = build.function.parameters
        is_tie, before = build.all([build.compare("oeq", left, right), build.binary("xor", is_decided, 1)]), build.block
        with build.when(is_tie):
            trials: Value = build.load(PTR, slot)
            if attempt:
                build.store(trials := build.call(PTR, attempt.name, trials, *inputs), slot)
            verdict = runtime(build, I32, "verdict", trials, Int(I32, site.number))
            is_shortcut, tried = build.compare("eq", verdict, _IS_SHORTCUT), build.block
        result: Value = build.phi(I1, (is_shortcut, tried), (is_decided, before))
        if attempt and site.is_last:
            result = build.select(result, Int(I1, holds_if_unequal(test)), build.compare(test.predicate, left, right))
        build.ret(result)
        return build.function.name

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
