"""Reads function attributes, which are kept as text."""

import re

from enzyme_py.ir.values import Function


def target_attributes(function: Function) -> str:
    """The attributes that say which machine, and which floating-point model, code is compiled for."""
    kept = r'"(?:target-cpu|target-features|tune-cpu|prefer-vector-width|frame-pointer|denormal-fp-math[-\w]*|min-legal-vector-width|probe-stack)"="[^"]*"|uwtable(?:\(\w+\))?'
    return " ".join(re.findall(kept, function.attributes))
