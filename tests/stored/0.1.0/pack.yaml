# A rule pack of your own. Save this as pack.yaml, check it with `fray check pack.yaml`, and use it from a scenario
# in the same folder with `rules: pack.yaml`.
fray: 1
name: highlands
extends: ancient   # mappings merge key by key; lists and plain values replace

# Each mode has a section of settings.
strike: {hit_floor: 5}   # any strike has a chance
clash: {rounds: 8}

races:
  highlander:
    label: Highlander
    effects: [{stat: resolve, add: 20}]

traits:
  war_cry:
    label: War cry
    only: [foot]   # it fits only units with this tag
    effects:
      # A stat is (base + every add) x (100 + every percent) / 100, so order never matters.
      - {stat: terror, add: 30}
      - {stat: attack, percent: 20, when: attacking}

items:
  claymore:
    label: Claymore
    slot: right_hand   # or left_hand, or set
    weight: 18
    effects:
      - {stat: attack.cutting, add: 8}
      - {stat: crit_chance, add: 15, versus: mounted}   # a tag, race or type of the opponent

units:
  # A new type needs only hp. Stats are for one figure.
  clansman:
    label: Clansman
    race: highlander
    tags: [foot, melee]
    hp: 32
    attack: {cutting: 20}
    accuracy: 80%
    defense: 3
    defense_vs: {blunt: 4}
    morale: 75
    per_level: {hp: 3, accuracy: 2}
    traits: [war_cry]
    equipment: {right_hand: claymore}
    cost: 36

  # An inherited type keeps all that is not named here.
  archer: {accuracy: 75, cost: 32}

  # A null removes one.
  war_elephant: null
