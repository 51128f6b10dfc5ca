"""Builds a file of programs with the tool under test and as the truth, runs it, and gives each program a verdict."""

import os
import re
import subprocess
import tempfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tools import aarch64
from tools.fuzz.program import Dialect, Program
from tools.fuzz.setting import LEVEL_FLAGS, Level, Machine, Setting
from tools.fuzz.source import DEFINES, dialect_of, source_of
from tools.fuzz.subject import Failure, differentiate
from tools.fuzz.verdict import Outcome, Verdict

HARNESS = Path(__file__).parent / "harness"
CLANG = os.environ.get("ENZYME_CLANG", "clang-22")
_COMMON_FLAGS = ("-w", "-fPIC", f"-I{HARNESS}")
_CXX = ("-x", "c++", "-std=c++17")
_HARNESS_FLAGS = ("-O1", "-ffp-contract=off", "-fno-exceptions", "-c")
# Makes memory that is freed or not yet written hold rubbish, and makes a leak show at once.
_MALLOC_CHECKS = {"GLIBC_TUNABLES": "glibc.malloc.perturb=165:glibc.malloc.tcache_count=0"}
_THREADS = {"OMP_NUM_THREADS": "2", "OMP_WAIT_POLICY": "passive"}

Verdicts = dict[int, Verdict]
"""By seed."""


@dataclass(frozen=True)
class Judge:
    """`folder` holds the compiled harness and the files of each run. Processes may share it."""

    folder: Path

    def programs(self, programs: Sequence[Program], setting: Setting) -> Verdicts:
        """A file that does not build is divided until the programs at fault are found."""
        result = self._attempt(source_of(programs), setting, is_alone=len(programs) == 1)
        if not isinstance(result, Failure):
            return result
        if len(programs) == 1:
            return {programs[0].seed: result.verdict}
        named = set(re.findall(r"(?<![a-z])f(\d+)", " ".join(n.message for e in result.errors for n in e.notes)))
        parts = [[program] for program in programs if str(program.seed) in named]
        if parts:
            parts.append([program for program in programs if str(program.seed) not in named])
        else:
            parts = [list(programs[: len(programs) // 2]), list(programs[len(programs) // 2 :])]
        verdicts = (self.programs(part, setting) for part in parts if part)
        return dict(sorted(item for found in verdicts for item in found.items()))

    def saved(self, text: str, setting: Setting) -> Verdict:
        """Of a file with one program."""
        result = self._attempt(text, setting, is_alone=True)
        return result.verdict if isinstance(result, Failure) else next(iter(result.values()))

    def _attempt(self, text: str, setting: Setting, is_alone: bool) -> Verdicts | Failure:
        dialect = dialect_of(text)
        self.folder.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self.folder) as name:
            source, tested, executable = (Path(name) / part for part in ("programs.c", "tested.o", "run"))
            source.write_text(text)
            failure = self._compile(source, dialect, setting, tested)
            if failure and is_alone and any(error.code == "unknown-type" for error in failure.errors):
                failure = self._compile(source, dialect, setting, tested, "-g")  # as enzyme-cc does
            if failure and failure.verdict.outcome is Outcome.REFUSED and "TWO_NAMES" in text:
                failure = replace(failure, verdict=replace(failure.verdict, outcome=Outcome.DECLINED))
            if failure := failure or self._link(source, dialect, setting, tested, executable):
                return failure
            emulator = aarch64.QEMU * (setting.target is Machine.AARCH64)
            command = [*emulator, str(executable), *["--no-ties"] * (setting.level is Level.PREOPTIMISED)]
            run = subprocess.run(
                command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=_MALLOC_CHECKS | _THREADS
            )
            return read_verdicts(run.stdout.decode(errors="replace")) or Failure(
                Verdict(Outcome.CRASHES, f"before any program ran: status {run.returncode}")
            )

    def _compile(self, source: Path, dialect: Dialect, setting: Setting, output: Path, *more: str) -> Failure | None:
        flags = [*LEVEL_FLAGS[setting.level], *setting.arithmetic_flags, *more]
        flags += ["-fopenmp"] * _has_threads(source)
        front = _clang(*(self._cxx(flags) if dialect is Dialect.CXX else flags), "-S", "-emit-llvm", source, "-o-")
        if front.returncode:
            return Failure(Verdict(Outcome.INVALID, front.stderr.decode(errors="replace")))
        return differentiate(front.stdout, setting, output)

    def _link(self, source: Path, dialect: Dialect, setting: Setting, tested: Path, executable: Path) -> Failure | None:
        flags = setting.arithmetic_flags
        truth = self._cxx(flags) if dialect is Dialect.CXX else [*_CXX, *flags, "-fno-exceptions"]
        truth += [*defines(dialect), f'-DPROGRAMS="{source}"', HARNESS / "truth.cpp"]
        harness = [*_CXX, *defines(dialect) * (dialect is Dialect.SINGLE), *_HARNESS_FLAGS, *setting.machine_flags]
        objects = [tested, *(self._made_once(name, ".o", harness) for name in ("main.cpp", "dual.cpp"))]
        libraries = ["-lm", *["-lstdc++"] * (dialect is Dialect.CXX), *["-l:libomp.so.5"] * _has_threads(source)]
        libraries += aarch64.LINK_FLAGS * (setting.target is Machine.AARCH64)
        link = _clang(*truth, "-x", "none", *objects, *libraries, "-o", executable)
        if not link.returncode:
            return None
        errors = link.stderr.decode(errors="replace")
        return Failure(Verdict(Outcome.BREAKS_THE_TOOL if "tested.o" in errors else Outcome.INVALID, errors))

    def _cxx(self, flags: Sequence[str]) -> list[str | Path]:
        header = self._made_once("library.h", ".pch", [*_CXX, *flags, "-x", "c++-header"])
        return [*_CXX, *flags, "-include-pch", header]

    def _made_once(self, name: str, suffix: str, flags: Sequence[str]) -> Path:
        """clang renames its output into place, so no other process sees half of it."""
        key = str([*flags, *(part.stat().st_mtime_ns for part in sorted(HARNESS.iterdir()))])
        path = self.folder / f"{name}-{zlib.crc32(key.encode()):x}{suffix}"
        if not path.exists():
            subprocess.run([CLANG, *_COMMON_FLAGS, *flags, HARNESS / name, "-o", path], check=True)
        return path


def defines(dialect: Dialect) -> list[str]:
    """What the file defines at its top, which the harness must know before that."""
    return [f"-D{DEFINES[dialect]}"] if dialect in DEFINES else []


def _has_threads(source: Path) -> bool:
    return "#pragma omp" in source.read_text()


def _clang(*arguments: str | Path) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run([CLANG, *_COMMON_FLAGS, *arguments], capture_output=True)


def read_verdicts(output: str) -> Verdicts:
    verdicts, said = {}, ""
    for line in output.splitlines():
        seed, _, rest = line.partition(" ")
        if not seed.isdigit():
            said += f" {line}"
            continue
        word, _, detail = rest.partition(" ")
        outcome = Outcome(word)
        # No program here needs much memory, so to run out is a fault and not a refusal.
        if outcome is Outcome.CRASHES and "error: " in said and "out of memory" not in said:
            outcome = Outcome.DECLINED if "names joined" in detail else Outcome.REFUSED
        verdicts[int(seed)], said = Verdict(outcome, detail + said), ""
    return verdicts
