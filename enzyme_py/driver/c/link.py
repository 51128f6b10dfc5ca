"""Finish, just before the link, the derivatives that reach into other files.

The objects involved are linked as bitcode, differentiated as one module, and replaced on the command line by the
one object that results. Whole objects are replaced, and not single functions copied, so that each `static` variable
and each function's address still exists once.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from enzyme_py.diagnostics import Diagnostic
from enzyme_py.driver.c.arguments import Flag, Input
from enzyme_py.driver.c.clang import Clang
from enzyme_py.driver.c.linked_objects import LinkedObject, offered_objects, select
from enzyme_py.driver.c.reach import needed_with
from enzyme_py.driver.c.recipe import Recipe, combine, encode, with_link_options
from enzyme_py.driver.cache import cache_key, recall, remember
from enzyme_py.driver.lowering import Listener
from enzyme_py.llvm.output import Format
from enzyme_py.options import Options

TypedBitcode = Mapping[str, Callable[[], bytes | None]]
"""For the objects compiled by this same command, a way to get their bitcode with debug types."""


def finish_derivatives(
    items: Sequence[Flag | Input],
    options: Options,
    clang: Clang,
    typed: TypedBitcode,
    scratch: Path,
    listener: Listener,
) -> list[Flag | Input]:
    """The command line to link with in place of `items`."""
    offered = offered_objects(items)
    if not options.enabled or not any(item.recipe for item in offered):
        return list(items)
    objects = [item for item in select(offered, items) if item.bitcode]
    involved: set[LinkedObject] = set()
    for item in objects:
        if item.recipe and item.recipe.options.enabled:
            others = needed_with(item, objects)
            if others or item.recipe.deferred or with_link_options(item.recipe.options, options) != item.recipe.options:
                involved |= {item, *others}
    if not involved:
        return list(items)
    group = [item for item in objects if item in involved]
    recipe = combine([(item.name, item.recipe) for item in group if item.recipe], options)
    merged = scratch / "differentiated.o"
    merged.write_bytes(_merge(group, recipe, clang, typed, listener))
    return _substitute(items, offered, group, merged)


def _merge(group: list[LinkedObject], recipe: Recipe, clang: Clang, typed: TypedBitcode, listener: Listener) -> bytes:
    key = cache_key("link", encode(recipe), recipe.options, *clang.command, *(item.bitcode or b"" for item in group))
    if (saved := recall(key)) is not None:
        return saved
    # Links without work to do never load llvmlite.
    from enzyme_py.driver.c import backend
    from enzyme_py.llvm.load import Source, load

    repeatable = not recipe.options.print_after

    def report(diagnostic: Diagnostic) -> None:
        nonlocal repeatable
        repeatable = False
        listener.report(diagnostic)

    def with_types() -> str | None:
        nonlocal repeatable
        repeatable = False  # the key does not cover the types
        again = {item: typed[item.name]() for item in group if item.name in typed}
        return load([Source(i.name, again.get(i) or i.bitcode or b"") for i in group]) if any(again.values()) else None

    text = load([Source(item.name, item.bitcode or b"") for item in group])
    lowered = backend.differentiate(text, with_types, recipe, replace(listener, report=report))
    code = backend.generate(lowered, Format.OBJECT, recipe, clang)
    if repeatable:
        remember(key, code)
    return code


def _substitute(
    items: Sequence[Flag | Input], offered: list[LinkedObject], group: list[LinkedObject], merged: Path
) -> list[Flag | Input]:
    """Libraries stay: their replaced members are not pulled, as `merged` comes first and defines the same."""
    dropped = {item.position for item in group if not item.on_demand}
    result: list[Flag | Input] = []
    for position, item in enumerate(items):
        if position == group[0].position:
            result.append(Input(str(merged)))
        if position not in dropped:
            result.append(item)
            continue
        # Under `--whole-archive`, the members that are not replaced take the library's place.
        for index, member in enumerate(offered):
            if member.position == position and member not in group:
                (path := merged.with_name(f"member{index}.o")).write_bytes(member.elf.data)
                result.append(Input(str(path)))
    return result
