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

__device__ Ranks_0 Ranks_x24init_0(StructuredBuffer<uint> footprints_1, uint first_1)
{
    Ranks_0 _S11;
    (&_S11)->footprints_0 = footprints_1;
    (&_S11)->first_0 = first_1;
    return _S11;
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
    Piece_0 _S12;
    (&_S12)->tile_0 = tile_1;
    (&_S12)->list_start_0 = list_start_1;
    (&_S12)->length_0 = length_1;
    (&_S12)->offset_0 = offset_1;
    (&_S12)->count_0 = count_1;
    (&_S12)->is_one_of_several_0 = is_one_of_several_1;
    return _S12;
}

__device__ bool find_piece_0(uint index_3, uint size_0, uint table_0, uint table_length_0, FrameConstants_0 * frame_1, RWStructuredBuffer<uint2 > lists_0, Piece_0 * piece_0)
{
    *piece_0 = Piece_x24init_0(0U, 0U, 0U, 0U, 0U, false);
    bool is_in_table_0 = index_3 < table_length_0;
    bool _S13;
    if(((*(&(lists_0)[0U])).x) == 0U)
    {
        _S13 = true;
    }
    else
    {
        _S13 = index_3 >= (table_length_0 + frame_1->end_tile_0 - frame_1->first_tile_0);
    }
    if(_S13)
    {
        return false;
    }
    uint2  entry_0;
    if(is_in_table_0)
    {
        entry_0 = *(&(lists_0)[table_0 + index_3]);
    }
    else
    {
        entry_0 = make_uint2 (frame_1->first_tile_0 + index_3 - table_length_0, 0U);
    }
    uint _S14 = entry_0.x;
    uint2  * _S15 = (&(lists_0)[2U + _S14]);
    uint _S16 = (*_S15).y;
    uint _S17 = entry_0.y * size_0;
    *piece_0 = Piece_x24init_0(_S14, (*_S15).x, _S16, _S17, (U32_min((_S16 - _S17), (size_0))), is_in_table_0);
    if(is_in_table_0)
    {
        _S13 = true;
    }
    else
    {
        _S13 = _S16 <= size_0;
    }
    return _S13;
}

__device__ bool find_run_0(uint index_4, FrameConstants_0 * frame_2, RWStructuredBuffer<uint2 > lists_1, Piece_0 * run_0)
{
    bool _S18 = find_piece_0(index_4, 2048U, frame_2->first_long_run_0, (*(&(lists_1)[1U])).x, frame_2, lists_1, run_0);
    return _S18;
}

__device__ void sign_receipt_0(uint thread_0, uint3  group_id_1, RWStructuredBuffer<uint> receipts_0)
{
    if(thread_0 == 0U)
    {
        uint _S19 = atomicAdd((&(receipts_0)[group_id_1.x % 64U]), 1U);
    }
    return;
}

__device__ void barrier_0()
{
    __syncthreads();
    return;
}

__device__ uint2  staged_before_0(uint index_5, uint end_1)
{
    uint2  pair_2 = (*&staged_0)[padded_0((U32_min((index_5), (2047U))))];
    uint2  _S20;
    if(index_5 < end_1)
    {
        _S20 = pair_2;
    }
    else
    {
        _S20 = make_uint2 (4294967295U, 0U);
    }
    return _S20;
}

__device__ void put_in_order_0(uint2  * one_1, uint2  * other_1, Ranks_0 * ranks_2)
{
    bool _S21 = precedes_0(*other_1, *one_1, ranks_2);
    uint2  first_2;
    if(_S21)
    {
        first_2 = *other_1;
    }
    else
    {
        first_2 = *one_1;
    }
    uint2  _S22;
    if(_S21)
    {
        _S22 = *one_1;
    }
    else
    {
        _S22 = *other_1;
    }
    *other_1 = _S22;
    *one_1 = first_2;
    return;
}

__device__ void merge_four_0(uint2  * one_2, uint2  * two_0, uint2  * three_0, uint2  * four_0, Ranks_0 * ranks_3)
{
    put_in_order_0(one_2, three_0, ranks_3);
    put_in_order_0(two_0, four_0, ranks_3);
    put_in_order_0(two_0, three_0, ranks_3);
    return;
}

__device__ void sort_items_0(Eight_0 * items_0, Ranks_0 * ranks_4)
{
    put_in_order_0(&items_0->a_0, &items_0->b_0, ranks_4);
    put_in_order_0(&items_0->c_0, &items_0->d_0, ranks_4);
    put_in_order_0(&items_0->e_0, &items_0->f_0, ranks_4);
    put_in_order_0(&items_0->g_0, &items_0->h_0, ranks_4);
    merge_four_0(&items_0->a_0, &items_0->b_0, &items_0->c_0, &items_0->d_0, ranks_4);
    merge_four_0(&items_0->e_0, &items_0->f_0, &items_0->g_0, &items_0->h_0, ranks_4);
    merge_four_0(&items_0->a_0, &items_0->c_0, &items_0->e_0, &items_0->g_0, ranks_4);
    merge_four_0(&items_0->b_0, &items_0->d_0, &items_0->f_0, &items_0->h_0, ranks_4);
    put_in_order_0(&items_0->b_0, &items_0->c_0, ranks_4);
    put_in_order_0(&items_0->d_0, &items_0->e_0, ranks_4);
    put_in_order_0(&items_0->f_0, &items_0->g_0, ranks_4);
    return;
}

__device__ void stage_items_0(Eight_0 * items_1, uint thread_1, uint count_2)
{
    barrier_0();
    uint _S23 = thread_1 * 8U;
    if(_S23 < count_2)
    {
        uint _S24 = padded_0(_S23);
        (*&staged_0)[_S24] = items_1->a_0;
        (*&staged_0)[_S24 + 1U] = items_1->b_0;
        (*&staged_0)[_S24 + 2U] = items_1->c_0;
        (*&staged_0)[_S24 + 3U] = items_1->d_0;
        (*&staged_0)[_S24 + 4U] = items_1->e_0;
        (*&staged_0)[_S24 + 5U] = items_1->f_0;
        (*&staged_0)[_S24 + 6U] = items_1->g_0;
        (*&staged_0)[_S24 + 7U] = items_1->h_0;
    }
    barrier_0();
    return;
}

__device__ Merge_0 Merge_x24init_0(uint start_1, uint middle_1, uint end_2)
{
    Merge_0 _S25;
    (&_S25)->start_0 = start_1;
    (&_S25)->middle_0 = middle_1;
    (&_S25)->end_0 = end_2;
    return _S25;
}

__device__ void merge_items_0(Merge_0 * merge_0, uint place_1, Ranks_0 * ranks_5, Eight_0 * items_2)
{
    uint _S26 = Merge_first_source_0(merge_0, place_1, ranks_5);
    uint _S27 = merge_0->middle_0;
    uint right_0 = merge_0->middle_0 + place_1 - _S26;
    uint2  _S28 = staged_before_0(_S26, merge_0->middle_0);
    uint _S29 = merge_0->end_0;
    uint2  _S30 = staged_before_0(right_0, merge_0->end_0);
    bool _S31 = precedes_0(_S28, _S30, ranks_5);
    uint2  _S32;
    if(_S31)
    {
        _S32 = _S28;
    }
    else
    {
        _S32 = _S30;
    }
    items_2->a_0 = _S32;
    int _S33;
    if(_S31)
    {
        _S33 = int(1);
    }
    else
    {
        _S33 = int(0);
    }
    uint left_0 = _S26 + uint(_S33);
    if(_S31)
    {
        _S33 = int(0);
    }
    else
    {
        _S33 = int(1);
    }
    uint right_1 = right_0 + uint(_S33);
    uint _S34;
    if(_S31)
    {
        _S34 = left_0;
    }
    else
    {
        _S34 = right_1;
    }
    uint _S35;
    if(_S31)
    {
        _S35 = _S27;
    }
    else
    {
        _S35 = _S29;
    }
    uint2  next_0 = staged_before_0(_S34, _S35);
    if(_S31)
    {
        _S32 = next_0;
    }
    else
    {
        _S32 = _S28;
    }
    uint2  _S36;
    if(_S31)
    {
        _S36 = _S30;
    }
    else
    {
        _S36 = next_0;
    }
    bool _S37 = precedes_0(_S32, _S36, ranks_5);
    uint2  _S38;
    if(_S37)
    {
        _S38 = _S32;
    }
    else
    {
        _S38 = _S36;
    }
    items_2->b_0 = _S38;
    if(_S37)
    {
        _S33 = int(1);
    }
    else
    {
        _S33 = int(0);
    }
    uint left_1 = left_0 + uint(_S33);
    if(_S37)
    {
        _S33 = int(0);
    }
    else
    {
        _S33 = int(1);
    }
    uint right_2 = right_1 + uint(_S33);
    if(_S37)
    {
        _S34 = left_1;
    }
    else
    {
        _S34 = right_2;
    }
    if(_S37)
    {
        _S35 = _S27;
    }
    else
    {
        _S35 = _S29;
    }
    uint2  next_1 = staged_before_0(_S34, _S35);
    if(_S37)
    {
        _S32 = next_1;
    }
    if(_S37)
    {
    }
    else
    {
        _S36 = next_1;
    }
    bool _S39 = precedes_0(_S32, _S36, ranks_5);
    if(_S39)
    {
        _S38 = _S32;
    }
    else
    {
        _S38 = _S36;
    }
    items_2->c_0 = _S38;
    if(_S39)
    {
        _S33 = int(1);
    }
    else
    {
        _S33 = int(0);
    }
    uint left_2 = left_1 + uint(_S33);
    if(_S39)
    {
        _S33 = int(0);
    }
    else
    {
        _S33 = int(1);
    }
    uint right_3 = right_2 + uint(_S33);
    if(_S39)
    {
        _S34 = left_2;
    }
    else
    {
        _S34 = right_3;
    }
    if(_S39)
    {
        _S35 = _S27;
    }
    else
    {
        _S35 = _S29;
    }
    uint2  next_2 = staged_before_0(_S34, _S35);
    if(_S39)
    {
        _S32 = next_2;
    }
    if(_S39)
    {
    }
    else
    {
        _S36 = next_2;
    }
    bool _S40 = precedes_0(_S32, _S36, ranks_5);
    if(_S40)
    {
        _S38 = _S32;
    }
    else
    {
        _S38 = _S36;
    }
    items_2->d_0 = _S38;
    if(_S40)
    {
        _S33 = int(1);
    }
    else
    {
        _S33 = int(0);
    }
    uint left_3 = left_2 + uint(_S33);
    if(_S40)
    {
        _S33 = int(0);
    }
    else
    {
        _S33 = int(1);
    }
    uint right_4 = right_3 + uint(_S33);
    if(_S40)
    {
        _S34 = left_3;
    }
    else
    {
        _S34 = right_4;
    }
    if(_S40)
    {
        _S35 = _S27;
    }
    else
    {
        _S35 = _S29;
    }
    uint2  next_3 = staged_before_0(_S34, _S35);
    if(_S40)
    {
        _S32 = next_3;
    }
    if(_S40)
    {
    }
    else
    {
        _S36 = next_3;
    }
    bool _S41 = precedes_0(_S32, _S36, ranks_5);
    if(_S41)
    {
        _S38 = _S32;
    }
    else
    {
        _S38 = _S36;
    }
    items_2->e_0 = _S38;
    if(_S41)
    {
        _S33 = int(1);
    }
    else
    {
        _S33 = int(0);
    }
    uint left_4 = left_3 + uint(_S33);
    if(_S41)
    {
        _S33 = int(0);
    }
    else
    {
        _S33 = int(1);
    }
    uint right_5 = right_4 + uint(_S33);
    if(_S41)
    {
        _S34 = left_4;
    }
    else
    {
        _S34 = right_5;
    }
    if(_S41)
    {
        _S35 = _S27;
    }
    else
    {
        _S35 = _S29;
    }
    uint2  next_4 = staged_before_0(_S34, _S35);
    if(_S41)
    {
        _S32 = next_4;
    }
    if(_S41)
    {
    }
    else
    {
        _S36 = next_4;
    }
    bool _S42 = precedes_0(_S32, _S36, ranks_5);
    if(_S42)
    {
        _S38 = _S32;
    }
    else
    {
        _S38 = _S36;
    }
    items_2->f_0 = _S38;
    if(_S42)
    {
        _S33 = int(1);
    }
    else
    {
        _S33 = int(0);
    }
    uint left_5 = left_4 + uint(_S33);
    if(_S42)
    {
        _S33 = int(0);
    }
    else
    {
        _S33 = int(1);
    }
    uint right_6 = right_5 + uint(_S33);
    if(_S42)
    {
        _S34 = left_5;
    }
    else
    {
        _S34 = right_6;
    }
    if(_S42)
    {
        _S35 = _S27;
    }
    else
    {
        _S35 = _S29;
    }
    uint2  next_5 = staged_before_0(_S34, _S35);
    if(_S42)
    {
        _S32 = next_5;
    }
    if(_S42)
    {
    }
    else
    {
        _S36 = next_5;
    }
    bool _S43 = precedes_0(_S32, _S36, ranks_5);
    if(_S43)
    {
        _S38 = _S32;
    }
    else
    {
        _S38 = _S36;
    }
    items_2->g_0 = _S38;
    if(_S43)
    {
        _S33 = int(1);
    }
    else
    {
        _S33 = int(0);
    }
    uint left_6 = left_5 + uint(_S33);
    if(_S43)
    {
        _S33 = int(0);
    }
    else
    {
        _S33 = int(1);
    }
    uint right_7 = right_6 + uint(_S33);
    if(_S43)
    {
        _S34 = left_6;
    }
    else
    {
        _S34 = right_7;
    }
    if(_S43)
    {
        _S35 = _S27;
    }
    else
    {
        _S35 = _S29;
    }
    uint2  next_6 = staged_before_0(_S34, _S35);
    if(_S43)
    {
        _S32 = next_6;
    }
    if(_S43)
    {
    }
    else
    {
        _S36 = next_6;
    }
    bool _S44 = precedes_0(_S32, _S36, ranks_5);
    if(_S44)
    {
    }
    else
    {
        _S32 = _S36;
    }
    items_2->h_0 = _S32;
    return;
}

__device__ uint divide_up_0(uint dividend_0, uint divisor_0)
{
    uint _S45 = (dividend_0 + (divisor_0 - 1U)) / divisor_0;
    return _S45;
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

__device__ void write_staged_0(RWStructuredBuffer<uint2 > lists_2, uint first_3, uint thread_2, uint count_3)
{
    uint index_6 = thread_2;
    for(;;)
    {
        if(index_6 < count_3)
        {
        }
        else
        {
            break;
        }
        *(&(lists_2)[first_3 + index_6]) = (*&staged_0)[padded_0(index_6)];
        index_6 = index_6 + 256U;
    }
    return;
}

extern "C" __global__ void sort_runs(FrameConstants_0* frame_4, StructuredBuffer<uint> footprints_2, RWStructuredBuffer<uint2 > lists_3, RWStructuredBuffer<uint> receipts_1)
{
    uint _S46 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint _S47 = footprint_index_0(2U, 0U, frame_4);
    Ranks_0 ranks_6 = Ranks_x24init_0(footprints_2, _S47);
    Piece_0 run_1;
    bool _S48 = find_run_0(group_index_0(blockIdx), frame_4, lists_3, &run_1);
    if(!_S48)
    {
        sign_receipt_0(_S46, blockIdx, receipts_1);
        return;
    }
    if(((&run_1)->length_0) < 2U)
    {
        sign_receipt_0(_S46, blockIdx, receipts_1);
        return;
    }
    uint first_4 = (&run_1)->list_start_0 + (&run_1)->offset_0;
    uint place_2 = _S46 * 8U;
    uint index_7 = _S46;
    for(;;)
    {
        if(index_7 < ((&run_1)->count_0))
        {
        }
        else
        {
            break;
        }
        (*&staged_0)[padded_0(index_7)] = *(&(lists_3)[first_4 + index_7]);
        index_7 = index_7 + 256U;
    }
    barrier_0();
    uint2  _S49 = make_uint2 (0U);
    Eight_0 items_3 = Eight_x24init_0(_S49, _S49, _S49, _S49, _S49, _S49, _S49, _S49);
    if(place_2 < ((&run_1)->count_0))
    {
        (&items_3)->a_0 = staged_before_0(place_2, (&run_1)->count_0);
        (&items_3)->b_0 = staged_before_0(place_2 + 1U, (&run_1)->count_0);
        (&items_3)->c_0 = staged_before_0(place_2 + 2U, (&run_1)->count_0);
        (&items_3)->d_0 = staged_before_0(place_2 + 3U, (&run_1)->count_0);
        (&items_3)->e_0 = staged_before_0(place_2 + 4U, (&run_1)->count_0);
        (&items_3)->f_0 = staged_before_0(place_2 + 5U, (&run_1)->count_0);
        (&items_3)->g_0 = staged_before_0(place_2 + 6U, (&run_1)->count_0);
        (&items_3)->h_0 = staged_before_0(place_2 + 7U, (&run_1)->count_0);
        Ranks_0 _S50 = ranks_6;
        sort_items_0(&items_3, &_S50);
    }
    Eight_0 _S51 = items_3;
    stage_items_0(&_S51, _S46, (&run_1)->count_0);
    uint width_1 = 8U;
    for(;;)
    {
        if(width_1 < ((&run_1)->count_0))
        {
        }
        else
        {
            break;
        }
        uint _S52 = 2U * width_1;
        uint start_2 = place_2 & (~(_S52 - 1U));
        Merge_0 merge_1 = Merge_x24init_0(start_2, (U32_min((start_2 + width_1), ((&run_1)->count_0))), (U32_min((start_2 + _S52), ((&run_1)->count_0))));
        bool _S53;
        if(place_2 < ((&run_1)->count_0))
        {
            _S53 = (merge_1.middle_0) < (merge_1.end_0);
        }
        else
        {
            _S53 = false;
        }
        if(_S53)
        {
            Merge_0 _S54 = merge_1;
            Ranks_0 _S55 = ranks_6;
            merge_items_0(&_S54, place_2, &_S55, &items_3);
        }
        Eight_0 _S56 = items_3;
        stage_items_0(&_S56, _S46, (&run_1)->count_0);
        width_1 = width_1 * 2U;
    }
    uint _S57 = half_after_0(0U, (&run_1)->length_0, frame_4);
    write_staged_0(lists_3, _S57 + first_4, _S46, (&run_1)->count_0);
    sign_receipt_0(_S46, blockIdx, receipts_1);
    return;
}

