"""`monkeyspin card`: put the game on a Raspberry Pi's SD card, or update it there."""

import argparse
import sys
from collections.abc import Iterable, Mapping
from getpass import getpass
from pathlib import Path

from monkeyspin.card import hook
from monkeyspin.card.job import Job, put_on_card
from monkeyspin.card.partition import Partition, find_partitions, open_partition
from monkeyspin.card.wifi import Wifi, check_country, check_name, wifi_for
from monkeyspin.errors import BadInputError
from monkeyspin.install import options
from monkeyspin.textfile import name_of

_QUESTIONS = {
    "preset": ("Which screen and controls has the box?", "those of the full build"),
    "battery": ("Which battery?", "none, or a power bank"),
    "speaker": ("Which speaker?", "none"),
}


def run(args: argparse.Namespace) -> int:
    choices = {name: getattr(args, name) for name in options.OPTIONS}
    choices = {name: choice for name, choice in choices.items() if choice is not None}
    for name, choice in choices.items():
        options.check(name, choice)
    if args.country is not None and args.wifi is None:
        raise BadInputError("--country does nothing without --wifi")

    card = open_partition(args.directory or _find())
    job = Job(choices, args.phones, args.config, restore=args.restore)
    network = args.wifi
    is_new = hook.has_never_booted(card) and not card.config.exists()
    if is_new and _can_ask():
        if not (args.config or args.restore):
            job.choices = choices | _ask_for_parts(choices)
        if job.phones is None:
            job.phones = bool(_choose("May phones join in, over Wi-Fi?", "no", ["yes"]))
        if job.phones and network is None:
            network = _ask("The Wi-Fi's name, or nothing if Imager has set it up: ") or None
    if network is not None:
        job.wifi = _wifi(network, args.country, card)

    put_on_card(job, card)
    if (card.job / "restore").exists():
        print("The box will take its saves from the backup, and set aside any that it has.")
    when = "" if card.config.exists() else ", once the Pi has done that"
    print(
        f"{name_of(card.root)} is ready. Eject it, put it in the Pi, and switch on.\n"
        "The game starts after some minutes, and the Pi may restart by itself on the way.\n"
        f"Settings{when}: {name_of(card.config)}\n"
        f"If it fails, the Pi writes why in {name_of(card.report)}"
    )
    return 0


def _find() -> Path:
    found = {name_of(place): place for place in find_partitions()}
    if not found:
        raise BadInputError(
            "found no Raspberry Pi's card; Imager ejects it, so take it out and put it in again, "
            "or name its bootfs folder"
        )
    first, *others = found
    if not others:
        return found[first]
    if _can_ask() and (name := _choose("Which card?", "none", found)):
        return found[name]
    raise BadInputError(f"name one of these cards: {', '.join(found)}")


def _ask_for_parts(given: Mapping[str, str]) -> dict[str, str]:
    missing = (name for name in options.OPTIONS if name not in given)
    answers = {name: _choose(*_QUESTIONS[name], options.OPTIONS[name].values) for name in missing}
    return {name: answer for name, answer in answers.items() if answer}


def _wifi(name: str, country: str | None, card: Partition) -> Wifi:
    check_name(name)
    country = country or hook.wifi_country(card)
    if not country and not _can_ask():
        raise BadInputError("--wifi needs --country, such as GB: a Pi's radio is off without one")
    country = check_country(country or _ask("Which country is it in, such as GB, US or DE? "))
    if not _can_ask():
        if not (line := sys.stdin.readline(200)):
            raise BadInputError("--wifi reads the password from standard input, which is empty")
        return wifi_for(name, line.lstrip("\ufeff").rstrip("\r\n"), country)
    while True:
        password = _ask("Its password, or nothing if it is open: ", hidden=True)
        try:
            wifi = wifi_for(name, password, country)
        except BadInputError as error:
            error.report()
            continue
        # A slip would show only as a box with no network, several minutes later.
        if not password or password == _ask("Once more: ", hidden=True):
            return wifi
        print("Those differ.")


def _choose(question: str, default: str, others: Iterable[str]) -> str | None:
    """By number or by name. The default gives None."""
    names = [default, *others]
    print(question, *(f"  {number}  {name}" for number, name in enumerate(names, 1)), sep="\n")
    places = {str(number): number for number in range(1, len(names) + 1)}
    places |= {name.lower(): number for number, name in enumerate(names, 1)} | {"": 1}
    while (answer := _ask(f"1 to {len(names)} [1]: ").strip().lower()) not in places:
        pass
    return names[places[answer] - 1] if places[answer] > 1 else None


def _ask(prompt: str, hidden: bool = False) -> str:
    try:
        return getpass(prompt) if hidden else input(prompt)
    except EOFError:
        raise BadInputError("no answer, so the card is unchanged") from None


def _can_ask() -> bool:
    return sys.stdin.isatty()
