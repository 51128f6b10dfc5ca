"""The sections that measure the time and memory of derivatives."""

from pathlib import Path

from .programs import BENCH, by_hand, ours, peer, sources
from .results import Result, Series
from .runner import Figures, Runner

KEEP_PAGES = "glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold=4000000000"
SLACK_KB = 2048  # shared libraries and page rounding, as in kernels/compare
LARGE_KB = 60 * 1024
BUDGET = "8M"
GROWTH = 10
NOISE = 1.1  # without an allowance, the worst of twelve linear kernels would always seem to grow too fast
ENZYME_FAILS = ("columns", "tree")  # it gives a wrong result for the first, and does not build the second


def _against_enzyme(runner: Runner, folder: str, tunables: str = "") -> Series:
    def measure(source: Path) -> Figures:
        mine, theirs = runner.in_turn((ours(source), 1), (peer(source), 1), tunables=tunables)
        primal, my_kb, their_kb = min(mine["primal_s"], theirs["primal_s"]), mine["peak_rss_kb"], theirs["peak_rss_kb"]
        figures = {
            "ours/Enzyme": mine["gradient_s"] / theirs["gradient_s"],
            "ours/primal": mine["gradient_s"] / primal,
            "Enzyme/primal": theirs["gradient_s"] / primal,
            "MB": my_kb / 1024,
            "Enzyme-MB": their_kb / 1024,
            "memory": max(0, my_kb - SLACK_KB) / their_kb,
        }
        return figures | ({"large": figures["memory"]} if their_kb > LARGE_KB else {})

    chosen = [source for source in sources(folder) if source.stem not in ENZYME_FAILS]
    runner.build(build(source) for source in chosen for build in (ours, peer))
    return Series.measure(chosen, measure)


def enzyme(runner: Runner) -> Result:
    """time and peak memory of the twelve kernels against Enzyme"""
    series = _against_enzyme(runner, "kernels")
    rows = [
        series.mean("Gradient time over Enzyme's, geometric mean", "ours/Enzyme", 0.18),
        series.worst("Gradient time over Enzyme's, worst kernel", "ours/Enzyme", 0.7),
        series.mean("Our gradient over the primal, geometric mean", "ours/primal"),
        series.mean("Enzyme's gradient over the primal, geometric mean", "Enzyme/primal"),
        series.worst("Peak memory over Enzyme's, less 2 MB of slack, worst kernel", "memory", 1),
        series.worst("The same, where Enzyme's is over 60 MB", "large", 0.25),
    ]
    return Result(rows, series.figures)


def pages(runner: Runner) -> Result:
    """the same, with malloc keeping its pages"""
    series = _against_enzyme(runner, "kernels", KEEP_PAGES)
    row = series.mean("Gradient time over Enzyme's when `malloc` keeps its pages, geometric mean", "ours/Enzyme", 0.3)
    return Result([row], series.figures)


def extra(runner: Runner) -> Result:
    """the float and Eigen kernels against Enzyme"""
    series = _against_enzyme(runner, "extra")
    row = series.each("Gradient time over Enzyme's in `float` (conv) and with Eigen (kalman)", "ours/Enzyme", 1.05)
    return Result(
        [row, series.each("Their peak memory over Enzyme's, less 2 MB of slack", "memory", 1)], series.figures
    )


def models(runner: Runner) -> Result:
    """ten further programs against Enzyme"""
    series = _against_enzyme(runner, "models")
    rows = [
        series.mean("Gradient time over Enzyme's on ten further models, geometric mean", "ours/Enzyme", 0.33),
        series.worst("The same, worst model", "ours/Enzyme", 1.05),
        series.worst("Their peak memory over Enzyme's, less 2 MB of slack, worst model", "memory", 1),
    ]
    return Result(rows, series.figures)


def irregular(runner: Runner) -> Result:
    """small matrices, lists of varying length, searches and scatters, against Enzyme"""
    series = _against_enzyme(runner, "irregular")
    rows = [
        series.mean("Gradient time over Enzyme's on the irregular programs, geometric mean", "ours/Enzyme", 0.33),
        series.worst("The same, worst program", "ours/Enzyme", 0.7),
        series.worst("Their peak memory over Enzyme's, less 2 MB of slack, worst program", "memory", 1),
    ]
    return Result(rows, series.figures)


def nested(runner: Runner) -> Result:
    """an optimiser inside an objective, in all four orders, against Enzyme"""
    series = _against_enzyme(runner, "nested")
    return Result([series.each("Gradient time over Enzyme's", "ours/Enzyme", 0.7)], series.figures)


def hand(runner: Runner) -> Result:
    """time against the hand-written adjoints"""

    def kernel(source: Path) -> Path:
        return next(path for folder in ("kernels", "irregular") for path in sources(folder) if path.name == source.name)

    def measure(source: Path) -> Figures:
        mine, theirs = runner.in_turn((ours(kernel(source)), 1), (by_hand(source), 1))
        primal = min(mine["primal_s"], theirs["primal_s"])
        return {
            "ours/hand": mine["gradient_s"] / theirs["gradient_s"],
            "hand/primal": theirs["gradient_s"] / primal,
            "hand-ms": theirs["gradient_s"] * 1e3,
        }

    runner.build(program for source in sources("hand") for program in (ours(kernel(source)), by_hand(source)))
    series = Series.measure(sources("hand"), measure)
    return Result([series.each("Gradient time over the hand-written adjoint's", "ours/hand", 1.15)], series.figures)


def budget(runner: Runner) -> Result:
    """a time loop with 10 times the steps, under a memory budget"""
    program = ours(BENCH / "kernels" / "heat.c", "budget", f"--memory-budget={BUDGET}")

    def measure(_: Path) -> Figures:
        short, long = runner.in_turn((program, 1), (program, GROWTH))
        return {
            "step": long["gradient_s"] / short["gradient_s"] / GROWTH,
            "memory": (long["peak_rss_kb"] - SLACK_KB) / short["peak_rss_kb"],
            "short-MB": short["peak_rss_kb"] / 1024,
            "long-MB": long["peak_rss_kb"] / 1024,
        }

    runner.build([program])
    series = Series.measure([program.source], measure)
    subject = f"{GROWTH} times the steps under `--memory-budget={BUDGET}`"
    memory = series.each(f"{subject}: growth of memory, less 2 MB of slack", "memory", 1)
    return Result([memory, series.each(f"{subject}: growth of the time a step", "step", 2)])


def scale(runner: Runner) -> Result:
    """each kernel at 10 times the size"""

    def measure(source: Path) -> Figures:
        small, large = runner.in_turn((ours(source), 1), (ours(source), GROWTH))
        gradient, primal, memory = (large[key] / small[key] for key in ("gradient_s", "primal_s", "peak_rss_kb"))
        # A primal that falls out of cache grows faster than its operations do.
        return {"time": gradient / max(primal, GROWTH), "memory": memory / GROWTH, "primal-growth": primal}

    runner.build(map(ours, sources("kernels")))
    series = Series.measure(sources("kernels"), measure)
    subject = f"{GROWTH} times the size: growth of"
    return Result(
        [
            series.worst(f"{subject} gradient time over the primal's, worst kernel", "time", NOISE),
            series.worst(f"{subject} memory over that of the work, worst kernel", "memory", 1),
        ]
    )


def forward(runner: Runner) -> Result:
    """forward mode at width 8 against width 1"""

    def measure(source: Path) -> Figures:
        (run,) = runner.in_turn((ours(source, "forward"), 1))
        return {"wide/narrow": run["wide_s"] / run["narrow_s"], "narrow-ms": run["narrow_s"] * 1e3}

    runner.build(ours(source, "forward") for source in sources("forward"))
    series = Series.measure(sources("forward"), measure)
    return Result([series.each("Forward mode at width 8 over width 1", "wide/narrow", 3)])
