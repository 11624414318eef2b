format: 1
minutes: 45
shows: failure
score: all
rising: true
problems:
  - {difficulty: easy}
  - {difficulty: medium}
