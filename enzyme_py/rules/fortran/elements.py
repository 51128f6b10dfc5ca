"""Copies, initialises and destroys the elements of an array, whatever their type.

Each float is moved by a load and a store of its own type, so analysis never has to guess what bytes hold.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from enzyme_py.ir.types import I8, PTR, VOID
from enzyme_py.ir.values import Int, Symbol, Value, i64
from enzyme_py.rules import builtins
from enzyme_py.rules.fortran.code import NULL, Array, Code, Descriptor
from enzyme_py.rules.fortran.kinds import Component, DerivedType, Uncovered

BLANK = Int(I8, ord(" "))


def copy(code: Code, to: Array, source: Array, deep: bool = True) -> None:
    """Into memory that owns nothing and does not overlap. Unless the copy is `deep`, both own the same afterwards."""
    for typed in code.each_type(to):
        table = typed.kind.table
        with code.each(to.extents) as indices:
            target, value = code.at(typed, indices), code.at(source, indices)
            if table:
                is_deep = deep and not code.types[table].is_plain
                _run(code, "clone" if is_deep else "move", _clone if is_deep else _move, table, target.base, value.base)
            elif to.kind.is_text:
                _copy_text(code, target, value)
            elif to.kind.element == source.kind.element:
                for k, part in enumerate(to.kind.parts):
                    number = code.load(part, code.offset(value.base, k * part.stride))
                    code.store(number, code.offset(target.base, k * part.stride))
            else:
                raise Uncovered


def cloned(code: Code, source: Array, deep: bool = True) -> Array:
    copy(code, new := code.allocated(source), source, deep)
    return new


def initialise(code: Code, array: Array) -> None:
    for typed in code.each_type(array):
        if typed.kind.table and code.types[typed.kind.table].has_defaults:
            _run_on_each(code, "initialise", _initialise, typed)


def destroy(code: Code, array: Array, finalises: bool = True) -> None:
    """Free what the elements own, and not the array itself."""
    if finalises:
        _finalise_all(code, array, not array.dimensions)
    for typed in code.each_type(array):
        if not code.types.is_plain(typed.kind):
            _run_on_each(code, "release", _release, typed)


def unallocated(code: Code, like: Array) -> Array:
    """A polymorphic variable has its declared type again."""
    array = replace(code.as_type(like, like.kind.table), kind=like.kind) if like.kind.table else like
    return replace(array, base=NULL)


def assigns_components_itself(code: Code, table: str, seen: set[str]) -> bool:
    """Whether assignment of this type may run a procedure of the user's."""
    inner = {
        other
        for component in code.types[table].components[code.types[table].has_parent :]
        if component.kind.table and not component.kind.is_pointer
        for other in (code.types.extending(component.kind.table) if component.kind.is_class else [component.kind.table])
    } - seen
    parents = [it.kind.table for it in code.types[table].components[: code.types[table].has_parent]]
    seen |= inner
    return any(code.types[other].has_own_assignment for other in inner) or any(
        assigns_components_itself(code, other, seen) for other in (*inner, *parents)
    )


def _run(code: Code, name: str, write: Callable[..., None], table: str, *pointers: Value) -> None:
    code.run(f"{name}.{table}", lambda inner, *given: write(inner, code.types[table], *given), *pointers)


def _run_on_each(code: Code, name: str, write: Callable[..., None], array: Array) -> None:
    with code.each(array.extents) as indices:
        _run(code, name, write, array.kind.table, code.at(array, indices).base)


def _copy_text(code: Code, to: Array, source: Array) -> None:
    if isinstance(to.length, Int) and to.length.value:
        code.call(VOID, builtins.HINT + "integer", to.base, to.length)
    shared = code.intrinsic("umin", to.length, source.length)
    code.memmove(to.base, source.base, shared)
    code.memset(code.offset(to.base, shared), code.binary("sub", to.length, shared), BLANK)


def _in_place(code: Code, component: Component, address: Value) -> Array:
    kind = component.kind
    length = i64(component.length if kind.is_text else code.types.size(kind))
    scalar = Array(kind, address, length, (), Symbol(kind.table) if kind.table else NULL)
    return code.packed(code.shaped(scalar, [i64(component.count)] * (kind.rank > 0)), address)


def _field(code: Code, component: Component, owner: Value) -> Array:
    address, kind = code.offset(owner, component.offset), component.kind
    has_descriptor = kind.is_allocatable or kind.is_pointer
    return code.read(Descriptor(address, kind)) if has_descriptor else _in_place(code, component, address)


def _owned(code: Code, components: list[Component], owner: Value) -> Iterator[tuple[Component, Array]]:
    """Code in the loop's body runs for each component that lies in place or is allocated."""
    for component in (it for it in components if not it.kind.is_pointer):
        array = _field(code, component, owner)
        if component.kind.is_allocatable:
            with code.when(code.is_allocated(array)):
                yield component, array
        else:
            yield component, array


def _copy_fields(code: Code, type: DerivedType, to: Value, source: Value, deep: bool) -> None:
    addresses = [0] if type.is_address else [offset for offset, _ in type.procedures]
    for offset in addresses:
        code.store(code.load(PTR, code.offset(source, offset)), code.offset(to, offset))
    for component in [] if type.is_address else type.components:
        value, address = _field(code, component, source), code.offset(to, component.offset)
        if deep and component.kind.is_allocatable:
            code.establish(address, replace(value, base=NULL))
            with code.when(code.is_allocated(value)):
                code.store(cloned(code, value).base, address)
        elif component.kind.is_allocatable or component.kind.is_pointer:
            code.establish(address, value)
        else:
            copy(code, _in_place(code, component, address), value, deep)


def _move(code: Code, type: DerivedType, to: Value, source: Value) -> None:
    _copy_fields(code, type, to, source, deep=False)


def _clone(code: Code, type: DerivedType, to: Value, source: Value) -> None:
    _copy_fields(code, type, to, source, deep=True)


def _initialise(code: Code, type: DerivedType, owner: Value) -> None:
    for offset, target in type.procedures:
        code.store(Symbol(target) if target else NULL, code.offset(owner, offset))
    for component in type.components:
        address, kind = code.offset(owner, component.offset), component.kind
        if kind.is_pointer and component.initial:
            code.establish(address, code.read(Descriptor(Symbol(component.initial), kind)))
        elif kind.is_allocatable or kind.is_pointer:
            code.establish(address, code.shaped(_in_place(code, component, NULL), [i64(0)] * kind.rank))
        elif component.initial:
            copy(code, _in_place(code, component, address), _in_place(code, component, Symbol(component.initial)))
        else:
            initialise(code, _in_place(code, component, address))


def _release(code: Code, type: DerivedType, owner: Value) -> None:
    for component, array in _owned(code, type.components, owner):
        destroy(code, array, finalises=False)
        if component.kind.is_allocatable:
            code.free(array)
            code.write(code.offset(owner, component.offset), unallocated(code, array))


def _finalise_all(code: Code, array: Array, is_scalar: bool) -> None:
    def finalise(code: Code, type: DerivedType, owner: Value) -> None:
        """The type's own procedure runs first, and its parent's last."""
        if procedure := type.finaliser(is_scalar):
            code.call(VOID, procedure, owner)
        parents, own = type.components[: type.has_parent], type.components[type.has_parent :]
        for component, inner in _owned(code, [it for it in (*own, *parents) if it.kind.table], owner):
            _finalise_all(code, inner, is_scalar if component in parents else not inner.dimensions)

    tables = code.types.extending(array.kind.table) if array.kind.is_class else [array.kind.table]
    if any(table and not code.types[table].is_plain for table in tables):
        for typed in code.each_type(array):
            if code.types[typed.kind.table].needs_finalising:
                _run_on_each(code, "finalise" if is_scalar else "finalise_element", finalise, typed)
