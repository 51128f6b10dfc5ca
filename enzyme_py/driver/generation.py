"""Optimises and emits a module, even if LLVM's loop vectoriser aborts on it.

llvmlite's LLVM keeps its assertions. One of them compares two estimates of a loop's cost, and fails on valid code.
"""

import os
import threading
from dataclasses import replace

from enzyme_py.llvm.emit import emit
from enzyme_py.llvm.output import Output


def generate(text: str, output: Output) -> bytes:
    # In a copy of the process, a lock that another thread holds would never be released.
    if (output.level or 0) < 2 or not output.vectorise_loops or threading.active_count() > 1:
        return emit(text, output)
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # for the assertion's text, and the vectoriser's remarks
            with open(writer, "wb") as pipe:
                pipe.write(emit(text, output))
            os._exit(0)
        finally:
            os._exit(1)
    os.close(writer)
    with open(reader, "rb") as pipe:
        result = pipe.read()
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    # A failure that is not a crash happens again here, where it can be reported.
    return result if status == 0 else emit(text, replace(output, vectorise_loops=status > 0))
