"""Run rustc with us as its linker, and pass on what that linker has to say.

rustc hides a linker's warnings, and buries its errors under the whole command line. So the linker writes to a
report that we print, and after a refusal it ends quietly and leaves the failing to us.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from enzyme_py.diagnostics import Diagnostic
from enzyme_py.driver.lowering import Listener
from enzyme_py.driver.rust import toolchain

_LINKER = "ENZYME_PY_RUST_LINKER"
"""The variable that names the linker that rustc would have used."""
_REPORT = "ENZYME_PY_RUST_REPORT"
_STATIC_LIBRARY = Diagnostic(
    "staticlib",
    "a `staticlib` gets no derivatives, as rustc makes it without a linker",
    help="build a `cdylib` instead",
    severity="warning",
)


@dataclass(frozen=True)
class Report:
    folder: Path

    @classmethod
    def inherited(cls) -> "Report | None":
        """None under rustdoc, which runs rustc without us."""
        return cls(Path(os.environ[_REPORT])) if _REPORT in os.environ else None

    @property
    def messages(self) -> Path:
        return self.folder / "messages"

    @property
    def refused(self) -> Path:
        return self.folder / "refused"


def real_linker() -> str:
    return os.environ.get(_LINKER, "cc")


def run_rustc(command: list[str], hook: Path, environment: Mapping[str, str], listener: Listener) -> None:
    if re.search(r"--crate-type[ =]\S*staticlib", " ".join(command)):
        listener.report(_STATIC_LIBRARY)
    with tempfile.TemporaryDirectory(prefix="enzyme-") as folder:
        report = Report(Path(folder))
        variables = {**environment, _REPORT: folder}
        variables.update((_LINKER, linker) for linker in codegen_values(command, "linker"))
        # Cargo's job server is a pair of inherited descriptors.
        status = subprocess.run([*command, *toolchain.flags(hook)], env=variables, close_fds=False).returncode
        if report.messages.exists():
            sys.stderr.write(report.messages.read_text())
        if status or report.refused.exists():
            raise subprocess.CalledProcessError(status or 1, command)


def compile_crate(arguments: list[str], environment: Mapping[str, str], listener: Listener) -> None:
    """What `enzyme-rustc` does."""
    toolchains = [word for word in arguments[:1] if word.startswith("+")]
    rustc, arguments = [os.environ.get("RUSTC", "rustc"), *toolchains], arguments[len(toolchains) :]
    version = toolchain.checked_version(rustc)
    with tempfile.TemporaryDirectory(prefix="enzyme-") as folder:
        added = ["-L", f"dependency={folder}"]
        if not any(re.match(r"(--extern=)?enzyme=", word) for word in arguments):
            added += ["--extern", f"enzyme={toolchain.build_crate(rustc, version, Path(folder))}"]
        wants_debug_info = "-g" in arguments or any(codegen_values(arguments, "debuginfo"))
        if not wants_debug_info and not any(codegen_values(arguments, "strip")):
            added.append("-Cstrip=debuginfo")
        arguments = [word for word in arguments if word != "-g"]  # rustc rejects it beside `-Cdebuginfo`
        hook = toolchain.write_hook(Path(folder), "linker")
        run_rustc([*rustc, *arguments, *added], hook, environment, listener)


def codegen_values(arguments: list[str], option: str) -> Iterator[str]:
    for word, before in zip(arguments, ["", *arguments], strict=False):
        prefix = "" if before in ("-C", "--codegen") else "(?:-C|--codegen=)"
        if found := re.fullmatch(f"{prefix}{option}=(.*)", word, re.S):
            yield found[1]
