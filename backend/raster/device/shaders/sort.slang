// Sort each tile's list by depth, and equal depths by rank: a merge sort.
//
// sort_runs orders each run of RUN pairs on chip. A longer list then takes passes of merge_runs, each
// of which doubles its sorted stretches. In both, a thread makes ITEMS pairs of the result, and finds
// where their sources start by a binary search along its diagonal of the "merge path".
//
// The room for pairs has two halves. A list goes to and fro between them, so that it ends in the first.

#include "common.slang"

static const uint ITEMS = RUN / THREADS;
// Comes after every pair. Its slot is valid, so that its rank can be read.
static const uint2 NO_PAIR = uint2(ALL_BITS, 0);

// With a gap after each thread's share, so that neighbouring threads use different banks.
groupshared uint2 staged[RUN + THREADS];
groupshared uint source_starts[2];

uint padded(uint index) { return index + index / ITEMS; }

// The row of `footprints` that breaks ties.
struct Ranks {
    StructuredBuffer<uint> footprints;
    uint first;

    uint of(uint2 pair) { return footprints[first + slot_of(pair)]; }
};

bool precedes(uint2 one, uint2 other, Ranks ranks) {
    bool is_nearer = one.x < other.x;
    if (one.x == other.x && one.x != NO_PAIR.x) is_nearer = ranks.of(one) < ranks.of(other);
    return is_nearer;
}

interface IPairs { uint2 at(uint index); }

struct StagedPairs : IPairs {
    uint2 at(uint index) { return staged[padded(index)]; }
};

struct ListPairs : IPairs {
    RWStructuredBuffer<uint2> lists;
    uint first;
    uint2 at(uint index) { return lists[first + index]; }
};

// Two sorted stretches: from start to middle, and from middle to end.
struct Merge {
    uint start, middle, end;

    // The index in the first stretch at which the merge stands when it has made the pairs before `place`.
    uint first_source<Pairs : IPairs>(Pairs pairs, uint place, Ranks ranks) {
        uint low = place - min(place - start, end - middle), high = min(place, middle);
        while (low < high) {
            uint index = (low + high) / 2;
            if (precedes(pairs.at(index), pairs.at(middle + place - index - 1), ranks)) low = index + 1;
            else high = index;
        }
        return low;
    }
};

uint2 staged_before(uint index, uint end) {
    uint2 pair = staged[padded(min(index, RUN - 1))];
    return index < end ? pair : NO_PAIR;
}

// The ITEMS pairs from `place` on, of a merge of staged pairs.
void merge_items(Merge merge, uint place, Ranks ranks, inout Eight<uint2> items) {
    StagedPairs pairs;
    uint left = merge.first_source(pairs, place, ranks), right = merge.middle + place - left;
    uint2 left_pair = staged_before(left, merge.middle), right_pair = staged_before(right, merge.end);
    [ForceUnroll] for (uint item = 0; item < ITEMS; item++) {
        bool takes_left = precedes(left_pair, right_pair, ranks);
        items[item] = takes_left ? left_pair : right_pair;
        left += takes_left ? 1 : 0;
        right += takes_left ? 0 : 1;
        if (item + 1 < ITEMS) {
            uint2 next = staged_before(takes_left ? left : right, takes_left ? merge.middle : merge.end);
            left_pair = takes_left ? next : left_pair;
            right_pair = takes_left ? right_pair : next;
        }
    }
}

// Replaces the staged pairs with the threads' items. Every thread must call it.
void stage_items(Eight<uint2> items, uint thread, uint count) {
    barrier();
    if (thread * ITEMS < count) {
        [ForceUnroll] for (uint item = 0; item < ITEMS; item++) staged[padded(thread * ITEMS) + item] = items[item];
    }
    barrier();
}

void write_staged(RWStructuredBuffer<uint2> lists, uint first, uint thread, uint count) {
    for (uint index = thread; index < count; index += THREADS) lists[first + index] = staged[padded(index)];
}

// The offset of the half in which a list lies after some passes of merge_runs.
uint half_after(uint passes_done, uint length, FrameConstants frame) {
    uint runs = divide_up(length, RUN), passes = runs > 1 ? firstbithigh(runs - 1) + 1 : 0;
    return (passes - passes_done) % 2 * frame.pair_capacity;
}

void put_in_order(inout uint2 one, inout uint2 other, Ranks ranks) {
    bool swaps = precedes(other, one, ranks);
    uint2 first = swaps ? other : one;
    other = swaps ? one : other;
    one = first;
}

// Batcher's odd-even merge of two sorted pairs: one and two, and three and four.
void merge_four(inout uint2 one, inout uint2 two, inout uint2 three, inout uint2 four, Ranks ranks) {
    put_in_order(one, three, ranks);
    put_in_order(two, four, ranks);
    put_in_order(two, three, ranks);
}

// Batcher's odd-even merge sort.
void sort_items(inout Eight<uint2> items, Ranks ranks) {
    put_in_order(items.a, items.b, ranks);
    put_in_order(items.c, items.d, ranks);
    put_in_order(items.e, items.f, ranks);
    put_in_order(items.g, items.h, ranks);
    merge_four(items.a, items.b, items.c, items.d, ranks);
    merge_four(items.e, items.f, items.g, items.h, ranks);
    merge_four(items.a, items.c, items.e, items.g, ranks);
    merge_four(items.b, items.d, items.f, items.h, ranks);
    put_in_order(items.b, items.c, ranks);
    put_in_order(items.d, items.e, ranks);
    put_in_order(items.f, items.g, ranks);
}

// Has a group for each piece: see find_piece.
[shader("compute"), numthreads(THREADS, 1, 1)]
void sort_runs(
    uint thread: SV_GroupIndex, uint3 group_id: SV_GroupID,
    ConstantBuffer<FrameConstants> frame, StructuredBuffer<uint> footprints, RWStructuredBuffer<uint2> lists,
    RWStructuredBuffer<Atomic<uint>> receipts
) {
    defer sign_receipt(thread, group_id, receipts);
    Ranks ranks = {footprints, footprint_index(RANK, 0, frame)};
    Piece run;
    if (!find_run(group_index(group_id), frame, lists, run)) return;
    if (run.length < 2) return;
    uint first = run.list_start + run.offset, place = thread * ITEMS;
    for (uint index = thread; index < run.count; index += THREADS) staged[padded(index)] = lists[first + index];
    barrier();

    Eight<uint2> items = {};
    if (place < run.count) {
        [ForceUnroll] for (uint item = 0; item < ITEMS; item++) items[item] = staged_before(place + item, run.count);
        sort_items(items, ranks);
    }
    stage_items(items, thread, run.count);
    for (uint width = ITEMS; width < run.count; width *= 2) {
        uint start = place & ~(2 * width - 1);
        Merge merge = {start, min(start + width, run.count), min(start + 2 * width, run.count)};
        if (place < run.count && merge.middle < merge.end) merge_items(merge, place, ranks, items);
        stage_items(items, thread, run.count);
    }
    write_staged(lists, half_after(0, run.length, frame) + first, thread, run.count);
}

// Has a group for each long run that there is room for, which makes that run of the result.
// turn: the pass.
[shader("compute"), numthreads(THREADS, 1, 1)]
void merge_runs(
    uint thread: SV_GroupIndex, uint3 group_id: SV_GroupID, uniform uint turn,
    ConstantBuffer<FrameConstants> frame, StructuredBuffer<uint> footprints, RWStructuredBuffer<uint2> lists,
    RWStructuredBuffer<Atomic<uint>> receipts
) {
    defer sign_receipt(thread, group_id, receipts);
    Ranks ranks = {footprints, footprint_index(RANK, 0, frame)};
    Piece run;
    uint width = RUN << turn;
    if (!find_run(group_index(group_id), frame, lists, run)) return;
    if (!run.is_one_of_several || run.length <= width) return;

    // Two threads find the pairs that this run is made of, and all of them stage those.
    ListPairs list = {lists, half_after(turn, run.length, frame) + run.list_start};
    uint start = run.offset & ~(2 * width - 1);
    Merge whole = {start, min(start + width, run.length), min(start + 2 * width, run.length)};
    if (thread < 2) source_starts[thread] = whole.first_source(list, run.offset + thread * run.count, ranks);
    barrier();
    uint left = source_starts[0], left_count = source_starts[1] - left, right = whole.middle + run.offset - left;
    for (uint index = thread; index < run.count; index += THREADS) {
        staged[padded(index)] = list.at(index < left_count ? left + index : right + index - left_count);
    }
    barrier();

    Eight<uint2> items = {};
    Merge merge = {0, left_count, run.count};
    if (thread * ITEMS < run.count) merge_items(merge, thread * ITEMS, ranks, items);
    stage_items(items, thread, run.count);
    write_staged(lists, half_after(turn + 1, run.length, frame) + run.list_start + run.offset, thread, run.count);
}
