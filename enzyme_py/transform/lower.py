"""Rewrites linear instructions as LLVM's own."""

from __future__ import annotations

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.types import I1, I64, PTR, VOID, ArrayType, Type, VectorType, mangled
from enzyme_py.ir.values import Function, Instruction, Int, Value, zero
from enzyme_py.rules import builtins
from enzyme_py.transform import linear
from enzyme_py.transform.context import Context
from enzyme_py.transform.linear import Address, Linear
from enzyme_py.transform.shared_sums import accumulate_in_team, is_contested_sum


def lower(context: Context, function: Function) -> None:
    _Lowering(context, function).run()


class _Lowering:
    def __init__(self, context: Context, function: Function) -> None:
        self._context, self._function = context, function
        # Adjoint sums may be reassociated; the primal's arithmetic keeps the user's flags.
        self._product = "nsz contract" if context.options.reassociate else "nsz"
        self._sum = self._product
        self._spare: Instruction | None = None

    def run(self) -> None:
        function, replaced = self._function, dict[Value, Value]()
        flow, reassociates = Flow(function), self._context.options.reassociate and not self._context.mode.forward
        for block in function.blocks:
            # Only a loop gains by it, and LLVM takes very long over a long straight sum that it may reorder.
            self._sum = self._product + " reassoc" * (
                reassociates and flow.loop_of.get(block, flow.top) is not flow.top
            )
            old, block.instructions = block.instructions, []
            build = Builder(function, block)
            for it in old:
                if isinstance(it, Linear) and it.op != "phi":
                    build.location, start = it.location, len(block.instructions)
                    replaced[it] = self._lowered(it, build)
                    for new in block.instructions[start:] if it.metadata else ():
                        new.metadata = it.metadata if new.op in ("load", "store") else {}
                else:
                    block.append(it)
        if self._spare:
            function.entry.insert(0, self._spare)
        function.replace(replaced)

    def _lowered(self, it: Linear, build: Builder) -> Value:
        op, operands = it.op.removeprefix("linear."), it.operands
        if op == "opaque":
            return build.call(VOID, it.tangent, *operands)
        if it.touches_memory:
            return self._access(op, it, linear.address_of(it, it.residuals), build)
        if op == "scale":
            return self._scale(it, build.broadcast(operands[0], it.type), operands[1], build)
        if op == "add":
            return build.op("fadd", it.type, *operands, flags=self._sum)
        if op == "neg":
            return build.op("fneg", it.type, operands[0], flags=self._product)
        if op == "select":
            return build.op("select", it.type, *operands)
        if op == "spread":
            return build.broadcast(operands[0], it.type)
        if op == "sum":
            name = f"llvm.vector.reduce.fadd.{mangled(operands[0].type)}"
            total = build.call(it.type, name, zero(it.type), operands[0])
            total.flags = "reassoc nsz"
            return total
        if op == "require":
            moved: Value = build.compare("une", operands[1], zero(it.type))
            if isinstance(moved.type, VectorType):
                moved = build.call(I1, f"llvm.vector.reduce.or.{mangled(moved.type)}", moved)
            builtins.stop(build, build.binary("and", build.binary("xor", operands[0], 1), moved), it.message)
            return operands[1]
        return build.convert_float(operands[0], it.type)

    def _scale(self, it: Linear, factor: Value, tangent: Value, build: Builder) -> Value:
        # Written as a plain test, the guard would make second derivatives wrong.
        if it.flags == "vanishing" or (it.flags and self._context.mode.nested):
            return builtins.apply(build, builtins.SCALE, factor, tangent)
        if it.flags == "guarded by a branch":
            # The code generator makes a branch of so lopsided a choice, which keeps the test out of the recurrence.
            product = build.op("fmul", it.type, factor, tangent, flags=self._product)
            is_lost = build.all(
                [
                    build.compare("uno", factor, build.op("fsub", it.type, factor, factor)),
                    build.compare("oeq", tangent, zero(it.type)),
                ]
            )
            choice = build.op("select", it.type, is_lost, zero(it.type), product)
            choice.metadata = {"prof": self._context.metadata.add('!{!"branch_weights", i32 1, i32 2000}')}
            return choice
        if it.flags:
            factor = build.select(build.compare("oeq", tangent, zero(it.type)), zero(it.type), factor)
        return build.op("fmul", it.type, factor, tangent, flags=self._product)

    def _access(self, op: str, it: Linear, at: Address, build: Builder) -> Value:
        type = it.type if op == "load" else it.operands[0].type
        places = [build.offset(shadow, at.offset) for shadow in at.shadows]
        if op == "load":
            # A constant pointer is its own shadow, so it can be read, though not believed.
            return build.select(at.active, self._load(type, places, at, build), zero(type))
        if not (isinstance(at.active, Int) and at.active.value):
            places = [build.select(at.active, place, self._spare_slot()) for place in places]
        value = it.operands[0]
        if is_contested_sum(self._context, self._function, it):
            accumulate_in_team(self._context, build, value, at, places)
            return value
        if op == "accumulate" and len(places) > 1:
            # Lanes may share a shadow, so each adds before the next reads.
            for lane, place in enumerate(places):
                total = build.op(
                    "fadd",
                    type.scalar,
                    build.load(type.scalar, place, at.align),
                    build.extract(value, lane),
                    flags=self._sum,
                )
                build.store(total, place, at.align)
            return value
        if op == "accumulate":
            value = build.op("fadd", type, self._load(type, places, at, build), value, flags=self._sum)
        for lane, place in enumerate(places):
            build.store(build.extract(value, lane) if len(places) > 1 else value, place, at.align)
        return value

    def _load(self, type: Type, places: list[Value], at: Address, build: Builder) -> Value:
        if len(places) == 1:
            return build.load(type, places[0], at.align)
        return build.pack(type, [build.load(type.scalar, place, at.align) for place in places])

    def _spare_slot(self) -> Value:
        if self._spare is None:
            self._spare = Instruction("alloca", PTR, name="spare")
            self._spare.element, self._spare.suffix = ArrayType(8, I64), ", align 16"
        return self._spare
