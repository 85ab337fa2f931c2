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
@binding(2) @group(0) var<storage, read> entryPointParams_slabs_0 : array<u32>;

@binding(3) @group(0) var<storage, read> entryPointParams_culled_0 : array<u32>;

@binding(4) @group(0) var<storage, read> entryPointParams_footprints_0 : array<u32>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_cursors_0 : array<atomic<u32>>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_lists_0 : array<vec2<u32>>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_receipts_0 : array<atomic<u32>>;

fn group_index_0( group_id_0 : vec3<u32>) -> u32
{
    return group_id_0.y * u32(32768) + group_id_0.x;
}

struct Footprint_0
{
     box_0 : u32,
     key_0 : u32,
};

fn Footprint_x24init_0( box_1 : u32,  key_1 : u32) -> Footprint_0
{
    var _S1 : Footprint_0;
    _S1.box_0 = box_1;
    _S1.key_0 = key_1;
    return _S1;
}

fn footprint_index_0( row_0 : u32,  slot_0 : u32,  frame_0 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return row_0 * (*frame_0).slot_capacity_0 + slot_0;
}

var<workgroup> large_count_0 : atomic<u32>;

var<workgroup> window_counts_0 : array<atomic<u32>, i32(256)>;

fn Footprint_is_drawn_0( this_0 : Footprint_0) -> bool
{
    return (this_0.box_0) != u32(65535);
}

var<workgroup> window_anchor_0 : atomic<u32>;

fn barrier_0()
{
    workgroupBarrier();
    return;
}

fn Footprint_pixels_0( this_1 : Footprint_0,  frame_1 : ptr<function, FrameConstants_std140_0>) -> vec4<u32>
{
    var cells_0 : vec2<u32> = vec2<u32>(((this_1.box_0) & (u32(65535))), ((this_1.box_0) >> (u32(16))));
    var columns_0 : vec2<u32> = (cells_0 & (vec2<u32>((((u32(1) << (((*frame_1).column_bits_0)))) - u32(1)))));
    var rows_0 : vec2<u32> = (cells_0 >> (vec2<u32>((*frame_1).column_bits_0)));
    var shifts_0 : vec2<u32> = vec2<u32>((*frame_1).cell_shift_x_0, (*frame_1).cell_shift_y_0);
    return vec4<u32>((vec2<u32>(columns_0.x, rows_0.x) << (shifts_0)), min((vec2<u32>(columns_0.y + u32(1), rows_0.y + u32(1)) << (shifts_0)), vec2<u32>((*frame_1).width_0, (*frame_1).height_0)) - vec2<u32>(u32(1)));
}

struct Window_0
{
     corner_0 : vec2<u32>,
};

fn Window_x24init_0( corner_1 : vec2<u32>) -> Window_0
{
    var _S2 : Window_0;
    _S2.corner_0 = corner_1;
    return _S2;
}

fn open_window_0( thread_0 : u32,  footprint_0 : Footprint_0,  frame_2 : ptr<function, FrameConstants_std140_0>) -> Window_0
{
    atomicStore(&(window_counts_0[thread_0]), u32(0));
    var _S3 : bool;
    if((thread_0 % u32(16)) == u32(0))
    {
        _S3 = Footprint_is_drawn_0(footprint_0);
    }
    else
    {
        _S3 = false;
    }
    if(_S3)
    {
        var _S4 : u32 = atomicExchange(&(window_anchor_0), footprint_0.box_0);
    }
    barrier_0();
    var _S5 : u32 = atomicLoad(&(window_anchor_0));
    var _S6 : vec4<u32> = Footprint_pixels_0(Footprint_x24init_0(_S5, u32(0)), &((*frame_2)));
    return Window_x24init_0(max(((_S6.xy) >> (vec2<u32>((*frame_2).tile_shift_0))), vec2<u32>(u32(8))) - vec2<u32>(u32(8)));
}

struct TileBox_0
{
     first_0 : vec2<u32>,
     last_0 : vec2<u32>,
     count_0 : u32,
};

fn TileBox_x24init_0( first_1 : vec2<u32>,  last_1 : vec2<u32>,  count_1 : u32) -> TileBox_0
{
    var _S7 : TileBox_0;
    _S7.first_0 = first_1;
    _S7.last_0 = last_1;
    _S7.count_0 = count_1;
    return _S7;
}

fn tiles_in_band_0( footprint_1 : Footprint_0,  frame_3 : ptr<function, FrameConstants_std140_0>) -> TileBox_0
{
    var _S8 : vec4<u32> = Footprint_pixels_0(footprint_1, &((*frame_3)));
    var tiles_0 : vec4<u32> = (_S8 >> (vec4<u32>((*frame_3).tile_shift_0)));
    var _S9 : u32 = tiles_0.y;
    var _S10 : u32 = (*frame_3).tiles_across_0;
    var _S11 : u32 = (*frame_3).first_tile_0 / (*frame_3).tiles_across_0;
    var _S12 : u32 = max(_S9, _S11);
    var _S13 : u32 = tiles_0.w;
    var _S14 : u32 = ((*frame_3).end_tile_0 - u32(1)) / _S10;
    var _S15 : u32 = min(_S13, _S14);
    var _S16 : bool;
    if(Footprint_is_drawn_0(footprint_1))
    {
        _S16 = _S12 <= _S15;
    }
    else
    {
        _S16 = false;
    }
    var count_2 : u32;
    if(_S16)
    {
        count_2 = (tiles_0.z - tiles_0.x + u32(1)) * (_S15 - _S12 + u32(1));
    }
    else
    {
        count_2 = u32(0);
    }
    return TileBox_x24init_0(vec2<u32>(tiles_0.x, _S12), vec2<u32>(tiles_0.z, _S15), count_2);
}

fn Window_holds_0( this_2 : Window_0,  tile_0 : vec2<u32>) -> bool
{
    var _S17 : bool;
    if((tile_0.x - this_2.corner_0.x) < u32(16))
    {
        _S17 = (tile_0.y - this_2.corner_0.y) < u32(16);
    }
    else
    {
        _S17 = false;
    }
    return _S17;
}

var<workgroup> large_slots_0 : array<u32, i32(256)>;

fn index_of_0( tile_1 : vec2<u32>,  frame_4 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return tile_1.y * (*frame_4).tiles_across_0 + tile_1.x;
}

fn is_in_band_0( tile_2 : u32,  frame_5 : ptr<function, FrameConstants_std140_0>) -> bool
{
    var _S18 : bool;
    if(tile_2 >= ((*frame_5).first_tile_0))
    {
        _S18 = tile_2 < ((*frame_5).end_tile_0);
    }
    else
    {
        _S18 = false;
    }
    return _S18;
}

fn Window_cell_of_0( this_3 : Window_0,  tile_3 : vec2<u32>) -> u32
{
    return (tile_3.y - this_3.corner_0.y) * u32(16) + tile_3.x - this_3.corner_0.x;
}

fn TileBox_after_0( this_4 : TileBox_0,  tile_4 : vec2<u32>) -> vec2<u32>
{
    var _S19 : u32 = tile_4.x;
    var _S20 : vec2<u32>;
    if(_S19 < (this_4.last_0.x))
    {
        _S20 = vec2<u32>(_S19 + u32(1), tile_4.y);
    }
    else
    {
        _S20 = vec2<u32>(this_4.first_0.x, tile_4.y + u32(1));
    }
    return _S20;
}

fn Window_tile_of_0( this_5 : Window_0,  cell_0 : u32) -> vec2<u32>
{
    return this_5.corner_0 + vec2<u32>(cell_0 % u32(16), cell_0 / u32(16));
}

fn pair_of_0( footprint_2 : Footprint_0,  slot_1 : u32,  tile_5 : vec2<u32>,  frame_6 : ptr<function, FrameConstants_std140_0>) -> vec2<u32>
{
    var _S21 : vec4<u32> = Footprint_pixels_0(footprint_2, &((*frame_6)));
    var middle_0 : vec2<u32> = ((vec2<u32>(u32(2)) * tile_5 + vec2<u32>(u32(1))) << (vec2<u32>(((*frame_6).tile_shift_0 - u32(1)))));
    var _S22 : u32 = middle_0.x;
    var _S23 : u32;
    if((_S21.x) < _S22)
    {
        _S23 = u32(268435456);
    }
    else
    {
        _S23 = u32(0);
    }
    var _S24 : u32;
    if((_S21.z) >= _S22)
    {
        _S24 = u32(536870912);
    }
    else
    {
        _S24 = u32(0);
    }
    var _S25 : u32 = (_S23 | (_S24));
    var _S26 : u32 = middle_0.y;
    if((_S21.y) < _S26)
    {
        _S23 = u32(1073741824);
    }
    else
    {
        _S23 = u32(0);
    }
    var _S27 : u32 = (_S25 | (_S23));
    if((_S21.w) >= _S26)
    {
        _S23 = u32(2147483648);
    }
    else
    {
        _S23 = u32(0);
    }
    return vec2<u32>(footprint_2.key_0, (((_S27 | (_S23))) | (slot_1)));
}

fn TileBox_at_0( this_6 : TileBox_0,  index_0 : u32) -> vec2<u32>
{
    var across_0 : u32 = this_6.last_0.x - this_6.first_0.x + u32(1);
    var _S28 : u32 = index_0 % across_0;
    var _S29 : u32 = index_0 / across_0;
    return this_6.first_0 + vec2<u32>(_S28, _S29);
}

fn clusters_before_0( _S30 : u32) -> u32
{
    var index_1 : u32 = u32(0);
    var count_3 : u32 = u32(0);
    for(;;)
    {
        if(index_1 < _S30)
        {
        }
        else
        {
            break;
        }
        var count_4 : u32 = count_3 + entryPointParams_culled_0[u32(3) + index_1];
        index_1 = index_1 + u32(1);
        count_3 = count_4;
    }
    return count_3;
}

fn slot_count_0( _S31 : u32,  _S32 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var _S33 : u32 = clusters_before_0((_S31 + u32(1)) * (*_S32).page_count_0);
    var _S34 : bool;
    if(_S33 <= ((*_S32).slot_capacity_0 / u32(64)))
    {
        _S34 = entryPointParams_culled_0[u32(2)] == u32(0);
    }
    else
    {
        _S34 = false;
    }
    var _S35 : u32;
    if(_S34)
    {
        _S35 = _S33 * u32(64);
    }
    else
    {
        _S35 = u32(0);
    }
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

fn footprint_at_0( _S39 : u32,  _S40 : ptr<function, FrameConstants_std140_0>) -> Footprint_0
{
    var _S41 : u32 = footprint_index_0(u32(0), _S39, &((*_S40)));
    var _S42 : u32 = entryPointParams_footprints_0[_S41];
    var _S43 : u32 = footprint_index_0(u32(1), _S39, &((*_S40)));
    return Footprint_x24init_0(_S42, entryPointParams_footprints_0[_S43]);
}

fn is_in_slab_0( _S44 : u32,  _S45 : u32) -> bool
{
    var _S46 : bool;
    if(_S44 >= entryPointParams_slabs_0[_S45])
    {
        _S46 = _S44 < entryPointParams_slabs_0[_S45 + u32(1)];
    }
    else
    {
        _S46 = false;
    }
    return _S46;
}

@compute
@workgroup_size(256, 1, 1)
fn scatter_pairs(@builtin(local_invocation_index) thread_1 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var first_slot_0 : u32 = group_index_0(group_id_1) * u32(256);
    var slot_2 : u32 = first_slot_0 + thread_1;
    var _S47 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var _S48 : u32 = slot_count_0(entryPointParams_0.turn_0, &(_S47));
    var is_small_0 : bool;
    if(first_slot_0 >= _S48)
    {
        is_small_0 = true;
    }
    else
    {
        is_small_0 = (entryPointParams_lists_0[u32(0)].x) == u32(0);
    }
    if(is_small_0)
    {
        sign_receipt_0(thread_1, group_id_1);
        return;
    }
    var footprint_3 : Footprint_0 = Footprint_x24init_0(u32(65535), u32(0));
    if(slot_2 < _S48)
    {
        var _S49 : Footprint_0 = footprint_at_0(slot_2, &(_S47));
        footprint_3 = _S49;
    }
    if(!is_in_slab_0(footprint_3.key_0, entryPointParams_0.turn_0))
    {
        footprint_3.box_0 = u32(65535);
    }
    if(thread_1 == u32(0))
    {
        atomicStore(&(large_count_0), u32(0));
    }
    var _S50 : Window_0 = open_window_0(thread_1, footprint_3, &(_S47));
    var _S51 : TileBox_0 = tiles_in_band_0(footprint_3, &(_S47));
    if((_S51.count_0) <= u32(16))
    {
        is_small_0 = Window_holds_0(_S50, _S51.first_0);
    }
    else
    {
        is_small_0 = false;
    }
    if(is_small_0)
    {
        is_small_0 = Window_holds_0(_S50, _S51.last_0);
    }
    else
    {
        is_small_0 = false;
    }
    var own_count_0 : u32;
    if(is_small_0)
    {
        own_count_0 = _S51.count_0;
    }
    else
    {
        own_count_0 = u32(0);
    }
    if((_S51.count_0) > own_count_0)
    {
        var _S52 : u32 = atomicAdd(&(large_count_0), u32(1));
        large_slots_0[_S52] = slot_2;
    }
    var tile_6 : vec2<u32> = _S51.first_0;
    var index_2 : u32 = u32(0);
    for(;;)
    {
        if(index_2 < own_count_0)
        {
        }
        else
        {
            break;
        }
        var _S53 : u32 = index_of_0(tile_6, &(_S47));
        var _S54 : bool = is_in_band_0(_S53, &(_S47));
        if(_S54)
        {
            var _S55 : u32 = atomicAdd(&(window_counts_0[Window_cell_of_0(_S50, tile_6)]), u32(1));
        }
        var _S56 : vec2<u32> = TileBox_after_0(_S51, tile_6);
        var _S57 : u32 = index_2 + u32(1);
        tile_6 = _S56;
        index_2 = _S57;
    }
    barrier_0();
    var count_5 : u32 = atomicLoad(&(window_counts_0[thread_1]));
    if(count_5 != u32(0))
    {
        var _S58 : u32 = index_of_0(Window_tile_of_0(_S50, thread_1), &(_S47));
        var _S59 : u32 = atomicAdd(&(entryPointParams_cursors_0[_S58]), count_5);
        atomicStore(&(window_counts_0[thread_1]), _S59);
    }
    barrier_0();
    tile_6 = _S51.first_0;
    index_2 = u32(0);
    for(;;)
    {
        if(index_2 < own_count_0)
        {
        }
        else
        {
            break;
        }
        var _S60 : u32 = index_of_0(tile_6, &(_S47));
        var _S61 : bool = is_in_band_0(_S60, &(_S47));
        if(_S61)
        {
            var _S62 : u32 = atomicAdd(&(window_counts_0[Window_cell_of_0(_S50, tile_6)]), u32(1));
            var _S63 : vec2<u32> = pair_of_0(footprint_3, slot_2, tile_6, &(_S47));
            entryPointParams_lists_0[_S62] = _S63;
        }
        var _S64 : vec2<u32> = TileBox_after_0(_S51, tile_6);
        var _S65 : u32 = index_2 + u32(1);
        tile_6 = _S64;
        index_2 = _S65;
    }
    var _S66 : u32 = atomicLoad(&(large_count_0));
    var entry_0 : u32 = thread_1 / u32(32);
    for(;;)
    {
        if(entry_0 < _S66)
        {
        }
        else
        {
            break;
        }
        var large_slot_0 : u32 = large_slots_0[entry_0];
        var _S67 : Footprint_0 = footprint_at_0(large_slots_0[entry_0], &(_S47));
        var _S68 : TileBox_0 = tiles_in_band_0(_S67, &(_S47));
        index_2 = thread_1 % u32(32);
        for(;;)
        {
            if(index_2 < (_S68.count_0))
            {
            }
            else
            {
                break;
            }
            var large_tile_0 : vec2<u32> = TileBox_at_0(_S68, index_2);
            var _S69 : u32 = index_of_0(large_tile_0, &(_S47));
            var _S70 : bool = is_in_band_0(_S69, &(_S47));
            if(_S70)
            {
                var _S71 : u32 = atomicAdd(&(entryPointParams_cursors_0[_S69]), u32(1));
                var _S72 : vec2<u32> = pair_of_0(_S67, large_slot_0, large_tile_0, &(_S47));
                entryPointParams_lists_0[_S71] = _S72;
            }
            index_2 = index_2 + u32(32);
        }
        entry_0 = entry_0 + u32(8);
    }
    sign_receipt_0(thread_1, group_id_1);
    return;
}

