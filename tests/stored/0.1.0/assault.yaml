# An army storms a town. Try `fray battle` on this file, and then `fray tactic --side attacker`.
fray: 1
mode: assault
name: The river town
rules: ancient
sides:
  attacker:
    units:
      - {id: swords, type: swordsman, figures: 300}
      - {id: shields, type: hoplite, figures: 60}
      - {id: bows, type: archer, figures: 100}
      - {id: axes, type: axeman, figures: 80}
      - {id: riders, type: lancer, figures: 40}
    # Weights over attack, reserve, archers, left_flank, right_flank, left_maneuver and right_maneuver.
    # A type that is left out goes where its mission says.
    tactic:
      swordsman: {attack: 70, reserve: 30}
  defender:
    # A tenth of the people form a militia, and allies join the garrison while they fit in the culture.
    city: {population: 1200, culture: 100, fortified: true}
    units:
      - {id: guard, type: spearman, figures: 140}
      - {id: veterans, type: legionary, figures: 20}
    reinforcements:
      - id: north
        units: [{id: north_bows, type: archer, figures: 80}]
