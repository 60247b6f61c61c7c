"""The frozen app's first lines."""

import os
import sys

from spiderqt.cli.main import main

# PyInstaller points this at the app's own Qt, which would break a program started from here.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH_ORIG"]

sys.exit(main())
