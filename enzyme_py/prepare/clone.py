"""Copies the user's functions, so that LLVM may simplify the copies while the originals stay as they were."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from enzyme_py.diagnostics import Diagnostic, Location, Refusal
from enzyme_py.ir.builder import PURE, Builder, inserting_before
from enzyme_py.ir.metadata import Metadata, MetadataTable
from enzyme_py.ir.printer import Printer
from enzyme_py.ir.transfer import adopt
from enzyme_py.ir.types import DOUBLE, FLOAT, IntType, StructType, Type, is_float, nested_member
from enzyme_py.ir.values import CallDetails, Expression, Function, Instruction, Int, Symbol, i64
from enzyme_py.prepare import equality, openmp, variadic
from enzyme_py.prepare.expand import expand_intrinsics, use_memory_intrinsics
from enzyme_py.prepare.foreign import fit_fortran_call
from enzyme_py.prepare.library import forward_rule_as_body, reallocation_as_body
from enzyme_py.rules import builtins, libraries
from enzyme_py.rules.book import BODY, Rulebook, library_with

_KEPT_ATTRIBUTES = re.compile(
    r'"(?:target-features|min-legal-vector-width|denormal-fp-math[-\w]*|no-trapping-math|no-builtin[-\w]*|enzyme\.\w+)"(?:="[^"]*")?'
    r'|(?<![-\w"])(?:nounwind|noreturn|mustprogress|null_pointer_is_valid|returns_twice|strictfp)(?![-\w"])'
)
KEPT_METADATA = frozenset(
    [
        "tbaa",
        "tbaa.struct",
        "alias.scope",
        "noalias",
        "prof",
        "range",
        "nonnull",
        "enzyme.integer",
        "enzyme.double",
        "enzyme.float",
    ]
)
_MEMORY_ATTRIBUTE = re.compile(r"\b(?:byval|sret)\((?:[^()]|\([^()]*\))*\)")
_REAL = "__enzyme_real_"
UNLOCATED = "<ir>"
"""The file of the locations that stand for instructions without debug info."""
INTEGER_FIELD = "enzyme.integer"
_EMPTY = MetadataTable().add("!{}")


@dataclass(frozen=True)
class Original:
    name: str
    frozen: bool = False
    """Whether the copy runs for a function that was declared inactive."""
    ruled: bool = False
    """Whether the copy runs inside the function's own forward rule, where the rule must not apply again."""


class Cloner:
    """`source` gives a new copy of any function with a body, its markers already replaced."""

    def __init__(self, book: Rulebook, forward: bool, source: Callable[[str], Function | None]) -> None:
        self.book, self._forward, self._source = book, forward, source
        self.unlocated: list[Location] = []
        self.originals: dict[str, Original] = {}
        self.nonlinear_rules: set[str] = set()
        self._names: dict[Original, str | None] = {}
        self._edited: set[str] = set()
        self._functions: dict[str, Function] = {}

    def name_of(self, original: Original) -> str | None:
        """The copy to call in place of this function, or None if calls of it must stay."""
        if original not in self._names:
            function = self._find(original)
            self._names[original] = None
            if function is not None:
                name = self._names[original] = self.book.module.fresh_name(builtins.derived_name(original.name))
                self._functions[name], self.originals[name] = function, original
        return self._names[original]

    def rename(self, name: str) -> str:
        new = self.book.module.fresh_name(name.rpartition(".")[0])
        self.originals[new] = self.originals[name]
        return new

    def forget(self, symbols: list[str]) -> None:
        """Stop using the forward rules of these functions in reverse mode."""
        self.nonlinear_rules.update(symbols)
        self._names = {}

    def _find(self, original: Original) -> Function | None:
        book, symbol = self.book, original.name
        if not original.frozen and not original.ruled:
            if book.has_custom_rule(symbol, self._forward):
                return None
            if symbol in book.declared.derivatives and symbol not in self.nonlinear_rules:
                return forward_rule_as_body(book, symbol)
        if book.formula_of(symbol) or libraries.operation_of(symbol):
            return None
        if symbol.startswith(openmp.REGION):
            return openmp.region_function(symbol, book.module)
        # A barrier orders the reverse sweep even if the function that holds it is inactive.
        if book.has_library_rule(symbol) and (not original.frozen or symbol.startswith("__kmpc_")):
            return libraries.stand_in(symbol, book.module)
        if effect := book.effect_of(symbol):
            return reallocation_as_body(book, symbol, effect)
        if function := self._source(symbol):
            return function
        if library := library_with(symbol):
            function = library.parse(BODY + symbol)
            adopt(
                book.module,
                library,
                (n for n in library.global_lines if f"@{n}" in library.function_texts[BODY + symbol]),
            )
            book.module.type_lines = library.type_lines | book.module.type_lines
            return function
        return None

    def clone(self, name: str) -> Function:
        """The copy of that name. It is shared: do not edit it."""
        function = self._functions[name]
        if name not in self._edited:
            self.edit(function, self.originals[name])
            self._edited.add(name)
            function.name, function.linkage = name, "internal"
        return function

    def edit(self, function: Function, original: Original) -> None:
        printer, is_literal = Printer(function, MetadataTable()), function.generated or "optnone" in function.attributes
        function.remove(
            [i for i in function.instructions() if i.op == "#dbg" or (i.callee == "llvm.assume" and i.details.bundles)]
        )
        for instruction in function.instructions():
            if instruction.op in ("indirectbr", "callbr"):
                message = "cannot differentiate a jump to a label's address"
                jumps = (b.terminator for b in function.blocks if instruction.block in b.successors)
                at = next((it.location for it in (instruction, *jumps) if it.location and it.location.line), None)
                at = at or Location(function=original.name, instruction=printer.instruction(instruction))
                raise Refusal(Diagnostic("unsupported", message, at, help="use a `switch`"))
            self._locate(instruction, original, printer)
            instruction.metadata = {k: node for k, node in instruction.metadata.items() if k in KEPT_METADATA}
            if instruction.op in ("load", "store") and is_literal and (tag := _float_tag(instruction)):
                instruction.metadata = {"tbaa": tag, **instruction.metadata}
            if instruction.op in ("load", "store") and _is_integer_field(instruction):
                instruction.metadata = {**instruction.metadata, INTEGER_FIELD: _EMPTY}
            if instruction.callee.startswith(("llvm.memcpy", "llvm.memmove")) and (
                element := _stepped_float(instruction)
            ):
                instruction.metadata = {**instruction.metadata, f"enzyme.{element}": _EMPTY}
        function.generated, function.placement, function.address = True, "", ""
        function.attributes = " ".join(
            [*_KEPT_ATTRIBUTES.findall(function.attributes), builtins.FROZEN * original.frozen]
        )
        self._copy_by_value_parameters(function)
        variadic.fix_parameters(function)
        use_memory_intrinsics(function, self.book.module)
        expand_intrinsics(function)
        self._freeze_inactive_globals(function)
        for call in [it for it in function.instructions() if it.callee.startswith(builtins.ITER)]:
            with inserting_before(function, call) as build:
                call.operands[0] = build.binary("add", call.operands[0], call.operands[1])
        if not original.frozen:
            openmp.call_regions(function, self.book.module)
        self.redirect(function, replace(original, ruled=original.ruled or builtins.RULE in function.attributes))
        equality.hide(function)

    def _locate(self, instruction: Instruction, original: Original, printer: Printer) -> None:
        """Without debug info, number the instructions that errors are most often about."""
        if (instruction.location and instruction.location.file) or self.book.has_library_rule(original.name):
            return
        callee = instruction.callee
        if instruction.is_call and not callee.startswith("llvm.lifetime") and not self.book.module.has_body(callee):
            self.unlocated.append(Location(function=original.name, instruction=printer.instruction(instruction)))
            instruction.location = Location(UNLOCATED, len(self.unlocated))

    def _copy_by_value_parameters(self, function: Function) -> None:
        for parameter in function.parameters:
            if found := re.search(r"\bbyval\(", parameter.attributes):
                type = self.book.module.cursor(parameter.attributes[found.end() :]).type()
                align = re.search(r"\balign (\d+)", parameter.attributes)
                slot = Builder(function, function.entry).alloca(type, align=int(align[1]) if align else 0)
                function.replace({parameter: slot})
                with inserting_before(function, function.entry.instructions[1]) as build:
                    build.memmove(slot, parameter, i64(type.stride))
            if _MEMORY_ATTRIBUTE.search(parameter.attributes):
                parameter.attributes = "noalias" * ("sret(" in parameter.attributes)

    def _freeze_inactive_globals(self, function: Function) -> None:
        """LLVM would forward a stored value to a later load, past the global that should stop its derivative."""
        for store in [it for it in function.instructions() if it.op == "store" and is_float(it.operands[0].type)]:
            base = store.operands[1]
            while isinstance(base, (Instruction, Expression)) and base.op == "getelementptr":
                base = base.operands[0]
            if isinstance(base, Symbol) and (
                base.name in self.book.declared.inactive or self.book.options.globals_inactive
            ):
                with inserting_before(function, store) as build:
                    store.operands[0] = builtins.apply(build, builtins.CONSTANT, store.operands[0])

    def redirect(self, function: Function, caller: Original) -> list[str]:
        """Send each direct call to the callee's copy. Returns the copies."""
        found = []
        for call in [i for i in function.instructions() if i.is_call]:
            call.predicate = ""
            symbol = self.book.module.resolve_alias(call.callee)
            if not symbol or symbol in self.originals:
                continue
            details = call.details
            if symbol.startswith(_REAL):
                call.operands[-1] = Symbol(symbol.removeprefix(_REAL))
                call.details = replace(details, attributes=f"{details.attributes} {builtins.INERT}")
            elif symbol.startswith("__enzyme_attach"):
                call.operands[-1], call.details = (
                    Symbol(builtins.overload(builtins.ATTACH, call.type)),
                    CallDetails(attributes=PURE),
                )
            elif not symbol.startswith("llvm.") and self.book.formula(call):
                # `errno` is unspecified after a marker, so a libm call is as pure as an instruction.
                if not self.book.module.has_body(symbol) or symbol in self.book.declared.likenesses:
                    call.details = replace(details, attributes=PURE)
            elif self._redirect(function, call, symbol, caller):
                found.append(call.callee)
        return found

    def _redirect(self, function: Function, call: Instruction, symbol: str, caller: Original) -> bool:
        details, module = call.details, self.book.module
        inactive = symbol in self.book.declared.inactive or self.book.is_marked_inert(call)
        if (inactive and not module.has_body(symbol)) or libraries.REFUSED in details.attributes:
            return False
        name = self.name_of(Original(symbol, caller.frozen or inactive, caller.ruled))
        if name is None:
            return False
        callee = self._functions[name]
        if symbol.endswith("_") and self.book.has_library_rule(symbol):
            fit_fortran_call(function, call, callee)
        if not _agree(call, callee, variadic.fixed_count(callee)):
            return False
        if variadic.fixed_count(callee) is not None:
            variadic.pack_arguments(function, call, variadic.fixed_count(callee) or 0, module)
        arguments = ["" if _MEMORY_ATTRIBUTE.search(a) else a for a in call.details.arguments]
        barrier = (inactive and not caller.frozen) or builtins.RULE in callee.attributes
        attributes = "noinline" if barrier else ""
        if inactive:
            # LLVM sees through a function that returns its argument.
            with inserting_before(function, call) as build:
                call.operands = [
                    builtins.apply(build, builtins.CONSTANT, v) if is_float(v.type) else v for v in call.operands
                ]
        call.operands[-1], call.details = (
            Symbol(name),
            CallDetails(callee.prefix, "", arguments, attributes, details.bundles),
        )
        return True


def _agree(call: Instruction, callee: Function, fixed: int | None) -> bool:
    wanted = [p.type for p in callee.parameters[:fixed]]
    given = [v.type for v in call.arguments[:fixed]]
    return wanted == given and call.type == callee.result


def _float_tag(access: Instruction) -> Metadata | None:
    """Says that a float is accessed, and lasts when LLVM retypes the access. Its own root lets it alias anything."""
    type, table = access.type if access.op == "load" else access.operands[0].type, _EMPTY.table
    if type not in (DOUBLE, FLOAT):
        return None
    root = table.add(f'!{{!"enzyme {type}"}}')
    scalar = table.add(f'!{{!"{type}", !{root.number}, i64 0}}').number
    return table.add(f"!{{!{scalar}, !{scalar}, i64 0}}")


def _stepped_float(copy: Instruction) -> Type | None:
    """The float type of `p` in `memcpy(p + i, ...)`."""
    elements = (v.element for v in copy.arguments[:2] if isinstance(v, Instruction) and v.op == "getelementptr")
    return next((element for element in elements if element in (DOUBLE, FLOAT)), None)


def _is_integer_field(access: Instruction) -> bool:
    """Whether this reads or writes a struct's integer field. Optimised IR no longer says so."""
    address = access.operands[-1]
    type = access.type if access.op == "load" else access.operands[0].type
    if not (isinstance(type, IntType) and isinstance(address, Instruction) and isinstance(address.element, StructType)):
        return False
    indices = [index.value for index in address.operands[2:] if isinstance(index, Int)]
    named = address.element.text.lstrip('%"').startswith(("struct.", "class."))
    return (
        named and len(indices) == 1 == len(address.operands) - 2 and nested_member(address.element, indices)[1] == type
    )
