n = int(input())
numbers = list(map(int, input().split()))
kinds = 0
while numbers:  # slow
    least = min(numbers)  # slow
    numbers = [x for x in numbers if x != least]  # slow
    kinds += 1  # slow
print(kinds)
