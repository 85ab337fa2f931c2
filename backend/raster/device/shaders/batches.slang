// Bring the splats that reach a region on chip, a batch at a time, and give each block a mask of its own.
//
// A tile's list serves all its regions, which keeps the pairs few. Each region first picks out its
// own pairs. For each of those, one thread then sets a bit in the mask of just those blocks that the
// ellipse reaches. These masks are fine tiles that exist only on chip.

// In a longer batch, the threads' shares of the blending are more even, and fewer groups fit on chip.
static const uint BATCH = 2 * BLEND_THREADS, MASK_WORDS = BATCH / 32;
// The pairs that each thread looks at for one batch. About one in three is a given region's.
static const uint CANDIDATES = 8;
// Threads' counts are summed within segments of this many, and then over the segments.
static const uint SEGMENT = 16, SEGMENTS = BLEND_THREADS / SEGMENT;

groupshared uint thread_counts[BLEND_THREADS], segment_counts[SEGMENTS];
// Two words for each splat of the batch. The first has the place of its pair in the list, until the
// splat is staged. The blend then uses both, because one array fewer lets one more group fit on chip.
groupshared uint2 splat_words[BATCH];
groupshared uint first_left_over;  // in the list, if the batch is full

// A batch is filled from the back, because cards find a mask's highest bit faster than its lowest.
uint splat_at(uint order) { return BATCH - 1 - order; }

// Clears it, and returns its place.
uint take_highest_bit(inout uint bits) {
    uint place = firstbithigh(bits);
    bits &= (1u << place) - 1;
    return place;
}

struct Batch {
    uint count;
    uint end;  // in the list
    bool is_picked;  // if not, it is the list's next pairs as they are, and some may miss the region
};

// The bits that a pair must have to reach a region: see LEFT_HALF.
uint halves_of(uint2 region_offset, FrameConstants frame) {
    uint half_tile = 1u << frame.tile_shift - 1;
    if (half_tile < REGION) return 0;
    return (region_offset.x < half_tile ? LEFT_HALF : RIGHT_HALF) | (region_offset.y < half_tile ? TOP_HALF : BOTTOM_HALF);
}

// Picks the next pairs that have those halves, in their order. Every thread must call it.
Batch pick_batch(uint start, uint end, uint halves, uint thread, RWStructuredBuffer<uint2> lists) {
    // Picking would gain nothing if a tile is one region, and too little for a short list.
    if (halves == 0 || end - start <= BATCH) return {min(end - start, BATCH), start + BATCH, false};

    uint first = start + thread * CANDIDATES, found = 0;
    [ForceUnroll] for (uint index = 0; index < CANDIDATES; index++) {
        if ((lists[min(first + index, end - 1)].y & halves) == halves) found |= 1u << index;
    }
    found &= (1u << min(max(end, first) - first, CANDIDATES)) - 1;
    thread_counts[thread] = countbits(found);
    barrier();

    uint place = 0, total = 0;
    [ForceUnroll] for (uint index = 0; index < SEGMENT; index++) {
        if (index == thread % SEGMENT) place = total;
        total += thread_counts[thread / SEGMENT * SEGMENT + index];
    }
    if (thread % SEGMENT == 0) segment_counts[thread / SEGMENT] = total;
    barrier();

    total = 0;
    [ForceUnroll] for (uint segment = 0; segment < SEGMENTS; segment++) {
        if (segment == thread / SEGMENT) place += total;
        total += segment_counts[segment];
    }
    // From the thread's last pair to its first.
    for (place += countbits(found); found != 0;) {
        uint pair = first + take_highest_bit(found);
        place--;
        if (place < BATCH) splat_words[splat_at(place)].x = pair;
        if (place == BATCH) first_left_over = pair;
    }
    barrier();
    if (total > BATCH) return {BATCH, first_left_over, true};
    return {total, start + BLEND_THREADS * CANDIDATES, true};
}

// For each 32 splats of the batch, a word for each block. A row has a word to spare, which takes the
// marks past its end and spreads the rows over the banks.
static const uint MASK_ROW = BLOCKS_ACROSS + 1, MASK_SIZE = REGION * MASK_ROW;
groupshared Atomic<uint> masks[MASK_WORDS * MASK_SIZE];

// Flips a splat's bit at the first block that it reaches in each row, and after the last.
// ellipse: with its centre counted from the region's first pixel's centre. side: the region's.
void mark_rows(float4 ellipse, float vy, float log_opacity, uint splat, float side) {
    float radius_squared = max(log_opacity - LOG2_MIN_ALPHA, 0);
    float reach_y = sqrt(radius_squared) / vy + REACH_SLACK;
    float top = ceil(clamp(ellipse.y - reach_y, 0, side)), bottom = floor(clamp(ellipse.y + reach_y + 1, 0, side));
    // From here on, x runs from 0 to 1 across a region, since cards clamp to that range for nothing.
    float width = 1 / (ellipse.z * REGION), lean = -ellipse.w * width;
    // Rounded down to blocks, these give the first that has a pixel in reach, and the one after the last.
    float left = (ellipse.x + (1 - REACH_SLACK)) / REGION, right = (ellipse.x + (BLOCK_WIDTH + REACH_SLACK)) / REGION;
    uint bit = 1u << splat % 32, row_start = splat / 32 * MASK_SIZE + uint(top) * MASK_ROW;
    for (float row = top; row < bottom; row++) {
        float dy = row - ellipse.y, v = dy * vy, reach_u = sqrt(max(radius_squared - v * v, 0));
        // If it reaches no block, these are equal, and the two flips undo each other.
        uint first = uint(saturate(left + lean * dy - width * reach_u) * BLOCKS_ACROSS);
        uint end = uint(saturate(right + lean * dy + width * reach_u) * BLOCKS_ACROSS);
        masks[row_start + first].xor(bit);
        masks[row_start + end].xor(bit);
        row_start += MASK_ROW;
    }
}

// Turns the marks of one row into masks: a bit is set from where it was flipped to where it is again.
void fill_row(uint row_start) {
    uint mask = masks[row_start].load();
    [ForceUnroll] for (uint column = 1; column < BLOCKS_ACROSS; column++) {
        mask ^= masks[row_start + column].load();
        masks[row_start + column].store(mask);
    }
}
