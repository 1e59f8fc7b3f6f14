# Two armies alike, with one type for each mission. They fight all eight rounds.
mode: assault
rules: ancient
sides:
  attacker:
    units:
      - {id: a_swordsman, type: swordsman, figures: 240}
      - {id: a_hoplite, type: hoplite, figures: 90}
      - {id: a_archer, type: archer, figures: 110}
      - {id: a_axeman, type: axeman, figures: 70}
      - {id: a_lancer, type: lancer, figures: 40}
  defender:
    units:
      - {id: d_swordsman, type: swordsman, figures: 240}
      - {id: d_hoplite, type: hoplite, figures: 90}
      - {id: d_archer, type: archer, figures: 110}
      - {id: d_axeman, type: axeman, figures: 70}
      - {id: d_lancer, type: lancer, figures: 40}
