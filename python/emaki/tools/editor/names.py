"""Where a piece of Python names things, for src/language_server/code_reader.cpp."""

from __future__ import annotations

import ast
import keyword
import re
import warnings
from typing import Any, Iterator, NamedTuple

from emaki.tools.checking.syntax import COMPREHENSIONS, FUNCTIONS, Scope, parse
from emaki.tools.editor.strings import has_whole_fields, later_literals, pattern_of, string_of

READ, WRITE, FUNCTION, CLASS, IMPORT, PARAMETER, KEYWORD, STRING, CALL, PATTERN, STAR = range(11)  # CodeName::Role
_GLOBAL, _MEMBER, _DECLARED = 0, -1, -2
_WHOLE_VALUE, _ELSEWHERE, _PIECE = -1, -2, -3
_MOST_BROKEN_LINES = 3
_LONGEST_DETAIL = 300
_WORD = re.compile(r"""#.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?<![\w.])(def +|class +)?([^\W\d]\w*)( *=(?!=))?""")


class Name(NamedTuple):
    """
    role       name                   number                        detail              note
    READ       "shop.stock"           0; -1 for a member; -2 after  its annotation
                                      `global`; else its function
    WRITE      the same               the same                      the value
    FUNCTION   its name               the same                      its parameters      its docstring
    IMPORT     its name               the same                      what it imports
    PARAMETER  its name               the same                      the function
    KEYWORD    its name                                             the function        its first string
    STRING     its value              which argument; -1 if it is   the function        its keyword
                                      the whole value; -3 if it
                                      cannot be that; else -2
    PATTERN    "day%s"                the same                      the same            the same
    STAR       the store or module of an `import *`
    CALL       a function that is called with no string for a name, or "*" for `import *`
    """

    role: int
    name: str
    line: int
    offset: int
    number: int = 0
    detail: str = ""
    note: str = ""


def _path(node: ast.AST) -> str:
    """Such as "renpy.music.play". After anything but a name, it starts with a dot."""
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    return ".".join([node.id if isinstance(node, ast.Name) else "", *reversed(parts)])


def _store_path(path: str) -> str:
    """A store has the same name as a module would: "shop" for "renpy.store.shop", and "store" for the main one."""
    return re.sub(r"^(renpy\.)?store\.", "", "store" if path == "renpy.store" else path)


def _docstring(node: Any) -> str:
    return (ast.get_docstring(node) or "").encode(errors="replace").decode()


class _Reader:
    def __init__(self, source: str, start: int, is_function: bool) -> None:
        self._lines = source.encode().split(b"\n")
        self._start = start
        self._top = Scope(None, is_function)
        self._numbers: dict[Scope, int] = {}
        self._classes: dict[Scope, ast.ClassDef] = {}
        self._variables: list[tuple[Name, Scope]] = []
        self._names: list[Name] = []
        self._taken: set[ast.AST] = set()  # Strings that have been noted with their place in a call.
        self._first_lines: dict[tuple[Scope, str], int] = {}  # Where each name is first bound.
        self._imports: dict[tuple[Scope | None, str], str] = {}  # By the function and the name that they bind.
        self._values: dict[ast.AST, ast.AST] = {}  # By their targets; and annotations, by their parts.

    def read(self, tree: ast.Module, is_expression: bool) -> list[Name]:
        if is_expression:
            self._take_whole(getattr(tree.body[0], "value", tree))
        # Without recursion, since a long sum is a deep tree.
        pending: list[tuple[ast.AST, Scope]] = [(tree, self._top)]
        while pending:
            pending += reversed(list(self._visit(*pending.pop())))
        return self._names + [self._placed(name, scope) for name, scope in self._variables]

    def _placed(self, name: Name, scope: Scope) -> Name:
        root = name.name.partition(".")[0]
        home = scope.home_of(root)
        if root != name.name and (imported := self._imports.get((home, root))):
            return name._replace(name=f"store.{imported}{name.name[len(root):]}".replace("store.store.", "store.", 1))
        if scope.declared.get(root):
            return name._replace(number=_DECLARED)
        # In a class, `gold = gold` reads the variable around it.
        is_member = scope in self._classes and root in scope.bound and root not in scope.declared and (
            name.role != READ or name.line > self._first_lines[scope, root])
        if is_member or home and root != name.name:
            return name._replace(name=name.name.rpartition(".")[2], number=_MEMBER)
        return name._replace(number=self._numbers.setdefault(home, len(self._numbers) + 1) if home else _GLOBAL)

    def _at(self, role: int, name: str, line: int, column: int, **more: Any) -> Name:
        text = self._lines[min(line, len(self._lines)) - 1]
        return Name(role, name, line, column - (self._start if line == 1 else len(text) - len(text.lstrip())), **more)

    def _text(self, node: Any) -> str:
        lines = self._lines[node.lineno - 1:node.end_lineno]
        lines[-1] = lines[-1][:node.end_col_offset]
        return b"\n".join(lines)[node.col_offset:][:_LONGEST_DETAIL].decode(errors="ignore")

    def _bind(self, name: Name, scope: Scope) -> None:
        scope.bound[name.name] = None
        self._first_lines.setdefault((scope, name.name), name.line)
        self._variables.append((name, scope))

    def _take_string(self, node: Any, number: int, function: str = "", word: str = "") -> None:
        if node in self._taken:
            return
        place: dict[str, Any] = {"detail": function, "note": word}
        if (text := string_of(node)) is not None:
            self._taken.add(node)
            self._names.append(self._at(STRING, text, node.lineno, node.col_offset, number=number, **place))
            if "[" in text or "{" in text:
                self._names += [self._at(STRING, "", line, column, number=_PIECE)
                                for line, column in later_literals(self._lines, node)]
        elif pattern := pattern_of(node):
            self._taken.update(pattern.joints)
            if pattern.pieces:
                first = pattern.pieces[0]
                self._names.append(self._at(PATTERN, pattern.text, first.lineno, first.col_offset, number=number,
                                            **place))
            for piece in pattern.pieces:
                self._take_string(piece, _PIECE)
                if has_whole_fields(piece):
                    self._names.append(self._at(STRING, "", piece.lineno, piece.col_offset, number=_PIECE))

    def _take_whole(self, node: Any) -> None:
        if isinstance(node, ast.Call) and _path(node.func) == "_" and len(node.args) == 1:
            node = node.args[0]
        for each in node.elts if isinstance(node, ast.List) else [node]:
            self._take_string(each, _WHOLE_VALUE)

    def _note_call(self, node: ast.Call) -> None:
        function, arguments = _path(node.func), node.args
        if function == "Function" and arguments:
            function, arguments = _path(arguments[0]), arguments[1:]
        if function.endswith(("curry", "partial")) and arguments:
            self._names.append(Name(CALL, _path(arguments[0]), 1, 0))
        if function.endswith((".startswith", ".endswith")) and arguments:
            # These test for a piece of a name, and put none together.
            self._taken.update(each for each in ast.walk(arguments[0]) if re.search("^_|_$", string_of(each) or ""))
        keywords = {each.arg: each.value for each in node.keywords}
        if function.endswith("Character") and getattr(keywords.get("dynamic"), "value", None) is True:
            self._take_string(arguments[0] if arguments else keywords.get("name"), 0, "DynamicCharacter")
        if function.endswith(("attr", "Field", "FieldValue", "FieldInputValue")) and len(arguments) > 1:
            owner, field, arguments = _path(arguments[0]), arguments[1], arguments[1:]
            if (text := string_of(field)) and text.isidentifier() and owner[:1] not in ("", "."):
                self._taken.add(field)
                role = WRITE if function == "setattr" else READ
                self._variables.append((self._at(role, f"{owner}.{text}", field.lineno, field.col_offset), self._top))
            elif not owner.endswith("store"):
                return
        first = arguments[0] if arguments else keywords.get("label") or keywords.get("screen")
        if first and string_of(first) is None:
            self._names.append(Name(CALL, function, 1, 0))
        for index, argument in enumerate(arguments):
            self._take_string(argument, index, function)
        for each in node.keywords:
            if each.arg:
                self._take_string(each.value, _ELSEWHERE, function, each.arg)
                self._names.append(self._at(KEYWORD, each.arg, each.lineno, each.col_offset, detail=function,
                                            note=arguments and string_of(arguments[0]) or ""))

    def _note_variable(self, node: Any, scope: Scope) -> None:
        path = _path(node)
        value = self._text(self._values[node]) if node in self._values else ""
        name = self._at(WRITE if isinstance(node.ctx, ast.Store) else READ, path, node.end_lineno,
                        node.end_col_offset - len(path.rpartition(".")[2].encode()), detail=value)
        if path.startswith("."):
            self._names.append(name._replace(name=node.attr, number=_MEMBER))
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            self._bind(name, scope)
        else:
            self._variables.append((name, scope))

    def _note_import(self, node: Any, scope: Scope) -> None:
        for alias in node.names:
            name = alias.asname or alias.name.partition(".")[0]
            module = getattr(node, "module", None)
            if name == "*":
                self._names += [Name(CALL, name, 1, 0), Name(STAR, _store_path(module or ""), 1, 0)]
                continue
            imported = _store_path(f"{module}.{alias.name}" if module else alias.name if alias.asname else name)
            if module:
                self._names.append(self._at(READ, f"store.{imported}", alias.lineno, alias.col_offset))
            if not imported.startswith("renpy") and (scope.is_function or imported != name):
                self._imports[scope if scope.is_function else None, name] = imported
            column = alias.end_col_offset - len(name.encode()) if alias.asname else alias.col_offset
            self._bind(self._at(IMPORT, name, alias.lineno, column, detail=imported), scope)

    def _visit_function(self, node: Any, scope: Scope) -> Iterator[tuple[ast.AST, Scope]]:
        inner, name = Scope(scope, True), getattr(node, "name", "")
        if name:
            self._bind(self._at(FUNCTION, name, node.lineno, node.col_offset, detail=f"({ast.unparse(node.args)})",
                                note=_docstring(node)), scope)
        owner = self._classes[scope].name if name == "__init__" and scope in self._classes else name
        for child in (*ast.iter_child_nodes(node.args), *getattr(node, "decorator_list", ()),
                      getattr(node, "returns", None)):
            if isinstance(child, ast.arg):
                self._bind(self._at(PARAMETER, child.arg, child.lineno, child.col_offset, detail=owner), inner)
            if child:
                yield child, scope
        yield from ((child, inner) for child in (node.body if name else [node.body]))

    def _visit_class(self, node: ast.ClassDef, scope: Scope) -> Iterator[tuple[ast.AST, Scope]]:
        inner = Scope(scope, False)
        self._classes[inner] = node
        parameters = next((ast.unparse(each.args).partition(", ")[2] for each in node.body
                           if isinstance(each, ast.FunctionDef) and each.name == "__init__"), "")
        self._bind(self._at(CLASS, node.name, node.lineno, node.col_offset, detail=f"({parameters})",
                            note=_docstring(node)), scope)
        yield from ((child, inner if child in node.body else scope) for child in ast.iter_child_nodes(node))

    def _visit(self, node: Any, scope: Scope) -> Iterator[tuple[ast.AST, Scope]]:
        """Gives what is left to visit of it."""
        children = list(ast.iter_child_nodes(node))
        if annotation := getattr(node, "annotation", None) or getattr(node, "returns", None):
            self._values.update(dict.fromkeys(ast.walk(annotation), annotation))
        self._take_string(node, _ELSEWHERE)
        if isinstance(node, (ast.Name, ast.Attribute)):
            self._note_variable(node, scope)
        elif isinstance(node, ast.Call):
            self._note_call(node)
        elif isinstance(node, (ast.Subscript, ast.Compare)):
            # A key or a string that is compared is not what the expression gives.
            for each in children:
                if string_of(each) is not None:
                    self._take_string(each, _PIECE)
        elif isinstance(node, ast.JoinedStr):
            self._taken.update(children)
        elif isinstance(node, ast.Expr) and string_of(node.value) is not None:
            return
        elif isinstance(node, ast.Assign):
            self._values.update(dict.fromkeys(node.targets, node.value))
        elif isinstance(node, FUNCTIONS):
            yield from self._visit_function(node, scope)
            return
        elif isinstance(node, ast.ClassDef):
            yield from self._visit_class(node, scope)
            return
        elif isinstance(node, COMPREHENSIONS):
            first = node.generators[0]
            yield first.iter, scope
            scope = Scope(scope, True, is_comprehension=True)
            children = [first.target, *first.ifs, *(each for each in children if each is not first)]
        elif isinstance(node, ast.NamedExpr):
            yield node.target, scope.outside_comprehensions()
            children = [node.value]
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            self._note_import(node, scope)
            return
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            scope.declared.update(dict.fromkeys(node.names, isinstance(node, ast.Global)))
            self._variables += [(self._at(READ, name, node.lineno, node.col_offset), scope) for name in node.names]
        # `except ... as`, and patterns.
        elif isinstance(name := getattr(node, "name", None) or getattr(node, "rest", None), str):
            self._bind(self._at(WRITE, name, node.lineno, node.col_offset), scope)
        yield from ((child, scope) for child in children)


def _guess_names(source: str) -> Iterator[Name]:
    """Of code that does not parse, so that what it defines is still known while it is being written."""
    for number, line in enumerate(source.split("\n"), 1):
        is_outermost, line = not line.startswith(" "), line.lstrip()
        for found in _WORD.finditer(line):
            if found[2] and not keyword.iskeyword(found[2]):
                defined = WRITE if not found[1] else FUNCTION if found[1].startswith("def") else CLASS
                role = defined if is_outermost and found.start() == 0 and (found[1] or found[3]) else READ
                yield Name(role, found[2], number, len(line[:found.start(2)].encode()))


def _parse_around_mistakes(source: str) -> tuple[ast.Module, set[int]]:
    """Passes over a few lines that are still being written, and gives their numbers."""
    lines, broken = source.split("\n"), set[int]()
    while True:
        try:
            return parse("\n".join(lines)), broken
        except SyntaxError as error:
            number = error.lineno or 0
            if len(broken) == _MOST_BROKEN_LINES or number in broken or not 1 < number <= len(lines):
                raise
            broken.add(number)
            line = lines[number - 1]
            indent = line[:len(line) - len(line.lstrip())]
            below = next((each for each in lines[number:] if each.strip()), "")
            lines[number - 1] = indent + ("if 1:" if below.startswith(indent + " ") else "pass")


def read_names(source: str, before: str, after: str) -> list[Name]:
    """`before` and `after` make statements of `source`. One that ends in a colon makes it a function's body."""
    is_function = before.endswith(":")
    whole = source if is_function else before + source + after
    try:
        with warnings.catch_warnings(action="ignore"):
            tree, broken = _parse_around_mistakes(whole)
        names = _Reader(whole, 0 if is_function else len(before), is_function).read(tree, before == "(")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return list(_guess_names(source))
    names += [name for name in _guess_names(source) if name.line in broken] if broken else []
    # The function that stands before an argument list is not the author's.
    return [name for name in names if name.offset >= 0]
