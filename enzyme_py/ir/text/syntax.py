"""Reads types, constants and attributes from one line of LLVM 22's canonical print."""

import re
from collections.abc import Callable

from enzyme_py.ir import limits, types
from enzyme_py.ir.attributes import NONE, Attributes
from enzyme_py.ir.ops import CASTS
from enzyme_py.ir.types import ArrayType, IntType, PointerType, StructType, Type, VectorType, words
from enzyme_py.ir.values import Aggregate, Constant, Expression, Int, Symbol, splat

_TOKEN = re.compile(r'([%@!$c]?"[^"]*"|[%@!#$]?[-+\w$.\\]+|\S)', re.ASCII)
_SIMPLE_TYPES: dict[str, Type] = {
    t.text: t
    for t in (
        *types.FLOATS,
        *(types.integer(bits) for bits in (1, 8, 16, 32, 64, 128)),
        types.VOID,
        types.METADATA,
        types.TOKEN,
        types.LABEL,
        types.PTR,
        Type("x86_amx"),
        Type("ppc_fp128", 16, 16),
    )
}
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_EXPRESSIONS = CASTS | {"getelementptr", "add", "sub", "mul", "xor", "extractelement", "insertelement", "shufflevector"}
_VALUE_WORDS = _EXPRESSIONS | words(
    "true false null undef poison zeroinitializer none splat asm blockaddress dso_local_equivalent no_cfi ptrauth"
)


def unquote(token: str) -> str:
    """The name in `@name` or `@"name"`."""
    return token[2:-1] if token[1:2] == '"' else token[1:]


class Cursor:
    def __init__(self, line: str, named_type: Callable[[str], Type]) -> None:
        self.line = line
        self._parts = _TOKEN.split(line)
        self.tokens = [*self._parts[1::2], "", ""]
        self.at = 0
        self._named_type = named_type

    @property
    def peek(self) -> str:
        return self.tokens[self.at]

    def take(self) -> str:
        self.at += 1
        return self.tokens[self.at - 1]

    def accept(self, token: str) -> bool:
        found = self.tokens[self.at] == token
        self.at += found
        return found

    def expect(self, token: str) -> None:
        if self.take() != token:
            raise SyntaxError(f"expected `{token}` in: {self.line.strip()[:200]}")

    def since(self, start: int) -> str:
        return "".join(self._parts[2 * start + 1 : 2 * self.at]).strip()

    def skip_group(self) -> None:
        """Pass one token, or a whole bracket."""
        depth = 0
        while True:
            token = self.take()
            depth += (token in _CLOSERS) - (token in (")", "]", "}", ">"))
            if depth <= 0 or not token:
                return

    def bracket(self, opener: str) -> str:
        """The text of the bracket that opens here, if one does."""
        start = self.at
        if self.peek == opener:
            self.skip_group()
        return self.since(start)

    def words(self, allowed: frozenset[str]) -> tuple[str, ...]:
        found = []
        while self.peek in allowed:
            start = self.at
            if self.take() in ("inrange", "syncscope") and self.peek == "(":
                self.skip_group()
            found.append(self.since(start))
        return tuple(found)

    def at_type(self) -> bool:
        token = self.peek
        return (
            token in _SIMPLE_TYPES
            or token == "target"
            or token[0] in "%[{<"
            or (token[0] == "i" and token[1:].isdigit())
        )

    def before_type(self) -> Attributes:
        start = self.at
        while not self.at_type():
            self.skip_group()
        return Attributes(self.since(start)) if self.at > start else NONE

    def attributes(self) -> Attributes:
        """Parameter attributes: whatever stands between a type and its value."""
        start, pointee = self.at, None
        while (token := self.peek) and token not in _VALUE_WORDS:
            if token[0] == '"':
                self.at += 3 if self.tokens[self.at + 1] == "=" else 1
            elif token[0].isalpha() and token[:2] != 'c"':
                self.at += 1
                if token in ("byval", "sret") and self.accept("("):
                    pointee = self.type()
                    self.expect(")")
                elif self.peek == "(" or token == "align":
                    self.skip_group()
            else:
                break
        return Attributes(self.since(start), pointee) if self.at > start else NONE

    def type(self) -> Type:
        token = self.take()
        if simple := _SIMPLE_TYPES.get(token):
            if self.peek == "addrspace" and token == "ptr":
                self.at += 4
                return PointerType(self.since(self.at - 5))
            return simple
        if token[0] == "%":
            return self._named_type(token)
        if token == "{" or (token == "<" and self.peek == "{"):
            self.at -= 1
            return self.struct_body("")
        if token == "target" or self.peek == "vscale":
            raise limits.unsupported("a target extension type" if token == "target" else "a scalable vector")
        if token in "[<":
            length = int(self.take())
            self.expect("x")
            element = self.type()
            self.take()
            return ArrayType(length, element) if token == "[" else VectorType(length, element)
        return types.integer(int(token[1:]))

    def struct_body(self, name: str) -> StructType:
        packed = self.accept("<")
        self.expect("{")
        fields = []
        while not self.accept("}"):
            fields.append(self.type())
            self.accept(",")
        self.at += packed
        return StructType(fields, packed, name)

    def typed_constant(self) -> Constant:
        return self.constant(self.type())

    def constant(self, type: Type) -> Constant:
        start, token = self.at, self.take()
        if token[0] == "@":
            return Symbol(unquote(token), type)
        if isinstance(type, IntType) and (token[0] in "-0123456789" or token in ("true", "false")):
            return Int(type, token == "true" if token[0] in "tf" else int(token))
        if token in _CLOSERS:
            return self._aggregate(type, token, start)
        if token == "splat":
            self.expect("(")
            element = self.typed_constant()
            self.expect(")")
            return splat(type, element)
        if token in _EXPRESSIONS:
            return self._expression(type, token, start)
        if token == "asm":
            while self.take() != ",":
                pass
            self.at += 1
        elif token in ("dso_local_equivalent", "no_cfi", "blockaddress", "ptrauth"):
            self.skip_group()
        return Constant(type, self.since(start))

    def _aggregate(self, type: Type, opener: str, start: int) -> Constant:
        packed = opener == "<" and isinstance(type, StructType) and self.accept("{")
        elements = []
        while not self.accept("}" if packed else _CLOSERS[opener]):
            elements.append(self.typed_constant())
            self.accept(",")
        self.at += packed
        return Aggregate(type, self.since(start), elements)

    def _expression(self, type: Type, op: str, start: int) -> Constant:
        self.words(frozenset({"inbounds", "nuw", "nsw", "nusw", "inrange"}))
        self.expect("(")
        element = self.type() if op == "getelementptr" else None
        self.accept(",")
        operands = []
        while not self.accept(")"):
            operands.append(self.typed_constant())
            if self.accept("to"):
                self.type()
            self.accept(",")
        return Expression(type, self.since(start), op, operands, element)
