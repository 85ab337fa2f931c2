// Written by tools/translate_kernels.py. Do not edit.

struct FrameConstants_0
{
    uint width_0;
    uint height_0;
    uint tile_shift_0;
    uint tiles_across_0;
    uint tile_count_0;
    uint cell_shift_x_0;
    uint cell_shift_y_0;
    uint column_bits_0;
    uint depth_row_0;
    uint importance_row_0;
    uint orders_by_distance_0;
    uint layer_count_0;
    uint orthographic_0;
    uint with_depth_0;
    float stop_transmittance_0;
    uint sh_degree_0;
    uint budget_0;
    uint look_size_0;
    uint page_count_0;
    uint slot_capacity_0;
    uint pair_capacity_0;
    uint first_long_run_0;
    uint first_long_span_0;
    uint first_pair_0;
    uint first_partial_0;
    uint merge_passes_0;
    uint max_area_0;
    uint has_limits_0;
    uint slab_count_0;
    uint first_hiding_slab_0;
    uint first_tile_0;
    uint end_tile_0;
};

__device__ uint counts_start_0(uint slab_0, FrameConstants_0 * frame_0)
{
    return slab_0 * (4U + frame_0->tile_count_0 + 1U);
}

__device__ uint divide_up_0(uint dividend_0, uint divisor_0)
{
    uint _S1 = (dividend_0 + (divisor_0 - 1U)) / divisor_0;
    return _S1;
}

__device__ __shared__ FixedArray<uint4 , 256>  running_sums_0;

__device__ void barrier_0()
{
    __syncthreads();
    return;
}

__device__ uint4  sum_before_0(uint4  value_0, uint thread_0, uint4  * total_0)
{
    uint distance_0 = 1U;
    uint4  sum_0 = value_0;
    for(;;)
    {
        if(distance_0 < 256U)
        {
        }
        else
        {
            break;
        }
        (*&running_sums_0)[thread_0] = sum_0;
        barrier_0();
        if(thread_0 >= distance_0)
        {
            sum_0 = sum_0 + (*&running_sums_0)[thread_0 - distance_0];
        }
        barrier_0();
        distance_0 = distance_0 * 2U;
    }
    (*&running_sums_0)[thread_0] = sum_0;
    barrier_0();
    *total_0 = (*&running_sums_0)[255U];
    barrier_0();
    return sum_0 - value_0;
}

__device__ bool is_in_band_0(uint tile_0, FrameConstants_0 * frame_1)
{
    bool _S2;
    if(tile_0 >= (frame_1->first_tile_0))
    {
        _S2 = tile_0 < (frame_1->end_tile_0);
    }
    else
    {
        _S2 = false;
    }
    return _S2;
}

__device__ uint4  needs_of_0(uint length_0, FrameConstants_0 * frame_2)
{
    uint runs_0 = divide_up_0(length_0, 2048U);
    uint spans_0 = divide_up_0(length_0, 4096U);
    uint _S3;
    if(runs_0 > 1U)
    {
        _S3 = runs_0;
    }
    else
    {
        _S3 = 0U;
    }
    uint _S4;
    if(spans_0 > 1U)
    {
        _S4 = spans_0;
    }
    else
    {
        _S4 = 0U;
    }
    int _S5;
    if(runs_0 > (1U << (frame_2->merge_passes_0)))
    {
        _S5 = int(1);
    }
    else
    {
        _S5 = int(0);
    }
    return make_uint4 (length_0, _S3, _S4, uint(_S5));
}

__device__ void sign_receipt_0(uint thread_1, uint3  group_id_0, RWStructuredBuffer<uint> receipts_0)
{
    if(thread_1 == 0U)
    {
        uint _S6 = atomicAdd((&(receipts_0)[group_id_0.x % 64U]), 1U);
    }
    return;
}

extern "C" __global__ void plan_lists(uint turn_0, FrameConstants_0* frame_3, StructuredBuffer<uint> counts_0, RWStructuredBuffer<uint> culled_0, RWStructuredBuffer<uint> totals_0, RWStructuredBuffer<uint2 > lists_0, RWStructuredBuffer<uint> cursors_0, RWStructuredBuffer<uint> receipts_1)
{
    uint _S7;
    uint _S8 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint _S9 = counts_start_0(turn_0, frame_3);
    uint _S10 = __ldg(&frame_3->tile_count_0);
    uint totals_start_0 = turn_0 * (10U + _S10);
    bool waits_for_earlier_0;
    if((*(&(culled_0)[2U])) != 0U)
    {
        waits_for_earlier_0 = (*(&(culled_0)[2U])) <= turn_0;
    }
    else
    {
        waits_for_earlier_0 = false;
    }
    uint _S11 = __ldg(&frame_3->tile_count_0);
    uint share_0 = divide_up_0(_S11, 256U);
    uint _S12 = _S8 * share_0;
    uint _S13 = __ldg(&frame_3->tile_count_0);
    uint _S14 = (U32_min((_S12), (_S13)));
    uint _S15 = _S14 + share_0;
    uint _S16 = __ldg(&frame_3->tile_count_0);
    uint _S17 = (U32_min((_S15), (_S16)));
    int4  _S18 = make_int4 (int(0));
    uint4  _S19 = make_uint4 ((uint)_S18.x, (uint)_S18.y, (uint)_S18.z, (uint)_S18.w);
    uint4  own_0 = _S19;
    uint4  total_1;
    uint tile_1 = _S14;
    for(;;)
    {
        if(tile_1 < _S17)
        {
        }
        else
        {
            break;
        }
        uint _S20 = __ldg((&(counts_0)[_S9 + 4U + tile_1]));
        *&((&own_0)->x) = *&((&own_0)->x) + _S20;
        tile_1 = tile_1 + 1U;
    }
    uint4  _S21 = sum_before_0(own_0, _S8, &total_1);
    uint length_before_0 = _S21.x;
    own_0 = _S19;
    tile_1 = _S14;
    uint length_1 = length_before_0;
    for(;;)
    {
        if(tile_1 < _S17)
        {
        }
        else
        {
            break;
        }
        uint _S22 = __ldg((&(counts_0)[_S9 + 4U + tile_1]));
        uint length_2 = length_1 + _S22;
        *(&(totals_0)[totals_start_0 + 10U + tile_1]) = length_2;
        bool _S23 = is_in_band_0(tile_1, frame_3);
        if(_S23)
        {
            uint4  _S24 = needs_of_0(length_2, frame_3);
            own_0 = own_0 + _S24;
        }
        tile_1 = tile_1 + 1U;
        length_1 = length_2;
    }
    uint4  before_0 = sum_before_0(own_0, _S8, &total_1);
    uint index_0 = 0U;
    uint clusters_0 = 0U;
    for(;;)
    {
        uint _S25 = turn_0 + 1U;
        _S7 = _S25;
        uint _S26 = __ldg(&frame_3->page_count_0);
        if(index_0 < (_S25 * _S26))
        {
        }
        else
        {
            break;
        }
        uint clusters_1 = clusters_0 + *(&(culled_0)[3U + index_0]);
        index_0 = index_0 + 1U;
        clusters_0 = clusters_1;
    }
    bool _S27 = !waits_for_earlier_0;
    if(_S27)
    {
        uint _S28 = __ldg(&frame_3->slot_capacity_0);
        waits_for_earlier_0 = clusters_0 <= (_S28 / 64U);
    }
    else
    {
        waits_for_earlier_0 = false;
    }
    if(waits_for_earlier_0)
    {
        uint _S29 = total_1.x;
        uint _S30 = __ldg(&frame_3->pair_capacity_0);
        waits_for_earlier_0 = _S29 <= _S30;
    }
    else
    {
        waits_for_earlier_0 = false;
    }
    if(waits_for_earlier_0)
    {
        uint _S31 = total_1.y;
        uint _S32 = __ldg(&frame_3->first_long_span_0);
        uint _S33 = __ldg(&frame_3->first_long_run_0);
        waits_for_earlier_0 = _S31 <= (_S32 - _S33);
    }
    else
    {
        waits_for_earlier_0 = false;
    }
    if(waits_for_earlier_0)
    {
        uint _S34 = total_1.z;
        uint _S35 = __ldg(&frame_3->first_pair_0);
        uint _S36 = __ldg(&frame_3->first_long_span_0);
        waits_for_earlier_0 = _S34 <= (_S35 - _S36);
    }
    else
    {
        waits_for_earlier_0 = false;
    }
    if(waits_for_earlier_0)
    {
        waits_for_earlier_0 = (total_1.w) == 0U;
    }
    else
    {
        waits_for_earlier_0 = false;
    }
    bool fits_0;
    if(waits_for_earlier_0)
    {
        uint _S37 = __ldg((&(counts_0)[_S9 + 3U]));
        if(_S37 == 0U)
        {
            waits_for_earlier_0 = true;
        }
        else
        {
            uint _S38 = __ldg(&frame_3->max_area_0);
            waits_for_earlier_0 = _S38 == 4294967295U;
        }
        fits_0 = waits_for_earlier_0;
    }
    else
    {
        fits_0 = false;
    }
    if(_S8 == 0U)
    {
        if(_S27)
        {
            uint * _S39 = (&(culled_0)[2U]);
            if(fits_0)
            {
                tile_1 = 0U;
            }
            else
            {
                tile_1 = _S7;
            }
            *_S39 = tile_1;
        }
        uint2  * _S40 = (&(lists_0)[0U]);
        int _S41;
        if(fits_0)
        {
            _S41 = int(1);
        }
        else
        {
            _S41 = int(0);
        }
        int2  _S42 = make_int2 (_S41);
        uint2  _S43 = make_uint2 ((uint)_S42.x, (uint)_S42.y);
        *_S40 = _S43;
        *(&(lists_0)[1U]) = uint2 {total_1.y, total_1.z};
        uint * _S44 = (&(totals_0)[totals_start_0]);
        if(fits_0)
        {
            _S41 = int(1);
        }
        else
        {
            _S41 = int(0);
        }
        *_S44 = uint(_S41);
        uint * _S45 = (&(totals_0)[totals_start_0 + 1U]);
        uint _S46 = __ldg((&(counts_0)[_S9 + 3U]));
        *_S45 = _S46;
        *(&(totals_0)[totals_start_0 + 2U]) = *(&(culled_0)[0U]);
        uint * _S47 = (&(totals_0)[totals_start_0 + 3U]);
        uint _S48 = __ldg((&(counts_0)[_S9]));
        *_S47 = _S48;
        uint * _S49 = (&(totals_0)[totals_start_0 + 4U]);
        uint _S50 = __ldg((&(counts_0)[_S9 + 1U]));
        *_S49 = _S50;
        *(&(totals_0)[totals_start_0 + 5U]) = *(&(culled_0)[1U]);
        *(&(totals_0)[totals_start_0 + 6U]) = clusters_0;
        *(&(totals_0)[totals_start_0 + 7U]) = total_1.x;
        *(&(totals_0)[totals_start_0 + 8U]) = total_1.y;
        *(&(totals_0)[totals_start_0 + 9U]) = total_1.z;
    }
    if(!fits_0)
    {
        sign_receipt_0(_S8, blockIdx, receipts_1);
        return;
    }
    uint _S51 = __ldg(&frame_3->first_pair_0);
    uint _S52 = __ldg(&frame_3->first_long_run_0);
    uint _S53 = __ldg(&frame_3->first_long_span_0);
    uint4  before_1 = before_0 + make_uint4 (_S51, _S52, _S53, 0U);
    tile_1 = _S14;
    length_1 = length_before_0;
    uint4  before_2 = before_1;
    for(;;)
    {
        if(tile_1 < _S17)
        {
        }
        else
        {
            break;
        }
        uint _S54 = __ldg((&(counts_0)[_S9 + 4U + tile_1]));
        uint length_3 = length_1 + _S54;
        bool _S55 = is_in_band_0(tile_1, frame_3);
        if(!_S55)
        {
            tile_1 = tile_1 + 1U;
            length_1 = length_3;
            continue;
        }
        uint4  _S56 = needs_of_0(length_3, frame_3);
        uint _S57 = before_2.x;
        *(&(lists_0)[2U + tile_1]) = make_uint2 (_S57, length_3);
        *(&(cursors_0)[tile_1]) = _S57;
        uint run_0 = 0U;
        for(;;)
        {
            if(run_0 < (_S56.y))
            {
            }
            else
            {
                break;
            }
            *(&(lists_0)[before_2.y + run_0]) = make_uint2 (tile_1, run_0);
            run_0 = run_0 + 1U;
        }
        uint span_0 = 0U;
        for(;;)
        {
            if(span_0 < (_S56.z))
            {
            }
            else
            {
                break;
            }
            *(&(lists_0)[before_2.z + span_0]) = make_uint2 (tile_1, span_0);
            span_0 = span_0 + 1U;
        }
        before_2 = before_2 + _S56;
        tile_1 = tile_1 + 1U;
        length_1 = length_3;
    }
    sign_receipt_0(_S8, blockIdx, receipts_1);
    return;
}

