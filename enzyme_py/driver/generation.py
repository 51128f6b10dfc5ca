"""Optimise and emit a module in a child process, so that a crash inside LLVM ends in an error."""

import os
import pickle
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import IO, NoReturn

from enzyme_py.diagnostics import Diagnostic, Note, Refusal
from enzyme_py.driver.c.clang import Clang
from enzyme_py.driver.c.large import emit_if_large
from enzyme_py.driver.cache import cache_key, recall, remember
from enzyme_py.driver.link.combine import combined
from enzyme_py.driver.lowering import Lowered
from enzyme_py.llvm.emit import emit
from enzyme_py.llvm.output import Output


def generate_object(lowered: Lowered, output: Output, clang: Clang | None = None) -> bytes:
    """The code of each derivative that was left apart is kept, and joins the module's in one object."""
    with _generating(lowered.text, output, clang) as module:
        parts = [_kept(part.text, output, clang) for part in lowered.apart]
        code = module()
    for part, more in zip(lowered.apart, parts, strict=True):
        code = combined(code, more, part.entries)
    return code


def _kept(text: str, output: Output, clang: Clang | None) -> bytes:
    if (code := recall(key := cache_key("code", text, repr(output), clang.identity if clang else ""))) is None:
        remember(key, code := generate(text, output, clang))
    return code


def generate(text: str, output: Output, clang: Clang | None = None) -> bytes:
    with _generating(text, output, clang) as result:
        return result()


@contextmanager
def _generating(text: str, output: Output, clang: Clang | None) -> Iterator[Callable[[], bytes]]:
    """Starts the work, and gives the function that waits for its result."""

    def compile() -> bytes:
        return (clang and emit_if_large(text, output, clang)) or emit(text, output)

    # In a copy of the process, a lock that another thread holds would never be released. JAX's are not counted.
    if threading.active_count() > 1 or "jax" in sys.modules:
        yield compile
        return
    with tempfile.TemporaryFile() as result, tempfile.TemporaryFile() as messages:
        if not (child := os.fork()):
            _work(compile, result, messages)
        wait = cache(lambda: os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
        try:
            yield lambda: _outcome(wait(), result, messages)
        finally:
            if not wait.cache_info().currsize:  # nobody wants its result, as after an interruption
                os.kill(child, signal.SIGKILL)
            wait()


def _outcome(status: int, result: IO[bytes], messages: IO[bytes]) -> bytes:
    result.seek(0)
    messages.seek(0)
    if status:
        raise Refusal(_failure(status, messages.read().decode(errors="replace")))
    outcome: bytes | tuple[Diagnostic, ...] | Exception = pickle.load(result)
    if isinstance(outcome, bytes):
        return outcome
    raise Refusal(*outcome) if isinstance(outcome, tuple) else outcome


def _work(compile: Callable[[], bytes], result: IO[bytes], messages: IO[bytes]) -> NoReturn:
    try:
        os.dup2(messages.fileno(), 2)  # unless it fails, LLVM prints only remarks on our own hints
        try:
            pickle.dump(compile(), result)
        except Refusal as refusal:
            pickle.dump(refusal.diagnostics, result)
        except Exception as error:
            pickle.dump(error, result)
        result.flush()
        os._exit(0)
    finally:
        os._exit(1)


def _failure(status: int, messages: str) -> Diagnostic:
    notes = tuple(Note(line[:600]) for line in messages.strip().splitlines()[-4:])
    if status > 0:  # as for bad inline assembly
        return Diagnostic("crash", "LLVM cannot generate code for this input", notes=notes)
    message = f"LLVM stopped with {signal.Signals(-status).name} while it optimised or generated code"
    advice = "please report this with the input; `-fno-vectorize` or a lower `-O` level may avoid it"
    return Diagnostic("crash", message, notes=notes, help=advice)
