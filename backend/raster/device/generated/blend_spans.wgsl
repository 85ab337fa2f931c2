// Written by tools/translate_kernels.py. Do not edit.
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
    @align(16) first_tile_0 : u32,
    @align(4) end_tile_0 : u32,
};

@binding(0) @group(0) var<uniform> entryPointParams_frame_0 : FrameConstants_std140_0;
@binding(1) @group(0) var<storage, read_write> entryPointParams_lists_0 : array<vec2<u32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_ellipses_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_falloffs_0 : array<vec4<f32>>;

@binding(4) @group(0) var<storage, read> entryPointParams_colours_0 : array<vec4<f32>>;

@binding(5) @group(0) var<storage, read> entryPointParams_limits_0 : array<u32>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_layers_0 : array<vec4<f32>>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_depths_0 : array<u32>;

@binding(8) @group(0) var<storage, read_write> entryPointParams_partials_0 : array<vec4<f32>>;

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

fn write_row_0( _S93 : Pixels_0,  _S94 : Block_0,  _S95 : u32,  _S96 : u32,  _S97 : ptr<function, FrameConstants_std140_0>)
{
    var _S98 : bool = Block_shows_0(_S94, u32(0), _S95, &((*_S97)));
    var _S99 : u32;
    if(_S98)
    {
        var _S100 : u32 = Block_in_picture_0(_S94, u32(0), _S95, _S96, &((*_S97)));
        var alpha_0 : f32 = 1.0f - _S93.transmittance_0[u32(0)];
        entryPointParams_layers_0[_S100] = vec4<f32>(_S93.red_0[u32(0)], _S93.green_0[u32(0)], _S93.blue_0[u32(0)], alpha_0);
        if(((*_S97).with_depth_0) != u32(0))
        {
            if(alpha_0 > 0.0f)
            {
                _S99 = (bitcast<u32>((_S93.depth_0[u32(0)] / alpha_0)));
            }
            else
            {
                _S99 = u32(2139095040);
            }
            entryPointParams_depths_0[_S100] = _S99;
        }
    }
    var _S101 : bool = Block_shows_0(_S94, u32(1), _S95, &((*_S97)));
    if(_S101)
    {
        var _S102 : u32 = Block_in_picture_0(_S94, u32(1), _S95, _S96, &((*_S97)));
        var alpha_1 : f32 = 1.0f - _S93.transmittance_0[u32(1)];
        entryPointParams_layers_0[_S102] = vec4<f32>(_S93.red_0[u32(1)], _S93.green_0[u32(1)], _S93.blue_0[u32(1)], alpha_1);
        if(((*_S97).with_depth_0) != u32(0))
        {
            if(alpha_1 > 0.0f)
            {
                _S99 = (bitcast<u32>((_S93.depth_0[u32(1)] / alpha_1)));
            }
            else
            {
                _S99 = u32(2139095040);
            }
            entryPointParams_depths_0[_S102] = _S99;
        }
    }
    var _S103 : bool = Block_shows_0(_S94, u32(2), _S95, &((*_S97)));
    if(_S103)
    {
        var _S104 : u32 = Block_in_picture_0(_S94, u32(2), _S95, _S96, &((*_S97)));
        var alpha_2 : f32 = 1.0f - _S93.transmittance_0[u32(2)];
        entryPointParams_layers_0[_S104] = vec4<f32>(_S93.red_0[u32(2)], _S93.green_0[u32(2)], _S93.blue_0[u32(2)], alpha_2);
        if(((*_S97).with_depth_0) != u32(0))
        {
            if(alpha_2 > 0.0f)
            {
                _S99 = (bitcast<u32>((_S93.depth_0[u32(2)] / alpha_2)));
            }
            else
            {
                _S99 = u32(2139095040);
            }
            entryPointParams_depths_0[_S104] = _S99;
        }
    }
    var _S105 : bool = Block_shows_0(_S94, u32(3), _S95, &((*_S97)));
    if(_S105)
    {
        var _S106 : u32 = Block_in_picture_0(_S94, u32(3), _S95, _S96, &((*_S97)));
        var alpha_3 : f32 = 1.0f - _S93.transmittance_0[u32(3)];
        entryPointParams_layers_0[_S106] = vec4<f32>(_S93.red_0[u32(3)], _S93.green_0[u32(3)], _S93.blue_0[u32(3)], alpha_3);
        if(((*_S97).with_depth_0) != u32(0))
        {
            if(alpha_3 > 0.0f)
            {
                _S99 = (bitcast<u32>((_S93.depth_0[u32(3)] / alpha_3)));
            }
            else
            {
                _S99 = u32(2139095040);
            }
            entryPointParams_depths_0[_S106] = _S99;
        }
    }
    return;
}

@compute
@workgroup_size(128, 1, 1)
fn blend_spans(@builtin(local_invocation_index) thread_2 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var group_2 : u32 = group_index_0(group_id_1);
    var _S107 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var _S108 : u32 = regions_in_tile_0(&(_S107));
    var _S109 : u32 = group_2 / _S108;
    var span_0 : Piece_0;
    var _S110 : bool = find_span_0(_S109, &(_S107), &(span_0));
    if(!_S110)
    {
        return;
    }
    var _S111 : Block_0 = Block_x24init_0(span_0.tile_0, group_2, thread_2, &(_S107));
    var blended_1 : array<array<Pixels_0, i32(2)>, i32(4)>;
    var _S112 : vec4<f32> = vec4<f32>(0.0f);
    var _S113 : Pixels_0 = Pixels_x24init_0(_S112, _S112, _S112, _S112, _S112, _S112);
    blended_1[u32(0)][u32(0)] = _S113;
    var _S114 : bool = has_layer_0(u32(0));
    var is_open_0 : bool;
    if(_S114)
    {
        var _S115 : bool = Block_shows_0(_S111, u32(0), u32(0), &(_S107));
        is_open_0 = _S115;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(0)][u32(0)].transmittance_0[u32(0)] = 1.0f;
        var _S116 : u32 = ((LIMIT_COUNT));
        if(_S116 != u32(0))
        {
            var _S117 : u32 = Block_in_picture_0(_S111, u32(0), u32(0), u32(0), &(_S107));
            var _S118 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S117], &(_S107));
            blended_1[u32(0)][u32(0)].limit_0[u32(0)] = _S118;
        }
    }
    var _S119 : bool = has_layer_0(u32(0));
    if(_S119)
    {
        var _S120 : bool = Block_shows_0(_S111, u32(1), u32(0), &(_S107));
        is_open_0 = _S120;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(0)][u32(0)].transmittance_0[u32(1)] = 1.0f;
        var _S121 : u32 = ((LIMIT_COUNT));
        if(_S121 != u32(0))
        {
            var _S122 : u32 = Block_in_picture_0(_S111, u32(1), u32(0), u32(0), &(_S107));
            var _S123 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S122], &(_S107));
            blended_1[u32(0)][u32(0)].limit_0[u32(1)] = _S123;
        }
    }
    var _S124 : bool = has_layer_0(u32(0));
    if(_S124)
    {
        var _S125 : bool = Block_shows_0(_S111, u32(2), u32(0), &(_S107));
        is_open_0 = _S125;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(0)][u32(0)].transmittance_0[u32(2)] = 1.0f;
        var _S126 : u32 = ((LIMIT_COUNT));
        if(_S126 != u32(0))
        {
            var _S127 : u32 = Block_in_picture_0(_S111, u32(2), u32(0), u32(0), &(_S107));
            var _S128 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S127], &(_S107));
            blended_1[u32(0)][u32(0)].limit_0[u32(2)] = _S128;
        }
    }
    var _S129 : bool = has_layer_0(u32(0));
    if(_S129)
    {
        var _S130 : bool = Block_shows_0(_S111, u32(3), u32(0), &(_S107));
        is_open_0 = _S130;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(0)][u32(0)].transmittance_0[u32(3)] = 1.0f;
        var _S131 : u32 = ((LIMIT_COUNT));
        if(_S131 != u32(0))
        {
            var _S132 : u32 = Block_in_picture_0(_S111, u32(3), u32(0), u32(0), &(_S107));
            var _S133 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S132], &(_S107));
            blended_1[u32(0)][u32(0)].limit_0[u32(3)] = _S133;
        }
    }
    blended_1[u32(0)][u32(1)] = _S113;
    var _S134 : bool = has_layer_0(u32(0));
    if(_S134)
    {
        var _S135 : bool = Block_shows_0(_S111, u32(0), u32(1), &(_S107));
        is_open_0 = _S135;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(0)][u32(1)].transmittance_0[u32(0)] = 1.0f;
        var _S136 : u32 = ((LIMIT_COUNT));
        if(_S136 != u32(0))
        {
            var _S137 : u32 = Block_in_picture_0(_S111, u32(0), u32(1), u32(0), &(_S107));
            var _S138 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S137], &(_S107));
            blended_1[u32(0)][u32(1)].limit_0[u32(0)] = _S138;
        }
    }
    var _S139 : bool = has_layer_0(u32(0));
    if(_S139)
    {
        var _S140 : bool = Block_shows_0(_S111, u32(1), u32(1), &(_S107));
        is_open_0 = _S140;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(0)][u32(1)].transmittance_0[u32(1)] = 1.0f;
        var _S141 : u32 = ((LIMIT_COUNT));
        if(_S141 != u32(0))
        {
            var _S142 : u32 = Block_in_picture_0(_S111, u32(1), u32(1), u32(0), &(_S107));
            var _S143 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S142], &(_S107));
            blended_1[u32(0)][u32(1)].limit_0[u32(1)] = _S143;
        }
    }
    var _S144 : bool = has_layer_0(u32(0));
    if(_S144)
    {
        var _S145 : bool = Block_shows_0(_S111, u32(2), u32(1), &(_S107));
        is_open_0 = _S145;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(0)][u32(1)].transmittance_0[u32(2)] = 1.0f;
        var _S146 : u32 = ((LIMIT_COUNT));
        if(_S146 != u32(0))
        {
            var _S147 : u32 = Block_in_picture_0(_S111, u32(2), u32(1), u32(0), &(_S107));
            var _S148 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S147], &(_S107));
            blended_1[u32(0)][u32(1)].limit_0[u32(2)] = _S148;
        }
    }
    var _S149 : bool = has_layer_0(u32(0));
    if(_S149)
    {
        var _S150 : bool = Block_shows_0(_S111, u32(3), u32(1), &(_S107));
        is_open_0 = _S150;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(0)][u32(1)].transmittance_0[u32(3)] = 1.0f;
        var _S151 : u32 = ((LIMIT_COUNT));
        if(_S151 != u32(0))
        {
            var _S152 : u32 = Block_in_picture_0(_S111, u32(3), u32(1), u32(0), &(_S107));
            var _S153 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S152], &(_S107));
            blended_1[u32(0)][u32(1)].limit_0[u32(3)] = _S153;
        }
    }
    blended_1[u32(1)][u32(0)] = _S113;
    var _S154 : bool = has_layer_0(u32(1));
    if(_S154)
    {
        var _S155 : bool = Block_shows_0(_S111, u32(0), u32(0), &(_S107));
        is_open_0 = _S155;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(1)][u32(0)].transmittance_0[u32(0)] = 1.0f;
        var _S156 : u32 = ((LIMIT_COUNT));
        if(_S156 != u32(0))
        {
            var _S157 : u32 = Block_in_picture_0(_S111, u32(0), u32(0), u32(1), &(_S107));
            var _S158 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S157], &(_S107));
            blended_1[u32(1)][u32(0)].limit_0[u32(0)] = _S158;
        }
    }
    var _S159 : bool = has_layer_0(u32(1));
    if(_S159)
    {
        var _S160 : bool = Block_shows_0(_S111, u32(1), u32(0), &(_S107));
        is_open_0 = _S160;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(1)][u32(0)].transmittance_0[u32(1)] = 1.0f;
        var _S161 : u32 = ((LIMIT_COUNT));
        if(_S161 != u32(0))
        {
            var _S162 : u32 = Block_in_picture_0(_S111, u32(1), u32(0), u32(1), &(_S107));
            var _S163 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S162], &(_S107));
            blended_1[u32(1)][u32(0)].limit_0[u32(1)] = _S163;
        }
    }
    var _S164 : bool = has_layer_0(u32(1));
    if(_S164)
    {
        var _S165 : bool = Block_shows_0(_S111, u32(2), u32(0), &(_S107));
        is_open_0 = _S165;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(1)][u32(0)].transmittance_0[u32(2)] = 1.0f;
        var _S166 : u32 = ((LIMIT_COUNT));
        if(_S166 != u32(0))
        {
            var _S167 : u32 = Block_in_picture_0(_S111, u32(2), u32(0), u32(1), &(_S107));
            var _S168 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S167], &(_S107));
            blended_1[u32(1)][u32(0)].limit_0[u32(2)] = _S168;
        }
    }
    var _S169 : bool = has_layer_0(u32(1));
    if(_S169)
    {
        var _S170 : bool = Block_shows_0(_S111, u32(3), u32(0), &(_S107));
        is_open_0 = _S170;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(1)][u32(0)].transmittance_0[u32(3)] = 1.0f;
        var _S171 : u32 = ((LIMIT_COUNT));
        if(_S171 != u32(0))
        {
            var _S172 : u32 = Block_in_picture_0(_S111, u32(3), u32(0), u32(1), &(_S107));
            var _S173 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S172], &(_S107));
            blended_1[u32(1)][u32(0)].limit_0[u32(3)] = _S173;
        }
    }
    blended_1[u32(1)][u32(1)] = _S113;
    var _S174 : bool = has_layer_0(u32(1));
    if(_S174)
    {
        var _S175 : bool = Block_shows_0(_S111, u32(0), u32(1), &(_S107));
        is_open_0 = _S175;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(1)][u32(1)].transmittance_0[u32(0)] = 1.0f;
        var _S176 : u32 = ((LIMIT_COUNT));
        if(_S176 != u32(0))
        {
            var _S177 : u32 = Block_in_picture_0(_S111, u32(0), u32(1), u32(1), &(_S107));
            var _S178 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S177], &(_S107));
            blended_1[u32(1)][u32(1)].limit_0[u32(0)] = _S178;
        }
    }
    var _S179 : bool = has_layer_0(u32(1));
    if(_S179)
    {
        var _S180 : bool = Block_shows_0(_S111, u32(1), u32(1), &(_S107));
        is_open_0 = _S180;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(1)][u32(1)].transmittance_0[u32(1)] = 1.0f;
        var _S181 : u32 = ((LIMIT_COUNT));
        if(_S181 != u32(0))
        {
            var _S182 : u32 = Block_in_picture_0(_S111, u32(1), u32(1), u32(1), &(_S107));
            var _S183 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S182], &(_S107));
            blended_1[u32(1)][u32(1)].limit_0[u32(1)] = _S183;
        }
    }
    var _S184 : bool = has_layer_0(u32(1));
    if(_S184)
    {
        var _S185 : bool = Block_shows_0(_S111, u32(2), u32(1), &(_S107));
        is_open_0 = _S185;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(1)][u32(1)].transmittance_0[u32(2)] = 1.0f;
        var _S186 : u32 = ((LIMIT_COUNT));
        if(_S186 != u32(0))
        {
            var _S187 : u32 = Block_in_picture_0(_S111, u32(2), u32(1), u32(1), &(_S107));
            var _S188 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S187], &(_S107));
            blended_1[u32(1)][u32(1)].limit_0[u32(2)] = _S188;
        }
    }
    var _S189 : bool = has_layer_0(u32(1));
    if(_S189)
    {
        var _S190 : bool = Block_shows_0(_S111, u32(3), u32(1), &(_S107));
        is_open_0 = _S190;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(1)][u32(1)].transmittance_0[u32(3)] = 1.0f;
        var _S191 : u32 = ((LIMIT_COUNT));
        if(_S191 != u32(0))
        {
            var _S192 : u32 = Block_in_picture_0(_S111, u32(3), u32(1), u32(1), &(_S107));
            var _S193 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S192], &(_S107));
            blended_1[u32(1)][u32(1)].limit_0[u32(3)] = _S193;
        }
    }
    blended_1[u32(2)][u32(0)] = _S113;
    var _S194 : bool = has_layer_0(u32(2));
    if(_S194)
    {
        var _S195 : bool = Block_shows_0(_S111, u32(0), u32(0), &(_S107));
        is_open_0 = _S195;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(2)][u32(0)].transmittance_0[u32(0)] = 1.0f;
        var _S196 : u32 = ((LIMIT_COUNT));
        if(_S196 != u32(0))
        {
            var _S197 : u32 = Block_in_picture_0(_S111, u32(0), u32(0), u32(2), &(_S107));
            var _S198 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S197], &(_S107));
            blended_1[u32(2)][u32(0)].limit_0[u32(0)] = _S198;
        }
    }
    var _S199 : bool = has_layer_0(u32(2));
    if(_S199)
    {
        var _S200 : bool = Block_shows_0(_S111, u32(1), u32(0), &(_S107));
        is_open_0 = _S200;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(2)][u32(0)].transmittance_0[u32(1)] = 1.0f;
        var _S201 : u32 = ((LIMIT_COUNT));
        if(_S201 != u32(0))
        {
            var _S202 : u32 = Block_in_picture_0(_S111, u32(1), u32(0), u32(2), &(_S107));
            var _S203 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S202], &(_S107));
            blended_1[u32(2)][u32(0)].limit_0[u32(1)] = _S203;
        }
    }
    var _S204 : bool = has_layer_0(u32(2));
    if(_S204)
    {
        var _S205 : bool = Block_shows_0(_S111, u32(2), u32(0), &(_S107));
        is_open_0 = _S205;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(2)][u32(0)].transmittance_0[u32(2)] = 1.0f;
        var _S206 : u32 = ((LIMIT_COUNT));
        if(_S206 != u32(0))
        {
            var _S207 : u32 = Block_in_picture_0(_S111, u32(2), u32(0), u32(2), &(_S107));
            var _S208 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S207], &(_S107));
            blended_1[u32(2)][u32(0)].limit_0[u32(2)] = _S208;
        }
    }
    var _S209 : bool = has_layer_0(u32(2));
    if(_S209)
    {
        var _S210 : bool = Block_shows_0(_S111, u32(3), u32(0), &(_S107));
        is_open_0 = _S210;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(2)][u32(0)].transmittance_0[u32(3)] = 1.0f;
        var _S211 : u32 = ((LIMIT_COUNT));
        if(_S211 != u32(0))
        {
            var _S212 : u32 = Block_in_picture_0(_S111, u32(3), u32(0), u32(2), &(_S107));
            var _S213 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S212], &(_S107));
            blended_1[u32(2)][u32(0)].limit_0[u32(3)] = _S213;
        }
    }
    blended_1[u32(2)][u32(1)] = _S113;
    var _S214 : bool = has_layer_0(u32(2));
    if(_S214)
    {
        var _S215 : bool = Block_shows_0(_S111, u32(0), u32(1), &(_S107));
        is_open_0 = _S215;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(2)][u32(1)].transmittance_0[u32(0)] = 1.0f;
        var _S216 : u32 = ((LIMIT_COUNT));
        if(_S216 != u32(0))
        {
            var _S217 : u32 = Block_in_picture_0(_S111, u32(0), u32(1), u32(2), &(_S107));
            var _S218 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S217], &(_S107));
            blended_1[u32(2)][u32(1)].limit_0[u32(0)] = _S218;
        }
    }
    var _S219 : bool = has_layer_0(u32(2));
    if(_S219)
    {
        var _S220 : bool = Block_shows_0(_S111, u32(1), u32(1), &(_S107));
        is_open_0 = _S220;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(2)][u32(1)].transmittance_0[u32(1)] = 1.0f;
        var _S221 : u32 = ((LIMIT_COUNT));
        if(_S221 != u32(0))
        {
            var _S222 : u32 = Block_in_picture_0(_S111, u32(1), u32(1), u32(2), &(_S107));
            var _S223 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S222], &(_S107));
            blended_1[u32(2)][u32(1)].limit_0[u32(1)] = _S223;
        }
    }
    var _S224 : bool = has_layer_0(u32(2));
    if(_S224)
    {
        var _S225 : bool = Block_shows_0(_S111, u32(2), u32(1), &(_S107));
        is_open_0 = _S225;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(2)][u32(1)].transmittance_0[u32(2)] = 1.0f;
        var _S226 : u32 = ((LIMIT_COUNT));
        if(_S226 != u32(0))
        {
            var _S227 : u32 = Block_in_picture_0(_S111, u32(2), u32(1), u32(2), &(_S107));
            var _S228 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S227], &(_S107));
            blended_1[u32(2)][u32(1)].limit_0[u32(2)] = _S228;
        }
    }
    var _S229 : bool = has_layer_0(u32(2));
    if(_S229)
    {
        var _S230 : bool = Block_shows_0(_S111, u32(3), u32(1), &(_S107));
        is_open_0 = _S230;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(2)][u32(1)].transmittance_0[u32(3)] = 1.0f;
        var _S231 : u32 = ((LIMIT_COUNT));
        if(_S231 != u32(0))
        {
            var _S232 : u32 = Block_in_picture_0(_S111, u32(3), u32(1), u32(2), &(_S107));
            var _S233 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S232], &(_S107));
            blended_1[u32(2)][u32(1)].limit_0[u32(3)] = _S233;
        }
    }
    blended_1[u32(3)][u32(0)] = _S113;
    var _S234 : bool = has_layer_0(u32(3));
    if(_S234)
    {
        var _S235 : bool = Block_shows_0(_S111, u32(0), u32(0), &(_S107));
        is_open_0 = _S235;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(3)][u32(0)].transmittance_0[u32(0)] = 1.0f;
        var _S236 : u32 = ((LIMIT_COUNT));
        if(_S236 != u32(0))
        {
            var _S237 : u32 = Block_in_picture_0(_S111, u32(0), u32(0), u32(3), &(_S107));
            var _S238 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S237], &(_S107));
            blended_1[u32(3)][u32(0)].limit_0[u32(0)] = _S238;
        }
    }
    var _S239 : bool = has_layer_0(u32(3));
    if(_S239)
    {
        var _S240 : bool = Block_shows_0(_S111, u32(1), u32(0), &(_S107));
        is_open_0 = _S240;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(3)][u32(0)].transmittance_0[u32(1)] = 1.0f;
        var _S241 : u32 = ((LIMIT_COUNT));
        if(_S241 != u32(0))
        {
            var _S242 : u32 = Block_in_picture_0(_S111, u32(1), u32(0), u32(3), &(_S107));
            var _S243 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S242], &(_S107));
            blended_1[u32(3)][u32(0)].limit_0[u32(1)] = _S243;
        }
    }
    var _S244 : bool = has_layer_0(u32(3));
    if(_S244)
    {
        var _S245 : bool = Block_shows_0(_S111, u32(2), u32(0), &(_S107));
        is_open_0 = _S245;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(3)][u32(0)].transmittance_0[u32(2)] = 1.0f;
        var _S246 : u32 = ((LIMIT_COUNT));
        if(_S246 != u32(0))
        {
            var _S247 : u32 = Block_in_picture_0(_S111, u32(2), u32(0), u32(3), &(_S107));
            var _S248 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S247], &(_S107));
            blended_1[u32(3)][u32(0)].limit_0[u32(2)] = _S248;
        }
    }
    var _S249 : bool = has_layer_0(u32(3));
    if(_S249)
    {
        var _S250 : bool = Block_shows_0(_S111, u32(3), u32(0), &(_S107));
        is_open_0 = _S250;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(3)][u32(0)].transmittance_0[u32(3)] = 1.0f;
        var _S251 : u32 = ((LIMIT_COUNT));
        if(_S251 != u32(0))
        {
            var _S252 : u32 = Block_in_picture_0(_S111, u32(3), u32(0), u32(3), &(_S107));
            var _S253 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S252], &(_S107));
            blended_1[u32(3)][u32(0)].limit_0[u32(3)] = _S253;
        }
    }
    blended_1[u32(3)][u32(1)] = _S113;
    var _S254 : bool = has_layer_0(u32(3));
    if(_S254)
    {
        var _S255 : bool = Block_shows_0(_S111, u32(0), u32(1), &(_S107));
        is_open_0 = _S255;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(3)][u32(1)].transmittance_0[u32(0)] = 1.0f;
        var _S256 : u32 = ((LIMIT_COUNT));
        if(_S256 != u32(0))
        {
            var _S257 : u32 = Block_in_picture_0(_S111, u32(0), u32(1), u32(3), &(_S107));
            var _S258 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S257], &(_S107));
            blended_1[u32(3)][u32(1)].limit_0[u32(0)] = _S258;
        }
    }
    var _S259 : bool = has_layer_0(u32(3));
    if(_S259)
    {
        var _S260 : bool = Block_shows_0(_S111, u32(1), u32(1), &(_S107));
        is_open_0 = _S260;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(3)][u32(1)].transmittance_0[u32(1)] = 1.0f;
        var _S261 : u32 = ((LIMIT_COUNT));
        if(_S261 != u32(0))
        {
            var _S262 : u32 = Block_in_picture_0(_S111, u32(1), u32(1), u32(3), &(_S107));
            var _S263 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S262], &(_S107));
            blended_1[u32(3)][u32(1)].limit_0[u32(1)] = _S263;
        }
    }
    var _S264 : bool = has_layer_0(u32(3));
    if(_S264)
    {
        var _S265 : bool = Block_shows_0(_S111, u32(2), u32(1), &(_S107));
        is_open_0 = _S265;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(3)][u32(1)].transmittance_0[u32(2)] = 1.0f;
        var _S266 : u32 = ((LIMIT_COUNT));
        if(_S266 != u32(0))
        {
            var _S267 : u32 = Block_in_picture_0(_S111, u32(2), u32(1), u32(3), &(_S107));
            var _S268 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S267], &(_S107));
            blended_1[u32(3)][u32(1)].limit_0[u32(2)] = _S268;
        }
    }
    var _S269 : bool = has_layer_0(u32(3));
    if(_S269)
    {
        var _S270 : bool = Block_shows_0(_S111, u32(3), u32(1), &(_S107));
        is_open_0 = _S270;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        blended_1[u32(3)][u32(1)].transmittance_0[u32(3)] = 1.0f;
        var _S271 : u32 = ((LIMIT_COUNT));
        if(_S271 != u32(0))
        {
            var _S272 : u32 = Block_in_picture_0(_S111, u32(3), u32(1), u32(3), &(_S107));
            var _S273 : f32 = nearness_of_limit_0(entryPointParams_limits_0[_S272], &(_S107));
            blended_1[u32(3)][u32(1)].limit_0[u32(3)] = _S273;
        }
    }
    var _S274 : bool = Block_shows_0(_S111, u32(0), u32(0), &(_S107));
    var _S275 : u32 = _S111.place_0.y * u32(9) + _S111.place_0.x;
    if(thread_2 == u32(0))
    {
        atomicStore(&(open_after_0), u32(0));
    }
    var batch_0 : u32 = u32(0);
    is_open_0 = _S274;
    for(;;)
    {
        var _S276 : u32 = batch_0 * u32(256);
        if(_S276 < (span_0.count_0))
        {
        }
        else
        {
            break;
        }
        var _S277 : u32 = min(span_0.count_0 - _S276, u32(256));
        var words_0 : u32 = divide_up_0(_S277, u32(32));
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
            atomicStore(&(masks_0[word_0 * u32(144) + _S275]), u32(0));
            word_0 = word_0 + u32(1);
        }
        barrier_0();
        var _S278 : u32 = atomicLoad(&(open_after_0));
        if(_S278 != batch_0)
        {
            break;
        }
        var splat_2 : u32 = thread_2;
        for(;;)
        {
            if(splat_2 < _S277)
            {
            }
            else
            {
                break;
            }
            var slot_0 : u32 = entryPointParams_lists_0[span_0.list_start_0 + span_0.offset_0 + _S276 + splat_2].y;
            var ellipse_1 : vec4<f32> = entryPointParams_ellipses_0[slot_0] - vec4<f32>(vec2<f32>(_S111.corner_0) + vec2<f32>(0.5f), 0.0f, 0.0f);
            var falloff_1 : vec4<f32> = entryPointParams_falloffs_0[slot_0];
            batch_ellipses_0[splat_2] = ellipse_1;
            batch_falloffs_0[splat_2] = falloff_1;
            batch_colours_0[splat_2] = entryPointParams_colours_0[slot_0];
            mark_rows_0(ellipse_1, falloff_1, splat_2, f32(_S111.side_0));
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
            var _S279 : bool;
            if(word_1 < words_0)
            {
                _S279 = is_open_0;
            }
            else
            {
                _S279 = false;
            }
            if(_S279)
            {
            }
            else
            {
                break;
            }
            var _S280 : u32 = atomicLoad(&(masks_0[word_1 * u32(144) + _S275]));
            var words_left_1 : u32 = (words_left_0 | ((((min(_S280, u32(1))) << (word_1)))));
            word_1 = word_1 + u32(1);
            words_left_0 = words_left_1;
        }
        var bits_3 : u32 = u32(0);
        var words_left_2 : u32 = words_left_0;
        var first_splat_0 : u32 = u32(0);
        for(;;)
        {
            var _S281 : bool;
            if(is_open_0)
            {
                _S281 = ((bits_3 | (words_left_2))) != u32(0);
            }
            else
            {
                _S281 = false;
            }
            if(_S281)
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
                var _S282 : u32 = atomicLoad(&(masks_0[word_2 * u32(144) + _S275]));
                var _S283 : u32 = u32(32) * word_2;
                bits_4 = _S282;
                first_splat_0 = _S283;
                words_left_2 = words_left_3;
            }
            else
            {
                bits_4 = bits_3;
            }
            var _S284 : bool = blend_splat_0(first_splat_0 + firstbitlow_0(bits_4), vec2<f32>(Block_offset_of_0(_S111, u32(0), u32(0))), &(_S107), &(blended_1));
            var bits_5 : u32 = (bits_4 & ((bits_4 - u32(1))));
            is_open_0 = _S284;
            bits_3 = bits_5;
        }
        if(is_open_0)
        {
            atomicStore(&(open_after_0), batch_0 + u32(1));
        }
        batch_0 = batch_0 + u32(1);
    }
    var _S285 : u32 = Block_block_count_0(_S111);
    if(thread_2 >= _S285)
    {
        return;
    }
    var own_0 : Pixels_0 = blended_1[u32(0)][u32(0)];
    var _S286 : bool = has_layer_0(u32(0));
    if(_S286)
    {
        is_open_0 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        var _S287 : u32 = Block_in_partials_0(_S111, u32(0), u32(0), group_2, thread_2, &(_S107));
        entryPointParams_partials_0[_S287] = own_0.red_0;
        entryPointParams_partials_0[_S287 + _S285] = own_0.green_0;
        entryPointParams_partials_0[_S287 + u32(2) * _S285] = own_0.blue_0;
        entryPointParams_partials_0[_S287 + u32(3) * _S285] = own_0.depth_0;
        entryPointParams_partials_0[_S287 + u32(4) * _S285] = own_0.transmittance_0;
    }
    else
    {
        var _S288 : bool = has_layer_0(u32(0));
        if(_S288)
        {
            write_row_0(own_0, _S111, u32(0), u32(0), &(_S107));
        }
    }
    var own_1 : Pixels_0 = blended_1[u32(0)][u32(1)];
    var _S289 : bool = has_layer_0(u32(0));
    if(_S289)
    {
        is_open_0 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        var _S290 : u32 = Block_in_partials_0(_S111, u32(1), u32(0), group_2, thread_2, &(_S107));
        entryPointParams_partials_0[_S290] = own_1.red_0;
        entryPointParams_partials_0[_S290 + _S285] = own_1.green_0;
        entryPointParams_partials_0[_S290 + u32(2) * _S285] = own_1.blue_0;
        entryPointParams_partials_0[_S290 + u32(3) * _S285] = own_1.depth_0;
        entryPointParams_partials_0[_S290 + u32(4) * _S285] = own_1.transmittance_0;
    }
    else
    {
        var _S291 : bool = has_layer_0(u32(0));
        if(_S291)
        {
            write_row_0(own_1, _S111, u32(1), u32(0), &(_S107));
        }
    }
    var own_2 : Pixels_0 = blended_1[u32(1)][u32(0)];
    var _S292 : bool = has_layer_0(u32(1));
    if(_S292)
    {
        is_open_0 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        var _S293 : u32 = Block_in_partials_0(_S111, u32(0), u32(1), group_2, thread_2, &(_S107));
        entryPointParams_partials_0[_S293] = own_2.red_0;
        entryPointParams_partials_0[_S293 + _S285] = own_2.green_0;
        entryPointParams_partials_0[_S293 + u32(2) * _S285] = own_2.blue_0;
        entryPointParams_partials_0[_S293 + u32(3) * _S285] = own_2.depth_0;
        entryPointParams_partials_0[_S293 + u32(4) * _S285] = own_2.transmittance_0;
    }
    else
    {
        var _S294 : bool = has_layer_0(u32(1));
        if(_S294)
        {
            write_row_0(own_2, _S111, u32(0), u32(1), &(_S107));
        }
    }
    var own_3 : Pixels_0 = blended_1[u32(1)][u32(1)];
    var _S295 : bool = has_layer_0(u32(1));
    if(_S295)
    {
        is_open_0 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        var _S296 : u32 = Block_in_partials_0(_S111, u32(1), u32(1), group_2, thread_2, &(_S107));
        entryPointParams_partials_0[_S296] = own_3.red_0;
        entryPointParams_partials_0[_S296 + _S285] = own_3.green_0;
        entryPointParams_partials_0[_S296 + u32(2) * _S285] = own_3.blue_0;
        entryPointParams_partials_0[_S296 + u32(3) * _S285] = own_3.depth_0;
        entryPointParams_partials_0[_S296 + u32(4) * _S285] = own_3.transmittance_0;
    }
    else
    {
        var _S297 : bool = has_layer_0(u32(1));
        if(_S297)
        {
            write_row_0(own_3, _S111, u32(1), u32(1), &(_S107));
        }
    }
    var own_4 : Pixels_0 = blended_1[u32(2)][u32(0)];
    var _S298 : bool = has_layer_0(u32(2));
    if(_S298)
    {
        is_open_0 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        var _S299 : u32 = Block_in_partials_0(_S111, u32(0), u32(2), group_2, thread_2, &(_S107));
        entryPointParams_partials_0[_S299] = own_4.red_0;
        entryPointParams_partials_0[_S299 + _S285] = own_4.green_0;
        entryPointParams_partials_0[_S299 + u32(2) * _S285] = own_4.blue_0;
        entryPointParams_partials_0[_S299 + u32(3) * _S285] = own_4.depth_0;
        entryPointParams_partials_0[_S299 + u32(4) * _S285] = own_4.transmittance_0;
    }
    else
    {
        var _S300 : bool = has_layer_0(u32(2));
        if(_S300)
        {
            write_row_0(own_4, _S111, u32(0), u32(2), &(_S107));
        }
    }
    var own_5 : Pixels_0 = blended_1[u32(2)][u32(1)];
    var _S301 : bool = has_layer_0(u32(2));
    if(_S301)
    {
        is_open_0 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        var _S302 : u32 = Block_in_partials_0(_S111, u32(1), u32(2), group_2, thread_2, &(_S107));
        entryPointParams_partials_0[_S302] = own_5.red_0;
        entryPointParams_partials_0[_S302 + _S285] = own_5.green_0;
        entryPointParams_partials_0[_S302 + u32(2) * _S285] = own_5.blue_0;
        entryPointParams_partials_0[_S302 + u32(3) * _S285] = own_5.depth_0;
        entryPointParams_partials_0[_S302 + u32(4) * _S285] = own_5.transmittance_0;
    }
    else
    {
        var _S303 : bool = has_layer_0(u32(2));
        if(_S303)
        {
            write_row_0(own_5, _S111, u32(1), u32(2), &(_S107));
        }
    }
    var own_6 : Pixels_0 = blended_1[u32(3)][u32(0)];
    var _S304 : bool = has_layer_0(u32(3));
    if(_S304)
    {
        is_open_0 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        var _S305 : u32 = Block_in_partials_0(_S111, u32(0), u32(3), group_2, thread_2, &(_S107));
        entryPointParams_partials_0[_S305] = own_6.red_0;
        entryPointParams_partials_0[_S305 + _S285] = own_6.green_0;
        entryPointParams_partials_0[_S305 + u32(2) * _S285] = own_6.blue_0;
        entryPointParams_partials_0[_S305 + u32(3) * _S285] = own_6.depth_0;
        entryPointParams_partials_0[_S305 + u32(4) * _S285] = own_6.transmittance_0;
    }
    else
    {
        var _S306 : bool = has_layer_0(u32(3));
        if(_S306)
        {
            write_row_0(own_6, _S111, u32(0), u32(3), &(_S107));
        }
    }
    var own_7 : Pixels_0 = blended_1[u32(3)][u32(1)];
    var _S307 : bool = has_layer_0(u32(3));
    if(_S307)
    {
        is_open_0 = span_0.is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        var _S308 : u32 = Block_in_partials_0(_S111, u32(1), u32(3), group_2, thread_2, &(_S107));
        entryPointParams_partials_0[_S308] = own_7.red_0;
        entryPointParams_partials_0[_S308 + _S285] = own_7.green_0;
        entryPointParams_partials_0[_S308 + u32(2) * _S285] = own_7.blue_0;
        entryPointParams_partials_0[_S308 + u32(3) * _S285] = own_7.depth_0;
        entryPointParams_partials_0[_S308 + u32(4) * _S285] = own_7.transmittance_0;
    }
    else
    {
        var _S309 : bool = has_layer_0(u32(3));
        if(_S309)
        {
            write_row_0(own_7, _S111, u32(1), u32(3), &(_S107));
        }
    }
    return;
}

