// Written by tools/translate_kernels.py. Do not edit.

struct Threshold_0
{
    uint importance_0;
    uint rank_0;
    uint room_0;
};

__device__ Threshold_0 Threshold_x24init_0(uint importance_1, uint rank_1, uint room_1)
{
    Threshold_0 _S1;
    (&_S1)->importance_0 = importance_1;
    (&_S1)->rank_0 = rank_1;
    (&_S1)->room_0 = room_1;
    return _S1;
}

__device__ __shared__ uint3  found_0;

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

__device__ void sign_receipt_0(uint thread_1, uint3  group_id_1, RWStructuredBuffer<uint> receipts_0)
{
    if(thread_1 == 0U)
    {
        uint _S2 = atomicAdd((&(receipts_0)[group_id_1.x % 64U]), 1U);
    }
    return;
}

__device__ __shared__ FixedArray<uint, 2048>  digit_counts_0;

__device__ uint clusters_before_0(uint turn_0, StructuredBuffer<uint> culled_0)
{
    uint index_0 = 0U;
    uint count_0 = 0U;
    for(;;)
    {
        if(index_0 < turn_0)
        {
        }
        else
        {
            break;
        }
        uint _S3 = __ldg((&(culled_0)[3U + index_0]));
        uint count_1 = count_0 + _S3;
        index_0 = index_0 + 1U;
        count_0 = count_1;
    }
    return count_0;
}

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

__device__ uint slot_count_0(uint slab_0, FrameConstants_0 * frame_0, StructuredBuffer<uint> culled_1)
{
    uint clusters_0 = clusters_before_0((slab_0 + 1U) * frame_0->page_count_0, culled_1);
    bool _S4;
    if(clusters_0 <= (frame_0->slot_capacity_0 / 64U))
    {
        uint _S5 = __ldg((&(culled_1)[2U]));
        _S4 = _S5 == 0U;
    }
    else
    {
        _S4 = false;
    }
    uint _S6;
    if(_S4)
    {
        _S6 = clusters_0 * 64U;
    }
    else
    {
        _S6 = 0U;
    }
    return _S6;
}

__device__ uint footprint_index_0(uint row_0, uint slot_0, FrameConstants_0 * frame_1)
{
    return row_0 * frame_1->slot_capacity_0 + slot_0;
}

__device__ bool matches_0(uint importance_2, uint rank_2, Threshold_0 * threshold_0, uint passes_done_0)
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
    bool _S7;
    if(importance_2 == (threshold_0->importance_0))
    {
        _S7 = (rank_2 >> shift_0) == ((threshold_0->rank_0) >> shift_0);
    }
    else
    {
        _S7 = false;
    }
    return _S7;
}

extern "C" __global__ void select_budget(uint turn_1, FrameConstants_0* frame_2, StructuredBuffer<uint> culled_2, StructuredBuffer<uint> footprints_0, RWStructuredBuffer<uint> histograms_0, RWStructuredBuffer<Threshold_0> thresholds_0, RWStructuredBuffer<uint> receipts_1)
{
    uint _S8;
    uint _S9 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint _S10 = __ldg(&frame_2->budget_0);
    Threshold_0 _S11 = Threshold_x24init_0(0U, 0U, _S10);
    uint bin_0;
    uint slot_1;
    uint word_0;
    bool _S12;
    Threshold_0 threshold_1;
    if(turn_1 > 0U)
    {
        uint pass_1 = turn_1 - 1U;
        uint first_bin_0 = _S9 * 8U;
        Threshold_0 _S13 = *(&(thresholds_0)[pass_1]);
        bin_0 = first_bin_0;
        slot_1 = 0U;
        for(;;)
        {
            uint _S14 = first_bin_0 + 8U;
            _S8 = _S14;
            if(bin_0 < _S14)
            {
            }
            else
            {
                break;
            }
            uint _S15 = *(&(histograms_0)[pass_1 * 2048U + bin_0]);
            uint own_count_0 = slot_1 + _S15;
            bin_0 = bin_0 + 1U;
            slot_1 = own_count_0;
        }
        if(_S9 == 0U)
        {
            *&found_0 = make_uint3 (4294967295U, 4294967295U, 4294967295U);
        }
        uint4  total_1;
        uint4  _S16 = sum_before_0(make_uint4 (slot_1, 0U, 0U, 0U), _S9, &total_1);
        uint _S17 = _S16.x;
        bin_0 = first_bin_0;
        word_0 = _S17;
        for(;;)
        {
            if(bin_0 < _S8)
            {
            }
            else
            {
                break;
            }
            uint count_2 = *(&(histograms_0)[pass_1 * 2048U + bin_0]);
            uint digit_0 = bin_0 << (shift_of_0(pass_1));
            if(word_0 < (_S13.room_0))
            {
                _S12 = (_S13.room_0) <= (word_0 + count_2);
            }
            else
            {
                _S12 = false;
            }
            if(_S12)
            {
                bool _S18 = pass_1 < 3U;
                if(_S18)
                {
                    slot_1 = digit_0;
                }
                else
                {
                    slot_1 = 0U;
                }
                uint _S19 = (_S13.importance_0) | slot_1;
                uint _S20;
                if(_S18)
                {
                    _S20 = 0U;
                }
                else
                {
                    _S20 = digit_0;
                }
                *&found_0 = make_uint3 (_S19, (_S13.rank_0) | _S20, _S13.room_0 - word_0);
            }
            uint before_0 = word_0 + count_2;
            bin_0 = bin_0 + 1U;
            word_0 = before_0;
        }
        barrier_0();
        threshold_1 = Threshold_x24init_0((*&found_0).x, (*&found_0).y, (*&found_0).z);
    }
    else
    {
        threshold_1 = _S11;
    }
    uint group_0 = group_index_0(blockIdx);
    if(group_0 == 0U)
    {
        _S12 = _S9 == 0U;
    }
    else
    {
        _S12 = false;
    }
    if(_S12)
    {
        *(&(thresholds_0)[turn_1]) = threshold_1;
    }
    if(turn_1 == 6U)
    {
        sign_receipt_0(_S9, blockIdx, receipts_1);
        return;
    }
    bin_0 = _S9;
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
    uint _S21 = (group_0 + 1U) * 16384U;
    uint _S22 = slot_count_0(0U, frame_2, culled_2);
    uint _S23 = (U32_min((_S21), (_S22)));
    slot_1 = group_0 * 16384U + _S9;
    for(;;)
    {
        if(slot_1 < _S23)
        {
        }
        else
        {
            break;
        }
        uint _S24 = footprint_index_0(0U, slot_1, frame_2);
        uint _S25 = __ldg((&(footprints_0)[_S24]));
        if(_S25 == 65535U)
        {
            slot_1 = slot_1 + 256U;
            continue;
        }
        uint _S26 = __ldg(&frame_2->importance_row_0);
        uint _S27 = footprint_index_0(_S26, slot_1, frame_2);
        uint _S28 = __ldg((&(footprints_0)[_S27]));
        uint _S29 = footprint_index_0(2U, slot_1, frame_2);
        uint _S30 = __ldg((&(footprints_0)[_S29]));
        Threshold_0 _S31 = threshold_1;
        bool _S32 = matches_0(_S28, _S30, &_S31, turn_1);
        if(_S32)
        {
            if(turn_1 < 3U)
            {
                word_0 = _S28;
            }
            else
            {
                word_0 = _S30;
            }
            uint _S33 = atomicAdd(&(*&digit_counts_0)[(word_0 >> (shift_of_0(turn_1))) % 2048U], 1U);
        }
        slot_1 = slot_1 + 256U;
    }
    barrier_0();
    bin_0 = _S9;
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
            uint _S34 = atomicAdd((&(histograms_0)[turn_1 * 2048U + bin_0]), count_3);
        }
        bin_0 = bin_0 + 256U;
    }
    sign_receipt_0(_S9, blockIdx, receipts_1);
    return;
}

