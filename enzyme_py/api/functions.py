"""A C, C++, Numba or IR function and its derivatives, callable on arrays."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, Literal

from numpy.typing import DTypeLike

from enzyme_py.api import dense
from enzyme_py.api.model import Model, Names, Roles, Sizes
from enzyme_py.api.native.flat import Form
from enzyme_py.api.native.plan import Plan
from enzyme_py.api.operation import Operation, value_of
from enzyme_py.api.signatures.signature import Shape
from enzyme_py.api.sources import Source, program_of, typed
from enzyme_py.api.sparse import Sparse, prepared
from enzyme_py.api.values import Array, as_array
from enzyme_py.api.vectors import unit_weight, vectors
from enzyme_py.options import Options

Language = Literal["c", "c++", "ir"]
_PLANS_KEPT = 64


class Function:
    """The function `name` of `source`, which is text, bitcode or a path; or a function that Numba compiles.

    Every method takes the arguments `wrt` first and then the others in order, or any by keyword, without the outputs
    and the integers that an array's shape gives. Arguments are never modified. With several outputs a value is a tuple,
    and if `wrt` is a sequence so is whatever has an entry for each.

    Each derivative is compiled when first used, and cached on disk.
    """

    def __init__(
        self,
        source: str | bytes | os.PathLike[str] | Callable[..., Any],
        name: str | None = None,
        *,
        shapes: Mapping[str, Shape] | None = None,
        wrt: Names = None,
        output: Names = None,
        inplace: Names = None,
        language: Language | None = None,
        dtypes: Mapping[str, DTypeLike] | None = None,
        flags: Sequence[str] = (),
        options: Options | None = None,
    ) -> None:
        """
        shapes: for arrays declared as pointers, their extents: `{"x": "n", "points": ("m", 3)}`.
        wrt: by default the first array of floats, or else the first float.
        output: arrays that it fills; by default, unless it returns a float, the last of floats that is not `const`.
        inplace: arrays that it updates. They are passed, and their new contents are outputs.
        language: by default from a path's suffix; text is C unless it is IR.
        dtypes: for IR, the element type of the arrays that do not hold doubles.
        flags: for clang, after `-O3 -march=native -fno-math-errno`.
        """
        if isinstance(flags, str):
            raise TypeError("`flags` is a list of words, such as ['-I', 'include']")
        roles, options = Roles(wrt, output, inplace), options or Options()
        self._source: Source
        if isinstance(source, (str, bytes, os.PathLike)):
            if name is None:
                raise TypeError("name the function, as in Function(source, 'loss')")
            self._source = typed(program_of(source, language, flags, options), name, roles, shapes or {}, dtypes or {})
        elif not type(source).__module__.startswith("numba."):
            raise TypeError(f"`source` must be text, a path, or a function under `numba.njit`, not {source!r}")
        elif name or language or dtypes:
            raise TypeError("a Numba function takes no `name`, `language` or `dtypes`")
        else:
            from enzyme_py.api.numba.functions import from_numba

            self._source = from_numba(source, roles, shapes or {}, tuple(flags), options)
        self.__setstate__((self._source,))

    def __getstate__(self) -> tuple[Source]:
        return (self._source,)

    def __setstate__(self, state: tuple[Source]) -> None:
        (self._source,) = state
        self._prepared = lru_cache(_PLANS_KEPT)(_prepare)
        self._growing_jacobian = partial(Sparse, self._source, Form.JACOBIAN, grows=True)
        self._growing_hessian = partial(Sparse, self._source, Form.HESSIAN, grows=True)

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        """The value."""
        model, inputs, plan = self._bind(_value, arguments, keywords)
        return model.value(_plain(plan(inputs)))

    def value_and_gradient(self, /, *arguments: Any, **keywords: Any) -> tuple[Any, Any]:
        """As `scipy.optimize.minimize` takes it with `jac=True`."""
        model, inputs, (plan, one) = self._bind(_gradient, arguments, keywords)
        inputs.append(one)
        return _value_and_gradient(model, plan(inputs))

    def gradient(self, /, *arguments: Any, **keywords: Any) -> Any:
        return self.value_and_gradient(*arguments, **keywords)[1]

    def vjp(self, /, *arguments: Any, cotangent: Any, **keywords: Any) -> tuple[Any, Any]:
        """The value, and the gradient of its inner product with `cotangent`, which is like the value."""
        model, inputs, plan = self._bind(_vjp, arguments, keywords)
        weights = vectors(plan.operation, model.outputs, model.has_several_outputs, cotangent, "cotangent")
        return _value_and_gradient(model, plan(inputs + weights))

    def jvp(self, /, *arguments: Any, tangent: Any, **keywords: Any) -> tuple[Any, Any]:
        """The value, and its derivative along `tangent`, which is like the gradient."""
        model, inputs, plan = self._bind(_jvp, arguments, keywords)
        results = _plain(plan(inputs + vectors(plan.operation, model.wrt, model.has_several_wrt, tangent, "tangent")))
        return model.value(results[: len(model.outputs)]), _by_output(model, results[len(model.outputs) :])

    def jacobian(self, /, *arguments: Any, **keywords: Any) -> Any:
        """Its shape is the value's followed by the input's. With several of each, it is indexed `[output][input]`."""
        model, inputs, blocks = self._bind(dense.jacobian, arguments, keywords)
        return _by_output(model, [_by_input(model, _plain(row)) for row in blocks(inputs)])

    def hessian(self, /, *arguments: Any, **keywords: Any) -> Any:
        """The Jacobian of the gradient."""
        model, inputs, (blocks, one) = self._bind(_hessian, arguments, keywords)
        return _by_input(model, [_by_input(model, _plain(row)) for row in blocks([*inputs, one])])

    def sparse_jacobian(self, /, *arguments: Any, **keywords: Any) -> Any:
        """A `scipy.sparse.csr_array`, with the floats of all outputs for rows and those of `wrt` for columns.

        The pattern is kept for arguments of the same shapes, and grows when a call needs more.
        """
        return self._bind(self._growing_jacobian, arguments, keywords)[2](*arguments, **keywords)

    def sparse_hessian(self, /, *arguments: Any, cotangent: Any = None, **keywords: Any) -> Any:
        """Likewise. With `cotangent`, which is like the value, it is that of their inner product: a Lagrangian."""
        return self._bind(self._growing_hessian, arguments, keywords)[2](*arguments, cotangent=cotangent, **keywords)

    def prepare_jacobian(self, /, *arguments: Any, pattern: Any = None, **keywords: Any) -> Sparse:
        """A sparse Jacobian with a fixed pattern: the one that is given, or else the one at these arguments."""
        return prepared(self._source, Form.JACOBIAN, pattern, arguments, keywords)

    def prepare_hessian(self, /, *arguments: Any, pattern: Any = None, lower: bool = False, **keywords: Any) -> Sparse:
        """Likewise. With `lower` it has only the lower triangle, as Ipopt takes it."""
        return prepared(self._source, Form.LOWER if lower else Form.HESSIAN, pattern, arguments, keywords)

    def hessian_vector_product(self, /, *arguments: Any, **keywords: Any) -> Any:
        """The vector `v` follows the arguments `wrt`, as `scipy.optimize.minimize` passes it to `hessp`."""
        if len(arguments) > (at := self._source.wrt_count):
            v, arguments = arguments[at], arguments[:at] + arguments[at + 1 :]
        elif (v := keywords.pop("v", None)) is None:
            raise TypeError("`hessian_vector_product` needs the vector `v`")
        model, inputs, (plan, one) = self._bind(_hessian_product, arguments, keywords)
        return _by_input(
            model, _plain(plan([*inputs, one, *vectors(plan.operation, model.wrt, model.has_several_wrt, v, "v")]))
        )

    def to_jax(self) -> Callable[..., Any]:
        """As a JAX function with the same arguments, which is differentiable in all of its floats."""
        from enzyme_py.api.frameworks.jax import JaxFunction

        return JaxFunction(self._source)

    def to_torch(self) -> Callable[..., Any]:
        """As a PyTorch operation with the same arguments, which is differentiable in all of its floats."""
        from enzyme_py.api.frameworks.torch import TorchFunction

        return TorchFunction(self._source)

    def _bind(
        self, prepare: Callable[[Model, Sizes], Any], arguments: Sequence[Any], keywords: Mapping[str, Any]
    ) -> tuple[Model, list[Array], Any]:
        model, arguments, keywords = self._source.specialise(arguments, keywords)
        inputs, sizes = model.bind(arguments, keywords, as_array)
        return model, inputs, self._prepared(prepare, model, sizes)


def _prepare(prepare: Callable[[Model, Sizes], Any], model: Model, sizes: Sizes) -> Any:
    return prepare(model, sizes)


def _value(model: Model, sizes: Sizes) -> Plan:
    return Plan(value_of(model, sizes))


def _jvp(model: Model, sizes: Sizes) -> Plan:
    return Plan(Operation(model, sizes, (model.float_outputs, model.wrt)), with_value=True)


def _vjp(model: Model, sizes: Sizes) -> Plan:
    return Plan(Operation(model, sizes, (model.float_outputs, model.wrt), open=1), with_value=True)


def _gradient(model: Model, sizes: Sizes) -> tuple[Plan, Array]:
    one = unit_weight(model, "a gradient")
    return _vjp(model, sizes), one


def _hessian(model: Model, sizes: Sizes) -> tuple[dense.Dense, Array]:
    one = unit_weight(model, "a Hessian")
    return dense.hessian(model, sizes), one


def _hessian_product(model: Model, sizes: Sizes) -> tuple[Plan, Array]:
    one = unit_weight(model, "a Hessian")
    return Plan(Operation(model, sizes, (model.float_outputs, model.wrt, model.wrt), open=1)), one


def _plain(arrays: Sequence[Array]) -> list[Any]:
    return [array if array.ndim else array.item() for array in arrays]


def _value_and_gradient(model: Model, results: Sequence[Array]) -> tuple[Any, Any]:
    plain, count = _plain(results), len(model.outputs)
    return model.value(plain[:count]), _by_input(model, plain[count:])


def _by_input(model: Model, entries: Sequence[Any]) -> Any:
    return tuple(entries) if model.has_several_wrt else entries[0]


def _by_output(model: Model, entries: Sequence[Any]) -> Any:
    """`entries` are those of the floats. An integer has no derivative."""
    found = dict(zip(model.float_outputs, entries, strict=True))
    return model.value([found.get(place) for place in model.outputs])
