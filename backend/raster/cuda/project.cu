// Project, cull and colour one splat in each thread. Constants come from rules.py, by compile.py.

// The same floats as View in view.py.
struct View {
    float3 eye, row_x, row_y, row_z, shift, forward;
    float fx, fy, cx, cy, near_plane, far_plane, width, height;
    float min_tan_x, max_tan_x, min_tan_y, max_tan_y, orthographic;
};

// The rows of a stored scan, [rows, count]. SH follow, coefficient by coefficient.
enum { POSITION = 0, SCALE = 3, ROTATION = 6, OPACITY = 10, SH = 11 };

__device__ inline float3 operator+(float3 a, float3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
__device__ inline float3 operator-(float3 a, float3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
__device__ inline float3 operator*(float3 a, float k) { return {a.x * k, a.y * k, a.z * k}; }
__device__ inline float dot(float3 a, float3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
__device__ inline float3 cross(float3 a, float3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
// NaN gives the low end.
__device__ inline float held(float value, float low, float high) {
    return fminf(fmaxf(value, low), high);
}

// One splat's column of a stored scan. Neighbouring threads read neighbouring floats.
struct Splat {
    const float* first;
    long long stride;
    __device__ float at(int row) const { return first[row * stride]; }
    __device__ float3 triple(int row) const { return {at(row), at(row + 1), at(row + 2)}; }
    __device__ float3 sh(int index) const { return triple(SH + 3 * index); }
};

// Of the blurred covariance, as a sum of squares: rounding cannot make it negative.
__device__ inline float determinant_of(float3 across, float3 down) {
    float3 normal = cross(across, down);
    return dot(normal, normal) + BLUR * (dot(across, across) + dot(down, down) + BLUR);
}

// How the depth of the densest point changes from pixel to pixel.
__device__ inline float2 depth_slopes(float3 across, float3 down, float3 deep) {
    float3 normal = cross(across, down);
    float inverse = 1.0f / determinant_of(across, down);
    return {dot(deep, cross(down, normal) + across * BLUR) * inverse,
            dot(deep, cross(normal, across) + down * BLUR) * inverse};
}

__device__ inline float3 colour_of(Splat splat, int degree, float3 direction) {
    float3 sum = splat.sh(0) * C0;
    float3 unit = direction * rsqrtf(fmaxf(dot(direction, direction), 1e-30f));
    float x = unit.x, y = unit.y, z = unit.z, xx = x * x, yy = y * y, zz = z * z;
    if (degree >= 1) {
        sum = sum + (splat.sh(2) * z - splat.sh(1) * y - splat.sh(3) * x) * 0.48860251f;
    }
    if (degree >= 2) {
        sum = sum + (splat.sh(4) * (x * y) - splat.sh(5) * (y * z) - splat.sh(7) * (x * z)) * 1.09254843f
            + splat.sh(6) * (0.31539157f * (2.0f * zz - xx - yy))
            + splat.sh(8) * (0.54627422f * (xx - yy));
    }
    if (degree >= 3) {
        sum = sum - splat.sh(9) * (0.59004359f * y * (3.0f * xx - yy))
            + splat.sh(10) * (2.89061144f * x * y * z)
            - (splat.sh(11) * y + splat.sh(13) * x) * (0.45704580f * (4.0f * zz - xx - yy))
            + splat.sh(12) * (0.37317633f * z * (2.0f * zz - 3.0f * xx - 3.0f * yy))
            + splat.sh(14) * (1.44530572f * z * (xx - yy))
            - splat.sh(15) * (0.59004359f * x * (xx - 3.0f * yy));
    }
    return {fmaxf(sum.x + 0.5f, 0.0f), fmaxf(sum.y + 0.5f, 0.0f), fmaxf(sum.z + 0.5f, 0.0f)};
}

// The outputs are those of Projected in tensors.py, from this instance's first splat on.
extern "C" __global__ void project(
    const float* __restrict__ scan, int count, View view, int degree, int tile_size,
    float4* __restrict__ records, int4* __restrict__ boxes, int* __restrict__ keys,
    float* __restrict__ importance
) {
    long long index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index >= count) return;
    Splat splat = {scan + index, count};

    float3 offset = splat.triple(POSITION) - view.eye;
    float x = dot(offset, view.row_x) + view.shift.x;
    float y = dot(offset, view.row_y) + view.shift.y;
    float depth = dot(offset, view.row_z) + view.shift.z;
    // A float's bits rise with it, once a negative one's are flipped.
    int bits = depth == 0.0f ? 0 : __float_as_int(depth);
    keys[index] = bits < 0 ? bits ^ 0x7fffffff : bits;
    boxes[index] = {0, 0, 0, 0};
    importance[index] = 0.0f;
    if (!(depth >= view.near_plane && depth <= view.far_plane)) return;

    // The rows of A = W M R S. The covariance in the camera's space is A A^T.
    float w = splat.at(ROTATION);
    float3 q = splat.triple(ROTATION + 1), twice = splat.triple(SCALE) * 2.0f;
    float3 a = float3{0.5f - q.y * q.y - q.z * q.z, q.x * q.y + w * q.z, q.x * q.z - w * q.y} * twice.x;
    float3 b = float3{q.x * q.y - w * q.z, 0.5f - q.x * q.x - q.z * q.z, q.y * q.z + w * q.x} * twice.y;
    float3 c = float3{q.x * q.z + w * q.y, q.y * q.z - w * q.x, 0.5f - q.x * q.x - q.y * q.y} * twice.z;
    float3 right = {dot(a, view.row_x), dot(b, view.row_x), dot(c, view.row_x)};
    float3 below = {dot(a, view.row_y), dot(b, view.row_y), dot(c, view.row_y)};
    float3 deep = {dot(a, view.row_z), dot(b, view.row_z), dot(c, view.row_z)};

    float zoom = 1.0f, tan_x = 0.0f, tan_y = 0.0f, held_x = 0.0f, held_y = 0.0f;
    if (view.orthographic != 0.0f) {
        offset = view.forward;
    } else {
        zoom = 1.0f / depth;
        tan_x = x * zoom;
        tan_y = y * zoom;
        held_x = held(tan_x, view.min_tan_x, view.max_tan_x);
        held_y = held(tan_y, view.min_tan_y, view.max_tan_y);
    }
    float zoom_x = zoom * view.fx, zoom_y = zoom * view.fy;
    float centre_x = x * zoom_x + view.cx, centre_y = y * zoom_y + view.cy;
    float3 across = (right - deep * held_x) * zoom_x, down = (below - deep * held_y) * zoom_y;
    float variance_x = dot(across, across) + BLUR, variance_y = dot(down, down) + BLUR;
    float determinant = determinant_of(across, down);

    float opacity = splat.at(OPACITY), log_opacity = log2f(opacity);
    float sigmas_squared = (log_opacity - LOG2_MIN_ALPHA) / (SIGMAS_TO_BASE_2 * SIGMAS_TO_BASE_2);
    float reach_x = sqrtf(sigmas_squared * variance_x), reach_y = sqrtf(sigmas_squared * variance_y);
    // The first and last pixels whose centres are in reach. NaN, for a faint splat, leaves none.
    int left = (int)ceilf(held(centre_x - reach_x - 0.5f, 0.0f, view.width));
    int top = (int)ceilf(held(centre_y - reach_y - 0.5f, 0.0f, view.height));
    int last_x = (int)held(centre_x + reach_x + 0.5f, 0.0f, view.width) - 1;
    int last_y = (int)held(centre_y + reach_y + 0.5f, 0.0f, view.height) - 1;
    if (!(left <= last_x && top <= last_y && determinant < INFINITE)) return;
    left /= tile_size;
    top /= tile_size;
    boxes[index] = {left, top, last_x / tile_size - left + 1, last_y / tile_size - top + 1};
    importance[index] = opacity * fminf(sqrtf(determinant), view.width * view.height);

    float ux = SIGMAS_TO_BASE_2 * sqrtf(variance_y / determinant);
    float uy = -ux * dot(across, down) / variance_y;
    float vy = SIGMAS_TO_BASE_2 * rsqrtf(variance_y);
    float2 slope = depth_slopes(
        (right - deep * tan_x) * zoom_x, (below - deep * tan_y) * zoom_y, deep * (-zoom * zoom));
    float3 colour = colour_of(splat, degree, offset);
    records[3 * index] = {centre_x, centre_y, ux, uy};
    records[3 * index + 1] = {colour.z, depth, slope.x, slope.y};
    records[3 * index + 2] = {vy, log_opacity, colour.x, colour.y};
}
