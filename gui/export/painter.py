"""The process behind `draw`. It reads an order, and answers in a file with pictures or an error."""

import pickle
import sys
from collections.abc import Collection
from pathlib import Path

from coinbag.core import InputError
from coinbag.core.lessons.file import check_layers
from coinbag.gui.export.picture import STILLS, Order
from coinbag.gui.start import application


def _painted(order: Order, folder: Path) -> dict[str, bytes]:
    application(display=False)
    from coinbag.gui.catalogue import layer_keys
    from coinbag.gui.export.job import Job
    from coinbag.gui.export.renderer import Look
    from coinbag.gui.language import LANGUAGES, use_language
    from coinbag.gui.theme import THEMES

    _check_choice("theme", order.theme, THEMES)
    _check_choice("language", order.language, LANGUAGES)
    scene = order.lesson.steps[0].scene
    check_layers(scene.show | scene.hide | set(scene.titles), layer_keys(scene.view))
    use_language(order.language)
    look = Look(order.size, THEMES[order.theme], order.transparent, order.panel)
    paths = [folder / f"picture{suffix}" for suffix in STILLS]
    for path in paths:
        list(Job(path, order.lesson, look).run())
    return {path.suffix: path.read_bytes() for path in paths}


def _check_choice(key: str, value: object, choices: Collection[str]) -> None:
    if value not in tuple(choices):
        need = InputError("one of: {choices}", choices=", ".join(choices))
        raise InputError("in “{key}”, “{value}” is not {need}.", key=key, value=value, need=need)


if __name__ == "__main__":
    answer = Path(sys.argv[1])
    try:
        answer.write_bytes(pickle.dumps(_painted(pickle.load(sys.stdin.buffer), answer.parent)))
    except InputError as error:
        answer.write_bytes(pickle.dumps(error))
