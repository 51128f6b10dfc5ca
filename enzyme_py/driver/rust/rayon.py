"""Gives rayon's `join`, on which its parallel iterators rest, a way round the pool that only derivatives take."""

import os
import shutil
from hashlib import sha256
from pathlib import Path

from enzyme_py.resources import resource

_OWN, _RENAMED = "pub fn join_context<A, B, RA, RB>(", "#[inline(never)]\nfn join_in_pool<A, B, RA, RB>("


def with_forks(command: list[str], home: Path) -> list[str]:
    """If `command` compiles rayon-core, it gets an edited copy of the source. A version that differs stays refused."""
    if command[command.index("--crate-name") + 1] != "rayon_core":
        return command
    root = next((Path(word) for word in command if word.endswith("lib.rs")), None)
    if not root or not (join := root.parent / "join/mod.rs").is_file() or (text := join.read_text()).count(_OWN) != 1:
        return command
    # Each unit has its own copy, since cargo may compile two at once.
    copy = home / "rayon-core" / sha256("\0".join(command).encode()).hexdigest()[:16] / "src"
    shutil.rmtree(copy, ignore_errors=True)
    forking = text.replace(_OWN, _RENAMED) + resource("rules/libraries/rayon.rs").read_text()
    for source in root.parent.rglob("*.rs"):
        (target := copy / source.relative_to(root.parent)).parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(forking.encode() if source == join else source.read_bytes())
        # Cargo would take a file that is newer than the build's start for one that has changed since.
        os.utime(target, (source.stat().st_atime, source.stat().st_mtime))
    edited = [str(copy / root.name) if word == str(root) else word for word in command]
    # Messages tell a library's lines from the user's by their path.
    return [*edited, f"--remap-path-prefix={copy}={root.parent}"]
