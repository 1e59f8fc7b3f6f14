# Spears, bows and horses. Each type deals one kind of damage, and its armour suits some kinds better than others.
fray: 1
name: ancient
label: The ancient world
description: Foot, horse and elephants, for clashes, assaults and boards.

damage_types: {cutting: physical, pierce: physical, blunt: physical, fire: elemental}
strike: {roll_floor: 50}
assault: {militia: militia}
orders: {wounds: battle, trample_damage: 60}
# Listed here, a tag stays known to a pack that removes every type that has it.
tags: [foot, mounted, melee, ranged, beast]

terrain:
  grass: {label: Grass, description: Open ground., symbol: "."}
  forest:
    label: Forest
    description: Slow going, and cover from missiles.
    symbol: "*"
    cost: 2
    buildings: 5
    building_hp: 40
    becomes: grass
    effects: [{stat: dodge, add: 15, versus: ranged}]
  hill:
    label: Hill
    description: A hard climb, and a surer aim from the top.
    symbol: n
    cost: 2
    effects: [{stat: accuracy, add: 10}, {stat: defense, add: 2}]
  earthworks:
    label: Earthworks
    description: A ditch and a bank, which take the first strikes of an attack.
    symbol: "="
    cost: 2
    trenches: true
    made_by: dig
  village:
    label: Village
    description: Worth holding, and some shelter while it stands.
    symbol: V
    buildings: 4
    building_hp: 60
    ownable: true
    becomes: ruins
    effects: [{stat: defense, add: 4}]
  fields: {label: Fields, description: "Worth holding, and spoilt by any fight.", symbol: w, ownable: true, becomes: grass}
  ruins:
    label: Ruins
    description: Broken walls to fight behind.
    symbol: "%"
    effects: [{stat: defense, add: 6}]
  water: {label: Water, description: Nothing walks on it., symbol: "~", closed: true}
  mountain: {label: Mountain, description: Nothing climbs it., symbol: "^", closed: true}

levels:
  - {rank: recruit}
  - {rank: regular, experience: 25}
  - {rank: seasoned, experience: 70}
  - {rank: veteran, experience: 150, traits: [veteran]}
  - {rank: hardened, experience: 280}
  - {rank: elite, experience: 480}

traits:
  tribal:
    label: Tribal
    description: May get its moves back after its first move of a turn.
    subclass: true
    effects: [{stat: refresh_chance, add: 20}]
  spearmen:
    label: Spearmen
    description: Harder to hurt when fortified.
    subclass: true
    effects: [{stat: defense, percent: 25, when: fortified}]
  chivalry:
    label: Chivalry
    description: Strikes half as hard again at those who fight hand to hand.
    subclass: true
    effects: [{stat: attack, percent: 50, versus: melee}]
  tank:
    label: Tank
    description: May block part of a strike.
    subclass: true
    tags: [shielded]
    effects: [{stat: block_chance, add: 35}, {stat: block, add: 25}]
  guerrilla:
    label: Guerrilla
    description: Makes one very long first move, and slips away the first time that it is beaten.
    subclass: true
    effects: [{stat: moves, percent: 350, when: first_move}, {stat: rally, add: 40}]
  legion:
    label: Legion
    description: Often shrugs off a shock.
    subclass: true
    effects: [{stat: resolve, add: 40}]
  juggernaut:
    label: Juggernaut
    description: May shock each enemy unit before the fighting starts.
    subclass: true
    effects: [{stat: terror, add: 60}]

  # A tank with both of its upgrades has a 65% chance to block half of a strike.
  shield_drill:
    label: Shield drill
    description: Blocks more often.
    only: [shielded]
    effects: [{stat: block_chance, add: 30}]
  bronze_facing:
    label: Bronze facing
    description: A block stops more.
    only: [shielded]
    effects: [{stat: block, add: 25}]
  veteran:
    label: Veteran
    description: Steadier, and surer of its aim.
    effects: [{stat: morale, add: 25}, {stat: accuracy, add: 5}]

items:
  long_spear:
    label: Long spear
    description: Reaches a rider first.
    slot: right_hand
    weight: 15
    only: [melee]
    effects: [{stat: attack, percent: 50, versus: mounted}]
  short_sword:
    label: Short sword
    description: Finds the gaps in a press.
    slot: right_hand
    weight: 8
    only: [melee]
    effects: [{stat: crit_chance, add: 10}]
  great_axe:
    label: Great axe
    description: Splits shields.
    slot: right_hand
    weight: 20
    only: [melee]
    effects: [{stat: attack, percent: 40, versus: shielded}]
  composite_bow:
    label: Composite bow
    description: Shoots straighter, and farther.
    slot: right_hand
    weight: 5
    only: [ranged]
    effects: [{stat: accuracy, add: 10}, {stat: range, add: 1}]
  buckler:
    label: Buckler
    description: Turns a blade.
    slot: left_hand
    weight: 6
    effects: [{stat: defense_vs.cutting, add: 6}]
  great_shield:
    label: Great shield
    description: Stops points and missiles.
    slot: left_hand
    weight: 20
    only: [foot]
    effects: [{stat: defense_vs.pierce, add: 10}, {stat: dodge, add: 10, versus: ranged}]
  light_leather:
    label: Light leather
    description: Leaves its wearer free to dodge.
    slot: set
    weight: 10
    effects: [{stat: dodge, add: 10}]
  heavy_armour:
    label: Heavy armour
    description: Takes a quarter off all damage.
    slot: set
    weight: 45
    tags: [armoured]
    effects: [{stat: resistance, add: 25}]

units:
  # The centre.
  militia:
    label: Militia
    description: Townsfolk with clubs. They win only by numbers, and run early.
    tags: [foot, melee]
    hp: 16
    attack: {blunt: 8}
    accuracy: 70
    morale: 25
    per_level: {hp: 1, accuracy: 3}
    abilities: [capture]
    heal: 5
    cost: 12
    wage: 0.5
    carry: 10
  spearman:
    label: Spearman
    description: The cheap answer to horses, and hard to shift from a fort. Swords get inside the spear.
    tags: [foot, melee]
    formation: organized
    hp: 30
    attack: {pierce: 22}
    accuracy: 80
    defense: 8
    defense_vs: {pierce: 8}
    morale: 50
    per_level: {hp: 3, accuracy: 2}
    traits: [spearmen]
    equipment: {right_hand: long_spear}
    abilities: [capture, lockdown]
    heal: 10
    cost: 36
    wage: 1
    carry: 10
  swordsman:
    label: Swordsman
    description: Cuts down spearmen and axemen, and is ridden down by lancers.
    tags: [foot, melee]
    formation: organized
    hp: 34
    attack: {cutting: 26}
    accuracy: 85
    defense: 6
    morale: 75
    per_level: {hp: 3, attack: {cutting: 1}, accuracy: 2}
    equipment: {right_hand: short_sword, left_hand: buckler}
    abilities: [capture]
    heal: 11
    cost: 40
    wage: 1.5
    carry: 10
  war_elephant:
    label: War elephant
    description: Terrifies and tramples massed foot. Javelins, spears and fire bring it down.
    tags: [mounted, melee, beast]
    hp: 240
    attack: {blunt: 36}
    strikes: 4
    accuracy: 75
    defense: 8
    defense_vs: {cutting: 14, blunt: 14}
    morale: 50
    initiative: 14
    per_level: {hp: 20, accuracy: 1}
    traits: [juggernaut]
    population: 4
    abilities: [trample]
    heal: 80
    cost: 230
    wage: 10
    carry: 150

  # The reserve.
  hoplite:
    label: Hoplite
    description: A wall of shields against arrows and horses. Axes and sling stones break it.
    mission: reserve
    tags: [foot, melee]
    formation: organized
    hp: 38
    attack: {pierce: 24}
    accuracy: 80
    defense: 8
    defense_vs: {cutting: 4}
    morale: 75
    per_level: {hp: 4, defense: 1}
    traits: [spearmen, tank]
    equipment: {right_hand: long_spear, left_hand: great_shield}
    abilities: [capture, lockdown]
    heal: 13
    cost: 46
    wage: 2
    carry: 5
  legionary:
    label: Legionary
    description: Heavy foot that outlasts spears and arrows, and hardly ever runs. Sling stones, axes and fire get through.
    mission: reserve
    tags: [foot, melee]
    formation: organized
    hp: 40
    attack: {cutting: 28}
    accuracy: 85
    defense: 4
    defense_vs: {cutting: 14}
    morale: 100
    per_level: {hp: 4, attack: {cutting: 1}, accuracy: 1}
    traits: [legion, tank]
    equipment: {right_hand: short_sword, left_hand: great_shield, set: heavy_armour}
    abilities: [capture, dig]
    heal: 13
    cost: 58
    wage: 3
    carry: 5

  # The archers.
  archer:
    label: Archer
    description: Shoots twice a round, and brings down lancers. Great shields and chariots stop it.
    mission: archers
    tags: [foot, ranged]
    hp: 20
    attack: {pierce: 16}
    strikes: 2
    accuracy: 70
    range: 3
    morale: 50
    per_level: {hp: 2, accuracy: 3}
    equipment: {right_hand: composite_bow, set: light_leather}
    abilities: [lockdown]
    heal: 7
    cost: 30
    wage: 1
    carry: 8
  slinger:
    label: Slinger
    description: Lead shot breaks bones under armour. Chariots and elephants run it over.
    mission: archers
    tags: [foot, ranged]
    hp: 18
    attack: {blunt: 18}
    accuracy: 75
    range: 3
    morale: 50
    per_level: {hp: 2, accuracy: 3}
    effects: [{stat: attack, percent: 75, versus: armoured}]
    equipment: {set: light_leather}
    heal: 6
    cost: 22
    wage: 0.5
    carry: 8
  fire_thrower:
    label: Fire thrower
    description: Pots of burning pitch, against which defense is no use. Wasted on cheap troops.
    mission: archers
    tags: [foot, ranged]
    hp: 22
    attack: {fire: 60}
    accuracy: 65
    range: 2
    resist: {fire: 50}
    morale: 50
    per_level: {hp: 2, accuracy: 3}
    effects: [{stat: attack, percent: 50, versus: beast}]
    heal: 7
    cost: 38
    wage: 2
    carry: 5

  # The flanks.
  axeman:
    label: Axeman
    description: Hews through shield walls, and has no answer to a horse.
    mission: flank
    tags: [foot, melee]
    hp: 32
    attack: {cutting: 34}
    accuracy: 75
    defense_vs: {blunt: 6}
    morale: 75
    per_level: {hp: 3, attack: {cutting: 2}}
    traits: [tribal]
    equipment: {right_hand: great_axe}
    abilities: [capture]
    heal: 11
    cost: 38
    wage: 1
    carry: 20
  skirmisher:
    label: Skirmisher
    description: Javelins for elephants and riders, and too scattered to shoot. It lives to fight again.
    mission: flank
    tags: [foot, ranged]
    hp: 20
    attack: {pierce: 22}
    accuracy: 80
    range: 2
    morale: 75
    moves: 3
    per_level: {hp: 2, dodge: 2}
    traits: [guerrilla]
    effects: [{stat: attack, percent: 75, versus: beast}, {stat: dodge, add: 20, versus: ranged}]
    equipment: {left_hand: buckler, set: light_leather}
    abilities: [capture]
    heal: 7
    cost: 28
    wage: 1
    carry: 12

  # The maneuvers.
  lancer:
    label: Lancer
    description: Rides down swords and axes. Keep it away from long spears.
    mission: maneuver
    tags: [mounted, melee]
    hp: 56
    attack: {pierce: 30}
    accuracy: 85
    defense: 4
    defense_vs: {cutting: 16}
    morale: 75
    moves: 4
    initiative: 26
    per_level: {hp: 6, accuracy: 2}
    traits: [chivalry]
    population: 2
    abilities: [capture]
    heal: 19
    cost: 60
    wage: 3
    carry: 30
  horse_archer:
    label: Horse archer
    description: Stays out of reach of swords, axes and lances, but is a large mark for missiles.
    mission: maneuver
    tags: [mounted, ranged]
    hp: 40
    attack: {pierce: 18}
    strikes: 2
    accuracy: 65
    range: 2
    morale: 75
    moves: 4
    initiative: 28
    per_level: {hp: 4, accuracy: 3}
    effects: [{stat: dodge, add: 25, versus: melee}]
    equipment: {right_hand: composite_bow, set: light_leather}
    population: 2
    heal: 13
    cost: 46
    wage: 2.5
    carry: 25
  chariot:
    label: Scythed chariot
    description: Scatters archers and other light troops, and founders on a steady line.
    mission: maneuver
    tags: [mounted, melee]
    hp: 70
    attack: {cutting: 16}
    strikes: 3
    accuracy: 75
    defense: 2
    defense_vs: {pierce: 4}
    morale: 50
    moves: 4
    initiative: 24
    per_level: {hp: 6, accuracy: 2}
    effects: [{stat: attack, percent: 50, versus: ranged}]
    population: 3
    heal: 23
    cost: 60
    wage: 4
    carry: 60

  # Those who work.
  worker:
    label: Worker
    description: Hunts, harvests, builds and repairs, and never fights.
    role: worker
    tags: [foot]
    hp: 14
    abilities: [hunt, harvest, build, repair]
    heal: 5
    cost: 8
    wage: 0.25
    carry: 25
  hunter:
    label: Hunter
    description: Feeds a city in peace, and spears beasts and horses in war.
    role: mixed
    mission: flank
    tags: [foot, melee]
    hp: 22
    attack: {pierce: 16}
    accuracy: 80
    defense: 2
    morale: 50
    moves: 3
    per_level: {hp: 2, accuracy: 3}
    traits: [tribal, spearmen]
    effects: [{stat: attack, percent: 50, versus: beast}]
    equipment: {right_hand: long_spear, set: light_leather}
    abilities: [hunt, harvest]
    heal: 7
    cost: 25
    wage: 0.5
    carry: 20
