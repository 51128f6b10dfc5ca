"""A whole program from a seed, and the file that holds several with their marker calls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from tools.fuzz.scope import Array, Scope
from tools.fuzz.shapes import any_statement, block
from tools.fuzz.tree import Node, expression, indented, sequence, statement

_POINTERS = ("a", "b", "out", "w")


@dataclass(frozen=True)
class Calling:
    """How the markers call the entry function."""

    forward_width: int = 1
    """0 leaves the mode out."""
    reverse_width: int = 1
    returns_primal: bool = False
    scalar_is_active: bool = True
    scratch_is_needed: bool = True
    may_alias: bool = True


@dataclass(frozen=True)
class Program:
    seed: int
    functions: Node
    calling: Calling


def generate(seed: int) -> Program:
    random = Random(seed)
    shared = Scope(random, arrays=(), variables=())
    functions = []
    for _ in range(random.choice([0, 0, 0, 1])):
        name = shared.fresh(f"pure{seed}_")
        functions.append(_pure_function(shared, name))
        shared = replace(shared, functions=(*shared.functions, name))
    for _ in range(random.choice([0, 0, 0, 1, 1, 2])):
        name = shared.fresh(f"part{seed}_")
        functions.append(_procedure(shared, name))
        shared = replace(shared, procedures=(*shared.procedures, name))
    calling = Calling(
        forward_width=random.choice([1, 1, 1, 1, 2, 3]),
        reverse_width=random.choice([1, 1, 1, 1, 2, 3]),
        returns_primal=shared.chance(0.5),
        scalar_is_active=shared.chance(0.8),
        scratch_is_needed=shared.chance(0.6),
        may_alias=shared.chance(0.8),
    )
    return Program(seed, sequence([*functions, _entry(shared, f"f{seed}")]), calling)


def _heading(scope: Scope) -> str:
    return "static __attribute__((noinline)) real" if scope.chance(0.6) else "static real"


def _pure_function(shared: Scope, name: str) -> Node:
    scope = replace(shared, arrays=(Array("table", writable=False),), variables=("t",))
    value = expression("(@ + sin(t))", scope.value())
    return statement(f"{_heading(scope)} {name}(real t) {{\nconst int n = 2;\nreturn @;\n}}", value)


def _procedure(shared: Scope, name: str) -> Node:
    recursive = shared.chance(0.3)
    arrays = (Array("q", writable=True), Array("p", writable=False))
    scope = replace(shared, arrays=arrays, variables=("t",), loops_left=1 if recursive else 2, nesting_left=2)
    parts = [block(scope)]
    if recursive:
        arguments = scope.pick(["p, q", "p + 1, q + 1", "q, q"])
        text = f"if (n > 0) {{\nreal below = {name}({arguments}, @, n / 2);\nt = @;\n}}"
        parts += [statement(text, scope.value(1), scope.using("below")), block(scope, 0, 1)]
    text = f"{_heading(scope)} {name}(const real *p, real *q, real t, int n) {{\n@\nreturn @;\n}}"
    return statement(text, sequence(parts), scope.using("t"))


def _entry(shared: Scope, name: str) -> Node:
    # Objectives, which write only scratch, are where the boldest optimisations apply.
    written = shared.pick([{"w"}, {"w"}, {"out"}, {"out", "w"}, {"a", "out", "w"}, set(_POINTERS)])
    arrays = [Array(pointer, pointer in written, is_matrix=True) for pointer in ("c", *_POINTERS)]
    arrays += [Array("global", writable=True)] * shared.chance(0.15)
    shared.random.shuffle(arrays)
    scope = replace(shared, arrays=tuple(arrays), variables=("u", "v"), values=("s",), is_entry=True)
    body = sequence(any_statement(scope, simple=0.15) for _ in range(shared.pick([1, 1, 2, 2, 3])))
    result = shared.pick(
        [expression("(u + v)"), expression("(u + v)"), expression("(u * cos(v))"), scope.using("u + v")]
    )
    start = [shared.pick([expression("(real)0"), expression(text)]) for text in ("s", "a[1]")]
    return statement(f"static real {name}(PARAMETERS) {{\nreal u = @, v = @;\n@\nreturn @;\n}}", *start, body, result)


def source_of(programs: Sequence[Program]) -> str:
    """One file that is both C, for `enzyme-cc`, and the C++ that computes the truth."""
    table = "".join(f"  {_table_row(program)},\n" for program in programs)
    parts = ['#include "program.h"', *map(_text_of, programs), f"struct Program programs[] = {{\n{table}  {{0}}}};"]
    return "\n\n".join(parts) + "\n"


def _table_row(program: Program) -> str:
    calling = program.calling
    flags = {
        "RETURNS_PRIMAL": calling.returns_primal,
        "SCALAR_IS_ACTIVE": calling.scalar_is_active,
        "SCRATCH_IS_NEEDED": calling.scratch_is_needed,
        "MAY_ALIAS": calling.may_alias,
    }
    named = " | ".join(flag for flag, is_set in flags.items() if is_set) or "0"
    return f"PROGRAM({program.seed}, {calling.forward_width}, {calling.reverse_width}, {named})"


def _text_of(program: Program) -> str:
    seed, calling = program.seed, program.calling
    functions = indented(program.functions.text())
    if not calling.may_alias:
        functions = functions.replace("(PARAMETERS)", "(RESTRICT_PARAMETERS)")
    forward = _marker_call(program, "fwddiff", calling.forward_width, has_derivative_result=True)
    reverse = _marker_call(program, "autodiff", calling.reverse_width, calling.scalar_is_active)
    return f"{functions}\nPLAIN({seed})\nDERIVATIVE(forward{seed}, {forward})\nDERIVATIVE(reverse{seed}, {reverse})"


def _marker_call(program: Program, marker: str, width: int, has_derivative_result: bool) -> str:
    if width == 0:
        return ""
    calling = program.calling

    def duplicated(name: str, tag: str = "enzyme_dup") -> str:
        return ", ".join([tag, f"x->{name}", *(f"d[{lane}].{name}" for lane in range(width))])

    active_scalar = duplicated("s") if marker == "fwddiff" else "enzyme_out, x->s"
    arguments = [
        f"(void *)f{program.seed}" + f", enzyme_width, {width}" * (width > 1),
        *["enzyme_primal_return"] * calling.returns_primal,
        *map(duplicated, ("a", "b", "out")),
        duplicated("w", "enzyme_dup" if calling.scratch_is_needed else "enzyme_dupnoneed"),
        duplicated("r"),
        active_scalar if calling.scalar_is_active else "enzyme_const, x->s",
        "enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps",
    ]
    results = calling.returns_primal + width * has_derivative_result
    call = f"__enzyme_{marker}{results}(" + ",\n    ".join(arguments) + ")"
    return f"KEEP({results}, {call})" if results else call
