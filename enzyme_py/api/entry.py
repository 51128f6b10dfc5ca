"""The C function through which Python calls one derivative of the user's function.

It takes the function's arguments and a buffer for its result; then a shadow of each active array and of that buffer;
and, for a second derivative, a tangent of each active array and the buffer, and of each of their shadows.
Arrays arrive as NumPy objects, as asking NumPy for an address from Python costs a microsecond each.
"""

from collections.abc import Sequence
from enum import StrEnum

from enzyme_py.api.signature import Parameter, Signature

ENTRY = "py_entry"
"""Returns null, or the message of a C++ exception."""

# The address of the elements is the first field of NumPy's array object, in all of its ABIs.
_DATA = f"#define PY_DATA(array) (*(void **)((char *)(array) + {object.__basicsize__}))"
_PRELUDE = """
extern int enzyme_const, enzyme_dup;
#ifdef __cplusplus
#include <exception>
#include <string>
extern "C" {
#endif
void __enzyme_autodiff_py(void *, ...);
void __enzyme_fwddiff_py(void *, ...);
"""
_GUARDED = """
#ifdef __cplusplus
  static thread_local std::string py_message;
  try {{ {call}; }}
  catch (const std::exception &error) {{ return (py_message = error.what()).c_str(); }}
  catch (...) {{ return "an exception that is no std::exception"; }}
#else
  {call};
#endif
  return 0;
"""


class Derivative(StrEnum):
    NONE = "none"
    FORWARD = "forward"
    REVERSE = "reverse"
    SECOND = "forward over reverse"


def entry_source(signature: Signature, active: Sequence[Parameter], derivative: Derivative, language: str) -> str:
    """For IR, this stands alone; otherwise it follows the user's source."""
    names = [f"py_{index}" for index, _ in enumerate(signature.parameters)]
    typed = list(zip(names, signature.parameters, strict=True))
    shadowed = [name for name, parameter in typed if parameter in active]
    numbers = {name: parameter.type for name, parameter in typed if parameter.shape is None}

    def declare(words: Sequence[str]) -> str:
        return ", ".join(f"{numbers.get(word, 'void *')} {word}" for word in words)

    def tagged(words: Sequence[str], varying: Sequence[str], prefix: str) -> str:
        return ", ".join(f"enzyme_dup, {w}, {prefix}{w}" if w in varying else f"enzyme_const, {w}" for w in words)

    # The result goes through memory, so that one marker serves every result type and Python supplies the seed.
    primal, varying = [*names, "py_result"], [*shadowed, "py_result"]
    first = [*primal, *(f"d{name}" for name in varying)]
    second = [*varying, *(f"d{name}" for name in varying)]
    arguments = ", ".join(n if n in numbers or language != "c++" else f"({p.type} *){n}" for n, p in typed)
    store = "" if signature.result == "void" else f"*({signature.result} *)py_result = "
    lines = [_DATA, _PRELUDE]
    if language == "ir":
        lines.append(f'{signature.result} py_function({declare(names)}) __asm__("{signature.name}");')
    callee = "py_function" if language == "ir" else signature.name
    lines.append(f"static void py_primal({declare(primal)}) {{ {store}{callee}({arguments}); }}")
    words, call = primal, f"py_primal({', '.join(primal)})"
    if derivative is not Derivative.NONE:
        marker = "__enzyme_fwddiff_py" if derivative is Derivative.FORWARD else "__enzyme_autodiff_py"
        words, call = first, f"{marker}((void *)py_primal, {tagged(primal, varying, 'd')})"
    if derivative is Derivative.SECOND:
        lines.append(f"static void py_gradient({declare(first)}) {{ {call}; }}")
        words = [*first, *(f"t{name}" for name in second)]
        call = f"__enzyme_fwddiff_py((void *)py_gradient, {tagged(first, second, 't')})"
    unwrap = "".join(f"  {word} = PY_DATA({word});\n" for word in words if word not in numbers)
    header = f'__attribute__((visibility("default"))) const char *{ENTRY}({declare(words)})'
    lines += [f"{header} {{\n{unwrap}{_GUARDED.format(call=call)}}}", "#ifdef __cplusplus\n}\n#endif\n"]
    return "\n".join(lines)
