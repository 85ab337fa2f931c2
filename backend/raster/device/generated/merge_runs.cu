// Written by tools/translate_kernels.py. Do not edit.

struct Merge_0
{
    uint start_0;
    uint middle_0;
    uint end_0;
};

struct Ranks_0
{
    StructuredBuffer<uint> footprints_0;
    uint first_0;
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

__device__ uint slot_of_0(uint2  pair_0)
{
    return (pair_0.y) & 268435455U;
}

__device__ uint Ranks_of_0(Ranks_0 * this_0, uint2  pair_1)
{
    uint _S1 = __ldg((&(this_0->footprints_0)[this_0->first_0 + slot_of_0(pair_1)]));
    return _S1;
}

__device__ bool precedes_0(uint2  one_0, uint2  other_0, Ranks_0 * ranks_0)
{
    uint _S2 = one_0.x;
    uint _S3 = other_0.x;
    bool _S4 = _S2 < _S3;
    bool is_nearer_0;
    if(_S2 == _S3)
    {
        is_nearer_0 = _S2 != 4294967295U;
    }
    else
    {
        is_nearer_0 = false;
    }
    if(is_nearer_0)
    {
        uint _S5 = Ranks_of_0(ranks_0, one_0);
        uint _S6 = Ranks_of_0(ranks_0, other_0);
        is_nearer_0 = _S5 < _S6;
    }
    else
    {
        is_nearer_0 = _S4;
    }
    return is_nearer_0;
}

__device__ uint Merge_first_source_0(Merge_0 * this_1, uint place_0, Ranks_0 * ranks_1)
{
    uint _S7 = this_1->middle_0;
    uint _S8 = (U32_min((place_0), (this_1->middle_0)));
    uint low_0 = place_0 - (U32_min((place_0 - this_1->start_0), (this_1->end_0 - this_1->middle_0)));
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
        bool _S9 = precedes_0(StagedPairs_at_0(index_2), StagedPairs_at_0(_S7 + place_0 - index_2 - 1U), ranks_1);
        if(_S9)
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

struct Eight_0
{
    uint2  a_0;
    uint2  b_0;
    uint2  c_0;
    uint2  d_0;
    uint2  e_0;
    uint2  f_0;
    uint2  g_0;
    uint2  h_0;
};

__device__ Eight_0 Eight_x24init_0(uint2  a_1, uint2  b_1, uint2  c_1, uint2  d_1, uint2  e_1, uint2  f_1, uint2  g_1, uint2  h_1)
{
    Eight_0 _S10;
    (&_S10)->a_0 = a_1;
    (&_S10)->b_0 = b_1;
    (&_S10)->c_0 = c_1;
    (&_S10)->d_0 = d_1;
    (&_S10)->e_0 = e_1;
    (&_S10)->f_0 = f_1;
    (&_S10)->g_0 = g_1;
    (&_S10)->h_0 = h_1;
    return _S10;
}

struct ListPairs_0
{
    RWStructuredBuffer<uint2 > lists_0;
    uint first_1;
};

__device__ uint2  ListPairs_at_0(ListPairs_0 * this_2, uint index_3)
{
    return *(&(this_2->lists_0)[this_2->first_1 + index_3]);
}

__device__ uint Merge_first_source_1(Merge_0 * this_3, ListPairs_0 * pairs_0, uint place_1, Ranks_0 * ranks_2)
{
    uint _S11 = this_3->middle_0;
    uint _S12 = (U32_min((place_1), (this_3->middle_0)));
    uint low_1 = place_1 - (U32_min((place_1 - this_3->start_0), (this_3->end_0 - this_3->middle_0)));
    uint high_1 = _S12;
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
        uint2  _S13 = ListPairs_at_0(pairs_0, index_4);
        uint2  _S14 = ListPairs_at_0(pairs_0, _S11 + place_1 - index_4 - 1U);
        bool _S15 = precedes_0(_S13, _S14, ranks_2);
        if(_S15)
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

__device__ uint footprint_index_0(uint row_0, uint slot_0, FrameConstants_0 * frame_0)
{
    return row_0 * frame_0->slot_capacity_0 + slot_0;
}

__device__ Ranks_0 Ranks_x24init_0(StructuredBuffer<uint> footprints_1, uint first_2)
{
    Ranks_0 _S16;
    (&_S16)->footprints_0 = footprints_1;
    (&_S16)->first_0 = first_2;
    return _S16;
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
    Piece_0 _S17;
    (&_S17)->tile_0 = tile_1;
    (&_S17)->list_start_0 = list_start_1;
    (&_S17)->length_0 = length_1;
    (&_S17)->offset_0 = offset_1;
    (&_S17)->count_0 = count_1;
    (&_S17)->is_one_of_several_0 = is_one_of_several_1;
    return _S17;
}

__device__ bool find_piece_0(uint index_5, uint size_0, uint table_0, uint table_length_0, FrameConstants_0 * frame_1, RWStructuredBuffer<uint2 > lists_1, Piece_0 * piece_0)
{
    *piece_0 = Piece_x24init_0(0U, 0U, 0U, 0U, 0U, false);
    bool is_in_table_0 = index_5 < table_length_0;
    bool _S18;
    if(((*(&(lists_1)[0U])).x) == 0U)
    {
        _S18 = true;
    }
    else
    {
        _S18 = index_5 >= (table_length_0 + frame_1->end_tile_0 - frame_1->first_tile_0);
    }
    if(_S18)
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
        entry_0 = make_uint2 (frame_1->first_tile_0 + index_5 - table_length_0, 0U);
    }
    uint _S19 = entry_0.x;
    uint2  * _S20 = (&(lists_1)[2U + _S19]);
    uint _S21 = (*_S20).y;
    uint _S22 = entry_0.y * size_0;
    *piece_0 = Piece_x24init_0(_S19, (*_S20).x, _S21, _S22, (U32_min((_S21 - _S22), (size_0))), is_in_table_0);
    if(is_in_table_0)
    {
        _S18 = true;
    }
    else
    {
        _S18 = _S21 <= size_0;
    }
    return _S18;
}

__device__ bool find_run_0(uint index_6, FrameConstants_0 * frame_2, RWStructuredBuffer<uint2 > lists_2, Piece_0 * run_0)
{
    bool _S23 = find_piece_0(index_6, 2048U, frame_2->first_long_run_0, (*(&(lists_2)[1U])).x, frame_2, lists_2, run_0);
    return _S23;
}

__device__ void sign_receipt_0(uint thread_0, uint3  group_id_1, RWStructuredBuffer<uint> receipts_0)
{
    if(thread_0 == 0U)
    {
        uint _S24 = atomicAdd((&(receipts_0)[group_id_1.x % 64U]), 1U);
    }
    return;
}

__device__ uint divide_up_0(uint dividend_0, uint divisor_0)
{
    uint _S25 = (dividend_0 + (divisor_0 - 1U)) / divisor_0;
    return _S25;
}

__device__ uint half_after_0(uint passes_done_0, uint length_2, FrameConstants_0 * frame_3)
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
    return (passes_0 - passes_done_0) % 2U * frame_3->pair_capacity_0;
}

__device__ ListPairs_0 ListPairs_x24init_0(RWStructuredBuffer<uint2 > lists_3, uint first_3)
{
    ListPairs_0 _S26;
    (&_S26)->lists_0 = lists_3;
    (&_S26)->first_1 = first_3;
    return _S26;
}

__device__ Merge_0 Merge_x24init_0(uint start_1, uint middle_1, uint end_1)
{
    Merge_0 _S27;
    (&_S27)->start_0 = start_1;
    (&_S27)->middle_0 = middle_1;
    (&_S27)->end_0 = end_1;
    return _S27;
}

__device__ __shared__ FixedArray<uint, 2>  source_starts_0;

__device__ void barrier_0()
{
    __syncthreads();
    return;
}

__device__ uint2  staged_before_0(uint index_7, uint end_2)
{
    uint2  pair_2 = (*&staged_0)[padded_0((U32_min((index_7), (2047U))))];
    uint2  _S28;
    if(index_7 < end_2)
    {
        _S28 = pair_2;
    }
    else
    {
        _S28 = make_uint2 (4294967295U, 0U);
    }
    return _S28;
}

__device__ void merge_items_0(Merge_0 * merge_0, uint place_2, Ranks_0 * ranks_3, Eight_0 * items_0)
{
    uint _S29 = Merge_first_source_0(merge_0, place_2, ranks_3);
    uint _S30 = merge_0->middle_0;
    uint right_0 = merge_0->middle_0 + place_2 - _S29;
    uint2  _S31 = staged_before_0(_S29, merge_0->middle_0);
    uint _S32 = merge_0->end_0;
    uint2  _S33 = staged_before_0(right_0, merge_0->end_0);
    bool _S34 = precedes_0(_S31, _S33, ranks_3);
    uint2  _S35;
    if(_S34)
    {
        _S35 = _S31;
    }
    else
    {
        _S35 = _S33;
    }
    items_0->a_0 = _S35;
    int _S36;
    if(_S34)
    {
        _S36 = int(1);
    }
    else
    {
        _S36 = int(0);
    }
    uint left_0 = _S29 + uint(_S36);
    if(_S34)
    {
        _S36 = int(0);
    }
    else
    {
        _S36 = int(1);
    }
    uint right_1 = right_0 + uint(_S36);
    uint _S37;
    if(_S34)
    {
        _S37 = left_0;
    }
    else
    {
        _S37 = right_1;
    }
    uint _S38;
    if(_S34)
    {
        _S38 = _S30;
    }
    else
    {
        _S38 = _S32;
    }
    uint2  next_0 = staged_before_0(_S37, _S38);
    if(_S34)
    {
        _S35 = next_0;
    }
    else
    {
        _S35 = _S31;
    }
    uint2  _S39;
    if(_S34)
    {
        _S39 = _S33;
    }
    else
    {
        _S39 = next_0;
    }
    bool _S40 = precedes_0(_S35, _S39, ranks_3);
    uint2  _S41;
    if(_S40)
    {
        _S41 = _S35;
    }
    else
    {
        _S41 = _S39;
    }
    items_0->b_0 = _S41;
    if(_S40)
    {
        _S36 = int(1);
    }
    else
    {
        _S36 = int(0);
    }
    uint left_1 = left_0 + uint(_S36);
    if(_S40)
    {
        _S36 = int(0);
    }
    else
    {
        _S36 = int(1);
    }
    uint right_2 = right_1 + uint(_S36);
    if(_S40)
    {
        _S37 = left_1;
    }
    else
    {
        _S37 = right_2;
    }
    if(_S40)
    {
        _S38 = _S30;
    }
    else
    {
        _S38 = _S32;
    }
    uint2  next_1 = staged_before_0(_S37, _S38);
    if(_S40)
    {
        _S35 = next_1;
    }
    if(_S40)
    {
    }
    else
    {
        _S39 = next_1;
    }
    bool _S42 = precedes_0(_S35, _S39, ranks_3);
    if(_S42)
    {
        _S41 = _S35;
    }
    else
    {
        _S41 = _S39;
    }
    items_0->c_0 = _S41;
    if(_S42)
    {
        _S36 = int(1);
    }
    else
    {
        _S36 = int(0);
    }
    uint left_2 = left_1 + uint(_S36);
    if(_S42)
    {
        _S36 = int(0);
    }
    else
    {
        _S36 = int(1);
    }
    uint right_3 = right_2 + uint(_S36);
    if(_S42)
    {
        _S37 = left_2;
    }
    else
    {
        _S37 = right_3;
    }
    if(_S42)
    {
        _S38 = _S30;
    }
    else
    {
        _S38 = _S32;
    }
    uint2  next_2 = staged_before_0(_S37, _S38);
    if(_S42)
    {
        _S35 = next_2;
    }
    if(_S42)
    {
    }
    else
    {
        _S39 = next_2;
    }
    bool _S43 = precedes_0(_S35, _S39, ranks_3);
    if(_S43)
    {
        _S41 = _S35;
    }
    else
    {
        _S41 = _S39;
    }
    items_0->d_0 = _S41;
    if(_S43)
    {
        _S36 = int(1);
    }
    else
    {
        _S36 = int(0);
    }
    uint left_3 = left_2 + uint(_S36);
    if(_S43)
    {
        _S36 = int(0);
    }
    else
    {
        _S36 = int(1);
    }
    uint right_4 = right_3 + uint(_S36);
    if(_S43)
    {
        _S37 = left_3;
    }
    else
    {
        _S37 = right_4;
    }
    if(_S43)
    {
        _S38 = _S30;
    }
    else
    {
        _S38 = _S32;
    }
    uint2  next_3 = staged_before_0(_S37, _S38);
    if(_S43)
    {
        _S35 = next_3;
    }
    if(_S43)
    {
    }
    else
    {
        _S39 = next_3;
    }
    bool _S44 = precedes_0(_S35, _S39, ranks_3);
    if(_S44)
    {
        _S41 = _S35;
    }
    else
    {
        _S41 = _S39;
    }
    items_0->e_0 = _S41;
    if(_S44)
    {
        _S36 = int(1);
    }
    else
    {
        _S36 = int(0);
    }
    uint left_4 = left_3 + uint(_S36);
    if(_S44)
    {
        _S36 = int(0);
    }
    else
    {
        _S36 = int(1);
    }
    uint right_5 = right_4 + uint(_S36);
    if(_S44)
    {
        _S37 = left_4;
    }
    else
    {
        _S37 = right_5;
    }
    if(_S44)
    {
        _S38 = _S30;
    }
    else
    {
        _S38 = _S32;
    }
    uint2  next_4 = staged_before_0(_S37, _S38);
    if(_S44)
    {
        _S35 = next_4;
    }
    if(_S44)
    {
    }
    else
    {
        _S39 = next_4;
    }
    bool _S45 = precedes_0(_S35, _S39, ranks_3);
    if(_S45)
    {
        _S41 = _S35;
    }
    else
    {
        _S41 = _S39;
    }
    items_0->f_0 = _S41;
    if(_S45)
    {
        _S36 = int(1);
    }
    else
    {
        _S36 = int(0);
    }
    uint left_5 = left_4 + uint(_S36);
    if(_S45)
    {
        _S36 = int(0);
    }
    else
    {
        _S36 = int(1);
    }
    uint right_6 = right_5 + uint(_S36);
    if(_S45)
    {
        _S37 = left_5;
    }
    else
    {
        _S37 = right_6;
    }
    if(_S45)
    {
        _S38 = _S30;
    }
    else
    {
        _S38 = _S32;
    }
    uint2  next_5 = staged_before_0(_S37, _S38);
    if(_S45)
    {
        _S35 = next_5;
    }
    if(_S45)
    {
    }
    else
    {
        _S39 = next_5;
    }
    bool _S46 = precedes_0(_S35, _S39, ranks_3);
    if(_S46)
    {
        _S41 = _S35;
    }
    else
    {
        _S41 = _S39;
    }
    items_0->g_0 = _S41;
    if(_S46)
    {
        _S36 = int(1);
    }
    else
    {
        _S36 = int(0);
    }
    uint left_6 = left_5 + uint(_S36);
    if(_S46)
    {
        _S36 = int(0);
    }
    else
    {
        _S36 = int(1);
    }
    uint right_7 = right_6 + uint(_S36);
    if(_S46)
    {
        _S37 = left_6;
    }
    else
    {
        _S37 = right_7;
    }
    if(_S46)
    {
        _S38 = _S30;
    }
    else
    {
        _S38 = _S32;
    }
    uint2  next_6 = staged_before_0(_S37, _S38);
    if(_S46)
    {
        _S35 = next_6;
    }
    if(_S46)
    {
    }
    else
    {
        _S39 = next_6;
    }
    bool _S47 = precedes_0(_S35, _S39, ranks_3);
    if(_S47)
    {
    }
    else
    {
        _S35 = _S39;
    }
    items_0->h_0 = _S35;
    return;
}

__device__ void stage_items_0(Eight_0 * items_1, uint thread_1, uint count_2)
{
    barrier_0();
    uint _S48 = thread_1 * 8U;
    if(_S48 < count_2)
    {
        uint _S49 = padded_0(_S48);
        (*&staged_0)[_S49] = items_1->a_0;
        (*&staged_0)[_S49 + 1U] = items_1->b_0;
        (*&staged_0)[_S49 + 2U] = items_1->c_0;
        (*&staged_0)[_S49 + 3U] = items_1->d_0;
        (*&staged_0)[_S49 + 4U] = items_1->e_0;
        (*&staged_0)[_S49 + 5U] = items_1->f_0;
        (*&staged_0)[_S49 + 6U] = items_1->g_0;
        (*&staged_0)[_S49 + 7U] = items_1->h_0;
    }
    barrier_0();
    return;
}

__device__ void write_staged_0(RWStructuredBuffer<uint2 > lists_4, uint first_4, uint thread_2, uint count_3)
{
    uint index_8 = thread_2;
    for(;;)
    {
        if(index_8 < count_3)
        {
        }
        else
        {
            break;
        }
        *(&(lists_4)[first_4 + index_8]) = (*&staged_0)[padded_0(index_8)];
        index_8 = index_8 + 256U;
    }
    return;
}

extern "C" __global__ void merge_runs(uint turn_0, FrameConstants_0* frame_4, StructuredBuffer<uint> footprints_2, RWStructuredBuffer<uint2 > lists_5, RWStructuredBuffer<uint> receipts_1)
{
    uint _S50 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint _S51 = footprint_index_0(2U, 0U, frame_4);
    Ranks_0 ranks_4 = Ranks_x24init_0(footprints_2, _S51);
    uint width_1 = 2048U << turn_0;
    Piece_0 run_1;
    bool _S52 = find_run_0(group_index_0(blockIdx), frame_4, lists_5, &run_1);
    if(!_S52)
    {
        sign_receipt_0(_S50, blockIdx, receipts_1);
        return;
    }
    bool _S53;
    if(!(&run_1)->is_one_of_several_0)
    {
        _S53 = true;
    }
    else
    {
        _S53 = ((&run_1)->length_0) <= width_1;
    }
    if(_S53)
    {
        sign_receipt_0(_S50, blockIdx, receipts_1);
        return;
    }
    uint _S54 = half_after_0(turn_0, (&run_1)->length_0, frame_4);
    ListPairs_0 list_0 = ListPairs_x24init_0(lists_5, _S54 + (&run_1)->list_start_0);
    uint _S55 = 2U * width_1;
    uint start_2 = ((&run_1)->offset_0) & (~(_S55 - 1U));
    Merge_0 whole_0 = Merge_x24init_0(start_2, (U32_min((start_2 + width_1), ((&run_1)->length_0))), (U32_min((start_2 + _S55), ((&run_1)->length_0))));
    if(_S50 < 2U)
    {
        uint _S56 = (&run_1)->offset_0 + _S50 * (&run_1)->count_0;
        Merge_0 _S57 = whole_0;
        ListPairs_0 _S58 = list_0;
        Ranks_0 _S59 = ranks_4;
        uint _S60 = Merge_first_source_1(&_S57, &_S58, _S56, &_S59);
        (*&source_starts_0)[_S50] = _S60;
    }
    barrier_0();
    uint left_7 = (*&source_starts_0)[int(0)];
    uint left_count_0 = (*&source_starts_0)[int(1)] - (*&source_starts_0)[int(0)];
    uint _S61 = whole_0.middle_0 + (&run_1)->offset_0 - (*&source_starts_0)[int(0)];
    uint index_9 = _S50;
    for(;;)
    {
        if(index_9 < ((&run_1)->count_0))
        {
        }
        else
        {
            break;
        }
        uint _S62;
        if(index_9 < left_count_0)
        {
            _S62 = left_7 + index_9;
        }
        else
        {
            _S62 = _S61 + index_9 - left_count_0;
        }
        ListPairs_0 _S63 = list_0;
        uint2  _S64 = ListPairs_at_0(&_S63, _S62);
        (*&staged_0)[padded_0(index_9)] = _S64;
        index_9 = index_9 + 256U;
    }
    barrier_0();
    uint2  _S65 = make_uint2 (0U);
    Eight_0 items_2 = Eight_x24init_0(_S65, _S65, _S65, _S65, _S65, _S65, _S65, _S65);
    Merge_0 merge_1 = Merge_x24init_0(0U, left_count_0, (&run_1)->count_0);
    uint _S66 = _S50 * 8U;
    if(_S66 < ((&run_1)->count_0))
    {
        Merge_0 _S67 = merge_1;
        Ranks_0 _S68 = ranks_4;
        merge_items_0(&_S67, _S66, &_S68, &items_2);
    }
    Eight_0 _S69 = items_2;
    stage_items_0(&_S69, _S50, (&run_1)->count_0);
    uint _S70 = half_after_0(turn_0 + 1U, (&run_1)->length_0, frame_4);
    write_staged_0(lists_5, _S70 + (&run_1)->list_start_0 + (&run_1)->offset_0, _S50, (&run_1)->count_0);
    sign_receipt_0(_S50, blockIdx, receipts_1);
    return;
}

