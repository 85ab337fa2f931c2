// What Slang's CUDA C++ expects to be defined. Slang's own prelude is 8,600 lines, and would be
// committed and compiled again with each kernel. A kernel that needs more does not compile, and the
// tests compile them all.

typedef unsigned int uint;

#ifndef CHECK_INDEX  // the tests' emulator checks every index
#define CHECK_INDEX(index, count)
#endif

template <class Item>
struct StructuredBuffer {
    Item* items;
    unsigned long long bytes;

    __device__ Item& operator[](uint index) const {
        CHECK_INDEX(index, bytes / sizeof(Item));
        return items[index];
    }
};
template <class Item>
using RWStructuredBuffer = StructuredBuffer<Item>;

template <class Item, int COUNT>
struct FixedArray {
    Item items[COUNT];

    __device__ Item& operator[](uint index) { CHECK_INDEX(index, COUNT); return items[index]; }
    __device__ const Item& operator[](uint index) const { CHECK_INDEX(index, COUNT); return items[index]; }
};

__device__ inline float F32_abs(float x) { return fabsf(x); }
__device__ inline float F32_ceil(float x) { return ceilf(x); }
__device__ inline float F32_floor(float x) { return floorf(x); }
__device__ inline float F32_exp2(float x) { return exp2f(x); }
__device__ inline float F32_log2(float x) { return log2f(x); }
__device__ inline float F32_saturate(float x) { return __saturatef(x); }
__device__ inline float F32_sqrt(float x) { return sqrtf(x); }
__device__ inline float F32_rsqrt(float x) { return rsqrtf(x); }
__device__ inline float F32_min(float x, float y) { return fminf(x, y); }
__device__ inline float F32_max(float x, float y) { return fmaxf(x, y); }
__device__ inline uint F32_asuint(float x) { return __float_as_uint(x); }
__device__ inline float U32_asfloat(uint x) { return __uint_as_float(x); }
__device__ inline int I32_max(int x, int y) { return x > y ? x : y; }
__device__ inline uint U32_max(uint x, uint y) { return x > y ? x : y; }
__device__ inline uint U32_min(uint x, uint y) { return x < y ? x : y; }
__device__ inline uint U32_countbits(uint x) { return __popc(x); }
__device__ inline uint U32_firstbithigh(uint x) { return 31 - __clz(x); }

struct bool2 { bool x, y; };

// Each is a list in which `item(c, ...)` stands once for each component c.
#define EACH_2(item, ...) item(x, __VA_ARGS__), item(y, __VA_ARGS__)
#define EACH_3(item, ...) EACH_2(item, __VA_ARGS__), item(z, __VA_ARGS__)
#define EACH_4(item, ...) EACH_3(item, __VA_ARGS__), item(w, __VA_ARGS__)
#define APPLY(c, op) a.c op b.c
#define PREFIX(c, op) op a.c
#define REPEAT(c, value) value
#define CHOOSE(c, unused) condition.c ? a.c : b.c

#define OPERATOR(Result, T, N, op) \
    __device__ inline Result##N operator op(T##N a, T##N b) { return {EACH_##N(APPLY, op)}; }
#define VECTOR(T, N) \
    __device__ inline T##N make_##T##N(T value) { return {EACH_##N(REPEAT, value)}; } \
    __device__ inline T##N operator-(T##N a) { return {EACH_##N(PREFIX, -)}; } \
    __device__ inline T _slang_vector_get_element(T##N a, int index) { return ((T*)&a)[index]; } \
    __device__ inline T* _slang_vector_get_element_ptr(T##N* a, int index) { return (T*)a + index; } \
    OPERATOR(T, T, N, +) OPERATOR(T, T, N, -) OPERATOR(T, T, N, *) OPERATOR(T, T, N, /)
#define BIT_VECTOR(T, N) \
    VECTOR(T, N) OPERATOR(T, T, N, &) OPERATOR(T, T, N, |) OPERATOR(T, T, N, <<) OPERATOR(T, T, N, >>)

VECTOR(float, 2) VECTOR(float, 3) VECTOR(float, 4)
VECTOR(int, 2) VECTOR(int, 3) VECTOR(int, 4)
BIT_VECTOR(uint, 2) BIT_VECTOR(uint, 3) BIT_VECTOR(uint, 4)
OPERATOR(bool, float, 2, >=)

__device__ inline float2 _slang_select(bool2 condition, float2 a, float2 b) { return {EACH_2(CHOOSE, 0)}; }
