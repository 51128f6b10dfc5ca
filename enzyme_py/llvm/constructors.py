"""Put static constructors in `.init_array`.

llvmlite's code generator puts them in `.ctors`, which lld links and never runs. This is the last step before code
generation: nothing refers to the entries, so an optimiser would delete them.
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


def _comdat(owner: str, text: str) -> str:
    """An inline variable's initialiser is kept or dropped with the variable, and its entry must be too."""
    found = re.search(rf"^@{re.escape(owner)} = .*, comdat(?:\(\$({_NAME})\))?(?:,|$)", text, re.M)
    return f", comdat(${found[1] or owner})" if found else ""
