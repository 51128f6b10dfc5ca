"""Builds a file of programs with the tool under test, runs it, and gives each program a verdict."""

from __future__ import annotations

import multiprocessing
import os
import resource
import subprocess
import tempfile
import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from enzyme_py.diagnostics import Refusal
from enzyme_py.driver.lowering import Listener
from enzyme_py.driver.modules import differentiate_modules
from enzyme_py.llvm.load import Source
from enzyme_py.llvm.output import Format, Output
from enzyme_py.options import VECTOR_GLIBC, Options, TapeStrategy
from tools.fuzz.program import Program, source_of

HARNESS = Path(__file__).parent / "harness"
CLANG = os.environ.get("ENZYME_CLANG", "clang-22")
_BUILD_SECONDS = 300
"""Of processor time, so that a busy or suspended machine does not pass for a hang."""
# With contraction, the truth and the tested code would round differently and could take different branches.
_COMMON_FLAGS = ("-w", "-ffp-contract=off", f"-I{HARNESS}")
_CXX = (CLANG, "-x", "c++", "-std=c++17", "-fno-exceptions", "-fno-rtti", *_COMMON_FLAGS)
# Makes memory that is freed or not yet written hold rubbish, and makes a leak show at once.
_MALLOC_CHECKS = {"GLIBC_TUNABLES": "glibc.malloc.perturb=165:glibc.malloc.tcache_count=0"}


class Level(Enum):
    O0 = "O0"
    O2 = "O2"
    PREOPTIMISED = "preoptimised"
    """Differentiated after clang has vectorised and unrolled it, as `enzyme-opt` gets it."""


_CLANG_FLAGS = {
    Level.O0: ("-O0",),
    Level.O2: ("-O2", "-Xclang", "-disable-llvm-passes"),
    Level.PREOPTIMISED: ("-O2", "-fno-math-errno"),
}


@dataclass(frozen=True)
class Setting:
    level: Level
    tape: TapeStrategy

    def __str__(self) -> str:
        return f"--level={self.level.value} --tape={self.tape.value}"


SETTINGS = tuple(Setting(level, tape) for tape in TapeStrategy for level in Level)


class Outcome(Enum):
    RIGHT = "right"
    UNUSABLE = "unusable"
    """Too badly conditioned, on every input, for a comparison to mean anything."""
    REFUSED = "refused"
    WRONG = "wrong"
    LEAKS = "leaks"
    CRASHES = "crashes"
    BREAKS_THE_TOOL = "breaks-the-tool"
    INVALID = "invalid"
    """The program itself is at fault."""

    @property
    def is_fault(self) -> bool:
        return self not in (Outcome.RIGHT, Outcome.UNUSABLE, Outcome.REFUSED)


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    detail: str = ""


@dataclass(frozen=True)
class Judge:
    """`folder` holds the compiled harness and the files of each run."""

    folder: Path

    @staticmethod
    def prepared(folder: Path) -> Judge:
        import enzyme_py.pipeline  # noqa: F401  (once here, not in every forked build)

        for name in ("main", "dual"):
            subprocess.run(
                [*_CXX, "-O1", "-fPIC", "-c", HARNESS / f"{name}.cpp", "-o", folder / f"{name}.o"], check=True
            )
        return Judge(folder)

    def programs(self, programs: Sequence[Program], setting: Setting) -> dict[int, Verdict]:
        """A verdict for each seed. A file that does not build is halved until the programs at fault are found."""
        result = self.source(source_of(programs), setting)
        if not isinstance(result, Verdict):
            return result
        if len(programs) == 1:
            return {programs[0].seed: result}
        half = len(programs) // 2
        return self.programs(programs[:half], setting) | self.programs(programs[half:], setting)

    def source(self, text: str, setting: Setting) -> dict[int, Verdict] | Verdict:
        """A verdict for each seed, or one for a file that does not build."""
        with tempfile.TemporaryDirectory(dir=self.folder) as name:
            source, tested, executable = (Path(name) / part for part in ("programs.c", "tested.o", "run"))
            source.write_text(text)
            failure = _compile(source, setting, tested)
            if failure and failure.outcome is Outcome.REFUSED:
                failure = _compile(source, setting, tested, "-g")  # as enzyme-cc does: it may tell the types
            if failure:
                return failure
            truth = (f'-DPROGRAMS="{source}"', HARNESS / "truth.cpp")
            objects = (tested, self.folder / "main.o", self.folder / "dual.o")
            link = _run(*_CXX, *truth, "-x", "none", *objects, "-lm", "-o", executable)
            if link.returncode:
                return Verdict(Outcome.BREAKS_THE_TOOL if "tested.o" in link.stderr else Outcome.INVALID, link.stderr)
            run = subprocess.run([executable], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=_MALLOC_CHECKS)
            return _verdicts(run.stdout.decode(errors="replace"))


def _run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True)


def _compile(source: Path, setting: Setting, output: Path, *flags: str) -> Verdict | None:
    front = _run(
        CLANG, *_CLANG_FLAGS[setting.level], *_COMMON_FLAGS, *flags, "-fPIC", "-S", "-emit-llvm", source, "-o-"
    )
    if front.returncode:
        return Verdict(Outcome.INVALID, front.stderr)
    return _differentiate_apart(front.stdout, setting, output)


def _verdicts(output: str) -> dict[int, Verdict]:
    verdicts, said = {}, ""
    for line in output.splitlines():
        seed, _, rest = line.partition(" ")
        if not seed.isdigit():
            said += f"{line} "
            continue
        word, _, detail = rest.partition(" ")
        stopped_itself = word == "crashes" and "error: " in said
        verdicts[int(seed)] = Verdict(Outcome.REFUSED if stopped_itself else Outcome(word), said + detail)
        said = ""
    return verdicts


def _differentiate_apart(ir: str, setting: Setting, output: Path) -> Verdict | None:
    """In a forked process, which costs no start-up and survives an abort inside LLVM."""
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    def build() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (_BUILD_SECONDS, _BUILD_SECONDS))
        sender.send(_differentiate(ir, setting, output))

    process = context.Process(target=build)
    process.start()
    sender.close()
    try:
        failure: Verdict | None = receiver.recv()
        return failure
    except EOFError:
        return Verdict(Outcome.BREAKS_THE_TOOL, f"the process died, or ran for {_BUILD_SECONDS} seconds")
    finally:
        process.kill()
        process.join()
        receiver.close()


def _differentiate(ir: str, setting: Setting, output: Path) -> Verdict | None:
    emitted = Output(Format.OBJECT, level=0 if setting.level is Level.O0 else 2)
    try:
        sources = [Source("programs.ll", ir.encode())]
        options = Options(tape=setting.tape, glibc=VECTOR_GLIBC)
        output.write_bytes(differentiate_modules(sources, options, emitted, Listener(lambda _: None)))
    except Refusal as refusal:
        first = refusal.diagnostics[0]
        return Verdict(Outcome.BREAKS_THE_TOOL if "internal" in first.code else Outcome.REFUSED, first.message)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{type(error).__name__} in {Path(frame.filename).name}:{frame.name}"
        return Verdict(Outcome.BREAKS_THE_TOOL, f"{place}: {error}\n{''.join(traceback.format_exception(error))}")
    return None
