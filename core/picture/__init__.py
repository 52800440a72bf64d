"""A lesson step that shows a page of a PDF, or a picture: one of the lecturer's own slides."""
