"""Symbol names as the user wrote them. binutils' `c++filt` knows the schemes of C++ and of Rust."""

import re
import shutil
import subprocess

_MANGLED = re.compile(r"(?<![\w$])_(?:Z|R[A-Z])[\w$.]*[\w$]")
_RUST_HASH = re.compile(r"::h[0-9a-f]{16}$|\[[0-9a-f]{12,16}\]")
_INNERMOST_ARGUMENTS = re.compile(r"<[^<>]+>")
_LONGEST_NAME = 80


def demangle(text: str) -> str:
    """`text` with each mangled name in it replaced. They stay as they are on a machine without binutils."""
    symbols = list(dict.fromkeys(_MANGLED.findall(text)))
    if not symbols or not (tool := shutil.which("c++filt")):
        return text
    listing = subprocess.run([tool, "--no-params"], input="\n".join(symbols), capture_output=True, text=True).stdout
    names = dict(zip(symbols, listing.splitlines(), strict=False))
    return _MANGLED.sub(lambda found: _shorten(names.get(found[0], found[0])), text)


def _shorten(name: str) -> str:
    """Fold template arguments, innermost first, until the name fits on a line."""
    name = _RUST_HASH.sub("", name)
    while len(name) > _LONGEST_NAME and _INNERMOST_ARGUMENTS.search(name):
        name = _INNERMOST_ARGUMENTS.sub("\0", name)
    return name.replace("\0", "<...>")
