"""Adding phones to a daemon: its socket alone, or the web server as well."""

import asyncio
import socket
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from random import SystemRandom
from tempfile import TemporaryDirectory

from monkeyspin.daemon.loop import Loop
from monkeyspin.daemon.phones.host import PhoneHost
from monkeyspin.daemon.phones.link import SocketLink, url_of
from monkeyspin.errors import RunError
from monkeyspin.textfile import name_of
from monkeyspin.web.addresses import address_for_phones, listen
from monkeyspin.web.server import WebServer


def add_phones(loop: Loop, socket_path: Path, only_watching: bool = False) -> PhoneHost:
    """Listen for the web process. Call it before the loop is run, which also closes the socket."""
    try:
        link = SocketLink(socket_path)
    except OSError as error:
        raise RunError(
            f"cannot listen on {name_of(socket_path)}: {error.strerror or error}"
        ) from error
    host = PhoneHost(loop.director, link, SystemRandom(), only_watching)
    loop.add_phones(host)
    return host


@contextmanager
def serving_phones(
    loop: Loop, address: str | None, names: Iterable[str] = (), only_watching: bool = False
) -> Iterator[None]:
    """Both halves in this process, if an address is given as `[HOST:]PORT`. It prints the URLs."""
    if address is None:
        yield
        return
    if not hasattr(socket, "AF_UNIX"):
        raise RunError("--web needs Unix sockets, which this Python lacks", "on Windows, use WSL")
    with listen(address) as listener, TemporaryDirectory(prefix="monkeyspin-") as folder:
        path = Path(folder, "phones.sock")
        server = WebServer(listener, path, names)
        code = add_phones(loop, path, only_watching).room.code
        host = address_for_phones(listener) or "127.0.0.1"
        url = url_of(host, listener.getsockname()[1], code)
        with _in_background(server, code):
            print(f"phones: {url}\ntable: {url}/table", file=sys.stderr, flush=True)
            yield


@contextmanager
def _in_background(server: WebServer, code: str) -> Iterator[None]:
    server.site.code = code  # So that the URL works as soon as it is printed.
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
