"""A whole program from a seed: its functions, and how the markers call them."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import Enum
from random import Random

from tools.fuzz import extras
from tools.fuzz.extras import Extra
from tools.fuzz.scope import Array, Feature, Scope
from tools.fuzz.setting import FILE_SIZE, weighted
from tools.fuzz.shapes.registry import any_statement, block, statement_with
from tools.fuzz.tree import Node, expression, sequence, statement

GROUPS = {"shortcuts": {Feature.SHORTCUTS: 6.0}, "moves": {Feature.SWAPS: 2.0, Feature.MOVES: 4.0}}
"""Features that can be switched on, with their weights."""
SWITCHED_ON: frozenset[str] = frozenset(GROUPS)
"""The groups that a run has unless it is told otherwise."""

_LONG_ENOUGH = 400
"""Characters. Long programs cost more than their share, and find no more."""
_POINTERS = ("a", "b", "out", "w")
_FEATURES: dict[Feature | None, float] = {
    None: 62,
    Feature.OBJECTIVE: 12,
    Feature.ENDS: 6,
    Feature.SPAN: 3,
    Feature.TIES: 9,
    Feature.RULES: 8,
}
_TWO_NAMES: dict[Feature | None, float] = {None: 20, Feature.SECOND_NAME: 50, Feature.STRUCT_TWICE: 30}
_WITH_ARGUMENTS = {Feature.ENDS, Feature.SPAN, Feature.SECOND_NAME, Feature.STRUCT_TWICE, Feature.SWAPS, Feature.MOVES}


class Dialect(Enum):
    C = "C"
    SINGLE = "C with floats"
    CXX = "C++"


class Mode(Enum):
    FORWARD = "fwddiff"
    REVERSE = "autodiff"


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
    memory_budget: int = 0
    is_split: bool = False
    is_repeated: bool = False
    """Whether the marker is in a loop, and runs first with some of its inputs changed."""
    inner: Mode | None = None
    """For second order: the markers call this derivative of the entry function."""


@dataclass(frozen=True)
class Program:
    seed: int
    functions: Node
    calling: Calling
    dialect: Dialect = Dialect.C
    feature: Feature | None = None
    extras: tuple[Extra, ...] = ()
    written: frozenset[str] = frozenset(_POINTERS)
    """The arguments through which it may write."""

    @property
    def shapes(self) -> set[str]:
        return self.functions.shapes()


def generate(seed: int, groups: Collection[str] = SWITCHED_ON) -> Program:
    random, of_file = Random(seed), Random(f"file {seed // FILE_SIZE}")
    dialect = weighted(of_file, {Dialect.C: 80, Dialect.SINGLE: 12, Dialect.CXX: 8})
    # A refusal makes its file compile twice, so the programs that may well be refused share files.
    weights = dict(_TWO_NAMES if of_file.random() < 0.06 else _FEATURES)
    if dialect is not Dialect.CXX:
        weights[Feature.THREADS] = 3
    for group in sorted(groups):
        weights.update(GROUPS[group].items())
    feature = weighted(random, weights)
    calling = _calling(random, dialect, feature)

    shared = Scope(
        random,
        arrays=(),
        variables=(),
        features=frozenset(
            [Feature.CONTAINERS] * (dialect is Dialect.CXX) + [Feature.RULES] * (feature is Feature.RULES)
        ),
        is_batched=max(calling.forward_width, calling.reverse_width) > 1,
    )
    functions = []
    for _ in range(random.choice([0, 0, 0, 1])):
        name = shared.fresh(f"pure{seed}_")
        functions.append(_pure_function(shared, name))
        shared = replace(shared, functions=(*shared.functions, name))
    for _ in range(random.choice([0, 0, 0, 0, 1, 1, 2])):
        name = shared.fresh(f"part{seed}_")
        functions.append(_procedure(shared, name))
        shared = replace(shared, procedures=(*shared.procedures, name))

    # Objectives, which write only scratch, are where the boldest optimisations apply.
    written = shared.pick([{"w"}, {"w"}, {"out"}, {"out", "w"}, {"a", "out", "w"}, set(_POINTERS)])
    scope, arguments = _entry_scope(shared, feature, written)
    is_costly = calling.inner is not None or dialect is Dialect.CXX
    entry = _entry(scope, f"f{seed}", arguments, 1 if is_costly else shared.pick([1, 1, 2, 2, 3]))
    program = Program(seed, sequence([*functions, entry]), calling, dialect, feature, arguments, frozenset(written))
    return without_unused_functions(program)


def without_unused_functions(program: Program) -> Program:
    *earlier, entry = program.functions.children
    kept = [entry]
    for function in reversed(earlier):
        name = re.findall(r"real (\w+)\(", function.template)[0]
        if any(re.search(rf"\b{name}\b", user.text()) for user in kept):
            kept.insert(0, function)
    return replace(program, functions=replace(program.functions, children=tuple(kept)))


def _calling(random: Random, dialect: Dialect, feature: Feature | None) -> Calling:
    def chance(probability: float) -> bool:
        return random.random() < probability

    budget = random.choice([1, 100, 500, 2000]) if chance(0.2) else 0
    has_arguments = feature in _WITH_ARGUMENTS
    # What the caller overwrites between the halves, no rule could read again.
    is_ordinary = not has_arguments and feature not in (Feature.RULES, Feature.THREADS)
    if is_ordinary and dialect is not Dialect.SINGLE and chance(0.07):
        is_forward = chance(0.5)
        return Calling(is_forward, not is_forward, memory_budget=budget, inner=random.choice(list(Mode)))
    is_split = is_ordinary and chance(0.1)
    return Calling(
        forward_width=0 if is_split else weighted(random, {0: 65, 1: 25, 2: 5, 3: 5}),
        reverse_width=weighted(random, {1: 86, 2: 9, 3: 5}),
        returns_primal=chance(0.4),
        scalar_is_active=chance(0.8),
        scratch_is_needed=chance(0.6) or feature in GROUPS["moves"],
        may_alias=chance(0.75) or has_arguments,
        memory_budget=budget,
        is_split=is_split,
        is_repeated=feature in (None, Feature.OBJECTIVE) and not is_split and chance(0.1),
    )


def _heading(scope: Scope) -> str:
    return "static __attribute__((noinline)) real" if scope.chance(0.6) else "static real"


def _pure_function(shared: Scope, name: str) -> Node:
    scope = replace(shared, arrays=(Array("table", writable=False),), variables=("t",))
    value = expression("(@ + sin(t))", scope.value())
    return statement(f"{_heading(scope)} {name}(real t) {{\nconst int n = 2;\nreturn @;\n}}", value)


def _procedure(shared: Scope, name: str) -> Node:
    recursive = shared.chance(0.4)
    arrays = (Array("q", writable=True), Array("p", writable=False))
    scope = replace(shared, arrays=arrays, variables=("t",), loops_left=1 if recursive else 2, nesting_left=2)
    parts = [block(scope)]
    if recursive:
        arguments = scope.pick(["p, q", "p + 1, q + 1", "q, q"])
        text = f"if (n > 0) {{\nreal below = {name}({arguments}, @, n / 2);\nt = @;\n}}"
        parts += [statement(text, scope.value(1), scope.using("below")), block(scope, 0, 1)]
    text = f"{_heading(scope)} {name}(const real *p, real *q, real t, int n) {{\n@\nreturn @;\n}}"
    return statement(text, sequence(parts), scope.using("t"))


def _entry_scope(shared: Scope, feature: Feature | None, written: set[str]) -> tuple[Scope, tuple[Extra, ...]]:
    arrays = [Array(pointer, pointer in written, is_matrix=True) for pointer in ("c", *_POINTERS)]
    arrays += [Array("global", writable=True)] * shared.chance(0.15)
    shared.random.shuffle(arrays)
    features = shared.features | ({feature} if feature else set())
    scope = replace(shared, arrays=tuple(arrays), variables=("u", "v"), values=("s",), is_entry=True, features=features)
    match feature:
        case Feature.ENDS:
            return scope, extras.ends(scope.pick(sorted(written)))
        case Feature.SPAN:
            return scope, extras.span(scope.pick(sorted(written)))
        case Feature.TIES:
            return scope.with_array("z", writable=False), ()
        case Feature.SECOND_NAME:
            name = scope.pick(list(extras.SECOND_NAMES))
            scope = scope.with_array("cells").with_array(name, writable=name == "named")
            return replace(scope, second_name=name), (extras.SECOND_NAMES[name],)
        case Feature.STRUCT_TWICE:
            return scope, extras.STRUCT_TWICE
        case Feature.SWAPS | Feature.MOVES:
            return scope, extras.solver(keeps_blocks=feature is Feature.SWAPS)
    return scope, ()


def _entry(scope: Scope, name: str, arguments: tuple[Extra, ...], length: int) -> Node:
    """Each of the program's features has a statement of its own."""
    ending = [statement_with(Feature.OBJECTIVE, scope)] if Feature.OBJECTIVE in scope.features else []
    scope = replace(scope, features=scope.features - {Feature.OBJECTIVE})
    body = [statement_with(feature, scope) for feature in Feature if feature in scope.features]
    while len(body) + len(ending) < length and len(sequence(body).text()) < _LONG_ENOUGH:
        body.append(any_statement(scope, simple=0.1))
    scope.random.shuffle(body)
    others = [] if ending and scope.chance(0.8) else [expression("(u * cos(v))"), scope.using("u + v")]
    result = scope.pick([expression("(u + v)"), expression("(u + v)"), *others])
    start = [scope.pick([expression("(real)0"), expression(text)]) for text in ("s", "a[1]")]
    parameters = ", ".join(["PARAMETERS", *(extra.parameter for extra in arguments if extra.parameter)])
    rounds = "const real *z = w + ROUND_ROW;\n" * bool(scope.features & {Feature.TIES, Feature.SHORTCUTS})
    text = f"static real {name}({parameters}) {{\n{rounds}real u = @, v = @;\n@\nreturn @;\n}}"
    return statement(text, *start, sequence([*body, *ending]), result)
