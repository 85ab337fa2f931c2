// A splat in a page, and its colour from one direction.

// Laid out as layout.py says. Thirty-two threads in a row read one cache line.
struct StoredSplat {
    StructuredBuffer<uint> page;
    uint first_word;

    uint bits(uint row) { return page[first_word + row * CLUSTER]; }
    float3 position() { return asfloat(uint3(bits(PAGE_POSITION), bits(PAGE_POSITION + 1), bits(PAGE_POSITION + 2))); }
    float3 triple(uint row) { return decode_triple(uint2(bits(row), bits(row + 1))); }

    // Coefficient 1 to 15, in the splat's own steps.
    float3 sh(uint index) {
        uint rgb = bits(PAGE_SH + index - 1);
        return float3(float(int(rgb) >> 21), float(int(rgb << 11) >> 21), float(int(rgb << 22) >> 21));
    }
};

// rows: of the splat's cluster, which tell the highest degree that it has, with or without two more.
float3 colour_of(StoredSplat splat, uint rows, uint most_degree, float3 direction) {
    float3 colour = splat.triple(PAGE_COLOUR);
    if (most_degree >= 1 && rows >= PAGE_SH + 3) {
        float3 unit = direction * rsqrt(max(dot(direction, direction), 1e-30));
        float x = unit.x, y = unit.y, z = unit.z, xx = x * x, yy = y * y, zz = z * z;
        float3 sum = (splat.sh(2) * z - splat.sh(1) * y - splat.sh(3) * x) * 0.48860251;
        if (most_degree >= 2 && rows >= PAGE_SH + 8) {
            sum += (splat.sh(4) * (x * y) - splat.sh(5) * (y * z) - splat.sh(7) * (x * z)) * 1.09254843
                + splat.sh(6) * (0.31539157 * (2 * zz - xx - yy))
                + splat.sh(8) * (0.54627422 * (xx - yy));
        }
        if (most_degree >= 3 && rows >= PAGE_SH + 15) {
            sum += splat.sh(10) * (2.89061144 * x * y * z)
                - splat.sh(9) * (0.59004359 * y * (3 * xx - yy))
                - (splat.sh(11) * y + splat.sh(13) * x) * (0.45704580 * (4 * zz - xx - yy))
                + splat.sh(12) * (0.37317633 * z * (2 * zz - 3 * xx - 3 * yy))
                + splat.sh(14) * (1.44530572 * z * (xx - yy))
                - splat.sh(15) * (0.59004359 * x * (xx - 3 * yy));
        }
        colour += sum * sh_step_in(splat.bits(PAGE_OPACITY));
    }
    return max(colour, 0);
}

float decode_srgb(float shown) {
    return shown <= 0.04045 ? shown / 12.92 : exp2(2.4 * log2((shown + 0.055) / 1.055));
}

float encode_srgb(float light) {
    return light <= 0.0031308 ? 12.92 * max(light, 0) : 1.055 * exp2(log2(light) / 2.4) - 0.055;
}

float3 graded(float3 shown, View view) {
    float3 light = float3(decode_srgb(shown.x), decode_srgb(shown.y), decode_srgb(shown.z));
    return float3(
        encode_srgb(dot(light, vector_of(view.to_red)) + view.glow.x),
        encode_srgb(dot(light, vector_of(view.to_green)) + view.glow.y),
        encode_srgb(dot(light, vector_of(view.to_blue)) + view.glow.z));
}
