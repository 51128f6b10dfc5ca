"""Turn the units that markers reach into one native object, with the derivatives in it.

The user's units are merged whole, which keeps one copy of each `static` and one address for each function. From the
standard library we only borrow bodies to read.
"""

from dataclasses import replace

from enzyme_py.diagnostics import Refusal
from enzyme_py.driver.generation import generate_object
from enzyme_py.driver.lowering import Listener, lower_in_parts
from enzyme_py.driver.rust.declarations import declare_rules
from enzyme_py.driver.rust.messages import Speaker, one_for_each_cause
from enzyme_py.driver.rust.reach import is_local, reach
from enzyme_py.driver.rust.shadows.checks import write_checks
from enzyme_py.driver.rust.shadows.twins import write_twins
from enzyme_py.driver.rust.shadows.weights import write_weights
from enzyme_py.driver.rust.shadows.zeros import write_zeroing
from enzyme_py.driver.rust.traits import copied_trait_methods
from enzyme_py.driver.rust.units import Unit, Units
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call
from enzyme_py.ir.transfer import declare_only
from enzyme_py.llvm.load import Source, load
from enzyme_py.llvm.output import Format, Output
from enzyme_py.options import Options


def merge(
    units: Units, marked: list[Unit], level: int, options: Options, listener: Listener, whole: bool = False
) -> tuple[bytes, list[Unit]]:
    """The object, and the units that it replaces. `level` is that of the build. With `whole` it replaces them all."""
    reached = reach(units, marked)
    merged = [unit for unit in units.users if unit in reached or whole]
    module = _link(merged, {unit: names for unit, names in reached.items() if unit.precompiled})
    as_written = list(module.functions)
    for warning in dict.fromkeys(copied_trait_methods(module)):
        listener.report(warning)
    declare_rules(module)
    write_weights(module)
    write_checks(module, lambda name: _allocator_symbol(units, name), options)
    write_zeroing(module)
    write_twins(module, lambda name: _allocator_symbol(units, name))
    speaker = Speaker(module)
    try:
        translated = replace(listener, report=lambda diagnostic: listener.report(speaker.translate(diagnostic)))
        lowered = lower_in_parts(load([Source("markers", str(module).encode())]), options, translated, may_part=True)
    except Refusal as refusal:
        raise Refusal(*one_for_each_cause(map(speaker.translate, refusal.diagnostics))) from None
    if level == 0:
        text = _leave_unoptimised(Module(lowered.text), as_written)
    else:
        # The linker inlines between bitcode units but not into our object, so a crate's units stay together.
        crates = {unit.crate for unit in merged}
        others = [unit for unit in units.users if unit.crate in crates and unit not in merged]
        text = load([Source("derivatives", lowered.text.encode()), *(unit.source for unit in others)])
        merged += others
    return generate_object(replace(lowered, text=text), Output(Format.OBJECT, max(level, 2))), merged


def _link(merged: list[Unit], borrowed: dict[Unit, set[str]]) -> Module:
    excerpts = [Source(unit.file.name, _excerpt(unit.module, names).encode()) for unit, names in borrowed.items()]
    module = Module(load([*(unit.source for unit in merged), *excerpts]))
    # Only now, as LLVM's linker drops such a body unless an earlier module uses it.
    for name in (n for unit, names in borrowed.items() for n in names if not is_local(unit.module, n)):
        kept = (word for word in module.linkage(name) if not word.startswith(("weak", "linkonce")))
        module.set_linkage(name, ["available_externally", *kept])
    return module


def _excerpt(library: Module, names: set[str]) -> str:
    """The definitions of `names`, and declarations of what else they use."""
    excerpt = Module.like(library)
    # Functions with equal code were merged, and all but one became aliases.
    targets = {name: library.resolve_alias(name) for name in sorted(names)}
    for used in {used: None for target in targets.values() for used in (target, *library.references(target))}:
        declare_only(excerpt, library, used)
    for name, target in targets.items():
        if target in library.variables:
            excerpt.define_variable(replace(library.variable(target), name=name))
            continue
        function = replace(library.parse(target), name=name, placement="")
        if is_local(library, target) and not is_local(library, name):
            function.linkage = ()
        for call in function.every(Call):  # `callees` names functions that we leave behind
            call.metadata = {kind: node for kind, node in call.metadata.items() if kind != "callees"}
        excerpt.define(function)
    return str(excerpt)


def _allocator_symbol(units: Units, name: str) -> str:
    """Since Rust 1.88 it is mangled, with a hash of the toolchain."""
    return next((symbol for symbol in units.names() if symbol.endswith(f"7___rustc{len(name)}_{name}")), name)


def _leave_unoptimised(module: Module, names: list[str]) -> str:
    """In a debug build the user's functions must stay easy to debug; only derivatives are optimised."""
    for header in map(module.header, filter(module.has_body, names)):
        if not header.attributes.only("alwaysinline", "optsize", "minsize").text:
            module.set_header(replace(header, attributes=header.attributes | "noinline optnone"))
    return str(module)
