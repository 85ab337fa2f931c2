// Written by tools/translate_kernels.py. Do not edit.

struct FrameConstants_0
{
    uint width_0;
    uint height_0;
    uint tile_shift_0;
    uint tiles_across_0;
    uint tile_count_0;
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

extern "C" __global__ void plan_lists(uint turn_0, FrameConstants_0* frame_3, StructuredBuffer<uint> counts_0, RWStructuredBuffer<uint> culled_0, RWStructuredBuffer<uint> totals_0, RWStructuredBuffer<uint2 > lists_0, RWStructuredBuffer<uint> cursors_0)
{
    uint _S6;
    uint _S7 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint _S8 = counts_start_0(turn_0, frame_3);
    uint _S9 = __ldg(&frame_3->tile_count_0);
    uint totals_start_0 = turn_0 * (10U + _S9);
    bool waits_for_earlier_0;
    if((*(&(culled_0)[2U])) != 0U)
    {
        waits_for_earlier_0 = (*(&(culled_0)[2U])) <= turn_0;
    }
    else
    {
        waits_for_earlier_0 = false;
    }
    uint _S10 = __ldg(&frame_3->tile_count_0);
    uint share_0 = divide_up_0(_S10, 256U);
    uint _S11 = _S7 * share_0;
    uint _S12 = __ldg(&frame_3->tile_count_0);
    uint _S13 = (U32_min((_S11), (_S12)));
    uint _S14 = _S13 + share_0;
    uint _S15 = __ldg(&frame_3->tile_count_0);
    uint _S16 = (U32_min((_S14), (_S15)));
    int4  _S17 = make_int4 (int(0));
    uint4  _S18 = make_uint4 ((uint)_S17.x, (uint)_S17.y, (uint)_S17.z, (uint)_S17.w);
    uint4  own_0 = _S18;
    uint4  total_1;
    uint tile_1 = _S13;
    for(;;)
    {
        if(tile_1 < _S16)
        {
        }
        else
        {
            break;
        }
        uint _S19 = __ldg((&(counts_0)[_S8 + 4U + tile_1]));
        *&((&own_0)->x) = *&((&own_0)->x) + _S19;
        tile_1 = tile_1 + 1U;
    }
    uint4  _S20 = sum_before_0(own_0, _S7, &total_1);
    uint length_before_0 = _S20.x;
    own_0 = _S18;
    tile_1 = _S13;
    uint length_1 = length_before_0;
    for(;;)
    {
        if(tile_1 < _S16)
        {
        }
        else
        {
            break;
        }
        uint _S21 = __ldg((&(counts_0)[_S8 + 4U + tile_1]));
        uint length_2 = length_1 + _S21;
        *(&(totals_0)[totals_start_0 + 10U + tile_1]) = length_2;
        bool _S22 = is_in_band_0(tile_1, frame_3);
        if(_S22)
        {
            uint4  _S23 = needs_of_0(length_2, frame_3);
            own_0 = own_0 + _S23;
        }
        tile_1 = tile_1 + 1U;
        length_1 = length_2;
    }
    uint4  before_0 = sum_before_0(own_0, _S7, &total_1);
    uint index_0 = 0U;
    uint clusters_0 = 0U;
    for(;;)
    {
        uint _S24 = turn_0 + 1U;
        _S6 = _S24;
        uint _S25 = __ldg(&frame_3->page_count_0);
        if(index_0 < (_S24 * _S25))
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
    bool _S26 = !waits_for_earlier_0;
    if(_S26)
    {
        uint _S27 = __ldg(&frame_3->slot_capacity_0);
        waits_for_earlier_0 = clusters_0 <= (_S27 / 64U);
    }
    else
    {
        waits_for_earlier_0 = false;
    }
    if(waits_for_earlier_0)
    {
        uint _S28 = total_1.x;
        uint _S29 = __ldg(&frame_3->pair_capacity_0);
        waits_for_earlier_0 = _S28 <= _S29;
    }
    else
    {
        waits_for_earlier_0 = false;
    }
    if(waits_for_earlier_0)
    {
        uint _S30 = total_1.y;
        uint _S31 = __ldg(&frame_3->first_long_span_0);
        uint _S32 = __ldg(&frame_3->first_long_run_0);
        waits_for_earlier_0 = _S30 <= (_S31 - _S32);
    }
    else
    {
        waits_for_earlier_0 = false;
    }
    if(waits_for_earlier_0)
    {
        uint _S33 = total_1.z;
        uint _S34 = __ldg(&frame_3->first_pair_0);
        uint _S35 = __ldg(&frame_3->first_long_span_0);
        waits_for_earlier_0 = _S33 <= (_S34 - _S35);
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
        uint _S36 = __ldg((&(counts_0)[_S8 + 3U]));
        if(_S36 == 0U)
        {
            waits_for_earlier_0 = true;
        }
        else
        {
            uint _S37 = __ldg(&frame_3->max_area_0);
            waits_for_earlier_0 = _S37 == 4294967295U;
        }
        fits_0 = waits_for_earlier_0;
    }
    else
    {
        fits_0 = false;
    }
    if(_S7 == 0U)
    {
        if(_S26)
        {
            uint * _S38 = (&(culled_0)[2U]);
            if(fits_0)
            {
                tile_1 = 0U;
            }
            else
            {
                tile_1 = _S6;
            }
            *_S38 = tile_1;
        }
        uint2  * _S39 = (&(lists_0)[0U]);
        int _S40;
        if(fits_0)
        {
            _S40 = int(1);
        }
        else
        {
            _S40 = int(0);
        }
        int2  _S41 = make_int2 (_S40);
        uint2  _S42 = make_uint2 ((uint)_S41.x, (uint)_S41.y);
        *_S39 = _S42;
        *(&(lists_0)[1U]) = uint2 {total_1.y, total_1.z};
        uint * _S43 = (&(totals_0)[totals_start_0]);
        if(fits_0)
        {
            _S40 = int(1);
        }
        else
        {
            _S40 = int(0);
        }
        *_S43 = uint(_S40);
        uint * _S44 = (&(totals_0)[totals_start_0 + 1U]);
        uint _S45 = __ldg((&(counts_0)[_S8 + 3U]));
        *_S44 = _S45;
        *(&(totals_0)[totals_start_0 + 2U]) = *(&(culled_0)[0U]);
        uint * _S46 = (&(totals_0)[totals_start_0 + 3U]);
        uint _S47 = __ldg((&(counts_0)[_S8]));
        *_S46 = _S47;
        uint * _S48 = (&(totals_0)[totals_start_0 + 4U]);
        uint _S49 = __ldg((&(counts_0)[_S8 + 1U]));
        *_S48 = _S49;
        *(&(totals_0)[totals_start_0 + 5U]) = *(&(culled_0)[1U]);
        *(&(totals_0)[totals_start_0 + 6U]) = clusters_0;
        *(&(totals_0)[totals_start_0 + 7U]) = total_1.x;
        *(&(totals_0)[totals_start_0 + 8U]) = total_1.y;
        *(&(totals_0)[totals_start_0 + 9U]) = total_1.z;
    }
    if(!fits_0)
    {
        return;
    }
    uint _S50 = __ldg(&frame_3->first_pair_0);
    uint _S51 = __ldg(&frame_3->first_long_run_0);
    uint _S52 = __ldg(&frame_3->first_long_span_0);
    uint4  before_1 = before_0 + make_uint4 (_S50, _S51, _S52, 0U);
    tile_1 = _S13;
    length_1 = length_before_0;
    uint4  before_2 = before_1;
    for(;;)
    {
        if(tile_1 < _S16)
        {
        }
        else
        {
            break;
        }
        uint _S53 = __ldg((&(counts_0)[_S8 + 4U + tile_1]));
        uint length_3 = length_1 + _S53;
        bool _S54 = is_in_band_0(tile_1, frame_3);
        if(!_S54)
        {
            tile_1 = tile_1 + 1U;
            length_1 = length_3;
            continue;
        }
        uint4  _S55 = needs_of_0(length_3, frame_3);
        uint _S56 = before_2.x;
        *(&(lists_0)[2U + tile_1]) = make_uint2 (_S56, length_3);
        *(&(cursors_0)[tile_1]) = _S56;
        uint run_0 = 0U;
        for(;;)
        {
            if(run_0 < (_S55.y))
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
            if(span_0 < (_S55.z))
            {
            }
            else
            {
                break;
            }
            *(&(lists_0)[before_2.z + span_0]) = make_uint2 (tile_1, span_0);
            span_0 = span_0 + 1U;
        }
        before_2 = before_2 + _S55;
        tile_1 = tile_1 + 1U;
        length_1 = length_3;
    }
    return;
}

