"""IR files in, one differentiated module out: what `enzyme-opt` does."""

from collections.abc import Sequence
from dataclasses import replace

from enzyme_py.diagnostics import Diagnostic, Location, Refusal
from enzyme_py.driver.generation import generate
from enzyme_py.driver.lowering import Listener, lower_markers
from enzyme_py.llvm.load import Source, load
from enzyme_py.llvm.output import Format, Output
from enzyme_py.llvm.tables import Tables
from enzyme_py.llvm.versions import LLVM_VERSION, OLDEST_READER, producers
from enzyme_py.options import Options


def differentiate_modules(
    sources: Sequence[Source], options: Options, output: Output, listener: Listener, reader: int | None = None
) -> bytes:
    """Text is written for LLVM `reader`, by default the oldest that wrote any of `sources`."""
    tables = Tables()
    text = load(sources, tables if output.format.is_code else None)  # in IR they keep their types
    lowered = lower_markers(text, replace(options, clean_up=not output.level), listener)
    if reader is None:
        reader = min([LLVM_VERSION, *producers(text)])
        if warning := _unreadable(output.format, reader):
            listener.report(warning)
            reader = LLVM_VERSION
    return generate(tables.put_back(lowered), replace(output, reader=reader))


def run_linear_passes(sources: Sequence[Source], names: Sequence[str], options: Options) -> bytes:
    """LLVM cannot read linear IR for us, so a mistake in it shows only as a failure of our parser or of a pass."""
    from enzyme_py.passes import run_on_linear_text

    if len(sources) > 1:
        raise Refusal(Diagnostic("usage", "`--linear-passes` takes one input"))
    try:
        return run_on_linear_text(sources[0].data.decode(), names, options).encode()
    except (ValueError, LookupError, StopIteration) as error:
        message = f"cannot run the passes on this input: {type(error).__name__}: {error}"
        advice = "give what one `--print-after` prints, of `linearize` or a later stage"
        raise Refusal(Diagnostic("parse", message, Location(sources[0].name), help=advice)) from error


def _unreadable(written: Format, reader: int) -> Diagnostic | None:
    if written is Format.TEXT and reader < OLDEST_READER:
        advice = "write an object with `--emit=obj`"
    elif written is Format.BITCODE and reader < LLVM_VERSION:
        advice = "write an object with `--emit=obj`" + ", or text with `-S`" * (reader >= OLDEST_READER)
    else:
        return None
    return Diagnostic(
        "older-llvm",
        f"the input is from LLVM {reader}, which cannot read this output: it is written for LLVM {LLVM_VERSION}",
        help=f"{advice}; `--llvm-version={LLVM_VERSION}` says that the reader is new enough",
        severity="warning",
    )
