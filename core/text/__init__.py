"""A lesson step that is only words."""
