"""Keeps each costly derivative between builds, under a hash of all that went into it.

It is made in a copy of the module that notes what is read. One entry of the cache holds those questions, and another,
under their answers, the derivative. So a build without a hit runs the same code on the same input, and gives the same
output. A very large derivative is also compiled apart from its caller, so that its machine code can be kept.
"""

import pickle
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import cache

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.ir.excerpts import KEPT, absorb, excerpt, types_in, with_nodes
from enzyme_py.ir.module import Module
from enzyme_py.ir.transfer import declare_from
from enzyme_py.ir.values import Int
from enzyme_py.ir.watched import Questions, Watched
from enzyme_py.lower.emit import PROTECTIONS, protect_branches
from enzyme_py.markers.adapter import Derivative
from enzyme_py.markers.decode import Site
from enzyme_py.markers.request import Request, Whole
from enzyme_py.markers.solvers import is_solve
from enzyme_py.markers.thunk import build_thunk
from enzyme_py.options import Options
from enzyme_py.rules.book import Rulebook
from enzyme_py.target import triple_of

LEAST_KEPT = 100_000
"""Characters of IR that a function reaches. Less is differentiated in under a second."""
LEAST_APART = 8_000
"""Instructions of a derivative. A smaller one may gain from being optimised with its caller."""
_SERIALS = 1_000_000
"""Each derivative has so many numbers for its names."""
_LOCAL = {"internal", "private"}
_PER_FILE = ("llvm.ident", "llvm.module.flags")


@dataclass(frozen=True)
class Store:
    key: Callable[..., str]
    recall: Callable[[str], bytes | None]
    remember: Callable[[str, bytes], None]
    may_part: bool
    """Whether the caller compiles what is left apart."""


@dataclass(frozen=True)
class Made:
    derivative: Derivative
    remarks: tuple[Diagnostic, ...]
    questions: Questions


@dataclass(frozen=True)
class Apart:
    """A module of its own. It may use the other's internal symbols, and `entries` are internal to the two."""

    text: str
    entries: tuple[str, ...]


@dataclass(frozen=True)
class _Saved:
    text: str
    entry: str
    reverse: str
    interleaved: tuple[bool, ...]
    size: int
    remarks: tuple[Diagnostic, ...]


def can_reuse(module: Module, size: int, options: Options) -> bool:
    """Checks, solves and whole Jacobians finish their derivatives in the module itself."""
    if size < LEAST_KEPT or options.check or options.print_after:
        return False
    markers = (name for name in module.functions if "__enzyme_" in name)
    return not any(is_solve(name, module) or any(whole.value in name for whole in Whole) for name in markers)


class Reuse:
    def __init__(self, book: Rulebook, store: Store, allows_markers: bool, drops_lines: bool) -> None:
        """Without `allows_markers`, a derivative of a derivative is not kept."""
        self._book, self._store, self._allows_markers = book, store, allows_markers
        self._drops_lines, self._original = drops_lines, Module()
        self._original.copy_from(book.module)
        self._is_costly = cache(self._find_if_costly)
        self._saved: dict[Request, _Saved | Refusal] = {}
        self._specialised: set[Request] = set()
        self.remarks: list[Diagnostic] = []

    def derivative(self, site: Site, make: Callable[[Site, Watched], Made]) -> Derivative | None:
        """None if it is too small to keep."""
        request = site.partner or site.request
        if not self._is_costly(request.function):
            return None
        if request not in self._saved:
            try:
                self._saved[request] = self._recall_or_make(site, request, make)
            except Refusal as refusal:
                self._saved[request] = refusal
        if isinstance(saved := self._saved[request], Refusal):
            raise saved
        if any(isinstance(argument, Int) for argument in site.call.arguments):
            self._specialised.add(request)
        self.remarks += saved.remarks
        thunk = build_thunk(request, site.target, saved.entry)
        return Derivative(thunk, saved.entry, saved.reverse, saved.interleaved, saved.size)

    def _find_if_costly(self, function: str) -> bool:
        module = self._original
        reached = module.reach([function])
        if not self._allows_markers and any("__enzyme_" in name for name in reached):
            return False
        return sum(len(module.function_texts.get(name, "")) for name in reached) >= LEAST_KEPT

    def _recall_or_make(self, site: Site, request: Request, make: Callable[[Site, Watched], Made]) -> _Saved:
        store, original, first_serial = self._store, self._original, _SERIALS * (1 + len(self._saved))
        asked = repr(replace(request, state=frozenset())) + repr(sorted(request.state))
        subject = store.key("derivative", asked, str(first_serial), self._book.options, *self._surroundings())

        def key(questions: Questions) -> str:
            return store.key(subject, repr(_ordered(asdict(questions))), *questions.answers(original, asked))

        if (questions := store.recall(subject)) and (found := store.recall(key(pickle.loads(questions)))):
            saved: _Saved = pickle.loads(found)
            if all(line in saved.text for line in types_in(saved.text, original).values()):
                return saved
        made = make(site, module := Watched(original, first_serial))
        changed = [name for name, text in module.global_lines.items() if text != original.global_lines.get(name)]
        changed += [name for name, text in module.function_texts.items() if text != original.function_texts.get(name)]
        it = made.derivative
        saved = _Saved(excerpt(module, changed), it.entry, it.reverse, it.interleaved, it.size, made.remarks)
        store.remember(subject, pickle.dumps(made.questions))
        store.remember(key(made.questions), pickle.dumps(saved))
        return saved

    def _surroundings(self) -> list[str]:
        """What holds for the whole module, and is read without a look at any symbol."""
        book, module = self._book, self._original
        named = [module.named_metadata.get(f"!{name}", "") for name in _PER_FILE]
        text, nodes = with_nodes(" ".join([*named, f"!{unit.number}" if (unit := module.compile_unit) else ""]), module)
        rules = repr([_ordered(asdict(book.declared)), book.tables, triple_of(module), self._drops_lines])
        return [*Module.like(module).preamble, rules, text, *nodes]

    def finish(self) -> tuple[Apart, ...]:
        """Puts each derivative into the module, or only declares it there."""
        apart = []
        for request, saved in self._saved.items():
            assert isinstance(saved, _Saved)
            part = Module(saved.text + self._machine_groups())
            may_part = self._store.may_part and saved.size >= LEAST_APART and request not in self._specialised
            if may_part and self._stands_alone(part, needed := _needed(part)):
                apart.append(self._apart(part, needed, tuple(filter(None, (saved.entry, saved.reverse)))))
            else:
                absorb(self._book.module, part)
        return tuple(apart)

    def _machine_groups(self) -> str:
        """They choose the processor, and the protection of branches, for functions that say nothing of either."""
        groups = (group.only("target-cpu", "target-features", *PROTECTIONS) for group in self._original.groups.values())
        texts = dict.fromkeys(group.text for group in groups if group.text)
        return "".join(f"attributes #{number} = {{ {text} }}\n" for number, text in enumerate(texts))

    def _stands_alone(self, part: Module, needed: list[str]) -> bool:
        """Not if LLVM could inline a rule into it, or fold a `static` variable. Nor if it has state to share."""
        module = self._original
        rules = [*self._book.declared.gradients.values(), *self._book.declared.split_derivatives.values()]
        if {name for pair in rules for name in pair}.union(self._book.declared.derivatives.values()) & set(needed):
            return False
        if any(name in module for name in part.variables if name != KEPT) or not all(n in module for n in needed):
            return False
        if any(name.startswith("enzyme_") for name in needed):  # a tag, which only the module itself may define
            return False
        # Such a function may have no definition anywhere, and count on being inlined.
        if any(name in module.functions and "available_externally" in module.linkage(name) for name in needed):
            return False
        variables = [module.variable(n) for n in needed if n in module.variables]
        variables += map(part.variable, part.variables)
        if any(it.kind == "ifunc" or (it.kind != "constant" and _LOCAL & set(it.linkage)) for it in variables):
            return False
        # A linker may drop such a group, and nothing outside it may name its internal symbols.
        heads = ((module.function_texts.get(n) or module.global_lines[n], module.linkage(n)) for n in needed)
        return not any(" comdat" in text.partition("\n")[0] and _LOCAL & set(linkage) for text, linkage in heads)

    def _apart(self, part: Module, needed: list[str], entries: tuple[str, ...]) -> Apart:
        module, own = self._book.module, {*part.functions, *part.variables}
        declare_from(part, self._original, needed)
        # A constant's value came along, and with it more declarations.
        borrowed = [name for name in (*part.functions, *part.variables) if name not in own]
        for name in borrowed:
            linkage = module.linkage(name)
            if "private" in linkage:
                module.set_linkage(name, ["internal"])
            if name in part.variables and {"dso_local", "hidden", *_LOCAL} & set(linkage):
                part.set_linkage(name, [*part.linkage(name), "dso_local"])
        module.keep(*(n for n in borrowed if module.defines(n) and "available_externally" not in module.linkage(n)))
        for entry in entries:
            part.set_linkage(entry, ["hidden"])
            module.declare(part.header(entry))
        part.name_nodes("llvm.module.flags", module.named_nodes("llvm.module.flags"))
        protect_branches(part, list(part.functions))
        texts = [*(part.function_texts[n] for n in borrowed if n in part.functions), *part.global_lines.values()]
        part.type_lines |= types_in("\n".join(texts), module)
        return Apart(str(part), entries)


def _needed(part: Module) -> list[str]:
    used = (name for user in (*part.functions, *part.variables) for name in part.references(user))
    return [name for name in dict.fromkeys(used) if name not in part]


def _ordered(value: object) -> object:
    """The same from run to run, unlike a set."""
    if isinstance(value, dict):
        return [(key, _ordered(inner)) for key, inner in value.items()]
    return sorted(value) if isinstance(value, (set, frozenset)) else value
