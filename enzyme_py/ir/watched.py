"""Which parts of a module did a piece of work look at, and does another module have the same there?

Every symbol is reached through two tables, and a `Watched` module notes each look into them. Whoever walks a whole
table depends on all its names, so a new kind of search costs hits of the cache and is never overlooked.
"""

import hashlib
import re
from collections.abc import Collection, Iterator, MutableMapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from enzyme_py.ir.excerpts import types_in, with_nodes
from enzyme_py.ir.module import Module, rename_symbols

_GROUP = re.compile(r'("[^"]*")|(#\d+)')
_OFFSET_IN_SOURCE = re.compile(r', !srcloc !\d+(?=[^"\n]*$)', re.M)
"""Of inline assembly. Any edit moves it, and copies of functions do not keep it."""
_STRING = re.compile(r"\.str(\.\d+)*")


@dataclass
class Questions:
    symbols: set[str] = field(default_factory=set)
    """Those whose text was read."""
    names: set[str] = field(default_factory=set)
    """Those of which it was only asked whether they exist."""
    users: set[tuple[str, ...]] = field(default_factory=set)
    parts_of_names: set[str] = field(default_factory=set)
    all_names: bool = False
    address_taken: bool = False
    virtual_tables: bool = False

    def answers(self, module: Module, about: str) -> list[str]:
        """Without the numbers of metadata and attribute groups, which any edit shifts. `about` may name types."""
        texts = (module.function_texts.get(name) or module.global_lines.get(name, "") for name in sorted(self.symbols))
        pieces = _GROUP.split(_OFFSET_IN_SOURCE.sub("", "\n".join(texts)))
        groups = {name: f"#{number}" for number, name in enumerate(dict.fromkeys(filter(None, pieces[2::3])))}
        pieces[2::3] = map(groups.get, pieces[2::3])
        text, nodes = with_nodes("".join(filter(None, pieces)), module)
        return [
            text,
            repr([module.groups.get(name, name) for name in groups]),
            "\n".join(nodes),
            "\n".join(types_in("\n".join([text, about, *nodes]), module).values()),
            repr([(name, name in module.functions) for name in sorted(self.names) if name in module]),
            repr([module.users(names) for names in sorted(self.users)]),
            repr([module.has_function_like(part) for part in sorted(self.parts_of_names)]),
            repr([list(module.functions), list(module.variables)] if self.all_names else None),
            repr(module.address_taken if self.address_taken else None),
            repr([module.virtual_tables, module.taken_outside_tables] if self.virtual_tables else None),
            module.personality,
            repr(module.was_optimised),
        ]


class _Table(MutableMapping[str, str]):
    def __init__(self, texts: MutableMapping[str, str], questions: Questions) -> None:
        self.texts, self.questions = dict(texts), questions

    def __getitem__(self, name: str) -> str:
        self.questions.symbols.add(name)
        return self.texts[name]

    def __contains__(self, name: object) -> bool:
        self.questions.names.add(str(name))
        return name in self.texts

    def __iter__(self) -> Iterator[str]:
        self.questions.all_names = True
        return iter(self.texts)

    def __len__(self) -> int:
        self.questions.all_names = True
        return len(self.texts)

    def __setitem__(self, name: str, text: str) -> None:
        self.texts[name] = text

    def __delitem__(self, name: str) -> None:
        del self.texts[name]


class Watched(Module):
    """A copy of `original`, free to be changed."""

    def __init__(self, original: Module, first_serial: int) -> None:
        super().__init__()
        self.copy_from(original)
        self._original, self._serial, self._questions = original, first_serial, Questions()
        self._tables = _Table(self.function_texts, Questions()), _Table(self.global_lines, Questions())
        self.function_texts, self.global_lines = self._tables

    @contextmanager
    def watch(self) -> Iterator[Questions]:
        self._headers.clear()
        self._globals.clear()
        with self._noting_in(self._questions):
            yield self._questions

    @contextmanager
    def _noting_in(self, questions: Questions) -> Iterator[None]:
        before = self._tables[0].questions
        self._tables[0].questions = self._tables[1].questions = questions
        try:
            yield
        finally:
            self._tables[0].questions = self._tables[1].questions = before

    def users(self, names: Collection[str]) -> list[str]:
        self._tables[0].questions.users.add(tuple(sorted(names)))
        with self._noting_in(Questions()):
            return super().users(names)

    def has_function_like(self, part: str) -> bool:
        self._tables[0].questions.parts_of_names.add(part)
        with self._noting_in(Questions()):
            return super().has_function_like(part)

    @property
    def address_taken(self) -> list[str]:
        self._questions.address_taken = True
        return self._original.address_taken

    @property
    def virtual_tables(self) -> list[str]:
        self._questions.virtual_tables = True
        return self._original.virtual_tables

    @property
    def taken_outside_tables(self) -> dict[str, None]:
        self._questions.virtual_tables = True
        return self._original.taken_outside_tables

    @cached_property
    def personality(self) -> str:
        return self._original.personality

    @cached_property
    def was_optimised(self) -> bool:
        return self._original.was_optimised


def with_strings_named(module: Module) -> Module:
    """Clang numbers a file's strings in order, so that a new one renames others. Name each after its contents."""
    names, taken = dict[str, str](), set[str]()
    for name, line in module.global_lines.items():
        if _STRING.fullmatch(name) and "private" in module.linkage(name) and (text := re.search(r' c"[^"]*"', line)):
            new = f".str.{hashlib.sha256(text[0].encode()).hexdigest()[:12]}"
            while new in taken or new in module:
                new += "_"
            taken.add(names.setdefault(name, new))

    def renamed(text: str) -> str:
        return rename_symbols(text, names) if "@.str" in text else text

    (result := Module()).copy_from(module)
    result.function_texts = {name: renamed(text) for name, text in module.function_texts.items()}
    result.global_lines = {names.get(name, name): renamed(line) for name, line in module.global_lines.items()}
    result.metadata.nodes.update({n: renamed(text) for n, text in module.metadata.nodes.items() if "@.str" in text})
    return result
