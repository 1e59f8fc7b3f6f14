/* Fray, a war engine for strategy games. This header brings in the whole public API. */
#ifndef FRAY_FRAY_H
#define FRAY_FRAY_H

#include <fray/battle.h>
#include <fray/engine.h>
#include <fray/odds.h>
#include <fray/scenario.h>
#include <fray/status.h>

#endif
