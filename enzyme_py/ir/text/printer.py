"""Prints functions as LLVM reads them."""

import re
from functools import lru_cache

from enzyme_py.ir.attributes import Attributes
from enzyme_py.ir.function import Block, Function
from enzyme_py.ir.metadata import LineTable, Metadata, MetadataTable
from enzyme_py.ir.ops import (
    BINARY,
    CASTS,
    Alloca,
    Atomic,
    Call,
    Compare,
    Instruction,
    Load,
    MemoryAccess,
    Offset,
    Store,
)
from enzyme_py.ir.types import VOID
from enzyme_py.ir.values import Constant, NodeOperand, Value, spell

_HINT = re.compile(r"[A-Za-z_][A-Za-z_]*(?:\.[A-Za-z_]+){0,2}")


def _join(*words: str | Attributes) -> str:
    return " ".join(filter(None, map(str, words)))


@lru_cache(4096)
def _stem(name: str) -> str:
    return hint[0] if (hint := _HINT.match(name)) else ""


def print_declaration(function: Function) -> str:
    parameters = [_join(p.type.text, p.attributes) for p in function.parameters] + ["..."] * function.variadic
    head = f"{function.result} @{spell(function.name)}({', '.join(parameters)})"
    return _join(
        "declare", "extern_weak" * ("extern_weak" in function.linkage), function.prefix, head, function.attributes
    )


class Printer:
    """`unit` is the compile unit that a generated function's source locations go under, if they are wanted."""

    def __init__(self, function: Function, table: MetadataTable, unit: Metadata | None = None) -> None:
        self._function, self._table = function, table
        self._names: dict[Value | Block, str] = {}
        self._lines: LineTable | None = None
        if unit and function.generated:
            first = next((i.location for i in function.instructions() if i.location and i.location.file), None)
            self._lines = LineTable(table, unit, function.name, first) if first else None

    def text(self) -> str:
        function = self._function
        parameters = [_join(p.type.text, p.attributes, self._name(p)) for p in function.parameters]
        head = f"{function.result} @{spell(function.name)}({', '.join(parameters + ['...'] * function.variadic)})"
        if function.generated:
            attached = [f"!dbg {self._lines.subprogram}"] if self._lines else []
        else:
            attached = [f"!{kind} {self._table.reference(node)}" for kind, node in function.metadata.items()]
        personality = function.personality and f"personality ptr {function.personality}"
        rest = _join(function.address, function.attributes, function.placement, personality, *attached)
        lines = [_join("define", *function.linkage, function.prefix, head, rest, "{")]
        for block in function.blocks:
            lines.append(f"{self._name(block)[1:]}:{self._remark(block)}")
            lines += [f"  {self.instruction(i)}{self._attachments(i)}{self._remark(i)}" for i in block.instructions]
        return "\n".join([*lines, "}"])

    def _remark(self, about: Value | Block) -> str:
        """A comment for the end of a line."""
        return ""

    def _name(self, named: Value | Block) -> str:
        name = self._names.get(named)
        if name is None:
            if isinstance(named, Constant):
                return self._table.reference(named.node) if isinstance(named, NodeOperand) else named.text
            if self._function.generated or not named.name:
                name = f"%{_stem(named.name) or ('v' if self._function.generated else 'enzyme')}.{len(self._names)}"
            else:
                name = "%" + named.name
            self._names[named] = name
        return name

    def _typed(self, value: Value) -> str:
        return f"{value.type.text} {self._names.get(value) or self._name(value)}"

    def _attachments(self, instruction: Instruction) -> str:
        generated, text = self._function.generated, ""
        for kind, node in instruction.metadata.items():
            if not (generated and kind == "dbg"):
                text += f", !{kind} {self._table.reference(node)}"
        return f"{text}, !dbg {self._lines.write(instruction.location)}" if self._lines else text

    def instruction(self, it: Instruction) -> str:
        if it.op == "#dbg":
            return "  " + it.trailer
        head, tail = " ".join((it.op, *it.flags)) if it.flags else it.op, ""
        if isinstance(it, Compare):
            head += " " + it.predicate
        elif isinstance(it, Call):
            head = f"{it.details.tail} {head}" if it.details.tail else head
        elif isinstance(it, (MemoryAccess, Alloca)):
            head = _join(head, it.operation) if isinstance(it, Atomic) else head
            tail = " ".join(("", *it.ordering) if isinstance(it, MemoryAccess) else ()) + f", align {it.align}"
        if it.type is not VOID:
            head = f"{self._name(it)} = {head}"
        text = f"{head} {self._operands(it)}".rstrip() + tail
        return f"{text} {it.trailer}" if it.trailer else text

    def _operands(self, it: Instruction) -> str:
        op, operands = it.op, it.operands
        if op in BINARY or op in ("icmp", "fcmp"):
            return f"{self._typed(operands[0])}, {self._name(operands[1])}"
        if op in CASTS:
            return f"{self._typed(operands[0])} to {it.type}"
        if isinstance(it, Call):
            return self._call(it)
        if op == "phi":
            pairs = (f"[ {self._name(v)}, {self._name(b)} ]" for v, b in zip(operands, it.targets, strict=True))
            return f"{it.type} {', '.join(pairs)}"
        if isinstance(it, Store):
            return f"{self._typed(operands[0])}, {self._typed(operands[1])}"
        if isinstance(it, Load):
            return f"{it.type.text}, {self._typed(operands[0])}"
        typed = list(map(self._typed, operands))
        labels = [f"label {self._name(b)}" for b in it.targets]
        if op == "switch":
            cases = "".join(f"\n    {value}, {label}" for value, label in zip(typed[1:], labels[1:], strict=True))
            return f"{typed[0]}, {labels[0]} [{cases}\n  ]"
        if op == "indirectbr":
            return f"{typed[0]}, [{', '.join(labels)}]"
        if op == "ret" and not operands:
            return "void"
        if op == "va_arg":
            typed.append(it.type.text)
        elif op == "landingpad":
            typed.insert(0, it.type.text)
        elif isinstance(it, (Alloca, Offset)):
            typed.insert(0, str(it.element))
        return ", ".join([*typed, *labels, *map(str, it.indices)])

    def _call(self, it: Call) -> str:
        details = it.details
        arguments = (_join(v.type.text, details.of_argument(k), self._name(v)) for k, v in enumerate(it.arguments))
        call = f"{self._name(it.function)}({', '.join(arguments)})"
        text = _join(details.prefix, it.type.text, details.signature, call, details.attributes, details.bundles)
        labels = [f"label {self._name(b)}" for b in it.targets]
        if it.op == "invoke":
            return f"{text}\n          to {labels[0]} unwind {labels[1]}"
        return f"{text}\n          to {labels[0]} [{', '.join(labels[1:])}]" if labels else text
