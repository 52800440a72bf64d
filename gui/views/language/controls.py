"""The shelf of the Language view."""

from functools import cached_property, partial
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QInputDialog

from coinbag.core.errors import InputError
from coinbag.core.language.corpus import Bundled
from coinbag.core.language.counts import LONGEST_CONTEXT
from coinbag.core.language.extra import DEFAULT_MODEL, check_installed
from coinbag.core.language.neural import NeuralResult
from coinbag.core.language.scene import CORPUS_READER, TOKENS_READER, WRITING, LanguageScene
from coinbag.core.numbers import parse_number
from coinbag.gui.language import explain, tr
from coinbag.gui.shared.loader import Loader, OpensFiles
from coinbag.gui.store import Store
from coinbag.gui.views.language.entry import TextEntry
from coinbag.gui.views.language.neural_run import NeuralRun
from coinbag.gui.views.language.strips import WRITING_LAYER
from coinbag.gui.widgets.shelf import Shelf, is_uncovered
from coinbag.gui.widgets.tool import Tool

_VIEW = "language"


class LanguageShelf(OpensFiles, Shelf[LanguageScene]):
    """Sliders for the context and the smoothing, with the commands for writing and learning."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.files = Loader(self, _VIEW)
        self.neural_run = NeuralRun(self)
        self.neural_run.done.connect(self._show_neural)
        self.neural_run.failed.connect(self.failed)
        self._model_name = DEFAULT_MODEL
        self._add_sliders()

        tip = tr("Let the model write a line of its own; again for another")
        write = LanguageScene.writing_again
        self.lead(
            self.add_edit(tr("Let It Write"), tip, write, "W", key=WRITING, when=is_uncovered)
        )
        tip = tr("Train the counted models on a UTF-8 text file of your own")
        learn = self.add_command(tr("Learn From…"), tip, self._ask_for_corpus)
        self.add_button(learn, learn.text())
        tip = tr("Score your text with a neural model, which may download it")
        run = self.add_command(
            tr("Run Neural Model…"), tip, self._ask_for_model, enabled=lambda s: s.text.strip()
        )
        self.add_button(run, tr("Neural Model…"))
        self._add_text_commands()
        self._add_model_commands()
        WritingTool(self)

    def show_scene(self, scene: LanguageScene) -> None:
        self.entry.allow(self.offers("text") and is_uncovered(scene))

    @cached_property
    def entry(self) -> TextEntry:
        """The editor over the figure above this shelf."""
        page = self.parentWidget()
        entry = page.findChild(TextEntry) if page else None
        assert entry
        entry.refused.connect(self.failed)
        entry.left.connect(self.take_keyboard)
        return entry

    def shut_down(self) -> None:
        self.neural_run.cancel()
        super().shut_down()

    def _add_sliders(self) -> None:
        self.add_slider(
            "context",
            tr("context"),
            tr("How many characters the counted model looks back"),
            "assumed",
            text=lambda scene: str(scene.context),
            take=LanguageScene.with_context,
            parse=parse_number,
            hint=tr("A whole number from 0 to 6."),
            steps=LONGEST_CONTEXT,
        )
        self.add_slider(
            "smoothing",
            tr("smoothing"),
            tr("How much chance is kept back for what the training text never showed"),
            "assumed",
            text=lambda scene: f"{scene.smoothing:g}",
            take=lambda scene, value: scene.replace(smoothing=value),
            parse=parse_number,
            hint=tr("A number from 0 to 10. At 0 the model goes by plain counts."),
        )

    def _add_text_commands(self) -> None:
        self.add_command(
            tr("Type Your Own Text"),
            tr("Type or paste a text in the place of this one"),
            lambda: self.entry.begin_typing(),
            "T",
            key="text",
            enabled=is_uncovered,
        )

        def step(text: str, tip: str, steps: int, keys: str, **options: Any) -> QAction:
            change = partial(LanguageScene.picking_next, steps=steps)
            run = partial(self.edit, text, change, merge=True)
            return self.add_command(text, tip, run, keys, **options)

        with self.group(key="picked"):
            tip = tr("Show the character that the cover hides. N does so too")
            self.lead(step(tr("Uncover Next"), tip, 1, "", when=lambda scene: scene.covered))
            step(tr("Next Character"), tr("Pick the next one"), 1, "N")
            step(tr("Previous Character"), tr("Pick the one before"), -1, "Shift+N")
            self.add_edit(
                tr("Costliest Character"),
                tr("Pick what surprised the model most"),
                LanguageScene.picking_costliest,
                "X",
                enabled=is_uncovered,
            )

    def _add_model_commands(self) -> None:
        menu = self.add_menu(tr("Model"), key="model")
        for model, text, tip, keys in (
            ("uniform", tr("Knows Nothing"), tr("Give every character the same chance"), "Shift+K"),
            ("counts", tr("Counted"), tr("Go by the counts of the training text"), "K"),
            ("neural", tr("Neural"), tr("Show the neural model's tokens"), "M"),
        ):
            self.add_edit(
                text,
                tip,
                partial(LanguageScene.replace, model=model),
                keys,
                checked=partial(lambda own, scene: scene.model == own, model),
                enabled=(lambda scene: scene.neural_result) if model == "neural" else None,
                menu=menu,
            )
        title = tr("Bundled Training Text")
        corpora: dict[Bundled, str] = {"english": tr("English"), "chinese": tr("Chinese")}
        self.add_choices(
            title,
            tr("Everyday prose that a language model wrote for coinbag"),
            corpora,
            lambda bundled: self.edit(title, lambda scene: scene.learning_from(bundled)),
            lambda scene: not (scene.table or scene.corpus) and scene.bundled,
        )
        tip = tr("Show a file that “coinbag tokens” wrote, or a server's reply")
        title = tr("Open Tokens…")
        ask = partial(self.files.ask_for_file, title, tr("Tokens"), TOKENS_READER)
        self.add_command(title, tip, ask)

    def _ask_for_corpus(self) -> None:
        self.files.ask_for_file(tr("Learn From…"), tr("Text files"), CORPUS_READER)

    def _ask_for_model(self) -> None:
        try:
            check_installed()
        except InputError as error:
            self.failed.emit(explain(error))
            return
        words = tr(
            "A model's Hugging Face name, or its folder.\n"
            "A name may be downloaded, which can take hundreds of megabytes.\n"
            "Your text stays on this computer."
        )
        name, chosen = QInputDialog.getText(
            self, tr("Run Neural Model"), words, text=self._model_name
        )
        if chosen and name.strip():
            self._model_name = name.strip()
            self.neural_run.start(self._model_name, self.scene.text, self.scene.temperature)

    def _show_neural(self, result: NeuralResult) -> None:
        name, scene = tr("Run Neural Model"), self.files.scene
        if result.text == scene.text:
            self.files.commit(name, scene.with_neural(result))
            return

        def show() -> None:
            self.files.commit(name, self.files.scene.with_neural(result))

        words = tr("The text changed while the model ran, so its result is not shown.")
        self.offered.emit(words, {tr("Go Back to That Text"): show})


class WritingTool(Tool[LanguageScene]):
    """The temperature of what the model writes."""

    LAYER = WRITING_LAYER

    def __init__(self, shelf: LanguageShelf) -> None:
        tip = tr("Show what the model writes, and the slider for its temperature")
        super().__init__(shelf, tr("Writing"), tip, "Shift+W")
        shelf.add_slider(
            WRITING,
            tr("temperature"),
            tr("Below 1 the model favours its likeliest characters; above 1 it takes more risks"),
            "assumed",
            text=lambda scene: f"{scene.temperature:g}",
            take=lambda scene, value: scene.replace(temperature=value),
            share=lambda scene: scene.share_of("temperature"),
            move=lambda scene, share: scene.swept("temperature", share),
            parse=parse_number,
            hint=tr("A number from 0.01 to 100."),
            when=WRITING_LAYER.on,
            row=self.row,
        )
        self.row.addStretch(1)
