"""The type that a marker returns, and the activity of an untagged argument."""

import pytest

from enzyme_py.ir.types import DOUBLE, FLOAT, FLOATS, I32, PTR, VOID, ArrayType, StructType, Type, VectorType
from enzyme_py.markers.request import Marker, Passing, augmented_type, default_activity

CONST, OUT, DUP = Passing.CONST, Passing.OUT, Passing.DUP
FLOATS_AND_VECTORS = [*FLOATS, *(VectorType(lanes, scalar) for scalar in FLOATS for lanes in (1, 3, 8))]
WIDTHS = {1: "{}", 2: "[2 x {}]", 7: "[7 x {}]"}


@pytest.mark.parametrize("type", FLOATS_AND_VECTORS, ids=str)
def test_each_lane_has_a_derivative_and_all_share_one_value(type: Type) -> None:
    for width, spelling in WIDTHS.items():
        lanes = spelling.format(type)
        for marker, activity, with_primal, expected in [
            (Marker.AUTODIFF, OUT, False, f"{{ {lanes} }}"),
            (Marker.AUTODIFF, OUT, True, f"{{ {type}, {lanes} }}"),
            (Marker.REVERSE, OUT, False, f"{{ {lanes} }}"),
            (Marker.FWDDIFF, DUP, False, lanes),
            (Marker.FWDDIFF, DUP, True, f"{{ {type}, {lanes} }}"),
            (Marker.AUGMENTFWD, OUT, True, f"{{ ptr, {type} }}"),
        ]:
            assert str(augmented_type(marker, type, activity, [(type, activity)], width, with_primal)) == expected


def test_gradients_keep_the_order_of_the_active_arguments() -> None:
    parameters = [pair for type in FLOATS for pair in ((type, OUT), (PTR, DUP), (DOUBLE, CONST), (FLOAT, DUP))]
    found = augmented_type(Marker.AUTODIFF, I32, CONST, parameters, with_primal=True)
    assert str(found) == "{ i32, half, bfloat, float, double, x86_fp80, fp128 }"
    assert [found.member(k)[0] for k in range(found.count)] == [0, 4, 6, 8, 16, 32, 48]


@pytest.mark.parametrize(
    ("marker", "result", "activity", "options", "expected"),
    [
        (Marker.AUTODIFF, DOUBLE, OUT, {}, "void"),
        (Marker.AUTODIFF, DOUBLE, CONST, {"with_primal": True}, "{ double }"),
        (Marker.REVERSE, VOID, CONST, {"width": 2}, "void"),
        (Marker.FWDDIFF, VOID, CONST, {}, "void"),
        (Marker.FWDDIFF, DOUBLE, CONST, {}, "void"),
        (Marker.FWDDIFF, I32, CONST, {"with_primal": True, "width": 2}, "i32"),
        (Marker.FWDDIFF, PTR, DUP, {"width": 2}, "[2 x ptr]"),
        (Marker.AUGMENTFWD, VOID, CONST, {"with_primal": True}, "{ ptr }"),
        (Marker.AUGMENTFWD, DOUBLE, OUT, {}, "{ ptr }"),
        (Marker.AUGMENTFWD, PTR, DUP, {"with_primal": True, "width": 2}, "{ ptr, ptr, [2 x ptr] }"),
        (Marker.AUGMENTFWD, DOUBLE, OUT, {"with_primal": True, "with_tape": False}, "{ double }"),
        (Marker.AUGMENTFWD, VOID, CONST, {"with_tape": False}, "void"),
    ],
)
def test_results_with_no_active_float_argument(
    marker: Marker, result: Type, activity: Passing, options: dict, expected: str
) -> None:
    assert str(augmented_type(marker, result, activity, [(PTR, DUP), (I32, CONST)], **options)) == expected


@pytest.mark.parametrize(
    ("type", "reverse", "forward"),
    [
        *((type, OUT, DUP) for type in (*FLOATS, VectorType(4, FLOAT))),
        (I32, CONST, CONST),
        (VectorType(4, I32), CONST, CONST),
        (PTR, DUP, DUP),
        (StructType([I32, ArrayType(2, DOUBLE)]), OUT, DUP),
        (StructType([DOUBLE, ArrayType(2, PTR)]), DUP, DUP),
        (ArrayType(2, StructType([I32])), CONST, CONST),
    ],
    ids=str,
)
def test_default_activity(type: Type, reverse: Passing, forward: Passing) -> None:
    assert (default_activity(type, forward=False), default_activity(type, forward=True)) == (reverse, forward)
