"""Takes the player from a downloaded file, through their consent, to a plugin in use."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from spiderqt.game.words import sentence
from spiderqt.host import wording
from spiderqt.host.install.installer import Installer
from spiderqt.host.records import Plugin
from spiderqt.i18n import tr
from spiderqt.ui.prompts import Prompt, inform, present
from spiderqt.ui.services import Services


class Installation(QObject):
    """It belongs to the main window, so it carries on if the dialog that began it is closed."""

    def __init__(self, window: QWidget, services: Services, path: Path) -> None:
        super().__init__(window)
        self._window = window
        self._services = services
        self._old: Plugin | None = None

        def stage(installer: Installer) -> Plugin:
            staged = installer.stage(path)
            self._old = installer.replaced_by(staged)
            return staged

        services.plugins.manage(stage, self._seek_consent, self._refuse)

    def _seek_consent(self, staged: Plugin) -> None:
        if not (staged.modules or self._old):
            self._commit(staged)
            return
        lines = [f"{wording.heading(staged)}\n{staged.summary}".strip()]
        if self._old:
            lines.append(tr("It replaces {old}.", old=wording.heading(self._old)))
        if staged.modules:
            lines.append(
                tr(
                    "This plugin is a program. It will run with your rights, so it can read, "
                    "change or send anything that you can. SpiderQt is no sandbox: install it "
                    "only if you trust its source."
                )
            )
        choices = {tr("Install"): lambda: self._commit(staged)}
        title = tr("Install this plugin?")
        prompt = Prompt(front(self._window), title, "\n\n".join(lines), choices, safe=False)
        prompt.rejected.connect(lambda: self._discard(staged))
        present(prompt)

    def _commit(self, staged: Plugin) -> None:
        self._services.plugins.manage(lambda i: i.commit(staged), self._offer_to_use, self._refuse)

    def _discard(self, staged: Plugin) -> None:
        plugins = self._services.plugins
        plugins.manage(lambda i: i.discard(staged), lambda _: self.deleteLater(), self._refuse)

    def _offer_to_use(self, plugin: Plugin) -> None:
        services, providers = self._services, plugin.providers
        title = tr("Installed {name}", name=plugin.name)
        text = wording.provisions(providers[:8]) + "\n…" * bool(providers[8:]) + "\n\n"
        if services.host.catalogue.third_party:
            text += tr("You can also choose it later, in Preferences.")
            # A preference has the name of its kind. The first of each kind is taken.
            chosen = {info.kind: info.name for info in reversed(providers)}
            choices = {tr("Use It Now"): lambda: services.prefer(**chosen)}
            prompt = Prompt(front(self._window), title, text, choices, safe=True)
            for buttons in prompt.findChildren(QDialogButtonBox):
                buttons.button(QDialogButtonBox.StandardButton.Cancel).setText(tr("Later"))
            present(prompt)
        else:
            inform(front(self._window), title, text + tr("Plugins are off until the next start."))
        self.deleteLater()

    def _refuse(self, reason: str) -> None:
        inform(front(self._window), tr("Nothing was installed"), sentence(reason))
        self.deleteLater()


def front(window: QWidget) -> QWidget:
    """The parent for a prompt: any dialog that is open, as that would otherwise block it."""
    dialogs = [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]
    lasting = [dialog for dialog in dialogs if not isinstance(dialog, Prompt)]
    return lasting[-1] if lasting else window
