// Written by tools/translate_kernels.py. Do not edit.
struct EntryPointParams_std140_0
{
    @align(16) turn_0 : u32,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
struct FrameConstants_std140_0
{
    @align(16) width_0 : u32,
    @align(4) height_0 : u32,
    @align(8) tile_shift_0 : u32,
    @align(4) tiles_across_0 : u32,
    @align(16) tile_count_0 : u32,
    @align(4) cell_shift_x_0 : u32,
    @align(8) cell_shift_y_0 : u32,
    @align(4) column_bits_0 : u32,
    @align(16) depth_row_0 : u32,
    @align(4) importance_row_0 : u32,
    @align(8) orders_by_distance_0 : u32,
    @align(4) layer_count_0 : u32,
    @align(16) orthographic_0 : u32,
    @align(4) with_depth_0 : u32,
    @align(8) stop_transmittance_0 : f32,
    @align(4) sh_degree_0 : u32,
    @align(16) budget_0 : u32,
    @align(4) look_size_0 : u32,
    @align(8) page_count_0 : u32,
    @align(4) slot_capacity_0 : u32,
    @align(16) pair_capacity_0 : u32,
    @align(4) first_long_run_0 : u32,
    @align(8) first_long_span_0 : u32,
    @align(4) first_pair_0 : u32,
    @align(16) first_partial_0 : u32,
    @align(4) merge_passes_0 : u32,
    @align(8) max_area_0 : u32,
    @align(4) has_limits_0 : u32,
    @align(16) slab_count_0 : u32,
    @align(4) first_hiding_slab_0 : u32,
    @align(8) first_tile_0 : u32,
    @align(4) end_tile_0 : u32,
};

@binding(1) @group(0) var<uniform> entryPointParams_frame_0 : FrameConstants_std140_0;
@binding(2) @group(0) var<storage, read> entryPointParams_scene_0 : array<u32>;

@binding(3) @group(0) var<storage, read> entryPointParams_culled_0 : array<u32>;

@binding(4) @group(0) var<storage, read> entryPointParams_instances_0 : array<vec4<u32>>;

@binding(5) @group(0) var<storage, read> entryPointParams_page_0 : array<u32>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_footprints_0 : array<u32>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_ellipses_0 : array<vec4<f32>>;

@binding(8) @group(0) var<storage, read_write> entryPointParams_falloffs_0 : array<vec4<u32>>;

@binding(9) @group(0) var<storage, read_write> entryPointParams_receipts_0 : array<atomic<u32>>;

fn rsqrt_0( x_0 : f32) -> f32
{
    return 1.0f / sqrt(x_0);
}

struct Turn_0
{
     slab_0 : u32,
     page_0 : u32,
};

fn Turn_x24init_0( turn_1 : u32,  frame_0 : ptr<function, FrameConstants_std140_0>) -> Turn_0
{
    var _S1 : Turn_0;
    var _S2 : u32 = (*frame_0).page_count_0;
    var _S3 : u32 = turn_1 / (*frame_0).page_count_0;
    _S1.slab_0 = _S3;
    var _S4 : u32 = turn_1 % _S2;
    _S1.page_0 = _S4;
    return _S1;
}

fn group_index_0( group_id_0 : vec3<u32>) -> u32
{
    return group_id_0.y * u32(32768) + group_id_0.x;
}

struct Cluster_0
{
     words_0 : u32,
     instance_0 : u32,
     fade_0 : f32,
     node_0 : u32,
     splat_count_0 : u32,
};

fn Cluster_x24init_0( words_1 : u32,  instance_1 : u32,  fade_1 : f32,  node_1 : u32,  splat_count_1 : u32) -> Cluster_0
{
    var _S5 : Cluster_0;
    _S5.words_0 = words_1;
    _S5.instance_0 = instance_1;
    _S5.fade_0 = fade_1;
    _S5.node_0 = node_1;
    _S5.splat_count_0 = splat_count_1;
    return _S5;
}

struct Triple_0
{
     x_1 : f32,
     y_0 : f32,
     z_0 : f32,
};

fn vector_of_0( triple_0 : Triple_0) -> vec3<f32>
{
    return vec3<f32>(triple_0.x_1, triple_0.y_0, triple_0.z_0);
}

struct View_0
{
     eye_0 : Triple_0,
     row_x_0 : Triple_0,
     row_y_0 : Triple_0,
     row_z_0 : Triple_0,
     shift_0 : Triple_0,
     forward_0 : Triple_0,
     to_red_0 : Triple_0,
     to_green_0 : Triple_0,
     to_blue_0 : Triple_0,
     glow_0 : Triple_0,
     world_x_0 : Triple_0,
     world_y_0 : Triple_0,
     world_z_0 : Triple_0,
     fx_0 : f32,
     fy_0 : f32,
     cx_0 : f32,
     cy_0 : f32,
     near_0 : f32,
     far_0 : f32,
     width_1 : f32,
     height_1 : f32,
     min_tan_x_0 : f32,
     max_tan_x_0 : f32,
     min_tan_y_0 : f32,
     max_tan_y_0 : f32,
     orthographic_1 : f32,
     spherical_0 : f32,
     blur_0 : f32,
     antialiased_0 : f32,
     graded_0 : f32,
     log_opacity_0 : f32,
     smooth_0 : f32,
     least_blur_0 : f32,
     training_size_0 : f32,
     training_angle_0 : f32,
     pixels_per_size_0 : f32,
     pixels_per_angle_0 : f32,
};

fn distance_of_0( offset_0 : vec3<f32>,  view_0 : View_0) -> f32
{
    var in_world_0 : vec3<f32> = vec3<f32>(dot(offset_0, vector_of_0(view_0.world_x_0)), dot(offset_0, vector_of_0(view_0.world_y_0)), dot(offset_0, vector_of_0(view_0.world_z_0)));
    var _S6 : vec3<f32> = vector_of_0(view_0.shift_0);
    return sqrt(dot(in_world_0, in_world_0) + dot(_S6, _S6));
}

fn log_opacity_in_0( word_0 : u32) -> f32
{
    var root_0 : f32 = f32((i32(word_0) >> (u32(12)))) * 0.0000152587890625f;
    return root_0 * abs(root_0);
}

fn is_clear_0( word_1 : u32) -> bool
{
    return (log_opacity_in_0(word_1)) == -64.0f;
}

fn is_finite_0( float_bits_0 : u32) -> bool
{
    return ((float_bits_0 & (u32(2139095040)))) != u32(2139095040);
}

fn footprint_index_0( row_0 : u32,  slot_0 : u32,  frame_1 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return row_0 * (*frame_1).slot_capacity_0 + slot_0;
}

struct Crop_0
{
     row_x_1 : vec4<f32>,
     row_y_1 : vec4<f32>,
     row_z_1 : vec4<f32>,
     is_sphere_0 : bool,
     keeps_inside_0 : bool,
     hardness_0 : f32,
};

fn Crop_place_of_0( this_0 : Crop_0,  point_0 : vec3<f32>) -> vec3<f32>
{
    return vec3<f32>(dot(point_0, this_0.row_x_1.xyz) + this_0.row_x_1.w, dot(point_0, this_0.row_y_1.xyz) + this_0.row_y_1.w, dot(point_0, this_0.row_z_1.xyz) + this_0.row_z_1.w);
}

fn Crop_radius_of_0( this_1 : Crop_0,  place_0 : vec3<f32>) -> f32
{
    var distances_0 : vec3<f32> = min(abs(place_0), vec3<f32>(vec3<i32>(i32(2))));
    var _S7 : f32;
    if(this_1.is_sphere_0)
    {
        _S7 = length(distances_0);
    }
    else
    {
        _S7 = max(max(distances_0.x, distances_0.y), distances_0.z);
    }
    return _S7;
}

fn unit_exponent_0( exponent_0 : u32) -> u32
{
    return exponent_0 + u32(64) - u32(17);
}

fn decode_triple_0( words_2 : vec2<u32>) -> vec3<f32>
{
    var _S8 : u32 = words_2.x;
    var _S9 : u32 = words_2.y;
    return vec3<f32>(f32((i32(_S8) >> (u32(13)))), f32((i32(_S9) >> (u32(13)))), f32((i32((((_S8 << (u32(19)))) | (((((_S9 << (u32(19)))) >> (u32(13))))))) >> (u32(13))))) * vec3<f32>((bitcast<f32>((((unit_exponent_0((_S9 & (u32(127))))) << (u32(23)))))));
}

fn shape_along_0( upper_0 : vec3<f32>,  lower_0 : vec3<f32>,  row_1 : vec3<f32>) -> vec3<f32>
{
    var _S10 : f32 = row_1.y;
    var _S11 : f32 = row_1.z;
    return vec3<f32>(upper_0.x * row_1.x + upper_0.y * _S10 + lower_0.x * _S11, upper_0.z * _S10 + lower_0.y * _S11, lower_0.z * _S11);
}

fn determinant_of_0( across_0 : vec3<f32>,  down_0 : vec3<f32>,  blur_1 : f32) -> f32
{
    var normal_0 : vec3<f32> = cross(across_0, down_0);
    return dot(normal_0, normal_0) + blur_1 * (dot(across_0, across_0) + dot(down_0, down_0) + blur_1);
}

fn spread_0( log_opacity_1 : f32,  determinant_0 : f32,  spread_determinant_0 : f32) -> f32
{
    var _S12 : bool;
    if(determinant_0 >= spread_determinant_0)
    {
        _S12 = true;
    }
    else
    {
        _S12 = log_opacity_1 <= -7.99435329437255859f;
    }
    if(_S12)
    {
        return log_opacity_1;
    }
    return -7.99435329437255859f + log2(1.0f + (exp2(min(log_opacity_1 - -7.99435329437255859f, 100.0f)) - 1.0f) * sqrt(determinant_0 / spread_determinant_0));
}

fn cell_of_0( pixel_0 : vec2<u32>,  frame_2 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return ((((pixel_0.x) >> (((*frame_2).cell_shift_x_0)))) | ((((((pixel_0.y) >> (((*frame_2).cell_shift_y_0)))) << (((*frame_2).column_bits_0))))));
}

fn depth_key_of_0( depth_0 : f32) -> u32
{
    var bits_0 : u32 = (bitcast<u32>((depth_0)));
    var _S13 : u32;
    if(bits_0 > u32(2147483648))
    {
        _S13 = ~bits_0;
    }
    else
    {
        _S13 = (bits_0 | (u32(2147483648)));
    }
    return _S13;
}

fn nearness_slopes_0( across_1 : vec3<f32>,  down_1 : vec3<f32>,  deep_0 : vec3<f32>,  blur_2 : f32) -> vec2<f32>
{
    var normal_1 : vec3<f32> = cross(across_1, down_1);
    var _S14 : vec3<f32> = vec3<f32>(blur_2);
    return vec2<f32>(dot(deep_0, cross(down_1, normal_1) + across_1 * _S14), dot(deep_0, cross(normal_1, across_1) + down_1 * _S14)) / vec2<f32>(determinant_of_0(across_1, down_1, blur_2));
}

fn sh_step_in_0( word_2 : u32) -> f32
{
    return (bitcast<f32>(((((word_2 << (u32(20)))) >> (u32(1))))));
}

fn decode_srgb_0( shown_0 : f32) -> f32
{
    var _S15 : f32;
    if(shown_0 <= 0.04044999927282333f)
    {
        _S15 = shown_0 / 12.92000007629394531f;
    }
    else
    {
        _S15 = exp2(2.40000009536743164f * log2((shown_0 + 0.05499999970197678f) / 1.0549999475479126f));
    }
    return _S15;
}

fn encode_srgb_0( light_0 : f32) -> f32
{
    var _S16 : f32;
    if(light_0 <= 0.00313080009073019f)
    {
        _S16 = 12.92000007629394531f * max(light_0, 0.0f);
    }
    else
    {
        _S16 = 1.0549999475479126f * exp2(log2(light_0) / 2.40000009536743164f) - 0.05499999970197678f;
    }
    return _S16;
}

fn graded_1( shown_1 : vec3<f32>,  view_1 : View_0) -> vec3<f32>
{
    var light_1 : vec3<f32> = vec3<f32>(decode_srgb_0(shown_1.x), decode_srgb_0(shown_1.y), decode_srgb_0(shown_1.z));
    return vec3<f32>(encode_srgb_0(dot(light_1, vector_of_0(view_1.to_red_0)) + view_1.glow_0.x_1), encode_srgb_0(dot(light_1, vector_of_0(view_1.to_green_0)) + view_1.glow_0.y_0), encode_srgb_0(dot(light_1, vector_of_0(view_1.to_blue_0)) + view_1.glow_0.z_0));
}

fn encode_triple_0( values_0 : vec3<f32>) -> vec2<u32>
{
    var sizes_0 : vec3<f32> = abs(values_0);
    var _S17 : u32 = min(max(((bitcast<u32>((max(max(sizes_0.x, sizes_0.y), sizes_0.z)))) >> (u32(23))), u32(64)) - u32(64), u32(127));
    var units_0 : vec3<f32> = floor(clamp(values_0 * vec3<f32>((bitcast<f32>((((u32(254) - unit_exponent_0(_S17)) << (u32(23))))))), vec3<f32>(-2.62143e+05f), vec3<f32>(2.62143e+05f)) + vec3<f32>(0.5f));
    var z_1 : u32 = (u32(i32(units_0.z)) << (u32(13)));
    return vec2<u32>((((u32(i32(units_0.x)) << (u32(13)))) | (((z_1 >> (u32(19)))))), (((((u32(i32(units_0.y)) << (u32(13)))) | (((((z_1 << (u32(13)))) >> (u32(19))))))) | (_S17)));
}

struct Page_0
{
     parts_0 : u32,
     part_count_0 : u32,
     whole_count_0 : u32,
     cut_0 : u32,
     cut_count_0 : u32,
     visible_clusters_0 : u32,
};

fn read_page_0( _S18 : u32) -> Page_0
{
    var item_0 : Page_0;
    item_0.parts_0 = entryPointParams_scene_0[_S18];
    item_0.part_count_0 = entryPointParams_scene_0[_S18 + u32(1)];
    item_0.whole_count_0 = entryPointParams_scene_0[_S18 + u32(2)];
    item_0.cut_0 = entryPointParams_scene_0[_S18 + u32(3)];
    item_0.cut_count_0 = entryPointParams_scene_0[_S18 + u32(4)];
    item_0.visible_clusters_0 = entryPointParams_scene_0[_S18 + u32(5)];
    return item_0;
}

fn clusters_before_0( _S19 : u32) -> u32
{
    var index_0 : u32 = u32(0);
    var count_0 : u32 = u32(0);
    for(;;)
    {
        if(index_0 < _S19)
        {
        }
        else
        {
            break;
        }
        var count_1 : u32 = count_0 + entryPointParams_culled_0[u32(3) + index_0];
        index_0 = index_0 + u32(1);
        count_0 = count_1;
    }
    return count_0;
}

fn sign_receipt_0( _S20 : u32,  _S21 : vec3<u32>)
{
    if(_S20 == u32(0))
    {
        var _S22 : u32 = atomicAdd(&(entryPointParams_receipts_0[_S21.x % u32(64)]), u32(1));
    }
    return;
}

fn read_cluster_0( _S23 : u32) -> Cluster_0
{
    var item_1 : Cluster_0;
    item_1.words_0 = entryPointParams_scene_0[_S23];
    item_1.instance_0 = entryPointParams_scene_0[_S23 + u32(1)];
    item_1.fade_0 = (bitcast<f32>((entryPointParams_scene_0[_S23 + u32(2)])));
    item_1.node_0 = entryPointParams_scene_0[_S23 + u32(3)];
    item_1.splat_count_0 = entryPointParams_scene_0[_S23 + u32(4)];
    return item_1;
}

struct Placement_0
{
     first_rank_0 : u32,
     rows_0 : u32,
     crops_0 : u32,
     crop_count_0 : u32,
};

fn read_placement_0( _S24 : u32) -> Placement_0
{
    var quad_0_0 : vec4<u32> = entryPointParams_instances_0[_S24];
    var item_2 : Placement_0;
    item_2.first_rank_0 = quad_0_0[i32(0)];
    item_2.rows_0 = quad_0_0[i32(1)];
    item_2.crops_0 = quad_0_0[i32(2)];
    item_2.crop_count_0 = quad_0_0[i32(3)];
    return item_2;
}

fn placement_of_0( _S25 : u32) -> Placement_0
{
    return read_placement_0(_S25 * u32(17) + u32(16));
}

fn read_view_0( _S26 : u32) -> View_0
{
    var quad_0_1 : vec4<u32> = entryPointParams_instances_0[_S26];
    var quad_1_0 : vec4<u32> = entryPointParams_instances_0[_S26 + u32(1)];
    var quad_2_0 : vec4<u32> = entryPointParams_instances_0[_S26 + u32(2)];
    var quad_3_0 : vec4<u32> = entryPointParams_instances_0[_S26 + u32(3)];
    var quad_4_0 : vec4<u32> = entryPointParams_instances_0[_S26 + u32(4)];
    var quad_5_0 : vec4<u32> = entryPointParams_instances_0[_S26 + u32(5)];
    var quad_6_0 : vec4<u32> = entryPointParams_instances_0[_S26 + u32(6)];
    var quad_7_0 : vec4<u32> = entryPointParams_instances_0[_S26 + u32(7)];
    var quad_8_0 : vec4<u32> = entryPointParams_instances_0[_S26 + u32(8)];
    var quad_9_0 : vec4<u32> = entryPointParams_instances_0[_S26 + u32(9)];
    var quad_10_0 : vec4<u32> = entryPointParams_instances_0[_S26 + u32(10)];
    var quad_11_0 : vec4<u32> = entryPointParams_instances_0[_S26 + u32(11)];
    var quad_12_0 : vec4<u32> = entryPointParams_instances_0[_S26 + u32(12)];
    var quad_13_0 : vec4<u32> = entryPointParams_instances_0[_S26 + u32(13)];
    var quad_14_0 : vec4<u32> = entryPointParams_instances_0[_S26 + u32(14)];
    var quad_15_0 : vec4<u32> = entryPointParams_instances_0[_S26 + u32(15)];
    var item_3 : View_0;
    item_3.eye_0.x_1 = (bitcast<f32>((quad_0_1[i32(0)])));
    item_3.eye_0.y_0 = (bitcast<f32>((quad_0_1[i32(1)])));
    item_3.eye_0.z_0 = (bitcast<f32>((quad_0_1[i32(2)])));
    item_3.row_x_0.x_1 = (bitcast<f32>((quad_0_1[i32(3)])));
    item_3.row_x_0.y_0 = (bitcast<f32>((quad_1_0[i32(0)])));
    item_3.row_x_0.z_0 = (bitcast<f32>((quad_1_0[i32(1)])));
    item_3.row_y_0.x_1 = (bitcast<f32>((quad_1_0[i32(2)])));
    item_3.row_y_0.y_0 = (bitcast<f32>((quad_1_0[i32(3)])));
    item_3.row_y_0.z_0 = (bitcast<f32>((quad_2_0[i32(0)])));
    item_3.row_z_0.x_1 = (bitcast<f32>((quad_2_0[i32(1)])));
    item_3.row_z_0.y_0 = (bitcast<f32>((quad_2_0[i32(2)])));
    item_3.row_z_0.z_0 = (bitcast<f32>((quad_2_0[i32(3)])));
    item_3.shift_0.x_1 = (bitcast<f32>((quad_3_0[i32(0)])));
    item_3.shift_0.y_0 = (bitcast<f32>((quad_3_0[i32(1)])));
    item_3.shift_0.z_0 = (bitcast<f32>((quad_3_0[i32(2)])));
    item_3.forward_0.x_1 = (bitcast<f32>((quad_3_0[i32(3)])));
    item_3.forward_0.y_0 = (bitcast<f32>((quad_4_0[i32(0)])));
    item_3.forward_0.z_0 = (bitcast<f32>((quad_4_0[i32(1)])));
    item_3.to_red_0.x_1 = (bitcast<f32>((quad_4_0[i32(2)])));
    item_3.to_red_0.y_0 = (bitcast<f32>((quad_4_0[i32(3)])));
    item_3.to_red_0.z_0 = (bitcast<f32>((quad_5_0[i32(0)])));
    item_3.to_green_0.x_1 = (bitcast<f32>((quad_5_0[i32(1)])));
    item_3.to_green_0.y_0 = (bitcast<f32>((quad_5_0[i32(2)])));
    item_3.to_green_0.z_0 = (bitcast<f32>((quad_5_0[i32(3)])));
    item_3.to_blue_0.x_1 = (bitcast<f32>((quad_6_0[i32(0)])));
    item_3.to_blue_0.y_0 = (bitcast<f32>((quad_6_0[i32(1)])));
    item_3.to_blue_0.z_0 = (bitcast<f32>((quad_6_0[i32(2)])));
    item_3.glow_0.x_1 = (bitcast<f32>((quad_6_0[i32(3)])));
    item_3.glow_0.y_0 = (bitcast<f32>((quad_7_0[i32(0)])));
    item_3.glow_0.z_0 = (bitcast<f32>((quad_7_0[i32(1)])));
    item_3.world_x_0.x_1 = (bitcast<f32>((quad_7_0[i32(2)])));
    item_3.world_x_0.y_0 = (bitcast<f32>((quad_7_0[i32(3)])));
    item_3.world_x_0.z_0 = (bitcast<f32>((quad_8_0[i32(0)])));
    item_3.world_y_0.x_1 = (bitcast<f32>((quad_8_0[i32(1)])));
    item_3.world_y_0.y_0 = (bitcast<f32>((quad_8_0[i32(2)])));
    item_3.world_y_0.z_0 = (bitcast<f32>((quad_8_0[i32(3)])));
    item_3.world_z_0.x_1 = (bitcast<f32>((quad_9_0[i32(0)])));
    item_3.world_z_0.y_0 = (bitcast<f32>((quad_9_0[i32(1)])));
    item_3.world_z_0.z_0 = (bitcast<f32>((quad_9_0[i32(2)])));
    item_3.fx_0 = (bitcast<f32>((quad_9_0[i32(3)])));
    item_3.fy_0 = (bitcast<f32>((quad_10_0[i32(0)])));
    item_3.cx_0 = (bitcast<f32>((quad_10_0[i32(1)])));
    item_3.cy_0 = (bitcast<f32>((quad_10_0[i32(2)])));
    item_3.near_0 = (bitcast<f32>((quad_10_0[i32(3)])));
    item_3.far_0 = (bitcast<f32>((quad_11_0[i32(0)])));
    item_3.width_1 = (bitcast<f32>((quad_11_0[i32(1)])));
    item_3.height_1 = (bitcast<f32>((quad_11_0[i32(2)])));
    item_3.min_tan_x_0 = (bitcast<f32>((quad_11_0[i32(3)])));
    item_3.max_tan_x_0 = (bitcast<f32>((quad_12_0[i32(0)])));
    item_3.min_tan_y_0 = (bitcast<f32>((quad_12_0[i32(1)])));
    item_3.max_tan_y_0 = (bitcast<f32>((quad_12_0[i32(2)])));
    item_3.orthographic_1 = (bitcast<f32>((quad_12_0[i32(3)])));
    item_3.spherical_0 = (bitcast<f32>((quad_13_0[i32(0)])));
    item_3.blur_0 = (bitcast<f32>((quad_13_0[i32(1)])));
    item_3.antialiased_0 = (bitcast<f32>((quad_13_0[i32(2)])));
    item_3.graded_0 = (bitcast<f32>((quad_13_0[i32(3)])));
    item_3.log_opacity_0 = (bitcast<f32>((quad_14_0[i32(0)])));
    item_3.smooth_0 = (bitcast<f32>((quad_14_0[i32(1)])));
    item_3.least_blur_0 = (bitcast<f32>((quad_14_0[i32(2)])));
    item_3.training_size_0 = (bitcast<f32>((quad_14_0[i32(3)])));
    item_3.training_angle_0 = (bitcast<f32>((quad_15_0[i32(0)])));
    item_3.pixels_per_size_0 = (bitcast<f32>((quad_15_0[i32(1)])));
    item_3.pixels_per_angle_0 = (bitcast<f32>((quad_15_0[i32(2)])));
    return item_3;
}

fn view_of_0( _S27 : u32) -> View_0
{
    return read_view_0(_S27 * u32(17));
}

struct StoredSplat_0
{
     first_word_0 : u32,
};

fn StoredSplat_x24init_0( _S28 : u32) -> StoredSplat_0
{
    var _S29 : StoredSplat_0;
    _S29.first_word_0 = _S28;
    return _S29;
}

fn StoredSplat_bits_0( _S30 : StoredSplat_0,  _S31 : u32) -> u32
{
    return entryPointParams_page_0[_S30.first_word_0 + _S31 * u32(64)];
}

fn StoredSplat_position_0( _S32 : StoredSplat_0) -> vec3<f32>
{
    return (bitcast<vec3<f32>>((vec3<u32>(StoredSplat_bits_0(_S32, u32(0)), StoredSplat_bits_0(_S32, u32(1)), StoredSplat_bits_0(_S32, u32(2))))));
}

fn Crop_x24init_0( _S33 : Placement_0,  _S34 : u32) -> Crop_0
{
    var at_0 : u32 = _S33.crops_0 + _S34 * u32(4);
    var _S35 : Crop_0;
    _S35.row_x_1 = (bitcast<vec4<f32>>((entryPointParams_instances_0[at_0])));
    _S35.row_y_1 = (bitcast<vec4<f32>>((entryPointParams_instances_0[at_0 + u32(1)])));
    _S35.row_z_1 = (bitcast<vec4<f32>>((entryPointParams_instances_0[at_0 + u32(2)])));
    var rest_0 : vec4<f32> = (bitcast<vec4<f32>>((entryPointParams_instances_0[at_0 + u32(3)])));
    _S35.is_sphere_0 = (rest_0[u32(0)]) != 0.0f;
    _S35.keeps_inside_0 = (rest_0[u32(1)]) != 0.0f;
    _S35.hardness_0 = rest_0[u32(2)];
    return _S35;
}

fn crop_weight_0( _S36 : Placement_0,  _S37 : vec3<f32>) -> f32
{
    var kept_0 : f32 = -1.0f;
    var index_1 : u32 = u32(0);
    var spared_0 : f32 = 1.0f;
    for(;;)
    {
        if(index_1 < (_S36.crop_count_0))
        {
        }
        else
        {
            break;
        }
        var _S38 : Crop_0 = Crop_x24init_0(_S36, index_1);
        var inside_0 : f32 = clamp((1.0f - Crop_radius_of_0(_S38, Crop_place_of_0(_S38, _S37))) * _S38.hardness_0, 0.0f, 1.0f);
        if(_S38.keeps_inside_0)
        {
            kept_0 = max(kept_0, inside_0);
        }
        else
        {
            spared_0 = spared_0 * (1.0f - inside_0);
        }
        index_1 = index_1 + u32(1);
    }
    if(kept_0 < 0.0f)
    {
        kept_0 = spared_0;
    }
    else
    {
        kept_0 = kept_0 * spared_0;
    }
    return kept_0;
}

fn StoredSplat_triple_0( _S39 : StoredSplat_0,  _S40 : u32) -> vec3<f32>
{
    return decode_triple_0(vec2<u32>(StoredSplat_bits_0(_S39, _S40), StoredSplat_bits_0(_S39, _S40 + u32(1))));
}

fn trained_blur_0( _S41 : StoredSplat_0,  _S42 : u32,  _S43 : View_0,  _S44 : f32) -> f32
{
    var pixel_1 : vec2<f32> = vec2<f32>(_S43.training_size_0, _S43.training_angle_0);
    var pixel_2 : vec2<f32>;
    if((_S43.training_size_0) == 0.0f)
    {
        pixel_2 = (bitcast<vec2<f32>>((vec2<u32>(StoredSplat_bits_0(_S41, _S42 - u32(2)), StoredSplat_bits_0(_S41, _S42 - u32(1))))));
    }
    else
    {
        pixel_2 = pixel_1;
    }
    var width_2 : f32 = min(pixel_2.x * _S43.pixels_per_size_0, 1.0f / _S44) * _S44;
    var _S45 : f32 = min(min(max(width_2, 0.5f + (width_2 - 0.5f) * 2.5f), pixel_2.y * _S43.pixels_per_angle_0), 1.0f);
    return _S45 * _S45 * _S43.blur_0;
}

fn StoredSplat_sh_0( _S46 : StoredSplat_0,  _S47 : u32) -> vec3<f32>
{
    var _S48 : u32 = StoredSplat_bits_0(_S46, u32(11) + _S47 - u32(1));
    return vec3<f32>(f32((i32(_S48) >> (u32(21)))), f32((i32((_S48 << (u32(11)))) >> (u32(21)))), f32((i32((_S48 << (u32(22)))) >> (u32(21)))));
}

fn colour_of_0( _S49 : StoredSplat_0,  _S50 : u32,  _S51 : u32,  _S52 : vec3<f32>) -> vec3<f32>
{
    var _S53 : vec3<f32> = StoredSplat_triple_0(_S49, u32(9));
    var _S54 : bool;
    if(_S51 >= u32(1))
    {
        _S54 = _S50 >= u32(14);
    }
    else
    {
        _S54 = false;
    }
    var colour_0 : vec3<f32>;
    if(_S54)
    {
        var unit_0 : vec3<f32> = _S52 * vec3<f32>(rsqrt_0(max(dot(_S52, _S52), 1.00000000317107685e-30f)));
        var x_2 : f32 = unit_0.x;
        var y_1 : f32 = unit_0.y;
        var z_2 : f32 = unit_0.z;
        var xx_0 : f32 = x_2 * x_2;
        var yy_0 : f32 = y_1 * y_1;
        var zz_0 : f32 = z_2 * z_2;
        var _S55 : vec3<f32> = vec3<f32>(y_1);
        var _S56 : vec3<f32> = vec3<f32>(x_2);
        var sum_0 : vec3<f32> = (StoredSplat_sh_0(_S49, u32(2)) * vec3<f32>(z_2) - StoredSplat_sh_0(_S49, u32(1)) * _S55 - StoredSplat_sh_0(_S49, u32(3)) * _S56) * vec3<f32>(0.48860251903533936f);
        if(_S51 >= u32(2))
        {
            _S54 = _S50 >= u32(19);
        }
        else
        {
            _S54 = false;
        }
        if(_S54)
        {
            colour_0 = sum_0 + ((StoredSplat_sh_0(_S49, u32(4)) * vec3<f32>((x_2 * y_1)) - StoredSplat_sh_0(_S49, u32(5)) * vec3<f32>((y_1 * z_2)) - StoredSplat_sh_0(_S49, u32(7)) * vec3<f32>((x_2 * z_2))) * vec3<f32>(1.09254848957061768f) + StoredSplat_sh_0(_S49, u32(6)) * vec3<f32>((0.31539157032966614f * (2.0f * zz_0 - xx_0 - yy_0))) + StoredSplat_sh_0(_S49, u32(8)) * vec3<f32>((0.54627424478530884f * (xx_0 - yy_0))));
        }
        else
        {
            colour_0 = sum_0;
        }
        if(_S51 >= u32(3))
        {
            _S54 = _S50 >= u32(26);
        }
        else
        {
            _S54 = false;
        }
        if(_S54)
        {
            var _S57 : f32 = 3.0f * xx_0;
            var _S58 : f32 = 3.0f * yy_0;
            colour_0 = colour_0 + (StoredSplat_sh_0(_S49, u32(10)) * vec3<f32>((2.89061141014099121f * x_2 * y_1 * z_2)) - StoredSplat_sh_0(_S49, u32(9)) * vec3<f32>((0.59004360437393188f * y_1 * (_S57 - yy_0))) - (StoredSplat_sh_0(_S49, u32(11)) * _S55 + StoredSplat_sh_0(_S49, u32(13)) * _S56) * vec3<f32>((0.4570457935333252f * (4.0f * zz_0 - xx_0 - yy_0))) + StoredSplat_sh_0(_S49, u32(12)) * vec3<f32>((0.37317633628845215f * z_2 * (2.0f * zz_0 - _S57 - _S58))) + StoredSplat_sh_0(_S49, u32(14)) * vec3<f32>((1.44530570507049561f * z_2 * (xx_0 - yy_0))) - StoredSplat_sh_0(_S49, u32(15)) * vec3<f32>((0.59004360437393188f * x_2 * (xx_0 - _S58))));
        }
        colour_0 = _S53 + colour_0 * vec3<f32>(sh_step_in_0(StoredSplat_bits_0(_S49, u32(7))));
    }
    else
    {
        colour_0 = _S53;
    }
    return max(colour_0, vec3<f32>(vec3<i32>(i32(0))));
}

@compute
@workgroup_size(64, 1, 1)
fn project_splats(@builtin(local_invocation_index) thread_0 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var _S59 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var _S60 : Turn_0 = Turn_x24init_0(entryPointParams_0.turn_0, &(_S59));
    var _S61 : Page_0 = read_page_0(_S60.page_0 * u32(6));
    var index_2 : u32 = group_index_0(group_id_1);
    var place_1 : u32 = clusters_before_0(entryPointParams_0.turn_0) + index_2;
    var is_drawn_0 : bool;
    if(index_2 >= entryPointParams_culled_0[u32(3) + entryPointParams_0.turn_0])
    {
        is_drawn_0 = true;
    }
    else
    {
        is_drawn_0 = place_1 >= (entryPointParams_frame_0.slot_capacity_0 / u32(64));
    }
    if(is_drawn_0)
    {
        sign_receipt_0(thread_0, group_id_1);
        return;
    }
    var slot_1 : u32 = place_1 * u32(64) + thread_0;
    var earlier_0 : u32 = _S60.page_0;
    var index_3 : u32 = index_2;
    for(;;)
    {
        if(earlier_0 < (entryPointParams_0.turn_0))
        {
        }
        else
        {
            break;
        }
        var index_4 : u32 = index_3 + entryPointParams_culled_0[u32(3) + earlier_0];
        earlier_0 = earlier_0 + entryPointParams_frame_0.page_count_0;
        index_3 = index_4;
    }
    var entry_0 : u32 = _S61.visible_clusters_0 + u32(2) * index_3;
    var cluster_0 : Cluster_0 = Cluster_x24init_0(entryPointParams_culled_0[entry_0], entryPointParams_culled_0[entry_0 + u32(1)], 0.0f, u32(0), u32(0));
    var cluster_1 : Cluster_0;
    if((cluster_0.instance_0) == u32(4294967295))
    {
        cluster_1 = read_cluster_0(_S61.cut_0 + cluster_0.words_0 * u32(5));
    }
    else
    {
        cluster_1 = cluster_0;
    }
    var _S62 : Cluster_0 = cluster_1;
    var _S63 : Placement_0 = placement_of_0(cluster_1.instance_0);
    var _S64 : View_0 = view_of_0(cluster_1.instance_0);
    var _S65 : StoredSplat_0 = StoredSplat_x24init_0(cluster_1.words_0 + thread_0);
    var offset_1 : vec3<f32> = StoredSplat_position_0(_S65) - vector_of_0(_S64.eye_0);
    var row_x_2 : vec3<f32> = vector_of_0(_S64.row_x_0);
    var row_y_2 : vec3<f32> = vector_of_0(_S64.row_y_0);
    var row_z_2 : vec3<f32> = vector_of_0(_S64.row_z_0);
    var _S66 : f32 = dot(offset_1, row_x_2) + _S64.shift_0.x_1;
    var _S67 : f32 = dot(offset_1, row_y_2) + _S64.shift_0.y_0;
    var sideways_0 : vec2<f32> = vec2<f32>(_S66, _S67);
    var depth_1 : f32 = dot(offset_1, row_z_2) + _S64.shift_0.z_0;
    var _S68 : bool = (_S64.spherical_0) != 0.0f;
    if(_S68)
    {
        is_drawn_0 = true;
    }
    else
    {
        is_drawn_0 = (entryPointParams_frame_0.orders_by_distance_0) != u32(0);
    }
    var order_0 : f32;
    if(is_drawn_0)
    {
        order_0 = distance_of_0(offset_1, _S64);
    }
    else
    {
        order_0 = depth_1;
    }
    if(_S68)
    {
        is_drawn_0 = depth_1 > 0.0f;
    }
    else
    {
        is_drawn_0 = false;
    }
    var depth_2 : f32;
    if(is_drawn_0)
    {
        depth_2 = order_0;
    }
    else
    {
        depth_2 = depth_1;
    }
    if(!is_clear_0(StoredSplat_bits_0(_S65, u32(7))))
    {
        is_drawn_0 = is_finite_0((bitcast<u32>((depth_2))));
    }
    else
    {
        is_drawn_0 = false;
    }
    var _S69 : bool;
    if(!is_drawn_0)
    {
        _S69 = true;
    }
    else
    {
        _S69 = depth_2 < (_S64.near_0);
    }
    if(_S69)
    {
        _S69 = true;
    }
    else
    {
        _S69 = depth_2 > (_S64.far_0);
    }
    if(_S69)
    {
        var _S70 : u32 = footprint_index_0(u32(0), slot_1, &(_S59));
        entryPointParams_footprints_0[_S70] = u32(65535);
        sign_receipt_0(thread_0, group_id_1);
        return;
    }
    var log_opacity_2 : f32 = log_opacity_in_0(StoredSplat_bits_0(_S65, u32(7))) + _S64.log_opacity_0 + cluster_1.fade_0;
    var log_opacity_3 : f32;
    if((_S63.crop_count_0) != u32(0))
    {
        var _S71 : f32 = crop_weight_0(_S63, offset_1);
        var log_opacity_4 : f32 = log_opacity_2 + log2(max(_S71, 1.00000000317107685e-30f));
        is_drawn_0 = _S71 > 0.0f;
        log_opacity_3 = log_opacity_4;
    }
    else
    {
        log_opacity_3 = log_opacity_2;
    }
    var _S72 : vec3<f32> = StoredSplat_triple_0(_S65, u32(3));
    var _S73 : vec3<f32> = StoredSplat_triple_0(_S65, u32(5));
    var right_0 : vec3<f32> = shape_along_0(_S72, _S73, row_x_2);
    var below_0 : vec3<f32> = shape_along_0(_S72, _S73, row_y_2);
    var deep_1 : vec3<f32> = shape_along_0(_S72, _S73, row_z_2);
    var _S74 : vec2<f32> = vec2<f32>(vec2<i32>(i32(0)));
    var _S75 : vec3<f32> = vector_of_0(_S64.forward_0);
    var least_0 : vec2<f32> = vec2<f32>(_S64.min_tan_x_0, _S64.min_tan_y_0);
    var greatest_0 : vec2<f32> = vec2<f32>(_S64.max_tan_x_0, _S64.max_tan_y_0);
    var zoom_0 : f32;
    var sideways_1 : vec2<f32>;
    var clamped_0 : vec2<f32>;
    var tangents_0 : vec2<f32>;
    var deep_2 : vec3<f32>;
    var direction_0 : vec3<f32>;
    var right_1 : vec3<f32>;
    var below_1 : vec3<f32>;
    if(_S68)
    {
        var _S76 : vec2<f32> = vec2<f32>(depth_1);
        var ray_0 : vec2<f32> = clamp(sideways_0, least_0 * _S76, greatest_0 * _S76) / _S76;
        var aside_0 : vec2<f32> = sideways_0 - ray_0 * _S76;
        var radial_0 : vec3<f32> = (right_0 * vec3<f32>(_S66) + below_0 * vec3<f32>(_S67) + deep_1 * vec3<f32>(depth_1)) / vec3<f32>(depth_2);
        var facing_0 : f32 = (dot(sideways_0, ray_0) + depth_1) / depth_2;
        var zoom_1 : f32 = facing_0 / depth_2;
        var right_2 : vec3<f32> = right_0 - (deep_1 * vec3<f32>(ray_0.x) + radial_0 * vec3<f32>((aside_0.x / depth_2)));
        var below_2 : vec3<f32> = below_0 - (deep_1 * vec3<f32>(ray_0.y) + radial_0 * vec3<f32>((aside_0.y / depth_2)));
        var _S77 : vec3<f32> = radial_0 / vec3<f32>((facing_0 * facing_0));
        var _S78 : vec2<f32> = ray_0 / vec2<f32>(zoom_1) + aside_0;
        zoom_0 = zoom_1;
        sideways_1 = _S78;
        deep_2 = _S77;
        clamped_0 = _S74;
        tangents_0 = _S74;
        direction_0 = offset_1;
        right_1 = right_2;
        below_1 = below_2;
    }
    else
    {
        if((_S64.orthographic_1) == 0.0f)
        {
            var zoom_2 : f32 = 1.0f / depth_2;
            var tangents_1 : vec2<f32> = sideways_0 * vec2<f32>(zoom_2);
            var _S79 : vec2<f32> = clamp(tangents_1, least_0, greatest_0);
            zoom_0 = zoom_2;
            sideways_1 = _S79;
            clamped_0 = tangents_1;
            deep_2 = offset_1;
        }
        else
        {
            zoom_0 = 1.0f;
            sideways_1 = _S74;
            clamped_0 = _S74;
            deep_2 = _S75;
        }
        var _S80 : vec2<f32> = sideways_1;
        var _S81 : vec2<f32> = clamped_0;
        var _S82 : vec3<f32> = deep_2;
        sideways_1 = sideways_0;
        deep_2 = deep_1;
        clamped_0 = _S80;
        tangents_0 = _S81;
        direction_0 = _S82;
        right_1 = right_0;
        below_1 = below_0;
    }
    var _S83 : bool = (_S64.smooth_0) != 0.0f;
    var blur_3 : f32;
    if(_S83)
    {
        blur_3 = trained_blur_0(_S65, _S63.rows_0, _S64, zoom_0);
    }
    else
    {
        blur_3 = _S64.blur_0;
    }
    var pixels_per_unit_0 : vec2<f32> = vec2<f32>(zoom_0) * vec2<f32>(_S64.fx_0, _S64.fy_0);
    var centre_0 : vec2<f32> = sideways_1 * pixels_per_unit_0 + vec2<f32>(_S64.cx_0, _S64.cy_0);
    var _S84 : vec3<f32> = vec3<f32>(pixels_per_unit_0.x);
    var across_2 : vec3<f32> = (right_1 - deep_2 * vec3<f32>(clamped_0.x)) * _S84;
    var _S85 : vec3<f32> = vec3<f32>(pixels_per_unit_0.y);
    var down_2 : vec3<f32> = (below_1 - deep_2 * vec3<f32>(clamped_0.y)) * _S85;
    var determinant_1 : f32 = determinant_of_0(across_2, down_2, blur_3);
    if(is_drawn_0)
    {
        is_drawn_0 = is_finite_0((bitcast<u32>((determinant_1))));
    }
    else
    {
        is_drawn_0 = false;
    }
    if(is_drawn_0)
    {
        is_drawn_0 = is_finite_0((bitcast<u32>((centre_0.x))));
    }
    else
    {
        is_drawn_0 = false;
    }
    if(is_drawn_0)
    {
        is_drawn_0 = is_finite_0((bitcast<u32>((centre_0.y))));
    }
    else
    {
        is_drawn_0 = false;
    }
    var source_0 : i32 = i32(StoredSplat_bits_0(_S65, u32(8)));
    if((_S64.antialiased_0) != 0.0f)
    {
        log_opacity_3 = log_opacity_3 + 0.5f * log2(max(determinant_of_0(across_2, down_2, 0.0f) / max(determinant_1, 1.00000000317107685e-30f), 1.00000000317107685e-30f));
    }
    else
    {
        if(source_0 < i32(0))
        {
            log_opacity_3 = log_opacity_3 + log2(1.0f + (exp2(f32(u32(~source_0) / u32(64)) / 64.0f) - 1.0f) * blur_3 * rsqrt_0(max(determinant_1, 1.00000000317107685e-30f)));
        }
    }
    var determinant_2 : f32;
    if(_S83)
    {
        var _S86 : f32 = max(blur_3, _S64.least_blur_0);
        var spread_determinant_1 : f32 = determinant_of_0(across_2, down_2, _S86);
        var _S87 : f32 = spread_0(log_opacity_3, determinant_1, spread_determinant_1);
        blur_3 = _S86;
        determinant_2 = spread_determinant_1;
        log_opacity_3 = _S87;
    }
    else
    {
        determinant_2 = determinant_1;
    }
    var variances_0 : vec2<f32> = vec2<f32>(dot(across_2, across_2), dot(down_2, down_2)) + vec2<f32>(blur_3);
    var sigmas_squared_0 : f32 = (log_opacity_3 - -7.99435329437255859f) / 0.72134751081466675f;
    var reach_0 : vec2<f32> = sqrt(vec2<f32>(max(sigmas_squared_0, 0.0f)) * variances_0);
    var size_0 : vec2<f32> = vec2<f32>(_S64.width_1, _S64.height_1);
    var _S88 : vec2<f32> = vec2<f32>(0.5f);
    var first_0 : vec2<f32> = ceil(clamp(centre_0 - reach_0 - _S88, _S74, size_0));
    var end_0 : vec2<f32> = floor(clamp(centre_0 + reach_0 + _S88, _S74, size_0));
    if(is_drawn_0)
    {
        is_drawn_0 = sigmas_squared_0 >= 0.0f;
    }
    else
    {
        is_drawn_0 = false;
    }
    if(is_drawn_0)
    {
        is_drawn_0 = (first_0.x) < (end_0.x);
    }
    else
    {
        is_drawn_0 = false;
    }
    if(is_drawn_0)
    {
        is_drawn_0 = (first_0.y) < (end_0.y);
    }
    else
    {
        is_drawn_0 = false;
    }
    if(!is_drawn_0)
    {
        var _S89 : u32 = footprint_index_0(u32(0), slot_1, &(_S59));
        entryPointParams_footprints_0[_S89] = u32(65535);
        sign_receipt_0(thread_0, group_id_1);
        return;
    }
    if(source_0 < i32(0))
    {
        earlier_0 = cluster_1.node_0 * u32(64) + thread_0;
    }
    else
    {
        earlier_0 = u32(source_0);
    }
    var rank_0 : u32 = _S63.first_rank_0 + earlier_0;
    var _S90 : u32 = footprint_index_0(u32(0), slot_1, &(_S59));
    var _S91 : u32 = cell_of_0(vec2<u32>(first_0), &(_S59));
    var _S92 : u32 = cell_of_0(vec2<u32>(end_0 - vec2<f32>(1.0f)), &(_S59));
    entryPointParams_footprints_0[_S90] = (_S91 | (((_S92 << (u32(16))))));
    var _S93 : u32 = footprint_index_0(u32(1), slot_1, &(_S59));
    entryPointParams_footprints_0[_S93] = depth_key_of_0(order_0);
    if((entryPointParams_frame_0.depth_row_0) != u32(1))
    {
        var _S94 : u32 = footprint_index_0(entryPointParams_frame_0.depth_row_0, slot_1, &(_S59));
        entryPointParams_footprints_0[_S94] = depth_key_of_0(depth_2);
    }
    var _S95 : u32 = footprint_index_0(u32(2), slot_1, &(_S59));
    entryPointParams_footprints_0[_S95] = rank_0;
    if((entryPointParams_frame_0.has_limits_0) != u32(0))
    {
        var slopes_0 : vec2<f32> = nearness_slopes_0((right_1 - deep_2 * vec3<f32>(tangents_0.x)) * _S84, (below_1 - deep_2 * vec3<f32>(tangents_0.y)) * _S85, deep_2 * vec3<f32>((- zoom_0 * zoom_0)), blur_3);
        var _S96 : u32 = footprint_index_0(u32(3), slot_1, &(_S59));
        entryPointParams_footprints_0[_S96] = (bitcast<u32>((slopes_0.x)));
        var _S97 : u32 = footprint_index_0(u32(4), slot_1, &(_S59));
        entryPointParams_footprints_0[_S97] = (bitcast<u32>((slopes_0.y)));
    }
    if((entryPointParams_frame_0.budget_0) != u32(4294967295))
    {
        var importance_0 : f32 = exp2(log_opacity_3) * min(sqrt(determinant_2), _S64.width_1 * _S64.height_1);
        var _S98 : u32 = footprint_index_0(entryPointParams_frame_0.importance_row_0, slot_1, &(_S59));
        entryPointParams_footprints_0[_S98] = ~(bitcast<u32>((importance_0)));
    }
    var _S99 : f32 = variances_0.y;
    var ux_0 : f32 = 0.84932178258895874f * sqrt(_S99 / determinant_2);
    entryPointParams_ellipses_0[slot_1] = vec4<f32>(centre_0, ux_0, - ux_0 * dot(across_2, down_2) / _S99);
    var _S100 : vec3<f32> = colour_of_0(_S65, _S63.rows_0, entryPointParams_frame_0.sh_degree_0, direction_0);
    var colour_1 : vec3<f32>;
    if((_S64.graded_0) != 0.0f)
    {
        colour_1 = graded_1(_S100, view_of_0(_S62.instance_0));
    }
    else
    {
        colour_1 = _S100;
    }
    entryPointParams_falloffs_0[slot_1] = vec4<u32>((bitcast<u32>((0.84932178258895874f * rsqrt_0(_S99)))), (bitcast<u32>((log_opacity_3))), encode_triple_0(min(colour_1, vec3<f32>(3.00000000549775576e+38f))));
    sign_receipt_0(thread_0, group_id_1);
    return;
}

