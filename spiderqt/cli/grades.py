"""`grade`, and `deal --grade`."""

from __future__ import annotations

from argparse import Namespace

from spiderqt.cli.games import Games
from spiderqt.cli.output import emit, open_host, printable
from spiderqt.engine.notation import format_position
from spiderqt.engine.text import BadInput
from spiderqt.game.dealing import find_deal
from spiderqt.game.grades import DealKind, grade_position
from spiderqt.i18n import tr


def grade(options: Namespace) -> None:
    for label, game in Games(options.games):
        try:
            found = grade_position(game.history.start)
        except BadInput as error:
            raise BadInput(f"{label}: {error}") from error
        fields = {"game": label, "grade": found.value}
        emit(options, fields, f"{printable(label)}: {found.caption}")


def draw(options: Namespace) -> None:
    if options.game is not None or options.daily or options.suits is None:
        raise BadInput(tr("--grade draws a new deal. Give it --suits N, and no name or date."))
    kind = DealKind(options.grade)
    with open_host(options) as host:
        name = find_deal(host, None, options.suits, kind, lambda: False)
    assert name, "only a cancelled search finds none"
    position = format_position(name.position())
    fields = {"game": str(name), "position": position, "grade": kind.value}
    emit(options, fields, f"# {name}: {kind.caption}\n{position.rstrip()}")
