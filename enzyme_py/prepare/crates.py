"""Bodies for those functions of Rust crates whose rule is more than a formula. Each calls the crate's own."""

from enzyme_py.ir.attributes import tag
from enzyme_py.ir.builder import NOUNWIND, Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.types import DOUBLE, FLOAT, I64, PTR, StructType, Type, is_float
from enzyme_py.ir.values import Symbol, Value
from enzyme_py.prepare.library import shell
from enzyme_py.rules import builtins, crates
from enzyme_py.rules.book import Rulebook


def crate_function_as_body(book: Rulebook, symbol: str) -> Function | None:
    if symbol not in book.module.functions:
        return None
    if product := crates.product_name(symbol):
        return _product(shell(book, symbol), symbol, product)
    name = crates.libm_name(symbol)
    return _pair(shell(book, symbol), symbol, name) if name in crates.PAIRS else None


def _product(build: Builder, symbol: str, stand_in: str) -> Function | None:
    real, parameters = FLOAT if stand_in.endswith("sgemm") else DOUBLE, build.function.parameters
    matrix: list[Type] = [PTR, I64, I64]
    if [p.type for p in parameters] != [I64, I64, I64, real, *matrix, *matrix, real, *matrix]:
        return None
    build.call(build.function.result, stand_in, Symbol(symbol), *parameters)
    build.ret()
    return build.function


def _pair(build: Builder, symbol: str, name: str) -> Function | None:
    result, given = build.function.result, build.function.parameters
    if not (isinstance(result, StructType) and given and all(p.type == result.fields[0] for p in given)):
        return None
    if not is_float(x := given[0].type) or x not in (FLOAT, DOUBLE):
        return None

    def libm(function: str, *arguments: Value) -> Value:
        return build.call(x, function + "f" * (x == FLOAT), *arguments)

    pair = build.call(result, symbol, *given, attributes=NOUNWIND | tag(builtins.INERT))
    values: list[Value] = [build.extract(pair, 0), build.extract(pair, 1)]
    models: list[Value] = [given[0]]
    if name == "sincos":
        models = [libm("sin", *given), libm("cos", *given)]
    elif name == "frexp":
        models = [libm("ldexp", given[0], build.binary("mul", values[1], -1))]
    elif name != "modf":
        models = [libm("lgamma" if name == "lgamma_r" else "remainder", *given)]
    attached = [builtins.apply(build, builtins.ATTACH, *both) for both in zip(values, models, strict=False)]
    build.ret(build.pack(result, [*attached, *values[len(attached) :]]))
    return build.function
