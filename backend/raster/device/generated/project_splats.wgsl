// Written by tools/translate_kernels.py. Do not edit.
struct EntryPointParams_std140_0
{
    @align(16) turn_0 : u32,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
struct Frame_std140_0
{
    @align(16) width_0 : u32,
    @align(4) height_0 : u32,
    @align(8) tile_shift_0 : u32,
    @align(4) tiles_across_0 : u32,
    @align(16) tile_count_0 : u32,
    @align(4) layer_count_0 : u32,
    @align(8) orthographic_0 : u32,
    @align(4) with_depth_0 : u32,
    @align(16) stop_transmittance_0 : f32,
    @align(4) sh_degree_0 : u32,
    @align(8) budget_0 : u32,
    @align(4) look_size_0 : u32,
    @align(16) page_count_0 : u32,
    @align(4) slot_capacity_0 : u32,
    @align(8) pair_capacity_0 : u32,
    @align(4) long_run_capacity_0 : u32,
    @align(16) long_span_capacity_0 : u32,
    @align(4) merge_passes_0 : u32,
    @align(8) max_area_0 : u32,
    @align(4) first_tile_0 : u32,
    @align(16) end_tile_0 : u32,
};

@binding(1) @group(0) var<uniform> entryPointParams_frame_0 : Frame_std140_0;
struct Page_std430_0
{
    @align(4) first_part_0 : u32,
    @align(4) part_count_0 : u32,
    @align(4) first_group_0 : u32,
    @align(4) group_count_0 : u32,
    @align(4) first_cluster_0 : u32,
    @align(4) cluster_count_0 : u32,
};

@binding(2) @group(0) var<storage, read> entryPointParams_pages_0 : array<Page_std430_0>;

@binding(3) @group(0) var<storage, read> entryPointParams_culled_0 : array<u32>;

struct Cluster_std430_0
{
    @align(4) words_0 : u32,
    @align(4) instance_0 : u32,
    @align(4) view_0 : u32,
    @align(4) fade_0 : f32,
    @align(4) node_0 : u32,
};

@binding(4) @group(0) var<storage, read> entryPointParams_cut_0 : array<Cluster_std430_0>;

@binding(5) @group(0) var<storage, read> entryPointParams_visible_groups_0 : array<vec2<u32>>;

struct Triple_std430_0
{
    @align(4) x_0 : f32,
    @align(4) y_0 : f32,
    @align(4) z_0 : f32,
};

struct View_std430_0
{
    @align(4) eye_0 : Triple_std430_0,
    @align(4) row_x_0 : Triple_std430_0,
    @align(4) row_y_0 : Triple_std430_0,
    @align(4) row_z_0 : Triple_std430_0,
    @align(4) shift_0 : Triple_std430_0,
    @align(4) forward_0 : Triple_std430_0,
    @align(4) to_red_0 : Triple_std430_0,
    @align(4) to_green_0 : Triple_std430_0,
    @align(4) to_blue_0 : Triple_std430_0,
    @align(4) glow_0 : Triple_std430_0,
    @align(4) fx_0 : f32,
    @align(4) fy_0 : f32,
    @align(4) cx_0 : f32,
    @align(4) cy_0 : f32,
    @align(4) near_0 : f32,
    @align(4) far_0 : f32,
    @align(4) width_1 : f32,
    @align(4) height_1 : f32,
    @align(4) min_tan_x_0 : f32,
    @align(4) max_tan_x_0 : f32,
    @align(4) min_tan_y_0 : f32,
    @align(4) max_tan_y_0 : f32,
    @align(4) orthographic_1 : f32,
    @align(4) blur_0 : f32,
    @align(4) antialiased_0 : f32,
    @align(4) graded_0 : f32,
    @align(4) log_opacity_0 : f32,
};

@binding(6) @group(0) var<storage, read> entryPointParams_views_0 : array<View_std430_0>;

struct Placement_std430_0
{
    @align(4) first_rank_0 : u32,
    @align(4) rows_0 : u32,
    @align(4) first_crop_0 : u32,
    @align(4) crop_count_0 : u32,
};

@binding(7) @group(0) var<storage, read> entryPointParams_placements_0 : array<Placement_std430_0>;

@binding(8) @group(0) var<storage, read> entryPointParams_crops_0 : array<f32>;

@binding(9) @group(0) var<storage, read> entryPointParams_page_0 : array<u32>;

@binding(10) @group(0) var<storage, read_write> entryPointParams_footprints_0 : array<vec4<u32>>;

@binding(11) @group(0) var<storage, read_write> entryPointParams_ellipses_0 : array<vec4<f32>>;

@binding(12) @group(0) var<storage, read_write> entryPointParams_falloffs_0 : array<vec4<f32>>;

@binding(13) @group(0) var<storage, read_write> entryPointParams_colours_0 : array<vec4<f32>>;

@binding(14) @group(0) var<storage, read_write> entryPointParams_importances_0 : array<u32>;

fn rsqrt_0( x_1 : f32) -> f32
{
    return 1.0f / sqrt(x_1);
}

fn group_index_0( group_id_0 : vec3<u32>) -> u32
{
    return group_id_0.y * u32(32768) + group_id_0.x;
}

struct Cluster_0
{
     words_0 : u32,
     instance_0 : u32,
     view_0 : u32,
     fade_0 : f32,
     node_0 : u32,
};

fn Cluster_x24init_0( words_1 : u32,  instance_1 : u32,  view_1 : u32,  fade_1 : f32,  node_1 : u32) -> Cluster_0
{
    var _S1 : Cluster_0;
    _S1.words_0 = words_1;
    _S1.instance_0 = instance_1;
    _S1.view_0 = view_1;
    _S1.fade_0 = fade_1;
    _S1.node_0 = node_1;
    return _S1;
}

fn vector_of_0( triple_0 : ptr<function, Triple_std430_0>) -> vec3<f32>
{
    return vec3<f32>((*triple_0).x_0, (*triple_0).y_0, (*triple_0).z_0);
}

fn vector_of_1( triple_1 : ptr<function, Triple_std430_0>) -> vec3<f32>
{
    return vec3<f32>((*triple_1).x_0, (*triple_1).y_0, (*triple_1).z_0);
}

fn is_finite_0( float_bits_0 : u32) -> bool
{
    return ((float_bits_0 & (u32(2139095040)))) != u32(2139095040);
}

fn shape_along_0( upper_0 : vec3<f32>,  lower_0 : vec3<f32>,  row_0 : vec3<f32>) -> vec3<f32>
{
    var _S2 : f32 = row_0.y;
    var _S3 : f32 = row_0.z;
    return vec3<f32>(upper_0.x * row_0.x + upper_0.y * _S2 + lower_0.x * _S3, upper_0.z * _S2 + lower_0.y * _S3, lower_0.z * _S3);
}

fn determinant_of_0( across_0 : vec3<f32>,  down_0 : vec3<f32>,  blur_1 : f32) -> f32
{
    var normal_0 : vec3<f32> = cross(across_0, down_0);
    return dot(normal_0, normal_0) + blur_1 * (dot(across_0, across_0) + dot(down_0, down_0) + blur_1);
}

fn depth_key_of_0( depth_0 : f32) -> u32
{
    var bits_0 : u32 = (bitcast<u32>((depth_0)));
    var _S4 : u32;
    if(bits_0 > u32(2147483648))
    {
        _S4 = ~bits_0;
    }
    else
    {
        _S4 = (bits_0 | (u32(2147483648)));
    }
    return _S4;
}

fn nearness_slopes_0( across_1 : vec3<f32>,  down_1 : vec3<f32>,  deep_0 : vec3<f32>,  blur_2 : f32) -> vec2<f32>
{
    var normal_1 : vec3<f32> = cross(across_1, down_1);
    var _S5 : vec3<f32> = vec3<f32>(blur_2);
    return vec2<f32>(dot(deep_0, cross(down_1, normal_1) + across_1 * _S5), dot(deep_0, cross(normal_1, across_1) + down_1 * _S5)) / vec2<f32>(determinant_of_0(across_1, down_1, blur_2));
}

fn decode_srgb_0( shown_0 : f32) -> f32
{
    var _S6 : f32;
    if(shown_0 <= 0.04044999927282333f)
    {
        _S6 = shown_0 / 12.92000007629394531f;
    }
    else
    {
        _S6 = exp2(2.40000009536743164f * log2((shown_0 + 0.05499999970197678f) / 1.0549999475479126f));
    }
    return _S6;
}

fn encode_srgb_0( light_0 : f32) -> f32
{
    var _S7 : f32;
    if(light_0 <= 0.00313080009073019f)
    {
        _S7 = 12.92000007629394531f * max(light_0, 0.0f);
    }
    else
    {
        _S7 = 1.0549999475479126f * exp2(log2(light_0) / 2.40000009536743164f) - 0.05499999970197678f;
    }
    return _S7;
}

fn clusters_before_0( _S8 : u32) -> u32
{
    var index_0 : u32 = u32(0);
    var count_0 : u32 = u32(0);
    for(;;)
    {
        if(index_0 < _S8)
        {
        }
        else
        {
            break;
        }
        var count_1 : u32 = count_0 + (entryPointParams_pages_0[index_0].cluster_count_0 + entryPointParams_culled_0[u32(1) + index_0] * u32(8));
        index_0 = index_0 + u32(1);
        count_0 = count_1;
    }
    return count_0;
}

struct PackedSplat_0
{
     first_word_0 : u32,
};

fn PackedSplat_x24init_0( _S9 : u32) -> PackedSplat_0
{
    var _S10 : PackedSplat_0;
    _S10.first_word_0 = _S9;
    return _S10;
}

fn PackedSplat_bits_0( _S11 : PackedSplat_0,  _S12 : u32) -> u32
{
    return entryPointParams_page_0[_S11.first_word_0 + _S12 * u32(16)];
}

fn PackedSplat_number_0( _S13 : PackedSplat_0,  _S14 : u32) -> f32
{
    return (bitcast<f32>((PackedSplat_bits_0(_S13, _S14))));
}

fn PackedSplat_triple_0( _S15 : PackedSplat_0,  _S16 : u32) -> vec3<f32>
{
    return vec3<f32>(PackedSplat_number_0(_S15, _S16), PackedSplat_number_0(_S15, _S16 + u32(1)), PackedSplat_number_0(_S15, _S16 + u32(2)));
}

fn crop_weight_0( _S17 : ptr<function, Placement_std430_0>,  _S18 : vec3<f32>) -> f32
{
    var index_1 : u32 = u32(0);
    var kept_0 : f32 = -1.0f;
    var spared_0 : f32 = 1.0f;
    for(;;)
    {
        if(index_1 < ((*_S17).crop_count_0))
        {
        }
        else
        {
            break;
        }
        var crop_0 : u32 = ((*_S17).first_crop_0 + index_1) * u32(15);
        var place_0 : vec3<f32>;
        place_0[u32(0)] = dot(_S18, vec3<f32>(entryPointParams_crops_0[crop_0], entryPointParams_crops_0[crop_0 + u32(1)], entryPointParams_crops_0[crop_0 + u32(2)])) + entryPointParams_crops_0[crop_0 + u32(3)];
        var row_1 : u32 = crop_0 + u32(4);
        place_0[u32(1)] = dot(_S18, vec3<f32>(entryPointParams_crops_0[row_1], entryPointParams_crops_0[row_1 + u32(1)], entryPointParams_crops_0[row_1 + u32(2)])) + entryPointParams_crops_0[row_1 + u32(3)];
        var row_2 : u32 = crop_0 + u32(8);
        place_0[u32(2)] = dot(_S18, vec3<f32>(entryPointParams_crops_0[row_2], entryPointParams_crops_0[row_2 + u32(1)], entryPointParams_crops_0[row_2 + u32(2)])) + entryPointParams_crops_0[row_2 + u32(3)];
        var distances_0 : vec3<f32> = min(abs(place_0), vec3<f32>(vec3<i32>(i32(2))));
        var radius_0 : f32;
        if(entryPointParams_crops_0[crop_0 + u32(12)] != 0.0f)
        {
            radius_0 = length(distances_0);
        }
        else
        {
            radius_0 = max(max(distances_0.x, distances_0.y), distances_0.z);
        }
        var inside_0 : f32 = clamp((1.0f - radius_0) * entryPointParams_crops_0[crop_0 + u32(14)], 0.0f, 1.0f);
        if(entryPointParams_crops_0[crop_0 + u32(13)] != 0.0f)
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

fn PackedSplat_sh_0( _S19 : PackedSplat_0,  _S20 : u32) -> vec3<f32>
{
    var _S21 : u32 = PackedSplat_bits_0(_S19, u32(15) + _S20 - u32(1));
    return vec3<f32>(f32((i32(_S21) >> (u32(21)))), f32((i32((_S21 << (u32(11)))) >> (u32(21)))), f32((i32((_S21 << (u32(22)))) >> (u32(21)))));
}

fn colour_of_0( _S22 : PackedSplat_0,  _S23 : u32,  _S24 : u32,  _S25 : vec3<f32>) -> vec3<f32>
{
    var _S26 : vec3<f32> = PackedSplat_triple_0(_S22, u32(11));
    var _S27 : bool;
    if(_S24 >= u32(1))
    {
        _S27 = _S23 > u32(15);
    }
    else
    {
        _S27 = false;
    }
    var colour_0 : vec3<f32>;
    if(_S27)
    {
        var unit_0 : vec3<f32> = _S25 * vec3<f32>(rsqrt_0(max(dot(_S25, _S25), 1.00000000317107685e-30f)));
        var x_2 : f32 = unit_0.x;
        var y_1 : f32 = unit_0.y;
        var z_1 : f32 = unit_0.z;
        var xx_0 : f32 = x_2 * x_2;
        var yy_0 : f32 = y_1 * y_1;
        var zz_0 : f32 = z_1 * z_1;
        var _S28 : vec3<f32> = vec3<f32>(y_1);
        var _S29 : vec3<f32> = vec3<f32>(x_2);
        var sum_0 : vec3<f32> = (PackedSplat_sh_0(_S22, u32(2)) * vec3<f32>(z_1) - PackedSplat_sh_0(_S22, u32(1)) * _S28 - PackedSplat_sh_0(_S22, u32(3)) * _S29) * vec3<f32>(0.48860251903533936f);
        if(_S24 >= u32(2))
        {
            _S27 = _S23 > u32(18);
        }
        else
        {
            _S27 = false;
        }
        if(_S27)
        {
            colour_0 = sum_0 + ((PackedSplat_sh_0(_S22, u32(4)) * vec3<f32>((x_2 * y_1)) - PackedSplat_sh_0(_S22, u32(5)) * vec3<f32>((y_1 * z_1)) - PackedSplat_sh_0(_S22, u32(7)) * vec3<f32>((x_2 * z_1))) * vec3<f32>(1.09254848957061768f) + PackedSplat_sh_0(_S22, u32(6)) * vec3<f32>((0.31539157032966614f * (2.0f * zz_0 - xx_0 - yy_0))) + PackedSplat_sh_0(_S22, u32(8)) * vec3<f32>((0.54627424478530884f * (xx_0 - yy_0))));
        }
        else
        {
            colour_0 = sum_0;
        }
        if(_S24 >= u32(3))
        {
            _S27 = _S23 > u32(23);
        }
        else
        {
            _S27 = false;
        }
        if(_S27)
        {
            var _S30 : f32 = 3.0f * xx_0;
            var _S31 : f32 = 3.0f * yy_0;
            colour_0 = colour_0 + (PackedSplat_sh_0(_S22, u32(10)) * vec3<f32>((2.89061141014099121f * x_2 * y_1 * z_1)) - PackedSplat_sh_0(_S22, u32(9)) * vec3<f32>((0.59004360437393188f * y_1 * (_S30 - yy_0))) - (PackedSplat_sh_0(_S22, u32(11)) * _S28 + PackedSplat_sh_0(_S22, u32(13)) * _S29) * vec3<f32>((0.4570457935333252f * (4.0f * zz_0 - xx_0 - yy_0))) + PackedSplat_sh_0(_S22, u32(12)) * vec3<f32>((0.37317633628845215f * z_1 * (2.0f * zz_0 - _S30 - _S31))) + PackedSplat_sh_0(_S22, u32(14)) * vec3<f32>((1.44530570507049561f * z_1 * (xx_0 - yy_0))) - PackedSplat_sh_0(_S22, u32(15)) * vec3<f32>((0.59004360437393188f * x_2 * (xx_0 - _S31))));
        }
        colour_0 = _S26 + colour_0 * vec3<f32>(PackedSplat_number_0(_S22, u32(14)));
    }
    else
    {
        colour_0 = _S26;
    }
    return max(colour_0, vec3<f32>(vec3<i32>(i32(0))));
}

fn graded_1( _S32 : vec3<f32>,  _S33 : u32) -> vec3<f32>
{
    var light_1 : vec3<f32> = vec3<f32>(decode_srgb_0(_S32.x), decode_srgb_0(_S32.y), decode_srgb_0(_S32.z));
    var _S34 : Triple_std430_0 = entryPointParams_views_0[_S33].to_red_0;
    var _S35 : vec3<f32> = vector_of_0(&(_S34));
    var _S36 : f32 = encode_srgb_0(dot(light_1, _S35) + entryPointParams_views_0[_S33].glow_0.x_0);
    var _S37 : Triple_std430_0 = entryPointParams_views_0[_S33].to_green_0;
    var _S38 : vec3<f32> = vector_of_0(&(_S37));
    var _S39 : f32 = encode_srgb_0(dot(light_1, _S38) + entryPointParams_views_0[_S33].glow_0.y_0);
    var _S40 : Triple_std430_0 = entryPointParams_views_0[_S33].to_blue_0;
    var _S41 : vec3<f32> = vector_of_0(&(_S40));
    return vec3<f32>(_S36, _S39, encode_srgb_0(dot(light_1, _S41) + entryPointParams_views_0[_S33].glow_0.z_0));
}

@compute
@workgroup_size(64, 1, 1)
fn project_splats(@builtin(local_invocation_index) thread_0 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var entries_0 : Page_std430_0 = entryPointParams_pages_0[entryPointParams_0.turn_0];
    var index_2 : u32 = group_index_0(group_id_1);
    var place_1 : u32 = clusters_before_0(entryPointParams_0.turn_0) + index_2;
    if(place_1 >= (min(clusters_before_0(entryPointParams_0.turn_0 + u32(1)), entryPointParams_frame_0.slot_capacity_0 / u32(64))))
    {
        return;
    }
    var slot_0 : u32 = place_1 * u32(64) + thread_0;
    var cluster_0 : Cluster_0;
    if(index_2 < (entries_0.cluster_count_0))
    {
        var _S42 : Cluster_std430_0 = entryPointParams_cut_0[entries_0.first_cluster_0 + index_2];
        cluster_0.words_0 = _S42.words_0;
        cluster_0.instance_0 = _S42.instance_0;
        cluster_0.view_0 = _S42.view_0;
        cluster_0.fade_0 = _S42.fade_0;
        cluster_0.node_0 = _S42.node_0;
    }
    else
    {
        var first_splat_0 : u32 = (index_2 - entries_0.cluster_count_0) * u32(64);
        var group_0 : vec2<u32> = entryPointParams_visible_groups_0[entries_0.first_group_0 + first_splat_0 / u32(512)];
        var _S43 : u32 = group_0.y;
        cluster_0 = Cluster_x24init_0(group_0.x + first_splat_0 % u32(512) * entryPointParams_placements_0[_S43].rows_0, _S43, _S43, 0.0f, u32(0));
    }
    var _S44 : Placement_std430_0 = entryPointParams_placements_0[cluster_0.instance_0];
    var _S45 : Cluster_0 = cluster_0;
    var _S46 : u32 = _S44.rows_0;
    var _S47 : PackedSplat_0 = PackedSplat_x24init_0(cluster_0.words_0 + thread_0 / u32(16) * u32(16) * _S44.rows_0 + thread_0 % u32(16));
    var _S48 : vec3<f32> = PackedSplat_triple_0(_S47, u32(0));
    var _S49 : Triple_std430_0 = entryPointParams_views_0[cluster_0.view_0].eye_0;
    var _S50 : vec3<f32> = vector_of_1(&(_S49));
    var offset_0 : vec3<f32> = _S48 - _S50;
    var _S51 : Triple_std430_0 = entryPointParams_views_0[cluster_0.view_0].row_x_0;
    var _S52 : vec3<f32> = vector_of_1(&(_S51));
    var _S53 : Triple_std430_0 = entryPointParams_views_0[cluster_0.view_0].row_y_0;
    var _S54 : vec3<f32> = vector_of_1(&(_S53));
    var _S55 : Triple_std430_0 = entryPointParams_views_0[cluster_0.view_0].row_z_0;
    var _S56 : vec3<f32> = vector_of_1(&(_S55));
    var sideways_0 : vec2<f32> = vec2<f32>(dot(offset_0, _S52) + entryPointParams_views_0[cluster_0.view_0].shift_0.x_0, dot(offset_0, _S54) + entryPointParams_views_0[cluster_0.view_0].shift_0.y_0);
    var depth_1 : f32 = dot(offset_0, _S56) + entryPointParams_views_0[cluster_0.view_0].shift_0.z_0;
    var is_drawn_0 : bool;
    if(is_finite_0(PackedSplat_bits_0(_S47, u32(9))))
    {
        is_drawn_0 = is_finite_0((bitcast<u32>((depth_1))));
    }
    else
    {
        is_drawn_0 = false;
    }
    var _S57 : bool;
    if(!is_drawn_0)
    {
        _S57 = true;
    }
    else
    {
        _S57 = depth_1 < (entryPointParams_views_0[cluster_0.view_0].near_0);
    }
    if(_S57)
    {
        _S57 = true;
    }
    else
    {
        _S57 = depth_1 > (entryPointParams_views_0[cluster_0.view_0].far_0);
    }
    if(_S57)
    {
        entryPointParams_footprints_0[slot_0] = vec4<u32>(u32(4294967295), u32(0), u32(0), u32(0));
        return;
    }
    var log_opacity_1 : f32 = PackedSplat_number_0(_S47, u32(9)) + entryPointParams_views_0[cluster_0.view_0].log_opacity_0 + cluster_0.fade_0;
    var log_opacity_2 : f32;
    if((_S44.crop_count_0) != u32(0))
    {
        var _S58 : f32 = crop_weight_0(&(_S44), offset_0);
        var log_opacity_3 : f32 = log_opacity_1 + log2(max(_S58, 1.00000000317107685e-30f));
        is_drawn_0 = _S58 > 0.0f;
        log_opacity_2 = log_opacity_3;
    }
    else
    {
        log_opacity_2 = log_opacity_1;
    }
    var _S59 : vec3<f32> = PackedSplat_triple_0(_S47, u32(3));
    var _S60 : vec3<f32> = PackedSplat_triple_0(_S47, u32(6));
    var right_0 : vec3<f32> = shape_along_0(_S59, _S60, _S52);
    var below_0 : vec3<f32> = shape_along_0(_S59, _S60, _S54);
    var deep_1 : vec3<f32> = shape_along_0(_S59, _S60, _S56);
    var _S61 : vec2<f32> = vec2<f32>(vec2<i32>(i32(0)));
    var _S62 : Triple_std430_0 = entryPointParams_views_0[cluster_0.view_0].forward_0;
    var _S63 : vec3<f32> = vector_of_1(&(_S62));
    var zoom_0 : f32;
    var clamped_0 : vec2<f32>;
    var tangents_0 : vec2<f32>;
    var direction_0 : vec3<f32>;
    if((entryPointParams_views_0[cluster_0.view_0].orthographic_1) == 0.0f)
    {
        var zoom_1 : f32 = 1.0f / depth_1;
        var tangents_1 : vec2<f32> = sideways_0 * vec2<f32>(zoom_1);
        var _S64 : vec2<f32> = clamp(tangents_1, vec2<f32>(entryPointParams_views_0[cluster_0.view_0].min_tan_x_0, entryPointParams_views_0[cluster_0.view_0].min_tan_y_0), vec2<f32>(entryPointParams_views_0[cluster_0.view_0].max_tan_x_0, entryPointParams_views_0[cluster_0.view_0].max_tan_y_0));
        zoom_0 = zoom_1;
        clamped_0 = _S64;
        tangents_0 = tangents_1;
        direction_0 = offset_0;
    }
    else
    {
        zoom_0 = 1.0f;
        clamped_0 = _S61;
        tangents_0 = _S61;
        direction_0 = _S63;
    }
    var pixels_per_unit_0 : vec2<f32> = vec2<f32>(zoom_0) * vec2<f32>(entryPointParams_views_0[cluster_0.view_0].fx_0, entryPointParams_views_0[cluster_0.view_0].fy_0);
    var centre_0 : vec2<f32> = sideways_0 * pixels_per_unit_0 + vec2<f32>(entryPointParams_views_0[cluster_0.view_0].cx_0, entryPointParams_views_0[cluster_0.view_0].cy_0);
    var _S65 : vec3<f32> = vec3<f32>(pixels_per_unit_0.x);
    var across_2 : vec3<f32> = (right_0 - deep_1 * vec3<f32>(clamped_0.x)) * _S65;
    var _S66 : vec3<f32> = vec3<f32>(pixels_per_unit_0.y);
    var down_2 : vec3<f32> = (below_0 - deep_1 * vec3<f32>(clamped_0.y)) * _S66;
    var _S67 : f32 = entryPointParams_views_0[cluster_0.view_0].blur_0;
    var variances_0 : vec2<f32> = vec2<f32>(dot(across_2, across_2), dot(down_2, down_2)) + vec2<f32>(entryPointParams_views_0[cluster_0.view_0].blur_0);
    var determinant_0 : f32 = determinant_of_0(across_2, down_2, entryPointParams_views_0[cluster_0.view_0].blur_0);
    if(is_drawn_0)
    {
        is_drawn_0 = is_finite_0((bitcast<u32>((determinant_0))));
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
    var source_0 : i32 = i32(PackedSplat_bits_0(_S47, u32(10)));
    if((entryPointParams_views_0[cluster_0.view_0].antialiased_0) != 0.0f)
    {
        log_opacity_2 = log_opacity_2 + 0.5f * log2(max(determinant_of_0(across_2, down_2, 0.0f) / determinant_0, 1.00000000317107685e-30f));
    }
    else
    {
        if(source_0 < i32(0))
        {
            log_opacity_2 = log_opacity_2 + log2(1.0f + (exp2(f32(u32(~source_0) / u32(64)) / 64.0f) - 1.0f) * _S67 * rsqrt_0(determinant_0));
        }
    }
    var sigmas_squared_0 : f32 = (log_opacity_2 - -7.99435329437255859f) / 0.72134751081466675f;
    var reach_0 : vec2<f32> = sqrt(vec2<f32>(max(sigmas_squared_0, 0.0f)) * variances_0);
    var _S68 : f32 = entryPointParams_views_0[cluster_0.view_0].width_1;
    var _S69 : f32 = entryPointParams_views_0[cluster_0.view_0].height_1;
    var size_0 : vec2<f32> = vec2<f32>(entryPointParams_views_0[cluster_0.view_0].width_1, entryPointParams_views_0[cluster_0.view_0].height_1);
    var _S70 : vec2<f32> = vec2<f32>(0.5f);
    var first_0 : vec2<f32> = ceil(clamp(centre_0 - reach_0 - _S70, _S61, size_0));
    var end_0 : vec2<f32> = floor(clamp(centre_0 + reach_0 + _S70, _S61, size_0));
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
        entryPointParams_footprints_0[slot_0] = vec4<u32>(u32(4294967295), u32(0), u32(0), u32(0));
        return;
    }
    var _S71 : u32 = _S44.first_rank_0;
    var _S72 : u32;
    if(source_0 < i32(0))
    {
        _S72 = cluster_0.node_0 * u32(64) + thread_0;
    }
    else
    {
        _S72 = u32(source_0);
    }
    entryPointParams_footprints_0[slot_0] = vec4<u32>((u32(first_0.x) | (((u32(first_0.y) << (u32(16)))))), (u32(end_0.x - 1.0f) | (((u32(end_0.y - 1.0f) << (u32(16)))))), depth_key_of_0(depth_1), _S71 + _S72);
    var _S73 : f32 = variances_0.y;
    var ux_0 : f32 = 0.84932178258895874f * sqrt(_S73 / determinant_0);
    entryPointParams_ellipses_0[slot_0] = vec4<f32>(centre_0, ux_0, - ux_0 * dot(across_2, down_2) / _S73);
    entryPointParams_falloffs_0[slot_0] = vec4<f32>(0.84932178258895874f * rsqrt_0(_S73), log_opacity_2, nearness_slopes_0((right_0 - deep_1 * vec3<f32>(tangents_0.x)) * _S65, (below_0 - deep_1 * vec3<f32>(tangents_0.y)) * _S66, deep_1 * vec3<f32>((- zoom_0 * zoom_0)), _S67));
    var _S74 : vec3<f32> = colour_of_0(_S47, _S46, entryPointParams_frame_0.sh_degree_0, direction_0);
    var colour_1 : vec3<f32>;
    if((entryPointParams_views_0[cluster_0.view_0].graded_0) != 0.0f)
    {
        colour_1 = graded_1(_S74, _S45.view_0);
    }
    else
    {
        colour_1 = _S74;
    }
    entryPointParams_colours_0[slot_0] = vec4<f32>(min(colour_1, vec3<f32>(3.00000000549775576e+38f)), depth_1);
    if((entryPointParams_frame_0.budget_0) != u32(4294967295))
    {
        entryPointParams_importances_0[slot_0] = ~(bitcast<u32>((exp2(log_opacity_2) * min(sqrt(determinant_0), _S68 * _S69))));
    }
    return;
}

