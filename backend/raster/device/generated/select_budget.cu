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

struct Threshold_0
{
    uint importance_0;
    uint rank_0;
    uint room_0;
};

__device__ Threshold_0 Threshold_x24init_0(uint importance_1, uint rank_1, uint room_1)
{
    Threshold_0 _S8;
    (&_S8)->importance_0 = importance_1;
    (&_S8)->rank_0 = rank_1;
    (&_S8)->room_0 = room_1;
    return _S8;
}

__device__ __shared__ Threshold_0 found_0;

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

__device__ uint shift_of_0(uint pass_0)
{
    return uint((I32_max((int(32) - int(11U * (pass_0 % 3U + 1U))), (int(0)))));
}

__device__ uint group_index_0(uint3  group_id_0)
{
    return group_id_0.y * 32768U + group_id_0.x;
}

__device__ __shared__ FixedArray<uint, 2048>  digit_counts_0;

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
        Page_0 _S9 = slang_ldg_0((&(pages_0)[index_0]));
        uint _S10 = __ldg((&(culled_0)[1U + index_0]));
        uint count_1 = count_0 + (_S9.cluster_count_0 + _S10 * 8U);
        index_0 = index_0 + 1U;
        count_0 = count_1;
    }
    return count_0;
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

__device__ uint slot_count_0(Frame_0 * frame_0, StructuredBuffer<Page_0> pages_1, StructuredBuffer<uint> culled_1)
{
    uint clusters_0 = clusters_before_0(frame_0->page_count_0, pages_1, culled_1);
    uint _S11;
    if(clusters_0 <= (frame_0->slot_capacity_0 / 64U))
    {
        _S11 = clusters_0 * 64U;
    }
    else
    {
        _S11 = 0U;
    }
    return _S11;
}

struct Footprint_0
{
    uint first_0;
    uint last_0;
    uint depth_key_0;
    uint rank_2;
};

__device__ Footprint_0 Footprint_x24init_0(uint4  words_0)
{
    Footprint_0 _S12;
    (&_S12)->first_0 = words_0.x;
    (&_S12)->last_0 = words_0.y;
    (&_S12)->depth_key_0 = words_0.z;
    (&_S12)->rank_2 = words_0.w;
    return _S12;
}

__device__ bool Footprint_is_drawn_0(Footprint_0 * this_0)
{
    return (this_0->first_0) != 4294967295U;
}

__device__ bool matches_0(uint importance_2, uint rank_3, Threshold_0 * threshold_0, uint passes_done_0)
{
    if(passes_done_0 == 0U)
    {
        return true;
    }
    uint shift_0 = shift_of_0(passes_done_0 - 1U);
    if(passes_done_0 <= 3U)
    {
        return (importance_2 >> shift_0) == ((threshold_0->importance_0) >> shift_0);
    }
    bool _S13;
    if(importance_2 == (threshold_0->importance_0))
    {
        _S13 = (rank_3 >> shift_0) == ((threshold_0->rank_0) >> shift_0);
    }
    else
    {
        _S13 = false;
    }
    return _S13;
}

extern "C" __global__ void select_budget(uint turn_0, Frame_0* frame_1, StructuredBuffer<Page_0> pages_2, StructuredBuffer<uint> culled_2, StructuredBuffer<uint4 > footprints_0, StructuredBuffer<uint> importances_0, RWStructuredBuffer<uint> histograms_0, RWStructuredBuffer<Threshold_0> thresholds_0)
{
    uint _S14;
    uint _S15 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint _S16 = __ldg(&frame_1->budget_0);
    Threshold_0 _S17 = Threshold_x24init_0(0U, 0U, _S16);
    uint bin_0;
    uint slot_0;
    uint word_0;
    bool _S18;
    Threshold_0 threshold_1;
    if(turn_0 > 0U)
    {
        uint pass_1 = turn_0 - 1U;
        uint first_bin_0 = _S15 * 8U;
        Threshold_0 _S19 = *(&(thresholds_0)[pass_1]);
        bin_0 = first_bin_0;
        slot_0 = 0U;
        for(;;)
        {
            uint _S20 = first_bin_0 + 8U;
            _S14 = _S20;
            if(bin_0 < _S20)
            {
            }
            else
            {
                break;
            }
            uint _S21 = *(&(histograms_0)[pass_1 * 2048U + bin_0]);
            uint own_count_0 = slot_0 + _S21;
            bin_0 = bin_0 + 1U;
            slot_0 = own_count_0;
        }
        if(_S15 == 0U)
        {
            *&found_0 = Threshold_x24init_0(4294967295U, 4294967295U, 4294967295U);
        }
        uint4  total_1;
        uint4  _S22 = sum_before_0(make_uint4 (slot_0, 0U, 0U, 0U), _S15, &total_1);
        uint _S23 = _S22.x;
        bin_0 = first_bin_0;
        word_0 = _S23;
        for(;;)
        {
            if(bin_0 < _S14)
            {
            }
            else
            {
                break;
            }
            uint count_2 = *(&(histograms_0)[pass_1 * 2048U + bin_0]);
            uint digit_0 = bin_0 << (shift_of_0(pass_1));
            if(word_0 < (_S19.room_0))
            {
                _S18 = (_S19.room_0) <= (word_0 + count_2);
            }
            else
            {
                _S18 = false;
            }
            if(_S18)
            {
                bool _S24 = pass_1 < 3U;
                if(_S24)
                {
                    slot_0 = digit_0;
                }
                else
                {
                    slot_0 = 0U;
                }
                uint _S25 = (_S19.importance_0) | slot_0;
                uint _S26;
                if(_S24)
                {
                    _S26 = 0U;
                }
                else
                {
                    _S26 = digit_0;
                }
                *&found_0 = Threshold_x24init_0(_S25, (_S19.rank_0) | _S26, _S19.room_0 - word_0);
            }
            uint before_0 = word_0 + count_2;
            bin_0 = bin_0 + 1U;
            word_0 = before_0;
        }
        barrier_0();
        threshold_1 = *&found_0;
    }
    else
    {
        threshold_1 = _S17;
    }
    uint group_0 = group_index_0(blockIdx);
    if(group_0 == 0U)
    {
        _S18 = _S15 == 0U;
    }
    else
    {
        _S18 = false;
    }
    if(_S18)
    {
        *(&(thresholds_0)[turn_0]) = threshold_1;
    }
    if(turn_0 == 6U)
    {
        return;
    }
    bin_0 = _S15;
    for(;;)
    {
        if(bin_0 < 2048U)
        {
        }
        else
        {
            break;
        }
        (*&digit_counts_0)[bin_0] = 0U;
        bin_0 = bin_0 + 256U;
    }
    barrier_0();
    uint _S27 = (group_0 + 1U) * 16384U;
    uint _S28 = slot_count_0(frame_1, pages_2, culled_2);
    uint _S29 = (U32_min((_S27), (_S28)));
    slot_0 = group_0 * 16384U + _S15;
    for(;;)
    {
        if(slot_0 < _S29)
        {
        }
        else
        {
            break;
        }
        uint4  _S30 = __ldg((&(footprints_0)[slot_0]));
        Footprint_0 footprint_0 = Footprint_x24init_0(_S30);
        Footprint_0 _S31 = footprint_0;
        bool _S32 = Footprint_is_drawn_0(&_S31);
        if(_S32)
        {
            uint _S33 = __ldg((&(importances_0)[slot_0]));
            Threshold_0 _S34 = threshold_1;
            bool _S35 = matches_0(_S33, footprint_0.rank_2, &_S34, turn_0);
            _S18 = _S35;
        }
        else
        {
            _S18 = false;
        }
        if(_S18)
        {
            if(turn_0 < 3U)
            {
                uint _S36 = __ldg((&(importances_0)[slot_0]));
                word_0 = _S36;
            }
            else
            {
                word_0 = footprint_0.rank_2;
            }
            uint _S37 = atomicAdd(&(*&digit_counts_0)[(word_0 >> (shift_of_0(turn_0))) % 2048U], 1U);
        }
        slot_0 = slot_0 + 256U;
    }
    barrier_0();
    bin_0 = _S15;
    for(;;)
    {
        if(bin_0 < 2048U)
        {
        }
        else
        {
            break;
        }
        uint count_3 = (*&digit_counts_0)[bin_0];
        if(count_3 != 0U)
        {
            uint _S38 = atomicAdd((&(histograms_0)[turn_0 * 2048U + bin_0]), count_3);
        }
        bin_0 = bin_0 + 256U;
    }
    return;
}

