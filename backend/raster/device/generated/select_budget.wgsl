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
@binding(2) @group(0) var<storage, read> entryPointParams_culled_0 : array<u32>;

@binding(3) @group(0) var<storage, read> entryPointParams_footprints_0 : array<u32>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_histograms_0 : array<atomic<u32>>;

struct Threshold_std430_0
{
    @align(4) importance_0 : u32,
    @align(4) rank_0 : u32,
    @align(4) room_0 : u32,
};

@binding(5) @group(0) var<storage, read_write> entryPointParams_thresholds_0 : array<Threshold_std430_0>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_receipts_0 : array<atomic<u32>>;

struct Threshold_0
{
     importance_0 : u32,
     rank_0 : u32,
     room_0 : u32,
};

fn Threshold_x24init_0( importance_1 : u32,  rank_1 : u32,  room_1 : u32) -> Threshold_0
{
    var _S1 : Threshold_0;
    _S1.importance_0 = importance_1;
    _S1.rank_0 = rank_1;
    _S1.room_0 = room_1;
    return _S1;
}

var<workgroup> found_0 : vec3<u32>;

var<workgroup> running_sums_0 : array<vec4<u32>, i32(256)>;

fn barrier_0()
{
    workgroupBarrier();
    return;
}

fn sum_before_0( value_0 : vec4<u32>,  thread_0 : u32,  total_0 : ptr<function, vec4<u32>>) -> vec4<u32>
{
    var distance_0 : u32 = u32(1);
    var sum_0 : vec4<u32> = value_0;
    for(;;)
    {
        if(distance_0 < u32(256))
        {
        }
        else
        {
            break;
        }
        running_sums_0[thread_0] = sum_0;
        barrier_0();
        if(thread_0 >= distance_0)
        {
            sum_0 = sum_0 + running_sums_0[thread_0 - distance_0];
        }
        barrier_0();
        distance_0 = distance_0 * u32(2);
    }
    running_sums_0[thread_0] = sum_0;
    barrier_0();
    (*total_0) = running_sums_0[u32(255)];
    barrier_0();
    return sum_0 - value_0;
}

fn shift_of_0( pass_0 : u32) -> u32
{
    return u32(max(i32(32) - i32(u32(11) * (pass_0 % u32(3) + u32(1))), i32(0)));
}

fn group_index_0( group_id_0 : vec3<u32>) -> u32
{
    return group_id_0.y * u32(32768) + group_id_0.x;
}

var<workgroup> digit_counts_0 : array<atomic<u32>, i32(2048)>;

fn footprint_index_0( row_0 : u32,  slot_0 : u32,  frame_0 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return row_0 * (*frame_0).slot_capacity_0 + slot_0;
}

fn matches_0( importance_2 : u32,  rank_2 : u32,  threshold_0 : Threshold_0,  passes_done_0 : u32) -> bool
{
    if(passes_done_0 == u32(0))
    {
        return true;
    }
    var shift_0 : u32 = shift_of_0(passes_done_0 - u32(1));
    if(passes_done_0 <= u32(3))
    {
        return ((importance_2 >> (shift_0))) == (((threshold_0.importance_0) >> (shift_0)));
    }
    var _S2 : bool;
    if(importance_2 == (threshold_0.importance_0))
    {
        _S2 = ((rank_2 >> (shift_0))) == (((threshold_0.rank_0) >> (shift_0)));
    }
    else
    {
        _S2 = false;
    }
    return _S2;
}

fn sign_receipt_0( _S3 : u32,  _S4 : vec3<u32>)
{
    if(_S3 == u32(0))
    {
        var _S5 : u32 = atomicAdd(&(entryPointParams_receipts_0[_S4.x % u32(64)]), u32(1));
    }
    return;
}

fn clusters_before_0( _S6 : u32) -> u32
{
    var index_0 : u32 = u32(0);
    var count_0 : u32 = u32(0);
    for(;;)
    {
        if(index_0 < _S6)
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

fn slot_count_0( _S7 : u32,  _S8 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var _S9 : u32 = clusters_before_0((_S7 + u32(1)) * (*_S8).page_count_0);
    var _S10 : bool;
    if(_S9 <= ((*_S8).slot_capacity_0 / u32(64)))
    {
        _S10 = entryPointParams_culled_0[u32(2)] == u32(0);
    }
    else
    {
        _S10 = false;
    }
    var _S11 : u32;
    if(_S10)
    {
        _S11 = _S9 * u32(64);
    }
    else
    {
        _S11 = u32(0);
    }
    return _S11;
}

@compute
@workgroup_size(256, 1, 1)
fn select_budget(@builtin(local_invocation_index) thread_1 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var _S12 : u32;
    var _S13 : Threshold_0 = Threshold_x24init_0(u32(0), u32(0), entryPointParams_frame_0.budget_0);
    var bin_0 : u32;
    var slot_1 : u32;
    var word_0 : u32;
    var _S14 : bool;
    var threshold_1 : Threshold_0;
    if((entryPointParams_0.turn_0) > u32(0))
    {
        var pass_1 : u32 = entryPointParams_0.turn_0 - u32(1);
        var first_bin_0 : u32 = thread_1 * u32(8);
        var _S15 : Threshold_std430_0 = entryPointParams_thresholds_0[pass_1];
        bin_0 = first_bin_0;
        slot_1 = u32(0);
        for(;;)
        {
            var _S16 : u32 = first_bin_0 + u32(8);
            _S12 = _S16;
            if(bin_0 < _S16)
            {
            }
            else
            {
                break;
            }
            var _S17 : u32 = atomicLoad(&(entryPointParams_histograms_0[pass_1 * u32(2048) + bin_0]));
            var own_count_0 : u32 = slot_1 + _S17;
            bin_0 = bin_0 + u32(1);
            slot_1 = own_count_0;
        }
        if(thread_1 == u32(0))
        {
            found_0 = vec3<u32>(u32(4294967295), u32(4294967295), u32(4294967295));
        }
        var total_1 : vec4<u32>;
        var _S18 : vec4<u32> = sum_before_0(vec4<u32>(slot_1, u32(0), u32(0), u32(0)), thread_1, &(total_1));
        var _S19 : u32 = _S18.x;
        bin_0 = first_bin_0;
        word_0 = _S19;
        for(;;)
        {
            if(bin_0 < _S12)
            {
            }
            else
            {
                break;
            }
            var count_2 : u32 = atomicLoad(&(entryPointParams_histograms_0[pass_1 * u32(2048) + bin_0]));
            var digit_0 : u32 = (bin_0 << ((shift_of_0(pass_1))));
            if(word_0 < (_S15.room_0))
            {
                _S14 = (_S15.room_0) <= (word_0 + count_2);
            }
            else
            {
                _S14 = false;
            }
            if(_S14)
            {
                var _S20 : bool = pass_1 < u32(3);
                if(_S20)
                {
                    slot_1 = digit_0;
                }
                else
                {
                    slot_1 = u32(0);
                }
                var _S21 : u32 = ((_S15.importance_0) | (slot_1));
                var _S22 : u32;
                if(_S20)
                {
                    _S22 = u32(0);
                }
                else
                {
                    _S22 = digit_0;
                }
                found_0 = vec3<u32>(_S21, ((_S15.rank_0) | (_S22)), _S15.room_0 - word_0);
            }
            var before_0 : u32 = word_0 + count_2;
            bin_0 = bin_0 + u32(1);
            word_0 = before_0;
        }
        barrier_0();
        threshold_1 = Threshold_x24init_0(found_0.x, found_0.y, found_0.z);
    }
    else
    {
        threshold_1 = _S13;
    }
    var group_0 : u32 = group_index_0(group_id_1);
    if(group_0 == u32(0))
    {
        _S14 = thread_1 == u32(0);
    }
    else
    {
        _S14 = false;
    }
    if(_S14)
    {
        entryPointParams_thresholds_0[entryPointParams_0.turn_0].importance_0 = threshold_1.importance_0;
        entryPointParams_thresholds_0[entryPointParams_0.turn_0].rank_0 = threshold_1.rank_0;
        entryPointParams_thresholds_0[entryPointParams_0.turn_0].room_0 = threshold_1.room_0;
    }
    if((entryPointParams_0.turn_0) == u32(6))
    {
        sign_receipt_0(thread_1, group_id_1);
        return;
    }
    bin_0 = thread_1;
    for(;;)
    {
        if(bin_0 < u32(2048))
        {
        }
        else
        {
            break;
        }
        atomicStore(&(digit_counts_0[bin_0]), u32(0));
        bin_0 = bin_0 + u32(256);
    }
    barrier_0();
    var _S23 : u32 = (group_0 + u32(1)) * u32(16384);
    var _S24 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var _S25 : u32 = slot_count_0(u32(0), &(_S24));
    var _S26 : u32 = min(_S23, _S25);
    slot_1 = group_0 * u32(16384) + thread_1;
    for(;;)
    {
        if(slot_1 < _S26)
        {
        }
        else
        {
            break;
        }
        var _S27 : u32 = footprint_index_0(u32(0), slot_1, &(_S24));
        if(entryPointParams_footprints_0[_S27] == u32(65535))
        {
            slot_1 = slot_1 + u32(256);
            continue;
        }
        var _S28 : u32 = footprint_index_0(entryPointParams_frame_0.importance_row_0, slot_1, &(_S24));
        var importance_3 : u32 = entryPointParams_footprints_0[_S28];
        var _S29 : u32 = footprint_index_0(u32(2), slot_1, &(_S24));
        var rank_3 : u32 = entryPointParams_footprints_0[_S29];
        if(matches_0(importance_3, rank_3, threshold_1, entryPointParams_0.turn_0))
        {
            if((entryPointParams_0.turn_0) < u32(3))
            {
                word_0 = importance_3;
            }
            else
            {
                word_0 = rank_3;
            }
            var _S30 : u32 = atomicAdd(&(digit_counts_0[((word_0 >> ((shift_of_0(entryPointParams_0.turn_0))))) % u32(2048)]), u32(1));
        }
        slot_1 = slot_1 + u32(256);
    }
    barrier_0();
    bin_0 = thread_1;
    for(;;)
    {
        if(bin_0 < u32(2048))
        {
        }
        else
        {
            break;
        }
        var count_3 : u32 = atomicLoad(&(digit_counts_0[bin_0]));
        if(count_3 != u32(0))
        {
            var _S31 : u32 = atomicAdd(&(entryPointParams_histograms_0[entryPointParams_0.turn_0 * u32(2048) + bin_0]), count_3);
        }
        bin_0 = bin_0 + u32(256);
    }
    sign_receipt_0(thread_1, group_id_1);
    return;
}

