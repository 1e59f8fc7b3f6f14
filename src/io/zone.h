/* IANA time zones and iCalendar text, through libical. A build without libical knows only UTC, and says so. */
#ifndef FRAY_IO_ZONE_H
#define FRAY_IO_ZONE_H

#include "base/context.h"
#include "io/moment.h"

#define UTC_ZONE "UTC"

/* The proper spelling of the zone that a value names, or UTC_ZONE for no value. It refuses one that is not known. */
const char *zone_read(Context *context, const Value *value);

/* The seconds by which the clocks of a zone that was read are ahead of UTC at a moment. */
int zone_offset(const char *zone, Moment moment);

/* Appointments that differ only in when they start. */
typedef struct Appointments {
    const char *title, *description;
    const Moment *starts;
    int count;
    int seconds; /* that each lasts */
    Moment written;
} Appointments;

/* An iCalendar file. Returns NULL, and reports why, if it cannot be made. */
const char *ical_write(Context *context, const Appointments *appointments);

#endif
