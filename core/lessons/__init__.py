"""Lessons: their steps, their file, their films, and the scene inside a picture."""
