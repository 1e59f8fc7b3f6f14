/* The keys of a pack's `realm`. */
#include "rules/realm.h"
#include "rules/shapes.h"

const char *const JOB_NAMES[] = {"idle", "hunt", "harvest", "build", "repair", NULL};

const Field REALM_SETTING_FIELDS[] = {
#define REALM_SETTING(id, key, type, usual, low, high, meaning) \
    {key, FIELD_##type, meaning, .fallback = (usual), .least = (low), .most = (high)},
#include "rules/realm.def"
#undef REALM_SETTING
    {0}};

const Field YIELD_FIELDS[] = {
    {"food", FIELD_PERCENT, "Food, in the best climate.", .most = 1e6},
    {"housing", FIELD_PERCENT, "Room for people.", .most = 1e6},
    {"production", FIELD_PERCENT, "Production.", .most = 1e6},
    {"gold", FIELD_PERCENT, "Gold.", .most = 1e6},
    {"research", FIELD_PERCENT, "Research.", .most = 1e6},
    {"culture", FIELD_PERCENT, "Culture, which admits reinforcements.", .most = 1e6},
    {"fortification", FIELD_PERCENT, "Fortification. A city with any is walled.", .most = 1e6},
    {0}};
static const Shape YIELD_SHAPE = {"set of yields", {YIELD_FIELDS}};

static const Field BIOME_FIELDS[] = {
    {"height", FIELD_PERCENT, "[from, to], as percentiles of the map's height. The default is all of them.", FORM_LIST,
     .most = 100},
    {"wetness", FIELD_PERCENT, "Likewise. A tile takes the narrowest biome that fits it.", FORM_LIST, .most = 100},
    {"fertility", FIELD_PERCENT, "What farms nearby yield.", .fallback = 100, .most = 1e3},
    {"game", FIELD_WHOLE, "The food that can be hunted on a tile.", .most = 1e9},
    {0}};
static const Shape BIOME_SHAPE = {"biome", {BIOME_FIELDS}};

static const Field DISTRICT_FIELDS[] = {
    {"price", FIELD_WHOLE, "The gold that a city's first one costs.", .most = 1e9},
    {"work", FIELD_WHOLE, "The production that it takes.", .fallback = 1, .least = 1, .most = 1e9},
    {"at_start", FIELD_WHOLE, "How many a player's first city has.", .most = 100},
    {"gives", FIELD_RECORD, "What each one adds to its city.", .shape = &YIELD_SHAPE},
    {0}};
static const Shape DISTRICT_SHAPE = {"district", {DISTRICT_FIELDS, ABOUT_FIELDS}};

static const Field NODE_FIELDS[] = {
    {"cost", FIELD_WHOLE, "The research that it takes.", .required = true, .fallback = 1, .least = 1, .most = 1e12},
    {"requires", FIELD_NAME, "The nodes that must be known first. They are listed before it.", .form = FORM_LIST},
    {"unlocks", FIELD_NAME, "Unit types that cannot be recruited without it.", .form = FORM_LIST},
    {"traits", FIELD_NAME, "Traits for the player's units, where they fit. None may be a subclass.", .form = FORM_LIST},
    {"for", FIELD_NAME, "They go only to types with one of these traits, such as a subclass.", .form = FORM_LIST},
    {"raises", FIELD_RECORD, "The percent that it adds to each city's yields.", .shape = &YIELD_SHAPE},
    {"manpower", FIELD_PERCENT, "What it adds to the percent of the people that can be called up.", .most = 100},
    {"disorderly_stack", FIELD_WHOLE, "The disorderly units that it adds to a tile's limit.", .most = 8},
    {"organized_stack", FIELD_WHOLE, "The organized units that it adds.", .most = 8},
    {"organizes", FIELD_FLAG, .help = "Organized types cannot be recruited without it."},
    {0}};
static const Shape NODE_SHAPE = {"node", {NODE_FIELDS, ABOUT_FIELDS}};

static const Field LAIR_FIELDS[] = {
    {"creature", FIELD_NAME, "The type that lives there, which is tagged wild.", .required = true},
    {"figures", FIELD_WHOLE, "How many.", .fallback = 1, .least = 1, .most = 1e4},
    {"gold", FIELD_WHOLE, "Their hoard.", .most = 1e12},
    {"tier", FIELD_WHOLE, "How dangerous it is said to be.", .fallback = 1, .least = 1, .most = 9},
    {"weight", FIELD_WHOLE, "How common it is.", .fallback = 1, .least = 1, .most = 1e3},
    {0}};
static const Shape LAIR_SHAPE = {"lair", {LAIR_FIELDS, ABOUT_FIELDS}};

static const Field CONTENT_FIELDS[] = {
    {"races", FIELD_NAME, "The races that can be played.", .form = FORM_LIST},
    {"start_units", FIELD_WHOLE, "The figures that a player starts with, by type.", FORM_BY_NAME, .most = 1e6},
    {"biomes", FIELD_RECORD, "The map's terrains. The first is open, and lies round each start.", FORM_BY_NAME,
     .shape = &BIOME_SHAPE},
    {"districts", FIELD_RECORD, "What a city can build.", FORM_BY_NAME, .shape = &DISTRICT_SHAPE},
    {"progression", FIELD_RECORD, "The nodes of the progression tree.", FORM_BY_NAME, .shape = &NODE_SHAPE},
    {"lairs", FIELD_RECORD, "The kinds of lair. The first lies at the gates of each start.", FORM_BY_NAME,
     .shape = &LAIR_SHAPE},
    {"prices", FIELD_WHOLE, "The price of one of each item.", FORM_BY_NAME, .least = 1, .most = 1e9},
    {0}};
const Shape REALM_SHAPE = {"realm section", {REALM_SETTING_FIELDS, CONTENT_FIELDS}};
