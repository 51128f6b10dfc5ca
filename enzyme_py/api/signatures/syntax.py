"""The signature of a C or C++ function, from clang's syntax tree.

Clang prints the declarations whose names contain a given string, which for `f` are most of the standard library. So the
function is first given a name like no other. A declaration shows the parameters' names but not their extents; a typedef
of the function's type shows those, and what each type name stands for.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from enzyme_py.api.library import Program
from enzyme_py.api.signatures.signature import DTYPES, SUPPORTED, Parameter, Signature, names_in

Node = dict[str, Any]

_SOUGHT = "enzymepysought"
_PROBE = _SOUGHT + "_type"
_LITERAL = rb""""(?:[^"\\\n]|\\.)*"|\b\d[\w.']*|'(?:[^'\\\n]|\\.)*'"""
_ARRAYS = ("ConstantArrayType", "VariableArrayType", "IncompleteArrayType")
_SUGAR = (
    *("QualType", "TypedefType", "UsingType", "ElaboratedType", "ParenType", "AttributedType", "MacroQualifiedType"),
    *("TypeOfExprType", "TypeOfType", "DecltypeType", "AutoType", "PredefinedSugarType", "UnaryTransformType"),
    *("TemplateSpecializationType", "SubstTemplateTypeParmType"),
)


def from_source(program: Program, name: str) -> Signature:
    if not re.fullmatch(r"(::)?([^\W\d]\w*::)*[^\W\d]\w*", name):
        raise ValueError(f"`{name}` is not the name of a function, such as `loss` or `model::loss`")
    last = name.rpartition("::")[2].encode()

    def renamed(text: bytes) -> bytes:
        return re.sub(rb"%b|\b(%b)\b" % (_LITERAL, last), lambda m: _SOUGHT.encode() if m[1] else m[0], text)

    text = renamed(program.text)
    nodes = _tree(program, text + b"\ntypedef __typeof__(%b) %b;" % (renamed(name.encode()), _PROBE.encode()))
    definition, type = _definition(nodes), _probed(nodes)
    if not (definition and type and type["kind"].startswith("Function")):
        if any(node.get("name") == _SOUGHT and _has_body(node) for node in nodes):
            advice = "write its namespace; for overloads, templates and methods, write a function that calls one"
            raise ValueError(f"`{name}` does not name one plain function: {advice}")
        raise ValueError(f"the source has no definition of `{name}`")
    declared = [node for node in definition["inner"] if node.get("kind") == "ParmVarDecl"]
    if definition.get("variadic"):
        raise TypeError(f"cannot pass `...`; {SUPPORTED}")
    result, *types = type["inner"]
    if program.language == "c" and declared and "previousDecl" in definition:
        # C gives a function the type of its prototype, which may have other extents or none.
        start, end = declared[0]["range"]["begin"], declared[-1]["range"]["end"]
        listed = text[start["offset"] : end["offset"] + end["tokLen"]]
        again = _probed(_tree(program, text + b"\ntypedef void %b(%b);" % (_PROBE.encode(), listed)))
        types = again["inner"][1:] if again else types
    if (returned := _spelling(_plain(result)[0])) not in (*DTYPES, "void"):
        raise TypeError(f"`{name}` must return a number or nothing, not `{_spelling(result)}`")
    names = [node.get("name", f"arg{k}").replace(_SOUGHT, last.decode()) for k, node in enumerate(declared)]
    parameters = [_parameter(*pair, last.decode(), program.language) for pair in zip(names, types, strict=True)]
    return Signature(name, returned, tuple(parameters))


def _tree(program: Program, text: bytes) -> list[Node]:
    """Every node of the declarations that are sought."""
    listing, decoder, nodes = program.syntax_tree(text, _SOUGHT), json.JSONDecoder(), list[Node]()
    end = 0
    while (start := listing.find("{", end)) >= 0:
        root, end = decoder.raw_decode(listing, start)
        nodes += _walk(root)
    return nodes


def _walk(node: Node) -> Iterator[Node]:
    yield node
    for inner in node.get("inner", ()):
        yield from _walk(inner) if inner.get("kind") != "CompoundStmt" else ()


def _has_body(node: Node) -> bool:
    return any(inner.get("kind") in ("CompoundStmt", "CXXTryStmt") for inner in node.get("inner", ()))


def _probe(nodes: list[Node]) -> Node | None:
    return next((node for node in nodes if node.get("name") == _PROBE and not node.get("isInvalid")), None)


def _probed(nodes: list[Node]) -> Node | None:
    probe = _probe(nodes)
    return _plain(probe["inner"][0])[0] if probe else None


def _definition(nodes: list[Node]) -> Node | None:
    """The probe names the function's last declaration."""
    declarations = {node["id"]: node for node in nodes if node.get("kind") in ("FunctionDecl", "CXXMethodDecl")}
    named = next((node["referencedDecl"]["id"] for node in _walk(_probe(nodes) or {}) if "referencedDecl" in node), "")
    while (found := declarations.get(named)) and not _has_body(found):
        named = found.get("previousDecl")
    return found


def _plain(type: Node, is_constant: bool = False) -> tuple[Node, bool]:
    """What a type stands for, and whether that is `const`."""
    while type["kind"] in (*_SUGAR, "DecayedType") and "inner" in type:
        is_constant |= "const" in type.get("qualifiers", "")
        type = type["inner"][0 if type["kind"] == "DecayedType" else -1]
    return type, is_constant


def _spelling(type: Node) -> str:
    if type["kind"] == "ComplexType":
        return "_Complex " + _spelling(_plain(type["inner"][0])[0])
    return re.sub(r"\bstd::__\w+::", "std::", type["type"]["qualType"])


def _parameter(name: str, declared: Node, function: str, language: str) -> Parameter:
    type, is_constant = _plain(declared)
    is_reference, extents = type["kind"] == "LValueReferenceType", list[str]()
    if is_reference or type["kind"] == "PointerType":
        extents = [] if is_reference else [""]
        type, is_constant = _plain(type["inner"][0])
    while type["kind"] in _ARRAYS:
        size = _expression(type["inner"][1]) if len(type["inner"]) > 1 else str(type.get("size", ""))
        extents.append(size.replace(_SOUGHT, function))
        type, is_constant = _plain(type["inner"][0], is_constant)
    if (number := _spelling(type)) not in DTYPES:
        raise TypeError(f"cannot pass `{name}`, of type `{_spelling(declared)}`; {SUPPORTED}")
    if not extents and (is_constant or not is_reference):
        return Parameter(name, number)
    rows = "".join(f"[{extent}]" for extent in extents[not is_reference :])
    if language == "c++" and names_in(rows):
        raise TypeError(f"cannot pass `{name}`: C++ cannot call a function with rows of variable length; use a pointer")
    cast = f"{'*' * is_reference}({number} (*){rows})" if language == "c++" else ""
    return Parameter(name, number, tuple(extents), not is_constant, cast)


def _expression(node: Node) -> str:
    """An extent. What is not arithmetic on names makes one that cannot be worked out."""
    inner = [_expression(operand) for operand in node.get("inner", ())]
    match node["kind"]:
        case "IntegerLiteral":
            return str(node["value"])
        case "DeclRefExpr":
            return str(node["referencedDecl"]["name"])
        case "BinaryOperator":
            return f"{inner[0]} {node['opcode']} {inner[1]}"
        case "ParenExpr":
            return f"({inner[0]})"
        case "ImplicitCastExpr":
            return inner[0]
    return "?"
