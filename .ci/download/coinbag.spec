# PyInstaller's recipe, which bundle.py runs with the folder where it has laid out the package.
import json
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

sys.path.insert(0, SPECPATH)
from pruning import pruned, unused_modules

work = Path(sys.argv[1])
source = work / "source"
order = json.loads((work / "order.json").read_text("utf-8"))
files = [path.relative_to(source) for path in source.rglob("*") if path.is_file()]
found = Analysis(
    [str(Path(SPECPATH, "launch.py"))],
    pathex=[str(source)],
    # Views and commands are imported by name, where PyInstaller cannot see it.
    hiddenimports=[
        ".".join(f.with_suffix("").parts).removesuffix(".__init__")
        for f in files
        if f.suffix == ".py"
    ],
    datas=[(str(source / f), str(f.parent)) for f in files if f.suffix != ".py"]
    + copy_metadata("latex2mathml")  # which looks up its own version
    + [
        data for name in ("ziamath", "ziafont", "latex2mathml") for data in collect_data_files(name)
    ],
    excludes=unused_modules(order["packages"]),
)
contents = pruned(found.binaries + found.datas)
(work / "libraries.json").write_text(json.dumps([source for _, source, _ in contents]), "utf-8")

# Only Windows keeps programs with a console apart from those without one.
consoles = {"coinbag": sys.platform != "darwin"} | (
    {"Start coinbag": False} if sys.platform == "win32" else {}
)
icon = str(work / "icon.png") if sys.platform != "linux" else None
modules = PYZ(found.pure)
programs = [
    EXE(
        modules,
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=icon,
        upx=False,
    )
    for name, console in consoles.items()
]
folder = COLLECT(*programs, contents, name="coinbag", upx=False)
if sys.platform == "darwin":
    # For Open With and a drop on the Dock. "Alternate" leaves each kind's usual app as it is.
    documents = {
        "CFBundleTypeName": "Lesson, slides, picture, table or text",
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Alternate",
        "LSItemContentTypes": ["public.data"],
    }
    BUNDLE(
        folder,
        name="coinbag.app",
        icon=icon,
        bundle_identifier="coinbag",
        version=order["version"],
        info_plist={"CFBundleDocumentTypes": [documents]},
    )
