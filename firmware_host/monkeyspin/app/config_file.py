"""The config file as a whole: how the box plays, and how it is wired."""

from dataclasses import dataclass, field, fields
from pathlib import Path

from monkeyspin.config import Config
from monkeyspin.errors import BadInputError
from monkeyspin.textfile import name_of, read_text
from monkeyspin.ui.words.phrase import languages
from monkeyspin_hw.config import HardwareConfig

MAX_BYTES = 100_000


@dataclass(frozen=True)
class BoxConfig(Config):
    hardware: HardwareConfig = field(default_factory=HardwareConfig)


def load_config(path: Path | None) -> BoxConfig:
    """With no file, the defaults. Raises BadInputError naming the file, the line and the cause."""
    if path is None:
        return BoxConfig()
    text = read_text(path, MAX_BYTES)
    try:
        return parse_config(text)
    except BadInputError as error:
        raise BadInputError(f"{name_of(path)}: {error}") from error


def parse_config(text: str) -> BoxConfig:
    # A box with no config file starts sooner without these, and the tomllib that they import.
    from monkeyspin.app.pin_clashes import check_pins
    from monkeyspin.config.reader import parse_document, read_config, read_table

    wiring = {table.name: table.type for table in fields(HardwareConfig)}
    document = parse_document(text, wiring)
    hardware = HardwareConfig(
        **{table: read_table(document, table, cls) for table, cls in wiring.items()}
    )
    check_pins(hardware, document)
    config = read_config(document, languages())
    return BoxConfig(config.play, config.rules, hardware)
