"""Stand-ins for the intrinsics that an older LLVM lacks.

An older reader takes an unknown intrinsic for an external function, and the user gets a link error that names it.
So each becomes a small internal function, which that reader inlines; one that we cannot write is refused.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from enzyme_py.diagnostics import Diagnostic, refuse_if_any

_DECLARATION = re.compile(r"^declare (?:[a-z_]+ )*?(\{.*\}|<.*>|\w+) @llvm\.([\w.]+)\((.*)\).*", re.M)
_TYPE = re.compile(r"<\d+ x \w+>|\b(?:i\d+|half|bfloat|float|double|x86_fp80|fp128|ptr)\b")
_LIBM_SUFFIXES = {"float": "f", "double": "", "x86_fp80": "l"}


@dataclass
class _Body:
    """The instructions of a stand-in, and the library functions that they call."""

    lines: list[str]
    declarations: dict[str, str]

    def add(self, instruction: str) -> str:
        self.lines.append(f"%v{len(self.lines)} = {instruction}")
        return f"%v{len(self.lines) - 1}"

    def libm(self, name: str, result: str, operands: list[tuple[str, str]]) -> str:
        name += _LIBM_SUFFIXES[operands[0][0]]
        self.declarations[name] = f"declare {result} @{name}({', '.join(t for t, _ in operands)})"
        return self.add(f"call {result} @{name}({', '.join(f'{t} {v}' for t, v in operands)})")


_Operands = list[tuple[str, str]]
# Writes one lane: (body, intrinsic, result types, typed operands) -> a value for each result type.
_Lane = Callable[[_Body, str, list[str], _Operands], list[str]]


def _library_call(body: _Body, name: str, results: list[str], operands: _Operands) -> list[str]:
    return [body.libm(name, results[0], operands)]


def _number_extremum(body: _Body, name: str, results: list[str], operands: _Operands) -> list[str]:
    return [body.libm(f"f{name[:3]}", results[0], operands)]


def _sine_and_cosine(body: _Body, name: str, results: list[str], operands: _Operands) -> list[str]:
    return [body.libm(part, results[0], operands) for part in ("sin", "cos")]


def _second_result_in_memory(body: _Body, name: str, results: list[str], operands: _Operands) -> list[str]:
    slot = body.add(f"alloca {results[1]}")
    return [body.libm(name, results[0], [*operands, ("ptr", slot)]), body.add(f"load {results[1]}, ptr {slot}")]


def _three_way(body: _Body, name: str, results: list[str], operands: _Operands) -> list[str]:
    (kind, left), (_, right) = operands
    above = body.add(f"zext i1 {body.add(f'icmp {name[0]}gt {kind} {left}, {right}')} to {results[0]}")
    below = body.add(f"icmp {name[0]}lt {kind} {left}, {right}")
    return [body.add(f"select i1 {below}, {results[0]} -1, {results[0]} {above}")]


def _identity(body: _Body, name: str, results: list[str], operands: _Operands) -> list[str]:
    return [operands[0][1]]


# The release that introduced each intrinsic, and its stand-in if it has one.
_INTRINSICS: dict[str, tuple[int, _Lane | None]] = {
    "threadlocal.address": (16, _identity),
    "ldexp": (17, _library_call),
    "frexp": (17, _second_result_in_memory),
    "vector.reduce.fmaximum": (17, None),
    "vector.reduce.fminimum": (17, None),
    "exp10": (18, _library_call),
    **dict.fromkeys(("tan", "asin", "acos", "atan", "sinh", "cosh", "tanh"), (19, _library_call)),
    **dict.fromkeys(("scmp", "ucmp"), (19, _three_way)),
    **dict.fromkeys(("vector.reverse", "vector.splice", "vector.interleave2", "vector.deinterleave2"), (19, None)),
    "atan2": (20, _library_call),
    "sincos": (20, _sine_and_cosine),
    **dict.fromkeys(("minimumnum", "maximumnum"), (20, _number_extremum)),
    **dict.fromkeys(("stepvector", "experimental.vector.extract.last.active", "experimental.vector.match"), (20, None)),
    "modf": (21, _second_result_in_memory),
    **dict.fromkeys(("vector.partial.reduce", "loop.dependence", "clmul"), (22, None)),
}


def replace_intrinsics(text: str, reader: int) -> str:
    replaced, declarations, errors = set[str](), dict[str, str](), list[Diagnostic]()

    def replace(found: re.Match[str]) -> str:
        result, symbol, parameters = found.groups()
        name = next((name for name in _INTRINSICS if symbol.startswith(f"{name}.")), None)
        if name is None or reader >= _INTRINSICS[name][0]:
            return found[0]
        lane, types = _INTRINSICS[name][1], _TYPE.findall(parameters)
        if lane is None or re.search(r"half|bfloat|fp128|vscale", parameters):
            errors.append(_unwritable(symbol, reader))
            return found[0]
        replaced.add(symbol)
        body = _Body([], declarations)
        value = _each_lane(body, lane, name, result, types)
        header = f"define internal {result} @llvm.{symbol}({', '.join(f'{t} %a{i}' for i, t in enumerate(types))})"
        return "\n  ".join([f"{header} alwaysinline nounwind {{", *body.lines, f"ret {result} {value}\n}}"])

    text = _DECLARATION.sub(replace, text)
    refuse_if_any(errors)
    if replaced:
        text = re.sub(r"@llvm\.([\w.]+)", lambda m: f"@enzyme.{m[1]}" if m[1] in replaced else m[0], text)
    missing = (line for name, line in declarations.items() if not re.search(rf"^de\w+ .*@{name}\(", text, re.M))
    return text + "".join(f"{line}\n" for line in missing)


def _each_lane(body: _Body, lane: _Lane, name: str, result: str, parameters: list[str]) -> str:
    fields = _TYPE.findall(result)
    scalars = [_element(field) for field in fields]
    if width := re.match(r"<(\d+) x", fields[0]):
        values = ["poison"] * len(fields)
        for index in range(int(width[1])):
            operands = [
                (_element(t), body.add(f"extractelement {t} %a{i}, i32 {index}")) for i, t in enumerate(parameters)
            ]
            parts = zip(fields, values, scalars, lane(body, name, scalars, operands), strict=True)
            values = [body.add(f"insertelement {f} {v}, {s} {part}, i32 {index}") for f, v, s, part in parts]
    else:
        values = lane(body, name, scalars, [(t, f"%a{i}") for i, t in enumerate(parameters)])
    if not result.startswith("{"):
        return values[0]
    aggregate = "poison"
    for index, (field, value) in enumerate(zip(fields, values, strict=True)):
        aggregate = body.add(f"insertvalue {result} {aggregate}, {field} {value}, {index}")
    return aggregate


def _element(kind: str) -> str:
    return kind.rstrip(">").rpartition(" ")[2]


def _unwritable(symbol: str, reader: int) -> Diagnostic:
    return Diagnostic(
        "older-llvm",
        f"cannot write `llvm.{symbol}` for LLVM {reader}, which lacks it",
        help="write an object with `--emit=obj`, or leave out `-O` and let your compiler optimise",
    )
