"""The web server on a thread, for the simulator."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from monkeyspin.web.server import WebServer


@contextmanager
def in_background(server: WebServer) -> Iterator[None]:
    runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
    serving = runner.get_loop().create_task(server.run())

    def run() -> None:
        with runner, suppress(asyncio.CancelledError):
            runner.get_loop().run_until_complete(serving)

    with ThreadPoolExecutor(1, "web") as background:
        running = background.submit(run)
        try:
            yield
        finally:
            if not running.done():
                serving.get_loop().call_soon_threadsafe(serving.cancel)
        running.result()
