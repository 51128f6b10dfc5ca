"""Processor time of `-O2 -c` over plain clang's, with an empty cache and after an edit that no derivative reaches.

python -m tools.bench.builds.measure [eigen | table:ENTRIES | straight:STATEMENTS | branches:STATEMENTS]...
"""

import os
import random
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3]))

from tools.bench.suite import generate

PROGRAMS = Path(__file__).resolve().parents[3] / "tests/programs"
DEFAULT = "eigen table:100000 table:1000000 straight:1000 straight:10000 branches:1000 branches:10000"
EDIT = '#include <stdio.h>\nvoid added(int n) { printf("%d\\n", n); }\n'


def source(shape: str, size: int) -> str:
    if shape == "eigen":
        return (PROGRAMS / "cases/cxx/regression_eigen.cpp").read_text()
    if shape == "table":
        draw = random.Random(0)
        body = f"static const double table[] = {{{','.join(f'{draw.random():.6f}' for _ in range(size))}}};\n"
        body += "double f(double *x, int n) { double s = 0; while (n--) s += table[n] * x[n] * x[n]; return s; }\n"
    else:
        templates = {"straight": generate.ARITHMETIC, "branches": [*generate.ARITHMETIC, generate.BRANCH]}[shape]
        body = generate.function("f", size, templates)
    return generate.HEADER + body + generate.marker("f")


def cost(compiler: str, path: Path) -> tuple[float, int]:
    """Seconds and megabytes."""
    command = [compiler, "-O2", "-I/usr/include/eigen3", f"-I{PROGRAMS}", "-c", str(path), "-o", f"{path}.o"]
    environment = os.environ | {"ENZYME_PY_CACHE": str(path.with_name("cache"))}
    _, status, usage = os.wait4(os.posix_spawnp(compiler, command, environment), 0)
    if status:
        sys.exit(f"{compiler} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> 10


def main() -> None:
    print(f"{'program':16} clang s   ours s   ratio      MB   ratio after an edit")
    for name in sys.argv[1:] or DEFAULT.split():
        shape, _, size = name.partition(":")
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "model.cpp" if shape == "eigen" else "model.c")
            path.write_text(text := source(shape, int(size or 0)))
            (plain, _), (cold, memory) = cost("clang-22", path), cost("enzyme-cc", path)
            path.write_text(text + EDIT)
            warm, _ = cost("enzyme-cc", path)
        print(f"{name:16} {plain:7.2f} {cold:8.2f} {cold / plain:7.1f} {memory:7} {warm / plain:7.1f}", flush=True)


if __name__ == "__main__":
    main()
