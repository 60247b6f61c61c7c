"""Asks which cards have turned or been dealt in the game that a study table follows."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from spiderqt.assist.study import Study, WantedCard
from spiderqt.engine import words
from spiderqt.engine.cards import RANKS, Card, Suit
from spiderqt.engine.notation import parse_cards
from spiderqt.engine.text import BadInput
from spiderqt.engine.validation import Place
from spiderqt.i18n import tr
from spiderqt.ui.screens.screen import Screen
from spiderqt.ui.widgets import button, label, present, row
from spiderqt.ui.window import Window

# On white, as a card is, whatever the window's colours.
_CARD_STYLE = """
QPushButton {{
    background: white; color: {ink}; border: 2px solid #8d897e; padding: 12px 2px;
    font-size: {size}pt; min-width: 2em;
}}
QPushButton:hover, QPushButton:focus {{ border-color: #e8740c; }}
QPushButton:disabled {{ background: transparent; color: #8d897e; border-color: transparent; }}
"""


class StudyScreen(Screen):
    def __init__(self, window: Window, study: Study) -> None:
        super().__init__(window.board)
        self.hide()
        self._window = window
        self._study = study
        study.cards_wanted.connect(self._ask)
        study.copy_wanted.connect(self._copy)

    def drop(self) -> None:
        self._study.cards_wanted.disconnect(self._ask)
        self._study.copy_wanted.disconnect(self._copy)
        for dialog in self._window.findChildren(CardsDialog):
            dialog.reject()
        super().drop()

    def _ask(self, wanted: Sequence[WantedCard]) -> None:
        dialog = CardsDialog(self._window, self._study, wanted)
        dialog.accepted.connect(lambda: self._study.give(dialog.given))
        dialog.rejected.connect(self._study.cancel)
        present(dialog)

    def _copy(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        self._window.presenter.tell(tr("Copied the table. Paste it here to go on from there."))


class CardsDialog(QDialog):
    """Takes one card after another, by a click or as typed, and closes with the last."""

    def __init__(self, parent: QWidget, study: Study, wanted: Sequence[WantedCard]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Study table"))
        self._study = study
        self._wanted = wanted
        self._cards: list[Card] = []
        self.question = label(name="bigFigure", wrap=True)
        self.so_far = label(name="large", wrap=True)
        self.error = label(name="warning", wrap=True)
        self.buttons: dict[Card, QPushButton] = {}
        size = round(QApplication.font().pointSizeF() * 1.2)
        grid = QGridLayout()
        grid.setSpacing(4)
        for line, suit in enumerate(study.suits):
            ink = "#c4122a" if suit in (Suit.HEARTS, Suit.DIAMONDS) else "#15171f"
            for card in (Card(rank, suit) for rank in RANKS):
                self.buttons[card] = press = button(card.label, partial(self._add, [card]))
                press.setAccessibleName(words.card_name(card))
                press.setStyleSheet(_CARD_STYLE.format(ink=ink, size=size))
                grid.addWidget(press, line, card.rank)
                grid.setColumnStretch(card.rank, 1)

        self.typed = QLineEdit(maxLength=200)
        self.typed.returnPressed.connect(self._read_typed)
        prompt = label(tr("Or &type it, such as QH or 10S, and press Enter:"))
        prompt.setBuddy(self.typed)
        self._back = button(tr("&Back"), self._take_back)
        cancel = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        cancel.rejected.connect(self.reject)
        # Enter belongs to the field.
        cancel.button(QDialogButtonBox.StandardButton.Cancel).setAutoDefault(False)

        layout = QVBoxLayout(self)
        layout.setSpacing(12)
        layout.setContentsMargins(22, 20, 22, 18)
        layout.addWidget(self.question)
        layout.addWidget(self.so_far)
        layout.addLayout(grid)
        layout.addLayout(row(prompt, self.typed))
        layout.addWidget(self.error)
        layout.addLayout(row(self._back, None, cancel))
        for part in (self.so_far, self._back):
            part.setVisible(len(wanted) > 1)
        self._refresh()
        self.typed.setFocus()

    @property
    def given(self) -> dict[Place, Card]:
        return self._placed(self._cards)

    def _placed(self, cards: Sequence[Card]) -> dict[Place, Card]:
        return {wanted.place: card for wanted, card in zip(self._wanted, cards, strict=False)}

    def _read_typed(self) -> None:
        try:
            cards = parse_cards(self.typed.text())
        except BadInput as error:
            self._refresh(str(error))
        else:
            self._add(cards)

    def _add(self, cards: Sequence[Card]) -> None:
        if len(self._cards) + len(cards) > len(self._wanted):
            self._refresh(tr("That is more cards than were asked for."))
            return
        for count, card in enumerate(cards, 1):
            if not self._study.could_be(self._placed([*self._cards, *cards[:count]])):
                self._refresh(tr("No further {card} is in this pack.", card=card.label))
                return
        self._cards += cards
        self.typed.clear()
        if len(self._cards) == len(self._wanted):
            self.accept()
        else:
            self._refresh()

    def _take_back(self) -> None:
        self._cards.pop()
        self._refresh()

    def _refresh(self, error: str = "") -> None:
        wanted = self._wanted[len(self._cards)]
        if wanted.is_dealt:
            question = tr("Which card was dealt to pile {pile}?", pile=wanted.pile + 1)
        else:
            question = tr("Which card has turned in pile {pile}?", pile=wanted.pile + 1)
        self.question.setText(question)
        self.typed.setAccessibleDescription(error or question)
        self.setAccessibleName(question)
        blanks = ["__"] * (len(self._wanted) - len(self._cards))
        self.so_far.setText("   ".join([*(card.label for card in self._cards), *blanks]))
        self.error.setText(error)
        self.error.setVisible(bool(error))
        self._back.setEnabled(bool(self._cards))
        for card, press in self.buttons.items():
            press.setEnabled(self._study.could_be(self._placed([*self._cards, card])))


make_screen = StudyScreen
