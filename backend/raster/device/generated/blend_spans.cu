// Written by tools/translate_kernels.py. Do not edit.

__device__ float2  min_0(float2  x_0, float2  y_0)
{
    float2  result_0;
    int i_0 = int(0);
    for(;;)
    {
        if(i_0 < int(2))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_0, i_0) = (F32_min((_slang_vector_get_element(x_0, i_0)), (_slang_vector_get_element(y_0, i_0))));
        i_0 = i_0 + int(1);
    }
    return result_0;
}

__device__ float2  exp2_0(float2  x_1)
{
    float2  result_1;
    int i_1 = int(0);
    for(;;)
    {
        if(i_1 < int(2))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_1, i_1) = (F32_exp2((_slang_vector_get_element(x_1, i_1))));
        i_1 = i_1 + int(1);
    }
    return result_1;
}

__device__ float clamp_0(float x_2, float minBound_0, float maxBound_0)
{
    return (F32_min(((F32_max((x_2), (minBound_0)))), (maxBound_0)));
}

__device__ float saturate_0(float x_3)
{
    return clamp_0(x_3, 0.0f, 1.0f);
}

__device__ float2  asfloat_0(uint2  x_4)
{
    float2  result_2;
    int i_2 = int(0);
    for(;;)
    {
        if(i_2 < int(2))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_2, i_2) = (U32_asfloat((_slang_vector_get_element(x_4, i_2))));
        i_2 = i_2 + int(1);
    }
    return result_2;
}

__device__ uint2  asuint_0(float2  x_5)
{
    uint2  result_3;
    int i_3 = int(0);
    for(;;)
    {
        if(i_3 < int(2))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_3, i_3) = (F32_asuint((_slang_vector_get_element(x_5, i_3))));
        i_3 = i_3 + int(1);
    }
    return result_3;
}

__device__ float dot_0(float2  x_6, float2  y_1)
{
    int i_4 = int(0);
    float result_4 = 0.0f;
    for(;;)
    {
        if(i_4 < int(2))
        {
        }
        else
        {
            break;
        }
        float result_5 = result_4 + _slang_vector_get_element(x_6, i_4) * _slang_vector_get_element(y_1, i_4);
        i_4 = i_4 + int(1);
        result_4 = result_5;
    }
    return result_4;
}

struct Pixels_0
{
    float2  red_0;
    float2  green_0;
    float2  blue_0;
    float2  depth_0;
    float2  transmittance_0;
    float2  limit_0;
};

struct Eight_0
{
    Pixels_0 a_0;
    Pixels_0 b_0;
    Pixels_0 c_0;
    Pixels_0 d_0;
    Pixels_0 e_0;
    Pixels_0 f_0;
    Pixels_0 g_0;
    Pixels_0 h_0;
};

__device__ Eight_0 Eight_x24init_0(Pixels_0 * a_1, Pixels_0 * b_1, Pixels_0 * c_1, Pixels_0 * d_1, Pixels_0 * e_1, Pixels_0 * f_1, Pixels_0 * g_1, Pixels_0 * h_1)
{
    Eight_0 _S1;
    (&_S1)->a_0 = *a_1;
    (&_S1)->b_0 = *b_1;
    (&_S1)->c_0 = *c_1;
    (&_S1)->d_0 = *d_1;
    (&_S1)->e_0 = *e_1;
    (&_S1)->f_0 = *f_1;
    (&_S1)->g_0 = *g_1;
    (&_S1)->h_0 = *h_1;
    return _S1;
}

__device__ uint group_index_0(uint3  group_id_0)
{
    return group_id_0.y * 32768U + group_id_0.x;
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

__device__ uint region_side_0(FrameConstants_0 * frame_0)
{
    return (U32_min((1U << (frame_0->tile_shift_0)), (16U)));
}

__device__ uint region_shift_0(FrameConstants_0 * frame_1)
{
    uint _S2 = frame_1->tile_shift_0;
    uint _S3 = region_side_0(frame_1);
    return _S2 - (U32_firstbithigh((_S3)));
}

__device__ uint piece_of_0(uint group_0, FrameConstants_0 * frame_2)
{
    uint _S4 = region_shift_0(frame_2);
    return group_0 >> (2U * _S4);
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
    Piece_0 _S5;
    (&_S5)->tile_0 = tile_1;
    (&_S5)->list_start_0 = list_start_1;
    (&_S5)->length_0 = length_1;
    (&_S5)->offset_0 = offset_1;
    (&_S5)->count_0 = count_1;
    (&_S5)->is_one_of_several_0 = is_one_of_several_1;
    return _S5;
}

__device__ bool find_piece_0(uint index_0, uint size_0, uint table_0, uint table_length_0, FrameConstants_0 * frame_3, RWStructuredBuffer<uint2 > lists_0, Piece_0 * piece_0)
{
    *piece_0 = Piece_x24init_0(0U, 0U, 0U, 0U, 0U, false);
    bool is_in_table_0 = index_0 < table_length_0;
    bool _S6;
    if(((*(&(lists_0)[0U])).x) == 0U)
    {
        _S6 = true;
    }
    else
    {
        _S6 = index_0 >= (table_length_0 + frame_3->end_tile_0 - frame_3->first_tile_0);
    }
    if(_S6)
    {
        return false;
    }
    uint2  entry_0;
    if(is_in_table_0)
    {
        entry_0 = *(&(lists_0)[table_0 + index_0]);
    }
    else
    {
        entry_0 = make_uint2 (frame_3->first_tile_0 + index_0 - table_length_0, 0U);
    }
    uint _S7 = entry_0.x;
    uint2  * _S8 = (&(lists_0)[2U + _S7]);
    uint _S9 = (*_S8).y;
    uint _S10 = entry_0.y * size_0;
    *piece_0 = Piece_x24init_0(_S7, (*_S8).x, _S9, _S10, (U32_min((_S9 - _S10), (size_0))), is_in_table_0);
    if(is_in_table_0)
    {
        _S6 = true;
    }
    else
    {
        _S6 = _S9 <= size_0;
    }
    return _S6;
}

__device__ bool find_span_0(uint index_1, FrameConstants_0 * frame_4, RWStructuredBuffer<uint2 > lists_1, Piece_0 * span_0)
{
    bool _S11 = find_piece_0(index_1, 4096U, frame_4->first_long_span_0, (*(&(lists_1)[1U])).y, frame_4, lists_1, span_0);
    return _S11;
}

__device__ void sign_receipt_0(uint thread_0, uint3  group_id_1, RWStructuredBuffer<uint> receipts_0)
{
    if(thread_0 == 0U)
    {
        uint _S12 = atomicAdd((&(receipts_0)[group_id_1.x % 64U]), 1U);
    }
    return;
}

__device__ uint2  region_offset_0(uint group_1, FrameConstants_0 * frame_5)
{
    uint _S13 = region_shift_0(frame_5);
    return (make_uint2 (group_1, group_1 >> _S13) & make_uint2 ((1U << _S13) - 1U)) * make_uint2 (16U);
}

__device__ uint2  block_place_0(uint thread_1)
{
    return make_uint2 (thread_1 % 4U + thread_1 / 32U % 2U * 4U, thread_1 / 4U % 8U + thread_1 / 64U * 8U);
}

__device__ uint block_count_0(FrameConstants_0 * frame_6)
{
    uint _S14 = region_side_0(frame_6);
    return _S14 * _S14 / 2U;
}

struct Block_0
{
    uint2  region_0;
    uint2  first_pixel_0;
    uint columns_0;
};

__device__ Block_0 Block_x24init_0(uint tile_2, uint group_2, uint thread_2, FrameConstants_0 * frame_7)
{
    uint _S15 = frame_7->tiles_across_0;
    uint _S16 = tile_2 % frame_7->tiles_across_0;
    uint _S17 = tile_2 / _S15;
    uint2  tile_corner_0 = make_uint2 (_S16, _S17) << make_uint2 (frame_7->tile_shift_0);
    Block_0 _S18;
    uint2  _S19 = region_offset_0(group_2, frame_7);
    uint2  _S20 = tile_corner_0 + _S19;
    (&_S18)->region_0 = _S20;
    (&_S18)->first_pixel_0 = _S20 + block_place_0(thread_2) * make_uint2 (2U, 1U);
    uint _S21 = block_count_0(frame_7);
    bool shows_0;
    if(thread_2 < _S21)
    {
        shows_0 = ((&_S18)->first_pixel_0.x) < (frame_7->width_0);
    }
    else
    {
        shows_0 = false;
    }
    if(shows_0)
    {
        shows_0 = ((&_S18)->first_pixel_0.y) < (frame_7->height_0);
    }
    else
    {
        shows_0 = false;
    }
    uint _S22;
    if(shows_0)
    {
        _S22 = (U32_min((frame_7->width_0 - (&_S18)->first_pixel_0.x), (2U)));
    }
    else
    {
        _S22 = 0U;
    }
    (&_S18)->columns_0 = _S22;
    return _S18;
}

__device__ bool has_layer_0(uint layer_0)
{
    bool _S23;
    if(layer_0 == 0U)
    {
        _S23 = true;
    }
    else
    {
        uint _S24 = ((LIMIT_COUNT));
        _S23 = layer_0 < _S24;
    }
    return _S23;
}

__device__ Pixels_0 Pixels_x24init_0(float2  red_1, float2  green_1, float2  blue_1, float2  depth_1, float2  transmittance_1, float2  limit_1)
{
    Pixels_0 _S25;
    (&_S25)->red_0 = red_1;
    (&_S25)->green_0 = green_1;
    (&_S25)->blue_0 = blue_1;
    (&_S25)->depth_0 = depth_1;
    (&_S25)->transmittance_0 = transmittance_1;
    (&_S25)->limit_0 = limit_1;
    return _S25;
}

__device__ uint Block_in_picture_0(Block_0 * this_0, uint column_0, uint layer_1, FrameConstants_0 * frame_8)
{
    return (layer_1 * frame_8->height_0 + this_0->first_pixel_0.y) * frame_8->width_0 + this_0->first_pixel_0.x + column_0;
}

__device__ Pixels_0 read_block_0(Block_0 * block_0, uint layer_2, uint slab_0, FrameConstants_0 * frame_9, RWStructuredBuffer<float4 > layers_0, RWStructuredBuffer<uint> depths_0)
{
    float2  _S26 = make_float2 (0.0f);
    Pixels_0 pixels_0 = Pixels_x24init_0(_S26, _S26, _S26, _S26, _S26, _S26);
    uint _S27 = block_0->columns_0;
    float4  state_0;
    bool _S28;
    if(0U < (block_0->columns_0))
    {
        uint _S29 = Block_in_picture_0(block_0, 0U, layer_2, frame_9);
        float4  _S30 = make_float4 (0.0f, 0.0f, 0.0f, 1.0f);
        bool _S31 = slab_0 > 0U;
        if(_S31)
        {
            state_0 = *(&(layers_0)[_S29]);
        }
        else
        {
            state_0 = _S30;
        }
        *&((&(&pixels_0)->red_0)->x) = state_0.x;
        *&((&(&pixels_0)->green_0)->x) = state_0.y;
        *&((&(&pixels_0)->blue_0)->x) = state_0.z;
        *&((&(&pixels_0)->transmittance_0)->x) = state_0.w;
        if(_S31)
        {
            _S28 = (frame_9->with_depth_0) != 0U;
        }
        else
        {
            _S28 = false;
        }
        if(_S28)
        {
            *&((&(&pixels_0)->depth_0)->x) = (U32_asfloat((*(&(depths_0)[_S29]))));
        }
    }
    if(1U < _S27)
    {
        uint _S32 = Block_in_picture_0(block_0, 1U, layer_2, frame_9);
        float4  _S33 = make_float4 (0.0f, 0.0f, 0.0f, 1.0f);
        bool _S34 = slab_0 > 0U;
        if(_S34)
        {
            state_0 = *(&(layers_0)[_S32]);
        }
        else
        {
            state_0 = _S33;
        }
        *&((&(&pixels_0)->red_0)->y) = state_0.x;
        *&((&(&pixels_0)->green_0)->y) = state_0.y;
        *&((&(&pixels_0)->blue_0)->y) = state_0.z;
        *&((&(&pixels_0)->transmittance_0)->y) = state_0.w;
        if(_S34)
        {
            _S28 = (frame_9->with_depth_0) != 0U;
        }
        else
        {
            _S28 = false;
        }
        if(_S28)
        {
            *&((&(&pixels_0)->depth_0)->y) = (U32_asfloat((*(&(depths_0)[_S32]))));
        }
    }
    return pixels_0;
}

__device__ bool Pixels_is_open_0(Pixels_0 * this_1, FrameConstants_0 * frame_10)
{
    return (F32_max((this_1->transmittance_0.x), (this_1->transmittance_0.y))) >= (frame_10->stop_transmittance_0);
}

__device__ bool is_finite_0(uint float_bits_0)
{
    return (float_bits_0 & 2139095040U) != 2139095040U;
}

__device__ float nearness_of_0(float depth_2, FrameConstants_0 * frame_11)
{
    float _S35;
    if((frame_11->orthographic_0) != 0U)
    {
        _S35 = - depth_2;
    }
    else
    {
        _S35 = 1.0f / (F32_max((depth_2), (1.00000000317107685e-30f)));
    }
    return _S35;
}

__device__ float nearness_of_limit_0(uint bits_0, FrameConstants_0 * frame_12)
{
    if(is_finite_0(bits_0))
    {
        float _S36 = nearness_of_0((U32_asfloat((bits_0))), frame_12);
        return _S36;
    }
    float _S37;
    if(bits_0 == 4286578688U)
    {
        _S37 = 3.00000000549775576e+38f;
    }
    else
    {
        _S37 = -3.00000000549775576e+38f;
    }
    return _S37;
}

__device__ uint halves_of_0(uint2  region_offset_1, FrameConstants_0 * frame_13)
{
    uint half_tile_0 = 1U << (frame_13->tile_shift_0 - 1U);
    if(half_tile_0 < 16U)
    {
        return 0U;
    }
    uint _S38;
    if((region_offset_1.x) < half_tile_0)
    {
        _S38 = 268435456U;
    }
    else
    {
        _S38 = 536870912U;
    }
    uint _S39;
    if((region_offset_1.y) < half_tile_0)
    {
        _S39 = 1073741824U;
    }
    else
    {
        _S39 = 2147483648U;
    }
    return _S38 | _S39;
}

__device__ __shared__ uint open_until_0;

__device__ __shared__ FixedArray<uint, 1152>  masks_0;

__device__ void barrier_0()
{
    __syncthreads();
    return;
}

struct Batch_0
{
    uint count_2;
    uint end_0;
    bool is_picked_0;
};

__device__ Batch_0 Batch_x24init_0(uint count_3, uint end_1, bool is_picked_1)
{
    Batch_0 _S40;
    (&_S40)->count_2 = count_3;
    (&_S40)->end_0 = end_1;
    (&_S40)->is_picked_0 = is_picked_1;
    return _S40;
}

__device__ __shared__ FixedArray<uint, 128>  thread_counts_0;

__device__ __shared__ FixedArray<uint, 8>  segment_counts_0;

__device__ uint take_highest_bit_0(uint * bits_1)
{
    uint place_0 = (U32_firstbithigh((*bits_1)));
    *bits_1 = (*bits_1) & ((1U << place_0) - 1U);
    return place_0;
}

__device__ uint splat_at_0(uint order_0)
{
    return 255U - order_0;
}

__device__ __shared__ FixedArray<uint2 , 256>  splat_words_0;

__device__ __shared__ uint first_left_over_0;

__device__ Batch_0 pick_batch_0(uint start_0, uint end_2, uint halves_0, uint thread_3, RWStructuredBuffer<uint2 > lists_2)
{
    bool _S41;
    if(halves_0 == 0U)
    {
        _S41 = true;
    }
    else
    {
        _S41 = (end_2 - start_0) <= 256U;
    }
    if(_S41)
    {
        return Batch_x24init_0((U32_min((end_2 - start_0), (256U))), start_0 + 256U, false);
    }
    uint first_0 = start_0 + thread_3 * 8U;
    uint found_0 = 0U;
    uint _S42 = end_2 - 1U;
    if((((*(&(lists_2)[(U32_min((first_0), (_S42)))])).y) & halves_0) == halves_0)
    {
        found_0 = found_0 | 1U;
    }
    if((((*(&(lists_2)[(U32_min((first_0 + 1U), (_S42)))])).y) & halves_0) == halves_0)
    {
        found_0 = found_0 | 2U;
    }
    if((((*(&(lists_2)[(U32_min((first_0 + 2U), (_S42)))])).y) & halves_0) == halves_0)
    {
        found_0 = found_0 | 4U;
    }
    if((((*(&(lists_2)[(U32_min((first_0 + 3U), (_S42)))])).y) & halves_0) == halves_0)
    {
        found_0 = found_0 | 8U;
    }
    if((((*(&(lists_2)[(U32_min((first_0 + 4U), (_S42)))])).y) & halves_0) == halves_0)
    {
        found_0 = found_0 | 16U;
    }
    if((((*(&(lists_2)[(U32_min((first_0 + 5U), (_S42)))])).y) & halves_0) == halves_0)
    {
        found_0 = found_0 | 32U;
    }
    if((((*(&(lists_2)[(U32_min((first_0 + 6U), (_S42)))])).y) & halves_0) == halves_0)
    {
        found_0 = found_0 | 64U;
    }
    if((((*(&(lists_2)[(U32_min((first_0 + 7U), (_S42)))])).y) & halves_0) == halves_0)
    {
        found_0 = found_0 | 128U;
    }
    uint _S43 = found_0 & ((1U << (U32_min(((U32_max((end_2), (first_0))) - first_0), (8U)))) - 1U);
    found_0 = _S43;
    (*&thread_counts_0)[thread_3] = (U32_countbits((_S43)));
    barrier_0();
    uint _S44 = (*&thread_counts_0)[thread_3 / 16U * 16U];
    uint _S45 = thread_3 % 16U;
    uint place_1;
    if(1U == _S45)
    {
        place_1 = _S44;
    }
    else
    {
        place_1 = 0U;
    }
    uint total_0 = _S44 + (*&thread_counts_0)[thread_3 / 16U * 16U + 1U];
    if(2U == _S45)
    {
        place_1 = total_0;
    }
    uint total_1 = total_0 + (*&thread_counts_0)[thread_3 / 16U * 16U + 2U];
    if(3U == _S45)
    {
        place_1 = total_1;
    }
    uint total_2 = total_1 + (*&thread_counts_0)[thread_3 / 16U * 16U + 3U];
    if(4U == _S45)
    {
        place_1 = total_2;
    }
    uint total_3 = total_2 + (*&thread_counts_0)[thread_3 / 16U * 16U + 4U];
    if(5U == _S45)
    {
        place_1 = total_3;
    }
    uint total_4 = total_3 + (*&thread_counts_0)[thread_3 / 16U * 16U + 5U];
    if(6U == _S45)
    {
        place_1 = total_4;
    }
    uint total_5 = total_4 + (*&thread_counts_0)[thread_3 / 16U * 16U + 6U];
    if(7U == _S45)
    {
        place_1 = total_5;
    }
    uint total_6 = total_5 + (*&thread_counts_0)[thread_3 / 16U * 16U + 7U];
    if(8U == _S45)
    {
        place_1 = total_6;
    }
    uint total_7 = total_6 + (*&thread_counts_0)[thread_3 / 16U * 16U + 8U];
    if(9U == _S45)
    {
        place_1 = total_7;
    }
    uint total_8 = total_7 + (*&thread_counts_0)[thread_3 / 16U * 16U + 9U];
    if(10U == _S45)
    {
        place_1 = total_8;
    }
    uint total_9 = total_8 + (*&thread_counts_0)[thread_3 / 16U * 16U + 10U];
    if(11U == _S45)
    {
        place_1 = total_9;
    }
    uint total_10 = total_9 + (*&thread_counts_0)[thread_3 / 16U * 16U + 11U];
    if(12U == _S45)
    {
        place_1 = total_10;
    }
    uint total_11 = total_10 + (*&thread_counts_0)[thread_3 / 16U * 16U + 12U];
    if(13U == _S45)
    {
        place_1 = total_11;
    }
    uint total_12 = total_11 + (*&thread_counts_0)[thread_3 / 16U * 16U + 13U];
    if(14U == _S45)
    {
        place_1 = total_12;
    }
    uint total_13 = total_12 + (*&thread_counts_0)[thread_3 / 16U * 16U + 14U];
    if(15U == _S45)
    {
        place_1 = total_13;
    }
    uint total_14 = total_13 + (*&thread_counts_0)[thread_3 / 16U * 16U + 15U];
    if(_S45 == 0U)
    {
        (*&segment_counts_0)[thread_3 / 16U] = total_14;
    }
    barrier_0();
    uint _S46 = (*&segment_counts_0)[0U];
    if(1U == (thread_3 / 16U))
    {
        place_1 = place_1 + _S46;
    }
    uint total_15 = _S46 + (*&segment_counts_0)[1U];
    if(2U == (thread_3 / 16U))
    {
        place_1 = place_1 + total_15;
    }
    uint total_16 = total_15 + (*&segment_counts_0)[2U];
    if(3U == (thread_3 / 16U))
    {
        place_1 = place_1 + total_16;
    }
    uint total_17 = total_16 + (*&segment_counts_0)[3U];
    if(4U == (thread_3 / 16U))
    {
        place_1 = place_1 + total_17;
    }
    uint total_18 = total_17 + (*&segment_counts_0)[4U];
    if(5U == (thread_3 / 16U))
    {
        place_1 = place_1 + total_18;
    }
    uint total_19 = total_18 + (*&segment_counts_0)[5U];
    if(6U == (thread_3 / 16U))
    {
        place_1 = place_1 + total_19;
    }
    uint total_20 = total_19 + (*&segment_counts_0)[6U];
    if(7U == (thread_3 / 16U))
    {
        place_1 = place_1 + total_20;
    }
    uint total_21 = total_20 + (*&segment_counts_0)[7U];
    place_1 = place_1 + (U32_countbits((found_0)));
    for(;;)
    {
        if(found_0 != 0U)
        {
        }
        else
        {
            break;
        }
        uint _S47 = take_highest_bit_0(&found_0);
        uint pair_0 = first_0 + _S47;
        uint place_2 = place_1 - 1U;
        if(place_2 < 256U)
        {
            *&((&(*&splat_words_0)[splat_at_0(place_2)])->x) = pair_0;
        }
        if(place_2 == 256U)
        {
            *&first_left_over_0 = pair_0;
        }
        place_1 = place_2;
    }
    barrier_0();
    if(total_21 > 256U)
    {
        return Batch_x24init_0(256U, *&first_left_over_0, true);
    }
    return Batch_x24init_0(total_21, start_0 + 1024U, true);
}

__device__ uint slot_of_0(uint2  pair_1)
{
    return (pair_1.y) & 268435455U;
}

__device__ float depth_of_0(uint key_0)
{
    uint _S48;
    if(key_0 >= 2147483648U)
    {
        _S48 = key_0 ^ 2147483648U;
    }
    else
    {
        _S48 = ~key_0;
    }
    return (U32_asfloat((_S48)));
}

__device__ uint footprint_index_0(uint row_0, uint slot_0, FrameConstants_0 * frame_14)
{
    return row_0 * frame_14->slot_capacity_0 + slot_0;
}

__device__ uint unit_exponent_0(uint exponent_0)
{
    return exponent_0 + 64U - 17U;
}

__device__ float3  decode_triple_0(uint2  words_0)
{
    uint _S49 = words_0.x;
    uint _S50 = words_0.y;
    return make_float3 (float(int(_S49) >> 13U), float(int(_S50) >> 13U), float(int((_S49 << 19U) | ((_S50 << 19U) >> 13U)) >> 13U)) * make_float3 ((U32_asfloat(((unit_exponent_0(_S50 & 127U)) << int(23)))));
}

__device__ uint2  origin_of_0(Block_0 * block_1)
{
    return (block_1->region_0) & make_uint2 (4294967280U);
}

__device__ __shared__ FixedArray<float4 , 512>  staged_0;

__device__ __shared__ FixedArray<float, 768>  staged_planes_0;

__device__ void mark_rows_0(float4  ellipse_0, float vy_0, float log_opacity_0, uint splat_0, float side_0)
{
    float _S51 = (F32_max((log_opacity_0 - -7.99435329437255859f), (0.0f)));
    float reach_y_0 = (F32_sqrt((_S51))) / vy_0 + 0.01999999955296516f;
    float _S52 = ellipse_0.y;
    float top_0 = (F32_ceil((clamp_0(_S52 - reach_y_0, 0.0f, side_0))));
    float _S53 = (F32_floor((clamp_0(_S52 + reach_y_0 + 1.0f, 0.0f, side_0))));
    float width_1 = 1.0f / (ellipse_0.z * 16.0f);
    float _S54 = - ellipse_0.w * width_1;
    float _S55 = ellipse_0.x;
    float _S56 = (_S55 + 0.98000001907348633f) / 16.0f;
    float _S57 = (_S55 + 2.01999998092651367f) / 16.0f;
    uint _S58 = 1U << (splat_0 % 32U);
    uint _S59 = splat_0 / 32U * 144U + uint(top_0) * 9U;
    float row_1 = top_0;
    uint row_start_0 = _S59;
    for(;;)
    {
        if(row_1 < _S53)
        {
        }
        else
        {
            break;
        }
        float dy_0 = row_1 - _S52;
        float v_0 = dy_0 * vy_0;
        float _S60 = _S54 * dy_0;
        float _S61 = width_1 * (F32_sqrt(((F32_max((_S51 - v_0 * v_0), (0.0f))))));
        uint end_3 = uint(saturate_0(_S57 + _S60 + _S61) * 8.0f);
        uint _S62 = atomicXor(&(*&masks_0)[row_start_0 + uint(saturate_0(_S56 + _S60 - _S61) * 8.0f)], _S58);
        uint _S63 = atomicXor(&(*&masks_0)[row_start_0 + end_3], _S58);
        uint row_start_1 = row_start_0 + 9U;
        row_1 = row_1 + 1.0f;
        row_start_0 = row_start_1;
    }
    return;
}

__device__ void stage_splat_0(uint splat_1, uint2  pair_2, Block_0 * block_2, FrameConstants_0 * frame_15, StructuredBuffer<float4 > ellipses_0, StructuredBuffer<uint4 > falloffs_0, StructuredBuffer<uint> footprints_0)
{
    uint slot_1 = slot_of_0(pair_2);
    float4  _S64 = __ldg((&(ellipses_0)[slot_1]));
    uint4  _S65 = __ldg((&(falloffs_0)[slot_1]));
    float vy_1 = (U32_asfloat((_S65.x)));
    float log_opacity_1 = (U32_asfloat((_S65.y)));
    float _S66 = depth_of_0(pair_2.x);
    bool _S67 = ((WITH_DEPTH));
    bool _S68;
    if(_S67)
    {
        _S68 = true;
    }
    else
    {
        uint _S69 = ((LIMIT_COUNT));
        _S68 = _S69 != 0U;
    }
    if(_S68)
    {
        _S68 = (frame_15->depth_row_0) != 1U;
    }
    else
    {
        _S68 = false;
    }
    float depth_3;
    if(_S68)
    {
        uint _S70 = footprint_index_0(frame_15->depth_row_0, slot_1, frame_15);
        uint _S71 = __ldg((&(footprints_0)[_S70]));
        depth_3 = depth_of_0(_S71);
    }
    else
    {
        depth_3 = _S66;
    }
    float3  colour_0 = decode_triple_0(uint2 {_S65.z, _S65.w});
    uint2  _S72 = origin_of_0(block_2);
    float2  _S73 = make_float2 ((float)_S72.x, (float)_S72.y);
    float2  _S74 = float2 {_S64.x, _S64.y};
    float2  to_origin_0 = _S73 + make_float2 (0.5f) - _S74;
    float2  _S75 = float2 {_S64.z, _S64.w};
    (*&staged_0)[splat_1] = make_float4 (dot_0(_S75, to_origin_0), _S75.x, _S75.y, log_opacity_1);
    uint _S76 = 256U + splat_1;
    (*&staged_0)[_S76] = make_float4 (vy_1 * to_origin_0.y, vy_1, float2 {colour_0.x, colour_0.y}.x, float2 {colour_0.x, colour_0.y}.y);
    (*&splat_words_0)[splat_1] = asuint_0(make_float2 (colour_0.z, depth_3));
    uint _S77 = ((LIMIT_COUNT));
    if(_S77 != 0U)
    {
        uint _S78 = footprint_index_0(3U, slot_1, frame_15);
        uint _S79 = __ldg((&(footprints_0)[_S78]));
        uint _S80 = footprint_index_0(4U, slot_1, frame_15);
        uint _S81 = __ldg((&(footprints_0)[_S80]));
        float2  slopes_0 = asfloat_0(make_uint2 (_S79, _S81));
        (*&staged_planes_0)[splat_1] = slopes_0.x;
        (*&staged_planes_0)[_S76] = slopes_0.y;
        float _S82 = nearness_of_0(depth_3, frame_15);
        (*&staged_planes_0)[512U + splat_1] = _S82 + dot_0(slopes_0, to_origin_0);
    }
    uint2  _S83 = block_2->region_0;
    float2  _S84 = make_float2 ((float)_S83.x, (float)_S83.y);
    float4  _S85 = make_float4 ((_S74 - (_S84 + make_float2 (0.5f))).x, (_S74 - (_S84 + make_float2 (0.5f))).y, _S75.x, _S75.y);
    uint _S86 = region_side_0(frame_15);
    mark_rows_0(_S85, vy_1, log_opacity_1, splat_1, float(_S86));
    return;
}

__device__ void fill_row_0(uint row_start_2)
{
    uint _S87 = (*&masks_0)[row_start_2];
    uint _S88 = (*&masks_0)[row_start_2 + 1U];
    uint mask_0 = _S87 ^ _S88;
    (*&masks_0)[row_start_2 + 1U] = mask_0;
    uint _S89 = (*&masks_0)[row_start_2 + 2U];
    uint mask_1 = mask_0 ^ _S89;
    (*&masks_0)[row_start_2 + 2U] = mask_1;
    uint _S90 = (*&masks_0)[row_start_2 + 3U];
    uint mask_2 = mask_1 ^ _S90;
    (*&masks_0)[row_start_2 + 3U] = mask_2;
    uint _S91 = (*&masks_0)[row_start_2 + 4U];
    uint mask_3 = mask_2 ^ _S91;
    (*&masks_0)[row_start_2 + 4U] = mask_3;
    uint _S92 = (*&masks_0)[row_start_2 + 5U];
    uint mask_4 = mask_3 ^ _S92;
    (*&masks_0)[row_start_2 + 5U] = mask_4;
    uint _S93 = (*&masks_0)[row_start_2 + 6U];
    uint mask_5 = mask_4 ^ _S93;
    (*&masks_0)[row_start_2 + 6U] = mask_5;
    uint _S94 = (*&masks_0)[row_start_2 + 7U];
    (*&masks_0)[row_start_2 + 7U] = mask_5 ^ _S94;
    return;
}

__device__ bool blend_splat_0(uint splat_2, float2  first_pixel_1, FrameConstants_0 * frame_16, Eight_0 * blended_0)
{
    uint _S95 = 256U + splat_2;
    float2  rest_0 = asfloat_0((*&splat_words_0)[splat_2]);
    float3  _S96 = make_float3 (float2 {(*&staged_0)[_S95].z, (*&staged_0)[_S95].w}.x, float2 {(*&staged_0)[_S95].z, (*&staged_0)[_S95].w}.y, rest_0.x);
    float _S97 = (*&staged_0)[splat_2].y;
    float _S98 = first_pixel_1.x;
    float _S99 = first_pixel_1.y;
    float first_u_0 = (*&staged_0)[splat_2].x + _S97 * _S98 + (*&staged_0)[splat_2].z * _S99;
    float v_1 = (*&staged_0)[_S95].x + (*&staged_0)[_S95].y * _S99;
    float2  u_0 = make_float2 (first_u_0, first_u_0 + _S97);
    float2  power_0 = make_float2 ((*&staged_0)[splat_2].w - v_1 * v_1) - u_0 * u_0;
    float2  _S100 = min_0(exp2_0(power_0), make_float2 (0.99000000953674316f));
    int2  _S101 = make_int2 (int(0));
    float2  _S102 = make_float2 ((float)_S101.x, (float)_S101.y);
    float2  nearness_0 = _S102;
    uint _S103 = ((LIMIT_COUNT));
    if(_S103 != 0U)
    {
        *&((&nearness_0)->x) = (*&staged_planes_0)[512U + splat_2] + (*&staged_planes_0)[splat_2] * _S98 + (*&staged_planes_0)[_S95] * _S99;
        *&((&nearness_0)->y) = nearness_0.x + (*&staged_planes_0)[splat_2];
    }
    bool _S104 = has_layer_0(0U);
    bool is_open_0;
    bool is_in_front_0;
    float _S105;
    if(_S104)
    {
        Pixels_0 pixels_1 = blended_0->a_0;
        float2  weight_0 = _S102;
        float transmittance_2 = *&((&(&pixels_1)->transmittance_0)->x);
        uint _S106 = ((LIMIT_COUNT));
        if(_S106 == 0U)
        {
            is_open_0 = true;
        }
        else
        {
            is_open_0 = (*&((&nearness_0)->x)) > (*&((&(&pixels_1)->limit_0)->x));
        }
        if(power_0.x >= -7.99435329437255859f)
        {
            is_in_front_0 = transmittance_2 >= (frame_16->stop_transmittance_0);
        }
        else
        {
            is_in_front_0 = false;
        }
        if(is_in_front_0)
        {
            is_in_front_0 = is_open_0;
        }
        else
        {
            is_in_front_0 = false;
        }
        if(is_in_front_0)
        {
            _S105 = _S100.x * transmittance_2;
        }
        else
        {
            _S105 = 0.0f;
        }
        *&((&weight_0)->x) = _S105;
        float transmittance_3 = *&((&(&pixels_1)->transmittance_0)->y);
        uint _S107 = ((LIMIT_COUNT));
        if(_S107 == 0U)
        {
            is_open_0 = true;
        }
        else
        {
            is_open_0 = (*&((&nearness_0)->y)) > (*&((&(&pixels_1)->limit_0)->y));
        }
        if(power_0.y >= -7.99435329437255859f)
        {
            is_in_front_0 = transmittance_3 >= (frame_16->stop_transmittance_0);
        }
        else
        {
            is_in_front_0 = false;
        }
        if(is_in_front_0)
        {
            is_in_front_0 = is_open_0;
        }
        else
        {
            is_in_front_0 = false;
        }
        if(is_in_front_0)
        {
            _S105 = _S100.y * transmittance_3;
        }
        else
        {
            _S105 = 0.0f;
        }
        *&((&weight_0)->y) = _S105;
        (&pixels_1)->red_0 = (&pixels_1)->red_0 + weight_0 * make_float2 (_S96.x);
        (&pixels_1)->green_0 = (&pixels_1)->green_0 + weight_0 * make_float2 (_S96.y);
        (&pixels_1)->blue_0 = (&pixels_1)->blue_0 + weight_0 * make_float2 (_S96.z);
        bool _S108 = ((WITH_DEPTH));
        if(_S108)
        {
            (&pixels_1)->depth_0 = (&pixels_1)->depth_0 + weight_0 * make_float2 (rest_0.y);
        }
        (&pixels_1)->transmittance_0 = (&pixels_1)->transmittance_0 - weight_0;
        Pixels_0 _S109 = pixels_1;
        blended_0->a_0 = _S109;
        Pixels_0 _S110 = pixels_1;
        bool _S111 = Pixels_is_open_0(&_S110, frame_16);
        is_open_0 = _S111;
    }
    else
    {
        is_open_0 = false;
    }
    bool _S112 = has_layer_0(1U);
    bool shows_1;
    if(_S112)
    {
        Pixels_0 pixels_2 = blended_0->b_0;
        float2  weight_1 = _S102;
        float transmittance_4 = *&((&(&pixels_2)->transmittance_0)->x);
        uint _S113 = ((LIMIT_COUNT));
        if(_S113 == 0U)
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (*&((&nearness_0)->x)) > (*&((&(&pixels_2)->limit_0)->x));
        }
        if(power_0.x >= -7.99435329437255859f)
        {
            shows_1 = transmittance_4 >= (frame_16->stop_transmittance_0);
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            shows_1 = is_in_front_0;
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            _S105 = _S100.x * transmittance_4;
        }
        else
        {
            _S105 = 0.0f;
        }
        *&((&weight_1)->x) = _S105;
        float transmittance_5 = *&((&(&pixels_2)->transmittance_0)->y);
        uint _S114 = ((LIMIT_COUNT));
        if(_S114 == 0U)
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (*&((&nearness_0)->y)) > (*&((&(&pixels_2)->limit_0)->y));
        }
        if(power_0.y >= -7.99435329437255859f)
        {
            shows_1 = transmittance_5 >= (frame_16->stop_transmittance_0);
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            shows_1 = is_in_front_0;
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            _S105 = _S100.y * transmittance_5;
        }
        else
        {
            _S105 = 0.0f;
        }
        *&((&weight_1)->y) = _S105;
        (&pixels_2)->red_0 = (&pixels_2)->red_0 + weight_1 * make_float2 (_S96.x);
        (&pixels_2)->green_0 = (&pixels_2)->green_0 + weight_1 * make_float2 (_S96.y);
        (&pixels_2)->blue_0 = (&pixels_2)->blue_0 + weight_1 * make_float2 (_S96.z);
        bool _S115 = ((WITH_DEPTH));
        if(_S115)
        {
            (&pixels_2)->depth_0 = (&pixels_2)->depth_0 + weight_1 * make_float2 (rest_0.y);
        }
        (&pixels_2)->transmittance_0 = (&pixels_2)->transmittance_0 - weight_1;
        Pixels_0 _S116 = pixels_2;
        blended_0->b_0 = _S116;
        if(is_open_0)
        {
            is_open_0 = true;
        }
        else
        {
            Pixels_0 _S117 = pixels_2;
            bool _S118 = Pixels_is_open_0(&_S117, frame_16);
            is_open_0 = _S118;
        }
    }
    bool _S119 = has_layer_0(2U);
    if(_S119)
    {
        Pixels_0 pixels_3 = blended_0->c_0;
        float2  weight_2 = _S102;
        float transmittance_6 = *&((&(&pixels_3)->transmittance_0)->x);
        uint _S120 = ((LIMIT_COUNT));
        if(_S120 == 0U)
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (*&((&nearness_0)->x)) > (*&((&(&pixels_3)->limit_0)->x));
        }
        if(power_0.x >= -7.99435329437255859f)
        {
            shows_1 = transmittance_6 >= (frame_16->stop_transmittance_0);
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            shows_1 = is_in_front_0;
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            _S105 = _S100.x * transmittance_6;
        }
        else
        {
            _S105 = 0.0f;
        }
        *&((&weight_2)->x) = _S105;
        float transmittance_7 = *&((&(&pixels_3)->transmittance_0)->y);
        uint _S121 = ((LIMIT_COUNT));
        if(_S121 == 0U)
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (*&((&nearness_0)->y)) > (*&((&(&pixels_3)->limit_0)->y));
        }
        if(power_0.y >= -7.99435329437255859f)
        {
            shows_1 = transmittance_7 >= (frame_16->stop_transmittance_0);
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            shows_1 = is_in_front_0;
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            _S105 = _S100.y * transmittance_7;
        }
        else
        {
            _S105 = 0.0f;
        }
        *&((&weight_2)->y) = _S105;
        (&pixels_3)->red_0 = (&pixels_3)->red_0 + weight_2 * make_float2 (_S96.x);
        (&pixels_3)->green_0 = (&pixels_3)->green_0 + weight_2 * make_float2 (_S96.y);
        (&pixels_3)->blue_0 = (&pixels_3)->blue_0 + weight_2 * make_float2 (_S96.z);
        bool _S122 = ((WITH_DEPTH));
        if(_S122)
        {
            (&pixels_3)->depth_0 = (&pixels_3)->depth_0 + weight_2 * make_float2 (rest_0.y);
        }
        (&pixels_3)->transmittance_0 = (&pixels_3)->transmittance_0 - weight_2;
        Pixels_0 _S123 = pixels_3;
        blended_0->c_0 = _S123;
        if(is_open_0)
        {
            is_open_0 = true;
        }
        else
        {
            Pixels_0 _S124 = pixels_3;
            bool _S125 = Pixels_is_open_0(&_S124, frame_16);
            is_open_0 = _S125;
        }
    }
    bool _S126 = has_layer_0(3U);
    if(_S126)
    {
        Pixels_0 pixels_4 = blended_0->d_0;
        float2  weight_3 = _S102;
        float transmittance_8 = *&((&(&pixels_4)->transmittance_0)->x);
        uint _S127 = ((LIMIT_COUNT));
        if(_S127 == 0U)
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (*&((&nearness_0)->x)) > (*&((&(&pixels_4)->limit_0)->x));
        }
        if(power_0.x >= -7.99435329437255859f)
        {
            shows_1 = transmittance_8 >= (frame_16->stop_transmittance_0);
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            shows_1 = is_in_front_0;
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            _S105 = _S100.x * transmittance_8;
        }
        else
        {
            _S105 = 0.0f;
        }
        *&((&weight_3)->x) = _S105;
        float transmittance_9 = *&((&(&pixels_4)->transmittance_0)->y);
        uint _S128 = ((LIMIT_COUNT));
        if(_S128 == 0U)
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (*&((&nearness_0)->y)) > (*&((&(&pixels_4)->limit_0)->y));
        }
        if(power_0.y >= -7.99435329437255859f)
        {
            shows_1 = transmittance_9 >= (frame_16->stop_transmittance_0);
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            shows_1 = is_in_front_0;
        }
        else
        {
            shows_1 = false;
        }
        if(shows_1)
        {
            _S105 = _S100.y * transmittance_9;
        }
        else
        {
            _S105 = 0.0f;
        }
        *&((&weight_3)->y) = _S105;
        (&pixels_4)->red_0 = (&pixels_4)->red_0 + weight_3 * make_float2 (_S96.x);
        (&pixels_4)->green_0 = (&pixels_4)->green_0 + weight_3 * make_float2 (_S96.y);
        (&pixels_4)->blue_0 = (&pixels_4)->blue_0 + weight_3 * make_float2 (_S96.z);
        bool _S129 = ((WITH_DEPTH));
        if(_S129)
        {
            (&pixels_4)->depth_0 = (&pixels_4)->depth_0 + weight_3 * make_float2 (rest_0.y);
        }
        (&pixels_4)->transmittance_0 = (&pixels_4)->transmittance_0 - weight_3;
        Pixels_0 _S130 = pixels_4;
        blended_0->d_0 = _S130;
        if(is_open_0)
        {
            is_open_0 = true;
        }
        else
        {
            Pixels_0 _S131 = pixels_4;
            bool _S132 = Pixels_is_open_0(&_S131, frame_16);
            is_open_0 = _S132;
        }
    }
    return is_open_0;
}

__device__ bool blend_batch_0(uint own_mask_0, float2  first_pixel_2, FrameConstants_0 * frame_17, Eight_0 * blended_1)
{
    uint words_left_0 = 0U;
    uint _S133 = (*&masks_0)[own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S133), (1U))) << 0U);
    uint _S134 = (*&masks_0)[144U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S134), (1U))) << 1U);
    uint _S135 = (*&masks_0)[288U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S135), (1U))) << 2U);
    uint _S136 = (*&masks_0)[432U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S136), (1U))) << 3U);
    uint _S137 = (*&masks_0)[576U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S137), (1U))) << 4U);
    uint _S138 = (*&masks_0)[720U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S138), (1U))) << 5U);
    uint _S139 = (*&masks_0)[864U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S139), (1U))) << 6U);
    uint _S140 = (*&masks_0)[1008U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S140), (1U))) << 7U);
    uint bits_2 = 0U;
    bool is_open_1 = true;
    uint word_0 = 0U;
    for(;;)
    {
        bool _S141;
        if(is_open_1)
        {
            _S141 = (bits_2 | words_left_0) != 0U;
        }
        else
        {
            _S141 = false;
        }
        if(_S141)
        {
        }
        else
        {
            break;
        }
        if(bits_2 == 0U)
        {
            uint word_1 = take_highest_bit_0(&words_left_0);
            uint _S142 = (*&masks_0)[word_1 * 144U + own_mask_0];
            bits_2 = _S142;
            word_0 = word_1;
        }
        uint _S143 = 32U * word_0;
        uint _S144 = take_highest_bit_0(&bits_2);
        bool _S145 = blend_splat_0(_S143 + _S144, first_pixel_2, frame_17, blended_1);
        is_open_1 = _S145;
    }
    return is_open_1;
}

struct Partial_0
{
    uint first_1;
    uint step_0;
};

__device__ Partial_0 Partial_x24init_0(uint group_3, uint thread_4, uint layer_3, FrameConstants_0 * frame_18)
{
    Partial_0 _S146;
    uint _S147 = block_count_0(frame_18);
    (&_S146)->step_0 = _S147;
    (&_S146)->first_1 = frame_18->first_partial_0 + (group_3 * frame_18->layer_count_0 + layer_3) * 5U * _S147 + thread_4;
    return _S146;
}

__device__ void Partial_write_0(Partial_0 * this_2, Pixels_0 * pixels_5, RWStructuredBuffer<uint2 > lists_3)
{
    uint _S148 = this_2->first_1;
    *(&(lists_3)[this_2->first_1]) = asuint_0(pixels_5->red_0);
    uint _S149 = this_2->step_0;
    *(&(lists_3)[_S148 + this_2->step_0]) = asuint_0(pixels_5->green_0);
    *(&(lists_3)[_S148 + 2U * _S149]) = asuint_0(pixels_5->blue_0);
    *(&(lists_3)[_S148 + 3U * _S149]) = asuint_0(pixels_5->depth_0);
    *(&(lists_3)[_S148 + 4U * _S149]) = asuint_0(pixels_5->transmittance_0);
    return;
}

__device__ void write_block_0(Pixels_0 * pixels_6, Block_0 * block_3, uint layer_4, uint slab_1, FrameConstants_0 * frame_19, RWStructuredBuffer<float4 > layers_1, RWStructuredBuffer<uint> depths_1)
{
    bool _S150 = (slab_1 + 1U) == (frame_19->slab_count_0);
    uint _S151 = block_3->columns_0;
    float _S152;
    uint _S153;
    if(0U < (block_3->columns_0))
    {
        uint _S154 = Block_in_picture_0(block_3, 0U, layer_4, frame_19);
        float _S155 = *&((&pixels_6->transmittance_0)->x);
        float alpha_0 = 1.0f - *&((&pixels_6->transmittance_0)->x);
        float _S156 = *&((&pixels_6->depth_0)->x);
        float4  * _S157 = (&(layers_1)[_S154]);
        float _S158 = *&((&pixels_6->red_0)->x);
        float _S159 = *&((&pixels_6->green_0)->x);
        float _S160 = *&((&pixels_6->blue_0)->x);
        if(_S150)
        {
            _S152 = alpha_0;
        }
        else
        {
            _S152 = _S155;
        }
        *_S157 = make_float4 (_S158, _S159, _S160, _S152);
        if((frame_19->with_depth_0) != 0U)
        {
            uint * _S161 = (&(depths_1)[_S154]);
            if(!_S150)
            {
                _S153 = (F32_asuint((_S156)));
            }
            else
            {
                if(alpha_0 > 0.0f)
                {
                    _S153 = (F32_asuint((_S156 / alpha_0)));
                }
                else
                {
                    _S153 = 2139095040U;
                }
            }
            *_S161 = _S153;
        }
    }
    if(1U < _S151)
    {
        uint _S162 = Block_in_picture_0(block_3, 1U, layer_4, frame_19);
        float _S163 = *&((&pixels_6->transmittance_0)->y);
        float alpha_1 = 1.0f - *&((&pixels_6->transmittance_0)->y);
        float _S164 = *&((&pixels_6->depth_0)->y);
        float4  * _S165 = (&(layers_1)[_S162]);
        float _S166 = *&((&pixels_6->red_0)->y);
        float _S167 = *&((&pixels_6->green_0)->y);
        float _S168 = *&((&pixels_6->blue_0)->y);
        if(_S150)
        {
            _S152 = alpha_1;
        }
        else
        {
            _S152 = _S163;
        }
        *_S165 = make_float4 (_S166, _S167, _S168, _S152);
        if((frame_19->with_depth_0) != 0U)
        {
            uint * _S169 = (&(depths_1)[_S162]);
            if(!_S150)
            {
                _S153 = (F32_asuint((_S164)));
            }
            else
            {
                if(alpha_1 > 0.0f)
                {
                    _S153 = (F32_asuint((_S164 / alpha_1)));
                }
                else
                {
                    _S153 = 2139095040U;
                }
            }
            *_S169 = _S153;
        }
    }
    return;
}

extern "C" __global__ void blend_spans(uint turn_0, FrameConstants_0* frame_20, RWStructuredBuffer<uint2 > lists_4, StructuredBuffer<float4 > ellipses_1, StructuredBuffer<uint4 > falloffs_1, StructuredBuffer<uint> footprints_1, StructuredBuffer<uint> limits_0, RWStructuredBuffer<float4 > layers_2, RWStructuredBuffer<uint> depths_2, RWStructuredBuffer<uint> receipts_1)
{
    uint _S170;
    uint _S171 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint group_4 = group_index_0(blockIdx);
    uint _S172 = piece_of_0(group_4, frame_20);
    Piece_0 span_1;
    bool _S173 = find_span_0(_S172, frame_20, lists_4, &span_1);
    if(!_S173)
    {
        sign_receipt_0(_S171, blockIdx, receipts_1);
        return;
    }
    bool is_open_2;
    if(((&span_1)->count_0) == 0U)
    {
        is_open_2 = turn_0 > 0U;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        uint _S174 = turn_0 + 1U;
        uint _S175 = __ldg(&frame_20->slab_count_0);
        is_open_2 = _S174 < _S175;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        sign_receipt_0(_S171, blockIdx, receipts_1);
        return;
    }
    Block_0 _S176 = Block_x24init_0((&span_1)->tile_0, group_4, _S171, frame_20);
    float2  _S177 = make_float2 (0.0f);
    Pixels_0 _S178;
    (&_S178)->red_0 = _S177;
    (&_S178)->green_0 = _S177;
    (&_S178)->blue_0 = _S177;
    (&_S178)->depth_0 = _S177;
    (&_S178)->transmittance_0 = _S177;
    (&_S178)->limit_0 = _S177;
    Pixels_0 _S179;
    (&_S179)->red_0 = _S177;
    (&_S179)->green_0 = _S177;
    (&_S179)->blue_0 = _S177;
    (&_S179)->depth_0 = _S177;
    (&_S179)->transmittance_0 = _S177;
    (&_S179)->limit_0 = _S177;
    Pixels_0 _S180;
    (&_S180)->red_0 = _S177;
    (&_S180)->green_0 = _S177;
    (&_S180)->blue_0 = _S177;
    (&_S180)->depth_0 = _S177;
    (&_S180)->transmittance_0 = _S177;
    (&_S180)->limit_0 = _S177;
    Pixels_0 _S181;
    (&_S181)->red_0 = _S177;
    (&_S181)->green_0 = _S177;
    (&_S181)->blue_0 = _S177;
    (&_S181)->depth_0 = _S177;
    (&_S181)->transmittance_0 = _S177;
    (&_S181)->limit_0 = _S177;
    Pixels_0 _S182;
    (&_S182)->red_0 = _S177;
    (&_S182)->green_0 = _S177;
    (&_S182)->blue_0 = _S177;
    (&_S182)->depth_0 = _S177;
    (&_S182)->transmittance_0 = _S177;
    (&_S182)->limit_0 = _S177;
    Pixels_0 _S183;
    (&_S183)->red_0 = _S177;
    (&_S183)->green_0 = _S177;
    (&_S183)->blue_0 = _S177;
    (&_S183)->depth_0 = _S177;
    (&_S183)->transmittance_0 = _S177;
    (&_S183)->limit_0 = _S177;
    Pixels_0 _S184;
    (&_S184)->red_0 = _S177;
    (&_S184)->green_0 = _S177;
    (&_S184)->blue_0 = _S177;
    (&_S184)->depth_0 = _S177;
    (&_S184)->transmittance_0 = _S177;
    (&_S184)->limit_0 = _S177;
    Pixels_0 _S185;
    (&_S185)->red_0 = _S177;
    (&_S185)->green_0 = _S177;
    (&_S185)->blue_0 = _S177;
    (&_S185)->depth_0 = _S177;
    (&_S185)->transmittance_0 = _S177;
    (&_S185)->limit_0 = _S177;
    Eight_0 _S186 = Eight_x24init_0(&_S178, &_S179, &_S180, &_S181, &_S182, &_S183, &_S184, &_S185);
    Eight_0 blended_2 = _S186;
    bool _S187 = has_layer_0(0U);
    if(_S187)
    {
        Block_0 _S188 = _S176;
        Pixels_0 _S189 = read_block_0(&_S188, 0U, turn_0, frame_20, layers_2, depths_2);
        Pixels_0 pixels_7 = _S189;
        Pixels_0 _S190 = _S189;
        bool _S191 = Pixels_is_open_0(&_S190, frame_20);
        if((&span_1)->is_one_of_several_0)
        {
            float2  before_0 = (&pixels_7)->transmittance_0;
            pixels_7 = Pixels_x24init_0(_S177, _S177, _S177, _S177, _S177, _S177);
            float _S192 = __ldg(&frame_20->stop_transmittance_0);
            int2  _S193 = make_int2 (int(1));
            float2  _S194 = make_float2 ((float)_S193.x, (float)_S193.y);
            int2  _S195 = make_int2 (int(0));
            float2  _S196 = make_float2 ((float)_S195.x, (float)_S195.y);
            (&pixels_7)->transmittance_0 = _slang_select(before_0 >= make_float2 (_S192), _S194,_S196);
        }
        bool _S197 = ((WITH_DEPTH));
        if(!_S197)
        {
            int2  _S198 = make_int2 (int(0));
            float2  _S199 = make_float2 ((float)_S198.x, (float)_S198.y);
            (&pixels_7)->depth_0 = _S199;
        }
        uint _S200 = ((LIMIT_COUNT));
        if(_S200 != 0U)
        {
            is_open_2 = 0U < (_S176.columns_0);
        }
        else
        {
            is_open_2 = false;
        }
        if(is_open_2)
        {
            Block_0 _S201 = _S176;
            uint _S202 = Block_in_picture_0(&_S201, 0U, 0U, frame_20);
            uint _S203 = __ldg((&(limits_0)[_S202]));
            float _S204 = nearness_of_limit_0(_S203, frame_20);
            *&((&(&pixels_7)->limit_0)->x) = _S204;
        }
        uint _S205 = ((LIMIT_COUNT));
        if(_S205 != 0U)
        {
            is_open_2 = 1U < (_S176.columns_0);
        }
        else
        {
            is_open_2 = false;
        }
        if(is_open_2)
        {
            Block_0 _S206 = _S176;
            uint _S207 = Block_in_picture_0(&_S206, 1U, 0U, frame_20);
            uint _S208 = __ldg((&(limits_0)[_S207]));
            float _S209 = nearness_of_limit_0(_S208, frame_20);
            *&((&(&pixels_7)->limit_0)->y) = _S209;
        }
        (&blended_2)->a_0 = pixels_7;
        is_open_2 = _S191;
    }
    else
    {
        is_open_2 = false;
    }
    bool _S210 = has_layer_0(1U);
    bool _S211;
    if(_S210)
    {
        Block_0 _S212 = _S176;
        Pixels_0 _S213 = read_block_0(&_S212, 1U, turn_0, frame_20, layers_2, depths_2);
        Pixels_0 pixels_8 = _S213;
        if(is_open_2)
        {
            is_open_2 = true;
        }
        else
        {
            Pixels_0 _S214 = pixels_8;
            bool _S215 = Pixels_is_open_0(&_S214, frame_20);
            is_open_2 = _S215;
        }
        if((&span_1)->is_one_of_several_0)
        {
            float2  before_1 = (&pixels_8)->transmittance_0;
            pixels_8 = Pixels_x24init_0(_S177, _S177, _S177, _S177, _S177, _S177);
            float _S216 = __ldg(&frame_20->stop_transmittance_0);
            int2  _S217 = make_int2 (int(1));
            float2  _S218 = make_float2 ((float)_S217.x, (float)_S217.y);
            int2  _S219 = make_int2 (int(0));
            float2  _S220 = make_float2 ((float)_S219.x, (float)_S219.y);
            (&pixels_8)->transmittance_0 = _slang_select(before_1 >= make_float2 (_S216), _S218,_S220);
        }
        bool _S221 = ((WITH_DEPTH));
        if(!_S221)
        {
            int2  _S222 = make_int2 (int(0));
            float2  _S223 = make_float2 ((float)_S222.x, (float)_S222.y);
            (&pixels_8)->depth_0 = _S223;
        }
        uint _S224 = ((LIMIT_COUNT));
        if(_S224 != 0U)
        {
            _S211 = 0U < (_S176.columns_0);
        }
        else
        {
            _S211 = false;
        }
        if(_S211)
        {
            Block_0 _S225 = _S176;
            uint _S226 = Block_in_picture_0(&_S225, 0U, 1U, frame_20);
            uint _S227 = __ldg((&(limits_0)[_S226]));
            float _S228 = nearness_of_limit_0(_S227, frame_20);
            *&((&(&pixels_8)->limit_0)->x) = _S228;
        }
        uint _S229 = ((LIMIT_COUNT));
        if(_S229 != 0U)
        {
            _S211 = 1U < (_S176.columns_0);
        }
        else
        {
            _S211 = false;
        }
        if(_S211)
        {
            Block_0 _S230 = _S176;
            uint _S231 = Block_in_picture_0(&_S230, 1U, 1U, frame_20);
            uint _S232 = __ldg((&(limits_0)[_S231]));
            float _S233 = nearness_of_limit_0(_S232, frame_20);
            *&((&(&pixels_8)->limit_0)->y) = _S233;
        }
        (&blended_2)->b_0 = pixels_8;
    }
    bool _S234 = has_layer_0(2U);
    if(_S234)
    {
        Block_0 _S235 = _S176;
        Pixels_0 _S236 = read_block_0(&_S235, 2U, turn_0, frame_20, layers_2, depths_2);
        Pixels_0 pixels_9 = _S236;
        if(is_open_2)
        {
            is_open_2 = true;
        }
        else
        {
            Pixels_0 _S237 = pixels_9;
            bool _S238 = Pixels_is_open_0(&_S237, frame_20);
            is_open_2 = _S238;
        }
        if((&span_1)->is_one_of_several_0)
        {
            float2  before_2 = (&pixels_9)->transmittance_0;
            pixels_9 = Pixels_x24init_0(_S177, _S177, _S177, _S177, _S177, _S177);
            float _S239 = __ldg(&frame_20->stop_transmittance_0);
            int2  _S240 = make_int2 (int(1));
            float2  _S241 = make_float2 ((float)_S240.x, (float)_S240.y);
            int2  _S242 = make_int2 (int(0));
            float2  _S243 = make_float2 ((float)_S242.x, (float)_S242.y);
            (&pixels_9)->transmittance_0 = _slang_select(before_2 >= make_float2 (_S239), _S241,_S243);
        }
        bool _S244 = ((WITH_DEPTH));
        if(!_S244)
        {
            int2  _S245 = make_int2 (int(0));
            float2  _S246 = make_float2 ((float)_S245.x, (float)_S245.y);
            (&pixels_9)->depth_0 = _S246;
        }
        uint _S247 = ((LIMIT_COUNT));
        if(_S247 != 0U)
        {
            _S211 = 0U < (_S176.columns_0);
        }
        else
        {
            _S211 = false;
        }
        if(_S211)
        {
            Block_0 _S248 = _S176;
            uint _S249 = Block_in_picture_0(&_S248, 0U, 2U, frame_20);
            uint _S250 = __ldg((&(limits_0)[_S249]));
            float _S251 = nearness_of_limit_0(_S250, frame_20);
            *&((&(&pixels_9)->limit_0)->x) = _S251;
        }
        uint _S252 = ((LIMIT_COUNT));
        if(_S252 != 0U)
        {
            _S211 = 1U < (_S176.columns_0);
        }
        else
        {
            _S211 = false;
        }
        if(_S211)
        {
            Block_0 _S253 = _S176;
            uint _S254 = Block_in_picture_0(&_S253, 1U, 2U, frame_20);
            uint _S255 = __ldg((&(limits_0)[_S254]));
            float _S256 = nearness_of_limit_0(_S255, frame_20);
            *&((&(&pixels_9)->limit_0)->y) = _S256;
        }
        (&blended_2)->c_0 = pixels_9;
    }
    bool _S257 = has_layer_0(3U);
    if(_S257)
    {
        Block_0 _S258 = _S176;
        Pixels_0 _S259 = read_block_0(&_S258, 3U, turn_0, frame_20, layers_2, depths_2);
        Pixels_0 pixels_10 = _S259;
        if(is_open_2)
        {
            is_open_2 = true;
        }
        else
        {
            Pixels_0 _S260 = pixels_10;
            bool _S261 = Pixels_is_open_0(&_S260, frame_20);
            is_open_2 = _S261;
        }
        if((&span_1)->is_one_of_several_0)
        {
            float2  before_3 = (&pixels_10)->transmittance_0;
            pixels_10 = Pixels_x24init_0(_S177, _S177, _S177, _S177, _S177, _S177);
            float _S262 = __ldg(&frame_20->stop_transmittance_0);
            int2  _S263 = make_int2 (int(1));
            float2  _S264 = make_float2 ((float)_S263.x, (float)_S263.y);
            int2  _S265 = make_int2 (int(0));
            float2  _S266 = make_float2 ((float)_S265.x, (float)_S265.y);
            (&pixels_10)->transmittance_0 = _slang_select(before_3 >= make_float2 (_S262), _S264,_S266);
        }
        bool _S267 = ((WITH_DEPTH));
        if(!_S267)
        {
            int2  _S268 = make_int2 (int(0));
            float2  _S269 = make_float2 ((float)_S268.x, (float)_S268.y);
            (&pixels_10)->depth_0 = _S269;
        }
        uint _S270 = ((LIMIT_COUNT));
        if(_S270 != 0U)
        {
            _S211 = 0U < (_S176.columns_0);
        }
        else
        {
            _S211 = false;
        }
        if(_S211)
        {
            Block_0 _S271 = _S176;
            uint _S272 = Block_in_picture_0(&_S271, 0U, 3U, frame_20);
            uint _S273 = __ldg((&(limits_0)[_S272]));
            float _S274 = nearness_of_limit_0(_S273, frame_20);
            *&((&(&pixels_10)->limit_0)->x) = _S274;
        }
        uint _S275 = ((LIMIT_COUNT));
        if(_S275 != 0U)
        {
            _S211 = 1U < (_S176.columns_0);
        }
        else
        {
            _S211 = false;
        }
        if(_S211)
        {
            Block_0 _S276 = _S176;
            uint _S277 = Block_in_picture_0(&_S276, 1U, 3U, frame_20);
            uint _S278 = __ldg((&(limits_0)[_S277]));
            float _S279 = nearness_of_limit_0(_S278, frame_20);
            *&((&(&pixels_10)->limit_0)->y) = _S279;
        }
        (&blended_2)->d_0 = pixels_10;
    }
    uint start_1 = (&span_1)->list_start_0 + (&span_1)->offset_0;
    uint _S280 = start_1 + (&span_1)->count_0;
    uint2  _S281 = region_offset_0(group_4, frame_20);
    uint _S282 = halves_of_0(_S281, frame_20);
    uint2  _S283 = block_place_0(_S171);
    uint _S284 = _S283.y * 9U + _S283.x;
    if(_S171 == 0U)
    {
        *&open_until_0 = start_1;
    }
    uint start_2 = start_1;
    for(;;)
    {
        if(start_2 < _S280)
        {
        }
        else
        {
            break;
        }
        (*&masks_0)[_S284] = 0U;
        (*&masks_0)[144U + _S284] = 0U;
        (*&masks_0)[288U + _S284] = 0U;
        (*&masks_0)[432U + _S284] = 0U;
        (*&masks_0)[576U + _S284] = 0U;
        (*&masks_0)[720U + _S284] = 0U;
        (*&masks_0)[864U + _S284] = 0U;
        (*&masks_0)[1008U + _S284] = 0U;
        barrier_0();
        uint _S285 = *&open_until_0;
        if(_S285 != start_2)
        {
            break;
        }
        Batch_0 batch_0 = pick_batch_0(start_2, _S280, _S282, _S171, lists_4);
        uint order_1 = _S171;
        for(;;)
        {
            _S170 = batch_0.count_2;
            if(order_1 < (batch_0.count_2))
            {
            }
            else
            {
                break;
            }
            uint splat_3 = splat_at_0(order_1);
            uint _S286;
            if(batch_0.is_picked_0)
            {
                _S286 = (*&splat_words_0)[splat_3].x;
            }
            else
            {
                _S286 = start_2 + order_1;
            }
            uint2  * _S287 = (&(lists_4)[_S286]);
            uint2  pair_3 = *_S287;
            if((((*_S287).y) & _S282) == _S282)
            {
                Block_0 _S288 = _S176;
                stage_splat_0(splat_3, pair_3, &_S288, frame_20, ellipses_1, falloffs_1, footprints_1);
            }
            order_1 = order_1 + 128U;
        }
        barrier_0();
        if(((7U - _S171 / 16U) * 32U) < _S170)
        {
            fill_row_0(_S171 * 9U);
        }
        barrier_0();
        if(is_open_2)
        {
            Block_0 _S289 = _S176;
            uint2  _S290 = origin_of_0(&_S289);
            uint2  _S291 = _S176.first_pixel_0 - _S290;
            float2  _S292 = make_float2 ((float)_S291.x, (float)_S291.y);
            bool _S293 = blend_batch_0(_S284, _S292, frame_20, &blended_2);
            is_open_2 = _S293;
        }
        if(is_open_2)
        {
            *&open_until_0 = batch_0.end_0;
        }
        start_2 = batch_0.end_0;
    }
    if((_S176.columns_0) == 0U)
    {
        sign_receipt_0(_S171, blockIdx, receipts_1);
        return;
    }
    bool _S294 = has_layer_0(0U);
    if(_S294)
    {
        is_open_2 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        Partial_0 _S295 = Partial_x24init_0(group_4, _S171, 0U, frame_20);
        Partial_0 _S296 = _S295;
        Pixels_0 _S297 = (&blended_2)->a_0;
        Partial_write_0(&_S296, &_S297, lists_4);
    }
    else
    {
        bool _S298 = has_layer_0(0U);
        if(_S298)
        {
            Pixels_0 _S299 = (&blended_2)->a_0;
            Block_0 _S300 = _S176;
            write_block_0(&_S299, &_S300, 0U, turn_0, frame_20, layers_2, depths_2);
        }
    }
    bool _S301 = has_layer_0(1U);
    if(_S301)
    {
        is_open_2 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        Partial_0 _S302 = Partial_x24init_0(group_4, _S171, 1U, frame_20);
        Partial_0 _S303 = _S302;
        Pixels_0 _S304 = (&blended_2)->b_0;
        Partial_write_0(&_S303, &_S304, lists_4);
    }
    else
    {
        bool _S305 = has_layer_0(1U);
        if(_S305)
        {
            Pixels_0 _S306 = (&blended_2)->b_0;
            Block_0 _S307 = _S176;
            write_block_0(&_S306, &_S307, 1U, turn_0, frame_20, layers_2, depths_2);
        }
    }
    bool _S308 = has_layer_0(2U);
    if(_S308)
    {
        is_open_2 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        Partial_0 _S309 = Partial_x24init_0(group_4, _S171, 2U, frame_20);
        Partial_0 _S310 = _S309;
        Pixels_0 _S311 = (&blended_2)->c_0;
        Partial_write_0(&_S310, &_S311, lists_4);
    }
    else
    {
        bool _S312 = has_layer_0(2U);
        if(_S312)
        {
            Pixels_0 _S313 = (&blended_2)->c_0;
            Block_0 _S314 = _S176;
            write_block_0(&_S313, &_S314, 2U, turn_0, frame_20, layers_2, depths_2);
        }
    }
    bool _S315 = has_layer_0(3U);
    if(_S315)
    {
        is_open_2 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        Partial_0 _S316 = Partial_x24init_0(group_4, _S171, 3U, frame_20);
        Partial_0 _S317 = _S316;
        Pixels_0 _S318 = (&blended_2)->d_0;
        Partial_write_0(&_S317, &_S318, lists_4);
    }
    else
    {
        bool _S319 = has_layer_0(3U);
        if(_S319)
        {
            Pixels_0 _S320 = (&blended_2)->d_0;
            Block_0 _S321 = _S176;
            write_block_0(&_S320, &_S321, 3U, turn_0, frame_20, layers_2, depths_2);
        }
    }
    sign_receipt_0(_S171, blockIdx, receipts_1);
    return;
}

