"""Finds debug locations and scopes that enclose themselves. LLVM's verifier would follow them for ever."""

import re

_ENCLOSED = re.compile(
    r"!(\d+)\s*=\s*(?:distinct\s*)?!DI(?:Location\([^)]*?inlinedAt|LexicalBlock(?:File)?\([^)]*?scope):\s*!(\d+)"
)


def node_on_a_cycle(text: str) -> str | None:
    outer = dict(_ENCLOSED.findall(text)) if "!DIL" in text else {}
    while outer:
        path = set()
        node, following = outer.popitem()
        path.add(node)
        while following in outer:
            path.add(following)
            following = outer.pop(following)
        if following in path:
            return f"!{following}"
    return None
