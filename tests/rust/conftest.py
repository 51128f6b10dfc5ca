import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import pytest

Run = Callable[..., subprocess.CompletedProcess[str]]


@pytest.fixture
def run(tmp_path: Path) -> Run:
    """Runs a command with ours on the path. It must succeed, or with `fails` must not; keywords set variables."""

    def run(
        *command: str | Path, cwd: Path = tmp_path, fails: bool = False, **variables: str
    ) -> subprocess.CompletedProcess[str]:
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        environment = {**os.environ, "PATH": path, "CARGO_NET_OFFLINE": "true", "CARGO_TERM_COLOR": "never"}
        environment.pop("CARGO_TARGET_DIR", None)
        done = subprocess.run(
            command, cwd=cwd, env=environment | variables, capture_output=True, text=True, timeout=600
        )
        assert bool(done.returncode) == fails, done.stdout + done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run
