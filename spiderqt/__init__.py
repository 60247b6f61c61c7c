"""Spider Solitaire for the desktop. Programs and plugins import `spiderqt.api` alone."""

__version__ = "1.2.0"
