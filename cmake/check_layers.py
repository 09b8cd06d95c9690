"""check_layers.py PYTHON_FOLDER: checks the structure of the engine's Python. docs/architecture.md gives the rules.

An import counts wherever it stands, and so does a module's name in a string.
"""

import ast
import pathlib
import re
import sys
from typing import Iterator

# Lowest first. Each is a package or a module of `emaki`, but for that package itself and `pygame`.
LAYERS = """emaki platform core graphics language runtime persistence dialogue interface pygame compat lifecycle tools
    reloading renpy api hooks""".split()
LARGEST_CYCLE = 4
MODULE_NAME = re.compile(r"(?<![\w./])emaki(?:\.\w+)+")
EMPTY = ("[]", "{}", "set()")


def layer_of(module: str) -> str:
    parts = module.split(".")
    return parts[1] if parts[0] == "emaki" and len(parts) > 1 else parts[0].removesuffix("_sdl2")


def named_modules(module: str, tree: ast.Module, known: set[str]) -> Iterator[tuple[int, str]]:
    """Each with its line."""
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            if node.level:
                raise SystemExit(f"{module}:{node.lineno}: error: write the module's whole name")
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield node.lineno, inner if inner in known else str(node.module)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings:
            yield from ((node.lineno, name) for name in MODULE_NAME.findall(node.value))


def import_problem(module: str, target: str) -> str | None:
    own, other = layer_of(module), layer_of(target)
    if other == "renpy" and own != "api":
        return "cannot import renpy: import the module that defines the name"
    if LAYERS.index(other) > LAYERS.index(own):
        return f"cannot import {target}: {other} is above {own}"
    return None


def cycles(imports: dict[str, set[str]]) -> set[frozenset[str]]:
    """The sets of modules that all reach one another."""
    reach: dict[str, set[str]] = {}
    for module in imports:
        found, pending = reach.setdefault(module, set()), [module]
        while pending:
            fresh = imports[pending.pop()] - found
            found |= fresh
            pending += fresh
    return {frozenset(other for other in reach[module] if module in reach[other]) for module in imports}


def loose_state(tree: ast.Module) -> Iterator[int]:
    """The lines that use a module or a class to hold what changes."""
    classes = {node.name for node in tree.body if isinstance(node, ast.ClassDef)}
    for node in tree.body:
        if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value and ast.unparse(node.value) in EMPTY:
            yield node.lineno
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        for inner in ast.walk(function):
            if isinstance(inner, ast.Global) or (isinstance(inner, ast.Attribute) and isinstance(inner.ctx, ast.Store)
                                                 and ast.unparse(inner.value) in classes):
                yield inner.lineno


def problems(folder: pathlib.Path) -> Iterator[str]:
    paths = {".".join(path.relative_to(folder).with_suffix("").parts).removesuffix(".__init__"): path
             for path in sorted(folder.rglob("*.py"))}
    if strays := [path for module, path in paths.items() if layer_of(module) not in LAYERS]:
        yield from (f"{path}:1: error: it is in no layer" for path in strays)
        return
    imports: dict[str, set[str]] = {module: set() for module in paths}
    for module, path in paths.items():
        tree = ast.parse(path.read_bytes(), str(path))
        for line, target in sorted(set(named_modules(module, tree, set(paths)))):
            if target in paths and target != module:
                imports[module].add(target)
                if reason := import_problem(module, target):
                    yield f"{path}:{line}: error: {reason}"
        for line in sorted(set(loose_state(tree))):
            yield f"{path}:{line}: error: keep what changes in an object of the layer's state.py"
        for node in tree.body[1:] if layer_of(module) == "renpy" else ():
            if not isinstance(node, ast.ImportFrom):
                yield f"{path}:{node.lineno}: error: renpy only re-exports"
    for cycle in (sorted(each) for each in cycles(imports) if len(each) > LARGEST_CYCLE):
        yield f"{paths[cycle[0]]}:1: error: over {LARGEST_CYCLE} modules import one another: {', '.join(cycle)}"


if __name__ == "__main__":
    sys.exit("\n".join(problems(pathlib.Path(sys.argv[1]))) or None)
