"""Assignment, allocation, and the copies that calls make of sections.

Each rule takes the arguments of the library's function: a `Descriptor` where there is one, and None if that is absent.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from enzyme_py.ir.builder import FALSE, TRUE
from enzyme_py.ir.types import I1, I8, I32, PTR, ArrayType
from enzyme_py.ir.values import Int, Symbol, Value, i64
from enzyme_py.rules.fortran import elements
from enzyme_py.rules.fortran.code import NULL, Array, Code, Descriptor
from enzyme_py.rules.fortran.elements import cloned, copy, destroy
from enzyme_py.rules.fortran.kinds import Uncovered

Rule = Callable[..., Value | None]
_SUCCESS = Int(I32, 0)
_NOT_ALLOCATED = 11, "Base address is null"
_ALLOCATED = 12, "Base address is not null"
_NO_MEMORY = 19, "Memory allocation failed"
_POINTER_ALLOCATOR = "AllocateValidatedPointerPayload"
"""The library's own, which leaves a mark that its `deallocate` looks for."""

# ---- Assignment


def _assign(code: Code, target: Descriptor, value: Descriptor, *place: Value, how: str = "") -> None:
    code.place, to, source = place, code.read(target), code.read(value)
    tables = code.types.extending(to.kind.table) if to.kind.is_class else filter(None, [to.kind.table])
    if how != "temporary" and any(elements.assigns_components_itself(code, table, set()) for table in tables):
        raise Uncovered
    shape = source.dimensions or to.dimensions
    wanted = replace(to, dimensions=shape)
    if to.kind.is_allocatable and (how != "fixed length" if to.kind.is_text else to.kind.is_class):
        wanted = replace(wanted, length=source.length, table=source.table)
    tests: list[Value] = [code.compare("eq", old, new) for old, new in zip(to.extents, source.extents, strict=False)]
    if to.kind.is_allocatable:
        tests += [code.is_allocated(to), code.compare("eq", to.length, wanted.length)]
        fits = code.all([*tests, code.compare("eq", to.table, wanted.table)])
        if to.dimensions and not source.dimensions:
            code.fail_if(code.negated(code.is_allocated(to)), "a scalar is assigned to an array that is not allocated")
    else:
        fits, counts = TRUE, (code.product(it.extents) for it in (to, wanted))
        code.fail_if(code.compare("ne", *counts), "the two sides of an assignment differ in size")
    is_plain = code.types.is_plain(to.kind)

    def destroy_old() -> None:
        if how != "temporary" and not is_plain:
            with code.when(code.is_allocated(to) if to.kind.is_allocatable else TRUE):
                destroy(code, to)

    # The value is complete before the variable changes, since it may be part of that variable.
    is_direct = code.all([fits, code.negated(_may_overlap(code, to, source))]) if is_plain else FALSE
    if is_plain:
        with code.when(is_direct):
            copy(code, to, source)
    with code.unless(is_direct):
        is_small = not (to.dimensions or to.kind.is_allocatable) and isinstance(to.length, Int)
        new = _on_stack(code, wanted) if is_small else code.allocated(wanted)
        copy(code, new, source)
        destroy_old()
        with code.when(fits):
            copy(code, to, new, deep=False)
            if not is_small:
                code.free(new)
        if to.kind.is_allocatable:
            with code.unless(fits):
                code.free(to)
                code.write(target.address, new)


def _on_stack(code: Code, scalar: Array) -> Array:
    assert isinstance(scalar.length, Int)
    return replace(scalar, base=code.alloca(ArrayType(scalar.length.value, I8), align=16))


def _may_overlap(code: Code, first: Array, second: Array) -> Value:
    if first.kind.is_fresh or second.kind.is_fresh:
        return FALSE

    def span(array: Array) -> tuple[Value, Value]:
        low: Value = i64(0)
        high = array.length
        for dimension in array.dimensions:
            reach = code.binary("mul", code.binary("sub", dimension.extent, 1), dimension.stride)
            low = code.binary("add", code.intrinsic("smin", reach, i64(0)), low)
            high = code.binary("add", code.intrinsic("smax", reach, i64(0)), high)
        return code.offset(array.base, low), code.offset(array.base, high)

    (low, high), (other_low, other_high) = span(first), span(second)
    return code.all([code.compare("ult", low, other_high), code.compare("ult", other_low, high)])


def _copy_in(code: Code, temporary: Descriptor, variable: Descriptor, *place: Value) -> None:
    new = cloned(code, code.read(variable), deep=False)
    code.establish(temporary.address, replace(new, kind=temporary.kind))


def _copy_out(code: Code, variable: Descriptor | None, temporary: Descriptor, *place: Value) -> None:
    packed = code.read(temporary)
    if variable:
        with code.when(code.compare("ne", variable.address, NULL)):
            copy(code, code.read(variable), packed, deep=False)
    code.free(packed)


def _copy_shallowly(code: Code, to: Descriptor, source: Descriptor, *place: Value) -> None:
    copy(code, code.read(to), code.read(source), deep=False)


def _is_contiguous(code: Code, descriptor: Descriptor, count: Value | None = None) -> Value:
    array = code.read(descriptor)
    if count is not None and not isinstance(count, Int):
        raise Uncovered
    pairs = list(zip(array.dimensions, code.packed(array, NULL).dimensions, strict=True))
    pairs = pairs[: count.value] if isinstance(count, Int) else pairs
    tight = [code.any([code.compare("eq", it.stride, to.stride), code.compare("eq", it.extent, 1)]) for it, to in pairs]
    return code.any([code.all(tight), *(code.compare("eq", it.extent, 0) for it, _ in pairs)])


# ---- Allocation


def _report(code: Code, condition: Value, error: tuple[int, str], has_stat: Value, errmsg: Descriptor | None) -> None:
    status, message = error
    code.fail_if(code.all([code.negated(has_stat), condition]), message)
    with code.leaving_if(condition):
        if errmsg:
            with code.when(code.compare("ne", errmsg.address, NULL)):
                copy(code, code.read(errmsg), Array(errmsg.kind, code.text(message), i64(len(message))))
        code.ret(Int(I32, status))


def _new_block(code: Code, variable: Descriptor, has_stat: Value, errmsg: Descriptor | None, *place: Value) -> Array:
    code.place, array = place[:2], code.read(variable)
    if variable.kind.is_pointer:
        size = code.intrinsic("umax", code.bytes_of(array), i64(1))
        array = code.packed(array, code.call(PTR, _POINTER_ALLOCATOR, size, Int(I32, 0)))
    else:
        _report(code, code.is_allocated(array), _ALLOCATED, has_stat, errmsg)
        array = code.allocated(array)
    _report(code, code.negated(code.is_allocated(array)), _NO_MEMORY, has_stat, errmsg)
    code.write(variable.address, array)
    return array


def _allocate(code: Code, variable: Descriptor, has_stat: Value, errmsg: Descriptor | None, *place: Value) -> Value:
    elements.initialise(code, _new_block(code, variable, has_stat, errmsg, *place))
    return _SUCCESS


def _allocate_from(
    code: Code, variable: Descriptor, source: Descriptor, has_stat: Value, errmsg: Descriptor | None, *place: Value
) -> Value:
    copy(code, _new_block(code, variable, has_stat, errmsg, *place), code.read(source))
    return _SUCCESS


def _may_change(code: Code, array: Array) -> Value:
    """An allocatable that is allocated stays as it is, and `allocate` then reports the error."""
    return code.negated(code.is_allocated(array)) if array.kind.is_allocatable else TRUE


def _set_bounds(code: Code, variable: Descriptor, index: Value, lower: Value, upper: Value) -> None:
    with code.when(_may_change(code, code.read(variable))):
        for k in range(variable.kind.rank):
            with code.when(code.compare("eq", index, k)):
                code.set_bounds(variable.address, k, lower, upper)


def _apply_mold(code: Code, variable: Descriptor, given: Descriptor, rank: Value) -> None:
    array, mold = code.read(variable), code.read(given)
    if array.kind.is_class or array.kind.is_text:
        array = replace(array, length=mold.length, table=mold.table)
    with code.when(_may_change(code, array)):
        code.establish(variable.address, replace(array, base=NULL, dimensions=mold.dimensions or array.dimensions))


def _set_type(code: Code, variable: Descriptor, table: Value, *_: Value) -> None:
    if not variable.kind.table:
        raise Uncovered
    array = code.read(variable)
    with code.when(_may_change(code, array)):
        for typed in code.each_type(replace(array, kind=replace(array.kind, is_class=True), table=table)):
            code.establish(variable.address, replace(typed, kind=array.kind, base=NULL))


def _set_length(code: Code, variable: Descriptor, length: Value, *_: Value) -> None:
    array = code.read(variable)
    with code.when(_may_change(code, array)):
        code.establish(variable.address, replace(array, base=NULL, length=code.intrinsic("smax", length, i64(0))))


def _deallocate(code: Code, variable: Descriptor, has_stat: Value, errmsg: Descriptor | None, *place: Value) -> Value:
    code.place, array = place, code.read(variable)
    _report(code, code.negated(code.is_allocated(array)), _NOT_ALLOCATED, has_stat, errmsg)
    _discard(code, variable, array)
    return _SUCCESS


def _discard(code: Code, variable: Descriptor, array: Array) -> None:
    destroy(code, array)
    code.free(array)
    code.write(variable.address, elements.unallocated(code, array))


def _destroy_if_there(code: Code, value: Descriptor, finalises: bool) -> None:
    array = code.read(value)
    with code.when(code.is_allocated(array)):
        destroy(code, array, finalises)


def _move_alloc(code: Code, to: Descriptor, source: Descriptor, *_: Value | Descriptor | None) -> Value:
    old = code.read(to)
    with code.when(code.is_allocated(old)):
        _discard(code, to, old)
    array = code.read(source)
    with code.when(code.is_allocated(array)):
        code.write(to.address, array)
        code.write(source.address, elements.unallocated(code, array))
    return _SUCCESS


def _associate(code: Code, pointer: Descriptor, target: Descriptor) -> None:
    array = code.read(target)
    if pointer.kind.table and not pointer.kind.is_class:
        array = code.as_type(array, pointer.kind.table)
    code.establish(pointer.address, replace(array, kind=pointer.kind))


def _class_is(code: Code, value: Descriptor, table: Value) -> Value:
    """For the types that we know, in a form that LLVM can fold."""
    if not isinstance(table, Symbol) or not value.kind.table:
        raise Uncovered
    actual, result = code.read(value).table, code.variable(FALSE)
    tests = {it: code.compare("eq", actual, Symbol(it)) for it in code.types.extending(value.kind.table)}
    code.store(code.any([test for it, test in tests.items() if it in code.types.extending(table.name)]), result)
    with code.unless(code.any(list(tests.values()))):
        code.store(code.call(I1, "_FortranAClassIs", value.address, table), result)
    return code.load(I1, result)


RULES: dict[str, Rule] = {
    **dict.fromkeys(("Assign", "AssignPolymorphic"), _assign),
    "AssignTemporary": partial(_assign, how="temporary"),
    "AssignExplicitLengthCharacter": partial(_assign, how="fixed length"),
    "CopyInAssign": _copy_in,
    "CopyOutAssign": _copy_out,
    "ShallowCopyDirect": _copy_shallowly,
    **dict.fromkeys(("IsContiguous", "IsContiguousUpTo"), _is_contiguous),
    "Initialize": lambda code, value, *_: elements.initialise(code, code.read(value)),
    "Destroy": lambda code, value: _destroy_if_there(code, value, True),
    "DestroyWithoutFinalization": lambda code, value: _destroy_if_there(code, value, False),
    "AllocatableAllocate": lambda code, variable, queue, *rest: _allocate(code, variable, *rest),
    "PointerAllocate": _allocate,
    **dict.fromkeys(("AllocatableAllocateSource", "PointerAllocateSource"), _allocate_from),
    **dict.fromkeys(("AllocatableSetBounds", "PointerSetBounds"), _set_bounds),
    **dict.fromkeys(("AllocatableApplyMold", "PointerApplyMold"), _apply_mold),
    **dict.fromkeys(("AllocatableInitDerivedForAllocate", "PointerNullifyDerived"), _set_type),
    **dict.fromkeys(("AllocatableInitCharacterForAllocate", "PointerNullifyCharacter"), _set_length),
    **dict.fromkeys(("AllocatableDeallocate", "PointerDeallocate"), _deallocate),
    **dict.fromkeys(
        ("AllocatableDeallocatePolymorphic", "PointerDeallocatePolymorphic"),
        lambda code, variable, table, *rest: _deallocate(code, variable, *rest),
    ),
    "MoveAlloc": _move_alloc,
    "PointerAssociate": _associate,
    "ClassIs": _class_is,
}
