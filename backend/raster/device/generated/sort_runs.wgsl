// Written by tools/translate_kernels.py. Do not edit.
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

@binding(0) @group(0) var<uniform> entryPointParams_frame_0 : FrameConstants_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_footprints_0 : array<u32>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_lists_0 : array<vec2<u32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_receipts_0 : array<atomic<u32>>;

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S1 : u32 = firstLeadingBit(value_0);
    return _S1;
}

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
    var _S2 : Eight_0;
    _S2.a_0 = a_1;
    _S2.b_0 = b_1;
    _S2.c_0 = c_1;
    _S2.d_0 = d_1;
    _S2.e_0 = e_1;
    _S2.f_0 = f_1;
    _S2.g_0 = g_1;
    _S2.h_0 = h_1;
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
    var _S4 : vec2<u32>;
    if(index_1 < end_0)
    {
        _S4 = pair_0;
    }
    else
    {
        _S4 = vec2<u32>(u32(4294967295), u32(0));
    }
    return _S4;
}

fn slot_of_0( pair_1 : vec2<u32>) -> u32
{
    return ((pair_1.y) & (u32(268435455)));
}

fn stage_items_0( items_0 : Eight_0,  thread_0 : u32,  count_2 : u32)
{
    barrier_0();
    var _S5 : u32 = thread_0 * u32(8);
    if(_S5 < count_2)
    {
        var _S6 : u32 = padded_0(_S5);
        staged_0[_S6] = items_0.a_0;
        staged_0[_S6 + u32(1)] = items_0.b_0;
        staged_0[_S6 + u32(2)] = items_0.c_0;
        staged_0[_S6 + u32(3)] = items_0.d_0;
        staged_0[_S6 + u32(4)] = items_0.e_0;
        staged_0[_S6 + u32(5)] = items_0.f_0;
        staged_0[_S6 + u32(6)] = items_0.g_0;
        staged_0[_S6 + u32(7)] = items_0.h_0;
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
    var _S7 : Merge_0;
    _S7.start_0 = start_1;
    _S7.middle_0 = middle_1;
    _S7.end_1 = end_2;
    return _S7;
}

fn divide_up_0( dividend_0 : u32,  divisor_0 : u32) -> u32
{
    var _S8 : u32 = (dividend_0 + (divisor_0 - u32(1))) / divisor_0;
    return _S8;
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

fn Ranks_of_0( _S28 : Ranks_0,  _S29 : vec2<u32>) -> u32
{
    return entryPointParams_footprints_0[_S28.first_0 + slot_of_0(_S29)];
}

fn precedes_0( _S30 : vec2<u32>,  _S31 : vec2<u32>,  _S32 : Ranks_0) -> bool
{
    var _S33 : u32 = _S30.x;
    var _S34 : u32 = _S31.x;
    var _S35 : bool = _S33 < _S34;
    var is_nearer_0 : bool;
    if(_S33 == _S34)
    {
        is_nearer_0 = _S33 != u32(4294967295);
    }
    else
    {
        is_nearer_0 = false;
    }
    if(is_nearer_0)
    {
        is_nearer_0 = (Ranks_of_0(_S32, _S30)) < (Ranks_of_0(_S32, _S31));
    }
    else
    {
        is_nearer_0 = _S35;
    }
    return is_nearer_0;
}

fn put_in_order_0( _S36 : ptr<function, vec2<u32>>,  _S37 : ptr<function, vec2<u32>>,  _S38 : Ranks_0)
{
    var _S39 : bool = precedes_0((*_S37), (*_S36), _S38);
    var first_1 : vec2<u32>;
    if(_S39)
    {
        first_1 = (*_S37);
    }
    else
    {
        first_1 = (*_S36);
    }
    var _S40 : vec2<u32>;
    if(_S39)
    {
        _S40 = (*_S36);
    }
    else
    {
        _S40 = (*_S37);
    }
    (*_S37) = _S40;
    (*_S36) = first_1;
    return;
}

fn put_in_order_1( _S41 : ptr<function, vec2<u32>>,  _S42 : ptr<function, vec2<u32>>,  _S43 : Ranks_0)
{
    var _S44 : bool = precedes_0((*_S42), (*_S41), _S43);
    var first_2 : vec2<u32>;
    if(_S44)
    {
        first_2 = (*_S42);
    }
    else
    {
        first_2 = (*_S41);
    }
    var _S45 : vec2<u32>;
    if(_S44)
    {
        _S45 = (*_S41);
    }
    else
    {
        _S45 = (*_S42);
    }
    (*_S42) = _S45;
    (*_S41) = first_2;
    return;
}

fn merge_four_0( _S46 : ptr<function, vec2<u32>>,  _S47 : ptr<function, vec2<u32>>,  _S48 : ptr<function, vec2<u32>>,  _S49 : ptr<function, vec2<u32>>,  _S50 : Ranks_0)
{
    put_in_order_1(&((*_S46)), &((*_S48)), _S50);
    put_in_order_1(&((*_S47)), &((*_S49)), _S50);
    put_in_order_1(&((*_S47)), &((*_S48)), _S50);
    return;
}

fn sort_items_0( _S51 : ptr<function, Eight_0>,  _S52 : Ranks_0)
{
    var _S53 : vec2<u32> = (*_S51).a_0;
    var _S54 : vec2<u32> = (*_S51).b_0;
    put_in_order_0(&(_S53), &(_S54), _S52);
    var _S55 : vec2<u32> = (*_S51).c_0;
    var _S56 : vec2<u32> = (*_S51).d_0;
    put_in_order_0(&(_S55), &(_S56), _S52);
    var _S57 : vec2<u32> = (*_S51).e_0;
    var _S58 : vec2<u32> = (*_S51).f_0;
    put_in_order_0(&(_S57), &(_S58), _S52);
    var _S59 : vec2<u32> = (*_S51).g_0;
    var _S60 : vec2<u32> = (*_S51).h_0;
    put_in_order_0(&(_S59), &(_S60), _S52);
    var _S61 : vec2<u32> = _S53;
    var _S62 : vec2<u32> = _S54;
    var _S63 : vec2<u32> = _S55;
    var _S64 : vec2<u32> = _S56;
    merge_four_0(&(_S61), &(_S62), &(_S63), &(_S64), _S52);
    var _S65 : vec2<u32> = _S57;
    var _S66 : vec2<u32> = _S58;
    var _S67 : vec2<u32> = _S59;
    var _S68 : vec2<u32> = _S60;
    merge_four_0(&(_S65), &(_S66), &(_S67), &(_S68), _S52);
    var _S69 : vec2<u32> = _S61;
    var _S70 : vec2<u32> = _S63;
    var _S71 : vec2<u32> = _S65;
    var _S72 : vec2<u32> = _S67;
    merge_four_0(&(_S69), &(_S70), &(_S71), &(_S72), _S52);
    (*_S51).a_0 = _S69;
    var _S73 : vec2<u32> = _S62;
    var _S74 : vec2<u32> = _S64;
    var _S75 : vec2<u32> = _S66;
    var _S76 : vec2<u32> = _S68;
    merge_four_0(&(_S73), &(_S74), &(_S75), &(_S76), _S52);
    (*_S51).h_0 = _S76;
    var _S77 : vec2<u32> = _S73;
    var _S78 : vec2<u32> = _S70;
    put_in_order_0(&(_S77), &(_S78), _S52);
    (*_S51).b_0 = _S77;
    (*_S51).c_0 = _S78;
    var _S79 : vec2<u32> = _S74;
    var _S80 : vec2<u32> = _S71;
    put_in_order_0(&(_S79), &(_S80), _S52);
    (*_S51).d_0 = _S79;
    (*_S51).e_0 = _S80;
    var _S81 : vec2<u32> = _S75;
    var _S82 : vec2<u32> = _S72;
    put_in_order_0(&(_S81), &(_S82), _S52);
    (*_S51).f_0 = _S81;
    (*_S51).g_0 = _S82;
    return;
}

fn StagedPairs_at_0( index_2 : u32) -> vec2<u32>
{
    return staged_0[padded_0(index_2)];
}

fn Merge_first_source_0( _S83 : Merge_0,  _S84 : u32,  _S85 : Ranks_0) -> u32
{
    var _S86 : u32 = min(_S84, _S83.middle_0);
    var low_0 : u32 = _S84 - min(_S84 - _S83.start_0, _S83.end_1 - _S83.middle_0);
    var high_0 : u32 = _S86;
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
        if(precedes_0(StagedPairs_at_0(index_3), StagedPairs_at_0(_S83.middle_0 + _S84 - index_3 - u32(1)), _S85))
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

fn merge_items_0( _S87 : Merge_0,  _S88 : u32,  _S89 : Ranks_0,  _S90 : ptr<function, Eight_0>)
{
    var _S91 : u32 = Merge_first_source_0(_S87, _S88, _S89);
    var right_0 : u32 = _S87.middle_0 + _S88 - _S91;
    var _S92 : vec2<u32> = staged_before_0(_S91, _S87.middle_0);
    var _S93 : vec2<u32> = staged_before_0(right_0, _S87.end_1);
    var _S94 : bool = precedes_0(_S92, _S93, _S89);
    var _S95 : vec2<u32>;
    if(_S94)
    {
        _S95 = _S92;
    }
    else
    {
        _S95 = _S93;
    }
    (*_S90).a_0 = _S95;
    var _S96 : i32;
    if(_S94)
    {
        _S96 = i32(1);
    }
    else
    {
        _S96 = i32(0);
    }
    var left_0 : u32 = _S91 + u32(_S96);
    if(_S94)
    {
        _S96 = i32(0);
    }
    else
    {
        _S96 = i32(1);
    }
    var right_1 : u32 = right_0 + u32(_S96);
    var _S97 : u32;
    if(_S94)
    {
        _S97 = left_0;
    }
    else
    {
        _S97 = right_1;
    }
    var _S98 : u32;
    if(_S94)
    {
        _S98 = _S87.middle_0;
    }
    else
    {
        _S98 = _S87.end_1;
    }
    var next_0 : vec2<u32> = staged_before_0(_S97, _S98);
    if(_S94)
    {
        _S95 = next_0;
    }
    else
    {
        _S95 = _S92;
    }
    var _S99 : vec2<u32>;
    if(_S94)
    {
        _S99 = _S93;
    }
    else
    {
        _S99 = next_0;
    }
    var _S100 : bool = precedes_0(_S95, _S99, _S89);
    var _S101 : vec2<u32>;
    if(_S100)
    {
        _S101 = _S95;
    }
    else
    {
        _S101 = _S99;
    }
    (*_S90).b_0 = _S101;
    if(_S100)
    {
        _S96 = i32(1);
    }
    else
    {
        _S96 = i32(0);
    }
    var left_1 : u32 = left_0 + u32(_S96);
    if(_S100)
    {
        _S96 = i32(0);
    }
    else
    {
        _S96 = i32(1);
    }
    var right_2 : u32 = right_1 + u32(_S96);
    if(_S100)
    {
        _S97 = left_1;
    }
    else
    {
        _S97 = right_2;
    }
    if(_S100)
    {
        _S98 = _S87.middle_0;
    }
    else
    {
        _S98 = _S87.end_1;
    }
    var next_1 : vec2<u32> = staged_before_0(_S97, _S98);
    if(_S100)
    {
        _S95 = next_1;
    }
    if(_S100)
    {
    }
    else
    {
        _S99 = next_1;
    }
    var _S102 : bool = precedes_0(_S95, _S99, _S89);
    if(_S102)
    {
        _S101 = _S95;
    }
    else
    {
        _S101 = _S99;
    }
    (*_S90).c_0 = _S101;
    if(_S102)
    {
        _S96 = i32(1);
    }
    else
    {
        _S96 = i32(0);
    }
    var left_2 : u32 = left_1 + u32(_S96);
    if(_S102)
    {
        _S96 = i32(0);
    }
    else
    {
        _S96 = i32(1);
    }
    var right_3 : u32 = right_2 + u32(_S96);
    if(_S102)
    {
        _S97 = left_2;
    }
    else
    {
        _S97 = right_3;
    }
    if(_S102)
    {
        _S98 = _S87.middle_0;
    }
    else
    {
        _S98 = _S87.end_1;
    }
    var next_2 : vec2<u32> = staged_before_0(_S97, _S98);
    if(_S102)
    {
        _S95 = next_2;
    }
    if(_S102)
    {
    }
    else
    {
        _S99 = next_2;
    }
    var _S103 : bool = precedes_0(_S95, _S99, _S89);
    if(_S103)
    {
        _S101 = _S95;
    }
    else
    {
        _S101 = _S99;
    }
    (*_S90).d_0 = _S101;
    if(_S103)
    {
        _S96 = i32(1);
    }
    else
    {
        _S96 = i32(0);
    }
    var left_3 : u32 = left_2 + u32(_S96);
    if(_S103)
    {
        _S96 = i32(0);
    }
    else
    {
        _S96 = i32(1);
    }
    var right_4 : u32 = right_3 + u32(_S96);
    if(_S103)
    {
        _S97 = left_3;
    }
    else
    {
        _S97 = right_4;
    }
    if(_S103)
    {
        _S98 = _S87.middle_0;
    }
    else
    {
        _S98 = _S87.end_1;
    }
    var next_3 : vec2<u32> = staged_before_0(_S97, _S98);
    if(_S103)
    {
        _S95 = next_3;
    }
    if(_S103)
    {
    }
    else
    {
        _S99 = next_3;
    }
    var _S104 : bool = precedes_0(_S95, _S99, _S89);
    if(_S104)
    {
        _S101 = _S95;
    }
    else
    {
        _S101 = _S99;
    }
    (*_S90).e_0 = _S101;
    if(_S104)
    {
        _S96 = i32(1);
    }
    else
    {
        _S96 = i32(0);
    }
    var left_4 : u32 = left_3 + u32(_S96);
    if(_S104)
    {
        _S96 = i32(0);
    }
    else
    {
        _S96 = i32(1);
    }
    var right_5 : u32 = right_4 + u32(_S96);
    if(_S104)
    {
        _S97 = left_4;
    }
    else
    {
        _S97 = right_5;
    }
    if(_S104)
    {
        _S98 = _S87.middle_0;
    }
    else
    {
        _S98 = _S87.end_1;
    }
    var next_4 : vec2<u32> = staged_before_0(_S97, _S98);
    if(_S104)
    {
        _S95 = next_4;
    }
    if(_S104)
    {
    }
    else
    {
        _S99 = next_4;
    }
    var _S105 : bool = precedes_0(_S95, _S99, _S89);
    if(_S105)
    {
        _S101 = _S95;
    }
    else
    {
        _S101 = _S99;
    }
    (*_S90).f_0 = _S101;
    if(_S105)
    {
        _S96 = i32(1);
    }
    else
    {
        _S96 = i32(0);
    }
    var left_5 : u32 = left_4 + u32(_S96);
    if(_S105)
    {
        _S96 = i32(0);
    }
    else
    {
        _S96 = i32(1);
    }
    var right_6 : u32 = right_5 + u32(_S96);
    if(_S105)
    {
        _S97 = left_5;
    }
    else
    {
        _S97 = right_6;
    }
    if(_S105)
    {
        _S98 = _S87.middle_0;
    }
    else
    {
        _S98 = _S87.end_1;
    }
    var next_5 : vec2<u32> = staged_before_0(_S97, _S98);
    if(_S105)
    {
        _S95 = next_5;
    }
    if(_S105)
    {
    }
    else
    {
        _S99 = next_5;
    }
    var _S106 : bool = precedes_0(_S95, _S99, _S89);
    if(_S106)
    {
        _S101 = _S95;
    }
    else
    {
        _S101 = _S99;
    }
    (*_S90).g_0 = _S101;
    if(_S106)
    {
        _S96 = i32(1);
    }
    else
    {
        _S96 = i32(0);
    }
    var left_6 : u32 = left_5 + u32(_S96);
    if(_S106)
    {
        _S96 = i32(0);
    }
    else
    {
        _S96 = i32(1);
    }
    var right_7 : u32 = right_6 + u32(_S96);
    if(_S106)
    {
        _S97 = left_6;
    }
    else
    {
        _S97 = right_7;
    }
    if(_S106)
    {
        _S98 = _S87.middle_0;
    }
    else
    {
        _S98 = _S87.end_1;
    }
    var next_6 : vec2<u32> = staged_before_0(_S97, _S98);
    if(_S106)
    {
        _S95 = next_6;
    }
    if(_S106)
    {
    }
    else
    {
        _S99 = next_6;
    }
    if(precedes_0(_S95, _S99, _S89))
    {
    }
    else
    {
        _S95 = _S99;
    }
    (*_S90).h_0 = _S95;
    return;
}

fn write_staged_0( _S107 : u32,  _S108 : u32,  _S109 : u32)
{
    var index_4 : u32 = _S108;
    for(;;)
    {
        if(index_4 < _S109)
        {
        }
        else
        {
            break;
        }
        entryPointParams_lists_0[_S107 + index_4] = staged_0[padded_0(index_4)];
        index_4 = index_4 + u32(256);
    }
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn sort_runs(@builtin(local_invocation_index) thread_1 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var _S110 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var _S111 : u32 = footprint_index_0(u32(2), u32(0), &(_S110));
    var _S112 : Ranks_0 = Ranks_x24init_0(_S111);
    var run_0 : Piece_0;
    var _S113 : bool = find_run_0(group_index_0(group_id_1), &(_S110), &(run_0));
    if(!_S113)
    {
        sign_receipt_0(thread_1, group_id_1);
        return;
    }
    if((run_0.length_0) < u32(2))
    {
        sign_receipt_0(thread_1, group_id_1);
        return;
    }
    var first_3 : u32 = run_0.list_start_0 + run_0.offset_0;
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
        staged_0[padded_0(index_5)] = entryPointParams_lists_0[first_3 + index_5];
        index_5 = index_5 + u32(256);
    }
    barrier_0();
    var _S114 : vec2<u32> = vec2<u32>(u32(0));
    var items_1 : Eight_0 = Eight_x24init_0(_S114, _S114, _S114, _S114, _S114, _S114, _S114, _S114);
    if(place_0 < (run_0.count_0))
    {
        items_1.a_0 = staged_before_0(place_0, run_0.count_0);
        items_1.b_0 = staged_before_0(place_0 + u32(1), run_0.count_0);
        items_1.c_0 = staged_before_0(place_0 + u32(2), run_0.count_0);
        items_1.d_0 = staged_before_0(place_0 + u32(3), run_0.count_0);
        items_1.e_0 = staged_before_0(place_0 + u32(4), run_0.count_0);
        items_1.f_0 = staged_before_0(place_0 + u32(5), run_0.count_0);
        items_1.g_0 = staged_before_0(place_0 + u32(6), run_0.count_0);
        items_1.h_0 = staged_before_0(place_0 + u32(7), run_0.count_0);
        sort_items_0(&(items_1), _S112);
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
        var _S115 : u32 = u32(2) * width_1;
        var start_2 : u32 = (place_0 & ((~(_S115 - u32(1)))));
        var merge_0 : Merge_0 = Merge_x24init_0(start_2, min(start_2 + width_1, run_0.count_0), min(start_2 + _S115, run_0.count_0));
        var _S116 : bool;
        if(place_0 < (run_0.count_0))
        {
            _S116 = (merge_0.middle_0) < (merge_0.end_1);
        }
        else
        {
            _S116 = false;
        }
        if(_S116)
        {
            merge_items_0(merge_0, place_0, _S112, &(items_1));
        }
        stage_items_0(items_1, thread_1, run_0.count_0);
        width_1 = width_1 * u32(2);
    }
    var _S117 : u32 = half_after_0(u32(0), run_0.length_0, &(_S110));
    write_staged_0(_S117 + first_3, thread_1, run_0.count_0);
    sign_receipt_0(thread_1, group_id_1);
    return;
}

