"""The config file as a whole: how the box plays, and how it is wired."""

from dataclasses import dataclass, field, fields
from pathlib import Path

from monkeyspin.config import Config
from monkeyspin.errors import BadInputError
from monkeyspin.textfile import name_of, read_text
from monkeyspin_hw.settings import HardwareSettings

MAX_BYTES = 100_000


@dataclass(frozen=True)
class Setup:
    config: Config = field(default_factory=Config)
    hardware: HardwareSettings = field(default_factory=HardwareSettings)


def load_setup(path: Path | None) -> Setup:
    """With no file, the defaults. Raises BadInputError naming the file, the line and the cause."""
    if path is None:
        return Setup()
    text = read_text(path, MAX_BYTES)
    try:
        return parse_setup(text)
    except BadInputError as error:
        raise BadInputError(f"{name_of(path)}: {error}") from error


def parse_setup(text: str) -> Setup:
    # A box with no config file starts sooner without these, and the tomllib that they import.
    from monkeyspin.cli.pin_clashes import check_pins
    from monkeyspin.config.reader import parse_document, read_config, read_table

    wiring = {table.name: table.type for table in fields(HardwareSettings)}
    document = parse_document(text, wiring)
    hardware = HardwareSettings(
        **{table: read_table(document, table, cls) for table, cls in wiring.items()}
    )
    check_pins(hardware, document)
    return Setup(read_config(document), hardware)
