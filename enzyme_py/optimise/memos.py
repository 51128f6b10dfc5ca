"""Lets the rows of a Jacobian, which are calls of one small derivative at one point, share their costly arithmetic.

LLVM cannot, since the caller's stores may change the inputs. So the caller's frame remembers the last arguments and
results of each costly operation, which runs again only if a bit of its arguments has changed.
"""

from collections import defaultdict
from collections.abc import MutableMapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from enzyme_py.ir.builder import NOALIAS, Builder, inserting_before
from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.edit import split_block
from enzyme_py.ir.function import Block, Function, substitute
from enzyme_py.ir.ops import Call, Instruction, Phi, Store, arguments_of, inputs_of, new_slot
from enzyme_py.ir.types import DOUBLE, FLOAT, I8, PTR, ArrayType, integer
from enzyme_py.ir.values import Argument, Constant, Int, Symbol, Value, i64
from enzyme_py.markers.adapter import Derivative
from enzyme_py.markers.decode import Site
from enzyme_py.markers.request import Passing
from enzyme_py.rules.calls import Calls

_LARGEST, _MOST_GROUPS, _WORD = 1500, 48, 8
_CHANGE_ROUNDING = ("fesetround", "fesetenv", "feupdateenv", "llvm.x86.sse.ldmxcsr", "llvm.aarch64.set.fpcr")


@dataclass
class _Group:
    """Operations of one block that depend on nothing but the `keys` and each other."""

    keys: list[Value]
    members: list[Instruction] = field(default_factory=list)


class Memos:
    """Of one function with markers. `generated` has the derivatives, and receives their versions that remember."""

    def __init__(self, caller: Function, generated: MutableMapping[str, Function], calls: Calls) -> None:
        self._caller, self._generated, self._calls, self._module = caller, generated, calls, calls.book.module
        self._sites = defaultdict[str, list[Call]](list)
        self._repeated: set[str] = set()
        self._versions: dict[str, str | None] = {}
        self._size = self._groups = 0

    @cached_property
    def _flow(self) -> Flow:
        return Flow(self._caller)

    def note(self, site: Site, derivative: Derivative) -> None:
        """While the marker's call still has its own operands."""
        may_round_otherwise = "strictfp" in self._caller.attributes or any(n in self._module for n in _CHANGE_ROUNDING)
        if site.request.split or site.request.state or derivative.size > _LARGEST or may_round_otherwise:
            return
        loop = self._flow.loop_of.get(site.call.block)
        varied = (passed.primal for passed in site.passed if passed.activity is not Passing.CONST)
        inputs = [site.call.operands[k] for k in varied if k is not None]
        if self._sites[derivative.entry] or (loop and loop.parent and _seem_unchanged(inputs, loop)):
            self._repeated.add(derivative.entry)
        self._sites[derivative.entry].append(site.call)

    def share(self) -> None:
        """Once the markers have been replaced."""
        memo = new_slot(I8, "enzyme.memo", _WORD)
        calls = (call for entry, sites in self._sites.items() if entry in self._repeated for call in sites)
        for call in calls:
            self._redirect(call, memo)
        if memo.users:
            memo.element = ArrayType(self._size, I8)
            with inserting_before(self._caller, self._caller.entry.instructions[0]) as build:
                build.location = None
                build.memset(build.emit(memo), i64(self._size))

    def _redirect(self, call: Call, memo: Value) -> None:
        if call.callee in self._generated and call.callee not in self._versions:
            self._versions[call.callee] = None
            self._versions[call.callee] = self._version(self._generated[call.callee])
        if version := self._versions.get(call.callee):
            call.operands = [*call.arguments, memo, Symbol(version)]

    def _version(self, original: Function) -> str | None:
        """The name of a copy that takes the memo as its last parameter, if it has any use for one."""
        function = original.clone(self._module.fresh_name(original.name + ".remembering"))
        function.parameters.append(memo := Argument(PTR, "memo", NOALIAS))
        flow = Flow(function)
        blocks = [block for block in flow.order if flow.loop_of[block] is flow.top and not function.variadic]
        for call in (it for block in blocks for it in block.instructions if isinstance(it, Call)):
            self._redirect(call, memo)
        groups = [group for block in blocks for group in self._costly(block)][: _MOST_GROUPS - self._groups]
        self._groups += len(groups)
        for group in reversed(groups):
            self._remember(function, group, memo)
        if not memo.users:
            return None
        self._generated[function.name] = function
        return function.name

    def _costly(self, block: Block) -> list[_Group]:
        groups: list[_Group] = []
        for it in filter(self._is_costly, block.instructions):
            keys = [value for value in dict.fromkeys(it.operands) if not isinstance(value, Constant)]
            group = next((g for g in groups if set(keys) <= {*g.keys, *g.members}), None)
            if group is None:
                groups.append(group := _Group(keys))
            group.members.append(it)
        return groups

    def _is_costly(self, it: Instruction) -> bool:
        effect, arguments = self._calls.of(it), arguments_of(it)
        is_call = it.op == "call" and effect.is_libm and effect.is_pure and not effect.is_cheap
        is_on_floats = all(value.type in (FLOAT, DOUBLE) for value in (it, *arguments))
        return (is_call or it.op == "fdiv") and is_on_floats and bool(it.users)

    def _remember(self, function: Function, group: _Group, memo: Value) -> None:
        block = group.members[0].block
        rest = split_block(function, block, block.instructions.index(group.members[0]))
        build, again = Builder(function, block), Builder(function, function.add_block("changed"))
        is_filled, *places = self._places(build, memo, 1 + len(group.keys) + len(group.members))
        same: list[Value] = [build.compare("ne", build.load(I8, is_filled), 0)]
        again.store(Int(I8, 1), is_filled)
        # LLVM may have hoisted the operation above the test that makes its operands defined.
        fresh: dict[Value, Value] = {key: build.op("freeze", key.type, key) for key in group.keys}
        for key, place in zip(group.keys, places, strict=False):
            bits = build.cast("bitcast", fresh[key], integer(8 * key.type.size))
            same.append(build.compare("eq", build.load(bits.type, place), bits))
            again.store(bits, place)
        results: dict[Value, Value] = {}
        for it, place in zip(group.members, places[len(group.keys) :], strict=True):
            again.store(fresh.setdefault(it, again.emit(it.copy(fresh.get(v, v) for v in it.operands))), place)
            known = build.load(it.type, place)
            results[it] = Builder(function, rest).phi(it.type, (known, block), (fresh[it], again.block))
        build.branch(build.all(same), rest, again.block)
        again.jump(rest)
        substitute(results)

    def _places(self, build: Builder, memo: Value, count: int) -> list[Value]:
        self._size += count * _WORD
        return [build.offset(memo, self._size - k * _WORD) for k in range(count, 0, -1)]


def _seem_unchanged(inputs: Sequence[Value], loop: Loop) -> bool:
    """Whether the loop leaves alone the variables that these come from. What they point to is tested at run time."""
    assigned = {it.address for it in loop.instructions() if isinstance(it, Store)}
    parts = reachable(inputs, lambda value: inputs_of(value) if loop.defines(value) else ())
    changing = (it for it in parts if isinstance(it, Instruction) and loop.defines(it))
    return not any(isinstance(it, Phi) or (it.op == "load" and it.operands[0] in assigned) for it in changing)
