// Written by tools/translate_kernels.py. Do not edit.

__device__ uint2  asuint_0(float2  x_0)
{
    uint2  result_0;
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
        *_slang_vector_get_element_ptr(&result_0, i_0) = (F32_asuint((_slang_vector_get_element(x_0, i_0))));
        i_0 = i_0 + int(1);
    }
    return result_0;
}

__device__ float2  min_0(float2  x_1, float2  y_0)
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
        *_slang_vector_get_element_ptr(&result_1, i_1) = (F32_min((_slang_vector_get_element(x_1, i_1)), (_slang_vector_get_element(y_0, i_1))));
        i_1 = i_1 + int(1);
    }
    return result_1;
}

__device__ float2  exp2_0(float2  x_2)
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
        *_slang_vector_get_element_ptr(&result_2, i_2) = (F32_exp2((_slang_vector_get_element(x_2, i_2))));
        i_2 = i_2 + int(1);
    }
    return result_2;
}

__device__ float clamp_0(float x_3, float minBound_0, float maxBound_0)
{
    return (F32_min(((F32_max((x_3), (minBound_0)))), (maxBound_0)));
}

__device__ float saturate_0(float x_4)
{
    return clamp_0(x_4, 0.0f, 1.0f);
}

__device__ float2  asfloat_0(uint2  x_5)
{
    float2  result_3;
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
        *_slang_vector_get_element_ptr(&result_3, i_3) = (U32_asfloat((_slang_vector_get_element(x_5, i_3))));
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

__device__ __shared__ FixedArray<uint, 257>  picked_0;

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
        if(place_0 <= 256U)
        {
            (*&picked_0)[place_0] = first_0;
        }
        place_0 = place_0 + 1U;
    }
    if((found_1 & 2U) != 0U)
    {
        if(place_0 <= 256U)
        {
            (*&picked_0)[place_0] = _S42;
        }
        place_0 = place_0 + 1U;
    }
    if((found_1 & 4U) != 0U)
    {
        if(place_0 <= 256U)
        {
            (*&picked_0)[place_0] = _S43;
        }
        place_0 = place_0 + 1U;
    }
    if((found_1 & 8U) != 0U)
    {
        if(place_0 <= 256U)
        {
            (*&picked_0)[place_0] = _S44;
        }
        place_0 = place_0 + 1U;
    }
    if((found_1 & 16U) != 0U)
    {
        if(place_0 <= 256U)
        {
            (*&picked_0)[place_0] = _S45;
        }
        place_0 = place_0 + 1U;
    }
    if((found_1 & 32U) != 0U)
    {
        if(place_0 <= 256U)
        {
            (*&picked_0)[place_0] = _S46;
        }
        place_0 = place_0 + 1U;
    }
    if((found_1 & 64U) != 0U)
    {
        if(place_0 <= 256U)
        {
            (*&picked_0)[place_0] = _S47;
        }
        place_0 = place_0 + 1U;
    }
    if((found_1 & 128U) != 0U)
    {
        if(place_0 <= 256U)
        {
            (*&picked_0)[place_0] = _S48;
        }
    }
    barrier_0();
    if(total_21 > 256U)
    {
        return Batch_x24init_0(256U, (*&picked_0)[256U]);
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

struct StagedSplats_0
{
    FixedArray<float4 , 256>  across_0;
    FixedArray<float4 , 256>  down_0;
    FixedArray<float2 , 256>  rest_0;
};

__device__ __shared__ StagedSplats_0 staged_0;

__device__ uint footprint_index_0(uint row_0, uint slot_0, FrameConstants_0 * frame_14)
{
    return row_0 * frame_14->slot_capacity_0 + slot_0;
}

struct StagedPlanes_0
{
    FixedArray<float, 256>  slope_x_0;
    FixedArray<float, 256>  slope_y_0;
    FixedArray<float, 256>  nearness_0;
};

__device__ __shared__ StagedPlanes_0 planes_0;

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
    (&staged_0)->across_0[splat_1] = make_float4 (dot_0(_S73, to_origin_0), _S73.x, _S73.y, log_opacity_1);
    (&staged_0)->down_0[splat_1] = make_float4 (vy_1 * to_origin_0.y, vy_1, float2 {colour_0.x, colour_0.y}.x, float2 {colour_0.x, colour_0.y}.y);
    (&staged_0)->rest_0[splat_1] = make_float2 (colour_0.z, depth_3);
    uint _S74 = ((LIMIT_COUNT));
    if(_S74 != 0U)
    {
        uint _S75 = footprint_index_0(3U, slot_1, frame_15);
        uint _S76 = __ldg((&(footprints_0)[_S75]));
        uint _S77 = footprint_index_0(4U, slot_1, frame_15);
        uint _S78 = __ldg((&(footprints_0)[_S77]));
        float2  slopes_0 = asfloat_0(make_uint2 (_S76, _S78));
        (&planes_0)->slope_x_0[splat_1] = slopes_0.x;
        (&planes_0)->slope_y_0[splat_1] = slopes_0.y;
        float _S79 = nearness_of_0(depth_3, frame_15);
        (&planes_0)->nearness_0[splat_1] = _S79 + dot_0(slopes_0, to_origin_0);
    }
    uint2  _S80 = block_2->region_0;
    float2  _S81 = make_float2 ((float)_S80.x, (float)_S80.y);
    float4  _S82 = make_float4 ((_S72 - (_S81 + make_float2 (0.5f))).x, (_S72 - (_S81 + make_float2 (0.5f))).y, _S73.x, _S73.y);
    uint _S83 = region_side_0(frame_15);
    mark_rows_0(_S82, vy_1, log_opacity_1, splat_1, float(_S83));
    return;
}

__device__ void fill_row_0(uint row_start_2)
{
    uint _S84 = (*&masks_0)[row_start_2];
    uint _S85 = (*&masks_0)[row_start_2 + 1U];
    uint mask_0 = _S84 ^ _S85;
    (*&masks_0)[row_start_2 + 1U] = mask_0;
    uint _S86 = (*&masks_0)[row_start_2 + 2U];
    uint mask_1 = mask_0 ^ _S86;
    (*&masks_0)[row_start_2 + 2U] = mask_1;
    uint _S87 = (*&masks_0)[row_start_2 + 3U];
    uint mask_2 = mask_1 ^ _S87;
    (*&masks_0)[row_start_2 + 3U] = mask_2;
    uint _S88 = (*&masks_0)[row_start_2 + 4U];
    uint mask_3 = mask_2 ^ _S88;
    (*&masks_0)[row_start_2 + 4U] = mask_3;
    uint _S89 = (*&masks_0)[row_start_2 + 5U];
    uint mask_4 = mask_3 ^ _S89;
    (*&masks_0)[row_start_2 + 5U] = mask_4;
    uint _S90 = (*&masks_0)[row_start_2 + 6U];
    uint mask_5 = mask_4 ^ _S90;
    (*&masks_0)[row_start_2 + 6U] = mask_5;
    uint _S91 = (*&masks_0)[row_start_2 + 7U];
    (*&masks_0)[row_start_2 + 7U] = mask_5 ^ _S91;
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
    float2  rest_1 = (&staged_0)->rest_0[splat_2];
    float3  _S92 = make_float3 (float2 {(&staged_0)->down_0[splat_2].z, (&staged_0)->down_0[splat_2].w}.x, float2 {(&staged_0)->down_0[splat_2].z, (&staged_0)->down_0[splat_2].w}.y, (&staged_0)->rest_0[splat_2].x);
    float _S93 = (&staged_0)->across_0[splat_2].y;
    float _S94 = first_pixel_1.x;
    float _S95 = first_pixel_1.y;
    float first_u_0 = (&staged_0)->across_0[splat_2].x + _S93 * _S94 + (&staged_0)->across_0[splat_2].z * _S95;
    float v_1 = (&staged_0)->down_0[splat_2].x + (&staged_0)->down_0[splat_2].y * _S95;
    float2  u_0 = make_float2 (first_u_0, first_u_0 + _S93);
    float2  power_0 = make_float2 ((&staged_0)->across_0[splat_2].w - v_1 * v_1) - u_0 * u_0;
    float2  _S96 = min_0(exp2_0(power_0), make_float2 (0.99000000953674316f));
    int2  _S97 = make_int2 (int(0));
    float2  _S98 = make_float2 ((float)_S97.x, (float)_S97.y);
    float2  nearness_1 = _S98;
    uint _S99 = ((LIMIT_COUNT));
    if(_S99 != 0U)
    {
        *&((&nearness_1)->x) = (&planes_0)->nearness_0[splat_2] + (&planes_0)->slope_x_0[splat_2] * _S94 + (&planes_0)->slope_y_0[splat_2] * _S95;
        *&((&nearness_1)->y) = nearness_1.x + (&planes_0)->slope_x_0[splat_2];
    }
    bool _S100 = has_layer_0(0U);
    bool is_open_0;
    bool is_in_front_0;
    float _S101;
    if(_S100)
    {
        Pixels_0 pixels_1 = blended_0->a_0;
        float2  weight_0 = _S98;
        float transmittance_2 = *&((&(&pixels_1)->transmittance_0)->x);
        uint _S102 = ((LIMIT_COUNT));
        if(_S102 == 0U)
        {
            is_open_0 = true;
        }
        else
        {
            is_open_0 = (*&((&nearness_1)->x)) > (*&((&(&pixels_1)->limit_0)->x));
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
            _S101 = _S96.x * transmittance_2;
        }
        else
        {
            _S101 = 0.0f;
        }
        *&((&weight_0)->x) = _S101;
        float transmittance_3 = *&((&(&pixels_1)->transmittance_0)->y);
        uint _S103 = ((LIMIT_COUNT));
        if(_S103 == 0U)
        {
            is_open_0 = true;
        }
        else
        {
            is_open_0 = (*&((&nearness_1)->y)) > (*&((&(&pixels_1)->limit_0)->y));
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
            _S101 = _S96.y * transmittance_3;
        }
        else
        {
            _S101 = 0.0f;
        }
        *&((&weight_0)->y) = _S101;
        (&pixels_1)->red_0 = (&pixels_1)->red_0 + weight_0 * make_float2 (_S92.x);
        (&pixels_1)->green_0 = (&pixels_1)->green_0 + weight_0 * make_float2 (_S92.y);
        (&pixels_1)->blue_0 = (&pixels_1)->blue_0 + weight_0 * make_float2 (_S92.z);
        bool _S104 = ((WITH_DEPTH));
        if(_S104)
        {
            (&pixels_1)->depth_0 = (&pixels_1)->depth_0 + weight_0 * make_float2 (rest_1.y);
        }
        (&pixels_1)->transmittance_0 = (&pixels_1)->transmittance_0 - weight_0;
        Pixels_0 _S105 = pixels_1;
        blended_0->a_0 = _S105;
        Pixels_0 _S106 = pixels_1;
        bool _S107 = Pixels_is_open_0(&_S106, frame_16);
        is_open_0 = _S107;
    }
    else
    {
        is_open_0 = false;
    }
    bool _S108 = has_layer_0(1U);
    bool shows_1;
    if(_S108)
    {
        Pixels_0 pixels_2 = blended_0->b_0;
        float2  weight_1 = _S98;
        float transmittance_4 = *&((&(&pixels_2)->transmittance_0)->x);
        uint _S109 = ((LIMIT_COUNT));
        if(_S109 == 0U)
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (*&((&nearness_1)->x)) > (*&((&(&pixels_2)->limit_0)->x));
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
            _S101 = _S96.x * transmittance_4;
        }
        else
        {
            _S101 = 0.0f;
        }
        *&((&weight_1)->x) = _S101;
        float transmittance_5 = *&((&(&pixels_2)->transmittance_0)->y);
        uint _S110 = ((LIMIT_COUNT));
        if(_S110 == 0U)
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (*&((&nearness_1)->y)) > (*&((&(&pixels_2)->limit_0)->y));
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
            _S101 = _S96.y * transmittance_5;
        }
        else
        {
            _S101 = 0.0f;
        }
        *&((&weight_1)->y) = _S101;
        (&pixels_2)->red_0 = (&pixels_2)->red_0 + weight_1 * make_float2 (_S92.x);
        (&pixels_2)->green_0 = (&pixels_2)->green_0 + weight_1 * make_float2 (_S92.y);
        (&pixels_2)->blue_0 = (&pixels_2)->blue_0 + weight_1 * make_float2 (_S92.z);
        bool _S111 = ((WITH_DEPTH));
        if(_S111)
        {
            (&pixels_2)->depth_0 = (&pixels_2)->depth_0 + weight_1 * make_float2 (rest_1.y);
        }
        (&pixels_2)->transmittance_0 = (&pixels_2)->transmittance_0 - weight_1;
        Pixels_0 _S112 = pixels_2;
        blended_0->b_0 = _S112;
        if(is_open_0)
        {
            is_open_0 = true;
        }
        else
        {
            Pixels_0 _S113 = pixels_2;
            bool _S114 = Pixels_is_open_0(&_S113, frame_16);
            is_open_0 = _S114;
        }
    }
    bool _S115 = has_layer_0(2U);
    if(_S115)
    {
        Pixels_0 pixels_3 = blended_0->c_0;
        float2  weight_2 = _S98;
        float transmittance_6 = *&((&(&pixels_3)->transmittance_0)->x);
        uint _S116 = ((LIMIT_COUNT));
        if(_S116 == 0U)
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (*&((&nearness_1)->x)) > (*&((&(&pixels_3)->limit_0)->x));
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
            _S101 = _S96.x * transmittance_6;
        }
        else
        {
            _S101 = 0.0f;
        }
        *&((&weight_2)->x) = _S101;
        float transmittance_7 = *&((&(&pixels_3)->transmittance_0)->y);
        uint _S117 = ((LIMIT_COUNT));
        if(_S117 == 0U)
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (*&((&nearness_1)->y)) > (*&((&(&pixels_3)->limit_0)->y));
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
            _S101 = _S96.y * transmittance_7;
        }
        else
        {
            _S101 = 0.0f;
        }
        *&((&weight_2)->y) = _S101;
        (&pixels_3)->red_0 = (&pixels_3)->red_0 + weight_2 * make_float2 (_S92.x);
        (&pixels_3)->green_0 = (&pixels_3)->green_0 + weight_2 * make_float2 (_S92.y);
        (&pixels_3)->blue_0 = (&pixels_3)->blue_0 + weight_2 * make_float2 (_S92.z);
        bool _S118 = ((WITH_DEPTH));
        if(_S118)
        {
            (&pixels_3)->depth_0 = (&pixels_3)->depth_0 + weight_2 * make_float2 (rest_1.y);
        }
        (&pixels_3)->transmittance_0 = (&pixels_3)->transmittance_0 - weight_2;
        Pixels_0 _S119 = pixels_3;
        blended_0->c_0 = _S119;
        if(is_open_0)
        {
            is_open_0 = true;
        }
        else
        {
            Pixels_0 _S120 = pixels_3;
            bool _S121 = Pixels_is_open_0(&_S120, frame_16);
            is_open_0 = _S121;
        }
    }
    bool _S122 = has_layer_0(3U);
    if(_S122)
    {
        Pixels_0 pixels_4 = blended_0->d_0;
        float2  weight_3 = _S98;
        float transmittance_8 = *&((&(&pixels_4)->transmittance_0)->x);
        uint _S123 = ((LIMIT_COUNT));
        if(_S123 == 0U)
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (*&((&nearness_1)->x)) > (*&((&(&pixels_4)->limit_0)->x));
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
            _S101 = _S96.x * transmittance_8;
        }
        else
        {
            _S101 = 0.0f;
        }
        *&((&weight_3)->x) = _S101;
        float transmittance_9 = *&((&(&pixels_4)->transmittance_0)->y);
        uint _S124 = ((LIMIT_COUNT));
        if(_S124 == 0U)
        {
            is_in_front_0 = true;
        }
        else
        {
            is_in_front_0 = (*&((&nearness_1)->y)) > (*&((&(&pixels_4)->limit_0)->y));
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
            _S101 = _S96.y * transmittance_9;
        }
        else
        {
            _S101 = 0.0f;
        }
        *&((&weight_3)->y) = _S101;
        (&pixels_4)->red_0 = (&pixels_4)->red_0 + weight_3 * make_float2 (_S92.x);
        (&pixels_4)->green_0 = (&pixels_4)->green_0 + weight_3 * make_float2 (_S92.y);
        (&pixels_4)->blue_0 = (&pixels_4)->blue_0 + weight_3 * make_float2 (_S92.z);
        bool _S125 = ((WITH_DEPTH));
        if(_S125)
        {
            (&pixels_4)->depth_0 = (&pixels_4)->depth_0 + weight_3 * make_float2 (rest_1.y);
        }
        (&pixels_4)->transmittance_0 = (&pixels_4)->transmittance_0 - weight_3;
        Pixels_0 _S126 = pixels_4;
        blended_0->d_0 = _S126;
        if(is_open_0)
        {
            is_open_0 = true;
        }
        else
        {
            Pixels_0 _S127 = pixels_4;
            bool _S128 = Pixels_is_open_0(&_S127, frame_16);
            is_open_0 = _S128;
        }
    }
    return is_open_0;
}

__device__ bool blend_batch_0(uint own_mask_0, float2  first_pixel_2, FrameConstants_0 * frame_17, Eight_0 * blended_1)
{
    uint words_left_0 = 0U;
    uint _S129 = (*&masks_0)[own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S129), (1U))) << 0U);
    uint _S130 = (*&masks_0)[144U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S130), (1U))) << 1U);
    uint _S131 = (*&masks_0)[288U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S131), (1U))) << 2U);
    uint _S132 = (*&masks_0)[432U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S132), (1U))) << 3U);
    uint _S133 = (*&masks_0)[576U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S133), (1U))) << 4U);
    uint _S134 = (*&masks_0)[720U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S134), (1U))) << 5U);
    uint _S135 = (*&masks_0)[864U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S135), (1U))) << 6U);
    uint _S136 = (*&masks_0)[1008U + own_mask_0];
    words_left_0 = words_left_0 | ((U32_min((_S136), (1U))) << 7U);
    uint bits_2 = 0U;
    bool is_open_1 = true;
    uint word_0 = 0U;
    for(;;)
    {
        bool _S137;
        if(is_open_1)
        {
            _S137 = (bits_2 | words_left_0) != 0U;
        }
        else
        {
            _S137 = false;
        }
        if(_S137)
        {
        }
        else
        {
            break;
        }
        if(bits_2 == 0U)
        {
            uint word_1 = take_highest_bit_0(&words_left_0);
            uint _S138 = (*&masks_0)[word_1 * 144U + own_mask_0];
            bits_2 = _S138;
            word_0 = word_1;
        }
        uint _S139 = 32U * word_0;
        uint _S140 = take_highest_bit_0(&bits_2);
        bool _S141 = blend_splat_0(_S139 + _S140, first_pixel_2, frame_17, blended_1);
        is_open_1 = _S141;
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
    Partial_0 _S142;
    uint _S143 = block_count_0(frame_18);
    (&_S142)->step_0 = _S143;
    (&_S142)->first_1 = frame_18->first_partial_0 + (group_3 * frame_18->layer_count_0 + layer_3) * 5U * _S143 + thread_4;
    return _S142;
}

__device__ void Partial_write_0(Partial_0 * this_2, Pixels_0 * pixels_5, RWStructuredBuffer<uint2 > lists_3)
{
    uint _S144 = this_2->first_1;
    *(&(lists_3)[this_2->first_1]) = asuint_0(pixels_5->red_0);
    uint _S145 = this_2->step_0;
    *(&(lists_3)[_S144 + this_2->step_0]) = asuint_0(pixels_5->green_0);
    *(&(lists_3)[_S144 + 2U * _S145]) = asuint_0(pixels_5->blue_0);
    *(&(lists_3)[_S144 + 3U * _S145]) = asuint_0(pixels_5->depth_0);
    *(&(lists_3)[_S144 + 4U * _S145]) = asuint_0(pixels_5->transmittance_0);
    return;
}

__device__ void write_block_0(Pixels_0 * pixels_6, Block_0 * block_3, uint layer_4, uint slab_1, FrameConstants_0 * frame_19, RWStructuredBuffer<float4 > layers_1, RWStructuredBuffer<uint> depths_1)
{
    bool _S146 = (slab_1 + 1U) == (frame_19->slab_count_0);
    uint _S147 = block_3->columns_0;
    float _S148;
    uint _S149;
    if(0U < (block_3->columns_0))
    {
        uint _S150 = Block_in_picture_0(block_3, 0U, layer_4, frame_19);
        float _S151 = *&((&pixels_6->transmittance_0)->x);
        float alpha_0 = 1.0f - *&((&pixels_6->transmittance_0)->x);
        float _S152 = *&((&pixels_6->depth_0)->x);
        float4  * _S153 = (&(layers_1)[_S150]);
        float _S154 = *&((&pixels_6->red_0)->x);
        float _S155 = *&((&pixels_6->green_0)->x);
        float _S156 = *&((&pixels_6->blue_0)->x);
        if(_S146)
        {
            _S148 = alpha_0;
        }
        else
        {
            _S148 = _S151;
        }
        *_S153 = make_float4 (_S154, _S155, _S156, _S148);
        if((frame_19->with_depth_0) != 0U)
        {
            uint * _S157 = (&(depths_1)[_S150]);
            if(!_S146)
            {
                _S149 = (F32_asuint((_S152)));
            }
            else
            {
                if(alpha_0 > 0.0f)
                {
                    _S149 = (F32_asuint((_S152 / alpha_0)));
                }
                else
                {
                    _S149 = 2139095040U;
                }
            }
            *_S157 = _S149;
        }
    }
    if(1U < _S147)
    {
        uint _S158 = Block_in_picture_0(block_3, 1U, layer_4, frame_19);
        float _S159 = *&((&pixels_6->transmittance_0)->y);
        float alpha_1 = 1.0f - *&((&pixels_6->transmittance_0)->y);
        float _S160 = *&((&pixels_6->depth_0)->y);
        float4  * _S161 = (&(layers_1)[_S158]);
        float _S162 = *&((&pixels_6->red_0)->y);
        float _S163 = *&((&pixels_6->green_0)->y);
        float _S164 = *&((&pixels_6->blue_0)->y);
        if(_S146)
        {
            _S148 = alpha_1;
        }
        else
        {
            _S148 = _S159;
        }
        *_S161 = make_float4 (_S162, _S163, _S164, _S148);
        if((frame_19->with_depth_0) != 0U)
        {
            uint * _S165 = (&(depths_1)[_S158]);
            if(!_S146)
            {
                _S149 = (F32_asuint((_S160)));
            }
            else
            {
                if(alpha_1 > 0.0f)
                {
                    _S149 = (F32_asuint((_S160 / alpha_1)));
                }
                else
                {
                    _S149 = 2139095040U;
                }
            }
            *_S165 = _S149;
        }
    }
    return;
}

extern "C" __global__ void blend_spans(uint turn_0, FrameConstants_0* frame_20, RWStructuredBuffer<uint2 > lists_4, StructuredBuffer<float4 > ellipses_1, StructuredBuffer<uint4 > falloffs_1, StructuredBuffer<uint> footprints_1, StructuredBuffer<uint> limits_0, RWStructuredBuffer<float4 > layers_2, RWStructuredBuffer<uint> depths_2, RWStructuredBuffer<uint> receipts_1)
{
    uint _S166;
    uint _S167 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint group_4 = group_index_0(blockIdx);
    uint _S168 = piece_of_0(group_4, frame_20);
    Piece_0 span_1;
    bool _S169 = find_span_0(_S168, frame_20, lists_4, &span_1);
    if(!_S169)
    {
        sign_receipt_0(_S167, blockIdx, receipts_1);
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
        uint _S170 = turn_0 + 1U;
        uint _S171 = __ldg(&frame_20->slab_count_0);
        is_open_2 = _S170 < _S171;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        sign_receipt_0(_S167, blockIdx, receipts_1);
        return;
    }
    Block_0 _S172 = Block_x24init_0((&span_1)->tile_0, group_4, _S167, frame_20);
    float2  _S173 = make_float2 (0.0f);
    Pixels_0 _S174;
    (&_S174)->red_0 = _S173;
    (&_S174)->green_0 = _S173;
    (&_S174)->blue_0 = _S173;
    (&_S174)->depth_0 = _S173;
    (&_S174)->transmittance_0 = _S173;
    (&_S174)->limit_0 = _S173;
    Pixels_0 _S175;
    (&_S175)->red_0 = _S173;
    (&_S175)->green_0 = _S173;
    (&_S175)->blue_0 = _S173;
    (&_S175)->depth_0 = _S173;
    (&_S175)->transmittance_0 = _S173;
    (&_S175)->limit_0 = _S173;
    Pixels_0 _S176;
    (&_S176)->red_0 = _S173;
    (&_S176)->green_0 = _S173;
    (&_S176)->blue_0 = _S173;
    (&_S176)->depth_0 = _S173;
    (&_S176)->transmittance_0 = _S173;
    (&_S176)->limit_0 = _S173;
    Pixels_0 _S177;
    (&_S177)->red_0 = _S173;
    (&_S177)->green_0 = _S173;
    (&_S177)->blue_0 = _S173;
    (&_S177)->depth_0 = _S173;
    (&_S177)->transmittance_0 = _S173;
    (&_S177)->limit_0 = _S173;
    Pixels_0 _S178;
    (&_S178)->red_0 = _S173;
    (&_S178)->green_0 = _S173;
    (&_S178)->blue_0 = _S173;
    (&_S178)->depth_0 = _S173;
    (&_S178)->transmittance_0 = _S173;
    (&_S178)->limit_0 = _S173;
    Pixels_0 _S179;
    (&_S179)->red_0 = _S173;
    (&_S179)->green_0 = _S173;
    (&_S179)->blue_0 = _S173;
    (&_S179)->depth_0 = _S173;
    (&_S179)->transmittance_0 = _S173;
    (&_S179)->limit_0 = _S173;
    Pixels_0 _S180;
    (&_S180)->red_0 = _S173;
    (&_S180)->green_0 = _S173;
    (&_S180)->blue_0 = _S173;
    (&_S180)->depth_0 = _S173;
    (&_S180)->transmittance_0 = _S173;
    (&_S180)->limit_0 = _S173;
    Pixels_0 _S181;
    (&_S181)->red_0 = _S173;
    (&_S181)->green_0 = _S173;
    (&_S181)->blue_0 = _S173;
    (&_S181)->depth_0 = _S173;
    (&_S181)->transmittance_0 = _S173;
    (&_S181)->limit_0 = _S173;
    Eight_0 _S182 = Eight_x24init_0(&_S174, &_S175, &_S176, &_S177, &_S178, &_S179, &_S180, &_S181);
    Eight_0 blended_2 = _S182;
    bool _S183 = has_layer_0(0U);
    if(_S183)
    {
        Block_0 _S184 = _S172;
        Pixels_0 _S185 = read_block_0(&_S184, 0U, turn_0, frame_20, layers_2, depths_2);
        Pixels_0 pixels_7 = _S185;
        Pixels_0 _S186 = _S185;
        bool _S187 = Pixels_is_open_0(&_S186, frame_20);
        if((&span_1)->is_one_of_several_0)
        {
            float2  before_0 = (&pixels_7)->transmittance_0;
            pixels_7 = Pixels_x24init_0(_S173, _S173, _S173, _S173, _S173, _S173);
            float _S188 = __ldg(&frame_20->stop_transmittance_0);
            int2  _S189 = make_int2 (int(1));
            float2  _S190 = make_float2 ((float)_S189.x, (float)_S189.y);
            int2  _S191 = make_int2 (int(0));
            float2  _S192 = make_float2 ((float)_S191.x, (float)_S191.y);
            (&pixels_7)->transmittance_0 = _slang_select(before_0 >= make_float2 (_S188), _S190,_S192);
        }
        bool _S193 = ((WITH_DEPTH));
        if(!_S193)
        {
            int2  _S194 = make_int2 (int(0));
            float2  _S195 = make_float2 ((float)_S194.x, (float)_S194.y);
            (&pixels_7)->depth_0 = _S195;
        }
        uint _S196 = ((LIMIT_COUNT));
        if(_S196 != 0U)
        {
            is_open_2 = 0U < (_S172.columns_0);
        }
        else
        {
            is_open_2 = false;
        }
        if(is_open_2)
        {
            Block_0 _S197 = _S172;
            uint _S198 = Block_in_picture_0(&_S197, 0U, 0U, frame_20);
            uint _S199 = __ldg((&(limits_0)[_S198]));
            float _S200 = nearness_of_limit_0(_S199, frame_20);
            *&((&(&pixels_7)->limit_0)->x) = _S200;
        }
        uint _S201 = ((LIMIT_COUNT));
        if(_S201 != 0U)
        {
            is_open_2 = 1U < (_S172.columns_0);
        }
        else
        {
            is_open_2 = false;
        }
        if(is_open_2)
        {
            Block_0 _S202 = _S172;
            uint _S203 = Block_in_picture_0(&_S202, 1U, 0U, frame_20);
            uint _S204 = __ldg((&(limits_0)[_S203]));
            float _S205 = nearness_of_limit_0(_S204, frame_20);
            *&((&(&pixels_7)->limit_0)->y) = _S205;
        }
        (&blended_2)->a_0 = pixels_7;
        is_open_2 = _S187;
    }
    else
    {
        is_open_2 = false;
    }
    bool _S206 = has_layer_0(1U);
    bool _S207;
    if(_S206)
    {
        Block_0 _S208 = _S172;
        Pixels_0 _S209 = read_block_0(&_S208, 1U, turn_0, frame_20, layers_2, depths_2);
        Pixels_0 pixels_8 = _S209;
        if(is_open_2)
        {
            is_open_2 = true;
        }
        else
        {
            Pixels_0 _S210 = pixels_8;
            bool _S211 = Pixels_is_open_0(&_S210, frame_20);
            is_open_2 = _S211;
        }
        if((&span_1)->is_one_of_several_0)
        {
            float2  before_1 = (&pixels_8)->transmittance_0;
            pixels_8 = Pixels_x24init_0(_S173, _S173, _S173, _S173, _S173, _S173);
            float _S212 = __ldg(&frame_20->stop_transmittance_0);
            int2  _S213 = make_int2 (int(1));
            float2  _S214 = make_float2 ((float)_S213.x, (float)_S213.y);
            int2  _S215 = make_int2 (int(0));
            float2  _S216 = make_float2 ((float)_S215.x, (float)_S215.y);
            (&pixels_8)->transmittance_0 = _slang_select(before_1 >= make_float2 (_S212), _S214,_S216);
        }
        bool _S217 = ((WITH_DEPTH));
        if(!_S217)
        {
            int2  _S218 = make_int2 (int(0));
            float2  _S219 = make_float2 ((float)_S218.x, (float)_S218.y);
            (&pixels_8)->depth_0 = _S219;
        }
        uint _S220 = ((LIMIT_COUNT));
        if(_S220 != 0U)
        {
            _S207 = 0U < (_S172.columns_0);
        }
        else
        {
            _S207 = false;
        }
        if(_S207)
        {
            Block_0 _S221 = _S172;
            uint _S222 = Block_in_picture_0(&_S221, 0U, 1U, frame_20);
            uint _S223 = __ldg((&(limits_0)[_S222]));
            float _S224 = nearness_of_limit_0(_S223, frame_20);
            *&((&(&pixels_8)->limit_0)->x) = _S224;
        }
        uint _S225 = ((LIMIT_COUNT));
        if(_S225 != 0U)
        {
            _S207 = 1U < (_S172.columns_0);
        }
        else
        {
            _S207 = false;
        }
        if(_S207)
        {
            Block_0 _S226 = _S172;
            uint _S227 = Block_in_picture_0(&_S226, 1U, 1U, frame_20);
            uint _S228 = __ldg((&(limits_0)[_S227]));
            float _S229 = nearness_of_limit_0(_S228, frame_20);
            *&((&(&pixels_8)->limit_0)->y) = _S229;
        }
        (&blended_2)->b_0 = pixels_8;
    }
    bool _S230 = has_layer_0(2U);
    if(_S230)
    {
        Block_0 _S231 = _S172;
        Pixels_0 _S232 = read_block_0(&_S231, 2U, turn_0, frame_20, layers_2, depths_2);
        Pixels_0 pixels_9 = _S232;
        if(is_open_2)
        {
            is_open_2 = true;
        }
        else
        {
            Pixels_0 _S233 = pixels_9;
            bool _S234 = Pixels_is_open_0(&_S233, frame_20);
            is_open_2 = _S234;
        }
        if((&span_1)->is_one_of_several_0)
        {
            float2  before_2 = (&pixels_9)->transmittance_0;
            pixels_9 = Pixels_x24init_0(_S173, _S173, _S173, _S173, _S173, _S173);
            float _S235 = __ldg(&frame_20->stop_transmittance_0);
            int2  _S236 = make_int2 (int(1));
            float2  _S237 = make_float2 ((float)_S236.x, (float)_S236.y);
            int2  _S238 = make_int2 (int(0));
            float2  _S239 = make_float2 ((float)_S238.x, (float)_S238.y);
            (&pixels_9)->transmittance_0 = _slang_select(before_2 >= make_float2 (_S235), _S237,_S239);
        }
        bool _S240 = ((WITH_DEPTH));
        if(!_S240)
        {
            int2  _S241 = make_int2 (int(0));
            float2  _S242 = make_float2 ((float)_S241.x, (float)_S241.y);
            (&pixels_9)->depth_0 = _S242;
        }
        uint _S243 = ((LIMIT_COUNT));
        if(_S243 != 0U)
        {
            _S207 = 0U < (_S172.columns_0);
        }
        else
        {
            _S207 = false;
        }
        if(_S207)
        {
            Block_0 _S244 = _S172;
            uint _S245 = Block_in_picture_0(&_S244, 0U, 2U, frame_20);
            uint _S246 = __ldg((&(limits_0)[_S245]));
            float _S247 = nearness_of_limit_0(_S246, frame_20);
            *&((&(&pixels_9)->limit_0)->x) = _S247;
        }
        uint _S248 = ((LIMIT_COUNT));
        if(_S248 != 0U)
        {
            _S207 = 1U < (_S172.columns_0);
        }
        else
        {
            _S207 = false;
        }
        if(_S207)
        {
            Block_0 _S249 = _S172;
            uint _S250 = Block_in_picture_0(&_S249, 1U, 2U, frame_20);
            uint _S251 = __ldg((&(limits_0)[_S250]));
            float _S252 = nearness_of_limit_0(_S251, frame_20);
            *&((&(&pixels_9)->limit_0)->y) = _S252;
        }
        (&blended_2)->c_0 = pixels_9;
    }
    bool _S253 = has_layer_0(3U);
    if(_S253)
    {
        Block_0 _S254 = _S172;
        Pixels_0 _S255 = read_block_0(&_S254, 3U, turn_0, frame_20, layers_2, depths_2);
        Pixels_0 pixels_10 = _S255;
        if(is_open_2)
        {
            is_open_2 = true;
        }
        else
        {
            Pixels_0 _S256 = pixels_10;
            bool _S257 = Pixels_is_open_0(&_S256, frame_20);
            is_open_2 = _S257;
        }
        if((&span_1)->is_one_of_several_0)
        {
            float2  before_3 = (&pixels_10)->transmittance_0;
            pixels_10 = Pixels_x24init_0(_S173, _S173, _S173, _S173, _S173, _S173);
            float _S258 = __ldg(&frame_20->stop_transmittance_0);
            int2  _S259 = make_int2 (int(1));
            float2  _S260 = make_float2 ((float)_S259.x, (float)_S259.y);
            int2  _S261 = make_int2 (int(0));
            float2  _S262 = make_float2 ((float)_S261.x, (float)_S261.y);
            (&pixels_10)->transmittance_0 = _slang_select(before_3 >= make_float2 (_S258), _S260,_S262);
        }
        bool _S263 = ((WITH_DEPTH));
        if(!_S263)
        {
            int2  _S264 = make_int2 (int(0));
            float2  _S265 = make_float2 ((float)_S264.x, (float)_S264.y);
            (&pixels_10)->depth_0 = _S265;
        }
        uint _S266 = ((LIMIT_COUNT));
        if(_S266 != 0U)
        {
            _S207 = 0U < (_S172.columns_0);
        }
        else
        {
            _S207 = false;
        }
        if(_S207)
        {
            Block_0 _S267 = _S172;
            uint _S268 = Block_in_picture_0(&_S267, 0U, 3U, frame_20);
            uint _S269 = __ldg((&(limits_0)[_S268]));
            float _S270 = nearness_of_limit_0(_S269, frame_20);
            *&((&(&pixels_10)->limit_0)->x) = _S270;
        }
        uint _S271 = ((LIMIT_COUNT));
        if(_S271 != 0U)
        {
            _S207 = 1U < (_S172.columns_0);
        }
        else
        {
            _S207 = false;
        }
        if(_S207)
        {
            Block_0 _S272 = _S172;
            uint _S273 = Block_in_picture_0(&_S272, 1U, 3U, frame_20);
            uint _S274 = __ldg((&(limits_0)[_S273]));
            float _S275 = nearness_of_limit_0(_S274, frame_20);
            *&((&(&pixels_10)->limit_0)->y) = _S275;
        }
        (&blended_2)->d_0 = pixels_10;
    }
    uint start_1 = (&span_1)->list_start_0 + (&span_1)->offset_0;
    uint _S276 = start_1 + (&span_1)->count_0;
    uint2  _S277 = region_offset_0(group_4, frame_20);
    uint _S278 = halves_of_0(_S277, frame_20);
    uint2  _S279 = block_place_0(_S167);
    uint _S280 = _S279.y * 9U + _S279.x;
    if(_S167 == 0U)
    {
        *&open_until_0 = start_1;
    }
    uint start_2 = start_1;
    for(;;)
    {
        if(start_2 < _S276)
        {
        }
        else
        {
            break;
        }
        (*&masks_0)[_S280] = 0U;
        (*&masks_0)[144U + _S280] = 0U;
        (*&masks_0)[288U + _S280] = 0U;
        (*&masks_0)[432U + _S280] = 0U;
        (*&masks_0)[576U + _S280] = 0U;
        (*&masks_0)[720U + _S280] = 0U;
        (*&masks_0)[864U + _S280] = 0U;
        (*&masks_0)[1008U + _S280] = 0U;
        barrier_0();
        uint _S281 = *&open_until_0;
        if(_S281 != start_2)
        {
            break;
        }
        Batch_0 batch_0 = pick_batch_0(start_2, _S276, _S278, _S167, lists_4);
        uint index_2 = _S167;
        for(;;)
        {
            _S166 = batch_0.count_2;
            if(index_2 < (batch_0.count_2))
            {
            }
            else
            {
                break;
            }
            uint _S282 = 255U - index_2;
            uint2  * _S283 = (&(lists_4)[(*&picked_0)[index_2]]);
            Block_0 _S284 = _S172;
            stage_splat_0(_S282, *_S283, &_S284, frame_20, ellipses_1, falloffs_1, footprints_1);
            index_2 = index_2 + 128U;
        }
        barrier_0();
        if(((7U - _S167 / 16U) * 32U) < _S166)
        {
            fill_row_0(_S167 * 9U);
        }
        barrier_0();
        if(is_open_2)
        {
            Block_0 _S285 = _S172;
            uint2  _S286 = origin_of_0(&_S285);
            uint2  _S287 = _S172.first_pixel_0 - _S286;
            float2  _S288 = make_float2 ((float)_S287.x, (float)_S287.y);
            bool _S289 = blend_batch_0(_S280, _S288, frame_20, &blended_2);
            is_open_2 = _S289;
        }
        if(is_open_2)
        {
            *&open_until_0 = batch_0.end_0;
        }
        start_2 = batch_0.end_0;
    }
    if((_S172.columns_0) == 0U)
    {
        sign_receipt_0(_S167, blockIdx, receipts_1);
        return;
    }
    bool _S290 = has_layer_0(0U);
    if(_S290)
    {
        is_open_2 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        Partial_0 _S291 = Partial_x24init_0(group_4, _S167, 0U, frame_20);
        Partial_0 _S292 = _S291;
        Pixels_0 _S293 = (&blended_2)->a_0;
        Partial_write_0(&_S292, &_S293, lists_4);
    }
    else
    {
        bool _S294 = has_layer_0(0U);
        if(_S294)
        {
            Pixels_0 _S295 = (&blended_2)->a_0;
            Block_0 _S296 = _S172;
            write_block_0(&_S295, &_S296, 0U, turn_0, frame_20, layers_2, depths_2);
        }
    }
    bool _S297 = has_layer_0(1U);
    if(_S297)
    {
        is_open_2 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        Partial_0 _S298 = Partial_x24init_0(group_4, _S167, 1U, frame_20);
        Partial_0 _S299 = _S298;
        Pixels_0 _S300 = (&blended_2)->b_0;
        Partial_write_0(&_S299, &_S300, lists_4);
    }
    else
    {
        bool _S301 = has_layer_0(1U);
        if(_S301)
        {
            Pixels_0 _S302 = (&blended_2)->b_0;
            Block_0 _S303 = _S172;
            write_block_0(&_S302, &_S303, 1U, turn_0, frame_20, layers_2, depths_2);
        }
    }
    bool _S304 = has_layer_0(2U);
    if(_S304)
    {
        is_open_2 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        Partial_0 _S305 = Partial_x24init_0(group_4, _S167, 2U, frame_20);
        Partial_0 _S306 = _S305;
        Pixels_0 _S307 = (&blended_2)->c_0;
        Partial_write_0(&_S306, &_S307, lists_4);
    }
    else
    {
        bool _S308 = has_layer_0(2U);
        if(_S308)
        {
            Pixels_0 _S309 = (&blended_2)->c_0;
            Block_0 _S310 = _S172;
            write_block_0(&_S309, &_S310, 2U, turn_0, frame_20, layers_2, depths_2);
        }
    }
    bool _S311 = has_layer_0(3U);
    if(_S311)
    {
        is_open_2 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_2 = false;
    }
    if(is_open_2)
    {
        Partial_0 _S312 = Partial_x24init_0(group_4, _S167, 3U, frame_20);
        Partial_0 _S313 = _S312;
        Pixels_0 _S314 = (&blended_2)->d_0;
        Partial_write_0(&_S313, &_S314, lists_4);
    }
    else
    {
        bool _S315 = has_layer_0(3U);
        if(_S315)
        {
            Pixels_0 _S316 = (&blended_2)->d_0;
            Block_0 _S317 = _S172;
            write_block_0(&_S316, &_S317, 3U, turn_0, frame_20, layers_2, depths_2);
        }
    }
    sign_receipt_0(_S167, blockIdx, receipts_1);
    return;
}

