n = int(input())
seen = []
for x in map(int, input().split()):  # slow
    if x not in seen:  # slow
        seen.append(x)  # slow
print(len(seen))
