"""A long table gives the same object, whether LLVM reads its numbers or its bytes."""

import random
import struct

import pytest

from enzyme_py.driver.link.elf import ElfObject
from enzyme_py.ir import tables
from enzyme_py.llvm.emit import emit
from enzyme_py.llvm.load import Source, load
from enzyme_py.llvm.output import Format, Output

DRAW = random.Random(1)
REALS = [0.1, -0.0, 1.5, -2.5e10, 1e-40, float("inf"), *(DRAW.random() for _ in range(6))]


def hexadecimal(number):
    return "0x" + struct.pack(">d", number).hex().upper()


ROWS = {
    "double": [*map(hexadecimal, REALS), "-1.0e-300", "5.0e-324"],
    "float": [hexadecimal(struct.unpack("f", struct.pack("f", number))[0]) for number in REALS],
    "i16": ["-32768", "16", "32767"],
    "i64": [str(-(2**63)), "64", str(2**63 - 1)],
}


@pytest.mark.parametrize("type", ROWS)
@pytest.mark.parametrize("nested", [False, True])
def test_bytes_are_the_numbers(type, nested, monkeypatch):
    row = f"[{len(ROWS[type])} x {type}]"
    value = f"{row} [{', '.join(f'{type} {number}' for number in ROWS[type])}]"
    value = f"[2 x {row}] [{value}, {value}]" if nested else value
    text = load([Source("table", f'@table = constant {value}, section "a]b", align 16'.encode())])
    plain = ElfObject(emit(text, Output(Format.OBJECT))).section("a]b")
    assert plain
    monkeypatch.setattr(tables, "_LONG", 0)
    assert any(map(tables.as_bytes, text.splitlines()))
    packed = emit(text, Output(Format.OBJECT))
    assert ElfObject(packed).section("a]b") == plain


@pytest.mark.parametrize(
    "value",
    ["[1 x float] [float 0x7FF4000000000000]", "[1 x i64] [i64 ptrtoint (ptr @t to i64)]", "[1 x i32] [i32 undef]"],
)
def test_what_is_no_plain_number_stays(value, monkeypatch):
    monkeypatch.setattr(tables, "_LONG", 0)
    assert tables.as_bytes(f"@t = constant {value}, align 8") is None
