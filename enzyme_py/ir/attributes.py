"""Reads function attributes, which are kept as text."""

import re

from enzyme_py.ir.values import Function

_TARGET = re.compile(
    r'"(?:target-cpu|target-features|tune-cpu|prefer-vector-width|min-legal-vector-width|denormal-fp-math[-\w]*'
    r'|frame-pointer|probe-stack)"="[^"]*"|uwtable(?:\(\w+\))?|\bsanitize_(?:address|thread|memory|hwaddress)\b'
)


def target_attributes(function: Function) -> str:
    """The attributes that say which machine code is compiled for, and how it is instrumented."""
    return " ".join(_TARGET.findall(function.attributes))
