// Counts what a kernel does while tests/support/cuda_kernel.h runs it. It goes after that header.
//
// A warp runs a loop for as long as its slowest lane does. So between two barriers, a warp's count
// of an operation is the greatest of its 32 lanes' counts.
#include <algorithm>
#include <array>

namespace replay {
using Count = unsigned long long;
// As in rules.py.
const float MIN_ALPHA = 1 / 255.0f, MAX_ALPHA = 0.99f, STOP_TRANSMITTANCE = 1e-4f;
const unsigned WARP = 32, MOST_THREADS = 1024;

// Since the library was loaded. The fields are those of Counts in replay.py.
struct Totals { Count launches, bytes, warps, barriers, roots, powers, useful_powers, longest_group; };
static Totals totals;

struct Operations { unsigned roots, powers; };
// The host defines PIXELS_IN_STEP. A lane's powers are those of its pixels in turn.
struct Lane { Operations since_barrier; unsigned barriers; float alphas[PIXELS_IN_STEP]; };
static Lane lanes[MOST_THREADS];
// Of the group that is running: for each stretch between two barriers, each warp's operations.
static std::vector<std::array<Operations, MOST_THREADS / WARP>> stretches;
static unsigned finished_threads;

// The items of a buffer that a launch has read or written. Each counts once, as if a cache held it.
struct Touched { const void* items; std::vector<bool> flags; };
static std::vector<Touched> touched;

template <class Buffer>
auto touch(const Buffer* buffer, unsigned index) -> decltype(void(buffer->bytes)) {
    auto is_this = [=](const Touched& each) { return each.items == buffer->items; };
    auto found = std::find_if(touched.begin(), touched.end(), is_this);
    if (found == touched.end()) {
        found = touched.insert(found, {buffer->items, std::vector<bool>(buffer->bytes / sizeof *buffer->items)});
    }
    if (!found->flags[index]) totals.bytes += sizeof *buffer->items;
    found->flags[index] = true;
}
inline void touch(...) {}  // an array on chip

inline void end_stretch() {
    Lane& lane = lanes[threadIdx.x];
    if (lane.barriers == stretches.size()) stretches.push_back({});
    Operations& warp = stretches[lane.barriers][threadIdx.x / WARP];
    warp.roots = std::max(warp.roots, lane.since_barrier.roots);
    warp.powers = std::max(warp.powers, lane.since_barrier.powers);
    lane.since_barrier = {};
    lane.barriers++;
}

inline void end_group() {
    unsigned warps = blockDim.x / WARP;
    Count serial_powers = 0;
    for (const auto& stretch : stretches) {
        unsigned slowest = 0;
        for (unsigned warp = 0; warp < warps; warp++) {
            totals.roots += stretch[warp].roots;
            totals.powers += stretch[warp].powers;
            slowest = std::max(slowest, stretch[warp].powers);
        }
        serial_powers += slowest;
    }
    totals.longest_group = std::max(totals.longest_group, serial_powers);
    totals.warps += warps;
    totals.barriers += warps * (stretches.size() - 1);
    stretches.clear();
    finished_threads = 0;
}

template <auto KERNEL, class... Parameters>
void counted(Parameters... parameters) {
    lanes[threadIdx.x] = {};
    KERNEL(parameters...);
    end_stretch();
    if (++finished_threads == blockDim.x) end_group();
}

template <auto KERNEL, class... Parameters>
bool launch(void (*)(Parameters...), unsigned across, unsigned down, unsigned threads, void** pointers) {
    totals.launches++;
    touched.clear();
    return emulator::launch(counted<KERNEL, Parameters...>, across, down, threads, pointers);
}

inline float root(float value) {
    lanes[threadIdx.x].since_barrier.roots++;
    return sqrtf(value);
}

inline float power_of_two(float power) {
    Lane& lane = lanes[threadIdx.x];
    float& pixel_alpha = lane.alphas[lane.since_barrier.powers++ % PIXELS_IN_STEP];
    float alpha = exp2f(power);
    if (alpha >= MIN_ALPHA && 1 - pixel_alpha >= STOP_TRANSMITTANCE) {
        totals.useful_powers++;
        pixel_alpha += (1 - pixel_alpha) * std::min(alpha, MAX_ALPHA);
    }
    return alpha;
}
}  // namespace replay

extern "C" replay::Totals take_totals() { return std::exchange(replay::totals, {}); }

#undef CHECK_INDEX
#define CHECK_INDEX(index, count) replay::touch(this, index)
#define __syncthreads() (replay::end_stretch(), __syncthreads())
#define sqrtf replay::root
#define exp2f replay::power_of_two
