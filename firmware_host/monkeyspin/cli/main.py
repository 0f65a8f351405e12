"""The command line. Each command is a module with a `run`, imported only when it is asked for."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType

from monkeyspin.app.permanent import permanent_objects
from monkeyspin.cli import flags
from monkeyspin.errors import ExplainedError, RunError

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        args = flags.parse(sys.argv[1:] if argv is None else argv)
        status: int = _import_command(args.command).run(args)
        sys.stdout.flush()
        return status
    except ExplainedError as error:
        error.report()
        return error.exit_status
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # As after `| head`, which needs no message.
            RunError(error).report()
        return RunError.exit_status
    finally:
        _drop_unwritable_output()


def _prepare_streams() -> None:
    """A closed stream acts as /dev/null, and what an encoding lacks is printed as an escape."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, errors="replace"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _drop_unwritable_output() -> None:
    """Otherwise Python tries a full or broken stream again as it exits, and changes the status."""
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _import_command(name: str) -> ModuleType:
    if (module := f"monkeyspin.cli.{name}") not in sys.modules:
        with permanent_objects():
            import_module(module)
    return sys.modules[module]
