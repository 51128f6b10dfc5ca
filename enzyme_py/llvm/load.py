"""Text or bitcode from any supported LLVM in, one verified module in LLVM 22's canonical print out."""

import re
import weakref
from collections.abc import Sequence
from dataclasses import dataclass

from llvmlite import binding

from enzyme_py.diagnostics import Diagnostic, Location, Note, Refusal, refuse_if_any
from enzyme_py.ir import limits
from enzyme_py.llvm.cycles import node_on_a_cycle
from enzyme_py.llvm.spellings import without_dropped_features
from enzyme_py.llvm.tables import Tables
from enzyme_py.llvm.versions import LLVM_VERSION, producers, too_new

_BITCODE_MAGIC = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")

# Left on, the upgrade verifies each module that has debug info while parsing it, and aborts on a broken one.
binding.set_option("enzyme-py", "-disable-auto-upgrade-debug-info")


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes


def load(sources: Sequence[Source], tables: Tables | None = None) -> str:
    """Parse, verify and link `sources`. With `tables`, large ones go there, and the text has stand-ins."""
    modules = _parse_all(sources)
    if tables:
        bitcodes = (source.data if source.data.startswith(_BITCODE_MAGIC) else None for source in sources)
        if any(lighter := list(map(tables.take_from, modules, bitcodes))):
            modules = _parse_all([Source(it.name, data or it.data) for it, data in zip(sources, lighter, strict=True)])
    linked = modules[0]
    for source, module in zip(sources[1:], modules[1:], strict=True):
        try:
            linked.link_in(module)
        except RuntimeError as error:
            message = f"cannot link with the inputs before it: {str(error).strip()}"
            raise Refusal(Diagnostic("link", message, Location(source.name))) from None
    return without_dropped_features(str(linked))


def parse_own(text: str) -> binding.ModuleRef:
    """Parse and verify text that we wrote. A failure is our fault, so it is no `Refusal`."""
    context = binding.create_context()
    module = _outlived_by(binding.parse_assembly(text, context), context)
    module.verify()
    return module


def _outlived_by(module: binding.ModuleRef, context: binding.ContextRef) -> binding.ModuleRef:
    """If a traceback holds both in a cycle, Python may otherwise free the context first, and then crash."""
    weakref.finalize(module, id, context)
    return module


def _parse_all(sources: Sequence[Source]) -> list[binding.ModuleRef]:
    """Their errors are raised together."""
    context = binding.create_context()
    modules, errors = [], list[Diagnostic]()
    for source in sources:
        try:
            modules.append(_parse(source, context))
        except Refusal as refusal:
            errors += refusal.diagnostics
    refuse_if_any(errors)
    return modules


def _parse(source: Source, context: binding.ContextRef) -> binding.ModuleRef:
    if len(source.data) > limits.INPUT_BYTES:
        raise limits.exceeded("this input has too many bytes", limits.INPUT_BYTES, Location(source.name))
    parse = _parse_bitcode if source.data.startswith(_BITCODE_MAGIC) else _parse_text
    module = _outlived_by(parse(source, context), context)
    module.name = _as_text(source.name.encode(errors="surrogateescape"))
    try:
        module.verify()
    except RuntimeError as error:
        complaint, *details = str(error).strip().splitlines()
        notes = tuple(Note(f"in `{line.strip()}`") for line in details[:2])
        raise Refusal(Diagnostic("invalid-ir", f"invalid IR: {complaint}", Location(source.name), notes)) from None
    return module


def _parse_bitcode(source: Source, context: binding.ContextRef) -> binding.ModuleRef:
    try:
        return binding.parse_bitcode(source.data, context)
    except RuntimeError as error:
        reason, at = str(error).partition("\n")[2].strip(), Location(source.name)
    if (producer := re.search(r"Producer: 'LLVM ?(\d+)", reason)) and int(producer[1]) > LLVM_VERSION:
        raise Refusal(too_new("this file was written by", int(producer[1]), at))
    raise Refusal(Diagnostic("parse", f"unreadable bitcode: {reason}", at))


def _parse_text(source: Source, context: binding.ContextRef) -> binding.ModuleRef:
    at = Location(source.name)
    advice = "give LLVM IR, such as `clang -S -emit-llvm` writes; `enzyme-cc` takes C, and `enzyme-c++` C++"
    if b"\0" in source.data:
        raise Refusal(Diagnostic("parse", "this is neither LLVM bitcode nor UTF-8 text", at, help=advice))
    limits.check_nesting(source.data, at)
    text = _as_text(source.data)
    if node := node_on_a_cycle(text):
        raise Refusal(Diagnostic("invalid-ir", f"invalid IR: the debug location or scope `{node}` encloses itself", at))
    try:
        return binding.parse_assembly(text, context)
    except RuntimeError as error:
        report = str(error)
    except UnicodeDecodeError as error:  # LLVM's message cut a character in half
        report = error.object.decode(errors="replace")
    if (newest := max(producers(text), default=0)) > LLVM_VERSION:
        raise Refusal(too_new("this file was written by", newest, at))
    if found := re.search(r":(\d+):(\d+): error: (.*)", report):
        at, report = Location(source.name, int(found[1]), int(found[2])), found[3]
    raise Refusal(Diagnostic("parse", report.strip(), at, help=advice if "top-level entity" in report else ""))


def _as_text(data: bytes) -> str:
    """LLVM allows any byte in a string or comment; llvmlite takes only UTF-8, so the others become escapes."""
    text = data.decode("utf-8-sig", "surrogateescape").replace("\r\n", "\n")
    return re.sub("[\udc80-\udcff]", lambda byte: f"\\{ord(byte[0]) & 0xFF:02X}", text)
