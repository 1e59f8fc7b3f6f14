# The ancient world after the wells of magic broke open: four peoples, their heroes, and what came out of the wilds.
fray: 1
name: arcane
extends: ancient
label: The arcane world
description: Races, heroes, monsters and spells, for skirmishes and for every other kind of battle.
lore: >-
  The old kings capped the nine wells with lead and set their cities on the lids. For six hundred years the lead held.
  Now the wells are open, the cities are lairs, and anyone who can keep a few hundred people fed may call it a crown.

# Defense stops only the physical types. Against the others there is nothing but resist.
damage_types: {cold: elemental, lightning: elemental, poison: elemental}
tags: [foot, mounted, melee, ranged, beast, shielded, armoured, hero, sovereign, caster, wild, huge]

levels:
  - {rank: recruit}
  - {rank: regular, experience: 25}
  - {rank: seasoned, experience: 70, traits: [blooded]}
  - {rank: veteran, experience: 150, traits: [veteran]}
  - {rank: hardened, experience: 280, traits: [deep_well]}
  - {rank: elite, experience: 480}
  - {rank: renowned, experience: 780, traits: [dread_name]}
  - {rank: illustrious, experience: 1200}
  - {rank: peerless, experience: 1800}
  - {rank: legend, experience: 2600}

terrain:
  marsh:
    label: Marsh
    description: Nothing dodges well in it, and nothing burns well.
    symbol: ";"
    cost: 2
    effects: [{stat: dodge, add: -15}, {stat: resist.fire, add: 25}]
  well:
    label: Well
    description: Spells cast from its rim are hard to resist, and so are those cast at it.
    symbol: o
    effects: [{stat: spell_mastery, add: 25}, {stat: spell_resist, add: -25}]

races:
  # The playable peoples.
  marchfolk:
    label: Marchfolk
    description: Drilled, quick and cheap to keep. Choose them for the largest army.
    lore: They farmed the borders that no king wanted, and so were farthest from the wells on the day that they opened.
    traits: [drilled]
    effects: [{stat: wage, percent: -20}]
  cairnborn:
    label: Cairnborn
    description: Slow and hard to kill, and they wear plate as others wear wool. Choose them to hold ground.
    lore: >-
      Their forebears mined the lead for the lids. Each is given a stone at birth and adds one a year, and is buried
      under the heap.
    traits: [broad_backed]
    effects: [{stat: hp, percent: 15}, {stat: resist.poison, add: 25}, {stat: initiative, add: -2}]
  thornkin:
    label: Thornkin
    description: Frail, fleet and deadly among trees. Choose them to pick the ground and strike first.
    lore: A hedge that drank from the third well flowered out of season, and the village behind it was not the same.
    traits: [woodwise]
    effects: [{stat: hp, percent: -10}, {stat: moves, add: 1}, {stat: initiative, add: 2}]
  ashen:
    label: Ashen
    description: Steeped in magic and slow to mend. Choose them to throw fire into your own front line.
    lore: They stayed in the capital while it burned. They are grey, and warm to the touch, and do not speak of it.
    traits: [cinder_blood]
    effects: [{stat: mana, percent: 25}, {stat: spell_resist, add: 15}, {stat: heal, percent: -50}]

  # The wild kinds give nothing, and are here for `versus` to name.
  animal: {label: Animal, description: "Flesh and hunger, grown large near the wells."}
  giant: {label: Giant, description: "Huge, slow and easily bewitched."}
  undead: {label: Undead, description: "They fear nothing, and poison is wasted on them."}
  elemental: {label: Elemental, description: "Weather or stone with a will. Bring the opposite element."}
  drake: {label: Drake, description: "Scaled, swift and proud."}

traits:
  # Of a race.
  drilled:
    label: Drilled
    description: Hits more often, and acts a little sooner.
    effects: [{stat: accuracy, add: 5}, {stat: initiative, add: 1}]
  broad_backed:
    label: Broad-backed
    description: Bears heavy arms without slowing down.
    effects: [{stat: capacity, add: 70}]
  woodwise:
    label: Woodwise
    description: Strikes harder and is harder to hit in a forest.
    effects: [{stat: attack, percent: 20, when: forest}, {stat: dodge, add: 15, when: forest}]
  cinder_blood:
    label: Cinder blood
    description: Takes half of all fire, a friend's fireball too.
    effects: [{stat: resist.fire, add: 50}]

  # Of a level.
  blooded:
    label: Blooded
    description: Has seen the worst, and sometimes shrugs off a shock.
    effects: [{stat: resolve, add: 10}]
  deep_well:
    label: Deep well
    description: Mana for one more great spell.
    only: [caster]
    effects: [{stat: mana, add: 12}]
  dread_name:
    label: Dread name
    description: Armies may waver on hearing who has come.
    only: [hero, huge]
    effects: [{stat: terror, add: 25}]

  # For anyone.
  quick:
    label: Quick
    description: Six turns for another's five, in a body that takes less punishment.
    effects: [{stat: initiative, add: 4}, {stat: hp, percent: -5}]
  hardy:
    label: Hardy
    description: Takes more killing, and is fit again sooner. For a long campaign.
    effects: [{stat: hp, percent: 10}, {stat: heal, percent: 50}]
  iron_will:
    label: Iron will
    description: Curses and terrors slide off it.
    effects: [{stat: spell_resist, add: 30}, {stat: resolve, add: 20}]
  giant_killer:
    label: Giant-killer
    description: Knows where an ogre's knee is, and a dragon's.
    effects: [{stat: attack, percent: 40, versus: huge}, {stat: dodge, add: 10, versus: huge}]
  grave_warden:
    label: Grave warden
    description: Puts the dead back down, and does not feel their chill.
    effects: [{stat: attack, percent: 50, versus: undead}, {stat: resist.cold, add: 40, versus: undead}]
  witch_hunter:
    label: Witch-hunter
    description: Kills a caster before the second spell.
    effects: [{stat: attack, percent: 50, versus: caster}, {stat: spell_resist, add: 10}]

  # For certain kinds of unit.
  berserk:
    label: Berserk
    description: A third more damage and half the armour, which is no loss to those who wear none.
    only: [melee]
    effects: [{stat: attack, percent: 33}, {stat: defense, percent: -50}]
  duelist:
    label: Duelist
    description: Parries blades and finds openings. No help against arrows.
    only: [melee]
    effects: [{stat: dodge, add: 15, versus: melee}, {stat: crit_chance, add: 10, versus: melee}]
  hawk_eyed:
    label: Hawk-eyed
    description: Shoots from a tile farther, where other bows cannot answer.
    only: [ranged]
    effects: [{stat: range, add: 1}, {stat: accuracy, add: 5}]
  thunderous_charge:
    label: Thunderous charge
    description: Hits far harder when it is the one attacking.
    only: [mounted, animal]
    effects: [{stat: attack, percent: 30, when: attacking}]
  bulwark:
    label: Bulwark
    description: All but unbreakable behind its shield when it defends. Put it in a gap.
    only: [shielded]
    effects: [{stat: block_chance, add: 35, when: fortified}, {stat: block, add: 25, when: fortified}]
  spellbinder:
    label: Spellbinder
    description: Its curses take hold even on dragons.
    only: [caster]
    effects: [{stat: spell_mastery, add: 25}]
  field_surgeon:
    label: Field surgeon
    description: Learns to mend, and has the mana to do it twice.
    only: [hero, caster]
    spells: [mend]
    effects: [{stat: mana, add: 12}]
  lionheart:
    label: Lionheart
    description: Hardly ever runs, and lives through its first defeat in a clash.
    only: [hero]
    effects: [{stat: resolve, add: 50}, {stat: rally, add: 100}]

  # The upgrades of the subclasses. A tank's are shield drill and bronze facing.
  war_paths:
    label: War paths
    description: Gets its moves back twice as often.
    effects: [{stat: refresh_chance, add: 20}]
  blood_oath:
    label: Blood oath
    description: Strikes harder when it attacks.
    effects: [{stat: attack, percent: 15, when: attacking}]
  hedge_of_spears:
    label: Hedge of spears
    description: Far harder to hurt when fortified.
    effects: [{stat: defense, percent: 35, when: fortified}, {stat: defense, add: 3, when: fortified}]
  couched_lance:
    label: Couched lance
    description: Strikes harder still at those who fight hand to hand.
    effects: [{stat: attack, percent: 25, versus: melee}]
  hidden_camps:
    label: Hidden camps
    description: More of it slips away, and it joins a clash from farther off.
    effects: [{stat: rally, add: 25}, {stat: support_range, add: 1}]
  eagle_standard:
    label: Eagle standard
    description: Hardly ever shaken, and calls on friends from farther off.
    effects: [{stat: resolve, add: 30}, {stat: support_range, add: 1}]
  war_drums:
    label: War drums
    description: Few stand their ground before it.
    effects: [{stat: terror, add: 25}]

  # For whole armies.
  forced_march:
    label: Forced march
    description: Covers more ground on foot.
    only: [foot]
    effects: [{stat: moves, add: 1}]
  pack_trains:
    label: Pack trains
    description: Carries off half as much again.
    effects: [{stat: carry, percent: 50}]
  tempered:
    label: Tempered arms
    description: Strikes a tenth harder.
    effects: [{stat: attack, percent: 10}]
  warder:
    label: Warder
    description: Casts stoneskin and ward, and resists spells a little.
    only: [caster]
    spells: [stoneskin, ward]
    effects: [{stat: spell_resist, add: 10}]
  well_sworn:
    label: Well-sworn
    description: Casts fireball and sweet rain, and has the mana for them.
    only: [caster]
    spells: [fireball, sweet_rain]
    effects: [{stat: mana, add: 10}]

  # Of the wilds.
  regrowth:
    label: Regrowth
    description: A season closes any wound, so finish it in one fight.
    only: [wild]
    effects: [{stat: heal, percent: 400}]
  deathless:
    label: Deathless
    description: Never routs, cannot be poisoned, and hardly minds the cold.
    only: [undead, elemental]
    effects: [{stat: resolve, add: 100}, {stat: resist.poison, add: 100}, {stat: resist.cold, add: 50}]

items:
  # Weapons.
  ember_brand:
    label: Ember brand
    description: Adds fire, which armour does not stop. The sword for trolls and knights.
    slot: right_hand
    weight: 10
    only: [melee]
    effects: [{stat: attack.fire, add: 9}]
  rime_axe:
    label: Rime axe
    description: Heavy, and its cold goes through scales. The axe for salamanders and dragons.
    slot: right_hand
    weight: 22
    only: [melee]
    effects: [{stat: attack.cold, add: 12}]
  storm_lance:
    label: Storm lance
    description: Looses a bolt as it strikes home, but only on the attack.
    slot: right_hand
    weight: 18
    only: [mounted]
    effects: [{stat: attack.lightning, add: 16, when: attacking}]
  quarry_maul:
    label: Quarry maul
    description: Breaks bones and stone. It takes a strong back and a slow target.
    slot: right_hand
    weight: 42
    only: [melee]
    effects: [{stat: attack.blunt, add: 20}, {stat: accuracy, add: -10}]
  adder_knife:
    label: Adder knife
    description: Light and quick, with a venom that the living cannot armour against.
    slot: right_hand
    weight: 2
    only: [melee]
    effects: [{stat: attack.poison, add: 5}, {stat: initiative, add: 2}]
  barrow_blade:
    label: Barrow blade
    description: Forged to keep the dead in their mounds. To the living it is only a keen sword.
    slot: right_hand
    weight: 9
    only: [melee]
    traits: [grave_warden]
    effects: [{stat: crit_chance, add: 5}]
  heartwood_bow:
    label: Heartwood bow
    description: Outranges every other bow.
    slot: right_hand
    weight: 6
    only: [ranged]
    effects: [{stat: range, add: 2}]
  windlass_crossbow:
    label: Windlass crossbow
    description: Punches through plate, and is slow to wind.
    slot: right_hand
    weight: 24
    only: [ranged]
    effects: [{stat: attack.pierce, add: 14}, {stat: initiative, add: -3}]
  rowan_staff:
    label: Rowan staff
    description: Makes spells harder to resist.
    slot: right_hand
    weight: 5
    only: [caster]
    effects: [{stat: spell_mastery, add: 15}]
  thunder_rod:
    label: Thunder rod
    description: Lets any hero throw one lightning bolt.
    slot: right_hand
    weight: 6
    only: [hero, caster]
    spells: [lightning_bolt]
    effects: [{stat: mana, add: 8}]

  # The other hand.
  door_shield:
    label: Door shield
    description: The most cover that a soldier can carry, and the heaviest.
    slot: left_hand
    weight: 36
    only: [foot]
    tags: [shielded]
    effects: [{stat: defense, add: 6}, {stat: block_chance, add: 20}, {stat: block, add: 25}]
  mirror_shield:
    label: Mirror shield
    description: Turns spells aside, and little else.
    slot: left_hand
    weight: 14
    effects: [{stat: spell_resist, add: 35}, {stat: defense, add: 1}]
  parrying_dagger:
    label: Parrying dagger
    description: Weighs nothing, and spoils one blow in ten.
    slot: left_hand
    weight: 2
    effects: [{stat: dodge, add: 10, versus: melee}]
  well_flask:
    label: Well flask
    description: Water from under the lids. More mana, for a caster who has no use for a shield.
    slot: left_hand
    weight: 3
    only: [caster]
    effects: [{stat: mana, add: 12}]
  war_banner:
    label: War banner
    description: Keeps troops in the field after others would have run.
    slot: left_hand
    weight: 12
    effects: [{stat: morale, add: 50}]
  grey_lantern:
    label: Grey lantern
    description: Shows where a thing really is. Take it against wisps and all who dodge.
    slot: left_hand
    weight: 4
    effects: [{stat: accuracy, add: 15}]

  # What is worn.
  ring_mail:
    label: Ring mail
    description: Stops edges, and with a light weapon slows nobody.
    slot: set
    weight: 28
    effects: [{stat: defense, add: 3}, {stat: defense_vs.cutting, add: 10}]
  cairn_plate:
    label: Cairn plate
    description: The best armour against steel. It slows all but the broad-backed, and does nothing against the elements.
    slot: set
    weight: 66
    tags: [armoured]
    effects: [{stat: defense, add: 20}]
  quilted_coat:
    label: Quilted coat
    description: Soaks up clubs and frost. Wear it to meet giants.
    slot: set
    weight: 12
    effects: [{stat: defense_vs.blunt, add: 16}, {stat: resist.cold, add: 30}]
  drakeskin:
    label: Drakeskin
    description: Lets its wearer stand in a dragon's breath.
    slot: set
    weight: 20
    effects: [{stat: resist.fire, add: 50}, {stat: defense, add: 4}]
  warded_robe:
    label: Warded robe
    description: A quarter off every element, and no help against a knife.
    slot: set
    weight: 4
    effects:
      - {stat: resist.fire, add: 25}
      - {stat: resist.cold, add: 25}
      - {stat: resist.lightning, add: 25}
      - {stat: resist.poison, add: 25}
  fog_cloak:
    label: Fog cloak
    description: For crossing open ground under arrows.
    slot: set
    weight: 3
    effects: [{stat: dodge, add: 25, versus: ranged}]
  couriers_gear:
    label: Courier's gear
    description: A tile more each turn, to catch archers or to stay away from ogres.
    slot: set
    weight: 5
    only: [foot]
    effects: [{stat: moves, add: 1}]

spells:
  # Harm. It falls on every figure of a unit, so it is at its best against the many.
  fireball:
    label: Fireball
    description: Burns everyone in nine tiles, friends too. Throw it before the lines meet.
    mana: 10
    range: 6
    radius: 1
    target: any
    resistible: true
    damage: {fire: 20}
  lightning_bolt:
    label: Lightning bolt
    description: The hardest blow to one unit, and from the farthest off.
    mana: 8
    range: 7
    resistible: true
    damage: {lightning: 36}
  frostbite:
    label: Frostbite
    description: A small hurt that slows the step, to keep a brute at a distance.
    mana: 6
    range: 5
    resistible: true
    damage: {cold: 14}
    turns: 2
    effects: [{stat: moves, add: -1}]
  miasma:
    label: Miasma
    description: A thin poison over a wide field that spares your own. For a melee already joined.
    mana: 12
    range: 4
    radius: 2
    resistible: true
    damage: {poison: 12}
  rockfall:
    label: Rockfall
    description: Real stone, which no will can resist. Only armour helps.
    mana: 9
    range: 4
    damage: {blunt: 30}
  dragonfire:
    label: Dragonfire
    description: Cannot be resisted, and leaves little of a close line. Spread out.
    mana: 15
    range: 3
    radius: 1
    damage: {fire: 34}

  # Healing.
  mend:
    label: Mend
    description: Closes deep wounds in one unit nearby. Best spent on a hero.
    mana: 6
    range: 2
    target: ally
    heal: 30
  sweet_rain:
    label: Sweet rain
    description: A little healing for every friend in nine tiles. The answer to a fireball.
    mana: 10
    range: 4
    radius: 1
    target: ally
    heal: 14

  # Blessings.
  haste:
    label: Haste
    description: Three turns in the time of two. Give it to whoever hits hardest.
    mana: 5
    range: 3
    target: ally
    turns: 3
    effects: [{stat: initiative, add: 10}]
  stoneskin:
    label: Stoneskin
    description: Armour with no weight, for whoever is about to be surrounded.
    mana: 6
    range: 3
    target: ally
    turns: 4
    effects: [{stat: defense, add: 20}]
  kindle:
    label: Kindle
    description: Adds fire to every strike, so give it to the unit that makes the most.
    mana: 6
    range: 3
    target: ally
    turns: 4
    effects: [{stat: attack.fire, add: 8}]
  battle_hymn:
    label: Battle hymn
    description: Every friend within two tiles strikes a quarter harder. Keep the ranks close.
    mana: 10
    range: 1
    radius: 2
    target: ally
    turns: 3
    effects: [{stat: attack, percent: 25}]
  ward:
    label: Ward
    description: A lasting guard against spells. Cast it once, and it goes on to the next battle.
    mana: 12
    range: 1
    target: ally
    effects: [{stat: spell_resist, add: 25}]

  # Curses.
  leaden_limbs:
    label: Leaden limbs
    description: Takes two turns in five from one enemy. Worth most against the greatest.
    mana: 6
    range: 5
    resistible: true
    turns: 3
    effects: [{stat: initiative, percent: -40}]
  dazzle:
    label: Dazzle
    description: Enemies in nine tiles miss far more often. Cast it on massed archers.
    mana: 7
    range: 5
    radius: 1
    resistible: true
    turns: 2
    effects: [{stat: accuracy, add: -35}]
  rust:
    label: Rust
    description: Strips most of one enemy's defense, so that plain steel will do.
    mana: 5
    range: 5
    resistible: true
    turns: 4
    effects: [{stat: defense, percent: -75}, {stat: defense_vs, percent: -75}]
  web:
    label: Web
    description: Holds one enemy where it stands, and makes it easy to hit.
    mana: 5
    range: 3
    resistible: true
    turns: 2
    effects: [{stat: moves, percent: -100}, {stat: dodge, add: -20}]

units:
  # Heroes.
  sovereign:
    label: Sovereign
    description: Fights well, makes an army fight better, and draws no wage.
    lore: Nobody has the right blood any more. A sovereign is whoever went down a well and came back up still giving orders.
    tags: [foot, melee, hero, sovereign, caster]
    hp: 130
    attack: {cutting: 34}
    strikes: 2
    accuracy: 90
    defense: 8
    morale: 150
    initiative: 22
    mana: 20
    spell_resist: 20
    spells: [battle_hymn, mend]
    per_level: {hp: 14, attack: {cutting: 2}, mana: 2}
    learns: [{level: 3, spells: [ward]}, {level: 5, spells: [lightning_bolt]}]
    traits: [lionheart]
    equipment: {right_hand: ember_brand, set: ring_mail}
    max_figures: 1
    heal: 45
    cost: 200
    carry: 20
  oathkeeper:
    label: Oathkeeper
    description: The hero who stands in the gap. Steel hardly marks one, but the elements do.
    lore: Each has sworn to guard one of the lids. That the lids are gone is not held to release them.
    race: cairnborn
    mission: reserve
    tags: [foot, melee, hero]
    hp: 140
    attack: {blunt: 30}
    accuracy: 95
    defense: 6
    morale: 150
    per_level: {hp: 16, defense: 1, attack: {blunt: 3}}
    learns: [{level: 3, traits: [bulwark]}, {level: 5, traits: [iron_will]}]
    traits: [tank]
    equipment: {right_hand: quarry_maul, set: cairn_plate}
    max_figures: 1
    heal: 50
    cost: 150
    wage: 9
    carry: 30
  wayfinder:
    label: Wayfinder
    description: The hero who shoots first and from farthest. Brings down casters and giants, and must not be caught.
    lore: The roads moved when the wells opened. Wayfinders are paid to know where they went.
    race: thornkin
    mission: archers
    tags: [foot, ranged, hero]
    hp: 80
    attack: {pierce: 26}
    strikes: 2
    accuracy: 95
    crit_chance: 15
    range: 3
    initiative: 24
    per_level: {hp: 7, attack: {pierce: 2}, crit_chance: 2}
    learns: [{level: 3, traits: [giant_killer]}, {level: 5, traits: [hawk_eyed]}]
    equipment: {right_hand: heartwood_bow, set: light_leather}
    max_figures: 1
    heal: 28
    cost: 170
    wage: 8
    carry: 12
  stormcaller:
    label: Stormcaller
    description: The hero who ends a fight early, or is no use late. Guard one until the mana is spent.
    lore: They learned the trade calling rain on to the burning capital. It did not put the fire out, but the sky still answers.
    race: ashen
    mission: archers
    tags: [foot, ranged, hero, caster]
    hp: 64
    attack: {lightning: 24}
    accuracy: 90
    range: 4
    mana: 28
    spells: [lightning_bolt, frostbite]
    per_level: {hp: 5, attack: {lightning: 2}, mana: 3, spell_mastery: 2}
    learns: [{level: 2, spells: [dazzle]}, {level: 4, spells: [fireball], traits: [spellbinder]}]
    equipment: {right_hand: rowan_staff, set: warded_robe}
    max_figures: 1
    heal: 32
    cost: 350
    wage: 9
    carry: 8
  hedge_witch:
    label: Hedge witch
    description: The hero who brings a party home. Heals friends and hobbles monsters, and kills very little.
    lore: She was setting bones and souring milk before there was any magic to do it with, and regards the wells as a convenience.
    race: marchfolk
    mission: reserve
    tags: [foot, ranged, hero, caster]
    hp: 70
    attack: {poison: 16}
    accuracy: 80
    range: 3
    mana: 24
    spell_resist: 25
    spells: [mend, sweet_rain, leaden_limbs, stoneskin]
    per_level: {hp: 6, mana: 4, spell_mastery: 3}
    learns: [{level: 2, spells: [rust]}, {level: 4, spells: [miasma]}]
    equipment: {left_hand: well_flask, set: quilted_coat}
    max_figures: 1
    heal: 35
    cost: 130
    wage: 8
    carry: 15

  # The troops of the four peoples.
  mage:
    label: Mage
    description: One fireball can pay for it. Spells are cast by the unit, so field mages singly.
    lore: The college at Withy Cross turns them out in three years, and most still have their eyebrows.
    race: marchfolk
    mission: archers
    tags: [foot, ranged, caster]
    hp: 36
    attack: {fire: 14}
    accuracy: 80
    range: 4
    morale: 50
    initiative: 21
    mana: 25
    spell_mastery: 85
    spells: [fireball, haste]
    per_level: {hp: 3, mana: 3, spell_mastery: 3}
    learns: [{level: 3, spells: [kindle]}]
    equipment: {right_hand: rowan_staff}
    heal: 12
    cost: 200
    wage: 5
    carry: 5
  march_knight:
    label: March knight
    description: Crosses the field and kills what it reaches first. Far weaker when it is the one attacked.
    lore: A march knight owns a horse, a lance and a debt, and hopes that the first two will settle the third.
    race: marchfolk
    mission: maneuver
    tags: [mounted, melee]
    hp: 64
    attack: {pierce: 24}
    accuracy: 80
    defense: 6
    morale: 75
    moves: 4
    initiative: 24
    per_level: {hp: 6, accuracy: 2}
    traits: [thunderous_charge]
    equipment: {right_hand: storm_lance, set: ring_mail}
    population: 2
    heal: 20
    cost: 68
    wage: 4
    carry: 25
  cairn_guard:
    label: Cairn guard
    description: A wall that walks. Arrows and claws are wasted on it, and fire is not.
    lore: Its shield is the door of the house that it was born in, and the house stands open until it comes home.
    race: cairnborn
    mission: reserve
    tags: [foot, melee]
    formation: organized
    hp: 40
    attack: {blunt: 20}
    accuracy: 80
    per_level: {hp: 4, defense: 1}
    learns: [{level: 3, traits: [bulwark]}]
    equipment: {left_hand: door_shield, set: cairn_plate}
    heal: 14
    cost: 48
    wage: 2.5
    carry: 15
  arbalester:
    label: Arbalester
    description: One heavy bolt, slowly. For armour and monsters, not for crowds.
    lore: The windlass was made to lift ore, and is not much changed.
    race: cairnborn
    mission: archers
    tags: [foot, ranged]
    formation: organized
    hp: 26
    attack: {pierce: 24}
    accuracy: 80
    range: 4
    morale: 75
    per_level: {hp: 3, attack: {pierce: 2}}
    equipment: {right_hand: windlass_crossbow, set: ring_mail}
    heal: 10
    cost: 42
    wage: 2
    carry: 10
  briar_archer:
    label: Briar archer
    description: Outranges and outwalks other foot, and is fearsome from a forest. Armour blunts its arrows.
    lore: The bow is still alive, and has to be planted every winter.
    race: thornkin
    mission: archers
    tags: [foot, ranged]
    hp: 22
    attack: {pierce: 14}
    strikes: 2
    accuracy: 80
    range: 3
    morale: 50
    per_level: {hp: 2, accuracy: 3}
    equipment: {right_hand: heartwood_bow, set: light_leather}
    heal: 9
    cost: 31
    wage: 1.5
    carry: 8
  nettle_dancer:
    label: Nettle dancer
    description: Slips between blades and poisons through plate. Arrows, spells and the dead undo it.
    lore: The dance is older than the knives, and was once for weddings.
    race: thornkin
    mission: flank
    tags: [foot, melee]
    hp: 28
    attack: {cutting: 9}
    strikes: 2
    accuracy: 85
    morale: 75
    per_level: {hp: 2, dodge: 2}
    traits: [duelist]
    equipment: {right_hand: adder_knife, left_hand: parrying_dagger, set: light_leather}
    heal: 10
    cost: 38
    wage: 1.5
    carry: 10
  cinder_blade:
    label: Cinder blade
    description: Burns through armour, and holds an enemy in place for a friendly fireball.
    lore: They carry the swords of the palace guard, which have not cooled.
    race: ashen
    tags: [foot, melee]
    formation: organized
    hp: 34
    attack: {cutting: 20}
    accuracy: 85
    defense: 5
    per_level: {hp: 3, attack: {fire: 1}, accuracy: 1}
    equipment: {right_hand: ember_brand, left_hand: buckler}
    heal: 12
    cost: 42
    wage: 2
    carry: 10
  ash_cantor:
    label: Ash cantor
    description: A cheap caster that makes a large unit better, and is nothing alone.
    lore: They sing the names of the streets of the capital, in order, so that it can be built again.
    race: ashen
    mission: reserve
    tags: [foot, ranged, caster]
    hp: 30
    attack: {fire: 12}
    accuracy: 80
    range: 3
    mana: 12
    spells: [kindle, dazzle]
    per_level: {hp: 3, mana: 2}
    learns: [{level: 3, spells: [battle_hymn]}]
    heal: 10
    cost: 34
    wage: 2.5
    carry: 5

  # Those who found cities.
  settler:
    label: Settlers
    description: Ten people and their carts. Twenty such found a city.
    lore: They carry the hearthstone from the old house, and it is the first thing set down.
    role: worker
    tags: [foot]
    hp: 14
    population: 10
    abilities: [settle]
    heal: 5
    cost: 25

  # Wild creatures. They draw no wage.
  wolf:
    label: Wolf
    description: Fast and cheap, to run down archers and casters. Any armour stops it.
    lore: The packs have learned what a marching column leaves behind, and lately they do not wait.
    race: animal
    mission: maneuver
    tags: [wild, beast, melee]
    hp: 24
    attack: {cutting: 16}
    accuracy: 85
    dodge: 10
    morale: 50
    moves: 4
    initiative: 28
    per_level: {hp: 2, attack: {cutting: 1}}
    heal: 12
    cost: 24
  tusker:
    label: Tusker
    description: A boar the size of a cart, and dreadful on the attack. Strike it first.
    lore: It roots for truffles in the old cities, and does not go round the walls.
    race: animal
    mission: flank
    tags: [wild, beast, melee]
    hp: 80
    attack: {pierce: 30}
    accuracy: 75
    defense: 6
    moves: 3
    per_level: {hp: 8, attack: {pierce: 2}}
    traits: [thunderous_charge]
    population: 2
    heal: 30
    cost: 62
    carry: 30
  loom_spider:
    label: Loom spider
    description: Webs one enemy and poisons another, whatever they wear. It is soft, if you can reach it.
    lore: The weavers' quarter of the second city is still the busiest street in the city.
    race: animal
    mission: flank
    tags: [wild, beast, melee]
    hp: 44
    attack: {pierce: 8, poison: 18}
    accuracy: 85
    resist: {poison: 75}
    morale: 50
    moves: 3
    initiative: 24
    mana: 10
    spells: [web]
    per_level: {hp: 4, attack: {poison: 2}}
    heal: 16
    cost: 42
  ogre:
    label: Ogre
    description: Kills a soldier with each swing, and wastes most of the swing. Swarm it, or curse it.
    lore: An ogre will guard a bridge for a sheep a week, and sees no reason why that should be a bridge that anyone owns.
    race: giant
    tags: [wild, melee, huge]
    hp: 170
    attack: {blunt: 56}
    accuracy: 75
    defense: 5
    morale: 75
    initiative: 16
    per_level: {hp: 16, attack: {blunt: 4}}
    population: 4
    heal: 50
    cost: 120
    carry: 100
  fen_troll:
    label: Fen troll
    description: Shrugs off steel and is whole again in a season. Bring fire, and do not fight it in a marsh.
    lore: There may be only one, in a great many pieces.
    race: giant
    tags: [wild, melee, huge]
    hp: 190
    attack: {cutting: 30}
    strikes: 2
    accuracy: 75
    defense: 16
    resist: {cold: 50, poison: 50}
    initiative: 18
    per_level: {hp: 18, attack: {cutting: 2}}
    traits: [regrowth]
    effects: [{stat: attack, percent: 25, when: marsh}]
    population: 4
    heal: 80
    cost: 145
    carry: 60
  bonewalker:
    label: Bonewalker
    description: Never runs, and arrows pass between its ribs. A club takes it apart.
    lore: The old kings' soldiers were sworn until relieved, and nobody is left with the authority.
    race: undead
    tags: [wild, foot, melee]
    hp: 22
    attack: {cutting: 18}
    accuracy: 70
    resist: {pierce: 60, cutting: 20}
    initiative: 17
    per_level: {hp: 2, accuracy: 3}
    traits: [deathless]
    heal: 4
    cost: 26
  barrow_wight:
    label: Barrow wight
    description: Frightens armies, rusts their armour and chills through what is left. Take fire, or a barrow blade.
    lore: It was buried with everything that it owned, and it has counted.
    race: undead
    mission: reserve
    tags: [wild, foot, melee, caster]
    hp: 110
    attack: {cold: 34}
    accuracy: 85
    defense: 12
    terror: 35
    mana: 16
    spell_resist: 25
    spells: [rust, frostbite]
    per_level: {hp: 10, attack: {cold: 3}, mana: 2}
    traits: [deathless]
    population: 3
    heal: 20
    cost: 110
  wisp:
    label: Wisp
    description: Very hard to hit, and a spell that cannot miss puts it out.
    lore: A spark from a well, looking for the way back. Those who follow one do find a well.
    race: elemental
    mission: archers
    tags: [wild, ranged]
    hp: 12
    attack: {lightning: 12}
    accuracy: 90
    range: 2
    dodge: 45
    resist: {lightning: 100}
    moves: 4
    initiative: 30
    per_level: {hp: 1, attack: {lightning: 1}}
    heal: 12
    cost: 27
  menhir:
    label: Menhir
    description: A standing stone that has stopped standing. Outwalk it, rust it, or use anything but steel.
    lore: The ring at Callow had nineteen stones at the last count, and twelve at the one before.
    race: elemental
    mission: reserve
    tags: [wild, melee, huge]
    hp: 220
    attack: {blunt: 60}
    accuracy: 70
    defense: 20
    defense_vs: {cutting: 30, pierce: 30}
    moves: 1
    initiative: 12
    mana: 9
    spells: [rockfall]
    per_level: {hp: 20, defense: 2}
    traits: [deathless]
    population: 6
    heal: 20
    cost: 210
  salamander:
    label: Salamander
    description: Spits fire past any armour, and cannot be burned. The Ashen hardly notice it.
    lore: Smiths used to say that one lived in every good forge. They have stopped saying it fondly.
    race: drake
    mission: archers
    tags: [wild, beast, ranged]
    hp: 52
    attack: {fire: 26}
    accuracy: 80
    range: 3
    defense: 6
    resist: {fire: 100}
    morale: 75
    per_level: {hp: 5, attack: {fire: 2}}
    population: 2
    heal: 18
    cost: 50
  wyvern:
    label: Wyvern
    description: Reaches the back line in one turn, with a sting that kills mages. Massed bows bring it down.
    lore: Too heavy to fly far and too proud to walk, it travels in a series of attacks.
    race: drake
    mission: maneuver
    tags: [wild, beast, melee, huge]
    hp: 150
    attack: {pierce: 22, poison: 12}
    strikes: 2
    accuracy: 85
    defense: 6
    resist: {poison: 75}
    moves: 6
    initiative: 26
    per_level: {hp: 14, attack: {poison: 2}}
    effects: [{stat: dodge, add: 15, versus: melee}]
    population: 5
    heal: 45
    cost: 134
    carry: 40
  dragon:
    label: Dragon
    description: A match for an army. Come spread out, with drakeskin, rime axes and a curse or two.
    lore: There are nine, as there are nine wells. Whether they came out or were what the lids were for, they have not said.
    race: drake
    tags: [wild, beast, melee, huge]
    hp: 900
    attack: {cutting: 50, fire: 16}
    strikes: 4
    accuracy: 90
    defense: 24
    resist: {fire: 100, poison: 50}
    morale: 200
    moves: 3
    initiative: 22
    mana: 30
    spell_resist: 40
    spells: [dragonfire]
    per_level: {hp: 70, attack: {cutting: 4}, mana: 5}
    traits: [juggernaut]
    max_figures: 1
    population: 20
    heal: 200
    cost: 1200
    carry: 500

# The places that guilds fight for. Each board looks the same after a half turn, so neither side starts ahead.
territories:
  saltgate_docks:
    label: Saltgate Docks
    description: Wharves and warehouses, with the harbour biting into both flanks.
    rank: 1
    mode: skirmish
    max_turns: 200
    default_unit: spearman
    peace: {prices: 5}
    combat: [{stat: dodge, add: 5}]
    board:
      map: |
        . . . ~ ~ ~ ~ ~ . . .
        . . . . ~ ~ V . . . .
        . . % . . . . . . . .
        . . . . . % . . . . .
        . . . . . . . . % . .
        . . . . V ~ ~ . . . .
        . . . ~ ~ ~ ~ ~ . . .
  millers_ford:
    label: Miller's Ford
    description: A river with three crossings, and a mill on each bank.
    rank: 1
    mode: orders
    max_turns: 30
    default_unit: spearman
    peace: {gold: 5}
    combat: [{stat: defense, add: 2}]
    board:
      map: |
        . . w w . ~ . . * . .
        . . V w . . . . . . .
        . . . . . ~ . . * . .
        . . * . . . . . * . .
        . . * . . ~ . . . . .
        . . . . . . . w V . .
        . . * . . ~ . w w . .
  tanners_row:
    label: Tanners' Row
    description: Narrow lanes between the vats, where nobody fights at a distance.
    rank: 1
    mode: skirmish
    max_turns: 200
    default_unit: axeman
    peace: {crafting: 5}
    combat: [{stat: attack, percent: 5}]
    board:
      map: |
        . . ^ . . ^ . . ^ . .
        . . . . % . . . . . .
        . . ^ . . ^ ^ . ^ . .
        . . . . . . . . . . .
        . . ^ . ^ ^ . . ^ . .
        . . . . . . % . . . .
        . . ^ . . ^ . . ^ . .
  drovers_green:
    label: Drovers' Green
    description: Open grazing, where the recruits drill and the horses have room.
    rank: 1
    mode: orders
    max_turns: 30
    default_unit: lancer
    peace: {experience: 5}
    combat: [{stat: accuracy, add: 5}]
    board:
      map: |
        . . . . * . . . w w .
        . . V . . . . . w . .
        . . . . . . n . . . .
        . . . n . . . n . . .
        . . . . n . . . . . .
        . . w . . . . . V . .
        . w w . . . * . . . .
  eel_marsh:
    label: Eel Marsh
    description: Reeds, traps and one dry path, which both sides know.
    rank: 1
    mode: skirmish
    max_turns: 200
    default_unit: nettle_dancer
    peace: {prices: 4, gold: 2}
    combat: [{stat: dodge, add: 6}]
    board:
      map: |
        . . ; ; ; ~ ~ ; ; . .
        . . . ; ; ; ; . ; . .
        . . ; . . ; ; . . . .
        . . . . . . . . . . .
        . . . . ; ; . . ; . .
        . . ; . ; ; ; ; . . .
        . . ; ; ~ ~ ; ; ; . .
  charcoal_wood:
    label: Charcoal Wood
    description: Coppice and smoking clamps, with rides cut through.
    rank: 1
    mode: orders
    max_turns: 30
    default_unit: briar_archer
    peace: {crafting: 6}
    combat: [{stat: accuracy, add: 6}]
    board:
      map: |
        . . * * * . * * . . .
        . . * V . . . * * . .
        . . . . * * . . . . .
        . . * . . . . . * . .
        . . . . . * * . . . .
        . . * * . . . V * . .
        . . . * * . * * * . .
  gallows_hill:
    label: Gallows Hill
    description: One hill, seen from everywhere, and worth dying on.
    rank: 1
    mode: skirmish
    max_turns: 200
    default_unit: skirmisher
    peace: {experience: 6}
    combat: [{stat: hp, percent: 5}]
    board:
      map: |
        . . . * . . . . % . .
        . . . . . . n . . . .
        . . . . n n n . . . .
        . . . . n % n . . . .
        . . . . n n n . . . .
        . . . . n . . . . . .
        . . % . . . . * . . .
  pilgrims_bridge:
    label: Pilgrims' Bridge
    description: Every pilgrim pays a penny, and there is one way round.
    rank: 1
    mode: orders
    max_turns: 30
    default_unit: hoplite
    peace: {gold: 6}
    combat: [{stat: defense, add: 3}]
    board:
      map: |
        . . . . . . . . . . .
        . . V . ~ ~ ~ . n . .
        . . . = ~ ~ ~ . . . .
        . . . . . . . . . . .
        . . . . ~ ~ ~ = . . .
        . . n . ~ ~ ~ . V . .
        . . . . . . . . . . .
  lantern_market:
    label: Lantern Market
    description: Stalls that open at dusk, round a square with a well.
    rank: 1
    mode: skirmish
    max_turns: 200
    default_unit: skirmisher
    peace: {prices: 6}
    combat: [{stat: initiative, add: 2}]
    board:
      map: |
        . . V . V . V . V . .
        . . . . . . . . . . .
        . . % . V . . . % . .
        . . . . . o . . . . .
        . . % . . . V . % . .
        . . . . . . . . . . .
        . . V . V . V . V . .
  beacon_downs:
    label: Beacon Downs
    description: Chalk ridges with a signal fire on each.
    rank: 1
    mode: orders
    max_turns: 30
    default_unit: horse_archer
    peace: {experience: 3, gold: 3}
    combat: [{stat: attack, percent: 5}]
    board:
      map: |
        . . n n . . . . * . .
        . . . n V . . . n . .
        . . . . . . . n n . .
        . . . . . . . . . . .
        . . n n . . . . . . .
        . . n . . . V n . . .
        . . * . . . . n n . .
  ironvein_quarry:
    label: Ironvein Quarry
    description: Terraces of red stone, and the best ore this side of the mountains.
    rank: 2
    mode: orders
    max_turns: 30
    match_budget: 600
    default_unit: cairn_guard
    peace: {crafting: 12}
    combat: [{stat: defense, add: 5}]
    board:
      map: |
        ^ ^ . . ^ ^ ^ . . n . ^ ^
        . . . n . V ^ . . . . . .
        . . = . . . . % . . ^ . .
        . . . . ^ n . . . . . . .
        . . . . . . % . . . . . .
        . . . . . . . n ^ . . . .
        . . ^ . . % . . . . = . .
        . . . . . . ^ V . n . . .
        ^ ^ . n . . ^ ^ ^ . . ^ ^
  drowned_abbey:
    label: The Drowned Abbey
    description: The nave is under water, and the library is not.
    rank: 2
    mode: skirmish
    max_turns: 200
    match_budget: 600
    default_unit: skirmisher
    peace: {experience: 12}
    combat: [{stat: resistance, add: 8}]
    board:
      map: |
        ~ ~ . . ; % % ; . . ~ ~ ~
        . . . . ; . . ; ; . . . .
        . . % . . ~ ~ . . % . . .
        . . . ; . % . . . ; . . .
        . . . . . . o . . . . . .
        . . . ; . . . % . ; . . .
        . . . % . . ~ ~ . . % . .
        . . . . ; ; . . ; . . . .
        ~ ~ ~ . . ; % % ; . . ~ ~
  toll_of_crows:
    label: The Toll of Crows
    description: The only cart road over the range, with a gatehouse at each end.
    rank: 2
    mode: orders
    max_turns: 30
    match_budget: 600
    default_unit: legionary
    peace: {gold: 12}
    combat: [{stat: attack, percent: 10}]
    board:
      map: |
        . . ^ ^ ^ ^ ^ ^ ^ ^ ^ . .
        . . . n . . . . . * . . .
        . . V = . ^ ^ ^ . . . . .
        . . . . ^ ^ n . . . * . .
        . . . . . . . . . . . . .
        . . * . . . n ^ ^ . . . .
        . . . . . ^ ^ ^ . = V . .
        . . . * . . . . . n . . .
        . . ^ ^ ^ ^ ^ ^ ^ ^ ^ . .
  whispering_orchard:
    label: The Whispering Orchard
    description: The trees stand in rows, and repeat what is said between them.
    rank: 2
    mode: skirmish
    max_turns: 200
    match_budget: 600
    default_unit: ash_cantor
    peace: {prices: 10}
    combat: [{stat: dodge, add: 10}]
    board:
      map: |
        . . * . * . * . * . * . .
        . . . . . . . . . . . . .
        . . * . * . w . * . * . .
        . . . . . w w w . . . . .
        . . * . . . o . . . * . .
        . . . . . w w w . . . . .
        . . * . * . w . * . * . .
        . . . . . . . . . . . . .
        . . * . * . * . * . * . .
  cinder_works:
    label: The Cinder Works
    description: Furnaces that have not gone out since the wells opened.
    rank: 2
    mode: skirmish
    max_turns: 200
    match_budget: 600
    default_unit: cinder_blade
    peace: {crafting: 8, gold: 5}
    combat: [{stat: attack, percent: 10}]
    board:
      map: |
        ^ . . % % . ^ . . % . . ^
        . . . . . . ^ . ^ . . . .
        . . V . % . . . % . n . .
        . . . . ^ ^ . . . . . . .
        . . . . ^ . % . ^ . . . .
        . . . . . . . ^ ^ . . . .
        . . n . % . . . % . V . .
        . . . . ^ . ^ . . . . . .
        ^ . . % . . ^ . % % . . ^
  barrow_fields:
    label: The Barrow Fields
    description: Old kings lie under the wheat, and the plough turns up their rings.
    rank: 2
    mode: orders
    max_turns: 30
    match_budget: 600
    default_unit: march_knight
    peace: {experience: 8, gold: 5}
    combat: [{stat: hp, percent: 10}]
    board:
      map: |
        . . w w . . n . . w w . .
        . . w V . . . . . w . . .
        . . . . n . . % . . . n .
        . . = . . w w . . . . . .
        . . . . n . . . n . . . .
        . . . . . . w w . . = . .
        . n . . . % . . n . . . .
        . . . w . . . . . V w . .
        . . w w . . n . . w w . .
  heron_isles:
    label: The Heron Isles
    description: Causeways from island to island, and the salt trade along them.
    rank: 2
    mode: orders
    max_turns: 30
    match_budget: 600
    default_unit: arbalester
    peace: {prices: 8, crafting: 5}
    combat: [{stat: accuracy, add: 12}]
    board:
      map: |
        . . ~ ~ ~ ~ ~ ~ ~ ~ ~ . .
        . . . . ; . V . ; . . . .
        . . ~ ~ ~ . ~ ~ ~ ~ . . .
        . . . ~ * . . ; . ~ . . .
        . . ; . . . . . . . ; . .
        . . . ~ . ; . . * ~ . . .
        . . . ~ ~ ~ ~ . ~ ~ ~ . .
        . . . . ; . V . ; . . . .
        . . ~ ~ ~ ~ ~ ~ ~ ~ ~ . .
  leaden_well:
    label: The Leaden Well
    description: The first well to break its lid. What is learnt here is not forgotten.
    rank: 3
    mode: skirmish
    max_turns: 200
    match_budget: 720
    default_unit: ash_cantor
    peace: {experience: 20, crafting: 10}
    combat: [{stat: hp, percent: 15}]
    board:
      map: |
        ^ ^ . . . % . ~ . % . . . ^ ^
        . . . * . . . . . . . n . . .
        . . % . . ; ; . % . . . % . .
        . . . . % . . o . . ; . . . .
        . . n . . . % o % . . . n . .
        . . . . ; . . o . . % . . . .
        . . % . . . % . ; ; . . % . .
        . . . n . . . . . . . * . . .
        ^ ^ . . . % . ~ . % . . . ^ ^
  kings_mint:
    label: The King's Mint
    description: The dies are still in the presses, behind two lines of ditch.
    rank: 3
    mode: orders
    max_turns: 30
    match_budget: 720
    default_unit: legionary
    peace: {gold: 20, prices: 10}
    combat: [{stat: defense, add: 8}]
    board:
      map: |
        ^ . . * . . = . = . . * . . ^
        . . V . . . = . . . n . . . .
        . . . . % . . . V . . . . * .
        . . = . . . ^ . . . % . . . .
        . . . . = . . V . . = . . . .
        . . . . % . . . ^ . . . = . .
        . * . . . . V . . . % . . . .
        . . . . n . . . = . . . V . .
        ^ . . * . . = . = . . * . . ^
  ninth_crown:
    label: The Ninth Crown
    description: A throne room with no roof. Whoever holds it is called king until Saturday.
    rank: 3
    mode: skirmish
    max_turns: 200
    match_budget: 720
    default_unit: legionary
    peace: {experience: 12, gold: 12, prices: 5}
    combat: [{stat: attack, percent: 15}]
    board:
      map: |
        ^ ^ ^ . . % . . . % . . ^ ^ ^
        ^ . . . . % ^ n . % . . . . ^
        . . . % . . . . . . . % . . .
        . . . . . % . o . % . . . . .
        . . n . . . . % . . . . n . .
        . . . . . % . o . % . . . . .
        . . . % . . . . . . . % . . .
        ^ . . . . % . n ^ % . . . . ^
        ^ ^ ^ . . % . . . % . . ^ ^ ^

# What a world needs: its land, districts, lairs and progression tree.
realm:
  races: [marchfolk, cairnborn, thornkin, ashen]
  start_units: {sovereign: 1, hunter: 20, worker: 10}

  biomes:
    grass: {game: 400}
    forest: {wetness: [64, 100], fertility: 75, game: 1200}
    hill: {height: [78, 94], fertility: 60, game: 600}
    marsh: {height: [13, 24], wetness: [55, 100], fertility: 130, game: 800}
    mountain: {height: [94, 100], fertility: 20}
    water: {height: [0, 13], fertility: 120}

  districts:
    farm:
      label: Farm
      description: Grows food, as far as the climate allows.
      price: 180
      work: 90
      at_start: 2
      gives: {food: 600}
    urban:
      label: Urban district
      description: Houses people, and its market pays tolls.
      price: 220
      work: 110
      at_start: 1
      gives: {housing: 600, gold: 20}
    workshop:
      label: Workshop
      description: Speeds all building and recruiting.
      price: 240
      work: 100
      at_start: 1
      gives: {production: 35}
    temple:
      label: Temple
      description: Adds research, and culture that lets more allies into the garrison.
      price: 260
      work: 130
      gives: {research: 30, culture: 60}
    walls:
      label: Walls
      description: The garrison fights fortified, and has room for more allies.
      price: 300
      work: 180
      gives: {fortification: 80}

  progression:
    irrigation: {label: Irrigation, description: Ditches bring the river to the fields., cost: 60, raises: {food: 12}}
    masonry: {label: Masonry, description: Stone stands higher than timber., cost: 70, raises: {housing: 12, fortification: 25}}
    horsemanship: {label: Horsemanship, description: Riders for the wings., cost: 80, unlocks: [lancer, horse_archer]}
    war_paths: {label: War paths, description: The tribes know every short cut., cost: 60, for: tribal, traits: war_paths}
    warding: {label: Warding, description: The first safe use of the wells., cost: 90, traits: warder, unlocks: [mage, ash_cantor]}

    coinage: {label: Coinage, description: Taxes that can be counted., cost: 180, requires: masonry, raises: {gold: 15}}
    writing: {label: Writing, description: What is learnt stays learnt., cost: 160, requires: irrigation, raises: {research: 25, culture: 25}}
    warbands: {label: Warbands, description: Larger hosts under one chief., cost: 170, requires: war_paths, disorderly_stack: 1}
    hidden_camps: {label: Hidden camps, description: Somewhere to run to., cost: 150, requires: war_paths, for: guerrilla, traits: hidden_camps}
    couched_lance: {label: Couched lance, description: The horse's weight behind the point., cost: 220, requires: horsemanship, for: chivalry, traits: couched_lance}
    the_wheel: {label: The wheel, description: Chariots and baggage carts., cost: 190, requires: horsemanship, unlocks: chariot, traits: pack_trains}

    crop_rotation: {label: Crop rotation, description: No field lies idle., cost: 500, requires: writing, raises: {food: 18}}
    craft_halls: {label: Craft halls, description: Masters and their apprentices., cost: 500, requires: coinage, raises: {production: 25}}
    census: {label: Census, description: "More can be called up, so each draft costs less.", cost: 550, requires: [writing, warbands], manpower: 8}
    blood_oath: {label: Blood oath, description: Nobody comes home first., cost: 450, requires: warbands, for: tribal, traits: blood_oath}
    roads: {label: Roads, description: Foot that keeps up with the news., cost: 600, requires: [the_wheel, masonry], traits: forced_march}
    beast_taming: {label: Beast taming, description: Elephants and heavy horse., cost: 650, requires: couched_lance, unlocks: [war_elephant, march_knight]}
    alchemy: {label: Alchemy, description: Pitch that burns on water., cost: 550, requires: [warding, writing], unlocks: fire_thrower}

    drill: {label: Drill, description: Ranks and files. Organized troops can be raised., cost: 1500, requires: [census, craft_halls], organizes: true}
    tempering: {label: Tempering, description: An edge that lasts the battle., cost: 1800, requires: craft_halls, traits: tempered}
    aqueducts: {label: Aqueducts, description: Cities that outgrow their wells., cost: 1800, requires: [crop_rotation, craft_halls], raises: {housing: 25}}
    war_drums: {label: War drums, description: Heard a day's march off., cost: 1500, requires: beast_taming, for: juggernaut, traits: war_drums}
    well_lore: {label: Well lore, description: The deep water., cost: 2200, requires: alchemy, traits: well_sworn}

    hedge_of_spears: {label: Hedge of spears, description: Four ranks of points., cost: 3500, requires: drill, for: spearmen, traits: hedge_of_spears}
    shield_drill: {label: Shield drill, description: Each covers the next., cost: 4000, requires: drill, for: tank, traits: shield_drill}
    cohorts: {label: Cohorts, description: "Legionaries, and more of them to a camp.", cost: 5000, requires: drill, unlocks: legionary, organized_stack: 2}
    banking: {label: Banking, description: Gold that works while it waits., cost: 6000, requires: aqueducts, raises: {gold: 25}}

    bronze_facing: {label: Bronze facing, description: Shields that do not split., cost: 10000, requires: [shield_drill, tempering], for: tank, traits: bronze_facing}
    eagle_standard: {label: Eagle standard, description: Something worth standing for., cost: 12000, requires: cohorts, for: legion, traits: eagle_standard}

  lairs:
    wolf_den: {label: Wolf den, creature: wolf, figures: 9, gold: 150, weight: 3}
    tusker_wallow: {label: Tusker wallow, creature: tusker, figures: 9, gold: 300, weight: 3}
    bone_pit: {label: Bone pit, creature: bonewalker, figures: 36, gold: 420, weight: 3}
    spider_hollow: {label: Spider hollow, creature: loom_spider, figures: 27, gold: 650, tier: 2, weight: 2}
    wisp_mere: {label: Wisp mere, creature: wisp, figures: 48, gold: 700, tier: 2, weight: 2}
    ogre_camp: {label: Ogre camp, creature: ogre, figures: 15, gold: 800, tier: 2, weight: 2}
    salamander_vent: {label: Salamander vent, creature: salamander, figures: 27, gold: 900, tier: 2}
    troll_fen: {label: Troll fen, creature: fen_troll, figures: 18, gold: 1500, tier: 3}
    barrow: {label: Barrow, creature: barrow_wight, figures: 21, gold: 1600, tier: 3}
    stone_ring: {label: Stone ring, creature: menhir, figures: 15, gold: 1500, tier: 3}
    wyvern_crag: {label: Wyvern crag, creature: wyvern, figures: 18, gold: 1900, tier: 3}
    dragon_well: {label: Dragon's well, creature: dragon, gold: 1000, tier: 3}

  # Of one piece. Any other item costs item_price.
  prices:
    buckler: 4
    light_leather: 6
    long_spear: 6
    short_sword: 5
    quilted_coat: 6
    ring_mail: 12
    heavy_armour: 16
    door_shield: 14
    ember_brand: 16
    rime_axe: 18
    storm_lance: 20
    quarry_maul: 18
    windlass_crossbow: 20
    cairn_plate: 26
    drakeskin: 22
    thunder_rod: 120
    well_flask: 40
    rowan_staff: 25
