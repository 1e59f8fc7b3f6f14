/** The icons of game-icons.net that the client carries, and the words in a name that call for each. */

/** For a unit type. The first icon with a word that is in its name wins; failing that, with one of its tags. */
export const UNIT_ICONS = {
  elephant: "elephant mammoth",
  chariot: "chariot",
  cavalry: "horse rider cavalry scout",
  "mounted-knight": "lancer knight paladin mounted",
  crossbow: "crossbow arbalest",
  "throwing-ball": "sling thrower grenad",
  bowman: "archer bow ranger ranged",
  spartan: "hoplite phalan",
  "roman-shield": "legion",
  pikeman: "spear pike halberd guard",
  "battle-axe": "axe berserk",
  caveman: "skirmisher javelin hunter",
  farmer: "militia peasant",
  miner: "worker builder",
  catapult: "catapult trebuchet siege ballista",
  crown: "sovereign king queen champion hero",
  "holy-symbol": "priest cleric healer",
  "wizard-face": "mage wizard sorcer witch stormcaller cantor warlock druid shaman necroman caster",
  hood: "rogue assassin thief bandit dancer wayfinder",
  "dragon-head": "dragon drake wyrm wyvern",
  troll: "troll",
  ogre: "ogre giant monster",
  "goblin-head": "goblin darkling imp",
  skeleton: "skeleton bone undead",
  ghost: "ghost wraith wight spirit wisp",
  "golem-head": "golem menhir elemental",
  "spider-alt": "spider",
  "bear-head": "bear",
  boar: "boar tusker",
  salamander: "salamander lizard",
  "wolf-head": "wolf hound beast wild",
  "lee-enfield": "rifle musket",
  "machine-gun": "gunner",
  mortar: "sapper mortar artillery cannon",
  tank: "tank",
  zeppelin: "zeppelin airship",
  "old-wagon": "settler wagon",
  "scout-ship": "bomber",
  starfighter: "craft",
  spaceship: "escort cruiser",
  "interceptor-ship": "capital battleship",
  "space-shuttle": "freighter",
  "defense-satellite": "station",
  swordman: "sword",
} as const;

/** For a terrain that is a building of one kind, by its name. */
export const TERRAIN_ICONS = {
  "ancient-ruins": "ruin",
  well: "well spring",
  watchtower: "outpost tower",
  barn: "farm",
  "barracks-tent": "barracks camp",
  factory: "industry",
  "control-tower": "airfield",
} as const;

/** For a spell, by its name. */
export const SPELL_ICONS = {
  fireball: "fire dragonfire kindle flame burn",
  "lightning-arc": "lightning storm thunder",
  "snowflake-1": "frost ice cold",
  "poison-gas": "miasma poison plague",
  "falling-rocks": "rock quake",
  healing: "mend heal cure sweet",
  run: "haste",
  "checked-shield": "ward stoneskin shield",
  "spider-web": "web",
} as const;

/** For a guild's symbol. */
export const SYMBOL_ICONS = {
  lion: "lion",
  "wolf-head": "wolf wolves",
  "eagle-emblem": "eagle hawk falcon",
  "dragon-head": "dragon",
  "bear-head": "bear",
  boar: "boar",
  "stag-head": "stag",
  snake: "snake serpent",
  "horse-head": "horse",
  "white-tower": "tower",
  crown: "crown",
  raven: "raven crow",
  broadsword: "sword",
  "battle-axe": "axe",
  "thor-hammer": "hammer",
  "checked-shield": "shield",
  anchor: "anchor",
  "round-star": "star",
  sun: "sun",
  moon: "moon",
  flame: "flame fire",
  oak: "oak tree",
  rose: "rose",
  "death-skull": "skull",
} as const;

const SIGNS = [
  "broken-shield",
  "castle",
  "cave-entrance",
  "crossed-swords",
  "flying-flag",
  "hourglass",
  "laurels-trophy",
  "magic-swirl",
  "scales",
  "sleepy",
  "targeting",
  "terror",
] as const;

const TABLES = [UNIT_ICONS, TERRAIN_ICONS, SPELL_ICONS, SYMBOL_ICONS] as const;

type KeysOf<Table> = Table extends unknown ? keyof Table : never;

export type IconName = KeysOf<(typeof TABLES)[number]> | (typeof SIGNS)[number];

export const ICON_NAMES = [...TABLES.flatMap((table) => Object.keys(table)), ...SIGNS] as IconName[];
