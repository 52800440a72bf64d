"""Build the download that needs no Python: a zip for the system that this runs on.

uv run --with pyinstaller .ci/bundle.py FOLDER
"""

import argparse
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import tomllib
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PARTS = ROOT / ".ci" / "download"
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PROJECT = SETTINGS["project"]
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
# Stripping breaks libraries that were patched after linking, as numpy's and uv's Python are.
WITH_SYMBOLS = ("_polars_runtime*.so", "_fastexcel*.so")
MAC_COMMAND = '#!/bin/sh\nexec "$(dirname "$0")/coinbag.app/Contents/MacOS/coinbag" "$@"\n'


def lay_out(source):
    """Copy the checkout into a folder as pip would install it, for PyInstaller to read."""
    for package, folder in SETTINGS["tool"]["setuptools"]["package-dir"].items():
        ignored = shutil.ignore_patterns("__pycache__", "*.ts")
        shutil.copytree(ROOT / folder, source.joinpath(*package.split(".")), ignore=ignored)
    (source / "coinbag" / "__init__.py").touch()
    about = source / f"coinbag-{PROJECT['version']}.dist-info"
    about.mkdir()
    (about / "METADATA").write_text(f"Name: coinbag\nVersion: {PROJECT['version']}\n")


def draw_icon(path):
    """Save the SVG icon as a bitmap, which PyInstaller converts for Windows and macOS."""
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    image = QImage(1024, 1024, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "assets" / "icons" / "coinbag.svg")).render(painter)
    image.save(str(path))


def freeze(work, packages):
    """Run PyInstaller, and return the folder that the user will unzip."""
    lay_out(work / "source")
    draw_icon(work / "icon.png")
    order = {"version": PROJECT["version"], "packages": list(packages)}
    (work / "order.json").write_text(json.dumps(order), "utf-8")
    places = ["--distpath", work / "dist", "--workpath", work / "build"]
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places]
    # PyInstaller looks for DLLs on the PATH, which lacks a conda Python's until that is activated.
    path = os.pathsep.join([str(Path(sys.base_prefix, "Library", "bin")), os.environ["PATH"]])
    command += [PARTS / "coinbag.spec", "--", work]
    subprocess.run(command, check=True, cwd=work, env=os.environ | {"PATH": path})
    folder = work / "dist" / "coinbag"
    if SYSTEM == "linux":
        heavy = [path for pattern in WITH_SYMBOLS for path in folder.rglob(pattern)]
        subprocess.run(["strip", "--strip-unneeded", *heavy], check=True)
    elif SYSTEM == "macos":
        shutil.rmtree(folder)
        folder.mkdir()
        (work / "dist" / "coinbag.app").rename(folder / "coinbag.app")
        (folder / "coinbag").write_text(MAC_COMMAND)
        (folder / "coinbag").chmod(0o755)
    return folder


def pack(folder, archive):
    if SYSTEM == "macos":  # an app holds links, which Python's zip would follow
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    else:
        shutil.make_archive(archive.with_suffix(""), "zip", folder.parent, folder.name)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where the zip goes")
    out = parser.parse_args().folder.resolve()
    if not find_spec("PyInstaller"):
        sys.exit("PyInstaller is missing. Run: python -m pip install . pyinstaller")
    from download.licences import gather, needed
    from download.trial import try_out

    packages = needed(PROJECT["dependencies"])
    if "polars-runtime-compat" in packages:  # it runs on every processor, so one is enough
        packages.pop("polars-runtime-32", None)
    out.mkdir(parents=True, exist_ok=True)
    archive = out / f"coinbag-{PROJECT['version']}-{SYSTEM}-{platform.machine().lower()}.zip"
    print("Running PyInstaller, which says little for a minute or more.", flush=True)
    with tempfile.TemporaryDirectory() as work:
        folder = freeze(Path(work), packages)
        own = [path for pattern in PROJECT["license-files"] for path in ROOT.glob(pattern)]
        libraries = json.loads(Path(work, "libraries.json").read_text("utf-8"))
        gather(folder / "licences", own, packages.values(), libraries)
        shutil.copy(PARTS / "README.txt", folder)
        try_out(folder)
        print("Zipping.", flush=True)
        pack(folder, archive)
        unzipped = sum(path.lstat().st_size for path in folder.rglob("*"))
    print(f"{archive}: {archive.stat().st_size / 2**20:.0f} MiB, {unzipped / 2**20:.0f} unzipped")


if __name__ == "__main__":
    main()
