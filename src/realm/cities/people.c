#include "realm/cities/people.h"

#include "base/number.h"

int64_t project_people(const Realm *realm, const Project *project)
{
    return project->type == NONE ? 0
                                 : (project->figures - project->made) * realm->rules->callings[project->type].people;
}

Manpower manpower_with(Manpower manpower, int64_t more)
{
    manpower.drafted += more;
    manpower.draft = manpower.drafted ? smaller(1, (double)manpower.drafted / larger(1, (double)manpower.manpower)) : 0;
    return manpower;
}

static void count_in(Manpower *manpower, const Calling *calling, int64_t figures)
{
    manpower->people += figures * calling->people;
    if (!calling->is_settler) manpower->drafted += figures * calling->people;
}

Manpower player_manpower(const Realm *realm, const Player *player)
{
    Manpower manpower = {0};
    FOR_EACH_ITEM (City, city, player->cities) {
        manpower.people += city->people;
        FOR_EACH_ITEM (Project, project, city->projects)
            if (project->type != NONE)
                count_in(&manpower, &realm->rules->callings[project->type], project->figures - project->made);
    }
    FOR_EACH_TROOP (troop, player) count_in(&manpower, calling_of(realm, troop), troop->state.figures);

    double percent = realm->settings[REALM_MANPOWER];
    for (Nodes known = player->nodes; known; known &= known - 1)
        percent += realm->rules->nodes[__builtin_ctzll(known)].manpower;
    manpower.manpower = whole_down((double)manpower.people * smaller(percent, 100) / 100);
    return manpower_with(manpower, 0);
}
