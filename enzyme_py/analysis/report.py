"""What analysis found, as text for `--print-after=analyse`."""

from enzyme_py.analysis.activity.shadows import Shadows
from enzyme_py.ir.metadata import MetadataTable
from enzyme_py.ir.storage import Offsets, Origin
from enzyme_py.ir.text.printer import Printer


def _offsets(at: Offsets) -> str:
    return f"{at.start}+{at.stride}k" if at.stride else str(at.start)


def describe(shadows: Shadows) -> str:
    activity, memory, lines = shadows.activity, shadows.memory, []
    numbers = {target: number for number, target in enumerate(memory.solver.objects)}
    for target, number in numbers.items():
        if target.origin is not Origin.FUNCTION:
            traits = {
                "active": activity.is_active(target),
                "shadowed": target in shadows.shadowed,
                "mixed": target in shadows.mixed,
            }
            facts = (f"{f.type}{'' if f.strength else '?'} at {_offsets(f.at)}" for f in target.facts.values())
            cells = (
                f"{_offsets(at)} -> " + " ".join(f"#{numbers[o]}" for o in cell) for at, cell in target.cells.items()
            )
            lines.append(
                "; " + ", ".join([f"#{number} {target}", *(t for t, holds in traits.items() if holds), *facts, *cells])
            )
    for function in activity.live:
        printer = Printer(function, MetadataTable())
        lines.append(f"; in {function.name}")
        for it in activity.instructions(function):
            if floats := activity.active_floats(it):
                carried = ", ".join(f"{type} at {offset}" for offset, type in floats.items())
                lines.append(f"{printer.instruction(it)} ; active {carried}")
    return "\n".join(lines) + "\n"
