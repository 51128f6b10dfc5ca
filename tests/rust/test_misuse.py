"""What a user sees after a mistake."""

import json
import re
import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent
CRATE = HERE.parents[1] / "tools/rust"


def marked_errors(source):
    line = 0
    for number, text in enumerate(source.read_text().splitlines(), 1):
        if mark := re.fullmatch(r"//~ +(\^+) (.*)", text):
            yield (line, mark.start(1) + 1, mark.end(1) + 1), mark[2]
        else:
            line = number


def test_each_misuse_is_an_error_on_its_tokens_in_one_run(run):
    source = HERE / "misuse/attributes.rs"
    output = run("enzyme-rustc", "--edition=2021", "--error-format=json", source, fails=True).stderr
    errors = [message for message in map(json.loads, output.splitlines()) if message["level"] == "error"]
    found = sorted(
        ((span["line_start"], span["column_start"], span["column_end"]), error["message"])
        for error in errors
        for span in error["spans"]
        if span["is_primary"]
    )
    expected = sorted(marked_errors(source))
    assert [place for place, _ in found] == [place for place, _ in expected]
    for (_, message), (_, start) in zip(found, expected, strict=True):
        assert message.startswith(start)


def test_active_alias_or_type_parameter_that_is_no_float(run, tmp_path):
    output = run("enzyme-rustc", "--edition=2021", HERE / "misuse/aliases.rs", fails=True).stderr
    errors = re.findall(r"aliases.rs:(\d+:\d+): error: Active can not be used for this type: `(\w+)", output)
    assert sorted(errors) == [("11:29", "i8"), ("16:13", "Option"), ("6:22", "u32")]
    assert not (tmp_path / "aliases").exists()


def test_refusal_names_the_line_and_not_the_link_command(run):
    output = run("enzyme-rustc", "--edition=2021", HERE / "misuse/no_body.rs", fails=True).stderr
    assert re.search(r"no_body.rs:9:\d+: error: .*`conductivity`", output)
    assert ".rlib" not in output


def test_without_our_step_the_missing_symbol_says_what_to_do(run):
    run("rustc", "--edition=2021", "--crate-type=proc-macro", "--crate-name=enzyme", "--extern=proc_macro",
        CRATE / "src/lib.rs")  # fmt: skip
    plain = ("rustc", "--edition=2021", "--extern=enzyme=libenzyme.so", HERE / "cases/scalars.rs")
    assert re.search(r"undefined .*\w+_build_with_cargo_enzyme", run(*plain, fails=True).stderr)


@pytest.mark.parametrize("command", [("enzyme-rustc", "main.rs"), ("cargo", "enzyme", "build")], ids=["rustc", "cargo"])
def test_newer_llvm_is_named_beside_ours(run, tmp_path, command):
    rustc = tmp_path / "future-rustc"
    rustc.write_text("#!/bin/sh\nprintf 'rustc 1.130.0\\nrelease: 1.130.0\\nLLVM version: 31.1.0\\n'\n")
    rustc.chmod(0o755)
    output = run(*command, fails=True, RUSTC=str(rustc)).stderr
    assert "rustc 1.130.0 uses LLVM 31.1.0, but enzyme-py reads IR up to LLVM 22" in output


def test_missing_rustc(run):
    assert "cannot find `no-rustc`" in run("enzyme-rustc", "main.rs", fails=True, RUSTC="no-rustc").stderr


def test_add_leaves_a_folder_that_is_not_ours(run, tmp_path):
    shutil.copytree(HERE / "workspace/physics", tmp_path, dirs_exist_ok=True)
    (tmp_path / "third_party/enzyme").mkdir(parents=True)
    assert "is not the `enzyme` crate" in run("cargo", "enzyme", "add", fails=True).stderr


def test_refusals_speak_rust(run):
    source = HERE / "misuse/refused.rs"
    output = run("enzyme-rustc", "--edition=2021", source, fails=True).stderr
    blamed = [
        str(number) for number, line in enumerate(source.read_text().splitlines(), 1) if line.endswith("// BLAME")
    ]
    assert sorted(re.findall(r"refused.rs:(\d+):\d+: error: ", output), key=int) == blamed
    assert "depends on `weight`" in output
    assert "in the derivative of `bits`" in output
    assert not re.search(r"memcpy|enzyme_dup|__enzyme|argument \d|d_bits::", output)


@pytest.mark.long
def test_refused_static_library_is_not_left_behind(run, tmp_path):
    source = (HERE / "misuse/no_body.rs").read_text().replace("fn main", "#[no_mangle] pub fn entry")
    (tmp_path / "model.rs").write_text(source)
    assert (
        "`conductivity`"
        in run("enzyme-rustc", "--edition=2021", "--crate-type=staticlib", "model.rs", fails=True).stderr
    )
    assert not (tmp_path / "libmodel.a").exists()


@pytest.mark.parametrize("level", ["0", "3"])
def test_copied_body_of_a_trait_method_gets_a_warning(run, tmp_path, level):
    built = run(
        "enzyme-rustc", "--edition=2021", f"-Copt-level={level}", HERE / "misuse/trait_body.rs", "-o", "program"
    )
    assert re.findall(r"trait_body.rs:(\d+)\S* warning: this derivative is of the trait's own", built.stderr) == ["6"]
    assert run(tmp_path / "program").stdout.split() == ["1", "27", "16", "16", "12"]


def test_floats_behind_a_raw_pointer_cannot_be_zeroed(run):
    built = run("enzyme-rustc", "--edition=2021", HERE / "misuse/opaque_shadow.rs", fails=True)
    assert re.search(r"opaque_shadow.rs:8:\d+: error: cannot zero the floats in `View._start`", built.stderr)


@pytest.mark.long
def test_a_channel_between_scoped_threads_is_refused(run):
    output = run("enzyme-rustc", "--edition=2021", HERE / "misuse/channel.rs", fails=True).stderr
    assert re.search(r"channel.rs:\d+:\d+: error: cannot differentiate a channel", output), output
