"""Users' tables, read in one direction. `read.py` goes the whole way, from top to bottom:

bytes      sources, text, workbook, join
cells      sheet, cells, columns, labels, rows
readings   roles (which column holds what), scales, meanings (of what), guesses, words
numbers    read, rival, features; then doubts and write
"""
