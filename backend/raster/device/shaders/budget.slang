// Where a cut cannot meet the budget, find the last splat that is within it: see lod/budget.py.
//
// A splat's key is its flipped importance and then its rank. Each pass counts one more digit of the
// keys that match the threshold so far.

#include "common.slang"

static const uint DIGIT_BITS = 11, BINS_PER_THREAD = SELECT_BINS / THREADS;

groupshared Atomic<uint> digit_counts[SELECT_BINS];
groupshared uint3 found;  // the fields of a Threshold

// Each word of a key has three digits. The last of them is ten bits, with one above that is known.
uint shift_of(uint pass) { return uint(max(32 - int(DIGIT_BITS * (pass % 3 + 1)), 0)); }

bool matches(uint importance, uint rank, Threshold threshold, uint passes_done) {
    if (passes_done == 0) return true;
    uint shift = shift_of(passes_done - 1);
    if (passes_done <= 3) return importance >> shift == threshold.importance >> shift;
    return importance == threshold.importance && rank >> shift == threshold.rank >> shift;
}

// turn: the pass. Each group first reads the digit that the last pass counted, so it needs no launch
// of its own. A last turn, SELECT_PASSES, does only that.
[shader("compute"), numthreads(THREADS, 1, 1)]
void select_budget(
    uint thread: SV_GroupIndex, uint3 group_id: SV_GroupID, uniform uint turn,
    ConstantBuffer<FrameConstants> frame, StructuredBuffer<uint> culled,
    StructuredBuffer<uint> footprints,
    RWStructuredBuffer<Atomic<uint>> histograms, RWStructuredBuffer<Threshold> thresholds,
    RWStructuredBuffer<Atomic<uint>> receipts
) {
    defer sign_receipt(thread, group_id, receipts);
    Threshold threshold = {0, 0, frame.budget};
    if (turn > 0) {
        uint pass = turn - 1, first_bin = thread * BINS_PER_THREAD, own_count = 0;
        threshold = thresholds[pass];
        for (uint bin = first_bin; bin < first_bin + BINS_PER_THREAD; bin++) {
            own_count += histograms[pass * SELECT_BINS + bin].load();
        }
        // If no digit fills the room, fewer splats are in view than the budget allows.
        if (thread == 0) found = {ALL_BITS, ALL_BITS, ALL_BITS};
        uint4 total;
        uint before = sum_before(uint4(own_count, 0, 0, 0), thread, total).x;
        for (uint bin = first_bin; bin < first_bin + BINS_PER_THREAD; bin++) {
            uint count = histograms[pass * SELECT_BINS + bin].load(), digit = bin << shift_of(pass);
            if (before < threshold.room && threshold.room <= before + count) {
                found = {
                    threshold.importance | (pass < 3 ? digit : 0), threshold.rank | (pass < 3 ? 0 : digit),
                    threshold.room - before};
            }
            before += count;
        }
        barrier();
        threshold = {found.x, found.y, found.z};
    }
    uint group = group_index(group_id);
    if (group == 0 && thread == 0) thresholds[turn] = threshold;
    if (turn == SELECT_PASSES) return;

    for (uint bin = thread; bin < SELECT_BINS; bin += THREADS) digit_counts[bin].store(0);
    barrier();
    uint end = min((group + 1) * SELECT_SLOTS, slot_count(0, frame, culled));
    for (uint slot = group * SELECT_SLOTS + thread; slot < end; slot += THREADS) {
        if (footprints[footprint_index(BOX, slot, frame)] == NOT_DRAWN) continue;
        uint importance = footprints[footprint_index(frame.importance_row, slot, frame)];
        uint rank = footprints[footprint_index(RANK, slot, frame)];
        if (matches(importance, rank, threshold, turn)) {
            uint word = turn < 3 ? importance : rank;
            digit_counts[(word >> shift_of(turn)) % SELECT_BINS].add(1);
        }
    }
    barrier();
    for (uint bin = thread; bin < SELECT_BINS; bin += THREADS) {
        uint count = digit_counts[bin].load();
        if (count != 0) histograms[turn * SELECT_BINS + bin].add(count);
    }
}
