"""Compile the C under `rules` to the IR that is checked in beside it: `python tools/build_bodies.py`.

The IR is checked in because `enzyme-opt` and the Rust commands run where there is no clang.
"""

import re
import subprocess
from pathlib import Path

BODIES = Path(__file__).resolve().parent.parent / "rules" / "bodies"
CHECK = BODIES.parent / "check" / "check.c"
LIBRARIES = BODIES.parent / "libraries"
CLANG = "clang-22"
FLAGS = (
    *("--target=x86_64-unknown-linux-gnu", "-std=gnu17", "-O1", "-S", "-emit-llvm", "-Wall", "-Werror"),
    *("-fno-vectorize", "-fno-slp-vectorize", "-fno-unroll-loops"),
    # A body must round as it is written, and its accesses may alias data of any type in any language.
    *("-ffp-contract=off", "-fno-math-errno", "-fno-strict-aliasing"),
    # Keeps a loop of element copies from becoming one untyped copy.
    *("-mllvm", "-disable-loop-idiom-all"),
    # Keeps calls that differ in a literal operand apart: an intrinsic takes no variable there.
    *("-mllvm", "-sink-common-insts=false"),
    # Alias scopes would need metadata, which is erased.
    *("-mllvm", "-enable-noalias-to-md-conversion=false"),
    # Callbacks may throw.
    "-fexceptions",
    # Without it, wide vectors are passed in memory and signatures differ from the intrinsics'.
    "-mavx512f",
    "-idirafter/usr/include/x86_64-linux-gnu/mpich",
)

# A body takes its target and its ABI from the function that it is inlined into.
ERASED = (
    r"^(;|source_filename|!).*\n",
    r"\s*;.*$",
    r", !(llvm\.loop|prof|callees|noalias|range|noundef|nonnull) !\d+",
    r' "[\w-]+"="[^"]*"',
    r"\b(swiftcc|dso_local|local_unnamed_addr|uwtable|noundef|tail) ",
)


def compile_bodies(source: Path) -> str:
    """The text of the `.ll` file for `source`."""
    text = subprocess.run([CLANG, *FLAGS, str(source), "-o", "-"], check=True, stdout=subprocess.PIPE, text=True).stdout
    for pattern in ERASED:
        text = re.sub(pattern, "", text, flags=re.MULTILINE)
    for group in re.findall(r"^attributes (#\d+) = \{ \}", text, flags=re.MULTILINE):
        text = re.sub(rf"^attributes {group} .*\n| {group}\b", "", text, flags=re.MULTILINE)
    return f"; Generated from {source.name} by tools/build_bodies.py. Do not edit.\n{text.strip()}\n"


def main() -> None:
    for source in [*sorted(BODIES.glob("*.c")), *sorted(LIBRARIES.glob("*.c")), CHECK]:
        source.with_suffix(".ll").write_text(compile_bodies(source))


if __name__ == "__main__":
    main()
