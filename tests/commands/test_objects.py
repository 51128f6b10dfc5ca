"""An object can be linked later, elsewhere, and by a newer version."""

import shutil
from pathlib import Path

from tests.commands.conftest import run

OLD = Path(__file__).parent / "old_objects"
MAIN = """double __enzyme_autodiff(void *, ...), model(double);
int main(void) { return __enzyme_autodiff((void *)model, 2.0) != 24; }
"""


def test_objects_of_the_first_release_link_and_get_new_derivatives() -> None:
    assert run("enzyme-cc", *OLD.glob("*.o"), "-Wl,-Map=map").stderr == ""
    assert run("./a.out").stdout == "12 8\n"
    assert "finished.o" not in Path("map").read_text()


def test_rules_travel_in_the_object() -> None:
    Path("there").mkdir()
    Path("there/law.toml").write_text('[law]\nargs = ["t"]\npartials = { t = "6 * t" }\n')
    Path("there/main.c").write_text(MAIN)
    Path("model.c").write_text("double law(double); double model(double x) { return 2 * law(x); }")
    Path("law.c").write_text("double law(double t) { return 3 * t * t; }")
    run("enzyme-cc", "--rules", "there/law.toml", "-c", "there/main.c")
    shutil.rmtree("there")
    run("clang-22", "-c", "law.c")
    run("enzyme-cc", "main.o", "model.c", "law.o")
    run("./a.out")


def test_a_recipe_from_a_newer_version_is_refused() -> None:
    Path("main.c").write_text(MAIN)
    run("enzyme-cc", "-c", "main.c")
    Path("main.o").write_bytes(Path("main.o").read_bytes().replace(b'{"version": 1', b'{"version": 9'))
    assert "`main.o` was written by a newer version" in run("enzyme-cc", "main.o", status=1).stderr
