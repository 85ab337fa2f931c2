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
    uint importance_row_0;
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

__device__ __shared__ FixedArray<uint, 128>  thread_counts_0;

__device__ __shared__ FixedArray<uint, 8>  segment_counts_0;

__device__ uint splat_at_0(uint order_0)
{
    return 255U - order_0;
}

__device__ __shared__ FixedArray<uint2 , 256>  splat_words_0;

__device__ __shared__ uint first_left_over_0;

struct Batch_0
{
    uint count_2;
    uint end_0;
};

__device__ Batch_0 Batch_x24init_0(uint count_3, uint end_1)
{
    Batch_0 _S40;
    (&_S40)->count_2 = count_3;
    (&_S40)->end_0 = end_1;
    return _S40;
}

__device__ Batch_0 pick_batch_0(uint start_0, uint end_2, uint halves_0, uint thread_3, RWStructuredBuffer<uint2 > lists_2)
{
    uint first_0 = start_0 + thread_3 * 8U;
    uint _S41 = end_2 - 1U;
    uint found_0;
    if((((*(&(lists_2)[(U32_min((first_0), (_S41)))])).y) & halves_0) == halves_0)
    {
        found_0 = 1U;
    }
    else
    {
        found_0 = 0U;
    }
    uint _S42 = first_0 + 1U;
    if((((*(&(lists_2)[(U32_min((_S42), (_S41)))])).y) & halves_0) == halves_0)
    {
        found_0 = found_0 | 2U;
    }
    uint _S43 = first_0 + 2U;
    if((((*(&(lists_2)[(U32_min((_S43), (_S41)))])).y) & halves_0) == halves_0)
    {
        found_0 = found_0 | 4U;
    }
    uint _S44 = first_0 + 3U;
    if((((*(&(lists_2)[(U32_min((_S44), (_S41)))])).y) & halves_0) == halves_0)
    {
        found_0 = found_0 | 8U;
    }
    uint _S45 = first_0 + 4U;
    if((((*(&(lists_2)[(U32_min((_S45), (_S41)))])).y) & halves_0) == halves_0)
    {
        found_0 = found_0 | 16U;
    }
    uint _S46 = first_0 + 5U;
    if((((*(&(lists_2)[(U32_min((_S46), (_S41)))])).y) & halves_0) == halves_0)
    {
        found_0 = found_0 | 32U;
    }
    uint _S47 = first_0 + 6U;
    if((((*(&(lists_2)[(U32_min((_S47), (_S41)))])).y) & halves_0) == halves_0)
    {
        found_0 = found_0 | 64U;
    }
    uint _S48 = first_0 + 7U;
    if((((*(&(lists_2)[(U32_min((_S48), (_S41)))])).y) & halves_0) == halves_0)
    {
        found_0 = found_0 | 128U;
    }
    uint found_1 = found_0 & ((1U << (U32_min(((U32_max((end_2), (first_0))) - first_0), (8U)))) - 1U);
    (*&thread_counts_0)[thread_3] = (U32_countbits((found_1)));
    barrier_0();
    uint _S49 = (*&thread_counts_0)[thread_3 / 16U * 16U];
    uint _S50 = thread_3 % 16U;
    uint place_0;
    if(1U == _S50)
    {
        place_0 = _S49;
    }
    else
    {
        place_0 = 0U;
    }
    uint total_0 = _S49 + (*&thread_counts_0)[thread_3 / 16U * 16U + 1U];
    if(2U == _S50)
    {
        place_0 = total_0;
    }
    uint total_1 = total_0 + (*&thread_counts_0)[thread_3 / 16U * 16U + 2U];
    if(3U == _S50)
    {
        place_0 = total_1;
    }
    uint total_2 = total_1 + (*&thread_counts_0)[thread_3 / 16U * 16U + 3U];
    if(4U == _S50)
    {
        place_0 = total_2;
    }
    uint total_3 = total_2 + (*&thread_counts_0)[thread_3 / 16U * 16U + 4U];
    if(5U == _S50)
    {
        place_0 = total_3;
    }
    uint total_4 = total_3 + (*&thread_counts_0)[thread_3 / 16U * 16U + 5U];
    if(6U == _S50)
    {
        place_0 = total_4;
    }
    uint total_5 = total_4 + (*&thread_counts_0)[thread_3 / 16U * 16U + 6U];
    if(7U == _S50)
    {
        place_0 = total_5;
    }
    uint total_6 = total_5 + (*&thread_counts_0)[thread_3 / 16U * 16U + 7U];
    if(8U == _S50)
    {
        place_0 = total_6;
    }
    uint total_7 = total_6 + (*&thread_counts_0)[thread_3 / 16U * 16U + 8U];
    if(9U == _S50)
    {
        place_0 = total_7;
    }
    uint total_8 = total_7 + (*&thread_counts_0)[thread_3 / 16U * 16U + 9U];
    if(10U == _S50)
    {
        place_0 = total_8;
    }
    uint total_9 = total_8 + (*&thread_counts_0)[thread_3 / 16U * 16U + 10U];
    if(11U == _S50)
    {
        place_0 = total_9;
    }
    uint total_10 = total_9 + (*&thread_counts_0)[thread_3 / 16U * 16U + 11U];
    if(12U == _S50)
    {
        place_0 = total_10;
    }
    uint total_11 = total_10 + (*&thread_counts_0)[thread_3 / 16U * 16U + 12U];
    if(13U == _S50)
    {
        place_0 = total_11;
    }
    uint total_12 = total_11 + (*&thread_counts_0)[thread_3 / 16U * 16U + 13U];
    if(14U == _S50)
    {
        place_0 = total_12;
    }
    uint total_13 = total_12 + (*&thread_counts_0)[thread_3 / 16U * 16U + 14U];
    if(15U == _S50)
    {
        place_0 = total_13;
    }
    uint total_14 = total_13 + (*&thread_counts_0)[thread_3 / 16U * 16U + 15U];
    if(_S50 == 0U)
    {
        (*&segment_counts_0)[thread_3 / 16U] = total_14;
    }
    barrier_0();
    uint _S51 = (*&segment_counts_0)[0U];
    if(1U == (thread_3 / 16U))
    {
        place_0 = place_0 + _S51;
    }
    uint total_15 = _S51 + (*&segment_counts_0)[1U];
    if(2U == (thread_3 / 16U))
    {
        place_0 = place_0 + total_15;
    }
    uint total_16 = total_15 + (*&segment_counts_0)[2U];
    if(3U == (thread_3 / 16U))
    {
        place_0 = place_0 + total_16;
    }
    uint total_17 = total_16 + (*&segment_counts_0)[3U];
    if(4U == (thread_3 / 16U))
    {
        place_0 = place_0 + total_17;
    }
    uint total_18 = total_17 + (*&segment_counts_0)[4U];
    if(5U == (thread_3 / 16U))
    {
        place_0 = place_0 + total_18;
    }
    uint total_19 = total_18 + (*&segment_counts_0)[5U];
    if(6U == (thread_3 / 16U))
    {
        place_0 = place_0 + total_19;
    }
    uint total_20 = total_19 + (*&segment_counts_0)[6U];
    if(7U == (thread_3 / 16U))
    {
        place_0 = place_0 + total_20;
    }
    uint total_21 = total_20 + (*&segment_counts_0)[7U];
    if((found_1 & 1U) != 0U)
    {
        if(place_0 < 256U)
        {
            *&((&(*&splat_words_0)[splat_at_0(place_0)])->x) = first_0;
        }
        if(place_0 == 256U)
        {
            *&first_left_over_0 = first_0;
        }
        place_0 = place_0 + 1U;
    }
    if((found_1 & 2U) != 0U)
    {
        if(place_0 < 256U)
        {
            *&((&(*&splat_words_0)[splat_at_0(place_0)])->x) = _S42;
        }
        if(place_0 == 256U)
        {
            *&first_left_over_0 = _S42;
        }
        place_0 = place_0 + 1U;
    }
    if((found_1 & 4U) != 0U)
    {
        if(place_0 < 256U)
        {
            *&((&(*&splat_words_0)[splat_at_0(place_0)])->x) = _S43;
        }
        if(place_0 == 256U)
        {
            *&first_left_over_0 = _S43;
        }
        place_0 = place_0 + 1U;
    }
    if((found_1 & 8U) != 0U)
    {
        if(place_0 < 256U)
        {
            *&((&(*&splat_words_0)[splat_at_0(place_0)])->x) = _S44;
        }
        if(place_0 == 256U)
        {
            *&first_left_over_0 = _S44;
        }
        place_0 = place_0 + 1U;
    }
    if((found_1 & 16U) != 0U)
    {
        if(place_0 < 256U)
        {
            *&((&(*&splat_words_0)[splat_at_0(place_0)])->x) = _S45;
        }
        if(place_0 == 256U)
        {
            *&first_left_over_0 = _S45;
        }
        place_0 = place_0 + 1U;
    }
    if((found_1 & 32U) != 0U)
    {
        if(place_0 < 256U)
        {
            *&((&(*&splat_words_0)[splat_at_0(place_0)])->x) = _S46;
        }
        if(place_0 == 256U)
        {
            *&first_left_over_0 = _S46;
        }
        place_0 = place_0 + 1U;
    }
    if((found_1 & 64U) != 0U)
    {
        if(place_0 < 256U)
        {
            *&((&(*&splat_words_0)[splat_at_0(place_0)])->x) = _S47;
        }
        if(place_0 == 256U)
        {
            *&first_left_over_0 = _S47;
        }
        place_0 = place_0 + 1U;
    }
    if((found_1 & 128U) != 0U)
    {
        if(place_0 < 256U)
        {
            *&((&(*&splat_words_0)[splat_at_0(place_0)])->x) = _S48;
        }
        if(place_0 == 256U)
        {
            *&first_left_over_0 = _S48;
        }
    }
    barrier_0();
    if(total_21 > 256U)
    {
        return Batch_x24init_0(256U, *&first_left_over_0);
    }
    return Batch_x24init_0(total_21, start_0 + 1024U);
}

__device__ uint slot_of_0(uint2  pair_0)
{
    return (pair_0.y) & 268435455U;
}

__device__ float depth_of_0(uint key_0)
{
    uint _S52;
    if(key_0 >= 2147483648U)
    {
        _S52 = key_0 ^ 2147483648U;
    }
    else
    {
        _S52 = ~key_0;
    }
    return (U32_asfloat((_S52)));
}

__device__ uint unit_exponent_0(uint exponent_0)
{
    return exponent_0 + 64U - 17U;
}

__device__ float3  decode_triple_0(uint2  words_0)
{
    uint _S53 = words_0.x;
    uint _S54 = words_0.y;
    return make_float3 (float(int(_S53) >> 13U), float(int(_S54) >> 13U), float(int((_S53 << 19U) | ((_S54 << 19U) >> 13U)) >> 13U)) * make_float3 ((U32_asfloat(((unit_exponent_0(_S54 & 127U)) << int(23)))));
}

__device__ uint2  origin_of_0(Block_0 * block_1)
{
    return (block_1->region_0) & make_uint2 (4294967280U);
}

__device__ __shared__ FixedArray<float4 , 512>  staged_0;

__device__ uint footprint_index_0(uint row_0, uint slot_0, FrameConstants_0 * frame_14)
{
    return row_0 * frame_14->slot_capacity_0 + slot_0;
}

__device__ __shared__ FixedArray<float, 768>  staged_planes_0;

__device__ void mark_rows_0(float4  ellipse_0, float vy_0, float log_opacity_0, uint splat_0, float side_0)
{
    float _S55 = (F32_max((log_opacity_0 - -7.99435329437255859f), (0.0f)));
    float reach_y_0 = (F32_sqrt((_S55))) / vy_0 + 0.01999999955296516f;
    float _S56 = ellipse_0.y;
    float top_0 = (F32_ceil((clamp_0(_S56 - reach_y_0, 0.0f, side_0))));
    float _S57 = (F32_floor((clamp_0(_S56 + reach_y_0 + 1.0f, 0.0f, side_0))));
    float width_1 = 1.0f / (ellipse_0.z * 16.0f);
    float _S58 = - ellipse_0.w * width_1;
    float _S59 = ellipse_0.x;
    float _S60 = (_S59 + 0.98000001907348633f) / 16.0f;
    float _S61 = (_S59 + 2.01999998092651367f) / 16.0f;
    uint _S62 = 1U << (splat_0 % 32U);
    uint _S63 = splat_0 / 32U * 144U + uint(top_0) * 9U;
    float row_1 = top_0;
    uint row_start_0 = _S63;
    for(;;)
    {
        if(row_1 < _S57)
        {
        }
        else
        {
            break;
        }
        float dy_0 = row_1 - _S56;
        float v_0 = dy_0 * vy_0;
        float _S64 = _S58 * dy_0;
        float _S65 = width_1 * (F32_sqrt(((F32_max((_S55 - v_0 * v_0), (0.0f))))));
        uint end_3 = uint(saturate_0(_S61 + _S64 + _S65) * 8.0f);
        uint _S66 = atomicXor(&(*&masks_0)[row_start_0 + uint(saturate_0(_S60 + _S64 - _S65) * 8.0f)], _S62);
        uint _S67 = atomicXor(&(*&masks_0)[row_start_0 + end_3], _S62);
        uint row_start_1 = row_start_0 + 9U;
        row_1 = row_1 + 1.0f;
        row_start_0 = row_start_1;
    }
    return;
}

__device__ void stage_splat_0(uint splat_1, uint2  pair_1, Block_0 * block_2, FrameConstants_0 * frame_15, StructuredBuffer<float4 > ellipses_0, StructuredBuffer<uint4 > falloffs_0, StructuredBuffer<uint> footprints_0)
{
    uint slot_1 = slot_of_0(pair_1);
    float4  _S68 = __ldg((&(ellipses_0)[slot_1]));
    uint4  _S69 = __ldg((&(falloffs_0)[slot_1]));
    float vy_1 = (U32_asfloat((_S69.x)));
    float log_opacity_1 = (U32_asfloat((_S69.y)));
    float depth_3 = depth_of_0(pair_1.x);
    float3  colour_0 = decode_triple_0(uint2 {_S69.z, _S69.w});
    uint2  _S70 = origin_of_0(block_2);
    float2  _S71 = make_float2 ((float)_S70.x, (float)_S70.y);
    float2  _S72 = float2 {_S68.x, _S68.y};
    float2  to_origin_0 = _S71 + make_float2 (0.5f) - _S72;
    float2  _S73 = float2 {_S68.z, _S68.w};
    (*&staged_0)[splat_1] = make_float4 (dot_0(_S73, to_origin_0), _S73.x, _S73.y, log_opacity_1);
    uint _S74 = 256U + splat_1;
    (*&staged_0)[_S74] = make_float4 (vy_1 * to_origin_0.y, vy_1, float2 {colour_0.x, colour_0.y}.x, float2 {colour_0.x, colour_0.y}.y);
    (*&splat_words_0)[splat_1] = asuint_0(make_float2 (colour_0.z, depth_3));
    uint _S75 = ((LIMIT_COUNT));
    if(_S75 != 0U)
    {
        uint _S76 = footprint_index_0(3U, slot_1, frame_15);
        uint _S77 = __ldg((&(footprints_0)[_S76]));
        uint _S78 = footprint_index_0(4U, slot_1, frame_15);
        uint _S79 = __ldg((&(footprints_0)[_S78]));
        float2  slopes_0 = asfloat_0(make_uint2 (_S77, _S79));
        (*&staged_planes_0)[splat_1] = slopes_0.x;
        (*&staged_planes_0)[_S74] = slopes_0.y;
        float _S80 = nearness_of_0(depth_3, frame_15);
        (*&staged_planes_0)[512U + splat_1] = _S80 + dot_0(slopes_0, to_origin_0);
    }
    uint2  _S81 = block_2->region_0;
    float2  _S82 = make_float2 ((float)_S81.x, (float)_S81.y);
    float4  _S83 = make_float4 ((_S72 - (_S82 + make_float2 (0.5f))).x, (_S72 - (_S82 + make_float2 (0.5f))).y, _S73.x, _S73.y);
    uint _S84 = region_side_0(frame_15);
    mark_rows_0(_S83, vy_1, log_opacity_1, splat_1, float(_S84));
    return;
}

__device__ void fill_row_0(uint row_start_2)
{
    uint _S85 = (*&masks_0)[row_start_2];
    uint _S86 = (*&masks_0)[row_start_2 + 1U];
    uint mask_0 = _S85 ^ _S86;
    (*&masks_0)[row_start_2 + 1U] = mask_0;
    uint _S87 = (*&masks_0)[row_start_2 + 2U];
    uint mask_1 = mask_0 ^ _S87;
    (*&masks_0)[row_start_2 + 2U] = mask_1;
    uint _S88 = (*&masks_0)[row_start_2 + 3U];
    uint mask_2 = mask_1 ^ _S88;
    (*&masks_0)[row_start_2 + 3U] = mask_2;
    uint _S89 = (*&masks_0)[row_start_2 + 4U];
    uint mask_3 = mask_2 ^ _S89;
    (*&masks_0)[row_start_2 + 4U] = mask_3;
    uint _S90 = (*&masks_0)[row_start_2 + 5U];
    uint mask_4 = mask_3 ^ _S90;
    (*&masks_0)[row_start_2 + 5U] = mask_4;
    uint _S91 = (*&masks_0)[row_start_2 + 6U];
    uint mask_5 = mask_4 ^ _S91;
    (*&masks_0)[row_start_2 + 6U] = mask_5;
    uint _S92 = (*&masks_0)[row_start_2 + 7U];
    (*&masks_0)[row_start_2 + 7U] = mask_5 ^ _S92;
    return;
}

__device__ uint take_highest_bit_0(uint * bits_1)
{
    uint place_1 = (U32_firstbithigh((*bits_1)));
    *bits_1 = (*bits_1) & ((1U << place_1) - 1U);
    return place_1;
}

__device__ bool blend_splat_0(uint splat_2, float2  first_pixel_1, FrameConstants_0 * frame_16, Eight_0 * blended_0)
{
    uint _S93 = 256U + splat_2;
    float2  rest_0 = asfloat_0((*&splat_words_0)[splat_2]);
    float3  _S94 = make_float3 (float2 {(*&staged_0)[_S93].z, (*&staged_0)[_S93].w}.x, float2 {(*&staged_0)[_S93].z, (*&staged_0)[_S93].w}.y, rest_0.x);
    float _S95 = (*&staged_0)[splat_2].y;
    float _S96 = first_pixel_1.x;
    float _S97 = first_pixel_1.y;
    float first_u_0 = (*&staged_0)[splat_2].x + _S95 * _S96 + (*&staged_0)[splat_2].z * _S97;
    float v_1 = (*&staged_0)[_S93].x + (*&staged_0)[_S93].y * _S97;
    float2  u_0 = make_float2 (first_u_0, first_u_0 + _S95);
    float2  power_0 = make_float2 ((*&staged_0)[splat_2].w - v_1 * v_1) - u_0 * u_0;
    float2  _S98 = min_0(exp2_0(power_0), make_float2 (0.99000000953674316f));
    int2  _S99 = make_int2 (int(0));
    float2  _S100 = make_float2 ((float)_S99.x, (float)_S99.y);
    float2  nearness_0 = _S100;
    uint _S101 = ((LIMIT_COUNT));
    if(_S101 != 0U)
    {
        *&((&nearness_0)->x) = (*&staged_planes_0)[512U + splat_2] + (*&staged_planes_0)[splat_2] * _S96 + (*&staged_planes_0)[_S93] * _S97;
        *&((&nearness_0)->y) = nearness_0.x + (*&staged_planes_0)[splat_2];
    }
    bool _S102 = has_layer_0(0U);
    bool is_open_0;
    bool is_in_front_0;
    float _S103;
    if(_S102)
    {
        Pixels_0 pixels_1 = blended_0->a_0;
        float2  weight_0 = _S100;
        float transmittance_2 = *&((&(&pixels_1)->transmittance_0)->x);
        uint _S104 = ((LIMIT_COUNT));
        if(_S104 == 0U)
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
            _S103 = _S98.x * transmittance_2;
        }
        else
        {
            _S103 = 0.0f;
        }
        *&((&weight_0)->x) = _S103;
        float transmittance_3 = *&((&(&pixels_1)->transmittance_0)->y);
        uint _S105 = ((LIMIT_COUNT));
        if(_S105 == 0U)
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
            _S103 = _S98.y * transmittance_3;
        }
        else
        {
            _S103 = 0.0f;
        }
        *&((&weight_0)->y) = _S103;
        (&pixels_1)->red_0 = (&pixels_1)->red_0 + weight_0 * make_float2 (_S94.x);
        (&pixels_1)->green_0 = (&pixels_1)->green_0 + weight_0 * make_float2 (_S94.y);
        (&pixels_1)->blue_0 = (&pixels_1)->blue_0 + weight_0 * make_float2 (_S94.z);
        bool _S106 = ((WITH_DEPTH));
        if(_S106)
        {
            (&pixels_1)->depth_0 = (&pixels_1)->depth_0 + weight_0 * make_float2 (rest_0.y);
        }
        (&pixels_1)->transmittance_0 = (&pixels_1)->transmittance_0 - weight_0;
        Pixels_0 _S107 = pixels_1;
        blended_0->a_0 = _S107;
        Pixels_0 _S108 = pixels_1;
        bool _S109 = Pixels_is_open_0(&_S108, frame_16);
        is_open_0 = _S109;
    }
    else
    {
        is_open_0 = false;
    }
    bool _S110 = has_layer_0(1U);
    bool shows_1;
    if(_S110)
    {
        Pixels_0 pixels_2 = blended_0->b_0;
        float2  weight_1 = _S100;
        float transmittance_4 = *&((&(&pixels_2)->transmittance_0)->x);
        uint _S111 = ((LIMIT_COUNT));
        if(_S111 == 0U)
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
            _S103 = _S98.x * transmittance_4;
        }
        else
        {
            _S103 = 0.0f;
        }
        *&((&weight_1)->x) = _S103;
        float transmittance_5 = *&((&(&pixels_2)->transmittance_0)->y);
        uint _S112 = ((LIMIT_COUNT));
        if(_S112 == 0U)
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
            _S103 = _S98.y * transmittance_5;
        }
        else
        {
            _S103 = 0.0f;
        }
        *&((&weight_1)->y) = _S103;
        (&pixels_2)->red_0 = (&pixels_2)->red_0 + weight_1 * make_float2 (_S94.x);
        (&pixels_2)->green_0 = (&pixels_2)->green_0 + weight_1 * make_float2 (_S94.y);
        (&pixels_2)->blue_0 = (&pixels_2)->blue_0 + weight_1 * make_float2 (_S94.z);
        bool _S113 = ((WITH_DEPTH));
        if(_S113)
        {
            (&pixels_2)->depth_0 = (&pixels_2)->depth_0 + weight_1 * make_float2 (rest_0.y);
        }
        (&pixels_2)->transmittance_0 = (&pixels_2)->transmittance_0 - weight_1;
        Pixels_0 _S114 = pixels_2;
        blended_0->b_0 = _S114;
        if(is_open_0)
        {
            is_open_0 = true;
        }
        else
        {
            Pixels_0 _S115 = pixels_2;
            bool _S116 = Pixels_is_open_0(&_S115, frame_16);
            is_open_0 = _S116;
        }
    }
    bool _S117 = has_layer_0(2U);
    if(_S117)
    {
        Pixels_0 pixels_3 = blended_0->c_0;
        float2  weight_2 = _S100;
        float transmittance_6 = *&((&(&pixels_3)->transmittance_0)->x);
        uint _S118 = ((LIMIT_COUNT));
        if(_S118 == 0U)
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
            _S103 = _S98.x * transmittance_6;
        }
        else
        {
            _S103 = 0.0f;
        }
        *&((&weight_2)->x) = _S103;
        float transmittance_7 = *&((&(&pixels_3)->transmittance_0)->y);
        uint _S119 = ((LIMIT_COUNT));
        if(_S119 == 0U)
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
            _S103 = _S98.y * transmittance_7;
        }
        else
        {
            _S103 = 0.0f;
        }
        *&((&weight_2)->y) = _S103;
        (&pixels_3)->red_0 = (&pixels_3)->red_0 + weight_2 * make_float2 (_S94.x);
        (&pixels_3)->green_0 = (&pixels_3)->green_0 + weight_2 * make_float2 (_S94.y);
        (&pixels_3)->blue_0 = (&pixels_3)->blue_0 + weight_2 * make_float2 (_S94.z);
        bool _S120 = ((WITH_DEPTH));
        if(_S120)
        {
            (&pixels_3)->depth_0 = (&pixels_3)->depth_0 + weight_2 * make_float2 (rest_0.y);
        }
        (&pixels_3)->transmittance_0 = (&pixels_3)->transmittance_0 - weight_2;
        Pixels_0 _S121 = pixels_3;
        blended_0->c_0 = _S121;
        if(is_open_0)
        {
            is_open_0 = true;
        }
        else
        {
            Pixels_0 _S122 = pixels_3;
            bool _S123 = Pixels_is_open_0(&_S122, frame_16);
            is_open_0 = _S123;
        }
    }
    bool _S124 = has_layer_0(3U);
    if(_S124)
    {
        Pixels_0 pixels_4 = blended_0->d_0;
        float2  weight_3 = _S100;
        float transmittance_8 = *&((&(&pixels_4)->transmittance_0)->x);
        uint _S125 = ((LIMIT_COUNT));
        if(_S125 == 0U)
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
            _S103 = _S98.x * transmittance_8;
        }
        else
        {
            _S103 = 0.0f;
        }
        *&((&weight_3)->x) = _S103;
        float transmittance_9 = *&((&(&pixels_4)->transmittance_0)->y);
        uint _S126 = ((LIMIT_COUNT));
        if(_S126 == 0U)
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
            _S103 = _S98.y * transmittance_9;
        }
        else
        {
            _S103 = 0.0f;
        }
        *&((&weight_3)->y) = _S103;
        (&pixels_4)->red_0 = (&pixels_4)->red_0 + weight_3 * make_float2 (_S94.x);
        (&pixels_4)->green_0 = (&pixels_4)->green_0 + weight_3 * make_float2 (_S94.y);
        (&pixels_4)->blue_0 = (&pixels_4)->blue_0 + weight_3 * make_float2 (_S94.z);
        bool _S127 = ((WITH_DEPTH));
        if(_S127)
        {
            (&pixels_4)->depth_0 = (&pixels_4)->depth_0 + weight_3 * make_float2 (rest_0.y);
        }
        (&pixels_4)->transmittance_0 = (&pixels_4)->transmittance_0 - weight_3;
        Pixels_0 _S128 = pixels_4;
        blended_0->d_0 = _S128;
        if(is_open_0)
        {
            is_open_0 = true;
        }
        else
        {
            Pixels_0 _S129 = pixels_4;
            bool _S130 = Pixels_is_open_0(&_S129, frame_16);
            is_open_0 = _S130;
        }
    }
    return is_open_0;
}

__device__ bool blend_batch_0(uint own_mask_0, float2  first_pixel_2, FrameConstants_0 * frame_17, Eight_0 * blended_1)
{
    uint words_left_0 = 0U;
    uint _S131 = (*&masks_0)[own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S131), (1U))) << 0U);
    uint _S132 = (*&masks_0)[144U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S132), (1U))) << 1U);
    uint _S133 = (*&masks_0)[288U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S133), (1U))) << 2U);
    uint _S134 = (*&masks_0)[432U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S134), (1U))) << 3U);
    uint _S135 = (*&masks_0)[576U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S135), (1U))) << 4U);
    uint _S136 = (*&masks_0)[720U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S136), (1U))) << 5U);
    uint _S137 = (*&masks_0)[864U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S137), (1U))) << 6U);
    uint _S138 = (*&masks_0)[1008U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S138), (1U))) << 7U);
    uint bits_2 = 0U;
    bool is_open_1 = true;
    uint word_0 = 0U;
    for(;;)
    {
        bool _S139;
        if(is_open_1)
        {
            _S139 = (bits_2 | words_left_0) != 0U;
        }
        else
        {
            _S139 = false;
        }
        if(_S139)
        {
        }
        else
        {
            break;
        }
        if(bits_2 == 0U)
        {
            uint word_1 = take_highest_bit_0(&words_left_0);
            uint _S140 = (*&masks_0)[word_1 * 144U + own_mask_0];
            bits_2 = _S140;
            word_0 = word_1;
        }
        uint _S141 = 32U * word_0;
        uint _S142 = take_highest_bit_0(&bits_2);
        bool _S143 = blend_splat_0(_S141 + _S142, first_pixel_2, frame_17, blended_1);
        is_open_1 = _S143;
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
    Partial_0 _S144;
    uint _S145 = block_count_0(frame_18);
    (&_S144)->step_0 = _S145;
    (&_S144)->first_1 = frame_18->first_partial_0 + (group_3 * frame_18->layer_count_0 + layer_3) * 5U * _S145 + thread_4;
    return _S144;
}

__device__ void Partial_write_0(Partial_0 * this_2, Pixels_0 * pixels_5, RWStructuredBuffer<uint2 > lists_3)
{
    uint _S146 = this_2->first_1;
    *(&(lists_3)[this_2->first_1]) = asuint_0(pixels_5->red_0);
    uint _S147 = this_2->step_0;
    *(&(lists_3)[_S146 + this_2->step_0]) = asuint_0(pixels_5->green_0);
    *(&(lists_3)[_S146 + 2U * _S147]) = asuint_0(pixels_5->blue_0);
    *(&(lists_3)[_S146 + 3U * _S147]) = asuint_0(pixels_5->depth_0);
    *(&(lists_3)[_S146 + 4U * _S147]) = asuint_0(pixels_5->transmittance_0);
    return;
}

__device__ void write_block_0(Pixels_0 * pixels_6, Block_0 * block_3, uint layer_4, uint slab_1, FrameConstants_0 * frame_19, RWStructuredBuffer<float4 > layers_1, RWStructuredBuffer<uint> depths_1)
{
    bool _S148 = (slab_1 + 1U) == (frame_19->slab_count_0);
    uint _S149 = block_3->columns_0;
    float _S150;
    uint _S151;
    if(0U < (block_3->columns_0))
    {
        uint _S152 = Block_in_picture_0(block_3, 0U, layer_4, frame_19);
        float _S153 = *&((&pixels_6->transmittance_0)->x);
        float alpha_0 = 1.0f - *&((&pixels_6->transmittance_0)->x);
        float _S154 = *&((&pixels_6->depth_0)->x);
        float4  * _S155 = (&(layers_1)[_S152]);
        float _S156 = *&((&pixels_6->red_0)->x);
        float _S157 = *&((&pixels_6->green_0)->x);
        float _S158 = *&((&pixels_6->blue_0)->x);
        if(_S148)
        {
            _S150 = alpha_0;
        }
        else
        {
            _S150 = _S153;
        }
        *_S155 = make_float4 (_S156, _S157, _S158, _S150);
        if((frame_19->with_depth_0) != 0U)
        {
            uint * _S159 = (&(depths_1)[_S152]);
            if(!_S148)
            {
                _S151 = (F32_asuint((_S154)));
            }
            else
            {
                if(alpha_0 > 0.0f)
                {
                    _S151 = (F32_asuint((_S154 / alpha_0)));
                }
                else
                {
                    _S151 = 2139095040U;
                }
            }
            *_S159 = _S151;
        }
    }
    if(1U < _S149)
    {
        uint _S160 = Block_in_picture_0(block_3, 1U, layer_4, frame_19);
        float _S161 = *&((&pixels_6->transmittance_0)->y);
        float alpha_1 = 1.0f - *&((&pixels_6->transmittance_0)->y);
        float _S162 = *&((&pixels_6->depth_0)->y);
        float4  * _S163 = (&(layers_1)[_S160]);
        float _S164 = *&((&pixels_6->red_0)->y);
        float _S165 = *&((&pixels_6->green_0)->y);
        float _S166 = *&((&pixels_6->blue_0)->y);
        if(_S148)
        {
            _S150 = alpha_1;
        }
        else
        {
            _S150 = _S161;
        }
        *_S163 = make_float4 (_S164, _S165, _S166, _S150);
        if((frame_19->with_depth_0) != 0U)
        {
            uint * _S167 = (&(depths_1)[_S160]);
            if(!_S148)
            {
                _S151 = (F32_asuint((_S162)));
            }
            else
            {
                if(alpha_1 > 0.0f)
                {
                    _S151 = (F32_asuint((_S162 / alpha_1)));
                }
                else
                {
                    _S151 = 2139095040U;
                }
            }
            *_S167 = _S151;
        }
    }
    return;
}

extern "C" __global__ void blend_spans(uint turn_0, FrameConstants_0* frame_20, RWStructuredBuffer<uint2 > lists_4, StructuredBuffer<float4 > ellipses_1, StructuredBuffer<uint4 > falloffs_1, StructuredBuffer<uint> footprints_1, StructuredBuffer<uint> limits_0, RWStructuredBuffer<float4 > layers_2, RWStructuredBuffer<uint> depths_2, RWStructuredBuffer<uint> receipts_1)
{
    uint _S168;
    uint _S169 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint group_4 = group_index_0(blockIdx);
    uint _S170 = piece_of_0(group_4, frame_20);
    Piece_0 span_1;
    bool _S171 = find_span_0(_S170, frame_20, lists_4, &span_1);
    if(!_S171)
    {
        sign_receipt_0(_S169, blockIdx, receipts_1);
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
        uint _S172 = turn_0 + 1U;
        uint _S173 = __ldg(&frame_20->slab_count_0);
        is_open_2 = _S172 < _S173;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        sign_receipt_0(_S169, blockIdx, receipts_1);
        return;
    }
    Block_0 _S174 = Block_x24init_0((&span_1)->tile_0, group_4, _S169, frame_20);
    float2  _S175 = make_float2 (0.0f);
    Pixels_0 _S176;
    (&_S176)->red_0 = _S175;
    (&_S176)->green_0 = _S175;
    (&_S176)->blue_0 = _S175;
    (&_S176)->depth_0 = _S175;
    (&_S176)->transmittance_0 = _S175;
    (&_S176)->limit_0 = _S175;
    Pixels_0 _S177;
    (&_S177)->red_0 = _S175;
    (&_S177)->green_0 = _S175;
    (&_S177)->blue_0 = _S175;
    (&_S177)->depth_0 = _S175;
    (&_S177)->transmittance_0 = _S175;
    (&_S177)->limit_0 = _S175;
    Pixels_0 _S178;
    (&_S178)->red_0 = _S175;
    (&_S178)->green_0 = _S175;
    (&_S178)->blue_0 = _S175;
    (&_S178)->depth_0 = _S175;
    (&_S178)->transmittance_0 = _S175;
    (&_S178)->limit_0 = _S175;
    Pixels_0 _S179;
    (&_S179)->red_0 = _S175;
    (&_S179)->green_0 = _S175;
    (&_S179)->blue_0 = _S175;
    (&_S179)->depth_0 = _S175;
    (&_S179)->transmittance_0 = _S175;
    (&_S179)->limit_0 = _S175;
    Pixels_0 _S180;
    (&_S180)->red_0 = _S175;
    (&_S180)->green_0 = _S175;
    (&_S180)->blue_0 = _S175;
    (&_S180)->depth_0 = _S175;
    (&_S180)->transmittance_0 = _S175;
    (&_S180)->limit_0 = _S175;
    Pixels_0 _S181;
    (&_S181)->red_0 = _S175;
    (&_S181)->green_0 = _S175;
    (&_S181)->blue_0 = _S175;
    (&_S181)->depth_0 = _S175;
    (&_S181)->transmittance_0 = _S175;
    (&_S181)->limit_0 = _S175;
    Pixels_0 _S182;
    (&_S182)->red_0 = _S175;
    (&_S182)->green_0 = _S175;
    (&_S182)->blue_0 = _S175;
    (&_S182)->depth_0 = _S175;
    (&_S182)->transmittance_0 = _S175;
    (&_S182)->limit_0 = _S175;
    Pixels_0 _S183;
    (&_S183)->red_0 = _S175;
    (&_S183)->green_0 = _S175;
    (&_S183)->blue_0 = _S175;
    (&_S183)->depth_0 = _S175;
    (&_S183)->transmittance_0 = _S175;
    (&_S183)->limit_0 = _S175;
    Eight_0 _S184 = Eight_x24init_0(&_S176, &_S177, &_S178, &_S179, &_S180, &_S181, &_S182, &_S183);
    Eight_0 blended_2 = _S184;
    bool _S185 = has_layer_0(0U);
    if(_S185)
    {
        Block_0 _S186 = _S174;
        Pixels_0 _S187 = read_block_0(&_S186, 0U, turn_0, frame_20, layers_2, depths_2);
        Pixels_0 pixels_7 = _S187;
        Pixels_0 _S188 = _S187;
        bool _S189 = Pixels_is_open_0(&_S188, frame_20);
        if((&span_1)->is_one_of_several_0)
        {
            float2  before_0 = (&pixels_7)->transmittance_0;
            pixels_7 = Pixels_x24init_0(_S175, _S175, _S175, _S175, _S175, _S175);
            float _S190 = __ldg(&frame_20->stop_transmittance_0);
            int2  _S191 = make_int2 (int(1));
            float2  _S192 = make_float2 ((float)_S191.x, (float)_S191.y);
            int2  _S193 = make_int2 (int(0));
            float2  _S194 = make_float2 ((float)_S193.x, (float)_S193.y);
            (&pixels_7)->transmittance_0 = _slang_select(before_0 >= make_float2 (_S190), _S192,_S194);
        }
        bool _S195 = ((WITH_DEPTH));
        if(!_S195)
        {
            int2  _S196 = make_int2 (int(0));
            float2  _S197 = make_float2 ((float)_S196.x, (float)_S196.y);
            (&pixels_7)->depth_0 = _S197;
        }
        uint _S198 = ((LIMIT_COUNT));
        if(_S198 != 0U)
        {
            is_open_2 = 0U < (_S174.columns_0);
        }
        else
        {
            is_open_2 = false;
        }
        if(is_open_2)
        {
            Block_0 _S199 = _S174;
            uint _S200 = Block_in_picture_0(&_S199, 0U, 0U, frame_20);
            uint _S201 = __ldg((&(limits_0)[_S200]));
            float _S202 = nearness_of_limit_0(_S201, frame_20);
            *&((&(&pixels_7)->limit_0)->x) = _S202;
        }
        uint _S203 = ((LIMIT_COUNT));
        if(_S203 != 0U)
        {
            is_open_2 = 1U < (_S174.columns_0);
        }
        else
        {
            is_open_2 = false;
        }
        if(is_open_2)
        {
            Block_0 _S204 = _S174;
            uint _S205 = Block_in_picture_0(&_S204, 1U, 0U, frame_20);
            uint _S206 = __ldg((&(limits_0)[_S205]));
            float _S207 = nearness_of_limit_0(_S206, frame_20);
            *&((&(&pixels_7)->limit_0)->y) = _S207;
        }
        (&blended_2)->a_0 = pixels_7;
        is_open_2 = _S189;
    }
    else
    {
        is_open_2 = false;
    }
    bool _S208 = has_layer_0(1U);
    bool _S209;
    if(_S208)
    {
        Block_0 _S210 = _S174;
        Pixels_0 _S211 = read_block_0(&_S210, 1U, turn_0, frame_20, layers_2, depths_2);
        Pixels_0 pixels_8 = _S211;
        if(is_open_2)
        {
            is_open_2 = true;
        }
        else
        {
            Pixels_0 _S212 = pixels_8;
            bool _S213 = Pixels_is_open_0(&_S212, frame_20);
            is_open_2 = _S213;
        }
        if((&span_1)->is_one_of_several_0)
        {
            float2  before_1 = (&pixels_8)->transmittance_0;
            pixels_8 = Pixels_x24init_0(_S175, _S175, _S175, _S175, _S175, _S175);
            float _S214 = __ldg(&frame_20->stop_transmittance_0);
            int2  _S215 = make_int2 (int(1));
            float2  _S216 = make_float2 ((float)_S215.x, (float)_S215.y);
            int2  _S217 = make_int2 (int(0));
            float2  _S218 = make_float2 ((float)_S217.x, (float)_S217.y);
            (&pixels_8)->transmittance_0 = _slang_select(before_1 >= make_float2 (_S214), _S216,_S218);
        }
        bool _S219 = ((WITH_DEPTH));
        if(!_S219)
        {
            int2  _S220 = make_int2 (int(0));
            float2  _S221 = make_float2 ((float)_S220.x, (float)_S220.y);
            (&pixels_8)->depth_0 = _S221;
        }
        uint _S222 = ((LIMIT_COUNT));
        if(_S222 != 0U)
        {
            _S209 = 0U < (_S174.columns_0);
        }
        else
        {
            _S209 = false;
        }
        if(_S209)
        {
            Block_0 _S223 = _S174;
            uint _S224 = Block_in_picture_0(&_S223, 0U, 1U, frame_20);
            uint _S225 = __ldg((&(limits_0)[_S224]));
            float _S226 = nearness_of_limit_0(_S225, frame_20);
            *&((&(&pixels_8)->limit_0)->x) = _S226;
        }
        uint _S227 = ((LIMIT_COUNT));
        if(_S227 != 0U)
        {
            _S209 = 1U < (_S174.columns_0);
        }
        else
        {
            _S209 = false;
        }
        if(_S209)
        {
            Block_0 _S228 = _S174;
            uint _S229 = Block_in_picture_0(&_S228, 1U, 1U, frame_20);
            uint _S230 = __ldg((&(limits_0)[_S229]));
            float _S231 = nearness_of_limit_0(_S230, frame_20);
            *&((&(&pixels_8)->limit_0)->y) = _S231;
        }
        (&blended_2)->b_0 = pixels_8;
    }
    bool _S232 = has_layer_0(2U);
    if(_S232)
    {
        Block_0 _S233 = _S174;
        Pixels_0 _S234 = read_block_0(&_S233, 2U, turn_0, frame_20, layers_2, depths_2);
        Pixels_0 pixels_9 = _S234;
        if(is_open_2)
        {
            is_open_2 = true;
        }
        else
        {
            Pixels_0 _S235 = pixels_9;
            bool _S236 = Pixels_is_open_0(&_S235, frame_20);
            is_open_2 = _S236;
        }
        if((&span_1)->is_one_of_several_0)
        {
            float2  before_2 = (&pixels_9)->transmittance_0;
            pixels_9 = Pixels_x24init_0(_S175, _S175, _S175, _S175, _S175, _S175);
            float _S237 = __ldg(&frame_20->stop_transmittance_0);
            int2  _S238 = make_int2 (int(1));
            float2  _S239 = make_float2 ((float)_S238.x, (float)_S238.y);
            int2  _S240 = make_int2 (int(0));
            float2  _S241 = make_float2 ((float)_S240.x, (float)_S240.y);
            (&pixels_9)->transmittance_0 = _slang_select(before_2 >= make_float2 (_S237), _S239,_S241);
        }
        bool _S242 = ((WITH_DEPTH));
        if(!_S242)
        {
            int2  _S243 = make_int2 (int(0));
            float2  _S244 = make_float2 ((float)_S243.x, (float)_S243.y);
            (&pixels_9)->depth_0 = _S244;
        }
        uint _S245 = ((LIMIT_COUNT));
        if(_S245 != 0U)
        {
            _S209 = 0U < (_S174.columns_0);
        }
        else
        {
            _S209 = false;
        }
        if(_S209)
        {
            Block_0 _S246 = _S174;
            uint _S247 = Block_in_picture_0(&_S246, 0U, 2U, frame_20);
            uint _S248 = __ldg((&(limits_0)[_S247]));
            float _S249 = nearness_of_limit_0(_S248, frame_20);
            *&((&(&pixels_9)->limit_0)->x) = _S249;
        }
        uint _S250 = ((LIMIT_COUNT));
        if(_S250 != 0U)
        {
            _S209 = 1U < (_S174.columns_0);
        }
        else
        {
            _S209 = false;
        }
        if(_S209)
        {
            Block_0 _S251 = _S174;
            uint _S252 = Block_in_picture_0(&_S251, 1U, 2U, frame_20);
            uint _S253 = __ldg((&(limits_0)[_S252]));
            float _S254 = nearness_of_limit_0(_S253, frame_20);
            *&((&(&pixels_9)->limit_0)->y) = _S254;
        }
        (&blended_2)->c_0 = pixels_9;
    }
    bool _S255 = has_layer_0(3U);
    if(_S255)
    {
        Block_0 _S256 = _S174;
        Pixels_0 _S257 = read_block_0(&_S256, 3U, turn_0, frame_20, layers_2, depths_2);
        Pixels_0 pixels_10 = _S257;
        if(is_open_2)
        {
            is_open_2 = true;
        }
        else
        {
            Pixels_0 _S258 = pixels_10;
            bool _S259 = Pixels_is_open_0(&_S258, frame_20);
            is_open_2 = _S259;
        }
        if((&span_1)->is_one_of_several_0)
        {
            float2  before_3 = (&pixels_10)->transmittance_0;
            pixels_10 = Pixels_x24init_0(_S175, _S175, _S175, _S175, _S175, _S175);
            float _S260 = __ldg(&frame_20->stop_transmittance_0);
            int2  _S261 = make_int2 (int(1));
            float2  _S262 = make_float2 ((float)_S261.x, (float)_S261.y);
            int2  _S263 = make_int2 (int(0));
            float2  _S264 = make_float2 ((float)_S263.x, (float)_S263.y);
            (&pixels_10)->transmittance_0 = _slang_select(before_3 >= make_float2 (_S260), _S262,_S264);
        }
        bool _S265 = ((WITH_DEPTH));
        if(!_S265)
        {
            int2  _S266 = make_int2 (int(0));
            float2  _S267 = make_float2 ((float)_S266.x, (float)_S266.y);
            (&pixels_10)->depth_0 = _S267;
        }
        uint _S268 = ((LIMIT_COUNT));
        if(_S268 != 0U)
        {
            _S209 = 0U < (_S174.columns_0);
        }
        else
        {
            _S209 = false;
        }
        if(_S209)
        {
            Block_0 _S269 = _S174;
            uint _S270 = Block_in_picture_0(&_S269, 0U, 3U, frame_20);
            uint _S271 = __ldg((&(limits_0)[_S270]));
            float _S272 = nearness_of_limit_0(_S271, frame_20);
            *&((&(&pixels_10)->limit_0)->x) = _S272;
        }
        uint _S273 = ((LIMIT_COUNT));
        if(_S273 != 0U)
        {
            _S209 = 1U < (_S174.columns_0);
        }
        else
        {
            _S209 = false;
        }
        if(_S209)
        {
            Block_0 _S274 = _S174;
            uint _S275 = Block_in_picture_0(&_S274, 1U, 3U, frame_20);
            uint _S276 = __ldg((&(limits_0)[_S275]));
            float _S277 = nearness_of_limit_0(_S276, frame_20);
            *&((&(&pixels_10)->limit_0)->y) = _S277;
        }
        (&blended_2)->d_0 = pixels_10;
    }
    uint start_1 = (&span_1)->list_start_0 + (&span_1)->offset_0;
    uint _S278 = start_1 + (&span_1)->count_0;
    uint2  _S279 = region_offset_0(group_4, frame_20);
    uint _S280 = halves_of_0(_S279, frame_20);
    uint2  _S281 = block_place_0(_S169);
    uint _S282 = _S281.y * 9U + _S281.x;
    if(_S169 == 0U)
    {
        *&open_until_0 = start_1;
    }
    uint start_2 = start_1;
    for(;;)
    {
        if(start_2 < _S278)
        {
        }
        else
        {
            break;
        }
        (*&masks_0)[_S282] = 0U;
        (*&masks_0)[144U + _S282] = 0U;
        (*&masks_0)[288U + _S282] = 0U;
        (*&masks_0)[432U + _S282] = 0U;
        (*&masks_0)[576U + _S282] = 0U;
        (*&masks_0)[720U + _S282] = 0U;
        (*&masks_0)[864U + _S282] = 0U;
        (*&masks_0)[1008U + _S282] = 0U;
        barrier_0();
        uint _S283 = *&open_until_0;
        if(_S283 != start_2)
        {
            break;
        }
        Batch_0 batch_0 = pick_batch_0(start_2, _S278, _S280, _S169, lists_4);
        uint order_1 = _S169;
        for(;;)
        {
            _S168 = batch_0.count_2;
            if(order_1 < (batch_0.count_2))
            {
            }
            else
            {
                break;
            }
            uint splat_3 = splat_at_0(order_1);
            uint2  * _S284 = (&(lists_4)[(*&splat_words_0)[splat_3].x]);
            Block_0 _S285 = _S174;
            stage_splat_0(splat_3, *_S284, &_S285, frame_20, ellipses_1, falloffs_1, footprints_1);
            order_1 = order_1 + 128U;
        }
        barrier_0();
        if(((7U - _S169 / 16U) * 32U) < _S168)
        {
            fill_row_0(_S169 * 9U);
        }
        barrier_0();
        if(is_open_2)
        {
            Block_0 _S286 = _S174;
            uint2  _S287 = origin_of_0(&_S286);
            uint2  _S288 = _S174.first_pixel_0 - _S287;
            float2  _S289 = make_float2 ((float)_S288.x, (float)_S288.y);
            bool _S290 = blend_batch_0(_S282, _S289, frame_20, &blended_2);
            is_open_2 = _S290;
        }
        if(is_open_2)
        {
            *&open_until_0 = batch_0.end_0;
        }
        start_2 = batch_0.end_0;
    }
    if((_S174.columns_0) == 0U)
    {
        sign_receipt_0(_S169, blockIdx, receipts_1);
        return;
    }
    bool _S291 = has_layer_0(0U);
    if(_S291)
    {
        is_open_2 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        Partial_0 _S292 = Partial_x24init_0(group_4, _S169, 0U, frame_20);
        Partial_0 _S293 = _S292;
        Pixels_0 _S294 = (&blended_2)->a_0;
        Partial_write_0(&_S293, &_S294, lists_4);
    }
    else
    {
        bool _S295 = has_layer_0(0U);
        if(_S295)
        {
            Pixels_0 _S296 = (&blended_2)->a_0;
            Block_0 _S297 = _S174;
            write_block_0(&_S296, &_S297, 0U, turn_0, frame_20, layers_2, depths_2);
        }
    }
    bool _S298 = has_layer_0(1U);
    if(_S298)
    {
        is_open_2 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        Partial_0 _S299 = Partial_x24init_0(group_4, _S169, 1U, frame_20);
        Partial_0 _S300 = _S299;
        Pixels_0 _S301 = (&blended_2)->b_0;
        Partial_write_0(&_S300, &_S301, lists_4);
    }
    else
    {
        bool _S302 = has_layer_0(1U);
        if(_S302)
        {
            Pixels_0 _S303 = (&blended_2)->b_0;
            Block_0 _S304 = _S174;
            write_block_0(&_S303, &_S304, 1U, turn_0, frame_20, layers_2, depths_2);
        }
    }
    bool _S305 = has_layer_0(2U);
    if(_S305)
    {
        is_open_2 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        Partial_0 _S306 = Partial_x24init_0(group_4, _S169, 2U, frame_20);
        Partial_0 _S307 = _S306;
        Pixels_0 _S308 = (&blended_2)->c_0;
        Partial_write_0(&_S307, &_S308, lists_4);
    }
    else
    {
        bool _S309 = has_layer_0(2U);
        if(_S309)
        {
            Pixels_0 _S310 = (&blended_2)->c_0;
            Block_0 _S311 = _S174;
            write_block_0(&_S310, &_S311, 2U, turn_0, frame_20, layers_2, depths_2);
        }
    }
    bool _S312 = has_layer_0(3U);
    if(_S312)
    {
        is_open_2 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        Partial_0 _S313 = Partial_x24init_0(group_4, _S169, 3U, frame_20);
        Partial_0 _S314 = _S313;
        Pixels_0 _S315 = (&blended_2)->d_0;
        Partial_write_0(&_S314, &_S315, lists_4);
    }
    else
    {
        bool _S316 = has_layer_0(3U);
        if(_S316)
        {
            Pixels_0 _S317 = (&blended_2)->d_0;
            Block_0 _S318 = _S174;
            write_block_0(&_S317, &_S318, 3U, turn_0, frame_20, layers_2, depths_2);
        }
    }
    sign_receipt_0(_S169, blockIdx, receipts_1);
    return;
}

