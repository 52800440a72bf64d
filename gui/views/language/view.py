"""What the Language view is made of."""

from coinbag.core.errors import translatable
from coinbag.core.language.scene import WRITING, LanguageScene
from coinbag.gui.shared.view import View
from coinbag.gui.views.language.bag import ContextBag
from coinbag.gui.views.language.controls import LanguageShelf
from coinbag.gui.views.language.ladder import Ladder
from coinbag.gui.views.language.strips import Sentence, Source, Writing
from coinbag.gui.views.language.text import ShadedText

_PENGUIN = LanguageScene.opening()

VIEW = View(
    scene=LanguageScene,
    panels=(ShadedText, ContextBag, Ladder, Sentence, Writing, Source),
    controls=LanguageShelf,
    examples={
        translatable("A New Sentence"): _PENGUIN,
        translatable("A Sentence That It Has Memorised"): LanguageScene(
            text="The bus was late again, and there was a long line of people at the stop.",
            context=6,
            show=frozenset({WRITING}),
        ),
        translatable("Random Keys"): LanguageScene(
            text="xq7 vkz jjw, 2pfh zqx gkv bwq ytj", ceiling=16.0
        ),
        translatable("No Smoothing"): _PENGUIN.replace(smoothing=0.0).picking_costliest(),
        translatable("Small Enough to Count by Hand"): LanguageScene(
            text="cadabra", corpus="abracadabra", context=1, picked=5, ceiling=6.0
        ),
        translatable("A Sentence in Chinese"): LanguageScene(
            text="明天早上，我想和妈妈一起去公园看花，然后回家吃饭。",
            bundled="chinese",
            context=1,
            picked=12,
            ceiling=12.0,
        ),
        translatable("A Neural Model (DistilGPT2)"): _PENGUIN.replace(model="neural", picked=26),
    },
)
