"""Runs LLVM's scalar optimisations on code that we are still working on."""

import ctypes

from llvmlite import binding

from enzyme_py.llvm.load import parse_own

_LONG = 2_000_000
"""Characters of IR."""


def pass_builder(module: binding.ModuleRef, processor: str = "", unroll: bool = False) -> binding.PassBuilder:
    binding.initialize_all_targets()
    triple = module.triple or binding.get_process_triple()
    machine = binding.Target.from_triple(triple).create_target_machine(processor)
    tuning = binding.create_pipeline_tuning_options(speed_level=2)
    tuning.loop_vectorization = tuning.slp_vectorization = tuning.loop_interleaving = False
    tuning.loop_unrolling = unroll
    return binding.create_pass_builder(machine, tuning)


def simplify(text: str, processor: str, rounds: int = 1) -> str:
    """Inline and simplify without vectorising, and leave loops in LLVM's canonical form."""
    simplified = _simplify(text, processor, rounds)
    # Python does not use what LLVM has freed, so the two would add up.
    if len(text) > _LONG and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
    return simplified


def _simplify(text: str, processor: str, rounds: int) -> str:
    module = parse_own(text)
    # A stencil's neighbours, carried round the loop in registers, would tie the adjoint's iterations together.
    binding.set_option("enzyme-py", "-enable-load-in-loop-pre=false")
    for done in range(rounds):
        # A further round is mostly for the variables that the last has exposed.
        if done and len(text) > _LONG and " = alloca " not in str(module):
            break
        builder = pass_builder(module, processor, unroll=True)
        builder.getModulePassManager().run(module, builder)
    binding.set_option("enzyme-py", "-enable-load-in-loop-pre=true")
    passes = binding.create_new_module_pass_manager()
    passes.add_loop_simplify_pass()
    passes.add_lcssa_pass()
    passes.run(module, pass_builder(module))
    return str(module)


def clean_up(text: str) -> str:
    """Inline what must be inlined, and turn stack slots into registers."""
    module, passes = parse_own(text), binding.create_new_module_pass_manager()
    passes.add_always_inliner_pass()
    passes.add_sroa_pass()
    passes.run(module, pass_builder(module))
    return str(module)
