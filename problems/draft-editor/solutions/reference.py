"""All pages share one list of letters, and a stack says where each open draft begins."""


def solution(keys: str) -> str:
    letters: list[str] = []
    starts: list[int] = []
    for key in keys:
        if key == "(":
            starts.append(len(letters))
        elif key in ")!":
            if starts:
                start = starts.pop()
                if key == "!":
                    del letters[start:]
        elif key == "<":
            page_start = starts[-1] if starts else 0
            if len(letters) > page_start:
                letters.pop()
        else:
            letters.append(key)
    if starts:
        del letters[starts[0] :]
    return "".join(letters)
