"""For install.sh: refuse an unknown --preset or --battery before anything is installed."""

import sys

from monkeyspin_hw.config import GAUGE_ADDRESSES
from monkeyspin_hw.presets import PRESETS

CHOICES = {"--preset": PRESETS, "--battery": GAUGE_ADDRESSES}

for option, name in zip(sys.argv[1::2], sys.argv[2::2], strict=True):
    if name not in CHOICES[option]:
        sys.exit(f"install.sh: {option} takes one of {', '.join(CHOICES[option])}, not {name!r}")
