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

@binding(3) @group(0) var<storage, read_write> entryPointParams_layers_0 : array<vec4<f32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_depths_0 : array<u32>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_receipts_0 : array<atomic<u32>>;

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S1 : u32 = firstLeadingBit(value_0);
    return _S1;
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
    var _S2 : u32 = (*frame_2).tile_shift_0;
    var _S3 : u32 = region_side_0(&((*frame_2)));
    return _S2 - firstbithigh_0(_S3);
}

fn region_shift_1( frame_3 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var _S4 : u32 = (*frame_3).tile_shift_0;
    var _S5 : u32 = region_side_0(&((*frame_3)));
    return _S4 - firstbithigh_0(_S5);
}

fn piece_of_0( group_0 : u32,  frame_4 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var _S6 : u32 = region_shift_1(&((*frame_4)));
    return (group_0 >> ((u32(2) * _S6)));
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
    var _S7 : Piece_0;
    _S7.tile_0 = tile_1;
    _S7.list_start_0 = list_start_1;
    _S7.length_0 = length_1;
    _S7.offset_0 = offset_1;
    _S7.count_0 = count_1;
    _S7.is_one_of_several_0 = is_one_of_several_1;
    return _S7;
}

fn region_offset_0( group_1 : u32,  frame_5 : ptr<function, FrameConstants_std140_0>) -> vec2<u32>
{
    var _S8 : u32 = region_shift_1(&((*frame_5)));
    return ((vec2<u32>(group_1, (group_1 >> (_S8))) & (vec2<u32>((((u32(1) << (_S8))) - u32(1)))))) * vec2<u32>(u32(16));
}

fn block_place_0( thread_0 : u32) -> vec2<u32>
{
    return vec2<u32>(thread_0 % u32(4) + thread_0 / u32(32) % u32(2) * u32(4), thread_0 / u32(4) % u32(8) + thread_0 / u32(64) * u32(8));
}

fn block_count_0( frame_6 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var _S9 : u32 = region_side_1(&((*frame_6)));
    return _S9 * _S9 / u32(2);
}

struct Block_0
{
     region_0 : vec2<u32>,
     first_pixel_0 : vec2<u32>,
     columns_0 : u32,
};

fn Block_x24init_0( tile_2 : u32,  group_2 : u32,  thread_1 : u32,  frame_7 : ptr<function, FrameConstants_std140_0>) -> Block_0
{
    var _S10 : u32 = (*frame_7).tiles_across_0;
    var _S11 : u32 = tile_2 % (*frame_7).tiles_across_0;
    var _S12 : u32 = tile_2 / _S10;
    var tile_corner_0 : vec2<u32> = (vec2<u32>(_S11, _S12) << (vec2<u32>((*frame_7).tile_shift_0)));
    var _S13 : Block_0;
    var _S14 : vec2<u32> = region_offset_0(group_2, &((*frame_7)));
    var _S15 : vec2<u32> = tile_corner_0 + _S14;
    _S13.region_0 = _S15;
    _S13.first_pixel_0 = _S15 + block_place_0(thread_1) * vec2<u32>(u32(2), u32(1));
    var _S16 : u32 = block_count_0(&((*frame_7)));
    var shows_0 : bool;
    if(thread_1 < _S16)
    {
        shows_0 = (_S13.first_pixel_0.x) < ((*frame_7).width_0);
    }
    else
    {
        shows_0 = false;
    }
    if(shows_0)
    {
        shows_0 = (_S13.first_pixel_0.y) < ((*frame_7).height_0);
    }
    else
    {
        shows_0 = false;
    }
    var _S17 : u32;
    if(shows_0)
    {
        _S17 = min((*frame_7).width_0 - _S13.first_pixel_0.x, u32(2));
    }
    else
    {
        _S17 = u32(0);
    }
    _S13.columns_0 = _S17;
    return _S13;
}

struct Pixels_0
{
     red_0 : vec2<f32>,
     green_0 : vec2<f32>,
     blue_0 : vec2<f32>,
     depth_0 : vec2<f32>,
     transmittance_0 : vec2<f32>,
     limit_0 : vec2<f32>,
};

fn Pixels_x24init_0( red_1 : vec2<f32>,  green_1 : vec2<f32>,  blue_1 : vec2<f32>,  depth_1 : vec2<f32>,  transmittance_1 : vec2<f32>,  limit_1 : vec2<f32>) -> Pixels_0
{
    var _S18 : Pixels_0;
    _S18.red_0 = red_1;
    _S18.green_0 = green_1;
    _S18.blue_0 = blue_1;
    _S18.depth_0 = depth_1;
    _S18.transmittance_0 = transmittance_1;
    _S18.limit_0 = limit_1;
    return _S18;
}

fn Block_in_picture_0( this_0 : Block_0,  column_0 : u32,  layer_0 : u32,  frame_8 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return (layer_0 * (*frame_8).height_0 + this_0.first_pixel_0.y) * (*frame_8).width_0 + this_0.first_pixel_0.x + column_0;
}

fn divide_up_0( dividend_0 : u32,  divisor_0 : u32) -> u32
{
    var _S19 : u32 = (dividend_0 + (divisor_0 - u32(1))) / divisor_0;
    return _S19;
}

fn Pixels_is_open_0( this_1 : Pixels_0,  frame_9 : ptr<function, FrameConstants_std140_0>) -> bool
{
    return (max(this_1.transmittance_0.x, this_1.transmittance_0.y)) >= ((*frame_9).stop_transmittance_0);
}

struct Partial_0
{
     first_0 : u32,
     step_0 : u32,
};

fn Partial_x24init_0( group_3 : u32,  thread_2 : u32,  layer_1 : u32,  frame_10 : ptr<function, FrameConstants_std140_0>) -> Partial_0
{
    var _S20 : Partial_0;
    var _S21 : u32 = block_count_0(&((*frame_10)));
    _S20.step_0 = _S21;
    _S20.first_0 = (*frame_10).first_partial_0 + (group_3 * (*frame_10).layer_count_0 + layer_1) * u32(5) * _S21 + thread_2;
    return _S20;
}

fn find_piece_0( _S22 : u32,  _S23 : u32,  _S24 : u32,  _S25 : u32,  _S26 : ptr<function, FrameConstants_std140_0>,  _S27 : ptr<function, Piece_0>) -> bool
{
    (*_S27) = Piece_x24init_0(u32(0), u32(0), u32(0), u32(0), u32(0), false);
    var is_in_table_0 : bool = _S22 < _S25;
    var _S28 : bool;
    if((entryPointParams_lists_0[u32(0)].x) == u32(0))
    {
        _S28 = true;
    }
    else
    {
        _S28 = _S22 >= (_S25 + (*_S26).end_tile_0 - (*_S26).first_tile_0);
    }
    if(_S28)
    {
        return false;
    }
    var entry_0 : vec2<u32>;
    if(is_in_table_0)
    {
        entry_0 = entryPointParams_lists_0[_S24 + _S22];
    }
    else
    {
        entry_0 = vec2<u32>((*_S26).first_tile_0 + _S22 - _S25, u32(0));
    }
    var _S29 : u32 = entry_0.x;
    var _S30 : u32 = entryPointParams_lists_0[u32(2) + _S29].y;
    var _S31 : u32 = entry_0.y * _S23;
    (*_S27) = Piece_x24init_0(_S29, entryPointParams_lists_0[u32(2) + _S29].x, _S30, _S31, min(_S30 - _S31, _S23), is_in_table_0);
    if(is_in_table_0)
    {
        _S28 = true;
    }
    else
    {
        _S28 = _S30 <= _S23;
    }
    return _S28;
}

fn find_span_0( _S32 : u32,  _S33 : ptr<function, FrameConstants_std140_0>,  _S34 : ptr<function, Piece_0>) -> bool
{
    var _S35 : bool = find_piece_0(_S32, u32(4096), (*_S33).first_long_span_0, entryPointParams_lists_0[u32(1)].y, &((*_S33)), &((*_S34)));
    return _S35;
}

fn sign_receipt_0( _S36 : u32,  _S37 : vec3<u32>)
{
    if(_S36 == u32(0))
    {
        var _S38 : u32 = atomicAdd(&(entryPointParams_receipts_0[_S37.x % u32(64)]), u32(1));
    }
    return;
}

fn read_block_0( _S39 : Block_0,  _S40 : u32,  _S41 : u32,  _S42 : ptr<function, FrameConstants_std140_0>) -> Pixels_0
{
    var _S43 : vec2<f32> = vec2<f32>(0.0f);
    var pixels_0 : Pixels_0 = Pixels_x24init_0(_S43, _S43, _S43, _S43, _S43, _S43);
    var state_0 : vec4<f32>;
    var _S44 : bool;
    if(u32(0) < (_S39.columns_0))
    {
        var _S45 : u32 = Block_in_picture_0(_S39, u32(0), _S40, &((*_S42)));
        const _S46 : vec4<f32> = vec4<f32>(0.0f, 0.0f, 0.0f, 1.0f);
        var _S47 : bool = _S41 > u32(0);
        if(_S47)
        {
            state_0 = entryPointParams_layers_0[_S45];
        }
        else
        {
            state_0 = _S46;
        }
        pixels_0.red_0[u32(0)] = state_0.x;
        pixels_0.green_0[u32(0)] = state_0.y;
        pixels_0.blue_0[u32(0)] = state_0.z;
        pixels_0.transmittance_0[u32(0)] = state_0.w;
        if(_S47)
        {
            _S44 = ((*_S42).with_depth_0) != u32(0);
        }
        else
        {
            _S44 = false;
        }
        if(_S44)
        {
            pixels_0.depth_0[u32(0)] = (bitcast<f32>((entryPointParams_depths_0[_S45])));
        }
    }
    if(u32(1) < (_S39.columns_0))
    {
        var _S48 : u32 = Block_in_picture_0(_S39, u32(1), _S40, &((*_S42)));
        const _S49 : vec4<f32> = vec4<f32>(0.0f, 0.0f, 0.0f, 1.0f);
        var _S50 : bool = _S41 > u32(0);
        if(_S50)
        {
            state_0 = entryPointParams_layers_0[_S48];
        }
        else
        {
            state_0 = _S49;
        }
        pixels_0.red_0[u32(1)] = state_0.x;
        pixels_0.green_0[u32(1)] = state_0.y;
        pixels_0.blue_0[u32(1)] = state_0.z;
        pixels_0.transmittance_0[u32(1)] = state_0.w;
        if(_S50)
        {
            _S44 = ((*_S42).with_depth_0) != u32(0);
        }
        else
        {
            _S44 = false;
        }
        if(_S44)
        {
            pixels_0.depth_0[u32(1)] = (bitcast<f32>((entryPointParams_depths_0[_S48])));
        }
    }
    return pixels_0;
}

fn Partial_read_0( _S51 : Partial_0) -> Pixels_0
{
    return Pixels_x24init_0((bitcast<vec2<f32>>((entryPointParams_lists_0[_S51.first_0]))), (bitcast<vec2<f32>>((entryPointParams_lists_0[_S51.first_0 + _S51.step_0]))), (bitcast<vec2<f32>>((entryPointParams_lists_0[_S51.first_0 + u32(2) * _S51.step_0]))), (bitcast<vec2<f32>>((entryPointParams_lists_0[_S51.first_0 + u32(3) * _S51.step_0]))), (bitcast<vec2<f32>>((entryPointParams_lists_0[_S51.first_0 + u32(4) * _S51.step_0]))), vec2<f32>(vec2<i32>(i32(0))));
}

fn write_block_0( _S52 : Pixels_0,  _S53 : Block_0,  _S54 : u32,  _S55 : u32,  _S56 : ptr<function, FrameConstants_std140_0>)
{
    var _S57 : bool = (_S55 + u32(1)) == ((*_S56).slab_count_0);
    var _S58 : f32;
    var _S59 : u32;
    if(u32(0) < (_S53.columns_0))
    {
        var _S60 : u32 = Block_in_picture_0(_S53, u32(0), _S54, &((*_S56)));
        var alpha_0 : f32 = 1.0f - _S52.transmittance_0[u32(0)];
        if(_S57)
        {
            _S58 = alpha_0;
        }
        else
        {
            _S58 = _S52.transmittance_0[u32(0)];
        }
        entryPointParams_layers_0[_S60] = vec4<f32>(_S52.red_0[u32(0)], _S52.green_0[u32(0)], _S52.blue_0[u32(0)], _S58);
        if(((*_S56).with_depth_0) != u32(0))
        {
            if(!_S57)
            {
                _S59 = (bitcast<u32>((_S52.depth_0[u32(0)])));
            }
            else
            {
                if(alpha_0 > 0.0f)
                {
                    _S59 = (bitcast<u32>((_S52.depth_0[u32(0)] / alpha_0)));
                }
                else
                {
                    _S59 = u32(2139095040);
                }
            }
            entryPointParams_depths_0[_S60] = _S59;
        }
    }
    if(u32(1) < (_S53.columns_0))
    {
        var _S61 : u32 = Block_in_picture_0(_S53, u32(1), _S54, &((*_S56)));
        var alpha_1 : f32 = 1.0f - _S52.transmittance_0[u32(1)];
        if(_S57)
        {
            _S58 = alpha_1;
        }
        else
        {
            _S58 = _S52.transmittance_0[u32(1)];
        }
        entryPointParams_layers_0[_S61] = vec4<f32>(_S52.red_0[u32(1)], _S52.green_0[u32(1)], _S52.blue_0[u32(1)], _S58);
        if(((*_S56).with_depth_0) != u32(0))
        {
            if(!_S57)
            {
                _S59 = (bitcast<u32>((_S52.depth_0[u32(1)])));
            }
            else
            {
                if(alpha_1 > 0.0f)
                {
                    _S59 = (bitcast<u32>((_S52.depth_0[u32(1)] / alpha_1)));
                }
                else
                {
                    _S59 = u32(2139095040);
                }
            }
            entryPointParams_depths_0[_S61] = _S59;
        }
    }
    return;
}

@compute
@workgroup_size(128, 1, 1)
fn compose_spans(@builtin(local_invocation_index) thread_3 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var group_4 : u32 = group_index_0(group_id_1);
    var _S62 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var _S63 : u32 = region_shift_0(&(_S62));
    var _S64 : u32 = (u32(1) << ((u32(2) * _S63)));
    var _S65 : u32 = piece_of_0(group_4, &(_S62));
    var span_0 : Piece_0;
    var _S66 : bool = find_span_0(_S65, &(_S62), &(span_0));
    var _S67 : bool;
    if(!_S66)
    {
        _S67 = true;
    }
    else
    {
        _S67 = !span_0.is_one_of_several_0;
    }
    if(_S67)
    {
        _S67 = true;
    }
    else
    {
        _S67 = (span_0.offset_0) != u32(0);
    }
    if(_S67)
    {
        sign_receipt_0(thread_3, group_id_1);
        return;
    }
    var _S68 : Block_0 = Block_x24init_0(span_0.tile_0, group_4, thread_3, &(_S62));
    if((_S68.columns_0) == u32(0))
    {
        sign_receipt_0(thread_3, group_id_1);
        return;
    }
    var layer_2 : u32 = u32(0);
    for(;;)
    {
        if(layer_2 < (entryPointParams_frame_0.layer_count_0))
        {
        }
        else
        {
            break;
        }
        var _S69 : Pixels_0 = read_block_0(_S68, layer_2, entryPointParams_0.turn_0, &(_S62));
        var pixels_1 : Pixels_0 = _S69;
        var behind_0 : u32 = u32(0);
        for(;;)
        {
            var _S70 : u32 = divide_up_0(span_0.length_0, u32(4096));
            if(behind_0 < _S70)
            {
                var _S71 : bool = Pixels_is_open_0(pixels_1, &(_S62));
                _S67 = _S71;
            }
            else
            {
                _S67 = false;
            }
            if(_S67)
            {
            }
            else
            {
                break;
            }
            var _S72 : Partial_0 = Partial_x24init_0(group_4 + behind_0 * _S64, thread_3, layer_2, &(_S62));
            var _S73 : Pixels_0 = Partial_read_0(_S72);
            var is_open_0 : vec2<bool> = (pixels_1.transmittance_0) >= vec2<f32>(entryPointParams_frame_0.stop_transmittance_0);
            var weight_0 : vec2<f32> = select(vec2<f32>(0.0f), pixels_1.transmittance_0, is_open_0);
            pixels_1.red_0 = pixels_1.red_0 + weight_0 * _S73.red_0;
            pixels_1.green_0 = pixels_1.green_0 + weight_0 * _S73.green_0;
            pixels_1.blue_0 = pixels_1.blue_0 + weight_0 * _S73.blue_0;
            pixels_1.depth_0 = pixels_1.depth_0 + weight_0 * _S73.depth_0;
            pixels_1.transmittance_0 = pixels_1.transmittance_0 * select(vec2<f32>(1.0f), _S73.transmittance_0, is_open_0);
            behind_0 = behind_0 + u32(1);
        }
        write_block_0(pixels_1, _S68, layer_2, entryPointParams_0.turn_0, &(_S62));
        layer_2 = layer_2 + u32(1);
    }
    sign_receipt_0(thread_3, group_id_1);
    return;
}

