# The learner is White, at the foot of the board, under English rules.
chapter: tactics
game: checkers
lessons:
  - id: twoForOne
    steps:
      - { id: giveOne, options: { fen: "W:W28,29,32:B8,18,20" }, goal: { kind: gain, count: 1, moves: 2 }, shown: true }
      - { id: findTheGift, options: { fen: "W:W25,30,32:B3,17,19" }, goal: { kind: gain, count: 1, moves: 2 } }
      - { id: pullAway, options: { fen: "W:W18,20,24:B8,11,16" }, goal: { kind: gain, count: 1, moves: 2 } }
      - { id: inACrowd, options: { fen: "W:W21,22,24,25,29:B1,8,11,13,14" }, goal: { kind: gain, count: 1, moves: 2 } }
  - id: threeForOne
    steps:
      - { id: buildABridge, options: { fen: "W:W21,24,25,29:B8,13,15,16" }, goal: { kind: gain, count: 2, moves: 2 }, shown: true }
      - { id: findThree, options: { fen: "W:W20,26,27,30:B6,10,17,18" }, goal: { kind: gain, count: 2, moves: 2 } }
      - { id: eitherWay, options: { fen: "W:W20,26,27,29,30:B1,10,11,18,19" }, goal: { kind: gain, count: 1, moves: 2 } }
  - id: forks
    steps:
      - { id: between, options: { fen: "W:WK15:B14,23" }, goal: { kind: gain, count: 1, moves: 2 }, shown: true }
      - { id: fromBehind, options: { fen: "W:WK7:B14,15" }, goal: { kind: gain, count: 1, moves: 2 } }
      - { id: findTheFork, options: { fen: "W:WK7,29:B1,15,16" }, goal: { kind: gain, count: 1, moves: 2 } }
  - id: traps
    steps:
      - { id: edgeTrap, options: { fen: "W:WK18:BK13" }, goal: { kind: win, moves: 2 }, shown: true }
      - { id: cornerTrap, options: { fen: "W:WK15:BK4" }, goal: { kind: win, moves: 2 } }
      - { id: baitTrap, options: { fen: "W:WK11,K16:BK10" }, goal: { kind: win, moves: 3 } }
  - id: twoKings
    steps:
      - { id: closeTheNet, options: { fen: "W:WK1,K10:BK13" }, goal: { kind: win, moves: 2 }, shown: true }
      - { id: bringHelp, options: { fen: "W:WK1,K15:BK9" }, goal: { kind: win, moves: 3 } }
      - { id: takeTheCorner, options: { fen: "W:WK6,K15:BK5" }, goal: { kind: win, moves: 4 } }
