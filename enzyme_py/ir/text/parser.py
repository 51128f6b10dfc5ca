"""Parses a function from LLVM 22's canonical print. LLVM has already verified it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from enzyme_py.ir import limits
from enzyme_py.ir.attributes import NONE, Attributes
from enzyme_py.ir.function import Block, Function, replace_uses
from enzyme_py.ir.metadata import Metadata, MetadataTable
from enzyme_py.ir.ops import (
    BINARY,
    CASTS,
    Alloca,
    Atomic,
    Call,
    CallDetails,
    Compare,
    Instruction,
    Load,
    MemoryAccess,
    Offset,
    Phi,
    class_of,
)
from enzyme_py.ir.text.syntax import Cursor, unquote
from enzyme_py.ir.types import (
    I1,
    METADATA,
    PTR,
    VOID,
    StructType,
    Type,
    VectorType,
    check_fits_a_value,
    like,
    nested_member,
    words,
)
from enzyme_py.ir.values import Aggregate, Argument, Constant, Expression, NodeOperand, Value

FAST_MATH = words("fast nnan ninf nsz arcp contract afn reassoc")
_FLAGS = FAST_MATH | words(
    "nuw nsw nusw exact disjoint nneg samesign inbounds inrange atomic volatile weak inalloca swifterror"
)
LINKAGE = words(
    "private internal available_externally linkonce weak common appending extern_weak linkonce_odr weak_odr "
    "external dso_local dso_preemptable hidden protected default dllimport dllexport"
)
_ATTACHMENTS = re.compile(r" ![-\w.\\]+ !\d+(?:,? ![-\w.\\]+ !\d+)*$")
_ATTACHMENT = re.compile(r"!([-\w.\\]+) !(\d+)")
_RESULT = re.compile(r' *%("[^"]*"|[^ ]+) = ')
_LABEL = re.compile(r'("[^"]*"|[^:]*):')
_FUNCLETS = frozenset(["catchswitch", "catchpad", "catchret", "cleanuppad", "cleanupret"])
_ORDERINGS = words("syncscope unordered monotonic acquire release acq_rel seq_cst")
_TAILS = words("tail musttail notail")
CONTINUATION = ("    ", "  ]")
_PLACEMENT = words("section partition comdat align gc prefix prologue personality")


def _as_model(it: Instruction) -> Instruction | None:
    """A copy that shares nothing with its function. None for kinds of lines that seldom come again."""
    if isinstance(it, (Call, Phi)) or any(isinstance(v, (Aggregate, Expression)) for v in it.operands):
        return None
    model = it.copy(v.again() if isinstance(v, Constant) else Value(v.type, v.name) for v in it.operands)
    model.targets = [Block(block.name) for block in it.targets]
    return model


class FunctionParser:
    def __init__(
        self,
        named_type: Callable[[str], Type],
        groups: Mapping[str, Attributes],
        table: MetadataTable,
        models: dict[str, Instruction] | None = None,
    ) -> None:
        """`models` lasts from one function of a module to the next. Before optimisation most lines are repeats."""
        self._named_type, self._groups, self._table, self._models = named_type, groups, table, models
        self._values: dict[str, Value] = {}
        self._forward: dict[str, Value] = {}
        self._blocks: dict[str, Block] = {}

    def parse(self, lines: Sequence[str]) -> Function:
        function = self.header(lines[0])
        statements: list[str] = []
        for line in lines[1:-1]:
            if line.startswith(CONTINUATION) and not line.startswith("    #dbg_"):
                statements[-1] += " " + line.strip()
            elif line and line[0] != ";":
                statements.append(line)
        if statements and statements[0][0] == " ":
            number = sum(p.name.isdigit() for p in function.parameters)
            statements.insert(0, f"{number}:")
        for statement in statements:
            if statement[0] == " ":
                function.blocks[-1].append(self.statement(statement))
            elif label := _LABEL.match(statement):
                function.blocks.append(self._block(label[1]))
        replace_uses({ahead: self._values[name] for name, ahead in self._forward.items()})
        return function

    def header(self, line: str) -> Function:
        line, metadata = self._attachments(line.removesuffix(" {"))
        cursor = Cursor(line, self._named_type)
        cursor.take()
        while cursor.peek[0] == "!":
            kind, node = cursor.take(), cursor.take()
            metadata = {**metadata, kind[1:]: self._table[int(node[1:])]}
        linkage, prefix, result = cursor.words(LINKAGE), cursor.before_type(), cursor.type()
        function = Function(unquote(cursor.take()), result, [], [], linkage, prefix, metadata=metadata, generated=False)
        check_fits_a_value(result)
        cursor.expect("(")
        while not cursor.accept(")"):
            if cursor.accept("..."):
                function.variadic = True
                continue
            parameter = Argument(cursor.type(), attributes=cursor.attributes())
            check_fits_a_value(parameter.type)
            if cursor.peek[0] == "%":
                parameter.name = cursor.take()[1:]
                self._values[parameter.name] = parameter
            function.parameters.append(parameter)
            cursor.accept(",")
        function.address = "".join(cursor.words(words("unnamed_addr local_unnamed_addr")))
        function.attributes = self._function_attributes(cursor, _PLACEMENT)
        start = cursor.at
        while cursor.peek not in ("", "personality"):
            cursor.skip_group()
        function.placement = cursor.since(start)
        if cursor.accept("personality"):
            function.personality = cursor.typed_constant().text
        return function

    def _function_attributes(self, cursor: Cursor, stops: frozenset[str]) -> Attributes:
        start = cursor.at
        while cursor.peek and cursor.peek not in stops:
            cursor.skip_group()
        text = cursor.since(start)
        # Spelling a group in place makes the function independent of its module.
        return self._groups.get(text) or Attributes(text)

    def _attachments(self, line: str) -> tuple[str, dict[str, Metadata]]:
        if line[-1].isdigit() and "!" in line and (found := _ATTACHMENTS.search(line)):
            nodes = {kind: self._table[int(number)] for kind, number in _ATTACHMENT.findall(found[0])}
            return line[: found.start()].removesuffix(","), nodes
        return line, {}

    def _block(self, name: str) -> Block:
        if name not in self._blocks:
            self._blocks[name] = Block(name)
        return self._blocks[name]

    def _label(self, cursor: Cursor) -> Block:
        cursor.accept(",")
        cursor.accept("label")
        return self._block(cursor.take()[1:])

    def _value(self, cursor: Cursor, type: Type) -> Value:
        check_fits_a_value(type)
        if type is METADATA:
            start = cursor.at
            while cursor.peek not in (",", ")"):
                cursor.skip_group()
            node = self._table.named(cursor.since(start))
            return NodeOperand(type, node) if node else Constant(type, cursor.since(start))
        if cursor.peek[0] != "%":
            return cursor.constant(type)
        return self._local(cursor.take()[1:], type)

    def _local(self, name: str, type: Type) -> Value:
        return self._values.get(name) or self._forward.setdefault(name, Value(type, name))

    def _typed(self, cursor: Cursor) -> Value:
        cursor.accept(",")
        return self._value(cursor, cursor.type())

    def statement(self, line: str) -> Instruction:
        if line.startswith("    #dbg_"):
            record = Instruction("#dbg", VOID)
            record.trailer = line.strip()
            return record
        line, metadata = self._attachments(line)
        name, text = (result[1], line[result.end() :]) if (result := _RESULT.match(line)) else ("", line)
        if self._models and (model := self._models.get(text)):
            operands = [
                it.again() if isinstance(it, Constant) else self._local(it.name, it.type) for it in model.operands
            ]
            instruction = model.copy(operands)
            instruction.name = name
            if model.targets:
                instruction.targets = [self._block(block.name) for block in model.targets]
        else:
            instruction = self._instruction(Cursor(text, self._named_type), name)
            if self._models is not None and (model := _as_model(instruction)):
                self._models[text] = model
        if metadata:
            instruction.metadata = metadata
            if "dbg" in metadata:
                instruction.location = self._table.location(metadata["dbg"])
        if name:
            self._values[name] = instruction
        return instruction

    def _instruction(self, cursor: Cursor, name: str) -> Instruction:
        tail = cursor.words(_TAILS)
        instruction = self._start(cursor.take())
        instruction.name = name
        if flags := cursor.words(_FLAGS):
            instruction.flags = flags
        self._operands(instruction, cursor)
        check_fits_a_value(instruction.type)
        if tail and isinstance(instruction, Call):
            instruction.details = replace(instruction.details, tail=tail[0])
        if isinstance(instruction, MemoryAccess) and (ordering := cursor.words(_ORDERINGS)):
            instruction.ordering = ordering
        if isinstance(instruction, (MemoryAccess, Alloca)) and cursor.accept(","):
            cursor.expect("align")
            instruction.align = int(cursor.take())
        if cursor.peek:
            start, cursor.at = cursor.at, len(cursor.tokens) - 1
            instruction.trailer = cursor.since(start)
        return instruction

    def _start(self, op: str) -> Instruction:
        return class_of(op)(op, VOID)

    def _operands(self, new: Instruction, cursor: Cursor) -> None:
        op = new.op
        if op in BINARY or isinstance(new, Compare):
            if isinstance(new, Compare):
                new.predicate = cursor.take()
            left = self._typed(cursor)
            cursor.take()
            new.operands = left, self._value(cursor, left.type)
            new.type = left.type if op in BINARY else like(left.type, I1)
        elif isinstance(new, (Load, Alloca, Offset)):
            self._addressing(new, cursor)
        elif isinstance(new, Call):
            self._call(new, cursor)
        elif op in CASTS or op == "va_arg":
            new.operands = [self._typed(cursor)]
            cursor.take()
            new.type = cursor.type()
        elif isinstance(new, Phi):
            new.type = cursor.type()
            while cursor.accept("["):
                new.add_incoming(self._value(cursor, new.type), self._label(cursor))
                cursor.take()
                cursor.accept(",")
        elif op in ("br", "switch", "indirectbr"):
            self._branch(new, cursor)
        elif op == "landingpad":
            new.type = cursor.type()
        elif op == "ret":
            new.operands = [] if cursor.accept("void") else [self._typed(cursor)]
        elif op in _FUNCLETS:
            raise limits.unsupported(f"`{op}`, of Windows exception handling,")
        elif op not in ("unreachable", "fence"):
            self._listed(new, cursor)

    def _addressing(self, new: Load | Alloca | Offset, cursor: Cursor) -> None:
        type = cursor.type()
        while cursor.peek == "," and cursor.tokens[cursor.at + 1] not in ("align", "addrspace"):
            new.operands = *new.operands, self._typed(cursor)
        if isinstance(new, Load):
            new.type = type
            return
        new.element, new.type = type, new.base.type if isinstance(new, Offset) else PTR
        for operand in new.operands[1:]:
            if isinstance(operand.type, VectorType):
                new.type = like(operand.type, new.type.scalar)

    def _branch(self, new: Instruction, cursor: Cursor) -> None:
        operands = []
        while cursor.peek:
            if cursor.peek == "label":
                new.targets.append(self._label(cursor))
            elif cursor.peek in (",", "[", "]"):
                cursor.take()
            else:
                operands.append(self._typed(cursor))
        new.operands = operands

    def _call(self, new: Call, cursor: Cursor) -> None:
        prefix, new.type, signature = cursor.before_type(), cursor.type(), cursor.bracket("(")
        callee, arguments, attributes = self._value(cursor, PTR), [], []
        cursor.expect("(")
        while not cursor.accept(")"):
            if cursor.accept("..."):
                continue
            type = cursor.type()
            attributes.append(NONE if type is METADATA else cursor.attributes())
            arguments.append(self._value(cursor, type))
            cursor.accept(",")
        new.operands = *arguments, callee
        own = self._function_attributes(cursor, frozenset({"[", "to"}))
        new.details = CallDetails(prefix, signature, attributes, own, cursor.bracket("["))
        if cursor.accept("to"):
            while cursor.peek:
                if cursor.take() == "label":
                    new.targets.append(self._label(cursor))

    def _listed(self, new: Instruction, cursor: Cursor) -> None:
        """Instructions whose operands each come with their type."""
        op = new.op
        if op == "atomicrmw" and isinstance(new, Atomic):
            new.operation = cursor.take()
        operands = [self._typed(cursor)]
        while cursor.peek == "," and cursor.tokens[cursor.at + 1] != "align":
            if cursor.tokens[cursor.at + 1].isdigit():
                cursor.take()
                new.indices += (int(cursor.take()),)
            else:
                operands.append(self._typed(cursor))
        new.operands, first = operands, operands[0].type
        if op in ("fneg", "freeze", "insertelement", "insertvalue"):
            new.type = first
        elif op in ("select", "atomicrmw"):
            new.type = operands[1].type
        elif op == "extractelement":
            new.type = first.scalar
        elif op == "shufflevector":
            new.type = like(operands[2].type, first.scalar)
        elif op == "extractvalue":
            new.type = nested_member(first, new.indices)[1]
        elif op == "cmpxchg":
            new.type = StructType([operands[1].type, I1])
