// Written by tools/translate_kernels.py. Do not edit.

struct Merge_0
{
    uint start_0;
    uint middle_0;
    uint end_0;
};

__device__ uint padded_0(uint index_0)
{
    return index_0 + index_0 / 8U;
}

__device__ __shared__ FixedArray<uint2 , 2304>  staged_0;

__device__ uint2  StagedPairs_at_0(uint index_1)
{
    return (*&staged_0)[padded_0(index_1)];
}

__device__ bool precedes_0(uint2  one_0, uint2  other_0, StructuredBuffer<uint4 > footprints_0)
{
    uint _S1 = one_0.x;
    uint _S2 = other_0.x;
    bool _S3 = _S1 < _S2;
    bool is_nearer_0;
    if(_S1 == _S2)
    {
        is_nearer_0 = _S1 != 4294967295U;
    }
    else
    {
        is_nearer_0 = false;
    }
    if(is_nearer_0)
    {
        uint4  _S4 = __ldg((&(footprints_0)[one_0.y]));
        uint _S5 = _S4.w;
        uint4  _S6 = __ldg((&(footprints_0)[other_0.y]));
        is_nearer_0 = _S5 < (_S6.w);
    }
    else
    {
        is_nearer_0 = _S3;
    }
    return is_nearer_0;
}

__device__ uint Merge_first_source_0(Merge_0 * this_0, uint place_0, StructuredBuffer<uint4 > footprints_1)
{
    uint _S7 = this_0->middle_0;
    uint _S8 = (U32_min((place_0), (this_0->middle_0)));
    uint low_0 = place_0 - (U32_min((place_0 - this_0->start_0), (this_0->end_0 - this_0->middle_0)));
    uint high_0 = _S8;
    for(;;)
    {
        if(low_0 < high_0)
        {
        }
        else
        {
            break;
        }
        uint index_2 = (low_0 + high_0) / 2U;
        if(precedes_0(StagedPairs_at_0(index_2), StagedPairs_at_0(_S7 + place_0 - index_2 - 1U), footprints_1))
        {
            low_0 = index_2 + 1U;
        }
        else
        {
            high_0 = index_2;
        }
    }
    return low_0;
}

struct ListPairs_0
{
    RWStructuredBuffer<uint2 > lists_0;
    uint first_0;
};

__device__ uint2  ListPairs_at_0(ListPairs_0 * this_1, uint index_3)
{
    return *(&(this_1->lists_0)[this_1->first_0 + index_3]);
}

__device__ uint Merge_first_source_1(Merge_0 * this_2, ListPairs_0 * pairs_0, uint place_1, StructuredBuffer<uint4 > footprints_2)
{
    uint _S9 = this_2->middle_0;
    uint _S10 = (U32_min((place_1), (this_2->middle_0)));
    uint low_1 = place_1 - (U32_min((place_1 - this_2->start_0), (this_2->end_0 - this_2->middle_0)));
    uint high_1 = _S10;
    for(;;)
    {
        if(low_1 < high_1)
        {
        }
        else
        {
            break;
        }
        uint index_4 = (low_1 + high_1) / 2U;
        uint2  _S11 = ListPairs_at_0(pairs_0, index_4);
        uint2  _S12 = ListPairs_at_0(pairs_0, _S9 + place_1 - index_4 - 1U);
        if(precedes_0(_S11, _S12, footprints_2))
        {
            low_1 = index_4 + 1U;
        }
        else
        {
            high_1 = index_4;
        }
    }
    return low_1;
}

__device__ uint group_index_0(uint3  group_id_0)
{
    return group_id_0.y * 32768U + group_id_0.x;
}

struct Piece_0
{
    uint tile_0;
    uint list_start_0;
    uint length_0;
    uint offset_0;
    uint count_0;
    bool is_one_of_several_0;
};

__device__ Piece_0 Piece_x24init_0(uint tile_1, uint list_start_1, uint length_1, uint offset_1, uint count_1, bool is_one_of_several_1)
{
    Piece_0 _S13;
    (&_S13)->tile_0 = tile_1;
    (&_S13)->list_start_0 = list_start_1;
    (&_S13)->length_0 = length_1;
    (&_S13)->offset_0 = offset_1;
    (&_S13)->count_0 = count_1;
    (&_S13)->is_one_of_several_0 = is_one_of_several_1;
    return _S13;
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
    uint has_limits_0;
    uint slab_count_0;
    uint first_hiding_slab_0;
    uint first_tile_0;
    uint end_tile_0;
};

__device__ bool find_piece_0(uint index_5, uint size_0, uint table_0, uint table_length_0, FrameConstants_0 * frame_0, RWStructuredBuffer<uint2 > lists_1, Piece_0 * piece_0)
{
    *piece_0 = Piece_x24init_0(0U, 0U, 0U, 0U, 0U, false);
    bool is_in_table_0 = index_5 < table_length_0;
    bool _S14;
    if(((*(&(lists_1)[0U])).x) == 0U)
    {
        _S14 = true;
    }
    else
    {
        _S14 = index_5 >= (table_length_0 + frame_0->end_tile_0 - frame_0->first_tile_0);
    }
    if(_S14)
    {
        return false;
    }
    uint2  entry_0;
    if(is_in_table_0)
    {
        entry_0 = *(&(lists_1)[table_0 + index_5]);
    }
    else
    {
        entry_0 = make_uint2 (frame_0->first_tile_0 + index_5 - table_length_0, 0U);
    }
    uint _S15 = entry_0.x;
    uint2  * _S16 = (&(lists_1)[2U + _S15]);
    uint _S17 = (*_S16).y;
    uint _S18 = entry_0.y * size_0;
    *piece_0 = Piece_x24init_0(_S15, (*_S16).x, _S17, _S18, (U32_min((_S17 - _S18), (size_0))), is_in_table_0);
    if(is_in_table_0)
    {
        _S14 = true;
    }
    else
    {
        _S14 = _S17 <= size_0;
    }
    return _S14;
}

__device__ bool find_run_0(uint index_6, FrameConstants_0 * frame_1, RWStructuredBuffer<uint2 > lists_2, Piece_0 * run_0)
{
    bool _S19 = find_piece_0(index_6, 2048U, frame_1->first_long_run_0, (*(&(lists_2)[1U])).x, frame_1, lists_2, run_0);
    return _S19;
}

__device__ uint divide_up_0(uint dividend_0, uint divisor_0)
{
    uint _S20 = (dividend_0 + (divisor_0 - 1U)) / divisor_0;
    return _S20;
}

__device__ uint half_after_0(uint passes_done_0, uint length_2, FrameConstants_0 * frame_2)
{
    uint runs_0 = divide_up_0(length_2, 2048U);
    uint passes_0;
    if(runs_0 > 1U)
    {
        passes_0 = (U32_firstbithigh((runs_0 - 1U))) + 1U;
    }
    else
    {
        passes_0 = 0U;
    }
    return (passes_0 - passes_done_0) % 2U * frame_2->pair_capacity_0;
}

__device__ ListPairs_0 ListPairs_x24init_0(RWStructuredBuffer<uint2 > lists_3, uint first_1)
{
    ListPairs_0 _S21;
    (&_S21)->lists_0 = lists_3;
    (&_S21)->first_0 = first_1;
    return _S21;
}

__device__ Merge_0 Merge_x24init_0(uint start_1, uint middle_1, uint end_1)
{
    Merge_0 _S22;
    (&_S22)->start_0 = start_1;
    (&_S22)->middle_0 = middle_1;
    (&_S22)->end_0 = end_1;
    return _S22;
}

__device__ __shared__ FixedArray<uint, 2>  source_starts_0;

__device__ void barrier_0()
{
    __syncthreads();
    return;
}

__device__ uint2  staged_before_0(uint index_7, uint end_2)
{
    uint2  pair_0 = (*&staged_0)[padded_0((U32_min((index_7), (2047U))))];
    uint2  _S23;
    if(index_7 < end_2)
    {
        _S23 = pair_0;
    }
    else
    {
        _S23 = make_uint2 (4294967295U, 0U);
    }
    return _S23;
}

__device__ void merge_items_0(Merge_0 * merge_0, uint place_2, StructuredBuffer<uint4 > footprints_3, FixedArray<uint2 , 8>  * items_0)
{
    uint _S24 = Merge_first_source_0(merge_0, place_2, footprints_3);
    uint _S25 = merge_0->middle_0;
    uint right_0 = merge_0->middle_0 + place_2 - _S24;
    uint2  _S26 = staged_before_0(_S24, merge_0->middle_0);
    uint _S27 = merge_0->end_0;
    uint2  _S28 = staged_before_0(right_0, merge_0->end_0);
    bool takes_left_0 = precedes_0(_S26, _S28, footprints_3);
    uint2  _S29;
    if(takes_left_0)
    {
        _S29 = _S26;
    }
    else
    {
        _S29 = _S28;
    }
    (*items_0)[0U] = _S29;
    int _S30;
    if(takes_left_0)
    {
        _S30 = int(1);
    }
    else
    {
        _S30 = int(0);
    }
    uint left_0 = _S24 + uint(_S30);
    if(takes_left_0)
    {
        _S30 = int(0);
    }
    else
    {
        _S30 = int(1);
    }
    uint right_1 = right_0 + uint(_S30);
    uint _S31;
    if(takes_left_0)
    {
        _S31 = left_0;
    }
    else
    {
        _S31 = right_1;
    }
    uint _S32;
    if(takes_left_0)
    {
        _S32 = _S25;
    }
    else
    {
        _S32 = _S27;
    }
    uint2  next_0 = staged_before_0(_S31, _S32);
    if(takes_left_0)
    {
        _S29 = next_0;
    }
    else
    {
        _S29 = _S26;
    }
    uint2  _S33;
    if(takes_left_0)
    {
        _S33 = _S28;
    }
    else
    {
        _S33 = next_0;
    }
    bool takes_left_1 = precedes_0(_S29, _S33, footprints_3);
    uint2  _S34;
    if(takes_left_1)
    {
        _S34 = _S29;
    }
    else
    {
        _S34 = _S33;
    }
    (*items_0)[1U] = _S34;
    if(takes_left_1)
    {
        _S30 = int(1);
    }
    else
    {
        _S30 = int(0);
    }
    uint left_1 = left_0 + uint(_S30);
    if(takes_left_1)
    {
        _S30 = int(0);
    }
    else
    {
        _S30 = int(1);
    }
    uint right_2 = right_1 + uint(_S30);
    if(takes_left_1)
    {
        _S31 = left_1;
    }
    else
    {
        _S31 = right_2;
    }
    if(takes_left_1)
    {
        _S32 = _S25;
    }
    else
    {
        _S32 = _S27;
    }
    uint2  next_1 = staged_before_0(_S31, _S32);
    if(takes_left_1)
    {
        _S29 = next_1;
    }
    if(takes_left_1)
    {
    }
    else
    {
        _S33 = next_1;
    }
    bool takes_left_2 = precedes_0(_S29, _S33, footprints_3);
    if(takes_left_2)
    {
        _S34 = _S29;
    }
    else
    {
        _S34 = _S33;
    }
    (*items_0)[2U] = _S34;
    if(takes_left_2)
    {
        _S30 = int(1);
    }
    else
    {
        _S30 = int(0);
    }
    uint left_2 = left_1 + uint(_S30);
    if(takes_left_2)
    {
        _S30 = int(0);
    }
    else
    {
        _S30 = int(1);
    }
    uint right_3 = right_2 + uint(_S30);
    if(takes_left_2)
    {
        _S31 = left_2;
    }
    else
    {
        _S31 = right_3;
    }
    if(takes_left_2)
    {
        _S32 = _S25;
    }
    else
    {
        _S32 = _S27;
    }
    uint2  next_2 = staged_before_0(_S31, _S32);
    if(takes_left_2)
    {
        _S29 = next_2;
    }
    if(takes_left_2)
    {
    }
    else
    {
        _S33 = next_2;
    }
    bool takes_left_3 = precedes_0(_S29, _S33, footprints_3);
    if(takes_left_3)
    {
        _S34 = _S29;
    }
    else
    {
        _S34 = _S33;
    }
    (*items_0)[3U] = _S34;
    if(takes_left_3)
    {
        _S30 = int(1);
    }
    else
    {
        _S30 = int(0);
    }
    uint left_3 = left_2 + uint(_S30);
    if(takes_left_3)
    {
        _S30 = int(0);
    }
    else
    {
        _S30 = int(1);
    }
    uint right_4 = right_3 + uint(_S30);
    if(takes_left_3)
    {
        _S31 = left_3;
    }
    else
    {
        _S31 = right_4;
    }
    if(takes_left_3)
    {
        _S32 = _S25;
    }
    else
    {
        _S32 = _S27;
    }
    uint2  next_3 = staged_before_0(_S31, _S32);
    if(takes_left_3)
    {
        _S29 = next_3;
    }
    if(takes_left_3)
    {
    }
    else
    {
        _S33 = next_3;
    }
    bool takes_left_4 = precedes_0(_S29, _S33, footprints_3);
    if(takes_left_4)
    {
        _S34 = _S29;
    }
    else
    {
        _S34 = _S33;
    }
    (*items_0)[4U] = _S34;
    if(takes_left_4)
    {
        _S30 = int(1);
    }
    else
    {
        _S30 = int(0);
    }
    uint left_4 = left_3 + uint(_S30);
    if(takes_left_4)
    {
        _S30 = int(0);
    }
    else
    {
        _S30 = int(1);
    }
    uint right_5 = right_4 + uint(_S30);
    if(takes_left_4)
    {
        _S31 = left_4;
    }
    else
    {
        _S31 = right_5;
    }
    if(takes_left_4)
    {
        _S32 = _S25;
    }
    else
    {
        _S32 = _S27;
    }
    uint2  next_4 = staged_before_0(_S31, _S32);
    if(takes_left_4)
    {
        _S29 = next_4;
    }
    if(takes_left_4)
    {
    }
    else
    {
        _S33 = next_4;
    }
    bool takes_left_5 = precedes_0(_S29, _S33, footprints_3);
    if(takes_left_5)
    {
        _S34 = _S29;
    }
    else
    {
        _S34 = _S33;
    }
    (*items_0)[5U] = _S34;
    if(takes_left_5)
    {
        _S30 = int(1);
    }
    else
    {
        _S30 = int(0);
    }
    uint left_5 = left_4 + uint(_S30);
    if(takes_left_5)
    {
        _S30 = int(0);
    }
    else
    {
        _S30 = int(1);
    }
    uint right_6 = right_5 + uint(_S30);
    if(takes_left_5)
    {
        _S31 = left_5;
    }
    else
    {
        _S31 = right_6;
    }
    if(takes_left_5)
    {
        _S32 = _S25;
    }
    else
    {
        _S32 = _S27;
    }
    uint2  next_5 = staged_before_0(_S31, _S32);
    if(takes_left_5)
    {
        _S29 = next_5;
    }
    if(takes_left_5)
    {
    }
    else
    {
        _S33 = next_5;
    }
    bool takes_left_6 = precedes_0(_S29, _S33, footprints_3);
    if(takes_left_6)
    {
        _S34 = _S29;
    }
    else
    {
        _S34 = _S33;
    }
    (*items_0)[6U] = _S34;
    if(takes_left_6)
    {
        _S30 = int(1);
    }
    else
    {
        _S30 = int(0);
    }
    uint left_6 = left_5 + uint(_S30);
    if(takes_left_6)
    {
        _S30 = int(0);
    }
    else
    {
        _S30 = int(1);
    }
    uint right_7 = right_6 + uint(_S30);
    if(takes_left_6)
    {
        _S31 = left_6;
    }
    else
    {
        _S31 = right_7;
    }
    if(takes_left_6)
    {
        _S32 = _S25;
    }
    else
    {
        _S32 = _S27;
    }
    uint2  next_6 = staged_before_0(_S31, _S32);
    if(takes_left_6)
    {
        _S29 = next_6;
    }
    if(takes_left_6)
    {
    }
    else
    {
        _S33 = next_6;
    }
    if(precedes_0(_S29, _S33, footprints_3))
    {
    }
    else
    {
        _S29 = _S33;
    }
    (*items_0)[7U] = _S29;
    return;
}

__device__ void stage_items_0(FixedArray<uint2 , 8>  * items_1, uint thread_0, uint count_2)
{
    barrier_0();
    uint _S35 = thread_0 * 8U;
    if(_S35 < count_2)
    {
        uint _S36 = padded_0(_S35);
        (*&staged_0)[_S36] = (*items_1)[0U];
        (*&staged_0)[_S36 + 1U] = (*items_1)[1U];
        (*&staged_0)[_S36 + 2U] = (*items_1)[2U];
        (*&staged_0)[_S36 + 3U] = (*items_1)[3U];
        (*&staged_0)[_S36 + 4U] = (*items_1)[4U];
        (*&staged_0)[_S36 + 5U] = (*items_1)[5U];
        (*&staged_0)[_S36 + 6U] = (*items_1)[6U];
        (*&staged_0)[_S36 + 7U] = (*items_1)[7U];
    }
    barrier_0();
    return;
}

__device__ void write_staged_0(RWStructuredBuffer<uint2 > lists_4, uint first_2, uint thread_1, uint count_3)
{
    uint index_8 = thread_1;
    for(;;)
    {
        if(index_8 < count_3)
        {
        }
        else
        {
            break;
        }
        *(&(lists_4)[first_2 + index_8]) = (*&staged_0)[padded_0(index_8)];
        index_8 = index_8 + 256U;
    }
    return;
}

extern "C" __global__ void merge_runs(uint turn_0, FrameConstants_0* frame_3, StructuredBuffer<uint4 > footprints_4, RWStructuredBuffer<uint2 > lists_5)
{
    uint _S37 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint width_1 = 2048U << turn_0;
    Piece_0 run_1;
    bool _S38 = find_run_0(group_index_0(blockIdx), frame_3, lists_5, &run_1);
    if(!_S38)
    {
        return;
    }
    bool _S39;
    if(!(&run_1)->is_one_of_several_0)
    {
        _S39 = true;
    }
    else
    {
        _S39 = ((&run_1)->length_0) <= width_1;
    }
    if(_S39)
    {
        return;
    }
    uint _S40 = half_after_0(turn_0, (&run_1)->length_0, frame_3);
    ListPairs_0 list_0 = ListPairs_x24init_0(lists_5, _S40 + (&run_1)->list_start_0);
    uint _S41 = 2U * width_1;
    uint start_2 = ((&run_1)->offset_0) & (~(_S41 - 1U));
    Merge_0 whole_0 = Merge_x24init_0(start_2, (U32_min((start_2 + width_1), ((&run_1)->length_0))), (U32_min((start_2 + _S41), ((&run_1)->length_0))));
    if(_S37 < 2U)
    {
        uint _S42 = (&run_1)->offset_0 + _S37 * (&run_1)->count_0;
        Merge_0 _S43 = whole_0;
        ListPairs_0 _S44 = list_0;
        uint _S45 = Merge_first_source_1(&_S43, &_S44, _S42, footprints_4);
        (*&source_starts_0)[_S37] = _S45;
    }
    barrier_0();
    uint left_7 = (*&source_starts_0)[int(0)];
    uint left_count_0 = (*&source_starts_0)[int(1)] - (*&source_starts_0)[int(0)];
    uint _S46 = whole_0.middle_0 + (&run_1)->offset_0 - (*&source_starts_0)[int(0)];
    uint index_9 = _S37;
    for(;;)
    {
        if(index_9 < ((&run_1)->count_0))
        {
        }
        else
        {
            break;
        }
        uint _S47;
        if(index_9 < left_count_0)
        {
            _S47 = left_7 + index_9;
        }
        else
        {
            _S47 = _S46 + index_9 - left_count_0;
        }
        ListPairs_0 _S48 = list_0;
        uint2  _S49 = ListPairs_at_0(&_S48, _S47);
        (*&staged_0)[padded_0(index_9)] = _S49;
        index_9 = index_9 + 256U;
    }
    barrier_0();
    FixedArray<uint2 , 8>  items_2;
    Merge_0 merge_1 = Merge_x24init_0(0U, left_count_0, (&run_1)->count_0);
    uint _S50 = _S37 * 8U;
    if(_S50 < ((&run_1)->count_0))
    {
        Merge_0 _S51 = merge_1;
        merge_items_0(&_S51, _S50, footprints_4, &items_2);
    }
    FixedArray<uint2 , 8>  _S52 = items_2;
    stage_items_0(&_S52, _S37, (&run_1)->count_0);
    uint _S53 = half_after_0(turn_0 + 1U, (&run_1)->length_0, frame_3);
    write_staged_0(lists_5, _S53 + (&run_1)->list_start_0 + (&run_1)->offset_0, _S37, (&run_1)->count_0);
    return;
}

