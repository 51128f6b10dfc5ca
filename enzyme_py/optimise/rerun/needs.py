"""What must the forward half keep for a function to run a second time, or what prevents that?

The second run has the first one's pointers, and sends only its accesses to a copy. So all that the function computes
from the caller's addresses is the same. Its own memory lies elsewhere, and must be seen by nobody else.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from enzyme_py.analysis.memory.containers import changes_a_string
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module, symbols_in
from enzyme_py.ir.ops import Alloca, Call, Instruction, Load, Store
from enzyme_py.ir.storage import Access, Origin, Storage
from enzyme_py.ir.types import I1, PTR, VOID, FloatType, IntType, is_float
from enzyme_py.ir.values import Constant, Int, Role, Value
from enzyme_py.linear.ops import Linear, ShadowCopy
from enzyme_py.linear.program import Program, Settings
from enzyme_py.optimise.history.choose import LOOSE
from enzyme_py.optimise.history.libraries import as_seen, writes_a_stream
from enzyme_py.optimise.history.scope import CallGraph, Code, Obstacle
from enzyme_py.optimise.rerun.origins import Origins, is_callers, steady
from enzyme_py.reverse.plan import decides
from enzyme_py.rules import builtins
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import Does

_PASSED = (builtins.STOP, builtins.OPEN_WATCH, builtins.END_WATCH, *builtins.WATCHES)
_ALIGNMENT = 16


@dataclass
class Needs:
    origins: Origins
    accesses: dict[Instruction, list[int]] = field(default_factory=dict)
    """With the numbers of the operands that may point to the caller's memory."""
    once: Code = field(default_factory=dict)
    """The calls, loads and decisions that the second run leaves out, and takes the result of from the log."""
    compared: Code = field(default_factory=dict)
    """The tests of equality between a pointer of the caller's and one of ours."""


def find_needs(program: Program, graph: CallGraph, trials: Sequence[Function], settings: Settings) -> Needs:
    return _Finder(program, graph, trials, settings).find()


class _Finder:
    def __init__(self, program: Program, graph: CallGraph, trials: Sequence[Function], settings: Settings) -> None:
        self._graph, self._calls, self._state = graph, settings.calls, settings.mode.state
        self._needs = Needs(Origins(graph))
        self._record = graph.roots[0].function.parameters[0].points_to.keys()
        self._rules, self._static = {use.convention.name for use in program.rules}, dict(program.globals)
        self._readers = defaultdict[Access, list[Instruction]](list)
        for it in graph.home:
            if it.reads:
                self._readers[it.reads].append(it)
        self._trials_see_globals = any(_variables(trials, settings.calls.book.module))
        self._allocated_once = {it.allocates for it in graph.home if self._runs_once(it)}

    def _runs_once(self, it: Instruction) -> bool:
        graph, target = self._graph, it.allocates
        is_in_root = graph.home[it] == graph.roots[0].function.name
        return bool(target and not target.is_merged and is_in_root and not graph.loops_around(it))

    def find(self) -> Needs:
        code = self._graph.home
        if self._state:
            raise Obstacle(self._naming(self._state), "the function reads `errno` or its kin")
        # A call that cannot be repeated is the cause of much else, so it is named first.
        for call in (it for it in code if isinstance(it, Call)):
            self._call(call)
        for it in (it for it in code if it not in self._needs.once):
            self._instruction(it)
        if self._static:
            raise Obstacle(self._naming(self._static), "the caller can find the shadow of this global")
        if any(not LOOSE.isdisjoint(it.flags) for it in code):
            for it in (it for it in code if decides(it) or (it.role is Role.TRIAL and it.type == I1)):
                self._loose_decision(it)
        return self._needs

    def _naming(self, symbols: Collection[str]) -> Instruction:
        code = [it for routine in self._graph.routines.values() for it in routine.function.instructions()]
        named = (
            (it, name) for it in code for v in it.operands if isinstance(v, Constant) for name in symbols_in(v.text)
        )
        return next((it for it, name in named if name in symbols and it.location), code[0])

    def _loose_decision(self, it: Instruction) -> None:
        """With fast-math flags a second run may round otherwise. One decision in each step is few enough to log."""
        graph = self._graph
        if _steers(it, graph.flows[graph.home[it]]):
            is_seldom = graph.home[it] == graph.roots[0].function.name and len(graph.loops_around(it)) <= 1
            if not (is_seldom and isinstance(it.type, IntType) and decides(it)):
                raise Obstacle(it, "with fast-math flags, a second run could round otherwise and go another way here")
            self._once(it)

    def _instruction(self, it: Instruction) -> None:
        if it.op == "landingpad":
            raise Obstacle(it, "an exception is caught here")
        if it.op in ("atomicrmw", "cmpxchg", "fence", "va_arg"):
            raise Obstacle(it, "it works together with other threads, or on variable arguments")
        if it.allocates and it.allocates.escaped:
            raise Obstacle(it, "this memory outlives the forward half, or a library keeps it")
        if any(o.mixed for o in _touched(it) if is_callers(o)):
            raise Obstacle(it, "the same bytes hold floats at some times and pointers at others")
        if isinstance(it, (Load, Store)):
            access = it.reads or it.writes
            if it.flags and not (access and all(o in self._record for o in access.objects)):
                raise Obstacle(it, "this access is volatile or atomic")
            self._access(it, len(it.operands) - 1, access)
        elif isinstance(it, ShadowCopy) and (it.layout.pointers or (it.has_integers and it.layout.integers)):
            assert it.writes
            self._access(it, 0, it.writes)
            self._access(it, 1, Access.anywhere_in(it.sources).in_shadow)
            self._access(it, 2, Access(it.writes.places))
        elif it.op in ("icmp", "sub") and all(operand.points_to or _is_address(operand) for operand in it.operands):
            self._comparison(it)
        elif it.op == "ptrtoint" and _may_be_own(it.operands[0]) and not all(map(_is_indifferent, it.users)):
            raise Obstacle(it, "this uses the address of the function's own memory, which a second run would not have")

    def _access(self, it: Instruction, operand: int, access: Access | None) -> None:
        if self._needs.origins.add(it.operands[operand], access, it):
            self._needs.accesses.setdefault(it, []).append(operand)

    def _comparison(self, it: Instruction) -> None:
        left, right = it.operands
        if not (_may_be_own(left) or _may_be_own(right)):
            return
        objects, flow = {*left.points_to, *right.points_to}, self._graph.flows[self._graph.home[it]]
        is_alike = left.points_to.keys() == right.points_to.keys()
        if getattr(it, "predicate", "") in ("eq", "ne"):
            if not any(map(is_callers, objects)) or steady(left, flow) is steady(right, flow):
                return
            if left.type == PTR:
                for pointer in it.operands:
                    self._needs.origins.add(pointer, None, it)
                self._needs.compared[it] = None
                return
        elif (
            (it.op == "sub" and (is_alike or not any(map(is_callers, objects))))
            or steady(left, flow) is steady(right, flow)
            or (len(objects) == 1 and objects <= self._allocated_once)
        ):
            return
        raise Obstacle(it, "this compares addresses, which a second run would have in another order")

    def _call(self, call: Call) -> None:
        effect, routine = self._calls.of(call), self._graph.routines.get(call.callee)
        touched, given = _touched(call), [o for argument in call.arguments for o in argument.points_to]
        if call.role is Role.TRIAL:
            if self._trials_see_globals or any(is_callers(o) or o.held for o in (*touched, *given)):
                raise Obstacle(call, "the arms of this test of equality use memory")
        elif routine:
            if routine.is_region:
                raise Obstacle(call, "it starts threads or tasks")
        elif call.callee in self._rules:
            raise Obstacle(call, "this call has a custom rule")
        elif call.callee in _PASSED or call.role in (Role.ZEROING, Role.GLOBAL_ZEROING, Role.SHADOW_FREE):
            pass
        elif call.callee in (builtins.OPEN_JOURNAL, builtins.OPEN_LEDGER):
            self._bookkeeping(call)
        elif builtins.stem(call.callee) in (builtins.ON_ARENA, builtins.RUNTIME):
            raise Obstacle(call, "this call cannot be made a second time")
        elif effect.does in (Does.COPY, Does.FILL):
            self._access(call, 0, call.writes)
            if effect.does is Does.COPY:
                self._access(call, 1, call.reads)
        elif effect.does in (Does.ALLOCATE, Does.REALLOCATE, Does.FREE):
            if any(map(is_callers, touched)):
                raise Obstacle(call, "this frees memory of the caller's")
        elif effect.does in (Does.INERT, Does.FORMAT, Does.PARSE) and not effect.is_pure:
            self._library(call)
        elif intrinsic_name(call.callee) == "threadlocal.address":
            raise Obstacle(call, "the reverse half may run on another thread, which has its own such variable")
        elif effect.does is Does.INTRINSIC and call.users and not effect.is_pure and any(map(is_callers, given)):
            raise Obstacle(call, "nothing says which of the caller's bytes this call reads")
        elif not (effect.is_on_registers or effect.is_pure) or any(map(is_callers, touched)):
            raise Obstacle(call, "this call cannot be made a second time")

    def _bookkeeping(self, opening: Call) -> None:
        """Its opening has no line of its own."""
        user = next((it for it in opening.users if it.location), opening)
        if opening.callee == builtins.OPEN_LEDGER:
            raise Obstacle(user, "this is a constant workspace; pass it as `enzyme_dup`")
        raise Obstacle(user, "this may give an argument another block")

    def _library(self, call: Call) -> None:
        if call.callee.startswith(("feset", "feupdate", "fehold", "feenable")):
            raise Obstacle(call, "this changes the floating-point environment")
        if call.writes:
            self._follow_writes(call)
        self._once(call)

    def _follow_writes(self, call: Call) -> None:
        """What a library writes is not written again, so the loads that may see it are logged. A stream is taken to
        have no second name."""
        write, is_stream = as_seen(call), writes_a_stream(call, self._calls)
        if changes_a_string(call) or (not write.size and any(o.origin is Origin.HEAP for o in write.objects)):
            raise Obstacle(call, "this call may free or replace memory that the function has allocated")
        for read, readers in self._readers.items():
            pairs = [(one, other) for one, other in read.conflicts(write, frozenset()) if one is other or not is_stream]
            for it in readers if pairs else ():
                if not isinstance(it, Load) or is_float(it.type) or any(one is not other for one, other in pairs):
                    raise Obstacle(call, "this call writes memory that the function may read")
                self._once(it)

    def _once(self, it: Instruction) -> None:
        is_word = it.type == PTR or (isinstance(it.type, (IntType, FloatType)) and it.type.size <= 8)
        if it.users and (not is_word or _may_be_own(it)):
            raise Obstacle(it, "a library gives a result here that cannot be kept for a second run")
        self._needs.once[it] = None


def _touched(it: Instruction) -> list[Storage]:
    return [target for access in (it.reads, it.writes) if access for target in access.objects]


def _may_be_own(pointer: Value) -> bool:
    return isinstance(pointer, Alloca) or any(target.is_own for target in pointer.points_to)


def _is_address(value: Value) -> bool:
    return isinstance(value, Constant) and bool(symbols_in(value.text))


def _is_indifferent(user: Instruction) -> bool:
    """To where a block lies, given its alignment."""
    if user.op == "and":
        return isinstance(mask := user.operands[1], Int) and mask.value < _ALIGNMENT
    if user.op in ("add", "phi", "select", "freeze"):
        return bool(user.points_to)
    return user.op in ("sub", "icmp", "store", "inttoptr", "insertvalue", "ret")


def _steers(decision: Instruction, flow: Flow) -> bool:
    """Whether it does more than choose between floats, or guard a dead end."""
    found = reachable([decision], lambda it: () if is_float(it.type) or isinstance(it, Linear) else it.users)
    live = (it for it in found if it.block in flow.loop_of and not isinstance(it, Linear) and it is not decision)
    return any(
        len(flow.successors(it.block)) > 1
        if it.op in ("br", "switch")
        else it.type in (PTR, VOID) or isinstance(it, Call)
        for it in live
    )


def _variables(functions: Iterable[Function], module: Module) -> Iterator[str]:
    """The globals, and the program's functions, that these name."""
    operands = (v for function in functions for it in function.instructions() for v in it.operands)
    for name in (name for v in operands if isinstance(v, Constant) for name in symbols_in(v.text)):
        if module.has_body(name) or (name in module.variables and not module.variable(name).is_fixed):
            yield name
