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
    @align(16) has_limits_0 : u32,
    @align(4) slab_count_0 : u32,
    @align(8) first_hiding_slab_0 : u32,
    @align(4) first_tile_0 : u32,
    @align(16) end_tile_0 : u32,
};

@binding(0) @group(0) var<uniform> entryPointParams_frame_0 : FrameConstants_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_footprints_0 : array<vec4<u32>>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_lists_0 : array<vec2<u32>>;

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S1 : u32 = firstLeadingBit(value_0);
    return _S1;
}

fn group_index_0( group_id_0 : vec3<u32>) -> u32
{
    return group_id_0.y * u32(32768) + group_id_0.x;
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

fn padded_0( index_0 : u32) -> u32
{
    return index_0 + index_0 / u32(8);
}

var<workgroup> staged_0 : array<vec2<u32>, i32(2304)>;

fn barrier_0()
{
    workgroupBarrier();
    return;
}

fn staged_before_0( index_1 : u32,  end_0 : u32) -> vec2<u32>
{
    var pair_0 : vec2<u32> = staged_0[padded_0(min(index_1, u32(2047)))];
    var _S3 : vec2<u32>;
    if(index_1 < end_0)
    {
        _S3 = pair_0;
    }
    else
    {
        _S3 = vec2<u32>(u32(4294967295), u32(0));
    }
    return _S3;
}

fn stage_items_0( items_0 : array<vec2<u32>, i32(8)>,  thread_0 : u32,  count_2 : u32)
{
    barrier_0();
    var _S4 : u32 = thread_0 * u32(8);
    if(_S4 < count_2)
    {
        var _S5 : u32 = padded_0(_S4);
        staged_0[_S5] = items_0[u32(0)];
        staged_0[_S5 + u32(1)] = items_0[u32(1)];
        staged_0[_S5 + u32(2)] = items_0[u32(2)];
        staged_0[_S5 + u32(3)] = items_0[u32(3)];
        staged_0[_S5 + u32(4)] = items_0[u32(4)];
        staged_0[_S5 + u32(5)] = items_0[u32(5)];
        staged_0[_S5 + u32(6)] = items_0[u32(6)];
        staged_0[_S5 + u32(7)] = items_0[u32(7)];
    }
    barrier_0();
    return;
}

struct Merge_0
{
     start_0 : u32,
     middle_0 : u32,
     end_1 : u32,
};

fn Merge_x24init_0( start_1 : u32,  middle_1 : u32,  end_2 : u32) -> Merge_0
{
    var _S6 : Merge_0;
    _S6.start_0 = start_1;
    _S6.middle_0 = middle_1;
    _S6.end_1 = end_2;
    return _S6;
}

fn divide_up_0( dividend_0 : u32,  divisor_0 : u32) -> u32
{
    var _S7 : u32 = (dividend_0 + (divisor_0 - u32(1))) / divisor_0;
    return _S7;
}

fn half_after_0( passes_done_0 : u32,  length_2 : u32,  frame_0 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var runs_0 : u32 = divide_up_0(length_2, u32(2048));
    var passes_0 : u32;
    if(runs_0 > u32(1))
    {
        passes_0 = firstbithigh_0(runs_0 - u32(1)) + u32(1);
    }
    else
    {
        passes_0 = u32(0);
    }
    return (passes_0 - passes_done_0) % u32(2) * (*frame_0).pair_capacity_0;
}

fn find_piece_0( _S8 : u32,  _S9 : u32,  _S10 : u32,  _S11 : u32,  _S12 : ptr<function, FrameConstants_std140_0>,  _S13 : ptr<function, Piece_0>) -> bool
{
    (*_S13) = Piece_x24init_0(u32(0), u32(0), u32(0), u32(0), u32(0), false);
    var is_in_table_0 : bool = _S8 < _S11;
    var _S14 : bool;
    if((entryPointParams_lists_0[u32(0)].x) == u32(0))
    {
        _S14 = true;
    }
    else
    {
        _S14 = _S8 >= (_S11 + (*_S12).end_tile_0 - (*_S12).first_tile_0);
    }
    if(_S14)
    {
        return false;
    }
    var entry_0 : vec2<u32>;
    if(is_in_table_0)
    {
        entry_0 = entryPointParams_lists_0[_S10 + _S8];
    }
    else
    {
        entry_0 = vec2<u32>((*_S12).first_tile_0 + _S8 - _S11, u32(0));
    }
    var _S15 : u32 = entry_0.x;
    var _S16 : u32 = entryPointParams_lists_0[u32(2) + _S15].y;
    var _S17 : u32 = entry_0.y * _S9;
    (*_S13) = Piece_x24init_0(_S15, entryPointParams_lists_0[u32(2) + _S15].x, _S16, _S17, min(_S16 - _S17, _S9), is_in_table_0);
    if(is_in_table_0)
    {
        _S14 = true;
    }
    else
    {
        _S14 = _S16 <= _S9;
    }
    return _S14;
}

fn find_run_0( _S18 : u32,  _S19 : ptr<function, FrameConstants_std140_0>,  _S20 : ptr<function, Piece_0>) -> bool
{
    var _S21 : bool = find_piece_0(_S18, u32(2048), (*_S19).first_long_run_0, entryPointParams_lists_0[u32(1)].x, &((*_S19)), &((*_S20)));
    return _S21;
}

fn precedes_0( _S22 : vec2<u32>,  _S23 : vec2<u32>) -> bool
{
    var _S24 : u32 = _S22.x;
    var _S25 : u32 = _S23.x;
    var _S26 : bool = _S24 < _S25;
    var is_nearer_0 : bool;
    if(_S24 == _S25)
    {
        is_nearer_0 = _S24 != u32(4294967295);
    }
    else
    {
        is_nearer_0 = false;
    }
    if(is_nearer_0)
    {
        is_nearer_0 = (entryPointParams_footprints_0[_S22.y].w) < (entryPointParams_footprints_0[_S23.y].w);
    }
    else
    {
        is_nearer_0 = _S26;
    }
    return is_nearer_0;
}

fn put_in_order_0( _S27 : ptr<function, vec2<u32>>,  _S28 : ptr<function, vec2<u32>>)
{
    var _S29 : bool = precedes_0((*_S28), (*_S27));
    var first_0 : vec2<u32>;
    if(_S29)
    {
        first_0 = (*_S28);
    }
    else
    {
        first_0 = (*_S27);
    }
    var _S30 : vec2<u32>;
    if(_S29)
    {
        _S30 = (*_S27);
    }
    else
    {
        _S30 = (*_S28);
    }
    (*_S28) = _S30;
    (*_S27) = first_0;
    return;
}

fn StagedPairs_at_0( index_2 : u32) -> vec2<u32>
{
    return staged_0[padded_0(index_2)];
}

fn Merge_first_source_0( _S31 : Merge_0,  _S32 : u32) -> u32
{
    var _S33 : u32 = min(_S32, _S31.middle_0);
    var low_0 : u32 = _S32 - min(_S32 - _S31.start_0, _S31.end_1 - _S31.middle_0);
    var high_0 : u32 = _S33;
    for(;;)
    {
        if(low_0 < high_0)
        {
        }
        else
        {
            break;
        }
        var index_3 : u32 = (low_0 + high_0) / u32(2);
        if(precedes_0(StagedPairs_at_0(index_3), StagedPairs_at_0(_S31.middle_0 + _S32 - index_3 - u32(1))))
        {
            low_0 = index_3 + u32(1);
        }
        else
        {
            high_0 = index_3;
        }
    }
    return low_0;
}

fn merge_items_0( _S34 : Merge_0,  _S35 : u32,  _S36 : ptr<function, array<vec2<u32>, i32(8)>>)
{
    var _S37 : u32 = Merge_first_source_0(_S34, _S35);
    var right_0 : u32 = _S34.middle_0 + _S35 - _S37;
    var _S38 : vec2<u32> = staged_before_0(_S37, _S34.middle_0);
    var _S39 : vec2<u32> = staged_before_0(right_0, _S34.end_1);
    var _S40 : bool = precedes_0(_S38, _S39);
    var _S41 : vec2<u32>;
    if(_S40)
    {
        _S41 = _S38;
    }
    else
    {
        _S41 = _S39;
    }
    (*_S36)[u32(0)] = _S41;
    var _S42 : i32;
    if(_S40)
    {
        _S42 = i32(1);
    }
    else
    {
        _S42 = i32(0);
    }
    var left_0 : u32 = _S37 + u32(_S42);
    if(_S40)
    {
        _S42 = i32(0);
    }
    else
    {
        _S42 = i32(1);
    }
    var right_1 : u32 = right_0 + u32(_S42);
    var _S43 : u32;
    if(_S40)
    {
        _S43 = left_0;
    }
    else
    {
        _S43 = right_1;
    }
    var _S44 : u32;
    if(_S40)
    {
        _S44 = _S34.middle_0;
    }
    else
    {
        _S44 = _S34.end_1;
    }
    var next_0 : vec2<u32> = staged_before_0(_S43, _S44);
    if(_S40)
    {
        _S41 = next_0;
    }
    else
    {
        _S41 = _S38;
    }
    var _S45 : vec2<u32>;
    if(_S40)
    {
        _S45 = _S39;
    }
    else
    {
        _S45 = next_0;
    }
    var _S46 : bool = precedes_0(_S41, _S45);
    var _S47 : vec2<u32>;
    if(_S46)
    {
        _S47 = _S41;
    }
    else
    {
        _S47 = _S45;
    }
    (*_S36)[u32(1)] = _S47;
    if(_S46)
    {
        _S42 = i32(1);
    }
    else
    {
        _S42 = i32(0);
    }
    var left_1 : u32 = left_0 + u32(_S42);
    if(_S46)
    {
        _S42 = i32(0);
    }
    else
    {
        _S42 = i32(1);
    }
    var right_2 : u32 = right_1 + u32(_S42);
    if(_S46)
    {
        _S43 = left_1;
    }
    else
    {
        _S43 = right_2;
    }
    if(_S46)
    {
        _S44 = _S34.middle_0;
    }
    else
    {
        _S44 = _S34.end_1;
    }
    var next_1 : vec2<u32> = staged_before_0(_S43, _S44);
    if(_S46)
    {
        _S41 = next_1;
    }
    if(_S46)
    {
    }
    else
    {
        _S45 = next_1;
    }
    var _S48 : bool = precedes_0(_S41, _S45);
    if(_S48)
    {
        _S47 = _S41;
    }
    else
    {
        _S47 = _S45;
    }
    (*_S36)[u32(2)] = _S47;
    if(_S48)
    {
        _S42 = i32(1);
    }
    else
    {
        _S42 = i32(0);
    }
    var left_2 : u32 = left_1 + u32(_S42);
    if(_S48)
    {
        _S42 = i32(0);
    }
    else
    {
        _S42 = i32(1);
    }
    var right_3 : u32 = right_2 + u32(_S42);
    if(_S48)
    {
        _S43 = left_2;
    }
    else
    {
        _S43 = right_3;
    }
    if(_S48)
    {
        _S44 = _S34.middle_0;
    }
    else
    {
        _S44 = _S34.end_1;
    }
    var next_2 : vec2<u32> = staged_before_0(_S43, _S44);
    if(_S48)
    {
        _S41 = next_2;
    }
    if(_S48)
    {
    }
    else
    {
        _S45 = next_2;
    }
    var _S49 : bool = precedes_0(_S41, _S45);
    if(_S49)
    {
        _S47 = _S41;
    }
    else
    {
        _S47 = _S45;
    }
    (*_S36)[u32(3)] = _S47;
    if(_S49)
    {
        _S42 = i32(1);
    }
    else
    {
        _S42 = i32(0);
    }
    var left_3 : u32 = left_2 + u32(_S42);
    if(_S49)
    {
        _S42 = i32(0);
    }
    else
    {
        _S42 = i32(1);
    }
    var right_4 : u32 = right_3 + u32(_S42);
    if(_S49)
    {
        _S43 = left_3;
    }
    else
    {
        _S43 = right_4;
    }
    if(_S49)
    {
        _S44 = _S34.middle_0;
    }
    else
    {
        _S44 = _S34.end_1;
    }
    var next_3 : vec2<u32> = staged_before_0(_S43, _S44);
    if(_S49)
    {
        _S41 = next_3;
    }
    if(_S49)
    {
    }
    else
    {
        _S45 = next_3;
    }
    var _S50 : bool = precedes_0(_S41, _S45);
    if(_S50)
    {
        _S47 = _S41;
    }
    else
    {
        _S47 = _S45;
    }
    (*_S36)[u32(4)] = _S47;
    if(_S50)
    {
        _S42 = i32(1);
    }
    else
    {
        _S42 = i32(0);
    }
    var left_4 : u32 = left_3 + u32(_S42);
    if(_S50)
    {
        _S42 = i32(0);
    }
    else
    {
        _S42 = i32(1);
    }
    var right_5 : u32 = right_4 + u32(_S42);
    if(_S50)
    {
        _S43 = left_4;
    }
    else
    {
        _S43 = right_5;
    }
    if(_S50)
    {
        _S44 = _S34.middle_0;
    }
    else
    {
        _S44 = _S34.end_1;
    }
    var next_4 : vec2<u32> = staged_before_0(_S43, _S44);
    if(_S50)
    {
        _S41 = next_4;
    }
    if(_S50)
    {
    }
    else
    {
        _S45 = next_4;
    }
    var _S51 : bool = precedes_0(_S41, _S45);
    if(_S51)
    {
        _S47 = _S41;
    }
    else
    {
        _S47 = _S45;
    }
    (*_S36)[u32(5)] = _S47;
    if(_S51)
    {
        _S42 = i32(1);
    }
    else
    {
        _S42 = i32(0);
    }
    var left_5 : u32 = left_4 + u32(_S42);
    if(_S51)
    {
        _S42 = i32(0);
    }
    else
    {
        _S42 = i32(1);
    }
    var right_6 : u32 = right_5 + u32(_S42);
    if(_S51)
    {
        _S43 = left_5;
    }
    else
    {
        _S43 = right_6;
    }
    if(_S51)
    {
        _S44 = _S34.middle_0;
    }
    else
    {
        _S44 = _S34.end_1;
    }
    var next_5 : vec2<u32> = staged_before_0(_S43, _S44);
    if(_S51)
    {
        _S41 = next_5;
    }
    if(_S51)
    {
    }
    else
    {
        _S45 = next_5;
    }
    var _S52 : bool = precedes_0(_S41, _S45);
    if(_S52)
    {
        _S47 = _S41;
    }
    else
    {
        _S47 = _S45;
    }
    (*_S36)[u32(6)] = _S47;
    if(_S52)
    {
        _S42 = i32(1);
    }
    else
    {
        _S42 = i32(0);
    }
    var left_6 : u32 = left_5 + u32(_S42);
    if(_S52)
    {
        _S42 = i32(0);
    }
    else
    {
        _S42 = i32(1);
    }
    var right_7 : u32 = right_6 + u32(_S42);
    if(_S52)
    {
        _S43 = left_6;
    }
    else
    {
        _S43 = right_7;
    }
    if(_S52)
    {
        _S44 = _S34.middle_0;
    }
    else
    {
        _S44 = _S34.end_1;
    }
    var next_6 : vec2<u32> = staged_before_0(_S43, _S44);
    if(_S52)
    {
        _S41 = next_6;
    }
    if(_S52)
    {
    }
    else
    {
        _S45 = next_6;
    }
    if(precedes_0(_S41, _S45))
    {
    }
    else
    {
        _S41 = _S45;
    }
    (*_S36)[u32(7)] = _S41;
    return;
}

fn write_staged_0( _S53 : u32,  _S54 : u32,  _S55 : u32)
{
    var index_4 : u32 = _S54;
    for(;;)
    {
        if(index_4 < _S55)
        {
        }
        else
        {
            break;
        }
        entryPointParams_lists_0[_S53 + index_4] = staged_0[padded_0(index_4)];
        index_4 = index_4 + u32(256);
    }
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn sort_runs(@builtin(local_invocation_index) thread_1 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var _S56 : u32 = group_index_0(group_id_1);
    var _S57 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var run_0 : Piece_0;
    var _S58 : bool = find_run_0(_S56, &(_S57), &(run_0));
    if(!_S58)
    {
        return;
    }
    if((run_0.length_0) < u32(2))
    {
        return;
    }
    var first_1 : u32 = run_0.list_start_0 + run_0.offset_0;
    var place_0 : u32 = thread_1 * u32(8);
    var index_5 : u32 = thread_1;
    for(;;)
    {
        if(index_5 < (run_0.count_0))
        {
        }
        else
        {
            break;
        }
        staged_0[padded_0(index_5)] = entryPointParams_lists_0[first_1 + index_5];
        index_5 = index_5 + u32(256);
    }
    barrier_0();
    var items_1 : array<vec2<u32>, i32(8)>;
    if(place_0 < (run_0.count_0))
    {
        var _S59 : vec2<u32> = staged_before_0(place_0 + u32(1), run_0.count_0);
        var _S60 : vec2<u32> = staged_before_0(place_0 + u32(2), run_0.count_0);
        var _S61 : vec2<u32> = staged_before_0(place_0 + u32(3), run_0.count_0);
        var _S62 : vec2<u32> = staged_before_0(place_0 + u32(4), run_0.count_0);
        var _S63 : vec2<u32> = staged_before_0(place_0 + u32(5), run_0.count_0);
        var _S64 : vec2<u32> = staged_before_0(place_0 + u32(6), run_0.count_0);
        var _S65 : vec2<u32> = staged_before_0(place_0 + u32(7), run_0.count_0);
        var _S66 : vec2<u32> = staged_before_0(place_0, run_0.count_0);
        var _S67 : vec2<u32> = _S59;
        put_in_order_0(&(_S66), &(_S67));
        var _S68 : vec2<u32> = _S60;
        var _S69 : vec2<u32> = _S61;
        put_in_order_0(&(_S68), &(_S69));
        var _S70 : vec2<u32> = _S62;
        var _S71 : vec2<u32> = _S63;
        put_in_order_0(&(_S70), &(_S71));
        var _S72 : vec2<u32> = _S64;
        var _S73 : vec2<u32> = _S65;
        put_in_order_0(&(_S72), &(_S73));
        var _S74 : vec2<u32> = _S66;
        var _S75 : vec2<u32> = _S68;
        put_in_order_0(&(_S74), &(_S75));
        var _S76 : vec2<u32> = _S67;
        var _S77 : vec2<u32> = _S69;
        put_in_order_0(&(_S76), &(_S77));
        var _S78 : vec2<u32> = _S70;
        var _S79 : vec2<u32> = _S72;
        put_in_order_0(&(_S78), &(_S79));
        var _S80 : vec2<u32> = _S71;
        var _S81 : vec2<u32> = _S73;
        put_in_order_0(&(_S80), &(_S81));
        var _S82 : vec2<u32> = _S76;
        var _S83 : vec2<u32> = _S75;
        put_in_order_0(&(_S82), &(_S83));
        var _S84 : vec2<u32> = _S80;
        var _S85 : vec2<u32> = _S79;
        put_in_order_0(&(_S84), &(_S85));
        var _S86 : vec2<u32> = _S74;
        var _S87 : vec2<u32> = _S78;
        put_in_order_0(&(_S86), &(_S87));
        items_1[u32(0)] = _S86;
        var _S88 : vec2<u32> = _S82;
        var _S89 : vec2<u32> = _S84;
        put_in_order_0(&(_S88), &(_S89));
        var _S90 : vec2<u32> = _S83;
        var _S91 : vec2<u32> = _S85;
        put_in_order_0(&(_S90), &(_S91));
        var _S92 : vec2<u32> = _S77;
        var _S93 : vec2<u32> = _S81;
        put_in_order_0(&(_S92), &(_S93));
        items_1[u32(7)] = _S93;
        var _S94 : vec2<u32> = _S90;
        var _S95 : vec2<u32> = _S87;
        put_in_order_0(&(_S94), &(_S95));
        var _S96 : vec2<u32> = _S92;
        var _S97 : vec2<u32> = _S89;
        put_in_order_0(&(_S96), &(_S97));
        var _S98 : vec2<u32> = _S88;
        var _S99 : vec2<u32> = _S94;
        put_in_order_0(&(_S98), &(_S99));
        items_1[u32(1)] = _S98;
        items_1[u32(2)] = _S99;
        var _S100 : vec2<u32> = _S96;
        var _S101 : vec2<u32> = _S95;
        put_in_order_0(&(_S100), &(_S101));
        items_1[u32(3)] = _S100;
        items_1[u32(4)] = _S101;
        var _S102 : vec2<u32> = _S97;
        var _S103 : vec2<u32> = _S91;
        put_in_order_0(&(_S102), &(_S103));
        items_1[u32(5)] = _S102;
        items_1[u32(6)] = _S103;
    }
    stage_items_0(items_1, thread_1, run_0.count_0);
    var width_1 : u32 = u32(8);
    for(;;)
    {
        if(width_1 < (run_0.count_0))
        {
        }
        else
        {
            break;
        }
        var _S104 : u32 = u32(2) * width_1;
        var start_2 : u32 = (place_0 & ((~(_S104 - u32(1)))));
        var merge_0 : Merge_0 = Merge_x24init_0(start_2, min(start_2 + width_1, run_0.count_0), min(start_2 + _S104, run_0.count_0));
        var _S105 : bool;
        if(place_0 < (run_0.count_0))
        {
            _S105 = (merge_0.middle_0) < (merge_0.end_1);
        }
        else
        {
            _S105 = false;
        }
        if(_S105)
        {
            merge_items_0(merge_0, place_0, &(items_1));
        }
        stage_items_0(items_1, thread_1, run_0.count_0);
        width_1 = width_1 * u32(2);
    }
    var _S106 : u32 = half_after_0(u32(0), run_0.length_0, &(_S57));
    write_staged_0(_S106 + first_1, thread_1, run_0.count_0);
    return;
}

