"""Evidence about types that does not come from how values are used: TBAA, LLVM's struct types and debug info."""

from collections.abc import Iterator
from dataclasses import dataclass

from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.ops import Instruction, MemoryAccess
from enzyme_py.ir.storage import Offsets
from enzyme_py.ir.types import (
    BFLOAT,
    DOUBLE,
    FLOAT,
    FP128,
    HALF,
    I8,
    PTR,
    ArrayType,
    FloatType,
    IntType,
    StructType,
    Type,
    VectorType,
    integer,
)
from enzyme_py.target import Target

WRITTEN_AS_INTEGER = "integer"
"""The TBAA type that `prepare` gives to the integer accesses of unoptimised code."""
_MOST_ELEMENTS = 16
_AGGREGATES = ("DW_TAG_structure_type", "DW_TAG_array_type")
_TBAA: dict[str, Type] = {
    "double": DOUBLE,
    "float": FLOAT,
    "_Float16": HALF,
    "any pointer": PTR,
    "vtable pointer": PTR,
    "long": integer(64),
    "long long": integer(64),
    "int": integer(32),
    "short": integer(16),
    "bool": I8,
    "_Bool": I8,
}


@dataclass(frozen=True)
class Field:
    at: Offsets
    type: Type
    pointee: Metadata | None = None


def _accessed_name(tag: Metadata | None) -> str:
    accessed = tag.elements[1] if tag and len(tag.elements) > 2 else None
    name = accessed.elements[0] if isinstance(accessed, Metadata) else ""
    return name[2:-1] if isinstance(name, str) else ""


def tbaa_name(tag: Metadata | None) -> str:
    """The scalar type that an access tag names. Pointers of all kinds are one; what may alias anything has none."""
    name = _accessed_name(tag)
    return "any pointer" if name[:1] == "p" and name[1:2].isdigit() else name if name in _TBAA else ""


def accessed_float(access: Instruction) -> FloatType | None:
    """What the source reads or writes here, whatever type LLVM has given the access."""
    return {"double": DOUBLE, "float": FLOAT}.get(tbaa_name(access.metadata.get("tbaa")))


def stores_integer(store: Instruction) -> bool:
    """Whether the source stores an integer here. An optimiser also writes floats, and copies of them, as integers."""
    return _accessed_name(store.metadata.get("tbaa")) in (WRITTEN_AS_INTEGER, "long", "long long", "int")


def loads_virtual_table(load: Instruction) -> bool:
    return _accessed_name(load.metadata.get("tbaa")) == "vtable pointer"


def is_field_access(access: Instruction) -> bool:
    tag = access.metadata.get("tbaa")
    return tag is not None and len(tag.elements) > 2 and tag.elements[0] != tag.elements[1]


def tbaa_fields(metadata: dict[str, Metadata]) -> Iterator[Field]:
    if name := tbaa_name(metadata.get("tbaa")):
        yield Field(Offsets(), _TBAA[name])
    parts = metadata["tbaa.struct"].elements if "tbaa.struct" in metadata else []
    for offset, tag in zip(parts[::3], parts[2::3], strict=True):
        if isinstance(offset, str) and isinstance(tag, Metadata) and (name := tbaa_name(tag)):
            yield Field(Offsets(int(offset.split()[1])), _TBAA[name])


def declared_fields(access: Instruction) -> list[Field] | None:
    """All that it moves, if the source declares that. Not so for a union or plain bytes, nor for an integer that is no
    member of a struct: that may be a float's bits."""
    metadata, moved = access.metadata, access.moved.type if isinstance(access, MemoryAccess) else None
    type = PTR if "enzyme.pointer" in metadata else _TBAA.get(tbaa_name(metadata.get("tbaa")))
    if moved and ("enzyme.integer" in metadata or (isinstance(type, IntType) and is_field_access(access))):
        return [Field(Offsets(), moved)] if isinstance(moved, IntType) else None
    if moved and type and not isinstance(type, IntType) and moved.size == type.size:
        return [Field(Offsets(), type)]
    if "tbaa.struct" not in metadata:
        return None
    parts, fields = metadata["tbaa.struct"].elements, list[Field]()
    for offset, length, tag in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        assert isinstance(offset, str) and isinstance(length, str) and isinstance(tag, Metadata)
        fields.append(Field(Offsets(int(offset.split()[1])), _TBAA.get(tbaa_name(tag), I8)))
        if fields[-1].type.size != int(length.split()[1]):
            return None
    return fields


def _padding(at: Offsets, start: int, end: int) -> Iterator[Field]:
    if 0 < end - start < 64:
        yield Field(at.shifted(start), integer(8 * (end - start)))


def _elements(at: Offsets, count: int, stride: int) -> list[Offsets]:
    return [at.shifted(k * stride) for k in range(count)] if 0 < count <= _MOST_ELEMENTS else [at.shifted(0, stride)]


def type_fields(type: Type, at: Offsets) -> Iterator[Field]:
    """Unions and arrays of integers say nothing: front ends use them for storage of any kind."""
    if isinstance(type, StructType):
        if not type.text.lstrip('%"').startswith("union."):
            for start, end, member in zip(type.offsets, [*type.offsets[1:], type.size], type.fields, strict=False):
                yield from type_fields(member, at.shifted(start))
                yield from _padding(at, start + member.stride, end)
    elif isinstance(type, (ArrayType, VectorType)):
        if not type.element.text.startswith("i"):
            for element in _elements(at, type.count, type.element.stride):
                yield from type_fields(type.element, element)
    elif type.size:
        yield Field(at, type)


def scalars_of(type: Type) -> set[Type]:
    """A union may hold anything, and counts as bytes."""
    if isinstance(type, StructType):
        is_union = type.text.lstrip('%"').startswith("union.")
        return {I8} if is_union else {scalar for member in type.fields for scalar in scalars_of(member)}
    return scalars_of(type.element) if isinstance(type, (ArrayType, VectorType)) else {type}


def _stripped(node: Metadata | None) -> Metadata | None:
    plain = (
        "DW_TAG_typedef",
        "DW_TAG_const_type",
        "DW_TAG_volatile_type",
        "DW_TAG_restrict_type",
        "DW_TAG_atomic_type",
    )
    while node and node.fields.get("tag") in plain:
        node = node.child("baseType")
    return node


def debug_size(node: Metadata | None) -> int:
    node = _stripped(node)
    return node.integer("size") // 8 if node else 0


def is_debug_pointer(node: Metadata | None) -> bool:
    node = _stripped(node)
    return node is not None and node.fields.get("tag", "").endswith(("pointer_type", "reference_type"))


def debug_pointee(node: Metadata | None) -> Metadata | None:
    node = _stripped(node)
    pointee = _stripped(node.child("baseType")) if node and is_debug_pointer(node) else None
    # A pointer to bytes may point to anything.
    return pointee if debug_size(pointee) > 1 else None


def debug_fields(
    node: Metadata | None, at: Offsets, target: Target, element: Metadata | None = None
) -> Iterator[Field]:
    """Every member of a union or variant counts. `element` is what an untyped pointer inside a Rust `Vec` holds."""
    node = _stripped(node)
    if node is None:
        return
    tag, size = node.fields.get("tag", ""), node.integer("size") // 8
    if node.kind == "DIBasicType":
        yield from _basic_fields(node, at, size, target)
    elif tag.endswith(("pointer_type", "reference_type")):
        yield Field(at, PTR, debug_pointee(node) or element)
    elif tag == "DW_TAG_enumeration_type" and size:
        yield Field(at, integer(8 * size))
    elif tag == "DW_TAG_array_type":
        if stride := debug_size(node.child("baseType")):
            if stride == 1 and size:
                yield from _padding(at, 0, size)
            for place in _elements(at, size // stride, stride) if stride > 1 else ():
                yield from debug_fields(node.child("baseType"), place, target)
    else:
        yield from _member_fields(node, at, target, element)


def debug_member_at(node: Metadata | None, offset: int, target: Target) -> Type | None:
    """The scalar that covers a byte of a struct. None inside a union or an enum, for padding and for plain bytes."""
    while (node := _stripped(node)) and (tag := node.fields.get("tag")) in _AGGREGATES:
        if tag == "DW_TAG_array_type":
            node = node.child("baseType")
            offset %= debug_size(node) or 1
            continue
        members = (m for m in node.children("elements") if m.fields.get("tag") == "DW_TAG_member")
        places = ((offset - m.integer("offset") // 8, m.child("baseType")) for m in members)
        offset, node = next(((at, type) for at, type in places if 0 <= at < debug_size(type)), (0, None))
    is_scalar = node and (node.kind == "DIBasicType" or is_debug_pointer(node)) and debug_size(node) > 1
    return next(debug_fields(node, Offsets(), target)).type if is_scalar else None


def _basic_fields(node: Metadata, at: Offsets, size: int, target: Target) -> Iterator[Field]:
    encoding, name = node.fields.get("encoding", ""), node.fields.get("name", "")
    if not encoding.endswith("_float"):
        yield from [Field(at, integer(8 * size))] * (size > 0)
        return
    parts = 2 if "complex" in encoding else 1
    wide, narrow = FP128 if "128" in name else target.long_double, BFLOAT if "bf" in name else HALF
    for part in range(parts):
        yield Field(at.shifted(part * size // parts), {2: narrow, 4: FLOAT, 8: DOUBLE}.get(size // parts, wide))


def _member_fields(node: Metadata, at: Offsets, target: Target, element: Metadata | None) -> Iterator[Field]:
    if node.fields.get("name", "").startswith(("Vec<", "VecDeque<")):
        element = next((p.child("type") for p in node.children("templateParams")), None)
    members = [m for m in node.children("elements") if "DIFlagStaticMember" not in m.text]
    spans = []
    for member in [*members, *filter(None, [node.child("discriminator")])]:
        tag, start = member.fields.get("tag"), member.integer("offset") // 8
        if tag == "DW_TAG_variant_part":
            yield from _member_fields(member, at, target, element)
            return
        if tag in ("DW_TAG_member", "DW_TAG_inheritance") and "DIFlagBitField" not in member.text:
            yield from debug_fields(member.child("baseType"), at.shifted(start), target, element)
            spans.append((start, start + debug_size(member.child("baseType"))))
    end = 0
    for start, stop in [*sorted(spans), (node.integer("size") // 8, 0)]:
        yield from _padding(at, end, start)
        end = max(end, stop)
