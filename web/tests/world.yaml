# The world of the game's tests. It fixes each figure that they lean on, so that tuning the default world breaks none.
extends: arcane
realm:
  players: 4
  start_people: 2000
  start_gold: 9000
  start_food: 6000
  land_food: 4000
  manpower: 25%
  slots: 40
  training: 1%
  crafting: 1
  march: 2
  start_units: { sovereign: 1, hunter: 20, worker: 10 }
  # Any army can cross it, and nothing stands in the way but one wolf at each gate.
  biomes: { forest: null, hill: null, marsh: null, mountain: null, water: null }
  wild_lairs: 0
  lairs: { wolf_den: { figures: 1 } }
# Small, open boards, so that a match is soon over.
territories:
  saltgate_docks:
    max_turns: 6
    default_unit: spearman
    # Wherever the enemy stands, one turn's walk reaches it.
    board: { map: [". . . .", ". . . .", ". . . ."] }
  millers_ford:
    max_turns: 4
    default_unit: spearman
    board: { map: [". . . . .", ". . . . .", ". . . . ."] }
