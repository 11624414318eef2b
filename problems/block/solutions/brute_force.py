"""The poses that each second adds. A cell is a complex number, so a turn is a product."""


def solution(board):
    side = len(board)
    free = {complex(r, c) for r in range(side) for c in range(side) if board[r][c] == 0}

    def moves(one, other):
        for step in (1, -1, 1j, -1j):
            if {one + step, other + step} <= free:
                yield frozenset((one + step, other + step))
        for pivot, end in ((one, other), (other, one)):
            for quarter in (1j, -1j):
                arm = (end - pivot) * quarter
                if {pivot + arm, end + arm} <= free:
                    yield frozenset((pivot, pivot + arm))

    newest, reached, seconds = {frozenset((0, 1j))}, set(), 0
    while newest:
        if any(complex(side - 1, side - 1) in pose for pose in newest):
            return seconds
        reached |= newest
        newest = {moved for pose in newest for moved in moves(*pose)} - reached
        seconds += 1
    return -1
