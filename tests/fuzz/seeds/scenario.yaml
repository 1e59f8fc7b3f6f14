mode: clash
rules:
  damage_types: {hit: physical}
  strike: {roll_floor: 50}
  spells: {haste: {effects: [{stat: strikes, add: 1}]}}
  units:
    a: {hp: 9, attack: 4, shield: 3, rapid_fire: 2, rally: 40, terror: 50, crit_chance: 10}
    b: {hp: 30, attack: 2, collapse_below: 70, morale: 25, resolve: 9, dodge: 5, block: 25, block_chance: 35}
sides:
  attacker: {effects: [{stat: hp, add: 1}], units: [{type: a, figures: 30, wounds: [[2, 3]], owner: x, level: 2}]}
  defender: {fortified: true, units: [{type: b, figures: 9, enchantments: [haste]}, {id: c, type: a, figures: 1}]}
