"""Optimise a module for its target, and write it as text, bitcode, assembly or an object."""

import re
from functools import cache

from llvmlite import binding

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.ir.function import PIECE
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call
from enzyme_py.ir.values import Symbol
from enzyme_py.llvm.constructors import TABLES, use_init_array
from enzyme_py.llvm.load import parse_own
from enzyme_py.llvm.miscompiled import divides_by_a_variable, with_masked_invariant_division, without_vectorising
from enzyme_py.llvm.output import Format, Output
from enzyme_py.llvm.spellings import respell

# With these elements, LLVM 22.1's vectoriser of straight-line code may use a value before it has computed it.
LLVM_OPTIONS = ("-slp-copyable-elements=false",)
_EXTREMA = {
    f"llvm.{kind}num.f{bits}": f"llvm.{kind}imumnum.f{bits}" for kind in ("max", "min") for bits in (16, 32, 64)
}
_TRIPLE = re.compile(r'^target triple = "(.+)"', re.MULTILINE)
_ASSEMBLY = re.compile(r'^(?:module| .*\b(?:call|callbr|invoke) .*) asm (?:\w+ )*"[^"]', re.MULTILINE)


def emit(text: str, output: Output) -> bytes:
    parts, name = Module(text), re.match(r"; ModuleID = '(.*)'", text)
    text = with_number_extrema(text, parts, output)
    module = parse_own(text)
    if name:
        module.name = name[1]
    if output.level is None and output.format in (Format.TEXT, Format.BITCODE):
        return _write_ir(module, output)
    if output.format in (Format.OBJECT, Format.ASSEMBLY) and has_foreign_assembly(text):
        message = f"cannot assemble inline assembly for `{module.triple}` on this machine"
        raise Refusal(Diagnostic("target", message, help="write IR with `-S`, and compile that with clang"))
    machine = _target_machine(module, parts, output)
    if output.level is not None:
        binding.set_option("enzyme-py", dead_store_option(text))
        _optimise(module, machine, output.level, output)
        if divides_by_a_variable(text) and (wrong := with_masked_invariant_division(str(module))):
            return emit(without_vectorising(text, wrong), output)
    if output.format in (Format.TEXT, Format.BITCODE):
        return _write_ir(module, output)
    if any(table in parts for table in TABLES) and binding.get_object_format(module.triple) == "ELF":
        use_init_array(optimised := Module(str(module)))
        module = parse_own(str(optimised))
    return bytes(
        machine.emit_object(module) if output.format is Format.OBJECT else machine.emit_assembly(module).encode()
    )


def dead_store_option(text: str) -> str:
    """A piece is full of stores that are needed. At LLVM's own limit, the search for dead ones takes half the time."""
    return f"-dse-memoryssa-walklimit={10 if PIECE in text else 90}"


def has_foreign_assembly(text: str) -> bool:
    """llvmlite has an assembler only for the processor that it runs on."""
    triple = _TRIPLE.search(text)
    own = binding.get_triple_parts(binding.get_process_triple()).Arch
    return bool(triple and binding.get_triple_parts(triple[1]).Arch != own and _ASSEMBLY.search(text))


def host_processor() -> tuple[str, str]:
    """This machine's processor and features, as `-march=native` finds them."""
    return binding.get_host_cpu_name(), binding.get_host_cpu_features().flatten()


def with_number_extrema(text: str, module: Module, output: Output) -> str:
    """To vectorise a running `maxnum`, LLVM 22.1 adds a test for NaN that only one of its two cost models counts, and
    llvmlite's build aborts if they then disagree. `maximumnum` is `fmax` too, and needs no such test."""
    if (output.level or 0) < 2 or not (callers := module.users([name for name in _EXTREMA if name in module])):
        return text
    for function in map(module.parse, callers):
        for call in (call for call in function.every(Call) if call.callee in _EXTREMA):
            call.function, call.flags = Symbol(_EXTREMA[call.callee]), (*call.flags, "nsz")
        module.define(function)
    return str(module)


def _write_ir(module: binding.ModuleRef, output: Output) -> bytes:
    if output.format is Format.BITCODE:
        return bytes(module.as_bitcode())
    return respell(str(module), output.reader).encode()


def _optimise(module: binding.ModuleRef, machine: binding.TargetMachine, level: int, output: Output) -> None:
    tuning = binding.create_pipeline_tuning_options(level)
    tuning.loop_vectorization = level >= 2 and output.vectorise_loops
    tuning.slp_vectorization = level >= 2 and output.vectorise_straight_code
    tuning.loop_unrolling = tuning.loop_interleaving = level >= 2
    builder = binding.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)
    module.verify()  # the code generator would take a vectoriser's mistake for granted


def _target_machine(module: binding.ModuleRef, parts: Module, output: Output) -> binding.TargetMachine:
    """A machine for `module`, which gets the host's triple and layout if it names none."""
    _initialise()
    module.triple = module.triple or binding.get_process_triple()
    try:
        target = binding.Target.from_triple(module.triple)
    except RuntimeError:
        message = f"cannot generate code for the target `{module.triple}`"
        raise Refusal(Diagnostic("target", message, help="write IR with `-S` and no `-O` flag")) from None
    cpu, features = processor_of(parts, output.cpu)
    # Position-independent code links into anything; the module's `dso_local` marks keep it as fast as static code.
    machine = target.create_target_machine(
        cpu, features, opt=2 if output.level is None else output.level, reloc="pic", codemodel="default"
    )
    module.data_layout = module.data_layout or str(machine.target_data)
    return machine


def processor_of(module: Module, requested: str) -> tuple[str, str]:
    if requested:
        return host_processor() if requested == "native" else (requested, "")
    # The fewest features are the command line's; more come from `__attribute__((target))` on single functions.
    named = [(it.get("target-cpu"), it.get("target-features")) for it in module.groups.values() if "target-cpu" in it]
    return min(named, key=lambda processor: processor[1].count("+"), default=("", ""))


@cache
def _initialise() -> None:
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    binding.initialize_native_asmparser()
    for option in LLVM_OPTIONS:
        binding.set_option("enzyme-py", option)
