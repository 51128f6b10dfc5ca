"""Tells someone at a terminal what a long build is doing."""

import signal
import sys
import time

QUIET_SECONDS = 5.0


class Progress:
    def __init__(self, program: str) -> None:
        self._program, self._due, self._stage = program, time.monotonic() + QUIET_SECONDS, ""

    def enter(self, stage: str) -> None:
        self._stage = stage
        if (left := self._due - time.monotonic()) <= 0:
            self._show()
        else:
            signal.signal(signal.SIGALRM, lambda *_: self._show())
            signal.setitimer(signal.ITIMER_REAL, left)

    def _show(self) -> None:
        print(f"{self._program}: {self._stage}", file=sys.stderr, flush=True)
