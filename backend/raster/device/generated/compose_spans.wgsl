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

@binding(3) @group(0) var<storage, read> entryPointParams_partials_0 : array<vec4<f32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_layers_0 : array<vec4<f32>>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_depths_0 : array<u32>;

fn group_index_0( group_id_0 : vec3<u32>) -> u32
{
    return group_id_0.y * u32(32768) + group_id_0.x;
}

fn regions_in_tile_0( frame_0 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var _S1 : i32;
    if(((u32(1) << (((*frame_0).tile_shift_0)))) > u32(32))
    {
        _S1 = i32(4);
    }
    else
    {
        _S1 = i32(1);
    }
    return u32(_S1);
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
    var _S2 : Piece_0;
    _S2.tile_0 = tile_1;
    _S2.list_start_0 = list_start_1;
    _S2.length_0 = length_1;
    _S2.offset_0 = offset_1;
    _S2.count_0 = count_1;
    _S2.is_one_of_several_0 = is_one_of_several_1;
    return _S2;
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
    var _S3 : Block_0;
    _S3.place_0 = (((bits_1 | (((bits_1 >> (vec2<u32>(u32(2)))))))) & (vec2<u32>(u32(15))));
    var _S4 : u32 = regions_in_tile_0(&((*frame_1)));
    var region_0 : u32 = group_0 % _S4;
    var _S5 : u32 = (*frame_1).tiles_across_0;
    var _S6 : u32 = tile_2 % (*frame_1).tiles_across_0;
    var _S7 : u32 = tile_2 / _S5;
    _S3.corner_0 = ((vec2<u32>(_S6, _S7) << (vec2<u32>((*frame_1).tile_shift_0)))) + vec2<u32>(region_0 % u32(2), region_0 / u32(2)) * vec2<u32>(u32(32));
    _S3.side_0 = min((u32(1) << (((*frame_1).tile_shift_0))), u32(32));
    return _S3;
}

fn divide_up_0( dividend_0 : u32,  divisor_0 : u32) -> u32
{
    var _S8 : u32 = (dividend_0 + (divisor_0 - u32(1))) / divisor_0;
    return _S8;
}

fn Block_block_count_0( this_0 : Block_0) -> u32
{
    var _S9 : u32 = this_0.side_0;
    return _S9 * _S9 / u32(8);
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
    var _S10 : Pixels_0;
    _S10.red_0 = red_1;
    _S10.green_0 = green_1;
    _S10.blue_0 = blue_1;
    _S10.depth_0 = depth_1;
    _S10.transmittance_0 = transmittance_1;
    _S10.limit_0 = limit_1;
    return _S10;
}

fn Block_offset_of_0( this_1 : Block_0,  column_0 : u32,  row_0 : u32) -> vec2<u32>
{
    return this_1.place_0 * vec2<u32>(u32(4), u32(2)) + vec2<u32>(column_0, row_0);
}

fn Block_shows_0( this_2 : Block_0,  column_1 : u32,  row_1 : u32,  frame_2 : ptr<function, FrameConstants_std140_0>) -> bool
{
    var offset_2 : vec2<u32> = Block_offset_of_0(this_2, column_1, row_1);
    var pixel_0 : vec2<u32> = this_2.corner_0 + offset_2;
    var _S11 : bool;
    if((max(offset_2.x, offset_2.y)) < (this_2.side_0))
    {
        _S11 = (pixel_0.x) < ((*frame_2).width_0);
    }
    else
    {
        _S11 = false;
    }
    if(_S11)
    {
        _S11 = (pixel_0.y) < ((*frame_2).height_0);
    }
    else
    {
        _S11 = false;
    }
    return _S11;
}

fn Block_in_picture_0( this_3 : Block_0,  column_2 : u32,  row_2 : u32,  layer_0 : u32,  frame_3 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var pixel_1 : vec2<u32> = this_3.corner_0 + Block_offset_of_0(this_3, column_2, row_2);
    return (layer_0 * (*frame_3).height_0 + pixel_1.y) * (*frame_3).width_0 + pixel_1.x;
}

fn Block_in_partials_0( this_4 : Block_0,  row_3 : u32,  layer_1 : u32,  group_1 : u32,  thread_1 : u32,  frame_4 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return ((group_1 * (*frame_4).layer_count_0 + layer_1) * u32(2) + row_3) * u32(5) * Block_block_count_0(this_4) + thread_1;
}

fn find_piece_0( _S12 : u32,  _S13 : u32,  _S14 : u32,  _S15 : u32,  _S16 : ptr<function, FrameConstants_std140_0>,  _S17 : ptr<function, Piece_0>) -> bool
{
    (*_S17) = Piece_x24init_0(u32(0), u32(0), u32(0), u32(0), u32(0), false);
    var is_in_table_0 : bool = _S12 < _S15;
    var _S18 : bool;
    if((entryPointParams_lists_0[u32(0)].x) == u32(0))
    {
        _S18 = true;
    }
    else
    {
        _S18 = _S12 >= (_S15 + (*_S16).end_tile_0 - (*_S16).first_tile_0);
    }
    if(_S18)
    {
        return false;
    }
    var entry_0 : vec2<u32>;
    if(is_in_table_0)
    {
        entry_0 = entryPointParams_lists_0[_S14 + _S12];
    }
    else
    {
        entry_0 = vec2<u32>((*_S16).first_tile_0 + _S12 - _S15, u32(0));
    }
    var _S19 : u32 = entry_0.x;
    var _S20 : u32 = entryPointParams_lists_0[u32(2) + _S19].y;
    var _S21 : u32 = entry_0.y * _S13;
    (*_S17) = Piece_x24init_0(_S19, entryPointParams_lists_0[u32(2) + _S19].x, _S20, _S21, min(_S20 - _S21, _S13), is_in_table_0);
    if(is_in_table_0)
    {
        _S18 = true;
    }
    else
    {
        _S18 = _S20 <= _S13;
    }
    return _S18;
}

fn find_span_0( _S22 : u32,  _S23 : ptr<function, FrameConstants_std140_0>,  _S24 : ptr<function, Piece_0>) -> bool
{
    var _S25 : bool = find_piece_0(_S22, u32(4096), (*_S23).first_long_span_0, entryPointParams_lists_0[u32(1)].y, &((*_S23)), &((*_S24)));
    return _S25;
}

fn read_row_0( _S26 : Block_0,  _S27 : u32,  _S28 : u32,  _S29 : u32,  _S30 : ptr<function, FrameConstants_std140_0>) -> Pixels_0
{
    var _S31 : vec4<f32> = vec4<f32>(0.0f);
    var pixels_0 : Pixels_0 = Pixels_x24init_0(_S31, _S31, _S31, _S31, _S31, _S31);
    var _S32 : bool = Block_shows_0(_S26, u32(0), _S27, &((*_S30)));
    var state_0 : vec4<f32>;
    var _S33 : bool;
    if(_S32)
    {
        var _S34 : u32 = Block_in_picture_0(_S26, u32(0), _S27, _S28, &((*_S30)));
        const _S35 : vec4<f32> = vec4<f32>(0.0f, 0.0f, 0.0f, 1.0f);
        var _S36 : bool = _S29 > u32(0);
        if(_S36)
        {
            state_0 = entryPointParams_layers_0[_S34];
        }
        else
        {
            state_0 = _S35;
        }
        pixels_0.red_0[u32(0)] = state_0.x;
        pixels_0.green_0[u32(0)] = state_0.y;
        pixels_0.blue_0[u32(0)] = state_0.z;
        pixels_0.transmittance_0[u32(0)] = state_0.w;
        if(_S36)
        {
            _S33 = ((*_S30).with_depth_0) != u32(0);
        }
        else
        {
            _S33 = false;
        }
        if(_S33)
        {
            pixels_0.depth_0[u32(0)] = (bitcast<f32>((entryPointParams_depths_0[_S34])));
        }
    }
    var _S37 : bool = Block_shows_0(_S26, u32(1), _S27, &((*_S30)));
    if(_S37)
    {
        var _S38 : u32 = Block_in_picture_0(_S26, u32(1), _S27, _S28, &((*_S30)));
        const _S39 : vec4<f32> = vec4<f32>(0.0f, 0.0f, 0.0f, 1.0f);
        var _S40 : bool = _S29 > u32(0);
        if(_S40)
        {
            state_0 = entryPointParams_layers_0[_S38];
        }
        else
        {
            state_0 = _S39;
        }
        pixels_0.red_0[u32(1)] = state_0.x;
        pixels_0.green_0[u32(1)] = state_0.y;
        pixels_0.blue_0[u32(1)] = state_0.z;
        pixels_0.transmittance_0[u32(1)] = state_0.w;
        if(_S40)
        {
            _S33 = ((*_S30).with_depth_0) != u32(0);
        }
        else
        {
            _S33 = false;
        }
        if(_S33)
        {
            pixels_0.depth_0[u32(1)] = (bitcast<f32>((entryPointParams_depths_0[_S38])));
        }
    }
    var _S41 : bool = Block_shows_0(_S26, u32(2), _S27, &((*_S30)));
    if(_S41)
    {
        var _S42 : u32 = Block_in_picture_0(_S26, u32(2), _S27, _S28, &((*_S30)));
        const _S43 : vec4<f32> = vec4<f32>(0.0f, 0.0f, 0.0f, 1.0f);
        var _S44 : bool = _S29 > u32(0);
        if(_S44)
        {
            state_0 = entryPointParams_layers_0[_S42];
        }
        else
        {
            state_0 = _S43;
        }
        pixels_0.red_0[u32(2)] = state_0.x;
        pixels_0.green_0[u32(2)] = state_0.y;
        pixels_0.blue_0[u32(2)] = state_0.z;
        pixels_0.transmittance_0[u32(2)] = state_0.w;
        if(_S44)
        {
            _S33 = ((*_S30).with_depth_0) != u32(0);
        }
        else
        {
            _S33 = false;
        }
        if(_S33)
        {
            pixels_0.depth_0[u32(2)] = (bitcast<f32>((entryPointParams_depths_0[_S42])));
        }
    }
    var _S45 : bool = Block_shows_0(_S26, u32(3), _S27, &((*_S30)));
    if(_S45)
    {
        var _S46 : u32 = Block_in_picture_0(_S26, u32(3), _S27, _S28, &((*_S30)));
        const _S47 : vec4<f32> = vec4<f32>(0.0f, 0.0f, 0.0f, 1.0f);
        var _S48 : bool = _S29 > u32(0);
        if(_S48)
        {
            state_0 = entryPointParams_layers_0[_S46];
        }
        else
        {
            state_0 = _S47;
        }
        pixels_0.red_0[u32(3)] = state_0.x;
        pixels_0.green_0[u32(3)] = state_0.y;
        pixels_0.blue_0[u32(3)] = state_0.z;
        pixels_0.transmittance_0[u32(3)] = state_0.w;
        if(_S48)
        {
            _S33 = ((*_S30).with_depth_0) != u32(0);
        }
        else
        {
            _S33 = false;
        }
        if(_S33)
        {
            pixels_0.depth_0[u32(3)] = (bitcast<f32>((entryPointParams_depths_0[_S46])));
        }
    }
    return pixels_0;
}

fn write_row_0( _S49 : Pixels_0,  _S50 : Block_0,  _S51 : u32,  _S52 : u32,  _S53 : u32,  _S54 : ptr<function, FrameConstants_std140_0>)
{
    var _S55 : bool = (_S53 + u32(1)) == ((*_S54).slab_count_0);
    var _S56 : bool = Block_shows_0(_S50, u32(0), _S51, &((*_S54)));
    var _S57 : f32;
    var _S58 : u32;
    if(_S56)
    {
        var _S59 : u32 = Block_in_picture_0(_S50, u32(0), _S51, _S52, &((*_S54)));
        var alpha_0 : f32 = 1.0f - _S49.transmittance_0[u32(0)];
        if(_S55)
        {
            _S57 = alpha_0;
        }
        else
        {
            _S57 = _S49.transmittance_0[u32(0)];
        }
        entryPointParams_layers_0[_S59] = vec4<f32>(_S49.red_0[u32(0)], _S49.green_0[u32(0)], _S49.blue_0[u32(0)], _S57);
        if(((*_S54).with_depth_0) != u32(0))
        {
            if(!_S55)
            {
                _S58 = (bitcast<u32>((_S49.depth_0[u32(0)])));
            }
            else
            {
                if(alpha_0 > 0.0f)
                {
                    _S58 = (bitcast<u32>((_S49.depth_0[u32(0)] / alpha_0)));
                }
                else
                {
                    _S58 = u32(2139095040);
                }
            }
            entryPointParams_depths_0[_S59] = _S58;
        }
    }
    var _S60 : bool = Block_shows_0(_S50, u32(1), _S51, &((*_S54)));
    if(_S60)
    {
        var _S61 : u32 = Block_in_picture_0(_S50, u32(1), _S51, _S52, &((*_S54)));
        var alpha_1 : f32 = 1.0f - _S49.transmittance_0[u32(1)];
        if(_S55)
        {
            _S57 = alpha_1;
        }
        else
        {
            _S57 = _S49.transmittance_0[u32(1)];
        }
        entryPointParams_layers_0[_S61] = vec4<f32>(_S49.red_0[u32(1)], _S49.green_0[u32(1)], _S49.blue_0[u32(1)], _S57);
        if(((*_S54).with_depth_0) != u32(0))
        {
            if(!_S55)
            {
                _S58 = (bitcast<u32>((_S49.depth_0[u32(1)])));
            }
            else
            {
                if(alpha_1 > 0.0f)
                {
                    _S58 = (bitcast<u32>((_S49.depth_0[u32(1)] / alpha_1)));
                }
                else
                {
                    _S58 = u32(2139095040);
                }
            }
            entryPointParams_depths_0[_S61] = _S58;
        }
    }
    var _S62 : bool = Block_shows_0(_S50, u32(2), _S51, &((*_S54)));
    if(_S62)
    {
        var _S63 : u32 = Block_in_picture_0(_S50, u32(2), _S51, _S52, &((*_S54)));
        var alpha_2 : f32 = 1.0f - _S49.transmittance_0[u32(2)];
        if(_S55)
        {
            _S57 = alpha_2;
        }
        else
        {
            _S57 = _S49.transmittance_0[u32(2)];
        }
        entryPointParams_layers_0[_S63] = vec4<f32>(_S49.red_0[u32(2)], _S49.green_0[u32(2)], _S49.blue_0[u32(2)], _S57);
        if(((*_S54).with_depth_0) != u32(0))
        {
            if(!_S55)
            {
                _S58 = (bitcast<u32>((_S49.depth_0[u32(2)])));
            }
            else
            {
                if(alpha_2 > 0.0f)
                {
                    _S58 = (bitcast<u32>((_S49.depth_0[u32(2)] / alpha_2)));
                }
                else
                {
                    _S58 = u32(2139095040);
                }
            }
            entryPointParams_depths_0[_S63] = _S58;
        }
    }
    var _S64 : bool = Block_shows_0(_S50, u32(3), _S51, &((*_S54)));
    if(_S64)
    {
        var _S65 : u32 = Block_in_picture_0(_S50, u32(3), _S51, _S52, &((*_S54)));
        var alpha_3 : f32 = 1.0f - _S49.transmittance_0[u32(3)];
        if(_S55)
        {
            _S57 = alpha_3;
        }
        else
        {
            _S57 = _S49.transmittance_0[u32(3)];
        }
        entryPointParams_layers_0[_S65] = vec4<f32>(_S49.red_0[u32(3)], _S49.green_0[u32(3)], _S49.blue_0[u32(3)], _S57);
        if(((*_S54).with_depth_0) != u32(0))
        {
            if(!_S55)
            {
                _S58 = (bitcast<u32>((_S49.depth_0[u32(3)])));
            }
            else
            {
                if(alpha_3 > 0.0f)
                {
                    _S58 = (bitcast<u32>((_S49.depth_0[u32(3)] / alpha_3)));
                }
                else
                {
                    _S58 = u32(2139095040);
                }
            }
            entryPointParams_depths_0[_S65] = _S58;
        }
    }
    return;
}

@compute
@workgroup_size(128, 1, 1)
fn compose_spans(@builtin(local_invocation_index) thread_2 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var group_2 : u32 = group_index_0(group_id_1);
    var _S66 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var _S67 : u32 = regions_in_tile_0(&(_S66));
    var _S68 : u32 = group_2 / _S67;
    var span_0 : Piece_0;
    var _S69 : bool = find_span_0(_S68, &(_S66), &(span_0));
    var _S70 : bool;
    if(!_S69)
    {
        _S70 = true;
    }
    else
    {
        _S70 = !span_0.is_one_of_several_0;
    }
    if(_S70)
    {
        _S70 = true;
    }
    else
    {
        _S70 = (span_0.offset_0) != u32(0);
    }
    if(_S70)
    {
        return;
    }
    var _S71 : Block_0 = Block_x24init_0(span_0.tile_0, group_2, thread_2, &(_S66));
    var _S72 : u32 = divide_up_0(span_0.length_0, u32(4096));
    var step_0 : u32 = Block_block_count_0(_S71);
    if(thread_2 >= step_0)
    {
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
        var row_4 : u32 = u32(0);
        for(;;)
        {
            if(row_4 < u32(2))
            {
            }
            else
            {
                break;
            }
            var _S73 : Pixels_0 = read_row_0(_S71, row_4, layer_2, entryPointParams_0.turn_0, &(_S66));
            var pixels_1 : Pixels_0 = _S73;
            var behind_0 : u32 = u32(0);
            for(;;)
            {
                if(behind_0 < _S72)
                {
                }
                else
                {
                    break;
                }
                var is_open_0 : vec4<bool> = (pixels_1.transmittance_0) >= vec4<f32>(entryPointParams_frame_0.stop_transmittance_0);
                var weight_0 : vec4<f32> = select(vec4<f32>(0.0f), pixels_1.transmittance_0, is_open_0);
                var _S74 : u32 = Block_in_partials_0(_S71, row_4, layer_2, group_2 + behind_0 * _S67, thread_2, &(_S66));
                pixels_1.red_0 = pixels_1.red_0 + weight_0 * entryPointParams_partials_0[_S74];
                pixels_1.green_0 = pixels_1.green_0 + weight_0 * entryPointParams_partials_0[_S74 + step_0];
                pixels_1.blue_0 = pixels_1.blue_0 + weight_0 * entryPointParams_partials_0[_S74 + u32(2) * step_0];
                pixels_1.depth_0 = pixels_1.depth_0 + weight_0 * entryPointParams_partials_0[_S74 + u32(3) * step_0];
                pixels_1.transmittance_0 = pixels_1.transmittance_0 * select(vec4<f32>(1.0f), entryPointParams_partials_0[_S74 + u32(4) * step_0], is_open_0);
                behind_0 = behind_0 + u32(1);
            }
            write_row_0(pixels_1, _S71, row_4, layer_2, entryPointParams_0.turn_0, &(_S66));
            row_4 = row_4 + u32(1);
        }
        layer_2 = layer_2 + u32(1);
    }
    return;
}

