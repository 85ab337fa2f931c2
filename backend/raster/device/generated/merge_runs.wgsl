// Written by tools/translate_kernels.py. Do not edit.
struct EntryPointParams_std140_0
{
    @align(16) turn_0 : u32,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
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

@binding(1) @group(0) var<uniform> entryPointParams_frame_0 : Frame_std140_0;
@binding(2) @group(0) var<storage, read> entryPointParams_totals_0 : array<u32>;

@binding(3) @group(0) var<storage, read> entryPointParams_lists_0 : array<vec2<u32>>;

@binding(4) @group(0) var<storage, read> entryPointParams_long_runs_0 : array<vec2<u32>>;

@binding(5) @group(0) var<storage, read> entryPointParams_footprints_0 : array<vec4<u32>>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_pairs_0 : array<vec2<u32>>;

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

fn half_after_0( passes_done_0 : u32,  length_2 : u32,  frame_0 : ptr<function, Frame_std140_0>) -> u32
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

fn find_piece_0( _S8 : u32,  _S9 : u32,  _S10 : u32,  _S11 : ptr<function, Frame_std140_0>,  _S12 : ptr<function, Piece_0>) -> bool
{
    (*_S12) = Piece_x24init_0(u32(0), u32(0), u32(0), u32(0), u32(0), false);
    var is_in_table_0 : bool = _S8 < _S10;
    var _S13 : bool;
    if(entryPointParams_totals_0[u32(0)] == u32(0))
    {
        _S13 = true;
    }
    else
    {
        _S13 = _S8 >= (_S10 + (*_S11).end_tile_0 - (*_S11).first_tile_0);
    }
    if(_S13)
    {
        return false;
    }
    var entry_0 : vec2<u32>;
    if(is_in_table_0)
    {
        entry_0 = entryPointParams_long_runs_0[_S8];
    }
    else
    {
        entry_0 = vec2<u32>((*_S11).first_tile_0 + _S8 - _S10, u32(0));
    }
    var _S14 : u32 = entry_0.x;
    var list_0 : vec2<u32> = entryPointParams_lists_0[_S14];
    var _S15 : u32 = list_0.y;
    var _S16 : u32 = entry_0.y * _S9;
    (*_S12) = Piece_x24init_0(_S14, list_0.x, _S15, _S16, min(_S15 - _S16, _S9), is_in_table_0);
    if(is_in_table_0)
    {
        _S13 = true;
    }
    else
    {
        _S13 = _S15 <= _S9;
    }
    return _S13;
}

struct ListPairs_0
{
     first_0 : u32,
};

fn ListPairs_x24init_0( _S17 : u32) -> ListPairs_0
{
    var _S18 : ListPairs_0;
    _S18.first_0 = _S17;
    return _S18;
}

fn ListPairs_at_0( _S19 : ListPairs_0,  _S20 : u32) -> vec2<u32>
{
    return entryPointParams_pairs_0[_S19.first_0 + _S20];
}

fn precedes_0( _S21 : vec2<u32>,  _S22 : vec2<u32>) -> bool
{
    var _S23 : u32 = _S21.x;
    var _S24 : u32 = _S22.x;
    var _S25 : bool = _S23 < _S24;
    var is_nearer_0 : bool;
    if(_S23 == _S24)
    {
        is_nearer_0 = _S23 != u32(4294967295);
    }
    else
    {
        is_nearer_0 = false;
    }
    if(is_nearer_0)
    {
        is_nearer_0 = (entryPointParams_footprints_0[_S21.y].w) < (entryPointParams_footprints_0[_S22.y].w);
    }
    else
    {
        is_nearer_0 = _S25;
    }
    return is_nearer_0;
}

fn Merge_first_source_0( _S26 : Merge_0,  _S27 : ListPairs_0,  _S28 : u32) -> u32
{
    var _S29 : u32 = min(_S28, _S26.middle_0);
    var low_0 : u32 = _S28 - min(_S28 - _S26.start_0, _S26.end_0 - _S26.middle_0);
    var high_0 : u32 = _S29;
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
        if(precedes_0(ListPairs_at_0(_S27, index_2), ListPairs_at_0(_S27, _S26.middle_0 + _S28 - index_2 - u32(1))))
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

fn precedes_1( _S30 : vec2<u32>,  _S31 : vec2<u32>) -> bool
{
    var _S32 : u32 = _S30.x;
    var _S33 : u32 = _S31.x;
    var _S34 : bool = _S32 < _S33;
    var is_nearer_1 : bool;
    if(_S32 == _S33)
    {
        is_nearer_1 = _S32 != u32(4294967295);
    }
    else
    {
        is_nearer_1 = false;
    }
    if(is_nearer_1)
    {
        is_nearer_1 = (entryPointParams_footprints_0[_S30.y].w) < (entryPointParams_footprints_0[_S31.y].w);
    }
    else
    {
        is_nearer_1 = _S34;
    }
    return is_nearer_1;
}

fn Merge_first_source_1( _S35 : Merge_0,  _S36 : u32) -> u32
{
    var _S37 : u32 = min(_S36, _S35.middle_0);
    var low_1 : u32 = _S36 - min(_S36 - _S35.start_0, _S35.end_0 - _S35.middle_0);
    var high_1 : u32 = _S37;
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
        if(precedes_1(StagedPairs_at_0(index_4), StagedPairs_at_0(_S35.middle_0 + _S36 - index_4 - u32(1))))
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

fn merge_items_0( _S38 : Merge_0,  _S39 : u32,  _S40 : ptr<function, array<vec2<u32>, i32(8)>>)
{
    var _S41 : u32 = Merge_first_source_1(_S38, _S39);
    var right_0 : u32 = _S38.middle_0 + _S39 - _S41;
    var _S42 : vec2<u32> = staged_before_0(_S41, _S38.middle_0);
    var _S43 : vec2<u32> = staged_before_0(right_0, _S38.end_0);
    var _S44 : bool = precedes_1(_S42, _S43);
    var _S45 : vec2<u32>;
    if(_S44)
    {
        _S45 = _S42;
    }
    else
    {
        _S45 = _S43;
    }
    (*_S40)[u32(0)] = _S45;
    var _S46 : i32;
    if(_S44)
    {
        _S46 = i32(1);
    }
    else
    {
        _S46 = i32(0);
    }
    var left_0 : u32 = _S41 + u32(_S46);
    if(_S44)
    {
        _S46 = i32(0);
    }
    else
    {
        _S46 = i32(1);
    }
    var right_1 : u32 = right_0 + u32(_S46);
    var _S47 : u32;
    if(_S44)
    {
        _S47 = left_0;
    }
    else
    {
        _S47 = right_1;
    }
    var _S48 : u32;
    if(_S44)
    {
        _S48 = _S38.middle_0;
    }
    else
    {
        _S48 = _S38.end_0;
    }
    var next_0 : vec2<u32> = staged_before_0(_S47, _S48);
    if(_S44)
    {
        _S45 = next_0;
    }
    else
    {
        _S45 = _S42;
    }
    var _S49 : vec2<u32>;
    if(_S44)
    {
        _S49 = _S43;
    }
    else
    {
        _S49 = next_0;
    }
    var _S50 : bool = precedes_1(_S45, _S49);
    var _S51 : vec2<u32>;
    if(_S50)
    {
        _S51 = _S45;
    }
    else
    {
        _S51 = _S49;
    }
    (*_S40)[u32(1)] = _S51;
    if(_S50)
    {
        _S46 = i32(1);
    }
    else
    {
        _S46 = i32(0);
    }
    var left_1 : u32 = left_0 + u32(_S46);
    if(_S50)
    {
        _S46 = i32(0);
    }
    else
    {
        _S46 = i32(1);
    }
    var right_2 : u32 = right_1 + u32(_S46);
    if(_S50)
    {
        _S47 = left_1;
    }
    else
    {
        _S47 = right_2;
    }
    if(_S50)
    {
        _S48 = _S38.middle_0;
    }
    else
    {
        _S48 = _S38.end_0;
    }
    var next_1 : vec2<u32> = staged_before_0(_S47, _S48);
    if(_S50)
    {
        _S45 = next_1;
    }
    if(_S50)
    {
    }
    else
    {
        _S49 = next_1;
    }
    var _S52 : bool = precedes_1(_S45, _S49);
    if(_S52)
    {
        _S51 = _S45;
    }
    else
    {
        _S51 = _S49;
    }
    (*_S40)[u32(2)] = _S51;
    if(_S52)
    {
        _S46 = i32(1);
    }
    else
    {
        _S46 = i32(0);
    }
    var left_2 : u32 = left_1 + u32(_S46);
    if(_S52)
    {
        _S46 = i32(0);
    }
    else
    {
        _S46 = i32(1);
    }
    var right_3 : u32 = right_2 + u32(_S46);
    if(_S52)
    {
        _S47 = left_2;
    }
    else
    {
        _S47 = right_3;
    }
    if(_S52)
    {
        _S48 = _S38.middle_0;
    }
    else
    {
        _S48 = _S38.end_0;
    }
    var next_2 : vec2<u32> = staged_before_0(_S47, _S48);
    if(_S52)
    {
        _S45 = next_2;
    }
    if(_S52)
    {
    }
    else
    {
        _S49 = next_2;
    }
    var _S53 : bool = precedes_1(_S45, _S49);
    if(_S53)
    {
        _S51 = _S45;
    }
    else
    {
        _S51 = _S49;
    }
    (*_S40)[u32(3)] = _S51;
    if(_S53)
    {
        _S46 = i32(1);
    }
    else
    {
        _S46 = i32(0);
    }
    var left_3 : u32 = left_2 + u32(_S46);
    if(_S53)
    {
        _S46 = i32(0);
    }
    else
    {
        _S46 = i32(1);
    }
    var right_4 : u32 = right_3 + u32(_S46);
    if(_S53)
    {
        _S47 = left_3;
    }
    else
    {
        _S47 = right_4;
    }
    if(_S53)
    {
        _S48 = _S38.middle_0;
    }
    else
    {
        _S48 = _S38.end_0;
    }
    var next_3 : vec2<u32> = staged_before_0(_S47, _S48);
    if(_S53)
    {
        _S45 = next_3;
    }
    if(_S53)
    {
    }
    else
    {
        _S49 = next_3;
    }
    var _S54 : bool = precedes_1(_S45, _S49);
    if(_S54)
    {
        _S51 = _S45;
    }
    else
    {
        _S51 = _S49;
    }
    (*_S40)[u32(4)] = _S51;
    if(_S54)
    {
        _S46 = i32(1);
    }
    else
    {
        _S46 = i32(0);
    }
    var left_4 : u32 = left_3 + u32(_S46);
    if(_S54)
    {
        _S46 = i32(0);
    }
    else
    {
        _S46 = i32(1);
    }
    var right_5 : u32 = right_4 + u32(_S46);
    if(_S54)
    {
        _S47 = left_4;
    }
    else
    {
        _S47 = right_5;
    }
    if(_S54)
    {
        _S48 = _S38.middle_0;
    }
    else
    {
        _S48 = _S38.end_0;
    }
    var next_4 : vec2<u32> = staged_before_0(_S47, _S48);
    if(_S54)
    {
        _S45 = next_4;
    }
    if(_S54)
    {
    }
    else
    {
        _S49 = next_4;
    }
    var _S55 : bool = precedes_1(_S45, _S49);
    if(_S55)
    {
        _S51 = _S45;
    }
    else
    {
        _S51 = _S49;
    }
    (*_S40)[u32(5)] = _S51;
    if(_S55)
    {
        _S46 = i32(1);
    }
    else
    {
        _S46 = i32(0);
    }
    var left_5 : u32 = left_4 + u32(_S46);
    if(_S55)
    {
        _S46 = i32(0);
    }
    else
    {
        _S46 = i32(1);
    }
    var right_6 : u32 = right_5 + u32(_S46);
    if(_S55)
    {
        _S47 = left_5;
    }
    else
    {
        _S47 = right_6;
    }
    if(_S55)
    {
        _S48 = _S38.middle_0;
    }
    else
    {
        _S48 = _S38.end_0;
    }
    var next_5 : vec2<u32> = staged_before_0(_S47, _S48);
    if(_S55)
    {
        _S45 = next_5;
    }
    if(_S55)
    {
    }
    else
    {
        _S49 = next_5;
    }
    var _S56 : bool = precedes_1(_S45, _S49);
    if(_S56)
    {
        _S51 = _S45;
    }
    else
    {
        _S51 = _S49;
    }
    (*_S40)[u32(6)] = _S51;
    if(_S56)
    {
        _S46 = i32(1);
    }
    else
    {
        _S46 = i32(0);
    }
    var left_6 : u32 = left_5 + u32(_S46);
    if(_S56)
    {
        _S46 = i32(0);
    }
    else
    {
        _S46 = i32(1);
    }
    var right_7 : u32 = right_6 + u32(_S46);
    if(_S56)
    {
        _S47 = left_6;
    }
    else
    {
        _S47 = right_7;
    }
    if(_S56)
    {
        _S48 = _S38.middle_0;
    }
    else
    {
        _S48 = _S38.end_0;
    }
    var next_6 : vec2<u32> = staged_before_0(_S47, _S48);
    if(_S56)
    {
        _S45 = next_6;
    }
    if(_S56)
    {
    }
    else
    {
        _S49 = next_6;
    }
    if(precedes_1(_S45, _S49))
    {
    }
    else
    {
        _S45 = _S49;
    }
    (*_S40)[u32(7)] = _S45;
    return;
}

fn write_staged_0( _S57 : u32,  _S58 : u32,  _S59 : u32)
{
    var index_5 : u32 = _S58;
    for(;;)
    {
        if(index_5 < _S59)
        {
        }
        else
        {
            break;
        }
        entryPointParams_pairs_0[_S57 + index_5] = staged_0[padded_0(index_5)];
        index_5 = index_5 + u32(256);
    }
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn merge_runs(@builtin(local_invocation_index) thread_1 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var width_1 : u32 = (u32(2048) << ((entryPointParams_0.turn_0)));
    var _S60 : u32 = group_index_0(group_id_1);
    var _S61 : u32 = entryPointParams_totals_0[u32(7)];
    var _S62 : Frame_std140_0 = entryPointParams_frame_0;
    var run_0 : Piece_0;
    var _S63 : bool = find_piece_0(_S60, u32(2048), _S61, &(_S62), &(run_0));
    if(!_S63)
    {
        return;
    }
    var _S64 : bool;
    if(!run_0.is_one_of_several_0)
    {
        _S64 = true;
    }
    else
    {
        _S64 = (run_0.length_0) <= width_1;
    }
    if(_S64)
    {
        return;
    }
    var _S65 : u32 = half_after_0(entryPointParams_0.turn_0, run_0.length_0, &(_S62));
    var _S66 : ListPairs_0 = ListPairs_x24init_0(_S65 + run_0.list_start_0);
    var _S67 : u32 = u32(2) * width_1;
    var start_2 : u32 = ((run_0.offset_0) & ((~(_S67 - u32(1)))));
    var whole_0 : Merge_0 = Merge_x24init_0(start_2, min(start_2 + width_1, run_0.length_0), min(start_2 + _S67, run_0.length_0));
    if(thread_1 < u32(2))
    {
        source_starts_0[thread_1] = Merge_first_source_0(whole_0, _S66, run_0.offset_0 + thread_1 * run_0.count_0);
    }
    barrier_0();
    var left_7 : u32 = source_starts_0[i32(0)];
    var left_count_0 : u32 = source_starts_0[i32(1)] - source_starts_0[i32(0)];
    var _S68 : u32 = whole_0.middle_0 + run_0.offset_0 - source_starts_0[i32(0)];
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
        var _S69 : u32;
        if(index_6 < left_count_0)
        {
            _S69 = left_7 + index_6;
        }
        else
        {
            _S69 = _S68 + index_6 - left_count_0;
        }
        staged_0[padded_0(index_6)] = ListPairs_at_0(_S66, _S69);
        index_6 = index_6 + u32(256);
    }
    barrier_0();
    var items_1 : array<vec2<u32>, i32(8)>;
    var merge_0 : Merge_0 = Merge_x24init_0(u32(0), left_count_0, run_0.count_0);
    var _S70 : u32 = thread_1 * u32(8);
    if(_S70 < (run_0.count_0))
    {
        merge_items_0(merge_0, _S70, &(items_1));
    }
    stage_items_0(items_1, thread_1, run_0.count_0);
    var _S71 : u32 = half_after_0(entryPointParams_0.turn_0 + u32(1), run_0.length_0, &(_S62));
    write_staged_0(_S71 + run_0.list_start_0 + run_0.offset_0, thread_1, run_0.count_0);
    return;
}

