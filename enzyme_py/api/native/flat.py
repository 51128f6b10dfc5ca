"""The C that restates the user's function as one from an array of doubles to another, and asks for a sparse derivative.

The buffers of its `py_body` are the command, `x`, `y`, the entries, each parameter, and the parameters' lengths.
"""

import ctypes
from enum import Enum, IntEnum, auto

from enzyme_py.api.model import Model, Places
from enzyme_py.api.native.entry import Buffer, as_c, call_of


class Form(Enum):
    JACOBIAN = auto()
    HESSIAN = auto()
    LOWER = auto()


class Word(IntEnum):
    """Of the command. Without a handle it makes one; otherwise it calls the function, with or without results."""

    HANDLE = 0
    FUNCTION = 1
    HAS_RESULTS = 2
    STATUS = 3
    INPUTS = 4
    OUTPUTS = 5
    IS_WHOLE = 6


class Calls(ctypes.Structure):
    """`EnzymeSparseCalls`. Those that run the user's function are called from C."""

    _fields_ = (
        ("cover", ctypes.c_void_p),
        ("add", ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p)),
        ("weigh", ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_double, ctypes.c_void_p)),
        ("evaluate", ctypes.c_void_p),
        ("release", ctypes.CFUNCTYPE(None, ctypes.c_void_p)),
    )


class Pattern(ctypes.Structure):
    """`EnzymeSparse`."""

    _fields_ = (
        *((name, ctypes.c_int) for name in ("rows", "columns", "count", "column_colours", "row_colours")),
        *((name, ctypes.c_int) for name in ("missing_row", "missing_column")),
        *((name, ctypes.POINTER(ctypes.c_int)) for name in ("starts", "row", "column")),
        ("calls", ctypes.POINTER(Calls)),
    )


_COMMAND = ", ".join(f"py_{word.name} = {word.value}" for word in Word)
_BODY = """enum { %s };
void *__enzyme_sparse_jacobian_py(void *, long, long), *__enzyme_sparse_hessian_py(void *, void *, long, long, int);
static double py_nothing(const double *py_x, void *py_data) { return 0; }
void py_body(void *const *py_buffers, const long *py_bytes) {
  long *py_words = (long *)py_buffers[0];
  void *py_handle = (void *)py_words[py_HANDLE], *py_x = py_buffers[1], *py_data = (void *)(py_buffers + 4);
  if (!py_handle) py_words[py_HANDLE] = (long)%s;
  else if (!py_words[py_HAS_RESULTS])
    ((void (*)(void *, void *, void *))py_words[py_FUNCTION])(py_handle, py_x, py_data);
  else py_words[py_STATUS] = ((int (*)(void *, void *, void *, void *, void *))py_words[py_FUNCTION])(
      py_handle, py_x, py_data, py_buffers[2], py_buffers[3]);
}"""
_SIZES = "py_words[py_INPUTS], py_words[py_OUTPUTS]"
_JACOBIAN = f"__enzyme_sparse_jacobian_py((void *)py_flat, {_SIZES})"
_HESSIAN = f"__enzyme_sparse_hessian_py((void *)py_nothing, (void *)py_flat, {_SIZES}, py_words[py_IS_WHOLE])"


def source(model: Model, form: Form) -> str:
    declarations, call = call_of(model)
    steps = [_parameter(model, place) for place in range(len(model.parameters))]
    lines = [
        *declarations,
        "static void py_flat(const double *py_x, double *py_y, void *py_data) {",
        "void *const *py_given = (void *const *)py_data;",
        f"const long *py_lengths = (const long *)py_given[{len(model.parameters)}];",
        *(before for before, _ in steps),
        f"{call};",
        *(after for _, after in steps),
        "}",
        _BODY % (_COMMAND, _JACOBIAN if form is Form.JACOBIAN else _HESSIAN),
    ]
    return as_c(model, lines) + "\n"


def _part(model: Model, array: str, places: Places, place: int) -> str:
    earlier = (f"py_lengths[{k}]" if model.parameters[k].shape else "1" for k in places[: places.index(place)])
    return f"({' + '.join([array, *earlier])})"


def _parameter(model: Model, place: int) -> tuple[str, str]:
    """The statements before the call, and after it. The function runs many times, so what it may write is a copy."""
    parameter, name = model.parameters[place], Buffer(place).name
    type, length = parameter.type, f"py_lengths[{place}]" if parameter.shape else "1"
    if parameter.shape is None and not parameter.is_float:
        return f"{type} {name} = *({type} *)py_given[{place}];", ""
    is_input, is_output = place in model.wrt, place in model.float_outputs
    given = _part(model, "py_x", model.wrt, place) if is_input else f"(({type} *)py_given[{place}])"
    result = _part(model, "py_y", model.float_outputs, place) if is_output else ""
    if not parameter.writable and (type == "double" or not is_input):
        return f"void *{name} = (void *){given};", ""

    def copy(to: str, source: str) -> str:
        return f"for (long py_k = 0, py_n = {length}; py_k < py_n; py_k++) {to}[py_k] = {source}[py_k];"

    own = f"(({type} *){name})"
    start = copy(own, given) * (place in model.inputs)
    if is_output and type == "double":
        return f"void *{name} = {result}; {start}", ""
    allocation = f"void *{name} = __builtin_calloc({length} + 1, sizeof({type})); if (!{name}) __builtin_abort();"
    return allocation + start, copy(result, own) * is_output + f"__builtin_free({name});"
