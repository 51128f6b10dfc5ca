"""Each spelling of each entry of `rules/math.toml` against quadruple precision, at its samples and over its range."""

import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

from tests.programs.toolchain import CLANG, HERE, ROOT, assert_prints_ok, build, succeed

TABLE: dict[str, Any] = tomllib.loads((ROOT / "rules" / "math.toml").read_text())
# Programs cannot call our own entries. They are tested through lgamma and through the bodies.
ENTRIES = {name: entry for name, entry in TABLE.items() if not name.startswith("enzyme_")}
INSTRUCTIONS = {"fadd": "x0 + x1", "fsub": "x0 - x1", "fmul": "x0 * x1", "fdiv": "x0 / x1", "fneg": "-x0",
                "frem": "__builtin_elementwise_fmod(x0, x1)"}  # fmt: skip
SAMPLES = max(len(entry["samples"]) for entry in ENTRIES.values())


@dataclass(frozen=True)
class Width:
    type: str
    suffix: str | None
    """libm's, if it has functions of this type."""
    mangled: str
    epsilon: float
    lanes: int = 1


WIDTHS = {
    "half": Width("_Float16", None, "f16", 1e-3),
    "float": Width("float", "f", "f32", 1.2e-7),
    "double": Width("double", "", "f64", 2.3e-16),
    "long_double": Width("long double", "l", "f80", 1.1e-19),
    "quad": Width("__float128", "f128", "f128", 1e-21),  # as fine as the differences can tell
    "float_vector": Width("float", None, "v4f32", 1.2e-7, lanes=4),
    "double_vector": Width("double", None, "v2f64", 2.3e-16, lanes=2),
}


def is_integer(argument: str) -> bool:
    return argument.endswith(": int")


def operands(entry: dict[str, Any]) -> str:
    floats = iter(("x0", "x1", "x2"))
    return ", ".join("n" if is_integer(argument) else next(floats) for argument in entry["args"])


def declaration(name: str, entry: dict[str, Any], symbol: str, alias: str, integer: str) -> str:
    types = [integer if is_integer(argument) else "Value" for argument in entry["args"]]
    if name == "nexttoward":
        types[1] = "long double"
    result = "Value" if "returns" not in entry else "int" if name == "ilogb" else "long"
    return f'{result} {alias}({", ".join(types)}) __asm__("{symbol}");'


def libm_symbols(name: str, entry: dict[str, Any], width: Width) -> list[str]:
    if width.suffix is None or not entry.get("libm", True) or (name, width.suffix) == ("nexttoward", "f128"):
        return []
    return [spelling + width.suffix for spelling in (name, *entry.get("aliases", ()))]


def intrinsic_symbol(name: str, entry: dict[str, Any], width: Width) -> str | None:
    stem = f"llvm.{entry.get('intrinsic')}"
    # LLVM calls libm's long double functions for fp128 on some paths, and C cannot pass a vector of long in registers.
    if "intrinsic" not in entry or width.mangled == "f128" or ("returns" in entry and width.lanes > 1):
        return None
    if width.mangled == "f80" and "imum" in stem:  # x86 has no code for these
        return None
    if "returns" in entry:
        return f"{stem}.i64.{width.mangled}"
    if name == "ldexp" and width.lanes > 1:
        return f"{stem}.{width.mangled}.v4i32" if width.lanes == 4 else None
    return f"{stem}.{width.mangled}" + ".i32" * any(map(is_integer, entry["args"]))


def calls(name: str, entry: dict[str, Any], width: Width) -> Iterator[tuple[str, str, str]]:
    """A label, a declaration and an expression for each spelling."""
    if entry.get("instruction"):
        yield name, "", INSTRUCTIONS[name]
    integer = "long" if name in ("scalbln", "pown", "compoundn", "rootn") else "int"
    for symbol in filter(None, [*libm_symbols(name, entry, width), intrinsic_symbol(name, entry, width)]):
        alias = "call_" + symbol.replace(".", "_")
        taken = "Integers" if symbol.endswith("v4i32") else integer
        yield symbol, declaration(name, entry, symbol, alias, taken), f"{alias}({operands(entry)})"


def point(entry: dict[str, Any], sample: list[float]) -> str:
    pairs = list(zip(entry["args"], sample, strict=True))
    floats = ", ".join(str(value) for argument, value in pairs if not is_integer(argument))
    return f"{{{{{floats}}}, {sum(value for argument, value in pairs if is_integer(argument))}}}"


def truth_and_samples(name: str) -> str:
    samples = ENTRIES[name]["samples"]
    return ", ".join([f"TRUE_{name}", *(point(ENTRIES[name], samples[k % len(samples)]) for k in range(SAMPLES))])


def entries_header(width: Width, entries: dict[str, Any], columns: Callable[[str], str]) -> str:
    """`columns` gives the end of a row, from the entry's name."""
    declarations: list[str] = []
    rows: list[str] = []
    for name, entry in entries.items():
        for label, declared, call in calls(name, entry, width):
            declarations.append(declared)
            rows.append(f'X({len(rows)}, "{label}", {call}, {columns(name)})')
    defaults = {f"TRUE_{name}": f"{name}f128({operands(entry)})" for name, entry in entries.items()}
    defaults |= {f"SIZE_{name}": "0" for name in entries}
    truths = [f"#ifndef {macro}\n#define {macro} {text}\n#endif" for macro, text in defaults.items()]
    listing = " \\\n  ".join(["#define ENTRIES(X)", *rows])
    return "\n".join([*declarations, *truths, listing, f"enum {{ COUNT = {len(rows)}, SAMPLES = {SAMPLES} }};\n"])


def check_entries(program: str, level: str, width: Width, header: str, folder: Path) -> None:
    (folder / "entries.h").write_text(header)
    newer = folder / "newer_libm.o"
    succeed(CLANG, "-c", "-fPIC", "-fno-builtin", HERE / "rules" / "newer_libm.c", "-o", newer)
    settings = (f"-DREAL={width.type}", f"-DLANES={width.lanes}", f"-DEPSILON={width.epsilon}", f"-I{folder}")
    assert_prints_ok(build(HERE / "rules" / program, folder, level, *settings, newer))


@pytest.mark.parametrize("name", WIDTHS)
def test_first_and_second_derivatives(name: str, tmp_path: Path) -> None:
    check_entries("table.c", "-O0", WIDTHS[name], entries_header(WIDTHS[name], ENTRIES, truth_and_samples), tmp_path)


@pytest.mark.parametrize("name", ["float", "double", "long_double"])
def test_relative_accuracy_over_the_whole_range(name: str, tmp_path: Path) -> None:
    sloped = {key: entry for key, entry in ENTRIES.items() if entry["partials"]}
    check_entries("sweep.c", "-O2", WIDTHS[name], entries_header(WIDTHS[name], sloped, str), tmp_path)


@pytest.mark.parametrize(("real", "level"), [("float", "-O2"), ("double", "-O0")])
def test_absorbed_overflows(real: str, level: str, tmp_path: Path) -> None:
    assert_prints_ok(build(HERE / "rules" / "absorbed.c", tmp_path, level, f"-DREAL={real}"))


def test_finite_slopes_at_the_edges(tmp_path: Path) -> None:
    assert_prints_ok(build(HERE / "rules" / "edges.c", tmp_path, "-O2"))


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_conventions_at_non_smooth_points(level: str, tmp_path: Path) -> None:
    assert_prints_ok(build(HERE / "rules" / "conventions.c", tmp_path, level))


def test_entries_marked_vector_are_in_libmvec() -> None:
    library = succeed(CLANG, "-print-file-name=libmvec.so.1").strip()
    symbols = succeed("nm", "--dynamic", "--without-symbol-versions", library).split()
    in_library = {name for name, entry in TABLE.items() if f"_ZGVdN4{'v' * len(entry['args'])}_{name}" in symbols}
    assert {name for name, entry in TABLE.items() if entry.get("vector")} == in_library
