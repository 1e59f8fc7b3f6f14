# Spears and horses on the board of orders. Wounds last, and the ground changes a unit's stats.
#   fray play hill_fort.yaml
#   fray unit hill_fort.yaml bow     see what the hill does for the archers
fray: 1
mode: orders
rules: ancient
name: The hill fort
max_turns: 30

board:
  map: |
    . . * * . . . . ~ ~
    . . * . . . = n . ~
    . . . . w . = n 1 .
    . . . . w . = n . .
    . * . . . . . . * *
  legend:
    1: {type: village, owner: town}

sides:
  raiders:
    units:
      - {id: sw1, type: swordsman, figures: 16, at: [1, 1]}
      - {id: sw2, type: swordsman, figures: 16, at: [1, 3]}
      - {id: lan, type: lancer, figures: 10, at: [0, 4]}
      - {id: ele, type: war_elephant, figures: 2, at: [1, 2]}
  town:
    units:
      - {id: sp1, type: spearman, figures: 20, at: [6, 1]}
      - {id: sp2, type: spearman, figures: 20, at: [6, 3]}
      - {id: hop, type: hoplite, figures: 12, at: [6, 2]}
      - {id: bow, type: archer, figures: 16, at: [7, 2]}
