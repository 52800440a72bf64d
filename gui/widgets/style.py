"""How widgets look in a theme."""

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QWidget

from coinbag.gui.theme import TEXT_PIXELS, Theme

_SHEET = """
QMenuBar {{ background: {shelf}; }}
QMenuBar::item {{ padding: 4px 9px; }}
QMenuBar::item:selected {{ background: {grid}; }}
QMenu {{ background: {ground}; border: 1px solid {edge}; padding: 4px; menu-scrollable: 1; }}
QMenu::item {{ padding: 5px 22px 5px 10px; border-radius: 4px; }}
QMenu::item:selected {{ background: {grid}; color: {ink}; }}
QMenu::item:disabled {{ color: {axis}; }}
QMenu::separator {{ height: 1px; background: {grid}; margin: 4px 6px; }}
QToolTip {{ background: {ground}; color: {ink}; border: 1px solid {edge}; padding: 4px; }}
QToolButton, QPushButton {{
    background: {ground}; border: 1px solid {edge}; border-radius: 6px; padding: 5px 9px;
}}
QPushButton {{ padding: 6px 16px; icon-size: 0px; }}
QToolButton[flat="true"] {{ background: transparent; border-color: transparent; color: {muted}; }}
QToolButton:hover, QPushButton:hover {{ border-color: {axis}; color: {ink}; }}
QToolButton:checked, QToolButton:pressed, QPushButton:pressed {{
    background: {pressed}; border-color: {muted};
}}
QToolButton[flat="true"]:checked {{ background: {raised}; border-color: {edge}; color: {ink}; }}
Toolbar QToolButton {{ padding: 5px 3px; }}
Segments {{ background: {grid}; border-radius: 7px; }}
Segments QToolButton {{ background: transparent; border-color: transparent; padding: 4px 6px; }}
Segments QToolButton:hover {{ border-color: {axis}; }}
Segments QToolButton:checked {{ background: {raised}; border-color: {muted}; }}
Segments QToolButton:focus {{ border-color: {ink}; }}
QToolButton[leading="true"] {{
    background: {ink}; color: {ground}; border-color: {ink}; padding: 5px 16px;
}}
QToolButton[leading="true"]:hover, QToolButton[leading="true"]:pressed {{
    background: {muted}; color: {ground};
}}
QToolButton[leading="true"]:focus {{ border: 2px solid {outcome0}; padding: 4px 15px; }}
QToolButton[leading="true"]:disabled {{ border-color: {edge}; }}
QToolButton:focus, QPushButton:focus, QLineEdit:focus, QPlainTextEdit:focus {{
    border-color: {ink};
}}
QPushButton:default {{ background: {ink}; color: {ground}; border-color: {ink}; }}
QToolButton:disabled, QPushButton:disabled {{ color: {axis}; background: transparent; }}
QToolButton::menu-indicator {{ image: none; width: 0; }}
QLineEdit, QPlainTextEdit {{
    background: {ground}; border: 1px solid {edge}; border-radius: 6px; padding: 4px 2px;
}}
QLineEdit:disabled, QPlainTextEdit:disabled {{ background: {shelf}; }}
QLineEdit[ink="error"] {{ border-color: {error}; }}
QAbstractItemView QLineEdit {{ border-radius: 0; padding: 0; }}
QLabel#problem {{
    background: {ground}; color: {error}; border: 1px solid {error};
    border-radius: 6px; padding: 5px;
}}
QCheckBox::indicator:unchecked {{
    background: {ground}; border: 1px solid {axis}; border-radius: 2px; width: 12px; height: 12px;
}}
QProgressBar#lesson {{ background: {ground}; border: none; }}
QProgressBar#lesson::chunk {{ background: {edge}; }}
Notice {{ background: {grid}; }}
QLabel#news {{ background: {ink}; color: {ground}; border-radius: 6px; padding: 5px 12px; }}
KeyList, #paper {{ background: {ground}; border: 1px solid {edge}; border-radius: 8px; }}
KeyList #title {{ font-weight: 600; }}
Desk #large {{ font-size: 18px; }}
Miniature {{ border: 1px solid {edge}; }}
"""
# Qt's own file dialog has black arrows whatever the palette.
_DARK = "#backButton, #forwardButton, #toParentButton {{ background: {muted}; }}"
_INKED = '*[ink="{name}"] {{ color: {colour}; }}'

_ROLES = {
    "shelf": ("Window", "AlternateBase"),
    "ground": ("Base", "Button", "ToolTipBase", "HighlightedText", "Light"),
    "ink": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "edge": ("Mid", "Dark", "Midlight"),
    "muted": ("PlaceholderText",),
    "outcome0": ("Highlight", "Link", "Accent"),
}


def apply_theme(window: QWidget, theme: Theme) -> None:
    """Give a window, and all that it opens, a theme's colours."""
    window.setStyleSheet("")  # a style sheet holds on to the palette that it first met
    QApplication.setPalette(_palette(theme))
    window.setPalette(_palette(theme))
    inked = (_INKED.format(name=name, colour=colour) for name, colour in theme.inks.items())
    # On a dark shelf, only a clearly lighter fill shows that a button is down.
    pressed, raised = ("edge", "edge") if theme.dark else ("grid", "ground")
    inks = theme.inks | {"pressed": theme.inks[pressed], "raised": theme.inks[raised]}
    window.setStyleSheet((_SHEET + _DARK * theme.dark).format(**inks) + "\n".join(inked))


def set_text_size(widget: QWidget, pixels: int) -> None:
    """Set the size of all text within a widget, and so of its controls."""
    sheet = "" if pixels == TEXT_PIXELS else f"* {{ font-size: {pixels}px; }}"
    if sheet != widget.styleSheet():
        widget.setStyleSheet(sheet)


def _palette(theme: Theme) -> QPalette:
    result = QPalette(theme.colour("shelf"))
    for ink, roles in _ROLES.items():
        for role in roles:
            result.setColor(QPalette.ColorRole[role], theme.colour(ink))
    for role in _ROLES["ink"]:
        result.setColor(
            QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], theme.colour("axis")
        )
    return result
