"""Runs inside gdb, and writes down the tables of a C or C++ program.

A function's own tables are read as it returns, and the others as the program exits.
src/explain/probe/findings.rs describes the report.
"""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import gdb

LONGEST_SIDE = 70
LONGEST_FLAT = 250_000
MOST_ENTRIES = 20_000
# A function that returns more often than this is no search of a small input.
MOST_RETURNS = 30
NUMBERS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_CHAR)

Index = tuple[int, ...]

records: dict[str, str] = {}


def plain_type(kind: gdb.Type) -> gdb.Type:
    return kind.strip_typedefs().unqualified()


def is_table(kind: gdb.Type) -> bool:
    kind = plain_type(kind)
    containers = ("std::vector<", "std::array<", "std::__cxx11::basic_string<")
    return kind.code == gdb.TYPE_CODE_ARRAY or (kind.tag or "").startswith(containers)


def items_of(table: gdb.Value) -> tuple[gdb.Value, int]:
    """A pointer to the first item, and the number of items."""
    kind = plain_type(table.type)
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return table.cast(kind.target().pointer()), kind.range()[1] + 1
    if (kind.tag or "").startswith("std::array<"):
        return items_of(table["_M_elems"])
    if (kind.tag or "").startswith("std::vector<"):
        start, end = table["_M_impl"]["_M_start"], table["_M_impl"]["_M_finish"]
        return start, int(end - start)
    return table["_M_dataplus"]["_M_p"], int(table["_M_string_length"])


def read(address: gdb.Value, length: int) -> memoryview:
    return memoryview(bytes(gdb.selected_inferior().read_memory(int(address), length)))


def bits_of(table: gdb.Value, most: int) -> list[int]:
    start, end = table["_M_impl"]["_M_start"], table["_M_impl"]["_M_finish"]
    length = 8 * (int(end["_M_p"]) - int(start["_M_p"])) + int(end["_M_offset"])
    length = max(0, min(length, most))
    octets = read(start["_M_p"], length // 8 + 1)
    return [octets[place // 8] >> place % 8 & 1 for place in range(length)]


def rows_of(table: gdb.Value, index: Index = ()) -> Iterator[tuple[Index, list[int]]]:
    """Each innermost row of numbers, with the index that leads to it."""
    most = LONGEST_SIDE if index else LONGEST_FLAT
    if (plain_type(table.type).tag or "").startswith("std::vector<bool"):
        yield index, bits_of(table, most)
        return
    first, length = items_of(table)
    item = plain_type(plain_type(first.type).target())
    if item.code in NUMBERS and length > 0:
        row = read(first, min(length, most) * item.sizeof)
        forms = {1: row.cast("b"), 2: row[: len(row) & ~1].cast("h")}
        forms[4], forms[8] = row[: len(row) & ~3].cast("i"), row[: len(row) & ~7].cast("q")
        yield index, forms[item.sizeof].tolist()
    elif is_table(item) and len(index) < 3:
        # A table of three or four axes has at most one long one that a small input fills.
        for place in range(min(length, LONGEST_SIDE if len(index) == 0 else 24)):
            yield from rows_of(first[place], (*index, place))


def record(symbol: gdb.Symbol, frame: gdb.Frame) -> None:
    try:
        rows = list(rows_of(symbol.value(frame)))
    except (gdb.error, KeyError, OverflowError, ValueError):
        # A variable that the program never came to holds garbage.
        return
    counts: Counter[int] = Counter()
    for _, row in rows:
        counts.update(row)
    for usual, count in counts.most_common(1):
        if sum(counts.values()) - count <= MOST_ENTRIES:
            others = (
                f"{','.join(map(str, (*index, place)))}={value}"
                for index, row in rows
                for place, value in enumerate(row)
                if value != usual
            )
            records[symbol.name] = f"table\t{symbol.name}\t{usual}\t{' '.join(others)}"


class AtReturn(gdb.Breakpoint):
    def __init__(self, address: int, tables: list[gdb.Symbol]) -> None:
        super().__init__(f"*{address}", internal=True)
        self.tables = tables
        self.returns = 0

    def stop(self) -> bool:
        self.returns += 1
        if self.returns <= MOST_RETURNS:
            for symbol in self.tables:
                record(symbol, gdb.selected_frame())
        return False


def tables_in(block: gdb.Block) -> list[gdb.Symbol]:
    return [
        symbol
        for symbol in block
        if (symbol.is_variable or symbol.is_argument)
        and symbol.symtab
        and symbol.symtab.filename == source.filename
        and symbol.type
        and is_table(symbol.type)
    ]


def tables_by_function() -> dict[tuple[int, int], list[gdb.Symbol]]:
    """A function is given as the range of its addresses."""
    found: dict[tuple[int, int], dict[str, gdb.Symbol]] = {}
    for entry in source.linetable():
        block, tables = gdb.block_for_pc(entry.pc), []
        while block and not block.function:
            tables += tables_in(block)
            block = block.superblock
        if block and block.function and block.function.symtab.filename == source.filename:
            own = found.setdefault((block.start, block.end), {})
            own.update((symbol.name, symbol) for symbol in tables + tables_in(block))
    return {span: list(own.values()) for span, own in found.items() if own}


gdb.execute("set max-value-size unlimited")
gdb.execute("set breakpoint pending on")
gdb.execute("tbreak main")
gdb.execute("run")
source = gdb.selected_frame().find_sal().symtab
functions = tables_by_function()
for (start, end), own_tables in functions.items():
    for instruction in gdb.selected_frame().architecture().disassemble(start, end - 1):
        if str(instruction["asm"]).startswith("ret"):
            AtReturn(int(str(instruction["addr"])), own_tables)
gdb.execute("break -qualified exit")
gdb.execute("continue")

# If the program called `exit` itself, the functions that are still running have tables too.
running: "gdb.Frame | None" = gdb.selected_frame()
while running:
    for (start, end), own_tables in functions.items():
        for table_symbol in own_tables if start <= running.pc() - 1 < end else []:
            record(table_symbol, running)
    running = running.older()
for table_symbol in tables_in(source.global_block()) + tables_in(source.static_block()):
    record(table_symbol, gdb.selected_frame())
Path("probe.tsv").write_text(os.linesep.join([*records.values(), "ended"]), encoding="utf-8")
