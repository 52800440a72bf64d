"""One row of data, from its logits to its loss: the scene of the Softmax view."""
