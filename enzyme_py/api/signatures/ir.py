"""The signature of a function in IR."""

import re

from enzyme_py.api.signatures.signature import SUPPORTED, Parameter, Signature
from enzyme_py.ir.module import Module

_NUMBERS = {"double": "double", "float": "float", "i8": "signed char", "i16": "short", "i32": "int", "i64": "long"}


def from_ir(text: str, name: str, nothing: str = "void") -> Signature:
    """`text` is in canonical print. Pointers are taken to hold doubles, and parameter `%0` is called `arg0`.

    A function whose result has the type `nothing` returns nothing.
    """
    module = Module(text)
    if not module.has_body(name) or {"internal", "private"} & set(module.linkage(name)):
        raise ValueError(f"the module has no external definition of `{name}`")
    header, parameters = module.header(name), []
    if header.result.text not in (*_NUMBERS, "void", nothing):
        raise TypeError(f"`{name}` must return a number or nothing, not `{header.result}`")
    for parameter in header.parameters:
        kind, label = parameter.type.text, re.sub(r"\W", "_", parameter.name.strip('"'))
        if kind not in (*_NUMBERS, "ptr") or parameter.attributes.pointee or header.variadic:
            raise TypeError(f"cannot pass `{kind} %{label}`; {SUPPORTED}")
        label = f"arg{label}" if label[0].isdigit() else label
        if kind == "ptr":
            parameters.append(Parameter(label, "double", ("",), "readonly" not in parameter.attributes))
        else:
            is_unsigned = "zeroext" in parameter.attributes
            parameters.append(Parameter(label, "unsigned " * is_unsigned + _NUMBERS[kind].split()[-1]))
    return Signature(name, _NUMBERS.get(header.result.text, "void"), tuple(parameters))
