import signal
import time

from enzyme_py.cli import progress


def test_a_stage_shows_only_once_the_build_is_long(capsys, monkeypatch) -> None:
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0.2)
    before, shown = signal.getsignal(signal.SIGALRM), progress.Progress("cc")
    shown.enter("first")
    shown.enter("second")
    assert capsys.readouterr().err == ""
    # The timer reads zero a moment before its signal is handled, so this waits for the text.
    deadline, text = time.monotonic() + 30, ""
    while not text.endswith("\n") and time.monotonic() < deadline:
        time.sleep(0.01)
        text += capsys.readouterr().err
    assert text == "cc: second\n"
    shown.enter("third")
    signal.signal(signal.SIGALRM, before)
    assert capsys.readouterr().err == "cc: third\n"
