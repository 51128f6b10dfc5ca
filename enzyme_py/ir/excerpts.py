"""Takes some symbols out of a module and puts them into another, as text: parsing them would cost far more."""

import re
from collections.abc import Iterable

from enzyme_py.ir.module import Module

_REFERENCE = re.compile(r'"[^"]*"|!(\d+)')
_TYPE = re.compile(r'%(?:"[^"]*"|[-\w$.]+)')
_CHECKSUM = re.compile(r', checksumkind: \w+, checksum: "\w*"')
_LISTS_OF_A_UNIT = re.compile(r", (?:enums|retainedTypes|globals|imports|macros): !\d+")
KEPT = "llvm.compiler.used"


def with_nodes(text: str, module: Module, first: int = 0, known: dict[int, int] | None = None) -> tuple[str, list[str]]:
    """`text`, and the metadata that it reaches, numbered from `first` in the order met. `known` nodes have a number.

    What describes a whole file is left out: its checksum, and its compile unit's lists.
    """
    numbers = {str(old): f"!{new}" for old, new in (known or {}).items()}
    met, nodes = list[int](), list[str]()

    def renumbered(found: re.Match[str]) -> str:
        if (old := found[1]) is None:
            return found[0]
        if old not in numbers:
            numbers[old] = f"!{first + len(met)}"
            met.append(int(old))
        return numbers[old]

    text = _REFERENCE.sub(renumbered, text)
    while len(nodes) < len(met):
        level = "\n".join(_trimmed(module.metadata.nodes[number]) for number in met[len(nodes) :])
        nodes += _REFERENCE.sub(renumbered, level).split("\n")
    return text, nodes


def _trimmed(node: str) -> str:
    if node.startswith("!DIFile("):
        return _CHECKSUM.sub("", node)
    return _LISTS_OF_A_UNIT.sub("", node) if node.startswith("distinct !DICompileUnit(") else node


def types_in(text: str, module: Module) -> dict[str, str]:
    """The lines that define the named types which `text` needs."""
    found: dict[str, str] = {}
    while new := sorted((module.type_lines.keys() & _TYPE.findall(text)) - found.keys()):
        found |= {name: module.type_lines[name] for name in new}
        text = "\n".join(found[name] for name in new)
    return found


def excerpt(module: Module, names: Iterable[str]) -> str:
    """A module's text with these symbols alone, which use no attribute groups. What they refer to is not declared."""
    units = [f"!llvm.dbg.cu = !{{!{unit.number}}}"] if (unit := module.compile_unit) else []
    texts = (module.function_texts.get(name) or module.global_lines[name] for name in names)
    text, nodes = with_nodes("\n".join([*units, *texts]), module)
    numbered = (f"!{number} = {node}" for number, node in enumerate(nodes))
    return "\n".join([*Module.like(module).preamble, *types_in(text, module).values(), text, *numbered]) + "\n"


def absorb(module: Module, part: Module) -> None:
    """Put an excerpt back. A function that `module` has stays as it is, unless only the excerpt defines it."""
    functions = [n for n in part.functions if n not in module or (part.has_body(n) and not module.has_body(n))]
    variables = [name for name in part.variables if name != KEPT]
    texts = [*(part.function_texts[name] for name in functions), *(part.global_lines[name] for name in variables)]
    units = {old.number: new.number} if (old := part.compile_unit) and (new := module.compile_unit) else {}
    text, nodes = with_nodes("\0".join(texts), part, module.metadata.next_number, units)
    module.metadata.extend(nodes)
    module.type_lines = part.type_lines | module.type_lines
    for name, own in zip([*functions, *variables], text.split("\0"), strict=False):
        module.set_text(name, own)
    module.keep(*part.references(KEPT) if KEPT in part else ())
