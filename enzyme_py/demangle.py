"""Symbol names as the user wrote them. binutils' `c++filt` knows the schemes of C++ and of Rust, but not flang's."""

import re
import shutil
import subprocess

_MANGLED = re.compile(r"(?<![\w$])_(?:Z|R[A-Z])[\w$.]*[\w$]")
_FORTRAN = re.compile(r"(?<![\w$])_Q((?:[MSF][a-z0-9_$]*|B\d+)*)(?:P|EC?)([a-z0-9_$]+)(?:\.\.omp_par[.\d]*)?(?![\w$])")
_RUST_HASH = re.compile(r"::h[0-9a-f]{16}$|\[[0-9a-f]{12,16}\]")
_INNERMOST_ARGUMENTS = re.compile(r"<[^<>]+>")
_LONGEST_NAME = 80


def demangle(text: str) -> str:
    """`text` with each mangled name in it replaced. They stay as they are on a machine without binutils."""
    text = _FORTRAN.sub(lambda found: "::".join([*re.findall("[MSF]([^A-Z]+)", found[1]), found[2]]), text)
    text = re.sub(r"\b_FortranAio(In|Out)put\w+", lambda found: "read" if found[1] == "In" else "write", text)
    symbols = list(dict.fromkeys(_MANGLED.findall(text)))
    if not symbols or not (tool := shutil.which("c++filt")):
        return text
    listing = subprocess.run([tool, "--no-params"], input="\n".join(symbols), capture_output=True, text=True).stdout
    names = dict(zip(symbols, listing.splitlines(), strict=False))
    return _MANGLED.sub(lambda found: _shorten(names.get(found[0], found[0])), text)


def qualified_name(symbol: str) -> str:
    """Of a C++ function that is no member of a template, such as `physics::drag`; otherwise empty."""
    start, names = re.match(r"_Z(N?)", symbol), list[str]()
    rest = symbol[start.end() :] if start else ""
    while start and (start[1] or not names) and (length := re.match(r"L?(\d+)", rest)):
        end = length.end() + int(length[1])
        names.append(rest[length.end() : end])
        rest = rest[end:]
    is_whole = start and (not start[1] or re.match(r"E|I[fde]+EE", rest))
    return "::".join(name for name in names if is_whole and not name.startswith("_GLOBAL__N"))


def _shorten(name: str) -> str:
    """Fold template arguments, innermost first, until the name fits on a line."""
    name = _RUST_HASH.sub("", name)
    while len(name) > _LONGEST_NAME and _INNERMOST_ARGUMENTS.search(name):
        name = _INNERMOST_ARGUMENTS.sub("\0", name)
    return name.replace("\0", "<...>")
