// Written by tools/translate_kernels.py. Do not edit.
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

@binding(0) @group(0) var<uniform> entryPointParams_frame_0 : Frame_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_totals_0 : array<u32>;

@binding(2) @group(0) var<storage, read> entryPointParams_lists_0 : array<vec2<u32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_long_spans_0 : array<vec2<u32>>;

@binding(4) @group(0) var<storage, read> entryPointParams_partial_layers_0 : array<vec4<f32>>;

@binding(5) @group(0) var<storage, read> entryPointParams_partial_depths_0 : array<f32>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_layers_0 : array<vec4<f32>>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_depths_0 : array<u32>;

fn group_index_0( group_id_0 : vec3<u32>) -> u32
{
    return group_id_0.y * u32(32768) + group_id_0.x;
}

fn regions_in_tile_0( frame_0 : ptr<function, Frame_std140_0>) -> u32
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

fn Block_x24init_0( tile_2 : u32,  group_0 : u32,  thread_0 : u32,  frame_1 : ptr<function, Frame_std140_0>) -> Block_0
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

fn Block_offset_of_0( this_0 : Block_0,  column_0 : u32,  row_0 : u32) -> vec2<u32>
{
    return this_0.place_0 * vec2<u32>(u32(4), u32(2)) + vec2<u32>(column_0, row_0);
}

fn Block_shows_0( this_1 : Block_0,  column_1 : u32,  row_1 : u32,  frame_2 : ptr<function, Frame_std140_0>) -> bool
{
    var offset_2 : vec2<u32> = Block_offset_of_0(this_1, column_1, row_1);
    var pixel_0 : vec2<u32> = this_1.corner_0 + offset_2;
    var _S9 : bool;
    if((max(offset_2.x, offset_2.y)) < (this_1.side_0))
    {
        _S9 = (pixel_0.x) < ((*frame_2).width_0);
    }
    else
    {
        _S9 = false;
    }
    if(_S9)
    {
        _S9 = (pixel_0.y) < ((*frame_2).height_0);
    }
    else
    {
        _S9 = false;
    }
    return _S9;
}

fn Block_in_partials_0( this_2 : Block_0,  column_2 : u32,  row_2 : u32,  layer_0 : u32,  group_1 : u32,  frame_3 : ptr<function, Frame_std140_0>) -> u32
{
    var offset_3 : vec2<u32> = Block_offset_of_0(this_2, column_2, row_2);
    return ((group_1 * (*frame_3).layer_count_0 + layer_0) * this_2.side_0 + offset_3.y) * this_2.side_0 + offset_3.x;
}

fn Block_in_picture_0( this_3 : Block_0,  column_3 : u32,  row_3 : u32,  layer_1 : u32,  frame_4 : ptr<function, Frame_std140_0>) -> u32
{
    var pixel_1 : vec2<u32> = this_3.corner_0 + Block_offset_of_0(this_3, column_3, row_3);
    return (layer_1 * (*frame_4).height_0 + pixel_1.y) * (*frame_4).width_0 + pixel_1.x;
}

fn find_piece_0( _S10 : u32,  _S11 : u32,  _S12 : u32,  _S13 : ptr<function, Frame_std140_0>,  _S14 : ptr<function, Piece_0>) -> bool
{
    (*_S14) = Piece_x24init_0(u32(0), u32(0), u32(0), u32(0), u32(0), false);
    var is_in_table_0 : bool = _S10 < _S12;
    var _S15 : bool;
    if(entryPointParams_totals_0[u32(0)] == u32(0))
    {
        _S15 = true;
    }
    else
    {
        _S15 = _S10 >= (_S12 + (*_S13).end_tile_0 - (*_S13).first_tile_0);
    }
    if(_S15)
    {
        return false;
    }
    var entry_0 : vec2<u32>;
    if(is_in_table_0)
    {
        entry_0 = entryPointParams_long_spans_0[_S10];
    }
    else
    {
        entry_0 = vec2<u32>((*_S13).first_tile_0 + _S10 - _S12, u32(0));
    }
    var _S16 : u32 = entry_0.x;
    var list_0 : vec2<u32> = entryPointParams_lists_0[_S16];
    var _S17 : u32 = list_0.y;
    var _S18 : u32 = entry_0.y * _S11;
    (*_S14) = Piece_x24init_0(_S16, list_0.x, _S17, _S18, min(_S17 - _S18, _S11), is_in_table_0);
    if(is_in_table_0)
    {
        _S15 = true;
    }
    else
    {
        _S15 = _S17 <= _S11;
    }
    return _S15;
}

fn write_pixel_0( _S19 : u32,  _S20 : vec4<f32>,  _S21 : f32,  _S22 : ptr<function, Frame_std140_0>)
{
    var alpha_0 : f32 = 1.0f - _S20.w;
    entryPointParams_layers_0[_S19] = vec4<f32>(_S20.xyz, alpha_0);
    if(((*_S22).with_depth_0) != u32(0))
    {
        var _S23 : u32;
        if(alpha_0 > 0.0f)
        {
            _S23 = (bitcast<u32>((_S21 / alpha_0)));
        }
        else
        {
            _S23 = u32(2139095040);
        }
        entryPointParams_depths_0[_S19] = _S23;
    }
    return;
}

@compute
@workgroup_size(128, 1, 1)
fn compose_spans(@builtin(local_invocation_index) thread_1 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var group_2 : u32 = group_index_0(group_id_1);
    var _S24 : Frame_std140_0 = entryPointParams_frame_0;
    var _S25 : u32 = regions_in_tile_0(&(_S24));
    var _S26 : u32 = group_2 / _S25;
    var span_0 : Piece_0;
    var _S27 : bool = find_piece_0(_S26, u32(4096), entryPointParams_totals_0[u32(8)], &(_S24), &(span_0));
    if(!_S27)
    {
        return;
    }
    var _S28 : bool;
    if(!span_0.is_one_of_several_0)
    {
        _S28 = true;
    }
    else
    {
        _S28 = (span_0.offset_0) != u32(0);
    }
    if(_S28)
    {
        return;
    }
    var _S29 : Block_0 = Block_x24init_0(span_0.tile_0, group_2, thread_1, &(_S24));
    var _S30 : u32 = divide_up_0(span_0.length_0, u32(4096));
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
        var index_0 : u32 = u32(0);
        for(;;)
        {
            if(index_0 < u32(8))
            {
            }
            else
            {
                break;
            }
            var column_4 : u32 = index_0 % u32(4);
            var row_4 : u32 = index_0 / u32(4);
            var _S31 : bool = Block_shows_0(_S29, column_4, row_4, &(_S24));
            if(!_S31)
            {
                index_0 = index_0 + u32(1);
                continue;
            }
            var blended_0 : vec4<f32> = vec4<f32>(0.0f, 0.0f, 0.0f, 1.0f);
            var behind_0 : u32 = u32(0);
            var depth_0 : f32 = 0.0f;
            for(;;)
            {
                if(behind_0 < _S30)
                {
                    _S28 = (blended_0.w) >= (entryPointParams_frame_0.stop_transmittance_0);
                }
                else
                {
                    _S28 = false;
                }
                if(_S28)
                {
                }
                else
                {
                    break;
                }
                var _S32 : u32 = Block_in_partials_0(_S29, column_4, row_4, layer_2, group_2 + behind_0 * _S25, &(_S24));
                var partial_0 : vec4<f32> = entryPointParams_partial_layers_0[_S32];
                if((entryPointParams_frame_0.with_depth_0) != u32(0))
                {
                    depth_0 = depth_0 + blended_0.w * entryPointParams_partial_depths_0[_S32];
                }
                var _S33 : f32 = blended_0.w;
                var _S34 : vec4<f32> = vec4<f32>(blended_0.xyz + vec3<f32>(_S33) * partial_0.xyz, _S33 * partial_0.w);
                var _S35 : u32 = behind_0 + u32(1);
                blended_0 = _S34;
                behind_0 = _S35;
            }
            var _S36 : u32 = Block_in_picture_0(_S29, column_4, row_4, layer_2, &(_S24));
            write_pixel_0(_S36, blended_0, depth_0, &(_S24));
            index_0 = index_0 + u32(1);
        }
        layer_2 = layer_2 + u32(1);
    }
    return;
}

