"""A trie keeps each prefix's suggestion, and one pass along a word's path counts its presses."""


class Trie:
    """A node is an index into the lists, and a word is known by the node where it ends."""

    def __init__(self) -> None:
        self.children: list[dict[str, int]] = [{}]
        self.length = [0]
        self.suggestion = [0]  # 0 for none
        self.printed = [0]

    def path(self, word: str) -> list[int]:
        """Return the node of each non-empty prefix, adding those that are missing."""
        nodes = []
        node = 0
        for letter in word:
            children = self.children[node]
            if letter not in children:
                children[letter] = len(self.children)
                self.children.append({})
                self.length.append(self.length[node] + 1)
                self.suggestion.append(0)
                self.printed.append(0)
            node = children[letter]
            nodes.append(node)
        return nodes

    def fewest_presses(self, path: list[int]) -> int:
        presses = offered = accepted_after = 0
        for node in path:
            presses += 1
            if self.suggestion[node] != offered:
                # The best moment to accept a word is when it is first suggested.
                offered = self.suggestion[node]
                accepted_after = presses + 1
            if offered:
                erased = self.length[offered] - self.length[node]
                presses = min(presses, accepted_after + erased)
        return presses

    def remember(self, path: list[int]) -> None:
        word = path[-1]
        self.printed[word] += 1
        for node in path:
            if self.printed[word] >= self.printed[self.suggestion[node]]:
                self.suggestion[node] = word


def solution(words: list[str]) -> list[int]:
    trie = Trie()
    counts = []
    for word in words:
        path = trie.path(word)
        counts.append(trie.fewest_presses(path))
        trie.remember(path)
    return counts
