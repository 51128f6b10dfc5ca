"""Makes input number `n` from the seeds. The same number always gives the same input."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random

SEEDS = Path(__file__).parent / "seeds"
_TOKEN = re.compile(rb'[%@!c]?"[^"\n]*"|[%@!#$]?[-+\w$.]+|\s+|.')
_NUMBERS = (0, 1, -1, 2, 3, 7, 255, 4096, 1 << 20, 1 << 31, 1 << 32, 1 << 62, -(1 << 63), 1 << 70)
_TYPES = (
    *(b"i1", b"i8", b"i33", b"i64", b"i128", b"i8388608", b"half", b"float", b"double", b"x86_fp80", b"fp128"),
    *(b"ppc_fp128", b"bfloat", b"ptr", b"ptr addrspace(1)", b"<2 x double>", b"<2 x ptr>", b"<vscale x 2 x double>"),
    *(b"{}", b"[0 x double]", b"{ double, ptr }", b"[99999999999 x double]", b"<65537 x float>", b'target("t")'),
)
_CONSTANTS = (b"undef", b"poison", b"null", b"zeroinitializer", b"0", b"1.0", b"0x7FF8000000000000")

Tokens = list[bytes]


@cache
def _seeds() -> list[Tokens]:
    return [_TOKEN.findall(path.read_bytes()) for path in sorted(SEEDS.glob("*.ll"))]


def _pick(tokens: Tokens, rng: Random, pattern: bytes = rb"\S") -> int:
    wanted = re.compile(pattern)
    tries = (rng.randrange(len(tokens)) for _ in range(200))
    return next((k for k in tries if wanted.match(tokens[k])), 0)


def _borrow_token(tokens: Tokens, rng: Random) -> None:
    other = rng.choice(_seeds())
    tokens[_pick(tokens, rng)] = other[_pick(other, rng)]


def _swap_alike(tokens: Tokens, rng: Random) -> None:
    kind = rng.choice([rb"%", rb"@", rb"!\d", rb"[a-z]"])
    tokens[_pick(tokens, rng, kind)] = tokens[_pick(tokens, rng, kind)]


def _change_number(tokens: Tokens, rng: Random) -> None:
    tokens[_pick(tokens, rng, rb"\d")] = b"%d" % rng.choice(_NUMBERS)


def _use_constant(tokens: Tokens, rng: Random) -> None:
    tokens[_pick(tokens, rng, rb"[%@]")] = rng.choice(_CONSTANTS)


def _change_type(tokens: Tokens, rng: Random) -> None:
    at, new = _pick(tokens, rng, rb"(double|float|ptr|i\d+)$"), rng.choice(_TYPES)
    if rng.random() < 0.5:
        tokens[at] = new
    else:
        tokens[:] = [new if token == tokens[at] else token for token in tokens]


def _rename(tokens: Tokens, rng: Random) -> None:
    old = tokens[_pick(tokens, rng, rb"[%@]")]
    pieces = (b"\\22", b"\\0A", b"\\5C", b"\\FF", b"\\01", b" = ", b"@0", b"%1", b";", b"}", b"(", b", !dbg !1", b"0")
    new = old[:1] + b'"' + b"".join(rng.choices(pieces, k=rng.randint(1, 3))) + b'"'
    tokens[:] = [new if token == old else token for token in tokens]


def _nest(tokens: Tokens, rng: Random) -> None:
    at, depth = _pick(tokens, rng, rb"(double|ptr|i\d+)$"), rng.choices([2, 20, 500, 600, 20_000], [40, 10, 3, 3, 1])[0]
    opener, closer = rng.choice([(b"{", b"}"), (b"[1 x ", b"]"), (b"[2 x ", b"]")])
    tokens[at] = opener * depth + tokens[at] + closer * depth


def _move_line(tokens: Tokens, rng: Random) -> None:
    lines = b"".join(tokens).split(b"\n")
    source = lines if rng.random() < 0.7 else b"".join(rng.choice(_seeds())).split(b"\n")
    at = rng.randrange(len(lines))
    lines[at : at + rng.randint(0, 1)] = rng.choices(source, k=rng.randint(0, 1))
    tokens[:] = _TOKEN.findall(b"\n".join(lines)) or [b" "]


def _damage_byte(tokens: Tokens, rng: Random) -> None:
    data = bytearray(tokens[at := rng.randrange(len(tokens))] or b" ")
    data[rng.randrange(len(data))] = rng.randrange(256)
    tokens[at] = bytes(data)


def _cut(tokens: Tokens, rng: Random) -> None:
    at = rng.randrange(1, len(tokens) + 1)
    del tokens[at : at + rng.choice([1, 3, 10, len(tokens)])]


_MUTATIONS: tuple[Callable[[Tokens, Random], None], ...] = (
    *(_borrow_token, _swap_alike, _change_number, _use_constant, _change_type),
    *(_rename, _nest, _move_line, _damage_byte, _cut),
)


def mutated(number: int) -> bytes:
    rng = Random(number)
    tokens = list(rng.choice(_seeds()))
    for _ in range(rng.randint(1, 6)):
        rng.choice(_MUTATIONS)(tokens, rng)
    return b"".join(tokens)
