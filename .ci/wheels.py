"""Check that the README's commands need no compiler, on any Python that pyproject.toml allows.

uv locks one set of versions for every system, and compiles whichever of them has no wheel. So this
takes the locked versions, and asks uv's resolver for a wheel of each, on each system and Python.

    uv run --no-project .ci/wheels.py
"""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# The oldest systems that PySide6 has wheels for, as docs/installing.md gives them.
OLDEST_MACOS = "14.0"
INTEL_MAC = "x86_64-apple-darwin"
SYSTEMS = (
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    INTEL_MAC,
    "x86_64-manylinux_2_34",
    "aarch64-manylinux_2_39",
)
WITHOUT_EXTRA = {"models": {INTEL_MAC}}  # PyTorch no longer builds for it


def python_versions(requires_python):
    """Each version in a range such as ">=3.11,<3.15"."""
    bounds = re.fullmatch(r">=3\.(\d+), *<3\.(\d+)", requires_python)
    if not bounds:
        sys.exit(
            f"requires-python is {requires_python}. Give both ends, as in >=3.11,<3.15: "
            "otherwise uv may pick a Python that is too new to have wheels."
        )
    return [f"3.{minor}" for minor in range(int(bounds[1]), int(bounds[2]))]


def uv(*words, given=None):
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    command = ["uv", *words, "--python", sys.executable]
    return subprocess.run(
        command, input=given, capture_output=True, encoding="utf-8", cwd=ROOT, env=environment
    )


def locked_requirements(extra):
    """The exact versions that `uv run` installs, with one extra or with none."""
    done = uv("export", "--no-hashes", "--no-emit-project", *(["--extra", extra] if extra else []))
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout


def main():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    versions = python_versions(project["requires-python"])
    extras = [extra for extra in ("test", "models") if extra in project["optional-dependencies"]]
    failures = 0
    for extra in (None, *extras):
        requirements = locked_requirements(extra)
        for system in (s for s in SYSTEMS if s not in WITHOUT_EXTRA.get(extra, ())):
            for version in versions:
                target = "--python-platform", system, "--python-version", version
                done = uv("pip", "compile", "-", "--only-binary=:all:", *target, given=requirements)
                if done.returncode:
                    failures += 1
                    print(f"Python {version} on {system}, extra {extra}:\n{done.stderr}")
    if failures:
        sys.exit(f"{failures} combinations would need a compiler.")
    print(f"Every dependency has a wheel for Python {', '.join(versions)} on each system.")


if __name__ == "__main__":
    main()
