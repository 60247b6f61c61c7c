"""Players of known skill, for judging the judge."""

from spiderqt.api import DEAL, Move
from spiderqt.engine import rules


def follow_hints(host, position, strategy=None):
    line, seen = [], set()
    while position not in seen and (hints := host.hints(strategy, position.view()).hints):
        seen.add(position)
        for action in hints[0].moves:
            position = position.play(action)
            line.append(action)
    return line


def play_greedily(position):
    """Makes the obvious move: in suit if it can, off a hidden card if it can, the highest first."""
    line, seen = [], {position}
    while True:
        merits = {a: _merit(position, a) for a in position.legal_actions()}
        ranked = sorted(filter(merits.get, merits), key=merits.get, reverse=True)
        action = next((a for a in ranked if position.play(a) not in seen), None)
        if action is None:
            return line
        position = position.play(action)
        seen.add(position)
        line.append(action)


def _merit(position, action):
    if action == DEAL or not isinstance(action, Move):
        return (0,)
    source, target = position.piles[action.source], position.piles[action.target].up
    card, under = source.up[-action.count], source.up[: -action.count]
    if action.count < rules.run_length(source.up) or not (target or under or source.down):
        return None
    in_suit = bool(target) and target[-1].suit is card.suit
    if under and under[-1].rank == card.rank + 1 and not in_suit:
        return (-1,) if not target and position.stock else None
    return (1, bool(target), in_suit, not under, card.rank)
