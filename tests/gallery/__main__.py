"""Write docs/gallery.md and its pictures afresh."""

import shutil
import tempfile
from pathlib import Path

from tests.gallery import DOCS, GROUPS, picture, shots
from tests.gallery.films import FILMS

INTRODUCTION = """\
# Gallery

Every screen, with the LED board beside it. The real drawing code made each picture, and the
simulator decoded it from the bytes on the wires; none has been seen on a real panel. The tests
compare them pixel for pixel, and `make gallery` writes them and this page afresh.
"""

shutil.rmtree(DOCS / "gallery", ignore_errors=True)
page = [INTRODUCTION]
for group, title in GROUPS.items():
    (DOCS / "gallery" / group).mkdir(parents=True)
    cells = []
    with tempfile.TemporaryDirectory() as scratch:
        for name, player in shots(group, Path(scratch)):
            picture(player).save(DOCS / "gallery" / group / f"{name}.png", optimize=True)
            caption = name.replace("-s-", "'s ").replace("-", " ").capitalize()
            cells.append(f"![](gallery/{group}/{name}.png)<br>{caption}")
    rows = [f"| {' | '.join(cells[start : start + 2])} |" for start in range(0, len(cells), 2)]
    page += [f"## {title}\n", "| | |\n|---|---|", *rows, ""]
for name, film in FILMS.items():
    with tempfile.TemporaryDirectory() as scratch:
        film(Path(scratch), DOCS / "gallery" / name)
(DOCS / "gallery.md").write_text("\n".join(page), encoding="utf-8")
