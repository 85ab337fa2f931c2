// Written by tools/translate_kernels.py. Do not edit.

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

struct Frame_0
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
    uint long_run_capacity_0;
    uint long_span_capacity_0;
    uint merge_passes_0;
    uint max_area_0;
    uint first_tile_0;
    uint end_tile_0;
};

__device__ bool is_in_band_0(uint tile_0, Frame_0 * frame_0)
{
    bool _S2;
    if(tile_0 >= (frame_0->first_tile_0))
    {
        _S2 = tile_0 < (frame_0->end_tile_0);
    }
    else
    {
        _S2 = false;
    }
    return _S2;
}

__device__ uint4  needs_of_0(uint length_0, Frame_0 * frame_1)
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
    if(runs_0 > (1U << (frame_1->merge_passes_0)))
    {
        _S5 = int(1);
    }
    else
    {
        _S5 = int(0);
    }
    return make_uint4 (length_0, _S3, _S4, uint(_S5));
}

extern "C" __global__ void plan_lists(Frame_0* frame_2, StructuredBuffer<uint> counts_0, RWStructuredBuffer<uint> totals_0, RWStructuredBuffer<uint2 > lists_0, RWStructuredBuffer<uint> cursors_0, RWStructuredBuffer<uint2 > long_runs_0, RWStructuredBuffer<uint2 > long_spans_0)
{
    uint _S6 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint _S7 = __ldg(&frame_2->tile_count_0);
    uint share_0 = divide_up_0(_S7, 256U);
    uint _S8 = _S6 * share_0;
    uint _S9 = __ldg(&frame_2->tile_count_0);
    uint _S10 = (U32_min((_S8), (_S9)));
    uint _S11 = _S10 + share_0;
    uint _S12 = __ldg(&frame_2->tile_count_0);
    uint _S13 = (U32_min((_S11), (_S12)));
    int4  _S14 = make_int4 (int(0));
    uint4  _S15 = make_uint4 ((uint)_S14.x, (uint)_S14.y, (uint)_S14.z, (uint)_S14.w);
    uint4  own_0 = _S15;
    uint4  total_1;
    uint tile_1 = _S10;
    for(;;)
    {
        if(tile_1 < _S13)
        {
        }
        else
        {
            break;
        }
        uint _S16 = __ldg((&(counts_0)[4U + tile_1]));
        *&((&own_0)->x) = *&((&own_0)->x) + _S16;
        tile_1 = tile_1 + 1U;
    }
    uint4  _S17 = sum_before_0(own_0, _S6, &total_1);
    uint length_before_0 = _S17.x;
    own_0 = _S15;
    tile_1 = _S10;
    uint length_1 = length_before_0;
    for(;;)
    {
        if(tile_1 < _S13)
        {
        }
        else
        {
            break;
        }
        uint _S18 = __ldg((&(counts_0)[4U + tile_1]));
        uint length_2 = length_1 + _S18;
        bool _S19 = is_in_band_0(tile_1, frame_2);
        if(_S19)
        {
            uint4  _S20 = needs_of_0(length_2, frame_2);
            own_0 = own_0 + _S20;
        }
        tile_1 = tile_1 + 1U;
        length_1 = length_2;
    }
    uint4  _S21 = sum_before_0(own_0, _S6, &total_1);
    uint _S22 = total_1.x;
    uint _S23 = __ldg(&frame_2->pair_capacity_0);
    bool fits_0;
    if(_S22 <= _S23)
    {
        uint _S24 = total_1.y;
        uint _S25 = __ldg(&frame_2->long_run_capacity_0);
        fits_0 = _S24 <= _S25;
    }
    else
    {
        fits_0 = false;
    }
    if(fits_0)
    {
        uint _S26 = total_1.z;
        uint _S27 = __ldg(&frame_2->long_span_capacity_0);
        fits_0 = _S26 <= _S27;
    }
    else
    {
        fits_0 = false;
    }
    if(fits_0)
    {
        fits_0 = (total_1.w) == 0U;
    }
    else
    {
        fits_0 = false;
    }
    if(fits_0)
    {
        uint _S28 = __ldg((&(counts_0)[3U]));
        if(_S28 == 0U)
        {
            fits_0 = true;
        }
        else
        {
            uint _S29 = __ldg(&frame_2->max_area_0);
            fits_0 = _S29 == 4294967295U;
        }
    }
    else
    {
        fits_0 = false;
    }
    if(_S6 == 0U)
    {
        uint * _S30 = (&(totals_0)[1U]);
        int _S31;
        if(fits_0)
        {
            _S31 = int(1);
        }
        else
        {
            _S31 = int(0);
        }
        *_S30 = uint(_S31);
        *(&(totals_0)[2U]) = total_1.y;
        *(&(totals_0)[3U]) = total_1.z;
    }
    if(!fits_0)
    {
        return;
    }
    tile_1 = _S10;
    length_1 = length_before_0;
    uint4  before_0 = _S21;
    for(;;)
    {
        if(tile_1 < _S13)
        {
        }
        else
        {
            break;
        }
        uint _S32 = __ldg((&(counts_0)[4U + tile_1]));
        uint length_3 = length_1 + _S32;
        bool _S33 = is_in_band_0(tile_1, frame_2);
        if(!_S33)
        {
            tile_1 = tile_1 + 1U;
            length_1 = length_3;
            continue;
        }
        uint4  _S34 = needs_of_0(length_3, frame_2);
        uint _S35 = before_0.x;
        *(&(lists_0)[tile_1]) = make_uint2 (_S35, length_3);
        *(&(cursors_0)[tile_1]) = _S35;
        uint run_0 = 0U;
        for(;;)
        {
            if(run_0 < (_S34.y))
            {
            }
            else
            {
                break;
            }
            *(&(long_runs_0)[before_0.y + run_0]) = make_uint2 (tile_1, run_0);
            run_0 = run_0 + 1U;
        }
        uint span_0 = 0U;
        for(;;)
        {
            if(span_0 < (_S34.z))
            {
            }
            else
            {
                break;
            }
            *(&(long_spans_0)[before_0.z + span_0]) = make_uint2 (tile_1, span_0);
            span_0 = span_0 + 1U;
        }
        before_0 = before_0 + _S34;
        tile_1 = tile_1 + 1U;
        length_1 = length_3;
    }
    return;
}

