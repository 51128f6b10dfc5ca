"""What a Rust type is made of, read from its debug info. Offsets and sizes are in bytes.

Only what safe Rust guarantees is described: a raw pointer or a union is opaque, as it may hold anything.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from enzyme_py.ir import cfg
from enzyme_py.ir.metadata import Metadata, unescape
from enzyme_py.ir.module import Module

_COUNTED = ("alloc::rc::Rc", "alloc::sync::Arc")
_COUNTS_SIZE = 16
_LIBRARY = ("core::", "alloc::", "std::")
_SLICE = re.compile(r"(?:&|&mut |alloc::boxed::Box<)\[")
_TRAIT = re.compile(r"dyn (.*?)(?:,? ?\w+=.*| \+ .*)?$")


@dataclass(frozen=True)
class Field:
    offset: int
    type: Metadata
    place: str = ""
    """`Chain.springs`, for a field that the user declared."""


@dataclass(frozen=True)
class Record:
    fields: tuple[Field, ...] = ()
    is_cell: bool = False


@dataclass(frozen=True)
class Enum:
    tag: Field
    variants: tuple[tuple[int | None, Metadata], ...]
    """Each with its value of the tag. The one with None has all other values."""


@dataclass(frozen=True)
class Array:
    element: Metadata
    length: int


@dataclass(frozen=True)
class Vector:
    """A `Vec` or a `VecDeque`, by the offsets of its fields."""

    element: Metadata
    data: int
    capacity: int
    length: int
    head: int | None


@dataclass(frozen=True)
class Pointer:
    """To one `target`; or, with a second word, to a `slice` of them or to an object with a `trait`."""

    target: Metadata | None
    kind: str
    """`unique` (`&mut` and `Box`), `shared` or `counted`."""
    slice: bool = False
    trait: str = ""
    header: int = 0
    """The reference counts that precede the target."""


@dataclass(frozen=True)
class Tree:
    """A `BTreeMap` with values of `element`, by the offsets of its fields and then of its nodes' fields."""

    element: Metadata
    count: int
    root: int
    height: int
    length: int
    values: int
    edges: int
    key: Metadata
    leaf: Metadata


@dataclass(frozen=True)
class Chain:
    """A `LinkedList`, by the offsets of its fields. Its `shape` is a record of raw pointers."""

    element: Metadata
    node: Metadata
    head: int
    tail: int
    length: int


@dataclass(frozen=True)
class Table:
    """Of a `HashMap`. It has a control byte for each of `mask + 1` elements, which lie downwards from those."""

    element: Metadata
    control: int
    mask: int


Shape = Record | Enum | Array | Vector | Pointer | Tree | Table


def name(node: Metadata) -> str:
    return unescape(node.fields.get("name", ""))


def size(node: Metadata) -> int:
    return node.integer("size") // 8


def alignment(node: Metadata) -> int:
    return node.integer("align") // 8 or size(node) or 1


def after(header: int, node: Metadata) -> int:
    return header + -header % alignment(node)


def is_integer(node: Metadata) -> bool:
    return node.fields.get("encoding") in ("DW_ATE_signed", "DW_ATE_unsigned") and size(node) > 0


def is_own(node: Metadata) -> bool:
    """Whether it is a named type from outside the standard library."""
    return node.child("scope") is not None and not path(node).startswith(_LIBRARY)


def raw_target(node: Metadata) -> Metadata | None:
    if not name(node).startswith("*"):
        return None
    members = node.children("elements")
    return (_child(members[0], "baseType") if members else node).child("baseType")


def hidden_parts(node: Metadata) -> list[Metadata]:
    """What a raw pointer or a union may hold."""
    if node.fields.get("tag") == "DW_TAG_union_type":
        return [_child(member, "baseType") for member in node.children("elements")]
    return [target] if (target := raw_target(node)) else []


@cache
def may_hold_floats(node: Metadata) -> bool:
    found = cfg.reachable([node], lambda each: [*parts(each), *hidden_parts(each)])
    return any(is_float(each) or (isinstance(kind := shape(each), Pointer) and kind.trait) for each in found)


def is_float(node: Metadata) -> bool:
    return node.fields.get("encoding") == "DW_ATE_float"


def is_function_pointer(node: Metadata) -> bool:
    target = node.child("baseType")
    return target is not None and target.kind == "DISubroutineType" and size(node) > 0


def slot_types(module: Module, thunk: str) -> list[Metadata]:
    """The types of a function's arguments, then of its result: the thunk takes a pointer to each."""
    _, *pointers = _child(_child(module.header(thunk).metadata["dbg"], "type"), "types").elements
    return [_child(pointer, "baseType") for pointer in pointers if isinstance(pointer, Metadata)]


def variable(module: Module, symbol: str) -> Metadata | None:
    """The debug info of a static or a vtable."""
    expression = module.variable(symbol).metadata.get("dbg")
    return expression and expression.child("var")


def vtables(module: Module, trait: str) -> Iterator[tuple[str, Metadata]]:
    """The symbol of each vtable for `trait`, and the type that it describes."""
    for symbol in module.variables:
        node = variable(module, symbol)
        if node and re.search(rf" as {re.escape(trait)}[<>,].*{{vtable}}$", name(node)):
            yield symbol, _child(_child(node, "type"), "vtableHolder")


@cache
def shape(node: Metadata) -> Shape:
    tag, where = node.fields.get("tag"), path(node)
    if tag == "DW_TAG_pointer_type":
        return _pointer(node, name(node))
    if tag == "DW_TAG_array_type":
        return Array(_child(node, "baseType"), node.children("elements")[0].integer("count"))
    if tag != "DW_TAG_structure_type":
        return Record()
    members = node.children("elements")
    if members and members[0].fields.get("tag") == "DW_TAG_variant_part":
        return _enum(members[0])
    if not node.child("scope") and [name(m) for m in members] in (["data_ptr", "length"], ["pointer", "vtable"]):
        return _pointer(node, name(node))
    if where in _COUNTED:
        return _counted(node)
    if where in ("alloc::vec::Vec", "alloc::collections::vec_deque::VecDeque"):
        data, capacity, length, head = (_find(node, field) for field in ("ptr", "cap", "len", "head"))
        assert data and capacity and length
        return Vector(_argument(node), data.offset, capacity.offset, length.offset, head.offset if head else None)
    if where == "alloc::collections::btree::map::BTreeMap":
        return _tree(node)
    if where == "hashbrown::raw::RawTable":
        return Table(_argument(node), member(node, "ctrl").offset, member(node, "bucket_mask").offset)
    owner = "" if where.startswith((*_LIBRARY, "(")) else where.rpartition("::")[2]
    fields = (_field(each, owner and f"{owner}.{name(each).removeprefix('__')}") for each in members)
    return Record(tuple(fields), is_cell=where == "core::cell::UnsafeCell")


def parts(node: Metadata) -> list[Metadata]:
    match shape(node):
        case Record(fields):
            return [field.type for field in fields]
        case Enum(_, variants):
            return [variant for _, variant in variants]
        case Array(element) | Vector(element) | Tree(element) | Table(element):
            return [element]
        case Pointer(target):
            return [target] if target else []


def reachable(*roots: Metadata) -> list[Metadata]:
    return list(cfg.reachable(roots, parts))


def _pointer(node: Metadata, spelling: str) -> Pointer | Record:
    if not spelling.startswith(("&", "alloc::boxed::Box<")) or spelling == "&str":
        return Record()
    kind = "shared" if spelling.startswith("&") and not spelling.startswith("&mut ") else "unique"
    if not (members := node.children("elements")):
        return Pointer(node.child("baseType"), kind)
    target = _child(_child(members[0], "baseType"), "baseType")
    if name(members[0]) == "data_ptr":
        return Pointer(target if _SLICE.match(spelling) else None, kind, slice=True)
    return _object(target, kind)


def _object(target: Metadata, kind: str, header: int = 0) -> Pointer | Record:
    found = _TRAIT.match(name(target).removeprefix("("))
    return Pointer(None, kind, trait=found[1].removesuffix(">").rstrip("<"), header=header) if found else Record()


def _counted(node: Metadata) -> Pointer | Record:
    raw = _find(node, "pointer")
    assert raw
    if not (members := raw.type.children("elements")):
        return Pointer(raw.type.child("baseType"), "counted")
    if name(members[0]) == "data_ptr":
        element = _argument(node) if "<[" in name(node)[:5] else None
        return Pointer(element, "counted", slice=True, header=_COUNTS_SIZE)
    return _object(_argument(node), "counted", _COUNTS_SIZE)


def _tree(node: Metadata) -> Tree:
    root = member(node, "root")
    pointer, height = (member(_some(root.type), field) for field in ("pointer", "height"))
    leaf, value = _child(pointer.type, "baseType"), _child(node.children("templateParams")[1], "type")
    own = (member(node, "length").offset, root.offset + pointer.offset, root.offset + height.offset)
    return Tree(value, *own, member(leaf, "len").offset, member(leaf, "vals").offset, size(leaf), _argument(node), leaf)


@cache
def chain(node: Metadata) -> Chain | None:
    if path(node) != "alloc::collections::linked_list::LinkedList":
        return None
    head, tail, length = (member(node, field) for field in ("head", "tail", "len"))
    link = _child(member(_some(head.type), "pointer").type, "baseType")
    return Chain(_argument(node), link, head.offset, tail.offset, length.offset)


def _some(option: Metadata) -> Metadata:
    return next(variant for variant in parts(option) if name(variant) == "Some")


def _enum(part: Metadata) -> Enum | Record:
    members = part.children("elements")
    if not (tag := part.child("discriminator")):
        # Only one variant can exist, and the debug info does not say which.
        return Record((_field(members[0]),)) if len(members) == 1 else Record()
    values = (int(m.fields["extraData"].split()[-1]) if "extraData" in m.fields else None for m in members)
    return Enum(_field(tag), tuple(zip(values, (_child(member, "baseType") for member in members), strict=True)))


def _field(member: Metadata, place: str = "") -> Field:
    return Field(member.integer("offset") // 8, _child(member, "baseType"), place)


def member(node: Metadata, wanted: str) -> Field:
    """Its own field of this name, or else one that is nested."""
    own = next((_field(each) for each in node.children("elements") if name(each) == wanted), None)
    found = own or _find(node, wanted)
    assert found, f"no `{wanted}` in {node.text}"
    return found


def _find(node: Metadata, wanted: str) -> Field | None:
    """The field of this name, however deep the library nests it."""
    for member in node.children("elements"):
        field = _field(member)
        if name(member) == wanted:
            return field
        if field.type.fields.get("tag") == "DW_TAG_structure_type" and (inner := _find(field.type, wanted)):
            return Field(field.offset + inner.offset, inner.type)
    return None


def _argument(node: Metadata) -> Metadata:
    return _child(node.children("templateParams")[0], "type")


def path(node: Metadata) -> str:
    scope = node.child("scope")
    return (f"{path(scope)}::" if scope else "") + name(node).partition("<")[0]


def _child(node: Metadata, field: str) -> Metadata:
    child = node.child(field)
    assert child, f"no `{field}` in {node.text}"
    return child
