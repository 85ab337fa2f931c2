// Numbers in fewer bits than floats have. Projection is bound by the bytes that it moves.

// A triple takes two words: three signed integers of 19 bits, and an exponent of 7 that they share.
// So each is within 2^-18 of the largest, if that is between 2^-63 and 2^65.
static const uint TRIPLE_BITS = 19, EXPONENT_BITS = 7, LEAST_EXPONENT = 64;
// The third integer is split. Its top lies under the first, and the rest under the second.
static const uint SPARE_BITS = 32 - TRIPLE_BITS;

// The biased exponent of the triple's unit, for its own.
uint unit_exponent(uint exponent) { return exponent + LEAST_EXPONENT - (TRIPLE_BITS - 2); }

uint2 encode_triple(float3 values) {
    float3 sizes = abs(values);
    uint largest = asuint(max(max(sizes.x, sizes.y), sizes.z)) >> 23;
    uint exponent = min(max(largest, LEAST_EXPONENT) - LEAST_EXPONENT, (1u << EXPONENT_BITS) - 1);
    float per_unit = asfloat(254 - unit_exponent(exponent) << 23), most = float((1 << TRIPLE_BITS - 1) - 1);
    float3 units = floor(clamp(values * per_unit, -most, most) + 0.5);
    uint x = uint(int(units.x)) << SPARE_BITS, y = uint(int(units.y)) << SPARE_BITS, z = uint(int(units.z)) << SPARE_BITS;
    return uint2(x | z >> TRIPLE_BITS, y | z << SPARE_BITS >> TRIPLE_BITS | exponent);
}

float3 decode_triple(uint2 words) {
    uint z = words.x << TRIPLE_BITS | words.y << TRIPLE_BITS >> SPARE_BITS;
    float unit = asfloat(unit_exponent(words.y & (1u << EXPONENT_BITS) - 1) << 23);
    return float3(float(int(words.x) >> SPARE_BITS), float(int(words.y) >> SPARE_BITS), float(int(z) >> SPARE_BITS)) * unit;
}

// One word has the opacity in 20 bits, and under it the step of the SH, to which packing.py gives so
// few bits that it loses none here. The opacity is kept as the signed root of its log2, which is
// finest where a splat is opaque: alpha is within 6e-6. That logarithm is from -64 to 64.
static const uint STEP_BITS = 8 + SH_STEP_MANTISSA_BITS;
static const float MOST_ROOT_UNITS = 1 << 31 - STEP_BITS, ROOT_UNIT = 8 / MOST_ROOT_UNITS;
// The least, which stands for no opacity at all.
static const float LOG_OF_CLEAR = -64;

uint encode_opacity(float log_opacity, uint sh_step_bits) {
    float root = log_opacity < 0 ? -sqrt(-log_opacity) : sqrt(log_opacity);
    float units = floor(clamp(root / ROOT_UNIT, -MOST_ROOT_UNITS, MOST_ROOT_UNITS - 1) + 0.5);
    return uint(int(units)) << STEP_BITS | sh_step_bits >> 31 - STEP_BITS;
}

float log_opacity_in(uint word) {
    float root = float(int(word) >> STEP_BITS) * ROOT_UNIT;
    return root * abs(root);
}

bool is_clear(uint word) { return log_opacity_in(word) == LOG_OF_CLEAR; }

float sh_step_in(uint word) { return asfloat(word << 32 - STEP_BITS >> 1); }
