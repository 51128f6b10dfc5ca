"""Judges a range of seeds, reports as it goes, and saves the programs that fail."""

import re
import resource
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import Any

from tools.fuzz.judge import Judge, Verdicts
from tools.fuzz.program import SWITCHED_ON, Dialect, Program, generate
from tools.fuzz.setting import FILE_SIZE, Setting, setting_of
from tools.fuzz.shrink import shrink
from tools.fuzz.source import source_of
from tools.fuzz.verdict import Outcome, Verdict

_MOST_REFUSED = 0.01
_MOST_UNUSABLE = 0.03


@dataclass(frozen=True)
class Campaign:
    judge: Judge
    seeds: Sequence[int]
    groups: frozenset[str] = SWITCHED_ON
    fixed: Mapping[str, Any] = field(default_factory=dict)
    """Fields of the setting that are not left to the seed."""

    def setting(self, seed: int) -> Setting:
        return replace(setting_of(seed), **self.fixed)

    def judge_file(self, seeds: list[int]) -> Verdicts:
        return self.judge.programs([generate(seed, self.groups) for seed in seeds], self.setting(seeds[0]))

    def verdicts(self, jobs: int) -> Iterator[tuple[int, Verdict]]:
        """In the order of the seeds."""
        files = files_of(self.seeds)
        if jobs == 1:
            yield from (item for seeds in files for item in self.judge_file(seeds).items())
            return
        pool = ProcessPoolExecutor(jobs)
        try:
            yield from (item for verdicts in pool.map(self.judge_file, files) for item in verdicts.items())
        finally:
            pool.shutdown(cancel_futures=True)

    def run(self, jobs: int, stop_after: int, shrunk: int, out: Path) -> bool:
        """Whether there was no fault, and nearly every program was put to the test."""
        counts: Counter[Outcome] = Counter()
        failures: list[tuple[int, Verdict]] = []
        started = time.monotonic()
        for seed, verdict in self.verdicts(jobs):
            counts[verdict.outcome] += 1
            if not verdict.outcome.is_fine:
                print(f"--seed={seed} {self.setting(seed)}: {verdict.headline}", flush=True)
                failures.append((seed, verdict))
                self.save(generate(seed, self.groups), verdict, out)
            if 0 < stop_after <= sum(verdict.outcome.is_fault for _, verdict in failures):
                break
            if counts.total() % 500 == 0:
                print(_summary(counts, started), flush=True)
        print(f"{_summary(counts, started)}; {_processor_time() / counts.total():.2f} s of processor time each")
        for seed, verdict in sorted(failures, key=lambda failure: not failure[1].outcome.is_fault)[:shrunk]:
            print(f"shrunk {self.save(*self.shrunk(generate(seed, self.groups), verdict), out)}", flush=True)
        return (
            not any(outcome.is_fault for outcome in counts)
            and counts[Outcome.REFUSED] <= _MOST_REFUSED * counts.total() + 1
            and counts[Outcome.UNUSABLE] <= _MOST_UNUSABLE * counts.total() + 1
        )

    def shrunk(self, program: Program, verdict: Verdict) -> tuple[Program, Verdict]:
        def verdict_of(candidate: Program) -> Verdict:
            return self.judge.programs([candidate], self.setting(program.seed))[program.seed]

        small = shrink(program, lambda candidate: _symptom(verdict_of(candidate)) == _symptom(verdict))
        return small, verdict_of(small)

    def save(self, program: Program, verdict: Verdict, out: Path) -> Path:
        out.mkdir(parents=True, exist_ok=True)
        path = out / f"{verdict.outcome.value}_{program.seed}.{'cpp' if program.dialect is Dialect.CXX else 'c'}"
        path.write_text(self.saved_text(program, verdict))
        return path

    def saved_text(self, program: Program, verdict: Verdict) -> str:
        return f"// {self.setting(program.seed)}: {verdict.headline}\n{source_of([program])}"


def files_of(seeds: Iterable[int]) -> list[list[int]]:
    """The seeds whose programs are compiled together."""
    return [list(together) for _, together in groupby(seeds, lambda seed: seed // FILE_SIZE)]


def saved_setting(text: str) -> Setting:
    return Setting.parse(text.partition(":")[0])


def _symptom(verdict: Verdict) -> tuple[Outcome, str]:
    """What must stay the same while a program shrinks, lest it turn into another fault."""
    return verdict.outcome, re.split("[,:]", verdict.detail)[0]


def _summary(counts: Counter[Outcome], started: float) -> str:
    parts = ", ".join(f"{n} {outcome.value} ({n / counts.total():.1%})" for outcome, n in counts.most_common())
    return f"{counts.total()} programs in {time.monotonic() - started:.0f} s: {parts}"


def _processor_time() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)
