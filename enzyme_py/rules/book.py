"""Finds, for one module, the rules and declarations that name a symbol."""

import ast
import re
from functools import cache, cached_property

from enzyme_py.demangle import qualified_name
from enzyme_py.diagnostics import Diagnostic, Location, refuse_if_any
from enzyme_py.ir.module import Module
from enzyme_py.options import Options
from enzyme_py.resources import resource
from enzyme_py.rules import builtins, libraries, solvers
from enzyme_py.rules.declarations import read_declarations
from enzyme_py.rules.tables import Effect, Formula, builtin_table, read_table
from enzyme_py.target import Target, target_of

BODY = "__enzyme_body_"
INERT = Effect("inert")
OPAQUE_INERT = Effect("inert", writes_from=0)
_OVERLOADS = re.compile(r"(\.(v\d+)?(f\d+|bf16|i\d+|p\d+))+$")
_RUST_SYMBOL = re.compile(r"_R|_ZN.*17h[0-9a-f]{16}E")
_BUILTIN_EFFECTS = {
    **dict.fromkeys((builtins.OPEN_LEDGER, builtins.LEND, builtins.LENT_SIZE), INERT),
    **dict.fromkeys((builtins.MARK_LOAN, builtins.UNMARK_LOAN, builtins.MISSES_LOAN), INERT),
    builtins.LEND_BLOCK: Effect("allocate", size=(1,), zeroed=True),
    builtins.ALLOCATE: Effect("allocate", size=(0,), align=1),
    builtins.DEFER: Effect("free", pointer=1),
    **dict.fromkeys((builtins.MARK, builtins.RELEASE, builtins.MAP, builtins.UNMAP, builtins.STOP), INERT),
    **dict.fromkeys((builtins.MEND, builtins.CLOSE_TRIALS, builtins.RECALL), INERT),
}
_TABLES = {"gsl": ("gsl_",), "fftw": ("fftw_", "fftwf_")}
"""The libraries with a table of their own, and how their symbols start."""
_EIGENS_ALLOCATOR, _OLD_EIGEN_MALLOC = "handmade_aligned_", "_ZN5Eigen8internal23handmade_aligned_mallocEm"
_PRODUCT = {"factor": ast.Name("t"), "t": ast.Name("factor")}
SCALE = Formula("enzyme_scale", ("factor", "t"), frozenset(), _PRODUCT, libm=False)


def intrinsic_name(symbol: str) -> str:
    """`llvm.sin.v2f64` is `sin`; what is no intrinsic has no such name."""
    return _OVERLOADS.sub("", symbol[5:]) if symbol.startswith("llvm.") else ""


@cache
def _bodies(target: Target) -> list[Module]:
    """Their types get a prefix, since the user may have a `struct Entry` too."""
    texts = (
        target.compiled(f"bodies/{path.name}").read_text() for path in sorted(resource("rules/bodies").glob("*.ll"))
    )
    return [Module(re.sub(r"%(struct|union)\.", r"%\1.enzyme.", text)) for text in texts]


@cache
def _body_names(target: Target) -> frozenset[str]:
    return frozenset(name for module in _bodies(target) for name in module.functions if module.has_body(name))


def runtime_library(target: Target) -> Module:
    return next(module for module in _bodies(target) if module.has_body(builtins.RUNTIME + "enter"))


def library_with(symbol: str, target: Target) -> Module | None:
    """The library that has a stand-in body for `symbol`."""
    name = BODY + symbol
    return next(m for m in _bodies(target) if m.has_body(name)) if name in _body_names(target) else None


class Rulebook:
    def __init__(self, module: Module, options: Options) -> None:
        self.module, self.options = module, options
        self.declared = read_declarations(module)
        self.tables = [name for name, stem in _TABLES.items() if any(f.startswith(stem) for f in module.functions)]
        self._ours, self._users = builtin_table(*self.tables), read_table(*options.rule_files)
        self.formulas = {**self._ours.formulas, **self._users.formulas}
        self._intrinsics = {f.intrinsic: f for f in self.formulas.values() if f.intrinsic}
        self._symbols = {symbol: f for f in self.formulas.values() for symbol in f.symbols()}
        refuse_if_any(
            Diagnostic(
                "bad-declaration",
                f"`{name}` is declared to be like `{model}`, which has no rule",
                Location(function=name),
                help="name a function of `math.h`, or one from `--rules`",
            )
            for name, model in self.declared.likenesses.items()
            if model not in self._symbols
        )
        self._effects: dict[str, Effect | None] = {}

    @cached_property
    def target(self) -> Target:
        """Raises `Refusal` for an unknown one, so a module without markers does not ask."""
        return target_of(self.module, self.options)

    def _is_defined(self, symbol: str) -> bool:
        """Whether the user has a function of this name, which then is not the library's."""
        return self.module.has_body(symbol) and "available_externally" not in self.module.header(symbol).linkage

    def formula_of(self, symbol: str) -> Formula | None:
        if symbol.startswith("llvm."):
            return self._intrinsics.get(intrinsic_name(symbol))
        if symbol.startswith(builtins.ATTACH):
            return self.formulas["enzyme_attach"]
        if symbol.startswith(builtins.SCALE):
            return SCALE
        if symbol in self.declared.likenesses:
            return self._symbols.get(self.declared.likenesses[symbol])
        if formula := self._users.formulas.get(symbol) or self._users_overload(symbol):
            return formula
        formula = self._symbols.get(symbol)
        return None if formula and formula.name not in self._users.formulas and self._is_defined(symbol) else formula

    def _users_overload(self, symbol: str) -> Formula | None:
        """An entry with a C++ function's name is for those overloads whose parameters it fits."""
        formula = self._users.formulas.get(qualified_name(symbol))
        is_known = formula and symbol in self.module.functions
        return formula if formula and is_known and formula.fits(self.module.header(symbol).parameters) else None

    def effect_of(self, symbol: str) -> Effect | None:
        if symbol not in self._effects:
            self._effects[symbol] = self._find_effect(symbol) if symbol else None
        return self._effects[symbol]

    def _find_effect(self, symbol: str) -> Effect | None:
        if symbol.startswith((builtins.TRIAL, solvers.OPEN)) or builtins.is_bookkeeping(symbol):
            return INERT
        if effect := _BUILTIN_EFFECTS.get(symbol) or self.declared.effects.get(symbol) or self._users.effect(symbol):
            return effect
        if effect := self._users.effects.get(qualified_name(symbol)):
            return effect
        effect = self._ours.effect(symbol)
        # An optimiser may have inlined one of a pair, and older versions of Eigen have another `malloc`.
        if _EIGENS_ALLOCATOR in symbol and (self.module.was_optimised or _OLD_EIGEN_MALLOC in self.module):
            return None
        if effect and self._is_defined(symbol):
            # A replaced allocator is still an allocator, and Rust's formatting is instantiated in the user's crate.
            is_allocator = effect.kind in ("allocate", "reallocate", "free")
            is_exported = "internal" not in self.module.header(symbol).linkage
            return effect if (is_allocator and is_exported) or _RUST_SYMBOL.match(symbol) else None
        if self.module.has_body(symbol):
            return effect
        return OPAQUE_INERT if symbol in self.declared.inactive else effect

    def has_library_rule(self, symbol: str) -> bool:
        """The user's own body or effect comes first."""
        is_users = self.module.has_body(symbol) or symbol in self.declared.effects or self._users.effect(symbol)
        return libraries.has_stand_in(symbol) and not is_users
