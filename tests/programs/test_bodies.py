"""The stand-in bodies of `rules/bodies` are up to date, keep the real functions' results, and differentiate rightly."""

import re
from collections.abc import Iterator
from pathlib import Path

import pytest

from tests.programs.toolchain import CLANG, HERE, assert_prints_ok, build, processor_has, succeed
from tools.build_bodies import BODIES, compile_bodies

WIDTHS = {"float": "f", "double": "", "long double": "l"}
_X86_BODY = re.compile(r"^define (.+?) @__enzyme_body_(llvm\.x86\.[\w.]+)\((.*)\)", re.MULTILINE)
_C_TYPES = {"float": "float", "double": "double", "i8": "char", "i16": "short", "i32": "int", "i64": "long"}
# The literal operands to try, by the first pattern that a name matches.
_LITERALS = {
    r"gather": ["sizeof(Real)"],
    r"round": ["0", "1", "2", "3", "4"],
    r"rndscale.*512": ["0x21, 0x5b, 4"],
    r"rndscale": ["1, 0x5e", "0x22, 0x5b"],
    r"dpp|dp\.ps": ["0xff", "0x6d"],
    r"insertps": ["0x90", "0x69"],
    r"cvtp.2p.\.512": ["0x5b, 4"],
    r"mask\.cvtpd2ps|14\.": ["0x5e"],
    r"(min|max).*512": ["4"],
    r"avx512\.(add|sub|mul|div|sqrt|vfmadd)": ["4", "9", "10"],
    r"": [""],
}


@pytest.mark.parametrize("source", sorted(BODIES.glob("*.c")), ids=lambda source: source.name)
def test_checked_in_ir_is_up_to_date(source: Path) -> None:
    checked_in = source.with_suffix(".ll").read_text()
    assert compile_bodies(source) == checked_in, "run `python tools/build_bodies.py`"
    assert all(
        name.startswith(("__enzyme_body_", "enzyme.runtime.", "enzyme_py_"))
        for name in re.findall(r"^define [^@]*@(\S+)", checked_in, re.MULTILINE)
    )


def test_containers_are_linked_as_libstdcxx_links_them(tmp_path: Path) -> None:
    sources = [HERE / "bodies" / "same_links.cpp", BODIES / "tree.ll", BODIES / "list.ll"]
    succeed(CLANG, "--driver-mode=g++", f"-I{HERE}", *sources, "-o", tmp_path / "program")
    assert_prints_ok(tmp_path / "program")


def test_polygamma_has_the_values_of_its_series(tmp_path: Path) -> None:
    sources = [HERE / "bodies" / "polygamma.c", BODIES / "polygamma.ll"]
    succeed(CLANG, f"-I{HERE}", *sources, "-o", tmp_path / "program", "-lm")
    assert_prints_ok(tmp_path / "program")


@pytest.mark.parametrize("name", ["complex.c", "math_outputs.c"])
@pytest.mark.parametrize("type", WIDTHS)
def test_math_bodies(name: str, type: str, tmp_path: Path) -> None:
    # With -fno-builtin, clang calls libm and not LLVM's intrinsics.
    flags = (f"-DREAL={type}", f"-DSUFFIX={WIDTHS[type]}", "-O0", "-fno-builtin")
    assert_prints_ok(build(HERE / "bodies" / name, tmp_path, *flags))


@pytest.mark.parametrize("type", WIDTHS)
def test_intrinsics_with_two_results(type: str, tmp_path: Path) -> None:
    flags = (f"-DREAL={type}", f"-DSUFFIX={WIDTHS[type]}", "-O2", "-fno-math-errno")
    assert_prints_ok(build(HERE / "bodies" / "math_outputs.c", tmp_path, *flags))


@pytest.mark.parametrize("name", ["stdlib.c", "containers.cpp"])
@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_bodies_that_move_data(name: str, level: str, tmp_path: Path) -> None:
    assert_prints_ok(build(HERE / "bodies" / name, tmp_path, level))


def c_type(ir: str) -> str:
    if vector := re.search(r"<(\d+) x (\w+)>", ir):
        return f"VECTOR({_C_TYPES[vector[2]]}, {vector[1]})"
    return "void *" if ir.startswith("ptr") else _C_TYPES.get(ir.split()[0], "void")


def x86_cases(result: str, name: str, parameters: list[str]) -> Iterator[str]:
    """A call of the intrinsic for each choice of literals, in the macros of `bodies/x86.c`."""
    types, alias = [c_type(parameter) for parameter in parameters], name.replace(".", "_")
    yield f'{c_type(result)} {alias}({", ".join(types)}) __asm__("{name}");'
    for number, choice in enumerate(next(found for pattern, found in _LITERALS.items() if re.search(pattern, name))):
        literals, operands = iter(choice.split(",")), []
        for position, type in enumerate(types):
            if type == "void *":
                operands.append("y" if result == "void" else "(void *)x")
            elif not type.startswith("VECTOR"):
                operands.append(next(literals))
            elif "float" in type or "double" in type:
                operands.append(f"FLOATS({type}, {position})")
            else:
                operands.append(f"{'INDICES' if 'gather' in name else 'BITS'}({type})")
        call = f"{alias}({', '.join(operands)})"
        real = "float" if "float" in f"{result}{parameters}" and "cvt" not in name else "double"
        kind = "ESTIMATE" if re.search("rcp|rsqrt", name) else "ROOT" if "sqrt" in name else "EXACT"
        yield f"CASE({alias}_{number}, {real}, {kind}, {call if result == 'void' else f'KEEP({call})'})"


@pytest.mark.parametrize("features", [("avx2", "fma"), ("avx512f", "avx512vl")], ids=lambda features: features[0])
def test_x86_bodies_against_the_processor(features: tuple[str, ...], tmp_path: Path) -> None:
    if not processor_has(*features):
        pytest.skip(f"the processor lacks {features[0]}")
    bodies = _X86_BODY.findall("".join(path.read_text() for path in sorted(BODIES.glob("x86_*.ll"))))
    chosen = [body for body in bodies if ("avx512" in body[1]) == ("avx512f" in features)]
    assert len(chosen) > 40
    lines = [line for result, name, parameters in chosen for line in x86_cases(result, name, parameters.split(", "))]
    (tmp_path / "cases.h").write_text("\n".join(lines) + "\n")
    flags = [f"-m{feature}" for feature in features]
    assert_prints_ok(build(HERE / "bodies" / "x86.c", tmp_path, "-O0", f"-I{tmp_path}", *flags))
