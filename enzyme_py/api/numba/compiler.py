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
    texts = _without_callees(_with_recursion(compiled.inspect_llvm(), dispatchers), dispatchers)
    Path(result).write_bytes(pickle.dumps((compiled.native_name, texts)))


def _with_recursion(text: str, dispatchers: list[Any]) -> list[str]:
    """A function that calls itself with other types finds that version by name, in another module."""

    def version(symbol: str) -> str:
        """Its number and types. After pickling, Numba may call the function's module by two names."""
        return re.sub(r"^.*?(?=B\d+v\d+B)", "", symbol)

    versions = {version(it.fndesc.mangled_name): it for each in dispatchers for it in each.overloads.values()}
    texts, seen, done = [text], set[str](), []

    def resolved(found: re.Match[str]) -> str:
        callee = versions[version(found[2])]
        if (name := callee.fndesc.mangled_name) not in seen:
            texts.append(callee.library.get_llvm_str())
            seen.add(name)
        return f"{found[1]}{name}"

    while texts:
        done.append(re.sub(r'(@"\.numba\.unresolved\$)([^"]+)', resolved, texts.pop()))
    return done


def _without_callees(texts: list[str], dispatchers: list[Any]) -> list[str]:
    """Code that names another function holds that Python object's address, and never looks at it."""
    unused, numbers = set(map(id, dispatchers)), dict[str, int]()

    def renamed(found: re.Match[str]) -> str:
        if int(found[1], 16) not in unused:
            return found[0]
        number = numbers.setdefault(found[0].partition(" ")[0], len(numbers))
        return f"@numba.callee.{number}" + " = internal constant ptr null" * bool(found[2])

    return [re.sub(r"@numba\.dynamic\.globals\.([0-9a-f]+)[.\d]*( = linkonce .*)?", renamed, text) for text in texts]


def _add_source_lines(options: Any) -> None:
    """For diagnostics. Numba's own switch would also change the code, by checking every index."""
    finalize = options.finalize

    def with_lines(self: Any, flags: Any, chosen: Any) -> None:
        finalize(self, flags, chosen)
        flags.debuginfo = True

    options.finalize = with_lines


if __name__ == "__main__":
    main(*sys.argv[1:])
