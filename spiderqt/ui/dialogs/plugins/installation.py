"""Takes the player from downloaded files, through their consent, to plugins in use."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from spiderqt.engine.text import BadInput
from spiderqt.host import wording
from spiderqt.host.install.installer import Installer, OrderNeeded
from spiderqt.host.kinds import ART_KINDS, BACK, SCORING, THEME
from spiderqt.host.records import Plugin
from spiderqt.host.themes.finder import CardOrder
from spiderqt.host.themes.layouts import listed
from spiderqt.i18n import tr
from spiderqt.play.events import Notice
from spiderqt.ui.dialogs.plugins.suit_order import SuitOrderDialog
from spiderqt.ui.prompts import Prompt, inform
from spiderqt.ui.qt_app import QtApp
from spiderqt.ui.widgets import present

_MOST_PARAGRAPHS = 6


class Installation(QObject):
    """Installs each in turn, and then reports on all.

    It belongs to the main window, so it carries on if the dialog that began it is closed.
    """

    def __init__(
        self, window: QWidget, app: QtApp, paths: Sequence[Path], ours: bool = False
    ) -> None:
        """Plugins that are `ours` came with the game, and need no consent."""
        super().__init__(window)
        self._window = window
        self._app = app
        self._waiting = list(paths)
        self._ours = ours
        self._installed: list[Plugin] = []
        self._refusals: list[str] = []
        # A large deck takes many seconds, and a player who saw nothing would drop it again.
        self._notice_key = f"installation {id(self)}"
        app.session.notices.post(self._notice_key, Notice(tr("Working…")))
        self._next()

    def _next(self) -> None:
        if not self._waiting:
            self._app.session.notices.withdraw(self._notice_key)
            self._report()
            self.deleteLater()
            return
        self._stage(self._waiting.pop(0))

    def _stage(self, path: Path, order: CardOrder | None = None) -> None:
        def stage(installer: Installer) -> tuple[Plugin, Plugin | None]:
            staged = installer.stage(path, order)
            return staged, installer.replaced_by(staged)

        def refused(refusal: BadInput) -> None:
            if not isinstance(refusal, OrderNeeded):
                self._refuse(refusal)
                return
            dialog = SuitOrderDialog(prompt_parent(self._window), refusal.picture)
            dialog.accepted.connect(lambda: self._stage(path, dialog.order))
            dialog.rejected.connect(self._next)
            present(dialog)

        self._app.plugins.manage(stage, lambda found: self._ask_consent(*found), refused)

    def _ask_consent(self, staged: Plugin, old: Plugin | None) -> None:
        if not old and (self._ours or not staged.modules):
            self._commit(staged)
            return
        text = "\n\n".join(wording.consent(staged, old))
        choices = {tr("Install"): lambda: self._commit(staged)}
        prompt = Prompt(
            prompt_parent(self._window), tr("Install this plugin?"), text, choices, safe=False
        )
        prompt.rejected.connect(lambda: self._discard(staged))
        present(prompt)

    def _commit(self, staged: Plugin) -> None:
        def done(plugin: Plugin) -> None:
            self._installed.append(plugin)
            self._next()

        self._app.plugins.manage(lambda i: i.commit(staged), done, self._refuse)

    def _discard(self, staged: Plugin) -> None:
        manager = self._app.plugins
        manager.manage(lambda i: i.discard(staged), lambda _: self._next(), self._refuse)

    def _refuse(self, refusal: BadInput) -> None:
        self._refusals.append(str(refusal))
        self._next()

    def _report(self) -> None:
        parent, plugins = prompt_parent(self._window), self._installed
        if not plugins:
            if self._refusals:
                inform(parent, tr("Nothing was installed"), _paragraphs(self._refusals))
            return
        providers = [info for plugin in plugins for info in plugin.providers]
        title = tr(
            "Installed {name}", name=listed([plugin.providers[0].title for plugin in plugins])
        )
        notes = [*self._refusals, *(plugin.warning for plugin in plugins)]
        text = _paragraphs([wording.provider_list(providers), wording.credits(providers), *notes])
        if not self._app.host.catalogue.third_party:
            inform(parent, title, f"{text}\n\n{tr('Plugins are off until the next start.')}")
            return
        later = "\n".join(_where_to_choose({info.kind for info in providers}))
        use = tr("Use It Now") if len(plugins) == 1 else tr("Use Them Now")
        prompt = Prompt(parent, title, f"{text}\n\n{later}", {use: self._use}, safe=True)
        for buttons in prompt.findChildren(QDialogButtonBox):
            buttons.button(QDialogButtonBox.StandardButton.Cancel).setText(tr("Later"))
        present(prompt)

    def _use(self) -> None:
        """A preference has the name of its kind. The first provider of each kind is taken."""
        providers = [info for plugin in self._installed for info in plugin.providers]
        chosen = {info.kind: info.name for info in reversed(providers)}
        if THEME.name in chosen:
            # No choice of back means the deck's own.
            chosen[BACK.name] = ""
        self._app.settings.prefer(**chosen)


def prompt_parent(window: QWidget) -> QWidget:
    """The parent for a prompt: any dialog that is open, as that would otherwise block it."""
    dialogs = [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]
    lasting = [dialog for dialog in dialogs if not isinstance(dialog, Prompt | SuitOrderDialog)]
    return lasting[-1] if lasting else window


def _where_to_choose(kinds: set[str]) -> Iterator[str]:
    art = {kind.name for kind in ART_KINDS}
    if kinds & art:
        yield tr("You can choose it at any time, in Cards and Table.")
    if kinds - art:
        yield tr("You can choose it at any time, in Preferences.")
    if SCORING.name in kinds:
        yield tr("A game keeps the scoring that it began with.")


def _paragraphs(texts: list[str]) -> str:
    texts = list(filter(None, texts))
    return "\n\n".join(texts[:_MOST_PARAGRAPHS] + ["…"] * (len(texts) > _MOST_PARAGRAPHS))
