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

struct Batch_0
{
     count_2 : u32,
     end_0 : u32,
     is_picked_0 : bool,
};

fn Batch_x24init_0( count_3 : u32,  end_1 : u32,  is_picked_1 : bool) -> Batch_0
{
    var _S26 : Batch_0;
    _S26.count_2 = count_3;
    _S26.end_0 = end_1;
    _S26.is_picked_0 = is_picked_1;
    return _S26;
}

var<workgroup> thread_counts_0 : array<u32, i32(128)>;

var<workgroup> segment_counts_0 : array<u32, i32(8)>;

fn take_highest_bit_0( bits_1 : ptr<function, u32>) -> u32
{
    var place_0 : u32 = firstbithigh_0((*bits_1));
    (*bits_1) = ((*bits_1) & ((((u32(1) << (place_0))) - u32(1))));
    return place_0;
}

fn take_highest_bit_1( bits_2 : ptr<function, u32>) -> u32
{
    var place_1 : u32 = firstbithigh_0((*bits_2));
    (*bits_2) = ((*bits_2) & ((((u32(1) << (place_1))) - u32(1))));
    return place_1;
}

fn splat_at_0( order_0 : u32) -> u32
{
    return u32(255) - order_0;
}

var<workgroup> splat_words_0 : array<vec2<u32>, i32(256)>;

var<workgroup> first_left_over_0 : u32;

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

fn footprint_index_0( row_0 : u32,  slot_0 : u32,  frame_13 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return row_0 * (*frame_13).slot_capacity_0 + slot_0;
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

var<workgroup> staged_0 : array<vec4<f32>, i32(512)>;

var<workgroup> staged_planes_0 : array<f32, i32(768)>;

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

fn blend_splat_0( splat_1 : u32,  first_pixel_1 : vec2<f32>,  frame_14 : ptr<function, FrameConstants_std140_0>,  blended_0 : ptr<function, Eight_0>) -> bool
{
    var _S51 : u32 = u32(256) + splat_1;
    var rest_0 : vec2<f32> = (bitcast<vec2<f32>>((splat_words_0[splat_1])));
    var _S52 : vec3<f32> = vec3<f32>(staged_0[_S51].zw, rest_0.x);
    var _S53 : f32 = staged_0[splat_1].y;
    var _S54 : f32 = first_pixel_1.x;
    var _S55 : f32 = first_pixel_1.y;
    var first_u_0 : f32 = staged_0[splat_1].x + _S53 * _S54 + staged_0[splat_1].z * _S55;
    var v_1 : f32 = staged_0[_S51].x + staged_0[_S51].y * _S55;
    var u_0 : vec2<f32> = vec2<f32>(first_u_0, first_u_0 + _S53);
    var power_0 : vec2<f32> = vec2<f32>((staged_0[splat_1].w - v_1 * v_1)) - u_0 * u_0;
    var _S56 : vec2<f32> = min(exp2(power_0), vec2<f32>(0.99000000953674316f));
    var _S57 : vec2<f32> = vec2<f32>(vec2<i32>(i32(0)));
    var nearness_0 : vec2<f32> = _S57;
    var _S58 : u32 = ((LIMIT_COUNT));
    if(_S58 != u32(0))
    {
        nearness_0[i32(0)] = staged_planes_0[u32(512) + splat_1] + staged_planes_0[splat_1] * _S54 + staged_planes_0[_S51] * _S55;
        nearness_0[i32(1)] = nearness_0.x + staged_planes_0[splat_1];
    }
    var _S59 : bool = has_layer_0(u32(0));
    var is_open_0 : bool;
    var is_in_front_0 : bool;
    var _S60 : f32;
    if(_S59)
    {
        var pixels_0 : Pixels_0 = (*blended_0).a_0;
        var weight_0 : vec2<f32> = _S57;
        var transmittance_2 : f32 = pixels_0.transmittance_0[u32(0)];
        var _S61 : u32 = ((LIMIT_COUNT));
        if(_S61 == u32(0))
        {
            is_open_0 = true;
        }
        else
        {
            is_open_0 = (nearness_0[u32(0)]) > (pixels_0.limit_0[u32(0)]);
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
            _S60 = _S56[u32(0)] * transmittance_2;
        }
        else
        {
            _S60 = 0.0f;
        }
        weight_0[u32(0)] = _S60;
        var transmittance_3 : f32 = pixels_0.transmittance_0[u32(1)];
        var _S62 : u32 = ((LIMIT_COUNT));
        if(_S62 == u32(0))
        {
            is_open_0 = true;
        }
        else
        {
            is_open_0 = (nearness_0[u32(1)]) > (pixels_0.limit_0[u32(1)]);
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
            _S60 = _S56[u32(1)] * transmittance_3;
        }
        else
        {
            _S60 = 0.0f;
        }
        weight_0[u32(1)] = _S60;
        pixels_0.red_0 = pixels_0.red_0 + weight_0 * vec2<f32>(_S52.x);
        pixels_0.green_0 = pixels_0.green_0 + weight_0 * vec2<f32>(_S52.y);
        pixels_0.blue_0 = pixels_0.blue_0 + weight_0 * vec2<f32>(_S52.z);
        var _S63 : bool = ((WITH_DEPTH));
        if(_S63)
        {
            pixels_0.depth_0 = pixels_0.depth_0 + weight_0 * vec2<f32>(rest_0.y);
        }
        pixels_0.transmittance_0 = pixels_0.transmittance_0 - weight_0;
        var _S64 : Pixels_0 = pixels_0;
        (*blended_0).a_0 = _S64;
        var _S65 : bool = Pixels_is_open_0(pixels_0, &((*frame_14)));
        is_open_0 = _S65;
    }
    else
    {
        is_open_0 = false;
    }
    var _S66 : bool = has_layer_0(u32(1));
    var shows_1 : bool;
    if(_S66)
    {
        var pixels_1 : Pixels_0 = (*blended_0).b_0;
        var weight_1 : vec2<f32> = _S57;
        var transmittance_4 : f32 = pixels_1.transmittance_0[u32(0)];
        var _S67 : u32 = ((LIMIT_COUNT));
        if(_S67 == u32(0))
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (nearness_0[u32(0)]) > (pixels_1.limit_0[u32(0)]);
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
            _S60 = _S56[u32(0)] * transmittance_4;
        }
        else
        {
            _S60 = 0.0f;
        }
        weight_1[u32(0)] = _S60;
        var transmittance_5 : f32 = pixels_1.transmittance_0[u32(1)];
        var _S68 : u32 = ((LIMIT_COUNT));
        if(_S68 == u32(0))
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (nearness_0[u32(1)]) > (pixels_1.limit_0[u32(1)]);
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
            _S60 = _S56[u32(1)] * transmittance_5;
        }
        else
        {
            _S60 = 0.0f;
        }
        weight_1[u32(1)] = _S60;
        pixels_1.red_0 = pixels_1.red_0 + weight_1 * vec2<f32>(_S52.x);
        pixels_1.green_0 = pixels_1.green_0 + weight_1 * vec2<f32>(_S52.y);
        pixels_1.blue_0 = pixels_1.blue_0 + weight_1 * vec2<f32>(_S52.z);
        var _S69 : bool = ((WITH_DEPTH));
        if(_S69)
        {
            pixels_1.depth_0 = pixels_1.depth_0 + weight_1 * vec2<f32>(rest_0.y);
        }
        pixels_1.transmittance_0 = pixels_1.transmittance_0 - weight_1;
        var _S70 : Pixels_0 = pixels_1;
        (*blended_0).b_0 = _S70;
        if(is_open_0)
        {
            is_open_0 = true;
        }
        else
        {
            var _S71 : bool = Pixels_is_open_0(pixels_1, &((*frame_14)));
            is_open_0 = _S71;
        }
    }
    var _S72 : bool = has_layer_0(u32(2));
    if(_S72)
    {
        var pixels_2 : Pixels_0 = (*blended_0).c_0;
        var weight_2 : vec2<f32> = _S57;
        var transmittance_6 : f32 = pixels_2.transmittance_0[u32(0)];
        var _S73 : u32 = ((LIMIT_COUNT));
        if(_S73 == u32(0))
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (nearness_0[u32(0)]) > (pixels_2.limit_0[u32(0)]);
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
            _S60 = _S56[u32(0)] * transmittance_6;
        }
        else
        {
            _S60 = 0.0f;
        }
        weight_2[u32(0)] = _S60;
        var transmittance_7 : f32 = pixels_2.transmittance_0[u32(1)];
        var _S74 : u32 = ((LIMIT_COUNT));
        if(_S74 == u32(0))
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (nearness_0[u32(1)]) > (pixels_2.limit_0[u32(1)]);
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
            _S60 = _S56[u32(1)] * transmittance_7;
        }
        else
        {
            _S60 = 0.0f;
        }
        weight_2[u32(1)] = _S60;
        pixels_2.red_0 = pixels_2.red_0 + weight_2 * vec2<f32>(_S52.x);
        pixels_2.green_0 = pixels_2.green_0 + weight_2 * vec2<f32>(_S52.y);
        pixels_2.blue_0 = pixels_2.blue_0 + weight_2 * vec2<f32>(_S52.z);
        var _S75 : bool = ((WITH_DEPTH));
        if(_S75)
        {
            pixels_2.depth_0 = pixels_2.depth_0 + weight_2 * vec2<f32>(rest_0.y);
        }
        pixels_2.transmittance_0 = pixels_2.transmittance_0 - weight_2;
        var _S76 : Pixels_0 = pixels_2;
        (*blended_0).c_0 = _S76;
        if(is_open_0)
        {
            is_open_0 = true;
        }
        else
        {
            var _S77 : bool = Pixels_is_open_0(pixels_2, &((*frame_14)));
            is_open_0 = _S77;
        }
    }
    var _S78 : bool = has_layer_0(u32(3));
    if(_S78)
    {
        var pixels_3 : Pixels_0 = (*blended_0).d_0;
        var weight_3 : vec2<f32> = _S57;
        var transmittance_8 : f32 = pixels_3.transmittance_0[u32(0)];
        var _S79 : u32 = ((LIMIT_COUNT));
        if(_S79 == u32(0))
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (nearness_0[u32(0)]) > (pixels_3.limit_0[u32(0)]);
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
            _S60 = _S56[u32(0)] * transmittance_8;
        }
        else
        {
            _S60 = 0.0f;
        }
        weight_3[u32(0)] = _S60;
        var transmittance_9 : f32 = pixels_3.transmittance_0[u32(1)];
        var _S80 : u32 = ((LIMIT_COUNT));
        if(_S80 == u32(0))
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (nearness_0[u32(1)]) > (pixels_3.limit_0[u32(1)]);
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
            _S60 = _S56[u32(1)] * transmittance_9;
        }
        else
        {
            _S60 = 0.0f;
        }
        weight_3[u32(1)] = _S60;
        pixels_3.red_0 = pixels_3.red_0 + weight_3 * vec2<f32>(_S52.x);
        pixels_3.green_0 = pixels_3.green_0 + weight_3 * vec2<f32>(_S52.y);
        pixels_3.blue_0 = pixels_3.blue_0 + weight_3 * vec2<f32>(_S52.z);
        var _S81 : bool = ((WITH_DEPTH));
        if(_S81)
        {
            pixels_3.depth_0 = pixels_3.depth_0 + weight_3 * vec2<f32>(rest_0.y);
        }
        pixels_3.transmittance_0 = pixels_3.transmittance_0 - weight_3;
        var _S82 : Pixels_0 = pixels_3;
        (*blended_0).d_0 = _S82;
        if(is_open_0)
        {
            is_open_0 = true;
        }
        else
        {
            var _S83 : bool = Pixels_is_open_0(pixels_3, &((*frame_14)));
            is_open_0 = _S83;
        }
    }
    return is_open_0;
}

fn blend_batch_0( own_mask_0 : u32,  first_pixel_2 : vec2<f32>,  frame_15 : ptr<function, FrameConstants_std140_0>,  blended_1 : ptr<function, Eight_0>) -> bool
{
    var words_left_0 : u32 = u32(0);
    var _S84 : u32 = atomicLoad(&(masks_0[own_mask_0]));
    words_left_0 = (words_left_0 | ((((min(_S84, u32(1))) << (u32(0))))));
    var _S85 : u32 = atomicLoad(&(masks_0[u32(144) + own_mask_0]));
    words_left_0 = (words_left_0 | ((((min(_S85, u32(1))) << (u32(1))))));
    var _S86 : u32 = atomicLoad(&(masks_0[u32(288) + own_mask_0]));
    words_left_0 = (words_left_0 | ((((min(_S86, u32(1))) << (u32(2))))));
    var _S87 : u32 = atomicLoad(&(masks_0[u32(432) + own_mask_0]));
    words_left_0 = (words_left_0 | ((((min(_S87, u32(1))) << (u32(3))))));
    var _S88 : u32 = atomicLoad(&(masks_0[u32(576) + own_mask_0]));
    words_left_0 = (words_left_0 | ((((min(_S88, u32(1))) << (u32(4))))));
    var _S89 : u32 = atomicLoad(&(masks_0[u32(720) + own_mask_0]));
    words_left_0 = (words_left_0 | ((((min(_S89, u32(1))) << (u32(5))))));
    var _S90 : u32 = atomicLoad(&(masks_0[u32(864) + own_mask_0]));
    words_left_0 = (words_left_0 | ((((min(_S90, u32(1))) << (u32(6))))));
    var _S91 : u32 = atomicLoad(&(masks_0[u32(1008) + own_mask_0]));
    words_left_0 = (words_left_0 | ((((min(_S91, u32(1))) << (u32(7))))));
    var bits_3 : u32 = u32(0);
    var is_open_1 : bool = true;
    var word_0 : u32 = u32(0);
    for(;;)
    {
        var _S92 : bool;
        if(is_open_1)
        {
            _S92 = ((bits_3 | (words_left_0))) != u32(0);
        }
        else
        {
            _S92 = false;
        }
        if(_S92)
        {
        }
        else
        {
            break;
        }
        if(bits_3 == u32(0))
        {
            var word_1 : u32 = take_highest_bit_1(&(words_left_0));
            var _S93 : u32 = atomicLoad(&(masks_0[word_1 * u32(144) + own_mask_0]));
            bits_3 = _S93;
            word_0 = word_1;
        }
        var _S94 : u32 = u32(32) * word_0;
        var _S95 : u32 = take_highest_bit_1(&(bits_3));
        var _S96 : bool = blend_splat_0(_S94 + _S95, first_pixel_2, &((*frame_15)), &((*blended_1)));
        is_open_1 = _S96;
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
    var _S97 : Partial_0;
    var _S98 : u32 = block_count_0(&((*frame_16)));
    _S97.step_0 = _S98;
    _S97.first_0 = (*frame_16).first_partial_0 + (group_3 * (*frame_16).layer_count_0 + layer_2) * u32(5) * _S98 + thread_2;
    return _S97;
}

fn find_piece_0( _S99 : u32,  _S100 : u32,  _S101 : u32,  _S102 : u32,  _S103 : ptr<function, FrameConstants_std140_0>,  _S104 : ptr<function, Piece_0>) -> bool
{
    (*_S104) = Piece_x24init_0(u32(0), u32(0), u32(0), u32(0), u32(0), false);
    var is_in_table_0 : bool = _S99 < _S102;
    var _S105 : bool;
    if((entryPointParams_lists_0[u32(0)].x) == u32(0))
    {
        _S105 = true;
    }
    else
    {
        _S105 = _S99 >= (_S102 + (*_S103).end_tile_0 - (*_S103).first_tile_0);
    }
    if(_S105)
    {
        return false;
    }
    var entry_0 : vec2<u32>;
    if(is_in_table_0)
    {
        entry_0 = entryPointParams_lists_0[_S101 + _S99];
    }
    else
    {
        entry_0 = vec2<u32>((*_S103).first_tile_0 + _S99 - _S102, u32(0));
    }
    var _S106 : u32 = entry_0.x;
    var _S107 : u32 = entryPointParams_lists_0[u32(2) + _S106].y;
    var _S108 : u32 = entry_0.y * _S100;
    (*_S104) = Piece_x24init_0(_S106, entryPointParams_lists_0[u32(2) + _S106].x, _S107, _S108, min(_S107 - _S108, _S100), is_in_table_0);
    if(is_in_table_0)
    {
        _S105 = true;
    }
    else
    {
        _S105 = _S107 <= _S100;
    }
    return _S105;
}

fn find_span_0( _S109 : u32,  _S110 : ptr<function, FrameConstants_std140_0>,  _S111 : ptr<function, Piece_0>) -> bool
{
    var _S112 : bool = find_piece_0(_S109, u32(4096), (*_S110).first_long_span_0, entryPointParams_lists_0[u32(1)].y, &((*_S110)), &((*_S111)));
    return _S112;
}

fn sign_receipt_0( _S113 : u32,  _S114 : vec3<u32>)
{
    if(_S113 == u32(0))
    {
        var _S115 : u32 = atomicAdd(&(entryPointParams_receipts_0[_S114.x % u32(64)]), u32(1));
    }
    return;
}

fn read_block_0( _S116 : Block_0,  _S117 : u32,  _S118 : u32,  _S119 : ptr<function, FrameConstants_std140_0>) -> Pixels_0
{
    var _S120 : vec2<f32> = vec2<f32>(0.0f);
    var pixels_4 : Pixels_0 = Pixels_x24init_0(_S120, _S120, _S120, _S120, _S120, _S120);
    var state_0 : vec4<f32>;
    var _S121 : bool;
    if(u32(0) < (_S116.columns_0))
    {
        var _S122 : u32 = Block_in_picture_0(_S116, u32(0), _S117, &((*_S119)));
        const _S123 : vec4<f32> = vec4<f32>(0.0f, 0.0f, 0.0f, 1.0f);
        var _S124 : bool = _S118 > u32(0);
        if(_S124)
        {
            state_0 = entryPointParams_layers_0[_S122];
        }
        else
        {
            state_0 = _S123;
        }
        pixels_4.red_0[u32(0)] = state_0.x;
        pixels_4.green_0[u32(0)] = state_0.y;
        pixels_4.blue_0[u32(0)] = state_0.z;
        pixels_4.transmittance_0[u32(0)] = state_0.w;
        if(_S124)
        {
            _S121 = ((*_S119).with_depth_0) != u32(0);
        }
        else
        {
            _S121 = false;
        }
        if(_S121)
        {
            pixels_4.depth_0[u32(0)] = (bitcast<f32>((entryPointParams_depths_0[_S122])));
        }
    }
    if(u32(1) < (_S116.columns_0))
    {
        var _S125 : u32 = Block_in_picture_0(_S116, u32(1), _S117, &((*_S119)));
        const _S126 : vec4<f32> = vec4<f32>(0.0f, 0.0f, 0.0f, 1.0f);
        var _S127 : bool = _S118 > u32(0);
        if(_S127)
        {
            state_0 = entryPointParams_layers_0[_S125];
        }
        else
        {
            state_0 = _S126;
        }
        pixels_4.red_0[u32(1)] = state_0.x;
        pixels_4.green_0[u32(1)] = state_0.y;
        pixels_4.blue_0[u32(1)] = state_0.z;
        pixels_4.transmittance_0[u32(1)] = state_0.w;
        if(_S127)
        {
            _S121 = ((*_S119).with_depth_0) != u32(0);
        }
        else
        {
            _S121 = false;
        }
        if(_S121)
        {
            pixels_4.depth_0[u32(1)] = (bitcast<f32>((entryPointParams_depths_0[_S125])));
        }
    }
    return pixels_4;
}

fn pick_batch_0( _S128 : u32,  _S129 : u32,  _S130 : u32,  _S131 : u32) -> Batch_0
{
    var _S132 : bool;
    if(_S130 == u32(0))
    {
        _S132 = true;
    }
    else
    {
        _S132 = (_S129 - _S128) <= u32(256);
    }
    if(_S132)
    {
        return Batch_x24init_0(min(_S129 - _S128, u32(256)), _S128 + u32(256), false);
    }
    var first_1 : u32 = _S128 + _S131 * u32(8);
    var found_0 : u32 = u32(0);
    var _S133 : u32 = _S129 - u32(1);
    if((((entryPointParams_lists_0[min(first_1, _S133)].y) & (_S130))) == _S130)
    {
        found_0 = (found_0 | (u32(1)));
    }
    if((((entryPointParams_lists_0[min(first_1 + u32(1), _S133)].y) & (_S130))) == _S130)
    {
        found_0 = (found_0 | (u32(2)));
    }
    if((((entryPointParams_lists_0[min(first_1 + u32(2), _S133)].y) & (_S130))) == _S130)
    {
        found_0 = (found_0 | (u32(4)));
    }
    if((((entryPointParams_lists_0[min(first_1 + u32(3), _S133)].y) & (_S130))) == _S130)
    {
        found_0 = (found_0 | (u32(8)));
    }
    if((((entryPointParams_lists_0[min(first_1 + u32(4), _S133)].y) & (_S130))) == _S130)
    {
        found_0 = (found_0 | (u32(16)));
    }
    if((((entryPointParams_lists_0[min(first_1 + u32(5), _S133)].y) & (_S130))) == _S130)
    {
        found_0 = (found_0 | (u32(32)));
    }
    if((((entryPointParams_lists_0[min(first_1 + u32(6), _S133)].y) & (_S130))) == _S130)
    {
        found_0 = (found_0 | (u32(64)));
    }
    if((((entryPointParams_lists_0[min(first_1 + u32(7), _S133)].y) & (_S130))) == _S130)
    {
        found_0 = (found_0 | (u32(128)));
    }
    var _S134 : u32 = (found_0 & ((((u32(1) << ((min(max(_S129, first_1) - first_1, u32(8)))))) - u32(1))));
    found_0 = _S134;
    thread_counts_0[_S131] = countOneBits(_S134);
    barrier_0();
    var _S135 : u32 = thread_counts_0[_S131 / u32(16) * u32(16)];
    var _S136 : u32 = _S131 % u32(16);
    var place_2 : u32;
    if(u32(1) == _S136)
    {
        place_2 = _S135;
    }
    else
    {
        place_2 = u32(0);
    }
    var total_0 : u32 = _S135 + thread_counts_0[_S131 / u32(16) * u32(16) + u32(1)];
    if(u32(2) == _S136)
    {
        place_2 = total_0;
    }
    var total_1 : u32 = total_0 + thread_counts_0[_S131 / u32(16) * u32(16) + u32(2)];
    if(u32(3) == _S136)
    {
        place_2 = total_1;
    }
    var total_2 : u32 = total_1 + thread_counts_0[_S131 / u32(16) * u32(16) + u32(3)];
    if(u32(4) == _S136)
    {
        place_2 = total_2;
    }
    var total_3 : u32 = total_2 + thread_counts_0[_S131 / u32(16) * u32(16) + u32(4)];
    if(u32(5) == _S136)
    {
        place_2 = total_3;
    }
    var total_4 : u32 = total_3 + thread_counts_0[_S131 / u32(16) * u32(16) + u32(5)];
    if(u32(6) == _S136)
    {
        place_2 = total_4;
    }
    var total_5 : u32 = total_4 + thread_counts_0[_S131 / u32(16) * u32(16) + u32(6)];
    if(u32(7) == _S136)
    {
        place_2 = total_5;
    }
    var total_6 : u32 = total_5 + thread_counts_0[_S131 / u32(16) * u32(16) + u32(7)];
    if(u32(8) == _S136)
    {
        place_2 = total_6;
    }
    var total_7 : u32 = total_6 + thread_counts_0[_S131 / u32(16) * u32(16) + u32(8)];
    if(u32(9) == _S136)
    {
        place_2 = total_7;
    }
    var total_8 : u32 = total_7 + thread_counts_0[_S131 / u32(16) * u32(16) + u32(9)];
    if(u32(10) == _S136)
    {
        place_2 = total_8;
    }
    var total_9 : u32 = total_8 + thread_counts_0[_S131 / u32(16) * u32(16) + u32(10)];
    if(u32(11) == _S136)
    {
        place_2 = total_9;
    }
    var total_10 : u32 = total_9 + thread_counts_0[_S131 / u32(16) * u32(16) + u32(11)];
    if(u32(12) == _S136)
    {
        place_2 = total_10;
    }
    var total_11 : u32 = total_10 + thread_counts_0[_S131 / u32(16) * u32(16) + u32(12)];
    if(u32(13) == _S136)
    {
        place_2 = total_11;
    }
    var total_12 : u32 = total_11 + thread_counts_0[_S131 / u32(16) * u32(16) + u32(13)];
    if(u32(14) == _S136)
    {
        place_2 = total_12;
    }
    var total_13 : u32 = total_12 + thread_counts_0[_S131 / u32(16) * u32(16) + u32(14)];
    if(u32(15) == _S136)
    {
        place_2 = total_13;
    }
    var total_14 : u32 = total_13 + thread_counts_0[_S131 / u32(16) * u32(16) + u32(15)];
    if(_S136 == u32(0))
    {
        segment_counts_0[_S131 / u32(16)] = total_14;
    }
    barrier_0();
    var _S137 : u32 = segment_counts_0[u32(0)];
    if(u32(1) == (_S131 / u32(16)))
    {
        place_2 = place_2 + _S137;
    }
    var total_15 : u32 = _S137 + segment_counts_0[u32(1)];
    if(u32(2) == (_S131 / u32(16)))
    {
        place_2 = place_2 + total_15;
    }
    var total_16 : u32 = total_15 + segment_counts_0[u32(2)];
    if(u32(3) == (_S131 / u32(16)))
    {
        place_2 = place_2 + total_16;
    }
    var total_17 : u32 = total_16 + segment_counts_0[u32(3)];
    if(u32(4) == (_S131 / u32(16)))
    {
        place_2 = place_2 + total_17;
    }
    var total_18 : u32 = total_17 + segment_counts_0[u32(4)];
    if(u32(5) == (_S131 / u32(16)))
    {
        place_2 = place_2 + total_18;
    }
    var total_19 : u32 = total_18 + segment_counts_0[u32(5)];
    if(u32(6) == (_S131 / u32(16)))
    {
        place_2 = place_2 + total_19;
    }
    var total_20 : u32 = total_19 + segment_counts_0[u32(6)];
    if(u32(7) == (_S131 / u32(16)))
    {
        place_2 = place_2 + total_20;
    }
    var total_21 : u32 = total_20 + segment_counts_0[u32(7)];
    place_2 = place_2 + countOneBits(found_0);
    for(;;)
    {
        if(found_0 != u32(0))
        {
        }
        else
        {
            break;
        }
        var _S138 : u32 = take_highest_bit_0(&(found_0));
        var pair_1 : u32 = first_1 + _S138;
        var place_3 : u32 = place_2 - u32(1);
        if(place_3 < u32(256))
        {
            splat_words_0[splat_at_0(place_3)][i32(0)] = pair_1;
        }
        if(place_3 == u32(256))
        {
            first_left_over_0 = pair_1;
        }
        place_2 = place_3;
    }
    barrier_0();
    if(total_21 > u32(256))
    {
        return Batch_x24init_0(u32(256), first_left_over_0, true);
    }
    return Batch_x24init_0(total_21, _S128 + u32(1024), true);
}

fn stage_splat_0( _S139 : u32,  _S140 : vec2<u32>,  _S141 : Block_0,  _S142 : ptr<function, FrameConstants_std140_0>)
{
    var slot_1 : u32 = slot_of_0(_S140);
    var ellipse_1 : vec4<f32> = entryPointParams_ellipses_0[slot_1];
    var falloff_0 : vec4<u32> = entryPointParams_falloffs_0[slot_1];
    var vy_1 : f32 = (bitcast<f32>((falloff_0.x)));
    var log_opacity_1 : f32 = (bitcast<f32>((falloff_0.y)));
    var _S143 : f32 = depth_of_0(_S140.x);
    var _S144 : bool = ((WITH_DEPTH));
    var _S145 : bool;
    if(_S144)
    {
        _S145 = true;
    }
    else
    {
        var _S146 : u32 = ((LIMIT_COUNT));
        _S145 = _S146 != u32(0);
    }
    if(_S145)
    {
        _S145 = ((*_S142).depth_row_0) != u32(1);
    }
    else
    {
        _S145 = false;
    }
    var depth_4 : f32;
    if(_S145)
    {
        var _S147 : u32 = footprint_index_0((*_S142).depth_row_0, slot_1, &((*_S142)));
        depth_4 = depth_of_0(entryPointParams_footprints_0[_S147]);
    }
    else
    {
        depth_4 = _S143;
    }
    var colour_0 : vec3<f32> = decode_triple_0(falloff_0.zw);
    var _S148 : vec2<f32> = vec2<f32>(0.5f);
    var _S149 : vec2<f32> = ellipse_1.xy;
    var to_origin_0 : vec2<f32> = vec2<f32>(origin_of_0(_S141)) + _S148 - _S149;
    var _S150 : vec2<f32> = ellipse_1.zw;
    staged_0[_S139] = vec4<f32>(dot(_S150, to_origin_0), _S150, log_opacity_1);
    var _S151 : u32 = u32(256) + _S139;
    staged_0[_S151] = vec4<f32>(vy_1 * to_origin_0.y, vy_1, colour_0.xy);
    splat_words_0[_S139] = (bitcast<vec2<u32>>((vec2<f32>(colour_0.z, depth_4))));
    var _S152 : u32 = ((LIMIT_COUNT));
    if(_S152 != u32(0))
    {
        var _S153 : u32 = footprint_index_0(u32(3), slot_1, &((*_S142)));
        var _S154 : u32 = entryPointParams_footprints_0[_S153];
        var _S155 : u32 = footprint_index_0(u32(4), slot_1, &((*_S142)));
        var slopes_0 : vec2<f32> = (bitcast<vec2<f32>>((vec2<u32>(_S154, entryPointParams_footprints_0[_S155]))));
        staged_planes_0[_S139] = slopes_0.x;
        staged_planes_0[_S151] = slopes_0.y;
        var _S156 : f32 = nearness_of_0(depth_4, &((*_S142)));
        staged_planes_0[u32(512) + _S139] = _S156 + dot(slopes_0, to_origin_0);
    }
    var _S157 : vec4<f32> = vec4<f32>(_S149 - (vec2<f32>(_S141.region_0) + _S148), _S150);
    var _S158 : u32 = region_side_0(&((*_S142)));
    mark_rows_0(_S157, vy_1, log_opacity_1, _S139, f32(_S158));
    return;
}

fn Partial_write_0( _S159 : Partial_0,  _S160 : Pixels_0)
{
    entryPointParams_lists_0[_S159.first_0] = (bitcast<vec2<u32>>((_S160.red_0)));
    entryPointParams_lists_0[_S159.first_0 + _S159.step_0] = (bitcast<vec2<u32>>((_S160.green_0)));
    entryPointParams_lists_0[_S159.first_0 + u32(2) * _S159.step_0] = (bitcast<vec2<u32>>((_S160.blue_0)));
    entryPointParams_lists_0[_S159.first_0 + u32(3) * _S159.step_0] = (bitcast<vec2<u32>>((_S160.depth_0)));
    entryPointParams_lists_0[_S159.first_0 + u32(4) * _S159.step_0] = (bitcast<vec2<u32>>((_S160.transmittance_0)));
    return;
}

fn write_block_0( _S161 : Pixels_0,  _S162 : Block_0,  _S163 : u32,  _S164 : u32,  _S165 : ptr<function, FrameConstants_std140_0>)
{
    var _S166 : bool = (_S164 + u32(1)) == ((*_S165).slab_count_0);
    var _S167 : f32;
    var _S168 : u32;
    if(u32(0) < (_S162.columns_0))
    {
        var _S169 : u32 = Block_in_picture_0(_S162, u32(0), _S163, &((*_S165)));
        var alpha_0 : f32 = 1.0f - _S161.transmittance_0[u32(0)];
        if(_S166)
        {
            _S167 = alpha_0;
        }
        else
        {
            _S167 = _S161.transmittance_0[u32(0)];
        }
        entryPointParams_layers_0[_S169] = vec4<f32>(_S161.red_0[u32(0)], _S161.green_0[u32(0)], _S161.blue_0[u32(0)], _S167);
        if(((*_S165).with_depth_0) != u32(0))
        {
            if(!_S166)
            {
                _S168 = (bitcast<u32>((_S161.depth_0[u32(0)])));
            }
            else
            {
                if(alpha_0 > 0.0f)
                {
                    _S168 = (bitcast<u32>((_S161.depth_0[u32(0)] / alpha_0)));
                }
                else
                {
                    _S168 = u32(2139095040);
                }
            }
            entryPointParams_depths_0[_S169] = _S168;
        }
    }
    if(u32(1) < (_S162.columns_0))
    {
        var _S170 : u32 = Block_in_picture_0(_S162, u32(1), _S163, &((*_S165)));
        var alpha_1 : f32 = 1.0f - _S161.transmittance_0[u32(1)];
        if(_S166)
        {
            _S167 = alpha_1;
        }
        else
        {
            _S167 = _S161.transmittance_0[u32(1)];
        }
        entryPointParams_layers_0[_S170] = vec4<f32>(_S161.red_0[u32(1)], _S161.green_0[u32(1)], _S161.blue_0[u32(1)], _S167);
        if(((*_S165).with_depth_0) != u32(0))
        {
            if(!_S166)
            {
                _S168 = (bitcast<u32>((_S161.depth_0[u32(1)])));
            }
            else
            {
                if(alpha_1 > 0.0f)
                {
                    _S168 = (bitcast<u32>((_S161.depth_0[u32(1)] / alpha_1)));
                }
                else
                {
                    _S168 = u32(2139095040);
                }
            }
            entryPointParams_depths_0[_S170] = _S168;
        }
    }
    return;
}

@compute
@workgroup_size(128, 1, 1)
fn blend_spans(@builtin(local_invocation_index) thread_3 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var _S171 : u32;
    var group_4 : u32 = group_index_0(group_id_1);
    var _S172 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var _S173 : u32 = piece_of_0(group_4, &(_S172));
    var span_0 : Piece_0;
    var _S174 : bool = find_span_0(_S173, &(_S172), &(span_0));
    if(!_S174)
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
    var _S175 : Block_0 = Block_x24init_0(span_0.tile_0, group_4, thread_3, &(_S172));
    var _S176 : vec2<f32> = vec2<f32>(0.0f);
    var _S177 : Pixels_0 = Pixels_0( _S176, _S176, _S176, _S176, _S176, _S176 );
    var blended_2 : Eight_0 = Eight_x24init_0(_S177, _S177, _S177, _S177, _S177, _S177, _S177, _S177);
    var _S178 : bool = has_layer_0(u32(0));
    if(_S178)
    {
        var _S179 : Pixels_0 = read_block_0(_S175, u32(0), entryPointParams_0.turn_0, &(_S172));
        var pixels_5 : Pixels_0 = _S179;
        var _S180 : bool = Pixels_is_open_0(_S179, &(_S172));
        if(span_0.is_one_of_several_0)
        {
            var before_0 : vec2<f32> = pixels_5.transmittance_0;
            pixels_5 = Pixels_x24init_0(_S176, _S176, _S176, _S176, _S176, _S176);
            pixels_5.transmittance_0 = select(vec2<f32>(vec2<i32>(i32(0))), vec2<f32>(vec2<i32>(i32(1))), before_0 >= vec2<f32>(entryPointParams_frame_0.stop_transmittance_0));
        }
        var _S181 : bool = ((WITH_DEPTH));
        if(!_S181)
        {
            pixels_5.depth_0 = vec2<f32>(vec2<i32>(i32(0)));
        }
        var _S182 : u32 = ((LIMIT_COUNT));
        if(_S182 != u32(0))
        {
            is_open_2 = u32(0) < (_S175.columns_0);
        }
        else
        {
            is_open_2 = false;
        }
        if(is_open_2)
        {
            var _S183 : u32 = Block_in_picture_0(_S175, u32(0), u32(0), &(_S172));
            var _S184 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S183], &(_S172));
            pixels_5.limit_0[u32(0)] = _S184;
        }
        var _S185 : u32 = ((LIMIT_COUNT));
        if(_S185 != u32(0))
        {
            is_open_2 = u32(1) < (_S175.columns_0);
        }
        else
        {
            is_open_2 = false;
        }
        if(is_open_2)
        {
            var _S186 : u32 = Block_in_picture_0(_S175, u32(1), u32(0), &(_S172));
            var _S187 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S186], &(_S172));
            pixels_5.limit_0[u32(1)] = _S187;
        }
        blended_2.a_0 = pixels_5;
        is_open_2 = _S180;
    }
    else
    {
        is_open_2 = false;
    }
    var _S188 : bool = has_layer_0(u32(1));
    var _S189 : bool;
    if(_S188)
    {
        var _S190 : Pixels_0 = read_block_0(_S175, u32(1), entryPointParams_0.turn_0, &(_S172));
        var pixels_6 : Pixels_0 = _S190;
        if(is_open_2)
        {
            is_open_2 = true;
        }
        else
        {
            var _S191 : bool = Pixels_is_open_0(pixels_6, &(_S172));
            is_open_2 = _S191;
        }
        if(span_0.is_one_of_several_0)
        {
            var before_1 : vec2<f32> = pixels_6.transmittance_0;
            pixels_6 = Pixels_x24init_0(_S176, _S176, _S176, _S176, _S176, _S176);
            pixels_6.transmittance_0 = select(vec2<f32>(vec2<i32>(i32(0))), vec2<f32>(vec2<i32>(i32(1))), before_1 >= vec2<f32>(entryPointParams_frame_0.stop_transmittance_0));
        }
        var _S192 : bool = ((WITH_DEPTH));
        if(!_S192)
        {
            pixels_6.depth_0 = vec2<f32>(vec2<i32>(i32(0)));
        }
        var _S193 : u32 = ((LIMIT_COUNT));
        if(_S193 != u32(0))
        {
            _S189 = u32(0) < (_S175.columns_0);
        }
        else
        {
            _S189 = false;
        }
        if(_S189)
        {
            var _S194 : u32 = Block_in_picture_0(_S175, u32(0), u32(1), &(_S172));
            var _S195 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S194], &(_S172));
            pixels_6.limit_0[u32(0)] = _S195;
        }
        var _S196 : u32 = ((LIMIT_COUNT));
        if(_S196 != u32(0))
        {
            _S189 = u32(1) < (_S175.columns_0);
        }
        else
        {
            _S189 = false;
        }
        if(_S189)
        {
            var _S197 : u32 = Block_in_picture_0(_S175, u32(1), u32(1), &(_S172));
            var _S198 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S197], &(_S172));
            pixels_6.limit_0[u32(1)] = _S198;
        }
        blended_2.b_0 = pixels_6;
    }
    var _S199 : bool = has_layer_0(u32(2));
    if(_S199)
    {
        var _S200 : Pixels_0 = read_block_0(_S175, u32(2), entryPointParams_0.turn_0, &(_S172));
        var pixels_7 : Pixels_0 = _S200;
        if(is_open_2)
        {
            is_open_2 = true;
        }
        else
        {
            var _S201 : bool = Pixels_is_open_0(pixels_7, &(_S172));
            is_open_2 = _S201;
        }
        if(span_0.is_one_of_several_0)
        {
            var before_2 : vec2<f32> = pixels_7.transmittance_0;
            pixels_7 = Pixels_x24init_0(_S176, _S176, _S176, _S176, _S176, _S176);
            pixels_7.transmittance_0 = select(vec2<f32>(vec2<i32>(i32(0))), vec2<f32>(vec2<i32>(i32(1))), before_2 >= vec2<f32>(entryPointParams_frame_0.stop_transmittance_0));
        }
        var _S202 : bool = ((WITH_DEPTH));
        if(!_S202)
        {
            pixels_7.depth_0 = vec2<f32>(vec2<i32>(i32(0)));
        }
        var _S203 : u32 = ((LIMIT_COUNT));
        if(_S203 != u32(0))
        {
            _S189 = u32(0) < (_S175.columns_0);
        }
        else
        {
            _S189 = false;
        }
        if(_S189)
        {
            var _S204 : u32 = Block_in_picture_0(_S175, u32(0), u32(2), &(_S172));
            var _S205 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S204], &(_S172));
            pixels_7.limit_0[u32(0)] = _S205;
        }
        var _S206 : u32 = ((LIMIT_COUNT));
        if(_S206 != u32(0))
        {
            _S189 = u32(1) < (_S175.columns_0);
        }
        else
        {
            _S189 = false;
        }
        if(_S189)
        {
            var _S207 : u32 = Block_in_picture_0(_S175, u32(1), u32(2), &(_S172));
            var _S208 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S207], &(_S172));
            pixels_7.limit_0[u32(1)] = _S208;
        }
        blended_2.c_0 = pixels_7;
    }
    var _S209 : bool = has_layer_0(u32(3));
    if(_S209)
    {
        var _S210 : Pixels_0 = read_block_0(_S175, u32(3), entryPointParams_0.turn_0, &(_S172));
        var pixels_8 : Pixels_0 = _S210;
        if(is_open_2)
        {
            is_open_2 = true;
        }
        else
        {
            var _S211 : bool = Pixels_is_open_0(pixels_8, &(_S172));
            is_open_2 = _S211;
        }
        if(span_0.is_one_of_several_0)
        {
            var before_3 : vec2<f32> = pixels_8.transmittance_0;
            pixels_8 = Pixels_x24init_0(_S176, _S176, _S176, _S176, _S176, _S176);
            pixels_8.transmittance_0 = select(vec2<f32>(vec2<i32>(i32(0))), vec2<f32>(vec2<i32>(i32(1))), before_3 >= vec2<f32>(entryPointParams_frame_0.stop_transmittance_0));
        }
        var _S212 : bool = ((WITH_DEPTH));
        if(!_S212)
        {
            pixels_8.depth_0 = vec2<f32>(vec2<i32>(i32(0)));
        }
        var _S213 : u32 = ((LIMIT_COUNT));
        if(_S213 != u32(0))
        {
            _S189 = u32(0) < (_S175.columns_0);
        }
        else
        {
            _S189 = false;
        }
        if(_S189)
        {
            var _S214 : u32 = Block_in_picture_0(_S175, u32(0), u32(3), &(_S172));
            var _S215 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S214], &(_S172));
            pixels_8.limit_0[u32(0)] = _S215;
        }
        var _S216 : u32 = ((LIMIT_COUNT));
        if(_S216 != u32(0))
        {
            _S189 = u32(1) < (_S175.columns_0);
        }
        else
        {
            _S189 = false;
        }
        if(_S189)
        {
            var _S217 : u32 = Block_in_picture_0(_S175, u32(1), u32(3), &(_S172));
            var _S218 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S217], &(_S172));
            pixels_8.limit_0[u32(1)] = _S218;
        }
        blended_2.d_0 = pixels_8;
    }
    var start_0 : u32 = span_0.list_start_0 + span_0.offset_0;
    var _S219 : u32 = start_0 + span_0.count_0;
    var _S220 : vec2<u32> = region_offset_0(group_4, &(_S172));
    var _S221 : u32 = halves_of_0(_S220, &(_S172));
    var _S222 : vec2<u32> = block_place_0(thread_3);
    var _S223 : u32 = _S222.y * u32(9) + _S222.x;
    if(thread_3 == u32(0))
    {
        atomicStore(&(open_until_0), start_0);
    }
    var start_1 : u32 = start_0;
    for(;;)
    {
        if(start_1 < _S219)
        {
        }
        else
        {
            break;
        }
        atomicStore(&(masks_0[_S223]), u32(0));
        atomicStore(&(masks_0[u32(144) + _S223]), u32(0));
        atomicStore(&(masks_0[u32(288) + _S223]), u32(0));
        atomicStore(&(masks_0[u32(432) + _S223]), u32(0));
        atomicStore(&(masks_0[u32(576) + _S223]), u32(0));
        atomicStore(&(masks_0[u32(720) + _S223]), u32(0));
        atomicStore(&(masks_0[u32(864) + _S223]), u32(0));
        atomicStore(&(masks_0[u32(1008) + _S223]), u32(0));
        barrier_0();
        var _S224 : u32 = atomicLoad(&(open_until_0));
        if(_S224 != start_1)
        {
            break;
        }
        var _S225 : Batch_0 = pick_batch_0(start_1, _S219, _S221, thread_3);
        var order_1 : u32 = thread_3;
        for(;;)
        {
            _S171 = _S225.count_2;
            if(order_1 < (_S225.count_2))
            {
            }
            else
            {
                break;
            }
            var splat_2 : u32 = splat_at_0(order_1);
            var _S226 : u32;
            if(_S225.is_picked_0)
            {
                _S226 = splat_words_0[splat_2].x;
            }
            else
            {
                _S226 = start_1 + order_1;
            }
            var pair_2 : vec2<u32> = entryPointParams_lists_0[_S226];
            if((((entryPointParams_lists_0[_S226].y) & (_S221))) == _S221)
            {
                stage_splat_0(splat_2, pair_2, _S175, &(_S172));
            }
            order_1 = order_1 + u32(128);
        }
        barrier_0();
        if(((u32(7) - thread_3 / u32(16)) * u32(32)) < _S171)
        {
            fill_row_0(thread_3 * u32(9));
        }
        barrier_0();
        if(is_open_2)
        {
            var _S227 : bool = blend_batch_0(_S223, vec2<f32>(_S175.first_pixel_0 - origin_of_0(_S175)), &(_S172), &(blended_2));
            is_open_2 = _S227;
        }
        if(is_open_2)
        {
            atomicStore(&(open_until_0), _S225.end_0);
        }
        start_1 = _S225.end_0;
    }
    if((_S175.columns_0) == u32(0))
    {
        sign_receipt_0(thread_3, group_id_1);
        return;
    }
    var _S228 : bool = has_layer_0(u32(0));
    if(_S228)
    {
        is_open_2 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        var _S229 : Partial_0 = Partial_x24init_0(group_4, thread_3, u32(0), &(_S172));
        Partial_write_0(_S229, blended_2.a_0);
    }
    else
    {
        var _S230 : bool = has_layer_0(u32(0));
        if(_S230)
        {
            write_block_0(blended_2.a_0, _S175, u32(0), entryPointParams_0.turn_0, &(_S172));
        }
    }
    var _S231 : bool = has_layer_0(u32(1));
    if(_S231)
    {
        is_open_2 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        var _S232 : Partial_0 = Partial_x24init_0(group_4, thread_3, u32(1), &(_S172));
        Partial_write_0(_S232, blended_2.b_0);
    }
    else
    {
        var _S233 : bool = has_layer_0(u32(1));
        if(_S233)
        {
            write_block_0(blended_2.b_0, _S175, u32(1), entryPointParams_0.turn_0, &(_S172));
        }
    }
    var _S234 : bool = has_layer_0(u32(2));
    if(_S234)
    {
        is_open_2 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        var _S235 : Partial_0 = Partial_x24init_0(group_4, thread_3, u32(2), &(_S172));
        Partial_write_0(_S235, blended_2.c_0);
    }
    else
    {
        var _S236 : bool = has_layer_0(u32(2));
        if(_S236)
        {
            write_block_0(blended_2.c_0, _S175, u32(2), entryPointParams_0.turn_0, &(_S172));
        }
    }
    var _S237 : bool = has_layer_0(u32(3));
    if(_S237)
    {
        is_open_2 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        var _S238 : Partial_0 = Partial_x24init_0(group_4, thread_3, u32(3), &(_S172));
        Partial_write_0(_S238, blended_2.d_0);
    }
    else
    {
        var _S239 : bool = has_layer_0(u32(3));
        if(_S239)
        {
            write_block_0(blended_2.d_0, _S175, u32(3), entryPointParams_0.turn_0, &(_S172));
        }
    }
    sign_receipt_0(thread_3, group_id_1);
    return;
}

