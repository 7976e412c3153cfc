# Each lesson stands alone, and shows where its rule set differs from some other.
chapter: variants
game: checkers
lessons:
  - id: english
    steps:
      - { id: forwardOnly, options: { fen: "W:W18:B4,15,22" }, goal: { kind: capture, count: 1 }, shown: true }
      - { id: shortKing, options: { fen: "W:WK22:B1" }, goal: { kind: flag, flags: [28], moves: 2 } }
      - { id: freeChoice, options: { fen: "W:W22:B1,11,17,18" }, goal: { kind: flag, flags: [24] } }
      - { id: crownStops, options: { fen: "W:W11:B6,7,20" }, goal: { kind: crown } }
  - id: international
    steps:
      - { id: jumpBack, options: { variant: international, fen: "W:W28:B5,33" }, goal: { kind: capture, count: 1 }, shown: true }
      - { id: flyingKing, options: { variant: international, fen: "W:WK46:B6" }, goal: { kind: flag, flags: [27] } }
      - { id: flyingJump, options: { variant: international, fen: "W:WK46:B6,28" }, goal: { kind: capture, count: 1 } }
      - { id: takeMost, options: { variant: international, fen: "W:W32:B1,19,27,28" }, goal: { kind: capture, count: 2 } }
      - { id: passBy, options: { variant: international, fen: "W:W12:B8,9,26" }, goal: { kind: capture, count: 2 } }
  - id: russian
    steps:
      - { id: crownGoesOn, options: { variant: russian, fen: "W:Wb6:Bc7,f6,h8" }, goal: { kind: capture, count: 2 }, shown: true }
      - { id: jumpBack, options: { variant: russian, fen: "W:Wd4:Bc3,h8" }, goal: { kind: capture, count: 1 } }
      - { id: flyingKing, options: { variant: russian, fen: "W:WKa1:Bb8" }, goal: { kind: flag, flags: [14] } }
      - { id: freeChoice, options: { variant: russian, fen: "W:Wc3:Bb4,d4,f6" }, goal: { kind: flag, flags: [24] } }
  - id: brazilian
    steps:
      - { id: takeMost, options: { variant: brazilian, fen: "W:Wc3:Bb4,d4,f6" }, goal: { kind: capture, count: 2 }, shown: true }
      - { id: jumpBack, options: { variant: brazilian, fen: "W:We5:Bb8,f4" }, goal: { kind: capture, count: 1 } }
      - { id: flyingJump, options: { variant: brazilian, fen: "W:WKg1:Bd4,h8" }, goal: { kind: capture, count: 1 } }
      - { id: passBy, options: { variant: brazilian, fen: "W:Wb6:Bc7,e7,h6" }, goal: { kind: capture, count: 2 } }
  - id: pool
    steps:
      - { id: passBy, options: { variant: pool, fen: "W:W9:B6,7,20" }, goal: { kind: capture, count: 2 }, shown: true }
      - { id: jumpBack, options: { variant: pool, fen: "W:W15:B1,19" }, goal: { kind: capture, count: 1 } }
      - { id: flyingJump, options: { variant: pool, fen: "W:WK29:B1,15" }, goal: { kind: capture, count: 1 } }
      - { id: freeChoice, options: { variant: pool, fen: "W:W22:B1,11,17,18" }, goal: { kind: flag, flags: [24] } }
  - id: italian
    steps:
      - { id: kingIsSafe, options: { variant: italian, fen: "W:W30:BK26,27" }, goal: { kind: capture, count: 1 }, shown: true }
      - { id: takeMost, options: { variant: italian, fen: "W:WK21,31:B4,10,18,27" }, goal: { kind: capture, count: 3 } }
      - { id: kingFirstIfEqual, options: { variant: italian, fen: "W:WK21,32:B18,28" }, goal: { kind: capture, count: 1 } }
      - { id: mostKings, options: { variant: italian, fen: "W:WK23:B19,K28" }, goal: { kind: capture, count: 1 } }
      - { id: kingSoonest, options: { variant: italian, fen: "W:WK30:B10,12,18,K20,K26,27" }, goal: { kind: capture, count: 3 } }
  - id: spanish
    steps:
      - { id: flyingKing, options: { variant: spanish, fen: "W:WK1:B29" }, goal: { kind: flag, flags: [36] }, shown: true }
      - { id: forwardOnly, options: { variant: spanish, fen: "W:W14:B10,19,29" }, goal: { kind: capture, count: 1 } }
      - { id: takeMost, options: { variant: spanish, fen: "W:W10:B13,14,23,29" }, goal: { kind: capture, count: 2 } }
      - { id: mostKings, options: { variant: spanish, fen: "W:W10:B13,K14" }, goal: { kind: capture, count: 1 } }
  - id: czech
    steps:
      - { id: kingFirst, options: { variant: czech, fen: "W:WKc3,g3:Bb8,d4,f4" }, goal: { kind: capture, count: 1 }, shown: true }
      - { id: flyingKing, options: { variant: czech, fen: "W:WKa1:Bb8" }, goal: { kind: flag, flags: [21] } }
      - { id: forwardOnly, options: { variant: czech, fen: "W:Wd4:Bb8,c3,e5" }, goal: { kind: capture, count: 1 } }
      - { id: freeChoice, options: { variant: czech, fen: "W:Wc3:Bb4,d4,f6" }, goal: { kind: flag, flags: [24] } }
