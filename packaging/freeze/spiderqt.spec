# PyInstaller's recipe. A folder rather than one file: it starts sooner, and Qt stays replaceable.
import sys

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from freeze import contents, linux, macos
from freeze.project import APP, IDENTIFIER, PACKAGING, WORK
from spiderqt import __version__

datas = [*collect_data_files("spiderqt"), (str(WORK / "licences"), "licences")]
# The examples are installed from their source.
datas += collect_data_files("spiderqt.plugins", include_py_files=True, subdir="examples")
for name in contents.distributions():
    datas += copy_metadata(name)

support = contents.unpack_shiboken_support()
datas.append((str(contents.shiboken_marker(WORK)), "shiboken6/files.dir"))

found = Analysis(
    [str(PACKAGING / "launcher.py")],
    pathex=[str(support)],
    runtime_hooks=[str(PACKAGING / "freeze" / "startup.py")],
    hiddenimports=[*contents.modules(), "shibokensupport.signature.loader"],
    excludes=contents.LEFT_OUT,
    datas=datas,
)
files = [entry for entry in found.binaries + found.datas if contents.is_wanted(entry[0])]
if sys.platform == "linux":
    files = [entry for entry in files if not linux.is_left_to_system(*entry[:2])]
# The launcher imports this one, and only in a worker.
(for_workers,) = [entry for entry in found.scripts if entry[0] == "pyi_rth_multiprocessing"]
scripts = [entry for entry in found.scripts if entry != for_workers]
archive = PYZ([*found.pure, (*for_workers[:2], "PYMODULE")])


def program(name, **settings):
    return EXE(archive, scripts, exclude_binaries=True, name=name, upx=False, **settings)


if sys.platform == "win32":
    from freeze.windows import version_resource

    shared = {"icon": str(WORK / "spiderqt.ico"), "version": version_resource()}
    programs = [program("spiderqt", **shared), program("spiderqtw", console=False, **shared)]
else:
    programs = [program("spiderqt", console=sys.platform != "darwin")]
folder = COLLECT(*programs, files, name="spiderqt" if sys.platform == "darwin" else APP.name, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="SpiderQt.app",
        icon=str(WORK / "spiderqt.icns"),
        bundle_identifier=IDENTIFIER,
        version=__version__,
        info_plist=macos.info_plist(),
    )
