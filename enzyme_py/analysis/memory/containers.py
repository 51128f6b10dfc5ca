"""Recognises the standard containers, whose words give their block's length: by TBAA in C++, by debug info in Rust."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from enzyme_py.ir.metadata import Metadata, MetadataTable
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Instruction, MemoryAccess, Offset
from enzyme_py.ir.types import DOUBLE, FLOAT, PTR, FloatType, StructType
from enzyme_py.ir.values import Int

_VECTOR = re.compile(r"St(?:6vector|12_Vector_base)I((?:St6vectorI|S\d*_I)*)(.)")
_EIGEN = re.compile(r"5Eigen12DenseStorageI(St7complexI)?([df])E?Lin1ELi(n1|\d+)ELi(n1|\d+)E")
_VALARRAY = re.compile(r"St8valarrayI([df])E")
_CHARACTERS = re.compile(
    r"_ZNK?St7__cxx1112basic_stringI.*EE(\d+(_M_(local_)?)?(data|c_str|begin|end|front|back)Ev|2atEm|ixEm)"
)
_FLOATS = {"d": DOUBLE, "f": FLOAT}
STRING_BYTES = 32
_LIMITS = {"snprintf": 1, "vsnprintf": 1, "strncpy": 2, "stpncpy": 2, "strlcpy": 2, "strlcat": 2}
_WRITES_CHARACTERS = re.compile(
    r"(__)?(v?s[nw]?printf|st[rp][nl]?c(py|at))(_chk)?|_ZNSt7__cxx1112basic_string.*EE\d+_S_.*"
)
_MOST_ELEMENTS = 64


@dataclass(frozen=True)
class Container:
    """Its other words are given by their distance from the pointer to its block; 0 is for one that it lacks."""

    allocator: str
    """`new`, `eigen`, `rust`, or empty for one of the user's."""
    element: FloatType | Container | Metadata | None
    length: int = 0
    factor: int = 0
    capacity: int = 0
    unit: int = 0
    """The block holds `length * factor` units of bytes. Without a unit, the length and the capacity are addresses."""
    align: int = 16

    @property
    def words(self) -> set[int]:
        return {0, self.length, self.factor, self.capacity}


@cache
def _named(mangled: str) -> tuple[Container, int] | None:
    """The class of this name, or of this member function, and the offset of its pointer."""
    name = re.sub(r"^_Z(TS)?N?K?", "", mangled)
    if found := _VECTOR.match(name):
        allocator = "new" if "SaI" in name and not re.search(r"\d\w*allocator", name.partition("EE")[0]) else ""
        container = Container(allocator, _FLOATS.get(found[2]), 8, 0, 16)
        for _ in range(found[1].count("I")):
            container = Container(allocator, container, 8, 0, 16)
        return container, 0
    if found := _EIGEN.match(name):
        type, fixed = _FLOATS[found[2]], [int(size) for size in found.groups()[2:] if size != "n1"]
        unit = type.size * (2 if found[1] else 1) * (fixed[0] if fixed else 1)
        return Container("eigen", type, 8, 0 if fixed else 16, 0, unit), 0
    if found := _VALARRAY.match(name):
        return Container("new", _FLOATS[found[1]], -8, unit=_FLOATS[found[1]].size), 8
    return None


def container_tag(access: MemoryAccess, function: str, table: MetadataTable) -> Metadata | None:
    """For unoptimised code, which has no TBAA. The tag has a root of its own, and so may alias anything."""
    address = access.address
    if not (access.moved.type == PTR and isinstance(address, Offset) and isinstance(address.element, StructType)):
        return None
    field, type = address.operands[-1], address.element
    is_header = re.search(r'_Vector_impl_data|Eigen::DenseStorage[."]|std::valarray[."]', type.text)
    if not (is_header and len(address.operands) == 3 and isinstance(field, Int) and _named(function)):
        return None
    root = table.add(f'!{{!"enzyme {function}"}}')
    scalar = table.add(f'!{{!"field", !{root.number}, i64 0}}').number
    members = "".join(f", !{scalar}, i64 {offset}" for offset in type.offsets)
    base = table.add(f'!{{!"{function}"{members}}}').number
    return table.add(f"!{{!{base}, !{scalar}, i64 {type.offsets[field.value]}}}")


def tagged_container(access: Instruction) -> tuple[Container, int] | None:
    """The container that a load or store is in, and the distance of the accessed word from its pointer."""
    tag = access.metadata.get("tbaa") if isinstance(access, MemoryAccess) else None
    base, _, offset, *_ = tag.elements if tag and len(tag.elements) > 2 else ("", "", "")
    name = base.elements[0] if isinstance(base, Metadata) else ""
    if not (isinstance(name, str) and isinstance(offset, str) and (found := _named(name[2:-1]))):
        return None
    distance = int(offset.split()[1]) - found[1]
    return (found[0], distance) if distance in found[0].words else None


def gives_characters(it: Instruction) -> bool:
    """Whether it returns a pointer into a `std::string`'s text. That may lie outside the string, and has no shadow."""
    return bool(_CHARACTERS.fullmatch(it.callee))


def _member(node: Metadata, wanted: str) -> int | None:
    """The offset of the field of this name, however deep the library nests it."""
    for member in node.children("elements"):
        type, start = member.child("baseType"), member.integer("offset") // 8
        if member.fields.get("name") == wanted:
            return start
        if type and (inner := _member(type, wanted)) is not None:
            return start + inner
    return None


def rust_containers(node: Metadata | None, at: int = 0) -> Iterator[tuple[int, Container]]:
    """Each `Vec` and `Box` in a type, with the offset of its pointer."""
    if node is None:
        return
    name, tag, members = node.fields.get("name", ""), node.fields.get("tag"), node.children("elements")
    if name.startswith("Vec<") and (pointer := _member(node, "ptr")) is not None:
        length, capacity = ((_member(node, field) or 0) - pointer for field in ("len", "cap"))
        yield from _rust(at + pointer, node.children("templateParams")[0].child("type"), length, capacity)
    elif name.startswith("alloc::boxed::Box<[") and members:
        data = members[0].child("baseType")
        yield from _rust(at, data and data.child("baseType"), 8, 0)
    elif name.startswith("alloc::boxed::Box<"):
        yield from () if members else _rust(at, node.child("baseType"), 0, 0)
    elif tag == "DW_TAG_array_type" and (element := node.child("baseType")):
        for k in range(min(members[0].integer("count") if members else 0, _MOST_ELEMENTS)):
            yield from rust_containers(element, at + k * element.integer("size") // 8)
    elif tag == "DW_TAG_variant_part" and (discriminator := node.child("discriminator")):
        yield from _optional(members, at, at + discriminator.integer("offset") // 8)
    elif tag in ("DW_TAG_structure_type", "DW_TAG_variant_part"):
        for member in members:
            is_part = member.fields.get("tag") == "DW_TAG_variant_part"
            yield from rust_containers(
                member if is_part else member.child("baseType"), at + member.integer("offset") // 8
            )


def _optional(variants: list[Metadata], at: int, tag: int) -> Iterator[tuple[int, Container]]:
    """In an enum, only a container that holds the tag itself shows whether it is there."""
    for variant in (variant for variant in variants if "extraData" not in variant.fields):
        found = rust_containers(variant.child("baseType"), at)
        yield from ((pointer, each) for pointer, each in found if pointer + each.capacity == tag)


def _rust(at: int, element: Metadata | None, length: int, capacity: int) -> Iterator[tuple[int, Container]]:
    if element and (unit := element.integer("size") // 8):
        yield at, Container("rust", element, length, 0, capacity, unit, element.integer("align") // 8 or unit)


def rust_string(module: Module) -> tuple[int, Container]:
    """The offset of a `String`'s pointer, and its other words."""
    number = next(n for n, text in module.metadata.nodes.items() if 'name: "Vec<u8, alloc::alloc::Global>"' in text)
    return next(rust_containers(module.metadata[number]))


def rust_string_written(call: Instruction, module: Module) -> bool:
    """Whether this is `format!`, or `write!` to a `String`. The string is the first argument."""
    if call.callee.endswith("4core3fmt5write") and (table := call.operands[1].name) in module.variables:
        return any(re.search(r"6string6String|string\.\.String", name) for name in module.references(table))
    return call.callee.endswith("3fmt6format12format_inner")


def changes_a_string(call: Instruction) -> bool:
    """Whether it is a member of `std::string`, all of whose written arguments are strings or parts of them."""
    return call.callee.startswith("_ZNSt7__cxx1112basic_stringI") and not writes_characters(call)


def writes_characters(call: Instruction) -> bool:
    """Whether all that it writes is text, with no pointer or float among it."""
    return bool(_WRITES_CHARACTERS.fullmatch(call.callee))


def text_limit(call: Instruction) -> int | None:
    """The most bytes that such a call writes, if it is given a constant for that."""
    index = _LIMITS.get(call.callee.removeprefix("__").removesuffix("_chk"))
    return limit.value if index and isinstance(limit := call.operands[index], Int) else None
