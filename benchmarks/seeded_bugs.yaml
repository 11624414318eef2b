# Model-written bugs for `bug_pages`. Each passes its page's samples, and fails on a legal input.
# An edit replaces the characters from one offset to another in the checkout's accepted solution.
- site: Baekjoon
  number: 1074
  style: Other, Baekjoon
  mistake: stops early when only one of row and column is zero
  edits:
  - [1136, 1139, or]
- site: Baekjoon
  number: 1806
  style: Other, Baekjoon
  mistake: the window never takes in the last element
  edits:
  - [1037, 1038, '']
- site: Baekjoon
  number: 1826
  style: Other, Baekjoon
  mistake: assumes the stations are given in order of distance
  edits:
  - [1243, 1254, '']
- site: Baekjoon
  number: 1890
  style: Other, Baekjoon
  mistake: a zero cell ends the whole row instead of being skipped
  edits:
  - [1111, 1119, break]
- site: Baekjoon
  number: 2310
  style: Other, Baekjoon
  mistake: a troll in the first room charges no toll
  edits:
  - [1419, 1435, pass]
- site: Baekjoon
  number: 2606
  style: Other, Baekjoon
  mistake: stores each link in one direction only
  edits:
  - [1056, 1085, '']
- site: Baekjoon
  number: 2738
  style: Other, Baekjoon
  mistake: reads M rows of the second matrix instead of N
  edits:
  - [1043, 1044, M]
- site: Baekjoon
  number: 2750
  style: Other, Baekjoon
  mistake: sorts the numbers as strings
  edits:
  - [953, 957, '']
  - [963, 964, '']
- site: Baekjoon
  number: 3190
  style: Samsung
  mistake: an eaten apple is never removed
  edits:
  - [2504, 2509, '']
  - [2511, 2513, ',']
  - [2516, 2518, not]
  - [2519, 2520, in APPLES]
- site: Baekjoon
  number: 5670
  style: Other, Baekjoon
  mistake: rounds twice, to three places and then to two
  edits:
  - [2413, 2413, round(]
  - [2416, 2416, ', 3)']
- site: Baekjoon
  number: 10158
  style: Other, Baekjoon
  mistake: misplaced modulo gives 0 when the ant is on the top wall
  edits:
  - [1129, 1129, (]
  - [1135, 1135, )]
- site: Baekjoon
  number: 10830
  style: Other, Baekjoon
  mistake: entries are not reduced modulo 1000 when B is 1
  edits:
  - [992, 1048, A]
  - [1260, 1260, '-1']
- site: Baekjoon
  number: 11286
  style: Other, Baekjoon
  mistake: breaks ties by the newest value instead of the smallest
  edits:
  - [1118, 1119, '2']
  - [1170, 1170, '-_, ']
- site: Baekjoon
  number: 11726
  style: Other, Baekjoon
  mistake: starts from n = 2 and misses n = 1
  edits:
  - [893, 894, ',']
  - [897, 897, ',2']
  - [926, 927, '2']
- site: Baekjoon
  number: 13458
  style: Samsung
  mistake: misses rooms smaller than what the chief alone can watch
  edits:
  - [1051, 1052, '1']
- site: Baekjoon
  number: 14502
  style: Samsung
  mistake: never tries a wall on the last empty cell
  edits:
  - [1344, 1344, '-1']
- site: Baekjoon
  number: 14890
  style: Samsung
  mistake: no left bound check, so a ramp wraps round to the far end
  edits:
  - [1628, 1639, '']
- site: Baekjoon
  number: 15686
  style: Samsung
  mistake: starts the nearest distance at N, which is too small
  edits:
  - [1520, 1523, N]
- site: Baekjoon
  number: 16234
  style: Samsung
  mistake: rounds the average population instead of flooring it
  edits:
  - [1921, 1924, round]
- site: Baekjoon
  number: 17070
  style: Samsung
  mistake: a diagonal move does not check the cell it lands on
  edits:
  - [988, 1003, '']
- site: Baekjoon
  number: 17142
  style: Samsung
  mistake: treats inactive viruses as walls
  edits:
  - [1707, 1708, '=']
  - [1710, 1714, EMPTY]
- site: Baekjoon
  number: 19238
  style: Samsung
  mistake: fails when the fuel runs out exactly at the destination
  edits:
  - [2986, 2986, '=']
- site: Baekjoon
  number: 20058
  style: Samsung
  mistake: start cell is not counted, so a lone ice cell has size 0
  edits:
  - [2253, 2283, '0']
- site: LeetCode
  number: 774
  style: Other, LeetCode
  mistake: skips the gap between the first two stations
  edits:
  - [174, 174, '[1:]']
- site: LeetCode
  number: 786
  style: Other, LeetCode
  mistake: off by one leaves out fractions of neighbouring primes
  edits:
  - [263, 263, ' - 1']
- site: LeetCode
  number: 1342
  style: Other, LeetCode
  mistake: always counts a last step from 1, even for 0
  edits:
  - [76, 77, '1']
  - [95, 95, ' > 1']
- site: LeetCode
  number: 1502
  style: Other, LeetCode
  mistake: drops duplicates before checking the differences
  edits:
  - [95, 100, ' = sorted']
  - [101, 101, set(arr)]
- site: LeetCode
  number: 1766
  style: Other, LeetCode
  mistake: assumes equal values are never coprime, missing 1 and 1
  edits:
  - [731, 731, 'i != j and ']
- site: LeetCode
  number: 2374
  style: Other, LeetCode
  mistake: on a tie keeps the first node to reach the score, not the smallest
  edits:
  - [207, 243, '']
- site: LeetCode
  number: 2382
  style: Other, LeetCode
  mistake: no left bound check, so index 0 joins the last element
  edits:
  - [544, 550, '']
- site: LeetCode
  number: 2718
  style: Other, LeetCode
  mistake: still counts a column that is overwritten later
  edits:
  - [350, 387, '']
  - [429, 433, '']
- site: LeetCode
  number: 2862
  style: Other, LeetCode
  mistake: ignores subsets that hold a single index
  edits:
  - [131, 131, ' // 4']
- site: LeetCode
  number: 3046
  style: Other, LeetCode
  mistake: limits each value to half the length instead of two copies
  edits:
  - [118, 118, '=']
  - [119, 120, len(nums) // 2]
- site: LeetCode
  number: 3450
  style: Other, LeetCode
  mistake: takes the max of the sets themselves instead of their sizes
  edits:
  - [267, 267, len(]
  - [271, 280, '']
- site: LeetCode
  number: 3574
  style: Other, LeetCode
  mistake: does not reset the count when a new minimum appears
  edits:
  - [494, 494, +]
- site: LeetCode
  number: 3866
  style: Other, LeetCode
  mistake: returns the smallest unique even number, not the earliest
  edits:
  - [116, 116, sorted(]
  - [120, 120, )]
- site: LeetCode
  number: 3874
  style: Other, LeetCode
  mistake: lets a subarray start on the previous peak
  edits:
  - [416, 420, '']
- site: Programmers
  number: 17678
  style: Kakao
  mistake: drops the leftover minutes when the hour rolls over
  edits:
  - [993, 994, '']
  - [996, 998, '0']
- site: Programmers
  number: 17682
  style: Kakao
  mistake: spots the first throw by position, forgetting 10 has two digits
  edits:
  - [660, 663, i > 2]
- site: Programmers
  number: 17686
  style: Kakao
  mistake: loses the last digit of a name that ends with its number
  edits:
  - [375, 375, i]
- site: Programmers
  number: 42586
  style: Other, Programmers
  mistake: forgets to remove the speed of a released feature
  edits:
  - [424, 457, '']
- site: Programmers
  number: 64062
  style: Kakao
  mistake: caps the search at the length limit instead of the value limit
  edits:
  - [262, 273, '200000']
- site: Programmers
  number: 68646
  style: Other, Programmers
  mistake: the infinity value equals the largest legal number
  edits:
  - [27, 40, '1_000_000_000']
- site: Programmers
  number: 72410
  style: Kakao
  mistake: collapses every repeated character, not only dots
  edits:
  - [317, 325, '']
  - [335, 342, '']
- site: Programmers
  number: 76502
  style: Other, Programmers
  mistake: stops removing bracket pairs after one pass
  edits:
  - [216, 217, '>']
- site: Programmers
  number: 77486
  style: Other, Programmers
  mistake: rounds the commission instead of flooring it
  edits:
  - [396, 399, round]
- site: Programmers
  number: 81302
  style: Kakao
  mistake: does not reset visited between people
  edits:
  - [245, 269, '']
  - [310, 310, "\n    for s in start:"]
- site: Programmers
  number: 92334
  style: Kakao
  mistake: bans only users reported exactly k times
  edits:
  - [315, 316, '=']
- site: Programmers
  number: 92342
  style: Kakao
  mistake: counts a drawn total as a win for Ryan
  edits:
  - [463, 463, '=']
- site: Programmers
  number: 118666
  style: Kakao
  mistake: an agreeing answer overwrites the score instead of adding to it
  edits:
  - [345, 346, '']
- site: Programmers
  number: 120810
  style: Other, Programmers
  mistake: always divides the larger number by the smaller
  edits:
  - [31, 31, max(]
  - [35, 35, ', num2)']
  - [38, 38, 'min(num1, ']
  - [42, 42, )]
- site: Programmers
  number: 120814
  style: Other, Programmers
  mistake: orders one pizza too many for multiples of 7 above 7
  edits:
  - [53, 98, '']
- site: Programmers
  number: 120826
  style: Other, Programmers
  mistake: a lower-case letter also removes its capital
  edits:
  - [66, 66, '.replace(letter.upper(),'''')']
- site: Programmers
  number: 120830
  style: Other, Programmers
  mistake: rounds the number of free drinks instead of flooring it
  edits:
  - [34, 34, round]
  - [37, 38, '']
- site: Programmers
  number: 120838
  style: Other, Programmers
  mistake: typo in the table decodes q as g
  edits:
  - [220, 221, g]
- site: Programmers
  number: 120862
  style: Other, Programmers
  mistake: compares the product of the two smallest by absolute value
  edits:
  - [60, 60, abs(]
  - [83, 83, )]
- site: Programmers
  number: 120886
  style: Other, Programmers
  mistake: accepts only the reversed string, not any reordering
  edits:
  - [99, 99, 'if after[-1] == i: ']
  - [105, 111, pop]
  - [112, 113, '']
- site: Programmers
  number: 120890
  style: Other, Programmers
  mistake: on a tie returns the earlier number instead of the smaller
  edits:
  - [58, 59, '']
  - [67, 70, '']
- site: Programmers
  number: 150370
  style: Kakao
  mistake: carries no years when the term ends in a December
  edits:
  - [568, 588, '0']
- site: Programmers
  number: 181906
  style: Other, Programmers
  mistake: does not count the whole string as a prefix
  edits:
  - [59, 59, '=']
