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
@binding(2) @group(0) var<storage, read> entryPointParams_footprints_0 : array<vec4<u32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_lists_0 : array<vec2<u32>>;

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

fn divide_up_0( dividend_0 : u32,  divisor_0 : u32) -> u32
{
    var _S3 : u32 = (dividend_0 + (divisor_0 - u32(1))) / divisor_0;
    return _S3;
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

struct Merge_0
{
     start_0 : u32,
     middle_0 : u32,
     end_0 : u32,
};

fn Merge_x24init_0( start_1 : u32,  middle_1 : u32,  end_1 : u32) -> Merge_0
{
    var _S4 : Merge_0;
    _S4.start_0 = start_1;
    _S4.middle_0 = middle_1;
    _S4.end_0 = end_1;
    return _S4;
}

var<workgroup> source_starts_0 : array<u32, i32(2)>;

fn barrier_0()
{
    workgroupBarrier();
    return;
}

fn padded_0( index_0 : u32) -> u32
{
    return index_0 + index_0 / u32(8);
}

var<workgroup> staged_0 : array<vec2<u32>, i32(2304)>;

fn staged_before_0( index_1 : u32,  end_2 : u32) -> vec2<u32>
{
    var pair_0 : vec2<u32> = staged_0[padded_0(min(index_1, u32(2047)))];
    var _S5 : vec2<u32>;
    if(index_1 < end_2)
    {
        _S5 = pair_0;
    }
    else
    {
        _S5 = vec2<u32>(u32(4294967295), u32(0));
    }
    return _S5;
}

fn stage_items_0( items_0 : array<vec2<u32>, i32(8)>,  thread_0 : u32,  count_2 : u32)
{
    barrier_0();
    var _S6 : u32 = thread_0 * u32(8);
    if(_S6 < count_2)
    {
        var _S7 : u32 = padded_0(_S6);
        staged_0[_S7] = items_0[u32(0)];
        staged_0[_S7 + u32(1)] = items_0[u32(1)];
        staged_0[_S7 + u32(2)] = items_0[u32(2)];
        staged_0[_S7 + u32(3)] = items_0[u32(3)];
        staged_0[_S7 + u32(4)] = items_0[u32(4)];
        staged_0[_S7 + u32(5)] = items_0[u32(5)];
        staged_0[_S7 + u32(6)] = items_0[u32(6)];
        staged_0[_S7 + u32(7)] = items_0[u32(7)];
    }
    barrier_0();
    return;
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

struct ListPairs_0
{
     first_0 : u32,
};

fn ListPairs_x24init_0( _S22 : u32) -> ListPairs_0
{
    var _S23 : ListPairs_0;
    _S23.first_0 = _S22;
    return _S23;
}

fn ListPairs_at_0( _S24 : ListPairs_0,  _S25 : u32) -> vec2<u32>
{
    return entryPointParams_lists_0[_S24.first_0 + _S25];
}

fn precedes_0( _S26 : vec2<u32>,  _S27 : vec2<u32>) -> bool
{
    var _S28 : u32 = _S26.x;
    var _S29 : u32 = _S27.x;
    var _S30 : bool = _S28 < _S29;
    var is_nearer_0 : bool;
    if(_S28 == _S29)
    {
        is_nearer_0 = _S28 != u32(4294967295);
    }
    else
    {
        is_nearer_0 = false;
    }
    if(is_nearer_0)
    {
        is_nearer_0 = (entryPointParams_footprints_0[_S26.y].w) < (entryPointParams_footprints_0[_S27.y].w);
    }
    else
    {
        is_nearer_0 = _S30;
    }
    return is_nearer_0;
}

fn Merge_first_source_0( _S31 : Merge_0,  _S32 : ListPairs_0,  _S33 : u32) -> u32
{
    var _S34 : u32 = min(_S33, _S31.middle_0);
    var low_0 : u32 = _S33 - min(_S33 - _S31.start_0, _S31.end_0 - _S31.middle_0);
    var high_0 : u32 = _S34;
    for(;;)
    {
        if(low_0 < high_0)
        {
        }
        else
        {
            break;
        }
        var index_2 : u32 = (low_0 + high_0) / u32(2);
        if(precedes_0(ListPairs_at_0(_S32, index_2), ListPairs_at_0(_S32, _S31.middle_0 + _S33 - index_2 - u32(1))))
        {
            low_0 = index_2 + u32(1);
        }
        else
        {
            high_0 = index_2;
        }
    }
    return low_0;
}

fn StagedPairs_at_0( index_3 : u32) -> vec2<u32>
{
    return staged_0[padded_0(index_3)];
}

fn precedes_1( _S35 : vec2<u32>,  _S36 : vec2<u32>) -> bool
{
    var _S37 : u32 = _S35.x;
    var _S38 : u32 = _S36.x;
    var _S39 : bool = _S37 < _S38;
    var is_nearer_1 : bool;
    if(_S37 == _S38)
    {
        is_nearer_1 = _S37 != u32(4294967295);
    }
    else
    {
        is_nearer_1 = false;
    }
    if(is_nearer_1)
    {
        is_nearer_1 = (entryPointParams_footprints_0[_S35.y].w) < (entryPointParams_footprints_0[_S36.y].w);
    }
    else
    {
        is_nearer_1 = _S39;
    }
    return is_nearer_1;
}

fn Merge_first_source_1( _S40 : Merge_0,  _S41 : u32) -> u32
{
    var _S42 : u32 = min(_S41, _S40.middle_0);
    var low_1 : u32 = _S41 - min(_S41 - _S40.start_0, _S40.end_0 - _S40.middle_0);
    var high_1 : u32 = _S42;
    for(;;)
    {
        if(low_1 < high_1)
        {
        }
        else
        {
            break;
        }
        var index_4 : u32 = (low_1 + high_1) / u32(2);
        if(precedes_1(StagedPairs_at_0(index_4), StagedPairs_at_0(_S40.middle_0 + _S41 - index_4 - u32(1))))
        {
            low_1 = index_4 + u32(1);
        }
        else
        {
            high_1 = index_4;
        }
    }
    return low_1;
}

fn merge_items_0( _S43 : Merge_0,  _S44 : u32,  _S45 : ptr<function, array<vec2<u32>, i32(8)>>)
{
    var _S46 : u32 = Merge_first_source_1(_S43, _S44);
    var right_0 : u32 = _S43.middle_0 + _S44 - _S46;
    var _S47 : vec2<u32> = staged_before_0(_S46, _S43.middle_0);
    var _S48 : vec2<u32> = staged_before_0(right_0, _S43.end_0);
    var _S49 : bool = precedes_1(_S47, _S48);
    var _S50 : vec2<u32>;
    if(_S49)
    {
        _S50 = _S47;
    }
    else
    {
        _S50 = _S48;
    }
    (*_S45)[u32(0)] = _S50;
    var _S51 : i32;
    if(_S49)
    {
        _S51 = i32(1);
    }
    else
    {
        _S51 = i32(0);
    }
    var left_0 : u32 = _S46 + u32(_S51);
    if(_S49)
    {
        _S51 = i32(0);
    }
    else
    {
        _S51 = i32(1);
    }
    var right_1 : u32 = right_0 + u32(_S51);
    var _S52 : u32;
    if(_S49)
    {
        _S52 = left_0;
    }
    else
    {
        _S52 = right_1;
    }
    var _S53 : u32;
    if(_S49)
    {
        _S53 = _S43.middle_0;
    }
    else
    {
        _S53 = _S43.end_0;
    }
    var next_0 : vec2<u32> = staged_before_0(_S52, _S53);
    if(_S49)
    {
        _S50 = next_0;
    }
    else
    {
        _S50 = _S47;
    }
    var _S54 : vec2<u32>;
    if(_S49)
    {
        _S54 = _S48;
    }
    else
    {
        _S54 = next_0;
    }
    var _S55 : bool = precedes_1(_S50, _S54);
    var _S56 : vec2<u32>;
    if(_S55)
    {
        _S56 = _S50;
    }
    else
    {
        _S56 = _S54;
    }
    (*_S45)[u32(1)] = _S56;
    if(_S55)
    {
        _S51 = i32(1);
    }
    else
    {
        _S51 = i32(0);
    }
    var left_1 : u32 = left_0 + u32(_S51);
    if(_S55)
    {
        _S51 = i32(0);
    }
    else
    {
        _S51 = i32(1);
    }
    var right_2 : u32 = right_1 + u32(_S51);
    if(_S55)
    {
        _S52 = left_1;
    }
    else
    {
        _S52 = right_2;
    }
    if(_S55)
    {
        _S53 = _S43.middle_0;
    }
    else
    {
        _S53 = _S43.end_0;
    }
    var next_1 : vec2<u32> = staged_before_0(_S52, _S53);
    if(_S55)
    {
        _S50 = next_1;
    }
    if(_S55)
    {
    }
    else
    {
        _S54 = next_1;
    }
    var _S57 : bool = precedes_1(_S50, _S54);
    if(_S57)
    {
        _S56 = _S50;
    }
    else
    {
        _S56 = _S54;
    }
    (*_S45)[u32(2)] = _S56;
    if(_S57)
    {
        _S51 = i32(1);
    }
    else
    {
        _S51 = i32(0);
    }
    var left_2 : u32 = left_1 + u32(_S51);
    if(_S57)
    {
        _S51 = i32(0);
    }
    else
    {
        _S51 = i32(1);
    }
    var right_3 : u32 = right_2 + u32(_S51);
    if(_S57)
    {
        _S52 = left_2;
    }
    else
    {
        _S52 = right_3;
    }
    if(_S57)
    {
        _S53 = _S43.middle_0;
    }
    else
    {
        _S53 = _S43.end_0;
    }
    var next_2 : vec2<u32> = staged_before_0(_S52, _S53);
    if(_S57)
    {
        _S50 = next_2;
    }
    if(_S57)
    {
    }
    else
    {
        _S54 = next_2;
    }
    var _S58 : bool = precedes_1(_S50, _S54);
    if(_S58)
    {
        _S56 = _S50;
    }
    else
    {
        _S56 = _S54;
    }
    (*_S45)[u32(3)] = _S56;
    if(_S58)
    {
        _S51 = i32(1);
    }
    else
    {
        _S51 = i32(0);
    }
    var left_3 : u32 = left_2 + u32(_S51);
    if(_S58)
    {
        _S51 = i32(0);
    }
    else
    {
        _S51 = i32(1);
    }
    var right_4 : u32 = right_3 + u32(_S51);
    if(_S58)
    {
        _S52 = left_3;
    }
    else
    {
        _S52 = right_4;
    }
    if(_S58)
    {
        _S53 = _S43.middle_0;
    }
    else
    {
        _S53 = _S43.end_0;
    }
    var next_3 : vec2<u32> = staged_before_0(_S52, _S53);
    if(_S58)
    {
        _S50 = next_3;
    }
    if(_S58)
    {
    }
    else
    {
        _S54 = next_3;
    }
    var _S59 : bool = precedes_1(_S50, _S54);
    if(_S59)
    {
        _S56 = _S50;
    }
    else
    {
        _S56 = _S54;
    }
    (*_S45)[u32(4)] = _S56;
    if(_S59)
    {
        _S51 = i32(1);
    }
    else
    {
        _S51 = i32(0);
    }
    var left_4 : u32 = left_3 + u32(_S51);
    if(_S59)
    {
        _S51 = i32(0);
    }
    else
    {
        _S51 = i32(1);
    }
    var right_5 : u32 = right_4 + u32(_S51);
    if(_S59)
    {
        _S52 = left_4;
    }
    else
    {
        _S52 = right_5;
    }
    if(_S59)
    {
        _S53 = _S43.middle_0;
    }
    else
    {
        _S53 = _S43.end_0;
    }
    var next_4 : vec2<u32> = staged_before_0(_S52, _S53);
    if(_S59)
    {
        _S50 = next_4;
    }
    if(_S59)
    {
    }
    else
    {
        _S54 = next_4;
    }
    var _S60 : bool = precedes_1(_S50, _S54);
    if(_S60)
    {
        _S56 = _S50;
    }
    else
    {
        _S56 = _S54;
    }
    (*_S45)[u32(5)] = _S56;
    if(_S60)
    {
        _S51 = i32(1);
    }
    else
    {
        _S51 = i32(0);
    }
    var left_5 : u32 = left_4 + u32(_S51);
    if(_S60)
    {
        _S51 = i32(0);
    }
    else
    {
        _S51 = i32(1);
    }
    var right_6 : u32 = right_5 + u32(_S51);
    if(_S60)
    {
        _S52 = left_5;
    }
    else
    {
        _S52 = right_6;
    }
    if(_S60)
    {
        _S53 = _S43.middle_0;
    }
    else
    {
        _S53 = _S43.end_0;
    }
    var next_5 : vec2<u32> = staged_before_0(_S52, _S53);
    if(_S60)
    {
        _S50 = next_5;
    }
    if(_S60)
    {
    }
    else
    {
        _S54 = next_5;
    }
    var _S61 : bool = precedes_1(_S50, _S54);
    if(_S61)
    {
        _S56 = _S50;
    }
    else
    {
        _S56 = _S54;
    }
    (*_S45)[u32(6)] = _S56;
    if(_S61)
    {
        _S51 = i32(1);
    }
    else
    {
        _S51 = i32(0);
    }
    var left_6 : u32 = left_5 + u32(_S51);
    if(_S61)
    {
        _S51 = i32(0);
    }
    else
    {
        _S51 = i32(1);
    }
    var right_7 : u32 = right_6 + u32(_S51);
    if(_S61)
    {
        _S52 = left_6;
    }
    else
    {
        _S52 = right_7;
    }
    if(_S61)
    {
        _S53 = _S43.middle_0;
    }
    else
    {
        _S53 = _S43.end_0;
    }
    var next_6 : vec2<u32> = staged_before_0(_S52, _S53);
    if(_S61)
    {
        _S50 = next_6;
    }
    if(_S61)
    {
    }
    else
    {
        _S54 = next_6;
    }
    if(precedes_1(_S50, _S54))
    {
    }
    else
    {
        _S50 = _S54;
    }
    (*_S45)[u32(7)] = _S50;
    return;
}

fn write_staged_0( _S62 : u32,  _S63 : u32,  _S64 : u32)
{
    var index_5 : u32 = _S63;
    for(;;)
    {
        if(index_5 < _S64)
        {
        }
        else
        {
            break;
        }
        entryPointParams_lists_0[_S62 + index_5] = staged_0[padded_0(index_5)];
        index_5 = index_5 + u32(256);
    }
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn merge_runs(@builtin(local_invocation_index) thread_1 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var width_1 : u32 = (u32(2048) << ((entryPointParams_0.turn_0)));
    var _S65 : u32 = group_index_0(group_id_1);
    var _S66 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var run_0 : Piece_0;
    var _S67 : bool = find_run_0(_S65, &(_S66), &(run_0));
    if(!_S67)
    {
        return;
    }
    var _S68 : bool;
    if(!run_0.is_one_of_several_0)
    {
        _S68 = true;
    }
    else
    {
        _S68 = (run_0.length_0) <= width_1;
    }
    if(_S68)
    {
        return;
    }
    var _S69 : u32 = half_after_0(entryPointParams_0.turn_0, run_0.length_0, &(_S66));
    var _S70 : ListPairs_0 = ListPairs_x24init_0(_S69 + run_0.list_start_0);
    var _S71 : u32 = u32(2) * width_1;
    var start_2 : u32 = ((run_0.offset_0) & ((~(_S71 - u32(1)))));
    var whole_0 : Merge_0 = Merge_x24init_0(start_2, min(start_2 + width_1, run_0.length_0), min(start_2 + _S71, run_0.length_0));
    if(thread_1 < u32(2))
    {
        source_starts_0[thread_1] = Merge_first_source_0(whole_0, _S70, run_0.offset_0 + thread_1 * run_0.count_0);
    }
    barrier_0();
    var left_7 : u32 = source_starts_0[i32(0)];
    var left_count_0 : u32 = source_starts_0[i32(1)] - source_starts_0[i32(0)];
    var _S72 : u32 = whole_0.middle_0 + run_0.offset_0 - source_starts_0[i32(0)];
    var index_6 : u32 = thread_1;
    for(;;)
    {
        if(index_6 < (run_0.count_0))
        {
        }
        else
        {
            break;
        }
        var _S73 : u32;
        if(index_6 < left_count_0)
        {
            _S73 = left_7 + index_6;
        }
        else
        {
            _S73 = _S72 + index_6 - left_count_0;
        }
        staged_0[padded_0(index_6)] = ListPairs_at_0(_S70, _S73);
        index_6 = index_6 + u32(256);
    }
    barrier_0();
    var items_1 : array<vec2<u32>, i32(8)>;
    var merge_0 : Merge_0 = Merge_x24init_0(u32(0), left_count_0, run_0.count_0);
    var _S74 : u32 = thread_1 * u32(8);
    if(_S74 < (run_0.count_0))
    {
        merge_items_0(merge_0, _S74, &(items_1));
    }
    stage_items_0(items_1, thread_1, run_0.count_0);
    var _S75 : u32 = half_after_0(entryPointParams_0.turn_0 + u32(1), run_0.length_0, &(_S66));
    write_staged_0(_S75 + run_0.list_start_0 + run_0.offset_0, thread_1, run_0.count_0);
    return;
}

