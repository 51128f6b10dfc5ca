"""The faults of `faults.toml`, and how to plant one in the compiler that this process has loaded."""

import ast
import gc
import importlib
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FunctionType

HERE = Path(__file__).parent


class Stale(Exception):
    """The code that a fault patches has changed."""


@dataclass(frozen=True)
class Fault:
    name: str
    module: str
    old: str
    new: str
    optimisation: str = ""
    likely: Sequence[str] = ()

    @property
    def witness(self) -> Path:
        """A generated program that has caught it."""
        return HERE / "witnesses" / f"{self.name}.c"

    @contextmanager
    def planted(self) -> Iterator[None]:
        """Replaces the code of a function, so that every name and table that refers to it has the fault."""
        path = importlib.import_module(f"enzyme_py.{self.module}").__file__
        assert path
        faulty = self._faulty_code(path)
        functions = [f for f in gc.get_objects() if isinstance(f, FunctionType) and f.__code__.co_filename == path]
        (function,) = (f for f in functions if f.__code__.co_qualname == faulty.co_qualname)
        sound, function.__code__ = function.__code__, faulty
        try:
            yield
        finally:
            function.__code__ = sound

    def _faulty_code(self, path: str) -> CodeType:
        # Printed afresh, the source does not depend on how its lines are wrapped.
        sound = ast.unparse(ast.parse(Path(path).read_text()))
        if sound.count(self.old) != 1:
            raise Stale(f"`{self.old}` occurs {sound.count(self.old)} times in {self.module}")
        faulty = ast.parse(sound.replace(self.old, self.new))
        changed = {name for name, _ in set(_functions(faulty.body)) - set(_functions(ast.parse(sound).body))}
        if len(changed) != 1:
            raise Stale(f"`{self.old}` is not inside a function of {self.module}")
        return next(code for code in _inside(compile(faulty, path, "exec")) if code.co_qualname in changed)


def _functions(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, str]]:
    """The qualified name and the text of each function and method."""
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield from _functions(node.body, f"{prefix}{node.name}.")
        elif isinstance(node, ast.FunctionDef):
            yield prefix + node.name, ast.unparse(node)


def _inside(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from _inside(inner)


FAULTS = {name: Fault(name, **entry) for name, entry in tomllib.loads((HERE / "faults.toml").read_text()).items()}
