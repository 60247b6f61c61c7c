"""The window's way to look after plugins. Whatever may take time is done off the UI thread."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

from spiderqt.api import CardTheme
from spiderqt.engine.text import BadInput
from spiderqt.host.host import Host
from spiderqt.host.kinds import THEME
from spiderqt.ui import assets
from spiderqt.ui.plugins.proofs import Proofs
from spiderqt.ui.tasks import Cancelled, Tasks

if TYPE_CHECKING:
    from spiderqt.host.installer import Installer

T = TypeVar("T")
_SURVEY = "plugin survey"
_PROOF = "theme proof"


class Library(QObject):
    changed = Signal()
    """Plugins came, went or failed, a theme was checked, or work began or ended."""

    def __init__(self, host: Host, tasks: Tasks, folder: Path) -> None:
        super().__init__()
        self.proofs = Proofs(folder / "previews")
        self._host = host
        self._tasks = tasks
        self._numbers = count()
        self._jobs = 0

    @property
    def installing(self) -> bool:
        return self._jobs > 0

    @property
    def surveying(self) -> bool:
        return self._tasks.running(_SURVEY)

    def theme(self, name: str | None) -> CardTheme:
        """The named theme once its pixels have been checked. Until then, the default."""
        theme = self._host.choose(THEME, name)
        if self.offers(theme):
            return theme
        if proof := self.proofs.known(theme):
            self._host.report_failure(THEME, theme.name, proof.flaw)
        elif not self._tasks.running(_PROOF):
            self._tasks.start(_PROOF, lambda stop: self._prove([theme], stop), self._announce)
        return self._host.choose(THEME, None)

    def offers(self, theme: CardTheme) -> bool:
        """The game's own art is checked by its tests."""
        if theme.art.resolve().is_relative_to(assets.FOLDER.resolve()):
            return True
        proof = self.proofs.known(theme)
        return bool(proof and not proof.flaw)

    def survey(self) -> None:
        """Looks for what has been installed from outside, and checks each new theme."""

        def work(cancelled: Cancelled) -> None:
            self._host.catalogue.rescan()
            self._host.catalogue.survey()
            self._tasks.post(self._announce)
            self._prove(self._host.providers(THEME), cancelled)

        if not self.surveying:
            self._tasks.start(_SURVEY, work, self._announce)

    def manage(
        self,
        job: Callable[[Installer], T],
        done: Callable[[T], object],
        refused: Callable[[str], object],
    ) -> None:
        def work(_: Cancelled) -> T | BadInput:
            from spiderqt.host.installer import Installer

            try:
                return job(Installer(self._host, self._flaw))
            except BadInput as refusal:
                return refusal
            finally:
                self._tasks.post(self._end_job)

        def finish(outcome: T | BadInput) -> object:
            return refused(str(outcome)) if isinstance(outcome, BadInput) else done(outcome)

        self._jobs += 1
        self._tasks.start(f"plugin job {next(self._numbers)}", work, finish)
        self._announce()

    def _end_job(self) -> None:
        self._jobs -= 1
        self._announce()

    def _flaw(self, theme: CardTheme) -> str:
        try:
            return self.proofs.make(theme).flaw
        finally:
            self.proofs.rest()

    def _prove(self, themes: list[CardTheme], cancelled: Cancelled) -> None:
        for theme in themes:
            if not cancelled() and not self.proofs.known(theme):
                self.proofs.make(theme)
                self._tasks.post(self._announce)
        self.proofs.rest()

    def _announce(self, _: object = None) -> None:
        self.changed.emit()
