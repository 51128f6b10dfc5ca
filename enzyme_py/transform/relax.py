"""Lets arithmetic that only feeds derivatives be reassociated, and use the vector math library.

What the user can observe keeps the user's own flags, and so does whatever decides a branch.
"""

from __future__ import annotations

import re
from dataclasses import replace

from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.types import DOUBLE, FLOAT, VectorType, is_float
from enzyme_py.ir.values import Argument, Function, Instruction, Value
from enzyme_py.transform.context import Context
from enzyme_py.transform.linear import Linear

_VECTOR_UNITS = (("b", 16, "+sse2"), ("d", 32, "+avx2"), ("e", 64, "+avx512f"))


def relax_unobserved(context: Context, function: Function, flow: Flow) -> None:
    def inputs(value: Value) -> list[Value]:
        return value.operands if isinstance(value, Instruction) else []

    primal = [it for it in function.instructions() if not isinstance(it, Linear)]
    seen = [it for it in primal if it in context.activity.terms and not is_float(it.type)]
    seen += [
        it
        for it in primal
        if not it.type.size or (it.is_call and not context.book.formula(it)) or it.op.startswith(("atomic", "cmpx"))
    ]
    observed = reachable(list[Value](seen), inputs)
    relax(context, [it for it in primal if it not in observed and flow.loop_of.get(it.block, flow.top).parent])


def relax(context: Context, instructions: list[Instruction]) -> None:
    for it in instructions if context.options.reassociate else ():
        if it.op in ("fadd", "fsub") or it.callee.startswith("llvm.fmuladd"):
            it.flags = it.flags or "reassoc nsz contract"
        elif it.op == "call":
            context.for_partials.add(it)


def offer_vector_variants(context: Context, function: Function, target: str) -> None:
    for call in function.instructions() if context.has_vector_math else ():
        formula = context.book.formula(call) if call.op == "call" and call in context.for_partials else None
        if formula and formula.vector and call.type in (FLOAT, DOUBLE) and not context.module.has_body(call.callee):
            variants, shape = [], "v" * len(call.arguments)
            for unit, size, _ in (
                u for u in _VECTOR_UNITS if re.search(re.escape(u[2]) + r"\b", target) or u[0] == "b"
            ):
                type = VectorType(size // call.type.size, call.type)
                name = f"_ZGV{unit}N{type.length}{shape}_{formula.name}{'f' * (call.type == FLOAT)}"
                if name not in context.module:
                    context.module.declare(
                        Function(name, type, [Argument(type) for _ in shape], attributes="nounwind memory(none)")
                    )
                    context.module.keep(name)
                variants.append(f"_ZGV_LLVM_N{type.length}{shape}_{call.callee}({name})")
            call.details = replace(
                call.details,
                attributes=f'{call.details.attributes} "vector-function-abi-variant"="{",".join(variants)}"',
            )
