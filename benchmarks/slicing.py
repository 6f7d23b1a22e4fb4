"""Slice the 3D models of both games with PrusaSlicer, and print its estimates of filament and time.

    python benchmarks/slicing.py

It takes the slicer's own profiles for a Prusa MK3S+, on a bed cut down to 220 mm. Each plate is sliced
a second time with automatic supports switched on, to see whether the slicer would add any.
"""

import argparse
import configparser
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import trimesh

PROFILES = ("printer:Original Prusa i3 MK3S & MK3S+", "print:0.20mm SPEED @MK3", "filament:Generic PLA")
CHANGES = {"bed_shape": "0x0,220x0,220x220,0x220", "thumbnails": ""}
PLATES = {"pieces": "piece-*", "tray": "tray*", "stand": "stand-*"}
SUPPORTS = ("--support-material", "--support-material-auto")
ROW, GAP = 205, 4


def settings(bundle, section):
    """A profile, with all that it inherits."""
    own = dict(bundle[section])
    kind = section.partition(":")[0]
    inherited = {}
    for parent in filter(None, own.pop("inherits", "").split(";")):
        inherited |= settings(bundle, f"{kind}:{parent.strip()}")
    return inherited | own


def plate(paths):
    """The models in rows, as one mesh. Those on their sides make lower rows."""
    meshes = [trimesh.load_mesh(path) for path in paths]
    for mesh in meshes:
        if mesh.extents[0] < mesh.extents[1]:
            mesh.apply_transform([[0, -1, 0, 0], [1, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]])
    x = y = next_row = 0
    for mesh in sorted(meshes, key=lambda mesh: -round(mesh.extents[1])):
        if x and x + mesh.extents[0] > ROW:
            x, y = 0, next_row
        mesh.apply_translation((x, y, 0) - mesh.bounds[0])
        x, next_row = x + mesh.extents[0] + GAP, max(next_row, y + mesh.extents[1] + GAP)
    return trimesh.util.concatenate(meshes)


def gcode(model, config, *options):
    output = model.with_suffix(".gcode")
    command = ["prusa-slicer", "--export-gcode", "--load", config, "--center", "110,110", *options]
    subprocess.run([*command, "--output", output, model], check=True, stdout=subprocess.DEVNULL)
    return output.read_text()


def figure(code, label):
    return re.search(rf"^; {re.escape(label)} = (.*)$", code, re.MULTILINE)[1]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--bundle", type=Path, default="/usr/share/PrusaSlicer/profiles/PrusaResearch.ini")
    bundle = configparser.ConfigParser(interpolation=None, delimiters="=", strict=False)
    bundle.read_string(parser.parse_args().bundle.read_text(encoding="utf-8"))
    chosen = {key: value for name in PROFILES for key, value in settings(bundle, name).items()} | CHANGES

    with TemporaryDirectory() as name:
        folder = Path(name)
        config = folder / "config.ini"
        config.write_text("".join(f"{key} = {value}\n" for key, value in chosen.items()))
        build = [sys.executable, "-m", "fitspress", "build", "--format", "stl", "--no-config", "-o", folder]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        print("| game | plate | size (mm) | filament | time | supports |\n|---|---|---|---|---|---|")
        for game in ("fits", "mini-fits"):
            for title, pattern in PLATES.items():
                if paths := sorted((folder / game / "3d").glob(pattern)):
                    model, mesh = folder / "plate.stl", plate(paths)
                    mesh.export(model)
                    code = gcode(model, config)
                    supported = ";TYPE:Support material" in gcode(model, config, *SUPPORTS)
                    print(
                        f"| {game} | {title} | {mesh.extents[0]:.0f} × {mesh.extents[1]:.0f} "
                        f"| {float(figure(code, 'total filament used [g]')):.0f} g "
                        f"| {figure(code, 'estimated printing time (normal mode)')} "
                        f"| {'some' if supported else 'none'} |"
                    )


if __name__ == "__main__":
    main()
