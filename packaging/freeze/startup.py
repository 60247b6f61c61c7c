"""What the frozen app does before PyInstaller's own start-up scripts, which import Qt."""

import gc

# Importing makes many objects and no garbage.
gc.set_threshold(50_000)
