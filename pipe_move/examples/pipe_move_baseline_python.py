"""The usual dynamic programme, on Python's own big integers."""

import sys


def main() -> None:
    n = int(sys.stdin.readline())
    room = [sys.stdin.readline().split() for _ in range(n)]
    right, down, slant = [0] * n, [0] * n, [0] * n
    for r, row in enumerate(room):
        old_right, old_down, old_slant = right, down, slant
        right, down, slant = [0] * n, [0] * n, [0] * n
        if r == 0:
            right[1] = 1
        for c in range(2, n):
            if row[c] == "1":
                continue
            right[c] = right[c - 1] + slant[c - 1]
            down[c] = old_down[c] + old_slant[c]
            if r > 0 and room[r - 1][c] == "0" and row[c - 1] == "0":
                slant[c] = old_right[c - 1] + old_down[c - 1] + old_slant[c - 1]
    print(right[-1] + down[-1] + slant[-1])


if __name__ == "__main__":
    main()
