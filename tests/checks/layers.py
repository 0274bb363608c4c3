"""Checks that the code has the layers that docs/architecture.md lists. Usage: layers.py BUILD"""

import graphlib
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Iterator, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
# These hold code that each kernel compiles anew, and declare nothing.
TEMPLATES = {Path("lib/solver/kernels", name) for name in ("body.h", "vector.h")}


class Source(NamedTuple):
    text: str
    defines: frozenset[str] = frozenset()  # functions
    uses: frozenset[str] = frozenset()


Tree = dict[Path, Source]


def read_layers() -> list[Path]:
    """The folders in the first table of the page, from the top down."""
    table = (ROOT / "docs/architecture.md").read_text().split("\n## ")[0]
    return [Path(folder) for folder in re.findall(r"^\| `([a-z/]+)/` \|", table, re.M)]


def read_tree(build: Path) -> Tree:
    tree = {path.relative_to(ROOT): Source(path.read_text())
            for top in ("cli", "examples", "lib") for path in (ROOT / top).rglob("*.[ch]")
            if not path.is_relative_to(ROOT / "examples/python/library")}  # which pip generates
    for entry in json.loads((build / "compile_commands.json").read_text()):
        path = (build / entry["file"]).resolve().relative_to(ROOT)
        if path in tree and (build / entry["output"]).exists():
            symbols = subprocess.check_output(["nm", "-g", build / entry["output"]], text=True)
            tree[path] = Source(tree[path].text, frozenset(re.findall(r" T (\w+)", symbols)) - {"main"},
                                frozenset(re.findall(r" U (\w+)", symbols)))
    return tree


def depth(path: Path, layers: list[Path]) -> int:
    """The place in the list of the nearest folder around the file."""
    return layers.index(next(folder for folder in path.parents if folder in layers))


def check_includes(tree: Tree, layers: list[Path]) -> Iterator[str]:
    for path, source in tree.items():
        for name in re.findall(r'^#include "(.*)"', source.text, re.M):
            header = Path(path.parts[0], name)
            if header not in tree:
                yield f"{path}: write {name} as a path within {path.parts[0]}/"
            elif depth(header, layers) < depth(path, layers):
                yield f"{path}: the include of {name} points upward"


def check_calls(tree: Tree, layers: list[Path]) -> Iterator[str]:
    """Public functions need no private include, so only the objects show these."""
    homes = {name: path for path, source in tree.items() for name in source.defines}
    calls = {path: {homes[name] for name in source.uses if name in homes} for path, source in tree.items()}
    for path, called in calls.items():
        for other in called:
            if depth(other, layers) < depth(path, layers):
                yield f"{path}: a call to {other} points upward"
    try:
        graphlib.TopologicalSorter(calls).prepare()
    except graphlib.CycleError as error:
        yield "these call each other in a circle: " + ", ".join(map(str, error.args[1][1:]))


def check_declarations(tree: Tree) -> Iterator[str]:
    """A function that is not public is declared in the folder that defines it."""
    public = "".join(path.read_text() for path in (ROOT / "include").rglob("*.h"))
    for path, source in tree.items():
        own = "".join(tree[header].text for header in tree if header.suffix == ".h" and header.parent == path.parent)
        for name in source.defines:
            if not re.search(rf"\b{name}\b", own + public):
                yield f"{path}: declare {name} in a header of {path.parent}/, or make it static"


def check_headers(tree: Tree) -> Iterator[str]:
    """Each folder of the library has one header, which bears its name."""
    for path in tree:
        if path.parts[0] == "lib" and path.suffix == ".h" and path.stem != path.parent.name and path not in TEMPLATES:
            yield f"{path}: join this second header to {path.parent.name}.h"


def faults(tree: Tree, layers: list[Path]) -> list[str]:
    return [*check_includes(tree, layers), *check_calls(tree, layers), *check_declarations(tree), *check_headers(tree)]


def check_the_check(tree: Tree, layers: list[Path]) -> None:
    """Each kind of fault must be noticed when it is put in."""
    path = Path("lib/game/code.c")
    good = tree[path]
    spoiled = {"include": {path: good._replace(text='#include "text/text.h"\n')},
               "call to": {path: good._replace(uses=frozenset({"mm_game_render"}))},
               "circle": {path: good._replace(uses=frozenset({"mm_game_guess"}))},
               "declare": {path: good._replace(defines=frozenset({"mm_scan"}))},
               "second header": {path.with_suffix(".h"): Source("")}}
    for kind, change in spoiled.items():
        if not any(kind in fault for fault in faults(tree | change, layers)):
            sys.exit(f"layers: a fault of the kind '{kind}' went unnoticed")


def main() -> None:
    tree, layers = read_tree(Path(sys.argv[1])), read_layers()
    found = faults(tree, layers)
    if found:
        sys.exit("\n".join(found))
    check_the_check(tree, layers)


if __name__ == "__main__":
    main()
