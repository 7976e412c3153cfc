# Each step starts after an even number of moves, so the learner is always Red.
chapter: connectx
game: connectx
lessons:
  - id: four
    steps:
      - { id: drop, after: [2, 6], goal: { kind: flag, flags: [38] }, shown: true }
      - { id: stack, after: [4, 5], goal: { kind: flag, flags: [32] } }
      - { id: across, after: [3, 3, 4, 4, 5, 5], goal: { kind: win }, shown: true }
      - { id: upwards, after: [5, 2, 5, 3, 5, 7], goal: { kind: win } }
  - id: lines
    steps:
      - { id: slope, after: [1, 2, 2, 3, 4, 3, 3, 4, 6, 4], goal: { kind: win }, shown: true }
      - { id: otherSlope, after: [7, 6, 6, 5, 4, 5, 5, 4, 2, 4], goal: { kind: win } }
      - { id: gap, after: [2, 2, 3, 3, 5, 5], goal: { kind: win } }
  - id: blocking
    steps:
      - { id: block, after: [7, 1, 7, 2, 6, 3], goal: { kind: survive, count: 1 }, shown: true }
      - { id: blockTower, after: [2, 5, 3, 5, 7, 5], goal: { kind: survive, count: 1 } }
      - { id: blockSlope, after: [2, 1, 3, 2, 3, 3, 7, 4, 4, 7, 4, 6], goal: { kind: survive, count: 1 } }
      - { id: winFirst, after: [2, 6, 2, 6, 2, 6], goal: { kind: win } }
  - id: doubleThreat
    steps:
      - { id: openEnds, after: [3, 3, 4, 4], goal: { kind: win, moves: 2 }, shown: true }
      - { id: findOpenEnds, after: [4, 4, 6, 6], goal: { kind: win, moves: 2 } }
      - { id: twoLines, after: [5, 2, 2, 2, 3, 5, 2, 4, 3, 2], goal: { kind: win, moves: 2 } }
  - id: lookAhead
    steps:
      - { id: stopTwo, after: [7, 4, 4, 3], goal: { kind: survive, count: 2 }, shown: true }
      - { id: stopGap, after: [1, 3, 3, 5], goal: { kind: survive, count: 2 } }
      - { id: noStep, after: [2, 2, 3, 3, 7, 4, 7, 4], goal: { kind: survive, count: 1 } }
  - id: centre
    steps:
      - { id: startInCentre, goal: { kind: flag, flags: [38] }, shown: true }
      - { id: keepCentre, after: [4, 4], goal: { kind: flag, flags: [24] } }
      - { id: winFromCentre, after: [2, 2, 3, 3], goal: { kind: win, moves: 2 } }
