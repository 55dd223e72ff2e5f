"""Calls a function as Programmers or LeetCode would, with arguments from standard input."""

import inspect
import json
import sys
from pathlib import Path
from types import TracebackType
from typing import Any

LEETCODE_MODULES = "typing, math, itertools, functools, heapq, bisect, collections"

site, name, mark, complaint, path = sys.argv[1:]
report_crash = sys.excepthook


def report_own_lines(
    kind: type[BaseException], error: BaseException, frames: "TracebackType | None"
) -> None:
    while frames and frames.tb_frame.f_code.co_filename != path:
        frames = frames.tb_next
    report_crash(kind, error.with_traceback(frames), frames)


def find_function(scope: dict[str, Any], arguments: list[object]) -> Any:
    if site == "LeetCode":
        owner = scope.get("Solution")
        function = getattr(owner(), name, None) if callable(owner) else None
    else:
        function = scope.get(name)
    try:
        inspect.signature(function).bind(*arguments)  # type: ignore[arg-type]
    except TypeError:
        sys.exit(complaint)
    return function


def main() -> None:
    sys.excepthook = report_own_lines
    arguments = [json.loads(line) for line in sys.stdin if line.strip()]
    scope: dict[str, Any] = {"__name__": "solution", "__file__": path}
    if site == "LeetCode":
        for module in LEETCODE_MODULES.split(", "):
            exec(f"from {module} import *", scope)
        # The built-in pow takes a modulus, and the one in math does not.
        exec(f"import sys, {LEETCODE_MODULES}; del pow", scope)
    sys.modules["solution"] = sys.modules[__name__]
    exec(compile(Path(path).read_bytes(), path, "exec"), scope)
    answer = find_function(scope, arguments)(*arguments)
    print(mark + json.dumps(answer, separators=(",", ":"), ensure_ascii=False, default=repr))


main()
