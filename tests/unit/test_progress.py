import signal

from enzyme_py.cli import progress


def test_a_stage_shows_only_once_the_build_is_long(capsys, monkeypatch) -> None:
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0.2)
    before, shown = signal.getsignal(signal.SIGALRM), progress.Progress("cc")
    shown.enter("first")
    shown.enter("second")
    assert capsys.readouterr().err == ""
    while signal.getitimer(signal.ITIMER_REAL)[0]:
        pass
    shown.enter("third")
    signal.signal(signal.SIGALRM, before)
    assert capsys.readouterr().err == "cc: second\ncc: third\n"
