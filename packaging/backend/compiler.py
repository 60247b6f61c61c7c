"""Compiles the kernel with the machine's C compiler, or with Zig's where there is none.

Zig also compiles it for Windows on Linux, when SPIDERQT_WINDOWS_PYTHON names a Windows Python.
"""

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

_WINDOWS_PYTHON = os.environ.get("SPIDERQT_WINDOWS_PYTHON")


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


def needs_zig() -> bool:
    return bool(_WINDOWS_PYTHON) or not has_compiler()


def fallback_requirements() -> list[str]:
    return ["ziglang>=0.14"] if needs_zig() else []


def zig_options(windows_python: str | None) -> list[str]:
    # Left to itself, Zig uses every instruction of the builder's processor.
    options = ["-shared", "-mcpu=baseline", "-O3", "-DNDEBUG", "-s", "-w"]
    # As setuptools would: Cython's code assumes that signed numbers wrap.
    options += ["-fwrapv"]
    if windows_python:
        # Before 3.12, Python's headers notice 64 bits only under Microsoft's compiler.
        options += ["-DMS_WIN64", f"-I{windows_python}/include"]
        return [*options, f"-L{windows_python}/libs", "-lpython3"]
    options += [f"-I{sysconfig.get_path('include')}"]
    if sys.platform == "darwin":
        return [*options, "-undefined", "dynamic_lookup"]
    return [*options, "-fPIC"]


class BuildKernel(build_ext):
    def get_ext_filename(self, fullname: str) -> str:
        if _WINDOWS_PYTHON:
            return f"{Path(*fullname.split('.'))}.pyd"
        return super().get_ext_filename(fullname)

    def build_extensions(self) -> None:
        if needs_zig():
            for extension in self.extensions:
                self._build_with_zig(extension)
        else:
            super().build_extensions()

    def _build_with_zig(self, extension: Extension) -> None:
        output = Path(self.get_ext_fullpath(extension.name))
        output.parent.mkdir(parents=True, exist_ok=True)
        command = [sys.executable, "-m", "ziglang", "cc", *map(str, extension.sources)]
        command += zig_options(sys.base_prefix if sys.platform == "win32" else _WINDOWS_PYTHON)
        if _WINDOWS_PYTHON:
            command += ["-target", "x86_64-windows-gnu"]
        command += [f"-I{folder}" for folder in extension.include_dirs]
        command += [f"-D{name}={value or 1}" for name, value in extension.define_macros]
        subprocess.run([*command, *extension.extra_compile_args, "-o", output], check=True)
        # Linking for Windows also leaves an import library, which would go into the wheel.
        for library in output.parent.glob("*.lib"):
            library.unlink()
