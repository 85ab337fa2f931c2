// A packed splat, and its colour from one direction.

// One splat of a page, laid out by packing.py. Sixteen threads in a row read one cache line.
struct PackedSplat {
    StructuredBuffer<uint> page;
    uint first_word;

    uint bits(uint row) { return page[first_word + row * CHUNK]; }
    float number(uint row) { return asfloat(bits(row)); }
    float3 triple(uint row) { return float3(number(row), number(row + 1), number(row + 2)); }

    // Coefficient 1 to 15, in steps of SH_STEP.
    float3 sh(uint index) {
        uint rgb = bits(SH + index - 1);
        return float3(float(int(rgb) >> 21), float(int(rgb << 11) >> 21), float(int(rgb << 22) >> 21));
    }
};

// rows: of the splat's chunk, which tell the highest degree that it has.
float3 colour_of(PackedSplat splat, uint rows, uint most_degree, float3 direction) {
    float3 colour = splat.triple(COLOUR);
    if (most_degree >= 1 && rows > SH) {
        float3 unit = direction * rsqrt(max(dot(direction, direction), 1e-30));
        float x = unit.x, y = unit.y, z = unit.z, xx = x * x, yy = y * y, zz = z * z;
        float3 sum = (splat.sh(2) * z - splat.sh(1) * y - splat.sh(3) * x) * 0.48860251;
        if (most_degree >= 2 && rows > SH + 3) {
            sum += (splat.sh(4) * (x * y) - splat.sh(5) * (y * z) - splat.sh(7) * (x * z)) * 1.09254843
                + splat.sh(6) * (0.31539157 * (2 * zz - xx - yy))
                + splat.sh(8) * (0.54627422 * (xx - yy));
        }
        if (most_degree >= 3 && rows > SH + 8) {
            sum += splat.sh(10) * (2.89061144 * x * y * z)
                - splat.sh(9) * (0.59004359 * y * (3 * xx - yy))
                - (splat.sh(11) * y + splat.sh(13) * x) * (0.45704580 * (4 * zz - xx - yy))
                + splat.sh(12) * (0.37317633 * z * (2 * zz - 3 * xx - 3 * yy))
                + splat.sh(14) * (1.44530572 * z * (xx - yy))
                - splat.sh(15) * (0.59004359 * x * (xx - 3 * yy));
        }
        colour += sum * splat.number(SH_STEP);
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
