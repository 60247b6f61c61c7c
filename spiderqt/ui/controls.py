"""Controls that set a preference at once. Each one's object name is that preference."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QSlider

from spiderqt.ui.services import Services


def switch(services: Services, key: str, text: str) -> QCheckBox:
    box = QCheckBox(text)
    box.setObjectName(key)
    box.setChecked(getattr(services.preferences, key))
    box.toggled.connect(lambda on: services.prefer(**{key: on}))
    return box


def menu(services: Services, key: str, choices: Mapping[str, Any]) -> QComboBox:
    box = QComboBox()
    box.setObjectName(key)
    for text, value in choices.items():
        box.addItem(text, value)
    box.setCurrentIndex(box.findData(getattr(services.preferences, key)))
    box.activated.connect(lambda: services.prefer(**{key: box.currentData()}))
    return box


def percentage(services: Services, key: str) -> QSlider:
    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setObjectName(key)
    slider.setRange(5, 100)
    slider.setSingleStep(5)
    slider.setTracking(False)
    slider.setValue(getattr(services.preferences, key))
    slider.valueChanged.connect(lambda value: services.prefer(**{key: value}))
    return slider
