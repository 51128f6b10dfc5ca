"""Join the bitcode of several objects into one object, with its derivatives. Importing this loads llvmlite.

LLVM's linker sees only the modules that it joins. So each is first edited to agree with what the real linker chose.
"""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace

from enzyme_py.driver.c import backend
from enzyme_py.driver.c.clang import Clang
from enzyme_py.driver.c.recipe import Recipe
from enzyme_py.driver.link.parts import Part
from enzyme_py.driver.link.reach import Summary
from enzyme_py.driver.lowering import Listener
from enzyme_py.ir.metadata import unescape
from enzyme_py.ir.module import Module, rename_symbols
from enzyme_py.ir.transfer import declare_only
from enzyme_py.ir.types import Type, is_float
from enzyme_py.ir.values import Symbol, Value
from enzyme_py.llvm.constructors import hand_over
from enzyme_py.llvm.load import Source, load
from enzyme_py.llvm.output import Format
from enzyme_py.llvm.tables import Tables
from enzyme_py.rules.tables import builtin_table


def join(
    parts: Sequence[Part], typed: Callable[[Part], bytes | None], recipe: Recipe, clang: Clang, listener: Listener
) -> list[bytes]:
    """The joined object, then a stub for each part, or nothing if it needs none."""
    tables = Tables()

    def with_types() -> str | None:
        again = [typed(part) for part in parts]
        if not any(again):
            return None
        return _link([replace(p, bitcode=b or p.bitcode) for p, b in zip(parts, again, strict=True)], tables)[0]

    text, stubs = _link(parts, tables)
    lowered = backend.differentiate(text, with_types, Format.OBJECT, recipe, listener)
    code = backend.generate(lowered, tables, Format.OBJECT, recipe, clang)
    return [code, *(backend.plain_object(stub, clang) if stub else b"" for stub in stubs)]


def summarise(name: str, bitcode: bytes) -> Summary:
    module, summary = Module(load([Source(name, bitcode)], Tables())), Summary({}, {}, {}, {}, [])
    for name in (n for n in (*module.functions, *module.variables) if module.defines(n) and not n.startswith("llvm.")):
        symbol, is_function = _symbol(name), name in module.functions
        # An alias, such as C++ constructors have, is no use of its function's address.
        is_alias = module.is_alias(name)
        summary.calls[symbol] = [_symbol(used) for used in module.references(name) if is_function or is_alias]
        summary.addresses[symbol] = [_symbol(used) for used in module.addresses(name) if not is_alias]
        if "weak" in module.linkage(name):
            summary.weak.append(symbol)
        if is_function:
            header, calls = module.header(name), module.indirect_calls(name)
            summary.shapes[symbol] = _shape(header.result, header.parameters, header.variadic)
            summary.indirect[symbol] = [_shape(it.type, it.arguments, bool(it.details.signature)) for it in calls]
    return summary


def _shape(result: Type, parameters: Sequence[Value], variadic: bool) -> str:
    types = (result, *(parameter.type for parameter in parameters))
    return "variadic" if variadic else " ".join(type.text if is_float(type) else "-" for type in types)


def _symbol(name: str) -> str:
    """The object file's name for an IR name."""
    return unescape(name).removeprefix("\1")


def _link(parts: Sequence[Part], tables: Tables) -> tuple[str, list[str]]:
    sources, stubs = [Source(part.name, part.bitcode) for part in parts], [Module() for _ in parts]
    for index, part in enumerate(parts):
        if part.is_edited:
            module = _edited(Module(load([sources[index]], tables)), part)
            if part.moves_constructors:
                hand_over(module, stubs[index], f"enzyme.{index}.{hashlib.sha256(part.bitcode).hexdigest()[:16]}")
            sources[index] = Source(part.name, str(module).encode())
    joined = Module(load(sources, tables))
    for name in (name for part in parts for name, _ in part.aliases):  # the real linker defines these
        joined.set_linkage(name, ["internal"])
    return str(joined), [_finished(stub, part.references, joined) for part, stub in zip(parts, stubs, strict=True)]


def _edited(module: Module, part: Part) -> Module:
    for name in (name for name in part.final if name in module):
        module.set_linkage(name, [word for word in module.linkage(name) if word != "weak"])
    for name in (name for name in part.replaced if name in module):
        declare_only(module, module, name)
    for name, target in part.aliases:
        module.add_global(name, f"hidden alias i8, ptr {Symbol(target).text}")
    # A wrapped allocator or `printf` is still one, so it keeps the name that its rule is for.
    renamed = {name: f"__wrap_{name}" for name in part.wrapped if not builtin_table().effect(name)}
    renamed |= {name: f"__wrap_{name}" for name in part.wrapped_and_joined}
    module.remove(old for old, new in renamed.items() if new in module)
    # lld wraps every use of a name. So the definition takes the name that its wrapper uses, and its own is an alias.
    renamed |= {name: f"__real_{name}" for name in part.unwrapped}
    module.remove(f"__real_{name}" for name in part.unwrapped)
    module = Module(rename_symbols(str(module), renamed))
    for name in part.unwrapped:
        module.add_global(name, f"alias i8, ptr {Symbol(renamed[name]).text}")
    return module


def _finished(stub: Module, references: Sequence[str], joined: Module) -> str:
    if not references and not stub.variables:
        return ""
    stub.preamble = [*Module.like(joined).preamble, *(f'module asm ".globl {name}"' for name in references)]
    # A program is marked as protected only if each of its objects is.
    flags = joined.named_nodes("llvm.module.flags")
    stub.name_nodes("llvm.module.flags", (flag for flag in flags if "cf-protection" in str(flag.elements[1])))
    return str(stub)
