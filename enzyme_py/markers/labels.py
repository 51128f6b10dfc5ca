"""Turns a computed `goto` into a `switch`, with a small number for the address of each label.

A copy of a function has labels of its own, while its tables would hold the original's. So the original changes too,
and its tables with it. A function that other files may define as well is left alone, as they would disagree.
"""

import re
from collections.abc import Iterable
from itertools import count

from enzyme_py.ir.module import Module
from enzyme_py.ir.values import Symbol

_LABEL = r'%(?:"[^"]*"|[-\w$.]+)'
_JUMP = re.compile(rf"^  indirectbr (ptr .*), \[((?:label {_LABEL}(?:, )?)+)\]", re.M)


def number_labels(module: Module, roots: Iterable[str]) -> None:
    """In all that `roots` can reach."""
    jumping = [name for name, text in module.function_texts.items() if "\n  indirectbr " in text]
    reached = module.reach(roots) if jumping else ()
    for name in jumping:
        if name in reached and not any(word.startswith(("linkonce", "weak", "avail")) for word in module.linkage(name)):
            _rewrite(module, name)


def _rewrite(module: Module, name: str) -> None:
    numbers, serial = dict[str, int](), count()
    address = re.compile(rf"blockaddress\({re.escape(Symbol(name).text)}, ({_LABEL})\)")

    def number(label: str) -> int:
        return numbers.setdefault(label, len(numbers) + 1)

    def switch(jump: re.Match[str]) -> str:
        (default, *others), value = re.findall(_LABEL, jump[2]), f"%enzyme.label.{next(serial)}"
        # A label may be listed twice, and its phis count the edges. The repeat gets a case that never occurs.
        codes = [-k if label in others[:k] else number(label) for k, label in enumerate(others)]
        cases = "".join(f"    i64 {code}, label {label}\n" for code, label in zip(codes, others, strict=True))
        return f"  {value} = ptrtoint {jump[1]} to i64\n  switch i64 {value}, label {default} [\n{cases}  ]"

    def numbered(text: str) -> str:
        return address.sub(lambda found: f"inttoptr (i64 {number(found[1])} to ptr)", text)

    module.function_texts[name] = numbered(_JUMP.sub(switch, module.function_texts[name]))
    for variable, line in list(module.global_lines.items()):
        if "blockaddress(" in line:
            module.add_global(variable, numbered(line.partition(" = ")[2]))
