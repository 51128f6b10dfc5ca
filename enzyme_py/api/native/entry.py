"""The C function that runs one derivative of the user's function, on buffers that `runner.c` provides.

It nests markers. Level 0 is reverse mode, if that is used, and each later level is forward mode over those before it.
"""

from dataclasses import dataclass
from typing import NamedTuple

from enzyme_py.api.model import Model, Places

REVERSE = 0
_DECLARATIONS = """void __enzyme_autodiff_py(void *, ...), __enzyme_fwddiff_py(void *, ...);
void __enzyme_double_py(void *), __enzyme_float_py(void *);
extern const long py_zero;"""


class Buffer(NamedTuple):
    place: int
    levels: tuple[int, ...] = ()
    """None for the parameter itself. Each makes it the shadow, at that level, of the buffer without it."""

    @property
    def name(self) -> str:
        return "py_" + "_".join(map(str, (self.place, *self.levels)))


@dataclass(frozen=True)
class Kernel:
    model: Model
    gradient: Places | None
    """The inputs that are active in reverse mode."""
    directions: tuple[Places, ...]
    """The inputs that are active at each forward level."""
    width: int = 1
    """Of the last level."""

    @property
    def levels(self) -> list[int]:
        return [*[REVERSE] * (self.gradient is not None), *range(1, len(self.directions) + 1)]

    def is_written(self, buffer: Buffer) -> bool:
        return self.model.parameters[buffer.place].writable or REVERSE in buffer.levels

    def buffers(self, depth: int | None = None) -> list[Buffer]:
        """The arguments of the function that holds the first `depth` levels."""
        buffers = [Buffer(place) for place in range(len(self.model.parameters))]
        for level in self.levels[:depth]:
            buffers += [Buffer(b.place, (*b.levels, level)) for b in buffers if self._is_active(b, level)]
        return buffers

    def width_at(self, level: int) -> int:
        return self.width if level == self.levels[-1] else 1

    def _is_active(self, buffer: Buffer, level: int) -> bool:
        if self.is_written(buffer):  # it can carry derivatives from one statement to another
            return self.model.parameters[buffer.place].is_float
        active = self.gradient if level == REVERSE else self.directions[level - 1]
        return not buffer.levels and buffer.place in (active or ())

    def _hints(self) -> str:
        """Say that the active arrays hold floats, in any element. Their uses may be copies, or work on their bits."""
        places = sorted({buffer.place for buffer in self.buffers() if buffer.levels})
        arrays = [(Buffer(place).name, self.model.parameters[place]) for place in places]
        reals = [(name, "double" if p.dtype.char in "dD" else "float") for name, p in arrays if p.shape]
        return "".join(f"__enzyme_{real}_py(({real} *){name} + py_zero); " for name, real in reals)

    def source(self) -> str:
        """Defines `py_body`. For IR this stands alone; otherwise it follows the user's source."""
        model = self.model
        # Floats go through memory, so that one marker serves every type, and the caller supplies the seeds.
        integers = {Buffer(k): p.type for k, p in enumerate(model.parameters) if p.shape is None and not p.is_float}

        def define(name: str, buffers: list[Buffer], statement: str) -> str:
            declared = ", ".join(f"{integers.get(buffer, 'void *')} {buffer.name}" for buffer in buffers)
            return f"static void {name}({declared}) {{ {statement}; }}"

        def fetched(buffer: Buffer) -> str:
            address = f"py_buffers[{everything.index(buffer)}]"
            return f"*({integers[buffer]} *){address}" if buffer in integers else address

        everything, (declaration, call) = self.buffers(), call_of(model)
        lines = [_DECLARATIONS, *declaration, define("py_level0", self.buffers(0), self._hints() + call)]
        statement = f"py_level0({', '.join(map(fetched, everything))})"
        for depth, level in enumerate(self.levels):
            is_last, width = level == self.levels[-1], self.width_at(level)
            words = [f"(void *)py_level{depth}", *[f"enzyme_width, {width}"] * (width > 1)]
            for buffer in self.buffers(depth):
                shadow = Buffer(buffer.place, (*buffer.levels, level))
                pair = [fetched(b) if is_last else b.name for b in (buffer, shadow) if b in everything]
                tag = f"enzyme_dupv, py_bytes[{everything.index(buffer)}]" if width > 1 else "enzyme_dup"
                words += [tag if len(pair) == 2 else "enzyme_const", *pair]
            statement = f"__enzyme_{'autodiff' if level == REVERSE else 'fwddiff'}_py({', '.join(words)})"
            if not is_last:
                lines.append(define(f"py_level{depth + 1}", self.buffers(depth + 1), statement))
        lines.append(f"void py_body(void *const *py_buffers, const long *py_bytes) {{ {statement}; }}")
        return f"extern int enzyme_const, enzyme_dup, enzyme_dupv, enzyme_width;\n{as_c(model, lines)}\n"


def call_of(model: Model) -> tuple[list[str], str]:
    """What must be declared, and a call of the function on its buffers: integers, and `void *` for all else."""
    signature, callee, declarations = model.signature, model.signature.name, []
    if model.program.language == "ir":
        types = ", ".join(p.type if p.shape is None else "void *" for p in signature.parameters)
        symbol, callee = "".join(f"\\{byte:03o}" for byte in (signature.symbol or callee).encode()), "py_function"
        declarations.append(f'{signature.result} {callee}({types}) __asm__("{symbol}");')
    arguments = ", ".join(
        (f"*({p.type} *)" if p.shape is None and p.is_float else p.cast) + Buffer(place).name
        for place, p in enumerate(signature.parameters)
    )
    store = f"*({signature.result} *){Buffer(len(signature.parameters)).name} = " * (signature.result != "void")
    return declarations, f"{store}{callee}({arguments})"


def as_c(model: Model, lines: list[str]) -> str:
    text = "\n".join(lines)
    return f'extern "C" {{\n{text}\n}}' if model.program.language == "c++" else text
