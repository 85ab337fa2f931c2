// Written by tools/translate_kernels.py. Do not edit.

static const uint MAX_STORAGE_BUFFERS = 8u;
static const uint THREADS = 256u;
static const uint GRID_WIDTH = 32768u;
static const uint RUN = 2048u;
static const uint SPAN = 4096u;
static const uint REGION = 32u;
static const uint BLEND_THREADS = 128u;
static const uint PARTIAL_FIELDS = 5u;
static const uint SELECT_PASSES = 6u;
static const uint SELECT_BINS = 2048u;
static const uint SELECT_SLOTS = 16384u;
static const uint AREA_UNIT = 64u;
static const uint HORIZON_LEVELS = 3u;
static const uint LARGEST_CELL = 64u;
static const uint NO_LIMIT = 4294967295u;
static const uint CULLED_SPLATS = 0u;
static const uint HIDDEN_SPLATS = 1u;
static const uint STALLED = 2u;
static const uint VISIBLE_CLUSTERS = 3u;
static const uint IN_CUT = 4294967295u;
static const uint VISIBLE_SPLATS = 0u;
static const uint DRAWN_SPLATS = 1u;
static const uint AREA = 2u;
static const uint IS_HEAVY = 3u;
static const uint STEPS = 4u;
static const uint FITS = 0u;
static const uint WAS_HEAVY = 1u;
static const uint AFTER_CULLING = 2u;
static const uint AFTER_PROJECTION = 3u;
static const uint AFTER_BUDGET = 4u;
static const uint HIDDEN = 5u;
static const uint CLUSTERS = 6u;
static const uint PAIRS = 7u;
static const uint LONG_RUNS = 8u;
static const uint LONG_SPANS = 9u;
static const uint LENGTHS = 10u;
static const uint STATUS = 0u;
static const uint TABLE_LENGTHS = 1u;
static const uint TILES = 2u;
static const uint CHANNEL_BITS = 10u;
static const uint CHANNEL_MAX = 1023u;
static const uint RGB_TOP_BIT = 536870912u;
static const uint LEAST_DEPTH_BITS = 226492416u;
static const uint MOST_DEPTH_BITS = 1904214016u;
static const uint CHUNK = 16u;
static const uint CLUSTER = 64u;
static const uint BOUNDS_SIZE = 8u;
static const uint CROWD_STEPS = 64u;
static const uint POSITION = 0u;
static const uint SHAPE = 3u;
static const uint LOG_OPACITY = 9u;
static const uint SOURCE = 10u;
static const uint COLOUR = 11u;
static const uint SH_STEP = 14u;
static const uint SH = 15u;
static const float LOG2_MIN_ALPHA = -7.994353436858858;
static const float LOG2_MAX_ALPHA = -0.014499569695115089;
static const float SIGMAS_TO_BASE_2 = 0.8493218002880191;
static const float BOUNDS_SLACK = 1.0;
static const float ROUNDING = 1e-05;
static const float REACH_SLACK = 0.02;
static const uint MAX_LAYERS = 4u;
static const uint IS_SPHERE = 12u;
static const uint KEEPS_INSIDE = 13u;
static const uint HARDNESS = 14u;
static const uint CROP_SIZE = 15u;

struct Triple { float x, y, z; };

struct FrameConstants {
    uint width;
    uint height;
    uint tile_shift;
    uint tiles_across;
    uint tile_count;
    uint layer_count;
    uint orthographic;
    uint with_depth;
    float stop_transmittance;
    uint sh_degree;
    uint budget;
    uint look_size;
    uint page_count;
    uint slot_capacity;
    uint pair_capacity;
    uint first_long_run;
    uint first_long_span;
    uint first_pair;
    uint merge_passes;
    uint max_area;
    uint has_limits;
    uint slab_count;
    uint first_hiding_slab;
    uint first_tile;
    uint end_tile;
};

struct Threshold {
    uint importance;
    uint rank;
    uint room;
};

struct View {
    Triple eye;
    Triple row_x;
    Triple row_y;
    Triple row_z;
    Triple shift;
    Triple forward;
    Triple to_red;
    Triple to_green;
    Triple to_blue;
    Triple glow;
    Triple world_x;
    Triple world_y;
    Triple world_z;
    float fx;
    float fy;
    float cx;
    float cy;
    float near;
    float far;
    float width;
    float height;
    float min_tan_x;
    float max_tan_x;
    float min_tan_y;
    float max_tan_y;
    float orthographic;
    float spherical;
    float blur;
    float antialiased;
    float graded;
    float log_opacity;
};
static const uint VIEW_WORDS = 57u;
View read_view(StructuredBuffer<uint> words, uint at) {
    View item;
    item.eye.x = asfloat(words[at + 0]);
    item.eye.y = asfloat(words[at + 1]);
    item.eye.z = asfloat(words[at + 2]);
    item.row_x.x = asfloat(words[at + 3]);
    item.row_x.y = asfloat(words[at + 4]);
    item.row_x.z = asfloat(words[at + 5]);
    item.row_y.x = asfloat(words[at + 6]);
    item.row_y.y = asfloat(words[at + 7]);
    item.row_y.z = asfloat(words[at + 8]);
    item.row_z.x = asfloat(words[at + 9]);
    item.row_z.y = asfloat(words[at + 10]);
    item.row_z.z = asfloat(words[at + 11]);
    item.shift.x = asfloat(words[at + 12]);
    item.shift.y = asfloat(words[at + 13]);
    item.shift.z = asfloat(words[at + 14]);
    item.forward.x = asfloat(words[at + 15]);
    item.forward.y = asfloat(words[at + 16]);
    item.forward.z = asfloat(words[at + 17]);
    item.to_red.x = asfloat(words[at + 18]);
    item.to_red.y = asfloat(words[at + 19]);
    item.to_red.z = asfloat(words[at + 20]);
    item.to_green.x = asfloat(words[at + 21]);
    item.to_green.y = asfloat(words[at + 22]);
    item.to_green.z = asfloat(words[at + 23]);
    item.to_blue.x = asfloat(words[at + 24]);
    item.to_blue.y = asfloat(words[at + 25]);
    item.to_blue.z = asfloat(words[at + 26]);
    item.glow.x = asfloat(words[at + 27]);
    item.glow.y = asfloat(words[at + 28]);
    item.glow.z = asfloat(words[at + 29]);
    item.world_x.x = asfloat(words[at + 30]);
    item.world_x.y = asfloat(words[at + 31]);
    item.world_x.z = asfloat(words[at + 32]);
    item.world_y.x = asfloat(words[at + 33]);
    item.world_y.y = asfloat(words[at + 34]);
    item.world_y.z = asfloat(words[at + 35]);
    item.world_z.x = asfloat(words[at + 36]);
    item.world_z.y = asfloat(words[at + 37]);
    item.world_z.z = asfloat(words[at + 38]);
    item.fx = asfloat(words[at + 39]);
    item.fy = asfloat(words[at + 40]);
    item.cx = asfloat(words[at + 41]);
    item.cy = asfloat(words[at + 42]);
    item.near = asfloat(words[at + 43]);
    item.far = asfloat(words[at + 44]);
    item.width = asfloat(words[at + 45]);
    item.height = asfloat(words[at + 46]);
    item.min_tan_x = asfloat(words[at + 47]);
    item.max_tan_x = asfloat(words[at + 48]);
    item.min_tan_y = asfloat(words[at + 49]);
    item.max_tan_y = asfloat(words[at + 50]);
    item.orthographic = asfloat(words[at + 51]);
    item.spherical = asfloat(words[at + 52]);
    item.blur = asfloat(words[at + 53]);
    item.antialiased = asfloat(words[at + 54]);
    item.graded = asfloat(words[at + 55]);
    item.log_opacity = asfloat(words[at + 56]);
    return item;
}

struct Placement {
    uint first_rank;
    uint rows;
    uint crops;
    uint crop_count;
};
static const uint PLACEMENT_WORDS = 4u;
Placement read_placement(StructuredBuffer<uint> words, uint at) {
    Placement item;
    item.first_rank = words[at + 0];
    item.rows = words[at + 1];
    item.crops = words[at + 2];
    item.crop_count = words[at + 3];
    return item;
}

struct Page {
    uint parts;
    uint part_count;
    uint whole_count;
    uint cut;
    uint cut_count;
    uint visible_clusters;
};
static const uint PAGE_WORDS = 6u;
Page read_page(StructuredBuffer<uint> words, uint at) {
    Page item;
    item.parts = words[at + 0];
    item.part_count = words[at + 1];
    item.whole_count = words[at + 2];
    item.cut = words[at + 3];
    item.cut_count = words[at + 4];
    item.visible_clusters = words[at + 5];
    return item;
}

struct Part {
    uint first_cluster;
    uint instance;
    uint words;
    uint bounds;
    uint splat_count;
};
static const uint PART_WORDS = 5u;
Part read_part(StructuredBuffer<uint> words, uint at) {
    Part item;
    item.first_cluster = words[at + 0];
    item.instance = words[at + 1];
    item.words = words[at + 2];
    item.bounds = words[at + 3];
    item.splat_count = words[at + 4];
    return item;
}

struct Cluster {
    uint words;
    uint instance;
    float fade;
    uint node;
    uint splat_count;
};
static const uint CLUSTER_WORDS = 5u;
Cluster read_cluster(StructuredBuffer<uint> words, uint at) {
    Cluster item;
    item.words = words[at + 0];
    item.instance = words[at + 1];
    item.fade = asfloat(words[at + 2]);
    item.node = words[at + 3];
    item.splat_count = words[at + 4];
    return item;
}
