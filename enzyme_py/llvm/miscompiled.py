"""Finds a mistake of LLVM 22.1's loop vectoriser in its output.

In `y[j] = test[j] ? c[a % b] : 0` it computes the invariant remainder only if the first lane's test holds, and then
uses it for all lanes. No option prevents that, so such a function is compiled again without vectorising.
"""

import re
from dataclasses import replace

from enzyme_py.ir.module import Module

_DIVIDES = re.compile(r"= [su](?:div|rem) [^,\n]*, %")
_UNDER_A_MASK = re.compile(r"^pred\.[su](?:div|rem)\.if.*\n.* (= [su](?:div|rem) [^,\n]*, [^,\n]*)", re.MULTILINE)


def divides_by_a_variable(text: str) -> bool:
    return bool(_DIVIDES.search(text))


def with_masked_invariant_division(optimised: str) -> list[str]:
    """The functions. A division is invariant if the loop's scalar version has the same operands."""
    functions = Module(optimised).function_texts if _UNDER_A_MASK.search(optimised) else {}
    return [name for name, text in functions.items() if any(text.count(d) > 1 for d in _UNDER_A_MASK.findall(text))]


def without_vectorising(text: str, names: list[str]) -> str:
    module = Module(text)
    for function in (module.parse(name.partition(".specialized.")[0]) for name in names):
        module.define(replace(function, attributes=function.attributes | "noimplicitfloat"))
    return str(module)
