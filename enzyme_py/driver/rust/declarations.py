"""Turns what `tools/rust/src/rule.rs` and `inactive.rs` leave in a program into the declarations that C has.

They leave only calls of ordinary functions with known names, so a plain build still runs the primal.
"""

from dataclasses import replace

from enzyme_py.driver.rust import layout
from enzyme_py.ir.builder import inserting_before
from enzyme_py.ir.edit import replace_call
from enzyme_py.ir.function import Function
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call
from enzyme_py.ir.types import is_float
from enzyme_py.ir.values import Argument, Symbol

_STOP, _INACTIVE = "__enzyme_stop_gradient", "__enzyme_inactive_call"
_RULES = {"__enzyme_forward_rule": "derivative", "__enzyme_reverse_rule": "gradient"}


def declare_rules(module: Module) -> None:
    for name in [name for name in module.functions if "__enzyme_" in name and module.has_body(name)]:
        subprogram = module.header(name).metadata.get("dbg")
        kind = layout.name(subprogram).partition("<")[0] if subprogram else ""
        if kind in _RULES:
            _register(module, name, _RULES[kind])
        elif kind == _STOP and is_float(module.header(name).result):
            _stop_in_place(module, name)
        elif kind in (_STOP, _INACTIVE):
            header = module.header(name)
            module.set_header(replace(header, attributes=header.attributes | '"enzyme_inactive"'))


def _register(module: Module, marker: str, key: str) -> None:
    for function in map(module.parse, module.users([marker])):
        for call in (call for call in function.every(Call) if call.callee == marker):
            parts = ", ".join(f"ptr {Symbol(argument.name).text}" for argument in call.arguments)
            name = module.fresh_name(f"__enzyme_register_{key}_rust")
            module.add_global(name, f"internal constant [{len(call.arguments)} x ptr] [{parts}]")
            replace_call(function, call, None)
            _mark_inputs(module, call.arguments[0].name)
        module.define(function)


def _mark_inputs(module: Module, primal: str) -> None:
    """A batch may run a function again only if it does not write what it reads."""
    function = module.parse(primal)
    signature = function.metadata["dbg"].child("type")
    types = signature.child("types") if signature else None
    for parameter, type in zip(function.parameters, types.elements[1:] if types else (), strict=False):
        if isinstance(type, Metadata) and layout.name(type).startswith("*const "):
            parameter.attributes |= "readonly"
    module.define(function)


def _stop_in_place(module: Module, stop: str) -> None:
    """For one float, a call would keep its loop from being vectorised."""
    type = module.header(stop).result
    marker = f"__enzyme_ignore_derivatives_{type}"
    if marker not in module:
        module.declare(Function(marker, type, [Argument(type)]))
    for function in map(module.parse, module.users([stop])):
        for call in (call for call in function.every(Call) if call.callee == stop):
            with inserting_before(function, call) as build:
                value = build.call(type, marker, build.load(type, call.operands[0]))
            replace_call(function, call, value)
        module.define(function)
