"""The refusals that analysis makes, in the user's terms."""

from enzyme_py.analysis.memory.graph import Object
from enzyme_py.diagnostics import Diagnostic, Location, Unruled
from enzyme_py.ir.function import Function
from enzyme_py.ir.metadata import MetadataTable
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.storage import Origin
from enzyme_py.ir.text.printer import Printer
from enzyme_py.ir.types import VOID
from enzyme_py.ir.values import Constant
from enzyme_py.rules.calls import Calls, Does
from enzyme_py.rules.libraries import is_eigen_iteration
from enzyme_py.rules.sketch import rule_to_write


def locate(it: Instruction) -> Location:
    """Without debug info, the instruction itself. The pipeline adds the function's name."""
    at = it.location
    while at and not (at.line or at.instruction):
        at = at.inlined_at
    return at or Location(instruction=Printer(Function("", VOID, []), MetadataTable()).instruction(it))


def no_derivative(it: Instruction, calls: Calls) -> Diagnostic:
    at, code = locate(it), it.operands[-1]
    if not isinstance(it, Call) or it.callee.startswith(("llvm.mem", "llvm.bswap", "llvm.fsh")):
        message = "cannot differentiate integer or bytewise work on the bits of an active float"
        way_out = (
            "move floats whole (`memcpy`), use `ldexp` or `frexp` for exponents, or give this function a custom rule"
        )
        return Diagnostic("float-bits", message, at, help=way_out)
    if isinstance(code, Constant) and code.text.startswith("asm"):
        way_out = "write it in C, or put it in a function that has a custom rule"
        return Diagnostic("inline-assembly", "cannot differentiate inline assembly", at, help=way_out)
    if calls.of(it).does is Does.PARSE:
        message = f"cannot differentiate `{it.callee}`: it may read back an active value, or overwrite one, as text"
        way_out = "keep the number in a variable, or if it is a constant write it through `__enzyme_ignore_derivatives`"
        return Diagnostic("through-text", message, at, help=way_out)
    if calls.of(it).does is Does.FORMAT:
        message = f"cannot differentiate `{it.callee}`: it may copy or overwrite the bytes of an active float, as text"
        return Diagnostic("through-text", message, at, help="move floats with `memcpy`, or in a `std::vector`")
    if (formula := calls.of(it).formula) and formula.lacks:
        lacking = " or ".join(f"`{name}` (argument {formula.arguments.index(name) + 1})" for name in formula.lacks)
        message = f"cannot differentiate `{it.callee}` by {lacking}: its rule has no such partial derivative"
        way_out = "keep that argument constant, or give the function a whole rule with `--rules FILE`"
        return Diagnostic("no-derivative", message, at, help=way_out)
    message = f"cannot differentiate `{it.callee}`: it has no body and no rule"
    way_out = "link the file that defines it, give it a rule with `--rules FILE`, or declare it `__enzyme_inactivefn`"
    if it.callee.startswith("_FortranA"):
        message = f"cannot differentiate this call of `{it.callee[9:]}` in flang's run-time library"
        way_out = "build every module that it uses with `enzyme-flang`; `docs/fortran.md` lists what has no rule"
    elif calls.book.module.is_replaceable(it.callee):
        message = f"cannot differentiate `{it.callee}`: it is weak, so another file's may run in its place"
        way_out = "remove `weak`, or compile and link with `enzyme-cc`; in a shared library, also make it hidden"
    elif is_eigen_iteration(it.callee):
        message = f"cannot differentiate `{it.callee}`: its iteration has the wrong slope where an entry is zero"
        way_out = "the rule for it needs `float` or `double`, Eigen 3.4, and IR that no optimiser has seen"
        way_out += "; call `compute`, and not `computeFromHessenberg`" * ("21computeFromHessenberg" in it.callee)
    elif calls.book.module.has_body(it.callee):
        message = f"cannot differentiate this call of `{it.callee}`: its types differ from the definition's"
        way_out = "declare the function with the prototype that it is defined with"
    else:
        return Diagnostic("no-derivative", message, at, help=way_out, unruled=Unruled(it.callee, rule_to_write(it)))
    return Diagnostic("no-derivative", message, at, help=way_out)


def unsupported(call: Instruction, why: str) -> Diagnostic:
    way_out = "move the call out of the differentiated function, or give a function around it a custom rule"
    return Diagnostic("unsupported", f"cannot differentiate through `{call.callee}`: {why}", locate(call), help=way_out)


def _owner(target: Object) -> str:
    if target.root.origin is Origin.GLOBAL:
        return f"memory that the global `{target.root.name}` points to"
    return (
        "memory that was passed as `enzyme_const`" if target.root.origin is Origin.ARGUMENT else "memory from a library"
    )


def lost_in_constant(write: Instruction, target: Object, what: str = "an active value") -> Diagnostic:
    message = f"{what} is stored in {_owner(target)}, which has no shadow, and is read back"
    way_out = (
        "pass that memory as `enzyme_dup` with a zeroed buffer, or store the value through "
        "`__enzyme_ignore_derivatives` if it is meant to be a constant"
    )
    is_unknown = target.origin is Origin.UNKNOWN
    return Diagnostic("constant-memory", message, locate(write), help=way_out, needs_bodies=is_unknown)


def unsized_global(write: Instruction, name: str) -> Diagnostic:
    message = f"the global `{name}` is given active values, and its declaration has no size for a shadow"
    way_out = "write its length in the `extern` declaration, or build the file that defines it with `enzyme-cc`"
    return Diagnostic("constant-memory", message, locate(write), help=way_out, needs_bodies=True)


def unknown_type(write: Instruction, cause: str) -> Diagnostic:
    way_out = (
        "compile with `-g`, copy field by field, or state the type with `__enzyme_double(pointer, bytes)` or its kin"
    )
    return Diagnostic("unknown-type", f"cannot tell what this copy moves: {cause}", locate(write), help=way_out)


def constant_inside_argument(call: Instruction) -> Diagnostic:
    message = f"the custom rule of `{call.callee}` gets a struct with a pointer that has no shadow"
    way_out = "pass that memory as `enzyme_dup` with a zeroed buffer, or make the pointer an argument of its own"
    return Diagnostic("constant-memory", message, locate(call), help=way_out)


def caught_exception(call: Instruction) -> Diagnostic:
    message = "cannot catch an exception from a recursive or very large function that writes active memory"
    way_out = "catch the exception inside that function, or report the failure through its result"
    return Diagnostic("caught-exception", message, locate(call), help=way_out)


def handed_to_thread(store: Instruction) -> Diagnostic:
    message = "an active value is stored where another thread can read it, and the function waits for another thread"
    way_out = "do that thread's work in this one or in an OpenMP region, or give the function that waits a custom rule"
    return Diagnostic("unsupported", message, locate(store), help=way_out)


def beside_threads(it: Instruction, what: str) -> Diagnostic:
    way_out = "`docs/threads.md` lists the forks and joins that are differentiated; or give the function a custom rule"
    message = f"cannot differentiate {what} in a function that starts threads"
    return Diagnostic("unsupported", message, locate(it), help=way_out)


def store_behind_shadow(store: Instruction) -> Diagnostic:
    message = "this store changes active memory through a pointer from `__enzyme_ignore_derivatives`"
    way_out = "store through the original pointer, and pass the value through `__enzyme_ignore_derivatives`"
    return Diagnostic("unsupported", message, locate(store), help=way_out)
