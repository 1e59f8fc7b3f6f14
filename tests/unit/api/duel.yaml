# Small, since a test reads it again for every allocation that reading it makes.
mode: clash
rules: {damage_types: {cut: physical}, units: {man: {hp: 9, attack: 5, accuracy: 70}}}
sides:
  attacker: {units: [{id: a, type: man, figures: 9}]}
  defender: {units: [{id: d, type: man, figures: 8}]}
