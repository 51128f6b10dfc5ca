"""The run-time part of the check, from `rules/check`."""

import re
from functools import cache

from enzyme_py.ir.module import Module, rename_symbols
from enzyme_py.resources import resource

PREFIX = "enzyme.check."


@cache
def library() -> Module:
    """Its own symbols and types all start with `PREFIX`, so that none is taken for the program's."""
    text = re.sub(r"%(struct|union)\.", rf"%{PREFIX}\1.", resource("rules/check/check.ll").read_text())
    module = Module(text)
    variables = [name for name in module.global_lines if module.variable(name).initializer]
    own = [*variables, *filter(module.has_body, module.function_texts)]
    text = rename_symbols(text, {name: f"{PREFIX}own.{name}" for name in own if not name.startswith(PREFIX)})
    return Module(re.sub(r"^define (?!internal)", "define internal ", text, flags=re.M))
