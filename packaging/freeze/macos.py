"""Puts the .app in a disk image, beside a link to drag it to."""

from __future__ import annotations

from pathlib import Path

from freeze.project import APP, WORK, artefact, fresh_folder, run


def make_disk_image() -> Path:
    folder, image = fresh_folder(WORK / "image"), artefact(".dmg")
    # Unlike shutil, ditto keeps all that the signature covers.
    run("ditto", APP, folder / APP.name)
    run("ditto", WORK / "licences", folder / "Licences")
    (folder / "Applications").symlink_to("/Applications")
    settings = ["-volname", "SpiderQt", "-fs", "HFS+", "-format", "ULFO", "-ov"]
    run("hdiutil", "create", *settings, "-srcfolder", folder, image)
    return image
