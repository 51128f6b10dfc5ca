"""The rule that a user would write for a function without one, with its mathematics left blank."""

from enzyme_py.demangle import qualified_name
from enzyme_py.ir.ops import Call
from enzyme_py.ir.types import PTR, VOID, IntType, Type, is_float

_C_TYPES = {"i1": "bool", "i8": "char", "i16": "short", "i32": "int", "i64": "long", "x86_fp80": "long double"}
_INDENT = "\n    "


def _declared(type: Type, name: str) -> str:
    return f"void *{name}" if type == PTR else f"{_C_TYPES.get(type.text, type.text)} {name}"


def rule_to_write(call: Call) -> str:
    """The end of a sentence, and then the rule."""
    name = qualified_name(call.callee) or call.callee
    arguments = {f"x{k}": argument.type for k, argument in enumerate(call.arguments, 1)}
    if is_float(call.type) and all(is_float(type) or isinstance(type, IntType) for type in arguments.values()):
        listed = ", ".join(f'"{x}"' if is_float(type) else f'"{x}: int"' for x, type in arguments.items())
        partials = ", ".join(f'{x} = "..."' for x, type in arguments.items() if is_float(type))
        lines = [
            f"[{name}]" if name.isidentifier() else f'["{name}"]',
            f"args = [{listed}]",
            f"partials = {{ {partials} }}",
        ]
        return _INDENT.join(["put its derivatives in a file for `--rules FILE`:", *lines])
    stem = name.rpartition("::")[2]
    parameters = ", ".join(_declared(type, prefix + x) for x, type in arguments.items() for prefix in ("", "d"))
    result = "void" if call.type == VOID else f"struct {stem}_pair"
    lines = [f"{result} {{ {_declared(call.type, 'value')}; {_declared(call.type, 'tangent')}; }};"] * (
        call.type != VOID
    )
    lines += [
        f"{result} {stem}_forward({parameters}) {{ ... }}",
        f"void *__enzyme_register_derivative_{stem}[] = {{(void *){name}, (void *){stem}_forward}};",
    ]
    return _INDENT.join(["write a forward rule, which serves both modes if it is linear in its tangents:", *lines])
