"""The linker that rustc calls: it puts the derivatives in the command line of the real one."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from enzyme_py.driver.c.arguments import split_flags
from enzyme_py.driver.c.libc import glibc_version
from enzyme_py.driver.lowering import Listener
from enzyme_py.driver.rust.compiler import real_linker
from enzyme_py.options import Options

MARKER = b"diff_build_with_cargo_enzyme"
_LEVEL = re.compile(r"-plugin-opt=O(\d)")


def link_arguments(arguments: list[str], scratch: Path, options: Options, listener: Listener) -> list[str]:
    """`arguments` are for `cc`. The result may name new files in `scratch`."""
    inputs = [Path(word) for word, before in zip(arguments, ["", *arguments], strict=False) if _is_input(word, before)]
    files = [file for file in inputs if file.suffix != ".so" and not _is_standard(file)]
    arguments = [*arguments, *_use_lld(arguments)]
    if not options.enabled or not any(MARKER in file.read_bytes() for file in files):
        return arguments
    # Links without markers do not wait for llvmlite.
    from enzyme_py.driver.rust.merge import merge
    from enzyme_py.driver.rust.units import Units, objects_in

    units = Units(files, _standard_library(inputs))
    if not (marked := units.holding(MARKER)):
        return arguments  # only generic derivatives, and nothing instantiates them
    level = int([2, *_LEVEL.findall(" ".join(arguments))][-1])
    options = replace(options, glibc=glibc_version([real_linker()], split_flags(arguments)))
    merged, replaced = merge(units, marked, level, options, listener)
    gone, changed = {unit.bitcode for unit in replaced}, {unit.file for unit in replaced}
    remains = {str(file): [data for data in objects_in(file) if data not in gone] for file in changed}
    (scratch / "derivatives.o").write_bytes(merged)
    return [str(scratch / "derivatives.o"), *_without_replaced(arguments, remains, scratch)]


def _is_input(word: str, before: str) -> bool:
    return word.endswith((".o", ".rlib", ".so")) and before != "-o" and not word.startswith("-")


def _is_standard(file: Path) -> bool:
    return file.parts[-4:-3] == ("rustlib",)


def _standard_library(inputs: list[Path]) -> list[Path]:
    """All of its rlibs, as under `prefer-dynamic` the command line names none."""
    folders = dict.fromkeys(file.parent for file in inputs if _is_standard(file))
    return [rlib for folder in folders for rlib in sorted(folder.glob("*.rlib"))]


def _use_lld(arguments: list[str]) -> list[str]:
    """Only LLD reads the bitcode that we leave. rustup ships one even where rustc does not use it by default."""
    shipped = (Path(word).parent.parent / "bin/gcc-ld" for word in arguments if _is_standard(Path(word)))
    folder = next(shipped, None)
    return [*([f"-B{folder}"] if folder and folder.is_dir() else []), "-fuse-ld=lld"]


def _without_replaced(arguments: list[str], remains: dict[str, list[bytes]], scratch: Path) -> Iterator[str]:
    """An rlib stays, as nothing pulls its replaced members any more; unless it is linked whole."""
    whole = False
    for position, word in enumerate(arguments):
        whole = "--whole-archive" in word or (whole and "--no-whole-archive" not in word)
        if (key := str(Path(word))) not in remains or (word.endswith(".rlib") and not whole):
            yield word
            continue
        for index, data in enumerate(remains[key]):
            (path := scratch / f"{position}.{index}.o").write_bytes(data)
            yield str(path)
