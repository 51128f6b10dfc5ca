"""What each object needs so that joining it with others changes nothing in how the program links.

The joined object stands where the first of them stood. Each later one leaves a stub in its own place, which makes
its references and runs its constructors: libraries are searched, and files initialised, in the order of the line.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from enzyme_py.driver.link.line import Line
from enzyme_py.driver.link.objects import LinkedObject
from enzyme_py.driver.link.reach import summary_of
from enzyme_py.driver.link.resolution import Resolution

# Markers and their tags go away, and a name that assembly cannot spell is left to the joined object.
_LASTING_REFERENCE = re.compile(r"(?!.*enzyme)[A-Za-z_][\w.$]*", re.ASCII)


@dataclass(frozen=True)
class Part:
    name: str = field(repr=False)
    bitcode: bytes = field(repr=False)
    final: list[str]
    """Weak definitions that the linker chose, and that nothing can replace later."""
    replaced: list[str]
    """Definitions that it passed over."""
    aliases: list[tuple[str, str]]
    """Other names that it gives this object's definitions."""
    wrapped: list[str]
    """References that `--wrap` diverts, to functions that no part defines."""
    wrapped_and_joined: list[str]
    """The same, to functions that another part defines."""
    unwrapped: list[str]
    """Definitions that a part refers to as `__real_…`."""
    moves_constructors: bool
    references: list[str]
    """Those that its stub makes."""

    @property
    def is_edited(self) -> bool:
        lists = (self.final, self.replaced, self.aliases, self.wrapped, self.wrapped_and_joined, self.unwrapped)
        return self.moves_constructors or any(lists)


def parts_of(group: Sequence[LinkedObject], resolution: Resolution, line: Line) -> list[Part]:
    joined = {name for item in group for name in item.symbols.defined}
    used = {name for item in group for name in item.symbols.undefined}
    parts = []
    for item in group:
        symbols, weak = item.symbols, summary_of(item).weak
        replaced = {name for name in (*weak, *symbols.strong) if resolution.replaces(item, name)}
        kept = symbols.defined.intersection(summary_of(item).addresses) - replaced
        chosen = [name for name in weak if name in kept and resolution.chosen.get(name) is item]
        wrapped = resolution.wrapped & symbols.undefined
        is_later = item.position != group[0].position
        references = symbols.undefined - symbols.optional - symbols.thread_local - joined
        parts.append(
            Part(
                item.name,
                item.bitcode,
                final=[name for name in chosen if not _can_be_replaced_later(name in symbols.exported, line)],
                replaced=sorted(replaced),
                aliases=[(name, target) for name, target in resolution.assigned.items() if target in kept],
                wrapped=sorted(wrapped - joined),
                wrapped_and_joined=sorted(wrapped & joined),
                unwrapped=sorted(name for name in resolution.wrapped & kept if f"__real_{name}" in used),
                moves_constructors=is_later and any(map(item.elf.section, (".init_array", ".fini_array"))),
                references=sorted(filter(_LASTING_REFERENCE.fullmatch, references)) if is_later else [],
            )
        )
    return parts


def _can_be_replaced_later(is_exported: bool, line: Line) -> bool:
    is_bound_here = not is_exported or line.has("-Bsymbolic", "-Bsymbolic-functions")
    return line.has("-r", "--relocatable") or (line.has("-shared", "-Bshareable") and not is_bound_here)
