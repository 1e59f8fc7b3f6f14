#include "battle/assault/pour.h"

void group_merge(Group *into, Group *from)
{
    for (const Company *company = from->companies; company < from->companies + from->count; company++) {
        if (company->figures == 0) continue;
        Company *same = into->companies, *end = same + into->count;
        while (same < end && same->pool != company->pool) same++;
        if (same == end) {
            group_add(into, *company);
        } else {
            same->figures += company->figures;
            into->figures += company->figures;
        }
    }
    from->count = from->specialists = 0;
    from->figures = 0;
}

/* The effort that each figure of the companies that outlast the pour takes. A company is destroyed once that reaches
 * 1 / power, and leaves the rest of its share to the others, which may destroy more of them. */
static double effort_on_each(const Pour *pour, double effort)
{
    const Company *companies = pour->onto.group->companies;
    double sharing = pour->harmed, each = effort / sharing;
    for (;;) {
        double spare = effort, outlasting = 0;
        for (int i = 0; i < pour->onto.count; i++) {
            double power = pour->hurts[i].power;
            if (power * each >= 1)
                spare -= companies[i].figures / power;
            else if (power > 0)
                outlasting += companies[i].figures;
        }
        if (outlasting >= sharing || outlasting == 0) return each;
        sharing = outlasting;
        each = larger(each, spare / sharing);
    }
}

/* A remainder of more than half a figure kills one more. This is round_up(dead - 0.5), without a call into libm. */
static double whole_dead(double dead)
{
    double whole = (double)(int64_t)dead;
    return whole + (dead - whole > 0.5 + slack(dead));
}

double pour_out(Pour *pour, double effort)
{
    const Company *companies = pour->onto.group->companies;
    Hurt *hurts = pour->hurts;
    if (effort >= pour->need) {
        for (int i = 0; i < pour->onto.count; i++) hurts[i].dead = hurts[i].power > 0 ? companies[i].figures : 0;
        pour->effort = pour->need;
        return effort - pour->need;
    }
    double each = effort_on_each(pour, effort);
    for (int i = 0; i < pour->onto.count; i++)
        hurts[i].dead = whole_dead(smaller(hurts[i].power * each, 1) * companies[i].figures);
    pour->effort = effort;
    return 0;
}

double pour_land(const Pour *pour)
{
    Group *group = pour->onto.group;
    double total = 0;
    for (int i = 0; i < pour->onto.count; i++) {
        double dead = smaller(pour->hurts[i].dead, group->companies[i].figures);
        group->companies[i].figures -= dead;
        total += dead;
    }
    group->figures -= total;
    return total;
}
