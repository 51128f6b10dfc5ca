"""Each listing of the page on JAX, PyTorch and Numba prints what stands under it."""

import re
import sys

import pytest

from tests.commands.conftest import ROOT, run

PAGE = (ROOT / "docs/frameworks.md").read_text()
LISTINGS = re.findall(r"^```python\n(.*?)^```\n```text\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


def test_every_listing_has_its_output() -> None:
    assert len(LISTINGS) == PAGE.count("```python") > 0


@pytest.mark.parametrize(("source", "output"), LISTINGS, ids=range(len(LISTINGS)))
def test_listing(source: str, output: str) -> None:
    assert run(sys.executable, "-c", source).stdout == output
