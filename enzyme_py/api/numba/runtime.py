"""Make the IR of a Numba `cfunc` stand alone, without Numba's run-time library or Python's."""

import ctypes
import pickle
import re
from dataclasses import replace

from enzyme_py.api.errors import CompileError
from enzyme_py.api.library import Program, compile_own, workspace
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module, rename_symbols
from enzyme_py.ir.types import PTR, VOID
from enzyme_py.ir.values import Argument
from enzyme_py.llvm.load import Source, load

_UNOPTIMISED = ("-c", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-fno-math-errno", "-g0")
_NEEDS_PYTHON = re.compile(r"_?Py[A-Z_].*|NRT_adapt_.*|numba_(gil_release|do_raise|runtime_build_excinfo_struct)")
_RECURSION = ".numba.unresolved$"
_ADDRESS = "numba.dynamic.globals"
ENTRY = "numba.entry"


def is_numbas(text: bytes) -> bool:
    return b"@_ZN08NumbaEnv" in text or b"@numba_gil_ensure(" in text


def standing_alone(program: Program, name: str) -> Program:
    """The function `name` is then called `ENTRY`."""
    with workspace() as (clang, _, _):
        runtime = load([Source("runtime.c", compile_own(clang, "numba/runtime.c", _UNOPTIMISED))])
        module, ours = Module(program.text.decode()), Module(runtime)
        for symbol in [symbol for symbol in module.functions if ours.has_body(symbol) and module.has_body(symbol)]:
            header = replace(module.header(symbol), linkage=())
            module.remove([symbol])
            module.declare(header)
        for symbol in [symbol for symbol in module.variables if symbol.startswith(_RECURSION)]:
            module.add_global(symbol, f'internal constant ptr @"{symbol.removeprefix(_RECURSION)}"')
        module = Module(load([Source("numba", str(module).encode()), Source("runtime.c", runtime.encode())]))
        _define_entry(module, name)
        needed = set(module.reach([ENTRY]))
        if any(symbol.startswith(_ADDRESS) for symbol in needed):
            raise CompileError(
                "cannot compile a Numba function that holds an address in its process: pass a large global array as an "
                "argument, and leave out `objmode`, `parallel=True` and functions of ctypes"
            )
        for symbol in filter(_NEEDS_PYTHON.fullmatch, sorted(needed)):
            _stand_in(module, symbol)
        for symbol in [symbol for symbol in (*module.functions, *module.variables) if module.defines(symbol)]:
            module.set_linkage(symbol, () if symbol == ENTRY else ("internal",))
        # Numba's names hold counters and addresses, with which no result would be found in the cache again.
        stable = [symbol for symbol in (*module.functions, *module.variables) if "numba_array_expr_0x" in symbol]
        text = rename_symbols(str(module), {symbol: f"numba.{k}" for k, symbol in enumerate(stable)})
    text = re.sub(r"numba_array_expr_0x[0-9a-f]+", "numba_array_expr", text)
    # Numba keeps calls apart for its own passes and for debuggers.
    text = re.sub(r"(?m)^attributes .*", lambda line: re.sub(r"\b(noinline|optnone)\b", "inlinehint", line[0]), text)
    return Program(text.encode(), None, "ir", program.flags, program.options)


def _define_entry(module: Module, name: str) -> None:
    """A `cfunc` that returns nothing returns a null pointer."""
    header = module.header(name)
    parameters = [Argument(p.type, "", p.attributes) for p in header.parameters]
    build = Builder(Function(ENTRY, VOID if header.result == PTR else header.result, parameters))
    value = build.call(header.result, name, *parameters)
    build.ret(*[value] * (header.result != PTR))
    module.define(build.function)


def _stand_in(module: Module, symbol: str) -> None:
    if symbol in module.variables:
        module.add_global(symbol, "internal global i8 0")
    elif not module.has_body(symbol):
        message = module.add_string("numba.message", f"it needs the Python interpreter, for `{symbol}`")
        head = re.match(r"declare (.*\))[^)]*$", module.function_texts[symbol])
        assert head
        module.function_texts[symbol] = (
            f"define {head[1]} {{\n  call void @py_fail(ptr {message.text})\n  unreachable\n}}"
        )


def raised(library: ctypes.CDLL) -> BaseException | None:
    """The exception of the call that has just failed in this thread, if it was Numba's."""
    address = ctypes.c_void_p()
    size = library.py_raised(ctypes.byref(address))
    if not address:
        return None
    kind, arguments, *_ = pickle.loads(ctypes.string_at(address, size))
    # An argument that was only known at run time has a placeholder.
    error: BaseException = kind(*(a for a in arguments if not type(a).__module__.startswith("llvmlite.")))
    return error
