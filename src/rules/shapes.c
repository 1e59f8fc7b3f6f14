#include "rules/shapes.h"

#include "rules/level.h"
#include "rules/realm.h"
#include "rules/wars.h"

const char *const SLOT_NAMES[] = {"left_hand", "right_hand", "set", NULL};
const char *const ROLE_NAMES[] = {"soldier", "worker", "mixed", NULL};
const char *const MISSION_NAMES[] = {"attack", "reserve", "archers", "flank", "maneuver", NULL};
const char *const FORMATION_NAMES[] = {"disorderly", "organized", NULL};
const char *const ABILITY_NAMES[] = {"capture", "lockdown", "trample", "shell",    "bombard",
                                     "bomb",    "dig",      "settle",  "leak_gas", NULL};
static const char *const MAKERS[] = {"nothing", "dig", "settle", NULL};
static const char *const DAMAGE_KINDS[] = {"physical", "elemental", NULL};
const char *const SPELL_TARGETS[] = {"enemy", "ally", "any", NULL};

const Field DOCUMENT_FIELDS[] = {
    {"fray", FIELD_WHOLE, "The version of the format.", .fallback = FORMAT_VERSION, .least = 1, .most = 1e9},
    {"$schema", FIELD_TEXT, .help = "For editors; Fray ignores it."},
    {0}};

const Field ABOUT_FIELDS[] = {{"label", FIELD_TEXT, .help = "Its name as players see it."},
                              {"description", FIELD_TEXT, .help = "What it is, for players."},
                              {"lore", FIELD_TEXT, .help = "Its story, for players."},
                              {"icon", FIELD_TEXT, .help = "The name of its icon."},
                              {"meta", FIELD_ANY, .help = "Your own data. Fray ignores it and hands it back."},
                              {0}};

static const Field GRANT_FIELDS[] = {{"tags", FIELD_NAME, "Tags that it gives a unit.", .form = FORM_LIST},
                                     EFFECTS_FIELD("Effects that it gives a unit."),
                                     {"spells", FIELD_NAME, "Spells that it lets a unit cast.", .form = FORM_LIST},
                                     {0}};

#define TRAITS_FIELD                                                         \
    {                                                                        \
        "traits", FIELD_NAME, "Traits that come with it.", .form = FORM_LIST \
    }
#define ONLY_FIELD                                                                                          \
    {                                                                                                       \
        "only", FIELD_NAME, "It fits only units with one of these tags, races or types.", .form = FORM_LIST \
    }

static const Field RACE_FIELDS[] = {TRAITS_FIELD, {0}};
const Shape RACE_SHAPE = {"race", {RACE_FIELDS, GRANT_FIELDS, ABOUT_FIELDS}};

static const Field TRAIT_FIELDS[] = {
    {"subclass", FIELD_FLAG, .help = "A unit has at most two traits that are subclasses."}, ONLY_FIELD, {0}};
const Shape TRAIT_SHAPE = {"trait", {TRAIT_FIELDS, GRANT_FIELDS, ABOUT_FIELDS}};

static const Field ITEM_FIELDS[] = {
    {"slot", FIELD_CHOICE, "Where it goes: left_hand, right_hand or set.", .required = true, .choices = SLOT_NAMES},
    {"weight", FIELD_NUMBER, "What it adds to a figure's load.", .most = 1e9},
    ONLY_FIELD,
    TRAITS_FIELD,
    {0}};
const Shape ITEM_SHAPE = {"item", {ITEM_FIELDS, GRANT_FIELDS, ABOUT_FIELDS}};

static const Field TERRAIN_FIELDS[] = {
    {"cost", FIELD_WHOLE, "The moves that it takes to enter.", .fallback = 1, .least = 1, .most = 1e6},
    {"buildings", FIELD_WHOLE, "The most buildings or trees on a tile.", .most = 100},
    {"building_hp", FIELD_WHOLE, "The hit points of each.", .fallback = 1, .least = 1, .most = 1e9},
    {"becomes", FIELD_NAME, .help = "The terrain that is left when it is destroyed."},
    {"closed", FIELD_FLAG, .help = "Ground units cannot enter it."},
    {"ownable", FIELD_FLAG, .help = "A side can own it."},
    {"trenches", FIELD_FLAG, .help = "It stops and shelters ground units that are not mechanical."},
    {"leaks_gas", FIELD_FLAG, .help = "It leaves gas when it is destroyed."},
    {"made_by", FIELD_CHOICE, "The order that makes it. The first such terrain is the one made.", .choices = MAKERS},
    {"symbol", FIELD_NAME, .help = "The character that stands for it in a map."},
    EFFECTS_FIELD("Effects on a unit that stands there."),
    {0}};
const Shape TERRAIN_SHAPE = {"terrain", {TERRAIN_FIELDS, ABOUT_FIELDS}};

static const Field SPELL_FIELDS[] = {
    {"mana", FIELD_NUMBER, "What it costs to cast.", .most = 1e6},
    {"range", FIELD_WHOLE, "How many tiles away it can be cast.", .fallback = 1, .most = 1e6},
    {"radius", FIELD_WHOLE, "How many tiles around that it reaches.", .most = 1e6},
    {"target", FIELD_CHOICE, "Whom it reaches.", .choices = SPELL_TARGETS},
    {"resistible", FIELD_FLAG, .help = "It takes hold only with chance spell_mastery less spell_resist."},
    {"damage", FIELD_NUMBER, "Damage to every figure, by type.", FORM_BY_NAME, .most = 1e9},
    {"heal", FIELD_NUMBER, "The wounds that it takes from each figure.", .most = 1e9},
    {"turns", FIELD_WHOLE, "How many of its bearer's turns the enchantment lasts; 0 for ever.", .most = 1e6},
    EFFECTS_FIELD("The enchantment that it leaves."),
    {0}};
const Shape SPELL_SHAPE = {"spell", {SPELL_FIELDS, ABOUT_FIELDS}};

static const Field EQUIPMENT_FIELDS[] = {{"left_hand", FIELD_NAME, .help = "An item, or null for none."},
                                         {"right_hand", FIELD_NAME, .help = "An item, or null for none."},
                                         {"set", FIELD_NAME, .help = "What it wears: an item, or null for none."},
                                         {0}};
const Shape EQUIPMENT_SHAPE = {"equipment", {EQUIPMENT_FIELDS}};

static const Field GAIN_FIELDS[] = {
    {"traits", FIELD_NAME, "Traits that come with the level, for each unit that they fit. None may be a subclass.",
     .form = FORM_LIST},
    {"spells", FIELD_NAME, "Spells that come with the level.", .form = FORM_LIST},
    {0}};

static const Field LEVEL_FIELDS[] = {
    {"rank", FIELD_NAME, .help = "What a unit of this level is called. The default is the rank before."},
    {"experience", FIELD_NUMBER, "The experience that it takes: none for the first, and then more for each.",
     .most = MOST_EXPERIENCE},
    {0}};
const Shape LEVEL_SHAPE = {"level", {LEVEL_FIELDS, GAIN_FIELDS}};

static const Field LESSON_FIELDS[] = {{"level", FIELD_WHOLE, "The level that brings it.", .required = true,
                                       .fallback = 1, .least = 1, .most = MOST_LEVEL},
                                      {0}};
const Shape LESSON_SHAPE = {"lesson", {LESSON_FIELDS, GAIN_FIELDS}};

const Shape GROWTH_SHAPE = {"growth", {STAT_FIELDS}};

static const Field TYPE_FIELDS[] = {
    {"race", FIELD_NAME, .help = "Its race, which gives it effects."},
    {"role", FIELD_CHOICE, "A worker never fights.", .choices = ROLE_NAMES},
    {"mission", FIELD_CHOICE, "Its place in an assault.", .choices = MISSION_NAMES},
    {"formation", FIELD_CHOICE, "How it stacks on a map.", .choices = FORMATION_NAMES},
    {"per_level", FIELD_ANY, .help = "What each level after the first adds to any of its stats."},
    TRAITS_FIELD,
    {"equipment", FIELD_RECORD, "What it carries unless a unit says otherwise.", .shape = &EQUIPMENT_SHAPE},
    {"learns", FIELD_RECORD, "The traits and spells that it gains at certain levels.", FORM_LIST,
     .shape = &LESSON_SHAPE},
    {"abilities", FIELD_NAME, "What it can do beside fight.", .form = FORM_LIST},
    {0}};
const Shape TYPE_SHAPE = {"unit type", {TYPE_FIELDS, STAT_FIELDS, GRANT_FIELDS, ABOUT_FIELDS}};

static const Field SHEET_FIELDS[] = {
    {"columns", FIELD_NAME, "What each of the sheet's own headings means, as in Health: hp.", .form = FORM_BY_NAME},
    {"ignore", FIELD_NAME, "The headings of columns to leave out.", .form = FORM_LIST},
    {0}};
const Shape SHEET_SHAPE = {"sheet", {SHEET_FIELDS}};

static const Field PACK_FIELDS[] = {
    {"name", FIELD_NAME, .help = "The pack's name."},
    {"extends", FIELD_ANY, .help = "The pack that this one changes: a built-in name, a path, or a pack in place."},
    {"damage_types", FIELD_CHOICE, "Each damage type, and its kind.", FORM_BY_NAME, .choices = DAMAGE_KINDS},
    {"tags", FIELD_NAME, "Tags that effects may name although nothing has them yet.", .form = FORM_LIST},
    {"races", FIELD_RECORD, "The races.", FORM_BY_NAME, .shape = &RACE_SHAPE},
    {"traits", FIELD_RECORD, "The traits and subclasses.", FORM_BY_NAME, .shape = &TRAIT_SHAPE},
    {"items", FIELD_RECORD, "The equipment.", FORM_BY_NAME, .shape = &ITEM_SHAPE},
    {"terrain", FIELD_RECORD, "The kinds of ground.", FORM_BY_NAME, .shape = &TERRAIN_SHAPE},
    {"spells", FIELD_RECORD, "The spells and enchantments.", FORM_BY_NAME, .shape = &SPELL_SHAPE},
    {"levels", FIELD_RECORD, "The levels that experience earns, from the first. With none, no unit rises.", FORM_LIST,
     .shape = &LEVEL_SHAPE},
    {"units", FIELD_RECORD,
     "The unit types, or the path of a CSV file that has them. A null removes one that is inherited.", FORM_BY_NAME,
     .shape = &TYPE_SHAPE},
    {"sheet", FIELD_RECORD, "How to read a CSV file that has headings of its own.", .shape = &SHEET_SHAPE},
    {"realm", FIELD_RECORD, "The settings, land, districts, lairs and progression of a world.", .shape = &REALM_SHAPE},
    {"wars", FIELD_RECORD, "The settings of territory wars.", .shape = &WARS_SHAPE},
    {"territories", FIELD_RECORD, "The places that guilds fight for. A null removes one that is inherited.",
     FORM_BY_NAME, .shape = &TERRITORY_SHAPE},
    {0}};
const Shape PACK_SHAPE = {"pack", {DOCUMENT_FIELDS, PACK_FIELDS, SETTING_SECTIONS, ABOUT_FIELDS}};
