"""Figures as files: pictures, handouts and films."""
