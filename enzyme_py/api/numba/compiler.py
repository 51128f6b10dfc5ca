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
    dispatchers = [it for it in gc.get_objects() if issubclass(type(it), numba.core.dispatcher.Dispatcher)]
    # Code that names another function holds that Python object's address, and never looks at it.
    unused = set(map(id, dispatchers))
    numbers: dict[str, int] = {}

    def renamed(found: re.Match[str]) -> str:
        if int(found[1], 16) not in unused:
            return found[0]
        number = numbers.setdefault(found[0].partition(" ")[0], len(numbers))
        return f"@numba.callee.{number}" + " = internal constant ptr null" * bool(found[2])

    # A function that calls itself with other types finds that version by name, in another module.
    versions = {it.fndesc.mangled_name: it.library for each in dispatchers for it in each.overloads.values()}
    texts, seen = [compiled.inspect_llvm()], set[str]()
    for text in texts:
        for name in sorted(set(re.findall(r'@"\.numba\.unresolved\$([^"]+)"', text)) - seen):
            texts.append(versions[name].get_llvm_str())
            seen.add(name)
    pattern = r"@numba\.dynamic\.globals\.([0-9a-f]+)[.\d]*( = linkonce .*)?"
    Path(result).write_bytes(pickle.dumps((compiled.native_name, [re.sub(pattern, renamed, text) for text in texts])))


def _add_source_lines(options: Any) -> None:
    """For diagnostics. Numba's own switch would also change the code, by checking every index."""
    finalize = options.finalize

    def with_lines(self: Any, flags: Any, chosen: Any) -> None:
        finalize(self, flags, chosen)
        flags.debuginfo = True

    options.finalize = with_lines


if __name__ == "__main__":
    main(*sys.argv[1:])
