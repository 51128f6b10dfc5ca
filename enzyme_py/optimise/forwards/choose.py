"""Differentiates a recurrence with few inputs in forward mode, so that it needs no tape.

A copy of the loop carries, for each tangent, a vector of its slopes along the inputs. The reverse sweep then only
multiplies by the last of those. If one is not finite, as after an infinite partial has met a zero tangent, the loop
runs again as it was. It writes nothing, so nobody can tell.
"""

from collections.abc import Sequence
from dataclasses import replace

from enzyme_py.ir.builder import TRUE, Builder, inserting_before
from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.edit import rename_predecessor, retarget, split_block
from enzyme_py.ir.function import Block, Function, Remainder, clone_blocks, erase, replace_uses
from enzyme_py.ir.ops import PURE_OPS, Call, Instruction, Load, Phi, inputs_of
from enzyme_py.ir.types import DOUBLE
from enzyme_py.ir.values import Value
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Add, Choose, Linear, Negate, Scale, TangentPhi
from enzyme_py.linear.program import Program, Routine, Settings
from enzyme_py.optimise.forwards.slopes import Slopes, is_finite
from enzyme_py.optimise.history.candidates import is_short
from enzyme_py.optimise.history.outline import unclosed_uses
from enzyme_py.optimise.lanes.choose import suits_lanes
from enzyme_py.optimise.lanes.sums import only_adds
from enzyme_py.reverse.explain import explain_untaped
from enzyme_py.rules.book import intrinsic_name

_MOST_CARRIED, _LARGEST = 6, 600


def carry_forwards(program: Program, settings: Settings) -> Program:
    notes = list(program.notes)

    def with_slopes(routine: Routine) -> Sequence[Routine]:
        if not suits_lanes(routine, settings) or settings.mode.state:
            return [routine]
        flow = Flow(function := routine.function)
        for header in [loop.header for loop in flow.top.children]:
            if _suits(loop := flow.loop_of[header], function, settings):
                flags = "nsz contract" if settings.options.reassociate else "nsz"
                _Versions(function, loop, flags).run(_calls_only_for_value(loop, settings))
                flow = Flow(function)  # the loop's exit may have been the next one's preheader
                if settings.options.explain:
                    notes.append(explain_untaped(loop, "it has few inputs, so it is differentiated in forward mode"))
        return [routine]

    result = program.each(with_slopes)
    return replace(result, notes=tuple(notes))


def _inputs(loop: Loop) -> list[Value]:
    starts = (phi.incoming(loop.preheader) for phi in loop.header.phis)
    return [value for value in dict.fromkeys([*loop.live_ins(), *starts]) if isinstance(value, Linear)]


def _suits(loop: Loop, function: Function, settings: Settings) -> bool:
    def is_plain(it: Instruction) -> bool:
        if isinstance(it, Linear):
            return isinstance(it, (TangentPhi, Scale, Add, Negate, Choose)) and it.type == DOUBLE
        if isinstance(it, Call):
            return it.op == "call" and settings.calls.of(it).is_pure
        return not it.flags if isinstance(it, Load) else it.op in PURE_OPS or it.op in ("phi", "br", "switch")

    code, carried = list(loop.instructions()), [phi for phi in loop.header.phis if isinstance(phi, Linear)]
    if loop.children or len(code) > _LARGEST or len(carried) > _MOST_CARRIED or not all(map(is_plain, code)):
        return False
    if any(
        target not in loop.blocks and target is not loop.exit for block in loop.blocks for target in block.successors
    ):
        return False
    most = settings.target.lane_count(function.attributes, vectors=2)
    is_recurrence = not all(only_adds(phi, loop) for phi in carried)
    has_tape = any(isinstance(it, Scale) and loop.defines(it.factor) for it in code)
    return is_recurrence and has_tape and 0 < len(_inputs(loop)) <= most and not (is_short(loop) or unclosed_uses(loop))


def _calls_only_for_value(loop: Loop, settings: Settings) -> bool:
    """Each call of libm would spill all the vectors, so a loop of its own is quicker for what they do not need."""
    code = list(loop.instructions())
    roots = (
        v for it in code for v in (it.residuals if isinstance(it, Linear) else () if it.type.size else it.operands)
    )
    needed = reachable(roots, lambda value: inputs_of(value) if loop.defines(value) else ())
    calls = [it for it in code if isinstance(it, Call) and not settings.calls.of(it).is_cheap]
    calls = [call for call in calls if intrinsic_name(call.callee) != "sqrt"]
    return bool(calls) and not any(call in needed for call in calls)


class _Versions:
    """Puts the copies in front of the loop."""

    def __init__(self, function: Function, loop: Loop, flags: str) -> None:
        self._function, self._loop, self._slopes = (
            function,
            loop,
            Slopes(function, _inputs(loop), loop.live_ins(), flags),
        )

    def run(self, keeps_value_apart: bool) -> None:
        function, loop = self._function, self._loop
        fork, exit, leaving = loop.preheader, loop.exit, loop.exit.phis
        build, again = (Builder(function, function.add_block(name)) for name in ("slopes", "again"))
        retarget(fork, loop.header, build.block)
        rename_predecessor(loop.header, fork, again.block)
        again.jump(loop.header)
        twins, values = self._copy(build, again.block)
        lasts: dict[Phi, Value] = {phi: phi.operands[0] for phi in leaving}
        inner = [phi for phi, last in lasts.items() if loop.defines(last)]
        self._slopes.replace_tangents(list(twins.values()), [values[lasts[phi]] for phi in inner])
        closed = {
            phi: [build.phi(part.type, (part, twins[loop.latch])) for part in self._slopes.of(values[lasts[phi]])]
            for phi in inner
            if isinstance(phi, Linear)
        }
        are_finite = build.all([is_finite(build, slopes) for slopes, _ in closed.values()])
        if keeps_value_apart:
            build.branch(are_finite, value := function.add_block("value"), again.block)
            build.block, are_finite = value, TRUE
            twins, values = self._copy(build, again.block)
            erase([it for it in values.values() if isinstance(it, Linear)])
        for phi in (phi for phi in inner if phi not in closed):
            build.block.insert(0, last := linear.phi_like(phi, phi.type, (values[lasts[phi]], twins[loop.latch])))
            lasts[phi] = last
        build.branch(are_finite, done := function.add_block("finite"), again.block)
        build.block = done
        lasts |= {phi: self._slopes.combined(build, *parts) for phi, parts in closed.items()}
        join = split_block(function, exit, exit.after_phis)
        Builder(function, exit).jump(join)
        build.jump(join)
        merged = {phi: linear.phi_like(phi, phi.type, (phi, exit), (last, done)) for phi, last in lasts.items()}
        replace_uses(dict(merged.items()))
        join.insert(0, *merged.values())
        loop.header.remainder = Remainder(None)

    def _copy(self, build: Builder, again: Block) -> tuple[dict[Block, Block], dict[Value, Value]]:
        """Of the loop, which the builder's block leads to. The builder goes on after it."""
        loop, values, after = self._loop, dict[Value, Value](), self._function.add_block("ended")
        twins = clone_blocks(loop.blocks, values)
        self._function.blocks += twins.values()
        for end in (twin.terminator for twin in twins.values()):
            end.targets = [after if target is loop.exit else target for target in end.targets]
        with inserting_before(self._function, twins[loop.latch].terminator) as last:
            # Or LLVM packs the recurrences into one vector, and each then waits for the other and for the shuffles.
            for phi in (phi for phi in twins[loop.header].phis if phi.type == DOUBLE and not isinstance(phi, Linear)):
                phi.set_incoming(twins[loop.latch], last.intrinsic("arithmetic.fence", phi.incoming(twins[loop.latch])))
        rename_predecessor(twins[loop.header], again, build.block)
        build.jump(twins[loop.header])
        build.block = after
        return twins, values
