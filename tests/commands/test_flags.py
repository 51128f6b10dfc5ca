from dataclasses import replace
from pathlib import Path

import pytest

from enzyme_py.cli.cc import without_plugin
from enzyme_py.cli.flags import take_options
from enzyme_py.cli.parsing import Command
from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.driver.c.arguments import expand_response_files, flatten, parse_command, response_file, split_flags
from enzyme_py.driver.c.recipe import decode, encode, recipe_for
from enzyme_py.driver.lowering import Listener
from enzyme_py.options import STAGES, Optimisation, Options, TapeStrategy


def options_of(line: str) -> Options:
    notes: list[Diagnostic] = []
    options, others = take_options(["-O2", *line.split(), "a.c"], notes.append)
    assert (others, notes) == (["-O2", "a.c"], [])
    return options


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("--tape=store-all --explain", Options(tape=TapeStrategy.STORE_ALL, explain=True)),
        ("--tape checkpoint --memory-budget=1.5G", Options(tape=TapeStrategy.CHECKPOINT, memory_budget=3 << 29)),
        ("--memory-budget 512KiB", Options(memory_budget=512 << 10)),
        ("--print-after=markers -print-after lower", Options(print_after=frozenset({"markers", "lower"}))),
        ("--disable=lanes,undo --disable lanes", Options(disabled=frozenset({Optimisation.LANES, Optimisation.UNDO}))),
        ("--verify --check", Options(verify=True, check=True)),
        ("--print-after=all", Options(print_after=frozenset(STAGES))),
        ("-enzyme-strong-zero --enzyme-fast-math=0", Options(strong_zero=True, reassociate=False)),
        ("-enzyme-emptyfn-inactive=true -enzyme-enable=0", Options(bodiless_inactive=True, enabled=False)),
        ("-enzyme-globals-default-inactive=1", Options(globals_inactive=True)),
    ],
)
def test_options(line: str, expected: Options) -> None:
    assert options_of(line) == expected
    seen = []
    command = Command("test", callback=lambda options, console: seen.append(options))
    command.run(line.split(), Listener(print))
    assert seen == [expected], "click reads them in the same way"


@pytest.mark.parametrize(
    "line",
    [
        *("--tape=fast", "--memory-budget=0", "--memory-budget=-1", "--memory-budget=1X", "--print-after=gvn"),
        *("--rules absent.toml", "--rules", "-enzyme-strong-zero=2", "-enzyme-truncate-all=64to32", "-enzyme-typo"),
        "--disable=speed",
    ],
)
def test_bad_options_are_named(line: str) -> None:
    with pytest.raises(Refusal) as refusal:
        take_options(line.split(), print)
    assert any(part in str(refusal.value) for part in line.replace("=", " ").split())


def test_only_enzymes_plugin_is_dropped() -> None:
    kept = "-fplugin=other.so -Xclang -load -Xclang other.so -mllvm -inline-threshold=9 -I -enzyme-folder"
    dropped = "-Xclang -load -Xclang lib/ClangEnzyme-14.so -Wl,-mllvm -Wl,-load=LLDEnzyme-14.so"
    line = f"{dropped} {kept} -Xclang -mllvm -Xclang -enzyme-a -Wl,-mllvm=-enzyme-b=1,--gc-sections"
    expected = f"{kept} -enzyme-a -enzyme-b=1 -Xlinker --gc-sections"
    assert flatten(without_plugin(split_flags(line.split()))) == expected.split()


@pytest.mark.parametrize(
    ("line", "level", "debug_kind", "by_clang"),
    [
        ("", 0, "NoDebug", False),
        ("-O3 -Os -g -g0", 2, "NoDebug", False),
        ("-Ofast -gline-tables-only", 3, "LineTablesOnly", False),
        ("-O -gdwarf-4 -fsanitize=address", 1, "FullDebug", True),
    ],
)
def test_the_recipe_follows_the_flags_and_survives_an_object(
    line: str, level: int, debug_kind: str, by_clang: bool
) -> None:
    Path("rules.toml").write_text("# none")
    options = options_of(f"--rules {Path('rules.toml').resolve()} --tape=checkpoint --print-after=lower --disable=undo")
    recipe = recipe_for(parse_command(line.split(), cxx=False), options)
    assert (recipe.level, recipe.debug_kind, bool(recipe.clang_flags)) == (level, debug_kind, by_clang)
    read = decode(encode(recipe), Path())
    assert [path.read_text() for path in read.options.rule_files] == ["# none"]
    assert replace(read, options=replace(read.options, rule_files=options.rule_files)) == recipe


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_response_file_is_read_as_clang_reads_it(encoding: str) -> None:
    Path("flags").write_text(r""" "-DS=\"a\\b c\"" '-DT=\'\x' a\ b"c"d """, encoding)
    words = [r'-DS="a\b c"', "-DT='x", "a bcd"]
    assert list(expand_response_files(["@flags"])) == words
    Path("flags").write_bytes(response_file(words))
    assert list(expand_response_files(["@flags"])) == words


def test_a_binary_response_file_is_refused() -> None:
    Path("flags").write_bytes(b"a\0b")
    with pytest.raises(Refusal, match="is not text"):
        list(expand_response_files(["@flags"]))
