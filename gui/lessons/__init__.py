"""Lessons in the window: stepping, editing and presenting."""
