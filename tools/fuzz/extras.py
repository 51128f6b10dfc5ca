"""Further arguments of an entry function, and what its caller does before and after the call."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Passing:
    """Templates. `$of` points to the `Arguments` of the primal or of a shadow, and `$lane` tells their names apart."""

    argument: str = ""
    before: str = ""
    after: str = ""
    after_gradient: str = ""


@dataclass(frozen=True)
class Extra:
    parameter: str
    primal: Passing
    shadow: Passing | None
    """None for a constant."""


def _duplicated(parameter: str, argument: str, before: str = "") -> Extra:
    return Extra(parameter, Passing(argument, before), Passing(argument, before))


def ends(array: str) -> tuple[Extra, ...]:
    return _duplicated("real *begin", f"$of->{array}"), _duplicated("real *end", f"$of->{array} + x->n")


def span(array: str) -> tuple[Extra, ...]:
    before = f"struct Span span$lane = {{$of->{array}, $of->{array} + x->n}};"
    return (_duplicated("const struct Span *span", "&span$lane", before),)


SECOND_NAMES = {
    "aimed": Extra("", Passing(before="aimed = second_name(x);"), None),
    "view->p": Extra("const struct View *view", Passing("&view", "struct View view = {1, second_name(x)};"), None),
    # A global is constant on entry, and nobody sees its derivative afterwards. So this shadow starts as zero.
    "named": Extra("real *named", Passing("second_name(x)"), Passing("zeros$lane", "real zeros$lane[ROW] = {0};")),
}
"""By the array's name in the program."""

STRUCT_TWICE = (
    _duplicated("struct Vector *to", "&to$lane", "struct Vector to$lane = {$of->w, x->n};"),
    _duplicated(
        "const struct Vector *from", "(x->joined ? &to$lane : &from$lane)", "struct Vector from$lane = {$of->b, x->n};"
    ),
)


def solver(keeps_blocks: bool) -> tuple[Extra, ...]:
    start, close = "struct Solver solver$lane = open_solver($of);", "close_solver(&solver$lane, $of);"
    given = "\nstruct Given given$lane = {VALUES(solver$lane.u), VALUES(solver$lane.next)};"
    shadow = Passing(
        "&solver$lane",
        start + given * keeps_blocks,
        f"check_shape(&solver$lane, &solver);\n{close}",
        "check_given(&solver$lane, given$lane);" * keeps_blocks,
    )
    return (Extra("struct Solver *solver", Passing("&solver", start, close), shadow),)
