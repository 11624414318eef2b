"""Union-find over clubs. A player who leaves points to a new node, and the old one stays."""

import sys


def find(parent: list[int], club: int) -> int:
    """Return the club that this one is now part of, and halve the path to it."""
    while parent[club] != club:
        parent[club] = parent[parent[club]]
        club = parent[club]
    return club


def main() -> None:
    players, requests = map(int, sys.stdin.readline().split())
    parent = list(range(players + 1))  # by club
    members = [1] * len(parent)  # by club, and true only of a root
    founded = parent.copy()  # by player: the club that they began in or last founded
    answers = []
    for _ in range(requests):
        words = sys.stdin.readline().split()
        player = int(words[1])
        club = find(parent, founded[player])
        if words[0] == "merge":
            other = find(parent, founded[int(words[2])])
            if club != other:
                if (members[other], -other) > (members[club], -club):
                    club, other = other, club
                parent[other] = club
                members[club] += members[other]
        elif words[0] == "leave":
            members[club] -= 1
            founded[player] = len(parent)
            parent.append(founded[player])
            members.append(1)
        else:
            answers.append(f"{club} {members[club]}\n")
    sys.stdout.write("".join(answers))


if __name__ == "__main__":
    main()
