"""From what the user gives `Function` to the model that a call uses."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

from numpy.typing import DTypeLike

from enzyme_py.api.library import Program
from enzyme_py.api.model import Model, Roles, model_of
from enzyme_py.api.numba import runtime
from enzyme_py.api.signatures.ir import from_ir
from enzyme_py.api.signatures.signature import Shape, with_arrays
from enzyme_py.api.signatures.syntax import from_source
from enzyme_py.driver.c.arguments import LANGUAGES
from enzyme_py.options import Options

Call = tuple[Model, Sequence[Any], Mapping[str, Any]]


class Source(Protocol):
    @property
    def wrt_count(self) -> int: ...

    def specialise(self, given: Sequence[Any], keywords: Mapping[str, Any]) -> Call:
        """The model for these arguments, and the arguments to bind to it."""


@dataclass(frozen=True)
class Typed:
    """A function that declares its types."""

    model: Model

    @property
    def wrt_count(self) -> int:
        return len(self.model.wrt)

    def specialise(self, given: Sequence[Any], keywords: Mapping[str, Any]) -> Call:
        return self.model, given, keywords


def program_of(
    source: str | bytes | os.PathLike[str], language: str | None, flags: Sequence[str], options: Options
) -> Program:
    if isinstance(source, (str, bytes)):
        path, data = None, source.encode() if isinstance(source, str) else source
        guess = "ir" if data.startswith(b"BC\xc0\xde") or re.search(rb"^\s*define .*@", data, re.M) else "c"
    else:
        path = Path(source).resolve()
        data, guess = path.read_bytes(), LANGUAGES.get(path.suffix, "c")
    if (language := language or guess) not in ("c", "c++", "ir"):
        raise ValueError(f"`language` must be 'c', 'c++' or 'ir', not {language!r}")
    return Program(data, path, language, tuple(flags), options)


def typed(
    program: Program, name: str, roles: Roles, shapes: Mapping[str, Shape], dtypes: Mapping[str, DTypeLike]
) -> Typed:
    if program.language == "ir" and runtime.is_numbas(program.text):
        signature = replace(from_ir(program.text.decode(), name, nothing="ptr"), symbol=runtime.ENTRY)
        program = runtime.standing_alone(program, name)
    elif program.language == "ir":
        signature = from_ir(program.text.decode(), name)
    elif dtypes:
        raise ValueError("`dtypes` is for IR; C and C++ declare their types")
    else:
        signature = from_source(program, name)
    return Typed(model_of(program, with_arrays(signature, shapes, dtypes), roles))
