# A winter attack on a mountain pass. Red has the numbers and the machines; blue has the trenches, and wins on tiles
# if it is still there after 20 turns.
#   fray play pass.yaml --players blue
fray: 1
mode: orders
rules: trench
name: The pass
max_turns: 20

board:
  map: |
    ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^
    . * . x x ^ ^ ^ x x * . 2 .
    . . . . x x n x = . . . . .
    1 . * . . , , , , = , . 3 .
    . . . . x x n x = . . . . .
    . * . x x ^ ^ x x . * . 4 .
    ^ ^ ^ x x x x x ^ ^ ^ ^ ^ ^
  legend:
    x: {snow: true}
    1: {type: airfield, owner: red}
    2: {type: barracks, owner: blue}
    3: {type: town, owner: blue}
    4: {type: industry, owner: blue}

sides:
  red:
    units:
      - {id: r1, type: rifleman, figures: 3, at: [2, 2]}
      - {id: r2, type: rifleman, figures: 3, at: [2, 4]}
      - {id: r3, type: militia, figures: 3, at: [3, 3]}
      - {id: r4, type: sapper, figures: 3, at: [1, 2]}
      - {id: r5, type: tank, figures: 1, at: [1, 3]}
      - {id: r6, type: zeppelin, figures: 1, at: [0, 3]}
  blue:
    units:
      - {id: b1, type: gunner, figures: 3, at: [9, 3]}
      - {id: b2, type: rifleman, figures: 3, at: [8, 2]}
      - {id: b3, type: rifleman, figures: 3, at: [8, 4]}
      - {id: b4, type: sapper, figures: 3, at: [11, 3]}
      - {id: b5, type: settler, figures: 1, at: [13, 3]}
