"""Tries out the frozen app in dist/, the .deb in a clean Debian root, or the Windows installer."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from freeze.project import DIST, NATIVE, ROOT, fresh_folder
from smoke import commands, debian, window, windows
from smoke.checking import Failed, expect
from smoke.player import Player
from smoke.screen import Screen, virtual_screen
from spiderqt import __version__

PICTURES = ROOT / "build" / "smoke"
# What would let the app lean on the source, or keep it off the display under test.
_UNWANTED_VARIABLES = ("PYTHON", "QT_", "WAYLAND_", "XDG_SESSION_", "DBUS_", "SPIDERQT_")


def clean_variables() -> dict[str, str]:
    return {k: v for k, v in os.environ.items() if not k.startswith(_UNWANTED_VARIABLES)}


def local_player(program: Path, home: Path, screen: Screen | None) -> Player:
    expect(program.exists(), f"there is no {program}; run `python3 packaging/run.py build`")
    variables = clean_variables()
    data = home / "data"
    variables["SPIDERQT_HOME"] = str(data)
    if screen:
        variables["DISPLAY"] = screen.display
    player = Player([str(program.absolute())], variables, home, data, data / "logs/spiderqt.log")
    if sys.platform == "win32":
        player.window_command = [str(program.absolute().with_stem("spiderqtw"))]
    return player


def build_examples(folder: Path) -> list[Path]:
    # A copy, as building litters the source.
    source = shutil.copytree(ROOT / "plugins/examples", folder / "examples")
    projects = [file.parent for file in source.glob("*/pyproject.toml")]
    pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", str(folder)]
    subprocess.run([*pip, *projects], check=True, capture_output=True)
    return sorted(folder.glob("*.whl"))


def smoke_test(options: Namespace, stack: ExitStack) -> None:
    scratch = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
    screen = stack.enter_context(virtual_screen()) if sys.platform == "linux" else None
    wheels = sorted(ROOT.glob("tests/compat/plugins/*-1.0.0-*.whl"))
    pictures = fresh_folder(PICTURES / ("windows" if options.windows else NATIVE.system))
    if options.windows:
        if screen:
            machine = stack.enter_context(windows.wine_machine(screen.display))
        else:
            machine = windows.this_machine(clean_variables())
        player = stack.enter_context(windows.installed(machine, scratch))
        if machine.launcher:
            commands.check_old_processor(player)
    elif options.full:
        assert screen
        package = next(DIST.glob(f"spiderqt_{__version__}_*.deb"), None)
        if not package:
            raise Failed("there is no .deb; run `python3 packaging/run.py build`")
        root = (options.root or ROOT / "build" / f"debian-{options.suite}").absolute()
        player = stack.enter_context(debian.installed(package, root, options.suite, screen.display))
        wheels = build_examples(scratch)
        if NATIVE.machine == "x86_64":
            # The wheel that was frozen, as the frozen app starts itself anew on Linux.
            wheel = local_player(ROOT / "build/environment/bin/python", scratch, screen)
            wheel.command += ["-P", "-m", "spiderqt"]
            commands.check_old_processor(wheel)
    else:
        player = local_player(options.program, scratch, screen)
    if screen:
        player.on_failure = lambda: screen.picture().save(pictures / "failure.png")
    try:
        commands.check_commands(player)
        commands.check_failure_to_start(player)
        if screen:
            window.check_play(player, screen, pictures)
            commands.check_plugins(player, wheels)
            window.check_plugins_in_play(player, screen, pictures)
        else:
            commands.check_window_unseen(player)
            commands.check_plugins(player, wheels)
        commands.check_hung_hint(player)
    except Failed:
        if player.log.exists():
            print(player.log.read_text("utf-8"), file=sys.stderr)
        raise


def main() -> None:
    parser = ArgumentParser(prog="run.py smoke", description=__doc__)
    parser.add_argument("--program", type=Path, default=NATIVE.program, help="another copy to try")
    parser.add_argument("--full", action="store_true", help="try the .deb; needs root")
    parser.add_argument("--windows", action="store_true", help="try the Windows installer")
    parser.add_argument("--suite", default=debian.SUITE, help="Debian's release, for --full")
    parser.add_argument("--root", type=Path, help="where --full makes and keeps its Debian")
    options = parser.parse_args()
    if options.full and (sys.platform != "linux" or os.geteuid() != 0):
        parser.error("--full must be run as root, on Linux")
    try:
        with ExitStack() as stack:
            smoke_test(options, stack)
    except Failed as failure:
        sys.exit(f"The smoke test failed: {failure}")
    print("The smoke test passed.")


main()
