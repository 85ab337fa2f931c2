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
    @align(8) merge_passes_0 : u32,
    @align(4) max_area_0 : u32,
    @align(16) has_limits_0 : u32,
    @align(4) slab_count_0 : u32,
    @align(8) first_hiding_slab_0 : u32,
    @align(4) first_tile_0 : u32,
    @align(16) end_tile_0 : u32,
};

@binding(1) @group(0) var<uniform> entryPointParams_frame_0 : FrameConstants_std140_0;
@binding(2) @group(0) var<storage, read_write> entryPointParams_lists_0 : array<vec2<u32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_ellipses_0 : array<vec4<f32>>;

@binding(4) @group(0) var<storage, read> entryPointParams_falloffs_0 : array<vec4<f32>>;

@binding(5) @group(0) var<storage, read> entryPointParams_colours_0 : array<vec4<f32>>;

@binding(6) @group(0) var<storage, read> entryPointParams_limits_0 : array<u32>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_layers_0 : array<vec4<f32>>;

@binding(8) @group(0) var<storage, read_write> entryPointParams_depths_0 : array<u32>;

@binding(9) @group(0) var<storage, read_write> entryPointParams_partials_0 : array<vec4<f32>>;

fn firstbitlow_0( value_0 : u32) -> u32
{
    var _S1 : u32 = firstTrailingBit(value_0);
    return _S1;
}

fn group_index_0( group_id_0 : vec3<u32>) -> u32
{
    return group_id_0.y * u32(32768) + group_id_0.x;
}

fn regions_in_tile_0( frame_0 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var _S2 : i32;
    if(((u32(1) << (((*frame_0).tile_shift_0)))) > u32(32))
    {
        _S2 = i32(4);
    }
    else
    {
        _S2 = i32(1);
    }
    return u32(_S2);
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
    var _S3 : Piece_0;
    _S3.tile_0 = tile_1;
    _S3.list_start_0 = list_start_1;
    _S3.length_0 = length_1;
    _S3.offset_0 = offset_1;
    _S3.count_0 = count_1;
    _S3.is_one_of_several_0 = is_one_of_several_1;
    return _S3;
}

struct Block_0
{
     place_0 : vec2<u32>,
     corner_0 : vec2<u32>,
     side_0 : u32,
};

fn Block_x24init_0( tile_2 : u32,  group_0 : u32,  thread_0 : u32,  frame_1 : ptr<function, FrameConstants_std140_0>) -> Block_0
{
    var bits_0 : vec2<u32> = (vec2<u32>((thread_0 >> (u32(1))), thread_0) & (vec2<u32>(u32(85))));
    var bits_1 : vec2<u32> = (((bits_0 | (((bits_0 >> (vec2<u32>(u32(1)))))))) & (vec2<u32>(u32(51))));
    var _S4 : Block_0;
    _S4.place_0 = (((bits_1 | (((bits_1 >> (vec2<u32>(u32(2)))))))) & (vec2<u32>(u32(15))));
    var _S5 : u32 = regions_in_tile_0(&((*frame_1)));
    var region_0 : u32 = group_0 % _S5;
    var _S6 : u32 = (*frame_1).tiles_across_0;
    var _S7 : u32 = tile_2 % (*frame_1).tiles_across_0;
    var _S8 : u32 = tile_2 / _S6;
    _S4.corner_0 = ((vec2<u32>(_S7, _S8) << (vec2<u32>((*frame_1).tile_shift_0)))) + vec2<u32>(region_0 % u32(2), region_0 / u32(2)) * vec2<u32>(u32(32));
    _S4.side_0 = min((u32(1) << (((*frame_1).tile_shift_0))), u32(32));
    return _S4;
}

struct Pixels_0
{
     red_0 : vec4<f32>,
     green_0 : vec4<f32>,
     blue_0 : vec4<f32>,
     depth_0 : vec4<f32>,
     transmittance_0 : vec4<f32>,
     limit_0 : vec4<f32>,
};

fn Pixels_x24init_0( red_1 : vec4<f32>,  green_1 : vec4<f32>,  blue_1 : vec4<f32>,  depth_1 : vec4<f32>,  transmittance_1 : vec4<f32>,  limit_1 : vec4<f32>) -> Pixels_0
{
    var _S9 : Pixels_0;
    _S9.red_0 = red_1;
    _S9.green_0 = green_1;
    _S9.blue_0 = blue_1;
    _S9.depth_0 = depth_1;
    _S9.transmittance_0 = transmittance_1;
    _S9.limit_0 = limit_1;
    return _S9;
}

fn has_layer_0( layer_0 : u32) -> bool
{
    var _S10 : bool;
    if(layer_0 == u32(0))
    {
        _S10 = true;
    }
    else
    {
        var _S11 : u32 = ((LIMIT_COUNT));
        _S10 = layer_0 < _S11;
    }
    return _S10;
}

fn Block_offset_of_0( this_0 : Block_0,  column_0 : u32,  row_0 : u32) -> vec2<u32>
{
    return this_0.place_0 * vec2<u32>(u32(4), u32(2)) + vec2<u32>(column_0, row_0);
}

fn Block_shows_0( this_1 : Block_0,  column_1 : u32,  row_1 : u32,  frame_2 : ptr<function, FrameConstants_std140_0>) -> bool
{
    var offset_2 : vec2<u32> = Block_offset_of_0(this_1, column_1, row_1);
    var pixel_0 : vec2<u32> = this_1.corner_0 + offset_2;
    var _S12 : bool;
    if((max(offset_2.x, offset_2.y)) < (this_1.side_0))
    {
        _S12 = (pixel_0.x) < ((*frame_2).width_0);
    }
    else
    {
        _S12 = false;
    }
    if(_S12)
    {
        _S12 = (pixel_0.y) < ((*frame_2).height_0);
    }
    else
    {
        _S12 = false;
    }
    return _S12;
}

fn Block_in_picture_0( this_2 : Block_0,  column_2 : u32,  row_2 : u32,  layer_1 : u32,  frame_3 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var pixel_1 : vec2<u32> = this_2.corner_0 + Block_offset_of_0(this_2, column_2, row_2);
    return (layer_1 * (*frame_3).height_0 + pixel_1.y) * (*frame_3).width_0 + pixel_1.x;
}

fn is_finite_0( float_bits_0 : u32) -> bool
{
    return ((float_bits_0 & (u32(2139095040)))) != u32(2139095040);
}

fn nearness_of_0( depth_2 : f32,  frame_4 : ptr<function, FrameConstants_std140_0>) -> f32
{
    var _S13 : f32;
    if(((*frame_4).orthographic_0) != u32(0))
    {
        _S13 = - depth_2;
    }
    else
    {
        _S13 = 1.0f / max(depth_2, 1.00000000317107685e-30f);
    }
    return _S13;
}

fn nearness_of_1( depth_3 : f32,  frame_5 : ptr<function, FrameConstants_std140_0>) -> f32
{
    var _S14 : f32;
    if(((*frame_5).orthographic_0) != u32(0))
    {
        _S14 = - depth_3;
    }
    else
    {
        _S14 = 1.0f / max(depth_3, 1.00000000317107685e-30f);
    }
    return _S14;
}

fn nearness_of_limit_0( bits_2 : u32,  frame_6 : ptr<function, FrameConstants_std140_0>) -> f32
{
    if(is_finite_0(bits_2))
    {
        var _S15 : f32 = nearness_of_1((bitcast<f32>((bits_2))), &((*frame_6)));
        return _S15;
    }
    var _S16 : f32;
    if(bits_2 == u32(4286578688))
    {
        _S16 = 3.00000000549775576e+38f;
    }
    else
    {
        _S16 = -3.00000000549775576e+38f;
    }
    return _S16;
}

var<workgroup> open_after_0 : atomic<u32>;

fn divide_up_0( dividend_0 : u32,  divisor_0 : u32) -> u32
{
    var _S17 : u32 = (dividend_0 + (divisor_0 - u32(1))) / divisor_0;
    return _S17;
}

var<workgroup> masks_0 : array<atomic<u32>, i32(1152)>;

fn barrier_0()
{
    workgroupBarrier();
    return;
}

var<workgroup> batch_ellipses_0 : array<vec4<f32>, i32(256)>;

var<workgroup> batch_falloffs_0 : array<vec4<f32>, i32(256)>;

var<workgroup> batch_colours_0 : array<vec4<f32>, i32(256)>;

fn blocks_between_0( low_0 : f32,  high_0 : f32,  block_size_0 : f32,  count_2 : f32) -> vec2<u32>
{
    return vec2<u32>(u32(ceil(clamp((low_0 + 1.0f) / block_size_0 - 1.0f, 0.0f, count_2))), u32(clamp(high_0 / block_size_0 + 1.0f, 0.0f, count_2)));
}

fn mark_rows_0( ellipse_0 : vec4<f32>,  falloff_0 : vec4<f32>,  splat_0 : u32,  side_1 : f32)
{
    var vy_0 : f32 = falloff_0.x;
    var _S18 : f32 = max(falloff_0.y - -7.99435329437255859f, 0.0f);
    var width_1 : f32 = 1.0f / ellipse_0.z;
    var height_1 : f32 = 1.0f / vy_0;
    var lean_0 : f32 = - ellipse_0.w * width_1;
    var reach_y_0 : f32 = sqrt(_S18) * height_1 + 0.01999999955296516f;
    var tilt_0 : f32 = lean_0 * height_1;
    var _S19 : f32 = height_1 * tilt_0 * sqrt(_S18 / (tilt_0 * tilt_0 + width_1 * width_1));
    var _S20 : f32 = ellipse_0.y;
    var rows_0 : vec2<u32> = blocks_between_0(_S20 - reach_y_0, _S20 + reach_y_0, 2.0f, side_1 / 2.0f);
    var row_3 : u32 = rows_0.x;
    for(;;)
    {
        if(row_3 < (rows_0.y))
        {
        }
        else
        {
            break;
        }
        var top_0 : f32 = f32(u32(2) * row_3) - _S20;
        var dy_0 : vec2<f32> = clamp(vec2<f32>(- _S19, _S19), vec2<f32>(top_0), vec2<f32>((top_0 + 1.0f)));
        var v_0 : vec2<f32> = dy_0 * vec2<f32>(vy_0);
        var middles_0 : vec2<f32> = vec2<f32>(ellipse_0.x) + vec2<f32>(lean_0) * dy_0;
        var half_widths_0 : vec2<f32> = vec2<f32>(width_1) * sqrt(max(vec2<f32>(_S18) - v_0 * v_0, vec2<f32>(vec2<i32>(i32(0))))) + vec2<f32>(0.01999999955296516f);
        var columns_0 : vec2<u32> = blocks_between_0(middles_0.x - half_widths_0.x, middles_0.y + half_widths_0.y, 4.0f, side_1 / 4.0f);
        var _S21 : u32 = columns_0.x;
        var _S22 : u32 = columns_0.y;
        if(_S21 < _S22)
        {
            var row_start_0 : u32 = splat_0 / u32(32) * u32(144) + row_3 * u32(9);
            var bit_0 : u32 = (u32(1) << ((splat_0 % u32(32))));
            var _S23 : u32 = atomicXor(&(masks_0[row_start_0 + _S21]), bit_0);
            var _S24 : u32 = atomicXor(&(masks_0[row_start_0 + _S22]), bit_0);
        }
        row_3 = row_3 + u32(1);
    }
    return;
}

fn fill_row_0( row_start_1 : u32)
{
    var _S25 : u32 = atomicLoad(&(masks_0[row_start_1]));
    var _S26 : u32 = atomicLoad(&(masks_0[row_start_1 + u32(1)]));
    var mask_0 : u32 = (_S25 ^ (_S26));
    atomicStore(&(masks_0[row_start_1 + u32(1)]), mask_0);
    var _S27 : u32 = atomicLoad(&(masks_0[row_start_1 + u32(2)]));
    var mask_1 : u32 = (mask_0 ^ (_S27));
    atomicStore(&(masks_0[row_start_1 + u32(2)]), mask_1);
    var _S28 : u32 = atomicLoad(&(masks_0[row_start_1 + u32(3)]));
    var mask_2 : u32 = (mask_1 ^ (_S28));
    atomicStore(&(masks_0[row_start_1 + u32(3)]), mask_2);
    var _S29 : u32 = atomicLoad(&(masks_0[row_start_1 + u32(4)]));
    var mask_3 : u32 = (mask_2 ^ (_S29));
    atomicStore(&(masks_0[row_start_1 + u32(4)]), mask_3);
    var _S30 : u32 = atomicLoad(&(masks_0[row_start_1 + u32(5)]));
    var mask_4 : u32 = (mask_3 ^ (_S30));
    atomicStore(&(masks_0[row_start_1 + u32(5)]), mask_4);
    var _S31 : u32 = atomicLoad(&(masks_0[row_start_1 + u32(6)]));
    var mask_5 : u32 = (mask_4 ^ (_S31));
    atomicStore(&(masks_0[row_start_1 + u32(6)]), mask_5);
    var _S32 : u32 = atomicLoad(&(masks_0[row_start_1 + u32(7)]));
    atomicStore(&(masks_0[row_start_1 + u32(7)]), (mask_5 ^ (_S32)));
    return;
}

fn blend_splat_0( splat_1 : u32,  first_pixel_0 : vec2<f32>,  frame_7 : ptr<function, FrameConstants_std140_0>,  blended_0 : ptr<function, array<array<Pixels_0, i32(2)>, i32(4)>>) -> bool
{
    var _S33 : vec4<f32> = batch_falloffs_0[splat_1];
    var _S34 : vec4<f32> = batch_colours_0[splat_1];
    var _S35 : vec4<f32> = vec4<f32>(first_pixel_0.x) + vec4<f32>(0.0f, 1.0f, 2.0f, 3.0f) - vec4<f32>(batch_ellipses_0[splat_1].x);
    var _S36 : vec4<f32> = vec4<f32>(vec4<i32>(i32(0)));
    var _S37 : f32 = first_pixel_0.y;
    var _S38 : f32 = batch_ellipses_0[splat_1].y;
    var dy_1 : f32 = _S37 - _S38;
    var _S39 : f32 = batch_falloffs_0[splat_1].x;
    var v_1 : f32 = _S39 * dy_1;
    var _S40 : vec4<f32> = vec4<f32>(batch_ellipses_0[splat_1].z) * _S35;
    var _S41 : f32 = batch_ellipses_0[splat_1].w;
    var u_0 : vec4<f32> = _S40 + vec4<f32>((_S41 * dy_1));
    var _S42 : f32 = batch_falloffs_0[splat_1].y;
    var power_0 : vec4<f32> = vec4<f32>((_S42 - v_1 * v_1)) - u_0 * u_0;
    var _S43 : vec4<f32> = vec4<f32>(-7.99435329437255859f);
    var _S44 : vec4<f32> = vec4<f32>(-0.01449956931173801f);
    var _S45 : vec4<f32> = vec4<f32>(0.0f);
    var _S46 : vec4<f32> = select(_S45, exp2(min(power_0, _S44)), power_0 >= _S43);
    var _S47 : f32 = batch_colours_0[splat_1].w;
    var _S48 : f32 = nearness_of_0(_S47, &((*frame_7)));
    var _S49 : f32 = _S33.w;
    var _S50 : vec4<f32> = vec4<f32>(_S33.z) * _S35;
    var _S51 : vec4<f32> = vec4<f32>((_S48 + _S49 * dy_1)) + _S50;
    var _S52 : bool = has_layer_0(u32(0));
    var most_transmittance_0 : vec4<f32>;
    if(_S52)
    {
        var pixels_0 : Pixels_0 = (*blended_0)[u32(0)][u32(0)];
        var weight_0 : vec4<f32> = select(_S45, _S46 * pixels_0.transmittance_0, (pixels_0.transmittance_0) >= vec4<f32>((*frame_7).stop_transmittance_0));
        var _S53 : u32 = ((LIMIT_COUNT));
        if(_S53 != u32(0))
        {
            most_transmittance_0 = select(_S45, weight_0, _S51 > (pixels_0.limit_0));
        }
        else
        {
            most_transmittance_0 = weight_0;
        }
        pixels_0.red_0 = pixels_0.red_0 + most_transmittance_0 * vec4<f32>(_S34.x);
        pixels_0.green_0 = pixels_0.green_0 + most_transmittance_0 * vec4<f32>(_S34.y);
        pixels_0.blue_0 = pixels_0.blue_0 + most_transmittance_0 * vec4<f32>(_S34.z);
        pixels_0.depth_0 = pixels_0.depth_0 + most_transmittance_0 * vec4<f32>(_S47);
        var _S54 : vec4<f32> = pixels_0.transmittance_0 - most_transmittance_0;
        pixels_0.transmittance_0 = _S54;
        (*blended_0)[u32(0)][u32(0)] = pixels_0;
        most_transmittance_0 = max(_S36, _S54);
    }
    else
    {
        most_transmittance_0 = _S36;
    }
    var _S55 : bool = has_layer_0(u32(1));
    var weight_1 : vec4<f32>;
    if(_S55)
    {
        var pixels_1 : Pixels_0 = (*blended_0)[u32(1)][u32(0)];
        var weight_2 : vec4<f32> = select(_S45, _S46 * pixels_1.transmittance_0, (pixels_1.transmittance_0) >= vec4<f32>((*frame_7).stop_transmittance_0));
        var _S56 : u32 = ((LIMIT_COUNT));
        if(_S56 != u32(0))
        {
            weight_1 = select(_S45, weight_2, _S51 > (pixels_1.limit_0));
        }
        else
        {
            weight_1 = weight_2;
        }
        pixels_1.red_0 = pixels_1.red_0 + weight_1 * vec4<f32>(_S34.x);
        pixels_1.green_0 = pixels_1.green_0 + weight_1 * vec4<f32>(_S34.y);
        pixels_1.blue_0 = pixels_1.blue_0 + weight_1 * vec4<f32>(_S34.z);
        pixels_1.depth_0 = pixels_1.depth_0 + weight_1 * vec4<f32>(_S47);
        var _S57 : vec4<f32> = pixels_1.transmittance_0 - weight_1;
        pixels_1.transmittance_0 = _S57;
        (*blended_0)[u32(1)][u32(0)] = pixels_1;
        most_transmittance_0 = max(most_transmittance_0, _S57);
    }
    var _S58 : bool = has_layer_0(u32(2));
    if(_S58)
    {
        var pixels_2 : Pixels_0 = (*blended_0)[u32(2)][u32(0)];
        var weight_3 : vec4<f32> = select(_S45, _S46 * pixels_2.transmittance_0, (pixels_2.transmittance_0) >= vec4<f32>((*frame_7).stop_transmittance_0));
        var _S59 : u32 = ((LIMIT_COUNT));
        if(_S59 != u32(0))
        {
            weight_1 = select(_S45, weight_3, _S51 > (pixels_2.limit_0));
        }
        else
        {
            weight_1 = weight_3;
        }
        pixels_2.red_0 = pixels_2.red_0 + weight_1 * vec4<f32>(_S34.x);
        pixels_2.green_0 = pixels_2.green_0 + weight_1 * vec4<f32>(_S34.y);
        pixels_2.blue_0 = pixels_2.blue_0 + weight_1 * vec4<f32>(_S34.z);
        pixels_2.depth_0 = pixels_2.depth_0 + weight_1 * vec4<f32>(_S47);
        var _S60 : vec4<f32> = pixels_2.transmittance_0 - weight_1;
        pixels_2.transmittance_0 = _S60;
        (*blended_0)[u32(2)][u32(0)] = pixels_2;
        most_transmittance_0 = max(most_transmittance_0, _S60);
    }
    var _S61 : bool = has_layer_0(u32(3));
    if(_S61)
    {
        var pixels_3 : Pixels_0 = (*blended_0)[u32(3)][u32(0)];
        var weight_4 : vec4<f32> = select(_S45, _S46 * pixels_3.transmittance_0, (pixels_3.transmittance_0) >= vec4<f32>((*frame_7).stop_transmittance_0));
        var _S62 : u32 = ((LIMIT_COUNT));
        if(_S62 != u32(0))
        {
            weight_1 = select(_S45, weight_4, _S51 > (pixels_3.limit_0));
        }
        else
        {
            weight_1 = weight_4;
        }
        pixels_3.red_0 = pixels_3.red_0 + weight_1 * vec4<f32>(_S34.x);
        pixels_3.green_0 = pixels_3.green_0 + weight_1 * vec4<f32>(_S34.y);
        pixels_3.blue_0 = pixels_3.blue_0 + weight_1 * vec4<f32>(_S34.z);
        pixels_3.depth_0 = pixels_3.depth_0 + weight_1 * vec4<f32>(_S47);
        var _S63 : vec4<f32> = pixels_3.transmittance_0 - weight_1;
        pixels_3.transmittance_0 = _S63;
        (*blended_0)[u32(3)][u32(0)] = pixels_3;
        most_transmittance_0 = max(most_transmittance_0, _S63);
    }
    var dy_2 : f32 = _S37 + 1.0f - _S38;
    var v_2 : f32 = _S39 * dy_2;
    var u_1 : vec4<f32> = _S40 + vec4<f32>((_S41 * dy_2));
    var power_1 : vec4<f32> = vec4<f32>((_S42 - v_2 * v_2)) - u_1 * u_1;
    var _S64 : vec4<f32> = select(_S45, exp2(min(power_1, _S44)), power_1 >= _S43);
    var _S65 : vec4<f32> = vec4<f32>((_S48 + _S49 * dy_2)) + _S50;
    var _S66 : bool = has_layer_0(u32(0));
    if(_S66)
    {
        var pixels_4 : Pixels_0 = (*blended_0)[u32(0)][u32(1)];
        var weight_5 : vec4<f32> = select(_S45, _S64 * pixels_4.transmittance_0, (pixels_4.transmittance_0) >= vec4<f32>((*frame_7).stop_transmittance_0));
        var _S67 : u32 = ((LIMIT_COUNT));
        if(_S67 != u32(0))
        {
            weight_1 = select(_S45, weight_5, _S65 > (pixels_4.limit_0));
        }
        else
        {
            weight_1 = weight_5;
        }
        pixels_4.red_0 = pixels_4.red_0 + weight_1 * vec4<f32>(_S34.x);
        pixels_4.green_0 = pixels_4.green_0 + weight_1 * vec4<f32>(_S34.y);
        pixels_4.blue_0 = pixels_4.blue_0 + weight_1 * vec4<f32>(_S34.z);
        pixels_4.depth_0 = pixels_4.depth_0 + weight_1 * vec4<f32>(_S47);
        var _S68 : vec4<f32> = pixels_4.transmittance_0 - weight_1;
        pixels_4.transmittance_0 = _S68;
        (*blended_0)[u32(0)][u32(1)] = pixels_4;
        most_transmittance_0 = max(most_transmittance_0, _S68);
    }
    var _S69 : bool = has_layer_0(u32(1));
    if(_S69)
    {
        var pixels_5 : Pixels_0 = (*blended_0)[u32(1)][u32(1)];
        var weight_6 : vec4<f32> = select(_S45, _S64 * pixels_5.transmittance_0, (pixels_5.transmittance_0) >= vec4<f32>((*frame_7).stop_transmittance_0));
        var _S70 : u32 = ((LIMIT_COUNT));
        if(_S70 != u32(0))
        {
            weight_1 = select(_S45, weight_6, _S65 > (pixels_5.limit_0));
        }
        else
        {
            weight_1 = weight_6;
        }
        pixels_5.red_0 = pixels_5.red_0 + weight_1 * vec4<f32>(_S34.x);
        pixels_5.green_0 = pixels_5.green_0 + weight_1 * vec4<f32>(_S34.y);
        pixels_5.blue_0 = pixels_5.blue_0 + weight_1 * vec4<f32>(_S34.z);
        pixels_5.depth_0 = pixels_5.depth_0 + weight_1 * vec4<f32>(_S47);
        var _S71 : vec4<f32> = pixels_5.transmittance_0 - weight_1;
        pixels_5.transmittance_0 = _S71;
        (*blended_0)[u32(1)][u32(1)] = pixels_5;
        most_transmittance_0 = max(most_transmittance_0, _S71);
    }
    var _S72 : bool = has_layer_0(u32(2));
    if(_S72)
    {
        var pixels_6 : Pixels_0 = (*blended_0)[u32(2)][u32(1)];
        var weight_7 : vec4<f32> = select(_S45, _S64 * pixels_6.transmittance_0, (pixels_6.transmittance_0) >= vec4<f32>((*frame_7).stop_transmittance_0));
        var _S73 : u32 = ((LIMIT_COUNT));
        if(_S73 != u32(0))
        {
            weight_1 = select(_S45, weight_7, _S65 > (pixels_6.limit_0));
        }
        else
        {
            weight_1 = weight_7;
        }
        pixels_6.red_0 = pixels_6.red_0 + weight_1 * vec4<f32>(_S34.x);
        pixels_6.green_0 = pixels_6.green_0 + weight_1 * vec4<f32>(_S34.y);
        pixels_6.blue_0 = pixels_6.blue_0 + weight_1 * vec4<f32>(_S34.z);
        pixels_6.depth_0 = pixels_6.depth_0 + weight_1 * vec4<f32>(_S47);
        var _S74 : vec4<f32> = pixels_6.transmittance_0 - weight_1;
        pixels_6.transmittance_0 = _S74;
        (*blended_0)[u32(2)][u32(1)] = pixels_6;
        most_transmittance_0 = max(most_transmittance_0, _S74);
    }
    var _S75 : bool = has_layer_0(u32(3));
    if(_S75)
    {
        var pixels_7 : Pixels_0 = (*blended_0)[u32(3)][u32(1)];
        var weight_8 : vec4<f32> = select(_S45, _S64 * pixels_7.transmittance_0, (pixels_7.transmittance_0) >= vec4<f32>((*frame_7).stop_transmittance_0));
        var _S76 : u32 = ((LIMIT_COUNT));
        if(_S76 != u32(0))
        {
            weight_1 = select(_S45, weight_8, _S65 > (pixels_7.limit_0));
        }
        else
        {
            weight_1 = weight_8;
        }
        pixels_7.red_0 = pixels_7.red_0 + weight_1 * vec4<f32>(_S34.x);
        pixels_7.green_0 = pixels_7.green_0 + weight_1 * vec4<f32>(_S34.y);
        pixels_7.blue_0 = pixels_7.blue_0 + weight_1 * vec4<f32>(_S34.z);
        pixels_7.depth_0 = pixels_7.depth_0 + weight_1 * vec4<f32>(_S47);
        var _S77 : vec4<f32> = pixels_7.transmittance_0 - weight_1;
        pixels_7.transmittance_0 = _S77;
        (*blended_0)[u32(3)][u32(1)] = pixels_7;
        most_transmittance_0 = max(most_transmittance_0, _S77);
    }
    var halves_0 : vec2<f32> = max(most_transmittance_0.xy, most_transmittance_0.zw);
    return (max(halves_0.x, halves_0.y)) >= ((*frame_7).stop_transmittance_0);
}

fn Block_block_count_0( this_3 : Block_0) -> u32
{
    var _S78 : u32 = this_3.side_0;
    return _S78 * _S78 / u32(8);
}

fn Block_in_partials_0( this_4 : Block_0,  row_4 : u32,  layer_2 : u32,  group_1 : u32,  thread_1 : u32,  frame_8 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return ((group_1 * (*frame_8).layer_count_0 + layer_2) * u32(2) + row_4) * u32(5) * Block_block_count_0(this_4) + thread_1;
}

fn find_piece_0( _S79 : u32,  _S80 : u32,  _S81 : u32,  _S82 : u32,  _S83 : ptr<function, FrameConstants_std140_0>,  _S84 : ptr<function, Piece_0>) -> bool
{
    (*_S84) = Piece_x24init_0(u32(0), u32(0), u32(0), u32(0), u32(0), false);
    var is_in_table_0 : bool = _S79 < _S82;
    var _S85 : bool;
    if((entryPointParams_lists_0[u32(0)].x) == u32(0))
    {
        _S85 = true;
    }
    else
    {
        _S85 = _S79 >= (_S82 + (*_S83).end_tile_0 - (*_S83).first_tile_0);
    }
    if(_S85)
    {
        return false;
    }
    var entry_0 : vec2<u32>;
    if(is_in_table_0)
    {
        entry_0 = entryPointParams_lists_0[_S81 + _S79];
    }
    else
    {
        entry_0 = vec2<u32>((*_S83).first_tile_0 + _S79 - _S82, u32(0));
    }
    var _S86 : u32 = entry_0.x;
    var _S87 : u32 = entryPointParams_lists_0[u32(2) + _S86].y;
    var _S88 : u32 = entry_0.y * _S80;
    (*_S84) = Piece_x24init_0(_S86, entryPointParams_lists_0[u32(2) + _S86].x, _S87, _S88, min(_S87 - _S88, _S80), is_in_table_0);
    if(is_in_table_0)
    {
        _S85 = true;
    }
    else
    {
        _S85 = _S87 <= _S80;
    }
    return _S85;
}

fn find_span_0( _S89 : u32,  _S90 : ptr<function, FrameConstants_std140_0>,  _S91 : ptr<function, Piece_0>) -> bool
{
    var _S92 : bool = find_piece_0(_S89, u32(4096), (*_S90).first_long_span_0, entryPointParams_lists_0[u32(1)].y, &((*_S90)), &((*_S91)));
    return _S92;
}

fn read_row_0( _S93 : Block_0,  _S94 : u32,  _S95 : u32,  _S96 : u32,  _S97 : ptr<function, FrameConstants_std140_0>) -> Pixels_0
{
    var _S98 : vec4<f32> = vec4<f32>(0.0f);
    var pixels_8 : Pixels_0 = Pixels_x24init_0(_S98, _S98, _S98, _S98, _S98, _S98);
    var _S99 : bool = Block_shows_0(_S93, u32(0), _S94, &((*_S97)));
    var state_0 : vec4<f32>;
    var _S100 : bool;
    if(_S99)
    {
        var _S101 : u32 = Block_in_picture_0(_S93, u32(0), _S94, _S95, &((*_S97)));
        const _S102 : vec4<f32> = vec4<f32>(0.0f, 0.0f, 0.0f, 1.0f);
        var _S103 : bool = _S96 > u32(0);
        if(_S103)
        {
            state_0 = entryPointParams_layers_0[_S101];
        }
        else
        {
            state_0 = _S102;
        }
        pixels_8.red_0[u32(0)] = state_0.x;
        pixels_8.green_0[u32(0)] = state_0.y;
        pixels_8.blue_0[u32(0)] = state_0.z;
        pixels_8.transmittance_0[u32(0)] = state_0.w;
        if(_S103)
        {
            _S100 = ((*_S97).with_depth_0) != u32(0);
        }
        else
        {
            _S100 = false;
        }
        if(_S100)
        {
            pixels_8.depth_0[u32(0)] = (bitcast<f32>((entryPointParams_depths_0[_S101])));
        }
    }
    var _S104 : bool = Block_shows_0(_S93, u32(1), _S94, &((*_S97)));
    if(_S104)
    {
        var _S105 : u32 = Block_in_picture_0(_S93, u32(1), _S94, _S95, &((*_S97)));
        const _S106 : vec4<f32> = vec4<f32>(0.0f, 0.0f, 0.0f, 1.0f);
        var _S107 : bool = _S96 > u32(0);
        if(_S107)
        {
            state_0 = entryPointParams_layers_0[_S105];
        }
        else
        {
            state_0 = _S106;
        }
        pixels_8.red_0[u32(1)] = state_0.x;
        pixels_8.green_0[u32(1)] = state_0.y;
        pixels_8.blue_0[u32(1)] = state_0.z;
        pixels_8.transmittance_0[u32(1)] = state_0.w;
        if(_S107)
        {
            _S100 = ((*_S97).with_depth_0) != u32(0);
        }
        else
        {
            _S100 = false;
        }
        if(_S100)
        {
            pixels_8.depth_0[u32(1)] = (bitcast<f32>((entryPointParams_depths_0[_S105])));
        }
    }
    var _S108 : bool = Block_shows_0(_S93, u32(2), _S94, &((*_S97)));
    if(_S108)
    {
        var _S109 : u32 = Block_in_picture_0(_S93, u32(2), _S94, _S95, &((*_S97)));
        const _S110 : vec4<f32> = vec4<f32>(0.0f, 0.0f, 0.0f, 1.0f);
        var _S111 : bool = _S96 > u32(0);
        if(_S111)
        {
            state_0 = entryPointParams_layers_0[_S109];
        }
        else
        {
            state_0 = _S110;
        }
        pixels_8.red_0[u32(2)] = state_0.x;
        pixels_8.green_0[u32(2)] = state_0.y;
        pixels_8.blue_0[u32(2)] = state_0.z;
        pixels_8.transmittance_0[u32(2)] = state_0.w;
        if(_S111)
        {
            _S100 = ((*_S97).with_depth_0) != u32(0);
        }
        else
        {
            _S100 = false;
        }
        if(_S100)
        {
            pixels_8.depth_0[u32(2)] = (bitcast<f32>((entryPointParams_depths_0[_S109])));
        }
    }
    var _S112 : bool = Block_shows_0(_S93, u32(3), _S94, &((*_S97)));
    if(_S112)
    {
        var _S113 : u32 = Block_in_picture_0(_S93, u32(3), _S94, _S95, &((*_S97)));
        const _S114 : vec4<f32> = vec4<f32>(0.0f, 0.0f, 0.0f, 1.0f);
        var _S115 : bool = _S96 > u32(0);
        if(_S115)
        {
            state_0 = entryPointParams_layers_0[_S113];
        }
        else
        {
            state_0 = _S114;
        }
        pixels_8.red_0[u32(3)] = state_0.x;
        pixels_8.green_0[u32(3)] = state_0.y;
        pixels_8.blue_0[u32(3)] = state_0.z;
        pixels_8.transmittance_0[u32(3)] = state_0.w;
        if(_S115)
        {
            _S100 = ((*_S97).with_depth_0) != u32(0);
        }
        else
        {
            _S100 = false;
        }
        if(_S100)
        {
            pixels_8.depth_0[u32(3)] = (bitcast<f32>((entryPointParams_depths_0[_S113])));
        }
    }
    return pixels_8;
}

fn write_row_0( _S116 : Pixels_0,  _S117 : Block_0,  _S118 : u32,  _S119 : u32,  _S120 : u32,  _S121 : ptr<function, FrameConstants_std140_0>)
{
    var _S122 : bool = (_S120 + u32(1)) == ((*_S121).slab_count_0);
    var _S123 : bool = Block_shows_0(_S117, u32(0), _S118, &((*_S121)));
    var _S124 : f32;
    var _S125 : u32;
    if(_S123)
    {
        var _S126 : u32 = Block_in_picture_0(_S117, u32(0), _S118, _S119, &((*_S121)));
        var alpha_0 : f32 = 1.0f - _S116.transmittance_0[u32(0)];
        if(_S122)
        {
            _S124 = alpha_0;
        }
        else
        {
            _S124 = _S116.transmittance_0[u32(0)];
        }
        entryPointParams_layers_0[_S126] = vec4<f32>(_S116.red_0[u32(0)], _S116.green_0[u32(0)], _S116.blue_0[u32(0)], _S124);
        if(((*_S121).with_depth_0) != u32(0))
        {
            if(!_S122)
            {
                _S125 = (bitcast<u32>((_S116.depth_0[u32(0)])));
            }
            else
            {
                if(alpha_0 > 0.0f)
                {
                    _S125 = (bitcast<u32>((_S116.depth_0[u32(0)] / alpha_0)));
                }
                else
                {
                    _S125 = u32(2139095040);
                }
            }
            entryPointParams_depths_0[_S126] = _S125;
        }
    }
    var _S127 : bool = Block_shows_0(_S117, u32(1), _S118, &((*_S121)));
    if(_S127)
    {
        var _S128 : u32 = Block_in_picture_0(_S117, u32(1), _S118, _S119, &((*_S121)));
        var alpha_1 : f32 = 1.0f - _S116.transmittance_0[u32(1)];
        if(_S122)
        {
            _S124 = alpha_1;
        }
        else
        {
            _S124 = _S116.transmittance_0[u32(1)];
        }
        entryPointParams_layers_0[_S128] = vec4<f32>(_S116.red_0[u32(1)], _S116.green_0[u32(1)], _S116.blue_0[u32(1)], _S124);
        if(((*_S121).with_depth_0) != u32(0))
        {
            if(!_S122)
            {
                _S125 = (bitcast<u32>((_S116.depth_0[u32(1)])));
            }
            else
            {
                if(alpha_1 > 0.0f)
                {
                    _S125 = (bitcast<u32>((_S116.depth_0[u32(1)] / alpha_1)));
                }
                else
                {
                    _S125 = u32(2139095040);
                }
            }
            entryPointParams_depths_0[_S128] = _S125;
        }
    }
    var _S129 : bool = Block_shows_0(_S117, u32(2), _S118, &((*_S121)));
    if(_S129)
    {
        var _S130 : u32 = Block_in_picture_0(_S117, u32(2), _S118, _S119, &((*_S121)));
        var alpha_2 : f32 = 1.0f - _S116.transmittance_0[u32(2)];
        if(_S122)
        {
            _S124 = alpha_2;
        }
        else
        {
            _S124 = _S116.transmittance_0[u32(2)];
        }
        entryPointParams_layers_0[_S130] = vec4<f32>(_S116.red_0[u32(2)], _S116.green_0[u32(2)], _S116.blue_0[u32(2)], _S124);
        if(((*_S121).with_depth_0) != u32(0))
        {
            if(!_S122)
            {
                _S125 = (bitcast<u32>((_S116.depth_0[u32(2)])));
            }
            else
            {
                if(alpha_2 > 0.0f)
                {
                    _S125 = (bitcast<u32>((_S116.depth_0[u32(2)] / alpha_2)));
                }
                else
                {
                    _S125 = u32(2139095040);
                }
            }
            entryPointParams_depths_0[_S130] = _S125;
        }
    }
    var _S131 : bool = Block_shows_0(_S117, u32(3), _S118, &((*_S121)));
    if(_S131)
    {
        var _S132 : u32 = Block_in_picture_0(_S117, u32(3), _S118, _S119, &((*_S121)));
        var alpha_3 : f32 = 1.0f - _S116.transmittance_0[u32(3)];
        if(_S122)
        {
            _S124 = alpha_3;
        }
        else
        {
            _S124 = _S116.transmittance_0[u32(3)];
        }
        entryPointParams_layers_0[_S132] = vec4<f32>(_S116.red_0[u32(3)], _S116.green_0[u32(3)], _S116.blue_0[u32(3)], _S124);
        if(((*_S121).with_depth_0) != u32(0))
        {
            if(!_S122)
            {
                _S125 = (bitcast<u32>((_S116.depth_0[u32(3)])));
            }
            else
            {
                if(alpha_3 > 0.0f)
                {
                    _S125 = (bitcast<u32>((_S116.depth_0[u32(3)] / alpha_3)));
                }
                else
                {
                    _S125 = u32(2139095040);
                }
            }
            entryPointParams_depths_0[_S132] = _S125;
        }
    }
    return;
}

@compute
@workgroup_size(128, 1, 1)
fn blend_spans(@builtin(local_invocation_index) thread_2 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var group_2 : u32 = group_index_0(group_id_1);
    var _S133 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var _S134 : u32 = regions_in_tile_0(&(_S133));
    var _S135 : u32 = group_2 / _S134;
    var span_0 : Piece_0;
    var _S136 : bool = find_span_0(_S135, &(_S133), &(span_0));
    if(!_S136)
    {
        return;
    }
    var _S137 : Block_0 = Block_x24init_0(span_0.tile_0, group_2, thread_2, &(_S133));
    var is_open_0 : bool;
    if((span_0.count_0) == u32(0))
    {
        is_open_0 = (entryPointParams_0.turn_0) > u32(0);
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        is_open_0 = (entryPointParams_0.turn_0 + u32(1)) < (entryPointParams_frame_0.slab_count_0);
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        return;
    }
    var blended_1 : array<array<Pixels_0, i32(2)>, i32(4)>;
    var _S138 : vec4<f32> = vec4<f32>(0.0f);
    var _S139 : Pixels_0 = Pixels_x24init_0(_S138, _S138, _S138, _S138, _S138, _S138);
    var pixels_9 : Pixels_0 = _S139;
    var _S140 : bool = has_layer_0(u32(0));
    if(_S140)
    {
        var _S141 : Pixels_0 = read_row_0(_S137, u32(0), u32(0), entryPointParams_0.turn_0, &(_S133));
        pixels_9 = _S141;
    }
    var are_open_0 : vec4<bool> = (pixels_9.transmittance_0) >= vec4<f32>(entryPointParams_frame_0.stop_transmittance_0);
    if(are_open_0.x)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_0.y;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_0.z;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_0.w;
    }
    if(span_0.is_one_of_several_0)
    {
        pixels_9 = _S139;
        pixels_9.transmittance_0 = select(vec4<f32>(vec4<i32>(i32(0))), vec4<f32>(vec4<i32>(i32(1))), are_open_0);
    }
    var _S142 : u32 = ((LIMIT_COUNT));
    var _S143 : bool;
    if(_S142 != u32(0))
    {
        var _S144 : bool = has_layer_0(u32(0));
        _S143 = _S144;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S145 : bool = Block_shows_0(_S137, u32(0), u32(0), &(_S133));
        _S143 = _S145;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S146 : u32 = Block_in_picture_0(_S137, u32(0), u32(0), u32(0), &(_S133));
        var _S147 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S146], &(_S133));
        pixels_9.limit_0[u32(0)] = _S147;
    }
    var _S148 : u32 = ((LIMIT_COUNT));
    if(_S148 != u32(0))
    {
        var _S149 : bool = has_layer_0(u32(0));
        _S143 = _S149;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S150 : bool = Block_shows_0(_S137, u32(1), u32(0), &(_S133));
        _S143 = _S150;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S151 : u32 = Block_in_picture_0(_S137, u32(1), u32(0), u32(0), &(_S133));
        var _S152 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S151], &(_S133));
        pixels_9.limit_0[u32(1)] = _S152;
    }
    var _S153 : u32 = ((LIMIT_COUNT));
    if(_S153 != u32(0))
    {
        var _S154 : bool = has_layer_0(u32(0));
        _S143 = _S154;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S155 : bool = Block_shows_0(_S137, u32(2), u32(0), &(_S133));
        _S143 = _S155;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S156 : u32 = Block_in_picture_0(_S137, u32(2), u32(0), u32(0), &(_S133));
        var _S157 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S156], &(_S133));
        pixels_9.limit_0[u32(2)] = _S157;
    }
    var _S158 : u32 = ((LIMIT_COUNT));
    if(_S158 != u32(0))
    {
        var _S159 : bool = has_layer_0(u32(0));
        _S143 = _S159;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S160 : bool = Block_shows_0(_S137, u32(3), u32(0), &(_S133));
        _S143 = _S160;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S161 : u32 = Block_in_picture_0(_S137, u32(3), u32(0), u32(0), &(_S133));
        var _S162 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S161], &(_S133));
        pixels_9.limit_0[u32(3)] = _S162;
    }
    blended_1[u32(0)][u32(0)] = pixels_9;
    var pixels_10 : Pixels_0 = _S139;
    var _S163 : bool = has_layer_0(u32(0));
    if(_S163)
    {
        var _S164 : Pixels_0 = read_row_0(_S137, u32(1), u32(0), entryPointParams_0.turn_0, &(_S133));
        pixels_10 = _S164;
    }
    var are_open_1 : vec4<bool> = (pixels_10.transmittance_0) >= vec4<f32>(entryPointParams_frame_0.stop_transmittance_0);
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_1.x;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_1.y;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_1.z;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_1.w;
    }
    if(span_0.is_one_of_several_0)
    {
        pixels_10 = _S139;
        pixels_10.transmittance_0 = select(vec4<f32>(vec4<i32>(i32(0))), vec4<f32>(vec4<i32>(i32(1))), are_open_1);
    }
    var _S165 : u32 = ((LIMIT_COUNT));
    if(_S165 != u32(0))
    {
        var _S166 : bool = has_layer_0(u32(0));
        _S143 = _S166;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S167 : bool = Block_shows_0(_S137, u32(0), u32(1), &(_S133));
        _S143 = _S167;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S168 : u32 = Block_in_picture_0(_S137, u32(0), u32(1), u32(0), &(_S133));
        var _S169 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S168], &(_S133));
        pixels_10.limit_0[u32(0)] = _S169;
    }
    var _S170 : u32 = ((LIMIT_COUNT));
    if(_S170 != u32(0))
    {
        var _S171 : bool = has_layer_0(u32(0));
        _S143 = _S171;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S172 : bool = Block_shows_0(_S137, u32(1), u32(1), &(_S133));
        _S143 = _S172;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S173 : u32 = Block_in_picture_0(_S137, u32(1), u32(1), u32(0), &(_S133));
        var _S174 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S173], &(_S133));
        pixels_10.limit_0[u32(1)] = _S174;
    }
    var _S175 : u32 = ((LIMIT_COUNT));
    if(_S175 != u32(0))
    {
        var _S176 : bool = has_layer_0(u32(0));
        _S143 = _S176;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S177 : bool = Block_shows_0(_S137, u32(2), u32(1), &(_S133));
        _S143 = _S177;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S178 : u32 = Block_in_picture_0(_S137, u32(2), u32(1), u32(0), &(_S133));
        var _S179 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S178], &(_S133));
        pixels_10.limit_0[u32(2)] = _S179;
    }
    var _S180 : u32 = ((LIMIT_COUNT));
    if(_S180 != u32(0))
    {
        var _S181 : bool = has_layer_0(u32(0));
        _S143 = _S181;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S182 : bool = Block_shows_0(_S137, u32(3), u32(1), &(_S133));
        _S143 = _S182;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S183 : u32 = Block_in_picture_0(_S137, u32(3), u32(1), u32(0), &(_S133));
        var _S184 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S183], &(_S133));
        pixels_10.limit_0[u32(3)] = _S184;
    }
    blended_1[u32(0)][u32(1)] = pixels_10;
    var pixels_11 : Pixels_0 = _S139;
    var _S185 : bool = has_layer_0(u32(1));
    if(_S185)
    {
        var _S186 : Pixels_0 = read_row_0(_S137, u32(0), u32(1), entryPointParams_0.turn_0, &(_S133));
        pixels_11 = _S186;
    }
    var are_open_2 : vec4<bool> = (pixels_11.transmittance_0) >= vec4<f32>(entryPointParams_frame_0.stop_transmittance_0);
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_2.x;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_2.y;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_2.z;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_2.w;
    }
    if(span_0.is_one_of_several_0)
    {
        pixels_11 = _S139;
        pixels_11.transmittance_0 = select(vec4<f32>(vec4<i32>(i32(0))), vec4<f32>(vec4<i32>(i32(1))), are_open_2);
    }
    var _S187 : u32 = ((LIMIT_COUNT));
    if(_S187 != u32(0))
    {
        var _S188 : bool = has_layer_0(u32(1));
        _S143 = _S188;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S189 : bool = Block_shows_0(_S137, u32(0), u32(0), &(_S133));
        _S143 = _S189;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S190 : u32 = Block_in_picture_0(_S137, u32(0), u32(0), u32(1), &(_S133));
        var _S191 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S190], &(_S133));
        pixels_11.limit_0[u32(0)] = _S191;
    }
    var _S192 : u32 = ((LIMIT_COUNT));
    if(_S192 != u32(0))
    {
        var _S193 : bool = has_layer_0(u32(1));
        _S143 = _S193;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S194 : bool = Block_shows_0(_S137, u32(1), u32(0), &(_S133));
        _S143 = _S194;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S195 : u32 = Block_in_picture_0(_S137, u32(1), u32(0), u32(1), &(_S133));
        var _S196 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S195], &(_S133));
        pixels_11.limit_0[u32(1)] = _S196;
    }
    var _S197 : u32 = ((LIMIT_COUNT));
    if(_S197 != u32(0))
    {
        var _S198 : bool = has_layer_0(u32(1));
        _S143 = _S198;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S199 : bool = Block_shows_0(_S137, u32(2), u32(0), &(_S133));
        _S143 = _S199;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S200 : u32 = Block_in_picture_0(_S137, u32(2), u32(0), u32(1), &(_S133));
        var _S201 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S200], &(_S133));
        pixels_11.limit_0[u32(2)] = _S201;
    }
    var _S202 : u32 = ((LIMIT_COUNT));
    if(_S202 != u32(0))
    {
        var _S203 : bool = has_layer_0(u32(1));
        _S143 = _S203;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S204 : bool = Block_shows_0(_S137, u32(3), u32(0), &(_S133));
        _S143 = _S204;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S205 : u32 = Block_in_picture_0(_S137, u32(3), u32(0), u32(1), &(_S133));
        var _S206 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S205], &(_S133));
        pixels_11.limit_0[u32(3)] = _S206;
    }
    blended_1[u32(1)][u32(0)] = pixels_11;
    var pixels_12 : Pixels_0 = _S139;
    var _S207 : bool = has_layer_0(u32(1));
    if(_S207)
    {
        var _S208 : Pixels_0 = read_row_0(_S137, u32(1), u32(1), entryPointParams_0.turn_0, &(_S133));
        pixels_12 = _S208;
    }
    var are_open_3 : vec4<bool> = (pixels_12.transmittance_0) >= vec4<f32>(entryPointParams_frame_0.stop_transmittance_0);
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_3.x;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_3.y;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_3.z;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_3.w;
    }
    if(span_0.is_one_of_several_0)
    {
        pixels_12 = _S139;
        pixels_12.transmittance_0 = select(vec4<f32>(vec4<i32>(i32(0))), vec4<f32>(vec4<i32>(i32(1))), are_open_3);
    }
    var _S209 : u32 = ((LIMIT_COUNT));
    if(_S209 != u32(0))
    {
        var _S210 : bool = has_layer_0(u32(1));
        _S143 = _S210;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S211 : bool = Block_shows_0(_S137, u32(0), u32(1), &(_S133));
        _S143 = _S211;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S212 : u32 = Block_in_picture_0(_S137, u32(0), u32(1), u32(1), &(_S133));
        var _S213 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S212], &(_S133));
        pixels_12.limit_0[u32(0)] = _S213;
    }
    var _S214 : u32 = ((LIMIT_COUNT));
    if(_S214 != u32(0))
    {
        var _S215 : bool = has_layer_0(u32(1));
        _S143 = _S215;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S216 : bool = Block_shows_0(_S137, u32(1), u32(1), &(_S133));
        _S143 = _S216;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S217 : u32 = Block_in_picture_0(_S137, u32(1), u32(1), u32(1), &(_S133));
        var _S218 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S217], &(_S133));
        pixels_12.limit_0[u32(1)] = _S218;
    }
    var _S219 : u32 = ((LIMIT_COUNT));
    if(_S219 != u32(0))
    {
        var _S220 : bool = has_layer_0(u32(1));
        _S143 = _S220;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S221 : bool = Block_shows_0(_S137, u32(2), u32(1), &(_S133));
        _S143 = _S221;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S222 : u32 = Block_in_picture_0(_S137, u32(2), u32(1), u32(1), &(_S133));
        var _S223 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S222], &(_S133));
        pixels_12.limit_0[u32(2)] = _S223;
    }
    var _S224 : u32 = ((LIMIT_COUNT));
    if(_S224 != u32(0))
    {
        var _S225 : bool = has_layer_0(u32(1));
        _S143 = _S225;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S226 : bool = Block_shows_0(_S137, u32(3), u32(1), &(_S133));
        _S143 = _S226;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S227 : u32 = Block_in_picture_0(_S137, u32(3), u32(1), u32(1), &(_S133));
        var _S228 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S227], &(_S133));
        pixels_12.limit_0[u32(3)] = _S228;
    }
    blended_1[u32(1)][u32(1)] = pixels_12;
    var pixels_13 : Pixels_0 = _S139;
    var _S229 : bool = has_layer_0(u32(2));
    if(_S229)
    {
        var _S230 : Pixels_0 = read_row_0(_S137, u32(0), u32(2), entryPointParams_0.turn_0, &(_S133));
        pixels_13 = _S230;
    }
    var are_open_4 : vec4<bool> = (pixels_13.transmittance_0) >= vec4<f32>(entryPointParams_frame_0.stop_transmittance_0);
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_4.x;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_4.y;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_4.z;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_4.w;
    }
    if(span_0.is_one_of_several_0)
    {
        pixels_13 = _S139;
        pixels_13.transmittance_0 = select(vec4<f32>(vec4<i32>(i32(0))), vec4<f32>(vec4<i32>(i32(1))), are_open_4);
    }
    var _S231 : u32 = ((LIMIT_COUNT));
    if(_S231 != u32(0))
    {
        var _S232 : bool = has_layer_0(u32(2));
        _S143 = _S232;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S233 : bool = Block_shows_0(_S137, u32(0), u32(0), &(_S133));
        _S143 = _S233;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S234 : u32 = Block_in_picture_0(_S137, u32(0), u32(0), u32(2), &(_S133));
        var _S235 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S234], &(_S133));
        pixels_13.limit_0[u32(0)] = _S235;
    }
    var _S236 : u32 = ((LIMIT_COUNT));
    if(_S236 != u32(0))
    {
        var _S237 : bool = has_layer_0(u32(2));
        _S143 = _S237;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S238 : bool = Block_shows_0(_S137, u32(1), u32(0), &(_S133));
        _S143 = _S238;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S239 : u32 = Block_in_picture_0(_S137, u32(1), u32(0), u32(2), &(_S133));
        var _S240 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S239], &(_S133));
        pixels_13.limit_0[u32(1)] = _S240;
    }
    var _S241 : u32 = ((LIMIT_COUNT));
    if(_S241 != u32(0))
    {
        var _S242 : bool = has_layer_0(u32(2));
        _S143 = _S242;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S243 : bool = Block_shows_0(_S137, u32(2), u32(0), &(_S133));
        _S143 = _S243;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S244 : u32 = Block_in_picture_0(_S137, u32(2), u32(0), u32(2), &(_S133));
        var _S245 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S244], &(_S133));
        pixels_13.limit_0[u32(2)] = _S245;
    }
    var _S246 : u32 = ((LIMIT_COUNT));
    if(_S246 != u32(0))
    {
        var _S247 : bool = has_layer_0(u32(2));
        _S143 = _S247;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S248 : bool = Block_shows_0(_S137, u32(3), u32(0), &(_S133));
        _S143 = _S248;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S249 : u32 = Block_in_picture_0(_S137, u32(3), u32(0), u32(2), &(_S133));
        var _S250 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S249], &(_S133));
        pixels_13.limit_0[u32(3)] = _S250;
    }
    blended_1[u32(2)][u32(0)] = pixels_13;
    var pixels_14 : Pixels_0 = _S139;
    var _S251 : bool = has_layer_0(u32(2));
    if(_S251)
    {
        var _S252 : Pixels_0 = read_row_0(_S137, u32(1), u32(2), entryPointParams_0.turn_0, &(_S133));
        pixels_14 = _S252;
    }
    var are_open_5 : vec4<bool> = (pixels_14.transmittance_0) >= vec4<f32>(entryPointParams_frame_0.stop_transmittance_0);
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_5.x;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_5.y;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_5.z;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_5.w;
    }
    if(span_0.is_one_of_several_0)
    {
        pixels_14 = _S139;
        pixels_14.transmittance_0 = select(vec4<f32>(vec4<i32>(i32(0))), vec4<f32>(vec4<i32>(i32(1))), are_open_5);
    }
    var _S253 : u32 = ((LIMIT_COUNT));
    if(_S253 != u32(0))
    {
        var _S254 : bool = has_layer_0(u32(2));
        _S143 = _S254;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S255 : bool = Block_shows_0(_S137, u32(0), u32(1), &(_S133));
        _S143 = _S255;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S256 : u32 = Block_in_picture_0(_S137, u32(0), u32(1), u32(2), &(_S133));
        var _S257 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S256], &(_S133));
        pixels_14.limit_0[u32(0)] = _S257;
    }
    var _S258 : u32 = ((LIMIT_COUNT));
    if(_S258 != u32(0))
    {
        var _S259 : bool = has_layer_0(u32(2));
        _S143 = _S259;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S260 : bool = Block_shows_0(_S137, u32(1), u32(1), &(_S133));
        _S143 = _S260;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S261 : u32 = Block_in_picture_0(_S137, u32(1), u32(1), u32(2), &(_S133));
        var _S262 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S261], &(_S133));
        pixels_14.limit_0[u32(1)] = _S262;
    }
    var _S263 : u32 = ((LIMIT_COUNT));
    if(_S263 != u32(0))
    {
        var _S264 : bool = has_layer_0(u32(2));
        _S143 = _S264;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S265 : bool = Block_shows_0(_S137, u32(2), u32(1), &(_S133));
        _S143 = _S265;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S266 : u32 = Block_in_picture_0(_S137, u32(2), u32(1), u32(2), &(_S133));
        var _S267 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S266], &(_S133));
        pixels_14.limit_0[u32(2)] = _S267;
    }
    var _S268 : u32 = ((LIMIT_COUNT));
    if(_S268 != u32(0))
    {
        var _S269 : bool = has_layer_0(u32(2));
        _S143 = _S269;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S270 : bool = Block_shows_0(_S137, u32(3), u32(1), &(_S133));
        _S143 = _S270;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S271 : u32 = Block_in_picture_0(_S137, u32(3), u32(1), u32(2), &(_S133));
        var _S272 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S271], &(_S133));
        pixels_14.limit_0[u32(3)] = _S272;
    }
    blended_1[u32(2)][u32(1)] = pixels_14;
    var pixels_15 : Pixels_0 = _S139;
    var _S273 : bool = has_layer_0(u32(3));
    if(_S273)
    {
        var _S274 : Pixels_0 = read_row_0(_S137, u32(0), u32(3), entryPointParams_0.turn_0, &(_S133));
        pixels_15 = _S274;
    }
    var are_open_6 : vec4<bool> = (pixels_15.transmittance_0) >= vec4<f32>(entryPointParams_frame_0.stop_transmittance_0);
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_6.x;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_6.y;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_6.z;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_6.w;
    }
    if(span_0.is_one_of_several_0)
    {
        pixels_15 = _S139;
        pixels_15.transmittance_0 = select(vec4<f32>(vec4<i32>(i32(0))), vec4<f32>(vec4<i32>(i32(1))), are_open_6);
    }
    var _S275 : u32 = ((LIMIT_COUNT));
    if(_S275 != u32(0))
    {
        var _S276 : bool = has_layer_0(u32(3));
        _S143 = _S276;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S277 : bool = Block_shows_0(_S137, u32(0), u32(0), &(_S133));
        _S143 = _S277;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S278 : u32 = Block_in_picture_0(_S137, u32(0), u32(0), u32(3), &(_S133));
        var _S279 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S278], &(_S133));
        pixels_15.limit_0[u32(0)] = _S279;
    }
    var _S280 : u32 = ((LIMIT_COUNT));
    if(_S280 != u32(0))
    {
        var _S281 : bool = has_layer_0(u32(3));
        _S143 = _S281;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S282 : bool = Block_shows_0(_S137, u32(1), u32(0), &(_S133));
        _S143 = _S282;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S283 : u32 = Block_in_picture_0(_S137, u32(1), u32(0), u32(3), &(_S133));
        var _S284 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S283], &(_S133));
        pixels_15.limit_0[u32(1)] = _S284;
    }
    var _S285 : u32 = ((LIMIT_COUNT));
    if(_S285 != u32(0))
    {
        var _S286 : bool = has_layer_0(u32(3));
        _S143 = _S286;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S287 : bool = Block_shows_0(_S137, u32(2), u32(0), &(_S133));
        _S143 = _S287;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S288 : u32 = Block_in_picture_0(_S137, u32(2), u32(0), u32(3), &(_S133));
        var _S289 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S288], &(_S133));
        pixels_15.limit_0[u32(2)] = _S289;
    }
    var _S290 : u32 = ((LIMIT_COUNT));
    if(_S290 != u32(0))
    {
        var _S291 : bool = has_layer_0(u32(3));
        _S143 = _S291;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S292 : bool = Block_shows_0(_S137, u32(3), u32(0), &(_S133));
        _S143 = _S292;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S293 : u32 = Block_in_picture_0(_S137, u32(3), u32(0), u32(3), &(_S133));
        var _S294 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S293], &(_S133));
        pixels_15.limit_0[u32(3)] = _S294;
    }
    blended_1[u32(3)][u32(0)] = pixels_15;
    var pixels_16 : Pixels_0 = _S139;
    var _S295 : bool = has_layer_0(u32(3));
    if(_S295)
    {
        var _S296 : Pixels_0 = read_row_0(_S137, u32(1), u32(3), entryPointParams_0.turn_0, &(_S133));
        pixels_16 = _S296;
    }
    var are_open_7 : vec4<bool> = (pixels_16.transmittance_0) >= vec4<f32>(entryPointParams_frame_0.stop_transmittance_0);
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_7.x;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_7.y;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_7.z;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_7.w;
    }
    if(span_0.is_one_of_several_0)
    {
        pixels_16 = _S139;
        pixels_16.transmittance_0 = select(vec4<f32>(vec4<i32>(i32(0))), vec4<f32>(vec4<i32>(i32(1))), are_open_7);
    }
    var _S297 : u32 = ((LIMIT_COUNT));
    if(_S297 != u32(0))
    {
        var _S298 : bool = has_layer_0(u32(3));
        _S143 = _S298;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S299 : bool = Block_shows_0(_S137, u32(0), u32(1), &(_S133));
        _S143 = _S299;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S300 : u32 = Block_in_picture_0(_S137, u32(0), u32(1), u32(3), &(_S133));
        var _S301 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S300], &(_S133));
        pixels_16.limit_0[u32(0)] = _S301;
    }
    var _S302 : u32 = ((LIMIT_COUNT));
    if(_S302 != u32(0))
    {
        var _S303 : bool = has_layer_0(u32(3));
        _S143 = _S303;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S304 : bool = Block_shows_0(_S137, u32(1), u32(1), &(_S133));
        _S143 = _S304;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S305 : u32 = Block_in_picture_0(_S137, u32(1), u32(1), u32(3), &(_S133));
        var _S306 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S305], &(_S133));
        pixels_16.limit_0[u32(1)] = _S306;
    }
    var _S307 : u32 = ((LIMIT_COUNT));
    if(_S307 != u32(0))
    {
        var _S308 : bool = has_layer_0(u32(3));
        _S143 = _S308;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S309 : bool = Block_shows_0(_S137, u32(2), u32(1), &(_S133));
        _S143 = _S309;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S310 : u32 = Block_in_picture_0(_S137, u32(2), u32(1), u32(3), &(_S133));
        var _S311 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S310], &(_S133));
        pixels_16.limit_0[u32(2)] = _S311;
    }
    var _S312 : u32 = ((LIMIT_COUNT));
    if(_S312 != u32(0))
    {
        var _S313 : bool = has_layer_0(u32(3));
        _S143 = _S313;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S314 : bool = Block_shows_0(_S137, u32(3), u32(1), &(_S133));
        _S143 = _S314;
    }
    else
    {
        _S143 = false;
    }
    if(_S143)
    {
        var _S315 : u32 = Block_in_picture_0(_S137, u32(3), u32(1), u32(3), &(_S133));
        var _S316 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S315], &(_S133));
        pixels_16.limit_0[u32(3)] = _S316;
    }
    blended_1[u32(3)][u32(1)] = pixels_16;
    var _S317 : u32 = _S137.place_0.y * u32(9) + _S137.place_0.x;
    if(thread_2 == u32(0))
    {
        atomicStore(&(open_after_0), u32(0));
    }
    var batch_0 : u32 = u32(0);
    for(;;)
    {
        var _S318 : u32 = batch_0 * u32(256);
        if(_S318 < (span_0.count_0))
        {
        }
        else
        {
            break;
        }
        var _S319 : u32 = min(span_0.count_0 - _S318, u32(256));
        var words_0 : u32 = divide_up_0(_S319, u32(32));
        var word_0 : u32 = u32(0);
        for(;;)
        {
            if(word_0 < words_0)
            {
            }
            else
            {
                break;
            }
            atomicStore(&(masks_0[word_0 * u32(144) + _S317]), u32(0));
            word_0 = word_0 + u32(1);
        }
        barrier_0();
        var _S320 : u32 = atomicLoad(&(open_after_0));
        if(_S320 != batch_0)
        {
            break;
        }
        var splat_2 : u32 = thread_2;
        for(;;)
        {
            if(splat_2 < _S319)
            {
            }
            else
            {
                break;
            }
            var slot_0 : u32 = entryPointParams_lists_0[span_0.list_start_0 + span_0.offset_0 + _S318 + splat_2].y;
            var ellipse_1 : vec4<f32> = entryPointParams_ellipses_0[slot_0] - vec4<f32>(vec2<f32>(_S137.corner_0) + vec2<f32>(0.5f), 0.0f, 0.0f);
            var falloff_1 : vec4<f32> = entryPointParams_falloffs_0[slot_0];
            batch_ellipses_0[splat_2] = ellipse_1;
            batch_falloffs_0[splat_2] = falloff_1;
            batch_colours_0[splat_2] = entryPointParams_colours_0[slot_0];
            mark_rows_0(ellipse_1, falloff_1, splat_2, f32(_S137.side_0));
            splat_2 = splat_2 + u32(128);
        }
        barrier_0();
        if(thread_2 < (words_0 * u32(16)))
        {
            fill_row_0(thread_2 * u32(9));
        }
        barrier_0();
        var word_1 : u32 = u32(0);
        var words_left_0 : u32 = u32(0);
        for(;;)
        {
            if(word_1 < words_0)
            {
                _S143 = is_open_0;
            }
            else
            {
                _S143 = false;
            }
            if(_S143)
            {
            }
            else
            {
                break;
            }
            var _S321 : u32 = atomicLoad(&(masks_0[word_1 * u32(144) + _S317]));
            var words_left_1 : u32 = (words_left_0 | ((((min(_S321, u32(1))) << (word_1)))));
            word_1 = word_1 + u32(1);
            words_left_0 = words_left_1;
        }
        var bits_3 : u32 = u32(0);
        var words_left_2 : u32 = words_left_0;
        var first_splat_0 : u32 = u32(0);
        for(;;)
        {
            var _S322 : bool;
            if(is_open_0)
            {
                _S322 = ((bits_3 | (words_left_2))) != u32(0);
            }
            else
            {
                _S322 = false;
            }
            if(_S322)
            {
            }
            else
            {
                break;
            }
            var bits_4 : u32;
            if(bits_3 == u32(0))
            {
                var word_2 : u32 = firstbitlow_0(words_left_2);
                var words_left_3 : u32 = (words_left_2 & ((words_left_2 - u32(1))));
                var _S323 : u32 = atomicLoad(&(masks_0[word_2 * u32(144) + _S317]));
                var _S324 : u32 = u32(32) * word_2;
                bits_4 = _S323;
                first_splat_0 = _S324;
                words_left_2 = words_left_3;
            }
            else
            {
                bits_4 = bits_3;
            }
            var _S325 : bool = blend_splat_0(first_splat_0 + firstbitlow_0(bits_4), vec2<f32>(Block_offset_of_0(_S137, u32(0), u32(0))), &(_S133), &(blended_1));
            var bits_5 : u32 = (bits_4 & ((bits_4 - u32(1))));
            is_open_0 = _S325;
            bits_3 = bits_5;
        }
        if(is_open_0)
        {
            atomicStore(&(open_after_0), batch_0 + u32(1));
        }
        batch_0 = batch_0 + u32(1);
    }
    var _S326 : u32 = Block_block_count_0(_S137);
    if(thread_2 >= _S326)
    {
        return;
    }
    var own_0 : Pixels_0 = blended_1[u32(0)][u32(0)];
    var _S327 : bool = has_layer_0(u32(0));
    if(_S327)
    {
        is_open_0 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        var _S328 : u32 = Block_in_partials_0(_S137, u32(0), u32(0), group_2, thread_2, &(_S133));
        entryPointParams_partials_0[_S328] = own_0.red_0;
        entryPointParams_partials_0[_S328 + _S326] = own_0.green_0;
        entryPointParams_partials_0[_S328 + u32(2) * _S326] = own_0.blue_0;
        entryPointParams_partials_0[_S328 + u32(3) * _S326] = own_0.depth_0;
        entryPointParams_partials_0[_S328 + u32(4) * _S326] = own_0.transmittance_0;
    }
    else
    {
        var _S329 : bool = has_layer_0(u32(0));
        if(_S329)
        {
            write_row_0(own_0, _S137, u32(0), u32(0), entryPointParams_0.turn_0, &(_S133));
        }
    }
    var own_1 : Pixels_0 = blended_1[u32(0)][u32(1)];
    var _S330 : bool = has_layer_0(u32(0));
    if(_S330)
    {
        is_open_0 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        var _S331 : u32 = Block_in_partials_0(_S137, u32(1), u32(0), group_2, thread_2, &(_S133));
        entryPointParams_partials_0[_S331] = own_1.red_0;
        entryPointParams_partials_0[_S331 + _S326] = own_1.green_0;
        entryPointParams_partials_0[_S331 + u32(2) * _S326] = own_1.blue_0;
        entryPointParams_partials_0[_S331 + u32(3) * _S326] = own_1.depth_0;
        entryPointParams_partials_0[_S331 + u32(4) * _S326] = own_1.transmittance_0;
    }
    else
    {
        var _S332 : bool = has_layer_0(u32(0));
        if(_S332)
        {
            write_row_0(own_1, _S137, u32(1), u32(0), entryPointParams_0.turn_0, &(_S133));
        }
    }
    var own_2 : Pixels_0 = blended_1[u32(1)][u32(0)];
    var _S333 : bool = has_layer_0(u32(1));
    if(_S333)
    {
        is_open_0 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        var _S334 : u32 = Block_in_partials_0(_S137, u32(0), u32(1), group_2, thread_2, &(_S133));
        entryPointParams_partials_0[_S334] = own_2.red_0;
        entryPointParams_partials_0[_S334 + _S326] = own_2.green_0;
        entryPointParams_partials_0[_S334 + u32(2) * _S326] = own_2.blue_0;
        entryPointParams_partials_0[_S334 + u32(3) * _S326] = own_2.depth_0;
        entryPointParams_partials_0[_S334 + u32(4) * _S326] = own_2.transmittance_0;
    }
    else
    {
        var _S335 : bool = has_layer_0(u32(1));
        if(_S335)
        {
            write_row_0(own_2, _S137, u32(0), u32(1), entryPointParams_0.turn_0, &(_S133));
        }
    }
    var own_3 : Pixels_0 = blended_1[u32(1)][u32(1)];
    var _S336 : bool = has_layer_0(u32(1));
    if(_S336)
    {
        is_open_0 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        var _S337 : u32 = Block_in_partials_0(_S137, u32(1), u32(1), group_2, thread_2, &(_S133));
        entryPointParams_partials_0[_S337] = own_3.red_0;
        entryPointParams_partials_0[_S337 + _S326] = own_3.green_0;
        entryPointParams_partials_0[_S337 + u32(2) * _S326] = own_3.blue_0;
        entryPointParams_partials_0[_S337 + u32(3) * _S326] = own_3.depth_0;
        entryPointParams_partials_0[_S337 + u32(4) * _S326] = own_3.transmittance_0;
    }
    else
    {
        var _S338 : bool = has_layer_0(u32(1));
        if(_S338)
        {
            write_row_0(own_3, _S137, u32(1), u32(1), entryPointParams_0.turn_0, &(_S133));
        }
    }
    var own_4 : Pixels_0 = blended_1[u32(2)][u32(0)];
    var _S339 : bool = has_layer_0(u32(2));
    if(_S339)
    {
        is_open_0 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        var _S340 : u32 = Block_in_partials_0(_S137, u32(0), u32(2), group_2, thread_2, &(_S133));
        entryPointParams_partials_0[_S340] = own_4.red_0;
        entryPointParams_partials_0[_S340 + _S326] = own_4.green_0;
        entryPointParams_partials_0[_S340 + u32(2) * _S326] = own_4.blue_0;
        entryPointParams_partials_0[_S340 + u32(3) * _S326] = own_4.depth_0;
        entryPointParams_partials_0[_S340 + u32(4) * _S326] = own_4.transmittance_0;
    }
    else
    {
        var _S341 : bool = has_layer_0(u32(2));
        if(_S341)
        {
            write_row_0(own_4, _S137, u32(0), u32(2), entryPointParams_0.turn_0, &(_S133));
        }
    }
    var own_5 : Pixels_0 = blended_1[u32(2)][u32(1)];
    var _S342 : bool = has_layer_0(u32(2));
    if(_S342)
    {
        is_open_0 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        var _S343 : u32 = Block_in_partials_0(_S137, u32(1), u32(2), group_2, thread_2, &(_S133));
        entryPointParams_partials_0[_S343] = own_5.red_0;
        entryPointParams_partials_0[_S343 + _S326] = own_5.green_0;
        entryPointParams_partials_0[_S343 + u32(2) * _S326] = own_5.blue_0;
        entryPointParams_partials_0[_S343 + u32(3) * _S326] = own_5.depth_0;
        entryPointParams_partials_0[_S343 + u32(4) * _S326] = own_5.transmittance_0;
    }
    else
    {
        var _S344 : bool = has_layer_0(u32(2));
        if(_S344)
        {
            write_row_0(own_5, _S137, u32(1), u32(2), entryPointParams_0.turn_0, &(_S133));
        }
    }
    var own_6 : Pixels_0 = blended_1[u32(3)][u32(0)];
    var _S345 : bool = has_layer_0(u32(3));
    if(_S345)
    {
        is_open_0 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        var _S346 : u32 = Block_in_partials_0(_S137, u32(0), u32(3), group_2, thread_2, &(_S133));
        entryPointParams_partials_0[_S346] = own_6.red_0;
        entryPointParams_partials_0[_S346 + _S326] = own_6.green_0;
        entryPointParams_partials_0[_S346 + u32(2) * _S326] = own_6.blue_0;
        entryPointParams_partials_0[_S346 + u32(3) * _S326] = own_6.depth_0;
        entryPointParams_partials_0[_S346 + u32(4) * _S326] = own_6.transmittance_0;
    }
    else
    {
        var _S347 : bool = has_layer_0(u32(3));
        if(_S347)
        {
            write_row_0(own_6, _S137, u32(0), u32(3), entryPointParams_0.turn_0, &(_S133));
        }
    }
    var own_7 : Pixels_0 = blended_1[u32(3)][u32(1)];
    var _S348 : bool = has_layer_0(u32(3));
    if(_S348)
    {
        is_open_0 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        var _S349 : u32 = Block_in_partials_0(_S137, u32(1), u32(3), group_2, thread_2, &(_S133));
        entryPointParams_partials_0[_S349] = own_7.red_0;
        entryPointParams_partials_0[_S349 + _S326] = own_7.green_0;
        entryPointParams_partials_0[_S349 + u32(2) * _S326] = own_7.blue_0;
        entryPointParams_partials_0[_S349 + u32(3) * _S326] = own_7.depth_0;
        entryPointParams_partials_0[_S349 + u32(4) * _S326] = own_7.transmittance_0;
    }
    else
    {
        var _S350 : bool = has_layer_0(u32(3));
        if(_S350)
        {
            write_row_0(own_7, _S137, u32(1), u32(3), entryPointParams_0.turn_0, &(_S133));
        }
    }
    return;
}

