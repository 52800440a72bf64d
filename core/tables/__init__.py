"""Users' tables, read in one direction. `read.py` goes the whole way, from top to bottom:

bytes      sources, text, workbook, join
cells      sheet, cells, rows
readings   columns (which hold what), meanings (on what scale, of what), words
numbers    read, features; then doubts and write
"""
