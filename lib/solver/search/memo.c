/* The memo: a hash table of positions, in shards that threads lock one at a time. */
#include "solver/search/search.h"

#define SHARDS 64
#define FIRST_SLOTS 64
#define MAX_SHARD_BYTES (UINT32_C(1) << 30)

typedef struct entry {
    uint32_t hash, guesses, count;
    mm_bound bound;
    uint32_t ids[];
} entry;

typedef struct slot {
    uint32_t hash;
    uint32_t end; /* the entry's offset plus one; 0 if the slot is free */
} slot;

/* An open hash table, at most half full, over entries that lie end to end. */
typedef struct shard {
    mm_atomic locked;
    slot *slots;
    char *entries;
    size_t slot_count, entry_count, used, room;
    char own_cache_line[64];
} shard;

struct mm_memo {
    uint32_t shard_count;
    size_t slot_bytes, entry_bytes; /* allowed in each shard */
    shard shards[];
};

mm_memo *mm_memo_create(size_t bytes, bool threads)
{
    uint32_t count = threads ? SHARDS : 1;
    mm_memo *memo = mm_calloc(1, sizeof *memo + count * sizeof *memo->shards);
    if (memo) {
        size_t each = bytes / count < MAX_SHARD_BYTES ? bytes / count : MAX_SHARD_BYTES;
        memo->shard_count = count;
        memo->slot_bytes = each / 8;
        memo->entry_bytes = each - each / 8;
    }
    return memo;
}

void mm_memo_destroy(mm_memo *memo)
{
    for (uint32_t i = 0; memo && i < memo->shard_count; i++) {
        mm_free(memo->shards[i].slots);
        mm_free(memo->shards[i].entries);
    }
    mm_free(memo);
}

static uint32_t hash_of(mm_set set, uint32_t guesses)
{
    uint64_t hash = guesses;
    for (uint32_t i = 0; i < set.count; i++) {
        uint64_t term = (set.ids[i] + UINT64_C(1)) * 0x9E3779B97F4A7C15U;
        hash += term ^ term >> 29;
    }
    return (uint32_t)(hash * 0xBF58476D1CE4E5B9U >> 32);
}

static shard *lock(mm_memo *memo, uint32_t hash)
{
    shard *part = &memo->shards[(uint64_t)hash * memo->shard_count >> 32];
    while (memo->shard_count > 1 && !mm_change(&part->locked, false, true))
        mm_thread_yield();
    return part;
}

static void unlock(shard *part)
{
    mm_publish(&part->locked, false);
}

static entry *entry_at(const shard *part, size_t offset)
{
    return (entry *)(part->entries + offset);
}

static size_t entry_size(uint32_t count)
{
    return sizeof(entry) + count * sizeof(uint32_t);
}

static entry *find(const shard *part, uint32_t hash, mm_set set, uint32_t guesses)
{
    size_t mask = part->slot_count - 1;
    for (size_t i = hash & mask; part->slots && part->slots[i].end; i = (i + 1) & mask) {
        entry *known = entry_at(part, part->slots[i].end - 1);
        if (part->slots[i].hash == hash && known->count == set.count && known->guesses == guesses &&
            memcmp(known->ids, set.ids, set.count * sizeof *set.ids) == 0)
            return known;
    }
    return NULL;
}

/* Gives the entry that lies at the end of the used room its slot. */
static void admit(shard *part)
{
    const entry *next = entry_at(part, part->used);
    size_t mask = part->slot_count - 1, i = next->hash & mask;
    while (part->slots[i].end)
        i = (i + 1) & mask;
    part->slots[i] = (slot){next->hash, (uint32_t)part->used + 1};
    part->used += entry_size(next->count);
    part->entry_count++;
}

/* Fills the table anew, with the entries of more than `smallest` bytes. */
static void rebuild(shard *part, size_t smallest)
{
    size_t end = part->used;
    memset(part->slots, 0, part->slot_count * sizeof *part->slots);
    part->used = part->entry_count = 0;
    for (size_t offset = 0, size; offset < end; offset += size) {
        size = entry_size(entry_at(part, offset)->count);
        if (size <= smallest)
            continue;
        if (offset != part->used)
            memmove(part->entries + part->used, part->entries + offset, size);
        admit(part);
    }
}

static bool grow_shard(const mm_memo *memo, shard *part, size_t size)
{
    if (2 * part->entry_count >= part->slot_count) {
        size_t count = part->slot_count ? 2 * part->slot_count : FIRST_SLOTS;
        size_t bytes = count * sizeof(slot);
        slot *slots = bytes <= memo->slot_bytes ? mm_realloc(part->slots, bytes) : NULL;
        if (!slots)
            return false;
        part->slots = slots;
        part->slot_count = count;
        rebuild(part, 0);
    }
    if (part->used + size > part->room) {
        size_t room = 2 * (part->used + size);
        room = room < memo->entry_bytes ? room : memo->entry_bytes;
        char *entries = room >= part->used + size ? mm_realloc(part->entries, room) : NULL;
        if (!entries)
            return false;
        part->entries = entries;
        part->room = room;
    }
    return true;
}

/* When full, forgets the positions up to the average size: they are the quickest to solve again. */
static bool make_room(const mm_memo *memo, shard *part, size_t size)
{
    if (grow_shard(memo, part, size))
        return true;
    if (part->entry_count == 0)
        return false;
    rebuild(part, part->used / part->entry_count);
    return grow_shard(memo, part, size);
}

static void merge(mm_bound *into, mm_bound from)
{
    into->exact |= from.exact;
    if (from.total > into->total)
        into->total = from.total;
    if (from.guess != MM_NO_GUESS)
        into->guess = from.guess;
}

void mm_memo_recall(mm_memo *memo, mm_set set, uint32_t guesses, mm_bound *bound)
{
    uint32_t hash = hash_of(set, guesses);
    shard *part = lock(memo, hash);
    const entry *known = find(part, hash, set, guesses);
    if (known)
        merge(bound, known->bound);
    unlock(part);
}

void mm_memo_record(mm_memo *memo, mm_set set, uint32_t guesses, mm_bound bound)
{
    uint32_t hash = hash_of(set, guesses);
    shard *part = lock(memo, hash);
    entry *known = find(part, hash, set, guesses);
    if (known) {
        merge(&known->bound, bound);
    } else if (make_room(memo, part, entry_size(set.count))) {
        known = entry_at(part, part->used);
        *known = (entry){hash, guesses, set.count, bound};
        memcpy(known->ids, set.ids, set.count * sizeof *set.ids);
        admit(part);
    }
    unlock(part);
}
