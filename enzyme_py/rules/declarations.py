"""Reads what a module declares about its own functions and globals: custom rules, inactivity and likenesses."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from enzyme_py.diagnostics import Diagnostic, Location, refuse_if_any
from enzyme_py.ir.metadata import Metadata, unescape
from enzyme_py.ir.module import Module, symbols_in
from enzyme_py.ir.types import words
from enzyme_py.ir.values import Aggregate, Constant, Expression, Int, Symbol
from enzyme_py.rules import crates
from enzyme_py.rules.tables import Effect

_KEYS = words(
    "register_gradient register_derivative register_splitderivative inactivefn inactive_global shadow_global "
    "function_like allocation_like nofree"
)
_LENGTHS = {
    "register_gradient": 3,
    "register_derivative": 2,
    "register_splitderivative": 3,
    "shadow_global": 2,
    "function_like": 2,
    "allocation_like": 4,
}


@dataclass
class Declarations:
    gradients: dict[str, tuple[str, str]] = field(default_factory=dict)
    """Function to its augmented and reverse halves."""
    by_reference: dict[str, set[int]] = field(default_factory=dict)
    """Function to the parameters that both its halves take by address."""
    derivatives: dict[str, str] = field(default_factory=dict)
    split_derivatives: dict[str, tuple[str, str]] = field(default_factory=dict)
    """Function to its augmented and tangent halves."""
    inactive: set[str] = field(default_factory=set)
    likenesses: dict[str, str] = field(default_factory=dict)
    effects: dict[str, Effect] = field(default_factory=dict)
    shadows: dict[str, str] = field(default_factory=dict)
    """Global to the global that is its shadow."""
    variables: list[str] = field(default_factory=list)
    """The globals that spell the declarations."""

    @property
    def functions(self) -> set[str]:
        ruled = {*self.gradients, *self.derivatives, *self.split_derivatives}
        return {*ruled, *self.inactive, *self.likenesses, *self.effects}


def read_declarations(module: Module) -> Declarations:
    found, errors = Declarations(), []
    for name in module.variables:
        if "__enzyme_" in name and not name.startswith(("__const.", "__func__", "__PRETTY_FUNCTION__")):
            try:
                _read_variable(module, name, found)
            except (ValueError, IndexError) as error:
                way_out = "`docs/interface.md` lists the declarations and their initialisers"
                at = _declared_at(module, name)
                errors.append(Diagnostic("bad-declaration", f"cannot use `{name}`: {error}", at, help=way_out))
        elif name == "llvm.global.annotations":
            errors += _read_annotations(module, found)
    for name in module.annotated("enzyme_"):
        if name in module.variables:
            _read_attachments(name, module.variable(name).metadata, found)
        else:
            header = module.header(name)
            _read_attachments(name, dict(header.metadata), found)
            if "enzyme_inactive" in header.attributes:
                found.inactive.add(name)
            if likeness := header.attributes.get("enzyme_math"):
                found.likenesses[name] = likeness
    for name in module.functions:
        if (model := crates.libm_name(name)) and model not in crates.PAIRS:
            found.likenesses.setdefault(name, model)
    refuse_if_any(errors)
    return found


def _declared_at(module: Module, name: str) -> Location:
    expression = module.variable(name).metadata.get("dbg")
    variable = expression and expression.child("var")
    if variable and (file := variable.child("file")):
        return Location(unescape(file.fields["filename"]), variable.integer("line"), 1)
    return Location(function=name)


def _symbol(module: Module, constant: Constant) -> str:
    if not isinstance(constant, Symbol):
        raise ValueError("its initialiser must hold addresses of functions or globals")
    return module.resolve_alias(constant.name)


def _function(module: Module, constant: Constant) -> str:
    if (name := _symbol(module, constant)) not in module.functions:
        raise ValueError(f"`{name}` is not a function")
    return name


def _string(module: Module, constant: Constant) -> str:
    name = _symbol(module, constant)
    text = module.variable(name).initializer if name in module.variables else None
    if text is None or not text.text.startswith('c"'):
        raise ValueError("its initialiser lacks a string")
    return unescape(text.text[2:-1]).rstrip("\0")


def _read_variable(module: Module, name: str, found: Declarations) -> None:
    key = next((key for key in sorted(_KEYS) if f"__enzyme_{key}" in name), None)
    if key is None and name.startswith("_ZZ"):
        return
    if key is None:
        raise ValueError("declarations of this kind are not supported")
    initializer = module.variable(name).initializer
    if initializer is None:
        raise ValueError("it is not defined here")
    parts = list(initializer.elements) if isinstance(initializer, Aggregate) else [initializer]
    subject = _symbol(module, parts[0])
    found.variables.append(name)
    if key == "register_gradient":
        found.by_reference[subject] = {_referenced_parameter(_string(module, part)) for part in parts[3:]}
        del parts[3:]
    if len(parts) != _LENGTHS.get(key, len(parts)):
        raise ValueError(f"it must have {_LENGTHS[key]} elements")
    if key == "register_gradient":
        found.gradients[subject] = (_function(module, parts[1]), _function(module, parts[2]))
    elif key == "register_derivative":
        found.derivatives[subject] = _function(module, parts[1])
    elif key == "register_splitderivative":
        found.split_derivatives[subject] = (_function(module, parts[1]), _function(module, parts[2]))
    elif key == "shadow_global":
        _give_shadow(module, subject, _symbol(module, parts[1]), found)
    elif key == "function_like":
        found.likenesses[subject] = _string(module, parts[1])
    elif key == "allocation_like":
        index = parts[1].operands[0] if isinstance(parts[1], Expression) else None
        found.effects[subject] = Effect("allocate", size=(index.value if isinstance(index, Int) else 0,))
        pointer = [int(word) for word in _string(module, parts[2]).split(",")].index(-1)
        found.effects[_function(module, parts[3])] = Effect("free", pointer=pointer)
    elif key != "nofree":
        found.inactive.update(_symbol(module, part) for part in parts)


def _referenced_parameter(text: str) -> int:
    if not re.fullmatch("byref_[0-9]+", text):
        raise ValueError(f"`{text}` is not `byref_` and the number of a parameter")
    return int(text.removeprefix("byref_"))


def _give_shadow(module: Module, name: str, shadow: str, found: Declarations) -> None:
    if not all(it in module.variables and module.variable(it).kind == "global" for it in (name, shadow)):
        raise ValueError("a global and its shadow must both be variables, and not `const`")
    variable, other = module.variable(name), module.variable(shadow)
    if name == shadow or other.type.stride < variable.type.stride or other.thread_local != variable.thread_local:
        raise ValueError(f"the shadow of `{name}` must be another variable of its type, or an array of such")
    found.shadows[name] = shadow


def _read_annotations(module: Module, found: Declarations) -> list[Diagnostic]:
    table, errors = module.variable("llvm.global.annotations").initializer, []
    for entry in table.elements if isinstance(table, Aggregate) else ():
        assert isinstance(entry, Aggregate)
        subject, text, file, line = entry.elements[:4]
        key, _, value = _string(module, text).partition("=")
        if key == "enzyme_inactive":
            found.inactive.add(subject.name)
        elif key == "enzyme_function_like":
            found.likenesses[subject.name] = value
        elif key == "enzyme_shadow":
            try:
                arguments = module.references(_symbol(module, entry.elements[4]))
                _give_shadow(module, subject.name, arguments[0], found)
            except (ValueError, IndexError) as error:
                at, way_out = Location(_string(module, file), int(line.text), 1), "name a global of the same type"
                errors.append(Diagnostic("bad-declaration", f"cannot use `enzyme_shadow`: {error}", at, help=way_out))
        elif key.startswith("enzyme_") and key not in ("enzyme_nofree", "enzyme_shouldrecompute"):
            at = Location(_string(module, file), int(line.text), 1)
            errors.append(
                Diagnostic("bad-declaration", f"the annotation `{key}` is not supported", at, help="remove it")
            )
    return errors


def _read_attachments(name: str, metadata: Mapping[str, Metadata], found: Declarations) -> None:
    named = {kind: symbols_in(node.text) for kind, node in metadata.items() if kind.startswith("enzyme_")}
    if "enzyme_inactive" in named:
        found.inactive.add(name)
    if named.get("enzyme_shadow"):
        found.shadows[name] = named["enzyme_shadow"][0]
    if named.get("enzyme_derivative"):
        found.derivatives[name] = named["enzyme_derivative"][0]
    if named.get("enzyme_augment") and named.get("enzyme_splitderivative"):
        found.split_derivatives[name] = (named["enzyme_augment"][0], named["enzyme_splitderivative"][0])
    if named.get("enzyme_augment") and named.get("enzyme_gradient"):
        found.gradients[name] = (named["enzyme_augment"][0], named["enzyme_gradient"][0])
