"""Write the results as a table, and into the docs."""

from .programs import ROOT
from .results import Result, Row

PAGE = ROOT / "docs" / "performance.md"
PLOT = PAGE.with_suffix(".svg")
BEGIN, END = "<!-- make bench: begin -->", "<!-- make bench: end -->"


def _line(row: Row) -> str:
    verdict = "**missed**" if not row.met else "met" if row.target else ""
    return f"| {row.figure} | {row.measured} | {row.target} | {verdict} |"


def table(results: dict[str, Result]) -> str:
    lines = [_line(row) for result in results.values() for row in result.rows]
    return "\n".join(["| figure | measured | target | |", "|---|---|---|---|", *lines])


def write_docs(results: dict[str, Result]) -> None:
    from . import plot  # matplotlib is slow to import, and most partial runs draw nothing

    before, _, rest = PAGE.read_text().partition(BEGIN)
    _, end, after = rest.partition(END)
    if not end:
        raise SystemExit(f"{PAGE} needs the lines `{BEGIN}` and `{END}`")
    plot.draw(results, PLOT)
    image = f"![Gradient time and peak memory of each kernel]({PLOT.name})"
    listings = "\n\n".join(result.listing for result in results.values() if result.listing)
    parts = [before + BEGIN, table(results), image, f"```\n{listings}\n```", END + after]
    PAGE.write_text("\n\n".join(parts).replace(f"{ROOT}/", ""))
