"""The squares, and which touch which."""

Square = str

FILES = "abcdefgh"
ROWS = range(1, 9)
TRAP_ROWS = (3, 4, 5, 6)
HEADQUARTERS_ROW = 8
SPIES_EACH = 5


def squares_in(*rows: int) -> tuple[Square, ...]:
    return tuple(f"{file}{row}" for row in rows for file in FILES)


def row_of(square: Square) -> int:
    return int(square[1])


def _touch(one: Square, other: Square) -> bool:
    return max(abs(ord(a) - ord(b)) for a, b in zip(one, other, strict=True)) == 1


SQUARES = squares_in(*ROWS)
NEIGHBOURS = {one: tuple(other for other in SQUARES if _touch(one, other)) for one in SQUARES}
