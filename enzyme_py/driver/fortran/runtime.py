"""Carry the types of the arguments of flang's run-time library from FIR to LLVM IR.

The library takes descriptors, and finds their rank and type as it runs. Our stand-ins for it are made for one rank and
type each, so every call gets an attribute that lists them. Only a callee's name survives flang's code generation: each
list of types first gets a name of its own.
"""

import re
from dataclasses import dataclass

from enzyme_py.driver.fortran.fir import FirType, Listing
from enzyme_py.rules.fortran import TYPES

_BARE_SCALAR = ("_FortranAPushArrayConstructorSimpleScalar", 1)
"""The one argument that is data, and has no descriptor."""
_DECLARATION = re.compile(r"^ *func\.func private @(_FortranA\w+)\(.*", re.M)
_TYPED_CALL = re.compile(r"^(  .*@_FortranA\w+)\.typed(\d+)(\(.*\))", re.M)
_TYPED_DECLARATION = re.compile(r"^declare .*@_FortranA\w+\.typed\d+\(.*\n", re.M)


@dataclass(frozen=True)
class Typed:
    fir: str
    lists: list[str]

    def restored(self, llvm: str) -> str:
        """The IR that flang made of `fir`, with the library's own names again."""
        declared = set(re.findall(r"^declare .*@(_FortranA\w+)\(", llvm, re.M))

        def once(declaration: re.Match[str]) -> str:
            line = re.sub(r"\.typed\d+|!dbg !\d+ ", "", declaration[0])
            name = line.partition("@")[2].partition("(")[0]
            is_new = name not in declared
            declared.add(name)
            return line * is_new

        llvm = _TYPED_DECLARATION.sub(once, llvm)
        return _TYPED_CALL.sub(lambda call: f'{call[1]}{call[3]} "{TYPES}"="{self.lists[int(call[2])]}"', llvm)


def with_types(fir: str) -> Typed:
    listing, declarations = Listing(fir), {found[1]: found[0] for found in _DECLARATION.finditer(fir)}
    numbers, added = dict[str, int](), dict[str, str]()
    for index, call in listing.calls():
        if call.symbol not in declarations or call.symbol.startswith("_FortranAio"):
            continue
        arguments = enumerate(zip(call.operands, call.signature[0], strict=True))
        types = " ".join(_describe(listing, *pair, (call.symbol, k) == _BARE_SCALAR) for k, pair in arguments)
        if types.strip("- "):
            name = f"{call.symbol}.typed{numbers.setdefault(types, len(numbers))}"
            added[name] = declarations[call.symbol].replace(call.symbol, name, 1)
            listing.lines[index] = listing.lines[index].replace(f"@{call.symbol}(", f"@{name}(", 1)
    return Typed(listing.text(list(added.values())), list(numbers))


def _describe(listing: Listing, value: str, passed: str, is_scalar: bool) -> str:
    """As `rules.fortran.kinds.Kind.parse` reads it."""
    value, text = listing.unconverted(value, passed)
    type, source = FirType.of(text), listing.definition(value)
    if source.name in ("fir.absent", "fir.zero_bits") and FirType.of(passed).has_descriptor:
        return "absent"
    if not (type.has_descriptor or is_scalar):
        return "-"
    while source.name in ("fir.embox", "fir.rebox", "fir.declare", "fir.convert") and '".tmp' not in source.text:
        source = listing.definition(source.operands[0])
    is_fresh = source.name == "fir.allocmem" or '".tmp' in source.text or source.symbol.startswith("_QQ")
    traits = [wrapper for wrapper in type.wrappers if wrapper in ("class", "heap", "ptr")] + ["fresh"] * is_fresh
    return "/".join([type.element, "*" if "*" in type.extents else str(len(type.extents)), *traits])
