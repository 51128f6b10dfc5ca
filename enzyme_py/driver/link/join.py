"""Join the bitcode of several objects into one object, with its derivatives. Importing this loads llvmlite.

LLVM's linker sees only the modules that it joins. So each is first edited to agree with what the real linker chose.
"""

import hashlib
import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from enzyme_py.driver.c import backend
from enzyme_py.driver.c.clang import Clang
from enzyme_py.driver.c.recipe import Recipe
from enzyme_py.driver.link.parts import Part
from enzyme_py.driver.lowering import Listener
from enzyme_py.ir.module import Module, rename_symbols
from enzyme_py.ir.values import Symbol
from enzyme_py.llvm.constructors import hand_over
from enzyme_py.llvm.emit import emit
from enzyme_py.llvm.load import Source, load
from enzyme_py.llvm.output import Format, Output
from enzyme_py.rules.tables import builtin_table

_TARGET = re.compile(r"^target .*", re.M)
_PROTECTION = re.compile(r'(?<=^!)\d+ = !\{i32 \d+, !"cf-protection.*', re.M)


def join(
    parts: Sequence[Part], typed: Callable[[Part], bytes | None], recipe: Recipe, clang: Clang, listener: Listener
) -> list[bytes]:
    """The joined object, then a stub for each part, or nothing if it needs none."""

    def with_types() -> str | None:
        again = [typed(part) for part in parts]
        if not any(again):
            return None
        return _link([replace(p, bitcode=b or p.bitcode) for p, b in zip(parts, again, strict=True)])[0]

    text, stubs = _link(parts)
    code = backend.generate(backend.differentiate(text, with_types, recipe, listener), Format.OBJECT, recipe, clang)
    return [code, *(emit(stub, Output(Format.OBJECT, level=0)) if stub else b"" for stub in stubs)]


def _link(parts: Sequence[Part]) -> tuple[str, list[str]]:
    sources, tables = [], []
    for index, part in enumerate(parts):
        source, table = Source(part.name, part.bitcode), ""
        if part.is_edited:
            text = _edited(Module(load([source])), part)
            if part.moves_constructors:
                text, table = hand_over(text, f"enzyme.{index}.{hashlib.sha256(part.bitcode).hexdigest()[:16]}")
            source = Source(part.name, text.encode())
        sources.append(source)
        tables.append(table)
    text = load(sources)
    for name in (name for part in parts for name, _ in part.aliases):  # the real linker defines these
        text = text.replace(f"\n{Symbol(name).text} = hidden alias ", f"\n{Symbol(name).text} = internal alias ")
    return text, [_stub(text, part.references, table) for part, table in zip(parts, tables, strict=True)]


def _edited(module: Module, part: Part) -> str:
    for name in (name for name in part.replaced if name in module):
        _drop_definition(module, name)
    for name, target in part.aliases:
        module.add_global(name, f"hidden alias i8, ptr {Symbol(target).text}")
    # A wrapped allocator or `printf` is still one, so it keeps the name that its rule is for.
    renamed = {name: f"__wrap_{name}" for name in part.wrapped if not builtin_table().effect(name)}
    renamed |= {name: f"__wrap_{name}" for name in part.wrapped_and_joined}
    module.remove(old for old, new in renamed.items() if new in module)
    # lld wraps every use of a name. So the definition takes the name that its wrapper uses, and its own is an alias.
    renamed |= {name: f"__real_{name}" for name in part.unwrapped}
    module.remove(f"__real_{name}" for name in part.unwrapped)
    text = rename_symbols(str(module), renamed)
    text += "".join(f"{Symbol(n).text} = alias i8, ptr {Symbol(renamed[n]).text}\n" for n in part.unwrapped)
    for name in (re.escape(Symbol(renamed.get(name, name)).text) for name in part.final):
        text = re.sub(rf"^(define )weak (?=[^@\n]*{name}\()|^({name} = )weak ", r"\1\2", text, flags=re.M)
    return text


def _drop_definition(module: Module, name: str) -> None:
    definition = module.variable(name).initializer if name in module.global_lines else None
    function = module.resolve_alias(definition.name) if isinstance(definition, Symbol) else name
    if name in module.function_texts or (module.variable(name).kind == "alias" and module.has_body(function)):
        header = replace(module.header(function), name=name)
        module.remove([name])
        module.declare(header)
    else:
        variable = module.variable(name)
        module.add_global(name, f"external {'thread_local ' * variable.thread_local}global {variable.type}")


def _stub(module: str, references: Sequence[str], constructors: str) -> str:
    if not references and not constructors:
        return ""
    # A program is marked as protected only if each of its objects is.
    flags = _PROTECTION.findall(module)
    numbers = ", ".join(f"!{flag.split()[0]}" for flag in flags)
    lines = [*_TARGET.findall(module), *(f'module asm ".globl {name}"' for name in references), constructors]
    return "\n".join([*lines, f"!llvm.module.flags = !{{{numbers}}}", *(f"!{flag}" for flag in flags)])
