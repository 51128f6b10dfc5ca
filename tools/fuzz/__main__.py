"""Check derivatives of generated programs: `python -m tools.fuzz --count 1000`."""

import argparse
import re
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from enzyme_py.options import TapeStrategy
from tools.fuzz.judge import SETTINGS, Judge, Level, Outcome, Setting, Verdict
from tools.fuzz.program import Program, generate, source_of
from tools.fuzz.shrink import shrink

_MOST_REFUSED = 0.01

Batch = tuple[range, Setting]


def main() -> int:
    arguments = _parser().parse_args()
    settings = [
        setting
        for setting in SETTINGS
        if arguments.level in (None, setting.level.value) and arguments.tape in (None, setting.tape.value)
    ]
    if arguments.show:
        print(source_of([generate(arguments.seed)]), end="")
        return 0
    with tempfile.TemporaryDirectory() as folder:
        judge = Judge.prepared(Path(folder))
        if arguments.replay:
            return _replay(judge, arguments.replay, settings)
        return _search(judge, arguments, settings)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
    add = parser.add_argument
    add("--seed", type=int, default=0, help="of the first program (default: 0)")
    add("--count", type=int, default=2000, help="number of programs (default: 2000)")
    add("--level", choices=[level.value for level in Level], help="default: each in turn")
    add("--tape", choices=[tape.value for tape in TapeStrategy], help="default: each in turn")
    add("--every-setting", action="store_true", help="run each program under all levels and tapes, not under one")
    add("--batch", type=int, default=10, help="programs in a file (default: 10)")
    add("--jobs", type=int, default=1, help="processes (default: 1)")
    add("--stop-after", type=int, default=0, metavar="FAULTS", help="default: run all")
    add(
        "--shrink",
        type=int,
        default=3,
        metavar="FAULTS",
        help="shrink this many; the rest are saved whole (default: 3)",
    )
    add("--out", type=Path, default=Path("build/fuzz"), help="where failing programs go (default: build/fuzz)")
    add("--show", action="store_true", help="print the program of --seed")
    add("--replay", type=Path, nargs="+", metavar="FILE", help="run saved programs under each setting")
    return parser


def _batches(arguments: argparse.Namespace, settings: list[Setting]) -> Iterator[Batch]:
    end = arguments.seed + arguments.count
    for first in range(arguments.seed, end, arguments.batch):
        chosen = settings if arguments.every_setting else [settings[first // arguments.batch % len(settings)]]
        yield from ((range(first, min(first + arguments.batch, end)), setting) for setting in chosen)


def _judge_batch(judge: Judge, batch: Batch) -> dict[int, Verdict]:
    seeds, setting = batch
    return judge.programs([generate(seed) for seed in seeds], setting)


def _search(judge: Judge, arguments: argparse.Namespace, settings: list[Setting]) -> int:
    counts: Counter[Outcome] = Counter()
    failures: list[tuple[int, Setting, Verdict]] = []
    batches, started = list(_batches(arguments, settings)), time.monotonic()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        results = pool.map(_judge_batch, [judge] * len(batches), batches)
        for done, ((_, setting), verdicts) in enumerate(zip(batches, results, strict=True), 1):
            for seed, verdict in verdicts.items():
                counts[verdict.outcome] += 1
                if verdict.outcome not in (Outcome.RIGHT, Outcome.UNUSABLE):
                    print(f"--seed={seed} {setting}: {_headline(verdict)}", flush=True)
                    failures.append((seed, setting, verdict))
            if 0 < arguments.stop_after <= _faults(counts):
                pool.shutdown(cancel_futures=True)
                break
            if done % 10 == 0:
                print(_summary(counts, started), flush=True)
    print(_summary(counts, started), flush=True)
    for number, (seed, setting, verdict) in enumerate(
        sorted(failures, key=lambda failure: not failure[2].outcome.is_fault)
    ):
        _save(judge, generate(seed), setting, verdict, arguments.out, shrunk=number < arguments.shrink)
    return int(_faults(counts) > 0 or counts[Outcome.REFUSED] > _MOST_REFUSED * counts.total())


def _faults(counts: Counter[Outcome]) -> int:
    return sum(count for outcome, count in counts.items() if outcome.is_fault)


def _summary(counts: Counter[Outcome], started: float) -> str:
    parts = ", ".join(f"{count} {outcome.value}" for outcome, count in counts.most_common())
    return f"{counts.total()} runs in {time.monotonic() - started:.0f} s: {parts}"


def _headline(verdict: Verdict) -> str:
    return f"{verdict.outcome.value}: {verdict.detail}".splitlines()[0][:200]


def _symptom(verdict: Verdict) -> tuple[Outcome, str]:
    """What must stay the same while a program shrinks, lest it turn into another fault."""
    return verdict.outcome, re.split("[,:]", verdict.detail)[0]


def _save(judge: Judge, program: Program, setting: Setting, verdict: Verdict, out: Path, shrunk: bool) -> None:
    def verdict_of(candidate: Program) -> Verdict:
        return judge.programs([candidate], setting)[candidate.seed]

    if shrunk:
        symptom = _symptom(verdict)
        program = shrink(program, lambda candidate: _symptom(verdict_of(candidate)) == symptom)
        verdict = verdict_of(program)
    out.mkdir(parents=True, exist_ok=True)
    path = out / f"{verdict.outcome.value}_{program.seed}.c"
    path.write_text(f"// {setting}: {_headline(verdict)}\n{source_of([program])}")
    print(f"saved {path}", flush=True)


def _replay(judge: Judge, files: list[Path], settings: list[Setting]) -> int:
    failed = False
    for file in files:
        for setting in settings:
            result = judge.source(file.read_text(), setting)
            for verdict in [result] if isinstance(result, Verdict) else result.values():
                print(f"{file} {setting}: {verdict.outcome.value} {verdict.detail}", flush=True)
                failed |= verdict.outcome is not Outcome.RIGHT
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
