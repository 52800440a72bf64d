"""The window, its figures and the command line. Importing this package loads no Qt."""
