"""Generate large modules and long functions, for measuring compile time."""

import random
import re
from collections.abc import Callable
from pathlib import Path

from .runner import output_of

HEADER = "#include <math.h>\nextern int enzyme_const;\nvoid __enzyme_autodiff(void *, ...);\n"
VARIABLES = "abcdef"
ARITHMETIC = [
    "{p} = {p} * {q} + {c} * x[{k}];",
    "{p} = ({q} - {p}) / ({c} + {r} * {r});",
    "{p} += {c} * sin({q}) * {r};",
]
BRANCH = "if ({q} > {c}) {p} = {p} * {r} + x[{k}]; else {p} -= exp({c} * {r});"
MIXED = [
    *ARITHMETIC,
    BRANCH,
    "for (int i = 0; i < n; i++) {p} += {c} * x[i] * ({q} + x[i + {k}]);",
    "x[{k}] = {p} * {q} + {c};",
]
SHAPES = {"straight": ARITHMETIC, "mixed": MIXED}
STATEMENTS_A_FUNCTION = 20
PROBE = 200  # statements compiled to learn how much IR each makes


def function(name: str, statements: int, templates: list[str]) -> str:
    draw = random.Random(name)
    lines = [f"double {name}(double *x, int n) {{", *(f"double {v} = x[{k}];" for k, v in enumerate(VARIABLES))]
    for _ in range(statements):
        p, q, r = draw.sample(VARIABLES, 3)
        lines.append(draw.choice(templates).format(p=p, q=q, r=r, k=draw.randrange(64), c=f"{draw.random():.4f}"))
    return "\n  ".join([*lines, f"return {' + '.join(VARIABLES)};"]) + "\n}\n"


def marker(name: str) -> str:
    call = f"__enzyme_autodiff((void *){name}, x, dx, enzyme_const, n)"
    return f"void gradient(double *x, double *dx, int n) {{ {call}; }}\n"


def _compile(source: str, path: Path) -> str:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".c").write_text(HEADER + source)
    flags = ["-O2", "-fno-math-errno", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm"]
    output_of(["clang-22", *flags, path.with_suffix(".c"), "-o", path])
    return path.read_text()


def _fit(size_of: Callable[[int], int], count: int, wanted: int) -> int:
    """Calls `size_of` with counts that bring it close to `wanted`, and returns the last size."""
    for _ in range(2):
        count = max(1, round(count * wanted / size_of(count)))
    return size_of(count)


def large_module(path: Path, lines: int, reached: int) -> int:
    """Write unoptimised IR of about `lines` lines, of which a marker reaches about `reached`. Returns the lines."""

    def write(count: int) -> int:
        functions = [function(f"f{i}", STATEMENTS_A_FUNCTION, MIXED) for i in range(count)]
        calls = " + ".join(f"f{i}(x, n)" for i in range(max(1, round(count * reached / lines))))
        top = f"double top(double *x, int n) {{ return {calls}; }}\n"
        return _compile("".join([*functions, top, marker("top")]), path).count("\n")

    return _fit(write, PROBE // STATEMENTS_A_FUNCTION, lines)


def long_function(path: Path, shape: str, instructions: int) -> int:
    """Write a differentiated function of about that many instructions, and return how many it has."""

    def write(statements: int) -> int:
        # Static, so that the time is the derivative's and not that of optimising the function itself.
        _compile("static " + function("f", statements, SHAPES[shape]) + marker("f"), path)
        output_of(["opt-22", "-passes=sroa", "-S", path, "-o", path])  # so that loads of locals do not count
        return len(re.findall(r"^  \S", path.read_text(), re.M))

    return _fit(write, PROBE, instructions)
