"""Which C library does a compiler build for?"""

import re
import subprocess
from collections.abc import Iterable, Sequence
from functools import cache

from enzyme_py.driver.c.arguments import Flag, flatten

_CHOOSES_HEADERS = re.compile(
    r"--?(sysroot|target|gcc-|config|no-?(std|standard)|isys|idirafter|include-directory|I|B|specs|ffreestanding).*"
)
_PROBE = b"""#if __STDC_HOSTED__ && __has_include(<features.h>)
#include <features.h>
glibc __GLIBC__ __GLIBC_MINOR__
#endif
"""


def glibc_version(compiler: Sequence[str], flags: Iterable[Flag]) -> tuple[int, ...]:
    """That of the headers which a C compiler finds under `flags`. Empty if they are not glibc's."""
    return _probe((*compiler, *flatten(flag for flag in flags if _CHOOSES_HEADERS.fullmatch(flag[0]))))


@cache
def _probe(command: tuple[str, ...]) -> tuple[int, ...]:
    output = subprocess.run([*command, "-E", "-P", "-x", "c", "-"], input=_PROBE, capture_output=True).stdout
    found = re.search(rb"^glibc (\d+) (\d+)", output, re.M)
    return tuple(map(int, found.groups())) if found else ()
