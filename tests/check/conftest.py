from tests.commands.conftest import environment  # noqa: F401
