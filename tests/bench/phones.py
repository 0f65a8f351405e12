"""Phones and a table screen, on loopback. `python -m tests.bench phones`."""

import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles

import monkeyspin
from monkeyspin.games.spin.rules.data import HAND_SIZE
from monkeyspin.table.people import FACES
from monkeyspin.ui.play.bot_turn import BotTurn
from monkeyspin.ui.play.endings import CountUp, Winners
from monkeyspin.ui.screen import Animation
from tests.bench.processes import Ours, Process, new_directory
from tests.bench.rows import Row, compared
from tests.player import NO_LESSONS, Player
from tests.web.rig import Browser
from tests.web.sofa import Sofa

CHOOSING_SECONDS = 10
BETWEEN_TAPS = 0.05
PACKAGE = Path(monkeyspin.__file__).parent


def rows():
    yield _start_up()
    games = [_eight_phones(seed) for seed in range(2)]
    taps = [1000 * seconds for times, _, _ in games for seconds in times]
    p95 = quantiles(taps, n=20)[-1]
    name = f"From a tap to all nine screens, saved; p95 of {len(taps)}"
    yield Row(name, f"{p95:.0f} ms; median {median(taps):.0f}").wanting(p95, "≤", 100, "{} ms")
    load, memory = max(game[1] for game in games) / 1000, max(game[2] for game in games)
    yield Row("First load, at most", f"{load:.0f} kB").wanting(load, "<", 150, "{} kB")
    yield Row("Memory of the web process", f"{memory:.1f} MiB").wanting(memory, "<", 30, "{} MiB")
    minutes = [_quick_game_for_five(seed) / 60 for seed in range(5)]
    row = Row("Quick Spin Monkeys for five", f"{mean(minutes):.1f} min; at most {max(minutes):.1f}")
    yield row.wanting(mean(minutes), "<", 8, "{} min")


def _start_up():
    def seconds(*flags):
        with closing(Ours(new_directory(), *flags)) as daemon:
            return daemon.seconds_to_start()

    runs = [(seconds("--phones", new_directory() / "socket"), seconds()) for _ in range(3)]
    on, off = map(min, zip(*runs[1:], strict=True))  # The first fills the cache of bytecode.
    return compared("The daemon's start with phones on, and off", "{:.2f} s", on, off)


def _eight_phones(seed):
    """The seconds for each tap in two hands of cards, the bytes of a first load, and the MiB."""
    saves, path = new_directory(), new_directory() / "socket"
    with closing(Player(saves, NO_LESSONS, seed=seed)) as box:
        sofa = Sofa(box)
        code, secrets = sofa.room.code, [phone.secret for phone in sofa.start(*FACES)]
    with ExitStack() as stack:

        def start(thing):
            return stack.enter_context(closing(thing))

        daemon = start(Ours(saves, "--phones", path))
        daemon.seconds_to_start()
        daemon.seconds_to_choose()  # Continue.
        web = start(Process(("-m", "monkeyspin", "web", "--listen", 0, "--socket", path)))
        port = int(web.wait_for(", port "))
        time.sleep(0.2)
        load, url = _first_load(port), f"http://127.0.0.1:{port}/{code}"
        phones = [start(Browser(url, secret=secret)) for secret in secrets]
        screens = [*phones, start(Browser(url, "table"))]
        times, rng = [], Random(seed)
        while phones[0].game["scene"]["round"] < 2 * HAND_SIZE:
            time.sleep(BETWEEN_TAPS)
            if movers := [phone for phone in phones if phone.me["moves"]]:
                times.append(_tap(rng.choice(movers), screens, rng))
            for phone in phones:
                if (vote := phone.game["skip"]) and not vote["voted"]:
                    phone.send("skip", story=vote["story"])
        return times, load, web.mebibytes()


def _tap(phone, screens, rng):
    """Every screen shows a car that is aimed, and who has yet to choose."""

    def shown(screen):
        return screen.game["to_move"], screen.game["scene"]["cars"][player]["heading"]

    player = phone.me["player"]
    before = shown(phone)
    for screen in screens:
        screen.wait(lambda screen=screen: shown(screen) == before)
    began = time.monotonic()
    phone.play(rng.randrange(99))
    for screen in screens:
        screen.wait(lambda screen=screen: shown(screen) != before)
    return time.monotonic() - began


def _first_load(port):
    """Every file of both pages and of the larger game, as sent, although no page needs them all."""

    def size(url):
        with closing(HTTPConnection("127.0.0.1", port)) as http:
            http.request("GET", url, headers={"Accept-Encoding": "gzip"})
            response = http.getresponse()
            assert response.status == 200, url
            return len(response.headers.as_bytes()) + len(response.read())

    def total(prefix, folder):
        static = PACKAGE / folder / "web" / "static"
        return sum(size(f"{prefix}/{file.relative_to(static)}") for file in static.rglob("*.*"))

    games = (total(f"/games/{game}", f"games/{game}") for game in ("spin", "cheeky"))
    return total("/static", ".") + max(games) + size("/words/fr.json")


def _quick_game_for_five(seed):
    """In virtual time. Nobody begins to choose until the box has shown all that happened."""
    with closing(Player(new_directory(), NO_LESSONS, seed=seed)) as box:
        phones, rng, began = Sofa(box).start(*FACES[:5]), Random(seed), box.clock.now
        while not isinstance(box.screen, CountUp | Winners):
            if isinstance(box.screen, Animation):
                assert not box.screen.beat.waits, "nobody is holding the box"
                box.jump_to(1)
            elif isinstance(box.screen, BotTurn):
                box.wait(0.1)
            else:
                box.jump(CHOOSING_SECONDS)
                for phone in [phone for phone in phones if phone.me["moves"]]:
                    phone.play(rng.randrange(99))
        assert box.table.rules.max_rounds == 15
        return box.clock.now - began
