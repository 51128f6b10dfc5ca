"""The entries of `rules/effects.toml` match the symbols that they are meant to, in the real libstdc++ and Eigen."""

import re
import subprocess
import tomllib
from fnmatch import filter as matching
from pathlib import Path

import pytest

from enzyme_py.rules.tables import builtin_table
from tests.programs.toolchain import CLANG, HERE, ROOT, build_command, run, succeed

EFFECTS = tomllib.loads((ROOT / "rules" / "effects.toml").read_text())["effect"]
# Of other libraries, and of a later version.
NOT_EXPORTED = {"_ZN3tbb*", "_ZN3std6thread9functions5spawn17h*", "_ZSt15__try_use_facetI*"}
NOT_EXPORTED |= {"_ZN10rayon_core19current_num_threads17h*", "_ZN5Eigen8internal24handmade_aligned_reallocEPvmmm"}
NOT_EXPORTED |= {f"_ZN4core3ptr*drop_in_place$LT$std..thread..{name}*" for name in ("spawnhook", "thread..Thread$GT$")}


@pytest.fixture(scope="module")
def symbols() -> dict[str, str]:
    """The library's functions, with their demangled names."""
    library = succeed(CLANG, "-print-file-name=libstdc++.so.6").strip()
    listing = ("nm", "--dynamic", "--defined-only", "--without-symbol-versions", "--no-sort", "-j", library)
    return dict(zip(succeed(*listing).splitlines(), succeed(*listing, "--demangle").splitlines(), strict=True))


@pytest.fixture(scope="module")
def eigens_symbols() -> list[str]:
    source = "#include <Eigen/Core>\nvoid f(Eigen::VectorXd &v) { v.resize(2), v.conservativeResize(3); }"
    flags = ("-DEIGEN_MAX_ALIGN_BYTES=64", "-I/usr/include/eigen3", "-S", "-emit-llvm", "-o", "-", "-x", "c++", "-")
    listing = subprocess.run([CLANG, *flags], input=source, text=True, capture_output=True, check=True).stdout
    return re.findall(r"@(_ZN5Eigen\w+)", listing)


def test_no_name_is_listed_twice() -> None:
    names = [name for effect in EFFECTS for name in effect.get("names", ())]
    assert sorted(names) == sorted(set(names))


def test_every_mangled_name_and_pattern_matches_a_symbol(symbols: dict[str, str], eigens_symbols: list[str]) -> None:
    known = [*symbols, *eigens_symbols]
    listed = {name for effect in EFFECTS for key in ("names", "patterns") for name in effect.get(key, ())}
    assert {name for name in listed - NOT_EXPORTED if name.startswith("_Z") and not matching(known, name)} == set()


def test_whatever_prints_or_reads_a_float_says_so(symbols: dict[str, str]) -> None:
    """Such a function that was merely inert would drop a derivative without a word."""
    effects = {
        name: builtin_table().effect(symbol)
        for symbol, name in symbols.items()
        if re.search(r"\b(double|float)\b", name)
    }
    kinds = {name: effect.kind for name, effect in effects.items() if effect and "hash" not in name}
    assert len(kinds) > 20
    for name, kind in kinds.items():
        assert kind == ("parse" if "istream" in name or "from_chars" in name else "format"), name


def test_bytes_that_are_not_followed_are_refused(tmp_path: Path) -> None:
    source = HERE / "rules" / "bytes.cpp"
    errors = run(*build_command(source, tmp_path / "bytes", "-O2", "-g")).stderr
    functions = re.findall(r"^double (\w+)\(double x\)", source.read_text(), re.M)
    assert set(re.findall(r"in the derivative of `(\w+)`", errors)) == set(functions), errors
