"""A learner's first steps on Windows, taken under Wine. `windows` installs the parts and calls this.

Its arguments are the root of the Debian that has Wine, and any words that a step's name must hold.
"""

import fcntl
import os
import pty
import re
import select
import shutil
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path
from typing import Callable, Dict, List, Optional

ROOT = Path(sys.argv[1])
CRATES = Path("crates").resolve()
TESTS = CRATES / "grid-course/tests"
USER = "김 철수"
HOME = f"/wine/drive_c/users/{USER}"
TOOLS = "Z:\\opt\\tools"
PATH = [TOOLS, *(f"{TOOLS}\\Library\\{folder}" for folder in ("bin", "lib\\jvm\\bin", "mingw-w64\\bin"))]
COURSE = "/opt/course/grid-course.exe"
FILES = {"python": "main.py", "java": "Main.java", "c++": "main.cpp", "javascript": "main.js"}
# Wine gives each process the CPU time of the one that asks, which adds up over many runs.
AMPLE_TIME = "--time-limit 20"
STEPS: List[Callable[[], None]] = []


def step(function: Callable[[], None]) -> Callable[[], None]:
    STEPS.append(function)
    return function


def in_wine(folder: str, words: List[str], variables: Optional[Dict[str, str]] = None) -> List[str]:
    settings = {"USER": USER, "LANG": "ko_KR.UTF-8", "WINEPREFIX": "/wine"}
    settings.update({"WINEDEBUG": "-all", "TERM": "xterm"})
    settings.update({"PATH": "/usr/bin", "HOME": "/root", "WINEPATH": ";".join(PATH), **(variables or {})})
    # Without a debugger a crash ends its process, and without a browser the page opens no address.
    settings["WINEDLLOVERRIDES"] = "mscoree,mshtml,winedbg.exe,winebrowser.exe="
    assignments = [f"{name}={value}" for name, value in settings.items()]
    return ["chroot", str(ROOT), "env", "-i", f"--chdir={folder}", *assignments, *words]


def run(folder: str, words: List[str], code: int, variables: Optional[Dict[str, str]] = None) -> str:
    # Wine's services outlive the program, and would hold a pipe open.
    log = ROOT / "tmp/printed"
    with log.open("wb") as output:
        command = in_wine(folder, words, variables)
        ended = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, timeout=600)
    # The JVM warns, in the system's code page, of each call that Wine lacks.
    printed = re.sub(r"OpenJDK 64-Bit Server VM warning.*", "", log.read_text(errors="replace"))
    assert ended.returncode == code, f"{words} ended with {ended.returncode}:\n{printed}"
    assert "\ufffd" not in printed, f"some text is not UTF-8:\n{printed}"
    return printed


def course(command: str, code: int, variables: Optional[Dict[str, str]] = None) -> str:
    return run(f"{HOME}/내 공부", ["wine", COURSE, *command.split()], code, variables)


def own(name: str) -> Path:
    return ROOT / HOME[1:] / "내 공부" / name


def plain(problem: str, language: str) -> str:
    return (CRATES / problem / "plain" / FILES[language]).read_text()


def judge(problem: str, language: str, text: str, code: int, flags: str = "") -> str:
    own(f"{problem}/{FILES[language]}").write_text(text, newline="\r\n")
    return course(f"judge {problem} {problem}\\{FILES[language]} {flags}", code)


def expect(printed: str, *parts: str) -> None:
    for part in parts:
        assert part in printed, f"expected {part!r} in:\n{printed}"


def begin() -> None:
    shutil.rmtree(ROOT / "wine", ignore_errors=True)
    (ROOT / "wine").mkdir()
    run("/", ["wineserver", "--persistent"], 0)
    run("/", ["wine", "wineboot", "--init"], 0)
    probe = "import locale, os; print(locale.getpreferredencoding(), ascii(os.environ['TEMP']))"
    expect(run("/", ["wine", "python", "-c", probe], 0), "cp949", ascii(USER)[1:-1])
    printed = run(HOME, ["wine", COURSE, "init", "내 공부", "--language", "python"], 0)
    expect(printed, "시작 코드 52개", 'cd "내 공부"')
    assert "경고" not in printed, printed


@step
def a_pass_in_each_language() -> None:
    judge("boj-2178", "python", plain("boj-2178", "python"), 0)
    judge("boj-2178", "java", plain("boj-2178", "java"), 0, AMPLE_TIME)
    judge("boj-2178", "c++", (TESTS / "windows/maze.cpp").read_text(), 0, AMPLE_TIME)
    expect(course("list --json", 0), '"standing":"passed"')


@step
def a_wrong_answer_with_its_hint() -> None:
    wrong = TESTS / "wrong"
    python = (wrong / "boj-2178_wraps_around.py").read_text()
    expect(judge("boj-2178", "python", python, 1, AMPLE_TIME), "WA", "힌트: main.py:12")
    java = (wrong / "boj-2178_record_misses_a_step.java").read_text()
    expect(judge("boj-2178", "java", java, 1, AMPLE_TIME), "WA", "힌트: Main.java:")


@step
def a_crash() -> None:
    expect(judge("boj-2178", "python", "\nprint([][1])\n", 1, "--samples"), "RE", "힌트: main.py:2")
    java = 'class Main { public static void main(String[] a) { throw new Error("없는 칸"); } }'
    expect(judge("boj-2178", "java", java, 1, "--samples"), "RE", "없는 칸")
    expect(judge("boj-2178", "c++", "int main() { *(volatile int *)0 = 1; }", 1, "--samples"), "RE", "메모리")


@step
def too_much_time() -> None:
    endless = "int main() { for (volatile int i = 0;; i = 1); }"
    printed = judge("boj-2178", "c++", endless, 1, "--samples --no-hints")
    expect(printed, "TLE")


@step
def a_compile_error() -> None:
    printed = judge("boj-2178", "c++", "int main() { return x; }", 1)
    expect(printed, "컴파일 에러", "내 공부\\boj-2178\\main.cpp:1")
    expect(judge("boj-2178", "java", "class Main { int 칸 = 없음; }", 1), "컴파일 에러", "없음")
    expect(judge("boj-2178", "python", "print(칸\n", 1), "컴파일 에러", "print(칸")


@step
def cpp_needs_no_dll_and_finds_a_header_beside_it() -> None:
    own("boj-2178/maze.h").write_text((TESTS / "windows/maze.cpp").read_text())
    own("boj-2178/main.cpp").write_text('#include "maze.h"\n')
    # The compiler is named by its path, so none of its libraries is on PATH.
    variables = {"WINEPATH": TOOLS, "CXX": f"{PATH[-1]}\\g++.exe"}
    course("judge 2178 boj-2178\\main.cpp --samples", 0, variables)


@step
def a_function_in_cpp_and_a_deep_recursion_in_javascript() -> None:
    judge("lc-200", "c++", (TESTS / "windows/islands.cpp").read_text(), 0, "--samples")
    judge("lc-200", "javascript", (TESTS / "windows/islands.js").read_text(), 0, AMPLE_TIME)


@step
def a_stub_of_python_is_no_compile_error() -> None:
    own("stub.bat").write_text("@echo Python was not found 1>&2\r\n@exit /b 9009\r\n")
    printed = course("judge 2178 boj-2178\\main.py", 1, {"PYTHON": ".\\stub.bat"})
    expect(printed, "stub.bat", "python.org", "Python was not found")
    assert "컴파일 에러" not in printed, printed


@step
def a_problem_is_added() -> None:
    for name in ("correct.py", "generator.py"):
        shutil.copy(TESTS / "added" / name, own(name))
    course("add rocks --reference correct.py --generator generator.py", 0)
    judge("rocks", "python", own("correct.py").read_text(), 0, "--samples")


@step
def the_page_is_written_while_a_browser_has_it_open() -> None:
    own("boj-2178/main.py").write_text(plain("boj-2178", "python"))
    own(".page").mkdir(exist_ok=True)
    own(".page/data.js").write_text("")
    # Python opens a file as a browser does, without leave to delete it.
    holder = "import subprocess, sys; held = open('.page/data.js'); sys.exit(subprocess.call(sys.argv[1:]))"
    run(f"{HOME}/내 공부", ["wine", "python", "-c", holder, f"Z:{COURSE}", "page", "2178"], 0)
    expect(own(".page/data.js").read_text(), '"playback":', "맞았습니다")


@step
def the_loop_judges_a_save_and_answers_a_key() -> None:
    course("go 1", 0)
    terminal, inner = pty.openpty()
    fcntl.ioctl(inner, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    command = ["setsid", "--ctty", "--wait", *in_wine(f"{HOME}/내 공부", ["wine", COURSE])]
    loop = subprocess.Popen(command, stdin=inner, stdout=inner, stderr=inner)

    def wait_for(text: str) -> None:
        seen, deadline = b"", time.monotonic() + 60
        while text not in re.sub(r"\x1b\[[?\d;]*[A-Za-z]|\s", "", seen.decode(errors="replace")):
            assert time.monotonic() < deadline, f"expected {text!r} in {seen.decode(errors='replace')!r}"
            if select.select([terminal], [], [], 1)[0]:
                seen += os.read(terminal, 1 << 16)

    try:
        wait_for("grid-distance\\main.py")
        own("grid-distance/main.py").write_text(plain("grid-distance", "python"))
        wait_for("맞았습니다")
        os.write(terminal, b"n")
        wait_for("main.py")
        os.write(terminal, b"q")
        while loop.poll() is None and select.select([terminal], [], [], 5)[0]:
            os.read(terminal, 1 << 16)
        assert loop.wait(30) == 0
        assert own(".current-problem").read_text().strip() != "grid-distance"
    finally:
        loop.kill()


def main() -> int:
    begin()
    failed = 0
    for function in STEPS:
        if not sys.argv[2:] or any(word in function.__name__ for word in sys.argv[2:]):
            start, outcome = time.monotonic(), "ok"
            try:
                function()
            except AssertionError as error:
                failed, outcome = failed + 1, f"FAILED: {error}"
            name = function.__name__.replace("_", " ")
            print(f"{name} ({time.monotonic() - start:.0f} s): {outcome}", flush=True)
    return min(failed, 1)


sys.exit(main())
