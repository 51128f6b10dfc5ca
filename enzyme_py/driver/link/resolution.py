"""Which objects does the linker put in the program, and which definition does it choose for each symbol?

Linkers differ in that, so we ask the user's: it links once into a scratch folder, and we read its map.
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.driver.c.arguments import Flag, Input, flatten
from enzyme_py.driver.c.clang import Clang
from enzyme_py.driver.link.line import Line
from enzyme_py.driver.link.objects import LinkedObject, objects_in

# Both styles of map list input sections, each followed by the symbols that the linker takes from it.
_GNU_SECTION = r" \S*\s+0x\w+\s+0x\w+ (?P<file>\S.*)"
_GNU_ENTRY = r"\s+0x\w+\s+(?P<entry>\S.*)"
_LLD_COLUMNS = r" *(?:(?:0x)?[0-9a-f]+ +){2,3}\d+ +"
_MAP_LINES = [
    re.compile(pattern)
    for pattern in (
        rf"{_LLD_COLUMNS}(?P<file>\S.*):\(.*\)",
        _GNU_SECTION,
        rf"{_LLD_COLUMNS}(?P<entry>\S.*)",
        _GNU_ENTRY,
    )
]
_ASSIGNMENT = re.compile(r"(?:\w+ ?\()?([\w.$]+) ?= ?(.*?)\)?")
_SPOILS_MAP = re.compile(r"--?(Map|icf)(=.*)?")


@dataclass(frozen=True)
class Resolution:
    objects: Sequence[LinkedObject]
    """In the order of the command line."""
    chosen: Mapping[str, LinkedObject | None]
    """The definition of each symbol that the map lists; None if it is in no ELF object."""
    assigned: Mapping[str, str]
    """The expression that `--defsym` or a script gives a symbol."""
    wrapped: frozenset[str]
    succeeded: bool

    def replaces(self, item: LinkedObject, symbol: str) -> bool:
        """Whether something takes the place of this object's definition."""
        if symbol in self.assigned:
            return True
        # A second strong definition is an error, unless the linker was told to allow it.
        may_lose = symbol in item.symbols.weak or (symbol in item.symbols.strong and self.succeeded)
        return may_lose and self.chosen.get(symbol, item) is not item

    def target(self, item: LinkedObject, symbol: str) -> str:
        """The symbol that this object's references to `symbol` lead to."""
        if symbol not in item.symbols.defined:
            if symbol in self.wrapped:
                symbol = f"__wrap_{symbol}"
            elif symbol.removeprefix("__real_") in self.wrapped:
                symbol = symbol.removeprefix("__real_")
        return self.assigned.get(symbol, symbol)


def resolve(line: Line, named: Sequence[LinkedObject], clang: Clang, scratch: Path) -> Resolution:
    flags = ["--print-map", "--no-gc-sections", "--strip-debug"]
    flags += [] if clang.is_zig else ["--no-demangle", "--unresolved-symbols=ignore-all"]  # Zig passes on few options
    arguments = [*flatten(for_trial(line.items)), f"-Wl,{','.join(flags)}", "-Qunused-arguments"]
    trial = clang.run([*arguments, "-o", str(scratch / "trial")], capture=True, hold_errors=True)
    listed, assigned = _read_map(os.fsdecode(trial.stdout))
    objects, chosen = _attribute(listed, named)
    if not objects:
        clang.finish(trial)
        advice = "link with GNU ld, gold, lld or mold"
        raise Refusal(Diagnostic("link", "cannot read the map that this linker prints", help=advice))
    assigned |= {name.strip(): value.strip() for name, _, value in (v.partition("=") for v in line.values("defsym"))}
    return Resolution(objects, chosen, assigned, frozenset(line.values("wrap")), not trial.returncode)


def for_trial(items: Sequence[Flag | Input]) -> Iterator[Flag | Input]:
    remaining = iter(items)
    for item in remaining:
        if isinstance(item, Input) or item[0] != "-Xlinker" or not _SPOILS_MAP.fullmatch(item[1]):
            yield item
        elif "=" not in item[1]:
            next(remaining, None)


def _read_map(text: str) -> tuple[dict[str, set[str]], dict[str, str]]:
    """The symbols that are listed under each input, and the assignments."""
    listed: dict[str, set[str]] = defaultdict(set)
    assigned, symbols = dict[str, str](), set[str]()
    for row in text.splitlines():
        if not (found := next(filter(None, (pattern.fullmatch(row) for pattern in _MAP_LINES)), None)):
            continue
        if found.lastgroup == "file":
            symbols = listed[found["file"]]
        elif assignment := _ASSIGNMENT.fullmatch(found["entry"]):
            assigned[assignment[1]] = assignment[2]
        else:
            symbols.add(found["entry"])
    return listed, assigned


def _attribute(
    listed: Mapping[str, set[str]], named: Sequence[LinkedObject]
) -> tuple[list[LinkedObject], dict[str, LinkedObject | None]]:
    """The objects that the map's inputs stand for, and the one that each symbol is taken from."""
    inputs = {name: _identity(name) for name in listed}
    known = {os.path.realpath(file) for file in {item.file for item in named}}
    known |= {os.path.realpath(item.file.parent / item.member) for item in named if item.is_thin}
    others = dict.fromkeys(file for file, _ in inputs.values() if file not in known and os.path.isfile(file))
    offered = [*(item for file in others for item in objects_in(Path(file), None)), *named]
    namesakes: dict[tuple[str, str], list[LinkedObject]] = defaultdict(list)
    for item in offered:
        namesakes[os.path.realpath(item.file), os.path.basename(item.member)].append(item)
        if item.is_thin:  # GNU ld calls it by its own path
            namesakes[os.path.realpath(item.file.parent / item.member), ""].append(item)

    chosen: dict[str, LinkedObject | None] = dict.fromkeys(symbol for symbols in listed.values() for symbol in symbols)
    loaded = set()
    for name, symbols in listed.items():
        # A library may have several members of one name. Then the symbols tell which are meant.
        candidates, unclaimed = namesakes[inputs[name]], set(symbols)
        for kind in ("strong", "weak"):
            for item in candidates:
                own = unclaimed & getattr(item.symbols, kind)
                unclaimed -= own
                chosen.update(dict.fromkeys(own, item))
                if own or len(candidates) == 1:
                    loaded.add(item)
    return [item for item in offered if item in loaded], chosen


def _identity(name: str) -> tuple[str, str]:
    """The file, and the member of it, that a linker calls `name`."""
    found = None if os.path.isfile(name) else re.fullmatch(r"(.*)\((.*)\)", name)
    return (os.path.realpath(found[1]), os.path.basename(found[2])) if found else (os.path.realpath(name), "")
