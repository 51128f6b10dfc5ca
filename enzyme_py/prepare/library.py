"""Bodies that are made up on the spot, for functions whose derivative is that of other calls."""

from enzyme_py.ir.attributes import tag
from enzyme_py.ir.builder import NOUNWIND, TRUE, Builder
from enzyme_py.ir.function import RULE, Function
from enzyme_py.ir.types import DOUBLE, PTR, VOID, ArrayType, is_float
from enzyme_py.ir.values import Argument, Value, i64, zero
from enzyme_py.rules import builtins
from enzyme_py.rules.book import Rulebook
from enzyme_py.rules.custom import call_rule
from enzyme_py.rules.tables import Effect

_EIGENS_PAIR = ("_ZN5Eigen8internal23handmade_aligned_mallocEmm", "_ZN5Eigen8internal21handmade_aligned_freeEPv")
_EIGENS_WIDEST = 64


def shell(book: Rulebook, symbol: str) -> Builder:
    header = book.module.header(symbol)
    return Builder(Function(symbol, header.result, [Argument(p.type) for p in header.parameters], prefix=header.prefix))


def reallocation_as_body(book: Rulebook, symbol: str, effect: Effect) -> Function | None:
    """Rust's and Eigen's `realloc`, which are told the old size, as allocate, copy, free."""
    is_rusts, is_eigens = "__rust_realloc" in symbol, "handmade_aligned_realloc" in symbol
    if effect.kind != "reallocate" or not (is_rusts or is_eigens) or symbol not in book.module.functions:
        return None
    build = shell(book, symbol)
    if is_rusts:
        old, old_size, align, size = build.function.parameters
        allocate = symbol.replace("14___rust_realloc", "12___rust_alloc").replace("_realloc", "_alloc")
        free, freed = symbol.replace("__rust_realloc", "__rust_dealloc"), [old, old_size, align]
    else:
        (old, size, old_size), (allocate, free) = build.function.parameters[:3], _EIGENS_PAIR
        freed = [old]
    new = build.call(PTR, allocate, size, align if is_rusts else i64(_EIGENS_WIDEST))
    with build.when(build.compare("ne", new, zero(PTR))):
        build.memmove(new, old, build.intrinsic("umin", old_size, size))
        build.call(VOID, free, *freed)
    build.ret(new)
    return build.function


def checked_special_function_as_body(book: Rulebook, symbol: str) -> Function | None:
    """GSL's `f_e(x, &result)`, which returns a status. The value in `result` has the derivative of `f(x)`."""
    plain = symbol.removesuffix("_e")
    if plain == symbol or not symbol.startswith("gsl_sf_") or symbol not in book.module.functions:
        return None
    build = shell(book, symbol)
    parameters = build.function.parameters
    if not ((formula := book.formula_of(plain)) and formula.fits(parameters[:-1]) and parameters[-1].type == PTR):
        return None
    *arguments, result = parameters
    # The call writes to a slot of ours, since `result` may have a shadow.
    slot = build.alloca(ArrayType(2, DOUBLE))
    status = build.call(build.function.result, symbol, *arguments, slot, attributes=NOUNWIND | tag(builtins.INERT))
    value = builtins.apply(build, builtins.ATTACH, build.load(DOUBLE, slot), build.call(DOUBLE, plain, *arguments))
    build.store(value, result)
    build.store(build.load(DOUBLE, build.offset(slot, DOUBLE.size)), build.offset(result, DOUBLE.size))
    build.ret(status)
    return build.function


def forward_rule_as_body(book: Rulebook, symbol: str) -> Function:
    """A function whose derivative is what the forward rule of `symbol` computes.

    The rule runs on constant arguments and zero tangents. If it is linear in its tangents, its derivative with respect
    to them is the rule itself, which reverse mode can then transpose like any other code.
    """
    build = shell(book, symbol)
    function, arguments, scratch = build.function, list[Value](), list[Value]()
    function.attributes = tag(RULE, symbol)
    for parameter in function.parameters:
        if parameter.type == PTR:
            scratch.append(builtins.call(build, PTR, builtins.MAP, TRUE, parameter))
        if parameter.type == PTR or is_float(parameter.type):
            zeros = scratch[-1] if parameter.type == PTR else zero(parameter.type)
            arguments += [
                builtins.apply(build, builtins.CONSTANT, parameter),
                builtins.apply(build, builtins.TANGENT, zeros, parameter),
            ]
        else:
            arguments += [parameter, parameter]
    results = call_rule(
        build,
        book.module,
        book.declared.derivatives[symbol],
        arguments,
        [function.result] * 2 * (function.result != VOID),
    )
    for memory in scratch:
        builtins.call(build, VOID, builtins.UNMAP, memory)
    if results and is_float(function.result):
        results[0] = builtins.apply(build, builtins.ATTACH, *results)
    build.ret(results[0] if results else None)
    return function
