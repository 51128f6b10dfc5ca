"""Finishes a `staticlib`, which rustc makes without a linker: its members of bitcode become one native object."""

import shutil
import subprocess
from pathlib import Path

from enzyme_py.driver.files import replace_file
from enzyme_py.driver.link.archives import Archive
from enzyme_py.driver.lowering import Listener
from enzyme_py.driver.rust.linker import MARKER
from enzyme_py.driver.rust.merge import merge
from enzyme_py.driver.rust.units import BITCODE_MAGIC, Units
from enzyme_py.options import Options

_AR = ("ar", "--target=elf64-little")
"""Otherwise the plugin of an older LLVM claims the standard library's members, and leaves them out of the index."""


def finish_archive(
    archive: Path, standard_library: Path, level: int, scratch: Path, options: Options, listener: Listener
) -> None:
    """`standard_library` is the folder of its rlibs."""
    members = [(name, data) for name, data in Archive(archive).members() if data.startswith(BITCODE_MAGIC)]
    files = [scratch / f"{index}.o" for index in range(len(members))]
    for file, (_, data) in zip(files, members, strict=True):
        file.write_bytes(data)
    units = Units(files, sorted(standard_library.glob("*.rlib")))
    merged, _ = merge(units, units.holding(MARKER) if options.enabled else [], level, options, listener, whole=True)
    (native := scratch / f"{archive.stem}.enzyme.o").write_bytes(merged)
    copy = shutil.copyfile(archive, scratch / "finished.a")
    subprocess.run([*_AR, "dS", copy, *(name for name, _ in members)], check=True)
    subprocess.run([*_AR, "rs", copy, native], check=True)
    replace_file(archive, Path(copy).read_bytes())
