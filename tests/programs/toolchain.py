"""Builds and runs the self-checking programs of this folder."""

import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BIN = Path(sys.executable).parent
CLANG = "clang-22"
_NEEDS_AVX2 = ("masked_gather",)


def run(*command: str | Path, **environment: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, capture_output=True, text=True, errors="replace", timeout=300, env=os.environ | environment
    )


def succeed(*command: str | Path, **environment: str) -> str:
    done = run(*command, **environment)
    assert done.returncode == 0, f"{' '.join(map(str, command))}: status {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


def build_command(source: Path, program: Path, *flags: str | Path) -> list[str | Path]:
    compiler = [BIN / "enzyme-c++", "-std=c++17"] if source.suffix == ".cpp" else [BIN / "enzyme-cc"]
    eigen = ["-I/usr/include/eigen3"] * source.stem.endswith("_eigen")
    return [*compiler, f"-I{HERE}", *eigen, source, *flags, "-o", program, "-lm"]


def build(source: Path, folder: Path, *flags: str | Path) -> Path:
    program = folder / source.stem
    succeed(*build_command(source, program, *flags))
    return program


def assert_prints_ok(*command: str | Path) -> None:
    assert succeed(*command).split()[-1:] == ["ok"]


def processor_has(*features: str) -> bool:
    return set(features) <= set(Path("/proc/cpuinfo").read_text().split())


def can_run(case: Path) -> bool:
    return case.stem not in _NEEDS_AVX2 or processor_has("avx2")
