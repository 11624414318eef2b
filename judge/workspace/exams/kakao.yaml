format: 1
minutes: 300
shows: counts
score: groups
rising: true
problems:
  - {difficulty: easy}
  - {difficulty: easy}
  - {difficulty: medium}
  - {difficulty: medium}
  - {difficulty: medium}
  - {difficulty: hard}
  - {difficulty: hard}
