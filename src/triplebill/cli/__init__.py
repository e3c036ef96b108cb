"""The `triplebill` command. Each command is a module here, with `configure` and `run`."""

from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        from triplebill.cli.program import run_command  # In here, so that Ctrl+C is quiet from the start.

        return run_command(arguments)
    except KeyboardInterrupt:
        return 130
