"""Groups a loop's accesses to shadows by how their addresses move."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from itertools import combinations

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.analysis.loops.affine import Addresses
from enzyme_py.linear.ops import Accumulate, LinearLoad, ShadowAccess


@dataclass(eq=False)
class Stream:
    """Accesses whose addresses differ by constants. With no `is_affine`, those to who knows where in one array."""

    is_affine: bool = True
    stride: int | None = None
    offsets: dict[ShadowAccess, int] = field(default_factory=dict)

    @property
    def is_ordered(self) -> bool:
        """Accumulations commute with each other; loads only with loads, and stores with nothing."""
        return any(not isinstance(it, Accumulate) for it in self.offsets)

    @property
    def only_reads(self) -> bool:
        return all(isinstance(it, LinearLoad) for it in self.offsets)

    @property
    def ties_iterations(self) -> bool:
        """Whether one iteration may need what another has left here."""
        return self.is_ordered and not self.only_reads and not (self.stride and self.width <= abs(self.stride))

    @property
    def may_be_reordered(self) -> bool:
        """In a loop marked parallel, LLVM joins accesses to neighbouring fields, even past a write of the same one."""
        accesses = list(self.offsets.items())
        return self.is_ordered and any(
            not isinstance(first, LinearLoad) and here == there and abs(self.stride or 0) > first.moved.size
            for (first, here), (_, there) in combinations(accesses, 2)
        )

    @property
    def spaces(self) -> set[Hashable]:
        return {target.shadow_space for it in self.offsets for target in it.objects}

    @property
    def lowest(self) -> ShadowAccess:
        return min(self.offsets, key=self.offsets.__getitem__)

    @property
    def width(self) -> int:
        return max(at + it.moved.size for it, at in self.offsets.items()) - min(self.offsets.values())


def find_streams(accesses: Iterable[ShadowAccess], addresses: Addresses) -> list[Stream]:
    streams = dict[Hashable, Stream]()
    for it in accesses:
        shadows = it.at.shadows
        is_plain = len(shadows) == 1 and bool(it.objects)
        form = addresses.of(shadows[0]) if is_plain else None
        key = form.base if form else base_pointer(shadows[0]) if is_plain else it
        stream = streams.setdefault(key, Stream(form is not None, form.stride if form else None))
        stream.offsets[it] = it.offset + (form.offset if form else 0)
    return list(streams.values())


def rivals(streams: list[Stream]) -> list[tuple[Stream, Stream]]:
    """The pairs that must lie apart if their accesses are to change places."""
    return [
        (a, b)
        for a, b in combinations(streams, 2)
        if (a.is_ordered or b.is_ordered)
        and not (a.only_reads and b.only_reads)
        and (a.spaces & b.spaces or not (a.spaces and b.spaces))
    ]
