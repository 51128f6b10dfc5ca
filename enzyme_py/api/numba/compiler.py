"""A program that has Numba compile a `cfunc`, and writes its IR: `python compiler.py REQUEST RESULT`.

It runs in a process of its own, with Numba's optimiser off. An optimiser keeps values and not derivatives, and in the
user's process the function, and all that it calls, may have been through it already.
"""

import gc
import pickle
import re
import sys
from pathlib import Path
from typing import Any


def main(request: str, result: str) -> None:
    with open(request, "rb") as file:
        sys.path[:] = pickle.load(file)
        import numba

        _add_source_lines(numba.core.cpu.CPUTargetOptions)
        function, signature, options = pickle.load(file)
    try:
        compiled = numba.cfunc(signature, **options)(function)
    except numba.core.errors.NumbaError as error:
        sys.exit(str(error))
    # Code that names another function holds that Python object's address, and never looks at it.
    unused = {id(it) for it in gc.get_objects() if issubclass(type(it), numba.core.dispatcher.Dispatcher)}
    numbers: dict[str, int] = {}

    def renamed(found: re.Match[str]) -> str:
        if int(found[1], 16) not in unused:
            return found[0]
        number = numbers.setdefault(found[0].partition(" ")[0], len(numbers))
        return f"@numba.callee.{number}" + " = internal constant ptr null" * bool(found[2])

    text = re.sub(r"@numba\.dynamic\.globals\.([0-9a-f]+)[.\d]*( = linkonce .*)?", renamed, compiled.inspect_llvm())
    Path(result).write_bytes(pickle.dumps((compiled.native_name, text)))


def _add_source_lines(options: Any) -> None:
    """For diagnostics. Numba's own switch would also change the code, by checking every index."""
    finalize = options.finalize

    def with_lines(self: Any, flags: Any, chosen: Any) -> None:
        finalize(self, flags, chosen)
        flags.debuginfo = True

    options.finalize = with_lines


if __name__ == "__main__":
    main(*sys.argv[1:])
