#include "realm/cities/projects.h"

#include "base/number.h"
#include "realm/armies/stack.h"
#include "realm/cities/city.h"
#include "realm/world/news.h"

/* amount * part / whole, rounded down, and all of it when the part is the whole. */
static int64_t portion(int64_t amount, int64_t part, int64_t whole)
{
    return part >= whole ? amount : fewer(amount, whole_down((double)amount * (double)part / (double)whole));
}

void project_cancel(Realm *realm, City *city, Project *project)
{
    Lair *lair = project->lair ? &realm->lairs[project->lair - 1] : NULL;
    if (lair && lair->owner)
        lair->figures =
            fewer(lair->figures + project->figures - project->made, realm->rules->lairs[lair->kind].figures);
    city->people += project_people(realm, project);
    city->owner->gold += project->gold;
    books_enter(&realm->books, BOOK_GOLD, CAUSE_REFUNDS, project->gold);
    list_remove(&city->projects, project);
}

int city_turns_for(const Economy *economy, const Project *project, int64_t work, bool is_district)
{
    int64_t districts = is_district ? work : 0;
    FOR_EACH_ITEM (Project, queued, economy->city->projects) {
        work += queued->work - queued->done;
        districts += queued->district == NONE ? 0 : queued->work - queued->done;
        if (queued == project) break;
    }
    double production = (double)economy_yield(economy, YIELD_PRODUCTION).total;
    double all = production + (double)economy_handiwork(economy, JOB_BUILD);
    if (all <= 0 || (production <= 0 && work > districts)) return 0;
    double for_recruits = work > districts ? (double)(work - districts) / production : 0;
    return (int)smaller(larger(1, round_up(larger((double)work / all, for_recruits))), 1e6);
}

/* The unit that the project's earlier figures joined, if it is still in the city with room for more. */
static Troop *unit_in_training(const City *city, const Project *project)
{
    Troop *troop = player_troop(city->owner, project->troop);
    if (!troop || troop->stack->space != city->space || troop->level > 1) return NULL;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        if (troop->equipment[slot] != troop->profile->unit.type->equipment[slot]) return NULL;
    return troop->state.figures + project->figures - project->made <= troop->profile->most_figures ? troop : NULL;
}

static void arm_recruits(Realm *realm, City *city, Project *project)
{
    int64_t ready = portion(project->figures, project->done, project->work) - project->made;
    if (ready <= 0) return;
    Troop *troop = unit_in_training(city, project);
    if (!troop && (troop = troop_raise(realm, city->owner, project->type))) {
        if (calling_of(realm, troop)->is_hero) troop->name = made_up_name(&realm->arena, (uint64_t)troop->id, false);
        city_quarter(realm, city, troop);
    }
    if (!troop) return;
    troop_gain(realm, troop, ready, CAUSE_RECRUITS);
    project->gold -= portion(project->gold, ready, project->figures - project->made);
    project->made += ready;
    project->troop = troop->id;
    const Entry *type = &realm->pack->types[project->type].entry;
    if (project->made == project->figures)
        tell(realm, city->owner, TIDING_RECRUITED,
             (Facts){.city = city, .troop = troop, .id = type->name, .count = project->figures},
             "%s has raised a unit: %s, %.0f strong.", city->name, label_of(type->source), (double)project->figures);
}

static void finish_district(Realm *realm, City *city, const Project *project)
{
    const District *district = &realm->rules->districts[project->district];
    city->districts[project->district]++;
    tell(realm, city->owner, TIDING_BUILT, (Facts){.city = city, .id = district->name}, "%s has built: %s.", city->name,
         district->label);
}

static void put_in(Project *project, int64_t *work)
{
    int64_t used = fewer(*work, project->work - project->done);
    project->done += used;
    *work -= used;
}

/* Each district is paid for when its repair is done, and waits while the gold is lacking. */
static void repair(Realm *realm, City *city, int64_t work)
{
    double share = realm_share(realm, REALM_REPAIR_PRICE);
    city->repairs += work;
    for (int i = 0; i < realm->rules->district_names.count; i++) {
        const District *district = &realm->rules->districts[i];
        int64_t needed = whole_up(district->work * share), price = whole_up(district->price * share);
        for (; city->wrecked[i]; city->wrecked[i]--, city->districts[i]++) {
            if (city->repairs < needed || city->owner->gold < price) {
                city->repairs = fewer(city->repairs, needed);
                return;
            }
            city->repairs -= needed;
            city->owner->gold -= price;
            books_enter(&realm->books, BOOK_GOLD, CAUSE_BUILDING, -price);
            tell(realm, city->owner, TIDING_REPAIRED, (Facts){.city = city, .id = district->name, .gold = price},
                 "%s has repaired: %s.", city->name, district->label);
        }
    }
    city->repairs = 0;
}

void city_work(Realm *realm, City *city, const Economy *economy)
{
    int64_t production = economy_yield(economy, YIELD_PRODUCTION).total;
    int64_t building = economy_handiwork(economy, JOB_BUILD);
    int kept = 0;
    FOR_EACH_ITEM (Project, project, city->projects) {
        if (project->district != NONE) put_in(project, &building);
        put_in(project, &production);
        if (project->type != NONE) arm_recruits(realm, city, project);
        if (project->done < project->work)
            city->projects.items[kept++] = project;
        else if (project->district != NONE)
            finish_district(realm, city, project);
    }
    city->projects.count = kept;
    if (economy->hands[JOB_REPAIR]) repair(realm, city, economy_handiwork(economy, JOB_REPAIR));
}
