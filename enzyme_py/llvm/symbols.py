"""Look into bitcode without the cost of printing its debug info."""

from llvmlite import binding

from enzyme_py.llvm.simplify import pass_builder

_LOCAL = (binding.Linkage.internal, binding.Linkage.private, binding.Linkage.available_externally)


def exported_symbols(bitcode: bytes) -> list[str]:
    module = binding.parse_bitcode(bitcode, binding.create_context())
    values = (*module.functions, *module.global_variables)
    return [value.name for value in values if not value.is_declaration and value.linkage not in _LOCAL]


def stripped_text(bitcode: bytes) -> str:
    """The module without debug info, and without names for what it does not export."""
    module = binding.parse_bitcode(bitcode, binding.create_context())
    passes = binding.create_new_module_pass_manager()
    passes.add_strip_symbols_pass()
    passes.run(module, pass_builder(module))
    return str(module)
