"""What messages call the parameters of a differentiated function."""

from enzyme_py.analysis.memory.points_to import RECORD
from enzyme_py.ir.function import Function
from enzyme_py.markers.thunk import Thunk


def parameter_name(target: Function, index: int) -> str:
    """The result's index is -1."""
    parameters = target.parameters
    if index < 0 or "sret" in parameters[index].attributes:
        return "the result"
    number, name = index + ("sret" not in parameters[0].attributes), parameters[index].name
    return f"argument {number}" + (f" (`{name}`)" if name.isidentifier() and name[0] != "_" else "")


def input_name(target: Function, thunk: Thunk, parameter: int, offset: int) -> str:
    """Of what lies `offset` bytes after where one of the thunk's parameters points."""
    if parameter == RECORD:
        index = [k for k, field in thunk.fields.items() if field == 0 or thunk.record.offsets[field] <= offset][-1]
    else:
        index = thunk.direct[parameter - 2]
    return f"{parameter_name(target, index)} of `{target.name}`"
