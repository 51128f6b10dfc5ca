"""How a command talks to the user and ends: diagnostics on stderr, a status, and never a traceback."""

import os
import signal
import sys
from collections.abc import Callable
from subprocess import CalledProcessError
from typing import NoReturn

from enzyme_py.cli.progress import Progress
from enzyme_py.diagnostics import Diagnostic, Note, Refusal
from enzyme_py.driver.lowering import Listener

_SIGNAL_WHEN_PARENT_DIES = 1  # PR_SET_PDEATHSIG
_REPORT_IT = "this is a fault in enzyme-py: please report it with the input and the output of `ENZYME_PY_TRACEBACK=1`"


def listener(program: str) -> Listener:
    def report(diagnostic: Diagnostic) -> None:
        from enzyme_py.render import render  # most compilations report nothing

        colour = sys.stderr.isatty() and not os.environ.get("NO_COLOR")
        print(render(diagnostic, program, colour), file=sys.stderr, flush=True)

    def trace(stage: str, text: str) -> None:
        print(f"; *** IR after {stage} ***\n{text}", flush=True)

    return Listener(report, trace, Progress(program).enter) if sys.stderr.isatty() else Listener(report, trace)


def run_command(program: str, command: Callable[[list[str], Listener], None]) -> NoReturn:
    """Run `command` on the arguments of this process, and exit."""
    console = listener(program)
    _on_request_to_stop(_stop)
    try:
        command(sys.argv[1:], console)
        sys.stdout.flush()
    except Refusal as refusal:
        for diagnostic in refusal.diagnostics:
            console.report(diagnostic)
        sys.exit(1)
    except CalledProcessError as failure:  # the compiler or linker has given its own account
        if failure.returncode < 0:
            console.report(Diagnostic("tool", f"`{failure.cmd[0]}` was stopped by signal {-failure.returncode}"))
        sys.exit(max(failure.returncode, 1))
    except BrokenPipeError:
        os._exit(128 + signal.SIGPIPE)  # an orderly exit would try to flush the pipe again
    except Exception as error:
        if os.environ.get("ENZYME_PY_TRACEBACK", "0") not in ("", "0"):
            raise
        console.report(_unexpected(error))
        sys.exit(1)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)  # Python drops its handlers as it ends, and an alarm would then kill it
    sys.exit(0)


def survive_crashes(console: Listener) -> None:
    """Go on in a child process, so that a crash inside LLVM, as on damaged bitcode, still ends in an error."""
    if not (child := os.fork()):
        if sys.platform == "linux":
            import ctypes  # only this command needs it

            ctypes.CDLL(None).prctl(_SIGNAL_WHEN_PARENT_DIES, int(signal.SIGKILL))
        return
    _on_request_to_stop(lambda number, _: os.kill(child, number))
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status < 0:
        message = f"LLVM stopped with {signal.Signals(-status).name} on this input"
        console.report(
            Diagnostic("crash", message, help="check that the input is whole; if `opt` reads it, report this")
        )
    os._exit(1 if status < 0 else status)


def _on_request_to_stop(handler: Callable[[int, object], None]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handler)


def _stop(number: int, _: object) -> None:
    """Leave by an exception, which removes temporary files on its way; a second request must not cut that short."""
    _on_request_to_stop(lambda *_: None)
    sys.exit(128 + number)


def _unexpected(error: Exception) -> Diagnostic:
    if isinstance(error, OSError):
        return Diagnostic("file", f"{error.strerror}" + (f": `{error.filename}`" if error.filename else ""))
    if isinstance(error, MemoryError):
        return Diagnostic("memory", "out of memory")
    first, *rest = [line[:200] for line in str(error).splitlines()] or [""]
    notes = tuple(Note(line) for line in rest[:3])
    return Diagnostic("internal", f"internal error: {type(error).__name__}: {first}", notes=notes, help=_REPORT_IT)
