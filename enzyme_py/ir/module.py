"""A module, held as the text of its parts. Only the functions that someone asks for are parsed."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, KeysView, Mapping, MutableMapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from enzyme_py.ir.attributes import Attributes
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.metadata import Metadata, MetadataTable, escape
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.tables import long_table
from enzyme_py.ir.text.parser import LINKAGE, FunctionParser
from enzyme_py.ir.text.printer import Printer, print_declaration
from enzyme_py.ir.text.syntax import Cursor, unquote
from enzyme_py.ir.types import Type
from enzyme_py.ir.values import Aggregate, Argument, Constant, Symbol, spell

_NAME = r'@(?:"[^"\n]*"|[-\w$.]+)'
# Each branch starts with a plain character, so that the search leaps from one to the next.
_SYMBOL = re.compile(r'@("[^"\n]*"|[-\w$.]+)|"[^"\n]*"', re.ASCII)
_UNNAMED = re.compile(r'^(?:(?:define|declare)(?:[^@"\n]|"[^"\n]*")*)?@\d', re.M)
_NUMBER = re.compile(r'@(\d+)|"[^"\n]*"')
_LEADING_NAME = re.compile(r'[@%](?:"[^"]*"|[-\w$.]+)')
_VIRTUAL_TABLES = ("_ZTV", "_ZTC")
_NOT_A_CALLEE = re.compile(rf'({_NAME})(?![-\w$.("])|{_NAME}|"[^"]*"')
_LINKAGE = re.compile(rf"(define |declare |{_NAME} = )((?:(?:{'|'.join(LINKAGE)}) )*)")
_INDIRECT_CALL = re.compile(r'^  (?:\S.*? )?(?:call|invoke) [^@\n]*%(?:"[^"]*"|[-\w$.]+)\(.*(?:\n {10}to .*)?', re.M)
_DEBUG_RECORD = re.compile(r"\n    #dbg_.*")
_LOCATION = re.compile(r', !dbg !\d+(?=[^"\n]*\n)')
_SUBPROGRAM = re.compile(r'(?<=^declare) !dbg !\d+| !dbg !\d+(?=[^"]*$)')
_INTERPOSABLE = ("weak", "linkonce", "common", "extern_weak", "external")


def symbols_in(text: str) -> list[str]:
    return [name.strip('"') for name in dict.fromkeys(_SYMBOL.findall(text)) if name]


def rename_symbols(text: str, names: dict[str, str]) -> str:
    if not names:
        return text
    return _SYMBOL.sub(lambda m: Symbol(names[old]).text if m[1] and (old := m[1].strip('"')) in names else m[0], text)


@dataclass(frozen=True)
class Global:
    name: str
    kind: str
    """`global`, `constant`, `alias` or `ifunc`."""
    type: Type
    initializer: Constant | None
    linkage: tuple[str, ...]
    thread_local: bool
    alignment: int
    metadata: Mapping[str, Metadata] = field(default_factory=dict)
    comdat: str = ""

    @property
    def is_fixed(self) -> bool:
        """Whether the program always finds `initializer` there."""
        known = self.initializer is not None and not set(self.linkage) & set(_INTERPOSABLE)
        return self.kind == "constant" and known


class Module:
    def __init__(self, text: str = "") -> None:
        self.preamble: list[str] = []
        self.type_lines: dict[str, str] = {}
        self.global_lines: MutableMapping[str, str] = {}
        self.function_texts: MutableMapping[str, str] = {}
        self.groups: dict[str, Attributes] = {}
        self._group_lines: list[str] = []
        self.named_metadata: dict[str, str] = {}
        self.metadata: MetadataTable
        self._types: dict[str, Type] = {}
        self._headers: dict[str, Function] = {}
        self._globals: dict[str, Global] = {}
        self._models: dict[str, Instruction] = {}
        self._serial, self._writes_lines = 0, True
        self._references: dict[str, list[str]] = {}
        # LLVM renumbers unnamed globals, so they could not be matched between two prints.
        if re.search(r"@\d", text) and _UNNAMED.search(text):
            stem = "@.unnamed."
            while stem in text:
                stem += "."
            text = _NUMBER.sub(lambda found: stem + found[1] if found[1] else found[0], text)
        self._read(text)

    @staticmethod
    def like(other: Module) -> Module:
        """An empty module for the same target and types."""
        module = Module()
        module.preamble = [line for line in other.preamble if line.startswith("target ")]
        module.type_lines = dict(other.type_lines)
        return module

    def copy_from(self, other: Module) -> None:
        self.preamble, self.type_lines = list(other.preamble), dict(other.type_lines)
        self.global_lines, self.function_texts = dict(other.global_lines), dict(other.function_texts)
        self.groups, self._group_lines = dict(other.groups), list(other._group_lines)
        self.named_metadata, self.metadata = dict(other.named_metadata), other.metadata.copy()
        self._references = other._references  # by text, so it holds for any module

    def _read(self, text: str) -> None:
        lines, nodes = iter(text.split("\n")), {}
        for line in lines:
            first = line[:1]
            if first == "!":
                name, _, body = line.partition(" = ")
                if name[1:].isdigit():
                    nodes[int(name[1:])] = body
                else:
                    self.named_metadata[name] = body
            elif line.startswith(("define ", "declare ")):
                body_lines = [line, *iter(lines.__next__, "}"), "}"] if line[2] == "f" else [line]
                self.function_texts[symbols_in(line)[0]] = "\n".join(body_lines)
            elif leading := _LEADING_NAME.match(line):
                if first == "@":
                    self.global_lines[unquote(leading[0])] = line
                else:
                    self.type_lines[leading[0]] = line
            elif line.startswith("attributes "):
                self._group_lines.append(line)
                name, _, body = line[11:].partition(" = ")
                # A group spells one attribute unlike a function's header does.
                self.groups[name] = Attributes(re.sub(r"\balignstack=(\d+)", r"alignstack(\1)", body[2:-2]))
            elif first not in ("", ";"):
                self.preamble.append(line)
        self.metadata = MetadataTable(nodes)

    def __str__(self) -> str:
        parts = (
            self.preamble,
            self.type_lines.values(),
            self.global_lines.values(),
            self.function_texts.values(),
            self._group_lines,
            (f"{name} = {body}" for name, body in self.named_metadata.items()),
            (f"!{number} = {body}" for number, body in self.metadata.in_print_order()),
        )
        return "\n".join(chain(*parts, [""]))

    def __contains__(self, name: str) -> bool:
        return name in self.function_texts or name in self.global_lines

    @property
    def functions(self) -> KeysView[str]:
        return self.function_texts.keys()

    @property
    def variables(self) -> KeysView[str]:
        return self.global_lines.keys()

    def _contents(self, name: str) -> str:
        if name in self.global_lines:
            return self.global_lines[name].partition(" = ")[2]
        return self.function_texts[name].partition("\n")[2]

    def references(self, name: str) -> list[str]:
        """The symbols that a function or a variable needs, found without parsing it."""
        text = self.function_texts.get(name) or self.global_lines[name]
        if text not in self._references:
            self._references[text] = symbols_in(text)[1:] if text.rfind("@") else []
        return list(self._references[text])

    def reach(self, names: Iterable[str]) -> Collection[str]:
        """These symbols, and all that they need."""
        return reachable(names, lambda name: self.references(name) if name in self else ())

    def users(self, names: Collection[str]) -> list[str]:
        """The functions and variables that name any of these in their body or value."""
        contents = ((user, self._contents(user)) for user in (*self.functions, *self.variables))
        return [
            user
            for user, text in contents
            if any(name in text for name in names) and any(symbol in names for symbol in symbols_in(text))
        ]

    def has_function_like(self, part: str) -> bool:
        """Unlike a walk over `functions`, this does not tie a kept derivative to all their names."""
        return any(part in name for name in self.functions)

    def annotated(self, prefix: str) -> list[str]:
        """The symbols that may have an attribute or an attachment whose name starts with `prefix`."""
        groups = {name for name, group in self.groups.items() if prefix in group.text}
        heads = ((name, text.partition("\n")[0]) for name, text in {**self.global_lines, **self.function_texts}.items())
        return [name for name, head in heads if f"!{prefix}" in head or (groups and groups & set(head.split()))]

    @cached_property
    def was_optimised(self) -> bool:
        """Whether LLVM's passes have seen any of the user's functions."""
        ours, sign = ("enzyme.", "enzyme_py_"), "local_unnamed_addr"
        likely = (name for name, text in self.function_texts.items() if sign in text and not name.startswith(ours))
        return any(self.has_body(name) and self.header(name).address == sign for name in likely)

    def setting(self, key: str) -> str:
        """The `target triple` or `target datalayout`."""
        return next((line.split('"')[1] for line in self.preamble if line.startswith(key)), "")

    def fresh_name(self, stem: str) -> str:
        """A name that no symbol has, and that no earlier call returned."""
        while True:
            self._serial += 1
            if (name := f"{stem}.{self._serial}") not in self:
                return name

    def named_type(self, name: str) -> Type:
        if name not in self._types:
            cursor = self.cursor(self.type_lines[name])
            cursor.at = 3
            spelling = "" if name[1:].isdigit() else name
            self._types[name] = Type(name) if cursor.peek == "opaque" else cursor.struct_body(spelling)
        return self._types[name]

    def cursor(self, text: str) -> Cursor:
        return Cursor(text, self.named_type)

    def _parser(self) -> FunctionParser:
        return FunctionParser(self.named_type, self.groups, self.metadata, self._models)

    def has_body(self, name: str) -> bool:
        return self.function_texts.get(name, "").startswith("define")

    def is_replaceable(self, name: str) -> bool:
        """Whether this is a weak function, or a weak name for one: another file's may run in its place."""
        if "weak" not in self.linkage(name):
            return False
        return not self.functions.isdisjoint(self.references(name) if self.is_alias(name) else [name])

    def defines(self, name: str) -> bool:
        is_variable = name in self.global_lines and not {"external", "extern_weak"} & set(self.linkage(name))
        return is_variable or self.has_body(name)

    def linkage(self, name: str) -> list[str]:
        """With the visibility. Nothing is parsed."""
        found = _LINKAGE.match(self.function_texts.get(name) or self.global_lines.get(name, ""))
        return found[2].split() if found else []

    def set_linkage(self, name: str, linkage: Iterable[str]) -> None:
        texts = self.function_texts if name in self.function_texts else self.global_lines
        texts[name] = _LINKAGE.sub(lambda old: old[1] + "".join(f"{word} " for word in linkage), texts[name], count=1)
        self._headers.pop(name, None)
        self._globals.pop(name, None)

    def set_header(self, header: Function) -> None:
        """Change what `header` returned, and leave the body unparsed."""
        first_line = Printer(header, self.metadata).text().partition("\n")[0]
        self.function_texts[header.name] = f"{first_line}\n{self._contents(header.name)}"
        self._headers[header.name] = header

    def addresses(self, name: str) -> list[str]:
        """The symbols that a body or a value uses other than by calling them."""
        return [unquote(used) for used in dict.fromkeys(_NOT_A_CALLEE.findall(self._contents(name))) if used]

    def indirect_calls(self, name: str) -> list[Call]:
        """Only their types mean anything: the rest of the function is not parsed."""
        lines = _INDIRECT_CALL.findall(self._contents(name))
        found = (self._parser().statement(line.replace("\n", "")) for line in lines)
        return [it for it in found if isinstance(it, Call) and not isinstance(it.function, Constant)]

    def header(self, name: str) -> Function:
        """The function without its blocks. It is shared: do not edit it."""
        if name not in self._headers:
            self._headers[name] = self._parser().header(self.function_texts[name].partition("\n")[0])
        return self._headers[name]

    def parse(self, name: str) -> Function:
        """A new copy of the function, which `define` can put back."""
        return self._parser().parse(self.function_texts[name].split("\n"))

    def variable(self, name: str) -> Global:
        if name not in self._globals:
            line = self.global_lines[name]
            table = long_table(line)
            cursor = self.cursor(f"{table.before}poison{table.after}" if table else line)
            cursor.at = 2
            linkage, start = cursor.words(LINKAGE), cursor.at
            while cursor.peek not in ("global", "constant", "alias", "ifunc"):
                cursor.take()
            thread_local, kind, type = "thread_local" in cursor.since(start), cursor.take(), cursor.type()
            initializer = None
            if kind in ("alias", "ifunc"):
                cursor.at = cursor.tokens.index(",", cursor.at) + 1 if cursor.peek != "(" else cursor.at
                while not (cursor.peek == "ptr" and cursor.tokens[cursor.at + 1][:1] == "@") and cursor.peek:
                    cursor.take()
                initializer = cursor.typed_constant() if cursor.peek else None
            elif not {"external", "extern_weak"} & set(linkage):
                initializer = cursor.constant(type)
                initializer = Constant(type, table.value) if table else initializer
            tail = " ".join(cursor.tokens[cursor.at :])
            named = re.search(r', comdat\b(?: \( \$ ?("[^"]*"|\S+))?', tail)
            rest, comdat = re.sub(r'"[^"]*"', "", tail), unquote(f"@{named[1] or spell(name)}") if named else ""
            alignment = int(found[1]) if (found := re.search(r", align (\d+)", rest)) else type.align
            metadata = {k: self.metadata[int(n)] for k, n in re.findall(r", !(\w+) !(\d+)", rest)}
            self._globals[name] = Global(
                name, kind, type, initializer, linkage, thread_local, alignment, metadata, comdat
            )
        return self._globals[name]

    def is_alias(self, name: str) -> bool:
        return " alias " in self.global_lines.get(name, "") and self.variable(name).kind == "alias"

    def resolve_alias(self, name: str) -> str:
        while self.is_alias(name) and not self.is_replaceable(name) and (aliased := self.variable(name).initializer):
            name = aliased.name
        return self._default_clone(name) if " ifunc " in self.global_lines.get(name, "") else name

    def _default_clone(self, name: str) -> str:
        """The versions of a function with `target_clones` have one source, so the plainest stands for all."""
        versions = (version for resolver in self.references(name) for version in self.references(resolver))
        return next((v for v in versions if re.fullmatch(r".+\.default\.\d+", v) and self.has_body(v)), name)

    @cached_property
    def address_taken(self) -> list[str]:
        """The functions that the module, as it was read, uses other than by calling them."""
        return self.taken_by([*self.functions, *self.variables])

    @cached_property
    def virtual_tables(self) -> list[str]:
        return [name for name in self.variables if name.startswith(_VIRTUAL_TABLES)]

    @cached_property
    def taken_outside_tables(self) -> dict[str, None]:
        users = (name for name in (*self.functions, *self.variables) if not name.startswith(_VIRTUAL_TABLES))
        return dict.fromkeys(self.taken_by(users))

    def taken_by(self, users: Iterable[str]) -> list[str]:
        holders = (n for n in users if n in self.functions or not (n.startswith("llvm.") or "__enzyme_" in n))
        contents = (self._contents(name) for name in holders if self.resolve_alias(name) == name)
        # Being handed to a marker does not make a function the target of any call.
        texts = [re.sub(r".*@\S*__enzyme_.*", "", text) if "__enzyme_" in text else text for text in contents]
        used = (unquote(name) for text in texts if "@" in text for name in _NOT_A_CALLEE.findall(text) if name)
        return [name for name in dict.fromkeys(map(self.resolve_alias, used)) if name in self.function_texts]

    @cached_property
    def personality(self) -> str:
        """The routine that unwinds this module's functions, if any has one."""
        heads = (name for name, text in self.function_texts.items() if " personality " in text.partition("\n")[0])
        return next(filter(None, (self.header(name).personality for name in heads)), "")

    def named_nodes(self, name: str) -> list[Metadata]:
        return [self.metadata[int(n)] for n in re.findall(r"!(\d+)", self.named_metadata.get(f"!{name}", ""))]

    def name_nodes(self, name: str, nodes: Iterable[Metadata]) -> None:
        self.named_metadata[f"!{name}"] = f"!{{{', '.join(map(self.metadata.reference, nodes))}}}"

    @property
    def compile_unit(self) -> Metadata | None:
        return next(iter(self.named_nodes("llvm.dbg.cu")), None)

    @property
    def has_unwanted_lines(self) -> bool:
        """Whether its source locations are only for our own messages. LLVM takes a tenth longer with them."""
        units = self.named_nodes("llvm.dbg.cu")
        return bool(units) and all(unit.fields.get("emissionKind") == "NoDebug" for unit in units)

    def write_no_lines(self) -> None:
        """For the generated functions that are defined from now on."""
        self._writes_lines = False

    def drop_lines(self) -> None:
        for name, text in list(self.function_texts.items()):
            text = _DEBUG_RECORD.sub("", text) if "#dbg_" in text else text
            head, newline, body = text.partition("\n")
            self.set_text(name, _SUBPROGRAM.sub("", head) + newline + _LOCATION.sub("", body))

    def define(self, function: Function) -> None:
        """Add or replace a function. What it calls and the module lacks is declared from the call."""
        unit = self.compile_unit if self._writes_lines else None
        self.function_texts[function.name] = Printer(function, self.metadata, unit).text()
        self._headers.pop(function.name, None)
        for call in function.every(Call):
            self.declare_callee(call)

    def declare_callee(self, call: Call) -> None:
        if (name := call.callee) and name not in self:
            parameters = [Argument(v.type) for v in call.arguments]
            self.declare(Function(name, call.type, parameters, variadic=bool(call.details.signature)))

    def declare(self, function: Function) -> None:
        self.function_texts[function.name] = print_declaration(function)
        self._headers.pop(function.name, None)

    def define_variable(self, variable: Global) -> Symbol:
        kind = (*variable.linkage, *["thread_local"] * variable.thread_local, variable.kind, variable.type.text)
        value = f" {variable.initializer.text}" if variable.initializer else ""
        return self.add_global(variable.name, f"{' '.join(kind)}{value}, align {variable.alignment}")

    def add_global(self, name: str, definition: str) -> Symbol:
        symbol = Symbol(name)
        self.function_texts.pop(name, None)  # `define` takes a variable that is called for a function
        self.global_lines[name] = f"{symbol.text} = {definition}"
        self._globals.pop(name, None)
        return symbol

    def add_string(self, stem: str, text: str) -> Symbol:
        definition = f'private unnamed_addr constant [{len(text.encode()) + 1} x i8] c"{escape(text)}\\00"'
        return self.add_global(self.fresh_name(stem), definition)

    def set_text(self, name: str, text: str) -> None:
        """Of a function or a variable."""
        (self.global_lines if text.startswith("@") else self.function_texts)[name] = text
        self._headers.pop(name, None)
        self._globals.pop(name, None)

    def keep(self, *names: str) -> None:
        """Stop LLVM from dropping or changing symbols that nothing here uses yet."""
        if not names:
            return
        listed = self.variable("llvm.compiler.used").initializer if "llvm.compiler.used" in self else None
        kept = (*(listed.elements if isinstance(listed, Aggregate) else ()), *map(Symbol, names))
        entries = list(dict.fromkeys(f"ptr {entry.text}" for entry in kept))
        self.add_global(
            "llvm.compiler.used",
            f'appending global [{len(entries)} x ptr] [{", ".join(entries)}], section "llvm.metadata"',
        )

    def remove(self, names: Iterable[str]) -> None:
        for name in names:
            self.function_texts.pop(name, None)
            self.global_lines.pop(name, None)
