# Two bands meet at a well. Save this as skirmish.yaml, and try:
#   fray play skirmish.yaml       play red against the bot
#   fray battle skirmish.yaml     watch two bots fight it out
#   fray odds skirmish.yaml       forecast that
#   fray unit skirmish.yaml mage  see what a unit is made of
fray: 1
mode: skirmish   # units take turns by their initiative: a move, and then an attack, a spell or a defence
rules: arcane
name: The well

board:
  # A character for each tile. The pack's symbols need no legend: . grass  * forest  n hill  ; marsh  % ruins  o well
  # ~ water  ^ mountain
  map: |
    . . . * * . ~ ~ . . . . .
    . . . * . . ; . . n . . .
    . . . . . % . . . . . . .
    . . . . . . o . . . . . .
    . . . . . . . % . . . . .
    . . . n . . ; . . * . . .
    . . . . . ~ ~ . * * . . .

sides:
  red:
    units:
      # `at` is [column, row], from 0.
      - {id: mage, type: mage, figures: 1, at: [0, 2]}
      - {id: witch, type: hedge_witch, figures: 1, at: [0, 4]}
      - {id: archers, type: briar_archer, figures: 4, at: [0, 5]}
      - {id: guards, type: cairn_guard, figures: 3, at: [2, 3]}
      - {id: knights, type: march_knight, figures: 2, at: [1, 1]}
  blue:
    bot: smart   # or charge, or random
    units:
      - {id: seer, type: mage, figures: 1, at: [12, 4]}
      - {id: crone, type: hedge_witch, figures: 1, at: [12, 2]}
      - {id: bowmen, type: briar_archer, figures: 4, at: [12, 1]}
      - {id: pickets, type: cairn_guard, figures: 3, at: [10, 3]}
      - {id: riders, type: march_knight, figures: 2, at: [11, 5]}

# A unit's `plan` gives its first turns, before the bot takes over:
#   plan: [{move: [2, 2], cast: haste, at: [2, 3]}, {attack: riders}, {defend: true}]
