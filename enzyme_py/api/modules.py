"""`enzyme-opt` as a function."""

from enzyme_py.api.errors import python_diagnostics
from enzyme_py.driver.modules import differentiate_modules
from enzyme_py.llvm.load import Source
from enzyme_py.llvm.output import Output
from enzyme_py.llvm.versions import LLVM_VERSION
from enzyme_py.options import Options


def differentiate_ir(*modules: object, level: int | None = None, cpu: str = "", options: Options | None = None) -> str:
    """Link `modules`, replace their markers by derivatives, and return text that llvmlite reads.

    A module is text, bitcode, or an object that prints as IR, as both kinds of llvmlite module do.
    `level` runs that `-O` pipeline afterwards, for `cpu` where a function names no processor.
    """
    if not modules:
        raise TypeError("differentiate_ir() needs at least one module")
    if level not in (None, 0, 1, 2, 3):
        raise ValueError(f"level must be 0, 1, 2, 3 or None, not {level!r}")
    sources = [
        Source(f"<module {number}>", module if isinstance(module, bytes) else str(module).encode())
        for number, module in enumerate(modules, 1)
    ]
    with python_diagnostics() as listener:
        output = Output(level=level, cpu=cpu)
        return differentiate_modules(sources, options or Options(), output, listener, LLVM_VERSION).decode()
