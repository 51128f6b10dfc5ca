from tests.commands.conftest import environment
from tests.libraries.conftest import few_cores

__all__ = ["environment", "few_cores"]
