"""Optimise and emit a module in a child process, so that a crash inside LLVM ends in an error."""

import os
import pickle
import signal
import sys
import tempfile
import threading
from typing import IO, NoReturn

from enzyme_py.diagnostics import Diagnostic, Note, Refusal
from enzyme_py.driver.cache import cache_key, recall, remember
from enzyme_py.driver.link.combine import combined
from enzyme_py.driver.lowering import Lowered
from enzyme_py.llvm.emit import emit
from enzyme_py.llvm.output import Output


def generate_object(lowered: Lowered, output: Output) -> bytes:
    """The code of each derivative that was left apart is kept, and joins the module's in one object."""
    code = generate(lowered.text, output)
    for part in lowered.apart:
        if (more := recall(key := cache_key("code", part.text, repr(output)))) is None:
            remember(key, more := generate(part.text, output))
        code = combined(code, more, part.entries)
    return code


def generate(text: str, output: Output) -> bytes:
    # In a copy of the process, a lock that another thread holds would never be released. JAX's are not counted.
    if threading.active_count() > 1 or "jax" in sys.modules:
        return emit(text, output)
    with tempfile.TemporaryFile() as result, tempfile.TemporaryFile() as messages:
        if not (child := os.fork()):
            _work(text, output, result, messages)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        result.seek(0)
        messages.seek(0)
        if status:
            raise Refusal(_failure(status, messages.read().decode(errors="replace")))
        outcome: bytes | tuple[Diagnostic, ...] | Exception = pickle.load(result)
    if isinstance(outcome, bytes):
        return outcome
    raise Refusal(*outcome) if isinstance(outcome, tuple) else outcome


def _work(text: str, output: Output, result: IO[bytes], messages: IO[bytes]) -> NoReturn:
    try:
        os.dup2(messages.fileno(), 2)  # unless it fails, LLVM prints only remarks on our own hints
        try:
            pickle.dump(emit(text, output), result)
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
