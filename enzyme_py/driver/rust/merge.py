"""Turn the units that markers reach into one native object, with the derivatives in it.

The user's units are merged whole, which keeps one copy of each `static` and one address for each function. From the
standard library we only borrow bodies to read.
"""

import re
from dataclasses import replace

from enzyme_py.driver.generation import generate
from enzyme_py.driver.lowering import Listener, lower_markers
from enzyme_py.driver.rust.checks import write_checks
from enzyme_py.driver.rust.reach import is_local, reach
from enzyme_py.driver.rust.traits import copied_trait_methods
from enzyme_py.driver.rust.units import Unit, Units
from enzyme_py.ir.module import Module, rename_symbols, symbols_in
from enzyme_py.llvm.load import Source, load
from enzyme_py.llvm.output import Format, Output
from enzyme_py.options import Options

_DEFINE = re.compile(r"^define (?:weak_odr |linkonce_odr |weak |linkonce )?")
_NODE = re.compile(r'"[^"]*"|!(\d+)')
_GROUP = re.compile(r" (#\d+)(?=[^#]*$)")


def merge(
    units: Units, marked: list[Unit], level: int, options: Options, listener: Listener
) -> tuple[bytes, list[Unit]]:
    """The object, and the units that it replaces. `level` is that of the build."""
    reached = reach(units, marked)
    merged = [unit for unit in units.users if unit in reached]
    module = _link(merged, {unit: names for unit, names in reached.items() if unit.precompiled})
    as_written = list(module.function_texts)
    for warning in dict.fromkeys(copied_trait_methods(module)):
        listener.report(warning)
    write_checks(module, lambda name: _allocator_symbol(units, name))
    text = lower_markers(load([Source("markers", str(module).encode())]), options, listener)
    if level == 0:
        text = _leave_unoptimised(Module(text), as_written)
    else:
        # The linker inlines between bitcode units but not into our object, so a crate's units stay together.
        crates = {unit.crate for unit in merged}
        others = [unit for unit in units.users if unit.crate in crates and unit not in reached]
        text = load([Source("derivatives", text.encode()), *(unit.source for unit in others)])
        merged += others
    return generate(text, Output(Format.OBJECT, max(level, 2))), merged


def _link(merged: list[Unit], borrowed: dict[Unit, set[str]]) -> Module:
    excerpts = [Source(unit.file.name, _excerpt(unit.module, names).encode()) for unit, names in borrowed.items()]
    module = Module(load([*(unit.source for unit in merged), *excerpts]))
    # Only now, as LLVM's linker drops such a body unless an earlier module uses it.
    for name in (n for unit, names in borrowed.items() for n in names if not is_local(unit.module, n)):
        module.function_texts[name] = _DEFINE.sub("define available_externally ", module.function_texts[name])
    return module


def _excerpt(library: Module, names: set[str]) -> str:
    """The definitions of `names`, and declarations of what else they use."""
    excerpt = Module()
    excerpt.preamble = [line for line in library.preamble if line.startswith("target ")]
    excerpt.type_lines, excerpt.groups = library.type_lines, library.groups

    def with_metadata(text: str) -> str:
        text = re.sub(r", !callees !\d+", "", text)  # it names functions that we leave behind
        return _NODE.sub(lambda m: excerpt.metadata.reference(library.metadata[int(m[1])]) if m[1] else m[0], text)

    for name in sorted(names):
        # Functions with equal code were merged, and all but one became aliases.
        if (target := library.resolve_alias(name)) in library.function_texts:
            header, _, body = library.function_texts[target].partition("\n")
            header = re.sub(r" comdat(\([^)]*\))?", "", rename_symbols(header, {target: name}))
            if not is_local(library, name):
                header = re.sub(r"^define (internal|private) (fastcc )?", r"define \2", header)
            excerpt.function_texts[name] = with_metadata(f"{header}\n{body}")
        else:
            excerpt.global_lines[name] = with_metadata(library.global_lines[name])
    texts = [*excerpt.function_texts.values(), *excerpt.global_lines.values()]
    for name in (used for text in texts for used in symbols_in(text) if used not in excerpt):
        if (target := library.resolve_alias(name)) in library.function_texts:
            excerpt.declare(replace(library.header(target), name=name))
        else:
            variable = library.variable(target)
            excerpt.add_global(
                name, f"external {'thread_local ' * variable.thread_local}{variable.kind} {variable.type}"
            )
    return str(excerpt)


def _allocator_symbol(units: Units, name: str) -> str:
    """Since Rust 1.88 it is mangled, with a hash of the toolchain."""
    return next((symbol for symbol in units.names() if symbol.endswith(f"7___rustc{len(name)}_{name}")), name)


def _leave_unoptimised(module: Module, names: list[str]) -> str:
    """In a debug build the user's functions must stay easy to debug; only derivatives are optimised."""
    for name in filter(module.has_body, names):
        header, _, body = module.function_texts[name].partition("\n")
        if (group := _GROUP.search(header)) and not module.groups[group[1]].only(
            "alwaysinline", "optsize", "minsize"
        ).text:
            module.function_texts[name] = f"{header[: group.start()]} noinline optnone{header[group.start() :]}\n{body}"
    return str(module)
