# A small space fleet. Shields refill each round and ignore the weakest hits, a hull under half may break up, and
# each warship has prey against which it fires again and again.
fray: 1
name: fleet
label: The outer fleet
description: Strike craft, escorts and capital ships, for clashes.

damage_types: {energy: physical}
# Crews never run, and numbers give no bonus.
clash: {rounds: 8, shock: 0, superiority: 0}
threat: {medium: 500, strong: 2000, deadly: 10000, epic: 50000}
tags: [craft, bomber, escort, capital, freighter, station]

traits:
  hull:
    label: Pressure hull
    description: Once half of it is gone, any strike may break it up.
    effects: [{stat: collapse_below, add: 50}]

units:
  wasp:
    label: Wasp
    description: A one-seat fighter. Swarms soak up big guns and run down bombers.
    tags: [craft]
    hp: 90
    shield: 6
    attack: {energy: 36}
    effects: [{stat: rapid_fire, add: 1, versus: bomber}]
    traits: [hull]
    cost: 20
  mantis:
    label: Mantis
    description: A torpedo bomber, slow and deadly to capital ships.
    tags: [craft, bomber]
    hp: 170
    shield: 14
    attack: {energy: 260}
    effects: [{stat: rapid_fire, add: 1, versus: capital}]
    traits: [hull]
    cost: 70
  picket:
    label: Picket
    description: An escort that bristles with flak, and clears the sky of small craft.
    tags: [escort]
    hp: 520
    shield: 45
    attack: {energy: 90}
    effects: [{stat: rapid_fire, add: 6, versus: craft}]
    traits: [hull]
    cost: 60
  harrier:
    label: Harrier
    description: A fast gunship that hunts escorts and freighters.
    tags: [escort]
    hp: 900
    shield: 90
    attack: {energy: 380}
    effects: [{stat: rapid_fire, add: 1, versus: escort}, {stat: rapid_fire, add: 3, versus: freighter}]
    traits: [hull]
    cost: 160
  bulwark:
    label: Bulwark
    description: A shield ship. Light guns do next to nothing to it.
    tags: [capital]
    hp: 2400
    shield: 1100
    attack: {energy: 200}
    strikes: 3
    traits: [hull]
    cost: 520
  leviathan:
    label: Leviathan
    description: A battleship, whose spinal guns gut anything large and are wasted on anything small.
    tags: [capital]
    hp: 7500
    shield: 600
    attack: {energy: 1300}
    strikes: 2
    effects: [{stat: rapid_fire, add: 1, versus: escort}]
    traits: [hull]
    cost: 1200
  barge:
    label: Barge
    description: An unarmed freighter, which carries the loot and draws fire.
    tags: [freighter]
    hp: 380
    shield: 12
    traits: [hull]
    cost: 45
    carry: 2000
  battery:
    label: Orbital battery
    description: A gun platform that cannot leave its world. Its shield outlasts fighters, but not a bulwark.
    tags: [station]
    hp: 650
    shield: 120
    attack: {energy: 150}
    strikes: 2
    moves: 0
    traits: [hull]
    cost: 140
