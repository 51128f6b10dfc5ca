"""What does a function take and return? Read from its definition in preprocessed C or C++, or in IR."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from enzyme_py.ir.module import Module

FLOATS = ("double", "float")
_WORDS = frozenset(("void", "double", "float", "signed", "unsigned", "char", "short", "int", "long"))
_QUALIFIERS = re.compile(r"\b(?:const|static|inline|extern|constexpr|register|(?:__)?restrict(?:__)?)\b|\bstd::|\"C\"")
_ATTRIBUTES = re.compile(r"__attribute__\s*\(\((?:[^()]|\([^()]*\))*\)\)|\[\[.*?\]\]")
_PARAMETER = re.compile(r"(.*?)(\w+)\s*((?:\[[^]]*\]\s*)*)", re.S)
_IR_TYPES = {
    **{"void": "void", "double": "double", "float": "float", "ptr": "double"},
    **{"i8": "signed char", "i16": "short", "i32": "int", "i64": "long"},
}
_ARITHMETIC = (ast.Expression, ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Name, ast.Load, ast.Constant)
_SUPPORTED = "numbers, and pointers to numbers, are supported: write a small function that takes those"

Shape = int | str | tuple[int | str, ...]


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str
    """A C number type; for an array, that of its elements."""
    shape: tuple[str, ...] | None = None
    """An expression for each extent, and empty ones where they are not known. `None` for a number."""
    writable: bool = False

    @property
    def is_float_array(self) -> bool:
        return self.shape is not None and self.type in FLOATS


@dataclass(frozen=True)
class Signature:
    name: str
    result: str
    parameters: tuple[Parameter, ...]


def from_source(text: str, name: str) -> Signature:
    pattern = (
        rf"(?<![\w.>]){re.escape(name.rpartition('::')[2])}\s*\(((?:[^(){{}};]|\([^()]*\))*)\)\s*(?:noexcept\s*)?\{{"
    )
    found = list(re.finditer(pattern, text))
    if len(found) != 1:
        raise ValueError(f"the source has {'more than one' if found else 'no'} definition of `{name}`")
    head = re.split(r"[;{}]|^#.*", text[max(found[0].start() - 500, 0) : found[0].start()], flags=re.M)[-1]
    if (result := _number_type(head, text)) is None:
        raise TypeError(f"`{name}` must return a float or nothing, not `{' '.join(head.split())}`")
    declarations = _ATTRIBUTES.sub("", found[0][1]).split(",")
    parameters = [_parameter(d.partition("=")[0].strip(), text) for d in declarations if d.strip() not in ("", "void")]
    return Signature(name, result, tuple(parameters))


def from_ir(text: str, name: str) -> Signature:
    """`text` is in canonical print. Pointers are taken to hold doubles, and parameter `%0` is called `arg0`."""
    module = Module(text)
    if not module.has_body(name) or {"internal", "private"} & set(module.linkage(name)):
        raise ValueError(f"the module has no external definition of `{name}`")
    header, parameters = module.header(name), []
    if header.result.text not in (*FLOATS, "void"):
        raise TypeError(f"`{name}` must return a float or nothing, not `{header.result}`")
    for parameter in header.parameters:
        kind, label = parameter.type.text, re.sub(r"\W", "_", parameter.name.strip('"'))
        if kind not in _IR_TYPES or parameter.attributes.pointee or header.variadic:
            raise TypeError(f"cannot pass `{kind} %{label}`; {_SUPPORTED}")
        shape, writable = ("",) if kind == "ptr" else None, kind == "ptr" and "readonly" not in parameter.attributes
        parameters.append(Parameter(f"arg{label}" if label[0].isdigit() else label, _IR_TYPES[kind], shape, writable))
    return Signature(name, header.result.text, tuple(parameters))


def with_arrays(signature: Signature, shapes: Mapping[str, Shape], types: Mapping[str, str]) -> Signature:
    """Complete and check what is known about the arrays."""
    arrays = [p.name for p in signature.parameters if p.shape is not None]
    if unknown := [name for name in (*shapes, *types) if name not in arrays]:
        raise ValueError(f"`{signature.name}` has no array `{unknown[0]}`; it has {', '.join(arrays) or 'none'}")
    integers = {p.name for p in signature.parameters if p.shape is None and p.type not in FLOATS}
    parameters = []
    for parameter in signature.parameters:
        given = shapes.get(parameter.name, parameter.shape)
        if given is not None:
            extents = map(str, given if isinstance(given, tuple) else (given,))
            shape = tuple(_extent(extent, parameter.name, integers) for extent in extents)
            parameter = replace(parameter, shape=shape, type=types.get(parameter.name, parameter.type))
        parameters.append(parameter)
    return replace(signature, parameters=tuple(parameters))


def _extent(text: str, array: str, integers: set[str]) -> str:
    """`text` as a Python expression of the integer parameters, each renamed so that none is a keyword."""
    advice = f"state it with the function's integer parameters, as in shapes={{'{array}': 'n'}}"
    if not text.strip():
        raise ValueError(f"the shape of `{array}` is not known: {advice}")
    renamed = re.sub(r"\b[A-Za-z_]\w*", lambda name: f"_{name[0]}", re.sub("/+", "//", text.strip()))
    try:
        nodes = list(ast.walk(ast.parse(renamed, mode="eval")))
    except SyntaxError:
        nodes = []
    names = {node.id[1:] for node in nodes if isinstance(node, ast.Name)}
    whole = all(type(node.value) is int for node in nodes if isinstance(node, ast.Constant))
    if not (nodes and whole and names <= integers and all(isinstance(node, _ARITHMETIC) for node in nodes)):
        raise ValueError(f"cannot work out the extent `{text}` of `{array}`: {advice}")
    return ast.unparse(nodes[0])


def _parameter(declaration: str, text: str) -> Parameter:
    found = _PARAMETER.fullmatch(declaration)
    element, star, rest = found[1].partition("*") if found else ("", "", "")
    kind = _number_type(element, text)
    if not found or kind in (None, "void") or _QUALIFIERS.sub("", rest).strip() or (star and found[3]):
        raise TypeError(f"cannot pass `{declaration}`; {_SUPPORTED}")
    assert kind is not None
    extents = [_QUALIFIERS.sub("", extent) for extent in re.findall(r"\[([^]]*)\]", found[3])]
    if not star and not extents:
        return Parameter(found[2], kind)
    return Parameter(found[2], kind, tuple(extents or [""]), not re.search(r"\bconst\b", element))


def _number_type(spelling: str, text: str) -> str | None:
    """The canonical name of a number type or `void`, through any typedefs in `text`."""
    words = _QUALIFIERS.sub(" ", _ATTRIBUTES.sub(" ", spelling)).split()
    for _ in range(8):
        if len(words) != 1 or words[0] in _WORDS:
            break
        name = re.escape(words[0])
        if alias := re.search(rf"\btypedef\s([\w\s:]+?)\s{name}\s*;|\busing\s+{name}\s*=([\w\s:]+);", text):
            words = re.sub(r"\bstd::", "", alias[1] or alias[2]).split()
    if not words or not _WORDS.issuperset(words) or {"long", "double"} <= set(words):
        return None
    base = next(word for word in ("void", "double", "float", "char", "short", "long", "int") if word in (*words, "int"))
    return f"unsigned {base}" if "unsigned" in words else "signed char" if base == "char" else base
