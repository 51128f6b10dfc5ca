"""A program that has Numba compile a `cfunc`, and writes its IR: `python compiler.py REQUEST RESULT`.

It runs in a process of its own, with Numba's optimiser off. An optimiser keeps values and not derivatives, and in the
user's process the function, and all that it calls, may have been through it already.
"""

import pickle
import sys
from pathlib import Path


def main(request: str, result: str) -> None:
    with open(request, "rb") as file:
        sys.path[:] = pickle.load(file)
        import numba

        function, signature, options = pickle.load(file)
    try:
        compiled = numba.cfunc(signature, **options)(function)
    except numba.core.errors.NumbaError as error:
        sys.exit(str(error))
    Path(result).write_bytes(pickle.dumps((compiled.native_name, compiled.inspect_llvm())))


if __name__ == "__main__":
    main(*sys.argv[1:])
