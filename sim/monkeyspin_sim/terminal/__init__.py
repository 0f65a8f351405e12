"""The box in a terminal, for SSH and wherever there is no display.

Importing this package does not import blessed.
"""

from collections.abc import Callable

from monkeyspin_sim.live import Bench


def run_terminal(bench: Bench, running: Callable[[], bool]) -> None:
    """Show the box until Q is pressed, the terminal hangs up or `running` says no.

    Standard input and output must be a terminal. Whatever else is written to it meanwhile, such
    as a log, spoils the picture.
    """
    from monkeyspin_sim.terminal.loop import run

    run(bench, running)
