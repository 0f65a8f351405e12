"""Bring every catalogue in step with the words, compile it, and list what is still wrong."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from babel.messages.pofile import PoFileError

from monkeyspin.ui.words.phrase import LOCALE
from tools.translations import catalogues
from tools.translations.phrases import extract


def main(argv: Sequence[str] | None = None, directory: Path = LOCALE) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.translations", description=__doc__)
    parser.add_argument("new", nargs="*", type=_code, help="a language to add, such as it or pt_BR")
    present = [path.name for path in directory.glob("[a-z]*") if path.is_dir()]
    languages = sorted({*present, *parser.parse_args(argv).new})

    phrases = extract()
    faults = [f"en: {fault}" for fault in catalogues.faults({e: e for e in phrases}, phrases)]
    for language in languages:
        path = catalogues.po_path(directory, language)
        try:
            catalogue = catalogues.read(directory, language)
        except (PoFileError, UnicodeError) as error:
            faults.append(f"{language}: {path} is left as it is: {error}")
            continue
        catalogues.update(catalogue, phrases)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(catalogues.as_po(catalogue))
        path.with_suffix(".mo").write_bytes(catalogues.as_mo(catalogue))
        texts = catalogues.translations(catalogue)
        faults += [f"{language}: {fault}" for fault in catalogues.faults(texts, phrases)]
    print(*faults or [f"{len(phrases)} phrases fit in en, {', '.join(languages)}"], sep="\n")
    return 1 if faults else 0


def _code(text: str) -> str:
    if text == "en" or not re.fullmatch(r"[a-z]{2,3}(_[A-Z]{2})?", text):
        raise argparse.ArgumentTypeError("expected a code such as it or pt_BR, other than en")
    return text


if __name__ == "__main__":
    sys.exit(main())
