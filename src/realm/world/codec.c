#include "realm/world/codec.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 10, LONGEST_TEXT = 1 << 20 };

static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void codec_free(Codec *codec)
{
    free(codec->bytes);
    *codec = (Codec){0};
}

static bool make_room(Codec *codec, size_t more)
{
    if (codec->at + more <= codec->size) return true;
    size_t size = 2 * (codec->at + more);
    uint8_t *bytes = codec->failed ? NULL : realloc(codec->bytes, size);
    codec->failed = !bytes;
    if (bytes) codec->bytes = bytes, codec->size = size;
    return bytes != NULL;
}

void codec_write_bits(Codec *codec, uint64_t bits)
{
    if (!make_room(codec, LONGEST_NUMBER)) return;
    for (; bits >= 0x80; bits >>= 7) codec->bytes[codec->at++] = (uint8_t)(bits | 0x80);
    codec->bytes[codec->at++] = (uint8_t)bits;
}

uint64_t codec_read_bits(Codec *codec)
{
    uint64_t bits = 0;
    for (int shift = 0; shift < 64 && codec->at < codec->size && !codec->failed; shift += 7) {
        uint8_t byte = codec->bytes[codec->at++];
        bits |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) return bits;
    }
    codec->failed = true;
    return 0;
}

/* A round number's bits end in zeros, so they are turned about to make it short. */
void code_real(Codec *codec, double *number, double most)
{
    uint64_t bits = 0;
    memcpy(&bits, number, sizeof bits);
    bits = __builtin_bswap64(bits);
    code_bits(codec, &bits);
    if (!codec_reads(codec)) return;
    bits = __builtin_bswap64(bits);
    memcpy(number, &bits, sizeof bits);
    codec->failed |= !(*number >= 0 && *number <= most);
    if (codec->failed) *number = 0;
}

void code_text(Codec *codec, const char **text)
{
    int length = code_small(codec, !codec_reads(codec) && *text ? (int)strlen(*text) : NONE, NONE, LONGEST_TEXT);
    if (length == NONE) return;
    if (codec_reads(codec)) {
        codec->failed |= (size_t)length > codec->size - codec->at;
        *text = codec->failed ? "" : arena_text(codec->arena, (const char *)codec->bytes + codec->at, (size_t)length);
    } else if (make_room(codec, (size_t)length)) {
        memcpy(codec->bytes + codec->at, *text, (size_t)length);
    }
    if (!codec->failed) codec->at += (size_t)length;
}

/* Each item takes at least a byte, which bounds the memory that false counts can ask for. */
void *code_array(Codec *codec, const void *items, int *count, size_t item_size)
{
    size_t left = codec->size - codec->at;
    code_int(codec, count, 0, left < INT32_MAX ? (int)left : INT32_MAX);
    if (!codec_reads(codec)) return (void *)items;
    void *made = *count ? arena_alloc(codec->arena, (size_t)*count, item_size) : NULL;
    if (*count && !made) codec->failed = true, *count = 0;
    return made;
}

void code_list(Codec *codec, List *list, size_t item_size)
{
    char *items = code_array(codec, NULL, &list->count, item_size);
    if (!items) return;
    list->items = ARENA_NEW(codec->arena, void *, list->count);
    if (!list->items) codec->failed = true, list->count = 0;
    list->capacity = list->count;
    for (int i = 0; i < list->count; i++) list->items[i] = items + (size_t)i * item_size;
}

const char *codec_text(const Codec *codec, Arena *arena)
{
    char *text = codec->failed ? NULL : ARENA_NEW(arena, char, codec->at / 3 * 4 + 5), *end = text;
    uint32_t bits = 0;
    int held = 0;
    for (size_t i = 0; text && i < codec->at; i++) {
        bits = bits << 8 | codec->bytes[i];
        for (held += 8; held >= 6; held -= 6) *end++ = BASE64[bits >> (held - 6) & 63];
    }
    if (text && held) *end = BASE64[bits << (6 - held) & 63];
    return text;
}

Codec codec_from_text(Arena *scratch, const char *text, Arena *arena)
{
    uint8_t digits[UINT8_MAX + 1] = {0};
    for (int i = 0; BASE64[i]; i++) digits[(uint8_t)BASE64[i]] = (uint8_t)(i + 1);
    Codec codec = {ARENA_NEW(scratch, uint8_t, strlen(text)), .arena = arena};
    uint32_t bits = 0;
    for (int held = 0; codec.bytes && digits[(uint8_t)*text]; text++) {
        bits = bits << 6 | (digits[(uint8_t)*text] - 1U);
        held += 6;
        if (held >= 8) codec.bytes[codec.size++] = (uint8_t)(bits >> (held -= 8));
    }
    codec.failed = *text != '\0';
    return codec;
}
