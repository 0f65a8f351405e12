"""`python -m monkeyspin`."""

import sys

from monkeyspin.cli.main import main

sys.exit(main())
