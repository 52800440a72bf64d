"""What the download is made of, and the licence of each part."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from packaging.requirements import Requirement
from ziafont import Font

NOTICES = Path(__file__).parent / "notices"  # those that the wheels leave out, by their owner
_NOTICE = re.compile(r"licen[cs]e|copying|notice|\.spdx$", re.IGNORECASE)
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")  # Debian only points to these


def needed(requirements, extras=()):
    """The installed distributions that some requirements need, directly or not, by name."""
    found = {}
    for requirement in map(Requirement, requirements):
        marker = requirement.marker
        if marker and not any(marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            continue
        try:
            package = distribution(requirement.name)
        except PackageNotFoundError:
            sys.exit(f"{requirement.name} is missing. Run: python -m pip install . pyinstaller")
        found |= {package.name: package} | needed(package.requires or (), requirement.extras)
    return found


def gather(folder, own, packages, libraries):
    """Fill a folder with the licences of our own files, Python, its packages and the system's."""
    python = [Path(place, name) for place in (sysconfig.get_path("stdlib"), sys.base_prefix)
              for name in ("LICENSE.txt", "LICENSE_PYTHON.txt")]  # fmt: skip
    for path in own:
        _copy(path, folder / "coinbag" / f"{path.parent.name}-{path.name}")
    for path in filter(Path.exists, python):
        _copy(path, folder / "Python" / path.name)
    shutil.copytree(NOTICES, folder, dirs_exist_ok=True)
    for package in packages:
        place = folder / f"{package.name}-{package.version}"
        place.mkdir(parents=True)
        (place / "METADATA.txt").write_text(package.read_text("METADATA"), "utf-8")
        for file in package.files:
            if _NOTICE.search(str(file)) and file.suffix not in (".py", ".pyc"):
                _copy(file.locate(), place / "-".join(file.parts[1:][-3:] or file.parts))
            elif file.suffix in (".ttf", ".otf"):
                (place / f"{file.stem}.txt").write_text(_font_notice(file.locate()), "utf-8")
        if len(list(place.iterdir())) == 1 and not (NOTICES / package.name).exists():
            sys.exit(f"{package.name} carries no licence. Put it in {NOTICES / package.name}.")
    for name in _debian_packages(libraries):
        notice = Path("/usr/share/doc", name, "copyright")
        _copy(notice, folder / "system" / f"{name}.txt")
        for text in map(Path, _COMMON_LICENCE.findall(notice.read_text("utf-8", "replace"))):
            if text.exists():
                _copy(text, folder / "system" / "common-licenses" / f"{text.name}.txt")
    for package in _conda_packages(libraries):
        notices = Path(package["extracted_package_dir"], "info", "licenses")
        shutil.copytree(notices, folder / "system" / package["name"])


def _font_notice(path):
    """The copyright and the licence that a font holds in its own table of names."""
    names = Font(path).info.names
    notice = f"{names.name}\n\n{names.copyright}\n\n{names.license}\n"
    if "Open Font License" in names.license:
        notice += "\nThe text of that licence is in ../coinbag/fonts-LICENSE.txt.\n"
    return notice


def _conda_packages(libraries):
    """The packages that Python's own libraries came from, where conda installed it."""
    base, used = Path(sys.base_prefix), set(map(Path, libraries))
    packages = (json.loads(path.read_bytes()) for path in base.glob("conda-meta/*.json"))
    return [one for one in packages if any(base / name in used for name in one["files"])]


def _debian_packages(libraries):
    """The packages that the system's libraries came from, on Debian and its kin."""
    patterns = [
        f"*/{Path(path).name}" for path in libraries if path.startswith(("/lib", "/usr/lib"))
    ]
    if not patterns or not shutil.which("dpkg"):
        return set()
    owners = subprocess.run(["dpkg", "--search", *patterns], capture_output=True, text=True).stdout
    return set(re.findall(r"^[a-z0-9.+-]+(?=:)", owners, re.MULTILINE))


def _copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
