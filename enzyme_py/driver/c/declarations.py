"""Make a stock clang keep what only Enzyme's plugin would: its attributes, and declarations that are `static`.

Clang drops an attribute it does not know, and an unused `static` variable, and either changes a derivative without
a word. So a source that has any is preprocessed, and they are respelled as `annotate` and `used`.
"""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING

from enzyme_py.diagnostics import Diagnostic, Location, refuse_if_any

if TYPE_CHECKING:
    from enzyme_py.ir.module import Module

DECLARATION_KEYS = (
    r"__enzyme_(?:register_|inactivefn|inactive_global|shadow_global|function_like|allocation_like|nofree)"
)
_ATTRIBUTE = r"(?:inactive|shadow|function_like|nofree|shouldrecompute)"
# `enzyme_nofree` is a tag too, so it counts only inside attribute brackets.
_MENTION = re.compile(
    rf"""{DECLARATION_KEYS} | enzyme_(?!nofree){_ATTRIBUTE} | enzyme\s*::\s*{_ATTRIBUTE}
       | (?:\[\[[^]]{{0,200}} | __attribute(?:[^);]|\)(?!\s*\))){{0,200}}) enzyme(?:_|\s*:)""".encode(),
    re.X,
)
_NEAR = 4096
_STRING = r'"(?:[^"\\\n]|\\.)*"'
_INITIALISER = r"\w*\s*(?:\)\s*\([^()]*\)\s*)?(?:\[[^][]*\]\s*)?(?=\{|=(?!=))"
_PIECES = re.compile(
    rf"""(?P<text>^\#.*|\b(?:u8|[uUL])?R"(?P<fence>[^(\s]*)\((?s:.*?)\)(?P=fence)"|{_STRING}|(?<!\w)(?:u8|[uUL])?'(?:[^'\\\n]|\\.)*')
      | (?P<attributes>\b__attribute(?:__)?\s*\(\s*\((?:{_STRING}|[^()"]|\((?:{_STRING}|[^()"]|\([^()]*\))*\))*\)\s*\)
                      |\[\[(?:{_STRING}|[^]["])*\]\])
      | (?P<declared>\b\w*{DECLARATION_KEYS}{_INITIALISER})
      | (?P<end>[;{{}}])""",
    re.M | re.X,
)
_ENZYME_ATTRIBUTE = re.compile(
    rf"{_STRING}|\b(?:(?:gnu|clang)\s*::\s*)?(?:__)?enzyme(?:_|\s*::\s*)(\w+?)(?:__)?\b(?:\s*\(([^()]*)\))?"
)
_LINE_MARKER = re.compile(r'^# (\d+) "(.*)"', re.M)


@dataclass(frozen=True)
class Prototype:
    """A declaration with one of Enzyme's annotations, which clang may lose if no definition follows."""

    name: str
    at: Location


def may_declare(text: bytes) -> bool:
    """The pattern is slow, so it is tried only near the word."""
    start, end = 0, 0
    for word in re.finditer(b"enzyme", text):
        if word.start() - _NEAR > end:
            if _MENTION.search(text, start, end):
                return True
            start = word.start() - _NEAR
        end = word.end() + _NEAR
    return bool(_MENTION.search(text, start, end))


def respell(preprocessed: bytes) -> tuple[bytes, list[Prototype]]:
    errors, prototypes, serial = list[Diagnostic](), list[Prototype](), count()
    # Nearly all of the text is library headers, which are passed over.
    stretches = re.split(r"^(?=# \d)", os.fsdecode(preprocessed), flags=re.M)
    respelled = "".join(_respell(text, errors, prototypes, serial) if "enzyme" in text else text for text in stretches)
    refuse_if_any(errors)
    return os.fsencode(respelled), prototypes


def _respell(text: str, errors: list[Diagnostic], prototypes: list[Prototype], serial: Iterator[int]) -> str:
    """`text` runs from one line marker to the next."""
    statement_start, annotated = 0, False

    def rewrite(piece: re.Match[str]) -> str:
        nonlocal statement_start, annotated
        if piece["declared"]:
            return f"{piece[0]} __attribute__((used)) "
        if piece["attributes"] and "enzyme" in piece[0]:
            annotated = True
            return _annotations(piece[0], _locate(text, piece.start()), errors)
        if piece["end"]:
            statement = text[statement_start : piece.start()] if annotated and piece[0] == ";" else ""
            statement_start, annotated = piece.end(), False
            if variables := _for_extern_variables(statement, serial):
                return f"; {variables}"
            if name := _declared_name(statement):
                prototypes.append(Prototype(name, _locate(text, piece.start())))
        return piece[0]

    return _PIECES.sub(rewrite, text)


def _for_extern_variables(statement: str, serial: Iterator[int]) -> str:
    """Declarations that say what the attributes of an `extern` statement do, which clang would drop."""
    attributes: list[str] = []

    def set_aside(piece: re.Match[str]) -> str:
        attributes.append(piece["attributes"] or "")
        return f" @{len(attributes) - 1} "

    plain = re.sub(r"\[[^][]*\]", "", _PIECES.sub(set_aside, statement))
    while (flatter := re.sub(r"<[^<>]*>", "", plain)) != plain:
        plain = flatter
    if not re.search(r"\bextern\b", plain) or re.search(
        r"[(=]|\b(thread_local|_Thread_local|__thread|template)\b", plain
    ):
        return ""
    declared, shared = [], list[str]()
    for position, declarator in enumerate(plain.split(",")):
        if not (named := re.search(r"(?<![\w@])(\w+)(?:\s|@\d+)*$", declarator)):
            return ""
        before, after = (re.findall(r"@(\d+)", it) for it in (declarator[: named.start()], declarator[named.start() :]))
        # What stands before the first name is about them all.
        shared = shared if position else before
        for number in dict.fromkeys([*shared, *before, *after]):
            for name, shadow in _ENZYME_ATTRIBUTE.findall(attributes[int(number)]):
                if name in ("inactive", "shadow"):
                    addresses = ", ".join(f"(void *)&({it})" for it in (named[1], shadow) if it)
                    variable = f"__enzyme_{name}_global_{next(serial)}_{named[1]}"
                    declared.append(f"static void *{variable}[] __attribute__((used)) = {{{addresses}}};")
    return " ".join(declared)


def refuse_lost_annotations(prototypes: Iterable[Prototype], module: "Module") -> None:
    """Clang annotates no variable that is defined elsewhere, and in older versions no function without a body."""
    annotated = module.references("llvm.global.annotations") if "llvm.global.annotations" in module else []
    keys = dict.fromkeys(module.functions, "inactivefn") | dict.fromkeys(module.variables, "inactive_global")
    refuse_if_any(
        Diagnostic(
            "lost-attribute",
            f"clang drops Enzyme's attribute from `{prototype.name}`, which this file does not define",
            prototype.at,
            help=f"declare it with a variable instead, such as `void *__enzyme_{key}_1 = (void *)&{prototype.name};`",
        )
        for prototype in prototypes
        for symbol, key in keys.items()
        if re.fullmatch(rf"{prototype.name}|_Z.*{len(prototype.name)}{prototype.name}.*", symbol)
        and not (module.defines(symbol) or symbol in annotated)
    )


def _annotations(attributes: str, at: Location, errors: list[Diagnostic]) -> str:
    scope = "clang::" if attributes.startswith("[[") else ""

    def annotate(found: re.Match[str]) -> str:
        name, argument = found.groups()
        if name is None:
            return found[0]
        if not re.fullmatch(_ATTRIBUTE, name) or (name in ("function_like", "shadow")) != bool(argument):
            errors.append(_unknown_attribute(found[0], at))
        value = f'"enzyme_{name}=" {argument}' if argument else f'"enzyme_{name}"'
        value = f'"enzyme_shadow", &({argument})' if name == "shadow" else value
        return f"{scope}annotate({value})"

    if re.match(r"\[\[\s*using\s+enzyme\b", attributes):
        errors.append(_unknown_attribute("using enzyme", at))
    return _ENZYME_ATTRIBUTE.sub(annotate, attributes)


def _unknown_attribute(spelling: str, at: Location) -> Diagnostic:
    known = '`enzyme_inactive`, `enzyme_shadow(g)`, `enzyme_function_like("name")`, `enzyme_nofree`'
    known += " and `enzyme_shouldrecompute`"
    return Diagnostic(
        "unknown-attribute", f"unsupported attribute `{spelling}`", at, help=f"the attributes are {known}"
    )


def _declared_name(statement: str) -> str | None:
    declarator = re.split(r"[([=]", _PIECES.sub(" ", statement), maxsplit=1)[0]
    names: list[str] = re.findall(r"[A-Za-z_]\w*", declarator)
    return names[-1] if names else None


def _locate(text: str, offset: int) -> Location:
    if not (marker := _LINE_MARKER.match(text)):
        return Location()
    column = offset - text.rfind("\n", 0, offset)
    return Location(marker[2], int(marker[1]) + text.count("\n", marker.end(), offset) - 1, column)
