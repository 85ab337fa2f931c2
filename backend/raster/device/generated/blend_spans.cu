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

__device__ bool is_finite_0(uint float_bits_0)
{
    return (float_bits_0 & 2139095040U) != 2139095040U;
}

__device__ float nearness_of_0(float depth_2, FrameConstants_0 * frame_6)
{
    float _S21;
    if((frame_6->orthographic_0) != 0U)
    {
        _S21 = - depth_2;
    }
    else
    {
        _S21 = 1.0f / (F32_max((depth_2), (1.00000000317107685e-30f)));
    }
    return _S21;
}

__device__ float nearness_of_limit_0(uint bits_2, FrameConstants_0 * frame_7)
{
    if(is_finite_0(bits_2))
    {
        float _S22 = nearness_of_0((U32_asfloat((bits_2))), frame_7);
        return _S22;
    }
    float _S23;
    if(bits_2 == 4286578688U)
    {
        _S23 = 3.00000000549775576e+38f;
    }
    else
    {
        _S23 = -3.00000000549775576e+38f;
    }
    return _S23;
}

__device__ __shared__ uint open_after_0;

__device__ uint divide_up_0(uint dividend_0, uint divisor_0)
{
    uint _S24 = (dividend_0 + (divisor_0 - 1U)) / divisor_0;
    return _S24;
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
    float _S25 = (F32_max((falloff_0.y - -7.99435329437255859f), (0.0f)));
    float width_1 = 1.0f / ellipse_0.z;
    float height_1 = 1.0f / vy_0;
    float lean_0 = - ellipse_0.w * width_1;
    float reach_y_0 = (F32_sqrt((_S25))) * height_1 + 0.01999999955296516f;
    float tilt_0 = lean_0 * height_1;
    float _S26 = height_1 * tilt_0 * (F32_sqrt((_S25 / (tilt_0 * tilt_0 + width_1 * width_1))));
    float _S27 = ellipse_0.y;
    uint2  rows_0 = blocks_between_0(_S27 - reach_y_0, _S27 + reach_y_0, 2.0f, side_1 / 2.0f);
    uint row_3 = rows_0.x;
    for(;;)
    {
        if(row_3 < (rows_0.y))
        {
        }
        else
        {
            break;
        }
        float top_0 = float(2U * row_3) - _S27;
        float2  dy_0 = clamp_0(make_float2 (- _S26, _S26), make_float2 (top_0), make_float2 (top_0 + 1.0f));
        float2  v_0 = dy_0 * make_float2 (vy_0);
        float2  middles_0 = make_float2 (ellipse_0.x) + make_float2 (lean_0) * dy_0;
        int2  _S28 = make_int2 (int(0));
        float2  _S29 = make_float2 ((float)_S28.x, (float)_S28.y);
        float2  half_widths_0 = make_float2 (width_1) * sqrt_0(max_1(make_float2 (_S25) - v_0 * v_0, _S29)) + make_float2 (0.01999999955296516f);
        uint2  columns_0 = blocks_between_0(middles_0.x - half_widths_0.x, middles_0.y + half_widths_0.y, 4.0f, side_1 / 4.0f);
        uint _S30 = columns_0.x;
        uint _S31 = columns_0.y;
        if(_S30 < _S31)
        {
            uint row_start_0 = splat_0 / 32U * 144U + row_3 * 9U;
            uint bit_0 = 1U << (splat_0 % 32U);
            uint _S32 = atomicXor(&(*&masks_0)[row_start_0 + _S30], bit_0);
            uint _S33 = atomicXor(&(*&masks_0)[row_start_0 + _S31], bit_0);
        }
        row_3 = row_3 + 1U;
    }
    return;
}

__device__ void fill_row_0(uint row_start_1)
{
    uint _S34 = (*&masks_0)[row_start_1];
    uint _S35 = (*&masks_0)[row_start_1 + 1U];
    uint mask_0 = _S34 ^ _S35;
    (*&masks_0)[row_start_1 + 1U] = mask_0;
    uint _S36 = (*&masks_0)[row_start_1 + 2U];
    uint mask_1 = mask_0 ^ _S36;
    (*&masks_0)[row_start_1 + 2U] = mask_1;
    uint _S37 = (*&masks_0)[row_start_1 + 3U];
    uint mask_2 = mask_1 ^ _S37;
    (*&masks_0)[row_start_1 + 3U] = mask_2;
    uint _S38 = (*&masks_0)[row_start_1 + 4U];
    uint mask_3 = mask_2 ^ _S38;
    (*&masks_0)[row_start_1 + 4U] = mask_3;
    uint _S39 = (*&masks_0)[row_start_1 + 5U];
    uint mask_4 = mask_3 ^ _S39;
    (*&masks_0)[row_start_1 + 5U] = mask_4;
    uint _S40 = (*&masks_0)[row_start_1 + 6U];
    uint mask_5 = mask_4 ^ _S40;
    (*&masks_0)[row_start_1 + 6U] = mask_5;
    uint _S41 = (*&masks_0)[row_start_1 + 7U];
    (*&masks_0)[row_start_1 + 7U] = mask_5 ^ _S41;
    return;
}

__device__ bool blend_splat_0(uint splat_1, float2  first_pixel_0, FrameConstants_0 * frame_8, FixedArray<FixedArray<Pixels_0, 2> , 4>  * blended_0)
{
    float4  _S42 = (*&batch_falloffs_0)[splat_1];
    float4  _S43 = (*&batch_colours_0)[splat_1];
    float4  _S44 = make_float4 (first_pixel_0.x) + make_float4 (0.0f, 1.0f, 2.0f, 3.0f) - make_float4 ((*&batch_ellipses_0)[splat_1].x);
    int4  _S45 = make_int4 (int(0));
    float4  _S46 = make_float4 ((float)_S45.x, (float)_S45.y, (float)_S45.z, (float)_S45.w);
    float _S47 = first_pixel_0.y;
    float _S48 = (*&batch_ellipses_0)[splat_1].y;
    float dy_1 = _S47 - _S48;
    float _S49 = (*&batch_falloffs_0)[splat_1].x;
    float v_1 = _S49 * dy_1;
    float4  _S50 = make_float4 ((*&batch_ellipses_0)[splat_1].z) * _S44;
    float _S51 = (*&batch_ellipses_0)[splat_1].w;
    float4  u_0 = _S50 + make_float4 (_S51 * dy_1);
    float _S52 = (*&batch_falloffs_0)[splat_1].y;
    float4  power_0 = make_float4 (_S52 - v_1 * v_1) - u_0 * u_0;
    float4  _S53 = make_float4 (-0.01449956931173801f);
    float4  _S54 = make_float4 (0.0f);
    float4  _S55 = _slang_select(power_0 >= make_float4 (-7.99435329437255859f), exp2_0(min_1(power_0, _S53)),_S54);
    float _S56 = (*&batch_colours_0)[splat_1].w;
    float _S57 = nearness_of_0(_S56, frame_8);
    float _S58 = _S42.w;
    float4  _S59 = make_float4 (_S42.z) * _S44;
    float4  _S60 = make_float4 (_S57 + _S58 * dy_1) + _S59;
    bool _S61 = has_layer_0(0U);
    float4  most_transmittance_0;
    if(_S61)
    {
        Pixels_0 pixels_0 = (*blended_0)[0U][0U];
        float4  weight_0 = _slang_select(((&pixels_0)->transmittance_0) >= make_float4 (frame_8->stop_transmittance_0), _S55 * (&pixels_0)->transmittance_0,_S54);
        uint _S62 = ((LIMIT_COUNT));
        if(_S62 != 0U)
        {
            most_transmittance_0 = _slang_select(_S60 > ((&pixels_0)->limit_0), weight_0,_S54);
        }
        else
        {
            most_transmittance_0 = weight_0;
        }
        (&pixels_0)->red_0 = (&pixels_0)->red_0 + most_transmittance_0 * make_float4 (_S43.x);
        (&pixels_0)->green_0 = (&pixels_0)->green_0 + most_transmittance_0 * make_float4 (_S43.y);
        (&pixels_0)->blue_0 = (&pixels_0)->blue_0 + most_transmittance_0 * make_float4 (_S43.z);
        (&pixels_0)->depth_0 = (&pixels_0)->depth_0 + most_transmittance_0 * make_float4 (_S56);
        float4  _S63 = (&pixels_0)->transmittance_0 - most_transmittance_0;
        (&pixels_0)->transmittance_0 = _S63;
        (*blended_0)[0U][0U] = pixels_0;
        most_transmittance_0 = max_0(_S46, _S63);
    }
    else
    {
        most_transmittance_0 = _S46;
    }
    bool _S64 = has_layer_0(1U);
    float4  weight_1;
    if(_S64)
    {
        Pixels_0 pixels_1 = (*blended_0)[1U][0U];
        float4  weight_2 = _slang_select(((&pixels_1)->transmittance_0) >= make_float4 (frame_8->stop_transmittance_0), _S55 * (&pixels_1)->transmittance_0,_S54);
        uint _S65 = ((LIMIT_COUNT));
        if(_S65 != 0U)
        {
            weight_1 = _slang_select(_S60 > ((&pixels_1)->limit_0), weight_2,_S54);
        }
        else
        {
            weight_1 = weight_2;
        }
        (&pixels_1)->red_0 = (&pixels_1)->red_0 + weight_1 * make_float4 (_S43.x);
        (&pixels_1)->green_0 = (&pixels_1)->green_0 + weight_1 * make_float4 (_S43.y);
        (&pixels_1)->blue_0 = (&pixels_1)->blue_0 + weight_1 * make_float4 (_S43.z);
        (&pixels_1)->depth_0 = (&pixels_1)->depth_0 + weight_1 * make_float4 (_S56);
        float4  _S66 = (&pixels_1)->transmittance_0 - weight_1;
        (&pixels_1)->transmittance_0 = _S66;
        (*blended_0)[1U][0U] = pixels_1;
        most_transmittance_0 = max_0(most_transmittance_0, _S66);
    }
    bool _S67 = has_layer_0(2U);
    if(_S67)
    {
        Pixels_0 pixels_2 = (*blended_0)[2U][0U];
        float4  weight_3 = _slang_select(((&pixels_2)->transmittance_0) >= make_float4 (frame_8->stop_transmittance_0), _S55 * (&pixels_2)->transmittance_0,_S54);
        uint _S68 = ((LIMIT_COUNT));
        if(_S68 != 0U)
        {
            weight_1 = _slang_select(_S60 > ((&pixels_2)->limit_0), weight_3,_S54);
        }
        else
        {
            weight_1 = weight_3;
        }
        (&pixels_2)->red_0 = (&pixels_2)->red_0 + weight_1 * make_float4 (_S43.x);
        (&pixels_2)->green_0 = (&pixels_2)->green_0 + weight_1 * make_float4 (_S43.y);
        (&pixels_2)->blue_0 = (&pixels_2)->blue_0 + weight_1 * make_float4 (_S43.z);
        (&pixels_2)->depth_0 = (&pixels_2)->depth_0 + weight_1 * make_float4 (_S56);
        float4  _S69 = (&pixels_2)->transmittance_0 - weight_1;
        (&pixels_2)->transmittance_0 = _S69;
        (*blended_0)[2U][0U] = pixels_2;
        most_transmittance_0 = max_0(most_transmittance_0, _S69);
    }
    bool _S70 = has_layer_0(3U);
    if(_S70)
    {
        Pixels_0 pixels_3 = (*blended_0)[3U][0U];
        float4  weight_4 = _slang_select(((&pixels_3)->transmittance_0) >= make_float4 (frame_8->stop_transmittance_0), _S55 * (&pixels_3)->transmittance_0,_S54);
        uint _S71 = ((LIMIT_COUNT));
        if(_S71 != 0U)
        {
            weight_1 = _slang_select(_S60 > ((&pixels_3)->limit_0), weight_4,_S54);
        }
        else
        {
            weight_1 = weight_4;
        }
        (&pixels_3)->red_0 = (&pixels_3)->red_0 + weight_1 * make_float4 (_S43.x);
        (&pixels_3)->green_0 = (&pixels_3)->green_0 + weight_1 * make_float4 (_S43.y);
        (&pixels_3)->blue_0 = (&pixels_3)->blue_0 + weight_1 * make_float4 (_S43.z);
        (&pixels_3)->depth_0 = (&pixels_3)->depth_0 + weight_1 * make_float4 (_S56);
        float4  _S72 = (&pixels_3)->transmittance_0 - weight_1;
        (&pixels_3)->transmittance_0 = _S72;
        (*blended_0)[3U][0U] = pixels_3;
        most_transmittance_0 = max_0(most_transmittance_0, _S72);
    }
    float dy_2 = _S47 + 1.0f - _S48;
    float v_2 = _S49 * dy_2;
    float4  u_1 = _S50 + make_float4 (_S51 * dy_2);
    float4  power_1 = make_float4 (_S52 - v_2 * v_2) - u_1 * u_1;
    float4  _S73 = _slang_select(power_1 >= make_float4 (-7.99435329437255859f), exp2_0(min_1(power_1, _S53)),_S54);
    float4  _S74 = make_float4 (_S57 + _S58 * dy_2) + _S59;
    bool _S75 = has_layer_0(0U);
    if(_S75)
    {
        Pixels_0 pixels_4 = (*blended_0)[0U][1U];
        float4  weight_5 = _slang_select(((&pixels_4)->transmittance_0) >= make_float4 (frame_8->stop_transmittance_0), _S73 * (&pixels_4)->transmittance_0,_S54);
        uint _S76 = ((LIMIT_COUNT));
        if(_S76 != 0U)
        {
            weight_1 = _slang_select(_S74 > ((&pixels_4)->limit_0), weight_5,_S54);
        }
        else
        {
            weight_1 = weight_5;
        }
        (&pixels_4)->red_0 = (&pixels_4)->red_0 + weight_1 * make_float4 (_S43.x);
        (&pixels_4)->green_0 = (&pixels_4)->green_0 + weight_1 * make_float4 (_S43.y);
        (&pixels_4)->blue_0 = (&pixels_4)->blue_0 + weight_1 * make_float4 (_S43.z);
        (&pixels_4)->depth_0 = (&pixels_4)->depth_0 + weight_1 * make_float4 (_S56);
        float4  _S77 = (&pixels_4)->transmittance_0 - weight_1;
        (&pixels_4)->transmittance_0 = _S77;
        (*blended_0)[0U][1U] = pixels_4;
        most_transmittance_0 = max_0(most_transmittance_0, _S77);
    }
    bool _S78 = has_layer_0(1U);
    if(_S78)
    {
        Pixels_0 pixels_5 = (*blended_0)[1U][1U];
        float4  weight_6 = _slang_select(((&pixels_5)->transmittance_0) >= make_float4 (frame_8->stop_transmittance_0), _S73 * (&pixels_5)->transmittance_0,_S54);
        uint _S79 = ((LIMIT_COUNT));
        if(_S79 != 0U)
        {
            weight_1 = _slang_select(_S74 > ((&pixels_5)->limit_0), weight_6,_S54);
        }
        else
        {
            weight_1 = weight_6;
        }
        (&pixels_5)->red_0 = (&pixels_5)->red_0 + weight_1 * make_float4 (_S43.x);
        (&pixels_5)->green_0 = (&pixels_5)->green_0 + weight_1 * make_float4 (_S43.y);
        (&pixels_5)->blue_0 = (&pixels_5)->blue_0 + weight_1 * make_float4 (_S43.z);
        (&pixels_5)->depth_0 = (&pixels_5)->depth_0 + weight_1 * make_float4 (_S56);
        float4  _S80 = (&pixels_5)->transmittance_0 - weight_1;
        (&pixels_5)->transmittance_0 = _S80;
        (*blended_0)[1U][1U] = pixels_5;
        most_transmittance_0 = max_0(most_transmittance_0, _S80);
    }
    bool _S81 = has_layer_0(2U);
    if(_S81)
    {
        Pixels_0 pixels_6 = (*blended_0)[2U][1U];
        float4  weight_7 = _slang_select(((&pixels_6)->transmittance_0) >= make_float4 (frame_8->stop_transmittance_0), _S73 * (&pixels_6)->transmittance_0,_S54);
        uint _S82 = ((LIMIT_COUNT));
        if(_S82 != 0U)
        {
            weight_1 = _slang_select(_S74 > ((&pixels_6)->limit_0), weight_7,_S54);
        }
        else
        {
            weight_1 = weight_7;
        }
        (&pixels_6)->red_0 = (&pixels_6)->red_0 + weight_1 * make_float4 (_S43.x);
        (&pixels_6)->green_0 = (&pixels_6)->green_0 + weight_1 * make_float4 (_S43.y);
        (&pixels_6)->blue_0 = (&pixels_6)->blue_0 + weight_1 * make_float4 (_S43.z);
        (&pixels_6)->depth_0 = (&pixels_6)->depth_0 + weight_1 * make_float4 (_S56);
        float4  _S83 = (&pixels_6)->transmittance_0 - weight_1;
        (&pixels_6)->transmittance_0 = _S83;
        (*blended_0)[2U][1U] = pixels_6;
        most_transmittance_0 = max_0(most_transmittance_0, _S83);
    }
    bool _S84 = has_layer_0(3U);
    if(_S84)
    {
        Pixels_0 pixels_7 = (*blended_0)[3U][1U];
        float4  weight_8 = _slang_select(((&pixels_7)->transmittance_0) >= make_float4 (frame_8->stop_transmittance_0), _S73 * (&pixels_7)->transmittance_0,_S54);
        uint _S85 = ((LIMIT_COUNT));
        if(_S85 != 0U)
        {
            weight_1 = _slang_select(_S74 > ((&pixels_7)->limit_0), weight_8,_S54);
        }
        else
        {
            weight_1 = weight_8;
        }
        (&pixels_7)->red_0 = (&pixels_7)->red_0 + weight_1 * make_float4 (_S43.x);
        (&pixels_7)->green_0 = (&pixels_7)->green_0 + weight_1 * make_float4 (_S43.y);
        (&pixels_7)->blue_0 = (&pixels_7)->blue_0 + weight_1 * make_float4 (_S43.z);
        (&pixels_7)->depth_0 = (&pixels_7)->depth_0 + weight_1 * make_float4 (_S56);
        float4  _S86 = (&pixels_7)->transmittance_0 - weight_1;
        (&pixels_7)->transmittance_0 = _S86;
        (*blended_0)[3U][1U] = pixels_7;
        most_transmittance_0 = max_0(most_transmittance_0, _S86);
    }
    float2  halves_0 = max_1(float2 {most_transmittance_0.x, most_transmittance_0.y}, float2 {most_transmittance_0.z, most_transmittance_0.w});
    return (F32_max((halves_0.x), (halves_0.y))) >= (frame_8->stop_transmittance_0);
}

__device__ uint Block_block_count_0(Block_0 * this_3)
{
    return this_3->side_0 * this_3->side_0 / 8U;
}

__device__ uint Block_in_partials_0(Block_0 * this_4, uint row_4, uint layer_2, uint group_1, uint thread_1, FrameConstants_0 * frame_9)
{
    uint _S87 = ((group_1 * frame_9->layer_count_0 + layer_2) * 2U + row_4) * 5U;
    uint _S88 = Block_block_count_0(this_4);
    return _S87 * _S88 + thread_1;
}

__device__ void write_row_0(Pixels_0 * pixels_8, Block_0 * block_0, uint row_5, uint layer_3, FrameConstants_0 * frame_10, RWStructuredBuffer<float4 > layers_0, RWStructuredBuffer<uint> depths_0)
{
    bool _S89 = Block_shows_0(block_0, 0U, row_5, frame_10);
    uint _S90;
    if(_S89)
    {
        uint _S91 = Block_in_picture_0(block_0, 0U, row_5, layer_3, frame_10);
        float alpha_0 = 1.0f - *&((&pixels_8->transmittance_0)->x);
        *(&(layers_0)[_S91]) = make_float4 (*&((&pixels_8->red_0)->x), *&((&pixels_8->green_0)->x), *&((&pixels_8->blue_0)->x), alpha_0);
        if((frame_10->with_depth_0) != 0U)
        {
            uint * _S92 = (&(depths_0)[_S91]);
            if(alpha_0 > 0.0f)
            {
                _S90 = (F32_asuint((*&((&pixels_8->depth_0)->x) / alpha_0)));
            }
            else
            {
                _S90 = 2139095040U;
            }
            *_S92 = _S90;
        }
    }
    bool _S93 = Block_shows_0(block_0, 1U, row_5, frame_10);
    if(_S93)
    {
        uint _S94 = Block_in_picture_0(block_0, 1U, row_5, layer_3, frame_10);
        float alpha_1 = 1.0f - *&((&pixels_8->transmittance_0)->y);
        *(&(layers_0)[_S94]) = make_float4 (*&((&pixels_8->red_0)->y), *&((&pixels_8->green_0)->y), *&((&pixels_8->blue_0)->y), alpha_1);
        if((frame_10->with_depth_0) != 0U)
        {
            uint * _S95 = (&(depths_0)[_S94]);
            if(alpha_1 > 0.0f)
            {
                _S90 = (F32_asuint((*&((&pixels_8->depth_0)->y) / alpha_1)));
            }
            else
            {
                _S90 = 2139095040U;
            }
            *_S95 = _S90;
        }
    }
    bool _S96 = Block_shows_0(block_0, 2U, row_5, frame_10);
    if(_S96)
    {
        uint _S97 = Block_in_picture_0(block_0, 2U, row_5, layer_3, frame_10);
        float alpha_2 = 1.0f - *&((&pixels_8->transmittance_0)->z);
        *(&(layers_0)[_S97]) = make_float4 (*&((&pixels_8->red_0)->z), *&((&pixels_8->green_0)->z), *&((&pixels_8->blue_0)->z), alpha_2);
        if((frame_10->with_depth_0) != 0U)
        {
            uint * _S98 = (&(depths_0)[_S97]);
            if(alpha_2 > 0.0f)
            {
                _S90 = (F32_asuint((*&((&pixels_8->depth_0)->z) / alpha_2)));
            }
            else
            {
                _S90 = 2139095040U;
            }
            *_S98 = _S90;
        }
    }
    bool _S99 = Block_shows_0(block_0, 3U, row_5, frame_10);
    if(_S99)
    {
        uint _S100 = Block_in_picture_0(block_0, 3U, row_5, layer_3, frame_10);
        float alpha_3 = 1.0f - *&((&pixels_8->transmittance_0)->w);
        *(&(layers_0)[_S100]) = make_float4 (*&((&pixels_8->red_0)->w), *&((&pixels_8->green_0)->w), *&((&pixels_8->blue_0)->w), alpha_3);
        if((frame_10->with_depth_0) != 0U)
        {
            uint * _S101 = (&(depths_0)[_S100]);
            if(alpha_3 > 0.0f)
            {
                _S90 = (F32_asuint((*&((&pixels_8->depth_0)->w) / alpha_3)));
            }
            else
            {
                _S90 = 2139095040U;
            }
            *_S101 = _S90;
        }
    }
    return;
}

extern "C" __global__ void blend_spans(FrameConstants_0* frame_11, RWStructuredBuffer<uint2 > lists_2, StructuredBuffer<float4 > ellipses_0, StructuredBuffer<float4 > falloffs_0, StructuredBuffer<float4 > colours_0, StructuredBuffer<uint> limits_0, RWStructuredBuffer<float4 > layers_1, RWStructuredBuffer<uint> depths_1, RWStructuredBuffer<float4 > partials_0)
{
    uint _S102 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint group_2 = group_index_0(blockIdx);
    uint _S103 = regions_in_tile_0(frame_11);
    uint _S104 = group_2 / _S103;
    Piece_0 span_1;
    bool _S105 = find_span_0(_S104, frame_11, lists_2, &span_1);
    if(!_S105)
    {
        return;
    }
    Block_0 _S106 = Block_x24init_0((&span_1)->tile_0, group_2, _S102, frame_11);
    FixedArray<FixedArray<Pixels_0, 2> , 4>  blended_1;
    float4  _S107 = make_float4 (0.0f);
    Pixels_0 _S108 = Pixels_x24init_0(_S107, _S107, _S107, _S107, _S107, _S107);
    blended_1[0U][0U] = _S108;
    bool _S109 = has_layer_0(0U);
    bool is_open_0;
    if(_S109)
    {
        Block_0 _S110 = _S106;
        bool _S111 = Block_shows_0(&_S110, 0U, 0U, frame_11);
        is_open_0 = _S111;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[0U][0U])->transmittance_0)->x) = 1.0f;
        uint _S112 = ((LIMIT_COUNT));
        if(_S112 != 0U)
        {
            Block_0 _S113 = _S106;
            uint _S114 = Block_in_picture_0(&_S113, 0U, 0U, 0U, frame_11);
            uint _S115 = __ldg((&(limits_0)[_S114]));
            float _S116 = nearness_of_limit_0(_S115, frame_11);
            *&((&(&blended_1[0U][0U])->limit_0)->x) = _S116;
        }
    }
    bool _S117 = has_layer_0(0U);
    if(_S117)
    {
        Block_0 _S118 = _S106;
        bool _S119 = Block_shows_0(&_S118, 1U, 0U, frame_11);
        is_open_0 = _S119;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[0U][0U])->transmittance_0)->y) = 1.0f;
        uint _S120 = ((LIMIT_COUNT));
        if(_S120 != 0U)
        {
            Block_0 _S121 = _S106;
            uint _S122 = Block_in_picture_0(&_S121, 1U, 0U, 0U, frame_11);
            uint _S123 = __ldg((&(limits_0)[_S122]));
            float _S124 = nearness_of_limit_0(_S123, frame_11);
            *&((&(&blended_1[0U][0U])->limit_0)->y) = _S124;
        }
    }
    bool _S125 = has_layer_0(0U);
    if(_S125)
    {
        Block_0 _S126 = _S106;
        bool _S127 = Block_shows_0(&_S126, 2U, 0U, frame_11);
        is_open_0 = _S127;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[0U][0U])->transmittance_0)->z) = 1.0f;
        uint _S128 = ((LIMIT_COUNT));
        if(_S128 != 0U)
        {
            Block_0 _S129 = _S106;
            uint _S130 = Block_in_picture_0(&_S129, 2U, 0U, 0U, frame_11);
            uint _S131 = __ldg((&(limits_0)[_S130]));
            float _S132 = nearness_of_limit_0(_S131, frame_11);
            *&((&(&blended_1[0U][0U])->limit_0)->z) = _S132;
        }
    }
    bool _S133 = has_layer_0(0U);
    if(_S133)
    {
        Block_0 _S134 = _S106;
        bool _S135 = Block_shows_0(&_S134, 3U, 0U, frame_11);
        is_open_0 = _S135;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[0U][0U])->transmittance_0)->w) = 1.0f;
        uint _S136 = ((LIMIT_COUNT));
        if(_S136 != 0U)
        {
            Block_0 _S137 = _S106;
            uint _S138 = Block_in_picture_0(&_S137, 3U, 0U, 0U, frame_11);
            uint _S139 = __ldg((&(limits_0)[_S138]));
            float _S140 = nearness_of_limit_0(_S139, frame_11);
            *&((&(&blended_1[0U][0U])->limit_0)->w) = _S140;
        }
    }
    blended_1[0U][1U] = _S108;
    bool _S141 = has_layer_0(0U);
    if(_S141)
    {
        Block_0 _S142 = _S106;
        bool _S143 = Block_shows_0(&_S142, 0U, 1U, frame_11);
        is_open_0 = _S143;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[0U][1U])->transmittance_0)->x) = 1.0f;
        uint _S144 = ((LIMIT_COUNT));
        if(_S144 != 0U)
        {
            Block_0 _S145 = _S106;
            uint _S146 = Block_in_picture_0(&_S145, 0U, 1U, 0U, frame_11);
            uint _S147 = __ldg((&(limits_0)[_S146]));
            float _S148 = nearness_of_limit_0(_S147, frame_11);
            *&((&(&blended_1[0U][1U])->limit_0)->x) = _S148;
        }
    }
    bool _S149 = has_layer_0(0U);
    if(_S149)
    {
        Block_0 _S150 = _S106;
        bool _S151 = Block_shows_0(&_S150, 1U, 1U, frame_11);
        is_open_0 = _S151;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[0U][1U])->transmittance_0)->y) = 1.0f;
        uint _S152 = ((LIMIT_COUNT));
        if(_S152 != 0U)
        {
            Block_0 _S153 = _S106;
            uint _S154 = Block_in_picture_0(&_S153, 1U, 1U, 0U, frame_11);
            uint _S155 = __ldg((&(limits_0)[_S154]));
            float _S156 = nearness_of_limit_0(_S155, frame_11);
            *&((&(&blended_1[0U][1U])->limit_0)->y) = _S156;
        }
    }
    bool _S157 = has_layer_0(0U);
    if(_S157)
    {
        Block_0 _S158 = _S106;
        bool _S159 = Block_shows_0(&_S158, 2U, 1U, frame_11);
        is_open_0 = _S159;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[0U][1U])->transmittance_0)->z) = 1.0f;
        uint _S160 = ((LIMIT_COUNT));
        if(_S160 != 0U)
        {
            Block_0 _S161 = _S106;
            uint _S162 = Block_in_picture_0(&_S161, 2U, 1U, 0U, frame_11);
            uint _S163 = __ldg((&(limits_0)[_S162]));
            float _S164 = nearness_of_limit_0(_S163, frame_11);
            *&((&(&blended_1[0U][1U])->limit_0)->z) = _S164;
        }
    }
    bool _S165 = has_layer_0(0U);
    if(_S165)
    {
        Block_0 _S166 = _S106;
        bool _S167 = Block_shows_0(&_S166, 3U, 1U, frame_11);
        is_open_0 = _S167;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[0U][1U])->transmittance_0)->w) = 1.0f;
        uint _S168 = ((LIMIT_COUNT));
        if(_S168 != 0U)
        {
            Block_0 _S169 = _S106;
            uint _S170 = Block_in_picture_0(&_S169, 3U, 1U, 0U, frame_11);
            uint _S171 = __ldg((&(limits_0)[_S170]));
            float _S172 = nearness_of_limit_0(_S171, frame_11);
            *&((&(&blended_1[0U][1U])->limit_0)->w) = _S172;
        }
    }
    blended_1[1U][0U] = _S108;
    bool _S173 = has_layer_0(1U);
    if(_S173)
    {
        Block_0 _S174 = _S106;
        bool _S175 = Block_shows_0(&_S174, 0U, 0U, frame_11);
        is_open_0 = _S175;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[1U][0U])->transmittance_0)->x) = 1.0f;
        uint _S176 = ((LIMIT_COUNT));
        if(_S176 != 0U)
        {
            Block_0 _S177 = _S106;
            uint _S178 = Block_in_picture_0(&_S177, 0U, 0U, 1U, frame_11);
            uint _S179 = __ldg((&(limits_0)[_S178]));
            float _S180 = nearness_of_limit_0(_S179, frame_11);
            *&((&(&blended_1[1U][0U])->limit_0)->x) = _S180;
        }
    }
    bool _S181 = has_layer_0(1U);
    if(_S181)
    {
        Block_0 _S182 = _S106;
        bool _S183 = Block_shows_0(&_S182, 1U, 0U, frame_11);
        is_open_0 = _S183;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[1U][0U])->transmittance_0)->y) = 1.0f;
        uint _S184 = ((LIMIT_COUNT));
        if(_S184 != 0U)
        {
            Block_0 _S185 = _S106;
            uint _S186 = Block_in_picture_0(&_S185, 1U, 0U, 1U, frame_11);
            uint _S187 = __ldg((&(limits_0)[_S186]));
            float _S188 = nearness_of_limit_0(_S187, frame_11);
            *&((&(&blended_1[1U][0U])->limit_0)->y) = _S188;
        }
    }
    bool _S189 = has_layer_0(1U);
    if(_S189)
    {
        Block_0 _S190 = _S106;
        bool _S191 = Block_shows_0(&_S190, 2U, 0U, frame_11);
        is_open_0 = _S191;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[1U][0U])->transmittance_0)->z) = 1.0f;
        uint _S192 = ((LIMIT_COUNT));
        if(_S192 != 0U)
        {
            Block_0 _S193 = _S106;
            uint _S194 = Block_in_picture_0(&_S193, 2U, 0U, 1U, frame_11);
            uint _S195 = __ldg((&(limits_0)[_S194]));
            float _S196 = nearness_of_limit_0(_S195, frame_11);
            *&((&(&blended_1[1U][0U])->limit_0)->z) = _S196;
        }
    }
    bool _S197 = has_layer_0(1U);
    if(_S197)
    {
        Block_0 _S198 = _S106;
        bool _S199 = Block_shows_0(&_S198, 3U, 0U, frame_11);
        is_open_0 = _S199;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[1U][0U])->transmittance_0)->w) = 1.0f;
        uint _S200 = ((LIMIT_COUNT));
        if(_S200 != 0U)
        {
            Block_0 _S201 = _S106;
            uint _S202 = Block_in_picture_0(&_S201, 3U, 0U, 1U, frame_11);
            uint _S203 = __ldg((&(limits_0)[_S202]));
            float _S204 = nearness_of_limit_0(_S203, frame_11);
            *&((&(&blended_1[1U][0U])->limit_0)->w) = _S204;
        }
    }
    blended_1[1U][1U] = _S108;
    bool _S205 = has_layer_0(1U);
    if(_S205)
    {
        Block_0 _S206 = _S106;
        bool _S207 = Block_shows_0(&_S206, 0U, 1U, frame_11);
        is_open_0 = _S207;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[1U][1U])->transmittance_0)->x) = 1.0f;
        uint _S208 = ((LIMIT_COUNT));
        if(_S208 != 0U)
        {
            Block_0 _S209 = _S106;
            uint _S210 = Block_in_picture_0(&_S209, 0U, 1U, 1U, frame_11);
            uint _S211 = __ldg((&(limits_0)[_S210]));
            float _S212 = nearness_of_limit_0(_S211, frame_11);
            *&((&(&blended_1[1U][1U])->limit_0)->x) = _S212;
        }
    }
    bool _S213 = has_layer_0(1U);
    if(_S213)
    {
        Block_0 _S214 = _S106;
        bool _S215 = Block_shows_0(&_S214, 1U, 1U, frame_11);
        is_open_0 = _S215;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[1U][1U])->transmittance_0)->y) = 1.0f;
        uint _S216 = ((LIMIT_COUNT));
        if(_S216 != 0U)
        {
            Block_0 _S217 = _S106;
            uint _S218 = Block_in_picture_0(&_S217, 1U, 1U, 1U, frame_11);
            uint _S219 = __ldg((&(limits_0)[_S218]));
            float _S220 = nearness_of_limit_0(_S219, frame_11);
            *&((&(&blended_1[1U][1U])->limit_0)->y) = _S220;
        }
    }
    bool _S221 = has_layer_0(1U);
    if(_S221)
    {
        Block_0 _S222 = _S106;
        bool _S223 = Block_shows_0(&_S222, 2U, 1U, frame_11);
        is_open_0 = _S223;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[1U][1U])->transmittance_0)->z) = 1.0f;
        uint _S224 = ((LIMIT_COUNT));
        if(_S224 != 0U)
        {
            Block_0 _S225 = _S106;
            uint _S226 = Block_in_picture_0(&_S225, 2U, 1U, 1U, frame_11);
            uint _S227 = __ldg((&(limits_0)[_S226]));
            float _S228 = nearness_of_limit_0(_S227, frame_11);
            *&((&(&blended_1[1U][1U])->limit_0)->z) = _S228;
        }
    }
    bool _S229 = has_layer_0(1U);
    if(_S229)
    {
        Block_0 _S230 = _S106;
        bool _S231 = Block_shows_0(&_S230, 3U, 1U, frame_11);
        is_open_0 = _S231;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[1U][1U])->transmittance_0)->w) = 1.0f;
        uint _S232 = ((LIMIT_COUNT));
        if(_S232 != 0U)
        {
            Block_0 _S233 = _S106;
            uint _S234 = Block_in_picture_0(&_S233, 3U, 1U, 1U, frame_11);
            uint _S235 = __ldg((&(limits_0)[_S234]));
            float _S236 = nearness_of_limit_0(_S235, frame_11);
            *&((&(&blended_1[1U][1U])->limit_0)->w) = _S236;
        }
    }
    blended_1[2U][0U] = _S108;
    bool _S237 = has_layer_0(2U);
    if(_S237)
    {
        Block_0 _S238 = _S106;
        bool _S239 = Block_shows_0(&_S238, 0U, 0U, frame_11);
        is_open_0 = _S239;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[2U][0U])->transmittance_0)->x) = 1.0f;
        uint _S240 = ((LIMIT_COUNT));
        if(_S240 != 0U)
        {
            Block_0 _S241 = _S106;
            uint _S242 = Block_in_picture_0(&_S241, 0U, 0U, 2U, frame_11);
            uint _S243 = __ldg((&(limits_0)[_S242]));
            float _S244 = nearness_of_limit_0(_S243, frame_11);
            *&((&(&blended_1[2U][0U])->limit_0)->x) = _S244;
        }
    }
    bool _S245 = has_layer_0(2U);
    if(_S245)
    {
        Block_0 _S246 = _S106;
        bool _S247 = Block_shows_0(&_S246, 1U, 0U, frame_11);
        is_open_0 = _S247;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[2U][0U])->transmittance_0)->y) = 1.0f;
        uint _S248 = ((LIMIT_COUNT));
        if(_S248 != 0U)
        {
            Block_0 _S249 = _S106;
            uint _S250 = Block_in_picture_0(&_S249, 1U, 0U, 2U, frame_11);
            uint _S251 = __ldg((&(limits_0)[_S250]));
            float _S252 = nearness_of_limit_0(_S251, frame_11);
            *&((&(&blended_1[2U][0U])->limit_0)->y) = _S252;
        }
    }
    bool _S253 = has_layer_0(2U);
    if(_S253)
    {
        Block_0 _S254 = _S106;
        bool _S255 = Block_shows_0(&_S254, 2U, 0U, frame_11);
        is_open_0 = _S255;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[2U][0U])->transmittance_0)->z) = 1.0f;
        uint _S256 = ((LIMIT_COUNT));
        if(_S256 != 0U)
        {
            Block_0 _S257 = _S106;
            uint _S258 = Block_in_picture_0(&_S257, 2U, 0U, 2U, frame_11);
            uint _S259 = __ldg((&(limits_0)[_S258]));
            float _S260 = nearness_of_limit_0(_S259, frame_11);
            *&((&(&blended_1[2U][0U])->limit_0)->z) = _S260;
        }
    }
    bool _S261 = has_layer_0(2U);
    if(_S261)
    {
        Block_0 _S262 = _S106;
        bool _S263 = Block_shows_0(&_S262, 3U, 0U, frame_11);
        is_open_0 = _S263;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[2U][0U])->transmittance_0)->w) = 1.0f;
        uint _S264 = ((LIMIT_COUNT));
        if(_S264 != 0U)
        {
            Block_0 _S265 = _S106;
            uint _S266 = Block_in_picture_0(&_S265, 3U, 0U, 2U, frame_11);
            uint _S267 = __ldg((&(limits_0)[_S266]));
            float _S268 = nearness_of_limit_0(_S267, frame_11);
            *&((&(&blended_1[2U][0U])->limit_0)->w) = _S268;
        }
    }
    blended_1[2U][1U] = _S108;
    bool _S269 = has_layer_0(2U);
    if(_S269)
    {
        Block_0 _S270 = _S106;
        bool _S271 = Block_shows_0(&_S270, 0U, 1U, frame_11);
        is_open_0 = _S271;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[2U][1U])->transmittance_0)->x) = 1.0f;
        uint _S272 = ((LIMIT_COUNT));
        if(_S272 != 0U)
        {
            Block_0 _S273 = _S106;
            uint _S274 = Block_in_picture_0(&_S273, 0U, 1U, 2U, frame_11);
            uint _S275 = __ldg((&(limits_0)[_S274]));
            float _S276 = nearness_of_limit_0(_S275, frame_11);
            *&((&(&blended_1[2U][1U])->limit_0)->x) = _S276;
        }
    }
    bool _S277 = has_layer_0(2U);
    if(_S277)
    {
        Block_0 _S278 = _S106;
        bool _S279 = Block_shows_0(&_S278, 1U, 1U, frame_11);
        is_open_0 = _S279;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[2U][1U])->transmittance_0)->y) = 1.0f;
        uint _S280 = ((LIMIT_COUNT));
        if(_S280 != 0U)
        {
            Block_0 _S281 = _S106;
            uint _S282 = Block_in_picture_0(&_S281, 1U, 1U, 2U, frame_11);
            uint _S283 = __ldg((&(limits_0)[_S282]));
            float _S284 = nearness_of_limit_0(_S283, frame_11);
            *&((&(&blended_1[2U][1U])->limit_0)->y) = _S284;
        }
    }
    bool _S285 = has_layer_0(2U);
    if(_S285)
    {
        Block_0 _S286 = _S106;
        bool _S287 = Block_shows_0(&_S286, 2U, 1U, frame_11);
        is_open_0 = _S287;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[2U][1U])->transmittance_0)->z) = 1.0f;
        uint _S288 = ((LIMIT_COUNT));
        if(_S288 != 0U)
        {
            Block_0 _S289 = _S106;
            uint _S290 = Block_in_picture_0(&_S289, 2U, 1U, 2U, frame_11);
            uint _S291 = __ldg((&(limits_0)[_S290]));
            float _S292 = nearness_of_limit_0(_S291, frame_11);
            *&((&(&blended_1[2U][1U])->limit_0)->z) = _S292;
        }
    }
    bool _S293 = has_layer_0(2U);
    if(_S293)
    {
        Block_0 _S294 = _S106;
        bool _S295 = Block_shows_0(&_S294, 3U, 1U, frame_11);
        is_open_0 = _S295;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[2U][1U])->transmittance_0)->w) = 1.0f;
        uint _S296 = ((LIMIT_COUNT));
        if(_S296 != 0U)
        {
            Block_0 _S297 = _S106;
            uint _S298 = Block_in_picture_0(&_S297, 3U, 1U, 2U, frame_11);
            uint _S299 = __ldg((&(limits_0)[_S298]));
            float _S300 = nearness_of_limit_0(_S299, frame_11);
            *&((&(&blended_1[2U][1U])->limit_0)->w) = _S300;
        }
    }
    blended_1[3U][0U] = _S108;
    bool _S301 = has_layer_0(3U);
    if(_S301)
    {
        Block_0 _S302 = _S106;
        bool _S303 = Block_shows_0(&_S302, 0U, 0U, frame_11);
        is_open_0 = _S303;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[3U][0U])->transmittance_0)->x) = 1.0f;
        uint _S304 = ((LIMIT_COUNT));
        if(_S304 != 0U)
        {
            Block_0 _S305 = _S106;
            uint _S306 = Block_in_picture_0(&_S305, 0U, 0U, 3U, frame_11);
            uint _S307 = __ldg((&(limits_0)[_S306]));
            float _S308 = nearness_of_limit_0(_S307, frame_11);
            *&((&(&blended_1[3U][0U])->limit_0)->x) = _S308;
        }
    }
    bool _S309 = has_layer_0(3U);
    if(_S309)
    {
        Block_0 _S310 = _S106;
        bool _S311 = Block_shows_0(&_S310, 1U, 0U, frame_11);
        is_open_0 = _S311;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[3U][0U])->transmittance_0)->y) = 1.0f;
        uint _S312 = ((LIMIT_COUNT));
        if(_S312 != 0U)
        {
            Block_0 _S313 = _S106;
            uint _S314 = Block_in_picture_0(&_S313, 1U, 0U, 3U, frame_11);
            uint _S315 = __ldg((&(limits_0)[_S314]));
            float _S316 = nearness_of_limit_0(_S315, frame_11);
            *&((&(&blended_1[3U][0U])->limit_0)->y) = _S316;
        }
    }
    bool _S317 = has_layer_0(3U);
    if(_S317)
    {
        Block_0 _S318 = _S106;
        bool _S319 = Block_shows_0(&_S318, 2U, 0U, frame_11);
        is_open_0 = _S319;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[3U][0U])->transmittance_0)->z) = 1.0f;
        uint _S320 = ((LIMIT_COUNT));
        if(_S320 != 0U)
        {
            Block_0 _S321 = _S106;
            uint _S322 = Block_in_picture_0(&_S321, 2U, 0U, 3U, frame_11);
            uint _S323 = __ldg((&(limits_0)[_S322]));
            float _S324 = nearness_of_limit_0(_S323, frame_11);
            *&((&(&blended_1[3U][0U])->limit_0)->z) = _S324;
        }
    }
    bool _S325 = has_layer_0(3U);
    if(_S325)
    {
        Block_0 _S326 = _S106;
        bool _S327 = Block_shows_0(&_S326, 3U, 0U, frame_11);
        is_open_0 = _S327;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[3U][0U])->transmittance_0)->w) = 1.0f;
        uint _S328 = ((LIMIT_COUNT));
        if(_S328 != 0U)
        {
            Block_0 _S329 = _S106;
            uint _S330 = Block_in_picture_0(&_S329, 3U, 0U, 3U, frame_11);
            uint _S331 = __ldg((&(limits_0)[_S330]));
            float _S332 = nearness_of_limit_0(_S331, frame_11);
            *&((&(&blended_1[3U][0U])->limit_0)->w) = _S332;
        }
    }
    blended_1[3U][1U] = _S108;
    bool _S333 = has_layer_0(3U);
    if(_S333)
    {
        Block_0 _S334 = _S106;
        bool _S335 = Block_shows_0(&_S334, 0U, 1U, frame_11);
        is_open_0 = _S335;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[3U][1U])->transmittance_0)->x) = 1.0f;
        uint _S336 = ((LIMIT_COUNT));
        if(_S336 != 0U)
        {
            Block_0 _S337 = _S106;
            uint _S338 = Block_in_picture_0(&_S337, 0U, 1U, 3U, frame_11);
            uint _S339 = __ldg((&(limits_0)[_S338]));
            float _S340 = nearness_of_limit_0(_S339, frame_11);
            *&((&(&blended_1[3U][1U])->limit_0)->x) = _S340;
        }
    }
    bool _S341 = has_layer_0(3U);
    if(_S341)
    {
        Block_0 _S342 = _S106;
        bool _S343 = Block_shows_0(&_S342, 1U, 1U, frame_11);
        is_open_0 = _S343;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[3U][1U])->transmittance_0)->y) = 1.0f;
        uint _S344 = ((LIMIT_COUNT));
        if(_S344 != 0U)
        {
            Block_0 _S345 = _S106;
            uint _S346 = Block_in_picture_0(&_S345, 1U, 1U, 3U, frame_11);
            uint _S347 = __ldg((&(limits_0)[_S346]));
            float _S348 = nearness_of_limit_0(_S347, frame_11);
            *&((&(&blended_1[3U][1U])->limit_0)->y) = _S348;
        }
    }
    bool _S349 = has_layer_0(3U);
    if(_S349)
    {
        Block_0 _S350 = _S106;
        bool _S351 = Block_shows_0(&_S350, 2U, 1U, frame_11);
        is_open_0 = _S351;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[3U][1U])->transmittance_0)->z) = 1.0f;
        uint _S352 = ((LIMIT_COUNT));
        if(_S352 != 0U)
        {
            Block_0 _S353 = _S106;
            uint _S354 = Block_in_picture_0(&_S353, 2U, 1U, 3U, frame_11);
            uint _S355 = __ldg((&(limits_0)[_S354]));
            float _S356 = nearness_of_limit_0(_S355, frame_11);
            *&((&(&blended_1[3U][1U])->limit_0)->z) = _S356;
        }
    }
    bool _S357 = has_layer_0(3U);
    if(_S357)
    {
        Block_0 _S358 = _S106;
        bool _S359 = Block_shows_0(&_S358, 3U, 1U, frame_11);
        is_open_0 = _S359;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_1[3U][1U])->transmittance_0)->w) = 1.0f;
        uint _S360 = ((LIMIT_COUNT));
        if(_S360 != 0U)
        {
            Block_0 _S361 = _S106;
            uint _S362 = Block_in_picture_0(&_S361, 3U, 1U, 3U, frame_11);
            uint _S363 = __ldg((&(limits_0)[_S362]));
            float _S364 = nearness_of_limit_0(_S363, frame_11);
            *&((&(&blended_1[3U][1U])->limit_0)->w) = _S364;
        }
    }
    Block_0 _S365 = _S106;
    bool _S366 = Block_shows_0(&_S365, 0U, 0U, frame_11);
    uint _S367 = _S106.place_0.y * 9U + _S106.place_0.x;
    if(_S102 == 0U)
    {
        *&open_after_0 = 0U;
    }
    uint batch_0 = 0U;
    is_open_0 = _S366;
    for(;;)
    {
        uint _S368 = batch_0 * 256U;
        if(_S368 < ((&span_1)->count_0))
        {
        }
        else
        {
            break;
        }
        uint _S369 = (U32_min(((&span_1)->count_0 - _S368), (256U)));
        uint words_0 = divide_up_0(_S369, 32U);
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
            (*&masks_0)[word_0 * 144U + _S367] = 0U;
            word_0 = word_0 + 1U;
        }
        barrier_0();
        uint _S370 = *&open_after_0;
        if(_S370 != batch_0)
        {
            break;
        }
        uint splat_2 = _S102;
        for(;;)
        {
            if(splat_2 < _S369)
            {
            }
            else
            {
                break;
            }
            uint slot_0 = (*(&(lists_2)[(&span_1)->list_start_0 + (&span_1)->offset_0 + _S368 + splat_2])).y;
            float4  _S371 = __ldg((&(ellipses_0)[slot_0]));
            uint2  _S372 = _S106.corner_0;
            float2  _S373 = make_float2 ((float)_S372.x, (float)_S372.y);
            float4  ellipse_1 = _S371 - make_float4 ((_S373 + make_float2 (0.5f)).x, (_S373 + make_float2 (0.5f)).y, 0.0f, 0.0f);
            float4  _S374 = __ldg((&(falloffs_0)[slot_0]));
            (*&batch_ellipses_0)[splat_2] = ellipse_1;
            (*&batch_falloffs_0)[splat_2] = _S374;
            float4  _S375 = __ldg((&(colours_0)[slot_0]));
            (*&batch_colours_0)[splat_2] = _S375;
            mark_rows_0(ellipse_1, _S374, splat_2, float(_S106.side_0));
            splat_2 = splat_2 + 128U;
        }
        barrier_0();
        if(_S102 < (words_0 * 16U))
        {
            fill_row_0(_S102 * 9U);
        }
        barrier_0();
        uint word_1 = 0U;
        uint words_left_0 = 0U;
        for(;;)
        {
            bool _S376;
            if(word_1 < words_0)
            {
                _S376 = is_open_0;
            }
            else
            {
                _S376 = false;
            }
            if(_S376)
            {
            }
            else
            {
                break;
            }
            uint _S377 = (*&masks_0)[word_1 * 144U + _S367];
            uint words_left_1 = words_left_0 | ((U32_min((_S377), (1U))) << word_1);
            word_1 = word_1 + 1U;
            words_left_0 = words_left_1;
        }
        uint bits_3 = 0U;
        uint words_left_2 = words_left_0;
        uint first_splat_0 = 0U;
        for(;;)
        {
            bool _S378;
            if(is_open_0)
            {
                _S378 = (bits_3 | words_left_2) != 0U;
            }
            else
            {
                _S378 = false;
            }
            if(_S378)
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
                uint _S379 = (*&masks_0)[word_2 * 144U + _S367];
                uint _S380 = 32U * word_2;
                bits_4 = _S379;
                first_splat_0 = _S380;
                words_left_2 = words_left_3;
            }
            else
            {
                bits_4 = bits_3;
            }
            uint _S381 = first_splat_0 + (U32_firstbitlow((bits_4)));
            Block_0 _S382 = _S106;
            uint2  _S383 = Block_offset_of_0(&_S382, 0U, 0U);
            float2  _S384 = make_float2 ((float)_S383.x, (float)_S383.y);
            bool _S385 = blend_splat_0(_S381, _S384, frame_11, &blended_1);
            uint bits_5 = bits_4 & (bits_4 - 1U);
            is_open_0 = _S385;
            bits_3 = bits_5;
        }
        if(is_open_0)
        {
            *&open_after_0 = batch_0 + 1U;
        }
        batch_0 = batch_0 + 1U;
    }
    Block_0 _S386 = _S106;
    uint _S387 = Block_block_count_0(&_S386);
    if(_S102 >= _S387)
    {
        return;
    }
    Pixels_0 own_0 = blended_1[0U][0U];
    bool _S388 = has_layer_0(0U);
    if(_S388)
    {
        is_open_0 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Block_0 _S389 = _S106;
        uint _S390 = Block_in_partials_0(&_S389, 0U, 0U, group_2, _S102, frame_11);
        *(&(partials_0)[_S390]) = own_0.red_0;
        *(&(partials_0)[_S390 + _S387]) = own_0.green_0;
        *(&(partials_0)[_S390 + 2U * _S387]) = own_0.blue_0;
        *(&(partials_0)[_S390 + 3U * _S387]) = own_0.depth_0;
        *(&(partials_0)[_S390 + 4U * _S387]) = own_0.transmittance_0;
    }
    else
    {
        bool _S391 = has_layer_0(0U);
        if(_S391)
        {
            Pixels_0 _S392 = own_0;
            Block_0 _S393 = _S106;
            write_row_0(&_S392, &_S393, 0U, 0U, frame_11, layers_1, depths_1);
        }
    }
    Pixels_0 own_1 = blended_1[0U][1U];
    bool _S394 = has_layer_0(0U);
    if(_S394)
    {
        is_open_0 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Block_0 _S395 = _S106;
        uint _S396 = Block_in_partials_0(&_S395, 1U, 0U, group_2, _S102, frame_11);
        *(&(partials_0)[_S396]) = own_1.red_0;
        *(&(partials_0)[_S396 + _S387]) = own_1.green_0;
        *(&(partials_0)[_S396 + 2U * _S387]) = own_1.blue_0;
        *(&(partials_0)[_S396 + 3U * _S387]) = own_1.depth_0;
        *(&(partials_0)[_S396 + 4U * _S387]) = own_1.transmittance_0;
    }
    else
    {
        bool _S397 = has_layer_0(0U);
        if(_S397)
        {
            Pixels_0 _S398 = own_1;
            Block_0 _S399 = _S106;
            write_row_0(&_S398, &_S399, 1U, 0U, frame_11, layers_1, depths_1);
        }
    }
    Pixels_0 own_2 = blended_1[1U][0U];
    bool _S400 = has_layer_0(1U);
    if(_S400)
    {
        is_open_0 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Block_0 _S401 = _S106;
        uint _S402 = Block_in_partials_0(&_S401, 0U, 1U, group_2, _S102, frame_11);
        *(&(partials_0)[_S402]) = own_2.red_0;
        *(&(partials_0)[_S402 + _S387]) = own_2.green_0;
        *(&(partials_0)[_S402 + 2U * _S387]) = own_2.blue_0;
        *(&(partials_0)[_S402 + 3U * _S387]) = own_2.depth_0;
        *(&(partials_0)[_S402 + 4U * _S387]) = own_2.transmittance_0;
    }
    else
    {
        bool _S403 = has_layer_0(1U);
        if(_S403)
        {
            Pixels_0 _S404 = own_2;
            Block_0 _S405 = _S106;
            write_row_0(&_S404, &_S405, 0U, 1U, frame_11, layers_1, depths_1);
        }
    }
    Pixels_0 own_3 = blended_1[1U][1U];
    bool _S406 = has_layer_0(1U);
    if(_S406)
    {
        is_open_0 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Block_0 _S407 = _S106;
        uint _S408 = Block_in_partials_0(&_S407, 1U, 1U, group_2, _S102, frame_11);
        *(&(partials_0)[_S408]) = own_3.red_0;
        *(&(partials_0)[_S408 + _S387]) = own_3.green_0;
        *(&(partials_0)[_S408 + 2U * _S387]) = own_3.blue_0;
        *(&(partials_0)[_S408 + 3U * _S387]) = own_3.depth_0;
        *(&(partials_0)[_S408 + 4U * _S387]) = own_3.transmittance_0;
    }
    else
    {
        bool _S409 = has_layer_0(1U);
        if(_S409)
        {
            Pixels_0 _S410 = own_3;
            Block_0 _S411 = _S106;
            write_row_0(&_S410, &_S411, 1U, 1U, frame_11, layers_1, depths_1);
        }
    }
    Pixels_0 own_4 = blended_1[2U][0U];
    bool _S412 = has_layer_0(2U);
    if(_S412)
    {
        is_open_0 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Block_0 _S413 = _S106;
        uint _S414 = Block_in_partials_0(&_S413, 0U, 2U, group_2, _S102, frame_11);
        *(&(partials_0)[_S414]) = own_4.red_0;
        *(&(partials_0)[_S414 + _S387]) = own_4.green_0;
        *(&(partials_0)[_S414 + 2U * _S387]) = own_4.blue_0;
        *(&(partials_0)[_S414 + 3U * _S387]) = own_4.depth_0;
        *(&(partials_0)[_S414 + 4U * _S387]) = own_4.transmittance_0;
    }
    else
    {
        bool _S415 = has_layer_0(2U);
        if(_S415)
        {
            Pixels_0 _S416 = own_4;
            Block_0 _S417 = _S106;
            write_row_0(&_S416, &_S417, 0U, 2U, frame_11, layers_1, depths_1);
        }
    }
    Pixels_0 own_5 = blended_1[2U][1U];
    bool _S418 = has_layer_0(2U);
    if(_S418)
    {
        is_open_0 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Block_0 _S419 = _S106;
        uint _S420 = Block_in_partials_0(&_S419, 1U, 2U, group_2, _S102, frame_11);
        *(&(partials_0)[_S420]) = own_5.red_0;
        *(&(partials_0)[_S420 + _S387]) = own_5.green_0;
        *(&(partials_0)[_S420 + 2U * _S387]) = own_5.blue_0;
        *(&(partials_0)[_S420 + 3U * _S387]) = own_5.depth_0;
        *(&(partials_0)[_S420 + 4U * _S387]) = own_5.transmittance_0;
    }
    else
    {
        bool _S421 = has_layer_0(2U);
        if(_S421)
        {
            Pixels_0 _S422 = own_5;
            Block_0 _S423 = _S106;
            write_row_0(&_S422, &_S423, 1U, 2U, frame_11, layers_1, depths_1);
        }
    }
    Pixels_0 own_6 = blended_1[3U][0U];
    bool _S424 = has_layer_0(3U);
    if(_S424)
    {
        is_open_0 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Block_0 _S425 = _S106;
        uint _S426 = Block_in_partials_0(&_S425, 0U, 3U, group_2, _S102, frame_11);
        *(&(partials_0)[_S426]) = own_6.red_0;
        *(&(partials_0)[_S426 + _S387]) = own_6.green_0;
        *(&(partials_0)[_S426 + 2U * _S387]) = own_6.blue_0;
        *(&(partials_0)[_S426 + 3U * _S387]) = own_6.depth_0;
        *(&(partials_0)[_S426 + 4U * _S387]) = own_6.transmittance_0;
    }
    else
    {
        bool _S427 = has_layer_0(3U);
        if(_S427)
        {
            Pixels_0 _S428 = own_6;
            Block_0 _S429 = _S106;
            write_row_0(&_S428, &_S429, 0U, 3U, frame_11, layers_1, depths_1);
        }
    }
    Pixels_0 own_7 = blended_1[3U][1U];
    bool _S430 = has_layer_0(3U);
    if(_S430)
    {
        is_open_0 = (&span_1)->is_one_of_several_0;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Block_0 _S431 = _S106;
        uint _S432 = Block_in_partials_0(&_S431, 1U, 3U, group_2, _S102, frame_11);
        *(&(partials_0)[_S432]) = own_7.red_0;
        *(&(partials_0)[_S432 + _S387]) = own_7.green_0;
        *(&(partials_0)[_S432 + 2U * _S387]) = own_7.blue_0;
        *(&(partials_0)[_S432 + 3U * _S387]) = own_7.depth_0;
        *(&(partials_0)[_S432 + 4U * _S387]) = own_7.transmittance_0;
    }
    else
    {
        bool _S433 = has_layer_0(3U);
        if(_S433)
        {
            Pixels_0 _S434 = own_7;
            Block_0 _S435 = _S106;
            write_row_0(&_S434, &_S435, 1U, 3U, frame_11, layers_1, depths_1);
        }
    }
    return;
}

