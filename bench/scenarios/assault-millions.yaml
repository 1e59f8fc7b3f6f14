# The mirror at about ten thousand times the size, and a little uneven.
mode: assault
rules: ancient
sides:
  attacker:
    units:
      - {id: a_swordsman, type: swordsman, figures: 2523120}
      - {id: a_hoplite, type: hoplite, figures: 946170}
      - {id: a_archer, type: archer, figures: 1156430}
      - {id: a_axeman, type: axeman, figures: 735910}
      - {id: a_lancer, type: lancer, figures: 420520}
  defender:
    units:
      - {id: d_swordsman, type: swordsman, figures: 2402160}
      - {id: d_hoplite, type: hoplite, figures: 900810}
      - {id: d_archer, type: archer, figures: 1100990}
      - {id: d_axeman, type: axeman, figures: 700630}
      - {id: d_lancer, type: lancer, figures: 400360}
