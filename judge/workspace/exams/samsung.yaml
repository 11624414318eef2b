format: 1
minutes: 240
shows: samples
score: all
problems:
  - {track: simulation, difficulty: [medium, hard]}
  - {track: search, difficulty: [medium, hard]}
