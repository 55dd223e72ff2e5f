"""Runs a Python program unedited, and tells on stderr what goes into and out of its containers.

The program's syntax tree gets further calls as it is compiled. Every statement stays on its line.
src/explain/search/record.rs describes the record.
"""

from __future__ import annotations

import ast
import builtins
import os
import runpy
import sys
from collections import Counter, deque
from contextlib import contextmanager
from typing import Any, Callable, Iterable, Iterator

SOURCE = os.environ["GRID_PROBE_SOURCE"]
MAX_EVENTS = 12_000
# A line that clears a large table must not use them all up.
MAX_CELLS_A_LINE = 1000
MAX_VALUES = 10
# Conditions are many, so they are recorded only on request, and have a limit of their own.
MAX_CONDITIONS = 20_000 if "GRID_RECORD_CONDITIONS" in os.environ else 0
RECORDER = "_grid_recorder"

PUTS = {"append", "appendleft", "put", "put_nowait", "add", "insert", "heappush"}
PUTS_OF_MANY = {"extend", "extendleft"}
TAKES = {"pop", "popleft", "get", "get_nowait", "heappop"}


def numbers_in(item: object, depth: int = 0) -> list[int]:
    """An entry's numbers. A list inside it, such as a route so far, has no fixed length and is left out."""
    if isinstance(item, (int, float)):
        return [int(max(-1e18, min(item, 1e18)))]
    if isinstance(item, complex):
        return [int(item.real), int(item.imag)]
    if isinstance(item, (tuple, list)):
        is_route = depth > 0 and (len(item) > 4 or not all(isinstance(part, int) for part in item))
        parts = [] if is_route else item[:MAX_VALUES]
    else:
        slots = [getattr(item, name, None) for name in getattr(item, "__slots__", ())]
        parts = [] if depth > 0 else [*getattr(item, "__dict__", {}).values(), *slots]
    return [number for part in parts for number in numbers_in(part, depth + 1)][:MAX_VALUES]


def shown(value: object) -> str:
    """A short value as the program would write it, and `?` for any other."""
    parts = value if isinstance(value, (tuple, list)) else [value]
    if len(parts) > 5 or not all(part is None or isinstance(part, (int, float, str)) for part in parts):
        return "?"
    return repr(value) if len(repr(value)) <= 24 else "?"


class Recorder:
    """What the added calls reach. Each run of the program has its own."""

    def __init__(self) -> None:
        self.events = 0
        self.conditions = 0
        self.answer_line = 0
        self.cells: Counter[int] = Counter()
        # Holding a container keeps its id from being used again.
        self.filled: dict[int, object] = {}
        self.peeked: dict[int, object] = {}

    def tell(self, kind: str, line: int, name: object, values: Iterable[object] = ()) -> None:
        self.events += 1
        if self.events <= MAX_EVENTS:
            print(f"\x1e{kind if self.events < MAX_EVENTS else 'cut'}", line, name, *values, file=sys.stderr)

    def value(self, start: int, end: int, value: object) -> Any:
        self.conditions += 1
        if self.conditions < MAX_CONDITIONS:
            print("\x1evalue", start, end, shown(value), file=sys.stderr)
        return value

    def test(self, start: int, end: int, value: object) -> bool:
        is_true = bool(value)
        if self.conditions < MAX_CONDITIONS:
            print("\x1etest", start, end, int(is_true), file=sys.stderr)
        return is_true

    def begin(self) -> None:
        """What a file does as it is loaded, such as a test call of its own, is no part of the site's call."""
        print("\x1ebegin", file=sys.stderr)
        setattr(builtins, RECORDER, Recorder())

    def extended(self, line: int, container: object, items: Any) -> Any:
        """For `container += items`."""
        if not isinstance(container, (list, deque)):
            return items
        items = list(items)
        for item in items:
            self.entry("put", line, container, item)
        return items

    def entry(self, kind: str, line: int, container: object, item: object) -> None:
        if self.events < MAX_EVENTS and (numbers := numbers_in(item)):
            if kind == "put":
                self.filled[id(container)] = container
            self.tell(kind, line, id(container), numbers)

    def take(self, line: int, container: object, item: object) -> Any:
        if self.peeked.pop(id(container), self) is not item:
            self.entry("take", line, container, item)
        return item

    def method(self, line: int, owner: Any, name: str) -> Callable[..., Any]:
        method: Callable[..., Any] = getattr(owner, name)
        if name.startswith("heap"):
            return self.function(line, method)
        if not (isinstance(owner, (list, deque, set)) or hasattr(owner, "qsize")):
            return method

        def watched(*args: Any, **options: Any) -> Any:
            if name in TAKES:
                return self.take(line, owner, method(*args, **options))
            items = list(args[0]) if name in PUTS_OF_MANY else args[-1:]
            for item in items:
                self.entry("put", line, owner, item)
            return method(items) if name in PUTS_OF_MANY else method(*args, **options)

        return watched

    def function(self, line: int, function: Callable[..., Any]) -> Callable[..., Any]:
        """Goes by what a name stands for, since it may have been imported under any other."""
        name = getattr(function, "__name__", "")
        if function is not deque and name not in ("heappush", "heappop"):
            return function

        def watched(*args: Any, **options: Any) -> Any:
            result = function(*args, **options)
            if name == "heappop":
                return self.take(line, args[0], result)
            container, items = (result, result) if function is deque else (args[0], args[1:])
            for item in items:
                self.entry("put", line, container, item)
            return result

        return watched

    def each(self, line: int, container: Any) -> Any:
        def watched() -> Iterator[Any]:
            for item in container:
                self.entry("take" if id(container) in self.filled else "look", line, container, item)
                yield item

        return watched() if isinstance(container, (list, deque, set)) else container

    def item(self, line: int, container: Any, index: Any) -> Any:
        item = container[index]
        is_entry = id(container) in self.filled and isinstance(item, (tuple, list)) and isinstance(index, int)
        if is_entry and self.peeked.get(id(container)) is not item:
            self.peeked[id(container)] = item
            self.entry("take", line, container, item)
        return item

    def store(self, line: int, name: str, value: object, *indices: object) -> None:
        self.cells[line] += 1
        if self.cells[line] > MAX_CELLS_A_LINE:
            return
        if isinstance(value, str) and len(value) == 1:
            self.tell("store", line, name, [f"'{ord(value)}", *numbers_in(indices)])
        elif isinstance(value, (int, float)):
            self.tell("store", line, name, [*numbers_in(value), *numbers_in(indices)])

    @contextmanager
    def call(self, name: str, *args: object) -> Iterator[None]:
        caller = sys._getframe(3)
        while caller.f_back and caller.f_code.co_filename != SOURCE:
            caller = caller.f_back
        self.tell("call", caller.f_lineno, name, [number for arg in args for number in numbers_in(arg, 1)])
        try:
            yield
        finally:
            self.tell("return", 0, name)

    def answer(self, line: int, value: object = None) -> object:
        if line != self.answer_line:
            self.answer_line = line
            self.tell("answer", line, "-")
        return value

    def printer(self, line: int, function: Callable[..., object]) -> Callable[..., object]:
        def watched(*args: object, **options: object) -> object:
            is_output = function == sys.stdout.write or function is print
            if not is_output or id(options.get("file", sys.stdout)) != id(sys.stdout):
                return function(*args, **options)
            self.answer(line)
            sys.stdout.write(f"\x1e{line}\x1f")
            result = function(*args, **options)
            sys.stdout.write("\x1e\x1f")
            return result

        return watched


def recorder_call(method: str, *args: ast.expr | str | int) -> ast.Call:
    function = ast.Attribute(ast.Name(RECORDER, ast.Load()), method, ast.Load())
    return ast.Call(function, [arg if isinstance(arg, ast.expr) else ast.Constant(arg) for arg in args], [])


def name_of(node: ast.expr) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def index_of(node: ast.Subscript) -> Any:
    """Python 3.8 wraps an index in a further node."""
    index: Any = node.slice
    return index.value if type(index).__name__ == "Index" else index


def table_and_indices(node: ast.expr) -> tuple[str, list[ast.expr]]:
    """`grid` and `[row, col]` for `grid[row][col]`. No name if working it out again could have an effect."""
    effects = (ast.Call, ast.NamedExpr, ast.Slice, ast.Starred)
    if any(isinstance(part, effects) for part in ast.walk(node)):
        return "", []
    indices: list[ast.expr] = []
    while isinstance(node, ast.Subscript):
        indices.insert(0, index_of(node))
        node = node.value
    return name_of(node) if indices else "", indices


class AddCalls(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = name_of(node.func)
        if name in ("print", "write"):
            node.func = recorder_call("printer", node.lineno, node.func)
        elif isinstance(node.func, ast.Attribute) and name in PUTS | PUTS_OF_MANY | TAKES:
            node.func = recorder_call("method", node.lineno, node.func.value, name)
        elif name == "deque" or isinstance(node.func, ast.Name) and not hasattr(builtins, name):
            node.func = recorder_call("function", node.lineno, node.func)
        return node

    def with_end(self, loop: ast.stmt) -> ast.AST:
        lines = ast.List([ast.Constant(loop.end_lineno)], ast.Load())
        end = ast.Expr(recorder_call("tell", "end", loop.lineno, "-", lines))
        return ast.copy_location(ast.Try([loop], [], [], [end]), loop)

    def visit_While(self, node: ast.While) -> ast.AST:
        self.generic_visit(node)
        return self.with_end(node)

    def visit_For(self, node: ast.For) -> ast.AST:
        is_counting = isinstance(node.iter, ast.Call) and name_of(node.iter.func) == "range"
        inner = (part for statement in node.body if not isinstance(statement, (ast.For, ast.While))
                 for part in ast.walk(statement))
        takes = any(isinstance(part, ast.Call) and name_of(part.func) in TAKES for part in inner)
        self.generic_visit(node)
        node.iter = recorder_call("each", node.lineno, node.iter)
        return self.with_end(node) if takes or not is_counting else node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        is_cell = isinstance(node.value, ast.Subscript) or isinstance(index_of(node), (ast.Slice, ast.Tuple))
        if is_cell or not isinstance(node.ctx, ast.Load):
            return node
        if isinstance(node.value, ast.Name):
            return recorder_call("item", node.lineno, node.value, index_of(node))
        return self.generic_visit(node)

    def with_stores(self, node: ast.stmt, targets: list[ast.expr]) -> list[ast.AST]:
        statements = [self.generic_visit(node)]
        for target in (part for whole in targets for part in getattr(whole, "elts", [whole])):
            name, indices = table_and_indices(target)
            if name and isinstance(target, ast.Subscript):
                stored = ast.Subscript(target.value, target.slice, ast.Load())
                call = recorder_call("store", node.lineno, name, stored, *indices)
                statements.append(ast.copy_location(ast.Expr(call), node))
        return statements

    def visit_Assign(self, node: ast.Assign) -> list[ast.AST]:
        return self.with_stores(node, node.targets)

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.AST]:
        statements = self.with_stores(node, [node.target])
        if isinstance(node.target, ast.Name) and isinstance(node.op, ast.Add):
            target = ast.Name(node.target.id, ast.Load())
            node.value = recorder_call("extended", node.lineno, target, node.value)
        return statements

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.value = node.value and self.visit(node.value)
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        node.value = node.value and recorder_call("answer", node.lineno, self.visit(node.value))
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        calls = (part for part in ast.walk(node) if isinstance(part, ast.Call))
        is_recursive = any(name_of(call.func) == node.name for call in calls)
        block = ast.Module(node.body, [])
        node.body = self.visit(block).body
        if is_recursive:
            args = [ast.Name(arg.arg, ast.Load()) for arg in node.args.args if arg.arg != "self"]
            entered = ast.withitem(recorder_call("call", node.name, *args), None)
            node.body = [ast.copy_location(ast.With([entered], node.body), node)]
        return node


plain_compile: Any = compile
compiled: list[Any] = []


def compile_with_calls(source: Any, filename: Any, *args: Any, **options: Any) -> Any:
    if filename != SOURCE:
        return plain_compile(source, filename, *args, **options)
    if not compiled:
        tree = AddCalls().visit(plain_compile(source, filename, "exec", ast.PyCF_ONLY_AST, True))
        if "GRID_RECORD_THE_CALL" in os.environ:
            tree.body.append(ast.Expr(recorder_call("begin")))
        flags = options.get("flags", 0)
        compiled.append(plain_compile(ast.fix_missing_locations(tree), filename, "exec", flags, True))
    setattr(builtins, RECORDER, Recorder())
    return compiled[0]


builtins.compile = compile_with_calls
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
