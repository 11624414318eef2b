format: 1
minutes: 120
shows: samples
score: cases
rising: true
problems:
  - {style: call, difficulty: easy}
  - {style: call, difficulty: medium}
  - {style: call, difficulty: medium}
  - {style: call, difficulty: hard}
