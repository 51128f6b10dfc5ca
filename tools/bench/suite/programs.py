"""The programs that are measured, and the commands that build them."""

from dataclasses import dataclass
from pathlib import Path

BENCH = Path(__file__).resolve().parents[1]
ROOT = BENCH.parents[1]
BUILD = ROOT / "build" / "bench"
# With -I, the script kernels/compare would hide the header <compare>.
FLAGS = ("-O3", "-march=native", "-fno-math-errno", f"-iquote{BENCH / 'kernels'}", "-I/usr/include/eigen3")


@dataclass(frozen=True)
class Program:
    variant: str
    source: Path
    compiler: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.source.stem

    @property
    def path(self) -> Path:
        return BUILD / self.variant / self.name

    @property
    def command(self) -> list[str | Path]:
        return [*self.compiler, *FLAGS, self.source, "-o", self.path, "-lm"]

    def __str__(self) -> str:
        return f"{self.variant}/{self.name}"


def sources(folder: str) -> list[Path]:
    return sorted(path for path in (BENCH / folder).iterdir() if path.suffix in (".c", ".cpp"))


def ours(source: Path, variant: str = "ours", *flags: str) -> Program:
    return Program(variant, source, ("enzyme-cc" if source.suffix == ".c" else "enzyme-c++", *flags))


def peer(source: Path) -> Program:
    return Program("enzyme", source, (str(BENCH / "peer-cc"),))


def by_hand(source: Path) -> Program:
    return Program("hand", source, ("clang-22" if source.suffix == ".c" else "clang++-22",))
