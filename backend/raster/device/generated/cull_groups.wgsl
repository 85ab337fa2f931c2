// Written by tools/translate_kernels.py. Do not edit.
struct EntryPointParams_std140_0
{
    @align(16) turn_0 : u32,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
struct Page_std430_0
{
    @align(4) first_part_0 : u32,
    @align(4) part_count_0 : u32,
    @align(4) first_group_0 : u32,
    @align(4) group_count_0 : u32,
    @align(4) first_cluster_0 : u32,
    @align(4) cluster_count_0 : u32,
};

@binding(1) @group(0) var<storage, read> entryPointParams_pages_0 : array<Page_std430_0>;

struct Part_std430_0
{
    @align(4) first_group_1 : u32,
    @align(4) instance_0 : u32,
    @align(4) words_0 : u32,
    @align(4) bounds_0 : u32,
    @align(4) splat_count_0 : u32,
};

@binding(2) @group(0) var<storage, read> entryPointParams_parts_0 : array<Part_std430_0>;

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
    @align(4) width_0 : f32,
    @align(4) height_0 : f32,
    @align(4) min_tan_x_0 : f32,
    @align(4) max_tan_x_0 : f32,
    @align(4) min_tan_y_0 : f32,
    @align(4) max_tan_y_0 : f32,
    @align(4) orthographic_0 : f32,
    @align(4) blur_0 : f32,
    @align(4) antialiased_0 : f32,
    @align(4) graded_0 : f32,
    @align(4) log_opacity_0 : f32,
};

@binding(3) @group(0) var<storage, read> entryPointParams_views_0 : array<View_std430_0>;

struct Placement_std430_0
{
    @align(4) first_rank_0 : u32,
    @align(4) rows_0 : u32,
    @align(4) first_crop_0 : u32,
    @align(4) crop_count_0 : u32,
};

@binding(4) @group(0) var<storage, read> entryPointParams_placements_0 : array<Placement_std430_0>;

@binding(5) @group(0) var<storage, read> entryPointParams_page_0 : array<u32>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_culled_0 : array<atomic<u32>>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_visible_groups_0 : array<vec2<u32>>;

fn group_index_0( group_id_0 : vec3<u32>) -> u32
{
    return group_id_0.y * u32(32768) + group_id_0.x;
}

fn is_finite_0( float_bits_0 : u32) -> bool
{
    return ((float_bits_0 & (u32(2139095040)))) != u32(2139095040);
}

fn vector_of_0( triple_0 : ptr<function, Triple_std430_0>) -> vec3<f32>
{
    return vec3<f32>((*triple_0).x_0, (*triple_0).y_0, (*triple_0).z_0);
}

fn vector_of_1( triple_1 : ptr<function, Triple_std430_0>) -> vec3<f32>
{
    return vec3<f32>((*triple_1).x_0, (*triple_1).y_0, (*triple_1).z_0);
}

fn vector_of_2( triple_2 : ptr<function, Triple_std430_0>) -> vec3<f32>
{
    return vec3<f32>((*triple_2).x_0, (*triple_2).y_0, (*triple_2).z_0);
}

struct Bounds_0
{
     middle_0 : vec3<f32>,
     half_size_0 : vec3<f32>,
     reach_0 : f32,
};

fn Bounds_x24init_0( middle_1 : vec3<f32>,  half_size_1 : vec3<f32>,  reach_1 : f32) -> Bounds_0
{
    var _S1 : Bounds_0;
    _S1.middle_0 = middle_1;
    _S1.half_size_0 = half_size_1;
    _S1.reach_0 = reach_1;
    return _S1;
}

fn Bounds_is_beyond_0( this_0 : Bounds_0,  normal_0 : vec3<f32>,  constant_0 : f32,  spread_0 : f32) -> bool
{
    return (dot(normal_0, this_0.middle_0) + constant_0) > (dot(abs(normal_0), this_0.half_size_0 + vec3<f32>(0.00000999999974738f) * abs(this_0.middle_0)) + spread_0 * this_0.reach_0);
}

fn is_beside_0( _S2 : Bounds_0,  _S3 : u32,  _S4 : vec3<f32>,  _S5 : f32,  _S6 : f32,  _S7 : f32,  _S8 : f32,  _S9 : f32) -> bool
{
    var _S10 : Triple_std430_0 = entryPointParams_views_0[_S3].row_z_0;
    var _S11 : vec3<f32> = vector_of_0(&(_S10));
    var pad_0 : f32 = 14.0f * sqrt(entryPointParams_views_0[_S3].blur_0);
    var low_0 : f32 = (_S7 + pad_0) / _S6;
    var high_0 : f32 = (_S8 + pad_0 - _S7) / _S6;
    var _S12 : bool;
    if((entryPointParams_views_0[_S3].orthographic_0) != 0.0f)
    {
        var _S13 : f32 = length(_S4);
        if(Bounds_is_beyond_0(_S2, (vec3<f32>(0) - _S4), - _S5 - low_0, _S13))
        {
            _S12 = true;
        }
        else
        {
            _S12 = Bounds_is_beyond_0(_S2, _S4, _S5 - high_0, _S13);
        }
        return _S12;
    }
    var spread_1 : f32 = length(_S4) + _S9 * length(_S11);
    var _S14 : Triple_std430_0 = entryPointParams_views_0[_S3].shift_0;
    if(Bounds_is_beyond_0(_S2, (vec3<f32>(0) - _S4) - vec3<f32>(low_0) * _S11, - _S5 - low_0 * entryPointParams_views_0[_S3].shift_0.z_0, spread_1))
    {
        _S12 = true;
    }
    else
    {
        _S12 = Bounds_is_beyond_0(_S2, _S4 - vec3<f32>(high_0) * _S11, _S5 - high_0 * _S14.z_0, spread_1);
    }
    return _S12;
}

fn misses_picture_0( _S15 : Bounds_0,  _S16 : u32) -> bool
{
    var _S17 : Triple_std430_0 = entryPointParams_views_0[_S16].row_z_0;
    var _S18 : vec3<f32> = vector_of_1(&(_S17));
    var _S19 : f32 = max(abs(entryPointParams_views_0[_S16].min_tan_x_0), abs(entryPointParams_views_0[_S16].max_tan_x_0));
    var _S20 : f32 = max(abs(entryPointParams_views_0[_S16].min_tan_y_0), abs(entryPointParams_views_0[_S16].max_tan_y_0));
    var _S21 : Triple_std430_0 = entryPointParams_views_0[_S16].shift_0;
    var _S22 : bool;
    if(Bounds_is_beyond_0(_S15, (vec3<f32>(0) - _S18), entryPointParams_views_0[_S16].near_0 - entryPointParams_views_0[_S16].shift_0.z_0, 0.0f))
    {
        _S22 = true;
    }
    else
    {
        _S22 = Bounds_is_beyond_0(_S15, _S18, _S21.z_0 - entryPointParams_views_0[_S16].far_0, 0.0f);
    }
    if(_S22)
    {
        _S22 = true;
    }
    else
    {
        var _S23 : Triple_std430_0 = entryPointParams_views_0[_S16].row_x_0;
        var _S24 : vec3<f32> = vector_of_1(&(_S23));
        _S22 = is_beside_0(_S15, _S16, _S24, _S21.x_0, entryPointParams_views_0[_S16].fx_0, entryPointParams_views_0[_S16].cx_0, entryPointParams_views_0[_S16].width_0, _S19);
    }
    if(_S22)
    {
        _S22 = true;
    }
    else
    {
        var _S25 : Triple_std430_0 = entryPointParams_views_0[_S16].row_y_0;
        var _S26 : vec3<f32> = vector_of_1(&(_S25));
        _S22 = is_beside_0(_S15, _S16, _S26, _S21.y_0, entryPointParams_views_0[_S16].fy_0, entryPointParams_views_0[_S16].cy_0, entryPointParams_views_0[_S16].height_0, _S20);
    }
    return _S22;
}

@compute
@workgroup_size(256, 1, 1)
fn cull_groups(@builtin(local_invocation_index) thread_0 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var entries_0 : Page_std430_0 = entryPointParams_pages_0[entryPointParams_0.turn_0];
    var candidate_0 : u32 = group_index_0(group_id_1) * u32(256) + thread_0;
    if(candidate_0 >= (entries_0.group_count_0))
    {
        return;
    }
    var _S27 : u32 = entries_0.first_part_0 + entries_0.part_count_0 - u32(1);
    var low_1 : u32 = entries_0.first_part_0;
    var high_1 : u32 = _S27;
    for(;;)
    {
        if(low_1 < high_1)
        {
        }
        else
        {
            break;
        }
        var middle_2 : u32 = (low_1 + high_1 + u32(1)) / u32(2);
        if((entryPointParams_parts_0[middle_2].first_group_1) <= candidate_0)
        {
            low_1 = middle_2;
        }
        else
        {
            high_1 = middle_2 - u32(1);
        }
    }
    var part_0 : Part_std430_0 = entryPointParams_parts_0[low_1];
    var group_0 : u32 = candidate_0 - part_0.first_group_1;
    var numbers_0 : array<f32, i32(7)>;
    var _S28 : u32 = part_0.bounds_0 + group_0 * u32(7);
    var bits_0 : u32 = entryPointParams_page_0[_S28];
    var _S29 : bool = is_finite_0(bits_0);
    numbers_0[u32(0)] = (bitcast<f32>((bits_0)));
    var bits_1 : u32 = entryPointParams_page_0[_S28 + u32(1)];
    var is_bounded_0 : bool;
    if(_S29)
    {
        is_bounded_0 = is_finite_0(bits_1);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[u32(1)] = (bitcast<f32>((bits_1)));
    var bits_2 : u32 = entryPointParams_page_0[_S28 + u32(2)];
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(bits_2);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[u32(2)] = (bitcast<f32>((bits_2)));
    var bits_3 : u32 = entryPointParams_page_0[_S28 + u32(3)];
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(bits_3);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[u32(3)] = (bitcast<f32>((bits_3)));
    var bits_4 : u32 = entryPointParams_page_0[_S28 + u32(4)];
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(bits_4);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[u32(4)] = (bitcast<f32>((bits_4)));
    var bits_5 : u32 = entryPointParams_page_0[_S28 + u32(5)];
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(bits_5);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[u32(5)] = (bitcast<f32>((bits_5)));
    var bits_6 : u32 = entryPointParams_page_0[_S28 + u32(6)];
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(bits_6);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[u32(6)] = (bitcast<f32>((bits_6)));
    var _S30 : vec3<f32> = vec3<f32>(numbers_0[i32(0)], numbers_0[i32(1)], numbers_0[i32(2)]);
    var _S31 : Triple_std430_0 = entryPointParams_views_0[part_0.instance_0].eye_0;
    var _S32 : vec3<f32> = vector_of_2(&(_S31));
    var bounds_1 : Bounds_0 = Bounds_x24init_0(_S30 - _S32, vec3<f32>(numbers_0[i32(3)], numbers_0[i32(4)], numbers_0[i32(5)]), numbers_0[i32(6)]);
    if(is_bounded_0)
    {
        is_bounded_0 = misses_picture_0(bounds_1, part_0.instance_0);
    }
    else
    {
        is_bounded_0 = false;
    }
    if(is_bounded_0)
    {
        return;
    }
    var _S33 : u32 = group_0 * u32(512);
    var words_1 : u32 = part_0.words_0 + _S33 * entryPointParams_placements_0[part_0.instance_0].rows_0;
    var _S34 : u32 = atomicAdd(&(entryPointParams_culled_0[u32(1) + entryPointParams_0.turn_0]), u32(1));
    entryPointParams_visible_groups_0[entries_0.first_group_0 + _S34] = vec2<u32>(words_1, part_0.instance_0);
    var _S35 : u32 = atomicAdd(&(entryPointParams_culled_0[u32(0)]), min(u32(512), part_0.splat_count_0 - _S33));
    return;
}

