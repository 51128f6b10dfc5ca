"""Metadata nodes, kept as text until someone looks inside, and source locations read from and written to them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, cached_property

from enzyme_py.diagnostics import Location

_REFERENCE = re.compile(r'"[^"]*"|!(\d+)')
_FIELD = re.compile(r'(\w+): ("[^"]*"|[^,()]+)')
_ELEMENT = re.compile(r'!"[^"]*"|[^,\s][^,]*')
_LOCATION = re.compile(
    r"(?:distinct )?!DILocation\(line: (\d+)(?:, column: (\d+))?, scope: !(\d+)(?:, inlinedAt: !(\d+))?"
)
_PLAIN = re.compile(r"[ !#-\[\]-~]*")
_ESCAPE = re.compile(rb"\\(\\|[0-9A-Fa-f]{2})")


def unescape(text: str) -> str:
    if "\\" not in text:
        return text
    raw = _ESCAPE.sub(lambda m: m[1] if m[1] == b"\\" else bytes.fromhex(m[1].decode()), text.encode())
    return raw.decode(errors="replace")


def escape(text: str) -> str:
    if _PLAIN.fullmatch(text):
        return text
    return "".join(chr(b) if 32 <= b < 127 and b not in b'"\\' else f"\\{b:02X}" for b in text.encode())


class Metadata:
    def __init__(self, table: MetadataTable, number: int) -> None:
        self.table, self.number = table, number

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Metadata) and self.number == other.number and self.table is other.table

    def __hash__(self) -> int:
        return self.number

    @property
    def text(self) -> str:
        return self.table.nodes[self.number]

    @cached_property
    def kind(self) -> str:
        """`DILocation` and the like; empty for a tuple."""
        match = re.match(r"(?:distinct )?!(\w*)", self.text)
        return match[1] if match else ""

    @cached_property
    def fields(self) -> dict[str, str]:
        return {key: value.strip('"') for key, value in _FIELD.findall(self.text)}

    @cached_property
    def elements(self) -> list[Metadata | str]:
        inside = self.text[self.text.index("{") + 1 : -1]
        return [self.table.named(e) or e for e in _ELEMENT.findall(inside)]

    def child(self, field: str) -> Metadata | None:
        return self.table.named(self.fields.get(field, ""))

    def children(self, field: str) -> list[Metadata]:
        listed = self.child(field)
        return [e for e in listed.elements if isinstance(e, Metadata)] if listed else []

    def integer(self, field: str) -> int:
        text = self.fields.get(field, "")
        return int(text) if text.isdigit() else 0


class MetadataTable:
    """The numbered nodes of one module."""

    def __init__(self, nodes: dict[int, str] | None = None) -> None:
        self.nodes = nodes or {}
        self._next = max(self.nodes, default=-1) + 1
        self._views: dict[int, Metadata] = {}
        self._uniqued: dict[str, int] = {}
        self._imported: dict[Metadata, Metadata] = {}
        self._places: dict[int, tuple[str, str, str]] = {}
        self._locations: dict[int, Location] = {}

    def __getitem__(self, number: int) -> Metadata:
        if number not in self._views:
            self._views[number] = Metadata(self, number)
        return self._views[number]

    def copy(self) -> MetadataTable:
        return MetadataTable(dict(self.nodes))

    @property
    def next_number(self) -> int:
        return self._next

    def named(self, reference: str) -> Metadata | None:
        return self[int(reference[1:])] if reference[:1] == "!" and reference[1:].isdigit() else None

    def define(self, number: int, text: str) -> Metadata:
        self.nodes[number] = text
        self._next = max(self._next, number + 1)
        return Metadata(self, number)

    def extend(self, texts: Sequence[str]) -> None:
        self.nodes.update(enumerate(texts, self._next))
        self._next += len(texts)

    def set_field(self, node: Metadata, field: str, value: str) -> None:
        self.nodes[node.number] = _FIELD.sub(lambda old: f"{field}: {value}" if old[1] == field else old[0], node.text)
        self._views.pop(node.number, None)

    def in_print_order(self) -> list[tuple[int, str]]:
        """Files first: LLVM's parser can abort on comparing two imported entities whose file is not yet defined."""
        return sorted(self.nodes.items(), key=lambda node: not node[1].startswith("!DIFile("))

    def add(self, text: str) -> Metadata:
        """A node with this text, in which `!self` names a distinct node itself."""
        if text.startswith("distinct"):
            return self.define(self._next, text.replace("!{!self", f"!{{!{self._next}"))
        return Metadata(self, self.unique(text))

    def unique(self, text: str) -> int:
        """The number of a node that is not distinct."""
        number = self._uniqued.setdefault(text, self._next)
        if number == self._next:
            self.nodes[number], self._next = text, number + 1
        return number

    def reference(self, node: Metadata) -> str:
        """How this module names `node`, which is copied in with all that it refers to if it is another's."""
        if node.table is self:
            return f"!{node.number}"
        if known := self._imported.get(node):
            return f"!{known.number}"
        pending: list[Metadata] = []

        def imported(source: Metadata) -> str:
            if source not in self._imported:
                self._imported[source] = self.define(self._next, "")
                pending.append(source)
            return f"!{self._imported[source].number}"

        name = imported(node)
        while pending:
            source = pending.pop()
            text = _REFERENCE.sub(lambda m: imported(node.table[int(m[1])]) if m[1] else m[0], source.text)
            self.nodes[self._imported[source].number] = text
        return name

    def location(self, node: Metadata) -> Location:
        return self._location(node.number)

    def _location(self, number: int) -> Location:
        if number not in self._locations:
            if found := _LOCATION.match(self.nodes[number]):
                line, column, scope = int(found[1]), int(found[2] or 0), int(found[3])
                inlined_at = self._location(int(found[4])) if found[4] else None
            else:  # a function's
                line, column, scope, inlined_at = self[number].integer("line"), 0, number, None
            file, directory, function = self._place(scope)
            self._locations[number] = Location(file, line, column, function, inlined_at, "", directory)
        return self._locations[number]

    def _place(self, number: int) -> tuple[str, str, str]:
        """Its file, directory and function. LLVM does not verify unused scopes, so they may form a cycle."""
        if number not in self._places:
            scope = self[number]
            around: Metadata | None = scope
            passed = set()
            while around and around.kind != "DISubprogram" and around not in passed:
                passed.add(around)
                around = around.child("scope")
            fields = file.fields if (file := scope.child("file")) else {}
            names = (
                fields.get("filename", ""),
                fields.get("directory", ""),
                around.fields.get("name", "") if around else "",
            )
            self._places[number] = unescape(names[0]), unescape(names[1]), unescape(names[2])
        return self._places[number]


class LineTable:
    """Writes the debug locations of one generated function."""

    def __init__(self, table: MetadataTable, unit: Metadata, name: str, first: Location) -> None:
        self._table, self._unit = table, unit
        self._written: dict[Location, str] = {}
        self._inlined: dict[str, str] = {}
        self._block = cache(self._new_block)
        while first.inlined_at:
            first = first.inlined_at
        self.subprogram = self._subprogram(first.function or name, first)
        self.nowhere = self._node(f"!DILocation(line: 0, scope: {self.subprogram})")

    def _node(self, text: str) -> str:
        return f"!{self._table.add(text).number}"

    def _file(self, at: Location) -> str:
        return self._node(f'!DIFile(filename: "{escape(at.file)}", directory: "{escape(at.directory)}")')

    def _new_block(self, scope: str, file: str, directory: str) -> str:
        place = self._file(Location(file, directory=directory))
        return self._node(f"!DILexicalBlockFile(scope: {scope}, file: {place}, discriminator: 0)")

    def _subprogram(self, name: str, at: Location) -> str:
        type = self._node(f"!DISubroutineType(types: {self._node('!{}')})")
        return self._node(
            f'distinct !DISubprogram(name: "{escape(name)}", file: {self._file(at)}, line: {at.line}, type: {type}, '
            f"spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !{self._unit.number})"
        )

    def write(self, at: Location | None) -> str:
        if at is None or not at.file:
            return self.nowhere
        if not (written := self._written.get(at)):
            scope, caller = self.subprogram, ""
            if at.inlined_at:
                if at.function not in self._inlined:
                    self._inlined[at.function] = self._subprogram(at.function, at)
                scope, caller = self._inlined[at.function], f", inlinedAt: {self.write(at.inlined_at)}"
            scope = self._block(scope, at.file, at.directory)
            node = f"!DILocation(line: {at.line}, column: {at.column}, scope: {scope}{caller})"
            written = self._written[at] = f"!{self._table.unique(node)}"
        return written


def loop_hints(table: MetadataTable, *hints: str) -> dict[str, Metadata]:
    """The metadata for a latch's branch. A hint is the text between a node's braces."""
    numbers = ", ".join(f"!{table.add(f'!{{{hint}}}').number}" for hint in hints)
    return {"llvm.loop": table.add(f"distinct !{{!self, {numbers}}}")}


RARELY_TRUE = MetadataTable().add('!{!"branch_weights", i32 1, i32 2000}')
