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

struct Threshold_std430_0
{
    @align(4) importance_0 : u32,
    @align(4) rank_0 : u32,
    @align(4) room_0 : u32,
};

@binding(4) @group(0) var<storage, read> entryPointParams_thresholds_0 : array<Threshold_std430_0>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_footprints_0 : array<u32>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_counts_0 : array<atomic<u32>>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_receipts_0 : array<atomic<u32>>;

fn group_index_0( group_id_0 : vec3<u32>) -> u32
{
    return group_id_0.y * u32(32768) + group_id_0.x;
}

fn counts_start_0( slab_0 : u32,  frame_0 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return slab_0 * (u32(4) + (*frame_0).tile_count_0 + u32(1));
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

fn footprint_index_0( row_0 : u32,  slot_0 : u32,  frame_1 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return row_0 * (*frame_1).slot_capacity_0 + slot_0;
}

var<workgroup> window_ends_0 : array<atomic<u32>, i32(256)>;

var<workgroup> visible_splats_0 : atomic<u32>;

var<workgroup> drawn_splats_0 : atomic<u32>;

var<workgroup> drawn_area_0 : atomic<u32>;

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

fn Footprint_pixels_0( this_1 : Footprint_0,  frame_2 : ptr<function, FrameConstants_std140_0>) -> vec4<u32>
{
    var cells_0 : vec2<u32> = vec2<u32>(((this_1.box_0) & (u32(65535))), ((this_1.box_0) >> (u32(16))));
    var columns_0 : vec2<u32> = (cells_0 & (vec2<u32>((((u32(1) << (((*frame_2).column_bits_0)))) - u32(1)))));
    var rows_0 : vec2<u32> = (cells_0 >> (vec2<u32>((*frame_2).column_bits_0)));
    var shifts_0 : vec2<u32> = vec2<u32>((*frame_2).cell_shift_x_0, (*frame_2).cell_shift_y_0);
    return vec4<u32>((vec2<u32>(columns_0.x, rows_0.x) << (shifts_0)), min((vec2<u32>(columns_0.y + u32(1), rows_0.y + u32(1)) << (shifts_0)), vec2<u32>((*frame_2).width_0, (*frame_2).height_0)) - vec2<u32>(u32(1)));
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

fn open_window_0( thread_0 : u32,  footprint_0 : Footprint_0,  frame_3 : ptr<function, FrameConstants_std140_0>) -> Window_0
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
    var _S6 : vec4<u32> = Footprint_pixels_0(Footprint_x24init_0(_S5, u32(0)), &((*frame_3)));
    return Window_x24init_0(max(((_S6.xy) >> (vec2<u32>((*frame_3).tile_shift_0))), vec2<u32>(u32(8))) - vec2<u32>(u32(8)));
}

fn Window_holds_0( this_2 : Window_0,  tile_0 : vec2<u32>) -> bool
{
    var _S7 : bool;
    if((tile_0.x - this_2.corner_0.x) < u32(16))
    {
        _S7 = (tile_0.y - this_2.corner_0.y) < u32(16);
    }
    else
    {
        _S7 = false;
    }
    return _S7;
}

fn Window_cell_of_0( this_3 : Window_0,  tile_1 : vec2<u32>) -> u32
{
    return (tile_1.y - this_3.corner_0.y) * u32(16) + tile_1.x - this_3.corner_0.x;
}

fn index_of_0( tile_2 : vec2<u32>,  frame_4 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return tile_2.y * (*frame_4).tiles_across_0 + tile_2.x;
}

fn Window_tile_of_0( this_4 : Window_0,  cell_0 : u32) -> vec2<u32>
{
    return this_4.corner_0 + vec2<u32>(cell_0 % u32(16), cell_0 / u32(16));
}

fn clusters_before_0( _S8 : u32) -> u32
{
    var index_0 : u32 = u32(0);
    var count_0 : u32 = u32(0);
    for(;;)
    {
        if(index_0 < _S8)
        {
        }
        else
        {
            break;
        }
        var count_1 : u32 = count_0 + entryPointParams_culled_0[u32(3) + index_0];
        index_0 = index_0 + u32(1);
        count_0 = count_1;
    }
    return count_0;
}

fn slot_count_0( _S9 : u32,  _S10 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var _S11 : u32 = clusters_before_0((_S9 + u32(1)) * (*_S10).page_count_0);
    var _S12 : bool;
    if(_S11 <= ((*_S10).slot_capacity_0 / u32(64)))
    {
        _S12 = entryPointParams_culled_0[u32(2)] == u32(0);
    }
    else
    {
        _S12 = false;
    }
    var _S13 : u32;
    if(_S12)
    {
        _S13 = _S11 * u32(64);
    }
    else
    {
        _S13 = u32(0);
    }
    return _S13;
}

fn sign_receipt_0( _S14 : u32,  _S15 : vec3<u32>)
{
    if(_S14 == u32(0))
    {
        var _S16 : u32 = atomicAdd(&(entryPointParams_receipts_0[_S15.x % u32(64)]), u32(1));
    }
    return;
}

fn is_in_slab_0( _S17 : u32,  _S18 : u32) -> bool
{
    var _S19 : bool;
    if(_S17 >= entryPointParams_slabs_0[_S18])
    {
        _S19 = _S17 < entryPointParams_slabs_0[_S18 + u32(1)];
    }
    else
    {
        _S19 = false;
    }
    return _S19;
}

@compute
@workgroup_size(256, 1, 1)
fn count_pairs(@builtin(local_invocation_index) thread_1 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var first_slot_0 : u32 = group_index_0(group_id_1) * u32(256);
    var slot_1 : u32 = first_slot_0 + thread_1;
    var _S20 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var _S21 : u32 = slot_count_0(entryPointParams_0.turn_0, &(_S20));
    var _S22 : u32 = counts_start_0(entryPointParams_0.turn_0, &(_S20));
    if(first_slot_0 >= _S21)
    {
        sign_receipt_0(thread_1, group_id_1);
        return;
    }
    var footprint_1 : Footprint_0 = Footprint_x24init_0(u32(65535), u32(0));
    var is_over_0 : bool;
    if(slot_1 < _S21)
    {
        if((entryPointParams_frame_0.slab_count_0) == u32(1))
        {
            is_over_0 = true;
        }
        else
        {
            var _S23 : u32 = footprint_index_0(u32(1), slot_1, &(_S20));
            is_over_0 = is_in_slab_0(entryPointParams_footprints_0[_S23], entryPointParams_0.turn_0);
        }
    }
    else
    {
        is_over_0 = false;
    }
    if(is_over_0)
    {
        var _S24 : u32 = footprint_index_0(u32(0), slot_1, &(_S20));
        footprint_1.box_0 = entryPointParams_footprints_0[_S24];
    }
    atomicStore(&(window_ends_0[thread_1]), u32(0));
    var _S25 : bool = thread_1 == u32(0);
    if(_S25)
    {
        atomicStore(&(visible_splats_0), u32(0));
        atomicStore(&(drawn_splats_0), u32(0));
        atomicStore(&(drawn_area_0), u32(0));
    }
    var _S26 : Window_0 = open_window_0(thread_1, footprint_1, &(_S20));
    if(Footprint_is_drawn_0(footprint_1))
    {
        var _S27 : u32 = atomicAdd(&(visible_splats_0), u32(1));
        if((entryPointParams_frame_0.budget_0) != u32(4294967295))
        {
            var last_0 : Threshold_std430_0 = entryPointParams_thresholds_0[u32(6)];
            var _S28 : u32 = footprint_index_0(entryPointParams_frame_0.importance_row_0, slot_1, &(_S20));
            var importance_1 : u32 = entryPointParams_footprints_0[_S28];
            var _S29 : u32 = footprint_index_0(u32(2), slot_1, &(_S20));
            var rank_1 : u32 = entryPointParams_footprints_0[_S29];
            if(entryPointParams_footprints_0[_S28] == (last_0.importance_0))
            {
                is_over_0 = rank_1 > (last_0.rank_0);
            }
            else
            {
                is_over_0 = importance_1 > (last_0.importance_0);
            }
            if(is_over_0)
            {
                is_over_0 = true;
            }
            else
            {
                is_over_0 = (entryPointParams_frame_0.budget_0) == u32(0);
            }
            if(is_over_0)
            {
                footprint_1.box_0 = u32(65535);
                var _S30 : u32 = footprint_index_0(u32(0), slot_1, &(_S20));
                entryPointParams_footprints_0[_S30] = u32(65535);
            }
        }
    }
    if(Footprint_is_drawn_0(footprint_1))
    {
        var _S31 : u32 = atomicAdd(&(drawn_splats_0), u32(1));
        var _S32 : vec4<u32> = Footprint_pixels_0(footprint_1, &(_S20));
        var tiles_0 : vec4<u32> = (_S32 >> (vec4<u32>(entryPointParams_frame_0.tile_shift_0)));
        var shifts_1 : vec2<u32> = vec2<u32>(entryPointParams_frame_0.cell_shift_x_0, entryPointParams_frame_0.cell_shift_y_0);
        var size_0 : vec2<u32> = ((((_S32.zw - _S32.xy) >> (shifts_1))) << (shifts_1));
        var area_0 : u32 = u32(min(f32(size_0.x) * f32(size_0.y) / 64.0f, 4.194304e+06f));
        if(area_0 != u32(0))
        {
            var _S33 : u32 = atomicAdd(&(drawn_area_0), area_0);
        }
        var row_1 : u32 = tiles_0.y;
        for(;;)
        {
            if(row_1 <= (tiles_0.w))
            {
            }
            else
            {
                break;
            }
            var first_0 : vec2<u32> = vec2<u32>(tiles_0.x, row_1);
            var end_0 : vec2<u32> = vec2<u32>(tiles_0.z + u32(1), row_1);
            if(Window_holds_0(_S26, first_0))
            {
                is_over_0 = Window_holds_0(_S26, end_0);
            }
            else
            {
                is_over_0 = false;
            }
            if(is_over_0)
            {
                var _S34 : u32 = atomicAdd(&(window_counts_0[Window_cell_of_0(_S26, first_0)]), u32(1));
                var _S35 : u32 = atomicAdd(&(window_ends_0[Window_cell_of_0(_S26, end_0)]), u32(1));
            }
            else
            {
                var _S36 : u32 = _S22 + u32(4);
                var _S37 : u32 = index_of_0(first_0, &(_S20));
                var _S38 : u32 = atomicAdd(&(entryPointParams_counts_0[_S36 + _S37]), u32(1));
                var _S39 : u32 = index_of_0(end_0, &(_S20));
                var _S40 : u32 = atomicSub(&(entryPointParams_counts_0[_S36 + _S39]), u32(1));
            }
            row_1 = row_1 + u32(1);
        }
    }
    barrier_0();
    var _S41 : u32 = atomicLoad(&(window_counts_0[thread_1]));
    var _S42 : u32 = atomicLoad(&(window_ends_0[thread_1]));
    var step_0 : u32 = _S41 - _S42;
    if(step_0 != u32(0))
    {
        var _S43 : u32 = _S22 + u32(4);
        var _S44 : u32 = index_of_0(Window_tile_of_0(_S26, thread_1), &(_S20));
        var _S45 : u32 = atomicAdd(&(entryPointParams_counts_0[_S43 + _S44]), step_0);
    }
    if(_S25)
    {
        var _S46 : u32 = atomicLoad(&(visible_splats_0));
        var _S47 : u32 = atomicAdd(&(entryPointParams_counts_0[_S22]), _S46);
        var _S48 : u32 = atomicLoad(&(drawn_splats_0));
        var _S49 : u32 = atomicAdd(&(entryPointParams_counts_0[_S22 + u32(1)]), _S48);
        var area_1 : u32 = atomicLoad(&(drawn_area_0));
        var _S50 : u32 = atomicAdd(&(entryPointParams_counts_0[_S22 + u32(2)]), area_1);
        if((_S50 + area_1) > (entryPointParams_frame_0.max_area_0))
        {
            atomicStore(&(entryPointParams_counts_0[_S22 + u32(3)]), u32(1));
        }
    }
    sign_receipt_0(thread_1, group_id_1);
    return;
}

