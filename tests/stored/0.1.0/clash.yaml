# A raid on a ford. Save this as clash.yaml, and try:
#   fray battle clash.yaml                  fight it once
#   fray odds clash.yaml                    forecast it
#   fray explain clash.yaml wall riders     see why spears stop horses
#   fray unit clash.yaml riders             read a unit's sheet
fray: 1
mode: clash      # stack against stack, soldier by soldier
rules: ancient   # a built-in pack, or the path of your own (fray new pack)

sides:
  attacker:
    units:
      # A unit is some figures of one type. Its id names it in results.
      - {id: riders, type: lancer, figures: 25}
      - {id: swords, type: swordsman, figures: 40, level: 2}
      - {id: elephants, type: war_elephant, figures: 3}   # their terror may shock the enemy before the first round

  defender:
    fortified: true   # spearmen get 25% more defense
    units:
      - {id: wall, type: spearman, figures: 60}
      - {id: bows, type: archer, figures: 30}
      # Traits are added to the type's, and equipment replaces it slot by slot.
      - {id: guard, type: hoplite, figures: 15, traits: [shield_drill], equipment: {set: heavy_armour}}
