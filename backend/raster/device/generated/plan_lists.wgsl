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
@binding(2) @group(0) var<storage, read> entryPointParams_counts_0 : array<u32>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_culled_0 : array<u32>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_totals_0 : array<u32>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_lists_0 : array<vec2<u32>>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_cursors_0 : array<u32>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_receipts_0 : array<atomic<u32>>;

fn counts_start_0( slab_0 : u32,  frame_0 : ptr<function, FrameConstants_std140_0>) -> u32
{
    return slab_0 * (u32(4) + (*frame_0).tile_count_0 + u32(1));
}

fn divide_up_0( dividend_0 : u32,  divisor_0 : u32) -> u32
{
    var _S1 : u32 = (dividend_0 + (divisor_0 - u32(1))) / divisor_0;
    return _S1;
}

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

fn is_in_band_0( tile_0 : u32,  frame_1 : ptr<function, FrameConstants_std140_0>) -> bool
{
    var _S2 : bool;
    if(tile_0 >= ((*frame_1).first_tile_0))
    {
        _S2 = tile_0 < ((*frame_1).end_tile_0);
    }
    else
    {
        _S2 = false;
    }
    return _S2;
}

fn needs_of_0( length_0 : u32,  frame_2 : ptr<function, FrameConstants_std140_0>) -> vec4<u32>
{
    var runs_0 : u32 = divide_up_0(length_0, u32(2048));
    var spans_0 : u32 = divide_up_0(length_0, u32(4096));
    var _S3 : u32;
    if(runs_0 > u32(1))
    {
        _S3 = runs_0;
    }
    else
    {
        _S3 = u32(0);
    }
    var _S4 : u32;
    if(spans_0 > u32(1))
    {
        _S4 = spans_0;
    }
    else
    {
        _S4 = u32(0);
    }
    var _S5 : i32;
    if(runs_0 > ((u32(1) << (((*frame_2).merge_passes_0)))))
    {
        _S5 = i32(1);
    }
    else
    {
        _S5 = i32(0);
    }
    return vec4<u32>(length_0, _S3, _S4, u32(_S5));
}

fn sign_receipt_0( _S6 : u32,  _S7 : vec3<u32>)
{
    if(_S6 == u32(0))
    {
        var _S8 : u32 = atomicAdd(&(entryPointParams_receipts_0[_S7.x % u32(64)]), u32(1));
    }
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn plan_lists(@builtin(local_invocation_index) thread_1 : u32, @builtin(workgroup_id) group_id_0 : vec3<u32>)
{
    var _S9 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var _S10 : u32 = counts_start_0(entryPointParams_0.turn_0, &(_S9));
    var totals_start_0 : u32 = entryPointParams_0.turn_0 * (u32(10) + entryPointParams_frame_0.tile_count_0);
    var waits_for_earlier_0 : bool;
    if(entryPointParams_culled_0[u32(2)] != u32(0))
    {
        waits_for_earlier_0 = entryPointParams_culled_0[u32(2)] <= (entryPointParams_0.turn_0);
    }
    else
    {
        waits_for_earlier_0 = false;
    }
    var share_0 : u32 = divide_up_0(entryPointParams_frame_0.tile_count_0, u32(256));
    var _S11 : u32 = min(thread_1 * share_0, entryPointParams_frame_0.tile_count_0);
    var _S12 : u32 = min(_S11 + share_0, entryPointParams_frame_0.tile_count_0);
    var _S13 : vec4<u32> = vec4<u32>(vec4<i32>(i32(0)));
    var own_0 : vec4<u32> = _S13;
    var total_1 : vec4<u32>;
    var tile_1 : u32 = _S11;
    for(;;)
    {
        if(tile_1 < _S12)
        {
        }
        else
        {
            break;
        }
        own_0[i32(0)] = own_0[i32(0)] + entryPointParams_counts_0[_S10 + u32(4) + tile_1];
        tile_1 = tile_1 + u32(1);
    }
    var _S14 : vec4<u32> = sum_before_0(own_0, thread_1, &(total_1));
    var length_before_0 : u32 = _S14.x;
    own_0 = _S13;
    tile_1 = _S11;
    var length_1 : u32 = length_before_0;
    for(;;)
    {
        if(tile_1 < _S12)
        {
        }
        else
        {
            break;
        }
        var length_2 : u32 = length_1 + entryPointParams_counts_0[_S10 + u32(4) + tile_1];
        entryPointParams_totals_0[totals_start_0 + u32(10) + tile_1] = length_2;
        var _S15 : bool = is_in_band_0(tile_1, &(_S9));
        if(_S15)
        {
            var _S16 : vec4<u32> = needs_of_0(length_2, &(_S9));
            own_0 = own_0 + _S16;
        }
        tile_1 = tile_1 + u32(1);
        length_1 = length_2;
    }
    var before_0 : vec4<u32> = sum_before_0(own_0, thread_1, &(total_1));
    var index_0 : u32 = u32(0);
    var clusters_0 : u32 = u32(0);
    for(;;)
    {
        if(index_0 < ((entryPointParams_0.turn_0 + u32(1)) * entryPointParams_frame_0.page_count_0))
        {
        }
        else
        {
            break;
        }
        var clusters_1 : u32 = clusters_0 + entryPointParams_culled_0[u32(3) + index_0];
        index_0 = index_0 + u32(1);
        clusters_0 = clusters_1;
    }
    var _S17 : bool = !waits_for_earlier_0;
    if(_S17)
    {
        waits_for_earlier_0 = clusters_0 <= (entryPointParams_frame_0.slot_capacity_0 / u32(64));
    }
    else
    {
        waits_for_earlier_0 = false;
    }
    if(waits_for_earlier_0)
    {
        waits_for_earlier_0 = (total_1.x) <= (entryPointParams_frame_0.pair_capacity_0);
    }
    else
    {
        waits_for_earlier_0 = false;
    }
    if(waits_for_earlier_0)
    {
        waits_for_earlier_0 = (total_1.y) <= (entryPointParams_frame_0.first_long_span_0 - entryPointParams_frame_0.first_long_run_0);
    }
    else
    {
        waits_for_earlier_0 = false;
    }
    if(waits_for_earlier_0)
    {
        waits_for_earlier_0 = (total_1.z) <= (entryPointParams_frame_0.first_pair_0 - entryPointParams_frame_0.first_long_span_0);
    }
    else
    {
        waits_for_earlier_0 = false;
    }
    if(waits_for_earlier_0)
    {
        waits_for_earlier_0 = (total_1.w) == u32(0);
    }
    else
    {
        waits_for_earlier_0 = false;
    }
    var fits_0 : bool;
    if(waits_for_earlier_0)
    {
        if(entryPointParams_counts_0[_S10 + u32(3)] == u32(0))
        {
            waits_for_earlier_0 = true;
        }
        else
        {
            waits_for_earlier_0 = (entryPointParams_frame_0.max_area_0) == u32(4294967295);
        }
        fits_0 = waits_for_earlier_0;
    }
    else
    {
        fits_0 = false;
    }
    if(thread_1 == u32(0))
    {
        if(_S17)
        {
            if(fits_0)
            {
                tile_1 = u32(0);
            }
            else
            {
                tile_1 = entryPointParams_0.turn_0 + u32(1);
            }
            entryPointParams_culled_0[u32(2)] = tile_1;
        }
        var _S18 : i32;
        if(fits_0)
        {
            _S18 = i32(1);
        }
        else
        {
            _S18 = i32(0);
        }
        entryPointParams_lists_0[u32(0)] = vec2<u32>(vec2<i32>(_S18));
        entryPointParams_lists_0[u32(1)] = total_1.yz;
        if(fits_0)
        {
            _S18 = i32(1);
        }
        else
        {
            _S18 = i32(0);
        }
        entryPointParams_totals_0[totals_start_0] = u32(_S18);
        entryPointParams_totals_0[totals_start_0 + u32(1)] = entryPointParams_counts_0[_S10 + u32(3)];
        entryPointParams_totals_0[totals_start_0 + u32(2)] = entryPointParams_culled_0[u32(0)];
        entryPointParams_totals_0[totals_start_0 + u32(3)] = entryPointParams_counts_0[_S10];
        entryPointParams_totals_0[totals_start_0 + u32(4)] = entryPointParams_counts_0[_S10 + u32(1)];
        entryPointParams_totals_0[totals_start_0 + u32(5)] = entryPointParams_culled_0[u32(1)];
        entryPointParams_totals_0[totals_start_0 + u32(6)] = clusters_0;
        entryPointParams_totals_0[totals_start_0 + u32(7)] = total_1.x;
        entryPointParams_totals_0[totals_start_0 + u32(8)] = total_1.y;
        entryPointParams_totals_0[totals_start_0 + u32(9)] = total_1.z;
    }
    if(!fits_0)
    {
        sign_receipt_0(thread_1, group_id_0);
        return;
    }
    var before_1 : vec4<u32> = before_0 + vec4<u32>(entryPointParams_frame_0.first_pair_0, entryPointParams_frame_0.first_long_run_0, entryPointParams_frame_0.first_long_span_0, u32(0));
    tile_1 = _S11;
    length_1 = length_before_0;
    var before_2 : vec4<u32> = before_1;
    for(;;)
    {
        if(tile_1 < _S12)
        {
        }
        else
        {
            break;
        }
        var length_3 : u32 = length_1 + entryPointParams_counts_0[_S10 + u32(4) + tile_1];
        var _S19 : bool = is_in_band_0(tile_1, &(_S9));
        if(!_S19)
        {
            tile_1 = tile_1 + u32(1);
            length_1 = length_3;
            continue;
        }
        var _S20 : vec4<u32> = needs_of_0(length_3, &(_S9));
        var _S21 : u32 = before_2.x;
        entryPointParams_lists_0[u32(2) + tile_1] = vec2<u32>(_S21, length_3);
        entryPointParams_cursors_0[tile_1] = _S21;
        var run_0 : u32 = u32(0);
        for(;;)
        {
            if(run_0 < (_S20.y))
            {
            }
            else
            {
                break;
            }
            entryPointParams_lists_0[before_2.y + run_0] = vec2<u32>(tile_1, run_0);
            run_0 = run_0 + u32(1);
        }
        var span_0 : u32 = u32(0);
        for(;;)
        {
            if(span_0 < (_S20.z))
            {
            }
            else
            {
                break;
            }
            entryPointParams_lists_0[before_2.z + span_0] = vec2<u32>(tile_1, span_0);
            span_0 = span_0 + u32(1);
        }
        before_2 = before_2 + _S20;
        tile_1 = tile_1 + u32(1);
        length_1 = length_3;
    }
    sign_receipt_0(thread_1, group_id_0);
    return;
}

