"""A menu of one kind of provider, which keeps up as plugins come and go."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QComboBox

from spiderqt.api import CardTheme
from spiderqt.host.kinds import THEME, Kind
from spiderqt.i18n import tr
from spiderqt.ui.services import Services
from spiderqt.ui.widgets import label

_PREVIEW = QSize(84, 45)


class ProviderMenu(QComboBox):
    """A theme is listed, with its preview, only once its pixels have been checked."""

    def __init__(self, services: Services, kind: Kind[Any]) -> None:
        super().__init__()
        self.setObjectName(kind.name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.description = label(name="caption", wrap=True)
        self._services = services
        self._kind = kind
        self._icons: dict[CardTheme, QIcon] = {}
        if kind is THEME:
            self.setIconSize(_PREVIEW)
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
        host, plugins, kind = self._services.host, self._services.plugins, self._kind
        providers = [p for p in host.providers(kind) if kind is not THEME or plugins.is_usable(p)]
        # Edited in place, so that an open list keeps the player's place in it.
        for index, provider in enumerate(providers):
            if self.itemData(index) != provider.name:
                self.insertItem(index, "", provider.name)
            self.setItemText(index, provider.title)
            if kind is THEME:
                self.setItemIcon(index, self._icon(provider))
        while self.count() > len(providers):
            self.removeItem(len(providers))
        name = getattr(self._services.preferences, kind.name) or None
        chosen = plugins.theme(name) if kind is THEME else host.choose(kind, name)
        self.setCurrentIndex(self.findData(chosen.name))
        checking = kind is THEME and plugins.refreshing
        note = tr("Checking for more decks…") * checking
        self.description.setText(f"{chosen.description} {note}".strip())

    def _icon(self, theme: CardTheme) -> QIcon:
        check = self._services.plugins.theme_checks.known(theme)
        if theme in self._icons:
            return self._icons[theme]
        picture = QPixmap(_PREVIEW * 2)
        picture.fill(QColor(theme.table))
        if check:
            with QPainter(picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                place = QRectF(picture.rect()).adjusted(11, 6, -11, -6)
                painter.drawImage(place, QImage.fromData(check.preview))
        icon = QIcon(picture)
        # Or the chosen row's cards would be tinted.
        icon.addPixmap(picture, QIcon.Mode.Selected)
        if check:
            self._icons[theme] = icon
        return icon
