"""Gives each shadowed allocation its shadow, and each `free` the shadow's.

In reverse mode a shadow keeps one address through both sweeps. It comes from the tape if nobody can see it afterwards,
and otherwise from its primal's allocator, with the `free` put off to the end.
"""

from __future__ import annotations

from enzyme_py.analysis.activity import Transfer
from enzyme_py.analysis.bytes import resolve
from enzyme_py.analysis.graph import Origin
from enzyme_py.analysis.memory import alignment_of
from enzyme_py.ir.builder import TRUE, Builder, inserting_before
from enzyme_py.ir.edit import replace_call
from enzyme_py.ir.types import I8, I64, PTR, VOID
from enzyme_py.ir.values import CallDetails, Function, Instruction, Int, Symbol, Value, i64, zero
from enzyme_py.rules import builtins
from enzyme_py.rules.book import Rulebook
from enzyme_py.rules.tables import Effect
from enzyme_py.transform.context import Context
from enzyme_py.transform.linear import Address
from enzyme_py.transform.mirror import Insertions
from enzyme_py.transform.shadow_memory import ShadowMemory


def allocated_size(build: Builder, site: Instruction, book: Rulebook) -> Value:
    effect = book.effect(site) if site.is_call else None
    size: Value = i64(site.element.stride if site.element else 1)
    for factor in [site.operands[k] for k in effect.size] if effect else site.operands:
        size = build.binary("mul", build.resize(factor, I64), size)
    return size


def tape_alignment(size: Value, least: int = 16) -> int:
    """A cache line for what may be an array, since vector loops run over it."""
    return max(least, 16 if isinstance(size, Int) and size.value < 256 else 64)


def required_alignment(site: Instruction, book: Rulebook) -> int | None:
    if site.op == "alloca":
        return alignment_of(site)
    effect = book.effect(site)
    align = site.operands[effect.align] if effect and effect.align is not None else i64(16)
    return align.value if isinstance(align, Int) else None


def as_plain_call(call: Instruction) -> Instruction:
    twin = call.copy()
    twin.op, twin.targets, twin.metadata = "call", [], {}
    twin.details = CallDetails(call.details.prefix, call.details.signature)
    return twin


class Allocations:
    def __init__(self, context: Context, insertions: Insertions, memory: ShadowMemory, outlives_frame: bool) -> None:
        self._context, self._insertions, self._memory, self._mirror = context, insertions, memory, memory.mirror
        self._outlives_frame = outlives_frame

    def allocate(self, site: Instruction) -> None:
        context, target = self._context, self._context.memory.allocations[site]
        effect = context.book.effect(site) if site.is_call else None
        if effect and effect.kind == "reallocate":
            self._reallocate(site, effect)
        elif target in context.interleaved:
            build = self._insertions.after(site)
            size = build.binary("mul", allocated_size(build, site, context.book), context.mode.width)
            self._mirror.sources[site] = [self._interleaved_shadow(build, site, size)]
        elif target in context.shadows.shadowed:
            build = self._insertions.after(site)
            size = allocated_size(build, site, context.book)
            self._mirror.sources[site] = [
                self._new_shadow(build, site, size, effect) for _ in range(context.mode.width)
            ]

    def _interleaved_shadow(self, build: Builder, site: Instruction, size: Value) -> Value:
        is_static = isinstance(size, Int) and site.op == "alloca" and site.block is build.function.entry
        if self._context.mode.forward and site.op != "alloca":
            return build.call(PTR, "calloc", size, i64(1), attributes="nounwind")
        if self._context.mode.forward or (is_static and not self._outlives_frame):
            shadow = build.op("alloca", PTR, size)
            shadow.element, shadow.suffix = I8, ", align 64"
        else:
            shadow = builtins.allocate(build, size, 64)
        self._context.fresh_shadows[shadow] = build.memset(shadow, size)
        return shadow

    def _new_shadow(self, build: Builder, site: Instruction, size: Value, effect: Effect | None) -> Value:
        context = self._context
        if site.op == "alloca":
            on_tape = self._outlives_frame or site.block is not build.function.entry or not isinstance(size, Int)
        else:
            on_tape = context.shadows.is_temporary(context.memory.allocations[site])
        if on_tape and not context.mode.forward:
            shadow = builtins.allocate(build, size, tape_alignment(size))
        else:
            shadow = build.emit(site.copy() if site.op == "alloca" else as_plain_call(site))
            if effect and effect.zeroed:
                return shadow
            if effect and "nonnull" not in site.details.prefix:
                size = build.select(build.compare("eq", shadow, zero(PTR)), i64(0), size)
        context.fresh_shadows[shadow] = build.memset(shadow, size)
        return shadow

    def _reallocate(self, call: Instruction, effect: Effect) -> None:
        """The shadow is allocated afresh, copied and freed. The allocator knows the old size."""
        context, old = self._context, call.operands[effect.pointer]
        if not context.shadows.needs_shadow(call):
            return
        source = Address(self._mirror.is_active(old), self._mirror.of(old))
        build = self._insertions.after(call)
        size = allocated_size(build, call, context.book)
        shadows: list[Value] = [build.call(PTR, "calloc", size, i64(1)) for _ in range(context.mode.width)]
        self._mirror.sources[call] = shadows
        held = build.call(I64, "malloc_usable_size", build.select(source.active, source.shadows[0], zero(PTR)))
        layout = resolve(context.memory.transits[call].facts.values(), None)
        moved = build.compare("ne", call, zero(PTR))
        self._memory.copy(
            build,
            layout,
            Transfer(call, call, call, None),
            Address(moved, shadows),
            source,
            build.intrinsic("umin", held, size),
            any(o in context.activity.visible for o in context.memory.targets(call)),
        )
        for shadow in source.shadows:
            release = Instruction("call", VOID, [shadow, Symbol("free")])
            self._release(build, release, 0, build.all([source.active, moved]))

    def free(self, call: Instruction, effect: Effect) -> None:
        context, pointer = self._context, call.operands[effect.pointer]
        heap = [
            o for o in context.memory.targets(pointer) if o in context.shadows.shadowed and o.origin is not Origin.STACK
        ]
        if not heap or (
            not context.mode.forward and heap[0] in context.shadows.families and context.shadows.is_temporary(heap[0])
        ):
            return
        active, shadows = self._mirror.is_active(pointer), self._mirror.of(pointer)
        if context.spread(pointer) > 1:
            self._insertions.before(call).call(VOID, "free", shadows[0], attributes="nounwind")
            return
        for shadow in shadows:
            release = as_plain_call(call)
            release.operands[effect.pointer] = shadow
            self._release(self._insertions.before(call), release, effect.pointer, active)

    def _release(self, build: Builder, call: Instruction, pointer: int, active: Value) -> None:
        call.operands[pointer] = build.select(active, call.operands[pointer], zero(PTR))
        if self._context.mode.forward or call.callee == builtins.DEFER:
            build.emit(call)
        else:
            first, *rest = call.arguments
            words = [build.resize(v, I64) for v in rest] + [i64(0)] * 2
            first = first if first.type == PTR else build.op("inttoptr", PTR, first)
            build.call(VOID, builtins.DEFER, call.operands[-1], first, *words[:2], attributes="nounwind")

    def outlast_rules(self, function: Function) -> None:
        """Memory that a reverse rule is handed must outlive its `free`, and the frame of a forward half."""
        context, needed = self._context, self._context.shadows.read_by_rules
        for it in list(context.activity.flows[function.name].top.instructions()) if needed else ():
            effect = context.book.effect(it) if it in context.shadows.frees and it.callee != builtins.DEFER else None
            if (
                effect
                and effect.kind == "free"
                and any(o in needed for o in context.memory.targets(context.shadows.frees[it]))
            ):
                with inserting_before(function, it) as build:
                    self._release(build, as_plain_call(it), effect.pointer, TRUE)
                replace_call(function, it, None)
            elif it.op == "alloca" and self._outlives_frame and context.memory.allocations.get(it) in needed:
                with inserting_before(function, it) as build:
                    moved = builtins.allocate(build, allocated_size(build, it, context.book), max(16, alignment_of(it)))
                context.inherit({it: moved})
                replace_call(function, it, moved)
