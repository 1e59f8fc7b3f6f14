damage_types: {cut: physical, fire: elemental}
strike: {roll_floor: 50%, defense_rule: subtract, min_damage: 1}
races: {elf: {tags: fey, traits: [keen]}}
traits: {keen: {subclass: true, only: [fey], effects: [{stat: crit_chance, add: 5, versus: elf, when: wood}]}}
items: {axe: {slot: set, weight: 3, effects: [{stat: attack.cut, percent: 10}]}}
terrain: {wood: {cost: 2, becomes: wood}}
spells: {bolt: {damage: {fire: 3}, turns: 2, target: any}}
units:
  a: &a {hp: 9, attack.cut: 4, race: elf, block: 25, block_chance: 35, meta: {é: [1.5, null]}}
  b: {<<: *a, equipment: {set: axe}, per_level: {resist: {fire: 2}}, spells: bolt}
