"""Put static constructors in `.init_array`, or move them to another module.

llvmlite's code generator puts them in `.ctors`, which lld links and never runs. Mending that is the last step before
code generation: nothing refers to the entries, so an optimiser would delete them.
"""

import re

_NAME = r'(?:[-\w$.]+|"[^"]*")'
_TABLE = re.compile(r"^@llvm\.global_(ctors|dtors) = .*", re.M)
_ENTRY = re.compile(rf"\{{ i32 (\d+), ptr @({_NAME}), ptr (?:null|@({_NAME})) \}}")
_SECTIONS = {"ctors": ".init_array", "dtors": ".fini_array"}
_DEFAULT_PRIORITY = "65535"


def has_constructors(text: str) -> bool:
    return "\n@llvm.global_ctors = " in text or "\n@llvm.global_dtors = " in text


def use_init_array(text: str) -> str:
    def entries(table: re.Match[str]) -> str:
        lines = []
        for index, (priority, function, owner) in enumerate(_ENTRY.findall(table[0])):
            section = _SECTIONS[table[1]] + ("" if priority == _DEFAULT_PRIORITY else f".{priority}")
            comdat = _comdat(owner, text) if owner else ""
            lines.append(f'@enzyme.{table[1]}.{index} = private global ptr @{function}, section "{section}"{comdat}')
        return "\n".join(lines)

    return _TABLE.sub(entries, text)


def hand_over(text: str, prefix: str) -> tuple[str, str]:
    """`text` without its ordinary constructors and destructors, and the lines that make another module run them."""
    other: list[str] = []

    def split(table: re.Match[str]) -> str:
        kept, moved, aliases = [], [], ""
        for index, entry in enumerate(_ENTRY.finditer(table[0])):
            if entry[1] != _DEFAULT_PRIORITY or entry[3]:
                kept.append(entry[0])
                continue
            name = f"@{prefix}.{table[1]}.{index}"
            aliases += f"\n{name} = hidden alias void (), ptr @{entry[2]}"
            other.append(f"declare hidden void {name}()")
            moved.append(f"{{ i32 {_DEFAULT_PRIORITY}, ptr {name}, ptr null }}")
        other.append(_table(table[1], moved))
        return _table(table[1], kept) + aliases

    return _TABLE.sub(split, text), "\n".join(other)


def _table(kind: str, entries: list[str]) -> str:
    elements = ", ".join(f"{{ i32, ptr, ptr }} {entry}" for entry in entries)
    return f"@llvm.global_{kind} = appending global [{len(entries)} x {{ i32, ptr, ptr }}] [{elements}]" * bool(entries)


def _comdat(owner: str, text: str) -> str:
    """An inline variable's initialiser is kept or dropped with the variable, and its entry must be too."""
    found = re.search(rf"^@{re.escape(owner)} = .*, comdat(?:\(\$({_NAME})\))?(?:,|$)", text, re.M)
    return f", comdat(${found[1] or owner})" if found else ""
