"""Rewrite LLVM 22's print so that an older LLVM reads it.

Each entry names the release that introduced a spelling, and what came before. Most are facts for the optimiser,
which can be dropped without changing what the program does. Intrinsics that came later are in `intrinsics`.
"""

import re
from collections.abc import Callable
from itertools import filterfalse

from enzyme_py.llvm.intrinsics import replace_intrinsics
from enzyme_py.llvm.versions import LLVM_VERSION

_Spelling = tuple[int, str, str | Callable[[re.Match[str]], str]]
_STRING_OR_COMMENT = re.compile(r'"[^"]*"|;.*')
_HIDDEN = re.compile(r'"(\d+)"')
_FAST_MATH = r"(?: (?:fast|reassoc|nnan|ninf|nsz|arcp|contract|afn))+"
_ALIGNED_OPERAND = {"load": 0, "gather": 0, "store": 1, "scatter": 1}
_DROPPED_FEATURE = re.compile(r"[-+](?:3dnowa?|avx512(?:er|pf)|prefetchwt1|avx10\.\d-256|amx-transpose)")
_FEATURES = re.compile(r'("target-features"=")([^"]*)')


def without_dropped_features(text: str) -> str:
    """The other way: older compilers name some that LLVM 22 would warn about, for every function."""
    return _FEATURES.sub(lambda it: it[1] + ",".join(filterfalse(_DROPPED_FEATURE.fullmatch, it[2].split(","))), text)


def respell(text: str, reader: int) -> str:
    if reader >= LLVM_VERSION:
        return text
    hidden: list[str] = []

    def hide(found: re.Match[str]) -> str:
        hidden.append(found[0])
        return f'"{len(hidden) - 1}"'

    text = _apply(_STRINGS, replace_intrinsics(text, reader), reader)
    # The user's strings and quoted names may hold anything, so the patterns never see them.
    text = _apply(_SPELLINGS, _STRING_OR_COMMENT.sub(hide, text), reader)
    if reader < 19:
        text += "".join(_debug_declarations(text))
    # An empty group is an error, and ours may have lost its only attribute.
    text = re.sub(r"^(attributes #\d+ = \{) \}", r'\1 "enzyme" }', text, flags=re.M)
    return _HIDDEN.sub(lambda found: hidden[int(found[1])], text)


def _apply(spellings: list[_Spelling], text: str, reader: int) -> str:
    for since, pattern, older in spellings:
        if reader < since:
            text = re.sub(pattern, older, text, flags=re.M)
    return text


def _operands(text: str) -> list[str]:
    """Split at the commas outside brackets."""
    parts, depth, start = [], 0, 0
    for index, character in enumerate(text):
        depth += (character in "([{<") - (character in ")]}>")
        if character == "," and not depth:
            parts.append(text[start:index].strip())
            start = index + 1
    return [*parts, text[start:].strip()]


def _alignment_operand(found: re.Match[str]) -> str:
    """The alignment of a masked access was an operand after the address."""
    head, kind, operands = found[1], found[2], _operands(found[3])
    at = _ALIGNED_OPERAND[kind]
    alignment = re.search(r" align (\d+)", operands[at])
    operands[at] = re.sub(r" align \d+", "", operands[at])
    operand = "i32 immarg" if head.startswith("declare") else f"i32 {alignment[1] if alignment else 1}"
    operands.insert(at + 1, operand)
    return f"{head}({', '.join(operands)})"


def _without_location(name: str) -> Callable[[re.Match[str]], str]:
    """Older releases count a kind of memory that they cannot name as the default kind."""

    def merge(found: re.Match[str]) -> str:
        accesses = dict(part.rpartition(": ")[::2] for part in found[1].split(", "))
        default = accesses.pop("", "none")
        accesses = {"argmem": default, "inaccessiblemem": default, **accesses}
        dropped = {accesses.pop(key) for key in list(accesses) if key.startswith(name)}
        # Target state was inaccessible memory; errno was not.
        if name == "target_mem":
            accesses["inaccessiblemem"] = _union({accesses["inaccessiblemem"], *dropped})
        else:
            default = _union({default, *dropped})
        return f" memory({', '.join([default, *(f'{k}: {v}' for k, v in accesses.items() if v != default)])})"

    return merge


def _union(accesses: set[str]) -> str:
    return "".join(kind for kind in ("read", "write") if any(kind in access for access in accesses)) or "none"


def _memory_attributes(found: re.Match[str]) -> str:
    accesses = dict(part.rpartition(": ")[::2] for part in found[1].split(", "))
    access = _union(set(accesses.values()))
    how = {"none": " readnone", "read": " readonly", "write": " writeonly", "readwrite": ""}[access]
    if access == "none" or accesses.get("", "none") != "none":
        return how
    arguments, hidden = (accesses.get(place, "none") != "none" for place in ("argmem", "inaccessiblemem"))
    where = (
        "inaccessiblemem_or_argmemonly"
        if arguments and hidden
        else "argmemonly"
        if arguments
        else "inaccessiblememonly"
    )
    return f" {where}{how}"


def _debug_call(found: re.Match[str]) -> str:
    kind, (*operands, location) = found[1], _operands(found[2])
    if kind == "assign":  # a value, and where it was stored
        kind, operands = "value", operands[:3]
    return f"  call void @llvm.dbg.{kind}({', '.join(f'metadata {o}' for o in operands)}), !dbg {location}"


def _debug_declarations(text: str) -> list[str]:
    return [
        f"declare void @llvm.dbg.{kind}({', '.join(['metadata'] * count)})\n"
        for kind, count in (("value", 3), ("declare", 3), ("label", 1))
        if f"call void @llvm.dbg.{kind}(" in text
    ]


def _lanes(found: re.Match[str]) -> str:
    """Spell out each `splat` of an instruction or global, whose length is that of the last vector type before it."""
    line = found[0]
    while splat := re.search(r"splat \(([^()]*)\)", line):
        length = re.findall(r"<(\d+) x ", line[: splat.start()])[-1]
        line = f"{line[: splat.start()]}<{', '.join([splat[1]] * int(length))}>{line[splat.end() :]}"
    return line


_STRINGS: list[_Spelling] = [
    (19, r'^(!\d+ = !\{!"branch_weights"), !"expected"', r"\1"),
    (18, r'^(target datalayout = .*)-i128:128(.*\ntarget triple = "(?:x86_64|i\d86))', r"\1\2"),
]
_SPELLINGS: list[_Spelling] = [
    (22, r" nocreateundeforpoison\b", ""),
    (22, r" memory\(([^)]*target_mem[^)]*)\)", _without_location("target_mem")),
    # LLVM 22 leaves these behind when it upgrades older bitcode, and they crash the reader.
    (22, r"^declare void @llvm\.lifetime\.\w+\.i64\(i64\).*", ""),
    (22, r"^(declare void @llvm\.lifetime\.\w+\.p\d+\()", r"\1i64 immarg, "),
    (22, r"(call void @llvm\.lifetime\.\w+\.p\d+\()", r"\1i64 -1, "),
    (22, r"^(.*@llvm\.masked\.(load|store|gather|scatter)\.[\w.]+)\((.*)\)", _alignment_operand),
    (22, r"(?<== )ptrtoaddr\b", "ptrtoint"),
    (22, r", dataSize: \d+", ""),
    (21, r" captures\(none\)", " nocapture"),
    (21, r" captures\([^)]*\)| dead_on_return\b", ""),
    (21, r" memory\(([^)]*errnomem[^)]*)\)", _without_location("errnomem")),
    (21, r", (?:atomGroup|atomRank|keyInstructions|enumKind): \w+", ""),
    (21, r"^(!\d+ = .*!DILabel\(.*line: \d+).*\)", r"\1)"),
    (20, r"(?<=icmp) samesign\b| nofpclass\([^)]*\)", ""),
    (20, rf"(= fp(?:ext|trunc)){_FAST_MATH}", r"\1"),
    (20, rf"(= (?:tail )?call|= phi|= select){_FAST_MATH}(?=(?: i1 [^,]*,| [a-z]\w*(?:\([^)]*\))?)* \{{)", r"\1"),
    (19, r"^ +#dbg_(\w+)\((.*)\)$", _debug_call),
    (19, r" range\([^)]*\)| initializes\((?:\([^)]*\)(?:, )?)*\)", ""),
    (19, r"(getelementptr(?: inbounds)?)(?: nusw| nuw| inrange\([^)]*\))+", r"\1"),
    (19, r"(\btrunc)(?: nuw| nsw)+|(\buitofp) nneg\b", r"\1\2"),
    (19, r"(@llvm\.(?:va_start|va_end|va_copy|eh\.typeid\.for))\.p0\b", r"\1"),
    (18, r" (?:dead_on_unwind|writable)\b|(?<== or) disjoint\b|(?<== zext) nneg\b", ""),
    (18, r"(@llvm\.stack(?:save|restore))\.p0\b", r"\1"),
    (18, r"^.*\bsplat \(.*", _lanes),
    (18, r"(?<=DIDerivedType\(tag: )DW_TAG_variable", "DW_TAG_member"),
    (17, r", retainedNodes: !\d+", ""),
    (16, r", !DIAssignID !\d+|^!\d+ = distinct !DIAssignID\(\)", ""),
    (16, r" memory\(([^)]*)\)", _memory_attributes),
]
