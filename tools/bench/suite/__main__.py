"""Measure enzyme-py against its targets. A run of every section rewrites the results in docs/performance.md."""

import argparse
import os
import signal
import sys
from pathlib import Path

from . import compile_time, report, run_time, scripts
from .programs import BUILD, ROOT
from .runner import Runner, progress

OWN_SECTIONS = [
    run_time.enzyme,
    run_time.pages,
    run_time.extra,
    run_time.models,
    run_time.irregular,
    run_time.nested,
    run_time.hand,
    run_time.budget,
    run_time.scale,
    run_time.forward,
    compile_time.build,
    compile_time.module,
    compile_time.function,
]
SECTIONS = {section.__name__: section for section in OWN_SECTIONS} | scripts.sections()


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m tools.bench.suite",
        description=__doc__,
        epilog="sections:\n" + "\n".join(f"  {name:15} {section.__doc__}" for name, section in SECTIONS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("sections", nargs="*", metavar="SECTION", help="default: all")
    parser.add_argument("--rounds", type=int, default=2, help="runs of each program; the least counts (default: 2)")
    parser.add_argument("--write", action="store_true", help="rewrite their part of the docs")
    parser.add_argument("--check", action="store_true", help="exit with status 1 if a target is missed")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no section is called `{min(unknown)}`; there are: {' '.join(SECTIONS)}")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # unwind, so that no child is left running
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # compile times would include compiling Python
    chosen = [name for name in SECTIONS if name in arguments.sections or not arguments.sections]
    runner, results = Runner(arguments.rounds), {}
    for number, name in enumerate(chosen, 1):
        progress(f"== {name} ({number} of {len(chosen)}): {SECTIONS[name].__doc__}")
        results[name] = SECTIONS[name](runner)
        results[name].save(BUILD / "results" / f"{name}.json")
    print(f"\n{report.table(results)}\n")
    if arguments.write or not arguments.sections:
        report.write_docs(results)
        progress(f"wrote {report.PAGE.relative_to(ROOT)}")
    return int(arguments.check and not all(row.met for result in results.values() for row in result.rows))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
