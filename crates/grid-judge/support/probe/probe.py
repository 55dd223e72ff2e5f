"""Runs a Python program unedited, and writes down what it did.

src/explain/probe/findings.rs describes the report.
"""

from __future__ import annotations

import ast
import atexit
import io
import os
import runpy
import sys
import threading
import time
import tracemalloc
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from types import FrameType, TracebackType
from typing import Any

SOURCE = os.environ["GRID_PROBE_SOURCE"]
TASK = os.environ["GRID_PROBE_TASK"]
REPORT = Path("probe.tsv").resolve()
TEXT = Path(SOURCE).read_bytes()

# Tables are often declared at the largest size. The inputs that matter are small.
LONGEST_SIDE = 70
LONGEST_FLAT = 250_000
MOST_ENTRIES = 20_000

Index = tuple[int, ...]

records: list[tuple[object, ...]] = []
counts = [0] * (len(TEXT.splitlines()) + 2)
costs = counts.copy()
variables: dict[str, object] = {}


def write_report(has_ended: bool) -> None:
    sys.settrace(None)
    sys.setprofile(None)
    cost = "bytes" if TASK == "memory" else "nanos"
    for line, count in enumerate(counts):
        if line and count:
            records.extend([("count", line, count), (cost, line, max(costs[line], 0))])
    for name, value in list(variables.items()):
        record_table(name, value)
    if has_ended:
        records.append(("ended",))
    lines = ("\t".join(" ".join(str(field).split()) for field in row) for row in records)
    REPORT.write_text("\n".join(lines), encoding="utf-8", errors="replace")


def count_lines() -> None:
    """Charges each line with the time, or the memory, that passed while it ran."""
    clock = time.perf_counter_ns
    deadline = clock() + float(os.environ["GRID_PROBE_SECONDS"]) * 1e9
    weighs_memory = TASK == "memory"
    if weighs_memory:
        tracemalloc.start()
    line, before = 0, 0 if weighs_memory else clock()

    def on_line(frame: FrameType, event: str, _: object) -> Any:
        nonlocal line, before
        now = clock()
        meter = tracemalloc.get_traced_memory()[0] if weighs_memory else now
        costs[line] += meter - before
        before = meter
        if event == "line":
            line = frame.f_lineno
            counts[line] += 1
        elif event == "return":
            caller = frame.f_back
            line = caller.f_lineno if caller and is_users(caller) else 0
        if now > deadline:
            write_report(has_ended=False)
            os._exit(0)
        return on_line

    def on_call(frame: FrameType, _event: str, _: object) -> Any:
        return on_line if frame.f_code.co_filename == SOURCE else None

    threading.settrace(on_call)
    sys.settrace(on_call)


def is_users(frame: FrameType) -> bool:
    return frame.f_code.co_filename == SOURCE


def keep_variables(frame: FrameType, event: str, _: object) -> None:
    if event == "return" and is_users(frame):
        found = dict(frame.f_locals)
        for name, value in getattr(found.get("self"), "__dict__", {}).items():
            found[f"self.{name}"] = value
        for name, value in found.items():
            if isinstance(value, (list, dict, set, bytearray)) and name[0] != "_":
                variables[name] = value


def entries(value: object, index: Index = ()) -> Iterator[tuple[Index, int]]:
    """Every number in a table, with its index. A character counts as its code."""
    if isinstance(value, str) and len(value) == 1:
        yield index, ord(value)
    elif isinstance(value, (int, float)):
        yield index, int(max(-1e18, min(value, 1e18)))
    elif isinstance(value, (list, bytearray)) and len(index) < 4:
        is_flat = not index and not (value and isinstance(value[0], (list, bytearray)))
        for place, item in enumerate(value[: LONGEST_FLAT if is_flat else LONGEST_SIDE]):
            yield from entries(item, (*index, place))
    elif isinstance(value, (dict, set)) and not index:
        for key in value:
            parts = key if isinstance(key, tuple) else (key,)
            if all(isinstance(part, int) for part in parts):
                item = value[key] if isinstance(value, dict) else 1
                yield from entries(item, tuple(map(int, parts)))


def record_table(name: str, table: object) -> None:
    values = dict(entries(table))
    if not values:
        return
    is_sparse = isinstance(table, (dict, set))
    usual = "none" if is_sparse else Counter(values.values()).most_common(1)[0][0]
    others = [
        f"{','.join(map(str, index))}={value}"
        for index, value in values.items()
        if value != usual
    ]
    if len(others) <= MOST_ENTRIES:
        records.append(("table", name, usual, " ".join(others)))


class LineByLine(io.RawIOBase):
    """Standard input, a line at a time, so that we know how far it has been read."""

    def __init__(self) -> None:
        self.source = sys.stdin.buffer
        self.line = 0
        self.is_at_line_start = True
        self.reading_line = 0

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        text = self.source.readline(len(buffer))
        self.line += self.is_at_line_start
        self.is_at_line_start = text.endswith(b"\n")
        frame: FrameType | None = sys._getframe()
        while frame and not is_users(frame):
            frame = frame.f_back
        self.reading_line = frame.f_lineno if frame else 0
        buffer[: len(text)] = text
        return len(text)

    def readall(self) -> bytes:
        # A program that takes everything at once is at no one place of the input.
        self.line, self.is_at_line_start = 0, False
        return self.source.read()


def find_bad_index(frame: FrameType, line: int) -> None:
    """Works out each subscript of the line again, unless that could have an effect."""
    harmless = (ast.Name, ast.Constant, ast.Subscript, ast.Attribute, ast.BinOp)
    harmless_parts = (ast.UnaryOp, ast.operator, ast.unaryop, ast.expr_context)
    for node in ast.walk(ast.parse(TEXT)):
        if not (isinstance(node, ast.Subscript) and node.lineno == line):
            continue
        if not all(isinstance(part, harmless + harmless_parts) for part in ast.walk(node)):
            continue
        table, index = ast.unparse(node.value), ast.unparse(node.slice)
        scope = {**frame.f_globals, **frame.f_locals}
        try:
            items, value = eval(f"{table}, {index}", scope)
            is_outside = not -len(items) <= value < len(items)
        except (LookupError, NameError, TypeError, AttributeError, ArithmeticError):
            continue
        if is_outside and not isinstance(items, dict):
            records.append(("index", table, index, value, len(items)))
            return


def watch_for_crash() -> None:
    reader = LineByLine()
    sys.stdin = io.TextIOWrapper(io.BufferedReader(reader), encoding="utf-8")

    def on_crash(kind: type, error: BaseException | None, at: TracebackType | None) -> None:
        frames = []
        while at:
            if is_users(at.tb_frame):
                frames.append((at.tb_frame, at.tb_lineno))
            at = at.tb_next
        if not frames or records:
            return
        frame, line = frames[-1]
        records.append(("crash", line, kind.__name__, error))
        if kind is RecursionError:
            calls = Counter((caller.f_code.co_name, place) for caller, place in frames)
            function, line = calls.most_common(1)[0][0]
            records.append(("depth", line, function, len(frames)))
        elif kind is IndexError:
            find_bad_index(frame, line)
        is_reading = line == reader.reading_line or "invalid literal" in str(error)
        if reader.line and is_reading and kind in (ValueError, EOFError):
            records.append(("read", reader.line))

    sys.excepthook = on_crash
    threading.excepthook = lambda args: on_crash(*args[:3])


del sys.argv[0]
sys.path[0] = os.path.dirname(SOURCE)
atexit.register(write_report, has_ended=True)
if TASK == "crash":
    watch_for_crash()
elif TASK == "tables":
    threading.setprofile(keep_variables)
    sys.setprofile(keep_variables)
else:
    count_lines()
runpy.run_path(sys.argv[0], run_name="__main__")
