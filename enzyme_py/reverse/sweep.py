"""Makes linear code fit to run as a forward sweep, whose shadows the reverse sweep will need.

A shadow keeps one address through both sweeps. It comes from the tape if nobody can see it afterwards, and otherwise
from its primal's allocator, with the `free` put off to the end. A copy moves pointers, and leaves seeds where they are.
"""

from dataclasses import replace

from enzyme_py.ir.builder import FALSE, Builder, Insertions, inserting_before
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.edit import replace_call
from enzyme_py.ir.function import Function, erase, erase_unused, substitute
from enzyme_py.ir.ops import Alloca, Call, Instruction
from enzyme_py.ir.storage import Access, Origin, Storage
from enzyme_py.ir.types import I64, PTR, VOID, IntType
from enzyme_py.ir.values import Constant, Int, Role, Value, i64, is_null, zero
from enzyme_py.linear import copies
from enzyme_py.linear import ops as linear
from enzyme_py.linear.custom import RuleAdapter
from enzyme_py.linear.hooks import hooked_calls
from enzyme_py.linear.ops import Add, LaneCopy, Linear, ShadowCopy
from enzyme_py.linear.program import Form, Helpers, Mode, Program, Routine, Settings
from enzyme_py.reverse.plan import written_range
from enzyme_py.reverse.rewind import rewind_for_rules
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls, Does, allocated_size


def prepare_sweeps(program: Program, settings: Settings) -> Program:
    root, *rest = program.routines
    program = replace(program, routines=(replace(root, form=Form.HALVES) if settings.mode.split else root, *rest))
    helpers, lasting = Helpers(settings), _needed_by_rules(program)
    for routine in program.linear:
        function, flow = routine.function, Flow(routine.function)
        # The tape of an inner derivative must last until the reverse sweep of this one is done.
        erase([call for call in function.every(Call) if call.callee == builtins.RELEASE])
        substitute({call: zero(PTR) for call in function.every(Call) if call.callee == builtins.MARK})
        if settings.mode.split:
            _clear_for_next_sweep(function, settings.calls)
        _move_shadows_to_tape(routine, settings.calls)
        _put_off_frees(function, flow, settings.calls)
        rewind_for_rules(routine, program, helpers)
        _outlast_rules(routine, flow, lasting, settings.calls)
        _split_copies(routine, helpers)
        _copy_leaving_phis(function, flow)
    for routine in program.linear:
        _keep_for_hooks(routine, program, settings)
    halves = (half for use in program.rules for half in RuleAdapter(use, settings).halves())
    return replace(program, rules=()).plus([*helpers.functions.values(), *halves])


def _move_shadows_to_tape(routine: Routine, calls: Calls) -> None:
    function = routine.function
    of_globals = (it.operands[0] for it in function.entry.instructions if it.role is Role.GLOBAL_ZEROING)
    for slot in [slot for slot in of_globals if isinstance(slot, Alloca) and routine.form.is_split]:
        with inserting_before(function, slot) as build:
            taped = builtins.allocate(build, i64(slot.element.stride), slot.align)
        substitute({slot: taped})
    for shadow in [it for it in function.instructions() if it.role is Role.FRESH_SHADOW]:
        site = shadow.mirrors
        assert isinstance(site, Instruction) and site.allocates
        if isinstance(shadow, Alloca):
            is_static = shadow.block is function.entry and all(isinstance(count, Int) for count in shadow.operands)
            stays = is_static and not routine.form.is_split
        else:
            stays = not site.allocates.temporary
        if not stays:
            zeroing = [user for user in shadow.users if user.role is Role.ZEROING]
            with inserting_before(function, shadow) as build:
                size = allocated_size(build, shadow, calls)
                taped = builtins.allocate(build, size, builtins.tape_alignment(size))
                taped.role, taped.mirrors = Role.FRESH_SHADOW, site
                build.memset(taped, size).role = Role.ZEROING
            erase(zeroing)
            substitute({shadow: taped})
            erase_unused([zeroed.operands[2] for zeroed in zeroing])


def _clear_for_next_sweep(function: Function, calls: Calls) -> None:
    """A tape may be swept again. No store clears the adjoints of what a global, or zeroed memory, held at first."""
    insertions = Insertions(function)
    for it in function.instructions():
        if it.role is Role.GLOBAL_ZEROING:
            linear.opaque(insertions.after(it), written_range(it), "bzero")
        elif it.role is Role.FRESH_SHADOW and isinstance(it.mirrors, Call) and (target := it.mirrors.allocates):
            entry, build = calls.of(it.mirrors).entry, insertions.after(it)
            if entry and entry.zeroed and (target.temporary or target.element):
                size = allocated_size(build, it, calls)
                linear.opaque(build, [it, build.select(build.compare("eq", it, zero(PTR)), i64(0), size)], "bzero")
    insertions.splice()


def _put_off_frees(function: Function, flow: Flow, calls: Calls) -> None:
    for call in (call for call in function.every(Call) if call.role is Role.SHADOW_FREE):
        is_needless = call.block not in flow.loop_of or (call.writes and call.writes.objects[0].temporary)
        if not is_needless:
            calls.book.module.declare_callee(call)  # the program may free nothing itself
            defer(function, call)
        erase([call])
        erase_unused(call.operands)


def is_plain_free(free: Instruction, calls: Calls) -> bool:
    """Whether it can wait until the marker ends."""
    effect, others = calls.of(free), free.operands[1:-1]
    if effect.does is Does.REALLOCATE:
        return free.callee == "realloc"
    are_sizes = len(others) <= 2 and all(isinstance(v.type, IntType) or isinstance(v, Constant) for v in others)
    return are_sizes and effect.entry is not None and effect.entry.pointer == 0


def defer(function: Function, free: Call) -> None:
    with inserting_before(function, free) as build:
        if free.callee == builtins.DEFER:
            build.emit(free.imitation())
        else:
            builtins.call(build, VOID, builtins.DEFER, *as_deferred(build, free))


def as_deferred(build: Builder, free: Call) -> list[Value]:
    """The call, as the run-time library keeps it for later: its function, a pointer and two words."""
    first, *rest = free.arguments
    words = [build.resize(v, I64) for v in rest] + [i64(0)] * 2
    return [free.function, first if first.type == PTR else build.op("inttoptr", PTR, first), *words[:2]]


def _needed_by_rules(program: Program) -> set[Storage]:
    """What a reverse rule may be handed, under any name, and all else that a write which is put back may reach."""
    handed = Access.anywhere_in(target for target in program.storage if target.read_by_rule)
    if not handed.places:
        return set()
    writes = {it.writes for routine in program.routines for it in routine.function.instructions() if not it.frees}
    accesses = (*filter(None, writes), *(Access.anywhere_in([target]) for target in program.storage))
    return {target for access in accesses if handed.meets(access, frozenset()) for target in access.objects}


def _outlast_rules(routine: Routine, flow: Flow, lasting: set[Storage], calls: Calls) -> None:
    """That memory must outlive its `free`, and the frame that it lies in."""
    function = routine.function
    for it in list(flow.top.instructions()):
        if isinstance(it, Call) and it.frees and it.writes and calls.of(it).does is Does.FREE:
            if not lasting.isdisjoint(it.writes.objects):
                defer(function, it)
                replace_call(function, it, None)
        elif isinstance(it, Alloca) and it.allocates in lasting:
            move_to_arena(function, it, calls)


def move_to_arena(function: Function, slot: Alloca, calls: Calls) -> None:
    with inserting_before(function, slot) as build:
        moved = builtins.allocate(build, allocated_size(build, slot, calls), max(16, slot.align))
    moved.points_to = slot.points_to
    substitute({slot: moved})


def split_off_pointers(function: Function, copy: ShadowCopy, helpers: Helpers) -> Call | None:
    """The forward sweep's part of a copy, if it has one that is not split off yet."""
    call = None
    if not is_null(copy.primal) and (mirror := copies.sweep_copy(helpers, copy)):
        with inserting_before(function, copy) as build:
            call = build.call(VOID, mirror, *copy.operands)
        call.writes = copy.writes
    copy.primal, copy.writes = zero(PTR), None
    return call


def _split_copies(routine: Routine, helpers: Helpers) -> None:
    for lane in routine.function.every(LaneCopy):
        lane.transposed = copies.strided_copy(helpers, lane, transposed=True)
    for copy in routine.function.every(ShadowCopy):
        split_off_pointers(routine.function, copy, helpers)
        if copy.moves_floats:
            atomic = copy.is_active is not FALSE and routine.is_contested(copy.sources)
            copy.transposed = copies.transposed_copy(helpers, copy, atomic)
        else:
            erase([copy])


def _copy_leaving_phis(function: Function, flow: Flow) -> None:
    """To the reverse loop, a variable's adjoint is that of its next value. Its last value needs one of its own."""
    for loop in flow.loops:
        for leaving in (
            phi for phi in loop.exit.phis if isinstance(phi, Linear) and phi.operands[0] in loop.header.phis
        ):
            with inserting_before(function, loop.latch.terminator) as build:
                leaving.operands = [linear.emit(build, Add, leaving.type, leaving.operands[0], zero(leaving.type))]


def _keep_for_hooks(routine: Routine, program: Program, settings: Settings) -> None:
    if not (found := list(hooked_calls(routine.function, settings.calls))):
        return
    insertions, flow, writes = Insertions(routine.function), Flow(routine.function), program.writes
    order = list(flow.top.instructions())
    for each in found:
        runs_once = routine.form is Form.WHOLE and flow.loop_of[each.call.block] is flow.top
        earlier = set(order[: order.index(each.call)] if runs_once else ())
        later = [it.writes for it in writes if it.writes and it not in earlier]
        lasting = [
            pointer for pointer in each.operation.pointers(each.call, "r") if _lasts(pointer, later, settings.mode)
        ]
        record = builtins.allocate(insertions.before(each.call), i64(each.record_type.size))
        each.surround(insertions, "keep", record, lasting)
        if hook := each.operation.part("reverse"):
            linear.opaque(insertions.after(each.call), [record], hook)
    insertions.splice()
    erase(each.hooks for each in found)


def _lasts(pointer: Value, writes: list[Access], mode: Mode) -> bool:
    """Whether nothing can write or free this memory between a call and its reverse. In doubt it is copied."""
    read = Access.anywhere_in(pointer.points_to)
    is_brief = any(target.origin is Origin.STACK and not target.in_root_frame for target in read.objects)
    is_unknown = mode.split or mode.nested or not pointer.points_to
    return not (is_unknown or is_brief or any(read.meets(write, frozenset()) for write in writes))
