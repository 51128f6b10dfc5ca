"""What clang and rustc emit comes back unchanged from our parser and printer.

C++ and Rust take long to compile, so only a few of those programs run unless `ENZYME_PY_EVERY_PROGRAM` is set.
"""

import os
from pathlib import Path

import pytest

from enzyme_py.ir.module import Module
from enzyme_py.llvm.load import Source, load, parse_own
from tests.commands.conftest import ROOT, run
from tools.mutate.mutations import SEEDS
from tools.mutate.round_trip import round_trip_difference

UNUSUAL = Path(__file__).parent / "unusual.c"
EVERY = bool(os.environ.get("ENZYME_PY_EVERY_PROGRAM"))
QUICK = ("virtual_calls.cpp", "caught_exception.cpp", "enums_traits.rs")
PROGRAMS = [
    path
    for path in sorted([*ROOT.glob("tests/programs/cases/*/*.c*"), *ROOT.glob("tests/rust/cases/*.rs")])
    if EVERY or path.name in QUICK or (path.suffix == ".c" and path.parent.name in ("core", "hard"))
]
BUILDS = [(path, level) for index, path in enumerate(PROGRAMS) for level in ("02" if EVERY else "02"[index % 2])]


def emitted(source: Path, level: str) -> str:
    if source.suffix == ".rs":
        run("enzyme-rustc", "--edition=2021", "-g", f"-Copt-level={level}", "--emit=llvm-ir", source, "-o", "out.ll")
    else:
        folders = [f"-I{folder}" for folder in (ROOT / "tests/programs", ROOT / "tools/include", "/usr/include/eigen3")]
        names = ["-fno-discard-value-names"] * (level == "0")
        run("clang-22", f"-O{level}", "-g", *names, *folders, "-S", "-emit-llvm", source, "-o", "out.ll")
    return load([Source('a "name.ll', Path("out.ll").read_bytes())])


@pytest.mark.parametrize(("source", "level"), [*BUILDS, (UNUSUAL, "0"), (UNUSUAL, "2")], ids=lambda it: Path(it).name)
def test_program(source: Path, level: str) -> None:
    assert round_trip_difference(emitted(source, level)) == ""


@pytest.mark.parametrize("seed", sorted(SEEDS.glob("*.ll")), ids=lambda path: path.name)
def test_seed(seed: Path) -> None:
    assert round_trip_difference(load([Source(seed.name, seed.read_bytes())])) == ""


def test_what_strings_hold_is_not_taken_for_syntax() -> None:
    module = Module(load([Source('a "name.ll', (SEEDS / "names.ll").read_bytes())]))
    assert module.variable("0").alignment == 4
    assert module.variable(".unnamed.0").initializer.text == r'c"@0 ; \22\0A}\00"'
    assert module.variable(r"\01-[x y:]").alignment == 4
    assert module.resolve_alias(r"\C3\A9") == "c d"


def test_a_repeated_line_gives_an_instruction_of_its_own() -> None:
    body = "(i64 %x) {\nloop:\n  %y = add i64 %x, 1\n  %z = add i64 %x, 1\n  br label %loop\n}\n"
    module = Module(f"define void @f{body}define void @g{body}")
    for function in (module.parse("f"), module.parse("g")):
        y, z, jump = function.instructions()
        assert (y.name, z.name, jump.targets) == ("y", "z", function.blocks)
        assert list(function.parameters[0].users) == [y, z]
        assert y.operands[1] is not z.operands[1]


def test_imported_entities_whose_files_come_later_parse() -> None:
    """These differ only in their file, so LLVM compares their files wherever two share a bucket of its table."""
    count, declared = 1000, '!DINamespace(name: "n", scope: null)'
    entity = "!DIImportedEntity(tag: DW_TAG_imported_module, scope: !0, entity: !0, file: !{})"
    nodes = [declared, *(entity.format(count + k + 1) for k in range(count))]
    nodes += [f'!DIFile(filename: "{k}.h", directory: "")' for k in range(count)]
    text = "!kept = !{!1}\n" + "".join(f"!{number} = {node}\n" for number, node in enumerate(nodes))
    assert 'filename: "0.h"' in str(parse_own(str(Module(text))))
