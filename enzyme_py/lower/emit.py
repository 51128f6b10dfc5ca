"""Puts finished functions into the module: our own calls are expanded, and the run-time library comes along."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from enzyme_py.ir.attributes import tag
from enzyme_py.ir.builder import NOUNWIND, ZEROEXT, Builder, inserting_before
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.edit import split_block
from enzyme_py.ir.function import Function, substitute
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Alloca, Call, CallDetails, Instruction
from enzyme_py.ir.transfer import adopt, declare_from, scratch_module
from enzyme_py.ir.types import I8, PTR
from enzyme_py.ir.values import Argument, Symbol, Value, zero
from enzyme_py.llvm.simplify import clean_up
from enzyme_py.rules import builtins
from enzyme_py.rules.book import BODY, Rulebook, library_with, runtime_library

TAPE_CONTROLS = ("enzyme_py_release_tapes", "enzyme_py_limit_tapes")
_BLOCK_LENGTH = 600
PROTECTIONS = ("branch-target-enforcement", "sign-return-address", "sign-return-address-key", "guarded-control-stack")
_IDENTITIES = (builtins.ATTACH, builtins.CONSTANT, builtins.TANGENT, builtins.ITER, builtins.HINT)


def emit_functions(book: Rulebook, generated: Mapping[str, Function], entries: Sequence[str]) -> None:
    if not entries and not any(name in book.module.functions for name in TAPE_CONTROLS):
        return  # whatever the target
    module, runtime = book.module, runtime_library(book.target)
    names = reachable(entries, lambda name: [s for s in _symbols(generated[name]) if s in generated])
    scratch, messages = scratch_module(module), dict[str, Symbol]()
    home = scratch if book.options.clean_up else module
    for name in names:
        function = generated[name]
        _expand(function, module, messages)
        _break_long_blocks(function)
        home.define(function)
    wanted = [symbol for name in names for symbol in home.references(name)]
    wanted += [variant for name in names for call in generated[name].every(Call) for variant in call.variants]
    wanted += [name for name in TAPE_CONTROLS if name in module.functions]
    # All objects of a program have the run-time library, and the linker keeps one copy, so they share one arena.
    shared = [name for name in wanted if runtime.has_body(name) or name in runtime.variables]
    adopt(module, runtime, shared, linkage=("linkonce_odr", "hidden"))
    for name in (name for name in wanted if (formula := book.formula_of(name)) and formula.body):
        if (library := library_with(name, book.target)) and not module.has_body(name):
            body = library.parse(BODY + name)
            body.name, body.linkage, body.generated = name, ("internal",), True
            adopt(module, library, library.references(BODY + name))
            module.define(body)
    if names and book.options.clean_up:
        declare_from(scratch, module, wanted)
        cleaned = Module(clean_up(str(scratch)))
        for name in (name for name in names if cleaned.has_body(name)):
            function = cleaned.parse(name)
            function.generated = True
            module.define(function)


def protect_branches(module: Module, names: Iterable[str]) -> None:
    """Under AArch64's `-mbranch-protection` the object promises that any function can be called through a pointer, and
    the processor stops at one that is not marked. So these functions get the attributes that the user's have."""
    own = next((group.only(*PROTECTIONS) for group in module.groups.values() if PROTECTIONS[0] in group), None)
    for name in sorted(filter(module.has_body, names)) if own else ():
        header = module.header(name)
        module.set_header(replace(header, attributes=header.attributes | str(own)))


def _break_long_blocks(function: Function) -> None:
    """LLVM's SLP vectoriser and scheduler are quadratic in a block's length. A branch round a store that it cannot
    see through, and that is never taken, keeps it from joining the parts or sinking one into the next."""
    never = Symbol(builtins.RUNTIME + "never")
    is_long = sum(len(block.instructions) for block in function.blocks) > 4 * _BLOCK_LENGTH
    for block in list(function.blocks) if is_long else ():
        fixed = (it for it in block.instructions if isinstance(it, Alloca) and not it.operands)
        slots = dict.fromkeys(fixed if block is function.entry else ())
        block.instructions = [*slots, *(it for it in block.instructions if it not in slots)]
        if len(block.instructions) > 2 * _BLOCK_LENGTH or block.terminator.op == "ret":
            for index in range(len(block.instructions) - 1, len(slots) + block.first_insertion, -_BLOCK_LENGTH):
                rest, build = split_block(function, block, index), Builder(function, block)
                flag, aside = build.load(I8, never), Builder(function, function.add_block("never"))
                flag.flags = aside.store(flag, never).flags = ("volatile",)
                aside.jump(rest)
                build.branch(build.compare("eq", flag, 0), rest, aside.block)


def _symbols(function: Function) -> list[str]:
    return [v.name for it in function.instructions() for v in it.operands if isinstance(v, Symbol)]


def _expand(function: Function, module: Module, messages: dict[str, Symbol]) -> None:
    replaced: dict[Value, Value] = {}
    arena: Instruction | None = None
    function.attributes = function.attributes.where(_is_llvms)
    for call in function.every(Call):
        name, attributes = call.callee, call.details.attributes
        if builtins.stem(name) in _IDENTITIES:
            replaced[call] = call.operands[0]
        elif call.variants:
            _offer_variants(call, module)
        elif name.startswith(builtins.SCALE):
            with inserting_before(function, call) as build:
                factor, tangent = call.arguments
                vanishes = build.binary(
                    "or", build.compare("oeq", factor, zero(call.type)), build.compare("oeq", tangent, zero(call.type))
                )
                replaced[call] = build.select(vanishes, zero(call.type), build.binary("fmul", factor, tangent))
        elif name == builtins.STOP:
            text = attributes.get(builtins.MESSAGE)
            if text not in messages:
                size = len(re.sub(r"\\(\\|..)", "x", text)) + 1
                messages[text] = module.add_global(
                    module.fresh_name("enzyme.message"), f'private unnamed_addr constant [{size} x i8] c"{text}\\00"'
                )
            call.operands = [call.operands[0], messages[text], Symbol(builtins.RUNTIME + "stop")]
            call.details = CallDetails(arguments=[ZEROEXT])
        elif name.startswith(builtins.ON_ARENA):
            arena = arena or Call("call", PTR, [Symbol(builtins.RUNTIME + "current")])
            call.operands = [arena, *call.arguments, Symbol(builtins.RUNTIME + name.removeprefix(builtins.ON_ARENA))]
            call.details = CallDetails()
        elif name == builtins.MAP:
            call.details = CallDetails(arguments=[ZEROEXT])
        elif attributes.text:
            if builtins.MUTED in attributes:
                with inserting_before(function, call) as build:
                    call.function = builtins.call(build, PTR, builtins.RUNTIME + "unless_muted", call.function)
            call.details = replace(call.details, attributes=attributes.where(_is_llvms))
    if arena:
        function.entry.insert(0, arena)
    substitute(replaced)


def _is_llvms(attribute: str) -> bool:
    return not attribute.startswith("enzyme.")


def _offer_variants(call: Call, module: Module) -> None:
    offers, shape = [], "v" * len(call.arguments)
    for name, type in call.variants.items():
        if name not in module:
            module.declare(Function(name, type, [Argument(type) for _ in shape], attributes=NOUNWIND | "memory(none)"))
            module.keep(name)
        offers.append(f"_ZGV_LLVM_N{type.length}{shape}_{call.callee}({name})")
    attributes = call.details.attributes | tag("vector-function-abi-variant", ",".join(offers))
    call.details = replace(call.details, attributes=attributes)
