"""Containers, algorithms, closures and virtual calls of C++."""

from tools.fuzz.scope import Feature, Scope
from tools.fuzz.shapes.parts import consume, count, count_steps
from tools.fuzz.shapes.registry import block, shape
from tools.fuzz.tree import Node, sequence, statement


def _vector(scope: Scope, name: str) -> str:
    """The declaration of a vector of at least `n + 4` elements."""
    source, i = scope.source().name, scope.fresh("i")
    return scope.pick(
        [
            f"Reals {name}({source}, {source} + n + 4);",
            f"Reals {name}(n + 4, {scope.variable()});",
            f"Reals {name}(n + 4);\nstd::copy_n({source}, n, {name}.begin());",
            f"Reals {name};\n{count(i, 'n + 4')} {name}.push_back({source}[{i}] * {scope.variable()});",
        ]
    )


@shape(10, loops=1, nests=True, needs=Feature.CONTAINERS)
def temporary_vector(scope: Scope) -> Node:
    """The block may leave early, which runs the destructor."""
    name = scope.fresh("vector")
    inner = scope.nested().with_array(f"{name}.data()")
    return statement(f"{{\n{_vector(scope, name)}\n@\n@\n}}", block(inner), consume(scope, name))


@shape(10, loops=1, needs=Feature.CONTAINERS)
def reshaped_vector(scope: Scope) -> Node:
    name = scope.fresh("vector")
    whole = f"{name}.begin(), {name}.end()"
    steps = [
        statement(f"{name}.push_back(@);", scope.using(f"{name}.back()")),
        statement(f"{name}.insert({name}.begin() + 1, @);", scope.value(1)),
        statement(f"{name}.erase({name}.begin());"),
        statement(f"{name}.resize(2 * n + 5, @);", scope.leaf()),
        statement(f"{name} = Reals({name}.rbegin(), {name}.rend());"),
        statement(f"std::reverse({whole});"),
        statement(f"std::iter_swap({name}.begin(), std::max_element({whole}));"),
        statement(f"std::partial_sum({name}.begin(), {name}.begin() + 3, {name}.begin());"),
        statement(f"std::transform({whole}, {name}.begin(), [&](real x) {{ return @; }});", scope.using("x")),
        statement(f"for (real &x : {name}) x = @;", scope.using("x")),
        statement(f"{scope.variable()} += 0.1 * std::inner_product({whole}, {name}.begin(), (real)0);"),
        statement(f"{scope.variable()} += 0.1 * std::accumulate({whole}, (real)0);"),
    ]
    chosen = sequence(scope.random.sample(steps, 2))
    return statement(f"{{\n{_vector(scope, name)}\n@\n@\n}}", chosen, consume(scope, name))


@shape(5, loops=2, needs=Feature.CONTAINERS)
def stepped_vector(scope: Scope) -> Node:
    t, i, now, then = (scope.fresh(stem) for stem in ("t", "i", "now", "next"))
    advance = scope.pick([f"{now}.swap({then});", f"{now} = std::move({then});", f"{now} = {then};"])
    step = f"Reals {then}(n + 4);\n{count(i)} {then}[{i}] = @;\n{advance}"
    text = f"{{\n{_vector(scope, now)}\n{count_steps(scope, t)} {{\n{step}\n}}\n@\n}}"
    return statement(text, scope.in_loop(i).with_values(f"{now}[{i} + 1]").using(f"{now}[{i}]"), consume(scope, now))


@shape(5, loops=1, needs=Feature.CONTAINERS)
def container_of_nodes(scope: Scope) -> Node:
    name, i = scope.fresh("nodes"), scope.fresh("i")
    type, add, element = scope.pick(
        [
            ("std::map<int, real>", f"{name}[{i} * 5 % 7] += @;", "item.second"),
            ("std::list<real>", f"{name}.push_front(@);", "item"),
            ("std::vector<Reals>", f"{name}.emplace_back(2, @);", "item[1]"),
            ("std::vector<std::unique_ptr<real>>", f"{name}.push_back(std::make_unique<real>(@));", "*item"),
            ("std::vector<std::pair<int, real>>", f"{name}.emplace_back({i}, @);", "item.second"),
        ]
    )
    total = scope.variable()
    text = f"{{\n{type} {name};\n{count(i)} {add}\nfor (auto &item : {name}) {total} = 0.8 * {total} + 0.2 * @;\n}}"
    return statement(text, scope.in_loop(i).value(1), scope.using(element))


@shape(4, loops=1, needs=Feature.CONTAINERS)
def closure_or_virtual_call(scope: Scope) -> Node:
    name, i = scope.fresh("term"), scope.fresh("i")
    inner = scope.in_loop(i)
    if scope.chance(0.5):
        made = statement(
            f"std::function<real(real)> {name} = [{scope.pick('&=')}](real x) {{ return @; }};", scope.using("x")
        )
        call = f"{name}(@)"
    else:
        choose = f"if (@) {name} = std::make_unique<Wave>(@);\nelse {name} = std::make_unique<Line>(@);"
        made = statement(f"std::unique_ptr<Term> {name};\n{choose}", scope.condition(), scope.leaf(), scope.value(1))
        call = f"{name}->at(@)"
    return statement(f"{{\n@\n{count(i)} {inner.target()} += 0.1 * {call};\n}}", made, inner.leaf())
