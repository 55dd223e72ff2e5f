"""The melting and the swan each keep a queue for tomorrow, so neither looks at a cell
twice.
"""

from collections import deque

ICE, WATER, SHORE, SWAN = b"X.#L"


def main() -> None:
    rows, cols = map(int, input().split())
    # Two million pairs would be slow, so the lake is one long row with a shore
    # around it, and a cell is one number.
    width = cols + 2
    lines = [b"#" + input().strip().encode() + b"#" for _ in range(rows)]
    lake = bytearray(b"#" * width + b"".join(lines) + b"#" * width)
    swan, other_swan = lake.index(SWAN), lake.rindex(SWAN)

    melting = deque(cell for cell, symbol in enumerate(lake) if symbol in (WATER, SWAN))
    swimming = deque([swan])
    seen = bytearray(len(lake))
    seen[swan] = True
    days = 0
    while True:
        tomorrow: deque[int] = deque()
        while swimming:
            cell = swimming.popleft()
            if cell == other_swan:
                print(days)
                return
            for beside in (cell - width, cell + width, cell - 1, cell + 1):
                if not seen[beside] and lake[beside] != SHORE:
                    seen[beside] = True
                    # Ice beside the swan's water is sure to have melted by tomorrow.
                    (tomorrow if lake[beside] == ICE else swimming).append(beside)
        swimming = tomorrow

        for _ in range(len(melting)):
            cell = melting.popleft()
            for beside in (cell - width, cell + width, cell - 1, cell + 1):
                if lake[beside] == ICE:
                    lake[beside] = WATER
                    melting.append(beside)
        days += 1


main()
