"""A review's findings in words. What is not known is never called lost."""

from __future__ import annotations

from collections.abc import Sequence

from spiderqt.api import Action, Move
from spiderqt.game.review import Findings
from spiderqt.i18n import tr


def comment(findings: Findings, line: Sequence[Action]) -> str:
    if not findings.final and findings.last_winnable is None:
        return tr("Looking for the turning point…")
    sentences = _sentences(findings, line)
    if not findings.final:
        sentences.append(tr("Still looking…"))
    return " ".join(sentences)


def _sentences(findings: Findings, line: Sequence[Action]) -> list[str]:
    last, lost = findings.last_winnable, findings.first_lost
    if last is None:
        if lost == 0:
            return [tr("This game could not be won from the start.")]
        return [tr("No win was found. Whether there was one is not known.")]
    if last == len(line):
        if findings.solution:
            return [tr("The game was still winnable after its last move.")]
        return [tr("A win: the game was winnable at every move.")]
    if lost == last + 1:
        turn = tr("The game was winnable until move {number} ({played}) ended it.")
    else:
        turn = tr(
            "The game was winnable until move {number} ({played}); no win was found after it."
        )
    sentences = [turn.format(number=last + 1, played=_name(line[last]))]
    if findings.bad_luck:
        sentences.append(tr("That was bad luck: the coach would have done the same."))
    better = tr("A move that would have kept it alive: {better}.")
    return [*sentences, better.format(better=_name(findings.solution[0]))]


def _name(action: Action) -> str:
    if not isinstance(action, Move):
        return tr("a deal")
    template = tr("pile {source} to pile {target}")
    return template.format(source=action.source + 1, target=action.target + 1)
