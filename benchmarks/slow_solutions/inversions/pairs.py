def solution(a):
    count = 0
    for i in range(len(a)):
        for j in range(i):  # slow
            if a[j] > a[i]:  # slow
                count += 1  # slow
    return count
