"""Fitting a classifier to one feature: the scene of the Train view, and its mathematics."""
