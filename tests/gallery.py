"""Every view across themes, languages, sizes and edge states, and every built-in lesson.

python tests/gallery.py FOLDER   writes them as contact sheets, to look at
"""

import sys
from itertools import product
from pathlib import Path

from PIL import Image

from coinbag.assets import ASSETS
from coinbag.core.bag.scene import BagScene
from coinbag.core.curves.scene import CurvesScene, Pin
from coinbag.core.language.scene import LanguageScene
from coinbag.core.lessons.built_in import BUILT_IN
from coinbag.core.lessons.lesson import Step
from coinbag.core.overfit.dataset import Rows
from coinbag.core.overfit.scene import OverfitScene
from coinbag.core.predictions.examples import (
    FORECASTERS,
    FOUR_PHOTOS,
    synthetic_animals,
    synthetic_rain,
    synthetic_rival,
    tokens_in,
)
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.sizes import Size
from coinbag.core.softmax.examples import EXAMPLES as SOFTMAX_EXAMPLES
from coinbag.core.softmax.scene import SoftmaxScene
from coinbag.core.tables.read import read_table
from coinbag.core.train.examples import EXAMPLES as TRAIN_EXAMPLES
from coinbag.core.train.scene import TrainScene
from coinbag.gui.catalogue import view_named
from coinbag.gui.documents import read_document
from coinbag.gui.export.renderer import SLIDE, Look, Renderer
from coinbag.gui.language import use_language
from coinbag.gui.start import application
from coinbag.gui.theme import DARK, LIGHT

SCREENS = (Size(1024, 768), Size(1280, 500), Size(3840, 2160))
SIZES = (*SCREENS, Size(85, 60, "mm"), Size(85, 110, "mm"), Size(178, 90, "mm"))
LANGUAGES = ("en", "zh")
_CHAIN = tuple(2.0**-depth for depth in (1, 2, 3, 4, 5, 6, 7, 7))
_RAIN = synthetic_rain()
_REPLY = (ASSETS / "examples" / "distilgpt2-replies.jsonl").read_bytes().splitlines()[0]
_FOUR_CLASSES = {
    "x": [[n % 7, n % 5] for n in range(40)],
    "y": [n % 4 for n in range(40)],
    "source": "<b>trees.csv",
    "skipped": 2,
}
_THUMBNAIL, _COLUMNS = 660, 3

STATES = {
    "curves": [
        CurvesScene(),
        CurvesScene(truth=0.0, assumed=0.0),
        CurvesScene(truth=0.0, assumed=1.0),
        CurvesScene(truth=1.0, assumed=0.0),
        CurvesScene(truth=1.0, assumed=1.0),
        CurvesScene(truth=0.999999, assumed=1e-6, unit="nats", ceiling=24.0),
        CurvesScene(truth=0.5, assumed=0.5, covered=True),
        CurvesScene(assumed=0.95, pinned=Pin(0.7, 0.4), show=frozenset({"arch"})),
        CurvesScene(assumed=0.0, show=frozenset({"learning", "chain"})).at_step(20),
        CurvesScene(truth=0.8, names=("<b>rain</b>", "雪")).against("zero-one"),
        CurvesScene(assumed=0.0, axis="logit").against("focal"),
        CurvesScene(truth=0.8, assumed=1.0).against("squared"),
    ],
    "bag": [
        BagScene(),
        BagScene(truth=(0.5, 0.5), assumed=(0.99, 0.01)),
        BagScene(truth=_CHAIN, assumed=(1 / 8,) * 8),
        BagScene(truth=(1.0, 0.0, 0.0, 0.0), assumed=(1.0, 0.0, 0.0, 0.0)),
        BagScene(assumed=(0.0, 0.0, 0.0, 1.0)),
        BagScene(covered=True, names=("<b>sun</b>", "drizzle at night", "雪", "")),
        BagScene(show=frozenset({"areas", "formula"}), unit="nats"),
        BagScene(show=frozenset({"draws"}), drawn=100),
        BagScene(truth=(0.9, 0.1), assumed=(0.5, 0.5), show=frozenset({"blocks"})),
    ],
    "predictions": [
        PredictionsScene(),
        PredictionsScene(predictions=(1.0, 1.0, 0.0)),
        PredictionsScene(predictions=(0.0, 0.0, 1.0)),
        PredictionsScene(predictions=(0.0, 0.5, 0.5), clip=1e-12, unit="nats"),
        PredictionsScene(covered=True),
        FORECASTERS,
        PredictionsScene().showing(_RAIN),
        PredictionsScene().showing(_RAIN).replace(temperature=2.0),
        PredictionsScene().showing(synthetic_animals()),
        PredictionsScene().with_rows(_RAIN, synthetic_rival(_RAIN)),
        PredictionsScene().with_rows(tokens_in(next((ASSETS / "examples").glob("*tokens*")))),
        PredictionsScene().with_rows(read_table(_REPLY)),
        FOUR_PHOTOS,
    ],
    "train": [
        *TRAIN_EXAMPLES.values(),
        TrainScene(step=30),
        TrainScene(step=30, covered=True),
        TrainScene(splits=(4325, 4787.5, 3925), model="tree"),
    ],
    "softmax": [
        *SOFTMAX_EXAMPLES.values(),
        SoftmaxScene(covered=True),
        SoftmaxScene(step=30, smoothing=0.1, unit="nats"),
        SoftmaxScene(logits=(-50, 30), names=("<b>a long name", "雪"), temperature=0.1),
    ],
    "overfit": [
        OverfitScene.opening(),
        OverfitScene(),
        OverfitScene(step=54, covered=True),
        OverfitScene(step=12, row=5),
        OverfitScene(step=10_000, training_rows=2),
        OverfitScene(step=20, table=Rows.from_builtins(_FOUR_CLASSES)),
    ],
    "language": [
        *view_named("language").examples.values(),
        LanguageScene.opening().replace(covered=True),
        LanguageScene(text="<b>雪</b> é\n\ty", smoothing=0, context=6, unit="nats"),
        LanguageScene(text=""),
    ],
}


def states_of(view):
    """The states above, and one for each layer that starts off and is on in none of them."""
    scenes = STATES[view]
    unseen = [layer for layer in view_named(view).layers if not any(map(layer.on, scenes))]
    return [*scenes, *(layer.switched(scenes[0], True) for layer in unseen)]


def contact_sheet(steps, size, shift):
    """Thumbnails of the steps. Themes take turns, so that every step is seen in both."""
    cell = (_THUMBNAIL, round(_THUMBNAIL * size.height / size.width))
    rows = -(-len(steps) // _COLUMNS)
    sheet = Image.new("RGB", (_COLUMNS * (cell[0] + 6), rows * (cell[1] + 6)), "grey")
    with Renderer(Look(size, LIGHT)) as light, Renderer(Look(size, DARK)) as dark:
        for index, step in enumerate(steps):
            image = (light, dark)[(index + shift) % 2].image(step, (2 * cell[0], 2 * cell[1]))
            row, column = divmod(index, _COLUMNS)
            place = (column * (cell[0] + 6) + 3, row * (cell[1] + 6) + 3)
            picture = Image.frombytes("RGBA", image.size().toTuple(), image.bits(), "raw", "BGRA")
            sheet.paste(picture.reduce(2), place)
    return sheet


def main(folder):
    application(display=False)
    folder.mkdir(parents=True, exist_ok=True)
    for turn, language in enumerate(LANGUAGES):
        use_language(language)
        for (shift, size), view in product(enumerate(SIZES, turn), STATES):
            sheet = contact_sheet([*map(Step, states_of(view))], size, shift)
            sheet.save(folder / f"{view}-{language}-{size.width:g}x{size.height:g}.png")
        for name, built_in in BUILT_IN.items():
            steps = read_document(built_in.path).lesson.steps
            contact_sheet(steps, SLIDE, turn).save(folder / f"{name}-{language}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
