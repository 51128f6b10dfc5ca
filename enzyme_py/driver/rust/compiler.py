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

from enzyme_py.driver.rust import toolchain

_LINKER = "ENZYME_PY_RUST_LINKER"
"""The variable that names the linker that rustc would have used."""
_REPORT = "ENZYME_PY_RUST_REPORT"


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


def run_rustc(command: list[str], hook: Path, environment: Mapping[str, str]) -> None:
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
        if archive := _static_library(command):
            _finish_archive(archive, command, toolchain.write_hook(Path(folder), "archiver"), variables)


def _static_library(command: list[str]) -> Path | None:
    """The one that the command has written, if any. The crate type may be given in the source."""
    line = " ".join(command)
    is_other = re.search(r"--crate-type[ =]", line) and not re.search(r"--crate-type[ =]\S*staticlib", line)
    emitted = [kind for kinds in _values(command, "--emit") for kind in kinds.split(",")]
    is_query = any(_values(command, "--print")) or "--test" in command or not re.search(r"\.rs\b", line)
    if is_other or is_query or (emitted and "link" not in emitted):
        return None
    names, named = _ask(command, "file-names").split("\n"), next(_values(command, "-o"), "")
    folder = Path(named).parent if named else Path(next(_values(command, "--out-dir"), ""))
    return next((folder / name for name in names if name.endswith(".a") or (named and "staticlib" in line)), None)


def _finish_archive(archive: Path, command: list[str], hook: Path, variables: Mapping[str, str]) -> None:
    """A library without its derivatives must not be left for cargo or make to find."""
    is_optimised = "-O" in command or ["0", *codegen_values(command, "opt-level")][-1] != "0"
    finishing = [str(hook), str(archive), _ask(command, "target-libdir"), "3" if is_optimised else "0"]
    if status := subprocess.run(finishing, env=variables).returncode:
        archive.unlink(missing_ok=True)
        raise subprocess.CalledProcessError(status, command)


def _ask(command: list[str], question: str) -> str:
    asked = [*command, f"--print={question}"]
    return subprocess.run(asked, capture_output=True, text=True, check=True, close_fds=False).stdout.strip()


def _values(arguments: list[str], flag: str) -> Iterator[str]:
    for word, before in zip(arguments, ["", *arguments], strict=False):
        if before == flag or word.startswith(f"{flag}="):
            yield word.removeprefix(f"{flag}=")


def compile_crate(arguments: list[str], environment: Mapping[str, str]) -> None:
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
        run_rustc([*rustc, *arguments, *added], hook, environment)


def codegen_values(arguments: list[str], option: str) -> Iterator[str]:
    for word, before in zip(arguments, ["", *arguments], strict=False):
        prefix = "" if before in ("-C", "--codegen") else "(?:-C|--codegen=)"
        if found := re.fullmatch(f"{prefix}{option}=(.*)", word, re.S):
            yield found[1]
