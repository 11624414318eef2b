"""Each page is a string of its own."""


def solution(keys: str) -> str:
    pages = [""]
    for key in keys:
        if key.isalpha():
            pages[-1] += key
        elif key == "<":
            pages[-1] = pages[-1][:-1]
        elif key == "(":
            pages.append("")
        elif key == ")" and len(pages) > 1:
            pages[-2:] = [pages[-2] + pages[-1]]
        elif key == "!" and len(pages) > 1:
            pages.pop()
    return pages[0]
