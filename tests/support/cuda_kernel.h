// Enough of CUDA to run a kernel on one CPU thread. Each thread of a block is a fibre, which runs
// until it waits at a barrier. That is one of the orders that a GPU may take, and the one in which a
// missing barrier does the most harm. Threads and blocks take turns at running in reverse.
#include <cmath>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <ucontext.h>
#include <utility>
#include <vector>

#define __global__
#define __device__
#define __shared__ static
#define CHECK_INDEX(index, count) if ((index) >= (count)) emulator::fail()

// With CUDA's alignments, so that a load which a GPU would refuse stops the process.
#define VECTORS(T, name) \
    struct alignas(8) name##2 { T x, y; }; \
    struct name##3 { T x, y, z; }; \
    struct alignas(16) name##4 { T x, y, z, w; }; \
    inline name##2 make_##name##2(T x, T y) { return {x, y}; } \
    inline name##3 make_##name##3(T x, T y, T z) { return {x, y, z}; } \
    inline name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }
VECTORS(float, float) VECTORS(int, int) VECTORS(unsigned, uint)
static uint3 threadIdx, blockIdx, blockDim;

template <class T> T __ldg(const T* address) { return *address; }
inline float rsqrtf(float value) { return 1.0f / sqrtf(value); }
inline float __saturatef(float value) { return fminf(fmaxf(value, 0), 1); }
inline int __popc(unsigned bits) { return __builtin_popcount(bits); }
inline int __clz(unsigned bits) { return bits ? __builtin_clz(bits) : 32; }
inline unsigned __float_as_uint(float value) { unsigned bits; memcpy(&bits, &value, 4); return bits; }
inline float __uint_as_float(unsigned bits) { float value; memcpy(&value, &bits, 4); return value; }
inline unsigned atomicExch(unsigned* word, unsigned value) { return std::exchange(*word, value); }
inline unsigned atomicAdd(unsigned* word, unsigned value) { return atomicExch(word, *word + value); }
inline unsigned atomicXor(unsigned* word, unsigned value) { return atomicExch(word, *word ^ value); }

namespace emulator {
enum State { READY, AT_BARRIER, DONE, FAILED };
// A fibre is started once. Jumps then switch to and from it, as they need no system call.
struct Fibre { jmp_buf resume; bool is_started; State state; char stack[65536]; };
static std::vector<Fibre> fibres(1024);
static jmp_buf scheduler;
static std::function<void()> body;

inline void pause(State state) {
    Fibre& self = fibres[threadIdx.x];
    self.state = state;
    if (!_setjmp(self.resume)) _longjmp(scheduler, 1);
}

inline void fail() { pause(FAILED); }

inline void resume(Fibre& fibre) {
    if (_setjmp(scheduler)) return;
    if (std::exchange(fibre.is_started, true)) _longjmp(fibre.resume, 1);
    ucontext_t context;
    getcontext(&context);
    context.uc_stack = {fibre.stack, 0, sizeof fibre.stack};
    makecontext(&context, [] { for (;;) { body(); pause(DONE); } }, 0);
    setcontext(&context);
}

// False if an index is out of bounds, or if threads wait for others that have left.
inline bool run_block(bool is_reversed) {
    for (;;) {
        unsigned done = 0;
        for (unsigned turn = 0; turn < blockDim.x; turn++) {
            threadIdx.x = is_reversed ? blockDim.x - 1 - turn : turn;
            Fibre& fibre = fibres[threadIdx.x];
            resume(fibre);
            if (fibre.state == FAILED) return false;
            done += fibre.state == DONE;
        }
        if (done) return done == blockDim.x;
    }
}

// Each parameter is read with the kernel's own type for it, as the driver does.
template <class... Parameters, size_t... Index>
void call(void (*kernel)(Parameters...), void** pointers, std::index_sequence<Index...>) {
    kernel(*static_cast<Parameters*>(pointers[Index])...);
}

template <class... Parameters>
bool launch(void (*kernel)(Parameters...), unsigned across, unsigned down, unsigned threads, void** pointers) {
    static unsigned launches;
    body = [=] { call(kernel, pointers, std::index_sequence_for<Parameters...>()); };
    blockDim = {threads, 1, 1};
    launches++;
    for (unsigned turn = 0; turn < across * down; turn++) {
        unsigned block = launches % 2 ? across * down - 1 - turn : turn;
        blockIdx = {block % across, block / across, 0};
        if (!run_block((launches / 2 + block) % 2)) {
            for (Fibre& fibre : fibres) fibre.is_started = false;
            return false;
        }
    }
    return true;
}
}  // namespace emulator

inline void __syncthreads() { emulator::pause(emulator::AT_BARRIER); }
