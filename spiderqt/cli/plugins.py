"""`plugins`: what is installed."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from spiderqt.cli.arguments import add_command
from spiderqt.cli.output import emit, open_host, printable
from spiderqt.host.kinds import KINDS


def add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    add_command(commands, "list", list_providers, "list what is installed")


def list_providers(options: Namespace) -> None:
    with open_host(options) as host:
        for kind in KINDS:
            for provider in host.providers(kind):
                fields = {"kind": kind.name, "name": provider.name, "status": "ok"}
                emit(options, fields, printable(f"{kind.name:8} {provider.name:16} ok"))
