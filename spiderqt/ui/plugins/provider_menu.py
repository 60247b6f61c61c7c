"""A menu of one kind of provider, which keeps up as plugins come and go."""

from __future__ import annotations

from typing import Any

from PySide6.QtWidgets import QComboBox

from spiderqt.host.kinds import Kind
from spiderqt.ui.services import Services
from spiderqt.ui.widgets import label


class ProviderMenu(QComboBox):
    def __init__(self, services: Services, kind: Kind[Any]) -> None:
        super().__init__()
        self.setObjectName(kind.name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.description = label(name="caption", wrap=True)
        self._services = services
        self._kind = kind
        self.activated.connect(self._choose)
        services.plugins.changed.connect(self._refresh)
        services.plugins.refresh()
        self._refresh()

    def _choose(self) -> None:
        name = self.currentData()
        if ref := self._services.host.catalogue.find(self._kind, name):
            self._services.host.clear_failures(ref.proxy.plugin)
        self._services.prefer(**{self._kind.name: name})
        self._refresh()

    def _refresh(self) -> None:
        host, kind = self._services.host, self._kind
        providers = list(host.providers(kind))
        # Edited in place, so that an open list keeps the player's place in it.
        for index, provider in enumerate(providers):
            if self.itemData(index) != provider.name:
                self.insertItem(index, "", provider.name)
            self.setItemText(index, provider.title)
        while self.count() > len(providers):
            self.removeItem(len(providers))
        name = getattr(self._services.preferences, kind.name) or None
        chosen = host.choose(kind, name)
        self.setCurrentIndex(self.findData(chosen.name))
        self.description.setText(chosen.description)
