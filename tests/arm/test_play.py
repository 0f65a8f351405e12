"""Installed from a wheel on 64-bit and 32-bit ARM, the box does exactly what it does here."""

import io
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

import pytest

from monkeyspin import __version__
from monkeyspin.card import program
from tests.arm.play import GAMES
from tests.arm.roots import ARM64, ARM64_TRIXIE, ARMHF, System
from tests.vm.image import REPOSITORY

SYSTEMS = {"aarch64": ARM64, "armv7l": ARMHF}
FROM_A_CARD = {"card-3.11": ARM64, "card-3.13": ARM64_TRIXIE}


class Installed(NamedTuple):
    machine: str
    system: System
    venv: Path

    def python(self, *arguments):
        return self.system.run(self.venv / "bin/python", *arguments, cwd=REPOSITORY)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = ("pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, REPOSITORY)
    subprocess.run([sys.executable, "-m", *build], check=True)
    return next(folder.iterdir())


@pytest.fixture(scope="module", params=[*SYSTEMS, *FROM_A_CARD])
def installed(request, tmp_path_factory):
    if request.param in FROM_A_CARD:
        return _from_a_card(request.param, tmp_path_factory.mktemp("card"))
    wheel = request.getfixturevalue("wheel")
    system, venv = SYSTEMS[request.param], tmp_path_factory.mktemp(request.param) / "venv"
    shutil.copytree(system.venv(), venv, symlinks=True)
    system.pip_install(venv, "--no-index", wheel if system.lacks else f"{wheel}[pi]")
    return Installed(request.param, system, venv)


def _from_a_card(name, folder):
    """With nothing but the archive. The wheel is built here: the emulator cannot start a build."""
    system, venv, clone = FROM_A_CARD[name], folder / "venv", folder / "clone"
    ZipFile(io.BytesIO(program.archive())).extractall(clone)
    wheels = clone / "wheels" / name.removeprefix("card-")
    offline = ("--no-index", "--find-links", wheels)
    build = ("pip", "wheel", "--quiet", "--no-deps", *offline, "--wheel-dir", wheels, clone)
    subprocess.run([sys.executable, "-m", *build], check=True)
    flags = ("--without-pip", "--system-site-packages")
    system.run(system.root / "usr/bin/python3", "-m", "venv", *flags, venv)
    system.pip_install(venv, *offline, "-c", clone / "constraints.txt", "monkeyspin", "gpiod>=2")
    return Installed("aarch64", system, venv)


@pytest.fixture(scope="module")
def here(tmp_path_factory):
    command = [sys.executable, "-m", "tests.arm.play", tmp_path_factory.mktemp("here")]
    return _parsed(subprocess.check_output(command, cwd=REPOSITORY))


@pytest.fixture(scope="module")
def there(installed):
    return _parsed(installed.python("-m", "tests.arm.play", installed.venv.parent))


def _parsed(output):
    seen = json.loads(output)
    sizes = [f"{game}: {len(seen[game]['outputs'])} changes of output" for game in GAMES]
    print(seen["machine"], seen["versions"], *sizes, sep="; ")
    return seen


def test_the_command_is_installed(installed):
    assert __version__ in installed.python(installed.venv / "bin/monkeyspin", "--version")


def test_the_libraries_for_the_pins_spi_and_the_speaker_load(installed):
    imports = "import miniaudio, spidev, monkeyspin_hw.gpiod_pins as pins"
    assert "GpiodFactory" in installed.python("-c", f"{imports}; print(dir(pins))")


def test_it_is_the_installed_package_that_plays_on_arm(installed, there):
    assert there["machine"] == installed.machine
    assert Path(there["package"]).is_relative_to(installed.venv)


@pytest.mark.parametrize("game", GAMES)
def test_the_record_is_the_same(game, here, there):
    assert there[game]["record"] == here[game]["record"]


@pytest.mark.parametrize("game", GAMES)
def test_the_pictures_lights_and_notes_are_the_same(game, here, there):
    assert {"Winners"} < {screen for screen, *_ in here[game]["outputs"]}
    for ours, theirs in zip(here[game]["outputs"], there[game]["outputs"], strict=True):
        assert theirs == ours


def test_the_saves_and_configs_of_each_release_mean_the_same(here, there):
    assert there["releases"] == here["releases"]
