"""What markers need done to the module as a whole, before and after they are replaced."""

from enzyme_py.analysis.memory.evidence import debug_pointee, is_debug_pointer
from enzyme_py.diagnostics import Diagnostic, Location, Refusal
from enzyme_py.ir.function import Function
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.module import Module, symbols_in
from enzyme_py.ir.ops import Call
from enzyme_py.ir.types import PTR, IntType
from enzyme_py.llvm.simplify import clean_up
from enzyme_py.markers.batch import BATCH_TAGS
from enzyme_py.markers.decode import TAGS, function_operand
from enzyme_py.markers.labels import number_labels
from enzyme_py.markers.operands import RUST_SUFFIX, Operands
from enzyme_py.markers.request import Marker, Whole
from enzyme_py.markers.rewrite import marker_name
from enzyme_py.markers.solvers import is_solve, needs_its_caller
from enzyme_py.markers.thunk import Thunk
from enzyme_py.rules.book import Rulebook

_MOST_WRAPPERS = 12
_DIFFERENTIATING = {marker.value.removeprefix("__enzyme_") for marker in (*Marker, *Whole)}


def _callers(module: Module, names: set[str]) -> list[str]:
    return list(filter(module.has_body, module.users(names)))


def functions_with_markers(module: Module) -> list[str]:
    markers = {name for name in module.functions if marker_name(name, module)}
    return [name for name in _callers(module, markers) if name not in markers]


def _needs_its_caller(function: Function, module: Module) -> bool:
    """Whether a marker here gets its function, its width or a tag through the parameters."""
    operands = Operands(module)
    for call in function.every(Call):
        if is_solve(call.callee, module) and needs_its_caller(function, call, operands):
            return True
        if marker_name(call.callee, module) in _DIFFERENTIATING:
            chosen = function_operand(call)
            if (
                chosen
                and chosen.type == PTR
                and not operands.functions(chosen)
                and operands.may_come_from_caller(chosen)
            ):
                return True
            tags = [operands.tag(argument) for argument in call.arguments]
            if "enzyme_width" in tags[:-1] and operands.may_come_from_caller(
                call.operands[tags.index("enzyme_width") + 1]
            ):
                return True
    return any(_passes_tag_to(function.name, module.parse(name), module) for name in _tag_users(module, function.name))


def _tag_users(module: Module, callee: str) -> list[str]:
    return [name for name in _callers(module, {callee}) if any("enzyme_" in s for s in module.references(name))]


def _passes_tag_to(callee: str, caller: Function, module: Module) -> bool:
    calls = (call for call in caller.every(Call) if call.callee == callee)
    return any(Operands(module).tag(argument) for call in calls for argument in call.arguments)


def inline_wrappers(module: Module) -> Module:
    """Inline each function that only passes what it is given on to a marker, even in unoptimised code.

    The functions that markers name are known then, so their computed jumps are rewritten here too.
    """
    for _ in range(_MOST_WRAPPERS):
        candidates = (module.parse(name) for name in functions_with_markers(module) if module.header(name).parameters)
        wrappers = [
            f for f in candidates if _callers(module, {f.name}) not in ([], [f.name]) and _needs_its_caller(f, module)
        ]
        if not wrappers:
            break
        callers = [module.parse(name) for name in _callers(module, {f.name for f in wrappers})]
        for function in {f.name: f for f in (*callers, *wrappers)}.values():
            function.attributes = function.attributes.without("optnone", "noinline", "alwaysinline")
            if function in wrappers:
                # A wrapper has no meaning on its own, so no other file can use it.
                function.attributes |= "alwaysinline"
                function.linkage, function.placement = ("internal",), ""
            module.define(function)
        module = Module(clean_up(str(module)))
    number_labels(module, (name for holder in functions_with_markers(module) for name in module.addresses(holder)))
    return module


def debug_pointees(target: Function, thunk: Thunk) -> list[Metadata | None]:
    """What debug info says that each of the thunk's parameters points to."""
    subprogram = target.metadata.get("dbg")
    unit = subprogram.child("unit") if subprogram else None
    # Fortran's says nothing of how an argument is passed: a pointer there may be a descriptor here.
    is_fortran = unit is not None and "Fortran" in unit.fields.get("language", "")
    signature = subprogram.child("type") if subprogram and not is_fortran else None
    listed = signature.child("types") if signature else None
    types = [t if isinstance(t, Metadata) else None for t in listed.elements[1:]] if listed else []
    pointers = [k for k, p in enumerate(target.parameters) if p.type == PTR and not p.attributes.pointee]
    described = [t for t in types if is_debug_pointer(t)]
    # The ABI may have split a struct into pointers, and then the two lists cannot be matched.
    known = dict(zip(pointers, map(debug_pointee, described), strict=True)) if len(pointers) == len(described) else {}
    return [None, None, *(known.get(k) for k in thunk.direct)]


def clean_module(module: Module) -> None:
    """Remove the markers and tags, which nothing may need at link time."""
    markers = [name for name in module.functions if marker_name(name, module) and not module.has_body(name)]
    tags = [
        name
        for name in module.variables
        if name.startswith("enzyme_")
        and module.variable(name).initializer is None
        and isinstance(module.variable(name).type, IntType)
    ]
    used = {name for user in module.users({*markers, *tags}) for name in module.references(user)}
    used |= {name for text in module.metadata.nodes.values() if "enzyme_" in text for name in symbols_in(text)}
    for name in markers:
        if name in used:
            message = f"`{name}` is used as a value; a marker can only be called"
            raise Refusal(Diagnostic("bad-marker", message, Location(function=name), help="call the marker directly"))
    module.remove(name for name in (*markers, *tags) if name not in used)
    for name in tags:
        if name in used and name.removesuffix(RUST_SUFFIX) in TAGS | BATCH_TAGS:
            module.add_global(name, f"internal global {module.variable(name).type} 0")


def bypassed_declarations(book: Rulebook) -> list[Diagnostic]:
    """Where a call has been inlined, the function's rule would not apply, and nothing would show it."""
    module = book.module
    return [
        Diagnostic(
            "inlined-rule",
            f"`{name}` has a declaration, but this IR was optimised and calls of it may have been inlined",
            Location(function=name),
            help="mark it `noinline`, or build with `enzyme-cc`",
        )
        for name in sorted(book.declared.functions)
        if module.has_body(name) and "noinline" not in module.header(name).attributes and module.was_optimised
    ]
