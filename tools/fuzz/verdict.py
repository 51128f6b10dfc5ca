"""What can be said of a program."""

from dataclasses import dataclass
from enum import Enum


class Outcome(Enum):
    RIGHT = "right"
    UNUSABLE = "unusable"
    """Too badly conditioned, on every input, for a comparison to mean anything."""
    REFUSED = "refused"
    DECLINED = "declined"
    """Refused or stopped for having two names for one memory, which the tool is free to do."""
    WRONG = "wrong"
    LEAKS = "leaks"
    CRASHES = "crashes"
    BREAKS_THE_TOOL = "breaks-the-tool"
    INVALID = "invalid"
    """The program itself is at fault."""

    @property
    def is_fine(self) -> bool:
        return self in (Outcome.RIGHT, Outcome.UNUSABLE, Outcome.DECLINED)

    @property
    def is_misbehaviour(self) -> bool:
        """Of a program that was built."""
        return self in (Outcome.WRONG, Outcome.LEAKS, Outcome.CRASHES)

    @property
    def is_fault(self) -> bool:
        return not self.is_fine and self is not Outcome.REFUSED


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    detail: str = ""

    @property
    def headline(self) -> str:
        return f"{self.outcome.value}: {self.detail}".splitlines()[0][:200]
