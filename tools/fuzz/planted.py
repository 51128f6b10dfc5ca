"""Can the generator fail? Plant each fault of `faults.toml` in the compiler: `python -m tools.fuzz.planted`.

A fault counts as caught only by a program that builds and then misbehaves, and that passes without the fault.
"""

import argparse
import re
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tools.fuzz.campaign import Campaign, files_of, saved_setting
from tools.fuzz.faults import FAULTS, Fault, Stale
from tools.fuzz.judge import Judge
from tools.fuzz.program import generate
from tools.fuzz.setting import setting_of
from tools.fuzz.source import source_of


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz.planted", description=__doc__)
    add = parser.add_argument
    add("faults", nargs="*", metavar="FAULT", help="default: all")
    add("--seed", type=int, default=0, help="of the first program (default: 0)")
    add("--count", type=int, default=2000, help="most programs for each fault (default: 2000)")
    add("--jobs", type=int, default=1, help="processes (default: 1)")
    add("--keep", action="store_true", help="save the program that catches a fault as its witness")
    add("--work", type=Path, metavar="FOLDER", help="keeps the compiled harness between runs")
    arguments = parser.parse_args()
    if unknown := set(arguments.faults) - set(FAULTS):
        parser.error(f"no such fault: {min(unknown)}")
    faults, caught = [FAULTS[name] for name in arguments.faults or FAULTS], 0
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(arguments.jobs) as pool:
        judge = Judge((arguments.work or Path(folder)).resolve())
        hunt = Hunt(judge, range(arguments.seed, arguments.seed + arguments.count), arguments.keep)
        for fault, (is_caught, report) in zip(faults, pool.map(hunt.run, faults), strict=True):
            caught += is_caught
            print(f"{fault.name}: {report}", flush=True)
    print(f"{caught} of {len(faults)} planted faults caught")
    return int(caught < len(faults))


def catches(text: str, fault: Fault, judge: Judge) -> bool:
    """Of a saved program."""
    setting = saved_setting(text)
    with fault.planted():
        verdict = judge.saved(text, setting)
    return verdict.outcome.is_misbehaviour and judge.saved(text, setting).outcome.is_fine


@dataclass(frozen=True)
class Hunt:
    judge: Judge
    seeds: range
    keeps_witness: bool

    def run(self, fault: Fault) -> tuple[bool, str]:
        """Whether the fault is caught, and what to say of it."""
        try:
            return self._search(fault)
        except Stale as stale:
            return False, f"NOT PLANTED: {stale}; update faults.toml"

    def _search(self, fault: Fault) -> tuple[bool, str]:
        campaign, tried = Campaign(self.judge, self.seeds), 0
        likely = [seed for seed in self.seeds if all(re.search(sign, _description(seed)) for sign in fault.likely)]
        for seeds in [*files_of(likely), *files_of(sorted(set(self.seeds) - set(likely)))]:
            with fault.planted():
                verdicts = campaign.judge_file(seeds)
            tried += len(seeds)
            for seed in sorted(seeds, key=lambda seed: len(_description(seed))):
                text = campaign.saved_text(generate(seed), verdicts[seed])
                if verdicts[seed].outcome.is_misbehaviour and catches(text, fault, self.judge):
                    if self.keeps_witness:
                        fault.witness.write_text(text)
                    return True, f"caught by --seed={seed} after {tried} programs: {verdicts[seed].headline[:60]}"
        return False, "NOT CAUGHT"


@cache
def _description(seed: int) -> str:
    program = generate(seed)
    return "\n".join([str(setting_of(seed)), *program.shapes, source_of([program])])


if __name__ == "__main__":
    sys.exit(main())
