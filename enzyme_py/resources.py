"""Where are the files that ship with the package: rules, headers, the CMake package and the Rust crate?"""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds them under `share`; in a checkout they lie beside the package.
_ROOT = _PACKAGE / "share" if (_PACKAGE / "share").is_dir() else _PACKAGE.parent


def resource(relative: str) -> Path:
    """The file or folder that is at `relative` in the repository, for example `rules/math.toml`."""
    return _ROOT / relative
