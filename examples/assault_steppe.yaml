# The army of assault.yaml against riders, who come round any flank that is left open.
fray: 1
mode: assault
name: The steppe camp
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
    city: {population: 400}
    units:
      - {id: horse_bows, type: horse_archer, figures: 170}
      - {id: nobles, type: lancer, figures: 90}
      - {id: cars, type: chariot, figures: 40}
