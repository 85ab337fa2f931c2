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

@binding(4) @group(0) var<storage, read> entryPointParams_colours_0 : array<vec4<f32>>;

struct Threshold_std430_0
{
    @align(4) importance_0 : u32,
    @align(4) rank_0 : u32,
    @align(4) room_0 : u32,
};

@binding(5) @group(0) var<storage, read> entryPointParams_thresholds_0 : array<Threshold_std430_0>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_footprints_0 : array<vec4<u32>>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_counts_0 : array<atomic<u32>>;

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
     first_0 : u32,
     last_0 : u32,
     key_0 : u32,
     rank_1 : u32,
};

fn Footprint_x24init_0( words_0 : vec4<u32>) -> Footprint_0
{
    var _S1 : Footprint_0;
    _S1.first_0 = words_0.x;
    _S1.last_0 = words_0.y;
    _S1.key_0 = words_0.z;
    _S1.rank_1 = words_0.w;
    return _S1;
}

var<workgroup> window_ends_0 : array<atomic<u32>, i32(256)>;

var<workgroup> visible_splats_0 : atomic<u32>;

var<workgroup> drawn_splats_0 : atomic<u32>;

var<workgroup> drawn_area_0 : atomic<u32>;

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

fn depth_key_of_0( depth_0 : f32) -> u32
{
    var bits_0 : u32 = (bitcast<u32>((depth_0)));
    var _S5 : u32;
    if(bits_0 > u32(2147483648))
    {
        _S5 = ~bits_0;
    }
    else
    {
        _S5 = (bits_0 | (u32(2147483648)));
    }
    return _S5;
}

fn Footprint_pixels_0( this_1 : Footprint_0) -> vec4<u32>
{
    return vec4<u32>(((this_1.first_0) & (u32(65535))), ((this_1.first_0) >> (u32(16))), ((this_1.last_0) & (u32(65535))), ((this_1.last_0) >> (u32(16))));
}

fn Window_holds_0( this_2 : Window_0,  tile_0 : vec2<u32>) -> bool
{
    var _S6 : bool;
    if((tile_0.x - this_2.corner_0.x) < u32(16))
    {
        _S6 = (tile_0.y - this_2.corner_0.y) < u32(16);
    }
    else
    {
        _S6 = false;
    }
    return _S6;
}

fn Window_cell_of_0( this_3 : Window_0,  tile_1 : vec2<u32>) -> u32
{
    return (tile_1.y - this_3.corner_0.y) * u32(16) + tile_1.x - this_3.corner_0.x;
}

fn index_of_0( tile_2 : vec2<u32>,  frame_1 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return tile_2.y * (*frame_1).tiles_across_0 + tile_2.x;
}

fn Window_tile_of_0( this_4 : Window_0,  cell_0 : u32) -> vec2<u32>
{
    return this_4.corner_0 + vec2<u32>(cell_0 % u32(16), cell_0 / u32(16));
}

fn clusters_before_0( _S7 : u32) -> u32
{
    var index_0 : u32 = u32(0);
    var count_0 : u32 = u32(0);
    for(;;)
    {
        if(index_0 < _S7)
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

fn slot_count_0( _S8 : u32,  _S9 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var _S10 : u32 = clusters_before_0((_S8 + u32(1)) * (*_S9).page_count_0);
    var _S11 : bool;
    if(_S10 <= ((*_S9).slot_capacity_0 / u32(64)))
    {
        _S11 = entryPointParams_culled_0[u32(2)] == u32(0);
    }
    else
    {
        _S11 = false;
    }
    var _S12 : u32;
    if(_S11)
    {
        _S12 = _S10 * u32(64);
    }
    else
    {
        _S12 = u32(0);
    }
    return _S12;
}

fn is_in_slab_0( _S13 : u32,  _S14 : u32) -> bool
{
    var _S15 : bool;
    if(_S13 >= entryPointParams_slabs_0[_S14])
    {
        _S15 = _S13 < entryPointParams_slabs_0[_S14 + u32(1)];
    }
    else
    {
        _S15 = false;
    }
    return _S15;
}

@compute
@workgroup_size(256, 1, 1)
fn count_pairs(@builtin(local_invocation_index) thread_1 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var first_slot_0 : u32 = group_index_0(group_id_1) * u32(256);
    var slot_0 : u32 = first_slot_0 + thread_1;
    var _S16 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var _S17 : u32 = slot_count_0(entryPointParams_0.turn_0, &(_S16));
    var _S18 : u32 = counts_start_0(entryPointParams_0.turn_0, &(_S16));
    if(first_slot_0 >= _S17)
    {
        return;
    }
    var words_1 : vec4<u32>;
    if(slot_0 < _S17)
    {
        words_1 = entryPointParams_footprints_0[slot_0];
    }
    else
    {
        words_1 = vec4<u32>(u32(4294967295), u32(0), u32(0), u32(0));
    }
    var footprint_1 : Footprint_0 = Footprint_x24init_0(words_1);
    var is_over_0 : bool;
    if((entryPointParams_frame_0.slab_count_0) > u32(1))
    {
        is_over_0 = !is_in_slab_0(footprint_1.key_0, entryPointParams_0.turn_0);
    }
    else
    {
        is_over_0 = false;
    }
    var footprint_2 : Footprint_0;
    if(is_over_0)
    {
        footprint_2 = Footprint_x24init_0(vec4<u32>(u32(4294967295), u32(0), u32(0), u32(0)));
    }
    else
    {
        footprint_2 = footprint_1;
    }
    atomicStore(&(window_ends_0[thread_1]), u32(0));
    var _S19 : bool = thread_1 == u32(0);
    if(_S19)
    {
        atomicStore(&(visible_splats_0), u32(0));
        atomicStore(&(drawn_splats_0), u32(0));
        atomicStore(&(drawn_area_0), u32(0));
    }
    var window_0 : Window_0 = open_window_0(thread_1, footprint_2, entryPointParams_frame_0.tile_shift_0);
    if(Footprint_is_drawn_0(footprint_2))
    {
        var _S20 : u32 = atomicAdd(&(visible_splats_0), u32(1));
        if((entryPointParams_frame_0.budget_0) != u32(4294967295))
        {
            var last_1 : Threshold_std430_0 = entryPointParams_thresholds_0[u32(6)];
            var _S21 : Footprint_0 = footprint_2;
            if((footprint_2.key_0) == (last_1.importance_0))
            {
                is_over_0 = (footprint_2.rank_1) > (last_1.rank_0);
            }
            else
            {
                is_over_0 = (_S21.key_0) > (last_1.importance_0);
            }
            var kept_0 : vec4<u32> = vec4<u32>(footprint_2.first_0, footprint_2.last_0, depth_key_of_0(entryPointParams_colours_0[slot_0].w), footprint_2.rank_1);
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
                words_1 = vec4<u32>(u32(4294967295), u32(0), u32(0), u32(0));
            }
            else
            {
                words_1 = kept_0;
            }
            entryPointParams_footprints_0[slot_0] = words_1;
            footprint_2 = Footprint_x24init_0(words_1);
        }
    }
    if(Footprint_is_drawn_0(footprint_2))
    {
        var _S22 : u32 = atomicAdd(&(drawn_splats_0), u32(1));
        var pixels_0 : vec4<u32> = Footprint_pixels_0(footprint_2);
        var tiles_0 : vec4<u32> = (pixels_0 >> (vec4<u32>(entryPointParams_frame_0.tile_shift_0)));
        var size_0 : vec2<u32> = pixels_0.zw - pixels_0.xy + vec2<u32>(u32(1));
        var area_0 : u32 = u32(min(f32(size_0.x) * f32(size_0.y) / 64.0f, 4.194304e+06f));
        if(area_0 != u32(0))
        {
            var _S23 : u32 = atomicAdd(&(drawn_area_0), area_0);
        }
        var row_0 : u32 = tiles_0.y;
        for(;;)
        {
            if(row_0 <= (tiles_0.w))
            {
            }
            else
            {
                break;
            }
            var first_1 : vec2<u32> = vec2<u32>(tiles_0.x, row_0);
            var end_0 : vec2<u32> = vec2<u32>(tiles_0.z + u32(1), row_0);
            if(Window_holds_0(window_0, first_1))
            {
                is_over_0 = Window_holds_0(window_0, end_0);
            }
            else
            {
                is_over_0 = false;
            }
            if(is_over_0)
            {
                var _S24 : u32 = atomicAdd(&(window_counts_0[Window_cell_of_0(window_0, first_1)]), u32(1));
                var _S25 : u32 = atomicAdd(&(window_ends_0[Window_cell_of_0(window_0, end_0)]), u32(1));
            }
            else
            {
                var _S26 : u32 = _S18 + u32(4);
                var _S27 : u32 = index_of_0(first_1, &(_S16));
                var _S28 : u32 = atomicAdd(&(entryPointParams_counts_0[_S26 + _S27]), u32(1));
                var _S29 : u32 = index_of_0(end_0, &(_S16));
                var _S30 : u32 = atomicSub(&(entryPointParams_counts_0[_S26 + _S29]), u32(1));
            }
            row_0 = row_0 + u32(1);
        }
    }
    barrier_0();
    var _S31 : u32 = atomicLoad(&(window_counts_0[thread_1]));
    var _S32 : u32 = atomicLoad(&(window_ends_0[thread_1]));
    var step_0 : u32 = _S31 - _S32;
    if(step_0 != u32(0))
    {
        var _S33 : u32 = _S18 + u32(4);
        var _S34 : u32 = index_of_0(Window_tile_of_0(window_0, thread_1), &(_S16));
        var _S35 : u32 = atomicAdd(&(entryPointParams_counts_0[_S33 + _S34]), step_0);
    }
    if(_S19)
    {
        var _S36 : u32 = atomicLoad(&(visible_splats_0));
        var _S37 : u32 = atomicAdd(&(entryPointParams_counts_0[_S18]), _S36);
        var _S38 : u32 = atomicLoad(&(drawn_splats_0));
        var _S39 : u32 = atomicAdd(&(entryPointParams_counts_0[_S18 + u32(1)]), _S38);
        var area_1 : u32 = atomicLoad(&(drawn_area_0));
        var _S40 : u32 = atomicAdd(&(entryPointParams_counts_0[_S18 + u32(2)]), area_1);
        if((_S40 + area_1) > (entryPointParams_frame_0.max_area_0))
        {
            atomicStore(&(entryPointParams_counts_0[_S18 + u32(3)]), u32(1));
        }
    }
    return;
}

