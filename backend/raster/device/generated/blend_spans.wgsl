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
    @align(16) importance_row_0 : u32,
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
    @align(4) first_long_run_0 : u32,
    @align(16) first_long_span_0 : u32,
    @align(4) first_pair_0 : u32,
    @align(8) first_partial_0 : u32,
    @align(4) merge_passes_0 : u32,
    @align(16) max_area_0 : u32,
    @align(4) has_limits_0 : u32,
    @align(8) slab_count_0 : u32,
    @align(4) first_hiding_slab_0 : u32,
    @align(16) first_tile_0 : u32,
    @align(4) end_tile_0 : u32,
};

@binding(1) @group(0) var<uniform> entryPointParams_frame_0 : FrameConstants_std140_0;
@binding(2) @group(0) var<storage, read_write> entryPointParams_lists_0 : array<vec2<u32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_ellipses_0 : array<vec4<f32>>;

@binding(4) @group(0) var<storage, read> entryPointParams_falloffs_0 : array<vec4<u32>>;

@binding(5) @group(0) var<storage, read> entryPointParams_footprints_0 : array<u32>;

@binding(6) @group(0) var<storage, read> entryPointParams_limits_0 : array<u32>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_layers_0 : array<vec4<f32>>;

@binding(8) @group(0) var<storage, read_write> entryPointParams_depths_0 : array<u32>;

@binding(9) @group(0) var<storage, read_write> entryPointParams_receipts_0 : array<atomic<u32>>;

struct Pixels_0
{
     red_0 : vec2<f32>,
     green_0 : vec2<f32>,
     blue_0 : vec2<f32>,
     depth_0 : vec2<f32>,
     transmittance_0 : vec2<f32>,
     limit_0 : vec2<f32>,
};

struct Eight_0
{
     a_0 : Pixels_0,
     b_0 : Pixels_0,
     c_0 : Pixels_0,
     d_0 : Pixels_0,
     e_0 : Pixels_0,
     f_0 : Pixels_0,
     g_0 : Pixels_0,
     h_0 : Pixels_0,
};

fn Eight_x24init_0( a_1 : Pixels_0,  b_1 : Pixels_0,  c_1 : Pixels_0,  d_1 : Pixels_0,  e_1 : Pixels_0,  f_1 : Pixels_0,  g_1 : Pixels_0,  h_1 : Pixels_0) -> Eight_0
{
    var _S1 : Eight_0;
    _S1.a_0 = a_1;
    _S1.b_0 = b_1;
    _S1.c_0 = c_1;
    _S1.d_0 = d_1;
    _S1.e_0 = e_1;
    _S1.f_0 = f_1;
    _S1.g_0 = g_1;
    _S1.h_0 = h_1;
    return _S1;
}

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S2 : u32 = firstLeadingBit(value_0);
    return _S2;
}

fn group_index_0( group_id_0 : vec3<u32>) -> u32
{
    return group_id_0.y * u32(32768) + group_id_0.x;
}

fn region_side_0( frame_0 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return min((u32(1) << (((*frame_0).tile_shift_0))), u32(16));
}

fn region_side_1( frame_1 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return min((u32(1) << (((*frame_1).tile_shift_0))), u32(16));
}

fn region_shift_0( frame_2 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var _S3 : u32 = (*frame_2).tile_shift_0;
    var _S4 : u32 = region_side_0(&((*frame_2)));
    return _S3 - firstbithigh_0(_S4);
}

fn piece_of_0( group_0 : u32,  frame_3 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var _S5 : u32 = region_shift_0(&((*frame_3)));
    return (group_0 >> ((u32(2) * _S5)));
}

struct Piece_0
{
     tile_0 : u32,
     list_start_0 : u32,
     length_0 : u32,
     offset_0 : u32,
     count_0 : u32,
     is_one_of_several_0 : bool,
};

fn Piece_x24init_0( tile_1 : u32,  list_start_1 : u32,  length_1 : u32,  offset_1 : u32,  count_1 : u32,  is_one_of_several_1 : bool) -> Piece_0
{
    var _S6 : Piece_0;
    _S6.tile_0 = tile_1;
    _S6.list_start_0 = list_start_1;
    _S6.length_0 = length_1;
    _S6.offset_0 = offset_1;
    _S6.count_0 = count_1;
    _S6.is_one_of_several_0 = is_one_of_several_1;
    return _S6;
}

fn region_offset_0( group_1 : u32,  frame_4 : ptr<function, FrameConstants_std140_0>) -> vec2<u32>
{
    var _S7 : u32 = region_shift_0(&((*frame_4)));
    return ((vec2<u32>(group_1, (group_1 >> (_S7))) & (vec2<u32>((((u32(1) << (_S7))) - u32(1)))))) * vec2<u32>(u32(16));
}

fn block_place_0( thread_0 : u32) -> vec2<u32>
{
    return vec2<u32>(thread_0 % u32(4) + thread_0 / u32(32) % u32(2) * u32(4), thread_0 / u32(4) % u32(8) + thread_0 / u32(64) * u32(8));
}

fn block_count_0( frame_5 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var _S8 : u32 = region_side_1(&((*frame_5)));
    return _S8 * _S8 / u32(2);
}

struct Block_0
{
     region_0 : vec2<u32>,
     first_pixel_0 : vec2<u32>,
     columns_0 : u32,
};

fn Block_x24init_0( tile_2 : u32,  group_2 : u32,  thread_1 : u32,  frame_6 : ptr<function, FrameConstants_std140_0>) -> Block_0
{
    var _S9 : u32 = (*frame_6).tiles_across_0;
    var _S10 : u32 = tile_2 % (*frame_6).tiles_across_0;
    var _S11 : u32 = tile_2 / _S9;
    var tile_corner_0 : vec2<u32> = (vec2<u32>(_S10, _S11) << (vec2<u32>((*frame_6).tile_shift_0)));
    var _S12 : Block_0;
    var _S13 : vec2<u32> = region_offset_0(group_2, &((*frame_6)));
    var _S14 : vec2<u32> = tile_corner_0 + _S13;
    _S12.region_0 = _S14;
    _S12.first_pixel_0 = _S14 + block_place_0(thread_1) * vec2<u32>(u32(2), u32(1));
    var _S15 : u32 = block_count_0(&((*frame_6)));
    var shows_0 : bool;
    if(thread_1 < _S15)
    {
        shows_0 = (_S12.first_pixel_0.x) < ((*frame_6).width_0);
    }
    else
    {
        shows_0 = false;
    }
    if(shows_0)
    {
        shows_0 = (_S12.first_pixel_0.y) < ((*frame_6).height_0);
    }
    else
    {
        shows_0 = false;
    }
    var _S16 : u32;
    if(shows_0)
    {
        _S16 = min((*frame_6).width_0 - _S12.first_pixel_0.x, u32(2));
    }
    else
    {
        _S16 = u32(0);
    }
    _S12.columns_0 = _S16;
    return _S12;
}

fn has_layer_0( layer_0 : u32) -> bool
{
    var _S17 : bool;
    if(layer_0 == u32(0))
    {
        _S17 = true;
    }
    else
    {
        var _S18 : u32 = ((LIMIT_COUNT));
        _S17 = layer_0 < _S18;
    }
    return _S17;
}

fn Pixels_x24init_0( red_1 : vec2<f32>,  green_1 : vec2<f32>,  blue_1 : vec2<f32>,  depth_1 : vec2<f32>,  transmittance_1 : vec2<f32>,  limit_1 : vec2<f32>) -> Pixels_0
{
    var _S19 : Pixels_0;
    _S19.red_0 = red_1;
    _S19.green_0 = green_1;
    _S19.blue_0 = blue_1;
    _S19.depth_0 = depth_1;
    _S19.transmittance_0 = transmittance_1;
    _S19.limit_0 = limit_1;
    return _S19;
}

fn Block_in_picture_0( this_0 : Block_0,  column_0 : u32,  layer_1 : u32,  frame_7 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return (layer_1 * (*frame_7).height_0 + this_0.first_pixel_0.y) * (*frame_7).width_0 + this_0.first_pixel_0.x + column_0;
}

fn Pixels_is_open_0( this_1 : Pixels_0,  frame_8 : ptr<function, FrameConstants_std140_0>) -> bool
{
    return (max(this_1.transmittance_0.x, this_1.transmittance_0.y)) >= ((*frame_8).stop_transmittance_0);
}

fn is_finite_0( float_bits_0 : u32) -> bool
{
    return ((float_bits_0 & (u32(2139095040)))) != u32(2139095040);
}

fn nearness_of_0( depth_2 : f32,  frame_9 : ptr<function, FrameConstants_std140_0>) -> f32
{
    var _S20 : f32;
    if(((*frame_9).orthographic_0) != u32(0))
    {
        _S20 = - depth_2;
    }
    else
    {
        _S20 = 1.0f / max(depth_2, 1.00000000317107685e-30f);
    }
    return _S20;
}

fn nearness_of_1( depth_3 : f32,  frame_10 : ptr<function, FrameConstants_std140_0>) -> f32
{
    var _S21 : f32;
    if(((*frame_10).orthographic_0) != u32(0))
    {
        _S21 = - depth_3;
    }
    else
    {
        _S21 = 1.0f / max(depth_3, 1.00000000317107685e-30f);
    }
    return _S21;
}

fn nearness_of_limit_0( bits_0 : u32,  frame_11 : ptr<function, FrameConstants_std140_0>) -> f32
{
    if(is_finite_0(bits_0))
    {
        var _S22 : f32 = nearness_of_1((bitcast<f32>((bits_0))), &((*frame_11)));
        return _S22;
    }
    var _S23 : f32;
    if(bits_0 == u32(4286578688))
    {
        _S23 = 3.00000000549775576e+38f;
    }
    else
    {
        _S23 = -3.00000000549775576e+38f;
    }
    return _S23;
}

fn halves_of_0( region_offset_1 : vec2<u32>,  frame_12 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var half_tile_0 : u32 = (u32(1) << (((*frame_12).tile_shift_0 - u32(1))));
    if(half_tile_0 < u32(16))
    {
        return u32(0);
    }
    var _S24 : u32;
    if((region_offset_1.x) < half_tile_0)
    {
        _S24 = u32(268435456);
    }
    else
    {
        _S24 = u32(536870912);
    }
    var _S25 : u32;
    if((region_offset_1.y) < half_tile_0)
    {
        _S25 = u32(1073741824);
    }
    else
    {
        _S25 = u32(2147483648);
    }
    return (_S24 | (_S25));
}

var<workgroup> open_until_0 : atomic<u32>;

var<workgroup> masks_0 : array<atomic<u32>, i32(1152)>;

fn barrier_0()
{
    workgroupBarrier();
    return;
}

var<workgroup> thread_counts_0 : array<u32, i32(128)>;

var<workgroup> segment_counts_0 : array<u32, i32(8)>;

var<workgroup> picked_0 : array<u32, i32(257)>;

struct Batch_0
{
     count_2 : u32,
     end_0 : u32,
};

fn Batch_x24init_0( count_3 : u32,  end_1 : u32) -> Batch_0
{
    var _S26 : Batch_0;
    _S26.count_2 = count_3;
    _S26.end_0 = end_1;
    return _S26;
}

fn slot_of_0( pair_0 : vec2<u32>) -> u32
{
    return ((pair_0.y) & (u32(268435455)));
}

fn depth_of_0( key_0 : u32) -> f32
{
    var _S27 : u32;
    if(key_0 >= u32(2147483648))
    {
        _S27 = (key_0 ^ (u32(2147483648)));
    }
    else
    {
        _S27 = ~key_0;
    }
    return (bitcast<f32>((_S27)));
}

fn unit_exponent_0( exponent_0 : u32) -> u32
{
    return exponent_0 + u32(64) - u32(17);
}

fn decode_triple_0( words_0 : vec2<u32>) -> vec3<f32>
{
    var _S28 : u32 = words_0.x;
    var _S29 : u32 = words_0.y;
    return vec3<f32>(f32((i32(_S28) >> (u32(13)))), f32((i32(_S29) >> (u32(13)))), f32((i32((((_S28 << (u32(19)))) | (((((_S29 << (u32(19)))) >> (u32(13))))))) >> (u32(13))))) * vec3<f32>((bitcast<f32>((((unit_exponent_0((_S29 & (u32(127))))) << (u32(23)))))));
}

fn origin_of_0( block_0 : Block_0) -> vec2<u32>
{
    return ((block_0.region_0) & (vec2<u32>(u32(4294967280))));
}

struct StagedSplats_0
{
     across_0 : array<vec4<f32>, i32(256)>,
     down_0 : array<vec4<f32>, i32(256)>,
     rest_0 : array<vec2<f32>, i32(256)>,
};

var<workgroup> staged_0 : StagedSplats_0;

fn footprint_index_0( row_0 : u32,  slot_0 : u32,  frame_13 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return row_0 * (*frame_13).slot_capacity_0 + slot_0;
}

struct StagedPlanes_0
{
     slope_x_0 : array<f32, i32(256)>,
     slope_y_0 : array<f32, i32(256)>,
     nearness_0 : array<f32, i32(256)>,
};

var<workgroup> planes_0 : StagedPlanes_0;

fn mark_rows_0( ellipse_0 : vec4<f32>,  vy_0 : f32,  log_opacity_0 : f32,  splat_0 : u32,  side_0 : f32)
{
    var _S30 : f32 = max(log_opacity_0 - -7.99435329437255859f, 0.0f);
    var reach_y_0 : f32 = sqrt(_S30) / vy_0 + 0.01999999955296516f;
    var _S31 : f32 = ellipse_0.y;
    var top_0 : f32 = ceil(clamp(_S31 - reach_y_0, 0.0f, side_0));
    var _S32 : f32 = floor(clamp(_S31 + reach_y_0 + 1.0f, 0.0f, side_0));
    var width_1 : f32 = 1.0f / (ellipse_0.z * 16.0f);
    var _S33 : f32 = - ellipse_0.w * width_1;
    var _S34 : f32 = ellipse_0.x;
    var _S35 : f32 = (_S34 + 0.98000001907348633f) / 16.0f;
    var _S36 : f32 = (_S34 + 2.01999998092651367f) / 16.0f;
    var _S37 : u32 = (u32(1) << ((splat_0 % u32(32))));
    var _S38 : u32 = splat_0 / u32(32) * u32(144) + u32(top_0) * u32(9);
    var row_1 : f32 = top_0;
    var row_start_0 : u32 = _S38;
    for(;;)
    {
        if(row_1 < _S32)
        {
        }
        else
        {
            break;
        }
        var dy_0 : f32 = row_1 - _S31;
        var v_0 : f32 = dy_0 * vy_0;
        var _S39 : f32 = _S33 * dy_0;
        var _S40 : f32 = width_1 * sqrt(max(_S30 - v_0 * v_0, 0.0f));
        var end_2 : u32 = u32(saturate(_S36 + _S39 + _S40) * 8.0f);
        var _S41 : u32 = atomicXor(&(masks_0[row_start_0 + u32(saturate(_S35 + _S39 - _S40) * 8.0f)]), _S37);
        var _S42 : u32 = atomicXor(&(masks_0[row_start_0 + end_2]), _S37);
        var row_start_1 : u32 = row_start_0 + u32(9);
        row_1 = row_1 + 1.0f;
        row_start_0 = row_start_1;
    }
    return;
}

fn fill_row_0( row_start_2 : u32)
{
    var _S43 : u32 = atomicLoad(&(masks_0[row_start_2]));
    var _S44 : u32 = atomicLoad(&(masks_0[row_start_2 + u32(1)]));
    var mask_0 : u32 = (_S43 ^ (_S44));
    atomicStore(&(masks_0[row_start_2 + u32(1)]), mask_0);
    var _S45 : u32 = atomicLoad(&(masks_0[row_start_2 + u32(2)]));
    var mask_1 : u32 = (mask_0 ^ (_S45));
    atomicStore(&(masks_0[row_start_2 + u32(2)]), mask_1);
    var _S46 : u32 = atomicLoad(&(masks_0[row_start_2 + u32(3)]));
    var mask_2 : u32 = (mask_1 ^ (_S46));
    atomicStore(&(masks_0[row_start_2 + u32(3)]), mask_2);
    var _S47 : u32 = atomicLoad(&(masks_0[row_start_2 + u32(4)]));
    var mask_3 : u32 = (mask_2 ^ (_S47));
    atomicStore(&(masks_0[row_start_2 + u32(4)]), mask_3);
    var _S48 : u32 = atomicLoad(&(masks_0[row_start_2 + u32(5)]));
    var mask_4 : u32 = (mask_3 ^ (_S48));
    atomicStore(&(masks_0[row_start_2 + u32(5)]), mask_4);
    var _S49 : u32 = atomicLoad(&(masks_0[row_start_2 + u32(6)]));
    var mask_5 : u32 = (mask_4 ^ (_S49));
    atomicStore(&(masks_0[row_start_2 + u32(6)]), mask_5);
    var _S50 : u32 = atomicLoad(&(masks_0[row_start_2 + u32(7)]));
    atomicStore(&(masks_0[row_start_2 + u32(7)]), (mask_5 ^ (_S50)));
    return;
}

fn take_highest_bit_0( bits_1 : ptr<function, u32>) -> u32
{
    var place_0 : u32 = firstbithigh_0((*bits_1));
    (*bits_1) = ((*bits_1) & ((((u32(1) << (place_0))) - u32(1))));
    return place_0;
}

fn blend_splat_0( splat_1 : u32,  first_pixel_1 : vec2<f32>,  frame_14 : ptr<function, FrameConstants_std140_0>,  blended_0 : ptr<function, Eight_0>) -> bool
{
    var rest_1 : vec2<f32> = staged_0.rest_0[splat_1];
    var _S51 : vec3<f32> = vec3<f32>(staged_0.down_0[splat_1].zw, staged_0.rest_0[splat_1].x);
    var _S52 : f32 = staged_0.across_0[splat_1].y;
    var _S53 : f32 = first_pixel_1.x;
    var _S54 : f32 = first_pixel_1.y;
    var first_u_0 : f32 = staged_0.across_0[splat_1].x + _S52 * _S53 + staged_0.across_0[splat_1].z * _S54;
    var v_1 : f32 = staged_0.down_0[splat_1].x + staged_0.down_0[splat_1].y * _S54;
    var u_0 : vec2<f32> = vec2<f32>(first_u_0, first_u_0 + _S52);
    var power_0 : vec2<f32> = vec2<f32>((staged_0.across_0[splat_1].w - v_1 * v_1)) - u_0 * u_0;
    var _S55 : vec2<f32> = min(exp2(power_0), vec2<f32>(0.99000000953674316f));
    var _S56 : vec2<f32> = vec2<f32>(vec2<i32>(i32(0)));
    var nearness_1 : vec2<f32> = _S56;
    var _S57 : u32 = ((LIMIT_COUNT));
    if(_S57 != u32(0))
    {
        nearness_1[i32(0)] = planes_0.nearness_0[splat_1] + planes_0.slope_x_0[splat_1] * _S53 + planes_0.slope_y_0[splat_1] * _S54;
        nearness_1[i32(1)] = nearness_1.x + planes_0.slope_x_0[splat_1];
    }
    var _S58 : bool = has_layer_0(u32(0));
    var is_open_0 : bool;
    var is_in_front_0 : bool;
    var _S59 : f32;
    if(_S58)
    {
        var pixels_0 : Pixels_0 = (*blended_0).a_0;
        var weight_0 : vec2<f32> = _S56;
        var transmittance_2 : f32 = pixels_0.transmittance_0[u32(0)];
        var _S60 : u32 = ((LIMIT_COUNT));
        if(_S60 == u32(0))
        {
            is_open_0 = true;
        }
        else
        {
            is_open_0 = (nearness_1[u32(0)]) > (pixels_0.limit_0[u32(0)]);
        }
        if((power_0[u32(0)]) >= -7.99435329437255859f)
        {
            is_in_front_0 = transmittance_2 >= ((*frame_14).stop_transmittance_0);
        }
        else
        {
            is_in_front_0 = false;
        }
        if(is_in_front_0)
        {
            is_in_front_0 = is_open_0;
        }
        else
        {
            is_in_front_0 = false;
        }
        if(is_in_front_0)
        {
            _S59 = _S55[u32(0)] * transmittance_2;
        }
        else
        {
            _S59 = 0.0f;
        }
        weight_0[u32(0)] = _S59;
        var transmittance_3 : f32 = pixels_0.transmittance_0[u32(1)];
        var _S61 : u32 = ((LIMIT_COUNT));
        if(_S61 == u32(0))
        {
            is_open_0 = true;
        }
        else
        {
            is_open_0 = (nearness_1[u32(1)]) > (pixels_0.limit_0[u32(1)]);
        }
        if((power_0[u32(1)]) >= -7.99435329437255859f)
        {
            is_in_front_0 = transmittance_3 >= ((*frame_14).stop_transmittance_0);
        }
        else
        {
            is_in_front_0 = false;
        }
        if(is_in_front_0)
        {
            is_in_front_0 = is_open_0;
        }
        else
        {
            is_in_front_0 = false;
        }
        if(is_in_front_0)
        {
            _S59 = _S55[u32(1)] * transmittance_3;
        }
        else
        {
            _S59 = 0.0f;
        }
        weight_0[u32(1)] = _S59;
        pixels_0.red_0 = pixels_0.red_0 + weight_0 * vec2<f32>(_S51.x);
        pixels_0.green_0 = pixels_0.green_0 + weight_0 * vec2<f32>(_S51.y);
        pixels_0.blue_0 = pixels_0.blue_0 + weight_0 * vec2<f32>(_S51.z);
        var _S62 : bool = ((WITH_DEPTH));
        if(_S62)
        {
            pixels_0.depth_0 = pixels_0.depth_0 + weight_0 * vec2<f32>(rest_1.y);
        }
        pixels_0.transmittance_0 = pixels_0.transmittance_0 - weight_0;
        var _S63 : Pixels_0 = pixels_0;
        (*blended_0).a_0 = _S63;
        var _S64 : bool = Pixels_is_open_0(pixels_0, &((*frame_14)));
        is_open_0 = _S64;
    }
    else
    {
        is_open_0 = false;
    }
    var _S65 : bool = has_layer_0(u32(1));
    var shows_1 : bool;
    if(_S65)
    {
        var pixels_1 : Pixels_0 = (*blended_0).b_0;
        var weight_1 : vec2<f32> = _S56;
        var transmittance_4 : f32 = pixels_1.transmittance_0[u32(0)];
        var _S66 : u32 = ((LIMIT_COUNT));
        if(_S66 == u32(0))
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (nearness_1[u32(0)]) > (pixels_1.limit_0[u32(0)]);
        }
        if((power_0[u32(0)]) >= -7.99435329437255859f)
        {
            shows_1 = transmittance_4 >= ((*frame_14).stop_transmittance_0);
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            shows_1 = is_in_front_0;
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            _S59 = _S55[u32(0)] * transmittance_4;
        }
        else
        {
            _S59 = 0.0f;
        }
        weight_1[u32(0)] = _S59;
        var transmittance_5 : f32 = pixels_1.transmittance_0[u32(1)];
        var _S67 : u32 = ((LIMIT_COUNT));
        if(_S67 == u32(0))
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (nearness_1[u32(1)]) > (pixels_1.limit_0[u32(1)]);
        }
        if((power_0[u32(1)]) >= -7.99435329437255859f)
        {
            shows_1 = transmittance_5 >= ((*frame_14).stop_transmittance_0);
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            shows_1 = is_in_front_0;
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            _S59 = _S55[u32(1)] * transmittance_5;
        }
        else
        {
            _S59 = 0.0f;
        }
        weight_1[u32(1)] = _S59;
        pixels_1.red_0 = pixels_1.red_0 + weight_1 * vec2<f32>(_S51.x);
        pixels_1.green_0 = pixels_1.green_0 + weight_1 * vec2<f32>(_S51.y);
        pixels_1.blue_0 = pixels_1.blue_0 + weight_1 * vec2<f32>(_S51.z);
        var _S68 : bool = ((WITH_DEPTH));
        if(_S68)
        {
            pixels_1.depth_0 = pixels_1.depth_0 + weight_1 * vec2<f32>(rest_1.y);
        }
        pixels_1.transmittance_0 = pixels_1.transmittance_0 - weight_1;
        var _S69 : Pixels_0 = pixels_1;
        (*blended_0).b_0 = _S69;
        if(is_open_0)
        {
            is_open_0 = true;
        }
        else
        {
            var _S70 : bool = Pixels_is_open_0(pixels_1, &((*frame_14)));
            is_open_0 = _S70;
        }
    }
    var _S71 : bool = has_layer_0(u32(2));
    if(_S71)
    {
        var pixels_2 : Pixels_0 = (*blended_0).c_0;
        var weight_2 : vec2<f32> = _S56;
        var transmittance_6 : f32 = pixels_2.transmittance_0[u32(0)];
        var _S72 : u32 = ((LIMIT_COUNT));
        if(_S72 == u32(0))
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (nearness_1[u32(0)]) > (pixels_2.limit_0[u32(0)]);
        }
        if((power_0[u32(0)]) >= -7.99435329437255859f)
        {
            shows_1 = transmittance_6 >= ((*frame_14).stop_transmittance_0);
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            shows_1 = is_in_front_0;
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            _S59 = _S55[u32(0)] * transmittance_6;
        }
        else
        {
            _S59 = 0.0f;
        }
        weight_2[u32(0)] = _S59;
        var transmittance_7 : f32 = pixels_2.transmittance_0[u32(1)];
        var _S73 : u32 = ((LIMIT_COUNT));
        if(_S73 == u32(0))
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (nearness_1[u32(1)]) > (pixels_2.limit_0[u32(1)]);
        }
        if((power_0[u32(1)]) >= -7.99435329437255859f)
        {
            shows_1 = transmittance_7 >= ((*frame_14).stop_transmittance_0);
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            shows_1 = is_in_front_0;
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            _S59 = _S55[u32(1)] * transmittance_7;
        }
        else
        {
            _S59 = 0.0f;
        }
        weight_2[u32(1)] = _S59;
        pixels_2.red_0 = pixels_2.red_0 + weight_2 * vec2<f32>(_S51.x);
        pixels_2.green_0 = pixels_2.green_0 + weight_2 * vec2<f32>(_S51.y);
        pixels_2.blue_0 = pixels_2.blue_0 + weight_2 * vec2<f32>(_S51.z);
        var _S74 : bool = ((WITH_DEPTH));
        if(_S74)
        {
            pixels_2.depth_0 = pixels_2.depth_0 + weight_2 * vec2<f32>(rest_1.y);
        }
        pixels_2.transmittance_0 = pixels_2.transmittance_0 - weight_2;
        var _S75 : Pixels_0 = pixels_2;
        (*blended_0).c_0 = _S75;
        if(is_open_0)
        {
            is_open_0 = true;
        }
        else
        {
            var _S76 : bool = Pixels_is_open_0(pixels_2, &((*frame_14)));
            is_open_0 = _S76;
        }
    }
    var _S77 : bool = has_layer_0(u32(3));
    if(_S77)
    {
        var pixels_3 : Pixels_0 = (*blended_0).d_0;
        var weight_3 : vec2<f32> = _S56;
        var transmittance_8 : f32 = pixels_3.transmittance_0[u32(0)];
        var _S78 : u32 = ((LIMIT_COUNT));
        if(_S78 == u32(0))
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (nearness_1[u32(0)]) > (pixels_3.limit_0[u32(0)]);
        }
        if((power_0[u32(0)]) >= -7.99435329437255859f)
        {
            shows_1 = transmittance_8 >= ((*frame_14).stop_transmittance_0);
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            shows_1 = is_in_front_0;
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            _S59 = _S55[u32(0)] * transmittance_8;
        }
        else
        {
            _S59 = 0.0f;
        }
        weight_3[u32(0)] = _S59;
        var transmittance_9 : f32 = pixels_3.transmittance_0[u32(1)];
        var _S79 : u32 = ((LIMIT_COUNT));
        if(_S79 == u32(0))
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (nearness_1[u32(1)]) > (pixels_3.limit_0[u32(1)]);
        }
        if((power_0[u32(1)]) >= -7.99435329437255859f)
        {
            shows_1 = transmittance_9 >= ((*frame_14).stop_transmittance_0);
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            shows_1 = is_in_front_0;
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            _S59 = _S55[u32(1)] * transmittance_9;
        }
        else
        {
            _S59 = 0.0f;
        }
        weight_3[u32(1)] = _S59;
        pixels_3.red_0 = pixels_3.red_0 + weight_3 * vec2<f32>(_S51.x);
        pixels_3.green_0 = pixels_3.green_0 + weight_3 * vec2<f32>(_S51.y);
        pixels_3.blue_0 = pixels_3.blue_0 + weight_3 * vec2<f32>(_S51.z);
        var _S80 : bool = ((WITH_DEPTH));
        if(_S80)
        {
            pixels_3.depth_0 = pixels_3.depth_0 + weight_3 * vec2<f32>(rest_1.y);
        }
        pixels_3.transmittance_0 = pixels_3.transmittance_0 - weight_3;
        var _S81 : Pixels_0 = pixels_3;
        (*blended_0).d_0 = _S81;
        if(is_open_0)
        {
            is_open_0 = true;
        }
        else
        {
            var _S82 : bool = Pixels_is_open_0(pixels_3, &((*frame_14)));
            is_open_0 = _S82;
        }
    }
    return is_open_0;
}

fn blend_batch_0( own_mask_0 : u32,  first_pixel_2 : vec2<f32>,  frame_15 : ptr<function, FrameConstants_std140_0>,  blended_1 : ptr<function, Eight_0>) -> bool
{
    var words_left_0 : u32 = u32(0);
    var _S83 : u32 = atomicLoad(&(masks_0[own_mask_0]));
    words_left_0 = (words_left_0 | ((((min(_S83, u32(1))) << (u32(0))))));
    var _S84 : u32 = atomicLoad(&(masks_0[u32(144) + own_mask_0]));
    words_left_0 = (words_left_0 | ((((min(_S84, u32(1))) << (u32(1))))));
    var _S85 : u32 = atomicLoad(&(masks_0[u32(288) + own_mask_0]));
    words_left_0 = (words_left_0 | ((((min(_S85, u32(1))) << (u32(2))))));
    var _S86 : u32 = atomicLoad(&(masks_0[u32(432) + own_mask_0]));
    words_left_0 = (words_left_0 | ((((min(_S86, u32(1))) << (u32(3))))));
    var _S87 : u32 = atomicLoad(&(masks_0[u32(576) + own_mask_0]));
    words_left_0 = (words_left_0 | ((((min(_S87, u32(1))) << (u32(4))))));
    var _S88 : u32 = atomicLoad(&(masks_0[u32(720) + own_mask_0]));
    words_left_0 = (words_left_0 | ((((min(_S88, u32(1))) << (u32(5))))));
    var _S89 : u32 = atomicLoad(&(masks_0[u32(864) + own_mask_0]));
    words_left_0 = (words_left_0 | ((((min(_S89, u32(1))) << (u32(6))))));
    var _S90 : u32 = atomicLoad(&(masks_0[u32(1008) + own_mask_0]));
    words_left_0 = (words_left_0 | ((((min(_S90, u32(1))) << (u32(7))))));
    var bits_2 : u32 = u32(0);
    var is_open_1 : bool = true;
    var word_0 : u32 = u32(0);
    for(;;)
    {
        var _S91 : bool;
        if(is_open_1)
        {
            _S91 = ((bits_2 | (words_left_0))) != u32(0);
        }
        else
        {
            _S91 = false;
        }
        if(_S91)
        {
        }
        else
        {
            break;
        }
        if(bits_2 == u32(0))
        {
            var word_1 : u32 = take_highest_bit_0(&(words_left_0));
            var _S92 : u32 = atomicLoad(&(masks_0[word_1 * u32(144) + own_mask_0]));
            bits_2 = _S92;
            word_0 = word_1;
        }
        var _S93 : u32 = u32(32) * word_0;
        var _S94 : u32 = take_highest_bit_0(&(bits_2));
        var _S95 : bool = blend_splat_0(_S93 + _S94, first_pixel_2, &((*frame_15)), &((*blended_1)));
        is_open_1 = _S95;
    }
    return is_open_1;
}

struct Partial_0
{
     first_0 : u32,
     step_0 : u32,
};

fn Partial_x24init_0( group_3 : u32,  thread_2 : u32,  layer_2 : u32,  frame_16 : ptr<function, FrameConstants_std140_0>) -> Partial_0
{
    var _S96 : Partial_0;
    var _S97 : u32 = block_count_0(&((*frame_16)));
    _S96.step_0 = _S97;
    _S96.first_0 = (*frame_16).first_partial_0 + (group_3 * (*frame_16).layer_count_0 + layer_2) * u32(5) * _S97 + thread_2;
    return _S96;
}

fn find_piece_0( _S98 : u32,  _S99 : u32,  _S100 : u32,  _S101 : u32,  _S102 : ptr<function, FrameConstants_std140_0>,  _S103 : ptr<function, Piece_0>) -> bool
{
    (*_S103) = Piece_x24init_0(u32(0), u32(0), u32(0), u32(0), u32(0), false);
    var is_in_table_0 : bool = _S98 < _S101;
    var _S104 : bool;
    if((entryPointParams_lists_0[u32(0)].x) == u32(0))
    {
        _S104 = true;
    }
    else
    {
        _S104 = _S98 >= (_S101 + (*_S102).end_tile_0 - (*_S102).first_tile_0);
    }
    if(_S104)
    {
        return false;
    }
    var entry_0 : vec2<u32>;
    if(is_in_table_0)
    {
        entry_0 = entryPointParams_lists_0[_S100 + _S98];
    }
    else
    {
        entry_0 = vec2<u32>((*_S102).first_tile_0 + _S98 - _S101, u32(0));
    }
    var _S105 : u32 = entry_0.x;
    var _S106 : u32 = entryPointParams_lists_0[u32(2) + _S105].y;
    var _S107 : u32 = entry_0.y * _S99;
    (*_S103) = Piece_x24init_0(_S105, entryPointParams_lists_0[u32(2) + _S105].x, _S106, _S107, min(_S106 - _S107, _S99), is_in_table_0);
    if(is_in_table_0)
    {
        _S104 = true;
    }
    else
    {
        _S104 = _S106 <= _S99;
    }
    return _S104;
}

fn find_span_0( _S108 : u32,  _S109 : ptr<function, FrameConstants_std140_0>,  _S110 : ptr<function, Piece_0>) -> bool
{
    var _S111 : bool = find_piece_0(_S108, u32(4096), (*_S109).first_long_span_0, entryPointParams_lists_0[u32(1)].y, &((*_S109)), &((*_S110)));
    return _S111;
}

fn sign_receipt_0( _S112 : u32,  _S113 : vec3<u32>)
{
    if(_S112 == u32(0))
    {
        var _S114 : u32 = atomicAdd(&(entryPointParams_receipts_0[_S113.x % u32(64)]), u32(1));
    }
    return;
}

fn read_block_0( _S115 : Block_0,  _S116 : u32,  _S117 : u32,  _S118 : ptr<function, FrameConstants_std140_0>) -> Pixels_0
{
    var _S119 : vec2<f32> = vec2<f32>(0.0f);
    var pixels_4 : Pixels_0 = Pixels_x24init_0(_S119, _S119, _S119, _S119, _S119, _S119);
    var state_0 : vec4<f32>;
    var _S120 : bool;
    if(u32(0) < (_S115.columns_0))
    {
        var _S121 : u32 = Block_in_picture_0(_S115, u32(0), _S116, &((*_S118)));
        const _S122 : vec4<f32> = vec4<f32>(0.0f, 0.0f, 0.0f, 1.0f);
        var _S123 : bool = _S117 > u32(0);
        if(_S123)
        {
            state_0 = entryPointParams_layers_0[_S121];
        }
        else
        {
            state_0 = _S122;
        }
        pixels_4.red_0[u32(0)] = state_0.x;
        pixels_4.green_0[u32(0)] = state_0.y;
        pixels_4.blue_0[u32(0)] = state_0.z;
        pixels_4.transmittance_0[u32(0)] = state_0.w;
        if(_S123)
        {
            _S120 = ((*_S118).with_depth_0) != u32(0);
        }
        else
        {
            _S120 = false;
        }
        if(_S120)
        {
            pixels_4.depth_0[u32(0)] = (bitcast<f32>((entryPointParams_depths_0[_S121])));
        }
    }
    if(u32(1) < (_S115.columns_0))
    {
        var _S124 : u32 = Block_in_picture_0(_S115, u32(1), _S116, &((*_S118)));
        const _S125 : vec4<f32> = vec4<f32>(0.0f, 0.0f, 0.0f, 1.0f);
        var _S126 : bool = _S117 > u32(0);
        if(_S126)
        {
            state_0 = entryPointParams_layers_0[_S124];
        }
        else
        {
            state_0 = _S125;
        }
        pixels_4.red_0[u32(1)] = state_0.x;
        pixels_4.green_0[u32(1)] = state_0.y;
        pixels_4.blue_0[u32(1)] = state_0.z;
        pixels_4.transmittance_0[u32(1)] = state_0.w;
        if(_S126)
        {
            _S120 = ((*_S118).with_depth_0) != u32(0);
        }
        else
        {
            _S120 = false;
        }
        if(_S120)
        {
            pixels_4.depth_0[u32(1)] = (bitcast<f32>((entryPointParams_depths_0[_S124])));
        }
    }
    return pixels_4;
}

fn pick_batch_0( _S127 : u32,  _S128 : u32,  _S129 : u32,  _S130 : u32) -> Batch_0
{
    var first_1 : u32 = _S127 + _S130 * u32(8);
    var _S131 : u32 = _S128 - u32(1);
    var found_0 : u32;
    if((((entryPointParams_lists_0[min(first_1, _S131)].y) & (_S129))) == _S129)
    {
        found_0 = u32(1);
    }
    else
    {
        found_0 = u32(0);
    }
    var _S132 : u32 = first_1 + u32(1);
    if((((entryPointParams_lists_0[min(_S132, _S131)].y) & (_S129))) == _S129)
    {
        found_0 = (found_0 | (u32(2)));
    }
    var _S133 : u32 = first_1 + u32(2);
    if((((entryPointParams_lists_0[min(_S133, _S131)].y) & (_S129))) == _S129)
    {
        found_0 = (found_0 | (u32(4)));
    }
    var _S134 : u32 = first_1 + u32(3);
    if((((entryPointParams_lists_0[min(_S134, _S131)].y) & (_S129))) == _S129)
    {
        found_0 = (found_0 | (u32(8)));
    }
    var _S135 : u32 = first_1 + u32(4);
    if((((entryPointParams_lists_0[min(_S135, _S131)].y) & (_S129))) == _S129)
    {
        found_0 = (found_0 | (u32(16)));
    }
    var _S136 : u32 = first_1 + u32(5);
    if((((entryPointParams_lists_0[min(_S136, _S131)].y) & (_S129))) == _S129)
    {
        found_0 = (found_0 | (u32(32)));
    }
    var _S137 : u32 = first_1 + u32(6);
    if((((entryPointParams_lists_0[min(_S137, _S131)].y) & (_S129))) == _S129)
    {
        found_0 = (found_0 | (u32(64)));
    }
    var _S138 : u32 = first_1 + u32(7);
    if((((entryPointParams_lists_0[min(_S138, _S131)].y) & (_S129))) == _S129)
    {
        found_0 = (found_0 | (u32(128)));
    }
    var found_1 : u32 = (found_0 & ((((u32(1) << ((min(max(_S128, first_1) - first_1, u32(8)))))) - u32(1))));
    thread_counts_0[_S130] = countOneBits(found_1);
    barrier_0();
    var _S139 : u32 = thread_counts_0[_S130 / u32(16) * u32(16)];
    var _S140 : u32 = _S130 % u32(16);
    var place_1 : u32;
    if(u32(1) == _S140)
    {
        place_1 = _S139;
    }
    else
    {
        place_1 = u32(0);
    }
    var total_0 : u32 = _S139 + thread_counts_0[_S130 / u32(16) * u32(16) + u32(1)];
    if(u32(2) == _S140)
    {
        place_1 = total_0;
    }
    var total_1 : u32 = total_0 + thread_counts_0[_S130 / u32(16) * u32(16) + u32(2)];
    if(u32(3) == _S140)
    {
        place_1 = total_1;
    }
    var total_2 : u32 = total_1 + thread_counts_0[_S130 / u32(16) * u32(16) + u32(3)];
    if(u32(4) == _S140)
    {
        place_1 = total_2;
    }
    var total_3 : u32 = total_2 + thread_counts_0[_S130 / u32(16) * u32(16) + u32(4)];
    if(u32(5) == _S140)
    {
        place_1 = total_3;
    }
    var total_4 : u32 = total_3 + thread_counts_0[_S130 / u32(16) * u32(16) + u32(5)];
    if(u32(6) == _S140)
    {
        place_1 = total_4;
    }
    var total_5 : u32 = total_4 + thread_counts_0[_S130 / u32(16) * u32(16) + u32(6)];
    if(u32(7) == _S140)
    {
        place_1 = total_5;
    }
    var total_6 : u32 = total_5 + thread_counts_0[_S130 / u32(16) * u32(16) + u32(7)];
    if(u32(8) == _S140)
    {
        place_1 = total_6;
    }
    var total_7 : u32 = total_6 + thread_counts_0[_S130 / u32(16) * u32(16) + u32(8)];
    if(u32(9) == _S140)
    {
        place_1 = total_7;
    }
    var total_8 : u32 = total_7 + thread_counts_0[_S130 / u32(16) * u32(16) + u32(9)];
    if(u32(10) == _S140)
    {
        place_1 = total_8;
    }
    var total_9 : u32 = total_8 + thread_counts_0[_S130 / u32(16) * u32(16) + u32(10)];
    if(u32(11) == _S140)
    {
        place_1 = total_9;
    }
    var total_10 : u32 = total_9 + thread_counts_0[_S130 / u32(16) * u32(16) + u32(11)];
    if(u32(12) == _S140)
    {
        place_1 = total_10;
    }
    var total_11 : u32 = total_10 + thread_counts_0[_S130 / u32(16) * u32(16) + u32(12)];
    if(u32(13) == _S140)
    {
        place_1 = total_11;
    }
    var total_12 : u32 = total_11 + thread_counts_0[_S130 / u32(16) * u32(16) + u32(13)];
    if(u32(14) == _S140)
    {
        place_1 = total_12;
    }
    var total_13 : u32 = total_12 + thread_counts_0[_S130 / u32(16) * u32(16) + u32(14)];
    if(u32(15) == _S140)
    {
        place_1 = total_13;
    }
    var total_14 : u32 = total_13 + thread_counts_0[_S130 / u32(16) * u32(16) + u32(15)];
    if(_S140 == u32(0))
    {
        segment_counts_0[_S130 / u32(16)] = total_14;
    }
    barrier_0();
    var _S141 : u32 = segment_counts_0[u32(0)];
    if(u32(1) == (_S130 / u32(16)))
    {
        place_1 = place_1 + _S141;
    }
    var total_15 : u32 = _S141 + segment_counts_0[u32(1)];
    if(u32(2) == (_S130 / u32(16)))
    {
        place_1 = place_1 + total_15;
    }
    var total_16 : u32 = total_15 + segment_counts_0[u32(2)];
    if(u32(3) == (_S130 / u32(16)))
    {
        place_1 = place_1 + total_16;
    }
    var total_17 : u32 = total_16 + segment_counts_0[u32(3)];
    if(u32(4) == (_S130 / u32(16)))
    {
        place_1 = place_1 + total_17;
    }
    var total_18 : u32 = total_17 + segment_counts_0[u32(4)];
    if(u32(5) == (_S130 / u32(16)))
    {
        place_1 = place_1 + total_18;
    }
    var total_19 : u32 = total_18 + segment_counts_0[u32(5)];
    if(u32(6) == (_S130 / u32(16)))
    {
        place_1 = place_1 + total_19;
    }
    var total_20 : u32 = total_19 + segment_counts_0[u32(6)];
    if(u32(7) == (_S130 / u32(16)))
    {
        place_1 = place_1 + total_20;
    }
    var total_21 : u32 = total_20 + segment_counts_0[u32(7)];
    if(((found_1 & (u32(1)))) != u32(0))
    {
        if(place_1 <= u32(256))
        {
            picked_0[place_1] = first_1;
        }
        place_1 = place_1 + u32(1);
    }
    if(((found_1 & (u32(2)))) != u32(0))
    {
        if(place_1 <= u32(256))
        {
            picked_0[place_1] = _S132;
        }
        place_1 = place_1 + u32(1);
    }
    if(((found_1 & (u32(4)))) != u32(0))
    {
        if(place_1 <= u32(256))
        {
            picked_0[place_1] = _S133;
        }
        place_1 = place_1 + u32(1);
    }
    if(((found_1 & (u32(8)))) != u32(0))
    {
        if(place_1 <= u32(256))
        {
            picked_0[place_1] = _S134;
        }
        place_1 = place_1 + u32(1);
    }
    if(((found_1 & (u32(16)))) != u32(0))
    {
        if(place_1 <= u32(256))
        {
            picked_0[place_1] = _S135;
        }
        place_1 = place_1 + u32(1);
    }
    if(((found_1 & (u32(32)))) != u32(0))
    {
        if(place_1 <= u32(256))
        {
            picked_0[place_1] = _S136;
        }
        place_1 = place_1 + u32(1);
    }
    if(((found_1 & (u32(64)))) != u32(0))
    {
        if(place_1 <= u32(256))
        {
            picked_0[place_1] = _S137;
        }
        place_1 = place_1 + u32(1);
    }
    if(((found_1 & (u32(128)))) != u32(0))
    {
        if(place_1 <= u32(256))
        {
            picked_0[place_1] = _S138;
        }
    }
    barrier_0();
    if(total_21 > u32(256))
    {
        return Batch_x24init_0(u32(256), picked_0[u32(256)]);
    }
    return Batch_x24init_0(total_21, _S127 + u32(1024));
}

fn stage_splat_0( _S142 : u32,  _S143 : vec2<u32>,  _S144 : Block_0,  _S145 : ptr<function, FrameConstants_std140_0>)
{
    var slot_1 : u32 = slot_of_0(_S143);
    var ellipse_1 : vec4<f32> = entryPointParams_ellipses_0[slot_1];
    var falloff_0 : vec4<u32> = entryPointParams_falloffs_0[slot_1];
    var vy_1 : f32 = (bitcast<f32>((falloff_0.x)));
    var log_opacity_1 : f32 = (bitcast<f32>((falloff_0.y)));
    var depth_4 : f32 = depth_of_0(_S143.x);
    var colour_0 : vec3<f32> = decode_triple_0(falloff_0.zw);
    var _S146 : vec2<f32> = vec2<f32>(0.5f);
    var _S147 : vec2<f32> = ellipse_1.xy;
    var to_origin_0 : vec2<f32> = vec2<f32>(origin_of_0(_S144)) + _S146 - _S147;
    var _S148 : vec2<f32> = ellipse_1.zw;
    staged_0.across_0[_S142] = vec4<f32>(dot(_S148, to_origin_0), _S148, log_opacity_1);
    staged_0.down_0[_S142] = vec4<f32>(vy_1 * to_origin_0.y, vy_1, colour_0.xy);
    staged_0.rest_0[_S142] = vec2<f32>(colour_0.z, depth_4);
    var _S149 : u32 = ((LIMIT_COUNT));
    if(_S149 != u32(0))
    {
        var _S150 : u32 = footprint_index_0(u32(3), slot_1, &((*_S145)));
        var _S151 : u32 = entryPointParams_footprints_0[_S150];
        var _S152 : u32 = footprint_index_0(u32(4), slot_1, &((*_S145)));
        var slopes_0 : vec2<f32> = (bitcast<vec2<f32>>((vec2<u32>(_S151, entryPointParams_footprints_0[_S152]))));
        planes_0.slope_x_0[_S142] = slopes_0.x;
        planes_0.slope_y_0[_S142] = slopes_0.y;
        var _S153 : f32 = nearness_of_0(depth_4, &((*_S145)));
        planes_0.nearness_0[_S142] = _S153 + dot(slopes_0, to_origin_0);
    }
    var _S154 : vec4<f32> = vec4<f32>(_S147 - (vec2<f32>(_S144.region_0) + _S146), _S148);
    var _S155 : u32 = region_side_0(&((*_S145)));
    mark_rows_0(_S154, vy_1, log_opacity_1, _S142, f32(_S155));
    return;
}

fn Partial_write_0( _S156 : Partial_0,  _S157 : Pixels_0)
{
    entryPointParams_lists_0[_S156.first_0] = (bitcast<vec2<u32>>((_S157.red_0)));
    entryPointParams_lists_0[_S156.first_0 + _S156.step_0] = (bitcast<vec2<u32>>((_S157.green_0)));
    entryPointParams_lists_0[_S156.first_0 + u32(2) * _S156.step_0] = (bitcast<vec2<u32>>((_S157.blue_0)));
    entryPointParams_lists_0[_S156.first_0 + u32(3) * _S156.step_0] = (bitcast<vec2<u32>>((_S157.depth_0)));
    entryPointParams_lists_0[_S156.first_0 + u32(4) * _S156.step_0] = (bitcast<vec2<u32>>((_S157.transmittance_0)));
    return;
}

fn write_block_0( _S158 : Pixels_0,  _S159 : Block_0,  _S160 : u32,  _S161 : u32,  _S162 : ptr<function, FrameConstants_std140_0>)
{
    var _S163 : bool = (_S161 + u32(1)) == ((*_S162).slab_count_0);
    var _S164 : f32;
    var _S165 : u32;
    if(u32(0) < (_S159.columns_0))
    {
        var _S166 : u32 = Block_in_picture_0(_S159, u32(0), _S160, &((*_S162)));
        var alpha_0 : f32 = 1.0f - _S158.transmittance_0[u32(0)];
        if(_S163)
        {
            _S164 = alpha_0;
        }
        else
        {
            _S164 = _S158.transmittance_0[u32(0)];
        }
        entryPointParams_layers_0[_S166] = vec4<f32>(_S158.red_0[u32(0)], _S158.green_0[u32(0)], _S158.blue_0[u32(0)], _S164);
        if(((*_S162).with_depth_0) != u32(0))
        {
            if(!_S163)
            {
                _S165 = (bitcast<u32>((_S158.depth_0[u32(0)])));
            }
            else
            {
                if(alpha_0 > 0.0f)
                {
                    _S165 = (bitcast<u32>((_S158.depth_0[u32(0)] / alpha_0)));
                }
                else
                {
                    _S165 = u32(2139095040);
                }
            }
            entryPointParams_depths_0[_S166] = _S165;
        }
    }
    if(u32(1) < (_S159.columns_0))
    {
        var _S167 : u32 = Block_in_picture_0(_S159, u32(1), _S160, &((*_S162)));
        var alpha_1 : f32 = 1.0f - _S158.transmittance_0[u32(1)];
        if(_S163)
        {
            _S164 = alpha_1;
        }
        else
        {
            _S164 = _S158.transmittance_0[u32(1)];
        }
        entryPointParams_layers_0[_S167] = vec4<f32>(_S158.red_0[u32(1)], _S158.green_0[u32(1)], _S158.blue_0[u32(1)], _S164);
        if(((*_S162).with_depth_0) != u32(0))
        {
            if(!_S163)
            {
                _S165 = (bitcast<u32>((_S158.depth_0[u32(1)])));
            }
            else
            {
                if(alpha_1 > 0.0f)
                {
                    _S165 = (bitcast<u32>((_S158.depth_0[u32(1)] / alpha_1)));
                }
                else
                {
                    _S165 = u32(2139095040);
                }
            }
            entryPointParams_depths_0[_S167] = _S165;
        }
    }
    return;
}

@compute
@workgroup_size(128, 1, 1)
fn blend_spans(@builtin(local_invocation_index) thread_3 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var _S168 : u32;
    var group_4 : u32 = group_index_0(group_id_1);
    var _S169 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var _S170 : u32 = piece_of_0(group_4, &(_S169));
    var span_0 : Piece_0;
    var _S171 : bool = find_span_0(_S170, &(_S169), &(span_0));
    if(!_S171)
    {
        sign_receipt_0(thread_3, group_id_1);
        return;
    }
    var is_open_2 : bool;
    if((span_0.count_0) == u32(0))
    {
        is_open_2 = (entryPointParams_0.turn_0) > u32(0);
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        is_open_2 = (entryPointParams_0.turn_0 + u32(1)) < (entryPointParams_frame_0.slab_count_0);
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        sign_receipt_0(thread_3, group_id_1);
        return;
    }
    var _S172 : Block_0 = Block_x24init_0(span_0.tile_0, group_4, thread_3, &(_S169));
    var _S173 : vec2<f32> = vec2<f32>(0.0f);
    var _S174 : Pixels_0 = Pixels_0( _S173, _S173, _S173, _S173, _S173, _S173 );
    var blended_2 : Eight_0 = Eight_x24init_0(_S174, _S174, _S174, _S174, _S174, _S174, _S174, _S174);
    var _S175 : bool = has_layer_0(u32(0));
    if(_S175)
    {
        var _S176 : Pixels_0 = read_block_0(_S172, u32(0), entryPointParams_0.turn_0, &(_S169));
        var pixels_5 : Pixels_0 = _S176;
        var _S177 : bool = Pixels_is_open_0(_S176, &(_S169));
        if(span_0.is_one_of_several_0)
        {
            var before_0 : vec2<f32> = pixels_5.transmittance_0;
            pixels_5 = Pixels_x24init_0(_S173, _S173, _S173, _S173, _S173, _S173);
            pixels_5.transmittance_0 = select(vec2<f32>(vec2<i32>(i32(0))), vec2<f32>(vec2<i32>(i32(1))), before_0 >= vec2<f32>(entryPointParams_frame_0.stop_transmittance_0));
        }
        var _S178 : bool = ((WITH_DEPTH));
        if(!_S178)
        {
            pixels_5.depth_0 = vec2<f32>(vec2<i32>(i32(0)));
        }
        var _S179 : u32 = ((LIMIT_COUNT));
        if(_S179 != u32(0))
        {
            is_open_2 = u32(0) < (_S172.columns_0);
        }
        else
        {
            is_open_2 = false;
        }
        if(is_open_2)
        {
            var _S180 : u32 = Block_in_picture_0(_S172, u32(0), u32(0), &(_S169));
            var _S181 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S180], &(_S169));
            pixels_5.limit_0[u32(0)] = _S181;
        }
        var _S182 : u32 = ((LIMIT_COUNT));
        if(_S182 != u32(0))
        {
            is_open_2 = u32(1) < (_S172.columns_0);
        }
        else
        {
            is_open_2 = false;
        }
        if(is_open_2)
        {
            var _S183 : u32 = Block_in_picture_0(_S172, u32(1), u32(0), &(_S169));
            var _S184 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S183], &(_S169));
            pixels_5.limit_0[u32(1)] = _S184;
        }
        blended_2.a_0 = pixels_5;
        is_open_2 = _S177;
    }
    else
    {
        is_open_2 = false;
    }
    var _S185 : bool = has_layer_0(u32(1));
    var _S186 : bool;
    if(_S185)
    {
        var _S187 : Pixels_0 = read_block_0(_S172, u32(1), entryPointParams_0.turn_0, &(_S169));
        var pixels_6 : Pixels_0 = _S187;
        if(is_open_2)
        {
            is_open_2 = true;
        }
        else
        {
            var _S188 : bool = Pixels_is_open_0(pixels_6, &(_S169));
            is_open_2 = _S188;
        }
        if(span_0.is_one_of_several_0)
        {
            var before_1 : vec2<f32> = pixels_6.transmittance_0;
            pixels_6 = Pixels_x24init_0(_S173, _S173, _S173, _S173, _S173, _S173);
            pixels_6.transmittance_0 = select(vec2<f32>(vec2<i32>(i32(0))), vec2<f32>(vec2<i32>(i32(1))), before_1 >= vec2<f32>(entryPointParams_frame_0.stop_transmittance_0));
        }
        var _S189 : bool = ((WITH_DEPTH));
        if(!_S189)
        {
            pixels_6.depth_0 = vec2<f32>(vec2<i32>(i32(0)));
        }
        var _S190 : u32 = ((LIMIT_COUNT));
        if(_S190 != u32(0))
        {
            _S186 = u32(0) < (_S172.columns_0);
        }
        else
        {
            _S186 = false;
        }
        if(_S186)
        {
            var _S191 : u32 = Block_in_picture_0(_S172, u32(0), u32(1), &(_S169));
            var _S192 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S191], &(_S169));
            pixels_6.limit_0[u32(0)] = _S192;
        }
        var _S193 : u32 = ((LIMIT_COUNT));
        if(_S193 != u32(0))
        {
            _S186 = u32(1) < (_S172.columns_0);
        }
        else
        {
            _S186 = false;
        }
        if(_S186)
        {
            var _S194 : u32 = Block_in_picture_0(_S172, u32(1), u32(1), &(_S169));
            var _S195 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S194], &(_S169));
            pixels_6.limit_0[u32(1)] = _S195;
        }
        blended_2.b_0 = pixels_6;
    }
    var _S196 : bool = has_layer_0(u32(2));
    if(_S196)
    {
        var _S197 : Pixels_0 = read_block_0(_S172, u32(2), entryPointParams_0.turn_0, &(_S169));
        var pixels_7 : Pixels_0 = _S197;
        if(is_open_2)
        {
            is_open_2 = true;
        }
        else
        {
            var _S198 : bool = Pixels_is_open_0(pixels_7, &(_S169));
            is_open_2 = _S198;
        }
        if(span_0.is_one_of_several_0)
        {
            var before_2 : vec2<f32> = pixels_7.transmittance_0;
            pixels_7 = Pixels_x24init_0(_S173, _S173, _S173, _S173, _S173, _S173);
            pixels_7.transmittance_0 = select(vec2<f32>(vec2<i32>(i32(0))), vec2<f32>(vec2<i32>(i32(1))), before_2 >= vec2<f32>(entryPointParams_frame_0.stop_transmittance_0));
        }
        var _S199 : bool = ((WITH_DEPTH));
        if(!_S199)
        {
            pixels_7.depth_0 = vec2<f32>(vec2<i32>(i32(0)));
        }
        var _S200 : u32 = ((LIMIT_COUNT));
        if(_S200 != u32(0))
        {
            _S186 = u32(0) < (_S172.columns_0);
        }
        else
        {
            _S186 = false;
        }
        if(_S186)
        {
            var _S201 : u32 = Block_in_picture_0(_S172, u32(0), u32(2), &(_S169));
            var _S202 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S201], &(_S169));
            pixels_7.limit_0[u32(0)] = _S202;
        }
        var _S203 : u32 = ((LIMIT_COUNT));
        if(_S203 != u32(0))
        {
            _S186 = u32(1) < (_S172.columns_0);
        }
        else
        {
            _S186 = false;
        }
        if(_S186)
        {
            var _S204 : u32 = Block_in_picture_0(_S172, u32(1), u32(2), &(_S169));
            var _S205 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S204], &(_S169));
            pixels_7.limit_0[u32(1)] = _S205;
        }
        blended_2.c_0 = pixels_7;
    }
    var _S206 : bool = has_layer_0(u32(3));
    if(_S206)
    {
        var _S207 : Pixels_0 = read_block_0(_S172, u32(3), entryPointParams_0.turn_0, &(_S169));
        var pixels_8 : Pixels_0 = _S207;
        if(is_open_2)
        {
            is_open_2 = true;
        }
        else
        {
            var _S208 : bool = Pixels_is_open_0(pixels_8, &(_S169));
            is_open_2 = _S208;
        }
        if(span_0.is_one_of_several_0)
        {
            var before_3 : vec2<f32> = pixels_8.transmittance_0;
            pixels_8 = Pixels_x24init_0(_S173, _S173, _S173, _S173, _S173, _S173);
            pixels_8.transmittance_0 = select(vec2<f32>(vec2<i32>(i32(0))), vec2<f32>(vec2<i32>(i32(1))), before_3 >= vec2<f32>(entryPointParams_frame_0.stop_transmittance_0));
        }
        var _S209 : bool = ((WITH_DEPTH));
        if(!_S209)
        {
            pixels_8.depth_0 = vec2<f32>(vec2<i32>(i32(0)));
        }
        var _S210 : u32 = ((LIMIT_COUNT));
        if(_S210 != u32(0))
        {
            _S186 = u32(0) < (_S172.columns_0);
        }
        else
        {
            _S186 = false;
        }
        if(_S186)
        {
            var _S211 : u32 = Block_in_picture_0(_S172, u32(0), u32(3), &(_S169));
            var _S212 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S211], &(_S169));
            pixels_8.limit_0[u32(0)] = _S212;
        }
        var _S213 : u32 = ((LIMIT_COUNT));
        if(_S213 != u32(0))
        {
            _S186 = u32(1) < (_S172.columns_0);
        }
        else
        {
            _S186 = false;
        }
        if(_S186)
        {
            var _S214 : u32 = Block_in_picture_0(_S172, u32(1), u32(3), &(_S169));
            var _S215 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S214], &(_S169));
            pixels_8.limit_0[u32(1)] = _S215;
        }
        blended_2.d_0 = pixels_8;
    }
    var start_0 : u32 = span_0.list_start_0 + span_0.offset_0;
    var _S216 : u32 = start_0 + span_0.count_0;
    var _S217 : vec2<u32> = region_offset_0(group_4, &(_S169));
    var _S218 : u32 = halves_of_0(_S217, &(_S169));
    var _S219 : vec2<u32> = block_place_0(thread_3);
    var _S220 : u32 = _S219.y * u32(9) + _S219.x;
    if(thread_3 == u32(0))
    {
        atomicStore(&(open_until_0), start_0);
    }
    var start_1 : u32 = start_0;
    for(;;)
    {
        if(start_1 < _S216)
        {
        }
        else
        {
            break;
        }
        atomicStore(&(masks_0[_S220]), u32(0));
        atomicStore(&(masks_0[u32(144) + _S220]), u32(0));
        atomicStore(&(masks_0[u32(288) + _S220]), u32(0));
        atomicStore(&(masks_0[u32(432) + _S220]), u32(0));
        atomicStore(&(masks_0[u32(576) + _S220]), u32(0));
        atomicStore(&(masks_0[u32(720) + _S220]), u32(0));
        atomicStore(&(masks_0[u32(864) + _S220]), u32(0));
        atomicStore(&(masks_0[u32(1008) + _S220]), u32(0));
        barrier_0();
        var _S221 : u32 = atomicLoad(&(open_until_0));
        if(_S221 != start_1)
        {
            break;
        }
        var _S222 : Batch_0 = pick_batch_0(start_1, _S216, _S218, thread_3);
        var index_0 : u32 = thread_3;
        for(;;)
        {
            _S168 = _S222.count_2;
            if(index_0 < (_S222.count_2))
            {
            }
            else
            {
                break;
            }
            stage_splat_0(u32(255) - index_0, entryPointParams_lists_0[picked_0[index_0]], _S172, &(_S169));
            index_0 = index_0 + u32(128);
        }
        barrier_0();
        if(((u32(7) - thread_3 / u32(16)) * u32(32)) < _S168)
        {
            fill_row_0(thread_3 * u32(9));
        }
        barrier_0();
        if(is_open_2)
        {
            var _S223 : bool = blend_batch_0(_S220, vec2<f32>(_S172.first_pixel_0 - origin_of_0(_S172)), &(_S169), &(blended_2));
            is_open_2 = _S223;
        }
        if(is_open_2)
        {
            atomicStore(&(open_until_0), _S222.end_0);
        }
        start_1 = _S222.end_0;
    }
    if((_S172.columns_0) == u32(0))
    {
        sign_receipt_0(thread_3, group_id_1);
        return;
    }
    var _S224 : bool = has_layer_0(u32(0));
    if(_S224)
    {
        is_open_2 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        var _S225 : Partial_0 = Partial_x24init_0(group_4, thread_3, u32(0), &(_S169));
        Partial_write_0(_S225, blended_2.a_0);
    }
    else
    {
        var _S226 : bool = has_layer_0(u32(0));
        if(_S226)
        {
            write_block_0(blended_2.a_0, _S172, u32(0), entryPointParams_0.turn_0, &(_S169));
        }
    }
    var _S227 : bool = has_layer_0(u32(1));
    if(_S227)
    {
        is_open_2 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        var _S228 : Partial_0 = Partial_x24init_0(group_4, thread_3, u32(1), &(_S169));
        Partial_write_0(_S228, blended_2.b_0);
    }
    else
    {
        var _S229 : bool = has_layer_0(u32(1));
        if(_S229)
        {
            write_block_0(blended_2.b_0, _S172, u32(1), entryPointParams_0.turn_0, &(_S169));
        }
    }
    var _S230 : bool = has_layer_0(u32(2));
    if(_S230)
    {
        is_open_2 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        var _S231 : Partial_0 = Partial_x24init_0(group_4, thread_3, u32(2), &(_S169));
        Partial_write_0(_S231, blended_2.c_0);
    }
    else
    {
        var _S232 : bool = has_layer_0(u32(2));
        if(_S232)
        {
            write_block_0(blended_2.c_0, _S172, u32(2), entryPointParams_0.turn_0, &(_S169));
        }
    }
    var _S233 : bool = has_layer_0(u32(3));
    if(_S233)
    {
        is_open_2 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        var _S234 : Partial_0 = Partial_x24init_0(group_4, thread_3, u32(3), &(_S169));
        Partial_write_0(_S234, blended_2.d_0);
    }
    else
    {
        var _S235 : bool = has_layer_0(u32(3));
        if(_S235)
        {
            write_block_0(blended_2.d_0, _S172, u32(3), entryPointParams_0.turn_0, &(_S169));
        }
    }
    sign_receipt_0(thread_3, group_id_1);
    return;
}

