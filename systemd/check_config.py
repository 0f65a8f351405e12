"""For install.sh: exit with the reason if this Python's monkeyspin refuses the given config."""

import sys
from pathlib import Path

from monkeyspin.cli.setup import load_setup
from monkeyspin.errors import BadInputError

try:
    load_setup(Path(sys.argv[1]))
except BadInputError as error:
    sys.exit(str(error))
