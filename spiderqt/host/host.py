"""The game's one way to its providers. Safe to call from any thread."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from spiderqt.api import Hint, Limit, Position, Solution, Solver, TableView, Tally, Verdict
from spiderqt.engine.text import BadInput, quote
from spiderqt.host import checks
from spiderqt.host.catalogue import Catalogue
from spiderqt.host.failures import Cancelled, Failure, one_line
from spiderqt.host.kinds import HINT, SCORING, SOLVER, THEME, Kind, P
from spiderqt.host.latest import LatestScore
from spiderqt.host.shelf import Plugin, Shelf

T = TypeVar("T")
_SCORE_PATIENCE = 0.03
_SECOND_OPINION_SECONDS = 0.5


class Advice(NamedTuple):
    hints: list[Hint]
    stood_in: bool
    """Whether the chosen strategy failed just now, so that these hints are free of charge."""


class Host:
    """Where a method takes a provider's name, None means the default one."""

    def __init__(
        self, notify: Callable[[str], None], *, third_party: bool = True, shelf: Shelf | None = None
    ) -> None:
        """`notify` is given a line for the player, on any thread, when a provider fails."""
        self.catalogue = Catalogue(shelf or Shelf(), third_party)
        self._notify = notify
        self._failures: dict[tuple[str, str], object] = {}
        self._scores: defaultdict[str | None, LatestScore] = defaultdict(LatestScore)

    def providers(self, kind: Kind[P]) -> list[P]:
        return self.catalogue.providers(kind)

    def require(self, kind: Kind[P], name: str | None) -> None:
        """Waits until the provider is ready. Raises BadInput for a name that none has."""
        if name is None or self.catalogue.bundled.find(kind, name):
            return
        if self.catalogue.third_party:
            self.catalogue.rescan()
            if not self.catalogue.claim(kind, name):
                self.catalogue.survey()
        if not (claim := self.catalogue.claim(kind, name)):
            known = ", ".join(provider.name for provider in self.providers(kind))
            raise BadInput(f"no {kind.name} is named {quote(name)}; choose from {known}")
        plugin = claim.guest.plugin
        if not plugin.enabled and not plugin.failure:
            raise BadInput(
                f"the {kind.name} {quote(name)} is from {plugin.name}, which is disabled"
            )
        claim.guest.load()

    def choose(self, kind: Kind[P], name: str | None) -> P:
        """The named provider, or the default one if that has gone or failed. Never waits."""
        provider = self._pick(kind, name)
        if kind.name != THEME.name and (claim := self.catalogue.claim(kind, provider.name)):
            claim.guest.warm()
        return provider

    def report_failure(self, kind: Kind[P], name: str, cause: str) -> None:
        """Sets the provider aside for this run, and keeps the cause for the list of plugins."""
        cause = one_line(cause)
        self._note(kind, name, cause)
        self._set_aside(kind, name, cause)

    def forgive(self, plugin: Plugin) -> None:
        """Gives the plugin's providers another chance."""
        self._scores.clear()
        for offer in plugin.offers:
            self._failures.pop((offer.kind, offer.name), None)

    def hints(self, name: str | None, view: TableView) -> Advice:
        return Advice(*self._ask(HINT, name, lambda p: checks.checked_hints(p.suggest(view), view)))

    def solve(self, name: str | None, position: Position, limit: Limit) -> Solution:
        """A winnable verdict comes with moves that the engine has replayed to a win."""

        def ask(solver: Solver) -> Solution:
            solution = checks.checked_solution(solver.solve(position, limit), position)
            if solution.verdict is Verdict.LOST and self.catalogue.claim(SOLVER, solver.name):
                # A loss cannot be replayed, but a win refutes it.
                brief = replace(limit, seconds=_SECOND_OPINION_SECONDS, nodes=None, short=False)
                if self.solve(None, position, brief).verdict is Verdict.WINNABLE:
                    raise Failure("it called a winnable game lost")
            return solution

        return self._ask(SOLVER, name, ask)[0]

    def score(
        self, name: str | None, tally: Tally, late: Callable[[], object] = bool
    ) -> int | None:
        """For display. A third party that does not answer in a moment gives its previous score.

        `late` is then called, on another thread, when it is time to ask again.
        """
        claim = self.catalogue.claim(SCORING, self._pick(SCORING, name).name)
        if not claim:
            return self.exact_score(name, tally)
        patience = _SCORE_PATIENCE if claim.guest.ready else 0
        return self._scores[name].get(tally, lambda: self.exact_score(name, tally), patience, late)

    def exact_score(self, name: str | None, tally: Tally) -> int | None:
        """For the record. Waits for a third party's answer, or for its failure."""
        score = self._ask(SCORING, name, lambda p: checks.checked_score(p.score(tally)))[0]
        self._scores[name].known = (tally, score)
        return score

    def close(self) -> None:
        self.catalogue.close()
        # A call that is still under way falls back, which is nothing to tell the player.
        self._notify = lambda _: None

    def _pick(self, kind: Kind[P], name: str | None) -> P:
        if name is not None and (kind.name, name) not in self._failures:
            if bundled := self.catalogue.bundled.find(kind, name):
                return bundled
            claim = self.catalogue.claim(kind, name)
            if claim and claim.guest.plugin.enabled:
                provider: P = claim.guest.provider(claim.offer)
                return provider
            if claim:
                cause = claim.guest.plugin.failure or "its plugin is disabled"
            else:
                cause = "it is not installed" if self.catalogue.third_party else "plugins are off"
            self._set_aside(kind, name, cause)
        default = self.catalogue.bundled.find(kind, kind.default)
        assert default is not None
        return default

    def _ask(self, kind: Kind[P], name: str | None, ask: Callable[[P], T]) -> tuple[T, bool]:
        known_to_fail = (kind.name, name) in self._failures
        provider = self._pick(kind, name)
        if provider.name == kind.default:
            return ask(provider), name not in (None, kind.default) and not known_to_fail
        try:
            answer = ask(provider)
        except Cancelled:
            pass
        except Exception as error:
            self.report_failure(kind, provider.name, str(error) or type(error).__name__)
        else:
            if (kind.name, name) not in self._failures:
                self._note(kind, provider.name, "")
            return answer, False
        return ask(self._pick(kind, None)), True

    def _note(self, kind: Kind[P], name: str, cause: str) -> None:
        # A failure to load is the whole plugin's, and is on its record already.
        if (claim := self.catalogue.claim(kind, name)) and not claim.guest.plugin.failure:
            claim.guest.note(lambda plugin: plugin.with_failure(kind.name, name, cause))

    def _set_aside(self, kind: Kind[P], name: str, cause: str) -> None:
        # Of two threads that meet the same failure, only the one whose mark stays speaks.
        mark = object()
        if self._failures.setdefault((kind.name, name), mark) is mark:
            self._notify(f"Using the {kind.name} “{kind.default}” in place of “{name}”: {cause}.")
