"""Prepares and analyses a marker's function, and goes round again where a function that was not inlined is in the way.

All calls of such a function share one context, and neither a tie's join nor a caught exception can cross its boundary.
So what is refused, and which slope a tie has, would otherwise depend on the budget for inlining.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.analysis.activity.linearity import nonlinear_rules
from enzyme_py.analysis.activity.losses import refused_calls
from enzyme_py.analysis.facts import Facts, analyse, answer_activity_tests, find_activity
from enzyme_py.analysis.memory.points_to import Memory, Parameter
from enzyme_py.analysis.provenance import with_provenance
from enzyme_py.analysis.report import describe
from enzyme_py.diagnostics import Diagnostic, Refusal, refuse_if_any
from enzyme_py.ir.function import Function, size_of
from enzyme_py.ir.metadata import MetadataTable
from enzyme_py.ir.text.printer import Printer
from enzyme_py.ir.types import DOUBLE
from enzyme_py.linear.program import Settings
from enzyme_py.markers.decode import Site
from enzyme_py.markers.module import debug_pointees
from enzyme_py.markers.names import input_name
from enzyme_py.markers.thunk import Thunk
from enzyme_py.options import Optimisation
from enzyme_py.prepare.clone import Cloner, Original
from enzyme_py.prepare.edits.products import is_product
from enzyme_py.prepare.repeatable import unrepeatable_rules
from enzyme_py.prepare.targets import Preparation
from enzyme_py.reverse.replay.limits import repeated_effects
from enzyme_py.rules.calls import Does
from enzyme_py.ties.callers import telling_their_callers
from enzyme_py.ties.sites import Sites, find_sites

_MOST_ROUNDS = 6
"""Each may find that a tie's result goes one caller further."""
_LARGEST_DOUBTED = 100_000
"""Instructions. With more, a further round would keep a user waiting for minutes, mostly for the same refusal."""


def _size(memory: Memory) -> int:
    return sum(size_of(function.blocks) for function in memory.functions.values())


def listing(functions: Iterable[Function]) -> str:
    return "".join(Printer(function, MetadataTable()).text() + "\n" for function in functions)


@dataclass(frozen=True)
class Examination:
    site: Site
    thunk: Thunk
    settings: Settings
    cloner: Cloner
    is_circular: Callable[[str], bool]
    show: Callable[[str, Callable[[], str]], None]

    def run(self) -> tuple[Facts, list[Sites]]:
        self._require_a_body()
        site, parameters, has_doubted = self.site, self._parameters(), False
        preparation = Preparation(parameters, self.cloner, self.is_circular)
        memory: Memory | None = preparation.run(self.thunk.function, site.target.name)
        for rounds_left in reversed(range(_MOST_ROUNDS)):
            assert memory
            activity = find_activity(memory, parameters, self.cloner.book.module.reach([site.target.name]))
            if rejected := nonlinear_rules(activity):
                self.cloner.forget(rejected)
                return self.run()
            facts = self._facts(activity)
            problems, sites = self._problems(facts), list[Sites]()
            # A rule's adjoint is not added atomically, so threads cannot share its operands.
            if problems and any(is_product(it) for function in facts.teams.inside for it in function.instructions()):
                with self.cloner.with_products_as_code():
                    return self.run()
            if problems:
                lost = list(facts.lost_frames())
                needed = {call.callee for call in lost if len(lost) == len(problems)}
            else:
                answer_activity_tests(activity, self.settings.mode.nested)
                # An estimate is of the arm that runs.
                sites = [] if site.request.estimates else find_sites(activity)
                needed = telling_their_callers(sites, activity)
            # Any refusal may come of a shared context, as of a helper that copies floats here and integers there.
            doubts = bool(problems) and not (has_doubted or memory.web) and _size(memory) <= _LARGEST_DOUBTED
            has_doubted |= doubts
            if not (rounds_left and (needed or doubts) and (memory := preparation.again(needed, doubts))):
                break
        refuse_if_any(with_provenance(problems, activity, partial(input_name, site.target, self.thunk)))
        return facts, sites

    def _require_a_body(self) -> None:
        site, cloner = self.site, self.cloner
        book, name = cloner.book, site.target.name
        effect = cloner.calls.of_symbol(name)
        has_body = book.module.has_body(name) and not book.module.is_replaceable(name)
        if not (has_body or cloner.name_of(Original(name)) or effect.formula or effect.does is Does.RULE):
            message = f"cannot differentiate `{name}`: it has no body here"
            message += " but a weak one, which another file may replace" * book.module.is_replaceable(name)
            message += ", and its forward rule is not linear in its tangents" * (name in cloner.nonlinear_rules)
            raise Refusal(Diagnostic("no-body", message, site.call.location, help="link the file that defines it"))

    def _parameters(self) -> list[Parameter]:
        site, thunk = self.site, self.thunk
        variables = ["", "", *(dict(site.request.known_globals).get(k, "") for k in thunk.direct)]
        known = zip(thunk.active, thunk.pointees, debug_pointees(site.target, thunk), variables, strict=True)
        return [Parameter(*facts) for facts in known]

    def _facts(self, activity: Activity) -> Facts:
        request, mode, functions = self.site.request, self.settings.mode, activity.memory.functions.values()
        if request.width > 1:
            refuse_if_any(unrepeatable_rules(activity, self.cloner))
        self.show("prepare", lambda: listing(functions))
        parameters = zip(next(iter(functions)).parameters, self.thunk.pointees, strict=True)
        offered = [parameter for parameter, pointee in parameters if request.may_interleave and pointee == DOUBLE]
        interleave = mode.width > 1 and self.settings.uses(Optimisation.INTERLEAVE)
        facts = analyse(activity, interleave, mode.runtime_activity, offered)
        self.show("analyse", lambda: describe(facts.shadows))
        return facts

    def _problems(self, facts: Facts) -> list[Diagnostic]:
        return (
            list(refused_calls(facts.activity))
            or list(facts.problems(self.settings.mode.nested))
            or list(repeated_effects(facts) if self.site.request.runs_again else ())
        )
