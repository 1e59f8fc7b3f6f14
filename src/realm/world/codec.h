/* Numbers and texts to and from compact bytes. One function both writes and reads each thing, so the two cannot
 * disagree. A number takes seven bits a byte, whatever the machine. A reader checks every number against its range,
 * and after the first fault gives only the least of each. */
#ifndef FRAY_REALM_WORLD_CODEC_H
#define FRAY_REALM_WORLD_CODEC_H

#include "war/list.h"

#include <stdint.h>

/* A zeroed Codec writes. */
typedef struct Codec {
    uint8_t *bytes; /* a writer's are its own, until codec_free */
    size_t size, at;
    Arena *arena; /* a reader's, for what it reads */
    bool failed;  /* a writer's memory has run out, or a reader's bytes are not what a writer gave */
} Codec;

static inline bool codec_reads(const Codec *codec)
{
    return codec->arena != NULL;
}

void codec_free(Codec *codec);

/* A number of any length. */
void codec_write_bits(Codec *codec, uint64_t bits);
uint64_t codec_read_bits(Codec *codec);

/* A writer never changes what these functions point to. Every turn copies its world through them, and most numbers
 * take one byte, so that case is inline. */
static inline void code_bits(Codec *codec, uint64_t *bits)
{
    bool has_room = codec->at < codec->size && !codec->failed;
    if (codec_reads(codec))
        *bits = has_room && codec->bytes[codec->at] < 0x80 ? codec->bytes[codec->at++] : codec_read_bits(codec);
    else if (has_room && *bits < 0x80)
        codec->bytes[codec->at++] = (uint8_t)*bits;
    else
        codec_write_bits(codec, *bits);
}

/* The lowest bit is the sign. */
static inline void code_long(Codec *codec, int64_t *number, int64_t least, int64_t most)
{
    bool reads = codec_reads(codec);
    uint64_t bits = *number < 0 ? ~(uint64_t)*number << 1 | 1 : (uint64_t)*number << 1;
    code_bits(codec, &bits);
    if (!reads) return;
    int64_t read = bits & 1 ? -(int64_t)(bits >> 1) - 1 : (int64_t)(bits >> 1);
    codec->failed |= read < least || read > most;
    *number = codec->failed ? least : read;
}

/* For enums and other small numbers: returns the number that was written or read. */
static inline int code_small(Codec *codec, int number, int least, int most)
{
    int64_t wide = number;
    code_long(codec, &wide, least, most);
    return (int)wide;
}

static inline void code_int(Codec *codec, int *number, int least, int most)
{
    int coded = code_small(codec, *number, least, most);
    if (codec_reads(codec)) *number = coded;
}

static inline void code_flag(Codec *codec, bool *flag)
{
    bool coded = code_small(codec, *flag, 0, 1);
    if (codec_reads(codec)) *flag = coded;
}

/* From 0 to `most`. */
void code_real(Codec *codec, double *number, double most);
/* UTF-8, or NULL. */
void code_text(Codec *codec, const char **text);

/* The count of an array. Returns the array, which a reader makes of zeroed items. */
void *code_array(Codec *codec, const void *items, int *count, size_t item_size);
/* The same for a list, each of whose items a reader makes. */
void code_list(Codec *codec, List *list, size_t item_size);

/* A writer's bytes as base64 in an arena, or NULL; and a reader of such text. */
const char *codec_text(const Codec *codec, Arena *arena);
Codec codec_from_text(Arena *scratch, const char *text, Arena *arena);

#endif
