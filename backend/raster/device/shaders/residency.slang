// Copy newly uploaded clusters of a tree to their places in a page.

#include "common.slang"

// arrivals: the number of clusters, the words in each, each one's offset in the page, and then their
// words. Has a group for each cluster.
[shader("compute"), numthreads(THREADS, 1, 1)]
void place_clusters(
    uint thread: SV_GroupIndex, uint3 group_id: SV_GroupID, uniform uint turn,
    StructuredBuffer<uint> arrivals, RWStructuredBuffer<uint> page
) {
    uint cluster = group_index(group_id), count = arrivals[0], size = arrivals[1];
    if (cluster >= count) return;
    uint source = 2 + count + cluster * size, target = arrivals[2 + cluster];
    for (uint word = thread; word < size; word += THREADS) page[target + word] = arrivals[source + word];
}
