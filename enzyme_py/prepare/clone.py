"""Copies the user's functions, so that LLVM may simplify the copies while the originals stay as they were."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from enzyme_py.analysis.errors import locate
from enzyme_py.analysis.memory.containers import container_tag
from enzyme_py.analysis.memory.evidence import WRITTEN_AS_INTEGER
from enzyme_py.diagnostics import Diagnostic, Location, Refusal
from enzyme_py.ir.attributes import NONE, Attributes, tag
from enzyme_py.ir.builder import NOALIAS, PURE, Builder, inserting_before
from enzyme_py.ir.function import FROZEN, Function, erase, replace_uses, size_of
from enzyme_py.ir.metadata import Metadata, MetadataTable
from enzyme_py.ir.ops import Call, CallDetails, Compare, Instruction, Load, MemoryAccess, Offset, Store
from enzyme_py.ir.text.printer import Printer
from enzyme_py.ir.transfer import adopt
from enzyme_py.ir.types import (
    DOUBLE,
    FLOAT,
    PTR,
    IntType,
    PointerType,
    StructType,
    Type,
    is_float,
    nested_member,
    words,
)
from enzyme_py.ir.values import Expression, Int, Symbol, i64
from enzyme_py.prepare.crates import crate_function_as_body
from enzyme_py.prepare.edits import eigen, futures, householder, openmp, schur, variadic
from enzyme_py.prepare.edits.constrained import unconstrain
from enzyme_py.prepare.edits.expand import expand_intrinsics, use_memory_intrinsics
from enzyme_py.prepare.edits.foreign import fit_fortran_call, widen_integers
from enzyme_py.prepare.edits.products import keep_to_one_thread, product_as_body
from enzyme_py.prepare.edits.state import keep_effects
from enzyme_py.prepare.edits.threads import Tasks
from enzyme_py.prepare.inlined import refuse_inlined_iteration
from enzyme_py.prepare.library import checked_special_function_as_body, forward_rule_as_body, reallocation_as_body
from enzyme_py.prepare.ties import Ties
from enzyme_py.prepare.unnamed_solvers import guard_unnamed_solvers
from enzyme_py.prepare.virtual import note_slots
from enzyme_py.rules import builtins, libraries, solvers
from enzyme_py.rules.book import BODY, intrinsic_name, library_with
from enzyme_py.rules.calls import Calls, Does, is_marked_inert
from enzyme_py.rules.fortran.library import FortranLibrary

_LARGEST_KEPT = 50_000
_KEPT_ATTRIBUTES = words(
    "target-features min-legal-vector-width no-trapping-math nounwind noreturn mustprogress null_pointer_is_valid "
    "returns_twice strictfp"
)
KEPT_METADATA = words(
    "tbaa tbaa.struct alias.scope noalias prof range nonnull enzyme.integer enzyme.pointer enzyme.double enzyme.float"
)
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

    def __init__(self, calls: Calls, source: Callable[[str], Function | None], has_state: bool) -> None:
        """`has_state` says that the program looks at libm's side effects."""
        self.calls, self.book, self._source, self._has_state = calls, calls.book, source, has_state
        self.ties = Ties(calls)
        self._fortran = FortranLibrary(self.book.module)
        self._tasks = Tasks(self.book.module, source)
        self.unlocated: list[Location] = []
        self.originals: dict[str, Original] = {}
        self.nonlinear_rules: set[str] = set()
        self._rules_products = calls.follows_libraries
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
        self.calls.keep_closed(symbols)
        self._names = {}

    @contextmanager
    def with_products_as_code(self) -> Iterator[None]:
        before, self._rules_products, self._names = self._rules_products, False, {}
        try:
            yield
        finally:
            self._rules_products, self._names = before, {}

    def _find(self, original: Original) -> Function | None:
        book, symbol = self.book, original.name if original.frozen else solvers.stand_in(original.name)
        rules_apply = not original.frozen and not original.ruled
        effect = self.calls.of_symbol(symbol, rules_apply=rules_apply)
        if effect.does is Does.RULE:
            return None
        if rules_apply and symbol in self.calls.linear_rules and symbol not in self.nonlinear_rules:
            return forward_rule_as_body(book, symbol)
        if effect.formula or effect.operation:
            return None
        if symbol in self._fortran:
            return self._fortran.body(symbol)
        if symbol.startswith(openmp.REGION_OF):
            return openmp.region_function(symbol, book.module)
        if symbol in self._tasks.made:
            return self._tasks.made[symbol].clone(symbol)
        if symbol.startswith(householder.REFLECTOR_OF):
            return householder.reflector(symbol, book.module)
        if symbol.startswith(schur.PART_OF):
            return schur.part(symbol, book.module)
        # A barrier orders the reverse sweep even if the function that holds it is inactive.
        if book.has_library_rule(symbol) and (not original.frozen or symbol.startswith("__kmpc_")):
            return libraries.stand_in(symbol, book.module)
        if effect.entry:
            return reallocation_as_body(book, symbol, effect.entry)
        if function := (not original.frozen and crate_function_as_body(book, symbol)) or self._source(symbol):
            if schur.COMPUTE.fullmatch(symbol) and not original.frozen:
                return schur.with_rule(function, book.module)
            if self._rules_products and not original.frozen and (body := product_as_body(book, function)):
                return body
            return function if original.frozen else eigen.with_decompositions(function, book.module)
        if library := library_with(symbol, book.target):
            adopt(book.module, library, [s for s in library.references(BODY + symbol) if s in library.variables])
            return library.parse(BODY + symbol)
        return checked_special_function_as_body(book, symbol)

    def clone(self, name: str) -> Function:
        """The copy of that name. It is shared: do not edit it."""
        function = self._functions[name]
        if not function.blocks and (again := self._find(self.originals[name])):
            function = self._functions[name] = again
        if name not in self._edited:
            self.edit(function, self.originals[name])
            self._edited.add(name)
            function.name, function.linkage = name, ("internal",)
        return function

    def release(self) -> None:
        """Free the bodies of huge copies, which are made again if they are asked for. No copy may be in use."""
        for name, function in self._functions.items():
            if size_of(function.blocks) > _LARGEST_KEPT:
                self._edited.discard(name)
                while function.blocks:
                    function.blocks.pop().take()  # which leaves no cycles

    def edit(self, function: Function, original: Original) -> None:
        if not original.frozen:
            refuse_inlined_iteration(function, self.book.module)
            guard_unnamed_solvers(function, self.book.module)
        printer, is_literal = Printer(function, MetadataTable()), function.generated or "optnone" in function.attributes
        is_fresh = is_literal or function.address != "local_unnamed_addr"
        erase([it for it in function.instructions() if it.op == "#dbg" or it.callee.startswith("llvm.instrprof.")])
        erase([call for call in function.every(Call) if call.callee == "llvm.assume" and call.details.bundles])
        self._fortran.specialise(function)
        unconstrain(function)
        note_slots(function)
        for instruction in function.instructions():
            if instruction.op in ("indirectbr", "callbr"):
                message = "cannot differentiate a jump to a label's address in an inline function, or in assembly"
                jumps = (b.terminator for b in function.blocks if instruction.block in b.successors)
                at = next((it.location for it in (instruction, *jumps) if it.location and it.location.line), None)
                at = at or Location(function=original.name, instruction=printer.instruction(instruction))
                raise Refusal(Diagnostic("unsupported", message, at, help="use a `switch`"))
            _require_plain_addresses(instruction)
            self._locate(instruction, original, printer)
            if isinstance(instruction, Compare) and not function.generated:
                instruction.is_users = not (self.is_ours(original) or schur.READS_BLOCKS.match(original.name))
            instruction.metadata = {k: node for k, node in instruction.metadata.items() if k in KEPT_METADATA}
            if isinstance(instruction, (Load, Store)) and (tbaa := _type_tag(instruction, is_literal, is_fresh)):
                instruction.metadata = {"tbaa": tbaa, **instruction.metadata}
            if isinstance(instruction, (Load, Store)) and (
                tbaa := container_tag(instruction, original.name, _EMPTY.table)
            ):
                instruction.metadata = {"tbaa": tbaa, **instruction.metadata}
            if isinstance(instruction, (Load, Store)) and _is_integer_field(instruction):
                instruction.metadata = {**instruction.metadata, INTEGER_FIELD: _EMPTY}
            if isinstance(instruction, (Load, Store)) and "optnone" in function.attributes and _is_link(instruction):
                instruction.metadata = {**instruction.metadata, "enzyme.pointer": _EMPTY}
            if self.calls.of(instruction).does is Does.COPY and (element := _stepped_float(instruction)):
                instruction.metadata = {**instruction.metadata, f"enzyme.{element}": _EMPTY}
        function.generated, function.placement, function.address = True, "", ""
        kept = function.attributes.where(
            lambda name: name in _KEPT_ATTRIBUTES or name.startswith(("denormal-fp-math", "no-builtin", "enzyme."))
        )
        function.attributes = kept | tag(FROZEN) if original.frozen else kept
        self._copy_by_value_parameters(function)
        variadic.fix_parameters(function, self.book.target.va_list)
        use_memory_intrinsics(function, self.book.module)
        expand_intrinsics(function)
        self._freeze_inactive_globals(function)
        for call in [it for it in function.instructions() if it.callee.startswith(builtins.ITER)]:
            with inserting_before(function, call) as build:
                call.set_operand(0, build.binary("add", call.operands[0], call.operands[1]))
        if not original.frozen:
            openmp.call_regions(function, self.book.module)
            keep_to_one_thread(function)
            futures.make_plain(function, self.book.module)
            self._tasks.replace_starts(function)
            householder.redirect_reflectors(function, self.book.module)
            solvers.note_mode(function, self.calls.forward)
        self.redirect(function, replace(original, ruled=original.ruled or bool(function.rule_of)))

    def is_ours(self, original: Original) -> bool:
        has_body = bool(library_with(original.name, self.book.target)) and not self.book.module.has_body(original.name)
        return has_body or self.book.has_library_rule(original.name) or original.name in self._fortran

    def _locate(self, instruction: Instruction, original: Original, printer: Printer) -> None:
        """Without debug info, number the instructions that errors are most often about."""
        if (instruction.location and instruction.location.file) or self.is_ours(original):
            return
        callee = instruction.callee
        if (
            isinstance(instruction, Call)
            and not callee.startswith("llvm.lifetime")
            and not self.book.module.has_body(callee)
        ):
            self.unlocated.append(Location(function=original.name, instruction=printer.instruction(instruction)))
            instruction.location = Location(UNLOCATED, len(self.unlocated))

    def _copy_by_value_parameters(self, function: Function) -> None:
        for parameter in function.parameters:
            if type := parameter.attributes.pointee_of("byval"):
                slot = Builder(function, function.entry).alloca(type, align=int(parameter.attributes.get("align") or 0))
                replace_uses({parameter: slot})
                with inserting_before(function, function.entry.instructions[1]) as build:
                    build.memmove(slot, parameter, i64(type.stride))
            if parameter.attributes.pointee:
                parameter.attributes = NOALIAS if "sret" in parameter.attributes else NONE

    def _freeze_inactive_globals(self, function: Function) -> None:
        """LLVM would forward a stored value to a later load, past the global that should stop its derivative."""
        for store in [store for store in function.every(Store) if is_float(store.value.type)]:
            base = store.address
            while isinstance(base, (Instruction, Expression)) and base.op == "getelementptr":
                base = base.operands[0]
            if isinstance(base, Symbol) and (
                base.name in self.book.declared.inactive or self.book.options.globals_inactive
            ):
                with inserting_before(function, store) as build:
                    store.value = builtins.apply(build, builtins.CONSTANT, store.value)

    def redirect(self, function: Function, caller: Original) -> list[str]:
        """Send each direct call to the callee's copy. Returns the copies."""
        found = []
        if self._has_state:
            keep_effects(function, self.calls)
        for call in function.every(Call):
            details = call.details = replace(call.details, tail="") if call.details.tail else call.details
            symbol = self.book.module.resolve_alias(call.callee)
            if not symbol or symbol in self.originals or builtins.UNCOPIED in details.attributes:
                continue
            if symbol.startswith(_REAL):
                call.function = Symbol(symbol.removeprefix(_REAL))
                call.details = replace(details, attributes=details.attributes | tag(builtins.INERT))
            elif symbol.startswith("__enzyme_attach"):
                call.function = Symbol(builtins.overload(builtins.ATTACH, call.type))
                call.details = CallDetails(attributes=PURE)
            elif not intrinsic_name(symbol) and self.calls.of(call).formula and not _is_for_effect(call):
                # Nobody looks at its effects, or another call has them.
                if not self.book.module.has_body(symbol) or symbol in self.book.declared.likenesses:
                    call.details = replace(details, attributes=PURE)
            elif self._redirect(function, call, symbol, caller):
                found.append(call.callee)
        self.ties.hide(function)
        return found

    def _redirect(self, function: Function, call: Call, symbol: str, caller: Original) -> bool:
        details, module = call.details, self.book.module
        inactive = symbol in self.book.declared.inactive or is_marked_inert(call)
        if (inactive and not module.has_body(symbol)) or libraries.REFUSED in details.attributes:
            return False
        inactive |= solvers.is_solver(symbol)
        name = self.name_of(Original(symbol, caller.frozen or inactive, caller.ruled))
        if name is None:
            return False
        callee = self._functions[name]
        if symbol.endswith("_") and self.book.has_library_rule(symbol):
            fit_fortran_call(call, callee)
        elif symbol.startswith("cblas_") and self.book.has_library_rule(symbol):
            widen_integers(function, call, callee)
        if not _agree(call, callee, variadic.fixed_count(callee)):
            return False
        if variadic.fixed_count(callee) is not None:
            variadic.pack_arguments(function, call, variadic.fixed_count(callee) or 0, self.book.target.va_list)
        arguments = [NONE if attributes.pointee else attributes for attributes in call.details.arguments]
        attributes = Attributes("noinline") if (inactive and not caller.frozen) or callee.rule_of else NONE
        if inactive:
            # LLVM sees through a function that returns its argument.
            with inserting_before(function, call) as build:
                call.operands = [
                    builtins.apply(build, builtins.CONSTANT, v) if is_float(v.type) else v for v in call.operands
                ]
        call.function = Symbol(name)
        call.details = CallDetails(callee.prefix, "", arguments, attributes, details.bundles)
        return True


def _require_plain_addresses(it: Instruction) -> None:
    """Analysis follows only pointers of the default address space."""
    pointers = [it, *it.operands] if it.op == "addrspacecast" or intrinsic_name(it.callee) else []
    if isinstance(it, MemoryAccess) and not isinstance(it.moved.type, IntType):
        pointers = [it.address]
    if other := next((v.type for v in pointers if isinstance(v.type, PointerType) and v.type != PTR), None):
        message = f"cannot differentiate an access through `{other}`"
        raise Refusal(Diagnostic("unsupported", message, locate(it), help="use the default address space"))


def _is_for_effect(call: Call) -> bool:
    return is_marked_inert(call) and "nobuiltin" in call.details.attributes


def _agree(call: Call, callee: Function, fixed: int | None) -> bool:
    wanted = [p.type for p in callee.parameters[:fixed]]
    given = [v.type for v in call.arguments[:fixed]]
    return wanted == given and call.type == callee.result


def _type_tag(access: MemoryAccess, is_literal: bool, is_fresh: bool) -> Metadata | None:
    """Says what the source accesses, and lasts when LLVM retypes the access. Its own root lets it alias anything."""
    moved, table = access.moved.type, _EMPTY.table
    if moved in (DOUBLE, FLOAT) and is_literal:
        type = moved.text
    elif isinstance(moved, IntType) and moved.size >= FLOAT.size and is_fresh:
        type = WRITTEN_AS_INTEGER
    else:
        return None
    root = table.add(f'!{{!"enzyme {type}"}}')
    scalar = table.add(f'!{{!"{type}", !{root.number}, i64 0}}').number
    return table.add(f"!{{!{scalar}, !{scalar}, i64 0}}")


def _stepped_float(copy: Instruction) -> Type | None:
    """The float type of `p` in `memcpy(p + i, ...)`."""
    elements = (v.element for v in copy.operands[:2] if isinstance(v, Offset))
    return next((element for element in elements if element in (DOUBLE, FLOAT)), None)


def _is_integer_field(access: MemoryAccess) -> bool:
    """Whether this reads or writes a struct's integer field. Optimised IR no longer says so."""
    address, type = access.address, access.moved.type
    if not (isinstance(type, IntType) and isinstance(address, Offset) and isinstance(address.element, StructType)):
        return False
    indices = [index.value for index in address.operands[2:] if isinstance(index, Int)]
    named = address.element.text.lstrip('%"').startswith(("struct.", "class."))
    return (
        named and len(indices) == 1 == len(address.operands) - 2 and nested_member(address.element, indices)[1] == type
    )


def _is_link(access: MemoryAccess) -> bool:
    """Whether this reads or writes a pointer in a struct or an array, and not a union that is passed as one."""
    if access.moved.type != PTR or not isinstance(address := access.address, Offset):
        return False
    return not isinstance(address.element, StructType) or address.element.text.lstrip('%"').startswith(
        ("struct.", "class.")
    )
