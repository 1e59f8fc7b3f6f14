# Rifles, tanks and airships, for the board of simultaneous orders. Every strike hits, for 1 damage.
fray: 1
name: trench
label: The trenches
description: Small squads, cover and gas, for battles of orders.

damage_types: {bullet: physical}
orders: {wounds: step}
threat: {medium: 2, strong: 5, deadly: 10, epic: 20}

terrain:
  grass: {label: Grass, symbol: ".", becomes: dirt}
  dirt: {label: Dirt, symbol: ","}
  desert: {label: Desert, symbol: ":"}
  rubble: {label: Rubble, symbol: "%"}
  trenches: {label: Trenches, symbol: "=", trenches: true, made_by: dig}
  water: {label: Water, symbol: "~", closed: true}
  mountain: {label: Mountain, symbol: "^", closed: true}
  ridge: {label: Ridge, symbol: n, closed: true}
  forest: {label: Forest, symbol: "*", buildings: 5, building_hp: 1, becomes: grass}
  city: {label: City, symbol: C, buildings: 5, building_hp: 2, ownable: true, becomes: rubble}
  town: {label: Town, symbol: T, buildings: 5, building_hp: 2, ownable: true, becomes: rubble, made_by: settle}
  outpost: {label: Outpost, symbol: O, buildings: 2, building_hp: 2, ownable: true, becomes: rubble}
  farm: {label: Farm, symbol: F, buildings: 2, building_hp: 2, ownable: true, becomes: rubble}
  barracks: {label: Barracks, symbol: B, buildings: 3, building_hp: 3, ownable: true, becomes: rubble}
  industry: {label: Industry, symbol: I, buildings: 3, building_hp: 3, ownable: true, becomes: rubble, leaks_gas: true}
  airfield: {label: Airfield, symbol: A, buildings: 1, building_hp: 3, ownable: true, becomes: rubble, leaks_gas: true}
  soil: {label: Soil, symbol: s, ownable: true, becomes: dirt}
  crops: {label: Crops, symbol: w, ownable: true, becomes: dirt}

units:
  militia:
    label: Militia
    description: Quick and cheap, and one hit kills.
    max_figures: 3
    hp: 1
    moves: 3
    attack: {bullet: 1}
    cost: 10
  rifleman:
    label: Rifleman
    description: Takes ground, and digs in to hold it.
    max_figures: 3
    hp: 2
    moves: 2
    attack: {bullet: 1}
    abilities: [capture, dig]
    cost: 15
  gunner:
    label: Gunner
    description: Fires three times, and can lock down a space so that nobody crosses it.
    max_figures: 3
    hp: 2
    moves: 2
    attack: {bullet: 1}
    strikes: 3
    abilities: [capture, lockdown]
    cost: 30
  sapper:
    label: Sapper
    description: Bombards from a distance, and dies quickly up close.
    max_figures: 3
    hp: 1
    moves: 3
    attack: {bullet: 1}
    abilities: [capture, bombard]
    cost: 20
  tank:
    label: Tank
    description: Shells what is next to it and flattens what it drives over, but never fires back.
    tags: [mechanical]
    max_figures: 3
    hp: 3
    moves: 3
    abilities: [trample, shell]
    cost: 40
  settler:
    label: Settler
    description: Founds a town.
    max_figures: 1
    hp: 1
    moves: 3
    abilities: [settle]
    cost: 10
  zeppelin:
    label: Zeppelin
    description: Drifts over anything and drops gas. Only shells and other airships can reach it.
    tags: [air, mechanical]
    max_figures: 1
    hp: 3
    moves: 1
    abilities: [bomb, leak_gas]
    cost: 50
