from pathlib import Path

from enzyme_py.diagnostics import Diagnostic, Location, Note
from enzyme_py.render import render


def test_the_caret_counts_tabs_and_wide_characters() -> None:
    Path("a.c").write_bytes("\ufeffint a;\r\n\t/* é */ f(x);\r\n".encode())
    diagnostic = Diagnostic("code", "cannot call `_ZN2ns1fEd`", Location("a.c", 2, 11), help="do this")
    assert render(diagnostic).splitlines() == [
        "a.c:2:11: error: cannot call `ns::f`",
        "    2 |     /* é */ f(x);",
        "      |             ^",
        "help: do this",
    ]


def test_without_debug_info_the_function_and_instruction_are_shown() -> None:
    at = Location(function="_ZN5model4loss17h0123456789abcdefE", instruction="%y = call double @g(double %x)")
    assert render(Diagnostic("code", "no rule", at)).splitlines() == [
        "in function `model::loss`: error: no rule",
        "      | %y = call double @g(double %x)",
    ]


def test_the_users_line_is_blamed_and_the_librarys_is_noted() -> None:
    user, header = Location("main.cpp", 7, 3), "/usr/include/c++/12/bits/none.h"
    inlined = Location(header, 40, 1, "_ZSt5innerv", Location(header, 90, 2, inlined_at=user))
    called = Location(header, 40, 1, "_ZSt5innerv")
    for diagnostic in (Diagnostic("code", "no", inlined), Diagnostic("code", "no", called, (Note("called", user),))):
        assert render(diagnostic).splitlines()[:2] == [
            "main.cpp:7:3: error: no",
            f"{header}:40:1: note: it happens inside `std::inner`",
        ]


def test_a_file_is_found_from_another_folder() -> None:
    Path("source").mkdir()
    Path("source/a.c").write_text("f(x);\n")
    assert "    1 | f(x);" in render(Diagnostic("code", "no", Location("a.c", 1, 1, directory="source")))


def test_long_chains_lines_and_names_stay_short() -> None:
    Path("a.c").write_text("x" * 5000 + "HERE" + "x" * 5000)
    at = Location("a.c", 1, 5001)
    name = "_ZN1AI" + "".join(f"N20abcdefghijklmnopqrs{c}IdEE" for c in "abcdefgh") + "E1fEv"
    notes = tuple(Note(f"call {depth}", at) for depth in range(100))
    lines = render(Diagnostic("code", f"no `{name}`", at, notes, "do this")).splitlines()
    assert len(lines) < 30
    assert max(map(len, lines)) < 200
    assert lines[0].endswith("`A<...>::f`")
    assert lines[1][lines[2].index("^") :].startswith("HERE")
    assert "a.c:1:5001: note: call 99" in lines
