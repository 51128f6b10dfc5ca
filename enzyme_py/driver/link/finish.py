"""Finish, just before the link, the derivatives that depend on other files.

The objects involved are linked as bitcode, differentiated as one module, and replaced on the command line by the
one object that results. Whole objects are replaced, and not single functions copied, so that each `static` variable
and each function's address still exists once.
"""

import marshal
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.driver.c.arguments import Flag, Input
from enzyme_py.driver.c.clang import Clang
from enzyme_py.driver.c.recipe import Recipe, combine, encode, with_link_options
from enzyme_py.driver.cache import cache_key, recall, remember
from enzyme_py.driver.link.line import Line, spelled_out
from enzyme_py.driver.link.missing import with_libraries_named
from enzyme_py.driver.link.objects import LinkedObject, objects_in
from enzyme_py.driver.link.parts import Part, parts_of
from enzyme_py.driver.link.reach import needed_with
from enzyme_py.driver.link.resolution import Resolution, resolve
from enzyme_py.driver.lowering import Listener
from enzyme_py.elf import ElfObject
from enzyme_py.options import VECTOR_GLIBC, Options

TypedBitcode = Mapping[str, Callable[[], bytes | None]]
"""For the objects compiled by this same command, a way to get their bitcode with debug types."""

_VECTOR_CALL = re.compile(rb"_ZGV[a-z]N\d+v+_")
_CALLS_BLAS = re.compile(rb"\0[sd](gemm|trsm|copy)_\0")
_IS_BLAS = re.compile("blas|blis|mkl|armpl|atlas")
_PTHREADS_IN_LIBC = (2, 34)


@dataclass(frozen=True)
class _Link:
    line: Line
    options: Options
    clang: Clang
    scratch: Path
    renews: bool = True
    """Whether to make an earlier version's derivatives again."""

    @property
    def glibc(self) -> tuple[int, ...]:
        return self.clang.glibc(item for item in self.line.items if not isinstance(item, Input))


def finish_derivatives(
    items: Sequence[Flag | Input],
    options: Options,
    clang: Clang,
    typed: TypedBitcode,
    scratch: Path,
    listener: Listener,
) -> list[Flag | Input]:
    """The command line to link with in place of `items`."""
    link = _Link(spelled_out(items, scratch), options, clang, scratch)
    try:
        return _finished(items, link, typed, listener)
    except Refusal as refusal:
        if any(diagnostic.code != "unknown-type" for diagnostic in refusal.diagnostics):
            raise
    # An earlier version may have had debug types from the source, which are not in its object.
    return _finished(items, replace(link, renews=False), typed, listener)


def _finished(
    items: Sequence[Flag | Input], link: _Link, typed: TypedBitcode, listener: Listener
) -> list[Flag | Input]:
    named = [item for file in link.line.files() for item in objects_in(file.path, file.position)]
    marked = [item for item in named if item.has_markers]
    code = [item.elf.data for item in marked]
    if link.options.enabled and marked and not _is_settled(named, link):
        resolution = resolve(link.line, named, link.clang, link.scratch)
        if group := _involved(resolution, link):
            parts = parts_of(group, resolution, link.line)
            try:
                joined, *stubs = _join(parts, _recipe(group, link), link.clang, typed, listener)
            except Refusal as refusal:
                raise Refusal(*with_libraries_named(refusal.diagnostics, link.line, link.clang, link.scratch)) from None
            items = list(_substitute(link, named, group, _as_linked(joined, group, parts, link.line), stubs))
            code.append(joined)
    return [*items, *_libraries(code, link)]


def _libraries(code: Sequence[bytes], link: _Link) -> Iterator[Flag]:
    """The libraries that derivatives use, though the user's own code need not."""
    names = []
    # `-lm` brings libmvec only if it follows the objects, and a plug-in may leave libm to the program that loads it.
    if any(map(_VECTOR_CALL.search, code)) and link.glibc >= VECTOR_GLIBC:
        names.append("-lmvec")
    if any(b"pthread_" in data for data in code) and () < link.glibc < _PTHREADS_IN_LIBC:
        names.append("-lpthread")
    # The rules of LAPACK call BLAS, which LAPACK has brought along but the linker will not take from it.
    linked = [item[1] for item in link.line.items if isinstance(item, tuple) and item[0] == "-l"]
    if any(map(_CALLS_BLAS.search, code)) and {"lapack", "lapacke"} & set(linked):
        names += [] if any(map(_IS_BLAS.search, map(str, link.line.items))) else ["-lblas"]
    if names and not link.line.has("-r", "--relocatable"):
        yield from (("-Xlinker", word) for word in ("--push-state", "--as-needed", *names, "--pop-state"))


def _is_settled(named: Sequence[LinkedObject], link: _Link) -> bool:
    """Whether the link is of one finished object, and so plain that there is nothing to ask the linker."""
    is_plain = not any(isinstance(item, tuple) and item[0].startswith(("-Xlinker", "-T")) for item in link.line.items)
    return len(named) == 1 and is_plain and not _is_stale(named[0], link) and not named[0].recipe(link.scratch).has_weak


def _is_stale(item: LinkedObject, link: _Link) -> bool:
    """Whether this object's derivatives must be made again, whatever the other files hold."""
    recipe = item.recipe(link.scratch)
    lacks_library = bool(_VECTOR_CALL.search(item.elf.data)) and link.glibc < VECTOR_GLIBC <= recipe.options.glibc
    has_other_options = with_link_options(recipe.options, link.options) != recipe.options
    return recipe.deferred or lacks_library or has_other_options or (recipe.is_outdated and link.renews)


def _involved(resolution: Resolution, link: _Link) -> list[LinkedObject]:
    involved: set[LinkedObject] = set()
    for item in resolution.objects:
        if item.has_markers and item.recipe(link.scratch).options.enabled:
            involved |= needed_with(item, resolution) or ({item} if _is_stale(item, link) else set())
    return [item for item in resolution.objects if item in involved]


def _recipe(group: Sequence[LinkedObject], link: _Link) -> Recipe:
    recipes = [(item.name, item.recipe(link.scratch)) for item in group if item.has_markers]
    return combine(recipes, link.options, link.glibc)


def _join(parts: list[Part], recipe: Recipe, clang: Clang, typed: TypedBitcode, listener: Listener) -> list[bytes]:
    key = cache_key("link", encode(recipe), clang.identity, repr(parts), *(part.bitcode for part in parts))
    if (saved := recall(key)) is not None:
        return list(marshal.loads(saved))
    from enzyme_py.driver.link.join import join  # links without work to do never load llvmlite

    repeatable = not recipe.options.print_after

    def report(diagnostic: Diagnostic) -> None:
        nonlocal repeatable
        repeatable = False
        listener.report(diagnostic)

    def with_types(part: Part) -> bytes | None:
        nonlocal repeatable
        repeatable = False  # the key does not cover the types
        return typed[part.name]() if part.name in typed else None

    objects = join(parts, with_types, recipe, clang, replace(listener, report=report))
    if repeatable:
        remember(key, marshal.dumps(objects))
    return objects


def _as_linked(joined: bytes, group: Sequence[LinkedObject], parts: Sequence[Part], line: Line) -> bytes:
    """A reference that only stubs made must pull nothing from a library, and `--exclude-libs` must still apply."""
    first = {name for item in group if item.position == group[0].position for name in item.symbols.undefined}
    optional = {name for part in parts for name in (*part.references, *part.replaced)} - first
    excluded = {name for value in line.values("exclude-libs") for name in re.split("[,:]", value)}
    members = (item for item in group if item.member and excluded & {"ALL", item.file.name, item.file.stem})
    return ElfObject(joined).with_symbols(optional, hidden={name for item in members for name in item.symbols.defined})


def _substitute(
    link: _Link, named: Sequence[LinkedObject], group: Sequence[LinkedObject], joined: bytes, stubs: Sequence[bytes]
) -> Iterator[Flag | Input]:
    """Libraries stay: their replaced members are not pulled, as `joined` comes first and defines the same."""

    def written(name: str, data: bytes) -> Input:
        (link.scratch / name).write_bytes(data)
        return Input(str(link.scratch / name))

    if stray := next((item for item in group if item.position is None and not item.member), None):
        message = f"`{stray.name}` takes part in a derivative, but only a linker script names it"
        raise Refusal(Diagnostic("link", message, help="name it on the command line, or put it in a library"))
    whole = {file.position for file in link.line.files() if file.whole}
    for position, item in enumerate(link.line.items):
        if position == (group[0].position or 0):
            yield written("differentiated.o", joined)
        here = [index for index, member in enumerate(group) if member.position == position]
        yield from (written(f"stub{index}.o", stubs[index]) for index in here if stubs[index])
        if not here or (group[here[0]].member and position not in whole):
            yield item
            continue
        # Under `--whole-archive`, the members that are not replaced take the library's place.
        for index, member in enumerate(named):
            if member.position == position and member not in group:
                yield written(f"member{index}.o", member.elf.data)
