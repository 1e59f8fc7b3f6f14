#include "io/zone.h"

#include "base/hash.h"
#include "io/field.h"
#include "io/fold.h"

#include <string.h>

#ifdef FRAY_TIME_ZONES

#include <inttypes.h>
#include <libical/ical.h>
#include <pthread.h>

/* libical keeps its zones in tables that the whole process shares, and fills them as they are asked for. */
static pthread_mutex_t ical_mutex = PTHREAD_MUTEX_INITIALIZER;

static Names listed_zones(Arena *arena)
{
    Names names = {0};
    icalarray *zones = icaltimezone_get_builtin_timezones();
    for (size_t i = 0; zones && i < zones->num_elements; i++) {
        const char *name = icaltimezone_get_location(icalarray_element_at(zones, i));
        if (name) names_add(&names, arena, fold_name(arena, name), arena_text(arena, name, strlen(name)));
    }
    return names;
}

/* libical takes a name as a path under the system's zones, so only what a zone's name can hold is passed on. */
static bool is_zone(const char *name)
{
    static const char FIT[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/_+-";
    if (name[0] < 'A' || name[0] > 'Z' || name[strspn(name, FIT)]) return false;
    icaltimezone *zone = icaltimezone_get_builtin_timezone(name);
    return zone && icaltimezone_get_component(zone);
}

static const char *find_zone(Context *context, const Value *value, const char *key)
{
    Arena scratch = {0};
    pthread_mutex_lock(&ical_mutex);
    Names zones = listed_zones(&scratch);
    int listed = names_find(&zones, key);
    /* Older names, such as US/Eastern, are not listed. */
    const char *name = listed == NONE || !zones.items ? value->text : zones.items[listed].spelling;
    bool known = is_zone(name);
    pthread_mutex_unlock(&ical_mutex);

    if (!known)
        refuse(context, value, "known_zone", "unknown time zone %s%s", quoted(context, name),
               nearest_name(key, &zones) ? suggestion(context, key, &zones)
                                         : "; give an IANA name, such as Europe/Zurich");
    name = known ? arena_text(context->arena, name, strlen(name)) : UTC_ZONE;
    context_release(context, &scratch);
    return name;
}

static struct icaltimetype ical_time(Moment moment)
{
    return icaltime_from_timet_with_zone((time_t)moment, false, icaltimezone_get_utc_timezone());
}

int zone_offset(const char *zone, Moment moment)
{
    if (strcmp(zone, UTC_ZONE) == 0) return 0;
    pthread_mutex_lock(&ical_mutex);
    struct icaltimetype time = ical_time(moment);
    int offset = icaltimezone_get_utc_offset_of_utc_time(icaltimezone_get_builtin_timezone(zone), &time, NULL);
    pthread_mutex_unlock(&ical_mutex);
    return offset;
}

/* An appointment's id follows from its title and its start, so that importing a file twice adds nothing. */
static icalcomponent *new_appointment(Arena *arena, const Appointments *all, Moment start)
{
    icalcomponent *event = icalcomponent_new_vevent();
    if (!event) return NULL;
    icalcomponent_set_uid(
        event, arena_format(arena, "fray-%016" PRIx64 "-%" PRId64, hash_text(HASH_START, all->title), start));
    icalcomponent_set_dtstamp(event, ical_time(all->written));
    icalcomponent_set_dtstart(event, ical_time(start));
    icalcomponent_set_dtend(event, ical_time(start + all->seconds));
    icalcomponent_set_summary(event, all->title);
    icalcomponent_set_description(event, all->description);
    return event;
}

static char *calendar_text(Arena *arena, const Appointments *all)
{
    icalcomponent *calendar = icalcomponent_new_vcalendar();
    if (!calendar) return NULL;
    icalcomponent_add_property(calendar, icalproperty_new_version("2.0"));
    icalcomponent_add_property(calendar, icalproperty_new_prodid("-//Fray//Territory wars//EN"));
    int added = 0;
    for (; added < all->count; added++) {
        icalcomponent *event = new_appointment(arena, all, all->starts[added]);
        if (!event) break;
        icalcomponent_add_component(calendar, event);
    }
    char *text = added == all->count ? icalcomponent_as_ical_string_r(calendar) : NULL;
    icalcomponent_free(calendar);
    return text;
}

const char *ical_write(Context *context, const Appointments *appointments)
{
    pthread_mutex_lock(&ical_mutex);
    char *text = calendar_text(context->arena, appointments);
    const char *copy = text ? arena_text(context->arena, text, strlen(text)) : NULL;
    icalmemory_free_buffer(text);
    pthread_mutex_unlock(&ical_mutex);
    if (!copy) report_no_memory(context);
    return copy;
}

#else

static const char *find_zone(Context *context, const Value *value, const char *key)
{
    (void)key;
    refuse(context, value, "known_zone",
           "this build of Fray has no libical, so its only time zone is UTC; use that, or count turns");
    return UTC_ZONE;
}

int zone_offset(const char *zone, Moment moment)
{
    (void)zone, (void)moment;
    return 0;
}

const char *ical_write(Context *context, const Appointments *appointments)
{
    (void)appointments;
    report(context, NULL, "this build of Fray has no libical, so it cannot write iCalendar");
    return NULL;
}

#endif

const char *zone_read(Context *context, const Value *value)
{
    const char *name = read_name(context, value);
    const char *key = name ? fold_name(context->arena, name) : "utc";
    return strcmp(key, "utc") == 0 || strcmp(key, "gmt") == 0 ? UTC_ZONE : find_zone(context, value, key);
}
