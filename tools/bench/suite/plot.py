"""Draw each kernel's gradient time and peak memory."""

from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FormatStrFormatter, LogLocator, NullLocator

from .results import Result

OURS, ENZYME = "#0072b2", "#d55e00"
# Text stays text, and the same figures give the same file.
STYLE = {"svg.fonttype": "none", "svg.hashsalt": "bench", "font.size": 10}


def _dots(axes: Axes, names: list[str], figures: dict[str, dict[str, float]], key: str, **style: object) -> None:
    rows = [row for row, name in enumerate(names) if name in figures]
    axes.plot([figures[names[row]][key] for row in rows], rows, linestyle="", **style)


def draw(results: dict[str, Result], path: Path) -> None:
    kernels = results["enzyme"].figures | results["irregular"].figures
    names = list(kernels)
    with matplotlib.rc_context(STYLE):
        figure = Figure(figsize=(9, 6.5), layout="constrained")
        time, memory = figure.subplots(1, 2, sharey=True, width_ratios=(3, 2))
        _dots(time, names, kernels, "ours/primal", marker="o", color=OURS, label="enzyme-py", zorder=3)
        _dots(time, names, kernels, "Enzyme/primal", marker="s", color=ENZYME, label="Enzyme")
        kept = {"marker": "s", "color": ENZYME, "fillstyle": "none", "label": "Enzyme, malloc keeping its pages"}
        _dots(time, names, results["pages"].figures, "Enzyme/primal", **kept)
        by_hand = {"marker": "|", "color": "black", "markersize": 13, "markeredgewidth": 2, "label": "hand-written"}
        _dots(time, names, results["hand"].figures, "hand/primal", zorder=4, **by_hand)
        _dots(memory, names, kernels, "MB", marker="o", color=OURS, zorder=3)
        _dots(memory, names, kernels, "Enzyme-MB", marker="s", color=ENZYME)
        for axes, label in ((time, "Gradient time over the primal's"), (memory, "Peak memory, MB")):
            axes.set(xscale="log", xlabel=f"{label} (less is better)")
            axes.xaxis.set(major_locator=LogLocator(subs=(1, 2, 5)), minor_locator=NullLocator())
            axes.xaxis.set_major_formatter(FormatStrFormatter("%g"))
            axes.grid(color="0.9")
            axes.tick_params(length=0)
            axes.spines[:].set_visible(False)
        time.set_yticks(range(len(names)), names)
        time.invert_yaxis()
        figure.legend(loc="outside upper center", ncols=4, frameon=False)
        figure.savefig(path, metadata={"Date": None})
