// Written by tools/translate_kernels.py. Do not edit.

struct Page_0
{
    uint first_part_0;
    uint part_count_0;
    uint first_group_0;
    uint group_count_0;
    uint first_cluster_0;
    uint cluster_count_0;
};

__device__ Page_0 slang_ldg_0(Page_0 * ptr_0)
{
    uint _S1 = __ldg(&ptr_0->first_part_0);
    uint _S2 = __ldg(&ptr_0->part_count_0);
    uint _S3 = __ldg(&ptr_0->first_group_0);
    uint _S4 = __ldg(&ptr_0->group_count_0);
    uint _S5 = __ldg(&ptr_0->first_cluster_0);
    uint _S6 = __ldg(&ptr_0->cluster_count_0);
    Page_0 _S7 = { _S1, _S2, _S3, _S4, _S5, _S6 };
    return _S7;
}

__device__ uint divide_up_0(uint dividend_0, uint divisor_0)
{
    uint _S8 = (dividend_0 + (divisor_0 - 1U)) / divisor_0;
    return _S8;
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
    bool _S9;
    if(tile_0 >= (frame_0->first_tile_0))
    {
        _S9 = tile_0 < (frame_0->end_tile_0);
    }
    else
    {
        _S9 = false;
    }
    return _S9;
}

__device__ uint4  needs_of_0(uint length_0, Frame_0 * frame_1)
{
    uint runs_0 = divide_up_0(length_0, 2048U);
    uint spans_0 = divide_up_0(length_0, 4096U);
    uint _S10;
    if(runs_0 > 1U)
    {
        _S10 = runs_0;
    }
    else
    {
        _S10 = 0U;
    }
    uint _S11;
    if(spans_0 > 1U)
    {
        _S11 = spans_0;
    }
    else
    {
        _S11 = 0U;
    }
    int _S12;
    if(runs_0 > (1U << (frame_1->merge_passes_0)))
    {
        _S12 = int(1);
    }
    else
    {
        _S12 = int(0);
    }
    return make_uint4 (length_0, _S10, _S11, uint(_S12));
}

__device__ uint clusters_before_0(uint page_index_0, StructuredBuffer<Page_0> pages_0, StructuredBuffer<uint> culled_0)
{
    uint index_0 = 0U;
    uint count_0 = 0U;
    for(;;)
    {
        if(index_0 < page_index_0)
        {
        }
        else
        {
            break;
        }
        Page_0 _S13 = slang_ldg_0((&(pages_0)[index_0]));
        uint _S14 = __ldg((&(culled_0)[1U + index_0]));
        uint count_1 = count_0 + (_S13.cluster_count_0 + _S14 * 8U);
        index_0 = index_0 + 1U;
        count_0 = count_1;
    }
    return count_0;
}

extern "C" __global__ void plan_lists(Frame_0* frame_2, StructuredBuffer<Page_0> pages_1, StructuredBuffer<uint> culled_1, StructuredBuffer<uint> counts_0, RWStructuredBuffer<uint> totals_0, RWStructuredBuffer<uint2 > lists_0, RWStructuredBuffer<uint> cursors_0, RWStructuredBuffer<uint2 > long_runs_0, RWStructuredBuffer<uint2 > long_spans_0)
{
    uint _S15 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint _S16 = __ldg(&frame_2->tile_count_0);
    uint share_0 = divide_up_0(_S16, 256U);
    uint _S17 = _S15 * share_0;
    uint _S18 = __ldg(&frame_2->tile_count_0);
    uint _S19 = (U32_min((_S17), (_S18)));
    uint _S20 = _S19 + share_0;
    uint _S21 = __ldg(&frame_2->tile_count_0);
    uint _S22 = (U32_min((_S20), (_S21)));
    int4  _S23 = make_int4 (int(0));
    uint4  _S24 = make_uint4 ((uint)_S23.x, (uint)_S23.y, (uint)_S23.z, (uint)_S23.w);
    uint4  own_0 = _S24;
    uint4  total_1;
    uint tile_1 = _S19;
    for(;;)
    {
        if(tile_1 < _S22)
        {
        }
        else
        {
            break;
        }
        uint _S25 = __ldg((&(counts_0)[4U + tile_1]));
        *&((&own_0)->x) = *&((&own_0)->x) + _S25;
        tile_1 = tile_1 + 1U;
    }
    uint4  _S26 = sum_before_0(own_0, _S15, &total_1);
    uint length_before_0 = _S26.x;
    own_0 = _S24;
    tile_1 = _S19;
    uint length_1 = length_before_0;
    for(;;)
    {
        if(tile_1 < _S22)
        {
        }
        else
        {
            break;
        }
        uint _S27 = __ldg((&(counts_0)[4U + tile_1]));
        uint length_2 = length_1 + _S27;
        *(&(totals_0)[9U + tile_1]) = length_2;
        bool _S28 = is_in_band_0(tile_1, frame_2);
        if(_S28)
        {
            uint4  _S29 = needs_of_0(length_2, frame_2);
            own_0 = own_0 + _S29;
        }
        tile_1 = tile_1 + 1U;
        length_1 = length_2;
    }
    uint4  _S30 = sum_before_0(own_0, _S15, &total_1);
    uint _S31 = __ldg(&frame_2->page_count_0);
    uint clusters_0 = clusters_before_0(_S31, pages_1, culled_1);
    uint _S32 = __ldg(&frame_2->slot_capacity_0);
    bool fits_0;
    if(clusters_0 <= (_S32 / 64U))
    {
        uint _S33 = total_1.x;
        uint _S34 = __ldg(&frame_2->pair_capacity_0);
        fits_0 = _S33 <= _S34;
    }
    else
    {
        fits_0 = false;
    }
    if(fits_0)
    {
        uint _S35 = total_1.y;
        uint _S36 = __ldg(&frame_2->long_run_capacity_0);
        fits_0 = _S35 <= _S36;
    }
    else
    {
        fits_0 = false;
    }
    if(fits_0)
    {
        uint _S37 = total_1.z;
        uint _S38 = __ldg(&frame_2->long_span_capacity_0);
        fits_0 = _S37 <= _S38;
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
        uint _S39 = __ldg((&(counts_0)[3U]));
        if(_S39 == 0U)
        {
            fits_0 = true;
        }
        else
        {
            uint _S40 = __ldg(&frame_2->max_area_0);
            fits_0 = _S40 == 4294967295U;
        }
    }
    else
    {
        fits_0 = false;
    }
    if(_S15 == 0U)
    {
        uint * _S41 = (&(totals_0)[0U]);
        int _S42;
        if(fits_0)
        {
            _S42 = int(1);
        }
        else
        {
            _S42 = int(0);
        }
        *_S41 = uint(_S42);
        uint * _S43 = (&(totals_0)[1U]);
        uint _S44 = __ldg((&(counts_0)[3U]));
        *_S43 = _S44;
        uint * _S45 = (&(totals_0)[2U]);
        uint _S46 = __ldg((&(culled_1)[0U]));
        *_S45 = _S46;
        uint * _S47 = (&(totals_0)[3U]);
        uint _S48 = __ldg((&(counts_0)[0U]));
        *_S47 = _S48;
        uint * _S49 = (&(totals_0)[4U]);
        uint _S50 = __ldg((&(counts_0)[1U]));
        *_S49 = _S50;
        *(&(totals_0)[5U]) = clusters_0;
        *(&(totals_0)[6U]) = total_1.x;
        *(&(totals_0)[7U]) = total_1.y;
        *(&(totals_0)[8U]) = total_1.z;
    }
    if(!fits_0)
    {
        return;
    }
    tile_1 = _S19;
    length_1 = length_before_0;
    uint4  before_0 = _S30;
    for(;;)
    {
        if(tile_1 < _S22)
        {
        }
        else
        {
            break;
        }
        uint _S51 = __ldg((&(counts_0)[4U + tile_1]));
        uint length_3 = length_1 + _S51;
        bool _S52 = is_in_band_0(tile_1, frame_2);
        if(!_S52)
        {
            tile_1 = tile_1 + 1U;
            length_1 = length_3;
            continue;
        }
        uint4  _S53 = needs_of_0(length_3, frame_2);
        uint _S54 = before_0.x;
        *(&(lists_0)[tile_1]) = make_uint2 (_S54, length_3);
        *(&(cursors_0)[tile_1]) = _S54;
        uint run_0 = 0U;
        for(;;)
        {
            if(run_0 < (_S53.y))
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
            if(span_0 < (_S53.z))
            {
            }
            else
            {
                break;
            }
            *(&(long_spans_0)[before_0.z + span_0]) = make_uint2 (tile_1, span_0);
            span_0 = span_0 + 1U;
        }
        before_0 = before_0 + _S53;
        tile_1 = tile_1 + 1U;
        length_1 = length_3;
    }
    return;
}

