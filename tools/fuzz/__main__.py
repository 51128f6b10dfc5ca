"""Check derivatives of generated programs: `python -m tools.fuzz --count 1000`."""

import argparse
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from tools.fuzz.campaign import Campaign, saved_setting
from tools.fuzz.judge import Judge
from tools.fuzz.program import GROUPS, SWITCHED_ON, generate
from tools.fuzz.setting import CHOICES
from tools.fuzz.shapes.registry import SHAPES
from tools.fuzz.source import source_of


def main() -> int:
    parser = _parser()
    arguments = parser.parse_args()
    fixed = {name: choice[value] for name, choice in CHOICES.items() if (value := getattr(arguments, name))}
    groups = frozenset(arguments.groups)
    if arguments.show:
        print(source_of([generate(arguments.seed, groups)]), end="")
        return 0
    with tempfile.TemporaryDirectory() as folder:
        judge = Judge((arguments.work or Path(folder)).resolve())
        if arguments.replay:
            return _replay(judge, arguments.replay, fixed)
        if not (seeds := _seeds(arguments)):
            parser.error("no program is left to run")
        campaign = Campaign(judge, seeds, groups, fixed)
        return int(not campaign.run(arguments.jobs, arguments.stop_after, arguments.shrink, arguments.out))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m tools.fuzz", description=__doc__, epilog=f"shapes: {', '.join(SHAPES)}"
    )
    add = parser.add_argument
    add("--seed", type=int, default=0, help="of the first program (default: 0)")
    add("--count", type=int, default=2000, help="number of programs (default: 2000)")
    for name, choice in CHOICES.items():
        add(f"--{name}", choices=choice, help="default: as the seed or the file has it")
    switched_on = " ".join(sorted(SWITCHED_ON)) or "none"
    add("--groups", nargs="*", choices=GROUPS, default=SWITCHED_ON, help=f"of further shapes (default: {switched_on})")
    add("--only", nargs="+", choices=SHAPES, metavar="SHAPE", help="skip the programs that have none of these")
    add("--without", nargs="+", choices=SHAPES, metavar="SHAPE", help="skip the programs that have one of these")
    add("--jobs", type=int, default=1, help="processes (default: 1)")
    add("--stop-after", type=int, default=0, metavar="FAULTS", help="default: run all")
    add("--shrink", type=int, default=3, metavar="FAULTS", help="the rest are saved whole (default: 3)")
    add("--out", type=Path, default=Path("build/fuzz"), help="where failing programs go (default: build/fuzz)")
    add(
        "--work", type=Path, metavar="FOLDER", help="keeps the compiled harness between runs (default: a temporary one)"
    )
    add("--show", action="store_true", help="print the program of --seed")
    add("--replay", type=Path, nargs="+", metavar="FILE", help="run saved programs")
    return parser


def _seeds(arguments: argparse.Namespace) -> Sequence[int]:
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    if not (arguments.only or arguments.without):
        return seeds
    wanted = set(arguments.only or ())
    shapes = ((seed, generate(seed, arguments.groups).shapes) for seed in seeds)
    return [seed for seed, own in shapes if (not wanted or own & wanted) and own.isdisjoint(arguments.without or ())]


def _replay(judge: Judge, files: list[Path], fixed: Mapping[str, Any]) -> int:
    failed = False
    for file in files:
        text = file.read_text()
        setting = replace(saved_setting(text), **fixed)
        verdict = judge.saved(text, setting)
        print(f"{file} {setting}: {verdict.outcome.value} {verdict.detail}", flush=True)
        failed |= not verdict.outcome.is_fine
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
