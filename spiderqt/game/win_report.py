"""What there is to say of a game that has ended: to the player, and to a friend."""

from __future__ import annotations

from datetime import date

from spiderqt.game import words
from spiderqt.game.achievements import earned_by
from spiderqt.game.clock import format_duration
from spiderqt.game.crowns import Crowns
from spiderqt.game.daily import Crown
from spiderqt.game.game import Game, now
from spiderqt.game.statistics import Result
from spiderqt.game.storage import Storage
from spiderqt.i18n import tr, tr_n

SEPARATOR = " · "
# More would not fit the smallest window.
_ACHIEVEMENTS_NAMED = 2


def remarks(game: Game, records: list[str], timed: bool) -> list[str]:
    names = {"score": tr("Your best score"), "moves": tr("Your fewest moves")}
    if timed:
        names["time"] = tr("Your best time")
    lines = [SEPARATOR.join(names[record] for record in records if record in names)]
    if game.assisted:
        lines.append(tr("An assisted win: it counts, but sets no record"))
    if game.rules.relaxed:
        lines.append(tr("A win by the relaxed rule, which is counted apart"))
    return list(filter(None, lines))


def awards(storage: Storage, result: Result) -> list[str]:
    """The crown, streak, medal and achievements that a win has brought."""
    crowns, results, lines = Crowns(storage.crowns()), storage.results(), []
    if result.daily:
        day = date.fromisoformat(result.daily)
        gold = crowns.won.get((day, result.suits)) is Crown.GOLD
        facts = [tr("A gold crown") if gold else tr("A silver crown")]
        if streak := crowns.streaks(now().date())[0]:
            facts.append(tr_n("A streak of {count} day", "A streak of {count} days", streak))
        before = crowns.before(result, (other for other in results if other.id != result.id))
        if (medal := crowns.medal(day)) and medal is not before.medal(day):
            facts.append(medal.caption)
        lines.append(SEPARATOR.join(facts))
    earned = earned_by(result, results, crowns)
    if len(earned) > _ACHIEVEMENTS_NAMED:
        lines.append(tr_n("{count} new achievement", "{count} new achievements", len(earned)))
    elif earned:
        lines.append(SEPARATOR.join(tr("Achieved: {title}", title=each.title) for each in earned))
    return lines


def line_to_share(result: Result) -> str:
    facts = [
        tr("SpiderQt daily, {date}", date=result.daily) if result.daily else "SpiderQt",
        words.level_name(result.suits),
        tr("Deal {name}", name=result.deal) if result.deal else tr("Written position"),
        tr_n("Won in {count} move", "Won in {count} moves", result.moves)
        if result.won
        else tr_n("Given up after {count} move", "Given up after {count} moves", result.moves),
        "" if result.par is None else tr("Par {moves}", moves=result.par),
        tr("Time {time}", time=format_duration(result.seconds)),
        "" if result.accuracy is None else tr("Accuracy {number}", number=result.accuracy),
        tr("Assisted") if result.assisted else "",
        tr("Relaxed rule") if result.relaxed else "",
    ]
    return SEPARATOR.join(filter(None, facts))
