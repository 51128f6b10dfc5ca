"""Writes the constants that tell the run-time library what blocks hold. `rules/bodies/moves/shapes.h` reads them."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

from enzyme_py.analysis.activity.blocks import held_at
from enzyme_py.analysis.bytes import Fact, Layout, Strength, resolve
from enzyme_py.analysis.facts import Facts
from enzyme_py.analysis.memory import evidence
from enzyme_py.analysis.memory.containers import STRING_BYTES, Container, rust_containers
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.storage import Offsets
from enzyme_py.ir.types import PTR, FloatType
from enzyme_py.ir.values import Symbol
from enzyme_py.linearize.moves.allocators import allocator_of, is_measurable
from enzyme_py.linearize.moves.text import Texts

Content = frozenset[Object] | FloatType | Container | Metadata
"""What a block holds: what these objects do, or an array of a type."""

_BARE, _ENDS, _COUNTED = range(3)


@dataclass(frozen=True)
class Field:
    offset: int
    container: Container | None
    objects: frozenset[Object] = frozenset()
    """What analysis says that it points to."""


class Shapes:
    def __init__(self, facts: Facts, texts: Texts) -> None:
        self._facts, self._module, self._texts = facts, facts.memory.book.module, texts
        self._names: dict[Hashable, str] = {}
        measured = (pointer for call, pointer in facts.shadows.frees.items() if is_measurable(call, self._module))
        self._measurable = {o for pointer in measured for o in facts.memory.targets(pointer)}

    def field(self, offset: int, container: Container | None, targets: Iterable[Object]) -> Field:
        return Field(offset, container, frozenset(o for o in targets if o in self._facts.activity.visible))

    def of_access(self, kinds: str, repeats: bool, fields: Sequence[Field]) -> Symbol:
        if (key := (kinds, repeats, *fields)) not in self._names:
            self._names[key] = self._module.fresh_name("enzyme.shape")
            self._define(self._names[key], kinds, repeats, fields, False)
        return Symbol(self._names[key])

    def of(self, content: Content) -> Symbol:
        if content not in self._names:
            name = self._names[content] = self._module.fresh_name("enzyme.shape")
            is_linked = isinstance(content, frozenset) and self._facts.blocks.is_linked(content)
            is_linked |= isinstance(content, Metadata) and content in reachable(_boxed(content), _boxed)
            self._define(name, *self._lay_out(content), is_linked)
        return Symbol(self._names[content])

    def _lay_out(self, content: Content) -> tuple[str, bool, list[Field]]:
        if isinstance(content, FloatType):
            return "f" * content.stride, True, []
        if isinstance(content, Container):
            return "p" * 8 * len(content.words), True, [Field(0, content)]
        return self._of_type(content) if isinstance(content, Metadata) else self._of_objects(content)

    def _of_type(self, type: Metadata) -> tuple[str, bool, list[Field]]:
        size, parts = evidence.debug_size(type), evidence.debug_fields(type, Offsets(), self._facts.memory.book.target)
        layout = resolve((Fact(part.type, part.at, Strength.CERTAIN) for part in parts), size)
        fields = [Field(offset, container) for offset, container in rust_containers(type)]
        kinds = _kinds(layout, layout.period)
        # What such a pointer owns is not known, so a block that holds one cannot stand for another.
        loose = [Field(o, None) for o in layout.pointers if all(o != field.offset for field in fields)]
        return _with_fields(kinds, [*fields, *loose]), True, [*fields, *loose]

    def _of_objects(self, content: frozenset[Object]) -> tuple[str, bool, list[Field]]:
        objects, containers = [o for o in self._facts.storage if o in content], self._facts.blocks.containers
        held = [(place, each) for o in objects for place, each in containers.get(o, {}).items()]
        texts = [
            at.shifted(word)
            for o in objects
            for at in self._texts.places.get(o, ())
            for word in range(0, STRING_BYTES, 8)
        ]
        words = [place.shifted(distance) for place, each in held for distance in each.words]
        facts = [Fact(PTR, at, Strength.CERTAIN) for at in (*words, *texts)]
        layout = resolve([*facts, *(fact for o in objects for fact in o.facts.values())], None).without_doubt()
        if not layout.period:
            return "?" * 8, True, []
        kinds, fields = _kinds(layout, layout.period), list[Field]()
        for offset in (o for o, sure in sorted(layout.pointers.items()) if o not in layout.shared_words):
            at = Offsets(offset, layout.period * layout.repeats)
            targets = [target for o in objects for target in held_at(o, at)]
            container = next((each for place, each in held if place.overlaps(1, at, 1)), None)
            if any(text.overlaps(1, at, 1) for text in texts):
                kinds[offset : offset + 8] = "t" * 8
            elif container and offset + min(container.words) >= 0 and offset + max(container.words) < layout.period:
                fields.append(self.field(offset, container, targets))
            elif layout.pointers[offset] and not any(word.overlaps(1, at, 1) for word in words):
                fields.append(self.field(offset, None, targets))
        return _with_fields(kinds, fields), layout.repeats, fields

    def _define(self, name: str, kinds: str, repeats: bool, fields: Sequence[Field], is_linked: bool) -> None:
        # It is declared first, since a type may lead back to itself.
        self._module.add_global(name, "external constant i8")
        present = sum(
            {"f": 1, "i": 2, "p": 4}.get(kind, 8) for kind in {*kinds.replace("t", "?"), *"?" * (not repeats)}
        )
        words: list[int | Symbol | None] = [len(kinds), repeats, is_linked, present & 15]
        words += [self._module.add_string("enzyme.bytes", kinds), len(fields)]
        words += (word for field in fields for word in self._words(field))
        items = [f"i64 {int(w)}" if isinstance(w, int) else f"ptr {w.text if w else 'null'}" for w in words]
        type = ", ".join(item[:3] for item in items)
        self._module.add_global(name, f"private unnamed_addr constant {{ {type} }} {{ {', '.join(items)} }}, align 8")

    def _words(self, field: Field) -> list[int | Symbol | None]:
        if not (each := field.container):
            is_measurable = not self._measurable.isdisjoint(field.objects)
            return [field.offset, _BARE, 0, 0, 0, 0, 0, is_measurable, self.of(field.objects), None, None]
        numbers = [field.offset, _COUNTED if each.unit else _ENDS, each.length, each.factor, each.capacity, each.unit]
        target = self.of(self._content(each, field.objects))
        return [*numbers, each.align, 0, target, *allocator_of(each.allocator, self._module)]

    def _content(self, container: Container, objects: frozenset[Object]) -> Content:
        """A type that is known down to its floats says more than the function's accesses do."""
        inner = reachable([container.element], lambda each: [each.element] if isinstance(each, Container) else [])
        return container.element if container.element and not (None in inner and objects) else objects


def _boxed(type: Metadata) -> list[Metadata]:
    boxes = (each for _, each in rust_containers(type) if not each.length)
    return [each.element for each in boxes if isinstance(each.element, Metadata)]


def _kinds(layout: Layout, size: int) -> list[str]:
    kinds = ["i" if byte in layout.integers else "?" for byte in range(size)]
    for offset, type in layout.floats.items():
        is_sure = offset not in layout.integers and offset - offset % 8 not in layout.pointers
        kinds[offset : offset + type.size] = ("f" if is_sure or offset not in layout.pointers else "?") * type.size
    return kinds


def _with_fields(kinds: list[str], fields: Iterable[Field]) -> str:
    for field in fields:
        for word in field.container.words if field.container else (0,):
            kinds[field.offset + word : field.offset + word + 8] = "p" * 8
    return "".join(kinds)
