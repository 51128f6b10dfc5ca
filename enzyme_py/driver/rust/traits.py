"""Warns where the attribute had to copy the body of a trait's method, which an `impl` may override."""

from collections.abc import Iterator
from dataclasses import replace

from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.module import Module

_SIGN = '!DILocalVariable(name: "__enzyme_copied_body"'
"""`tools/rust/src/body.rs` declares it beside each copy."""


def copied_trait_methods(module: Module) -> Iterator[Diagnostic]:
    table = module.metadata
    for variable in (table[number] for number, text in table.nodes.items() if text.startswith(_SIGN)):
        scope = variable.child("scope")
        while scope and scope.kind != "DISubprogram":
            scope = scope.child("scope")
        # Only the members of a trait have `Self` among their generic parameters.
        if scope and any(parameter.fields.get("name") == "Self" for parameter in scope.children("templateParams")):
            yield Diagnostic(
                "trait-body",
                "this derivative is of the trait's own body, even for a type that overrides the method",
                replace(table.location(scope), function=""),
                help="add `where Self: Sized` to the method",
                severity="warning",
            )
