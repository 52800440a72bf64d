"""Panels that more than one view shows."""
