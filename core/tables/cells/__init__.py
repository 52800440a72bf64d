"""From a file's bytes to a sheet of cells, whatever its format. Start at `source.py`."""
