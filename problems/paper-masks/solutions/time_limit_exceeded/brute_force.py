"""Before each scene, try everything that the actor may do."""


def solution(faces: str, limit: int) -> int:
    def play(scene: int, worn: str) -> int:
        if scene == len(faces):
            return 0
        face, totals = faces[scene], []
        for count in range(len(worn) + 1):
            kept = worn[:count]
            if kept.endswith(face):
                totals.append(play(scene + 1, kept))
            if count < limit:
                totals.append(1 + play(scene + 1, kept + face))
        return min(totals)

    return play(0, "")
