// Enough of CUDA to run our .cu files on one CPU thread. Each thread of a block is a fibre, which
// runs until it waits at a barrier or a vote. That is one of the orders that a GPU may take, and
// the one in which a missing barrier does the most harm.
#include <cmath>
#include <cstdint>
#include <cstring>
#include <functional>
#include <ucontext.h>
#include <utility>
#include <vector>

#define __global__
#define __device__
#define __shared__ static
#define __launch_bounds__(threads)

struct alignas(8) float2 { float x, y; };
struct float3 { float x, y, z; };
struct alignas(16) float4 { float x, y, z, w; };
struct alignas(16) int4 { int x, y, z, w; };
static struct { unsigned x, y; } threadIdx, blockIdx, blockDim;

inline float rsqrtf(float value) { return 1.0f / sqrtf(value); }
inline int __popc(unsigned bits) { return __builtin_popcount(bits); }
inline int __ffs(unsigned bits) { return __builtin_ffs(bits); }
inline int __float_as_int(float value) { int bits; memcpy(&bits, &value, 4); return bits; }
inline float __int_as_float(int bits) { float value; memcpy(&value, &bits, 4); return value; }

namespace emulator {
enum State { READY, AT_BARRIER, AT_VOTE, DONE };
struct Fibre { ucontext_t context; State state; unsigned value; char stack[32768]; };
static std::vector<Fibre> fibres;
static ucontext_t scheduler;
static std::function<void()> body;

inline unsigned wait(State state, bool predicate) {
    Fibre& self = fibres[threadIdx.x];
    self.state = state;
    self.value = predicate;
    swapcontext(&self.context, &scheduler);
    return self.value;
}

// If all of these threads wait in one state, give them what they asked for and let them go on.
inline bool release(unsigned first, unsigned count, State state) {
    unsigned result = state == AT_BARRIER;
    for (unsigned index = 0; index < count; index++) {
        Fibre& fibre = fibres[first + index];
        if (fibre.state != state) return false;
        if (state == AT_BARRIER) result &= fibre.value;
        else result |= fibre.value << index;
    }
    for (unsigned index = first; index < first + count; index++) {
        fibres[index].state = READY;
        fibres[index].value = result;
    }
    return true;
}

// False if threads wait for others that have left, or that wait somewhere else.
inline bool run_block() {
    for (Fibre& fibre : fibres) {
        getcontext(&fibre.context);
        fibre.context.uc_stack = {fibre.stack, 0, sizeof fibre.stack};
        fibre.context.uc_link = &scheduler;
        fibre.state = READY;
        makecontext(&fibre.context, [] { body(); fibres[threadIdx.x].state = DONE; }, 0);
    }
    do {
        for (unsigned first = 0; first < blockDim.x; first += 32) {
            do {
                for (threadIdx.x = first; threadIdx.x < first + 32; threadIdx.x++) {
                    swapcontext(&scheduler, &fibres[threadIdx.x].context);
                }
            } while (release(first, 32, AT_VOTE));
        }
    } while (release(0, blockDim.x, AT_BARRIER));
    for (Fibre& fibre : fibres) if (fibre.state != DONE) return false;
    return true;
}

// Each parameter is read with the kernel's own type for it, as the driver does.
template <class... Parameters, size_t... Index>
void call(void (*kernel)(Parameters...), void** pointers, std::index_sequence<Index...>) {
    kernel(*static_cast<Parameters*>(pointers[Index])...);
}

template <class... Parameters>
bool launch(void (*kernel)(Parameters...), unsigned across, unsigned down, unsigned threads, void** pointers) {
    if (!across || !down || down > 65535 || !threads || threads > 1024 || threads % 32) return false;
    body = [=] { call(kernel, pointers, std::index_sequence_for<Parameters...>()); };
    blockDim = {threads, 1};
    fibres.resize(threads);
    for (blockIdx.y = 0; blockIdx.y < down; blockIdx.y++) {
        for (blockIdx.x = 0; blockIdx.x < across; blockIdx.x++) {
            if (!run_block()) return false;
        }
    }
    return true;
}
}  // namespace emulator

inline int __syncthreads_and(int predicate) { return emulator::wait(emulator::AT_BARRIER, predicate); }
inline void __syncthreads() { __syncthreads_and(1); }
inline unsigned __ballot_sync(unsigned, int predicate) { return emulator::wait(emulator::AT_VOTE, predicate); }
inline int __all_sync(unsigned mask, int predicate) { return __ballot_sync(mask, predicate) == mask; }
