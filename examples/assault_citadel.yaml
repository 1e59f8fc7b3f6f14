# The army of assault.yaml against heavy foot behind walls, once it has beaten their ally in the field.
fray: 1
mode: assault
name: The citadel
rules: ancient
sides:
  attacker:
    units:
      - {id: swords, type: swordsman, figures: 300}
      - {id: shields, type: hoplite, figures: 60}
      - {id: bows, type: archer, figures: 100}
      - {id: axes, type: axeman, figures: 80}
      - {id: riders, type: lancer, figures: 40}
  defender:
    city: {population: 600, culture: 40, fortified: true, effects: [{stat: resistance, add: 10}]}
    units:
      - {id: legion, type: legionary, figures: 150}
      - {id: slings, type: slinger, figures: 70}
    tactic:
      legionary: {attack: 3, reserve: 1}
    reinforcements:
      # Too many for the city and more than its garrison, so they fight alone.
      - id: hills
        units: [{id: spears, type: spearman, figures: 200}, {id: darts, type: skirmisher, figures: 110}]
