"""What to make of a differentiated module. Plain values, so that asking does not import llvmlite."""

from dataclasses import dataclass
from enum import Enum

from enzyme_py.llvm.versions import LLVM_VERSION


class Format(Enum):
    TEXT = "ll"
    BITCODE = "bc"
    ASSEMBLY = "asm"
    OBJECT = "obj"

    @property
    def is_code(self) -> bool:
        return self in (Format.ASSEMBLY, Format.OBJECT)


@dataclass(frozen=True)
class Output:
    format: Format = Format.TEXT
    level: int | None = None
    """The `-O` pipeline to run, if any."""
    vectorise_loops: bool = True
    vectorise_straight_code: bool = True
    cpu: str = ""
    """For functions that name no processor; `native` is this one. By default, that of the other functions."""
    reader: int = LLVM_VERSION
    """The LLVM that has to read text output."""
