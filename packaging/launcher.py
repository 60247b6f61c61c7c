"""The frozen app's first lines."""

import os
import sys
from importlib import import_module

from spiderqt.ui import bindings

# PyInstaller points this at the app's own Qt, which would break a program started from here.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH_ORIG"]

bindings.load()

# The app starts its workers by running itself. Only they wait for multiprocessing to load.
if not {"--multiprocessing-fork", "-c"}.isdisjoint(sys.argv):
    import multiprocessing

    import_module("pyi_rth_multiprocessing")
    # A worker never returns from this call.
    multiprocessing.freeze_support()

from spiderqt.cli.main import main  # noqa: E402

sys.exit(main())
