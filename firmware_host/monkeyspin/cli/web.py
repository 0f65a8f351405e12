"""`monkeyspin web`: serves phones and the table screen, for a daemon that runs with --phones."""

import argparse
import asyncio
import signal
from contextlib import suppress

from monkeyspin.app.process import start_logging
from monkeyspin.web.addresses import listen
from monkeyspin.web.server import WebServer


def run(args: argparse.Namespace) -> int:
    start_logging()
    with listen(args.listen) as listener:
        asyncio.run(_until_stopped(WebServer(listener, args.socket, args.allow_host)))
    return 0


async def _until_stopped(server: WebServer) -> None:
    serving = asyncio.create_task(server.run())
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    with suppress(asyncio.CancelledError):
        await serving
