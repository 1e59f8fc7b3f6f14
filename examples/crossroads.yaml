# Four sides, each against all, and one city in the middle.
#   fray play crossroads.yaml                        play red against three bots
#   fray play crossroads.yaml --players red,green    or share the keyboard
fray: 1
mode: orders
rules: trench
name: The crossroads
max_turns: 40

board:
  map: |
    . . . . . ~ . . . . .
    . 1 . * . ~ * . . 2 .
    . . . . . . . . . . .
    . . . F * , . F . * .
    . * . . = , = * . . .
    ~ ~ . , , C , , . ~ ~
    . . . * = , = . . * .
    . * . F . , * F . . .
    . . . . . . . . . . .
    . 4 . . * ~ . * . 3 .
    . . . . . ~ . . . . .
  legend:
    1: {type: town, owner: red}
    2: {type: town, owner: blue}
    3: {type: town, owner: green}
    4: {type: town, owner: yellow}

sides:
  red:
    units:
      - {id: r1, type: rifleman, figures: 3, at: [2, 1]}
      - {id: r2, type: rifleman, figures: 3, at: [1, 2]}
      - {id: r3, type: gunner, figures: 2, at: [1, 1]}
      - {id: r4, type: militia, figures: 3, at: [2, 2]}
  blue:
    units:
      - {id: b1, type: rifleman, figures: 3, at: [9, 2]}
      - {id: b2, type: rifleman, figures: 3, at: [8, 1]}
      - {id: b3, type: gunner, figures: 2, at: [9, 1]}
      - {id: b4, type: militia, figures: 3, at: [8, 2]}
  green:
    units:
      - {id: g1, type: rifleman, figures: 3, at: [8, 9]}
      - {id: g2, type: rifleman, figures: 3, at: [9, 8]}
      - {id: g3, type: gunner, figures: 2, at: [9, 9]}
      - {id: g4, type: militia, figures: 3, at: [8, 8]}
  yellow:
    units:
      - {id: y1, type: rifleman, figures: 3, at: [1, 8]}
      - {id: y2, type: rifleman, figures: 3, at: [2, 9]}
      - {id: y3, type: gunner, figures: 2, at: [1, 9]}
      - {id: y4, type: militia, figures: 3, at: [2, 8]}
