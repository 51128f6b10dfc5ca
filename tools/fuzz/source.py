"""The text of a file of programs, with their marker calls. The tool and the truth compile the same text."""

import re
from collections.abc import Sequence
from string import Template

from tools.fuzz.extras import Passing
from tools.fuzz.program import Dialect, Mode, Program
from tools.fuzz.scope import Feature
from tools.fuzz.tree import indented

DEFINES = {Dialect.SINGLE: "SINGLE", Dialect.CXX: "CONTAINERS"}
_HEADERS = {
    "rules.h": [Feature.RULES],
    "names.h": [Feature.SECOND_NAME],
    "solver.h": [Feature.SWAPS, Feature.MOVES],
}
_ACTIVE = ("a", "b", "out", "w", "r")
_CONSTANTS = "enzyme_const, {0}c, enzyme_const, {0}index, {0}n, {0}steps"


def source_of(programs: Sequence[Program]) -> str:
    (dialect,) = {program.dialect for program in programs}
    features = {program.feature for program in programs}
    headers = ["program.h", *["objects.h"] * (dialect is Dialect.CXX)]
    headers += [header for header, users in _HEADERS.items() if features.intersection(users)]
    top = [f"#define {DEFINES[dialect]} 1"] if dialect in DEFINES else []
    top += [f'#include "{header}"' for header in headers]
    table = "".join(f"  {_table_row(program)},\n" for program in programs)
    parts = ["\n".join(top), *map(_text_of, programs), f"struct Program programs[] = {{\n{table}  {{0}}}};"]
    return "\n\n".join(parts) + "\n"


def dialect_of(text: str) -> Dialect:
    return next((dialect for dialect, name in DEFINES.items() if f"#define {name} 1" in text), Dialect.C)


def _table_row(program: Program) -> str:
    calling = program.calling
    flags = {
        "RETURNS_PRIMAL": calling.returns_primal,
        "SCALAR_IS_ACTIVE": calling.scalar_is_active,
        "SCRATCH_IS_NEEDED": calling.scratch_is_needed,
        "MAY_ALIAS": calling.may_alias,
        "INPUTS_MAY_ALIAS": not calling.may_alias and not program.written & {"a", "b"},
        "SPLIT": calling.is_split,
        "OVER_FORWARD": calling.inner is Mode.FORWARD,
        "OVER_REVERSE": calling.inner is Mode.REVERSE,
        "TWO_NAMES": program.feature in (Feature.SECOND_NAME, Feature.STRUCT_TWICE),
        "ABANDONS_MEMORY": "abandon(" in program.functions.text(),
    }
    named = " | ".join(flag for flag, is_set in flags.items() if is_set) or "0"
    return f"PROGRAM({program.seed}, {calling.forward_width:d}, {calling.reverse_width:d}, {named})"


def _text_of(program: Program) -> str:
    seed, calling = program.seed, program.calling
    functions = indented(program.functions.text())
    if not calling.may_alias:
        functions = functions.replace("(PARAMETERS", "(RESTRICT_PARAMETERS")
    if program.dialect is Dialect.SINGLE:
        functions = re.sub(r"\b\d+\.\d+\b", r"\g<0>f", functions)
    parts = [functions, _plain(program), *([_inner(program, calling.inner)] if calling.inner else [])]
    for name, mode, width in (
        ("forward", Mode.FORWARD, calling.forward_width),
        ("reverse", Mode.REVERSE, calling.reverse_width),
    ):
        body = _derivative(program, mode, width).replace("\n", "\n    ") if width else ""
        parts.append(f"DERIVATIVE({name}{seed}, {body})")
    return "\n".join(parts)


def _spelled(template: str, lane: int | None = None) -> str:
    return Template(template).substitute(of="x" if lane is None else f"(d + {lane})", lane="" if lane is None else lane)


def _around(program: Program, call: str, width: int = 0, is_gradient: bool = False) -> str:
    """The call with what its further arguments need. Shadows go first, to be compared with the primal."""
    passings: list[tuple[Passing, int | None]] = [
        (extra.shadow, lane) for extra in program.extras if extra.shadow for lane in range(width)
    ]
    passings += [(extra.primal, None) for extra in program.extras]
    lines = [_spelled(passing.before, lane) for passing, lane in passings]
    lines += [call, *(_spelled(passing.after_gradient * is_gradient, lane) for passing, lane in passings)]
    lines += [_spelled(passing.after, lane) for passing, lane in passings]
    return "\n".join(filter(None, lines))


def _plain(program: Program) -> str:
    seed = program.seed
    if not program.extras:
        return f"PLAIN({seed})"
    arguments = ", ".join(["ARGUMENTS", *(_spelled(e.primal.argument) for e in program.extras if e.parameter)])
    body = _around(program, f"real value = f{seed}({arguments});")
    return indented(f"static real plain{seed}(const struct Arguments *x) {{\n{body}\nreturn value;\n}}")


def _derivative(program: Program, mode: Mode, width: int) -> str:
    calling = program.calling
    if calling.inner:
        return _outer(program, mode)
    derivatives = width * (mode is Mode.FORWARD or calling.scalar_is_active)
    arguments = _arguments(program, mode, width)
    if calling.is_split and mode is Mode.REVERSE:
        first = f"Half half = {_marker('augmentfwd', arguments)};\nresult[0] = half.value;\nbetween_halves();\n"
        second = _marker(f"reverse{derivatives}", [*arguments, ", ".join(["1.0"] * width), "half.tape"])
        return first + (
            f"KEEP_AT(result + {calling.returns_primal:d}, {derivatives}, {second})" if derivatives else second
        )
    results = calling.returns_primal + derivatives
    call = _marker(f"{mode.value}{results}", [*arguments, *["enzyme_primal_return"] * calling.returns_primal])
    call = f"KEEP({results}, {call});" if results else f"{call};"
    if calling.is_repeated:
        return f"for (int row = 0; row < 2; row++) {{\nbefore_row(row);\n{call}\n}}"
    return _around(program, call, width, mode is Mode.REVERSE)


def _marker(name: str, arguments: list[str]) -> str:
    return f"__enzyme_{name}(" + ",\n".join(arguments) + ")"


def _budget(program: Program, mode: Mode) -> list[str]:
    budget = program.calling.memory_budget
    return [f"enzyme_memory_budget, {budget}"] * (budget > 0 and mode is Mode.REVERSE)


def _arguments(program: Program, mode: Mode, width: int) -> list[str]:
    calling = program.calling

    def duplicated(name: str) -> str:
        tag = "enzyme_dupnoneed" if name == "w" and not calling.scratch_is_needed else "enzyme_dup"
        return ", ".join([tag, f"x->{name}", *(f"d[{lane}].{name}" for lane in range(width))])

    active_scalar = duplicated("s") if mode is Mode.FORWARD else "enzyme_out, x->s"
    arguments = [
        f"(void *)f{program.seed}" + f", enzyme_width, {width}" * (width > 1),
        *_budget(program, mode),
        *map(duplicated, _ACTIVE),
        active_scalar if calling.scalar_is_active else "enzyme_const, x->s",
        _CONSTANTS.format("x->"),
    ]
    for extra in (extra for extra in program.extras if extra.parameter):
        shadows = [_spelled(extra.shadow.argument, lane) for lane in range(width)] if extra.shadow else []
        arguments.append(
            ", ".join(["enzyme_dup" if shadows else "enzyme_const", _spelled(extra.primal.argument), *shadows])
        )
    return arguments


def _inner(program: Program, mode: Mode) -> str:
    scalar = "enzyme_dup, s, ds" if mode is Mode.FORWARD else "enzyme_out, s"
    pointers = ", ".join(f"{name}, d{name}" for name in _ACTIVE)
    arguments = [f"(void *)f{program.seed}", *_budget(program, mode), pointers, scalar, _CONSTANTS.format("")]
    return f"INNER(inner_f{program.seed}, {_marker(f'{mode.value}1', [', '.join(arguments)])})"


def _outer(program: Program, mode: Mode) -> str:
    """`d[0]` has the inner derivative's shadows. `d[1]` shadows the primal, and `d[2]` shadows `d[0]`."""

    def active(primal: str, shadow: str) -> str:
        return ", ".join(f"{primal}{name}, {shadow}{name}" for name in _ACTIVE) + (
            f", {primal}s, {shadow}s" if mode is Mode.FORWARD else f", {primal}s"
        )

    results = 2 if mode is Mode.FORWARD else 3
    arguments = [f"(void *)inner_f{program.seed}, enzyme_primal_return", *_budget(program, mode)]
    arguments += [active("x->", "d[1]."), _CONSTANTS.format("x->"), active("d[0].", "d[2].")]
    return f"KEEP({results}, {_marker(f'{mode.value}{results}', arguments)})"
