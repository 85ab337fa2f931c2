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
    uint first_tile_0;
    uint end_tile_0;
};

__device__ bool is_in_band_0(uint tile_0, FrameConstants_0 * frame_0)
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

__device__ uint4  needs_of_0(uint length_0, FrameConstants_0 * frame_1)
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

struct Page_0
{
    uint parts_0;
    uint part_count_0;
    uint visible_clusters_0;
    uint group_count_0;
    uint clusters_0;
    uint cluster_count_0;
};

__device__ Page_0 read_page_0(StructuredBuffer<uint> words_0, uint at_0)
{
    Page_0 item_0;
    uint _S6 = __ldg((&(words_0)[at_0]));
    (&item_0)->parts_0 = _S6;
    uint _S7 = __ldg((&(words_0)[at_0 + 1U]));
    (&item_0)->part_count_0 = _S7;
    uint _S8 = __ldg((&(words_0)[at_0 + 2U]));
    (&item_0)->visible_clusters_0 = _S8;
    uint _S9 = __ldg((&(words_0)[at_0 + 3U]));
    (&item_0)->group_count_0 = _S9;
    uint _S10 = __ldg((&(words_0)[at_0 + 4U]));
    (&item_0)->clusters_0 = _S10;
    uint _S11 = __ldg((&(words_0)[at_0 + 5U]));
    (&item_0)->cluster_count_0 = _S11;
    return item_0;
}

__device__ uint clusters_before_0(uint page_index_0, StructuredBuffer<uint> scene_0, StructuredBuffer<uint> culled_0)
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
        Page_0 _S12 = read_page_0(scene_0, index_0 * 6U);
        uint _S13 = __ldg((&(culled_0)[1U + index_0]));
        uint count_1 = count_0 + (_S12.cluster_count_0 + _S13);
        index_0 = index_0 + 1U;
        count_0 = count_1;
    }
    return count_0;
}

extern "C" __global__ void plan_lists(FrameConstants_0* frame_2, StructuredBuffer<uint> scene_1, StructuredBuffer<uint> culled_1, StructuredBuffer<uint> counts_0, RWStructuredBuffer<uint> totals_0, RWStructuredBuffer<uint2 > lists_0, RWStructuredBuffer<uint> cursors_0)
{
    uint _S14 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint _S15 = __ldg(&frame_2->tile_count_0);
    uint share_0 = divide_up_0(_S15, 256U);
    uint _S16 = _S14 * share_0;
    uint _S17 = __ldg(&frame_2->tile_count_0);
    uint _S18 = (U32_min((_S16), (_S17)));
    uint _S19 = _S18 + share_0;
    uint _S20 = __ldg(&frame_2->tile_count_0);
    uint _S21 = (U32_min((_S19), (_S20)));
    int4  _S22 = make_int4 (int(0));
    uint4  _S23 = make_uint4 ((uint)_S22.x, (uint)_S22.y, (uint)_S22.z, (uint)_S22.w);
    uint4  own_0 = _S23;
    uint4  total_1;
    uint tile_1 = _S18;
    for(;;)
    {
        if(tile_1 < _S21)
        {
        }
        else
        {
            break;
        }
        uint _S24 = __ldg((&(counts_0)[4U + tile_1]));
        *&((&own_0)->x) = *&((&own_0)->x) + _S24;
        tile_1 = tile_1 + 1U;
    }
    uint4  _S25 = sum_before_0(own_0, _S14, &total_1);
    uint length_before_0 = _S25.x;
    own_0 = _S23;
    tile_1 = _S18;
    uint length_1 = length_before_0;
    for(;;)
    {
        if(tile_1 < _S21)
        {
        }
        else
        {
            break;
        }
        uint _S26 = __ldg((&(counts_0)[4U + tile_1]));
        uint length_2 = length_1 + _S26;
        *(&(totals_0)[9U + tile_1]) = length_2;
        bool _S27 = is_in_band_0(tile_1, frame_2);
        if(_S27)
        {
            uint4  _S28 = needs_of_0(length_2, frame_2);
            own_0 = own_0 + _S28;
        }
        tile_1 = tile_1 + 1U;
        length_1 = length_2;
    }
    uint4  before_0 = sum_before_0(own_0, _S14, &total_1);
    uint _S29 = __ldg(&frame_2->page_count_0);
    uint clusters_1 = clusters_before_0(_S29, scene_1, culled_1);
    uint _S30 = __ldg(&frame_2->slot_capacity_0);
    bool fits_0;
    if(clusters_1 <= (_S30 / 64U))
    {
        uint _S31 = total_1.x;
        uint _S32 = __ldg(&frame_2->pair_capacity_0);
        fits_0 = _S31 <= _S32;
    }
    else
    {
        fits_0 = false;
    }
    if(fits_0)
    {
        uint _S33 = total_1.y;
        uint _S34 = __ldg(&frame_2->first_long_span_0);
        uint _S35 = __ldg(&frame_2->first_long_run_0);
        fits_0 = _S33 <= (_S34 - _S35);
    }
    else
    {
        fits_0 = false;
    }
    if(fits_0)
    {
        uint _S36 = total_1.z;
        uint _S37 = __ldg(&frame_2->first_pair_0);
        uint _S38 = __ldg(&frame_2->first_long_span_0);
        fits_0 = _S36 <= (_S37 - _S38);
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
    if(_S14 == 0U)
    {
        uint2  * _S41 = (&(lists_0)[0U]);
        int _S42;
        if(fits_0)
        {
            _S42 = int(1);
        }
        else
        {
            _S42 = int(0);
        }
        int2  _S43 = make_int2 (_S42);
        uint2  _S44 = make_uint2 ((uint)_S43.x, (uint)_S43.y);
        *_S41 = _S44;
        *(&(lists_0)[1U]) = uint2 {total_1.y, total_1.z};
        uint * _S45 = (&(totals_0)[0U]);
        if(fits_0)
        {
            _S42 = int(1);
        }
        else
        {
            _S42 = int(0);
        }
        *_S45 = uint(_S42);
        uint * _S46 = (&(totals_0)[1U]);
        uint _S47 = __ldg((&(counts_0)[3U]));
        *_S46 = _S47;
        uint * _S48 = (&(totals_0)[2U]);
        uint _S49 = __ldg((&(culled_1)[0U]));
        *_S48 = _S49;
        uint * _S50 = (&(totals_0)[3U]);
        uint _S51 = __ldg((&(counts_0)[0U]));
        *_S50 = _S51;
        uint * _S52 = (&(totals_0)[4U]);
        uint _S53 = __ldg((&(counts_0)[1U]));
        *_S52 = _S53;
        *(&(totals_0)[5U]) = clusters_1;
        *(&(totals_0)[6U]) = total_1.x;
        *(&(totals_0)[7U]) = total_1.y;
        *(&(totals_0)[8U]) = total_1.z;
    }
    if(!fits_0)
    {
        return;
    }
    uint _S54 = __ldg(&frame_2->first_pair_0);
    uint _S55 = __ldg(&frame_2->first_long_run_0);
    uint _S56 = __ldg(&frame_2->first_long_span_0);
    uint4  before_1 = before_0 + make_uint4 (_S54, _S55, _S56, 0U);
    tile_1 = _S18;
    length_1 = length_before_0;
    uint4  before_2 = before_1;
    for(;;)
    {
        if(tile_1 < _S21)
        {
        }
        else
        {
            break;
        }
        uint _S57 = __ldg((&(counts_0)[4U + tile_1]));
        uint length_3 = length_1 + _S57;
        bool _S58 = is_in_band_0(tile_1, frame_2);
        if(!_S58)
        {
            tile_1 = tile_1 + 1U;
            length_1 = length_3;
            continue;
        }
        uint4  _S59 = needs_of_0(length_3, frame_2);
        uint _S60 = before_2.x;
        *(&(lists_0)[2U + tile_1]) = make_uint2 (_S60, length_3);
        *(&(cursors_0)[tile_1]) = _S60;
        uint run_0 = 0U;
        for(;;)
        {
            if(run_0 < (_S59.y))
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
            if(span_0 < (_S59.z))
            {
            }
            else
            {
                break;
            }
            *(&(lists_0)[before_2.z + span_0]) = make_uint2 (tile_1, span_0);
            span_0 = span_0 + 1U;
        }
        before_2 = before_2 + _S59;
        tile_1 = tile_1 + 1U;
        length_1 = length_3;
    }
    return;
}

