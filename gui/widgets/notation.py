"""Choosing the symbols for the truth and the assumption."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QMenu, QWidget

from coinbag.core import InputError
from coinbag.core.lessons.notation import COMMON, Symbols
from coinbag.gui.language import explain, symbols_in_use, tr, using_symbols
from coinbag.gui.widgets.commands import command, describe, label, set_ink
from coinbag.gui.widgets.symbol import Symbol


class NotationMenu(QMenu):
    """The common pairs, and a dialog for any other. Build it anew once the symbols change."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("&Notation"), parent)
        current = symbols_in_use()
        for symbols in dict.fromkeys((*COMMON, current)):
            name = tr("{truth} and {assumed}", **symbols._asdict())
            tip = tr(
                "Write the truth as {truth}, and the assumption as {assumed}", **symbols._asdict()
            )
            action = command(self, name, tip, partial(self._choose, symbols), checkable=True)
            action.setChecked(symbols == current)
            action.setData(symbols == current)
            self.addAction(action)
        self.addSeparator()
        self.addAction(
            command(self, tr("&Other Symbols…"), tr("Use letters of your own"), self.ask)
        )

    def ask(self) -> "NotationDialog":
        parent = self.parentWidget()
        while isinstance(parent, QMenu):
            parent = parent.parentWidget()
        dialog = NotationDialog(parent)
        dialog.chosen.connect(self.chosen)
        dialog.open()
        return dialog

    def _choose(self, symbols: Symbols) -> None:
        for action in self.actions():
            action.setChecked(bool(action.data()))  # a click on the ticked one must not clear it
        self.chosen.emit(symbols)


class NotationDialog(QDialog):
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
