"""Whatever a command is given, it ends with output or an error, and leaves nothing half written."""

import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.commands.conftest import run

MODULE = '@text = constant [2 x i8] c"é"\ndefine i32 @main() {\n  ret i32 0\n}\n'
MARKED = "double __enzyme_autodiff(void *, ...), f(double);\ndouble g(void) { return __enzyme_autodiff(f, 1.0); }\n"


def fake_clang(name: str, script: str) -> str:
    Path(name).write_text(f"#!/bin/sh\n{script}\n")
    Path(name).chmod(0o755)
    return str(Path(name).resolve())


def test_byte_order_mark_crlf_and_other_encodings() -> None:
    data = b"\xef\xbb\xbf; caf\xe9\n" + MODULE.encode() + b'@latin = constant [1 x i8] c"\xe9"\n'
    Path("in.ll").write_bytes(data.replace(b"\n", b"\r\n"))
    printed = run("enzyme-opt", "in.ll", "-S").stdout
    assert r'c"\C3\A9"' in printed
    assert r'c"\E9"' in printed


def test_damaged_bitcode_gives_output_or_an_error() -> None:
    Path("in.ll").write_text(MODULE)
    run("enzyme-opt", "in.ll", "-o", "in.bc")
    whole, rng, refused = Path("in.bc").read_bytes(), random.Random(1), 0
    for _ in range(12):
        damaged = bytearray(whole[: rng.choice([len(whole), len(whole), 600])])
        for _ in range(4):
            damaged[rng.randrange(4, len(damaged))] = rng.randrange(256)
        done = subprocess.run(["enzyme-opt", "-S"], input=damaged, capture_output=True, timeout=60)
        assert b"Traceback" not in done.stderr
        assert (done.returncode, b"error: " in done.stderr) in [(0, False), (1, True)]
        refused += done.returncode
    assert refused


@pytest.mark.parametrize(
    ("fault", "message"), [("1 / 0", "internal error: ZeroDivisionError"), ("os.abort()", "LLVM stopped with SIGABRT")]
)
def test_a_fault_of_ours_is_an_error_and_keeps_the_earlier_output(fault: str, message: str) -> None:
    Path("in.ll").write_text(MODULE)
    Path("out.ll").write_text("earlier")
    script = (
        f"import os, enzyme_py.cli.main as o, enzyme_py.driver.modules as m; m.generate = lambda *_: {fault}; o.opt()"
    )
    assert message in run(sys.executable, "-c", script, "in.ll", "-S", "-o", "out.ll", status=1).stderr
    assert Path("out.ll").read_text() == "earlier"
    assert not list(Path().glob(".enzyme*"))


def test_a_crash_in_the_vectoriser_is_reported_in_its_own_words() -> None:
    Path("a.c").write_text(MARKED + "double f(double x) { return x; }")
    Path("a.o").write_text("earlier")
    script = """if True:
        import os, enzyme_py.cli.main as c, enzyme_py.driver.generation as g
        emit = g.emit
        g.emit = lambda text, o: (os.write(2, b"Assertion failed"), os.abort()) if o.vectorise_loops else emit(text, o)
        c.cc()"""
    message = run(sys.executable, "-c", script, "-O2", "-c", "a.c", status=1).stderr
    assert "LLVM stopped with SIGABRT" in message
    assert "note: Assertion failed" in message
    assert Path("a.o").read_text() == "earlier"
    run(sys.executable, "-c", script, "-O2", "-fno-vectorize", "-c", "a.c")


def test_the_traceback_can_be_asked_for() -> None:
    script = "from enzyme_py.cli.console import run_command; run_command('tool', lambda *_: 1 / 0)"
    variables = os.environ | {"ENZYME_PY_TRACEBACK": "1"}
    assert b"Traceback" in subprocess.run([sys.executable, "-c", script], env=variables, capture_output=True).stderr


def test_output_goes_through_a_link_and_into_a_pipe() -> None:
    Path("in.ll").write_text(MODULE)
    Path("link.ll").symlink_to("real.ll")
    run("enzyme-opt", "in.ll", "-S", "-o", "link.ll")
    assert Path("link.ll").is_symlink()
    assert "@main" in Path("real.ll").read_text()
    assert "@main" in run("enzyme-opt", "in.ll", "-S", "-o", "/dev/stdout").stdout
    assert "cannot write `absent/out`" in run("enzyme-opt", "in.ll", "-o", "absent/out", status=1).stderr


def test_a_stopped_compilation_leaves_nothing() -> None:
    Path("a.c").write_text("int a;")
    Path("scratch").mkdir()
    clang = fake_clang("slow", "touch started; exec sleep 60")
    variables = os.environ | {"ENZYME_CLANG": clang, "TMPDIR": str(Path("scratch").resolve())}
    with subprocess.Popen(["enzyme-cc", "-c", "a.c"], env=variables) as process:
        while not Path("started").exists() and process.poll() is None:
            time.sleep(0.02)
        process.terminate()
    assert process.returncode == 128 + signal.SIGTERM
    assert not Path("a.o").exists()
    assert not list(Path("scratch").iterdir())


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_enzyme_opt_leaves_no_process_behind(number: int) -> None:
    os.mkfifo("in.ll")
    process = subprocess.Popen(["enzyme-opt", "in.ll", "-o", "out.bc"], stderr=subprocess.PIPE)
    with open("in.ll", "w"):  # returns once the worker is reading
        process.send_signal(number)
        assert process.communicate(timeout=30)[1] == b""  # ends when no process holds the pipe
    assert process.returncode in (128 + number, -number)
    assert not Path("out.bc").exists()


def test_a_newer_clang_is_named_beside_our_llvm_and_still_compiles_plain_files() -> None:
    clang = fake_clang("clang-31", '[ "$1" = --version ] && echo "clang version 31.1.0" || exec clang-22 "$@"')
    Path("plain.c").write_text("int a;")
    Path("marked.c").write_text(MARKED)
    run("enzyme-cc", "-c", "plain.c", ENZYME_CLANG=clang)
    message = run("enzyme-cc", "-c", "marked.c", status=1, ENZYME_CLANG=clang).stderr
    assert "LLVM 31" in message
    assert "LLVM 22" in message


@pytest.mark.parametrize(
    ("clang", "message"), [("absent", "cannot find `absent`"), ("enzyme-cc", "cannot be its own compiler")]
)
def test_a_wrong_choice_of_clang(clang: str, message: str) -> None:
    assert message in run("enzyme-cc", "--version", status=1, ENZYME_CLANG=clang).stderr


def test_damaged_objects_and_archives() -> None:
    Path("a.c").write_text("int a;")
    run("enzyme-cc", "-c", "a.c")
    Path("cut.o").write_bytes(Path("a.o").read_bytes()[:100])
    Path("cut.a").write_bytes(b"!<arch>\n" + b"x" * 100)
    for name in ("cut.o", "cut.a"):
        assert f"`{name}` is damaged" in run("enzyme-cc", name, status=1).stderr


def test_a_command_longer_than_the_system_allows() -> None:
    Path("a b.c").write_text("int main(void) { return M29999 != 29999; }")
    Path("flags").write_text(" ".join(f"-DM{i}={i} -DN{i}={'n' * 70}" for i in range(30000)) + " 'a b.c'")
    run("enzyme-cc", "@flags")
    run("./a.out")


def test_a_plain_file_loads_neither_llvmlite_nor_the_pipeline() -> None:
    Path("a.c").write_text("int main(void) { return 0; }")
    imports = run("enzyme-cc", "a.c", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "enzyme_py.driver.link.finish" in imports
    assert "llvmlite" not in imports
    assert "enzyme_py.pipeline" not in imports
    assert "click" not in imports


@pytest.mark.parametrize("command", ["enzyme-cc", "enzyme-flang", "enzyme-opt", "enzyme-rustc", "cargo-enzyme"])
def test_ctrl_c_while_a_command_loads_prints_nothing(command: str) -> None:
    hook = "lambda event, given: event == 'import' and given[0] == 'enzyme_py.options' and os.kill(os.getpid(), 2)"
    Path("sitecustomize.py").write_text(f"import os, sys; sys.addaudithook({hook})")
    assert run(command, "--help", status=-signal.SIGINT, PYTHONPATH=".").stderr == ""
