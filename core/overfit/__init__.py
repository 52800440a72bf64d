"""Softmax regression on two features: the scene of the Overfit view, and its mathematics."""
