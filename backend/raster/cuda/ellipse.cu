// Where a projected splat reaches. Both projection and blending are compiled with this file.

// In pixels. Widens a reach by more than float32 can be off, so that no pixel is missed.
constexpr float SLACK = 0.02f;

// A record, as rules.py lays it out.
struct alignas(16) Record {
    float x, y, ux, uy, blue, depth, slope_x, slope_y, vy, log_opacity, red, green;
};

// The least and greatest x at which a splat is drawn, among the rows from y = top to y = bottom.
// The least is the greater if it reaches none of them.
__device__ inline float2 span_of(const Record& splat, float top, float bottom) {
    float radius_squared = splat.log_opacity - LOG2_MIN_ALPHA;
    float width = 1.0f / splat.ux, height = 1.0f / splat.vy, lean = -splat.uy * width;
    float reach_y = sqrtf(radius_squared) * height + SLACK;
    float low = top - splat.y, high = bottom - splat.y;
    if (low > reach_y || high < -reach_y) return {INFINITE, -INFINITE};
    // The ellipse is farthest right at this dy, and farthest left at its negative.
    float tilt = lean * height;
    float extreme = height * tilt * sqrtf(radius_squared / (tilt * tilt + width * width));
    float dy = fminf(fmaxf(extreme, low), high), v = dy * splat.vy;
    float end = lean * dy + width * sqrtf(fmaxf(radius_squared - v * v, 0.0f));
    dy = fminf(fmaxf(-extreme, low), high), v = dy * splat.vy;
    float start = lean * dy - width * sqrtf(fmaxf(radius_squared - v * v, 0.0f));
    return {splat.x + start - SLACK, splat.x + end + SLACK};
}
