fray: 1
name: ancient
damage_types: {cutting: physical, pierce: physical}
strike: {roll_floor: 50}
units:
  militia: {tags: [melee], hp: 20, attack: {pierce: 5}, cost: 10}
  swordsman: {tags: [melee], hp: 40, attack: {cutting: 14}, defense: 6, cost: 40}
  spearman: {tags: [melee], hp: 36, attack: {pierce: 11}, defense: 5, cost: 30}
  archer: {tags: [ranged], hp: 24, attack: {pierce: 14}, defense: 1, cost: 30}
  lancer: {tags: [mounted, melee], hp: 60, attack: {pierce: 16}, defense: 6, cost: 70}
