"""Prints and parses linear IR, so that one pass can be run on it alone.

The text is a module whose functions may hold linear instructions. What LLVM has no syntax for follows a `;;`, written
as Python would: `m3` is an object in memory, `T("double")` a type, and `V("%x")` a value. Source lines are left out.
"""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

from enzyme_py.analysis.bytes import Layout, Strength
from enzyme_py.diagnostics import Diagnostic, Location, Note
from enzyme_py.ir.builder import FALSE, TRUE
from enzyme_py.ir.function import Block, Function, Remainder, Reversal
from enzyme_py.ir.metadata import MetadataTable
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, Instruction, Phi
from enzyme_py.ir.storage import Access, Offsets, Origin, Storage
from enzyme_py.ir.text.parser import CONTINUATION, FunctionParser
from enzyme_py.ir.text.printer import Printer
from enzyme_py.ir.text.syntax import Cursor
from enzyme_py.ir.types import I1, VOID, Type, words
from enzyme_py.ir.values import Int, Role, Value
from enzyme_py.linear.conventions import Convention, RuleUse
from enzyme_py.linear.ops import CLASSES, Guard, Linear, Sharing
from enzyme_py.linear.program import Form, Mode, Plan, Program, Routine

_MARK = ";; "
_IN_LLVM_SYNTAX = words("op type name users targets block flags indices trailer metadata location attributes details")
_RECORDS: tuple[type, ...] = (
    *(Access, Convention, Diagnostic, Layout, Location, Note, Offsets, Remainder, Reversal, RuleUse),
    *(Form, Guard, Origin, Role, Sharing, Strength, Storage, Mode, frozenset, set),
)
_CLASSES = {kind.OP.removeprefix("linear."): kind for kind in CLASSES}


def _fields(record: Any, *omitted: str) -> dict[str, object]:
    values = ((each, getattr(record, each.name)) for each in fields(record) if each.name not in omitted)
    return {each.name: value for each, value in values if value != each.default}


class LinearPrinter(Printer):
    def __init__(self, function: Function, table: MetadataTable | None = None) -> None:
        super().__init__(function, table or MetadataTable())

    def located(self, it: Instruction) -> str:
        """One instruction, with the names that it has in the whole function."""
        self.text()
        return self.instruction(it)

    def instruction(self, it: Instruction) -> str:
        if not isinstance(it, Linear):
            return super().instruction(it)
        if isinstance(it, Phi):
            return super().instruction(it).replace(" = phi ", " = linear.phi ", 1)
        operands = ", ".join(map(self._typed, it.operands))
        if it.type is VOID:
            return f"{it.op} {operands}"
        result = "" if it.type == it.operands[-1].type else f"{it.type}, "
        return f"{self._name(it)} = {it.op} {result}{operands}"

    def _remark(self, about: Value | Block) -> str:
        own = {k: v for k, v in vars(about).items() if k not in _IN_LLVM_SYNTAX and k[0] != "_" and k != "instructions"}
        spelled = () if isinstance(about, Linear) else ("align", "element", "ordering", "operation", "predicate")
        own = {k: v for k, v in own.items() if k not in spelled and v != getattr(type(about), k, ...)}
        return f" {_MARK}{self.keywords(own)}" if own else ""

    def parameters(self) -> list[str]:
        described = ((self._name(p), self._remark(p)) for p in self._function.parameters)
        return [f"  {name}{remark}" for name, remark in described if remark]

    def keywords(self, values: Mapping[str, object]) -> str:
        return ", ".join(f"{name}={self._write(value)}" for name, value in values.items())

    def _write(self, value: Any) -> str:
        if isinstance(value, Storage):
            return f"m{value.number}"
        if isinstance(value, (Type, Value)):
            text = value.text if isinstance(value, Type) else self._typed(value)
            return f"{'T' if isinstance(value, Type) else 'V'}({text!r})"
        if isinstance(value, Enum):
            return f"{type(value).__name__}.{value.name}"
        if is_dataclass(value):
            return f"{type(value).__name__}({self.keywords(_fields(value))})"
        if isinstance(value, dict):
            return "{" + ", ".join(f"{self._write(k)}: {self._write(v)}" for k, v in value.items()) + "}"
        if isinstance(value, (set, frozenset)):
            return f"{type(value).__name__}([{', '.join(sorted(map(self._write, value)))}])"
        if isinstance(value, (tuple, list)) and not isinstance(value, Offsets):
            return f"({''.join(self._write(item) + ', ' for item in value).rstrip()})"
        return repr(value)


def print_program(program: Program, mode: Mode, module: Module) -> str:
    """`module` has the types, and the declarations of what the program calls."""
    listing, plain = Module.like(module), LinearPrinter(Function("", VOID, []))
    lines = [f"{_MARK}Mode({plain.keywords(_fields(mode))})"]
    lines += (f"{_MARK}Storage({plain.keywords(_fields(target))})" for target in program.storage)
    lines.append(f"{_MARK}Program({plain.keywords(_fields(program, 'routines', 'storage'))})")
    for routine in program.routines:
        printer = LinearPrinter(routine.function, listing.metadata)
        head, body = printer.text().split("\n", 1)
        described = f"{_MARK}Routine({printer.keywords(_fields(routine, 'function', 'plan'))})"
        lines += ["", described, head, *printer.parameters(), body, *_describe(routine.plan, printer)]
    for name in dict.fromkeys(call.callee for routine in program.routines for call in routine.function.every(Call)):
        if name in module.functions:
            listing.declare(module.header(name))
    return "\n".join([*lines, "", str(listing)])


def _describe(plan: Plan | None, printer: Printer) -> Iterator[str]:
    """For people. To transpose parsed code, plan it again."""
    if plan:
        for fate, values in (("store", plan.stored), ("recompute", plan.recomputed), ("undo", plan.undone)):
            for it in (value for value in values if isinstance(value, Instruction)):
                yield f"; {fate} at depth {plan.skeleton.flow.loop_of[it.block].depth}: {printer.instruction(it)}"
        yield from (f"; keep {target}" for target in plan.kept)


class _Parser(FunctionParser):
    def __init__(self, module: Module, storage: Sequence[Storage]) -> None:
        super().__init__(module.named_type, module.groups, module.metadata)
        self._module = module
        self._names: dict[str, Any] = {f"m{target.number}": target for target in storage}
        self._names |= {kind.__name__: kind for kind in _RECORDS}
        self._names |= {"Program": dict, "Routine": dict, "dict": dict, "T": lambda text: module.cursor(text).type()}
        self._names["V"] = lambda text: self._typed(module.cursor(text))

    def function(self, text: str) -> Function:
        head, *rest = [line.partition(" " + _MARK) for line in text.split("\n")]
        parameters = [line for line in rest if re.fullmatch(r" +%\S+", line[0])]
        body = [line for line in rest if line not in parameters and line[0].strip()]
        function = self.parse([head[0], *(code for code, _, _ in body)])
        function.generated = True
        subjects: list[object] = [self._values[code.strip()[1:]] for code, _, _ in parameters]
        subjects += (subject for block in function.blocks for subject in (block, *block.instructions))
        remarks = [remark for _, _, remark in parameters]
        for code, _, remark in body[:-1]:
            remarks.append(remarks.pop() + remark if code.startswith(CONTINUATION) else remark)
        for subject, remark in zip(subjects, remarks, strict=True):
            vars(subject).update(self.read(f"dict({remark})"))
        return function

    def _typed(self, cursor: Cursor) -> Value:
        """Passes know these two by their identity."""
        value = super()._typed(cursor)
        return (TRUE if value.value else FALSE) if isinstance(value, Int) and value.type == I1 else value

    def _start(self, op: str) -> Instruction:
        kind = _CLASSES[op.removeprefix("linear.")] if op.startswith("linear.") else None
        return kind(kind.OP, VOID) if kind else super()._start(op)

    def _operands(self, new: Instruction, cursor: Cursor) -> None:
        if not isinstance(new, Linear) or isinstance(new, Phi):
            super()._operands(new, cursor)
            return
        if not cursor.peek:
            return
        start, first = cursor.at, cursor.type()
        if not (is_explicit := cursor.peek == ","):
            cursor.at = start
        while cursor.peek:
            new.operands = *new.operands, self._typed(cursor)
        new.type = first if is_explicit else new.operands[-1].type if new.name else VOID

    def read(self, text: str) -> Any:
        return self._evaluate(ast.parse(text, mode="eval").body)

    def _evaluate(self, node: ast.expr | None) -> Any:
        match node:
            case ast.Name(name):
                return self._names[name]
            case ast.Attribute(ast.Name(kind), member):
                return self._names[kind][member]
            case ast.Call(ast.Name(name), arguments, keywords):
                named = {str(keyword.arg): self._evaluate(keyword.value) for keyword in keywords}
                return self._names[name](*map(self._evaluate, arguments), **named)
            case ast.Tuple(items) | ast.List(items):
                return tuple(map(self._evaluate, items))
            case ast.Dict(keys, values):
                return dict(zip(map(self._evaluate, keys), map(self._evaluate, values), strict=True))
        return ast.literal_eval(node or "")


def parse_program(text: str) -> tuple[Program, Mode, Module]:
    """The module holds the rest of the text."""
    module, storage, described = Module(text), list[Storage](), list[Any]()
    for line in (line.removeprefix(_MARK) for line in text.split("\n") if line.startswith(_MARK)):
        record = _Parser(module, storage).read(line)
        (storage if isinstance(record, Storage) else described).append(record)
    mode, rest, *settings = described
    names = [name for name in module.functions if module.has_body(name)]
    definitions = re.findall(r"^define .*?^}$", text, re.M | re.S)
    functions = [_Parser(module, storage).function(definition) for definition in definitions]
    module.remove(names)
    routines = tuple(Routine(function, **more) for function, more in zip(functions, settings, strict=True))
    return Program(routines, tuple(storage), **rest), mode, module
