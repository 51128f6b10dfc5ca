"""Each listing of two pages prints what stands under it, and the site builds without a broken link."""

import re
import sys
from pathlib import Path

import pytest

from tests.commands.conftest import ROOT, run

PAGES = "".join((ROOT / "docs" / page).read_text() for page in ("tutorial.md", "python.md"))
LISTINGS = re.findall(r"^```(c|rust|python)\n(.*?)^```\n```text\n(.*?)^```", PAGES, re.MULTILINE | re.DOTALL)
BUILDS = {
    "c": ("step.c", ["enzyme-cc", "-O2", "step.c", "-o", "step", "-lm"]),
    "cpp": ("step.cpp", ["enzyme-c++", "-std=c++17", "-O2", "-I/usr/include/eigen3", "step.cpp", "-o", "step"]),
    "rust": ("step.rs", ["enzyme-rustc", "--edition=2021", "step.rs"]),
}


def test_every_listing_has_its_output() -> None:
    assert len(LISTINGS) == len(re.findall(r"^```(?:c|rust|python)$", PAGES, re.MULTILINE)) > 0


@pytest.mark.parametrize(("language", "source", "output"), LISTINGS, ids=range(len(LISTINGS)))
def test_listing(language: str, source: str, output: str) -> None:
    if language == "python":
        assert run(sys.executable, "-c", source).stdout == output
        return
    file, command = BUILDS[language]
    Path(file).write_text(source)
    assert run(*command).stderr == ""
    assert run("./step").stdout == output


@pytest.mark.parametrize("language", ["python", "c", "cpp", "rust"])
def test_sparse_listing(language: str) -> None:
    page = (ROOT / "docs/sparse.md").read_text()
    ((source, output),) = re.findall(rf"^```{language}\n(.*?)^```\n```text\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    test_listing(language, source, output)


def test_site_builds(tmp_path: Path) -> None:
    run("mkdocs", "build", "--config-file", ROOT / "mkdocs.yml", "--site-dir", tmp_path / "site")
    assert (tmp_path / "site/search/search_index.json").is_file()
