import sys

from programs import NO_DISPLAY, output_of

READ_TEN = """
from coinbag.gui.start import application
app = application(display=False)
from PySide6.QtWidgets import QWidget
from coinbag.gui.shared.worker import Worker

def read(_):
    from coinbag.core.tables.read import read_table
    return read_table(b"label,p\\n1,0.5\\n0,0.25").rows

owner = QWidget()
worker = Worker(owner)
for _ in range(10):
    worker.start("", read, print)
    while worker.busy:
        app.processEvents()
"""


def test_a_fresh_process_reads_one_table_after_another():
    assert output_of(sys.executable, "-c", READ_TEN, env=NO_DISPLAY) == "2\n" * 10
