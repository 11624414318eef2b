# Model-written bugs for `bug_pages`. Each passes its page's samples, and fails on a legal input.
# An edit replaces the characters from one offset to another in the checkout's accepted solution.
- site: Baekjoon
  number: 1030
  style: Other, Baekjoon
  mistake: Tests the base case only after dividing, missing s = 0
  edits:
  - [958, 993, '']
  - [1118, 1118, "\n    if nsize == 1:\n        return 0"]
- site: Baekjoon
  number: 1062
  style: Other, Baekjoon
  mistake: Letter loop stops one short and never teaches z
  edits:
  - [1335, 1337, '25']
- site: Baekjoon
  number: 1102
  style: Other, Baekjoon
  mistake: Prints -1 when every plant is off, even if P is 0
  edits:
  - [1169, 1169, "count == 0:\n    print(-1)\n    quit()\nelif "]
  - [1194, 1236, '']
- site: Baekjoon
  number: 1194
  style: Samsung-style
  mistake: Picks up keys with XOR, so a second pickup loses the key
  edits:
  - [1747, 1748, ^]
- site: Baekjoon
  number: 1938
  style: Samsung-style
  mistake: Does not check the corners of the 3x3 area when turning
  edits:
  - [1339, 1380, '']
- site: Baekjoon
  number: 2014
  style: Other, Baekjoon
  mistake: Caps products at 10^9 though answers go up to 2^31
  edits:
  - [1168, 1178, '1000000000']
- site: Baekjoon
  number: 2146
  style: Samsung-style
  mistake: Treats diagonally touching land as one island
  edits:
  - [958, 958, ', (-1,-1), (-1,1), (1,-1), (1,1)']
- site: Baekjoon
  number: 2206
  style: Samsung-style
  mistake: Visited set ignores whether a wall was already broken
  edits:
  - [1366, 1377, '']
  - [1559, 1569, '']
  - [1740, 1750, '']
- site: Baekjoon
  number: 2250
  style: Other, Baekjoon
  mistake: Assumes that node 1 is the root
  edits:
  - [1651, 1675, '1']
- site: Baekjoon
  number: 2294
  style: Other, Baekjoon
  mistake: Forgets to print -1 when the amount cannot be made
  edits:
  - [1132, 1157, '']
- site: Baekjoon
  number: 2638
  style: Samsung-style
  mistake: Counts enclosed holes as outside air
  edits:
  - [1651, 1658, not array]
- site: Baekjoon
  number: 2842
  style: Samsung-style
  mistake: Does not check that the post office's height is in range
  edits:
  - [1682, 1730, '']
- site: Baekjoon
  number: 4354
  style: Other, Baekjoon
  mistake: Does not check that the period divides the length
  edits:
  - [1191, 1203, '']
- site: Baekjoon
  number: 5022
  style: Samsung-style
  mistake: Always lays wire A first and never tries B first
  edits:
  - [2278, 2282, '']
  - [2287, 2295, '']
- site: Baekjoon
  number: 10266
  style: Other, Baekjoon
  mistake: Failure table restarts from 0 on a mismatch instead of falling back
  edits:
  - [1192, 1199, '0']
- site: Baekjoon
  number: 10282
  style: Other, Baekjoon
  mistake: Does not clear the graph between test cases
  edits:
  - [1310, 1310, 'G = {i : [] for i in range(10001)}

      ']
  - [1376, 1413, '']
- site: Baekjoon
  number: 11866
  style: Other, Baekjoon
  mistake: Always prints a comma before the last number, even when N is 1
  edits:
  - [1114, 1114, '[:-1]']
  - [1115, 1115, '}, {l[-1]']
- site: Baekjoon
  number: 14442
  style: Samsung-style
  mistake: Never records the start cell's distance, so a 1x1 map gives -1
  edits:
  - [1138, 1166, '']
- site: Baekjoon
  number: 14938
  style: Other, Baekjoon
  mistake: Never revisits a region when a shorter route to it is found
  edits:
  - [1167, 1168, ==]
  - [1169, 1171, INF]
- site: Baekjoon
  number: 16946
  style: Samsung-style
  mistake: Adds the wall's own cell after taking the remainder by 10
  edits:
  - [2177, 2178, '']
  - [2211, 2212, '']
- site: Baekjoon
  number: 16954
  style: Samsung-style
  mistake: Forgets that the character may stand still
  edits:
  - [1029, 1035, '']
- site: Baekjoon
  number: 25206
  style: Other, Baekjoon
  mistake: Stops reading at the first P grade instead of skipping it
  edits:
  - [1148, 1156, break]
- site: Baekjoon
  number: 28278
  style: Other, Baekjoon
  mistake: Peeks at the bottom of the stack instead of the top
  edits:
  - [1368, 1370, '0']
- site: LeetCode
  number: 378
  style: Other, LeetCode
  mistake: The counting walk stops before it reaches the first row
  edits:
  - [192, 193, '']
- site: LeetCode
  number: 1366
  style: Other, LeetCode
  mistake: The reversed sort also reverses the alphabetical tie-break
  edits:
  - [292, 297, '']
  - [298, 299, '']
- site: LeetCode
  number: 1670
  style: Other, LeetCode
  mistake: Forgets to rebalance the two halves after popBack
  edits:
  - [1018, 1043, '']
- site: LeetCode
  number: 1790
  style: Other, LeetCode
  mistake: Accepts a swap that fixes only one of the two mismatches
  edits:
  - [245, 247, and]
- site: LeetCode
  number: 1910
  style: Other, LeetCode
  mistake: Removes all occurrences at once instead of only the leftmost
  edits:
  - [134, 137, '']
- site: LeetCode
  number: 2278
  style: Other, LeetCode
  mistake: Divides in floating point first, so an exact percent can drop by one
  edits:
  - [91, 91, int(]
  - [107, 114, '']
  - [122, 122, ' * 100)']
- site: LeetCode
  number: 2446
  style: Other, LeetCode
  mistake: Misses the conflict when event 1 starts just as event 2 ends
  edits:
  - [121, 121, '=']
- site: LeetCode
  number: 2546
  style: Other, LeetCode
  mistake: Misses the case where both strings are all zeros
  edits:
  - [103, 105, and]
- site: LeetCode
  number: 2706
  style: Other, LeetCode
  mistake: Drops repeated prices before taking the two cheapest
  edits:
  - [92, 97, ' = sorted']
  - [98, 98, set(prices)]
- site: LeetCode
  number: 2894
  style: Other, LeetCode
  mistake: Assumes that nothing is divisible by m when m equals n
  edits:
  - [70, 70, "\n        if m >= n:\n            return n * (n + 1) // 2"]
- site: LeetCode
  number: 3306
  style: Other, LeetCode
  mistake: Records only that a vowel is present, not how many times
  edits:
  - [255, 256, '']
- site: LeetCode
  number: 3466
  style: Other, LeetCode
  mistake: Lets Mario enter on lane 2 without spending a switch
  edits:
  - [574, 574, ', dfs(i, 1, 2)']
- site: LeetCode
  number: 3986
  style: Other, LeetCode
  mistake: The hour slice starts at 1 and loses the tens digit
  edits:
  - [143, 143, '1']
- site: LeetCode
  number: 4010
  style: Other, LeetCode
  mistake: Assumes that the best pair includes the largest number
  edits:
  - [117, 117, "nums.sort()\n        "]
  - [163, 164, n]
  - [165, 166, '-']
- site: Programmers
  number: 12922
  style: Other, Programmers
  mistake: Expects round() to round halves up for an odd length
  edits:
  - [28, 28, (]
  - [35, 35, round]
  - [38, 39, '']
  - [41, 47, ')[:n]']
- site: Programmers
  number: 42862
  style: Other, Programmers
  mistake: Lends to the next student before trying the previous one
  edits:
  - [199, 200, +]
  - [238, 239, +]
  - [275, 276, '-']
  - [313, 314, '-']
- site: Programmers
  number: 42890
  style: Kakao-style
  mistake: Joins column values with no separator, so different rows collide
  edits:
  - [259, 264, '''''.join']
- site: Programmers
  number: 43162
  style: Other, Programmers
  mistake: Counts distinct parents instead of distinct roots
  edits:
  - [611, 624, '']
  - [625, 626, '']
- site: Programmers
  number: 49994
  style: Kakao-style
  mistake: Visited grid is one too small, so opposite borders share cells
  edits:
  - [45, 47, '20']
  - [63, 65, '20']
- site: Programmers
  number: 60058
  style: Kakao-style
  mistake: Reverses the inner string instead of flipping each bracket
  edits:
  - [756, 770, u.reverse]
  - [771, 776, '']
  - [777, 855, '']
- site: Programmers
  number: 67258
  style: Kakao-style
  mistake: Never checks windows that end at the last gem
  edits:
  - [157, 157, ' - 1']
- site: Programmers
  number: 120818
  style: Other, Programmers
  mistake: Gives the smaller discount at exactly 300,000 won
  edits:
  - [110, 111, '']
- site: Programmers
  number: 120878
  style: Other, Programmers
  mistake: Misses that a whole number is a finite decimal
  edits:
  - [116, 152, '']
- site: Programmers
  number: 120922
  style: Other, Programmers
  mistake: Returns no cuts when only one side has length 1
  edits:
  - [34, 37, or]
- site: Programmers
  number: 133502
  style: Kakao-style
  mistake: Leaves the bottom bun on the stack after packing a burger
  edits:
  - [349, 350, '3']
- site: Programmers
  number: 147354
  style: Kakao-style
  mistake: Breaks ties by reversed input order, not by descending primary key
  edits:
  - [97, 97, '[::-1]']
  - [113, 114, '']
  - [122, 130, '']
- site: Programmers
  number: 159994
  style: Kakao-style
  mistake: Requires every card of both decks to be used
  edits:
  - [235, 235, No' if cards1 or cards2 else ']
- site: Programmers
  number: 160586
  style: Kakao-style
  mistake: Returns [-1] for everything when one target cannot be typed
  edits:
  - [451, 465, 'return [']
  - [467, 490, ']']
- site: Programmers
  number: 161990
  style: Kakao-style
  mistake: Starts the leftmost column at the row count, not the width
  edits:
  - [283, 283, 'n, *']
- site: Programmers
  number: 169198
  style: Kakao-style
  mistake: Misses that the target can block a straight shot at the bottom wall
  edits:
  - [501, 596, '']
- site: Programmers
  number: 181854
  style: Other, Programmers
  mistake: Finds positions with index(), which picks an earlier equal value
  edits:
  - [141, 142, x]
  - [146, 152, 'arr[']
  - [153, 161, '::']
  - [162, 163, ']']
  - [181, 182, arr.index(x)]
- site: Programmers
  number: 181874
  style: Other, Programmers
  mistake: Lowercases an A that was already uppercase
  edits:
  - [35, 43, '''''.join(''A'' if c == ''a'' else c']
  - [51, 64, '']
  - [65, 68, for c in myString]
- site: Programmers
  number: 181914
  style: Other, Programmers
  mistake: Stops subtracting at 9, so multiples of 9 give 9 instead of 0
  edits:
  - [238, 238, "while (ans > 9) ans -= 9;\n        "]
  - [248, 252, '']
- site: Programmers
  number: 181918
  style: Other, Programmers
  mistake: Keeps the top of the stack when it equals the next element
  edits:
  - [341, 341, '=']
- site: Programmers
  number: 181926
  style: Other, Programmers
  mistake: Starts from 0 instead of n
  edits:
  - [36, 37, '0']
- site: Programmers
  number: 181930
  style: Other, Programmers
  mistake: Calls the dice all different without comparing first and third
  edits:
  - [270, 280, '']
- site: Programmers
  number: 181938
  style: Other, Programmers
  mistake: Compares the two values as strings instead of as numbers
  edits:
  - [53, 57, '']
  - [70, 71, '']
  - [74, 74, str(]
  - [83, 83, )]
