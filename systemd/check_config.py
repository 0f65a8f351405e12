"""For install.sh: exit with the reason if this Python's monkeyspin refuses the given config."""

import sys
from pathlib import Path

from monkeyspin.app.config_file import load_config
from monkeyspin.errors import BadInputError

try:
    load_config(Path(sys.argv[1]))
except BadInputError as error:
    sys.exit(str(error))
