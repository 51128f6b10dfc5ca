"""What a section of the benchmark finds, and the rows that state it."""

import json
import math
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from statistics import geometric_mean

from .runner import Failure, Figures, progress


@dataclass
class Row:
    figure: str
    measured: str
    target: str = ""
    met: bool = True


@dataclass
class Series:
    """Figures by kernel. A kernel that failed misses every target of its section."""

    figures: dict[str, Figures] = field(default_factory=dict)
    failed: list[str] = field(default_factory=list)

    @classmethod
    def measure(cls, sources: Iterable[Path], measure: Callable[[Path], Figures]) -> "Series":
        series = cls()
        for source in sources:
            try:
                figures = series.figures[source.stem] = measure(source)
                progress(f"{source.stem:10} " + "  ".join(f"{name} {value:.2f}" for name, value in figures.items()))
            except Failure as failure:
                series.failed.append(source.stem)
                progress(f"{source.stem:10} {failure}")
        return series

    def column(self, key: str) -> dict[str, float]:
        return {name: figures[key] for name, figures in self.figures.items() if key in figures}

    def mean(self, figure: str, key: str, limit: float = math.inf) -> Row:
        values = self.column(key).values()
        mean = geometric_mean(values) if values else math.nan
        return self._row(figure, [f"{mean:.2f}"] if values else [], mean, limit)

    def worst(self, figure: str, key: str, limit: float = math.inf) -> Row:
        """Names the worst kernel, and every other that is over the limit."""
        ranked = sorted(self.column(key).items(), key=lambda item: -item[1])
        return self._listing(figure, ranked[:1] + [item for item in ranked[1:] if item[1] > limit], limit)

    def each(self, figure: str, key: str, limit: float = math.inf) -> Row:
        return self._listing(figure, list(self.column(key).items()), limit)

    def _listing(self, figure: str, items: list[tuple[str, float]], limit: float) -> Row:
        worst = max((value for _, value in items), default=0)
        return self._row(figure, [f"{name} {value:.2f}" for name, value in items], worst, limit)

    def _row(self, figure: str, parts: list[str], value: float, limit: float) -> Row:
        measured = ", ".join([*parts, *(f"{name} failed" for name in self.failed)]) or "none"
        return Row(figure, measured, f"≤ {limit:g}" if limit < math.inf else "", value <= limit and not self.failed)


@dataclass
class Result:
    rows: list[Row]
    figures: dict[str, Figures] = field(default_factory=dict)  # by kernel, for the plot
    listing: str = ""

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(asdict(self), indent=1))
