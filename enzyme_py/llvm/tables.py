"""Keeps large tables of plain numbers out of a module's text. To print and parse them would take most of a build.

LLVM's code generator gives their bytes, and the text gets a stand-in of the same type (`ir/tables.py`). No optimiser
may see a stand-in, so the bytes go back before the module is compiled.
"""

import hashlib
import re

from llvmlite import binding

from enzyme_py.elf import ElfObject, is_object
from enzyme_py.ir.module import Module
from enzyme_py.ir.tables import SET_ASIDE
from enzyme_py.llvm.bitstream import blanked, outline

LEAST_BYTES = 1 << 16
"""Of a table, without its last zeros. LLVM folds a smaller one into the code that we differentiate."""
_LEAST_SHARE = 1 / 4
"""Of the bitcode, that is constants. The rest has to be read twice."""
_MOST_GROWTH = 16
"""From bitcode to bytes. What grows more is mostly zeros, and has a short text."""
_TARGETS = re.compile(r"(x86_64|aarch64)-.*linux")
_STAND_IN = re.compile(rf', partition "{SET_ASIDE}(\w+)"')
_Kind = binding.TypeKind
_NUMBERS = (_Kind.integer, _Kind.half, _Kind.bfloat, _Kind.float, _Kind.double, _Kind.x86_fp80, _Kind.fp128)


class Tables:
    """Those of one build, by the hash that their stand-ins have."""

    def __init__(self) -> None:
        self._bytes: dict[str, bytes] = {}

    def take_from(self, module: binding.ModuleRef, bitcode: bytes | None) -> bytes | None:
        """None if `module` has no such tables. Otherwise it is spoilt, and the result is to be read in its place."""
        if not (sizes := _sizes(module)):
            return None
        bitcode = bitcode or bytes(module.as_bitcode())
        if not (found := outline(bitcode)):
            return None
        indices = [index for index, size in sizes.items() if size <= _MOST_GROWTH * found.constant_bytes]
        is_worthwhile = found.constant_bytes >= max(LEAST_BYTES, _LEAST_SHARE * len(bitcode))
        if not (indices and is_worthwhile) or len(found.initializers) != len(list(module.global_variables)):
            return None
        if found.assembly:  # an error in it would end the process
            module = binding.parse_bitcode(blanked(bitcode, found.assembly), binding.create_context())
        if not (contents := _compiled(module, indices)):
            return bitcode
        without = blanked(bitcode, (found.initializers[index] for index in contents))
        text = Module(str(binding.parse_bitcode(without, binding.create_context())))
        names = list(text.variables)
        for index, (data, alignment) in contents.items():
            self._bytes[digest := hashlib.sha256(data).hexdigest()] = data
            head, type, rest = _split(text, names[index])
            head = re.sub(r'^(@(?:"[^"]*"|\S+) = )external ', r"\1", head)
            rest = f', partition "{SET_ASIDE}{digest}", align {alignment}{rest}'  # its own alignment wins, being later
            text.set_text(names[index], f"{head} {type} poison{rest}")
        return str(text).encode()

    def put_back(self, text: str) -> str:
        """As strings, which LLVM reads many times faster than numbers."""
        if not self._bytes:
            return text
        module = Module(text)
        for name, line in list(module.global_lines.items()):
            if stand_in := _STAND_IN.search(line):
                (head, _, rest), data = _split(module, name), self._bytes[stand_in[1]]
                rest, escaped = rest.removeprefix(" poison").replace(stand_in[0], ""), data.hex("\\")
                module.set_text(name, f'{head} [{len(data)} x i8] c"\\{escaped}"{rest}')
        return str(module)


def _sizes(module: binding.ModuleRef) -> dict[int, int]:
    """Of the large variables that hold no pointers, by their index."""
    if not (_TARGETS.match(module.triple) and module.data_layout):
        return {}
    layout, sizes = binding.create_target_data(module.data_layout), {}
    for index, variable in enumerate(module.global_variables):
        type = variable.global_value_type
        if not variable.is_declaration and _is_plain(type) and (size := layout.get_abi_size(type)) >= LEAST_BYTES:
            sizes[index] = size
    return sizes


def _is_plain(type: binding.TypeRef) -> bool:
    pending = [type]
    while pending:
        if (kind := (type := pending.pop()).type_kind) in (_Kind.array, _Kind.struct, _Kind.vector):
            pending += type.elements
        elif kind not in _NUMBERS:
            return False
    return True


def _compiled(module: binding.ModuleRef, indices: list[int]) -> dict[int, tuple[bytes, int]]:
    """The bytes and the least alignment of those variables that turn out to be tables."""
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    machine = binding.Target.from_triple(module.triple).create_target_machine(opt=0, codemodel="default")
    builder = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(0))
    variables, (hide, drop) = list(module.global_variables), (binding.ModulePassManager() for _ in range(2))
    for variable in variables:
        variable.name = ""  # `llvm.used` and its kin then keep nothing
        variable.linkage = "external" if variable.is_declaration else "internal"
    hide.add_internalize_pass()
    hide.add_strip_symbols_pass()
    hide.run(module, builder)
    for index in indices:
        variables[index].name, variables[index].linkage = f"{SET_ASIDE}{index}", "external"
    drop.add_global_dead_code_eliminate_pass()
    drop.run(module, builder)
    # An integer may be computed from an address.
    if any(module.functions) or len(list(module.global_variables)) != len(indices):
        return {}
    if not is_object(code := machine.emit_object(module)) or (elf := ElfObject(code)).has_relocations:
        return {}
    layout, contents = binding.create_target_data(module.data_layout), elf.variables()
    found = {index: contents.get(variables[index].name, b"") for index in indices}
    return {
        index: (data, layout.get_abi_alignment(variables[index].global_value_type))
        for index, data in found.items()
        if len(data.rstrip(b"\0")) >= LEAST_BYTES
    }


def _split(module: Module, name: str) -> tuple[str, str, str]:
    """A variable's line: before its type, the type, and after it."""
    cursor = module.cursor(line := module.global_lines[name])
    while cursor.take() not in ("global", "constant"):
        pass
    head, start = cursor.since(0), cursor.at
    cursor.skip_group()
    return head, cursor.since(start), line[len(cursor.since(0)) :]
