"""Each mutated input must give output or an error, within caps on memory and time: `python -m tools.mutate`."""

import argparse
import os
import resource
import signal
import sys
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TextIO

from enzyme_py.diagnostics import Refusal
from enzyme_py.driver.lowering import Listener, lower_markers
from enzyme_py.ir.limits import bounded_recursion
from enzyme_py.llvm.emit import emit
from enzyme_py.llvm.load import Source, load
from enzyme_py.llvm.output import Format, Output
from enzyme_py.options import Options
from tools.mutate.mutations import mutated
from tools.mutate.round_trip import round_trip_difference

FAULT = "fault"
_INPUTS_PER_WORKER = 5000
"""LLVM keeps some memory for every module that it rejects, which must not count against a later input."""


def outcome_of(data: bytes) -> str:
    try:
        return _outcome_of_valid(load([Source("input.ll", data)]))
    except Refusal as refusal:
        return f"error: {refusal.diagnostics[0].code}"
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return f"{FAULT}: {type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}: {str(error)[:200]!r}"


@cache
def _outcome_of_valid(text: str) -> str:
    """Many mutations change nothing that LLVM prints."""
    emit(lower_markers(text, Options(), Listener(lambda _: None)), Output(Format.TEXT))
    with bounded_recursion():
        difference = round_trip_difference(text)
    return f"{FAULT}: changed by a round trip: {difference!r}" if difference else "output"


def _work(numbers: range, results: TextIO, seconds: float, megabytes: int) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    for number in numbers:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        print(outcome_of(mutated(number)), file=results, flush=True)


def outcomes(numbers: range, seconds: float, megabytes: int) -> Iterator[tuple[int, str]]:
    """A worker takes the inputs in turn. If it dies, the next goes on after the input that killed it."""
    while numbers:
        batch, (reading, writing) = numbers[:_INPUTS_PER_WORKER], os.pipe()
        if not (worker := os.fork()):
            try:
                _work(batch, os.fdopen(writing, "w"), seconds, megabytes)
            finally:
                os._exit(0)
        os.close(writing)
        done = 0
        with os.fdopen(reading) as lines:
            for line in lines:
                yield batch[done], line.strip()
                done += 1
        status = os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1])
        if done < len(batch):
            # `enzyme-opt` also runs LLVM in a child, and reports its death as the error `crash`.
            yield batch[done], f"{FAULT}: out of time" if status == -signal.SIGPROF else "error: crash"
            done += 1
        numbers = numbers[done:]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.mutate", description=__doc__)
    add = parser.add_argument
    add("--seed", type=int, default=0, help="number of the first input (default: 0)")
    add("--count", type=int, default=100_000, help="number of inputs (default: 100000)")
    add("--seconds", type=float, default=10, help="processor time for one input (default: 10)")
    add("--megabytes", type=int, default=2048, help="address space of the worker (default: 2048)")
    add("--show", action="store_true", help="print the input of --seed")
    arguments = parser.parse_args()
    if arguments.show:
        sys.stdout.buffer.write(mutated(arguments.seed))
        return 0
    counts, start = Counter[str](), time.monotonic()
    numbers = range(arguments.seed, arguments.seed + arguments.count)
    for number, outcome in outcomes(numbers, arguments.seconds, arguments.megabytes):
        is_fault = outcome.startswith(FAULT)
        counts[FAULT if is_fault else outcome] += 1
        if is_fault or outcome == "error: crash":
            print(f"input {number}: {outcome}", flush=True)
    for outcome, count in counts.most_common():
        print(f"{count:7} {outcome}")
    print(f"{len(numbers)} inputs in {time.monotonic() - start:.0f} s, {counts[FAULT]} faults")
    return int(bool(counts[FAULT]))


if __name__ == "__main__":
    sys.exit(main())
