"""Which second half is the tape of an `__enzyme_augmentfwd` for?

The call does not say, and the two kinds of tape have nothing in common. It is taken to be for the next second half of
the same function after it, or else for those elsewhere in the module. Each second half tests its tape at run time.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call
from enzyme_py.markers.decode import Decoder, Site, Symbols, function_operand
from enzyme_py.markers.operands import Operands
from enzyme_py.markers.request import Marker, Passing, Request


def with_partner(site: Site, caller: Function, module: Module) -> Site:
    name = site.target.name
    if site.marker is Marker.FWDSPLIT and site.request.split and not _in_module(Marker.AUGMENTFWD, name, module):
        message = f"no `__enzyme_augmentfwd` in this file makes a tape of `{name}`"
        raise Refusal(Diagnostic("bad-marker", message, site.call.location, help="put both halves in one file"))
    if site.marker is not Marker.AUGMENTFWD:
        return site
    if not (everywhere := _requests(_in_module(Marker.FWDSPLIT, name, module), site, module)):
        return site
    calls = caller.every(Call)
    for call in calls[calls.index(site.call) + 1 :]:
        if any(_of(Marker.REVERSE, name, [call], module)):
            return site
        for request in _requests(_of(Marker.FWDSPLIT, name, [call], module), site, module):
            if _agree(site.request, request):
                return replace(site, partner=request, warnings=[])
    if _in_module(Marker.REVERSE, name, module):
        message = f"this tape of `{name}` may be for `__enzyme_reverse` or for `__enzyme_fwdsplit`"
        way_out = f"give one of the two pairs of halves a function of its own that calls `{name}`"
        raise Refusal(Diagnostic("bad-marker", message, site.call.location, help=way_out))
    return replace(site, partner=max(everywhere, key=lambda request: _agree(site.request, request)), warnings=[])


def _agree(first: Request, second: Request) -> bool:
    constants = [[activity is Passing.CONST for activity in request.activities] for request in (first, second)]
    return constants[0] == constants[1] and first.width == second.width


def _of(marker: Marker, name: str, calls: Iterable[Call], module: Module) -> Iterator[Call]:
    for call in (call for call in calls if marker.value in call.callee):
        if (chosen := function_operand(call)) and name in Operands(module).functions(chosen):
            yield call


def _in_module(marker: Marker, name: str, module: Module) -> list[Call]:
    symbols = {symbol for symbol in module.functions if marker.value in symbol}
    holders = filter(module.has_body, module.users(symbols) if symbols else ())
    return [call for holder in holders for call in _of(marker, name, module.parse(holder).every(Call), module)]


def _requests(calls: Iterable[Call], site: Site, module: Module) -> list[Request]:
    """Of those calls of `fwdsplit` that read a tape."""
    operands = Operands(module)
    decoders = (
        Decoder(Marker.FWDSPLIT, call, site.target, operands, Symbols(module.reach([site.target.name]), ()))
        for call in calls
    )
    requests = (decoder.decode().request for decoder in decoders)
    return [replace(request, forms=site.request.forms) for request in requests if request.split]
