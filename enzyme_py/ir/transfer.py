"""Moves functions and globals between modules."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module, rename_symbols, symbols_in
from enzyme_py.ir.tables import long_table
from enzyme_py.ir.values import Argument


def scratch_module(like: Module) -> Module:
    """An empty module for the same target and types, which can hold source locations."""
    module = Module.like(like)
    file = module.metadata.add('!DIFile(filename: "enzyme", directory: "")')
    unit = module.metadata.add(
        f"distinct !DICompileUnit(language: DW_LANG_C, file: !{file.number}, emissionKind: LineTablesOnly)"
    )
    module.name_nodes("llvm.dbg.cu", [unit])
    module.name_nodes("llvm.module.flags", [module.metadata.add('!{i32 2, !"Debug Info Version", i32 3}')])
    return module


def declaration(function: Function, trusted: bool) -> Function:
    """Unless `trusted`, without the attributes that would let LLVM reason through a call."""
    if trusted:
        return function
    abi = ("sret", "byval", "signext", "zeroext", "inreg", "nest")
    parameters = [Argument(p.type, "", p.attributes.only(*abi)) for p in function.parameters]
    return replace(function, parameters=parameters, attributes=function.attributes.only("nounwind", "noreturn"))


def declare_from(target: Module, source: Module, names: Iterable[str]) -> None:
    """Declare these symbols of `source` in `target`. A constant brings its value, and what that refers to."""
    pending = list(names)
    while pending:
        name = pending.pop()
        if name in source.functions:
            if not target.has_body(name):
                target.declare(declaration(source.header(name), not source.has_body(name)))
        elif name in source.variables and name not in target.variables:
            variable = source.variable(name)
            if (aliased := source.resolve_alias(name)) in source.functions:
                target.declare(replace(declaration(source.header(aliased), False), name=name))
            elif variable.kind == "ifunc":
                continue
            elif variable.is_fixed and long_table(source.global_lines[name]):
                target.add_global(name, f"external constant {variable.type}, align {variable.alignment}")
            elif variable.is_fixed and variable.initializer and "blockaddress" not in variable.initializer.text:
                value = f"{variable.type} {variable.initializer.text}, align {variable.alignment}"
                target.add_global(name, f"available_externally constant {value}")
                pending += symbols_in(value)
            else:
                linkage = "extern_weak" if "extern_weak" in variable.linkage else "external"
                local = " thread_local" * variable.thread_local
                target.add_global(name, f"{linkage}{local} global {variable.type}, align {variable.alignment}")


def declare_only(target: Module, source: Module, name: str) -> None:
    """Make `name` in `target` a plain declaration of what it is in `source`, which may be the same module."""
    function = source.resolve_alias(source.references(name)[0]) if source.is_alias(name) else name
    if function in source.functions:
        header = replace(source.header(function), name=name)
        target.remove([name])
        target.declare(header)
    else:
        variable = source.variable(name)
        kind = "constant" if variable.kind == "constant" else "global"
        target.define_variable(replace(variable, kind=kind, initializer=None, linkage=("external",)))


def kept_apart(text: str, prefix: str, is_own: Callable[[Module, str], bool]) -> Module:
    """A library of ours, whose types and own symbols get a prefix, so that none is taken for another's."""
    module = Module(text := re.sub(r"%(struct|union)\.", rf"%{prefix}\1.", text))
    own = (name for name in (*module.functions, *module.variables) if is_own(module, name))
    return Module(rename_symbols(text, {name: prefix + name for name in own}))


def adopt(target: Module, source: Module, names: Iterable[str], linkage: tuple[str, ...] = ()) -> None:
    """Copy these symbols of `source` into `target`, with all that they refer to and `target` lacks.

    With a `linkage`, the definitions get that in place of their own.
    """
    pending, seen = list(names), set[str]()
    for name, line in source.type_lines.items():
        target.type_lines.setdefault(name, line)
    functions = []
    while pending:
        name = pending.pop()
        if name in seen or target.has_body(name) or name in target.variables:
            continue
        seen.add(name)
        if source.has_body(name):
            functions.append(source.parse(name))
            pending += source.references(name)
        elif name in source.variables:
            target.global_lines[name] = source.global_lines[name]
            if linkage and "private" not in (variable := source.variable(name)).linkage and variable.initializer:
                target.define_variable(replace(variable, linkage=linkage))
            pending += source.references(name)
        elif name in source.functions and name not in target:
            target.declare(source.header(name))
    for function in functions:
        function.generated, function.linkage = True, linkage or function.linkage
        target.define(function)
