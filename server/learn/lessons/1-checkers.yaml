# The learner is White, at the foot of the board. docs/reference/learning.md says what a step may hold.
chapter: checkers
game: checkers
lessons:
  - id: moving
    steps:
      - { id: slide, options: { fen: "W:W22:B4" }, goal: { kind: flag, flags: [35] }, shown: true }
      - { id: slideOtherWay, options: { fen: "W:W23:B1" }, goal: { kind: flag, flags: [35] } }
      - { id: takeTurns, options: { fen: "W:W26:B4" }, goal: { kind: flag, flags: [28], moves: 3 } }
      - { id: whichChecker, options: { fen: "W:W22,28:B1" }, goal: { kind: flag, flags: [37], moves: 2 } }
  - id: jumping
    steps:
      - { id: jump, options: { fen: "W:W22:B4,18" }, goal: { kind: capture, count: 1 }, shown: true }
      - { id: jumpOtherWay, options: { fen: "W:W23:B4,18" }, goal: { kind: capture, count: 1 } }
      - { id: roomToLand, options: { fen: "W:W22:B13,17,18" }, goal: { kind: capture, count: 1 } }
  - id: forced
    steps:
      - { id: mustJump, options: { fen: "W:W22,27,28:B3,18" }, goal: { kind: capture, count: 1 }, shown: true }
      - { id: findJump, options: { fen: "W:W21,23,26,28:B2,9,19" }, goal: { kind: capture, count: 1 } }
      - { id: chooseJump, options: { fen: "W:W22:B4,17,18" }, goal: { kind: flag, flags: [24] } }
      - { id: theyMustJump, options: { fen: "W:W22,27,32:B4,14" }, goal: { kind: capture, count: 1, moves: 2 }, shown: true }
  - id: multiple
    steps:
      - { id: doubleJump, options: { fen: "W:W25:B1,15,22" }, goal: { kind: capture, count: 2 }, shown: true }
      - { id: zigzag, options: { fen: "W:W26:B4,14,22" }, goal: { kind: capture, count: 2 } }
      - { id: tripleJump, options: { fen: "W:W30:B4,10,18,26" }, goal: { kind: capture, count: 3 } }
      - { id: longerWay, options: { fen: "W:W27:B1,15,23,24" }, goal: { kind: capture, count: 2 } }
  - id: crowning
    steps:
      - { id: crown, options: { fen: "W:W6:B12" }, goal: { kind: crown }, shown: true }
      - { id: jumpToCrown, options: { fen: "W:W10:B7,20" }, goal: { kind: crown } }
      - { id: raceToCrown, options: { fen: "W:W10,22:B16" }, goal: { kind: crown, moves: 2 } }
  - id: kings
    steps:
      - { id: kingBack, options: { fen: "W:WK10:B4" }, goal: { kind: flag, flags: [28] }, shown: true }
      - { id: kingJumpsBack, options: { fen: "W:WK10:B4,15" }, goal: { kind: capture, count: 1 } }
      - { id: kingTour, options: { fen: "W:WK10:B4,14,22,23" }, goal: { kind: capture, count: 3 } }
  - id: safety
    steps:
      - { id: lookFirst, options: { fen: "W:W23:B14" }, goal: { kind: safe }, shown: true }
      - { id: runAway, options: { fen: "W:W18,28:B9,14" }, goal: { kind: safe } }
      - { id: standBehind, options: { fen: "W:W18,27:B9,10,14" }, goal: { kind: safe } }
  - id: winning
    steps:
      - { id: lastChecker, options: { fen: "W:W19,22:B15" }, goal: { kind: win }, shown: true }
      - { id: noMoves, options: { fen: "W:W29,30:B21" }, goal: { kind: win } }
      - { id: wait, options: { fen: "W:W13,28:B20" }, goal: { kind: win, moves: 2 } }
