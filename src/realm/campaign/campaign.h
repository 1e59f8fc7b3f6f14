/* A world that bots play for many turns, and the account of it. */
#ifndef FRAY_REALM_CAMPAIGN_CAMPAIGN_H
#define FRAY_REALM_CAMPAIGN_CAMPAIGN_H

#include "realm/world/realm.h"

typedef struct CampaignOptions {
    int turns;                 /* the most to play; with 0, to the world's end */
    bool story, history, save; /* what the reply is to have */
    Watcher watcher;
} CampaignOptions;

/* Plays a world, which it takes over and frees, and adds the keys of docs/campaign.md to a map. */
void campaign_run(Context *context, Value *reply, Realm *realm, const CampaignOptions *options);

#endif
