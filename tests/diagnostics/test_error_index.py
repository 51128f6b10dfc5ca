"""`docs/errors.md` lists every code that the source uses, and its examples give the errors that they show."""

import ast
import re
import subprocess
from pathlib import Path

import pytest

from tests.commands.conftest import ROOT

_PARTS = re.split(r"^### (\S+)\n", (ROOT / "docs/errors.md").read_text(), flags=re.M)
SECTIONS = dict(zip(_PARTS[1::2], _PARTS[2::2], strict=True))
FILES = {"c": "a.c", "llvm": "a.ll"}


def codes_in(tree: ast.AST) -> set[str]:
    """The first argument of each `Diagnostic`, and what is given for a parameter named `code`."""
    found: list[ast.expr | None] = []
    positions = {"Diagnostic": 0}
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        names = [parameter.arg for parameter in function.args.args if parameter.arg != "self"]
        if "code" in names and "Diagnostic(code" in ast.unparse(function):
            positions[function.name] = names.index("code")
            found += (dict(zip(names[::-1], function.args.defaults[::-1], strict=False)).get("code"),)
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        if (position := positions.get(ast.unparse(call.func).rpartition(".")[2])) is not None:
            found += [*call.args[position : position + 1], *(k.value for k in call.keywords if k.arg == "code")]
    return {node.value for node in found if isinstance(node, ast.Constant)}


def test_every_code_is_listed_with_an_example() -> None:
    used = set().union(*(codes_in(ast.parse(path.read_text())) for path in (ROOT / "enzyme_py").rglob("*.py")))
    assert used == set(SECTIONS)
    assert all(re.search(r"^```(console|text)\n", section, re.M) for section in SECTIONS.values())


@pytest.mark.parametrize("code", [code for code, section in SECTIONS.items() if "```console" in section])
def test_example(code: str) -> None:
    blocks = dict(re.findall(r"^```(\w+)\n(.*?)^```", SECTIONS[code], re.M | re.S))
    for language in FILES.keys() & blocks.keys():
        Path(FILES[language]).write_text(blocks[language])
    command, _, shown = blocks["console"].removeprefix("$ ").partition("\n")
    printed = subprocess.run(command.split(), capture_output=True, text=True, timeout=120).stderr
    assert printed.partition("\n")[0] == shown.partition("\n")[0] != ""
