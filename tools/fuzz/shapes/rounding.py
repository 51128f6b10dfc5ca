"""Code whose result hangs on its last bits: chaotic maps, step functions and cancellations.

The sensitive part has the type `number` and starts from constant data. The truth computes it by the same expressions,
under the same flags, so it fuses the same operations and gets the same bits. No product has two factors that are
known at compile time, since LLVM would round it before the addition.
"""

from tools.fuzz.scope import Scope
from tools.fuzz.shapes.parts import count, in_entry
from tools.fuzz.shapes.registry import shape
from tools.fuzz.tree import Node, sequence, statement


def _datum(scope: Scope) -> str:
    return f"plain_value(c[{scope.random.randrange(20)}])"


def _weighted(scope: Scope, weight: str) -> Node:
    """Makes a derivative depend on `weight`."""
    forms = [f"{scope.variable()} += 0.02 * {weight} * @;", f"{scope.variable()} += 0.02 * square({weight} - @);"]
    return statement(scope.pick(forms), scope.leaf())


@shape(4, loops=1, applies=in_entry)
def chaotic_map(scope: Scope) -> Node:
    """Each of these stays bounded from a small start, and doubles an error every step or two."""
    t, x, y, z = (scope.fresh(stem) for stem in ("t", "x", "y", "z"))
    step = scope.pick(
        [
            f"number {z} = 1 - 1.4 * {x} * {x} + {y};\n{y} = 0.3 * {x};\n{x} = {z};",
            f"number {z} = 0.05 + {y} - 1.7 * fabs({x}) + 0.95;\n{y} = 0.5 * {x};\n{x} = {z};",
            f"{x} = 3.7 * {x} + {y} + 0.31 + 0.2 * {x};\n{x} -= floor({x});",
            f"number {z} = sin(3.1 * {x} + {y} + 2.9 * {x} + 0.4);\n{y} = {x};\n{x} = {z};",
        ]
    )
    loop = f"{count(t, '6 * steps + 70')} {{\n{step}\n@\n}}"
    text = f"{{\nnumber {x} = 0.1 * {_datum(scope)}, {y} = 0.1 * {_datum(scope)};\n{loop}\n}}"
    return statement(text, _weighted(scope, x))


@shape(2, loops=2, applies=in_entry)
def chaotic_lattice(scope: Scope) -> Node:
    """The same in memory, where the loop over the sites can be vectorised."""
    t, i, j, sites = (scope.fresh(stem) for stem in ("t", "i", "j", "sites"))
    here, beside = f"{sites}[{j}]", f"{sites}[{j} + 1]"
    step = scope.pick(
        [f"1 - 1.8 * {here} * {here} - 0.05 * {beside} - 0.05", f"sin(5.3 * {here} + {beside} + 0.7 + 0.6 * {here})"]
    )
    start = f"number {sites}[ROW];\n{count(i, 'n + 4')} {sites}[{i}] = 0.5 * plain_value(c[{i}]);"
    loop = f"{count(t, '2 * steps + 60')} {{\n{count(j)} {here} = {step};\n@\n}}"
    return statement(f"{{\n{start}\n{loop}\n}}", _weighted(scope, f"{sites}[{scope.pick(['0', 'n / 2'])}]"))


@shape(4, loops=1, applies=in_entry)
def step_at_its_edge(scope: Scope) -> Node:
    """A quotient or a sum that would be a whole number but for rounding, and a step function of it."""
    i, p, q, edge = (scope.fresh(stem) for stem in ("i", "p", "q", "edge"))
    whole = scope.pick(
        [f"({i} + 1) * {p} / {p}"] * 3
        + [f"({i} * {p} + {p}) / {p}", f"{i} + {p} + {q} + 1 - {p} - {q}", f"{i} * {p} + 1 + {i} * (1 - {p})"]
    )
    level = scope.pick(
        [
            f"floor({edge})",
            f"floor({edge})",
            f"ceil({edge})",
            f"trunc({edge})",
            f"rint({edge} - 0.5)",
            f"(int){edge}",
            f"({edge} < {i} + 1)",
            f"{scope.source().name}[(int){edge}]",
        ]
    )
    inner = scope.in_loop(i)
    uses = [_weighted(inner, level), *[_weighted(inner, edge)] * scope.chance(0.6)]
    start = f"number {p} = 1.7 + {_datum(scope)}, {q} = 9 * {_datum(scope)};"
    return statement(f"{{\n{start}\n{count(i)} {{\nnumber {edge} = {whole};\n@\n}}\n}}", sequence(uses))


@shape(1.5, loops=1, applies=in_entry)
def compensated_sum(scope: Scope) -> Node:
    """What rounding lost, which is nothing if the sum is reassociated."""
    i, total, lost, term, grown = (scope.fresh(stem) for stem in ("i", "total", "lost", "term", "grown"))
    step = f"number {term} = plain_value(c[{i}]) - {lost}, {grown} = {total} + {term};\n"
    step += f"{lost} = ({grown} - {total}) - {term};\n{total} = {grown};"
    start = f"number {total} = (sizeof(number) == 4 ? 1e7 : 4e15) * (2 + {_datum(scope)}), {lost} = 0;"
    return statement(f"{{\n{start}\n{count(i)} {{\n{step}\n@\n}}\n}}", _weighted(scope.in_loop(i), lost))


@shape(2, loops=1)
def step_of_active_value(scope: Scope) -> Node:
    i = scope.fresh("i")
    inner = scope.in_loop(i)
    # A value may have overflowed, and NaN is no index.
    entry = f"{scope.source().name}[(int)fmax((real)0, 2.1 + 1.8 * sin(@))]"
    step = scope.pick(["snapped(@)", "snapped(@)", "rint(1.37 * @)", entry])
    text = f"{count(i)} {inner.target()} += 0.1 * {step} * @;"
    return statement(text, inner.value(1), inner.leaf())
