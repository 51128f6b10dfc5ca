"""A large table is kept out of the text, and the object still has its bytes."""

import random
import struct

import pytest

from enzyme_py.elf import ElfObject
from enzyme_py.ir.module import Module
from enzyme_py.ir.transfer import declare_from
from enzyme_py.llvm import tables
from enzyme_py.llvm.emit import emit
from enzyme_py.llvm.load import Source, load
from enzyme_py.llvm.output import Format, Output

DRAW = random.Random(1)
HEAD = """target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"
%pair = type { i8, double }
"""


def real():
    return "0x" + struct.pack(">d", DRAW.randrange(1 << 24) / 64).hex().upper()


def array(type, entries):
    entries = list(entries)
    return f"[{len(entries)} x {type}] [{', '.join(f'{type} {entry}' for entry in entries)}]"


def reals(type="double", *first):
    return array(type, [*first, *(real() for _ in range(200))])


VALUES = {
    "double": reals("double", "-0.0", "5.0e-324", "0x7FF0000000000000"),
    "float": reals("float", "0x7FF4000000000000"),
    "i16": array("i16", (DRAW.randrange(-32768, 32768) for _ in range(300))),
    "rows": array("[200 x double]", (reals().partition("] ")[2] for _ in range(3))),
    "structs": array("%pair", (f"{{ i8 {k}, double {real()} }}" for k in range(100))),
    "zeros at the end": f"<{{ [200 x double], [99 x double] }}> <{{ {reals()}, [99 x double] zeroinitializer }}>",
}


@pytest.fixture(autouse=True)
def small_tables(monkeypatch):
    monkeypatch.setattr(tables, "LEAST_BYTES", 256)


def both_ways(*texts):
    """The text with stand-ins, and the objects made with and without them."""
    sources, kept = [Source(f"m{k}", (HEAD + text).encode()) for k, text in enumerate(texts)], tables.Tables()
    light = load(sources, kept)
    return light, *(emit(text, Output(Format.OBJECT)) for text in (kept.put_back(light), load(sources)))


@pytest.mark.parametrize("kind", VALUES)
def test_the_object_is_the_same(kind):
    light, ours, plain = both_ways(f"@table = constant {VALUES[kind]}, align 16")
    assert len(light) < 600
    assert ours == plain


@pytest.mark.parametrize(
    "line",
    [
        '@"a = b" = hidden global VALUE, section "a]b", align 64',
        "$t = comdat any\n@t = linkonce_odr constant VALUE, comdat, align 8",
        "@t = thread_local(initialexec) global VALUE, align 8",
        "@t = internal constant VALUE, align 8\n@other = alias i8, ptr @t\n@p = global ptr @t",
        'module asm ".globl elsewhere"\n@t = weak global VALUE, align 8',
        "@t = internal constant VALUE, align 8\ndefine ptr @f() {\n ret ptr @t\n}\n"
        '@llvm.used = appending global [1 x ptr] [ptr @f], section "llvm.metadata"',
    ],
)
def test_all_else_about_the_variable_stays(line):
    light, ours, plain = both_ways(line.replace("VALUE", VALUES["double"]))
    assert len(light) < 900
    assert ours == plain


def test_tables_of_one_name_stay_apart_in_a_link():
    texts = [f"@t = internal constant {reals()}, align 8\n@p{k} = global ptr @t" for k in range(2)]
    light, ours, plain = both_ways(*texts)
    assert light.count("poison") == 2
    assert ours == plain


@pytest.mark.parametrize(
    "value",
    [
        array("{ ptr, double }", (f"{{ ptr null, double {real()} }}" for _ in range(200))),
        array("i64", ["ptrtoint (ptr @t to i64)", *range(1 << 40, (1 << 40) + 200)]),
        array("i64", ["ptrtoint (ptr @elsewhere to i64)", *range(1 << 40, (1 << 40) + 200)]),
    ],
    ids=["pointers", "its own address", "another's address"],
)
def test_what_is_no_plain_number_stays(value):
    light, ours, plain = both_ways(f"@elsewhere = external global i8\n@t = constant {value}, align 8")
    assert "poison" not in light
    assert ours == plain


def test_only_the_large_table_is_hidden_from_the_optimiser():
    lines = [
        f"@large = constant {reals()}",
        "@small = constant [1 x i8] [i8 7]",
        "@zeros = constant [99 x i64] zeroinitializer",
    ]
    light, ours, _ = both_ways("\n".join(lines))
    declare_from(scratch := Module(), module := Module(light), ["large", "small", "zeros"])
    assert [name for name in module.variables if not scratch.variable(name).initializer] == ["large"]
    assert len(ElfObject(ours).variables()["large"]) == 1600
