"""The examples of the Softmax view."""

from coinbag.core.errors import translatable
from coinbag.core.softmax.scene import SoftmaxScene

EXAMPLES = {
    translatable("The Wrong Class Leads"): SoftmaxScene(),
    translatable("No Idea"): SoftmaxScene(logits=(0.0, 0.0, 0.0)),
    translatable("Sure and Right"): SoftmaxScene(logits=(4.0, 0.0, -1.0)),
    translatable("Sure and Wrong"): SoftmaxScene(logits=(-2.0, 4.0, 0.0), ceiling=12.0),
    translatable("Each Plus 1,000"): SoftmaxScene(logits=(1001.0, 1002.0, 999.5)),
    translatable("A Smoothed Label"): SoftmaxScene(smoothing=0.1, ceiling=6.0),
    translatable("A Teacher's Soft Label"): SoftmaxScene(truth=(0.7, 0.25, 0.05), ceiling=6.0),
    translatable("Probabilities Passed as Logits"): SoftmaxScene(logits=(1.0, 0.0, 0.0)),
    translatable("Eight Classes"): SoftmaxScene(logits=(2.5, 1.8, 2.1, -1.0, -2.0, 0.4, -0.5, 0.8)),
}
