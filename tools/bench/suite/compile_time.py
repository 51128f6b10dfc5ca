"""The sections that measure the compiler's own time."""

from pathlib import Path

from . import generate
from .programs import BUILD, ours, peer, sources
from .results import Result, Series
from .runner import Figures, Runner, progress, seconds_of

GENERATED = BUILD / "generated"
MODULE_LINES, REACHED_LINES = 100_000, 5_000
TINY, SHORT, LONG = 50, 2_000, 20_000
ABOUT_LINEAR = 1.5
TIMEOUT_S = 90  # so that quadratic growth does not hold up the whole run


def _optimise(tool: str, module: Path) -> float:
    return seconds_of([tool, "-O2", module, "-o", module.with_suffix(f".{tool}.bc")], TIMEOUT_S)


def build(runner: Runner) -> Result:
    """source to program, against peer-cc"""

    def measure(source: Path) -> Figures:
        mine, theirs = runner.build_seconds(ours(source)), runner.build_seconds(peer(source))
        return {"ours/peer": mine / theirs, "ours-s": mine, "peer-s": theirs}

    runner.build(program(source) for source in sources("kernels") for program in (ours, peer))
    series = Series.measure(sources("kernels"), measure)
    return Result(
        [
            series.mean("Source to program over `peer-cc`'s time, geometric mean", "ours/peer", 2),
            series.worst("Source to program over `peer-cc`'s time, worst kernel", "ours/peer", 2),
        ]
    )


def module(_: Runner) -> Result:
    """enzyme-opt against opt on a large module"""

    def measure(path: Path) -> Figures:
        lines = generate.large_module(path, MODULE_LINES, REACHED_LINES)
        mine, theirs = _optimise("enzyme-opt", path), _optimise("opt-22", path)
        return {"ours/opt": mine / theirs, "ours-s": mine, "opt-s": theirs, "kilolines": lines / 1000}

    series = Series.measure([GENERATED / "module.ll"], measure)
    figure = f"`enzyme-opt -O2` over `opt -O2` on {MODULE_LINES:,} lines, of which markers reach {REACHED_LINES:,}"
    return Result([series.mean(figure, "ours/opt", 3)])


def function(_: Runner) -> Result:
    """compile time from a function of 2,000 instructions to one of 20,000"""

    def measure(stem: Path) -> Figures:
        sizes, seconds = {}, {}
        for wanted in (TINY, SHORT, LONG):
            path = stem.with_name(f"{stem.name}-{wanted}.ll")
            sizes[wanted] = generate.long_function(path, stem.name, wanted)
            seconds[wanted] = _optimise("enzyme-opt", path)
            progress(f"{stem.name}, {sizes[wanted]:,} instructions: {seconds[wanted]:.1f} s")
        # The time to start would hide the growth.
        short, long = ((seconds[n] - seconds[TINY]) / (sizes[n] - sizes[TINY]) for n in (SHORT, LONG))
        growth = long / short if short > 0 else seconds[LONG] / seconds[SHORT] * SHORT / LONG
        return {"growth": growth, "start-s": seconds[TINY], "short-s": seconds[SHORT], "long-s": seconds[LONG]}

    series = Series.measure([GENERATED / shape for shape in generate.SHAPES], measure)
    figure = f"Compile time an instruction, in a function of {LONG:,} over one of {SHORT:,}"
    return Result([series.each(figure, "growth", ABOUT_LINEAR)])
