"""The one drawing code that screen and export share."""
