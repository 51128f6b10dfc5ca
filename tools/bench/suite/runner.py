"""Build and run programs, showing progress."""

import os
import re
import signal
import subprocess
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from .programs import BUILD, Program

BUILD_JOBS = 2
TIMEOUT_S = 120
STARTED = time.monotonic()

Figures = dict[str, float]


class Failure(Exception):
    """A command failed or took too long, so the figure that needs it is unknown."""


def progress(message: str) -> None:
    minutes, seconds = divmod(int(time.monotonic() - STARTED), 60)
    print(f"[{minutes}:{seconds:02}] {message}\n", end="", flush=True)  # one write, as two threads print


def execute(command: Sequence[str | Path], timeout_s: int = TIMEOUT_S, **variables: str) -> tuple[int, str]:
    """The exit status and all the output."""
    name = Path(command[0]).name
    try:
        process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=os.environ | variables, process_group=0
        )
    except OSError as error:
        raise Failure(f"cannot run {name}: {error.strerror}") from None
    with process:
        try:
            output = process.communicate(timeout=timeout_s)[0]
        except subprocess.TimeoutExpired:
            raise Failure(f"{name} took over {timeout_s} s") from None
        finally:
            if process.returncode is None:  # a compiler's children would disturb the timings that follow
                os.killpg(process.pid, signal.SIGKILL)
    return process.returncode, output.decode(errors="replace")


def output_of(command: Sequence[str | Path], timeout_s: int = TIMEOUT_S, **variables: str) -> str:
    status, output = execute(command, timeout_s, **variables)
    if status:
        progress("\n    ".join([f"failed: {' '.join(map(str, command))}", *output[-1000:].splitlines()]))
        raise Failure(f"{Path(command[0]).name} exited with status {status}")
    return output


def seconds_of(command: Sequence[str | Path], timeout_s: int = TIMEOUT_S) -> float:
    start = time.perf_counter()
    output_of(command, timeout_s)
    return time.perf_counter() - start


class Runner:
    def __init__(self, rounds: int) -> None:
        self.rounds = rounds
        self._builds: dict[Program, Future[float]] = {}

    def build(self, programs: Iterable[Program]) -> None:
        """Build those not yet built in this run. It waits for all, so that no build runs beside a timing."""
        pool = ThreadPoolExecutor(BUILD_JOBS)
        try:
            for program in programs:
                if program not in self._builds:
                    self._builds[program] = pool.submit(_build, program)
            wait(self._builds.values())
        finally:
            pool.shutdown(cancel_futures=True)

    def build_seconds(self, program: Program) -> float:
        """The least time. Later rounds build it again, alone."""
        return min([self._builds[program].result(), *(_build(program) for _ in range(self.rounds - 1))])

    def run(self, program: Program, size: int = 1, tunables: str = "") -> Figures:
        self._builds[program].result()  # raises if the build failed
        output = output_of([program.path, str(size)], GLIBC_TUNABLES=tunables)
        return {name: float(value) for name, value in re.findall(r"(\w+)=(\S+)", output.splitlines()[-1])}

    def in_turn(self, *runs: tuple[Program, int], tunables: str = "") -> list[Figures]:
        """The least figures of each program at its size. They alternate, so that noise falls on all alike."""
        rounds = [[self.run(program, size, tunables) for program, size in runs] for _ in range(self.rounds)]
        return [{name: min(run[name] for run in own) for name in own[0]} for own in zip(*rounds, strict=True)]


def _build(program: Program) -> float:
    (BUILD / program.variant).mkdir(parents=True, exist_ok=True)
    program.path.unlink(missing_ok=True)
    try:
        seconds = seconds_of(program.command)
    except Failure as failure:
        raise Failure(f"{program} did not build: {failure}") from None
    progress(f"built {program} in {seconds:.1f} s")
    return seconds
