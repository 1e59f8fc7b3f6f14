#include "call/catalog.h"

#include "io/fold.h"
#include "rules/shapes.h"

#include <string.h>

const Shape *shape_held_by(const Field *field)
{
    if (field->shape || field->kind != FIELD_ANY) return field->shape;
    if (strcmp(field->name, "rules") == 0 || strcmp(field->name, "extends") == 0) return &PACK_SHAPE;
    return strcmp(field->name, "per_level") == 0 ? &GROWTH_SHAPE : NULL;
}

int catalog_add(Catalog *catalog, Arena *arena, const Shape *shape)
{
    int number = 0;
    while (number < catalog->names.count && catalog->shapes[number] != shape) number++;
    if (number < catalog->names.count) return number;

    /* Two modes may each have a "side" of their own. */
    const char *name = shape->name;
    for (int twin = 2; names_find(&catalog->names, fold_name(arena, name)) != NONE && !arena->failed; twin++)
        name = arena_format(arena, "%s %d", shape->name, twin);
    const Shape **shapes = arena_grow(arena, catalog->shapes, (size_t)number, sizeof(Shape *));
    if (!shapes) return NONE;
    catalog->shapes = shapes;
    if (names_add(&catalog->names, arena, fold_name(arena, name), name) != number) return NONE;
    shapes[number] = shape;

    FOR_EACH_FIELD (field, shape)
        if (shape_held_by(field)) catalog_add(catalog, arena, shape_held_by(field));
    return number;
}
