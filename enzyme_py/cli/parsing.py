"""Gives a click command the flags that all commands share, and our way of reporting errors."""

from typing import Any

import click

from enzyme_py.cli import flags
from enzyme_py.driver.lowering import Listener


class Command(click.Command):
    """Its function gets the shared flags as `options`, and the `console`."""

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.epilog = f"\b\n{flags.ENZYME_HELP}"  # click leaves such a paragraph as it is
        for flag in flags.TABLE:
            names = [*flag.spellings.split(), flag.field]
            kind: dict[str, Any] = {"multiple": True, "metavar": flag.value} if flag.value else {"is_flag": True}
            self.params.append(click.Option(names, help=flag.help, **kind))

    def run(self, words: list[str], console: Listener, **more: Any) -> None:
        # Enzyme's options are an open set of patterns, which click cannot describe.
        options, _ = flags.take_options(filter(flags.ENZYME_OPTION.fullmatch, words), console.report)
        try:
            context = self.make_context(self.name, [w for w in words if not flags.ENZYME_OPTION.fullmatch(w)])
        except click.UsageError as error:
            message = error.format_message().replace("'", "`").removesuffix(".")
            advice = f"`{self.name} --help` lists the options"
            raise flags.usage_error(message[0].lower() + message[1:], advice) from None
        except click.exceptions.Exit:  # after `--help`
            return
        for flag in flags.TABLE:
            given = context.params.pop(flag.field)
            for value in given if flag.value else [""] * given:
                options = flag.applied(options, value)
        context.params.update(options=options, console=console, **more)
        self.invoke(context)
