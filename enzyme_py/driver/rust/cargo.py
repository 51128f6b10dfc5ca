"""`cargo enzyme`: cargo with our wrapper around rustc, and the command that adds the crate to a project."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.driver.cache import cache_folder, cache_key
from enzyme_py.driver.lowering import Listener
from enzyme_py.driver.rust import toolchain
from enzyme_py.driver.rust.compiler import run_rustc
from enzyme_py.driver.rust.rayon import with_forks
from enzyme_py.options import Options

HOME = "ENZYME_PY_RUST_HOME"
"""The variable that names our target directory."""
_OUTER_WRAPPER = "ENZYME_PY_RUSTC_WRAPPER"
_VENDORED = "third_party/enzyme"
_GLOBAL_WITH_VALUE = ("--color", "--config", "-C", "-Z")
_ADD_WITH_VALUE = ("-p", "--package", "--manifest-path", "--target", "--rename", "-F", "--features")
_BUILDING = ("build", "b", "run", "r", "test", "t", "bench", "check", "c", "rustc", "doc", "d", "rustdoc", "install")


def subcommand_index(words: list[str], with_value: Sequence[str]) -> int | None:
    """The first word that is neither a flag nor a flag's value."""
    for index, (word, before) in enumerate(zip(words, ["", *words], strict=False)):
        if not word.startswith(("-", "+")) and before not in (*_GLOBAL_WITH_VALUE, *with_value):
            return index
    return None


def builds(subcommand: str) -> bool:
    """Whether it is one of cargo's commands that compile, or the user's alias for one."""
    if subcommand in _BUILDING:
        return True
    listing = subprocess.run(
        [_cargo(), "--list", "--color=never"], stdout=subprocess.PIPE, text=True, check=True
    ).stdout
    return dict(re.findall(r"^ +(\S+) +alias: (\S+)", listing, re.M)).get(subcommand) in _BUILDING


def adds_our_crate(arguments: list[str]) -> bool:
    """An `add` that names a crate, or asks for help, is cargo's own."""
    is_cargos = any(word.partition("=")[0] in ("--path", "--git", "--help", "-h") for word in arguments)
    return arguments[0] == "add" and not is_cargos and subcommand_index(arguments[1:], _ADD_WITH_VALUE) is None


def run_cargo(arguments: list[str], options: Options, environment: Mapping[str, str]) -> None:
    toolchain.checked_version([os.environ.get("RUSTC", "rustc")])
    # Cargo would reuse what a plain build left, as it does not look at the wrapper.
    chosen, arguments = _take(arguments, "--target-dir")
    home = Path(chosen or _target_folder(arguments)).absolute() / "enzyme"
    home.mkdir(parents=True, exist_ok=True)
    variables = {
        **environment,
        HOME: str(home),
        _OUTER_WRAPPER: os.environ.get("RUSTC_WRAPPER", ""),
        "CARGO_TARGET_DIR": str(home),
        "CARGO_BUILD_BUILD_DIR": str(home),
        "RUSTC_WRAPPER": str(toolchain.write_hook(home, "wrapper")),
        "ENZYME_PY_FINGERPRINT": cache_key(options),
    }
    if Path(variables[_OUTER_WRAPPER]).name == Path(variables["RUSTC_WRAPPER"]).name:  # a test that runs us again
        variables[_OUTER_WRAPPER] = os.environ.get(_OUTER_WRAPPER, "")
    doctests = _rustdoc_flags(toolchain.flags(toolchain.write_hook(home, "linker")), variables)
    os.execvpe(_cargo(), [_cargo(), *doctests, *arguments], variables)


def wrap_rustc(command: list[str], _: Listener) -> None:
    """What cargo runs in place of `command`."""
    outer = [wrapper] if (wrapper := os.environ.get(_OUTER_WRAPPER)) else []
    if "--crate-name" not in command:
        os.execvp([*outer, *command][0], [*outer, *command])
    home = Path(os.environ[HOME])
    # Code is generated at link time, so without this cache every link would compile every crate again.
    cache = f"-Clink-arg=-Wl,--thinlto-cache-dir={home / 'thinlto'}"
    run_rustc([*outer, *with_forks(command, home), cache], toolchain.write_hook(home, "linker"), os.environ)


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


def _target_folder(arguments: list[str]) -> Path:
    """Outside a project, as for `new` or `install`, it is in our cache. Cargo itself will report a broken project."""
    try:
        return Path(_metadata(arguments, subprocess.DEVNULL)["target_directory"])
    except subprocess.CalledProcessError:
        return cache_folder() / "cargo"


def _metadata(arguments: list[str], errors: int | None = None) -> Any:
    manifest, _ = _take(arguments, "--manifest-path")
    command = [_cargo(), "metadata", "--no-deps", "--format-version=1", *["--manifest-path", manifest] * bool(manifest)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, stderr=errors, check=True).stdout)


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
