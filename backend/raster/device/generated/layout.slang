// Written by tools/translate_kernels.py. Do not edit.

static const uint THREADS = 256u;
static const uint GRID_WIDTH = 32768u;
static const uint RUN = 2048u;
static const uint SPAN = 4096u;
static const uint REGION = 32u;
static const uint BLEND_THREADS = 128u;
static const uint SELECT_PASSES = 6u;
static const uint SELECT_BINS = 2048u;
static const uint SELECT_SLOTS = 16384u;
static const uint AREA_UNIT = 64u;
static const uint NO_LIMIT = 4294967295u;
static const uint CULLED_SPLATS = 0u;
static const uint VISIBLE_GROUPS = 1u;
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
static const uint CLUSTERS = 5u;
static const uint PAIRS = 6u;
static const uint LONG_RUNS = 7u;
static const uint LONG_SPANS = 8u;
static const uint LENGTHS = 9u;
static const uint CHANNEL_BITS = 10u;
static const uint CHANNEL_MAX = 1023u;
static const uint RGB_TOP_BIT = 536870912u;
static const uint LEAST_DEPTH_BITS = 226492416u;
static const uint MOST_DEPTH_BITS = 1904214016u;
static const uint CHUNK = 16u;
static const uint CLUSTER = 64u;
static const uint GROUP = 512u;
static const uint BOUNDS_SIZE = 7u;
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
static const uint BLUR_SIGMAS = 14u;
static const uint MAX_LAYERS = 4u;
static const uint IS_SPHERE = 12u;
static const uint KEEPS_INSIDE = 13u;
static const uint HARDNESS = 14u;
static const uint CROP_SIZE = 15u;

struct Triple { float x, y, z; };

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
    float blur;
    float antialiased;
    float graded;
    float log_opacity;
};

struct Frame {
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
    uint long_run_capacity;
    uint long_span_capacity;
    uint merge_passes;
    uint max_area;
    uint first_tile;
    uint end_tile;
};

struct Placement {
    uint first_rank;
    uint rows;
    uint first_crop;
    uint crop_count;
};

struct Page {
    uint first_part;
    uint part_count;
    uint first_group;
    uint group_count;
    uint first_cluster;
    uint cluster_count;
};

struct Part {
    uint first_group;
    uint instance;
    uint words;
    uint bounds;
    uint splat_count;
};

struct Cluster {
    uint words;
    uint instance;
    uint view;
    float fade;
    uint node;
};

struct Threshold {
    uint importance;
    uint rank;
    uint room;
};
