"""Drop the nights of 0, spell the rest as letters, and split the text at the warm nights."""

_, least = map(int, input().split())
nights = [int(word) for word in input().split() if int(word) != 0]
spells = "".join("f" if night < 0 else " " for night in nights).split()
print(len([spell for spell in spells if len(spell) >= least]), max(map(len, spells), default=0))
