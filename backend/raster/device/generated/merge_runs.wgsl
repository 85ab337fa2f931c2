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
@binding(2) @group(0) var<storage, read> entryPointParams_footprints_0 : array<u32>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_lists_0 : array<vec2<u32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_receipts_0 : array<atomic<u32>>;

struct Eight_0
{
     a_0 : vec2<u32>,
     b_0 : vec2<u32>,
     c_0 : vec2<u32>,
     d_0 : vec2<u32>,
     e_0 : vec2<u32>,
     f_0 : vec2<u32>,
     g_0 : vec2<u32>,
     h_0 : vec2<u32>,
};

fn Eight_x24init_0( a_1 : vec2<u32>,  b_1 : vec2<u32>,  c_1 : vec2<u32>,  d_1 : vec2<u32>,  e_1 : vec2<u32>,  f_1 : vec2<u32>,  g_1 : vec2<u32>,  h_1 : vec2<u32>) -> Eight_0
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

fn footprint_index_0( row_0 : u32,  slot_0 : u32,  frame_0 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return row_0 * (*frame_0).slot_capacity_0 + slot_0;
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
    var _S3 : Piece_0;
    _S3.tile_0 = tile_1;
    _S3.list_start_0 = list_start_1;
    _S3.length_0 = length_1;
    _S3.offset_0 = offset_1;
    _S3.count_0 = count_1;
    _S3.is_one_of_several_0 = is_one_of_several_1;
    return _S3;
}

fn divide_up_0( dividend_0 : u32,  divisor_0 : u32) -> u32
{
    var _S4 : u32 = (dividend_0 + (divisor_0 - u32(1))) / divisor_0;
    return _S4;
}

fn half_after_0( passes_done_0 : u32,  length_2 : u32,  frame_1 : ptr<function, FrameConstants_std140_0>) -> u32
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
    return (passes_0 - passes_done_0) % u32(2) * (*frame_1).pair_capacity_0;
}

struct Merge_0
{
     start_0 : u32,
     middle_0 : u32,
     end_0 : u32,
};

fn Merge_x24init_0( start_1 : u32,  middle_1 : u32,  end_1 : u32) -> Merge_0
{
    var _S5 : Merge_0;
    _S5.start_0 = start_1;
    _S5.middle_0 = middle_1;
    _S5.end_0 = end_1;
    return _S5;
}

var<workgroup> source_starts_0 : array<u32, i32(2)>;

fn slot_of_0( pair_0 : vec2<u32>) -> u32
{
    return ((pair_0.y) & (u32(268435455)));
}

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
    var pair_1 : vec2<u32> = staged_0[padded_0(min(index_1, u32(2047)))];
    var _S6 : vec2<u32>;
    if(index_1 < end_2)
    {
        _S6 = pair_1;
    }
    else
    {
        _S6 = vec2<u32>(u32(4294967295), u32(0));
    }
    return _S6;
}

fn stage_items_0( items_0 : Eight_0,  thread_0 : u32,  count_2 : u32)
{
    barrier_0();
    var _S7 : u32 = thread_0 * u32(8);
    if(_S7 < count_2)
    {
        var _S8 : u32 = padded_0(_S7);
        staged_0[_S8] = items_0.a_0;
        staged_0[_S8 + u32(1)] = items_0.b_0;
        staged_0[_S8 + u32(2)] = items_0.c_0;
        staged_0[_S8 + u32(3)] = items_0.d_0;
        staged_0[_S8 + u32(4)] = items_0.e_0;
        staged_0[_S8 + u32(5)] = items_0.f_0;
        staged_0[_S8 + u32(6)] = items_0.g_0;
        staged_0[_S8 + u32(7)] = items_0.h_0;
    }
    barrier_0();
    return;
}

struct Ranks_0
{
     first_0 : u32,
};

fn Ranks_x24init_0( _S9 : u32) -> Ranks_0
{
    var _S10 : Ranks_0;
    _S10.first_0 = _S9;
    return _S10;
}

fn find_piece_0( _S11 : u32,  _S12 : u32,  _S13 : u32,  _S14 : u32,  _S15 : ptr<function, FrameConstants_std140_0>,  _S16 : ptr<function, Piece_0>) -> bool
{
    (*_S16) = Piece_x24init_0(u32(0), u32(0), u32(0), u32(0), u32(0), false);
    var is_in_table_0 : bool = _S11 < _S14;
    var _S17 : bool;
    if((entryPointParams_lists_0[u32(0)].x) == u32(0))
    {
        _S17 = true;
    }
    else
    {
        _S17 = _S11 >= (_S14 + (*_S15).end_tile_0 - (*_S15).first_tile_0);
    }
    if(_S17)
    {
        return false;
    }
    var entry_0 : vec2<u32>;
    if(is_in_table_0)
    {
        entry_0 = entryPointParams_lists_0[_S13 + _S11];
    }
    else
    {
        entry_0 = vec2<u32>((*_S15).first_tile_0 + _S11 - _S14, u32(0));
    }
    var _S18 : u32 = entry_0.x;
    var _S19 : u32 = entryPointParams_lists_0[u32(2) + _S18].y;
    var _S20 : u32 = entry_0.y * _S12;
    (*_S16) = Piece_x24init_0(_S18, entryPointParams_lists_0[u32(2) + _S18].x, _S19, _S20, min(_S19 - _S20, _S12), is_in_table_0);
    if(is_in_table_0)
    {
        _S17 = true;
    }
    else
    {
        _S17 = _S19 <= _S12;
    }
    return _S17;
}

fn find_run_0( _S21 : u32,  _S22 : ptr<function, FrameConstants_std140_0>,  _S23 : ptr<function, Piece_0>) -> bool
{
    var _S24 : bool = find_piece_0(_S21, u32(2048), (*_S22).first_long_run_0, entryPointParams_lists_0[u32(1)].x, &((*_S22)), &((*_S23)));
    return _S24;
}

fn sign_receipt_0( _S25 : u32,  _S26 : vec3<u32>)
{
    if(_S25 == u32(0))
    {
        var _S27 : u32 = atomicAdd(&(entryPointParams_receipts_0[_S26.x % u32(64)]), u32(1));
    }
    return;
}

struct ListPairs_0
{
     first_1 : u32,
};

fn ListPairs_x24init_0( _S28 : u32) -> ListPairs_0
{
    var _S29 : ListPairs_0;
    _S29.first_1 = _S28;
    return _S29;
}

fn ListPairs_at_0( _S30 : ListPairs_0,  _S31 : u32) -> vec2<u32>
{
    return entryPointParams_lists_0[_S30.first_1 + _S31];
}

fn Ranks_of_0( _S32 : Ranks_0,  _S33 : vec2<u32>) -> u32
{
    return entryPointParams_footprints_0[_S32.first_0 + slot_of_0(_S33)];
}

fn precedes_0( _S34 : vec2<u32>,  _S35 : vec2<u32>,  _S36 : Ranks_0) -> bool
{
    var _S37 : u32 = _S34.x;
    var _S38 : u32 = _S35.x;
    var _S39 : bool = _S37 < _S38;
    var is_nearer_0 : bool;
    if(_S37 == _S38)
    {
        is_nearer_0 = _S37 != u32(4294967295);
    }
    else
    {
        is_nearer_0 = false;
    }
    if(is_nearer_0)
    {
        is_nearer_0 = (Ranks_of_0(_S36, _S34)) < (Ranks_of_0(_S36, _S35));
    }
    else
    {
        is_nearer_0 = _S39;
    }
    return is_nearer_0;
}

fn Merge_first_source_0( _S40 : Merge_0,  _S41 : ListPairs_0,  _S42 : u32,  _S43 : Ranks_0) -> u32
{
    var _S44 : u32 = min(_S42, _S40.middle_0);
    var low_0 : u32 = _S42 - min(_S42 - _S40.start_0, _S40.end_0 - _S40.middle_0);
    var high_0 : u32 = _S44;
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
        if(precedes_0(ListPairs_at_0(_S41, index_2), ListPairs_at_0(_S41, _S40.middle_0 + _S42 - index_2 - u32(1)), _S43))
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

fn Merge_first_source_1( _S45 : Merge_0,  _S46 : u32,  _S47 : Ranks_0) -> u32
{
    var _S48 : u32 = min(_S46, _S45.middle_0);
    var low_1 : u32 = _S46 - min(_S46 - _S45.start_0, _S45.end_0 - _S45.middle_0);
    var high_1 : u32 = _S48;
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
        if(precedes_0(StagedPairs_at_0(index_4), StagedPairs_at_0(_S45.middle_0 + _S46 - index_4 - u32(1)), _S47))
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

fn merge_items_0( _S49 : Merge_0,  _S50 : u32,  _S51 : Ranks_0,  _S52 : ptr<function, Eight_0>)
{
    var _S53 : u32 = Merge_first_source_1(_S49, _S50, _S51);
    var right_0 : u32 = _S49.middle_0 + _S50 - _S53;
    var _S54 : vec2<u32> = staged_before_0(_S53, _S49.middle_0);
    var _S55 : vec2<u32> = staged_before_0(right_0, _S49.end_0);
    var _S56 : bool = precedes_0(_S54, _S55, _S51);
    var _S57 : vec2<u32>;
    if(_S56)
    {
        _S57 = _S54;
    }
    else
    {
        _S57 = _S55;
    }
    (*_S52).a_0 = _S57;
    var _S58 : i32;
    if(_S56)
    {
        _S58 = i32(1);
    }
    else
    {
        _S58 = i32(0);
    }
    var left_0 : u32 = _S53 + u32(_S58);
    if(_S56)
    {
        _S58 = i32(0);
    }
    else
    {
        _S58 = i32(1);
    }
    var right_1 : u32 = right_0 + u32(_S58);
    var _S59 : u32;
    if(_S56)
    {
        _S59 = left_0;
    }
    else
    {
        _S59 = right_1;
    }
    var _S60 : u32;
    if(_S56)
    {
        _S60 = _S49.middle_0;
    }
    else
    {
        _S60 = _S49.end_0;
    }
    var next_0 : vec2<u32> = staged_before_0(_S59, _S60);
    if(_S56)
    {
        _S57 = next_0;
    }
    else
    {
        _S57 = _S54;
    }
    var _S61 : vec2<u32>;
    if(_S56)
    {
        _S61 = _S55;
    }
    else
    {
        _S61 = next_0;
    }
    var _S62 : bool = precedes_0(_S57, _S61, _S51);
    var _S63 : vec2<u32>;
    if(_S62)
    {
        _S63 = _S57;
    }
    else
    {
        _S63 = _S61;
    }
    (*_S52).b_0 = _S63;
    if(_S62)
    {
        _S58 = i32(1);
    }
    else
    {
        _S58 = i32(0);
    }
    var left_1 : u32 = left_0 + u32(_S58);
    if(_S62)
    {
        _S58 = i32(0);
    }
    else
    {
        _S58 = i32(1);
    }
    var right_2 : u32 = right_1 + u32(_S58);
    if(_S62)
    {
        _S59 = left_1;
    }
    else
    {
        _S59 = right_2;
    }
    if(_S62)
    {
        _S60 = _S49.middle_0;
    }
    else
    {
        _S60 = _S49.end_0;
    }
    var next_1 : vec2<u32> = staged_before_0(_S59, _S60);
    if(_S62)
    {
        _S57 = next_1;
    }
    if(_S62)
    {
    }
    else
    {
        _S61 = next_1;
    }
    var _S64 : bool = precedes_0(_S57, _S61, _S51);
    if(_S64)
    {
        _S63 = _S57;
    }
    else
    {
        _S63 = _S61;
    }
    (*_S52).c_0 = _S63;
    if(_S64)
    {
        _S58 = i32(1);
    }
    else
    {
        _S58 = i32(0);
    }
    var left_2 : u32 = left_1 + u32(_S58);
    if(_S64)
    {
        _S58 = i32(0);
    }
    else
    {
        _S58 = i32(1);
    }
    var right_3 : u32 = right_2 + u32(_S58);
    if(_S64)
    {
        _S59 = left_2;
    }
    else
    {
        _S59 = right_3;
    }
    if(_S64)
    {
        _S60 = _S49.middle_0;
    }
    else
    {
        _S60 = _S49.end_0;
    }
    var next_2 : vec2<u32> = staged_before_0(_S59, _S60);
    if(_S64)
    {
        _S57 = next_2;
    }
    if(_S64)
    {
    }
    else
    {
        _S61 = next_2;
    }
    var _S65 : bool = precedes_0(_S57, _S61, _S51);
    if(_S65)
    {
        _S63 = _S57;
    }
    else
    {
        _S63 = _S61;
    }
    (*_S52).d_0 = _S63;
    if(_S65)
    {
        _S58 = i32(1);
    }
    else
    {
        _S58 = i32(0);
    }
    var left_3 : u32 = left_2 + u32(_S58);
    if(_S65)
    {
        _S58 = i32(0);
    }
    else
    {
        _S58 = i32(1);
    }
    var right_4 : u32 = right_3 + u32(_S58);
    if(_S65)
    {
        _S59 = left_3;
    }
    else
    {
        _S59 = right_4;
    }
    if(_S65)
    {
        _S60 = _S49.middle_0;
    }
    else
    {
        _S60 = _S49.end_0;
    }
    var next_3 : vec2<u32> = staged_before_0(_S59, _S60);
    if(_S65)
    {
        _S57 = next_3;
    }
    if(_S65)
    {
    }
    else
    {
        _S61 = next_3;
    }
    var _S66 : bool = precedes_0(_S57, _S61, _S51);
    if(_S66)
    {
        _S63 = _S57;
    }
    else
    {
        _S63 = _S61;
    }
    (*_S52).e_0 = _S63;
    if(_S66)
    {
        _S58 = i32(1);
    }
    else
    {
        _S58 = i32(0);
    }
    var left_4 : u32 = left_3 + u32(_S58);
    if(_S66)
    {
        _S58 = i32(0);
    }
    else
    {
        _S58 = i32(1);
    }
    var right_5 : u32 = right_4 + u32(_S58);
    if(_S66)
    {
        _S59 = left_4;
    }
    else
    {
        _S59 = right_5;
    }
    if(_S66)
    {
        _S60 = _S49.middle_0;
    }
    else
    {
        _S60 = _S49.end_0;
    }
    var next_4 : vec2<u32> = staged_before_0(_S59, _S60);
    if(_S66)
    {
        _S57 = next_4;
    }
    if(_S66)
    {
    }
    else
    {
        _S61 = next_4;
    }
    var _S67 : bool = precedes_0(_S57, _S61, _S51);
    if(_S67)
    {
        _S63 = _S57;
    }
    else
    {
        _S63 = _S61;
    }
    (*_S52).f_0 = _S63;
    if(_S67)
    {
        _S58 = i32(1);
    }
    else
    {
        _S58 = i32(0);
    }
    var left_5 : u32 = left_4 + u32(_S58);
    if(_S67)
    {
        _S58 = i32(0);
    }
    else
    {
        _S58 = i32(1);
    }
    var right_6 : u32 = right_5 + u32(_S58);
    if(_S67)
    {
        _S59 = left_5;
    }
    else
    {
        _S59 = right_6;
    }
    if(_S67)
    {
        _S60 = _S49.middle_0;
    }
    else
    {
        _S60 = _S49.end_0;
    }
    var next_5 : vec2<u32> = staged_before_0(_S59, _S60);
    if(_S67)
    {
        _S57 = next_5;
    }
    if(_S67)
    {
    }
    else
    {
        _S61 = next_5;
    }
    var _S68 : bool = precedes_0(_S57, _S61, _S51);
    if(_S68)
    {
        _S63 = _S57;
    }
    else
    {
        _S63 = _S61;
    }
    (*_S52).g_0 = _S63;
    if(_S68)
    {
        _S58 = i32(1);
    }
    else
    {
        _S58 = i32(0);
    }
    var left_6 : u32 = left_5 + u32(_S58);
    if(_S68)
    {
        _S58 = i32(0);
    }
    else
    {
        _S58 = i32(1);
    }
    var right_7 : u32 = right_6 + u32(_S58);
    if(_S68)
    {
        _S59 = left_6;
    }
    else
    {
        _S59 = right_7;
    }
    if(_S68)
    {
        _S60 = _S49.middle_0;
    }
    else
    {
        _S60 = _S49.end_0;
    }
    var next_6 : vec2<u32> = staged_before_0(_S59, _S60);
    if(_S68)
    {
        _S57 = next_6;
    }
    if(_S68)
    {
    }
    else
    {
        _S61 = next_6;
    }
    if(precedes_0(_S57, _S61, _S51))
    {
    }
    else
    {
        _S57 = _S61;
    }
    (*_S52).h_0 = _S57;
    return;
}

fn write_staged_0( _S69 : u32,  _S70 : u32,  _S71 : u32)
{
    var index_5 : u32 = _S70;
    for(;;)
    {
        if(index_5 < _S71)
        {
        }
        else
        {
            break;
        }
        entryPointParams_lists_0[_S69 + index_5] = staged_0[padded_0(index_5)];
        index_5 = index_5 + u32(256);
    }
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn merge_runs(@builtin(local_invocation_index) thread_1 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var _S72 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var _S73 : u32 = footprint_index_0(u32(2), u32(0), &(_S72));
    var _S74 : Ranks_0 = Ranks_x24init_0(_S73);
    var width_1 : u32 = (u32(2048) << ((entryPointParams_0.turn_0)));
    var run_0 : Piece_0;
    var _S75 : bool = find_run_0(group_index_0(group_id_1), &(_S72), &(run_0));
    if(!_S75)
    {
        sign_receipt_0(thread_1, group_id_1);
        return;
    }
    var _S76 : bool;
    if(!run_0.is_one_of_several_0)
    {
        _S76 = true;
    }
    else
    {
        _S76 = (run_0.length_0) <= width_1;
    }
    if(_S76)
    {
        sign_receipt_0(thread_1, group_id_1);
        return;
    }
    var _S77 : u32 = half_after_0(entryPointParams_0.turn_0, run_0.length_0, &(_S72));
    var _S78 : ListPairs_0 = ListPairs_x24init_0(_S77 + run_0.list_start_0);
    var _S79 : u32 = u32(2) * width_1;
    var start_2 : u32 = ((run_0.offset_0) & ((~(_S79 - u32(1)))));
    var whole_0 : Merge_0 = Merge_x24init_0(start_2, min(start_2 + width_1, run_0.length_0), min(start_2 + _S79, run_0.length_0));
    if(thread_1 < u32(2))
    {
        source_starts_0[thread_1] = Merge_first_source_0(whole_0, _S78, run_0.offset_0 + thread_1 * run_0.count_0, _S74);
    }
    barrier_0();
    var left_7 : u32 = source_starts_0[i32(0)];
    var left_count_0 : u32 = source_starts_0[i32(1)] - source_starts_0[i32(0)];
    var _S80 : u32 = whole_0.middle_0 + run_0.offset_0 - source_starts_0[i32(0)];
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
        var _S81 : u32;
        if(index_6 < left_count_0)
        {
            _S81 = left_7 + index_6;
        }
        else
        {
            _S81 = _S80 + index_6 - left_count_0;
        }
        staged_0[padded_0(index_6)] = ListPairs_at_0(_S78, _S81);
        index_6 = index_6 + u32(256);
    }
    barrier_0();
    var _S82 : vec2<u32> = vec2<u32>(u32(0));
    var items_1 : Eight_0 = Eight_x24init_0(_S82, _S82, _S82, _S82, _S82, _S82, _S82, _S82);
    var merge_0 : Merge_0 = Merge_x24init_0(u32(0), left_count_0, run_0.count_0);
    var _S83 : u32 = thread_1 * u32(8);
    if(_S83 < (run_0.count_0))
    {
        merge_items_0(merge_0, _S83, _S74, &(items_1));
    }
    stage_items_0(items_1, thread_1, run_0.count_0);
    var _S84 : u32 = half_after_0(entryPointParams_0.turn_0 + u32(1), run_0.length_0, &(_S72));
    write_staged_0(_S84 + run_0.list_start_0 + run_0.offset_0, thread_1, run_0.count_0);
    sign_receipt_0(thread_1, group_id_1);
    return;
}

