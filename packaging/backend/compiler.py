"""Compiles the kernel with the machine's C compiler, or with Zig's where there is none."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension
from setuptools.command.build_ext import build_ext


def has_compiler() -> bool:
    if sys.platform == "win32":
        programs = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"))
        finder = programs / "Microsoft Visual Studio/Installer/vswhere.exe"
        query = ["-products", "*", "-requires", "Microsoft.VisualStudio.Component.VC.Tools.x86.x64"]
        return finder.exists() and bool(
            subprocess.check_output([finder, *query, "-property", "installationPath"]).strip()
        )
    if sys.platform == "darwin":
        # Without the developer tools, /usr/bin/cc exists but only offers to install them.
        return subprocess.run(["xcode-select", "-p"], capture_output=True).returncode == 0
    command = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    return shutil.which(shlex.split(command)[0]) is not None


def fallback_requirements() -> list[str]:
    return [] if has_compiler() else ["ziglang>=0.14"]


class BuildKernel(build_ext):
    def build_extensions(self) -> None:
        if has_compiler():
            super().build_extensions()
        else:
            for extension in self.extensions:
                self._build_with_zig(extension)

    def _build_with_zig(self, extension: Extension) -> None:
        output = Path(self.get_ext_fullpath(extension.name))
        output.parent.mkdir(parents=True, exist_ok=True)
        command = [sys.executable, "-m", "ziglang", "cc", "-shared", "-O3", "-DNDEBUG", "-s", "-w"]
        command += [f"-I{folder}" for folder in self.include_dirs + extension.include_dirs]
        command += [f"-D{name}={value or 1}" for name, value in extension.define_macros]
        command += [*map(str, extension.sources), "-o", str(output)]
        if sys.platform == "win32":
            command += [f"-L{Path(sys.base_prefix, 'libs')}", "-lpython3"]
        elif sys.platform == "darwin":
            command += ["-undefined", "dynamic_lookup"]
        else:
            command += ["-fPIC"]
        subprocess.run(command, check=True)
