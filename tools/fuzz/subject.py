"""Runs the tool under test on a module, in a forked process: that costs no start-up, and survives an abort in LLVM."""

import gc
import multiprocessing
import os
import resource
import traceback
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.driver.lowering import Listener
from enzyme_py.driver.modules import differentiate_modules
from enzyme_py.llvm.load import Source
from enzyme_py.llvm.output import Format, Output
from enzyme_py.options import VECTOR_GLIBC, Options
from tools.fuzz.setting import Level, Setting, Verify
from tools.fuzz.verdict import Outcome, Verdict

_SECONDS = 300
"""Of processor time, so that a busy or suspended machine does not pass for a hang."""
_SMALLEST = b"""
declare double @__enzyme_autodiff(...)
define double @square(double %x) {
  %y = fmul double %x, %x
  ret double %y
}
define double @slope(double %x) {
  %d = call double (...) @__enzyme_autodiff(ptr @square, double %x)
  ret double %d
}
"""


@dataclass(frozen=True)
class Failure:
    verdict: Verdict
    errors: tuple[Diagnostic, ...] = ()


@cache
def _warm_up() -> None:
    """Loads the tool's modules and tables once here, not in every forked process."""
    _differentiate(_SMALLEST, Setting(Level.O0), Path(os.devnull))


def differentiate(ir: bytes, setting: Setting, output: Path) -> Failure | None:
    _warm_up()
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    def build() -> None:
        gc.disable()  # the process is about to end
        resource.setrlimit(resource.RLIMIT_CPU, (_SECONDS, _SECONDS))
        sender.send(_differentiate(ir, setting, output))

    process = context.Process(target=build)
    process.start()
    sender.close()
    try:
        failure: Failure | None = receiver.recv()
        return failure
    except EOFError:
        return Failure(Verdict(Outcome.BREAKS_THE_TOOL, f"the process died, or ran for {_SECONDS} seconds"))
    finally:
        process.kill()
        process.join()
        receiver.close()


def _differentiate(ir: bytes, setting: Setting, output: Path) -> Failure | None:
    emitted = Output(Format.OBJECT, level=0 if setting.level is Level.O0 else 2)
    options = Options(
        tape=setting.tape,
        glibc=VECTOR_GLIBC,
        disabled=frozenset(filter(None, [setting.disable])),
        verify=setting.verify is Verify.ON,
    )
    try:
        output.write_bytes(
            differentiate_modules([Source("programs.ll", ir)], options, emitted, Listener(lambda _: None))
        )
    except Refusal as refusal:
        first = refusal.diagnostics[0]
        outcome = Outcome.BREAKS_THE_TOOL if "internal" in first.code else Outcome.REFUSED
        return Failure(Verdict(outcome, first.message), refusal.diagnostics)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{type(error).__name__} in {Path(frame.filename).name}:{frame.name}"
        trace = "".join(traceback.format_exception(error))
        return Failure(Verdict(Outcome.BREAKS_THE_TOOL, f"{place}: {error}\n{trace}"))
    return None
