"""The colours round the table: paper and gilt by day, dark cloth and gold by night."""

from __future__ import annotations

import sys
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from spiderqt.api import TableTheme
from spiderqt.ui import assets
from spiderqt.ui.widgets import enlarged, usual_points

GILT = "#c39a42"
ON_GOLD = "#241620"
_SERIF = {"win32": "Cambria", "darwin": "Charter"}.get(sys.platform, "serif")
_PAPER_HUE = 0.125
_STYLE = """
#bar {{ background: {window}; }}
#bar QToolButton, #panel QToolButton {{
    border: 2px solid transparent; border-radius: 7px; padding: 5px 4px; color: {text};
    qproperty-iconSize: {icon}px {icon}px;
}}
#bar QToolButton:hover, #panel QToolButton:hover {{ background: {raised}; }}
#bar QToolButton:pressed {{ background: {line}; }}
#bar QToolButton:disabled {{ color: {faint}; }}
#bar QToolButton::menu-indicator {{ image: none; }}
#bar QCheckBox {{ margin-right: 10px; }}
#bar #segments {{ background: {raised}; border-radius: 8px; }}
#bar #segments QToolButton {{ padding: 3px 5px; }}
#bar QToolButton:checked {{ background: {strong}; color: {on_strong}; }}
#panel QToolButton#cross {{ padding: 0; margin: 0; }}
#bar QToolButton:focus, #panel QToolButton:focus {{ border-color: {accent}; }}
#bar QToolButton#mark {{ padding: 2px 0; color: {muted}; font-size: {small}pt; }}
#bar QToolButton#small {{ padding: 0 2px; font-size: {small}pt; text-decoration: underline; }}
#panel QToolButton#option, #panel QToolButton#pictured {{
    background: {raised}; border: 3px solid transparent; border-radius: 9px; font-weight: 600;
}}
#panel QToolButton#pictured {{ padding: 4px 2px 1px 2px; qproperty-iconSize: 132px 68px; }}
#panel QToolButton#option:hover, #panel QToolButton#pictured:hover {{ background: {line}; }}
#panel QToolButton#option:checked {{ background: {strong}; color: {on_strong}; }}
#panel QToolButton#pictured:checked {{ background: {base}; border-color: {strong}; }}
#panel QToolButton#option:focus, #panel QToolButton#pictured:focus {{ border-color: {accent}; }}
#caption {{ color: {muted}; }}
#bar #caption, #bar #tag {{ font-size: {small}pt; }}
#figure {{ font-weight: 600; }}
#tag {{ background: {raised}; border-radius: 4px; padding: 0 6px; font-weight: 600; }}
#warning {{ background: #ffd666; color: #2b2000; padding: 6px 12px; font-weight: 600; }}
#callout {{
    background: #17171b; color: white; border: 2px solid {accent}; border-radius: 8px;
    padding: 7px 12px; font-size: {title}pt;
}}
#panel {{ background: {window}; border: 1px solid {line}; border-radius: 12px; }}
#panel QScrollArea {{ background: transparent; }}
#tile {{ background: {window}; border: 1px solid {line}; border-radius: 9px; }}
#panel #tile {{ background: {base}; }}
#tile[earned=true] {{ background: {base}; border: 2px solid {gilt}; }}
#feltText {{ color: {ink}; }}
#feltTitle {{ font-family: {serif}; font-size: {big}pt; font-weight: 700; color: {ink}; }}
#headline, #title {{ font-family: {serif}; font-weight: 700; color: {heading}; }}
#headline {{ font-size: {huge}pt; }}
#title {{ font-size: {title}pt; }}
#large {{ font-size: {large}pt; }}
#bigFigure {{ font-size: {big}pt; font-weight: 600; }}
QPushButton {{
    background: {raised}; border: 2px solid transparent; border-radius: 7px; padding: 7px 16px;
    font-weight: 600;
}}
QPushButton:hover {{ background: {line}; }}
QPushButton:default, QPushButton#primary {{ background: {strong}; color: {on_strong}; }}
QPushButton:disabled, QPushButton#primary:disabled {{ background: {raised}; color: {faint}; }}
QPushButton:focus, QPushButton#primary:focus {{ border-color: {accent}; }}
QCheckBox {{ spacing: 8px; }}
QCheckBox::indicator {{ width: 1em; height: 1em; border: 2px solid {muted}; border-radius: 5px; }}
QCheckBox::indicator:checked {{
    background: {strong}; border-color: {strong}; image: url("{icons}/tick-{tick}.svg");
}}
QCheckBox::indicator:focus {{ border-color: {accent}; }}
QComboBox {{
    background: {raised}; border: 2px solid transparent; border-radius: 7px; padding: 6px 10px;
    combobox-popup: 0;
}}
QComboBox:hover {{ background: {line}; }}
QComboBox:focus {{ border-color: {accent}; }}
QComboBox::drop-down {{ border: none; width: 24px; }}
QComboBox::down-arrow {{ image: url("{icons}/chevron-down.svg"); width: 16px; height: 16px; }}
QComboBox QAbstractItemView {{
    background: {window}; border: 1px solid {line};
    selection-background-color: {strong}; selection-color: {on_strong};
}}
QLineEdit {{ background: {base}; border: 2px solid {line}; border-radius: 7px; padding: 6px 8px; }}
QLineEdit:focus {{ border-color: {accent}; }}
QSlider {{ min-height: 26px; }}
QSlider::groove:horizontal {{ height: 6px; background: {line}; border-radius: 3px; }}
QSlider::sub-page:horizontal {{ background: {strong}; border-radius: 3px; }}
QSlider::handle:horizontal {{
    width: 18px; margin: -8px 0; background: {strong};
    border: 2px solid {window}; border-radius: 11px;
}}
QSlider::handle:horizontal:focus {{ border-color: {accent}; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 16px; }}
QScrollBar:horizontal {{ height: 16px; }}
QScrollBar::handle {{
    background: {faint}; border-radius: 5px; margin: 3px; min-width: 10px; min-height: 10px;
}}
QScrollBar::handle:vertical {{ min-height: 36px; }}
QScrollBar::handle:horizontal {{ min-width: 36px; }}
QScrollBar::handle:hover {{ background: {muted}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QTableView#past::item {{ padding-right: 10px; }}
QHeaderView::section {{
    background: {base}; color: {muted}; border: none; border-bottom: 1px solid {line};
    padding: 6px 8px; font-weight: 600;
}}
QListView, QTreeView, QTableView, QTextBrowser {{
    background: {base}; border: none; border-radius: 10px; padding: 4px;
}}
QCalendarWidget QTableView {{ selection-background-color: transparent; padding: 0; outline: 0; }}
QListWidget::item {{ padding: 6px 8px; border-radius: 7px; }}
QListWidget::item:selected {{ background: {strong}; color: {on_strong}; }}
QListWidget[gallery=true] {{ padding: 0; outline: none; }}
QListWidget[gallery=true]::item {{
    padding: 7px 0 0 0; border: 2px solid transparent; border-radius: 10px;
}}
QListWidget[gallery=true]::item:hover {{ background: {window}; }}
QListWidget[gallery=true]::item:selected {{
    background: {raised}; color: {text}; border-color: {strong};
}}
QListWidget[gallery=true]::item:selected:focus {{ border-color: {accent}; }}
QTabWidget::pane {{ background: {base}; border: none; border-radius: 12px; }}
QTabBar {{ font-weight: 600; outline: none; }}
QTabBar::tab {{
    padding: 7px 18px; margin: 0 4px 10px 0; color: {muted};
    border: 2px solid transparent; border-radius: 8px;
}}
QTabBar::tab:hover {{ background: {raised}; }}
QTabBar::tab:selected {{ background: {strong}; color: {on_strong}; }}
QTabBar::tab:selected:focus {{ border-color: {accent}; }}
QToolTip {{ background: {raised}; color: {text}; border: 1px solid {line}; padding: 4px 6px; }}
QFileDialog #sidebar {{ min-width: 7em; }}
QFileDialog #treeView {{ min-width: 26em; }}
QFileDialog #backButton {{ qproperty-icon: url("{icons}/file-back.svg"); }}
QFileDialog #forwardButton {{ qproperty-icon: url("{icons}/file-forward.svg"); }}
QFileDialog #toParentButton {{ qproperty-icon: url("{icons}/file-up.svg"); }}
QMenu {{ background: {window}; border: 1px solid {line}; padding: 4px; }}
QMenu::item {{ padding: 5px 26px 5px 12px; border-radius: 4px; }}
QMenu::item:selected {{ background: {strong}; color: {on_strong}; }}
QMenu::item:disabled {{ color: {faint}; }}
QMenu::separator {{ height: 1px; background: {line}; margin: 4px 6px; }}
#felt QTabWidget::pane, #felt QScrollArea, #felt QScrollArea > QWidget > .QWidget,
#felt #page, #felt QCalendarWidget QTableView {{ background: transparent; }}
#felt QTabBar::tab {{ color: {ink}; }}
#felt QTabBar::tab:hover {{ background: {raised}; color: {text}; }}
#felt QTabBar::tab:selected {{ background: {window}; color: {heading}; border-color: {gilt}; }}
#felt QTabBar::tab:selected:focus {{ border-color: {accent}; }}
#felt #bar {{ border-radius: 8px; }}
#felt QDialogButtonBox QPushButton {{ background: {raised}; color: {text}; }}
#felt > QPushButton, #felt QDialogButtonBox QPushButton {{ border-color: {line}; }}
#felt > QPushButton:focus, #felt QDialogButtonBox QPushButton:focus {{ border-color: {accent}; }}
#felt QDialogButtonBox QPushButton:hover {{ background: {line}; }}
#felt > QPushButton#primary, #felt > QDialogButtonBox QPushButton#primary {{
    background: #ecc96f; color: {on_gold};
}}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
"""
# A contrast theme has no shades, so controls are told from the window by their outlines.
_CONTRAST_STYLE = """
QPushButton, QComboBox, QLineEdit, #panel, #tile {{ border: 2px solid {text}; }}
QListView, QTreeView, QTableView, QTextBrowser, QTabWidget::pane {{ border: 1px solid {text}; }}
QPushButton:hover, QComboBox:hover {{ background: {window}; border-color: {strong}; }}
QPushButton:default:hover, QPushButton#primary:hover {{ background: {strong}; }}
#bar QToolButton:hover, QTabBar::tab:hover {{ border-color: {strong}; }}
#bar QToolButton:pressed {{ background: {window}; }}
QPushButton:focus, QPushButton#primary:focus, QComboBox:focus, #bar QToolButton:focus {{
    border: 2px dashed {text};
}}
"""


class Colours(NamedTuple):
    window: str
    base: str
    raised: str
    line: str
    text: str
    muted: str
    faint: str
    strong: str
    on_strong: str
    accent: str
    ink: str
    """For words on the cloth."""
    high_contrast: bool = False

    @classmethod
    def chosen(cls, theme: TableTheme, choice: str) -> Colours:
        """`choice` is light, dark or system."""
        if choice != "system":
            return cls.of(theme, choice == "dark")
        hints = QApplication.styleHints()
        if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
            return cls.of_contrast_theme(system_palette(), theme)
        if hints.colorScheme() == Qt.ColorScheme.Unknown:
            return cls.of(theme, system_palette().window().color().lightnessF() < 0.5)
        return cls.of(theme, hints.colorScheme() == Qt.ColorScheme.Dark)

    @classmethod
    def of_contrast_theme(cls, system: QPalette, theme: TableTheme) -> Colours:
        """The system's own colours, untinted, as the player chose them to be able to see."""
        window, text = system.window().color().name(), system.windowText().color().name()
        strong = system.highlight().color().name()
        faint = system.color(QPalette.ColorGroup.Disabled, QPalette.ColorRole.WindowText).name()
        on_strong = system.highlightedText().color().name()
        shades = (window, window, window, text, text, text, faint, strong, on_strong, strong)
        return cls(*shades, theme.ink, high_contrast=True)

    @classmethod
    def of(cls, theme: TableTheme, dark: bool) -> Colours:
        table = QColor(theme.colour)
        hue, vividness = max(table.hslHueF(), 0), min(table.hslSaturationF() * 2, 1)

        def cloth(saturation: float, lightness: float) -> str:
            return QColor.fromHslF(hue, saturation * vividness, lightness).name()

        def paper(saturation: float, lightness: float) -> str:
            return QColor.fromHslF(_PAPER_HUE, saturation, lightness).name()

        def either(when_light: str, when_dark: str) -> str:
            return when_dark if dark else when_light

        return cls(
            window=either(paper(0.55, 0.945), cloth(0.3, 0.09)),
            base=either(paper(1, 0.985), cloth(0.3, 0.058)),
            raised=either(paper(0.42, 0.86), cloth(0.24, 0.175)),
            line=either(paper(0.34, 0.76), cloth(0.2, 0.26)),
            text=either(cloth(0.2, 0.1), paper(0.4, 0.93)),
            muted=either(paper(0.14, 0.3), paper(0.14, 0.72)),
            faint=either(paper(0.12, 0.56), cloth(0.08, 0.42)),
            strong=either(cloth(0.55, 0.22), paper(0.72, 0.69)),
            on_strong=either(paper(1, 0.985), cloth(0.3, 0.07)),
            accent=theme.accent,
            ink=theme.ink,
        )


def icon_size() -> int:
    return enlarged(assets.BUTTON_ICON)


@cache
def system_palette() -> QPalette:
    """Qt tells it only while ours is not set. Clear the cache when the system's theme changes."""
    ours = QApplication.palette()
    QApplication.setPalette(QPalette())
    system = QApplication.palette()
    QApplication.setPalette(ours)
    return system


def palette(colours: Colours) -> QPalette:
    role = QPalette.ColorRole
    result = QPalette(QColor(colours.raised), QColor(colours.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), colours.text),
        ((role.Base, role.ToolTipBase), colours.base),
        ((role.AlternateBase,), colours.window),
        ((role.Highlight, role.Link), colours.strong),
        ((role.Accent,), colours.accent),
        ((role.HighlightedText,), colours.on_strong),
        ((role.PlaceholderText,), colours.muted),
        ((role.Mid,), colours.line),
    ):
        for each in roles:
            result.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        result.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.faint))
    return result


def style_sheet(colours: Colours) -> str:
    size = QApplication.font().pointSizeF()
    # What is large already grows less than plain text does, or it would crowd that out.
    usual = usual_points()
    steps = {"title": 0.25, "big": 0.6, "huge": 1.4}
    sizes = {name: size + usual * step for name, step in steps.items()}
    sizes |= {"small": size * 0.9, "large": max(size, usual * 1.15)}
    return (_STYLE + _CONTRAST_STYLE * colours.high_contrast).format(
        **colours._asdict(),
        **{key: round(points) for key, points in sizes.items()},
        heading=colours.text if colours.high_contrast else colours.strong,
        serif=_SERIF,
        gilt=GILT,
        on_gold=ON_GOLD,
        icon=icon_size(),
        icons=(assets.FOLDER / "icons").as_posix().replace('"', r"\""),
        # A style sheet cannot colour a picture.
        tick="white" if QColor(colours.on_strong).lightnessF() > 0.5 else "black",
    )
