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

__device__ float4  max_0(float4  x_1, float4  y_1)
{
    float4  result_1;
    int i_1 = int(0);
    for(;;)
    {
        if(i_1 < int(4))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_1, i_1) = (F32_max((_slang_vector_get_element(x_1, i_1)), (_slang_vector_get_element(y_1, i_1))));
        i_1 = i_1 + int(1);
    }
    return result_1;
}

__device__ float4  exp2_0(float4  x_2)
{
    float4  result_2;
    int i_2 = int(0);
    for(;;)
    {
        if(i_2 < int(4))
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

__device__ float4  min_1(float4  x_3, float4  y_2)
{
    float4  result_3;
    int i_3 = int(0);
    for(;;)
    {
        if(i_3 < int(4))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_3, i_3) = (F32_min((_slang_vector_get_element(x_3, i_3)), (_slang_vector_get_element(y_2, i_3))));
        i_3 = i_3 + int(1);
    }
    return result_3;
}

__device__ float2  sqrt_0(float2  x_4)
{
    float2  result_4;
    int i_4 = int(0);
    for(;;)
    {
        if(i_4 < int(2))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_4, i_4) = (F32_sqrt((_slang_vector_get_element(x_4, i_4))));
        i_4 = i_4 + int(1);
    }
    return result_4;
}

__device__ float2  max_1(float2  x_5, float2  y_3)
{
    float2  result_5;
    int i_5 = int(0);
    for(;;)
    {
        if(i_5 < int(2))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_5, i_5) = (F32_max((_slang_vector_get_element(x_5, i_5)), (_slang_vector_get_element(y_3, i_5))));
        i_5 = i_5 + int(1);
    }
    return result_5;
}

__device__ float2  clamp_0(float2  x_6, float2  minBound_0, float2  maxBound_0)
{
    return min_0(max_1(x_6, minBound_0), maxBound_0);
}

__device__ float clamp_1(float x_7, float minBound_1, float maxBound_1)
{
    return (F32_min(((F32_max((x_7), (minBound_1)))), (maxBound_1)));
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

__device__ uint regions_in_tile_0(FrameConstants_0 * frame_0)
{
    int _S1;
    if((1U << (frame_0->tile_shift_0)) > 32U)
    {
        _S1 = int(4);
    }
    else
    {
        _S1 = int(1);
    }
    return uint(_S1);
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
    Piece_0 _S2;
    (&_S2)->tile_0 = tile_1;
    (&_S2)->list_start_0 = list_start_1;
    (&_S2)->length_0 = length_1;
    (&_S2)->offset_0 = offset_1;
    (&_S2)->count_0 = count_1;
    (&_S2)->is_one_of_several_0 = is_one_of_several_1;
    return _S2;
}

__device__ bool find_piece_0(uint index_0, uint size_0, uint table_0, uint table_length_0, FrameConstants_0 * frame_1, RWStructuredBuffer<uint2 > lists_0, Piece_0 * piece_0)
{
    *piece_0 = Piece_x24init_0(0U, 0U, 0U, 0U, 0U, false);
    bool is_in_table_0 = index_0 < table_length_0;
    bool _S3;
    if(((*(&(lists_0)[0U])).x) == 0U)
    {
        _S3 = true;
    }
    else
    {
        _S3 = index_0 >= (table_length_0 + frame_1->end_tile_0 - frame_1->first_tile_0);
    }
    if(_S3)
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
        entry_0 = make_uint2 (frame_1->first_tile_0 + index_0 - table_length_0, 0U);
    }
    uint _S4 = entry_0.x;
    uint2  * _S5 = (&(lists_0)[2U + _S4]);
    uint _S6 = (*_S5).y;
    uint _S7 = entry_0.y * size_0;
    *piece_0 = Piece_x24init_0(_S4, (*_S5).x, _S6, _S7, (U32_min((_S6 - _S7), (size_0))), is_in_table_0);
    if(is_in_table_0)
    {
        _S3 = true;
    }
    else
    {
        _S3 = _S6 <= size_0;
    }
    return _S3;
}

__device__ bool find_span_0(uint index_1, FrameConstants_0 * frame_2, RWStructuredBuffer<uint2 > lists_1, Piece_0 * span_0)
{
    bool _S8 = find_piece_0(index_1, 4096U, frame_2->first_long_span_0, (*(&(lists_1)[1U])).y, frame_2, lists_1, span_0);
    return _S8;
}

struct Block_0
{
    uint2  place_0;
    uint2  corner_0;
    uint side_0;
};

__device__ Block_0 Block_x24init_0(uint tile_2, uint group_0, uint thread_0, FrameConstants_0 * frame_3)
{
    uint2  bits_0 = make_uint2 (thread_0 >> int(1), thread_0) & make_uint2 (85U);
    uint2  bits_1 = (bits_0 | (bits_0 >> make_uint2 (int(1)))) & make_uint2 (51U);
    Block_0 _S9;
    (&_S9)->place_0 = (bits_1 | (bits_1 >> make_uint2 (int(2)))) & make_uint2 (15U);
    uint _S10 = regions_in_tile_0(frame_3);
    uint region_0 = group_0 % _S10;
    uint _S11 = frame_3->tiles_across_0;
    uint _S12 = tile_2 % frame_3->tiles_across_0;
    uint _S13 = tile_2 / _S11;
    (&_S9)->corner_0 = (make_uint2 (_S12, _S13) << make_uint2 (frame_3->tile_shift_0)) + make_uint2 (region_0 % 2U, region_0 / 2U) * make_uint2 (32U);
    (&_S9)->side_0 = (U32_min((1U << (frame_3->tile_shift_0)), (32U)));
    return _S9;
}

struct Pixels_0
{
    float4  red_0;
    float4  green_0;
    float4  blue_0;
    float4  depth_0;
    float4  transmittance_0;
    float4  limit_0;
};

__device__ Pixels_0 Pixels_x24init_0(float4  red_1, float4  green_1, float4  blue_1, float4  depth_1, float4  transmittance_1, float4  limit_1)
{
    Pixels_0 _S14;
    (&_S14)->red_0 = red_1;
    (&_S14)->green_0 = green_1;
    (&_S14)->blue_0 = blue_1;
    (&_S14)->depth_0 = depth_1;
    (&_S14)->transmittance_0 = transmittance_1;
    (&_S14)->limit_0 = limit_1;
    return _S14;
}

__device__ bool has_layer_0(uint layer_0)
{
    bool _S15;
    if(layer_0 == 0U)
    {
        _S15 = true;
    }
    else
    {
        uint _S16 = ((LIMIT_COUNT));
        _S15 = layer_0 < _S16;
    }
    return _S15;
}

__device__ uint2  Block_offset_of_0(Block_0 * this_0, uint column_0, uint row_0)
{
    return this_0->place_0 * make_uint2 (4U, 2U) + make_uint2 (column_0, row_0);
}

__device__ bool Block_shows_0(Block_0 * this_1, uint column_1, uint row_1, FrameConstants_0 * frame_4)
{
    uint2  _S17 = Block_offset_of_0(this_1, column_1, row_1);
    uint2  pixel_0 = this_1->corner_0 + _S17;
    bool _S18;
    if((U32_max((_S17.x), (_S17.y))) < (this_1->side_0))
    {
        _S18 = (pixel_0.x) < (frame_4->width_0);
    }
    else
    {
        _S18 = false;
    }
    if(_S18)
    {
        _S18 = (pixel_0.y) < (frame_4->height_0);
    }
    else
    {
        _S18 = false;
    }
    return _S18;
}

__device__ uint Block_in_picture_0(Block_0 * this_2, uint column_2, uint row_2, uint layer_1, FrameConstants_0 * frame_5)
{
    uint2  _S19 = this_2->corner_0;
    uint2  _S20 = Block_offset_of_0(this_2, column_2, row_2);
    uint2  pixel_1 = _S19 + _S20;
    return (layer_1 * frame_5->height_0 + pixel_1.y) * frame_5->width_0 + pixel_1.x;
}

__device__ Pixels_0 read_row_0(Block_0 * block_0, uint row_3, uint layer_2, uint slab_0, FrameConstants_0 * frame_6, RWStructuredBuffer<float4 > layers_0, RWStructuredBuffer<uint> depths_0)
{
    float4  _S21 = make_float4 (0.0f);
    Pixels_0 pixels_0 = Pixels_x24init_0(_S21, _S21, _S21, _S21, _S21, _S21);
    bool _S22 = Block_shows_0(block_0, 0U, row_3, frame_6);
    float4  state_0;
    bool _S23;
    if(_S22)
    {
        uint _S24 = Block_in_picture_0(block_0, 0U, row_3, layer_2, frame_6);
        float4  _S25 = make_float4 (0.0f, 0.0f, 0.0f, 1.0f);
        bool _S26 = slab_0 > 0U;
        if(_S26)
        {
            state_0 = *(&(layers_0)[_S24]);
        }
        else
        {
            state_0 = _S25;
        }
        *&((&(&pixels_0)->red_0)->x) = state_0.x;
        *&((&(&pixels_0)->green_0)->x) = state_0.y;
        *&((&(&pixels_0)->blue_0)->x) = state_0.z;
        *&((&(&pixels_0)->transmittance_0)->x) = state_0.w;
        if(_S26)
        {
            _S23 = (frame_6->with_depth_0) != 0U;
        }
        else
        {
            _S23 = false;
        }
        if(_S23)
        {
            *&((&(&pixels_0)->depth_0)->x) = (U32_asfloat((*(&(depths_0)[_S24]))));
        }
    }
    bool _S27 = Block_shows_0(block_0, 1U, row_3, frame_6);
    if(_S27)
    {
        uint _S28 = Block_in_picture_0(block_0, 1U, row_3, layer_2, frame_6);
        float4  _S29 = make_float4 (0.0f, 0.0f, 0.0f, 1.0f);
        bool _S30 = slab_0 > 0U;
        if(_S30)
        {
            state_0 = *(&(layers_0)[_S28]);
        }
        else
        {
            state_0 = _S29;
        }
        *&((&(&pixels_0)->red_0)->y) = state_0.x;
        *&((&(&pixels_0)->green_0)->y) = state_0.y;
        *&((&(&pixels_0)->blue_0)->y) = state_0.z;
        *&((&(&pixels_0)->transmittance_0)->y) = state_0.w;
        if(_S30)
        {
            _S23 = (frame_6->with_depth_0) != 0U;
        }
        else
        {
            _S23 = false;
        }
        if(_S23)
        {
            *&((&(&pixels_0)->depth_0)->y) = (U32_asfloat((*(&(depths_0)[_S28]))));
        }
    }
    bool _S31 = Block_shows_0(block_0, 2U, row_3, frame_6);
    if(_S31)
    {
        uint _S32 = Block_in_picture_0(block_0, 2U, row_3, layer_2, frame_6);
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
        *&((&(&pixels_0)->red_0)->z) = state_0.x;
        *&((&(&pixels_0)->green_0)->z) = state_0.y;
        *&((&(&pixels_0)->blue_0)->z) = state_0.z;
        *&((&(&pixels_0)->transmittance_0)->z) = state_0.w;
        if(_S34)
        {
            _S23 = (frame_6->with_depth_0) != 0U;
        }
        else
        {
            _S23 = false;
        }
        if(_S23)
        {
            *&((&(&pixels_0)->depth_0)->z) = (U32_asfloat((*(&(depths_0)[_S32]))));
        }
    }
    bool _S35 = Block_shows_0(block_0, 3U, row_3, frame_6);
    if(_S35)
    {
        uint _S36 = Block_in_picture_0(block_0, 3U, row_3, layer_2, frame_6);
        float4  _S37 = make_float4 (0.0f, 0.0f, 0.0f, 1.0f);
        bool _S38 = slab_0 > 0U;
        if(_S38)
        {
            state_0 = *(&(layers_0)[_S36]);
        }
        else
        {
            state_0 = _S37;
        }
        *&((&(&pixels_0)->red_0)->w) = state_0.x;
        *&((&(&pixels_0)->green_0)->w) = state_0.y;
        *&((&(&pixels_0)->blue_0)->w) = state_0.z;
        *&((&(&pixels_0)->transmittance_0)->w) = state_0.w;
        if(_S38)
        {
            _S23 = (frame_6->with_depth_0) != 0U;
        }
        else
        {
            _S23 = false;
        }
        if(_S23)
        {
            *&((&(&pixels_0)->depth_0)->w) = (U32_asfloat((*(&(depths_0)[_S36]))));
        }
    }
    return pixels_0;
}

__device__ bool is_finite_0(uint float_bits_0)
{
    return (float_bits_0 & 2139095040U) != 2139095040U;
}

__device__ float nearness_of_0(float depth_2, FrameConstants_0 * frame_7)
{
    float _S39;
    if((frame_7->orthographic_0) != 0U)
    {
        _S39 = - depth_2;
    }
    else
    {
        _S39 = 1.0f / (F32_max((depth_2), (1.00000000317107685e-30f)));
    }
    return _S39;
}

__device__ float nearness_of_limit_0(uint bits_2, FrameConstants_0 * frame_8)
{
    if(is_finite_0(bits_2))
    {
        float _S40 = nearness_of_0((U32_asfloat((bits_2))), frame_8);
        return _S40;
    }
    float _S41;
    if(bits_2 == 4286578688U)
    {
        _S41 = 3.00000000549775576e+38f;
    }
    else
    {
        _S41 = -3.00000000549775576e+38f;
    }
    return _S41;
}

__device__ __shared__ uint open_after_0;

__device__ uint divide_up_0(uint dividend_0, uint divisor_0)
{
    uint _S42 = (dividend_0 + (divisor_0 - 1U)) / divisor_0;
    return _S42;
}

__device__ __shared__ FixedArray<uint, 1152>  masks_0;

__device__ void barrier_0()
{
    __syncthreads();
    return;
}

__device__ __shared__ FixedArray<float4 , 256>  batch_ellipses_0;

__device__ __shared__ FixedArray<float4 , 256>  batch_falloffs_0;

__device__ __shared__ FixedArray<float4 , 256>  batch_colours_0;

__device__ uint2  blocks_between_0(float low_0, float high_0, float block_size_0, float count_2)
{
    return make_uint2 (uint((F32_ceil((clamp_1((low_0 + 1.0f) / block_size_0 - 1.0f, 0.0f, count_2))))), uint(clamp_1(high_0 / block_size_0 + 1.0f, 0.0f, count_2)));
}

__device__ void mark_rows_0(float4  ellipse_0, float4  falloff_0, uint splat_0, float side_1)
{
    float vy_0 = falloff_0.x;
    float _S43 = (F32_max((falloff_0.y - -7.99435329437255859f), (0.0f)));
    float width_1 = 1.0f / ellipse_0.z;
    float height_1 = 1.0f / vy_0;
    float lean_0 = - ellipse_0.w * width_1;
    float reach_y_0 = (F32_sqrt((_S43))) * height_1 + 0.01999999955296516f;
    float tilt_0 = lean_0 * height_1;
    float _S44 = height_1 * tilt_0 * (F32_sqrt((_S43 / (tilt_0 * tilt_0 + width_1 * width_1))));
    float _S45 = ellipse_0.y;
    uint2  rows_0 = blocks_between_0(_S45 - reach_y_0, _S45 + reach_y_0, 2.0f, side_1 / 2.0f);
    uint row_4 = rows_0.x;
    for(;;)
    {
        if(row_4 < (rows_0.y))
        {
        }
        else
        {
            break;
        }
        float top_0 = float(2U * row_4) - _S45;
        float2  dy_0 = clamp_0(make_float2 (- _S44, _S44), make_float2 (top_0), make_float2 (top_0 + 1.0f));
        float2  v_0 = dy_0 * make_float2 (vy_0);
        float2  middles_0 = make_float2 (ellipse_0.x) + make_float2 (lean_0) * dy_0;
        int2  _S46 = make_int2 (int(0));
        float2  _S47 = make_float2 ((float)_S46.x, (float)_S46.y);
        float2  half_widths_0 = make_float2 (width_1) * sqrt_0(max_1(make_float2 (_S43) - v_0 * v_0, _S47)) + make_float2 (0.01999999955296516f);
        uint2  columns_0 = blocks_between_0(middles_0.x - half_widths_0.x, middles_0.y + half_widths_0.y, 4.0f, side_1 / 4.0f);
        uint _S48 = columns_0.x;
        uint _S49 = columns_0.y;
        if(_S48 < _S49)
        {
            uint row_start_0 = splat_0 / 32U * 144U + row_4 * 9U;
            uint bit_0 = 1U << (splat_0 % 32U);
            uint _S50 = atomicXor(&(*&masks_0)[row_start_0 + _S48], bit_0);
            uint _S51 = atomicXor(&(*&masks_0)[row_start_0 + _S49], bit_0);
        }
        row_4 = row_4 + 1U;
    }
    return;
}

__device__ void fill_row_0(uint row_start_1)
{
    uint _S52 = (*&masks_0)[row_start_1];
    uint _S53 = (*&masks_0)[row_start_1 + 1U];
    uint mask_0 = _S52 ^ _S53;
    (*&masks_0)[row_start_1 + 1U] = mask_0;
    uint _S54 = (*&masks_0)[row_start_1 + 2U];
    uint mask_1 = mask_0 ^ _S54;
    (*&masks_0)[row_start_1 + 2U] = mask_1;
    uint _S55 = (*&masks_0)[row_start_1 + 3U];
    uint mask_2 = mask_1 ^ _S55;
    (*&masks_0)[row_start_1 + 3U] = mask_2;
    uint _S56 = (*&masks_0)[row_start_1 + 4U];
    uint mask_3 = mask_2 ^ _S56;
    (*&masks_0)[row_start_1 + 4U] = mask_3;
    uint _S57 = (*&masks_0)[row_start_1 + 5U];
    uint mask_4 = mask_3 ^ _S57;
    (*&masks_0)[row_start_1 + 5U] = mask_4;
    uint _S58 = (*&masks_0)[row_start_1 + 6U];
    uint mask_5 = mask_4 ^ _S58;
    (*&masks_0)[row_start_1 + 6U] = mask_5;
    uint _S59 = (*&masks_0)[row_start_1 + 7U];
    (*&masks_0)[row_start_1 + 7U] = mask_5 ^ _S59;
    return;
}

__device__ bool blend_splat_0(uint splat_1, float2  first_pixel_0, FrameConstants_0 * frame_9, FixedArray<FixedArray<Pixels_0, 2> , 4>  * blended_0)
{
    float4  _S60 = (*&batch_falloffs_0)[splat_1];
    float4  _S61 = (*&batch_colours_0)[splat_1];
    float4  _S62 = make_float4 (first_pixel_0.x) + make_float4 (0.0f, 1.0f, 2.0f, 3.0f) - make_float4 ((*&batch_ellipses_0)[splat_1].x);
    int4  _S63 = make_int4 (int(0));
    float4  _S64 = make_float4 ((float)_S63.x, (float)_S63.y, (float)_S63.z, (float)_S63.w);
    float _S65 = first_pixel_0.y;
    float _S66 = (*&batch_ellipses_0)[splat_1].y;
    float dy_1 = _S65 - _S66;
    float _S67 = (*&batch_falloffs_0)[splat_1].x;
    float v_1 = _S67 * dy_1;
    float4  _S68 = make_float4 ((*&batch_ellipses_0)[splat_1].z) * _S62;
    float _S69 = (*&batch_ellipses_0)[splat_1].w;
    float4  u_0 = _S68 + make_float4 (_S69 * dy_1);
    float _S70 = (*&batch_falloffs_0)[splat_1].y;
    float4  power_0 = make_float4 (_S70 - v_1 * v_1) - u_0 * u_0;
    float4  _S71 = make_float4 (-0.01449956931173801f);
    float4  _S72 = make_float4 (0.0f);
    float4  _S73 = _slang_select(power_0 >= make_float4 (-7.99435329437255859f), exp2_0(min_1(power_0, _S71)),_S72);
    float _S74 = (*&batch_colours_0)[splat_1].w;
    float _S75 = nearness_of_0(_S74, frame_9);
    float _S76 = _S60.w;
    float4  _S77 = make_float4 (_S60.z) * _S62;
    float4  _S78 = make_float4 (_S75 + _S76 * dy_1) + _S77;
    bool _S79 = has_layer_0(0U);
    float4  most_transmittance_0;
    if(_S79)
    {
        Pixels_0 pixels_1 = (*blended_0)[0U][0U];
        float4  weight_0 = _slang_select(((&pixels_1)->transmittance_0) >= make_float4 (frame_9->stop_transmittance_0), _S73 * (&pixels_1)->transmittance_0,_S72);
        uint _S80 = ((LIMIT_COUNT));
        if(_S80 != 0U)
        {
            most_transmittance_0 = _slang_select(_S78 > ((&pixels_1)->limit_0), weight_0,_S72);
        }
        else
        {
            most_transmittance_0 = weight_0;
        }
        (&pixels_1)->red_0 = (&pixels_1)->red_0 + most_transmittance_0 * make_float4 (_S61.x);
        (&pixels_1)->green_0 = (&pixels_1)->green_0 + most_transmittance_0 * make_float4 (_S61.y);
        (&pixels_1)->blue_0 = (&pixels_1)->blue_0 + most_transmittance_0 * make_float4 (_S61.z);
        (&pixels_1)->depth_0 = (&pixels_1)->depth_0 + most_transmittance_0 * make_float4 (_S74);
        float4  _S81 = (&pixels_1)->transmittance_0 - most_transmittance_0;
        (&pixels_1)->transmittance_0 = _S81;
        (*blended_0)[0U][0U] = pixels_1;
        most_transmittance_0 = max_0(_S64, _S81);
    }
    else
    {
        most_transmittance_0 = _S64;
    }
    bool _S82 = has_layer_0(1U);
    float4  weight_1;
    if(_S82)
    {
        Pixels_0 pixels_2 = (*blended_0)[1U][0U];
        float4  weight_2 = _slang_select(((&pixels_2)->transmittance_0) >= make_float4 (frame_9->stop_transmittance_0), _S73 * (&pixels_2)->transmittance_0,_S72);
        uint _S83 = ((LIMIT_COUNT));
        if(_S83 != 0U)
        {
            weight_1 = _slang_select(_S78 > ((&pixels_2)->limit_0), weight_2,_S72);
        }
        else
        {
            weight_1 = weight_2;
        }
        (&pixels_2)->red_0 = (&pixels_2)->red_0 + weight_1 * make_float4 (_S61.x);
        (&pixels_2)->green_0 = (&pixels_2)->green_0 + weight_1 * make_float4 (_S61.y);
        (&pixels_2)->blue_0 = (&pixels_2)->blue_0 + weight_1 * make_float4 (_S61.z);
        (&pixels_2)->depth_0 = (&pixels_2)->depth_0 + weight_1 * make_float4 (_S74);
        float4  _S84 = (&pixels_2)->transmittance_0 - weight_1;
        (&pixels_2)->transmittance_0 = _S84;
        (*blended_0)[1U][0U] = pixels_2;
        most_transmittance_0 = max_0(most_transmittance_0, _S84);
    }
    bool _S85 = has_layer_0(2U);
    if(_S85)
    {
        Pixels_0 pixels_3 = (*blended_0)[2U][0U];
        float4  weight_3 = _slang_select(((&pixels_3)->transmittance_0) >= make_float4 (frame_9->stop_transmittance_0), _S73 * (&pixels_3)->transmittance_0,_S72);
        uint _S86 = ((LIMIT_COUNT));
        if(_S86 != 0U)
        {
            weight_1 = _slang_select(_S78 > ((&pixels_3)->limit_0), weight_3,_S72);
        }
        else
        {
            weight_1 = weight_3;
        }
        (&pixels_3)->red_0 = (&pixels_3)->red_0 + weight_1 * make_float4 (_S61.x);
        (&pixels_3)->green_0 = (&pixels_3)->green_0 + weight_1 * make_float4 (_S61.y);
        (&pixels_3)->blue_0 = (&pixels_3)->blue_0 + weight_1 * make_float4 (_S61.z);
        (&pixels_3)->depth_0 = (&pixels_3)->depth_0 + weight_1 * make_float4 (_S74);
        float4  _S87 = (&pixels_3)->transmittance_0 - weight_1;
        (&pixels_3)->transmittance_0 = _S87;
        (*blended_0)[2U][0U] = pixels_3;
        most_transmittance_0 = max_0(most_transmittance_0, _S87);
    }
    bool _S88 = has_layer_0(3U);
    if(_S88)
    {
        Pixels_0 pixels_4 = (*blended_0)[3U][0U];
        float4  weight_4 = _slang_select(((&pixels_4)->transmittance_0) >= make_float4 (frame_9->stop_transmittance_0), _S73 * (&pixels_4)->transmittance_0,_S72);
        uint _S89 = ((LIMIT_COUNT));
        if(_S89 != 0U)
        {
            weight_1 = _slang_select(_S78 > ((&pixels_4)->limit_0), weight_4,_S72);
        }
        else
        {
            weight_1 = weight_4;
        }
        (&pixels_4)->red_0 = (&pixels_4)->red_0 + weight_1 * make_float4 (_S61.x);
        (&pixels_4)->green_0 = (&pixels_4)->green_0 + weight_1 * make_float4 (_S61.y);
        (&pixels_4)->blue_0 = (&pixels_4)->blue_0 + weight_1 * make_float4 (_S61.z);
        (&pixels_4)->depth_0 = (&pixels_4)->depth_0 + weight_1 * make_float4 (_S74);
        float4  _S90 = (&pixels_4)->transmittance_0 - weight_1;
        (&pixels_4)->transmittance_0 = _S90;
        (*blended_0)[3U][0U] = pixels_4;
        most_transmittance_0 = max_0(most_transmittance_0, _S90);
    }
    float dy_2 = _S65 + 1.0f - _S66;
    float v_2 = _S67 * dy_2;
    float4  u_1 = _S68 + make_float4 (_S69 * dy_2);
    float4  power_1 = make_float4 (_S70 - v_2 * v_2) - u_1 * u_1;
    float4  _S91 = _slang_select(power_1 >= make_float4 (-7.99435329437255859f), exp2_0(min_1(power_1, _S71)),_S72);
    float4  _S92 = make_float4 (_S75 + _S76 * dy_2) + _S77;
    bool _S93 = has_layer_0(0U);
    if(_S93)
    {
        Pixels_0 pixels_5 = (*blended_0)[0U][1U];
        float4  weight_5 = _slang_select(((&pixels_5)->transmittance_0) >= make_float4 (frame_9->stop_transmittance_0), _S91 * (&pixels_5)->transmittance_0,_S72);
        uint _S94 = ((LIMIT_COUNT));
        if(_S94 != 0U)
        {
            weight_1 = _slang_select(_S92 > ((&pixels_5)->limit_0), weight_5,_S72);
        }
        else
        {
            weight_1 = weight_5;
        }
        (&pixels_5)->red_0 = (&pixels_5)->red_0 + weight_1 * make_float4 (_S61.x);
        (&pixels_5)->green_0 = (&pixels_5)->green_0 + weight_1 * make_float4 (_S61.y);
        (&pixels_5)->blue_0 = (&pixels_5)->blue_0 + weight_1 * make_float4 (_S61.z);
        (&pixels_5)->depth_0 = (&pixels_5)->depth_0 + weight_1 * make_float4 (_S74);
        float4  _S95 = (&pixels_5)->transmittance_0 - weight_1;
        (&pixels_5)->transmittance_0 = _S95;
        (*blended_0)[0U][1U] = pixels_5;
        most_transmittance_0 = max_0(most_transmittance_0, _S95);
    }
    bool _S96 = has_layer_0(1U);
    if(_S96)
    {
        Pixels_0 pixels_6 = (*blended_0)[1U][1U];
        float4  weight_6 = _slang_select(((&pixels_6)->transmittance_0) >= make_float4 (frame_9->stop_transmittance_0), _S91 * (&pixels_6)->transmittance_0,_S72);
        uint _S97 = ((LIMIT_COUNT));
        if(_S97 != 0U)
        {
            weight_1 = _slang_select(_S92 > ((&pixels_6)->limit_0), weight_6,_S72);
        }
        else
        {
            weight_1 = weight_6;
        }
        (&pixels_6)->red_0 = (&pixels_6)->red_0 + weight_1 * make_float4 (_S61.x);
        (&pixels_6)->green_0 = (&pixels_6)->green_0 + weight_1 * make_float4 (_S61.y);
        (&pixels_6)->blue_0 = (&pixels_6)->blue_0 + weight_1 * make_float4 (_S61.z);
        (&pixels_6)->depth_0 = (&pixels_6)->depth_0 + weight_1 * make_float4 (_S74);
        float4  _S98 = (&pixels_6)->transmittance_0 - weight_1;
        (&pixels_6)->transmittance_0 = _S98;
        (*blended_0)[1U][1U] = pixels_6;
        most_transmittance_0 = max_0(most_transmittance_0, _S98);
    }
    bool _S99 = has_layer_0(2U);
    if(_S99)
    {
        Pixels_0 pixels_7 = (*blended_0)[2U][1U];
        float4  weight_7 = _slang_select(((&pixels_7)->transmittance_0) >= make_float4 (frame_9->stop_transmittance_0), _S91 * (&pixels_7)->transmittance_0,_S72);
        uint _S100 = ((LIMIT_COUNT));
        if(_S100 != 0U)
        {
            weight_1 = _slang_select(_S92 > ((&pixels_7)->limit_0), weight_7,_S72);
        }
        else
        {
            weight_1 = weight_7;
        }
        (&pixels_7)->red_0 = (&pixels_7)->red_0 + weight_1 * make_float4 (_S61.x);
        (&pixels_7)->green_0 = (&pixels_7)->green_0 + weight_1 * make_float4 (_S61.y);
        (&pixels_7)->blue_0 = (&pixels_7)->blue_0 + weight_1 * make_float4 (_S61.z);
        (&pixels_7)->depth_0 = (&pixels_7)->depth_0 + weight_1 * make_float4 (_S74);
        float4  _S101 = (&pixels_7)->transmittance_0 - weight_1;
        (&pixels_7)->transmittance_0 = _S101;
        (*blended_0)[2U][1U] = pixels_7;
        most_transmittance_0 = max_0(most_transmittance_0, _S101);
    }
    bool _S102 = has_layer_0(3U);
    if(_S102)
    {
        Pixels_0 pixels_8 = (*blended_0)[3U][1U];
        float4  weight_8 = _slang_select(((&pixels_8)->transmittance_0) >= make_float4 (frame_9->stop_transmittance_0), _S91 * (&pixels_8)->transmittance_0,_S72);
        uint _S103 = ((LIMIT_COUNT));
        if(_S103 != 0U)
        {
            weight_1 = _slang_select(_S92 > ((&pixels_8)->limit_0), weight_8,_S72);
        }
        else
        {
            weight_1 = weight_8;
        }
        (&pixels_8)->red_0 = (&pixels_8)->red_0 + weight_1 * make_float4 (_S61.x);
        (&pixels_8)->green_0 = (&pixels_8)->green_0 + weight_1 * make_float4 (_S61.y);
        (&pixels_8)->blue_0 = (&pixels_8)->blue_0 + weight_1 * make_float4 (_S61.z);
        (&pixels_8)->depth_0 = (&pixels_8)->depth_0 + weight_1 * make_float4 (_S74);
        float4  _S104 = (&pixels_8)->transmittance_0 - weight_1;
        (&pixels_8)->transmittance_0 = _S104;
        (*blended_0)[3U][1U] = pixels_8;
        most_transmittance_0 = max_0(most_transmittance_0, _S104);
    }
    float2  halves_0 = max_1(float2 {most_transmittance_0.x, most_transmittance_0.y}, float2 {most_transmittance_0.z, most_transmittance_0.w});
    return (F32_max((halves_0.x), (halves_0.y))) >= (frame_9->stop_transmittance_0);
}

__device__ uint Block_block_count_0(Block_0 * this_3)
{
    return this_3->side_0 * this_3->side_0 / 8U;
}

__device__ uint Block_in_partials_0(Block_0 * this_4, uint row_5, uint layer_3, uint group_1, uint thread_1, FrameConstants_0 * frame_10)
{
    uint _S105 = ((group_1 * frame_10->layer_count_0 + layer_3) * 2U + row_5) * 5U;
    uint _S106 = Block_block_count_0(this_4);
    return _S105 * _S106 + thread_1;
}

__device__ void write_row_0(Pixels_0 * pixels_9, Block_0 * block_1, uint row_6, uint layer_4, uint slab_1, FrameConstants_0 * frame_11, RWStructuredBuffer<float4 > layers_1, RWStructuredBuffer<uint> depths_1)
{
    bool _S107 = (slab_1 + 1U) == (frame_11->slab_count_0);
    bool _S108 = Block_shows_0(block_1, 0U, row_6, frame_11);
    float _S109;
    uint _S110;
    if(_S108)
    {
        uint _S111 = Block_in_picture_0(block_1, 0U, row_6, layer_4, frame_11);
        float _S112 = *&((&pixels_9->transmittance_0)->x);
        float alpha_0 = 1.0f - *&((&pixels_9->transmittance_0)->x);
        float _S113 = *&((&pixels_9->depth_0)->x);
        float4  * _S114 = (&(layers_1)[_S111]);
        float _S115 = *&((&pixels_9->red_0)->x);
        float _S116 = *&((&pixels_9->green_0)->x);
        float _S117 = *&((&pixels_9->blue_0)->x);
        if(_S107)
        {
            _S109 = alpha_0;
        }
        else
        {
            _S109 = _S112;
        }
        *_S114 = make_float4 (_S115, _S116, _S117, _S109);
        if((frame_11->with_depth_0) != 0U)
        {
            uint * _S118 = (&(depths_1)[_S111]);
            if(!_S107)
            {
                _S110 = (F32_asuint((_S113)));
            }
            else
            {
                if(alpha_0 > 0.0f)
                {
                    _S110 = (F32_asuint((_S113 / alpha_0)));
                }
                else
                {
                    _S110 = 2139095040U;
                }
            }
            *_S118 = _S110;
        }
    }
    bool _S119 = Block_shows_0(block_1, 1U, row_6, frame_11);
    if(_S119)
    {
        uint _S120 = Block_in_picture_0(block_1, 1U, row_6, layer_4, frame_11);
        float _S121 = *&((&pixels_9->transmittance_0)->y);
        float alpha_1 = 1.0f - *&((&pixels_9->transmittance_0)->y);
        float _S122 = *&((&pixels_9->depth_0)->y);
        float4  * _S123 = (&(layers_1)[_S120]);
        float _S124 = *&((&pixels_9->red_0)->y);
        float _S125 = *&((&pixels_9->green_0)->y);
        float _S126 = *&((&pixels_9->blue_0)->y);
        if(_S107)
        {
            _S109 = alpha_1;
        }
        else
        {
            _S109 = _S121;
        }
        *_S123 = make_float4 (_S124, _S125, _S126, _S109);
        if((frame_11->with_depth_0) != 0U)
        {
            uint * _S127 = (&(depths_1)[_S120]);
            if(!_S107)
            {
                _S110 = (F32_asuint((_S122)));
            }
            else
            {
                if(alpha_1 > 0.0f)
                {
                    _S110 = (F32_asuint((_S122 / alpha_1)));
                }
                else
                {
                    _S110 = 2139095040U;
                }
            }
            *_S127 = _S110;
        }
    }
    bool _S128 = Block_shows_0(block_1, 2U, row_6, frame_11);
    if(_S128)
    {
        uint _S129 = Block_in_picture_0(block_1, 2U, row_6, layer_4, frame_11);
        float _S130 = *&((&pixels_9->transmittance_0)->z);
        float alpha_2 = 1.0f - *&((&pixels_9->transmittance_0)->z);
        float _S131 = *&((&pixels_9->depth_0)->z);
        float4  * _S132 = (&(layers_1)[_S129]);
        float _S133 = *&((&pixels_9->red_0)->z);
        float _S134 = *&((&pixels_9->green_0)->z);
        float _S135 = *&((&pixels_9->blue_0)->z);
        if(_S107)
        {
            _S109 = alpha_2;
        }
        else
        {
            _S109 = _S130;
        }
        *_S132 = make_float4 (_S133, _S134, _S135, _S109);
        if((frame_11->with_depth_0) != 0U)
        {
            uint * _S136 = (&(depths_1)[_S129]);
            if(!_S107)
            {
                _S110 = (F32_asuint((_S131)));
            }
            else
            {
                if(alpha_2 > 0.0f)
                {
                    _S110 = (F32_asuint((_S131 / alpha_2)));
                }
                else
                {
                    _S110 = 2139095040U;
                }
            }
            *_S136 = _S110;
        }
    }
    bool _S137 = Block_shows_0(block_1, 3U, row_6, frame_11);
    if(_S137)
    {
        uint _S138 = Block_in_picture_0(block_1, 3U, row_6, layer_4, frame_11);
        float _S139 = *&((&pixels_9->transmittance_0)->w);
        float alpha_3 = 1.0f - *&((&pixels_9->transmittance_0)->w);
        float _S140 = *&((&pixels_9->depth_0)->w);
        float4  * _S141 = (&(layers_1)[_S138]);
        float _S142 = *&((&pixels_9->red_0)->w);
        float _S143 = *&((&pixels_9->green_0)->w);
        float _S144 = *&((&pixels_9->blue_0)->w);
        if(_S107)
        {
            _S109 = alpha_3;
        }
        else
        {
            _S109 = _S139;
        }
        *_S141 = make_float4 (_S142, _S143, _S144, _S109);
        if((frame_11->with_depth_0) != 0U)
        {
            uint * _S145 = (&(depths_1)[_S138]);
            if(!_S107)
            {
                _S110 = (F32_asuint((_S140)));
            }
            else
            {
                if(alpha_3 > 0.0f)
                {
                    _S110 = (F32_asuint((_S140 / alpha_3)));
                }
                else
                {
                    _S110 = 2139095040U;
                }
            }
            *_S145 = _S110;
        }
    }
    return;
}

extern "C" __global__ void blend_spans(uint turn_0, FrameConstants_0* frame_12, RWStructuredBuffer<uint2 > lists_2, StructuredBuffer<float4 > ellipses_0, StructuredBuffer<float4 > falloffs_0, StructuredBuffer<float4 > colours_0, StructuredBuffer<uint> limits_0, RWStructuredBuffer<float4 > layers_2, RWStructuredBuffer<uint> depths_2, RWStructuredBuffer<float4 > partials_0)
{
    uint _S146 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint group_2 = group_index_0(blockIdx);
    uint _S147 = regions_in_tile_0(frame_12);
    uint _S148 = group_2 / _S147;
    Piece_0 span_1;
    bool _S149 = find_span_0(_S148, frame_12, lists_2, &span_1);
    if(!_S149)
    {
        return;
    }
    Block_0 _S150 = Block_x24init_0((&span_1)->tile_0, group_2, _S146, frame_12);
    bool is_open_0;
    if(((&span_1)->count_0) == 0U)
    {
        is_open_0 = turn_0 > 0U;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        uint _S151 = turn_0 + 1U;
        uint _S152 = __ldg(&frame_12->slab_count_0);
        is_open_0 = _S151 < _S152;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        return;
    }
    FixedArray<FixedArray<Pixels_0, 2> , 4>  blended_1;
    float4  _S153 = make_float4 (0.0f);
    Pixels_0 _S154 = Pixels_x24init_0(_S153, _S153, _S153, _S153, _S153, _S153);
    Pixels_0 pixels_10 = _S154;
    bool _S155 = has_layer_0(0U);
    if(_S155)
    {
        Block_0 _S156 = _S150;
        Pixels_0 _S157 = read_row_0(&_S156, 0U, 0U, turn_0, frame_12, layers_2, depths_2);
        pixels_10 = _S157;
    }
    float4  _S158 = (&pixels_10)->transmittance_0;
    float _S159 = __ldg(&frame_12->stop_transmittance_0);
    bool4  are_open_0 = _S158 >= make_float4 (_S159);
    if(are_open_0.x)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_0.y;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_0.z;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_0.w;
    }
    if((&span_1)->is_one_of_several_0)
    {
        pixels_10 = _S154;
        int4  _S160 = make_int4 (int(1));
        float4  _S161 = make_float4 ((float)_S160.x, (float)_S160.y, (float)_S160.z, (float)_S160.w);
        int4  _S162 = make_int4 (int(0));
        float4  _S163 = make_float4 ((float)_S162.x, (float)_S162.y, (float)_S162.z, (float)_S162.w);
        (&pixels_10)->transmittance_0 = _slang_select(are_open_0, _S161,_S163);
    }
    uint _S164 = ((LIMIT_COUNT));
    bool _S165;
    if(_S164 != 0U)
    {
        bool _S166 = has_layer_0(0U);
        _S165 = _S166;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S167 = _S150;
        bool _S168 = Block_shows_0(&_S167, 0U, 0U, frame_12);
        _S165 = _S168;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S169 = _S150;
        uint _S170 = Block_in_picture_0(&_S169, 0U, 0U, 0U, frame_12);
        uint _S171 = __ldg((&(limits_0)[_S170]));
        float _S172 = nearness_of_limit_0(_S171, frame_12);
        *&((&(&pixels_10)->limit_0)->x) = _S172;
    }
    uint _S173 = ((LIMIT_COUNT));
    if(_S173 != 0U)
    {
        bool _S174 = has_layer_0(0U);
        _S165 = _S174;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S175 = _S150;
        bool _S176 = Block_shows_0(&_S175, 1U, 0U, frame_12);
        _S165 = _S176;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S177 = _S150;
        uint _S178 = Block_in_picture_0(&_S177, 1U, 0U, 0U, frame_12);
        uint _S179 = __ldg((&(limits_0)[_S178]));
        float _S180 = nearness_of_limit_0(_S179, frame_12);
        *&((&(&pixels_10)->limit_0)->y) = _S180;
    }
    uint _S181 = ((LIMIT_COUNT));
    if(_S181 != 0U)
    {
        bool _S182 = has_layer_0(0U);
        _S165 = _S182;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S183 = _S150;
        bool _S184 = Block_shows_0(&_S183, 2U, 0U, frame_12);
        _S165 = _S184;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S185 = _S150;
        uint _S186 = Block_in_picture_0(&_S185, 2U, 0U, 0U, frame_12);
        uint _S187 = __ldg((&(limits_0)[_S186]));
        float _S188 = nearness_of_limit_0(_S187, frame_12);
        *&((&(&pixels_10)->limit_0)->z) = _S188;
    }
    uint _S189 = ((LIMIT_COUNT));
    if(_S189 != 0U)
    {
        bool _S190 = has_layer_0(0U);
        _S165 = _S190;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S191 = _S150;
        bool _S192 = Block_shows_0(&_S191, 3U, 0U, frame_12);
        _S165 = _S192;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S193 = _S150;
        uint _S194 = Block_in_picture_0(&_S193, 3U, 0U, 0U, frame_12);
        uint _S195 = __ldg((&(limits_0)[_S194]));
        float _S196 = nearness_of_limit_0(_S195, frame_12);
        *&((&(&pixels_10)->limit_0)->w) = _S196;
    }
    blended_1[0U][0U] = pixels_10;
    Pixels_0 pixels_11 = _S154;
    bool _S197 = has_layer_0(0U);
    if(_S197)
    {
        Block_0 _S198 = _S150;
        Pixels_0 _S199 = read_row_0(&_S198, 1U, 0U, turn_0, frame_12, layers_2, depths_2);
        pixels_11 = _S199;
    }
    float4  _S200 = (&pixels_11)->transmittance_0;
    float _S201 = __ldg(&frame_12->stop_transmittance_0);
    bool4  are_open_1 = _S200 >= make_float4 (_S201);
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_1.x;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_1.y;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_1.z;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_1.w;
    }
    if((&span_1)->is_one_of_several_0)
    {
        pixels_11 = _S154;
        int4  _S202 = make_int4 (int(1));
        float4  _S203 = make_float4 ((float)_S202.x, (float)_S202.y, (float)_S202.z, (float)_S202.w);
        int4  _S204 = make_int4 (int(0));
        float4  _S205 = make_float4 ((float)_S204.x, (float)_S204.y, (float)_S204.z, (float)_S204.w);
        (&pixels_11)->transmittance_0 = _slang_select(are_open_1, _S203,_S205);
    }
    uint _S206 = ((LIMIT_COUNT));
    if(_S206 != 0U)
    {
        bool _S207 = has_layer_0(0U);
        _S165 = _S207;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S208 = _S150;
        bool _S209 = Block_shows_0(&_S208, 0U, 1U, frame_12);
        _S165 = _S209;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S210 = _S150;
        uint _S211 = Block_in_picture_0(&_S210, 0U, 1U, 0U, frame_12);
        uint _S212 = __ldg((&(limits_0)[_S211]));
        float _S213 = nearness_of_limit_0(_S212, frame_12);
        *&((&(&pixels_11)->limit_0)->x) = _S213;
    }
    uint _S214 = ((LIMIT_COUNT));
    if(_S214 != 0U)
    {
        bool _S215 = has_layer_0(0U);
        _S165 = _S215;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S216 = _S150;
        bool _S217 = Block_shows_0(&_S216, 1U, 1U, frame_12);
        _S165 = _S217;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S218 = _S150;
        uint _S219 = Block_in_picture_0(&_S218, 1U, 1U, 0U, frame_12);
        uint _S220 = __ldg((&(limits_0)[_S219]));
        float _S221 = nearness_of_limit_0(_S220, frame_12);
        *&((&(&pixels_11)->limit_0)->y) = _S221;
    }
    uint _S222 = ((LIMIT_COUNT));
    if(_S222 != 0U)
    {
        bool _S223 = has_layer_0(0U);
        _S165 = _S223;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S224 = _S150;
        bool _S225 = Block_shows_0(&_S224, 2U, 1U, frame_12);
        _S165 = _S225;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S226 = _S150;
        uint _S227 = Block_in_picture_0(&_S226, 2U, 1U, 0U, frame_12);
        uint _S228 = __ldg((&(limits_0)[_S227]));
        float _S229 = nearness_of_limit_0(_S228, frame_12);
        *&((&(&pixels_11)->limit_0)->z) = _S229;
    }
    uint _S230 = ((LIMIT_COUNT));
    if(_S230 != 0U)
    {
        bool _S231 = has_layer_0(0U);
        _S165 = _S231;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S232 = _S150;
        bool _S233 = Block_shows_0(&_S232, 3U, 1U, frame_12);
        _S165 = _S233;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S234 = _S150;
        uint _S235 = Block_in_picture_0(&_S234, 3U, 1U, 0U, frame_12);
        uint _S236 = __ldg((&(limits_0)[_S235]));
        float _S237 = nearness_of_limit_0(_S236, frame_12);
        *&((&(&pixels_11)->limit_0)->w) = _S237;
    }
    blended_1[0U][1U] = pixels_11;
    Pixels_0 pixels_12 = _S154;
    bool _S238 = has_layer_0(1U);
    if(_S238)
    {
        Block_0 _S239 = _S150;
        Pixels_0 _S240 = read_row_0(&_S239, 0U, 1U, turn_0, frame_12, layers_2, depths_2);
        pixels_12 = _S240;
    }
    float4  _S241 = (&pixels_12)->transmittance_0;
    float _S242 = __ldg(&frame_12->stop_transmittance_0);
    bool4  are_open_2 = _S241 >= make_float4 (_S242);
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_2.x;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_2.y;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_2.z;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_2.w;
    }
    if((&span_1)->is_one_of_several_0)
    {
        pixels_12 = _S154;
        int4  _S243 = make_int4 (int(1));
        float4  _S244 = make_float4 ((float)_S243.x, (float)_S243.y, (float)_S243.z, (float)_S243.w);
        int4  _S245 = make_int4 (int(0));
        float4  _S246 = make_float4 ((float)_S245.x, (float)_S245.y, (float)_S245.z, (float)_S245.w);
        (&pixels_12)->transmittance_0 = _slang_select(are_open_2, _S244,_S246);
    }
    uint _S247 = ((LIMIT_COUNT));
    if(_S247 != 0U)
    {
        bool _S248 = has_layer_0(1U);
        _S165 = _S248;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S249 = _S150;
        bool _S250 = Block_shows_0(&_S249, 0U, 0U, frame_12);
        _S165 = _S250;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S251 = _S150;
        uint _S252 = Block_in_picture_0(&_S251, 0U, 0U, 1U, frame_12);
        uint _S253 = __ldg((&(limits_0)[_S252]));
        float _S254 = nearness_of_limit_0(_S253, frame_12);
        *&((&(&pixels_12)->limit_0)->x) = _S254;
    }
    uint _S255 = ((LIMIT_COUNT));
    if(_S255 != 0U)
    {
        bool _S256 = has_layer_0(1U);
        _S165 = _S256;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S257 = _S150;
        bool _S258 = Block_shows_0(&_S257, 1U, 0U, frame_12);
        _S165 = _S258;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S259 = _S150;
        uint _S260 = Block_in_picture_0(&_S259, 1U, 0U, 1U, frame_12);
        uint _S261 = __ldg((&(limits_0)[_S260]));
        float _S262 = nearness_of_limit_0(_S261, frame_12);
        *&((&(&pixels_12)->limit_0)->y) = _S262;
    }
    uint _S263 = ((LIMIT_COUNT));
    if(_S263 != 0U)
    {
        bool _S264 = has_layer_0(1U);
        _S165 = _S264;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S265 = _S150;
        bool _S266 = Block_shows_0(&_S265, 2U, 0U, frame_12);
        _S165 = _S266;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S267 = _S150;
        uint _S268 = Block_in_picture_0(&_S267, 2U, 0U, 1U, frame_12);
        uint _S269 = __ldg((&(limits_0)[_S268]));
        float _S270 = nearness_of_limit_0(_S269, frame_12);
        *&((&(&pixels_12)->limit_0)->z) = _S270;
    }
    uint _S271 = ((LIMIT_COUNT));
    if(_S271 != 0U)
    {
        bool _S272 = has_layer_0(1U);
        _S165 = _S272;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S273 = _S150;
        bool _S274 = Block_shows_0(&_S273, 3U, 0U, frame_12);
        _S165 = _S274;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S275 = _S150;
        uint _S276 = Block_in_picture_0(&_S275, 3U, 0U, 1U, frame_12);
        uint _S277 = __ldg((&(limits_0)[_S276]));
        float _S278 = nearness_of_limit_0(_S277, frame_12);
        *&((&(&pixels_12)->limit_0)->w) = _S278;
    }
    blended_1[1U][0U] = pixels_12;
    Pixels_0 pixels_13 = _S154;
    bool _S279 = has_layer_0(1U);
    if(_S279)
    {
        Block_0 _S280 = _S150;
        Pixels_0 _S281 = read_row_0(&_S280, 1U, 1U, turn_0, frame_12, layers_2, depths_2);
        pixels_13 = _S281;
    }
    float4  _S282 = (&pixels_13)->transmittance_0;
    float _S283 = __ldg(&frame_12->stop_transmittance_0);
    bool4  are_open_3 = _S282 >= make_float4 (_S283);
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_3.x;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_3.y;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_3.z;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_3.w;
    }
    if((&span_1)->is_one_of_several_0)
    {
        pixels_13 = _S154;
        int4  _S284 = make_int4 (int(1));
        float4  _S285 = make_float4 ((float)_S284.x, (float)_S284.y, (float)_S284.z, (float)_S284.w);
        int4  _S286 = make_int4 (int(0));
        float4  _S287 = make_float4 ((float)_S286.x, (float)_S286.y, (float)_S286.z, (float)_S286.w);
        (&pixels_13)->transmittance_0 = _slang_select(are_open_3, _S285,_S287);
    }
    uint _S288 = ((LIMIT_COUNT));
    if(_S288 != 0U)
    {
        bool _S289 = has_layer_0(1U);
        _S165 = _S289;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S290 = _S150;
        bool _S291 = Block_shows_0(&_S290, 0U, 1U, frame_12);
        _S165 = _S291;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S292 = _S150;
        uint _S293 = Block_in_picture_0(&_S292, 0U, 1U, 1U, frame_12);
        uint _S294 = __ldg((&(limits_0)[_S293]));
        float _S295 = nearness_of_limit_0(_S294, frame_12);
        *&((&(&pixels_13)->limit_0)->x) = _S295;
    }
    uint _S296 = ((LIMIT_COUNT));
    if(_S296 != 0U)
    {
        bool _S297 = has_layer_0(1U);
        _S165 = _S297;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S298 = _S150;
        bool _S299 = Block_shows_0(&_S298, 1U, 1U, frame_12);
        _S165 = _S299;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S300 = _S150;
        uint _S301 = Block_in_picture_0(&_S300, 1U, 1U, 1U, frame_12);
        uint _S302 = __ldg((&(limits_0)[_S301]));
        float _S303 = nearness_of_limit_0(_S302, frame_12);
        *&((&(&pixels_13)->limit_0)->y) = _S303;
    }
    uint _S304 = ((LIMIT_COUNT));
    if(_S304 != 0U)
    {
        bool _S305 = has_layer_0(1U);
        _S165 = _S305;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S306 = _S150;
        bool _S307 = Block_shows_0(&_S306, 2U, 1U, frame_12);
        _S165 = _S307;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S308 = _S150;
        uint _S309 = Block_in_picture_0(&_S308, 2U, 1U, 1U, frame_12);
        uint _S310 = __ldg((&(limits_0)[_S309]));
        float _S311 = nearness_of_limit_0(_S310, frame_12);
        *&((&(&pixels_13)->limit_0)->z) = _S311;
    }
    uint _S312 = ((LIMIT_COUNT));
    if(_S312 != 0U)
    {
        bool _S313 = has_layer_0(1U);
        _S165 = _S313;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S314 = _S150;
        bool _S315 = Block_shows_0(&_S314, 3U, 1U, frame_12);
        _S165 = _S315;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S316 = _S150;
        uint _S317 = Block_in_picture_0(&_S316, 3U, 1U, 1U, frame_12);
        uint _S318 = __ldg((&(limits_0)[_S317]));
        float _S319 = nearness_of_limit_0(_S318, frame_12);
        *&((&(&pixels_13)->limit_0)->w) = _S319;
    }
    blended_1[1U][1U] = pixels_13;
    Pixels_0 pixels_14 = _S154;
    bool _S320 = has_layer_0(2U);
    if(_S320)
    {
        Block_0 _S321 = _S150;
        Pixels_0 _S322 = read_row_0(&_S321, 0U, 2U, turn_0, frame_12, layers_2, depths_2);
        pixels_14 = _S322;
    }
    float4  _S323 = (&pixels_14)->transmittance_0;
    float _S324 = __ldg(&frame_12->stop_transmittance_0);
    bool4  are_open_4 = _S323 >= make_float4 (_S324);
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_4.x;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_4.y;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_4.z;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_4.w;
    }
    if((&span_1)->is_one_of_several_0)
    {
        pixels_14 = _S154;
        int4  _S325 = make_int4 (int(1));
        float4  _S326 = make_float4 ((float)_S325.x, (float)_S325.y, (float)_S325.z, (float)_S325.w);
        int4  _S327 = make_int4 (int(0));
        float4  _S328 = make_float4 ((float)_S327.x, (float)_S327.y, (float)_S327.z, (float)_S327.w);
        (&pixels_14)->transmittance_0 = _slang_select(are_open_4, _S326,_S328);
    }
    uint _S329 = ((LIMIT_COUNT));
    if(_S329 != 0U)
    {
        bool _S330 = has_layer_0(2U);
        _S165 = _S330;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S331 = _S150;
        bool _S332 = Block_shows_0(&_S331, 0U, 0U, frame_12);
        _S165 = _S332;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S333 = _S150;
        uint _S334 = Block_in_picture_0(&_S333, 0U, 0U, 2U, frame_12);
        uint _S335 = __ldg((&(limits_0)[_S334]));
        float _S336 = nearness_of_limit_0(_S335, frame_12);
        *&((&(&pixels_14)->limit_0)->x) = _S336;
    }
    uint _S337 = ((LIMIT_COUNT));
    if(_S337 != 0U)
    {
        bool _S338 = has_layer_0(2U);
        _S165 = _S338;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S339 = _S150;
        bool _S340 = Block_shows_0(&_S339, 1U, 0U, frame_12);
        _S165 = _S340;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S341 = _S150;
        uint _S342 = Block_in_picture_0(&_S341, 1U, 0U, 2U, frame_12);
        uint _S343 = __ldg((&(limits_0)[_S342]));
        float _S344 = nearness_of_limit_0(_S343, frame_12);
        *&((&(&pixels_14)->limit_0)->y) = _S344;
    }
    uint _S345 = ((LIMIT_COUNT));
    if(_S345 != 0U)
    {
        bool _S346 = has_layer_0(2U);
        _S165 = _S346;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S347 = _S150;
        bool _S348 = Block_shows_0(&_S347, 2U, 0U, frame_12);
        _S165 = _S348;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S349 = _S150;
        uint _S350 = Block_in_picture_0(&_S349, 2U, 0U, 2U, frame_12);
        uint _S351 = __ldg((&(limits_0)[_S350]));
        float _S352 = nearness_of_limit_0(_S351, frame_12);
        *&((&(&pixels_14)->limit_0)->z) = _S352;
    }
    uint _S353 = ((LIMIT_COUNT));
    if(_S353 != 0U)
    {
        bool _S354 = has_layer_0(2U);
        _S165 = _S354;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S355 = _S150;
        bool _S356 = Block_shows_0(&_S355, 3U, 0U, frame_12);
        _S165 = _S356;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S357 = _S150;
        uint _S358 = Block_in_picture_0(&_S357, 3U, 0U, 2U, frame_12);
        uint _S359 = __ldg((&(limits_0)[_S358]));
        float _S360 = nearness_of_limit_0(_S359, frame_12);
        *&((&(&pixels_14)->limit_0)->w) = _S360;
    }
    blended_1[2U][0U] = pixels_14;
    Pixels_0 pixels_15 = _S154;
    bool _S361 = has_layer_0(2U);
    if(_S361)
    {
        Block_0 _S362 = _S150;
        Pixels_0 _S363 = read_row_0(&_S362, 1U, 2U, turn_0, frame_12, layers_2, depths_2);
        pixels_15 = _S363;
    }
    float4  _S364 = (&pixels_15)->transmittance_0;
    float _S365 = __ldg(&frame_12->stop_transmittance_0);
    bool4  are_open_5 = _S364 >= make_float4 (_S365);
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_5.x;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_5.y;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_5.z;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_5.w;
    }
    if((&span_1)->is_one_of_several_0)
    {
        pixels_15 = _S154;
        int4  _S366 = make_int4 (int(1));
        float4  _S367 = make_float4 ((float)_S366.x, (float)_S366.y, (float)_S366.z, (float)_S366.w);
        int4  _S368 = make_int4 (int(0));
        float4  _S369 = make_float4 ((float)_S368.x, (float)_S368.y, (float)_S368.z, (float)_S368.w);
        (&pixels_15)->transmittance_0 = _slang_select(are_open_5, _S367,_S369);
    }
    uint _S370 = ((LIMIT_COUNT));
    if(_S370 != 0U)
    {
        bool _S371 = has_layer_0(2U);
        _S165 = _S371;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S372 = _S150;
        bool _S373 = Block_shows_0(&_S372, 0U, 1U, frame_12);
        _S165 = _S373;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S374 = _S150;
        uint _S375 = Block_in_picture_0(&_S374, 0U, 1U, 2U, frame_12);
        uint _S376 = __ldg((&(limits_0)[_S375]));
        float _S377 = nearness_of_limit_0(_S376, frame_12);
        *&((&(&pixels_15)->limit_0)->x) = _S377;
    }
    uint _S378 = ((LIMIT_COUNT));
    if(_S378 != 0U)
    {
        bool _S379 = has_layer_0(2U);
        _S165 = _S379;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S380 = _S150;
        bool _S381 = Block_shows_0(&_S380, 1U, 1U, frame_12);
        _S165 = _S381;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S382 = _S150;
        uint _S383 = Block_in_picture_0(&_S382, 1U, 1U, 2U, frame_12);
        uint _S384 = __ldg((&(limits_0)[_S383]));
        float _S385 = nearness_of_limit_0(_S384, frame_12);
        *&((&(&pixels_15)->limit_0)->y) = _S385;
    }
    uint _S386 = ((LIMIT_COUNT));
    if(_S386 != 0U)
    {
        bool _S387 = has_layer_0(2U);
        _S165 = _S387;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S388 = _S150;
        bool _S389 = Block_shows_0(&_S388, 2U, 1U, frame_12);
        _S165 = _S389;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S390 = _S150;
        uint _S391 = Block_in_picture_0(&_S390, 2U, 1U, 2U, frame_12);
        uint _S392 = __ldg((&(limits_0)[_S391]));
        float _S393 = nearness_of_limit_0(_S392, frame_12);
        *&((&(&pixels_15)->limit_0)->z) = _S393;
    }
    uint _S394 = ((LIMIT_COUNT));
    if(_S394 != 0U)
    {
        bool _S395 = has_layer_0(2U);
        _S165 = _S395;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S396 = _S150;
        bool _S397 = Block_shows_0(&_S396, 3U, 1U, frame_12);
        _S165 = _S397;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S398 = _S150;
        uint _S399 = Block_in_picture_0(&_S398, 3U, 1U, 2U, frame_12);
        uint _S400 = __ldg((&(limits_0)[_S399]));
        float _S401 = nearness_of_limit_0(_S400, frame_12);
        *&((&(&pixels_15)->limit_0)->w) = _S401;
    }
    blended_1[2U][1U] = pixels_15;
    Pixels_0 pixels_16 = _S154;
    bool _S402 = has_layer_0(3U);
    if(_S402)
    {
        Block_0 _S403 = _S150;
        Pixels_0 _S404 = read_row_0(&_S403, 0U, 3U, turn_0, frame_12, layers_2, depths_2);
        pixels_16 = _S404;
    }
    float4  _S405 = (&pixels_16)->transmittance_0;
    float _S406 = __ldg(&frame_12->stop_transmittance_0);
    bool4  are_open_6 = _S405 >= make_float4 (_S406);
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_6.x;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_6.y;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_6.z;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_6.w;
    }
    if((&span_1)->is_one_of_several_0)
    {
        pixels_16 = _S154;
        int4  _S407 = make_int4 (int(1));
        float4  _S408 = make_float4 ((float)_S407.x, (float)_S407.y, (float)_S407.z, (float)_S407.w);
        int4  _S409 = make_int4 (int(0));
        float4  _S410 = make_float4 ((float)_S409.x, (float)_S409.y, (float)_S409.z, (float)_S409.w);
        (&pixels_16)->transmittance_0 = _slang_select(are_open_6, _S408,_S410);
    }
    uint _S411 = ((LIMIT_COUNT));
    if(_S411 != 0U)
    {
        bool _S412 = has_layer_0(3U);
        _S165 = _S412;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S413 = _S150;
        bool _S414 = Block_shows_0(&_S413, 0U, 0U, frame_12);
        _S165 = _S414;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S415 = _S150;
        uint _S416 = Block_in_picture_0(&_S415, 0U, 0U, 3U, frame_12);
        uint _S417 = __ldg((&(limits_0)[_S416]));
        float _S418 = nearness_of_limit_0(_S417, frame_12);
        *&((&(&pixels_16)->limit_0)->x) = _S418;
    }
    uint _S419 = ((LIMIT_COUNT));
    if(_S419 != 0U)
    {
        bool _S420 = has_layer_0(3U);
        _S165 = _S420;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S421 = _S150;
        bool _S422 = Block_shows_0(&_S421, 1U, 0U, frame_12);
        _S165 = _S422;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S423 = _S150;
        uint _S424 = Block_in_picture_0(&_S423, 1U, 0U, 3U, frame_12);
        uint _S425 = __ldg((&(limits_0)[_S424]));
        float _S426 = nearness_of_limit_0(_S425, frame_12);
        *&((&(&pixels_16)->limit_0)->y) = _S426;
    }
    uint _S427 = ((LIMIT_COUNT));
    if(_S427 != 0U)
    {
        bool _S428 = has_layer_0(3U);
        _S165 = _S428;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S429 = _S150;
        bool _S430 = Block_shows_0(&_S429, 2U, 0U, frame_12);
        _S165 = _S430;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S431 = _S150;
        uint _S432 = Block_in_picture_0(&_S431, 2U, 0U, 3U, frame_12);
        uint _S433 = __ldg((&(limits_0)[_S432]));
        float _S434 = nearness_of_limit_0(_S433, frame_12);
        *&((&(&pixels_16)->limit_0)->z) = _S434;
    }
    uint _S435 = ((LIMIT_COUNT));
    if(_S435 != 0U)
    {
        bool _S436 = has_layer_0(3U);
        _S165 = _S436;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S437 = _S150;
        bool _S438 = Block_shows_0(&_S437, 3U, 0U, frame_12);
        _S165 = _S438;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S439 = _S150;
        uint _S440 = Block_in_picture_0(&_S439, 3U, 0U, 3U, frame_12);
        uint _S441 = __ldg((&(limits_0)[_S440]));
        float _S442 = nearness_of_limit_0(_S441, frame_12);
        *&((&(&pixels_16)->limit_0)->w) = _S442;
    }
    blended_1[3U][0U] = pixels_16;
    Pixels_0 pixels_17 = _S154;
    bool _S443 = has_layer_0(3U);
    if(_S443)
    {
        Block_0 _S444 = _S150;
        Pixels_0 _S445 = read_row_0(&_S444, 1U, 3U, turn_0, frame_12, layers_2, depths_2);
        pixels_17 = _S445;
    }
    float4  _S446 = (&pixels_17)->transmittance_0;
    float _S447 = __ldg(&frame_12->stop_transmittance_0);
    bool4  are_open_7 = _S446 >= make_float4 (_S447);
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_7.x;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_7.y;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_7.z;
    }
    if(is_open_0)
    {
        is_open_0 = true;
    }
    else
    {
        is_open_0 = are_open_7.w;
    }
    if((&span_1)->is_one_of_several_0)
    {
        pixels_17 = _S154;
        int4  _S448 = make_int4 (int(1));
        float4  _S449 = make_float4 ((float)_S448.x, (float)_S448.y, (float)_S448.z, (float)_S448.w);
        int4  _S450 = make_int4 (int(0));
        float4  _S451 = make_float4 ((float)_S450.x, (float)_S450.y, (float)_S450.z, (float)_S450.w);
        (&pixels_17)->transmittance_0 = _slang_select(are_open_7, _S449,_S451);
    }
    uint _S452 = ((LIMIT_COUNT));
    if(_S452 != 0U)
    {
        bool _S453 = has_layer_0(3U);
        _S165 = _S453;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S454 = _S150;
        bool _S455 = Block_shows_0(&_S454, 0U, 1U, frame_12);
        _S165 = _S455;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S456 = _S150;
        uint _S457 = Block_in_picture_0(&_S456, 0U, 1U, 3U, frame_12);
        uint _S458 = __ldg((&(limits_0)[_S457]));
        float _S459 = nearness_of_limit_0(_S458, frame_12);
        *&((&(&pixels_17)->limit_0)->x) = _S459;
    }
    uint _S460 = ((LIMIT_COUNT));
    if(_S460 != 0U)
    {
        bool _S461 = has_layer_0(3U);
        _S165 = _S461;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S462 = _S150;
        bool _S463 = Block_shows_0(&_S462, 1U, 1U, frame_12);
        _S165 = _S463;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S464 = _S150;
        uint _S465 = Block_in_picture_0(&_S464, 1U, 1U, 3U, frame_12);
        uint _S466 = __ldg((&(limits_0)[_S465]));
        float _S467 = nearness_of_limit_0(_S466, frame_12);
        *&((&(&pixels_17)->limit_0)->y) = _S467;
    }
    uint _S468 = ((LIMIT_COUNT));
    if(_S468 != 0U)
    {
        bool _S469 = has_layer_0(3U);
        _S165 = _S469;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S470 = _S150;
        bool _S471 = Block_shows_0(&_S470, 2U, 1U, frame_12);
        _S165 = _S471;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S472 = _S150;
        uint _S473 = Block_in_picture_0(&_S472, 2U, 1U, 3U, frame_12);
        uint _S474 = __ldg((&(limits_0)[_S473]));
        float _S475 = nearness_of_limit_0(_S474, frame_12);
        *&((&(&pixels_17)->limit_0)->z) = _S475;
    }
    uint _S476 = ((LIMIT_COUNT));
    if(_S476 != 0U)
    {
        bool _S477 = has_layer_0(3U);
        _S165 = _S477;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S478 = _S150;
        bool _S479 = Block_shows_0(&_S478, 3U, 1U, frame_12);
        _S165 = _S479;
    }
    else
    {
        _S165 = false;
    }
    if(_S165)
    {
        Block_0 _S480 = _S150;
        uint _S481 = Block_in_picture_0(&_S480, 3U, 1U, 3U, frame_12);
        uint _S482 = __ldg((&(limits_0)[_S481]));
        float _S483 = nearness_of_limit_0(_S482, frame_12);
        *&((&(&pixels_17)->limit_0)->w) = _S483;
    }
    blended_1[3U][1U] = pixels_17;
    uint _S484 = _S150.place_0.y * 9U + _S150.place_0.x;
    if(_S146 == 0U)
    {
        *&open_after_0 = 0U;
    }
    uint batch_0 = 0U;
    for(;;)
    {
        uint _S485 = batch_0 * 256U;
        if(_S485 < ((&span_1)->count_0))
        {
        }
        else
        {
            break;
        }
        uint _S486 = (U32_min(((&span_1)->count_0 - _S485), (256U)));
        uint words_0 = divide_up_0(_S486, 32U);
        uint word_0 = 0U;
        for(;;)
        {
            if(word_0 < words_0)
            {
            }
            else
            {
                break;
            }
            (*&masks_0)[word_0 * 144U + _S484] = 0U;
            word_0 = word_0 + 1U;
        }
        barrier_0();
        uint _S487 = *&open_after_0;
        if(_S487 != batch_0)
        {
            break;
        }
        uint splat_2 = _S146;
        for(;;)
        {
            if(splat_2 < _S486)
            {
            }
            else
            {
                break;
            }
            uint slot_0 = (*(&(lists_2)[(&span_1)->list_start_0 + (&span_1)->offset_0 + _S485 + splat_2])).y;
            float4  _S488 = __ldg((&(ellipses_0)[slot_0]));
            uint2  _S489 = _S150.corner_0;
            float2  _S490 = make_float2 ((float)_S489.x, (float)_S489.y);
            float4  ellipse_1 = _S488 - make_float4 ((_S490 + make_float2 (0.5f)).x, (_S490 + make_float2 (0.5f)).y, 0.0f, 0.0f);
            float4  _S491 = __ldg((&(falloffs_0)[slot_0]));
            (*&batch_ellipses_0)[splat_2] = ellipse_1;
            (*&batch_falloffs_0)[splat_2] = _S491;
            float4  _S492 = __ldg((&(colours_0)[slot_0]));
            (*&batch_colours_0)[splat_2] = _S492;
            mark_rows_0(ellipse_1, _S491, splat_2, float(_S150.side_0));
            splat_2 = splat_2 + 128U;
        }
        barrier_0();
        if(_S146 < (words_0 * 16U))
        {
            fill_row_0(_S146 * 9U);
        }
        barrier_0();
        uint word_1 = 0U;
        uint words_left_0 = 0U;
        for(;;)
        {
            if(word_1 < words_0)
            {
                _S165 = is_open_0;
            }
            else
            {
                _S165 = false;
            }
            if(_S165)
            {
            }
            else
            {
                break;
            }
            uint _S493 = (*&masks_0)[word_1 * 144U + _S484];
            uint words_left_1 = words_left_0 | ((U32_min((_S493), (1U))) << word_1);
            word_1 = word_1 + 1U;
            words_left_0 = words_left_1;
        }
        uint bits_3 = 0U;
        uint words_left_2 = words_left_0;
        uint first_splat_0 = 0U;
        for(;;)
        {
            bool _S494;
            if(is_open_0)
            {
                _S494 = (bits_3 | words_left_2) != 0U;
            }
            else
            {
                _S494 = false;
            }
            if(_S494)
            {
            }
            else
            {
                break;
            }
            uint bits_4;
            if(bits_3 == 0U)
            {
                uint word_2 = (U32_firstbitlow((words_left_2)));
                uint words_left_3 = words_left_2 & (words_left_2 - 1U);
                uint _S495 = (*&masks_0)[word_2 * 144U + _S484];
                uint _S496 = 32U * word_2;
                bits_4 = _S495;
                first_splat_0 = _S496;
                words_left_2 = words_left_3;
            }
            else
            {
                bits_4 = bits_3;
            }
            uint _S497 = first_splat_0 + (U32_firstbitlow((bits_4)));
            Block_0 _S498 = _S150;
            uint2  _S499 = Block_offset_of_0(&_S498, 0U, 0U);
            float2  _S500 = make_float2 ((float)_S499.x, (float)_S499.y);
            bool _S501 = blend_splat_0(_S497, _S500, frame_12, &blended_1);
            uint bits_5 = bits_4 & (bits_4 - 1U);
            is_open_0 = _S501;
            bits_3 = bits_5;
        }
        if(is_open_0)
        {
            *&open_after_0 = batch_0 + 1U;
        }
        batch_0 = batch_0 + 1U;
    }
    Block_0 _S502 = _S150;
    uint _S503 = Block_block_count_0(&_S502);
    if(_S146 >= _S503)
    {
        return;
    }
    Pixels_0 own_0 = blended_1[0U][0U];
    bool _S504 = has_layer_0(0U);
    if(_S504)
    {
        is_open_0 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Block_0 _S505 = _S150;
        uint _S506 = Block_in_partials_0(&_S505, 0U, 0U, group_2, _S146, frame_12);
        *(&(partials_0)[_S506]) = own_0.red_0;
        *(&(partials_0)[_S506 + _S503]) = own_0.green_0;
        *(&(partials_0)[_S506 + 2U * _S503]) = own_0.blue_0;
        *(&(partials_0)[_S506 + 3U * _S503]) = own_0.depth_0;
        *(&(partials_0)[_S506 + 4U * _S503]) = own_0.transmittance_0;
    }
    else
    {
        bool _S507 = has_layer_0(0U);
        if(_S507)
        {
            Pixels_0 _S508 = own_0;
            Block_0 _S509 = _S150;
            write_row_0(&_S508, &_S509, 0U, 0U, turn_0, frame_12, layers_2, depths_2);
        }
    }
    Pixels_0 own_1 = blended_1[0U][1U];
    bool _S510 = has_layer_0(0U);
    if(_S510)
    {
        is_open_0 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Block_0 _S511 = _S150;
        uint _S512 = Block_in_partials_0(&_S511, 1U, 0U, group_2, _S146, frame_12);
        *(&(partials_0)[_S512]) = own_1.red_0;
        *(&(partials_0)[_S512 + _S503]) = own_1.green_0;
        *(&(partials_0)[_S512 + 2U * _S503]) = own_1.blue_0;
        *(&(partials_0)[_S512 + 3U * _S503]) = own_1.depth_0;
        *(&(partials_0)[_S512 + 4U * _S503]) = own_1.transmittance_0;
    }
    else
    {
        bool _S513 = has_layer_0(0U);
        if(_S513)
        {
            Pixels_0 _S514 = own_1;
            Block_0 _S515 = _S150;
            write_row_0(&_S514, &_S515, 1U, 0U, turn_0, frame_12, layers_2, depths_2);
        }
    }
    Pixels_0 own_2 = blended_1[1U][0U];
    bool _S516 = has_layer_0(1U);
    if(_S516)
    {
        is_open_0 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Block_0 _S517 = _S150;
        uint _S518 = Block_in_partials_0(&_S517, 0U, 1U, group_2, _S146, frame_12);
        *(&(partials_0)[_S518]) = own_2.red_0;
        *(&(partials_0)[_S518 + _S503]) = own_2.green_0;
        *(&(partials_0)[_S518 + 2U * _S503]) = own_2.blue_0;
        *(&(partials_0)[_S518 + 3U * _S503]) = own_2.depth_0;
        *(&(partials_0)[_S518 + 4U * _S503]) = own_2.transmittance_0;
    }
    else
    {
        bool _S519 = has_layer_0(1U);
        if(_S519)
        {
            Pixels_0 _S520 = own_2;
            Block_0 _S521 = _S150;
            write_row_0(&_S520, &_S521, 0U, 1U, turn_0, frame_12, layers_2, depths_2);
        }
    }
    Pixels_0 own_3 = blended_1[1U][1U];
    bool _S522 = has_layer_0(1U);
    if(_S522)
    {
        is_open_0 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Block_0 _S523 = _S150;
        uint _S524 = Block_in_partials_0(&_S523, 1U, 1U, group_2, _S146, frame_12);
        *(&(partials_0)[_S524]) = own_3.red_0;
        *(&(partials_0)[_S524 + _S503]) = own_3.green_0;
        *(&(partials_0)[_S524 + 2U * _S503]) = own_3.blue_0;
        *(&(partials_0)[_S524 + 3U * _S503]) = own_3.depth_0;
        *(&(partials_0)[_S524 + 4U * _S503]) = own_3.transmittance_0;
    }
    else
    {
        bool _S525 = has_layer_0(1U);
        if(_S525)
        {
            Pixels_0 _S526 = own_3;
            Block_0 _S527 = _S150;
            write_row_0(&_S526, &_S527, 1U, 1U, turn_0, frame_12, layers_2, depths_2);
        }
    }
    Pixels_0 own_4 = blended_1[2U][0U];
    bool _S528 = has_layer_0(2U);
    if(_S528)
    {
        is_open_0 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Block_0 _S529 = _S150;
        uint _S530 = Block_in_partials_0(&_S529, 0U, 2U, group_2, _S146, frame_12);
        *(&(partials_0)[_S530]) = own_4.red_0;
        *(&(partials_0)[_S530 + _S503]) = own_4.green_0;
        *(&(partials_0)[_S530 + 2U * _S503]) = own_4.blue_0;
        *(&(partials_0)[_S530 + 3U * _S503]) = own_4.depth_0;
        *(&(partials_0)[_S530 + 4U * _S503]) = own_4.transmittance_0;
    }
    else
    {
        bool _S531 = has_layer_0(2U);
        if(_S531)
        {
            Pixels_0 _S532 = own_4;
            Block_0 _S533 = _S150;
            write_row_0(&_S532, &_S533, 0U, 2U, turn_0, frame_12, layers_2, depths_2);
        }
    }
    Pixels_0 own_5 = blended_1[2U][1U];
    bool _S534 = has_layer_0(2U);
    if(_S534)
    {
        is_open_0 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Block_0 _S535 = _S150;
        uint _S536 = Block_in_partials_0(&_S535, 1U, 2U, group_2, _S146, frame_12);
        *(&(partials_0)[_S536]) = own_5.red_0;
        *(&(partials_0)[_S536 + _S503]) = own_5.green_0;
        *(&(partials_0)[_S536 + 2U * _S503]) = own_5.blue_0;
        *(&(partials_0)[_S536 + 3U * _S503]) = own_5.depth_0;
        *(&(partials_0)[_S536 + 4U * _S503]) = own_5.transmittance_0;
    }
    else
    {
        bool _S537 = has_layer_0(2U);
        if(_S537)
        {
            Pixels_0 _S538 = own_5;
            Block_0 _S539 = _S150;
            write_row_0(&_S538, &_S539, 1U, 2U, turn_0, frame_12, layers_2, depths_2);
        }
    }
    Pixels_0 own_6 = blended_1[3U][0U];
    bool _S540 = has_layer_0(3U);
    if(_S540)
    {
        is_open_0 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Block_0 _S541 = _S150;
        uint _S542 = Block_in_partials_0(&_S541, 0U, 3U, group_2, _S146, frame_12);
        *(&(partials_0)[_S542]) = own_6.red_0;
        *(&(partials_0)[_S542 + _S503]) = own_6.green_0;
        *(&(partials_0)[_S542 + 2U * _S503]) = own_6.blue_0;
        *(&(partials_0)[_S542 + 3U * _S503]) = own_6.depth_0;
        *(&(partials_0)[_S542 + 4U * _S503]) = own_6.transmittance_0;
    }
    else
    {
        bool _S543 = has_layer_0(3U);
        if(_S543)
        {
            Pixels_0 _S544 = own_6;
            Block_0 _S545 = _S150;
            write_row_0(&_S544, &_S545, 0U, 3U, turn_0, frame_12, layers_2, depths_2);
        }
    }
    Pixels_0 own_7 = blended_1[3U][1U];
    bool _S546 = has_layer_0(3U);
    if(_S546)
    {
        is_open_0 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Block_0 _S547 = _S150;
        uint _S548 = Block_in_partials_0(&_S547, 1U, 3U, group_2, _S146, frame_12);
        *(&(partials_0)[_S548]) = own_7.red_0;
        *(&(partials_0)[_S548 + _S503]) = own_7.green_0;
        *(&(partials_0)[_S548 + 2U * _S503]) = own_7.blue_0;
        *(&(partials_0)[_S548 + 3U * _S503]) = own_7.depth_0;
        *(&(partials_0)[_S548 + 4U * _S503]) = own_7.transmittance_0;
    }
    else
    {
        bool _S549 = has_layer_0(3U);
        if(_S549)
        {
            Pixels_0 _S550 = own_7;
            Block_0 _S551 = _S150;
            write_row_0(&_S550, &_S551, 1U, 3U, turn_0, frame_12, layers_2, depths_2);
        }
    }
    return;
}

