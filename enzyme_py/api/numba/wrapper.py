"""Give a Numba function C's way of calling, and get IR of it that has not been optimised."""

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numba
from numba.core import serialize, types

from enzyme_py.api.errors import CompileError, python_diagnostics
from enzyme_py.api.library import Program
from enzyme_py.api.numba.runtime import standing_alone
from enzyme_py.api.signatures.signature import (
    Signature,
    renamed,
)
from enzyme_py.llvm import load as llvm
from enzyme_py.options import Options


def wrapped(
    function: Any, signature: Signature, arguments: list[str], results: list[str], is_tuple: bool
) -> tuple[Callable[..., None], Any]:
    """A function of C's numbers and pointers that calls `function`, and its type."""
    parameters = {p.name: p for p in signature.parameters}
    local = {name: f"p{k}" for k, name in enumerate(parameters)}

    def view(name: str) -> str:
        if not (shape := parameters[name].shape):
            return local[name] + ("" if shape is None else "[0]")
        return f"carray({local[name]}, ({''.join(renamed(extent, local.__getitem__) + ', ' for extent in shape)}))"

    lines = [f"def wrapper({', '.join(local.values())}):", f"  value = function({', '.join(map(view, arguments))})"]
    for index, name in enumerate(results):
        value = f"value[{index}]" if is_tuple else "value"
        if rank := len(parameters[name].shape or ()):
            indices = ", ".join(f"i{axis}" for axis in range(rank))
            lines += [f"  r{index} = {view(name)}", f"  if {value}.shape != r{index}.shape: raise ValueError(message)"]
            lines += [f"{'  ' * (axis + 1)}for i{axis} in range(r{index}.shape[{axis}]):" for axis in range(rank)]
            lines.append(f"{'  ' * (rank + 1)}r{index}[{indices}] = {value}[{indices}]")
        else:
            lines.append(f"  {view(name)} = {value}")
    message = f"the shape of the result of `{signature.name}` must follow from its arguments' shapes and integers"
    scope: dict[str, Any] = {"function": function, "carray": numba.carray, "message": message, "__name__": __name__}
    exec("\n".join(lines), scope)
    numbers = [(numba.from_dtype(p.dtype), p.shape) for p in signature.parameters]
    return scope["wrapper"], types.void(*(t if shape is None else types.CPointer(t) for t, shape in numbers))


def compiled(
    function: Callable[..., Any], declared: Any, chosen: Mapping[str, Any], flags: tuple[str, ...], options: Options
) -> Program:
    with tempfile.TemporaryDirectory(prefix="enzyme-") as folder:
        request, result = Path(folder, "request"), Path(folder, "result")
        request.write_bytes(pickle.dumps(sys.path) + serialize.dumps((function, declared, chosen)))
        # Numba's own cache holds optimised code.
        settings = {"NUMBA_OPT": "0", "NUMBA_CACHE_DIR": folder}
        command = [
            sys.executable,
            "-P",
            "-Wignore",
            str(Path(__file__).with_name("compiler.py")),
            str(request),
            str(result),
        ]
        run = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True, errors="replace")
        if run.returncode:
            raise CompileError(f"Numba cannot compile the function:\n{run.stderr.strip()}")
        name, texts = pickle.loads(result.read_bytes())
    with python_diagnostics():
        text = llvm.load([llvm.Source("numba", text.encode()) for text in texts])
    return standing_alone(Program(text.encode(), None, "ir", flags, options), name)
