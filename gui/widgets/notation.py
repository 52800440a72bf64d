"""Choosing the symbols for the truth and the assumption."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QMenu, QWidget

from coinbag.core import InputError
from coinbag.core.lessons.notation import COMMON, Symbols
from coinbag.gui.language import explain, symbols_in_use, tr, using_symbols
from coinbag.gui.widgets.commands import describe, label, set_ink
from coinbag.gui.widgets.menu import Menu
from coinbag.gui.widgets.symbol import Symbol


class NotationMenu(Menu):
    """A menu of the common pairs of symbols. It must be built again when they change."""

    def __init__(self, parent: QMenu, choose: Callable[[Symbols], None]) -> None:
        super().__init__(parent, tr("Notation"))
        pairs = (*COMMON, symbols_in_use())
        names = {pair: tr("{truth} and {assumed}", **pair._asdict()) for pair in pairs}
        self.add_choices(names, choose, symbols_in_use())
        self.addSeparator()

        def ask() -> None:
            dialog = NotationDialog(parent.parentWidget())
            dialog.chosen.connect(choose)
            dialog.open()

        self.add(tr("Other Symbols…"), tr("Use letters of your own"), ask)


class NotationDialog(QDialog):
    """A dialog for typing two symbols of one's own, with a sample formula."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Notation"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._symbols = symbols_in_use()
        self._form = QFormLayout(self)
        self.fields = [QLineEdit(symbol, maxLength=30) for symbol in self._symbols]
        self._help = tr("One letter each. Type q^ for a hat, theta for θ, or q_0 for a subscript.")
        for field, name in zip(self.fields, (tr("Truth"), tr("Assumption")), strict=True):
            describe(field, name, self._help)
            field.textChanged.connect(self._read)
            self._form.addRow(name, field)
        self._sample = Symbol("", "ink")
        self.hint = label(wrap=True)
        self.hint.setMinimumSize(320, 3 * self.fontMetrics().lineSpacing())
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._ok = buttons.button(standard.Ok)
        for row in (self._sample, self.hint, buttons):
            self._form.addRow(row)
        self._read()

    def accept(self) -> None:
        if self._ok.isEnabled():
            super().accept()
            self.chosen.emit(self._symbols)

    def _read(self) -> None:
        try:
            self._symbols = Symbols.typed(*(field.text() for field in self.fields))
            mistake = ""
        except InputError as error:
            mistake = explain(error)
        with using_symbols(self._symbols):
            self._sample.set_source("H(p, p̂) = −Σ p log p̂")
        self.hint.setText(mistake or self._help)
        set_ink(self.hint, "error" if mistake else "muted")
        self._ok.setEnabled(not mistake)
