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
@binding(2) @group(0) var<storage, read> entryPointParams_slabs_0 : array<u32>;

@binding(3) @group(0) var<storage, read> entryPointParams_culled_0 : array<u32>;

@binding(4) @group(0) var<storage, read> entryPointParams_footprints_0 : array<vec4<u32>>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_cursors_0 : array<atomic<u32>>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_lists_0 : array<vec2<u32>>;

fn group_index_0( group_id_0 : vec3<u32>) -> u32
{
    return group_id_0.y * u32(32768) + group_id_0.x;
}

struct Footprint_0
{
     first_0 : u32,
     last_0 : u32,
     key_0 : u32,
     rank_0 : u32,
};

fn Footprint_x24init_0( words_0 : vec4<u32>) -> Footprint_0
{
    var _S1 : Footprint_0;
    _S1.first_0 = words_0.x;
    _S1.last_0 = words_0.y;
    _S1.key_0 = words_0.z;
    _S1.rank_0 = words_0.w;
    return _S1;
}

var<workgroup> large_count_0 : atomic<u32>;

var<workgroup> window_counts_0 : array<atomic<u32>, i32(256)>;

fn Footprint_is_drawn_0( this_0 : Footprint_0) -> bool
{
    return (this_0.first_0) != u32(4294967295);
}

var<workgroup> window_anchor_0 : atomic<u32>;

fn barrier_0()
{
    workgroupBarrier();
    return;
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

fn open_window_0( thread_0 : u32,  footprint_0 : Footprint_0,  tile_shift_1 : u32) -> Window_0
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
        var _S4 : u32 = atomicExchange(&(window_anchor_0), footprint_0.first_0);
    }
    barrier_0();
    var anchor_0 : u32 = atomicLoad(&(window_anchor_0));
    return Window_x24init_0(max((vec2<u32>((anchor_0 & (u32(65535))), (anchor_0 >> (u32(16)))) >> (vec2<u32>(tile_shift_1))), vec2<u32>(u32(8))) - vec2<u32>(u32(8)));
}

fn Footprint_pixels_0( this_1 : Footprint_0) -> vec4<u32>
{
    return vec4<u32>(((this_1.first_0) & (u32(65535))), ((this_1.first_0) >> (u32(16))), ((this_1.last_0) & (u32(65535))), ((this_1.last_0) >> (u32(16))));
}

struct TileBox_0
{
     first_1 : vec2<u32>,
     last_1 : vec2<u32>,
     count_0 : u32,
};

fn TileBox_x24init_0( first_2 : vec2<u32>,  last_2 : vec2<u32>,  count_1 : u32) -> TileBox_0
{
    var _S5 : TileBox_0;
    _S5.first_1 = first_2;
    _S5.last_1 = last_2;
    _S5.count_0 = count_1;
    return _S5;
}

fn tiles_in_band_0( footprint_1 : Footprint_0,  frame_0 : ptr<function, FrameConstants_std140_0>) -> TileBox_0
{
    var tiles_0 : vec4<u32> = ((Footprint_pixels_0(footprint_1)) >> (vec4<u32>((*frame_0).tile_shift_0)));
    var _S6 : u32 = tiles_0.y;
    var _S7 : u32 = (*frame_0).tiles_across_0;
    var _S8 : u32 = (*frame_0).first_tile_0 / (*frame_0).tiles_across_0;
    var _S9 : u32 = max(_S6, _S8);
    var _S10 : u32 = tiles_0.w;
    var _S11 : u32 = ((*frame_0).end_tile_0 - u32(1)) / _S7;
    var _S12 : u32 = min(_S10, _S11);
    var _S13 : bool;
    if(Footprint_is_drawn_0(footprint_1))
    {
        _S13 = _S9 <= _S12;
    }
    else
    {
        _S13 = false;
    }
    var count_2 : u32;
    if(_S13)
    {
        count_2 = (tiles_0.z - tiles_0.x + u32(1)) * (_S12 - _S9 + u32(1));
    }
    else
    {
        count_2 = u32(0);
    }
    return TileBox_x24init_0(vec2<u32>(tiles_0.x, _S9), vec2<u32>(tiles_0.z, _S12), count_2);
}

fn Window_holds_0( this_2 : Window_0,  tile_0 : vec2<u32>) -> bool
{
    var _S14 : bool;
    if((tile_0.x - this_2.corner_0.x) < u32(16))
    {
        _S14 = (tile_0.y - this_2.corner_0.y) < u32(16);
    }
    else
    {
        _S14 = false;
    }
    return _S14;
}

var<workgroup> large_slots_0 : array<u32, i32(256)>;

fn index_of_0( tile_1 : vec2<u32>,  frame_1 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return tile_1.y * (*frame_1).tiles_across_0 + tile_1.x;
}

fn is_in_band_0( tile_2 : u32,  frame_2 : ptr<function, FrameConstants_std140_0>) -> bool
{
    var _S15 : bool;
    if(tile_2 >= ((*frame_2).first_tile_0))
    {
        _S15 = tile_2 < ((*frame_2).end_tile_0);
    }
    else
    {
        _S15 = false;
    }
    return _S15;
}

fn Window_cell_of_0( this_3 : Window_0,  tile_3 : vec2<u32>) -> u32
{
    return (tile_3.y - this_3.corner_0.y) * u32(16) + tile_3.x - this_3.corner_0.x;
}

fn TileBox_after_0( this_4 : TileBox_0,  tile_4 : vec2<u32>) -> vec2<u32>
{
    var _S16 : u32 = tile_4.x;
    var _S17 : vec2<u32>;
    if(_S16 < (this_4.last_1.x))
    {
        _S17 = vec2<u32>(_S16 + u32(1), tile_4.y);
    }
    else
    {
        _S17 = vec2<u32>(this_4.first_1.x, tile_4.y + u32(1));
    }
    return _S17;
}

fn Window_tile_of_0( this_5 : Window_0,  cell_0 : u32) -> vec2<u32>
{
    return this_5.corner_0 + vec2<u32>(cell_0 % u32(16), cell_0 / u32(16));
}

fn TileBox_at_0( this_6 : TileBox_0,  index_0 : u32) -> vec2<u32>
{
    var across_0 : u32 = this_6.last_1.x - this_6.first_1.x + u32(1);
    var _S18 : u32 = index_0 % across_0;
    var _S19 : u32 = index_0 / across_0;
    return this_6.first_1 + vec2<u32>(_S18, _S19);
}

fn clusters_before_0( _S20 : u32) -> u32
{
    var index_1 : u32 = u32(0);
    var count_3 : u32 = u32(0);
    for(;;)
    {
        if(index_1 < _S20)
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

fn slot_count_0( _S21 : u32,  _S22 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var _S23 : u32 = clusters_before_0((_S21 + u32(1)) * (*_S22).page_count_0);
    var _S24 : bool;
    if(_S23 <= ((*_S22).slot_capacity_0 / u32(64)))
    {
        _S24 = entryPointParams_culled_0[u32(2)] == u32(0);
    }
    else
    {
        _S24 = false;
    }
    var _S25 : u32;
    if(_S24)
    {
        _S25 = _S23 * u32(64);
    }
    else
    {
        _S25 = u32(0);
    }
    return _S25;
}

fn is_in_slab_0( _S26 : u32,  _S27 : u32) -> bool
{
    var _S28 : bool;
    if(_S26 >= entryPointParams_slabs_0[_S27])
    {
        _S28 = _S26 < entryPointParams_slabs_0[_S27 + u32(1)];
    }
    else
    {
        _S28 = false;
    }
    return _S28;
}

@compute
@workgroup_size(256, 1, 1)
fn scatter_pairs(@builtin(local_invocation_index) thread_1 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var first_slot_0 : u32 = group_index_0(group_id_1) * u32(256);
    var slot_0 : u32 = first_slot_0 + thread_1;
    var _S29 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var _S30 : u32 = slot_count_0(entryPointParams_0.turn_0, &(_S29));
    var is_small_0 : bool;
    if(first_slot_0 >= _S30)
    {
        is_small_0 = true;
    }
    else
    {
        is_small_0 = (entryPointParams_lists_0[u32(0)].x) == u32(0);
    }
    if(is_small_0)
    {
        return;
    }
    var _S31 : vec4<u32>;
    if(slot_0 < _S30)
    {
        _S31 = entryPointParams_footprints_0[slot_0];
    }
    else
    {
        _S31 = vec4<u32>(u32(4294967295), u32(0), u32(0), u32(0));
    }
    var footprint_2 : Footprint_0 = Footprint_x24init_0(_S31);
    var footprint_3 : Footprint_0;
    if(!is_in_slab_0(footprint_2.key_0, entryPointParams_0.turn_0))
    {
        footprint_3 = Footprint_x24init_0(vec4<u32>(u32(4294967295), u32(0), u32(0), u32(0)));
    }
    else
    {
        footprint_3 = footprint_2;
    }
    if(thread_1 == u32(0))
    {
        atomicStore(&(large_count_0), u32(0));
    }
    var window_0 : Window_0 = open_window_0(thread_1, footprint_3, entryPointParams_frame_0.tile_shift_0);
    var _S32 : TileBox_0 = tiles_in_band_0(footprint_3, &(_S29));
    if((_S32.count_0) <= u32(16))
    {
        is_small_0 = Window_holds_0(window_0, _S32.first_1);
    }
    else
    {
        is_small_0 = false;
    }
    if(is_small_0)
    {
        is_small_0 = Window_holds_0(window_0, _S32.last_1);
    }
    else
    {
        is_small_0 = false;
    }
    var own_count_0 : u32;
    if(is_small_0)
    {
        own_count_0 = _S32.count_0;
    }
    else
    {
        own_count_0 = u32(0);
    }
    if((_S32.count_0) > own_count_0)
    {
        var _S33 : u32 = atomicAdd(&(large_count_0), u32(1));
        large_slots_0[_S33] = slot_0;
    }
    var tile_5 : vec2<u32> = _S32.first_1;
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
        var _S34 : u32 = index_of_0(tile_5, &(_S29));
        var _S35 : bool = is_in_band_0(_S34, &(_S29));
        if(_S35)
        {
            var _S36 : u32 = atomicAdd(&(window_counts_0[Window_cell_of_0(window_0, tile_5)]), u32(1));
        }
        var _S37 : vec2<u32> = TileBox_after_0(_S32, tile_5);
        var _S38 : u32 = index_2 + u32(1);
        tile_5 = _S37;
        index_2 = _S38;
    }
    barrier_0();
    var count_5 : u32 = atomicLoad(&(window_counts_0[thread_1]));
    if(count_5 != u32(0))
    {
        var _S39 : u32 = index_of_0(Window_tile_of_0(window_0, thread_1), &(_S29));
        var _S40 : u32 = atomicAdd(&(entryPointParams_cursors_0[_S39]), count_5);
        atomicStore(&(window_counts_0[thread_1]), _S40);
    }
    barrier_0();
    tile_5 = _S32.first_1;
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
        var _S41 : u32 = index_of_0(tile_5, &(_S29));
        var _S42 : bool = is_in_band_0(_S41, &(_S29));
        if(_S42)
        {
            var _S43 : u32 = atomicAdd(&(window_counts_0[Window_cell_of_0(window_0, tile_5)]), u32(1));
            entryPointParams_lists_0[_S43] = vec2<u32>(footprint_3.key_0, slot_0);
        }
        var _S44 : vec2<u32> = TileBox_after_0(_S32, tile_5);
        var _S45 : u32 = index_2 + u32(1);
        tile_5 = _S44;
        index_2 = _S45;
    }
    var _S46 : u32 = atomicLoad(&(large_count_0));
    var entry_0 : u32 = thread_1 / u32(32);
    for(;;)
    {
        if(entry_0 < _S46)
        {
        }
        else
        {
            break;
        }
        var large_slot_0 : u32 = large_slots_0[entry_0];
        var large_footprint_0 : Footprint_0 = Footprint_x24init_0(entryPointParams_footprints_0[large_slots_0[entry_0]]);
        var _S47 : TileBox_0 = tiles_in_band_0(large_footprint_0, &(_S29));
        index_2 = thread_1 % u32(32);
        for(;;)
        {
            if(index_2 < (_S47.count_0))
            {
            }
            else
            {
                break;
            }
            var _S48 : vec2<u32> = TileBox_at_0(_S47, index_2);
            var _S49 : u32 = index_of_0(_S48, &(_S29));
            var _S50 : bool = is_in_band_0(_S49, &(_S29));
            if(_S50)
            {
                var _S51 : u32 = atomicAdd(&(entryPointParams_cursors_0[_S49]), u32(1));
                entryPointParams_lists_0[_S51] = vec2<u32>(large_footprint_0.key_0, large_slot_0);
            }
            index_2 = index_2 + u32(32);
        }
        entry_0 = entry_0 + u32(8);
    }
    return;
}

