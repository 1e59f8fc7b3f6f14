# A fight for a bridge. Save this as orders.yaml, and try:
#   fray play orders.yaml       play red against the bot
#   fray battle orders.yaml     watch two bots fight it out
#   fray odds orders.yaml       forecast that
fray: 1
mode: orders     # all sides write their orders, and then the orders are carried out
rules: trench
name: The bridge

board:
  # A character for each tile. The pack's symbols need no legend: . grass  , dirt  ~ water  * forest  = trenches
  # ^ mountain  T town  F farm  w crops
  map: |
    ^ . . * . . ~ . . . w w .
    . R . . . = , . * . F w .
    . . . . . . ~ . . . . . .
    . . * . T . , . T . * . .
    . . . . . . ~ . . . . . .
    . w F . * . , = . . . U .
    . w w . . . ~ . . * . . ^
  legend:
    R: {type: city, owner: red}
    U: {type: city, owner: blue}

sides:
  red:
    units:
      # `at` is [column, row], from 0.
      - {id: r1, type: rifleman, figures: 3, at: [2, 1]}
      - {id: r2, type: rifleman, figures: 3, at: [2, 4]}
      - {id: r3, type: gunner, figures: 2, at: [1, 3]}
      - {id: r4, type: militia, figures: 3, at: [1, 5]}
      - {id: r5, type: sapper, figures: 2, at: [0, 2]}
      - {id: r6, type: tank, figures: 1, at: [1, 2]}
  blue:
    bot: smart   # or charge, or random
    units:
      - {id: b1, type: rifleman, figures: 3, at: [10, 5]}
      - {id: b2, type: rifleman, figures: 3, at: [10, 2]}
      - {id: b3, type: gunner, figures: 2, at: [11, 3]}
      - {id: b4, type: militia, figures: 3, at: [11, 1]}
      - {id: b5, type: sapper, figures: 2, at: [12, 4]}
      - {id: b6, type: tank, figures: 1, at: [11, 4]}

# With `turns`, exactly those turns are played, and `fray odds --method exact --outcomes` lists how they can end:
# turns:
#   - orders:
#       red: [{unit: r1, order: move, path: [[3, 1], [4, 1], [5, 1]]}]
#       blue: [{unit: b3, order: lockdown, target: [11, 2]}]
