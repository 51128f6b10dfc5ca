"""Write the results beside their targets for the terminal, and without them into the docs."""

import re

from .programs import ROOT
from .results import Result, Row

PAGE = ROOT / "docs" / "performance.md"
PLOT = PAGE.with_suffix(".svg")
PLOTTED = ("enzyme", "pages", "irregular", "hand")
BY_KERNEL = ("enzyme", "irregular")


def _line(row: Row) -> str:
    verdict = "**missed**" if not row.met else "met" if row.target else ""
    return f"| {row.figure} | {row.measured} | {row.target} | {verdict} |"


def table(results: dict[str, Result]) -> str:
    lines = [_line(row) for result in results.values() for row in result.rows]
    return "\n".join(["| figure | measured | target | |", "|---|---|---|---|", *lines])


def _kernels(result: Result) -> list[str]:
    head = "| program | our gradient over the primal | Enzyme's | ours over Enzyme's | peak MB, ours and Enzyme's |"
    lines = [
        f"| {name} | {row['ours/primal']:.1f} | {row['Enzyme/primal']:.1f} | {row['ours/Enzyme']:.2f} "
        f"| {row['MB']:.0f}, {row['Enzyme-MB']:.0f} |"
        for name, row in result.figures.items()
    ]
    return [head, "|---|---|---|---|---|", *lines, f"| **geometric mean** | | | **{result.rows[0].measured}** | |"]


def _passage(name: str, result: Result) -> str:
    if result.listing:
        return f"```\n{result.listing}\n```".replace(f"{ROOT}/", "")
    if name in BY_KERNEL:
        return "\n".join(_kernels(result))
    return "\n".join(f"- {row.figure}: {row.measured}." for row in result.rows)


def write_docs(results: dict[str, Result]) -> None:
    """Each section has a place of its own on the page, so a partial run renews its part."""
    text = PAGE.read_text()
    for name, result in results.items():
        begin, end = f"<!-- make bench: {name} -->", "<!-- end -->"
        if not (place := re.search(f"{begin}.*?{end}", text, re.DOTALL)):
            raise SystemExit(f"{PAGE} needs the lines `{begin}` and `{end}`")
        text = f"{text[: place.start()]}{begin}\n\n{_passage(name, result)}\n\n{end}{text[place.end() :]}"
    PAGE.write_text(text)
    if set(PLOTTED) <= set(results):
        from . import plot  # matplotlib is slow to import, and most partial runs draw nothing

        plot.draw(results, PLOT)
