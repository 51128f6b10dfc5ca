"""`cargo enzyme`: cargo with our wrapper around rustc, and the command that adds the crate to a project."""

import json
import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.driver.cache import cache_key
from enzyme_py.driver.lowering import Listener
from enzyme_py.driver.rust import toolchain
from enzyme_py.driver.rust.compiler import run_rustc
from enzyme_py.options import Options

HOME = "ENZYME_PY_RUST_HOME"
"""The variable that names our target directory."""
_OUTER_WRAPPER = "ENZYME_PY_RUSTC_WRAPPER"
_VENDORED = "third_party/enzyme"


def run_cargo(arguments: list[str], options: Options, environment: Mapping[str, str]) -> None:
    toolchain.checked_version([os.environ.get("RUSTC", "rustc")])
    # Cargo would reuse what a plain build left, as it does not look at the wrapper.
    chosen, arguments = _take(arguments, "--target-dir")
    home = Path(chosen or _metadata(arguments)["target_directory"]).absolute() / "enzyme"
    home.mkdir(parents=True, exist_ok=True)
    variables = {
        **environment,
        HOME: str(home),
        _OUTER_WRAPPER: os.environ.get("RUSTC_WRAPPER", ""),
        "CARGO_TARGET_DIR": str(home),
        "CARGO_BUILD_BUILD_DIR": str(home),
        "RUSTC_WRAPPER": str(toolchain.write_hook(home, "wrapper_main")),
        "ENZYME_PY_FINGERPRINT": cache_key(options),
    }
    if Path(variables[_OUTER_WRAPPER]).name == Path(variables["RUSTC_WRAPPER"]).name:  # a test that runs us again
        variables[_OUTER_WRAPPER] = os.environ.get(_OUTER_WRAPPER, "")
    doctests = _rustdoc_flags(toolchain.flags(toolchain.write_hook(home, "linker_main")), variables)
    os.execvpe(_cargo(), [_cargo(), *doctests, *arguments], variables)


def wrap_rustc(command: list[str], listener: Listener) -> None:
    """What cargo runs in place of `command`."""
    outer = [wrapper] if (wrapper := os.environ.get(_OUTER_WRAPPER)) else []
    if "--crate-name" not in command:
        os.execvp([*outer, *command][0], [*outer, *command])
    home = Path(os.environ[HOME])
    # Code is generated at link time, so without this cache every link would compile every crate again.
    cache = f"-Clink-arg=-Wl,--thinlto-cache-dir={home / 'thinlto'}"
    run_rustc([*outer, *command, cache], toolchain.write_hook(home, "linker_main"), os.environ, listener)


def add_crate(arguments: list[str]) -> None:
    """The project gets a copy, so that it can be checked on a machine without us."""
    folder = Path(_metadata(arguments)["workspace_root"]) / _VENDORED
    if folder.exists() and not _is_our_crate(folder):
        raise Refusal(Diagnostic("file", f"`{folder}` exists and is not the `enzyme` crate", help="move it away"))
    for source in toolchain.crate_files():
        copy = folder / source.relative_to(toolchain.CRATE)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, copy)
    subprocess.run([_cargo(), "add", "--path", folder, *arguments], check=True)


def _is_our_crate(folder: Path) -> bool:
    library = folder / "src/lib.rs"
    return library.is_file() and b"ENZYME_PY_FINGERPRINT" in library.read_bytes()


def _rustdoc_flags(flags: list[str], variables: dict[str, str]) -> list[str]:
    """Add to the user's flags where they are: cargo reads only the first place that has any."""
    if "CARGO_ENCODED_RUSTDOCFLAGS" in variables:
        own = variables["CARGO_ENCODED_RUSTDOCFLAGS"].split("\x1f")
    elif "RUSTDOCFLAGS" in variables:
        own = variables["RUSTDOCFLAGS"].split()
    else:
        return ["--config", f"build.rustdocflags={json.dumps(flags, ensure_ascii=False)}"]
    variables["CARGO_ENCODED_RUSTDOCFLAGS"] = "\x1f".join(filter(None, [*own, *flags]))
    return []


def _cargo() -> str:
    return os.environ.get("CARGO", "cargo")


def _metadata(arguments: list[str]) -> Any:
    manifest, _ = _take(arguments, "--manifest-path")
    command = [_cargo(), "metadata", "--no-deps", "--format-version=1", *["--manifest-path", manifest] * bool(manifest)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def _take(arguments: list[str], flag: str) -> tuple[str, list[str]]:
    """The value of one of cargo's flags, and the other arguments."""
    for index, word in enumerate(arguments):
        if word == "--":
            break
        if word.startswith(f"{flag}="):
            return word.partition("=")[2], arguments[:index] + arguments[index + 1 :]
        if word == flag and index + 1 < len(arguments):
            return arguments[index + 1], arguments[:index] + arguments[index + 2 :]
    return "", arguments
