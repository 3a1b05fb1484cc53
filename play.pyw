#!/usr/bin/env python3
"""Double-click this to play, or run `python3 play.pyw`. `--test` runs the tests.

The first run installs what the game needs into a private folder. This file must parse under any
Python, however old, so that it can say which one is wanted.
"""

import os
import sys

sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))

if sys.version_info < (3, 10):
    from dicegame.launcher.tell import tell

    tell(
        "Dice Games needs Python 3.10 or later, and this is Python %d.%d. " % sys.version_info[:2]
        + "Install a newer one from python.org, then start the game again."
    )
    sys.exit(1)
else:
    from dicegame.launcher.start import start

    sys.exit(start(sys.argv[1:]))
