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

__device__ uint regions_in_tile_0(Frame_0 * frame_0)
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

__device__ bool find_piece_0(uint index_0, uint size_0, uint table_length_0, Frame_0 * frame_1, StructuredBuffer<uint> totals_0, StructuredBuffer<uint2 > lists_0, StructuredBuffer<uint2 > table_0, Piece_0 * piece_0)
{
    *piece_0 = Piece_x24init_0(0U, 0U, 0U, 0U, 0U, false);
    bool is_in_table_0 = index_0 < table_length_0;
    uint _S3 = __ldg((&(totals_0)[0U]));
    bool _S4;
    if(_S3 == 0U)
    {
        _S4 = true;
    }
    else
    {
        _S4 = index_0 >= (table_length_0 + frame_1->end_tile_0 - frame_1->first_tile_0);
    }
    if(_S4)
    {
        return false;
    }
    uint2  entry_0;
    if(is_in_table_0)
    {
        uint2  _S5 = __ldg((&(table_0)[index_0]));
        entry_0 = _S5;
    }
    else
    {
        entry_0 = make_uint2 (frame_1->first_tile_0 + index_0 - table_length_0, 0U);
    }
    uint _S6 = entry_0.x;
    uint2  _S7 = __ldg((&(lists_0)[_S6]));
    uint _S8 = _S7.y;
    uint _S9 = entry_0.y * size_0;
    *piece_0 = Piece_x24init_0(_S6, _S7.x, _S8, _S9, (U32_min((_S8 - _S9), (size_0))), is_in_table_0);
    if(is_in_table_0)
    {
        _S4 = true;
    }
    else
    {
        _S4 = _S8 <= size_0;
    }
    return _S4;
}

struct Block_0
{
    uint2  place_0;
    uint2  corner_0;
    uint side_0;
};

__device__ Block_0 Block_x24init_0(uint tile_2, uint group_0, uint thread_0, Frame_0 * frame_2)
{
    uint2  bits_0 = make_uint2 (thread_0 >> int(1), thread_0) & make_uint2 (85U);
    uint2  bits_1 = (bits_0 | (bits_0 >> make_uint2 (int(1)))) & make_uint2 (51U);
    Block_0 _S10;
    (&_S10)->place_0 = (bits_1 | (bits_1 >> make_uint2 (int(2)))) & make_uint2 (15U);
    uint _S11 = regions_in_tile_0(frame_2);
    uint region_0 = group_0 % _S11;
    uint _S12 = frame_2->tiles_across_0;
    uint _S13 = tile_2 % frame_2->tiles_across_0;
    uint _S14 = tile_2 / _S12;
    (&_S10)->corner_0 = (make_uint2 (_S13, _S14) << make_uint2 (frame_2->tile_shift_0)) + make_uint2 (region_0 % 2U, region_0 / 2U) * make_uint2 (32U);
    (&_S10)->side_0 = (U32_min((1U << (frame_2->tile_shift_0)), (32U)));
    return _S10;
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
    Pixels_0 _S15;
    (&_S15)->red_0 = red_1;
    (&_S15)->green_0 = green_1;
    (&_S15)->blue_0 = blue_1;
    (&_S15)->depth_0 = depth_1;
    (&_S15)->transmittance_0 = transmittance_1;
    (&_S15)->limit_0 = limit_1;
    return _S15;
}

__device__ bool has_layer_0(uint layer_0)
{
    bool _S16;
    if(layer_0 == 0U)
    {
        _S16 = true;
    }
    else
    {
        uint _S17 = ((LIMIT_COUNT));
        _S16 = layer_0 < _S17;
    }
    return _S16;
}

__device__ uint2  Block_offset_of_0(Block_0 * this_0, uint column_0, uint row_0)
{
    return this_0->place_0 * make_uint2 (4U, 2U) + make_uint2 (column_0, row_0);
}

__device__ bool Block_shows_0(Block_0 * this_1, uint column_1, uint row_1, Frame_0 * frame_3)
{
    uint2  _S18 = Block_offset_of_0(this_1, column_1, row_1);
    uint2  pixel_0 = this_1->corner_0 + _S18;
    bool _S19;
    if((U32_max((_S18.x), (_S18.y))) < (this_1->side_0))
    {
        _S19 = (pixel_0.x) < (frame_3->width_0);
    }
    else
    {
        _S19 = false;
    }
    if(_S19)
    {
        _S19 = (pixel_0.y) < (frame_3->height_0);
    }
    else
    {
        _S19 = false;
    }
    return _S19;
}

__device__ uint Block_in_picture_0(Block_0 * this_2, uint column_2, uint row_2, uint layer_1, Frame_0 * frame_4)
{
    uint2  _S20 = this_2->corner_0;
    uint2  _S21 = Block_offset_of_0(this_2, column_2, row_2);
    uint2  pixel_1 = _S20 + _S21;
    return (layer_1 * frame_4->height_0 + pixel_1.y) * frame_4->width_0 + pixel_1.x;
}

__device__ bool is_finite_0(uint float_bits_0)
{
    return (float_bits_0 & 2139095040U) != 2139095040U;
}

__device__ float nearness_of_0(float depth_2, Frame_0 * frame_5)
{
    float _S22;
    if((frame_5->orthographic_0) != 0U)
    {
        _S22 = - depth_2;
    }
    else
    {
        _S22 = 1.0f / (F32_max((depth_2), (1.00000000317107685e-30f)));
    }
    return _S22;
}

__device__ float nearness_of_limit_0(uint bits_2, Frame_0 * frame_6)
{
    if(is_finite_0(bits_2))
    {
        float _S23 = nearness_of_0((U32_asfloat((bits_2))), frame_6);
        return _S23;
    }
    float _S24;
    if(bits_2 == 4286578688U)
    {
        _S24 = 3.00000000549775576e+38f;
    }
    else
    {
        _S24 = -3.00000000549775576e+38f;
    }
    return _S24;
}

__device__ __shared__ uint open_after_0;

__device__ uint divide_up_0(uint dividend_0, uint divisor_0)
{
    uint _S25 = (dividend_0 + (divisor_0 - 1U)) / divisor_0;
    return _S25;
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
    float _S26 = (F32_max((falloff_0.y - -7.99435329437255859f), (0.0f)));
    float width_1 = 1.0f / ellipse_0.z;
    float height_1 = 1.0f / vy_0;
    float lean_0 = - ellipse_0.w * width_1;
    float reach_y_0 = (F32_sqrt((_S26))) * height_1 + 0.01999999955296516f;
    float tilt_0 = lean_0 * height_1;
    float _S27 = height_1 * tilt_0 * (F32_sqrt((_S26 / (tilt_0 * tilt_0 + width_1 * width_1))));
    float _S28 = ellipse_0.y;
    uint2  rows_0 = blocks_between_0(_S28 - reach_y_0, _S28 + reach_y_0, 2.0f, side_1 / 2.0f);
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
        float top_0 = float(2U * row_3) - _S28;
        float2  dy_0 = clamp_0(make_float2 (- _S27, _S27), make_float2 (top_0), make_float2 (top_0 + 1.0f));
        float2  v_0 = dy_0 * make_float2 (vy_0);
        float2  middles_0 = make_float2 (ellipse_0.x) + make_float2 (lean_0) * dy_0;
        int2  _S29 = make_int2 (int(0));
        float2  _S30 = make_float2 ((float)_S29.x, (float)_S29.y);
        float2  half_widths_0 = make_float2 (width_1) * sqrt_0(max_1(make_float2 (_S26) - v_0 * v_0, _S30)) + make_float2 (0.01999999955296516f);
        uint2  columns_0 = blocks_between_0(middles_0.x - half_widths_0.x, middles_0.y + half_widths_0.y, 4.0f, side_1 / 4.0f);
        uint _S31 = columns_0.x;
        uint _S32 = columns_0.y;
        if(_S31 < _S32)
        {
            uint row_start_0 = splat_0 / 32U * 144U + row_3 * 9U;
            uint bit_0 = 1U << (splat_0 % 32U);
            uint _S33 = atomicXor(&(*&masks_0)[row_start_0 + _S31], bit_0);
            uint _S34 = atomicXor(&(*&masks_0)[row_start_0 + _S32], bit_0);
        }
        row_3 = row_3 + 1U;
    }
    return;
}

__device__ void fill_row_0(uint row_start_1)
{
    uint _S35 = (*&masks_0)[row_start_1];
    uint _S36 = (*&masks_0)[row_start_1 + 1U];
    uint mask_0 = _S35 ^ _S36;
    (*&masks_0)[row_start_1 + 1U] = mask_0;
    uint _S37 = (*&masks_0)[row_start_1 + 2U];
    uint mask_1 = mask_0 ^ _S37;
    (*&masks_0)[row_start_1 + 2U] = mask_1;
    uint _S38 = (*&masks_0)[row_start_1 + 3U];
    uint mask_2 = mask_1 ^ _S38;
    (*&masks_0)[row_start_1 + 3U] = mask_2;
    uint _S39 = (*&masks_0)[row_start_1 + 4U];
    uint mask_3 = mask_2 ^ _S39;
    (*&masks_0)[row_start_1 + 4U] = mask_3;
    uint _S40 = (*&masks_0)[row_start_1 + 5U];
    uint mask_4 = mask_3 ^ _S40;
    (*&masks_0)[row_start_1 + 5U] = mask_4;
    uint _S41 = (*&masks_0)[row_start_1 + 6U];
    uint mask_5 = mask_4 ^ _S41;
    (*&masks_0)[row_start_1 + 6U] = mask_5;
    uint _S42 = (*&masks_0)[row_start_1 + 7U];
    (*&masks_0)[row_start_1 + 7U] = mask_5 ^ _S42;
    return;
}

__device__ bool blend_splat_0(uint splat_1, float2  first_pixel_0, Frame_0 * frame_7, FixedArray<FixedArray<Pixels_0, 2> , 4>  * blended_0)
{
    float4  _S43 = (*&batch_falloffs_0)[splat_1];
    float4  _S44 = (*&batch_colours_0)[splat_1];
    float4  _S45 = make_float4 (first_pixel_0.x) + make_float4 (0.0f, 1.0f, 2.0f, 3.0f) - make_float4 ((*&batch_ellipses_0)[splat_1].x);
    int4  _S46 = make_int4 (int(0));
    float4  _S47 = make_float4 ((float)_S46.x, (float)_S46.y, (float)_S46.z, (float)_S46.w);
    float _S48 = first_pixel_0.y;
    float _S49 = (*&batch_ellipses_0)[splat_1].y;
    float dy_1 = _S48 - _S49;
    float _S50 = (*&batch_falloffs_0)[splat_1].x;
    float v_1 = _S50 * dy_1;
    float4  _S51 = make_float4 ((*&batch_ellipses_0)[splat_1].z) * _S45;
    float _S52 = (*&batch_ellipses_0)[splat_1].w;
    float4  u_0 = _S51 + make_float4 (_S52 * dy_1);
    float _S53 = (*&batch_falloffs_0)[splat_1].y;
    float4  power_0 = make_float4 (_S53 - v_1 * v_1) - u_0 * u_0;
    float4  _S54 = make_float4 (-0.01449956931173801f);
    float4  _S55 = make_float4 (0.0f);
    float4  _S56 = _slang_select(power_0 >= make_float4 (-7.99435329437255859f), exp2_0(min_1(power_0, _S54)),_S55);
    float _S57 = (*&batch_colours_0)[splat_1].w;
    float _S58 = nearness_of_0(_S57, frame_7);
    float _S59 = _S43.w;
    float4  _S60 = make_float4 (_S43.z) * _S45;
    float4  _S61 = make_float4 (_S58 + _S59 * dy_1) + _S60;
    bool _S62 = has_layer_0(0U);
    float4  most_transmittance_0;
    if(_S62)
    {
        Pixels_0 pixels_0 = (*blended_0)[0U][0U];
        float4  weight_0 = _slang_select(((&pixels_0)->transmittance_0) >= make_float4 (frame_7->stop_transmittance_0), _S56 * (&pixels_0)->transmittance_0,_S55);
        uint _S63 = ((LIMIT_COUNT));
        if(_S63 != 0U)
        {
            most_transmittance_0 = _slang_select(_S61 > ((&pixels_0)->limit_0), weight_0,_S55);
        }
        else
        {
            most_transmittance_0 = weight_0;
        }
        (&pixels_0)->red_0 = (&pixels_0)->red_0 + most_transmittance_0 * make_float4 (_S44.x);
        (&pixels_0)->green_0 = (&pixels_0)->green_0 + most_transmittance_0 * make_float4 (_S44.y);
        (&pixels_0)->blue_0 = (&pixels_0)->blue_0 + most_transmittance_0 * make_float4 (_S44.z);
        (&pixels_0)->depth_0 = (&pixels_0)->depth_0 + most_transmittance_0 * make_float4 (_S57);
        float4  _S64 = (&pixels_0)->transmittance_0 - most_transmittance_0;
        (&pixels_0)->transmittance_0 = _S64;
        (*blended_0)[0U][0U] = pixels_0;
        most_transmittance_0 = max_0(_S47, _S64);
    }
    else
    {
        most_transmittance_0 = _S47;
    }
    bool _S65 = has_layer_0(1U);
    float4  weight_1;
    if(_S65)
    {
        Pixels_0 pixels_1 = (*blended_0)[1U][0U];
        float4  weight_2 = _slang_select(((&pixels_1)->transmittance_0) >= make_float4 (frame_7->stop_transmittance_0), _S56 * (&pixels_1)->transmittance_0,_S55);
        uint _S66 = ((LIMIT_COUNT));
        if(_S66 != 0U)
        {
            weight_1 = _slang_select(_S61 > ((&pixels_1)->limit_0), weight_2,_S55);
        }
        else
        {
            weight_1 = weight_2;
        }
        (&pixels_1)->red_0 = (&pixels_1)->red_0 + weight_1 * make_float4 (_S44.x);
        (&pixels_1)->green_0 = (&pixels_1)->green_0 + weight_1 * make_float4 (_S44.y);
        (&pixels_1)->blue_0 = (&pixels_1)->blue_0 + weight_1 * make_float4 (_S44.z);
        (&pixels_1)->depth_0 = (&pixels_1)->depth_0 + weight_1 * make_float4 (_S57);
        float4  _S67 = (&pixels_1)->transmittance_0 - weight_1;
        (&pixels_1)->transmittance_0 = _S67;
        (*blended_0)[1U][0U] = pixels_1;
        most_transmittance_0 = max_0(most_transmittance_0, _S67);
    }
    bool _S68 = has_layer_0(2U);
    if(_S68)
    {
        Pixels_0 pixels_2 = (*blended_0)[2U][0U];
        float4  weight_3 = _slang_select(((&pixels_2)->transmittance_0) >= make_float4 (frame_7->stop_transmittance_0), _S56 * (&pixels_2)->transmittance_0,_S55);
        uint _S69 = ((LIMIT_COUNT));
        if(_S69 != 0U)
        {
            weight_1 = _slang_select(_S61 > ((&pixels_2)->limit_0), weight_3,_S55);
        }
        else
        {
            weight_1 = weight_3;
        }
        (&pixels_2)->red_0 = (&pixels_2)->red_0 + weight_1 * make_float4 (_S44.x);
        (&pixels_2)->green_0 = (&pixels_2)->green_0 + weight_1 * make_float4 (_S44.y);
        (&pixels_2)->blue_0 = (&pixels_2)->blue_0 + weight_1 * make_float4 (_S44.z);
        (&pixels_2)->depth_0 = (&pixels_2)->depth_0 + weight_1 * make_float4 (_S57);
        float4  _S70 = (&pixels_2)->transmittance_0 - weight_1;
        (&pixels_2)->transmittance_0 = _S70;
        (*blended_0)[2U][0U] = pixels_2;
        most_transmittance_0 = max_0(most_transmittance_0, _S70);
    }
    bool _S71 = has_layer_0(3U);
    if(_S71)
    {
        Pixels_0 pixels_3 = (*blended_0)[3U][0U];
        float4  weight_4 = _slang_select(((&pixels_3)->transmittance_0) >= make_float4 (frame_7->stop_transmittance_0), _S56 * (&pixels_3)->transmittance_0,_S55);
        uint _S72 = ((LIMIT_COUNT));
        if(_S72 != 0U)
        {
            weight_1 = _slang_select(_S61 > ((&pixels_3)->limit_0), weight_4,_S55);
        }
        else
        {
            weight_1 = weight_4;
        }
        (&pixels_3)->red_0 = (&pixels_3)->red_0 + weight_1 * make_float4 (_S44.x);
        (&pixels_3)->green_0 = (&pixels_3)->green_0 + weight_1 * make_float4 (_S44.y);
        (&pixels_3)->blue_0 = (&pixels_3)->blue_0 + weight_1 * make_float4 (_S44.z);
        (&pixels_3)->depth_0 = (&pixels_3)->depth_0 + weight_1 * make_float4 (_S57);
        float4  _S73 = (&pixels_3)->transmittance_0 - weight_1;
        (&pixels_3)->transmittance_0 = _S73;
        (*blended_0)[3U][0U] = pixels_3;
        most_transmittance_0 = max_0(most_transmittance_0, _S73);
    }
    float dy_2 = _S48 + 1.0f - _S49;
    float v_2 = _S50 * dy_2;
    float4  u_1 = _S51 + make_float4 (_S52 * dy_2);
    float4  power_1 = make_float4 (_S53 - v_2 * v_2) - u_1 * u_1;
    float4  _S74 = _slang_select(power_1 >= make_float4 (-7.99435329437255859f), exp2_0(min_1(power_1, _S54)),_S55);
    float4  _S75 = make_float4 (_S58 + _S59 * dy_2) + _S60;
    bool _S76 = has_layer_0(0U);
    if(_S76)
    {
        Pixels_0 pixels_4 = (*blended_0)[0U][1U];
        float4  weight_5 = _slang_select(((&pixels_4)->transmittance_0) >= make_float4 (frame_7->stop_transmittance_0), _S74 * (&pixels_4)->transmittance_0,_S55);
        uint _S77 = ((LIMIT_COUNT));
        if(_S77 != 0U)
        {
            weight_1 = _slang_select(_S75 > ((&pixels_4)->limit_0), weight_5,_S55);
        }
        else
        {
            weight_1 = weight_5;
        }
        (&pixels_4)->red_0 = (&pixels_4)->red_0 + weight_1 * make_float4 (_S44.x);
        (&pixels_4)->green_0 = (&pixels_4)->green_0 + weight_1 * make_float4 (_S44.y);
        (&pixels_4)->blue_0 = (&pixels_4)->blue_0 + weight_1 * make_float4 (_S44.z);
        (&pixels_4)->depth_0 = (&pixels_4)->depth_0 + weight_1 * make_float4 (_S57);
        float4  _S78 = (&pixels_4)->transmittance_0 - weight_1;
        (&pixels_4)->transmittance_0 = _S78;
        (*blended_0)[0U][1U] = pixels_4;
        most_transmittance_0 = max_0(most_transmittance_0, _S78);
    }
    bool _S79 = has_layer_0(1U);
    if(_S79)
    {
        Pixels_0 pixels_5 = (*blended_0)[1U][1U];
        float4  weight_6 = _slang_select(((&pixels_5)->transmittance_0) >= make_float4 (frame_7->stop_transmittance_0), _S74 * (&pixels_5)->transmittance_0,_S55);
        uint _S80 = ((LIMIT_COUNT));
        if(_S80 != 0U)
        {
            weight_1 = _slang_select(_S75 > ((&pixels_5)->limit_0), weight_6,_S55);
        }
        else
        {
            weight_1 = weight_6;
        }
        (&pixels_5)->red_0 = (&pixels_5)->red_0 + weight_1 * make_float4 (_S44.x);
        (&pixels_5)->green_0 = (&pixels_5)->green_0 + weight_1 * make_float4 (_S44.y);
        (&pixels_5)->blue_0 = (&pixels_5)->blue_0 + weight_1 * make_float4 (_S44.z);
        (&pixels_5)->depth_0 = (&pixels_5)->depth_0 + weight_1 * make_float4 (_S57);
        float4  _S81 = (&pixels_5)->transmittance_0 - weight_1;
        (&pixels_5)->transmittance_0 = _S81;
        (*blended_0)[1U][1U] = pixels_5;
        most_transmittance_0 = max_0(most_transmittance_0, _S81);
    }
    bool _S82 = has_layer_0(2U);
    if(_S82)
    {
        Pixels_0 pixels_6 = (*blended_0)[2U][1U];
        float4  weight_7 = _slang_select(((&pixels_6)->transmittance_0) >= make_float4 (frame_7->stop_transmittance_0), _S74 * (&pixels_6)->transmittance_0,_S55);
        uint _S83 = ((LIMIT_COUNT));
        if(_S83 != 0U)
        {
            weight_1 = _slang_select(_S75 > ((&pixels_6)->limit_0), weight_7,_S55);
        }
        else
        {
            weight_1 = weight_7;
        }
        (&pixels_6)->red_0 = (&pixels_6)->red_0 + weight_1 * make_float4 (_S44.x);
        (&pixels_6)->green_0 = (&pixels_6)->green_0 + weight_1 * make_float4 (_S44.y);
        (&pixels_6)->blue_0 = (&pixels_6)->blue_0 + weight_1 * make_float4 (_S44.z);
        (&pixels_6)->depth_0 = (&pixels_6)->depth_0 + weight_1 * make_float4 (_S57);
        float4  _S84 = (&pixels_6)->transmittance_0 - weight_1;
        (&pixels_6)->transmittance_0 = _S84;
        (*blended_0)[2U][1U] = pixels_6;
        most_transmittance_0 = max_0(most_transmittance_0, _S84);
    }
    bool _S85 = has_layer_0(3U);
    if(_S85)
    {
        Pixels_0 pixels_7 = (*blended_0)[3U][1U];
        float4  weight_8 = _slang_select(((&pixels_7)->transmittance_0) >= make_float4 (frame_7->stop_transmittance_0), _S74 * (&pixels_7)->transmittance_0,_S55);
        uint _S86 = ((LIMIT_COUNT));
        if(_S86 != 0U)
        {
            weight_1 = _slang_select(_S75 > ((&pixels_7)->limit_0), weight_8,_S55);
        }
        else
        {
            weight_1 = weight_8;
        }
        (&pixels_7)->red_0 = (&pixels_7)->red_0 + weight_1 * make_float4 (_S44.x);
        (&pixels_7)->green_0 = (&pixels_7)->green_0 + weight_1 * make_float4 (_S44.y);
        (&pixels_7)->blue_0 = (&pixels_7)->blue_0 + weight_1 * make_float4 (_S44.z);
        (&pixels_7)->depth_0 = (&pixels_7)->depth_0 + weight_1 * make_float4 (_S57);
        float4  _S87 = (&pixels_7)->transmittance_0 - weight_1;
        (&pixels_7)->transmittance_0 = _S87;
        (*blended_0)[3U][1U] = pixels_7;
        most_transmittance_0 = max_0(most_transmittance_0, _S87);
    }
    float2  halves_0 = max_1(float2 {most_transmittance_0.x, most_transmittance_0.y}, float2 {most_transmittance_0.z, most_transmittance_0.w});
    return (F32_max((halves_0.x), (halves_0.y))) >= (frame_7->stop_transmittance_0);
}

__device__ uint Block_in_partials_0(Block_0 * this_3, uint column_3, uint row_4, uint layer_2, uint group_1, Frame_0 * frame_8)
{
    uint2  _S88 = Block_offset_of_0(this_3, column_3, row_4);
    return ((group_1 * frame_8->layer_count_0 + layer_2) * this_3->side_0 + _S88.y) * this_3->side_0 + _S88.x;
}

__device__ void write_pixel_0(uint place_1, float4  blended_1, float depth_3, Frame_0 * frame_9, RWStructuredBuffer<float4 > layers_0, RWStructuredBuffer<uint> depths_0)
{
    float alpha_0 = 1.0f - blended_1.w;
    *(&(layers_0)[place_1]) = make_float4 (float3 {blended_1.x, blended_1.y, blended_1.z}.x, float3 {blended_1.x, blended_1.y, blended_1.z}.y, float3 {blended_1.x, blended_1.y, blended_1.z}.z, alpha_0);
    if((frame_9->with_depth_0) != 0U)
    {
        uint * _S89 = (&(depths_0)[place_1]);
        uint _S90;
        if(alpha_0 > 0.0f)
        {
            _S90 = (F32_asuint((depth_3 / alpha_0)));
        }
        else
        {
            _S90 = 2139095040U;
        }
        *_S89 = _S90;
    }
    return;
}

extern "C" __global__ void blend_spans(Frame_0* frame_10, StructuredBuffer<uint> totals_1, StructuredBuffer<uint2 > lists_1, StructuredBuffer<uint2 > long_spans_0, StructuredBuffer<uint2 > pairs_0, StructuredBuffer<float4 > ellipses_0, StructuredBuffer<float4 > falloffs_0, StructuredBuffer<float4 > colours_0, StructuredBuffer<uint> limits_0, RWStructuredBuffer<float4 > layers_1, RWStructuredBuffer<uint> depths_1, RWStructuredBuffer<float4 > partial_layers_0, RWStructuredBuffer<float> partial_depths_0)
{
    uint _S91 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint group_2 = group_index_0(blockIdx);
    uint _S92 = regions_in_tile_0(frame_10);
    uint _S93 = group_2 / _S92;
    uint _S94 = __ldg((&(totals_1)[8U]));
    Piece_0 span_0;
    bool _S95 = find_piece_0(_S93, 4096U, _S94, frame_10, totals_1, lists_1, long_spans_0, &span_0);
    if(!_S95)
    {
        return;
    }
    Block_0 _S96 = Block_x24init_0((&span_0)->tile_0, group_2, _S91, frame_10);
    FixedArray<FixedArray<Pixels_0, 2> , 4>  blended_2;
    float4  _S97 = make_float4 (0.0f);
    Pixels_0 _S98 = Pixels_x24init_0(_S97, _S97, _S97, _S97, _S97, _S97);
    blended_2[0U][0U] = _S98;
    bool _S99 = has_layer_0(0U);
    bool is_open_0;
    if(_S99)
    {
        Block_0 _S100 = _S96;
        bool _S101 = Block_shows_0(&_S100, 0U, 0U, frame_10);
        is_open_0 = _S101;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[0U][0U])->transmittance_0)->x) = 1.0f;
        uint _S102 = ((LIMIT_COUNT));
        if(_S102 != 0U)
        {
            Block_0 _S103 = _S96;
            uint _S104 = Block_in_picture_0(&_S103, 0U, 0U, 0U, frame_10);
            uint _S105 = __ldg((&(limits_0)[_S104]));
            float _S106 = nearness_of_limit_0(_S105, frame_10);
            *&((&(&blended_2[0U][0U])->limit_0)->x) = _S106;
        }
    }
    bool _S107 = has_layer_0(0U);
    if(_S107)
    {
        Block_0 _S108 = _S96;
        bool _S109 = Block_shows_0(&_S108, 1U, 0U, frame_10);
        is_open_0 = _S109;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[0U][0U])->transmittance_0)->y) = 1.0f;
        uint _S110 = ((LIMIT_COUNT));
        if(_S110 != 0U)
        {
            Block_0 _S111 = _S96;
            uint _S112 = Block_in_picture_0(&_S111, 1U, 0U, 0U, frame_10);
            uint _S113 = __ldg((&(limits_0)[_S112]));
            float _S114 = nearness_of_limit_0(_S113, frame_10);
            *&((&(&blended_2[0U][0U])->limit_0)->y) = _S114;
        }
    }
    bool _S115 = has_layer_0(0U);
    if(_S115)
    {
        Block_0 _S116 = _S96;
        bool _S117 = Block_shows_0(&_S116, 2U, 0U, frame_10);
        is_open_0 = _S117;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[0U][0U])->transmittance_0)->z) = 1.0f;
        uint _S118 = ((LIMIT_COUNT));
        if(_S118 != 0U)
        {
            Block_0 _S119 = _S96;
            uint _S120 = Block_in_picture_0(&_S119, 2U, 0U, 0U, frame_10);
            uint _S121 = __ldg((&(limits_0)[_S120]));
            float _S122 = nearness_of_limit_0(_S121, frame_10);
            *&((&(&blended_2[0U][0U])->limit_0)->z) = _S122;
        }
    }
    bool _S123 = has_layer_0(0U);
    if(_S123)
    {
        Block_0 _S124 = _S96;
        bool _S125 = Block_shows_0(&_S124, 3U, 0U, frame_10);
        is_open_0 = _S125;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[0U][0U])->transmittance_0)->w) = 1.0f;
        uint _S126 = ((LIMIT_COUNT));
        if(_S126 != 0U)
        {
            Block_0 _S127 = _S96;
            uint _S128 = Block_in_picture_0(&_S127, 3U, 0U, 0U, frame_10);
            uint _S129 = __ldg((&(limits_0)[_S128]));
            float _S130 = nearness_of_limit_0(_S129, frame_10);
            *&((&(&blended_2[0U][0U])->limit_0)->w) = _S130;
        }
    }
    blended_2[0U][1U] = _S98;
    bool _S131 = has_layer_0(0U);
    if(_S131)
    {
        Block_0 _S132 = _S96;
        bool _S133 = Block_shows_0(&_S132, 0U, 1U, frame_10);
        is_open_0 = _S133;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[0U][1U])->transmittance_0)->x) = 1.0f;
        uint _S134 = ((LIMIT_COUNT));
        if(_S134 != 0U)
        {
            Block_0 _S135 = _S96;
            uint _S136 = Block_in_picture_0(&_S135, 0U, 1U, 0U, frame_10);
            uint _S137 = __ldg((&(limits_0)[_S136]));
            float _S138 = nearness_of_limit_0(_S137, frame_10);
            *&((&(&blended_2[0U][1U])->limit_0)->x) = _S138;
        }
    }
    bool _S139 = has_layer_0(0U);
    if(_S139)
    {
        Block_0 _S140 = _S96;
        bool _S141 = Block_shows_0(&_S140, 1U, 1U, frame_10);
        is_open_0 = _S141;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[0U][1U])->transmittance_0)->y) = 1.0f;
        uint _S142 = ((LIMIT_COUNT));
        if(_S142 != 0U)
        {
            Block_0 _S143 = _S96;
            uint _S144 = Block_in_picture_0(&_S143, 1U, 1U, 0U, frame_10);
            uint _S145 = __ldg((&(limits_0)[_S144]));
            float _S146 = nearness_of_limit_0(_S145, frame_10);
            *&((&(&blended_2[0U][1U])->limit_0)->y) = _S146;
        }
    }
    bool _S147 = has_layer_0(0U);
    if(_S147)
    {
        Block_0 _S148 = _S96;
        bool _S149 = Block_shows_0(&_S148, 2U, 1U, frame_10);
        is_open_0 = _S149;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[0U][1U])->transmittance_0)->z) = 1.0f;
        uint _S150 = ((LIMIT_COUNT));
        if(_S150 != 0U)
        {
            Block_0 _S151 = _S96;
            uint _S152 = Block_in_picture_0(&_S151, 2U, 1U, 0U, frame_10);
            uint _S153 = __ldg((&(limits_0)[_S152]));
            float _S154 = nearness_of_limit_0(_S153, frame_10);
            *&((&(&blended_2[0U][1U])->limit_0)->z) = _S154;
        }
    }
    bool _S155 = has_layer_0(0U);
    if(_S155)
    {
        Block_0 _S156 = _S96;
        bool _S157 = Block_shows_0(&_S156, 3U, 1U, frame_10);
        is_open_0 = _S157;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[0U][1U])->transmittance_0)->w) = 1.0f;
        uint _S158 = ((LIMIT_COUNT));
        if(_S158 != 0U)
        {
            Block_0 _S159 = _S96;
            uint _S160 = Block_in_picture_0(&_S159, 3U, 1U, 0U, frame_10);
            uint _S161 = __ldg((&(limits_0)[_S160]));
            float _S162 = nearness_of_limit_0(_S161, frame_10);
            *&((&(&blended_2[0U][1U])->limit_0)->w) = _S162;
        }
    }
    blended_2[1U][0U] = _S98;
    bool _S163 = has_layer_0(1U);
    if(_S163)
    {
        Block_0 _S164 = _S96;
        bool _S165 = Block_shows_0(&_S164, 0U, 0U, frame_10);
        is_open_0 = _S165;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[1U][0U])->transmittance_0)->x) = 1.0f;
        uint _S166 = ((LIMIT_COUNT));
        if(_S166 != 0U)
        {
            Block_0 _S167 = _S96;
            uint _S168 = Block_in_picture_0(&_S167, 0U, 0U, 1U, frame_10);
            uint _S169 = __ldg((&(limits_0)[_S168]));
            float _S170 = nearness_of_limit_0(_S169, frame_10);
            *&((&(&blended_2[1U][0U])->limit_0)->x) = _S170;
        }
    }
    bool _S171 = has_layer_0(1U);
    if(_S171)
    {
        Block_0 _S172 = _S96;
        bool _S173 = Block_shows_0(&_S172, 1U, 0U, frame_10);
        is_open_0 = _S173;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[1U][0U])->transmittance_0)->y) = 1.0f;
        uint _S174 = ((LIMIT_COUNT));
        if(_S174 != 0U)
        {
            Block_0 _S175 = _S96;
            uint _S176 = Block_in_picture_0(&_S175, 1U, 0U, 1U, frame_10);
            uint _S177 = __ldg((&(limits_0)[_S176]));
            float _S178 = nearness_of_limit_0(_S177, frame_10);
            *&((&(&blended_2[1U][0U])->limit_0)->y) = _S178;
        }
    }
    bool _S179 = has_layer_0(1U);
    if(_S179)
    {
        Block_0 _S180 = _S96;
        bool _S181 = Block_shows_0(&_S180, 2U, 0U, frame_10);
        is_open_0 = _S181;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[1U][0U])->transmittance_0)->z) = 1.0f;
        uint _S182 = ((LIMIT_COUNT));
        if(_S182 != 0U)
        {
            Block_0 _S183 = _S96;
            uint _S184 = Block_in_picture_0(&_S183, 2U, 0U, 1U, frame_10);
            uint _S185 = __ldg((&(limits_0)[_S184]));
            float _S186 = nearness_of_limit_0(_S185, frame_10);
            *&((&(&blended_2[1U][0U])->limit_0)->z) = _S186;
        }
    }
    bool _S187 = has_layer_0(1U);
    if(_S187)
    {
        Block_0 _S188 = _S96;
        bool _S189 = Block_shows_0(&_S188, 3U, 0U, frame_10);
        is_open_0 = _S189;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[1U][0U])->transmittance_0)->w) = 1.0f;
        uint _S190 = ((LIMIT_COUNT));
        if(_S190 != 0U)
        {
            Block_0 _S191 = _S96;
            uint _S192 = Block_in_picture_0(&_S191, 3U, 0U, 1U, frame_10);
            uint _S193 = __ldg((&(limits_0)[_S192]));
            float _S194 = nearness_of_limit_0(_S193, frame_10);
            *&((&(&blended_2[1U][0U])->limit_0)->w) = _S194;
        }
    }
    blended_2[1U][1U] = _S98;
    bool _S195 = has_layer_0(1U);
    if(_S195)
    {
        Block_0 _S196 = _S96;
        bool _S197 = Block_shows_0(&_S196, 0U, 1U, frame_10);
        is_open_0 = _S197;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[1U][1U])->transmittance_0)->x) = 1.0f;
        uint _S198 = ((LIMIT_COUNT));
        if(_S198 != 0U)
        {
            Block_0 _S199 = _S96;
            uint _S200 = Block_in_picture_0(&_S199, 0U, 1U, 1U, frame_10);
            uint _S201 = __ldg((&(limits_0)[_S200]));
            float _S202 = nearness_of_limit_0(_S201, frame_10);
            *&((&(&blended_2[1U][1U])->limit_0)->x) = _S202;
        }
    }
    bool _S203 = has_layer_0(1U);
    if(_S203)
    {
        Block_0 _S204 = _S96;
        bool _S205 = Block_shows_0(&_S204, 1U, 1U, frame_10);
        is_open_0 = _S205;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[1U][1U])->transmittance_0)->y) = 1.0f;
        uint _S206 = ((LIMIT_COUNT));
        if(_S206 != 0U)
        {
            Block_0 _S207 = _S96;
            uint _S208 = Block_in_picture_0(&_S207, 1U, 1U, 1U, frame_10);
            uint _S209 = __ldg((&(limits_0)[_S208]));
            float _S210 = nearness_of_limit_0(_S209, frame_10);
            *&((&(&blended_2[1U][1U])->limit_0)->y) = _S210;
        }
    }
    bool _S211 = has_layer_0(1U);
    if(_S211)
    {
        Block_0 _S212 = _S96;
        bool _S213 = Block_shows_0(&_S212, 2U, 1U, frame_10);
        is_open_0 = _S213;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[1U][1U])->transmittance_0)->z) = 1.0f;
        uint _S214 = ((LIMIT_COUNT));
        if(_S214 != 0U)
        {
            Block_0 _S215 = _S96;
            uint _S216 = Block_in_picture_0(&_S215, 2U, 1U, 1U, frame_10);
            uint _S217 = __ldg((&(limits_0)[_S216]));
            float _S218 = nearness_of_limit_0(_S217, frame_10);
            *&((&(&blended_2[1U][1U])->limit_0)->z) = _S218;
        }
    }
    bool _S219 = has_layer_0(1U);
    if(_S219)
    {
        Block_0 _S220 = _S96;
        bool _S221 = Block_shows_0(&_S220, 3U, 1U, frame_10);
        is_open_0 = _S221;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[1U][1U])->transmittance_0)->w) = 1.0f;
        uint _S222 = ((LIMIT_COUNT));
        if(_S222 != 0U)
        {
            Block_0 _S223 = _S96;
            uint _S224 = Block_in_picture_0(&_S223, 3U, 1U, 1U, frame_10);
            uint _S225 = __ldg((&(limits_0)[_S224]));
            float _S226 = nearness_of_limit_0(_S225, frame_10);
            *&((&(&blended_2[1U][1U])->limit_0)->w) = _S226;
        }
    }
    blended_2[2U][0U] = _S98;
    bool _S227 = has_layer_0(2U);
    if(_S227)
    {
        Block_0 _S228 = _S96;
        bool _S229 = Block_shows_0(&_S228, 0U, 0U, frame_10);
        is_open_0 = _S229;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[2U][0U])->transmittance_0)->x) = 1.0f;
        uint _S230 = ((LIMIT_COUNT));
        if(_S230 != 0U)
        {
            Block_0 _S231 = _S96;
            uint _S232 = Block_in_picture_0(&_S231, 0U, 0U, 2U, frame_10);
            uint _S233 = __ldg((&(limits_0)[_S232]));
            float _S234 = nearness_of_limit_0(_S233, frame_10);
            *&((&(&blended_2[2U][0U])->limit_0)->x) = _S234;
        }
    }
    bool _S235 = has_layer_0(2U);
    if(_S235)
    {
        Block_0 _S236 = _S96;
        bool _S237 = Block_shows_0(&_S236, 1U, 0U, frame_10);
        is_open_0 = _S237;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[2U][0U])->transmittance_0)->y) = 1.0f;
        uint _S238 = ((LIMIT_COUNT));
        if(_S238 != 0U)
        {
            Block_0 _S239 = _S96;
            uint _S240 = Block_in_picture_0(&_S239, 1U, 0U, 2U, frame_10);
            uint _S241 = __ldg((&(limits_0)[_S240]));
            float _S242 = nearness_of_limit_0(_S241, frame_10);
            *&((&(&blended_2[2U][0U])->limit_0)->y) = _S242;
        }
    }
    bool _S243 = has_layer_0(2U);
    if(_S243)
    {
        Block_0 _S244 = _S96;
        bool _S245 = Block_shows_0(&_S244, 2U, 0U, frame_10);
        is_open_0 = _S245;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[2U][0U])->transmittance_0)->z) = 1.0f;
        uint _S246 = ((LIMIT_COUNT));
        if(_S246 != 0U)
        {
            Block_0 _S247 = _S96;
            uint _S248 = Block_in_picture_0(&_S247, 2U, 0U, 2U, frame_10);
            uint _S249 = __ldg((&(limits_0)[_S248]));
            float _S250 = nearness_of_limit_0(_S249, frame_10);
            *&((&(&blended_2[2U][0U])->limit_0)->z) = _S250;
        }
    }
    bool _S251 = has_layer_0(2U);
    if(_S251)
    {
        Block_0 _S252 = _S96;
        bool _S253 = Block_shows_0(&_S252, 3U, 0U, frame_10);
        is_open_0 = _S253;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[2U][0U])->transmittance_0)->w) = 1.0f;
        uint _S254 = ((LIMIT_COUNT));
        if(_S254 != 0U)
        {
            Block_0 _S255 = _S96;
            uint _S256 = Block_in_picture_0(&_S255, 3U, 0U, 2U, frame_10);
            uint _S257 = __ldg((&(limits_0)[_S256]));
            float _S258 = nearness_of_limit_0(_S257, frame_10);
            *&((&(&blended_2[2U][0U])->limit_0)->w) = _S258;
        }
    }
    blended_2[2U][1U] = _S98;
    bool _S259 = has_layer_0(2U);
    if(_S259)
    {
        Block_0 _S260 = _S96;
        bool _S261 = Block_shows_0(&_S260, 0U, 1U, frame_10);
        is_open_0 = _S261;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[2U][1U])->transmittance_0)->x) = 1.0f;
        uint _S262 = ((LIMIT_COUNT));
        if(_S262 != 0U)
        {
            Block_0 _S263 = _S96;
            uint _S264 = Block_in_picture_0(&_S263, 0U, 1U, 2U, frame_10);
            uint _S265 = __ldg((&(limits_0)[_S264]));
            float _S266 = nearness_of_limit_0(_S265, frame_10);
            *&((&(&blended_2[2U][1U])->limit_0)->x) = _S266;
        }
    }
    bool _S267 = has_layer_0(2U);
    if(_S267)
    {
        Block_0 _S268 = _S96;
        bool _S269 = Block_shows_0(&_S268, 1U, 1U, frame_10);
        is_open_0 = _S269;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[2U][1U])->transmittance_0)->y) = 1.0f;
        uint _S270 = ((LIMIT_COUNT));
        if(_S270 != 0U)
        {
            Block_0 _S271 = _S96;
            uint _S272 = Block_in_picture_0(&_S271, 1U, 1U, 2U, frame_10);
            uint _S273 = __ldg((&(limits_0)[_S272]));
            float _S274 = nearness_of_limit_0(_S273, frame_10);
            *&((&(&blended_2[2U][1U])->limit_0)->y) = _S274;
        }
    }
    bool _S275 = has_layer_0(2U);
    if(_S275)
    {
        Block_0 _S276 = _S96;
        bool _S277 = Block_shows_0(&_S276, 2U, 1U, frame_10);
        is_open_0 = _S277;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[2U][1U])->transmittance_0)->z) = 1.0f;
        uint _S278 = ((LIMIT_COUNT));
        if(_S278 != 0U)
        {
            Block_0 _S279 = _S96;
            uint _S280 = Block_in_picture_0(&_S279, 2U, 1U, 2U, frame_10);
            uint _S281 = __ldg((&(limits_0)[_S280]));
            float _S282 = nearness_of_limit_0(_S281, frame_10);
            *&((&(&blended_2[2U][1U])->limit_0)->z) = _S282;
        }
    }
    bool _S283 = has_layer_0(2U);
    if(_S283)
    {
        Block_0 _S284 = _S96;
        bool _S285 = Block_shows_0(&_S284, 3U, 1U, frame_10);
        is_open_0 = _S285;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[2U][1U])->transmittance_0)->w) = 1.0f;
        uint _S286 = ((LIMIT_COUNT));
        if(_S286 != 0U)
        {
            Block_0 _S287 = _S96;
            uint _S288 = Block_in_picture_0(&_S287, 3U, 1U, 2U, frame_10);
            uint _S289 = __ldg((&(limits_0)[_S288]));
            float _S290 = nearness_of_limit_0(_S289, frame_10);
            *&((&(&blended_2[2U][1U])->limit_0)->w) = _S290;
        }
    }
    blended_2[3U][0U] = _S98;
    bool _S291 = has_layer_0(3U);
    if(_S291)
    {
        Block_0 _S292 = _S96;
        bool _S293 = Block_shows_0(&_S292, 0U, 0U, frame_10);
        is_open_0 = _S293;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[3U][0U])->transmittance_0)->x) = 1.0f;
        uint _S294 = ((LIMIT_COUNT));
        if(_S294 != 0U)
        {
            Block_0 _S295 = _S96;
            uint _S296 = Block_in_picture_0(&_S295, 0U, 0U, 3U, frame_10);
            uint _S297 = __ldg((&(limits_0)[_S296]));
            float _S298 = nearness_of_limit_0(_S297, frame_10);
            *&((&(&blended_2[3U][0U])->limit_0)->x) = _S298;
        }
    }
    bool _S299 = has_layer_0(3U);
    if(_S299)
    {
        Block_0 _S300 = _S96;
        bool _S301 = Block_shows_0(&_S300, 1U, 0U, frame_10);
        is_open_0 = _S301;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[3U][0U])->transmittance_0)->y) = 1.0f;
        uint _S302 = ((LIMIT_COUNT));
        if(_S302 != 0U)
        {
            Block_0 _S303 = _S96;
            uint _S304 = Block_in_picture_0(&_S303, 1U, 0U, 3U, frame_10);
            uint _S305 = __ldg((&(limits_0)[_S304]));
            float _S306 = nearness_of_limit_0(_S305, frame_10);
            *&((&(&blended_2[3U][0U])->limit_0)->y) = _S306;
        }
    }
    bool _S307 = has_layer_0(3U);
    if(_S307)
    {
        Block_0 _S308 = _S96;
        bool _S309 = Block_shows_0(&_S308, 2U, 0U, frame_10);
        is_open_0 = _S309;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[3U][0U])->transmittance_0)->z) = 1.0f;
        uint _S310 = ((LIMIT_COUNT));
        if(_S310 != 0U)
        {
            Block_0 _S311 = _S96;
            uint _S312 = Block_in_picture_0(&_S311, 2U, 0U, 3U, frame_10);
            uint _S313 = __ldg((&(limits_0)[_S312]));
            float _S314 = nearness_of_limit_0(_S313, frame_10);
            *&((&(&blended_2[3U][0U])->limit_0)->z) = _S314;
        }
    }
    bool _S315 = has_layer_0(3U);
    if(_S315)
    {
        Block_0 _S316 = _S96;
        bool _S317 = Block_shows_0(&_S316, 3U, 0U, frame_10);
        is_open_0 = _S317;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[3U][0U])->transmittance_0)->w) = 1.0f;
        uint _S318 = ((LIMIT_COUNT));
        if(_S318 != 0U)
        {
            Block_0 _S319 = _S96;
            uint _S320 = Block_in_picture_0(&_S319, 3U, 0U, 3U, frame_10);
            uint _S321 = __ldg((&(limits_0)[_S320]));
            float _S322 = nearness_of_limit_0(_S321, frame_10);
            *&((&(&blended_2[3U][0U])->limit_0)->w) = _S322;
        }
    }
    blended_2[3U][1U] = _S98;
    bool _S323 = has_layer_0(3U);
    if(_S323)
    {
        Block_0 _S324 = _S96;
        bool _S325 = Block_shows_0(&_S324, 0U, 1U, frame_10);
        is_open_0 = _S325;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[3U][1U])->transmittance_0)->x) = 1.0f;
        uint _S326 = ((LIMIT_COUNT));
        if(_S326 != 0U)
        {
            Block_0 _S327 = _S96;
            uint _S328 = Block_in_picture_0(&_S327, 0U, 1U, 3U, frame_10);
            uint _S329 = __ldg((&(limits_0)[_S328]));
            float _S330 = nearness_of_limit_0(_S329, frame_10);
            *&((&(&blended_2[3U][1U])->limit_0)->x) = _S330;
        }
    }
    bool _S331 = has_layer_0(3U);
    if(_S331)
    {
        Block_0 _S332 = _S96;
        bool _S333 = Block_shows_0(&_S332, 1U, 1U, frame_10);
        is_open_0 = _S333;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[3U][1U])->transmittance_0)->y) = 1.0f;
        uint _S334 = ((LIMIT_COUNT));
        if(_S334 != 0U)
        {
            Block_0 _S335 = _S96;
            uint _S336 = Block_in_picture_0(&_S335, 1U, 1U, 3U, frame_10);
            uint _S337 = __ldg((&(limits_0)[_S336]));
            float _S338 = nearness_of_limit_0(_S337, frame_10);
            *&((&(&blended_2[3U][1U])->limit_0)->y) = _S338;
        }
    }
    bool _S339 = has_layer_0(3U);
    if(_S339)
    {
        Block_0 _S340 = _S96;
        bool _S341 = Block_shows_0(&_S340, 2U, 1U, frame_10);
        is_open_0 = _S341;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[3U][1U])->transmittance_0)->z) = 1.0f;
        uint _S342 = ((LIMIT_COUNT));
        if(_S342 != 0U)
        {
            Block_0 _S343 = _S96;
            uint _S344 = Block_in_picture_0(&_S343, 2U, 1U, 3U, frame_10);
            uint _S345 = __ldg((&(limits_0)[_S344]));
            float _S346 = nearness_of_limit_0(_S345, frame_10);
            *&((&(&blended_2[3U][1U])->limit_0)->z) = _S346;
        }
    }
    bool _S347 = has_layer_0(3U);
    if(_S347)
    {
        Block_0 _S348 = _S96;
        bool _S349 = Block_shows_0(&_S348, 3U, 1U, frame_10);
        is_open_0 = _S349;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        *&((&(&blended_2[3U][1U])->transmittance_0)->w) = 1.0f;
        uint _S350 = ((LIMIT_COUNT));
        if(_S350 != 0U)
        {
            Block_0 _S351 = _S96;
            uint _S352 = Block_in_picture_0(&_S351, 3U, 1U, 3U, frame_10);
            uint _S353 = __ldg((&(limits_0)[_S352]));
            float _S354 = nearness_of_limit_0(_S353, frame_10);
            *&((&(&blended_2[3U][1U])->limit_0)->w) = _S354;
        }
    }
    Block_0 _S355 = _S96;
    bool _S356 = Block_shows_0(&_S355, 0U, 0U, frame_10);
    uint _S357 = _S96.place_0.y * 9U + _S96.place_0.x;
    if(_S91 == 0U)
    {
        *&open_after_0 = 0U;
    }
    uint batch_0 = 0U;
    is_open_0 = _S356;
    for(;;)
    {
        uint _S358 = batch_0 * 256U;
        if(_S358 < ((&span_0)->count_0))
        {
        }
        else
        {
            break;
        }
        uint _S359 = (U32_min(((&span_0)->count_0 - _S358), (256U)));
        uint words_0 = divide_up_0(_S359, 32U);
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
            (*&masks_0)[word_0 * 144U + _S357] = 0U;
            word_0 = word_0 + 1U;
        }
        barrier_0();
        uint _S360 = *&open_after_0;
        if(_S360 != batch_0)
        {
            break;
        }
        uint splat_2 = _S91;
        for(;;)
        {
            if(splat_2 < _S359)
            {
            }
            else
            {
                break;
            }
            uint2  _S361 = __ldg((&(pairs_0)[(&span_0)->list_start_0 + (&span_0)->offset_0 + _S358 + splat_2]));
            uint slot_0 = _S361.y;
            float4  _S362 = __ldg((&(ellipses_0)[slot_0]));
            uint2  _S363 = _S96.corner_0;
            float2  _S364 = make_float2 ((float)_S363.x, (float)_S363.y);
            float4  ellipse_1 = _S362 - make_float4 ((_S364 + make_float2 (0.5f)).x, (_S364 + make_float2 (0.5f)).y, 0.0f, 0.0f);
            float4  _S365 = __ldg((&(falloffs_0)[slot_0]));
            (*&batch_ellipses_0)[splat_2] = ellipse_1;
            (*&batch_falloffs_0)[splat_2] = _S365;
            float4  _S366 = __ldg((&(colours_0)[slot_0]));
            (*&batch_colours_0)[splat_2] = _S366;
            mark_rows_0(ellipse_1, _S365, splat_2, float(_S96.side_0));
            splat_2 = splat_2 + 128U;
        }
        barrier_0();
        if(_S91 < (words_0 * 16U))
        {
            fill_row_0(_S91 * 9U);
        }
        barrier_0();
        uint word_1 = 0U;
        uint words_left_0 = 0U;
        for(;;)
        {
            bool _S367;
            if(word_1 < words_0)
            {
                _S367 = is_open_0;
            }
            else
            {
                _S367 = false;
            }
            if(_S367)
            {
            }
            else
            {
                break;
            }
            uint _S368 = (*&masks_0)[word_1 * 144U + _S357];
            uint words_left_1 = words_left_0 | ((U32_min((_S368), (1U))) << word_1);
            word_1 = word_1 + 1U;
            words_left_0 = words_left_1;
        }
        uint bits_3 = 0U;
        uint words_left_2 = words_left_0;
        uint first_splat_0 = 0U;
        for(;;)
        {
            bool _S369;
            if(is_open_0)
            {
                _S369 = (bits_3 | words_left_2) != 0U;
            }
            else
            {
                _S369 = false;
            }
            if(_S369)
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
                uint _S370 = (*&masks_0)[word_2 * 144U + _S357];
                uint _S371 = 32U * word_2;
                bits_4 = _S370;
                first_splat_0 = _S371;
                words_left_2 = words_left_3;
            }
            else
            {
                bits_4 = bits_3;
            }
            uint _S372 = first_splat_0 + (U32_firstbitlow((bits_4)));
            Block_0 _S373 = _S96;
            uint2  _S374 = Block_offset_of_0(&_S373, 0U, 0U);
            float2  _S375 = make_float2 ((float)_S374.x, (float)_S374.y);
            bool _S376 = blend_splat_0(_S372, _S375, frame_10, &blended_2);
            uint bits_5 = bits_4 & (bits_4 - 1U);
            is_open_0 = _S376;
            bits_3 = bits_5;
        }
        if(is_open_0)
        {
            *&open_after_0 = batch_0 + 1U;
        }
        batch_0 = batch_0 + 1U;
    }
    bool _S377 = has_layer_0(0U);
    if(_S377)
    {
        is_open_0 = _S356;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_0 = blended_2[0U][0U];
        float4  result_6 = make_float4 (blended_2[0U][0U].red_0.x, blended_2[0U][0U].green_0.x, blended_2[0U][0U].blue_0.x, blended_2[0U][0U].transmittance_0.x);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S378 = _S96;
            uint _S379 = Block_in_partials_0(&_S378, 0U, 0U, 0U, group_2, frame_10);
            *(&(partial_layers_0)[_S379]) = result_6;
            uint _S380 = __ldg(&frame_10->with_depth_0);
            if(_S380 != 0U)
            {
                *(&(partial_depths_0)[_S379]) = own_0.depth_0.x;
            }
        }
        else
        {
            Block_0 _S381 = _S96;
            uint _S382 = Block_in_picture_0(&_S381, 0U, 0U, 0U, frame_10);
            write_pixel_0(_S382, result_6, own_0.depth_0.x, frame_10, layers_1, depths_1);
        }
    }
    bool _S383 = has_layer_0(0U);
    if(_S383)
    {
        Block_0 _S384 = _S96;
        bool _S385 = Block_shows_0(&_S384, 1U, 0U, frame_10);
        is_open_0 = _S385;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_1 = blended_2[0U][0U];
        float4  result_7 = make_float4 (blended_2[0U][0U].red_0.y, blended_2[0U][0U].green_0.y, blended_2[0U][0U].blue_0.y, blended_2[0U][0U].transmittance_0.y);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S386 = _S96;
            uint _S387 = Block_in_partials_0(&_S386, 1U, 0U, 0U, group_2, frame_10);
            *(&(partial_layers_0)[_S387]) = result_7;
            uint _S388 = __ldg(&frame_10->with_depth_0);
            if(_S388 != 0U)
            {
                *(&(partial_depths_0)[_S387]) = own_1.depth_0.y;
            }
        }
        else
        {
            Block_0 _S389 = _S96;
            uint _S390 = Block_in_picture_0(&_S389, 1U, 0U, 0U, frame_10);
            write_pixel_0(_S390, result_7, own_1.depth_0.y, frame_10, layers_1, depths_1);
        }
    }
    bool _S391 = has_layer_0(0U);
    if(_S391)
    {
        Block_0 _S392 = _S96;
        bool _S393 = Block_shows_0(&_S392, 2U, 0U, frame_10);
        is_open_0 = _S393;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_2 = blended_2[0U][0U];
        float4  result_8 = make_float4 (blended_2[0U][0U].red_0.z, blended_2[0U][0U].green_0.z, blended_2[0U][0U].blue_0.z, blended_2[0U][0U].transmittance_0.z);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S394 = _S96;
            uint _S395 = Block_in_partials_0(&_S394, 2U, 0U, 0U, group_2, frame_10);
            *(&(partial_layers_0)[_S395]) = result_8;
            uint _S396 = __ldg(&frame_10->with_depth_0);
            if(_S396 != 0U)
            {
                *(&(partial_depths_0)[_S395]) = own_2.depth_0.z;
            }
        }
        else
        {
            Block_0 _S397 = _S96;
            uint _S398 = Block_in_picture_0(&_S397, 2U, 0U, 0U, frame_10);
            write_pixel_0(_S398, result_8, own_2.depth_0.z, frame_10, layers_1, depths_1);
        }
    }
    bool _S399 = has_layer_0(0U);
    if(_S399)
    {
        Block_0 _S400 = _S96;
        bool _S401 = Block_shows_0(&_S400, 3U, 0U, frame_10);
        is_open_0 = _S401;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_3 = blended_2[0U][0U];
        float4  result_9 = make_float4 (blended_2[0U][0U].red_0.w, blended_2[0U][0U].green_0.w, blended_2[0U][0U].blue_0.w, blended_2[0U][0U].transmittance_0.w);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S402 = _S96;
            uint _S403 = Block_in_partials_0(&_S402, 3U, 0U, 0U, group_2, frame_10);
            *(&(partial_layers_0)[_S403]) = result_9;
            uint _S404 = __ldg(&frame_10->with_depth_0);
            if(_S404 != 0U)
            {
                *(&(partial_depths_0)[_S403]) = own_3.depth_0.w;
            }
        }
        else
        {
            Block_0 _S405 = _S96;
            uint _S406 = Block_in_picture_0(&_S405, 3U, 0U, 0U, frame_10);
            write_pixel_0(_S406, result_9, own_3.depth_0.w, frame_10, layers_1, depths_1);
        }
    }
    bool _S407 = has_layer_0(0U);
    if(_S407)
    {
        Block_0 _S408 = _S96;
        bool _S409 = Block_shows_0(&_S408, 0U, 1U, frame_10);
        is_open_0 = _S409;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_4 = blended_2[0U][1U];
        float4  result_10 = make_float4 (blended_2[0U][1U].red_0.x, blended_2[0U][1U].green_0.x, blended_2[0U][1U].blue_0.x, blended_2[0U][1U].transmittance_0.x);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S410 = _S96;
            uint _S411 = Block_in_partials_0(&_S410, 0U, 1U, 0U, group_2, frame_10);
            *(&(partial_layers_0)[_S411]) = result_10;
            uint _S412 = __ldg(&frame_10->with_depth_0);
            if(_S412 != 0U)
            {
                *(&(partial_depths_0)[_S411]) = own_4.depth_0.x;
            }
        }
        else
        {
            Block_0 _S413 = _S96;
            uint _S414 = Block_in_picture_0(&_S413, 0U, 1U, 0U, frame_10);
            write_pixel_0(_S414, result_10, own_4.depth_0.x, frame_10, layers_1, depths_1);
        }
    }
    bool _S415 = has_layer_0(0U);
    if(_S415)
    {
        Block_0 _S416 = _S96;
        bool _S417 = Block_shows_0(&_S416, 1U, 1U, frame_10);
        is_open_0 = _S417;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_5 = blended_2[0U][1U];
        float4  result_11 = make_float4 (blended_2[0U][1U].red_0.y, blended_2[0U][1U].green_0.y, blended_2[0U][1U].blue_0.y, blended_2[0U][1U].transmittance_0.y);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S418 = _S96;
            uint _S419 = Block_in_partials_0(&_S418, 1U, 1U, 0U, group_2, frame_10);
            *(&(partial_layers_0)[_S419]) = result_11;
            uint _S420 = __ldg(&frame_10->with_depth_0);
            if(_S420 != 0U)
            {
                *(&(partial_depths_0)[_S419]) = own_5.depth_0.y;
            }
        }
        else
        {
            Block_0 _S421 = _S96;
            uint _S422 = Block_in_picture_0(&_S421, 1U, 1U, 0U, frame_10);
            write_pixel_0(_S422, result_11, own_5.depth_0.y, frame_10, layers_1, depths_1);
        }
    }
    bool _S423 = has_layer_0(0U);
    if(_S423)
    {
        Block_0 _S424 = _S96;
        bool _S425 = Block_shows_0(&_S424, 2U, 1U, frame_10);
        is_open_0 = _S425;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_6 = blended_2[0U][1U];
        float4  result_12 = make_float4 (blended_2[0U][1U].red_0.z, blended_2[0U][1U].green_0.z, blended_2[0U][1U].blue_0.z, blended_2[0U][1U].transmittance_0.z);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S426 = _S96;
            uint _S427 = Block_in_partials_0(&_S426, 2U, 1U, 0U, group_2, frame_10);
            *(&(partial_layers_0)[_S427]) = result_12;
            uint _S428 = __ldg(&frame_10->with_depth_0);
            if(_S428 != 0U)
            {
                *(&(partial_depths_0)[_S427]) = own_6.depth_0.z;
            }
        }
        else
        {
            Block_0 _S429 = _S96;
            uint _S430 = Block_in_picture_0(&_S429, 2U, 1U, 0U, frame_10);
            write_pixel_0(_S430, result_12, own_6.depth_0.z, frame_10, layers_1, depths_1);
        }
    }
    bool _S431 = has_layer_0(0U);
    if(_S431)
    {
        Block_0 _S432 = _S96;
        bool _S433 = Block_shows_0(&_S432, 3U, 1U, frame_10);
        is_open_0 = _S433;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_7 = blended_2[0U][1U];
        float4  result_13 = make_float4 (blended_2[0U][1U].red_0.w, blended_2[0U][1U].green_0.w, blended_2[0U][1U].blue_0.w, blended_2[0U][1U].transmittance_0.w);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S434 = _S96;
            uint _S435 = Block_in_partials_0(&_S434, 3U, 1U, 0U, group_2, frame_10);
            *(&(partial_layers_0)[_S435]) = result_13;
            uint _S436 = __ldg(&frame_10->with_depth_0);
            if(_S436 != 0U)
            {
                *(&(partial_depths_0)[_S435]) = own_7.depth_0.w;
            }
        }
        else
        {
            Block_0 _S437 = _S96;
            uint _S438 = Block_in_picture_0(&_S437, 3U, 1U, 0U, frame_10);
            write_pixel_0(_S438, result_13, own_7.depth_0.w, frame_10, layers_1, depths_1);
        }
    }
    bool _S439 = has_layer_0(1U);
    if(_S439)
    {
        is_open_0 = _S356;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_8 = blended_2[1U][0U];
        float4  result_14 = make_float4 (blended_2[1U][0U].red_0.x, blended_2[1U][0U].green_0.x, blended_2[1U][0U].blue_0.x, blended_2[1U][0U].transmittance_0.x);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S440 = _S96;
            uint _S441 = Block_in_partials_0(&_S440, 0U, 0U, 1U, group_2, frame_10);
            *(&(partial_layers_0)[_S441]) = result_14;
            uint _S442 = __ldg(&frame_10->with_depth_0);
            if(_S442 != 0U)
            {
                *(&(partial_depths_0)[_S441]) = own_8.depth_0.x;
            }
        }
        else
        {
            Block_0 _S443 = _S96;
            uint _S444 = Block_in_picture_0(&_S443, 0U, 0U, 1U, frame_10);
            write_pixel_0(_S444, result_14, own_8.depth_0.x, frame_10, layers_1, depths_1);
        }
    }
    bool _S445 = has_layer_0(1U);
    if(_S445)
    {
        Block_0 _S446 = _S96;
        bool _S447 = Block_shows_0(&_S446, 1U, 0U, frame_10);
        is_open_0 = _S447;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_9 = blended_2[1U][0U];
        float4  result_15 = make_float4 (blended_2[1U][0U].red_0.y, blended_2[1U][0U].green_0.y, blended_2[1U][0U].blue_0.y, blended_2[1U][0U].transmittance_0.y);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S448 = _S96;
            uint _S449 = Block_in_partials_0(&_S448, 1U, 0U, 1U, group_2, frame_10);
            *(&(partial_layers_0)[_S449]) = result_15;
            uint _S450 = __ldg(&frame_10->with_depth_0);
            if(_S450 != 0U)
            {
                *(&(partial_depths_0)[_S449]) = own_9.depth_0.y;
            }
        }
        else
        {
            Block_0 _S451 = _S96;
            uint _S452 = Block_in_picture_0(&_S451, 1U, 0U, 1U, frame_10);
            write_pixel_0(_S452, result_15, own_9.depth_0.y, frame_10, layers_1, depths_1);
        }
    }
    bool _S453 = has_layer_0(1U);
    if(_S453)
    {
        Block_0 _S454 = _S96;
        bool _S455 = Block_shows_0(&_S454, 2U, 0U, frame_10);
        is_open_0 = _S455;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_10 = blended_2[1U][0U];
        float4  result_16 = make_float4 (blended_2[1U][0U].red_0.z, blended_2[1U][0U].green_0.z, blended_2[1U][0U].blue_0.z, blended_2[1U][0U].transmittance_0.z);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S456 = _S96;
            uint _S457 = Block_in_partials_0(&_S456, 2U, 0U, 1U, group_2, frame_10);
            *(&(partial_layers_0)[_S457]) = result_16;
            uint _S458 = __ldg(&frame_10->with_depth_0);
            if(_S458 != 0U)
            {
                *(&(partial_depths_0)[_S457]) = own_10.depth_0.z;
            }
        }
        else
        {
            Block_0 _S459 = _S96;
            uint _S460 = Block_in_picture_0(&_S459, 2U, 0U, 1U, frame_10);
            write_pixel_0(_S460, result_16, own_10.depth_0.z, frame_10, layers_1, depths_1);
        }
    }
    bool _S461 = has_layer_0(1U);
    if(_S461)
    {
        Block_0 _S462 = _S96;
        bool _S463 = Block_shows_0(&_S462, 3U, 0U, frame_10);
        is_open_0 = _S463;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_11 = blended_2[1U][0U];
        float4  result_17 = make_float4 (blended_2[1U][0U].red_0.w, blended_2[1U][0U].green_0.w, blended_2[1U][0U].blue_0.w, blended_2[1U][0U].transmittance_0.w);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S464 = _S96;
            uint _S465 = Block_in_partials_0(&_S464, 3U, 0U, 1U, group_2, frame_10);
            *(&(partial_layers_0)[_S465]) = result_17;
            uint _S466 = __ldg(&frame_10->with_depth_0);
            if(_S466 != 0U)
            {
                *(&(partial_depths_0)[_S465]) = own_11.depth_0.w;
            }
        }
        else
        {
            Block_0 _S467 = _S96;
            uint _S468 = Block_in_picture_0(&_S467, 3U, 0U, 1U, frame_10);
            write_pixel_0(_S468, result_17, own_11.depth_0.w, frame_10, layers_1, depths_1);
        }
    }
    bool _S469 = has_layer_0(1U);
    if(_S469)
    {
        Block_0 _S470 = _S96;
        bool _S471 = Block_shows_0(&_S470, 0U, 1U, frame_10);
        is_open_0 = _S471;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_12 = blended_2[1U][1U];
        float4  result_18 = make_float4 (blended_2[1U][1U].red_0.x, blended_2[1U][1U].green_0.x, blended_2[1U][1U].blue_0.x, blended_2[1U][1U].transmittance_0.x);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S472 = _S96;
            uint _S473 = Block_in_partials_0(&_S472, 0U, 1U, 1U, group_2, frame_10);
            *(&(partial_layers_0)[_S473]) = result_18;
            uint _S474 = __ldg(&frame_10->with_depth_0);
            if(_S474 != 0U)
            {
                *(&(partial_depths_0)[_S473]) = own_12.depth_0.x;
            }
        }
        else
        {
            Block_0 _S475 = _S96;
            uint _S476 = Block_in_picture_0(&_S475, 0U, 1U, 1U, frame_10);
            write_pixel_0(_S476, result_18, own_12.depth_0.x, frame_10, layers_1, depths_1);
        }
    }
    bool _S477 = has_layer_0(1U);
    if(_S477)
    {
        Block_0 _S478 = _S96;
        bool _S479 = Block_shows_0(&_S478, 1U, 1U, frame_10);
        is_open_0 = _S479;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_13 = blended_2[1U][1U];
        float4  result_19 = make_float4 (blended_2[1U][1U].red_0.y, blended_2[1U][1U].green_0.y, blended_2[1U][1U].blue_0.y, blended_2[1U][1U].transmittance_0.y);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S480 = _S96;
            uint _S481 = Block_in_partials_0(&_S480, 1U, 1U, 1U, group_2, frame_10);
            *(&(partial_layers_0)[_S481]) = result_19;
            uint _S482 = __ldg(&frame_10->with_depth_0);
            if(_S482 != 0U)
            {
                *(&(partial_depths_0)[_S481]) = own_13.depth_0.y;
            }
        }
        else
        {
            Block_0 _S483 = _S96;
            uint _S484 = Block_in_picture_0(&_S483, 1U, 1U, 1U, frame_10);
            write_pixel_0(_S484, result_19, own_13.depth_0.y, frame_10, layers_1, depths_1);
        }
    }
    bool _S485 = has_layer_0(1U);
    if(_S485)
    {
        Block_0 _S486 = _S96;
        bool _S487 = Block_shows_0(&_S486, 2U, 1U, frame_10);
        is_open_0 = _S487;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_14 = blended_2[1U][1U];
        float4  result_20 = make_float4 (blended_2[1U][1U].red_0.z, blended_2[1U][1U].green_0.z, blended_2[1U][1U].blue_0.z, blended_2[1U][1U].transmittance_0.z);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S488 = _S96;
            uint _S489 = Block_in_partials_0(&_S488, 2U, 1U, 1U, group_2, frame_10);
            *(&(partial_layers_0)[_S489]) = result_20;
            uint _S490 = __ldg(&frame_10->with_depth_0);
            if(_S490 != 0U)
            {
                *(&(partial_depths_0)[_S489]) = own_14.depth_0.z;
            }
        }
        else
        {
            Block_0 _S491 = _S96;
            uint _S492 = Block_in_picture_0(&_S491, 2U, 1U, 1U, frame_10);
            write_pixel_0(_S492, result_20, own_14.depth_0.z, frame_10, layers_1, depths_1);
        }
    }
    bool _S493 = has_layer_0(1U);
    if(_S493)
    {
        Block_0 _S494 = _S96;
        bool _S495 = Block_shows_0(&_S494, 3U, 1U, frame_10);
        is_open_0 = _S495;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_15 = blended_2[1U][1U];
        float4  result_21 = make_float4 (blended_2[1U][1U].red_0.w, blended_2[1U][1U].green_0.w, blended_2[1U][1U].blue_0.w, blended_2[1U][1U].transmittance_0.w);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S496 = _S96;
            uint _S497 = Block_in_partials_0(&_S496, 3U, 1U, 1U, group_2, frame_10);
            *(&(partial_layers_0)[_S497]) = result_21;
            uint _S498 = __ldg(&frame_10->with_depth_0);
            if(_S498 != 0U)
            {
                *(&(partial_depths_0)[_S497]) = own_15.depth_0.w;
            }
        }
        else
        {
            Block_0 _S499 = _S96;
            uint _S500 = Block_in_picture_0(&_S499, 3U, 1U, 1U, frame_10);
            write_pixel_0(_S500, result_21, own_15.depth_0.w, frame_10, layers_1, depths_1);
        }
    }
    bool _S501 = has_layer_0(2U);
    if(_S501)
    {
        is_open_0 = _S356;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_16 = blended_2[2U][0U];
        float4  result_22 = make_float4 (blended_2[2U][0U].red_0.x, blended_2[2U][0U].green_0.x, blended_2[2U][0U].blue_0.x, blended_2[2U][0U].transmittance_0.x);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S502 = _S96;
            uint _S503 = Block_in_partials_0(&_S502, 0U, 0U, 2U, group_2, frame_10);
            *(&(partial_layers_0)[_S503]) = result_22;
            uint _S504 = __ldg(&frame_10->with_depth_0);
            if(_S504 != 0U)
            {
                *(&(partial_depths_0)[_S503]) = own_16.depth_0.x;
            }
        }
        else
        {
            Block_0 _S505 = _S96;
            uint _S506 = Block_in_picture_0(&_S505, 0U, 0U, 2U, frame_10);
            write_pixel_0(_S506, result_22, own_16.depth_0.x, frame_10, layers_1, depths_1);
        }
    }
    bool _S507 = has_layer_0(2U);
    if(_S507)
    {
        Block_0 _S508 = _S96;
        bool _S509 = Block_shows_0(&_S508, 1U, 0U, frame_10);
        is_open_0 = _S509;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_17 = blended_2[2U][0U];
        float4  result_23 = make_float4 (blended_2[2U][0U].red_0.y, blended_2[2U][0U].green_0.y, blended_2[2U][0U].blue_0.y, blended_2[2U][0U].transmittance_0.y);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S510 = _S96;
            uint _S511 = Block_in_partials_0(&_S510, 1U, 0U, 2U, group_2, frame_10);
            *(&(partial_layers_0)[_S511]) = result_23;
            uint _S512 = __ldg(&frame_10->with_depth_0);
            if(_S512 != 0U)
            {
                *(&(partial_depths_0)[_S511]) = own_17.depth_0.y;
            }
        }
        else
        {
            Block_0 _S513 = _S96;
            uint _S514 = Block_in_picture_0(&_S513, 1U, 0U, 2U, frame_10);
            write_pixel_0(_S514, result_23, own_17.depth_0.y, frame_10, layers_1, depths_1);
        }
    }
    bool _S515 = has_layer_0(2U);
    if(_S515)
    {
        Block_0 _S516 = _S96;
        bool _S517 = Block_shows_0(&_S516, 2U, 0U, frame_10);
        is_open_0 = _S517;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_18 = blended_2[2U][0U];
        float4  result_24 = make_float4 (blended_2[2U][0U].red_0.z, blended_2[2U][0U].green_0.z, blended_2[2U][0U].blue_0.z, blended_2[2U][0U].transmittance_0.z);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S518 = _S96;
            uint _S519 = Block_in_partials_0(&_S518, 2U, 0U, 2U, group_2, frame_10);
            *(&(partial_layers_0)[_S519]) = result_24;
            uint _S520 = __ldg(&frame_10->with_depth_0);
            if(_S520 != 0U)
            {
                *(&(partial_depths_0)[_S519]) = own_18.depth_0.z;
            }
        }
        else
        {
            Block_0 _S521 = _S96;
            uint _S522 = Block_in_picture_0(&_S521, 2U, 0U, 2U, frame_10);
            write_pixel_0(_S522, result_24, own_18.depth_0.z, frame_10, layers_1, depths_1);
        }
    }
    bool _S523 = has_layer_0(2U);
    if(_S523)
    {
        Block_0 _S524 = _S96;
        bool _S525 = Block_shows_0(&_S524, 3U, 0U, frame_10);
        is_open_0 = _S525;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_19 = blended_2[2U][0U];
        float4  result_25 = make_float4 (blended_2[2U][0U].red_0.w, blended_2[2U][0U].green_0.w, blended_2[2U][0U].blue_0.w, blended_2[2U][0U].transmittance_0.w);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S526 = _S96;
            uint _S527 = Block_in_partials_0(&_S526, 3U, 0U, 2U, group_2, frame_10);
            *(&(partial_layers_0)[_S527]) = result_25;
            uint _S528 = __ldg(&frame_10->with_depth_0);
            if(_S528 != 0U)
            {
                *(&(partial_depths_0)[_S527]) = own_19.depth_0.w;
            }
        }
        else
        {
            Block_0 _S529 = _S96;
            uint _S530 = Block_in_picture_0(&_S529, 3U, 0U, 2U, frame_10);
            write_pixel_0(_S530, result_25, own_19.depth_0.w, frame_10, layers_1, depths_1);
        }
    }
    bool _S531 = has_layer_0(2U);
    if(_S531)
    {
        Block_0 _S532 = _S96;
        bool _S533 = Block_shows_0(&_S532, 0U, 1U, frame_10);
        is_open_0 = _S533;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_20 = blended_2[2U][1U];
        float4  result_26 = make_float4 (blended_2[2U][1U].red_0.x, blended_2[2U][1U].green_0.x, blended_2[2U][1U].blue_0.x, blended_2[2U][1U].transmittance_0.x);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S534 = _S96;
            uint _S535 = Block_in_partials_0(&_S534, 0U, 1U, 2U, group_2, frame_10);
            *(&(partial_layers_0)[_S535]) = result_26;
            uint _S536 = __ldg(&frame_10->with_depth_0);
            if(_S536 != 0U)
            {
                *(&(partial_depths_0)[_S535]) = own_20.depth_0.x;
            }
        }
        else
        {
            Block_0 _S537 = _S96;
            uint _S538 = Block_in_picture_0(&_S537, 0U, 1U, 2U, frame_10);
            write_pixel_0(_S538, result_26, own_20.depth_0.x, frame_10, layers_1, depths_1);
        }
    }
    bool _S539 = has_layer_0(2U);
    if(_S539)
    {
        Block_0 _S540 = _S96;
        bool _S541 = Block_shows_0(&_S540, 1U, 1U, frame_10);
        is_open_0 = _S541;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_21 = blended_2[2U][1U];
        float4  result_27 = make_float4 (blended_2[2U][1U].red_0.y, blended_2[2U][1U].green_0.y, blended_2[2U][1U].blue_0.y, blended_2[2U][1U].transmittance_0.y);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S542 = _S96;
            uint _S543 = Block_in_partials_0(&_S542, 1U, 1U, 2U, group_2, frame_10);
            *(&(partial_layers_0)[_S543]) = result_27;
            uint _S544 = __ldg(&frame_10->with_depth_0);
            if(_S544 != 0U)
            {
                *(&(partial_depths_0)[_S543]) = own_21.depth_0.y;
            }
        }
        else
        {
            Block_0 _S545 = _S96;
            uint _S546 = Block_in_picture_0(&_S545, 1U, 1U, 2U, frame_10);
            write_pixel_0(_S546, result_27, own_21.depth_0.y, frame_10, layers_1, depths_1);
        }
    }
    bool _S547 = has_layer_0(2U);
    if(_S547)
    {
        Block_0 _S548 = _S96;
        bool _S549 = Block_shows_0(&_S548, 2U, 1U, frame_10);
        is_open_0 = _S549;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_22 = blended_2[2U][1U];
        float4  result_28 = make_float4 (blended_2[2U][1U].red_0.z, blended_2[2U][1U].green_0.z, blended_2[2U][1U].blue_0.z, blended_2[2U][1U].transmittance_0.z);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S550 = _S96;
            uint _S551 = Block_in_partials_0(&_S550, 2U, 1U, 2U, group_2, frame_10);
            *(&(partial_layers_0)[_S551]) = result_28;
            uint _S552 = __ldg(&frame_10->with_depth_0);
            if(_S552 != 0U)
            {
                *(&(partial_depths_0)[_S551]) = own_22.depth_0.z;
            }
        }
        else
        {
            Block_0 _S553 = _S96;
            uint _S554 = Block_in_picture_0(&_S553, 2U, 1U, 2U, frame_10);
            write_pixel_0(_S554, result_28, own_22.depth_0.z, frame_10, layers_1, depths_1);
        }
    }
    bool _S555 = has_layer_0(2U);
    if(_S555)
    {
        Block_0 _S556 = _S96;
        bool _S557 = Block_shows_0(&_S556, 3U, 1U, frame_10);
        is_open_0 = _S557;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_23 = blended_2[2U][1U];
        float4  result_29 = make_float4 (blended_2[2U][1U].red_0.w, blended_2[2U][1U].green_0.w, blended_2[2U][1U].blue_0.w, blended_2[2U][1U].transmittance_0.w);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S558 = _S96;
            uint _S559 = Block_in_partials_0(&_S558, 3U, 1U, 2U, group_2, frame_10);
            *(&(partial_layers_0)[_S559]) = result_29;
            uint _S560 = __ldg(&frame_10->with_depth_0);
            if(_S560 != 0U)
            {
                *(&(partial_depths_0)[_S559]) = own_23.depth_0.w;
            }
        }
        else
        {
            Block_0 _S561 = _S96;
            uint _S562 = Block_in_picture_0(&_S561, 3U, 1U, 2U, frame_10);
            write_pixel_0(_S562, result_29, own_23.depth_0.w, frame_10, layers_1, depths_1);
        }
    }
    bool _S563 = has_layer_0(3U);
    if(_S563)
    {
        is_open_0 = _S356;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_24 = blended_2[3U][0U];
        float4  result_30 = make_float4 (blended_2[3U][0U].red_0.x, blended_2[3U][0U].green_0.x, blended_2[3U][0U].blue_0.x, blended_2[3U][0U].transmittance_0.x);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S564 = _S96;
            uint _S565 = Block_in_partials_0(&_S564, 0U, 0U, 3U, group_2, frame_10);
            *(&(partial_layers_0)[_S565]) = result_30;
            uint _S566 = __ldg(&frame_10->with_depth_0);
            if(_S566 != 0U)
            {
                *(&(partial_depths_0)[_S565]) = own_24.depth_0.x;
            }
        }
        else
        {
            Block_0 _S567 = _S96;
            uint _S568 = Block_in_picture_0(&_S567, 0U, 0U, 3U, frame_10);
            write_pixel_0(_S568, result_30, own_24.depth_0.x, frame_10, layers_1, depths_1);
        }
    }
    bool _S569 = has_layer_0(3U);
    if(_S569)
    {
        Block_0 _S570 = _S96;
        bool _S571 = Block_shows_0(&_S570, 1U, 0U, frame_10);
        is_open_0 = _S571;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_25 = blended_2[3U][0U];
        float4  result_31 = make_float4 (blended_2[3U][0U].red_0.y, blended_2[3U][0U].green_0.y, blended_2[3U][0U].blue_0.y, blended_2[3U][0U].transmittance_0.y);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S572 = _S96;
            uint _S573 = Block_in_partials_0(&_S572, 1U, 0U, 3U, group_2, frame_10);
            *(&(partial_layers_0)[_S573]) = result_31;
            uint _S574 = __ldg(&frame_10->with_depth_0);
            if(_S574 != 0U)
            {
                *(&(partial_depths_0)[_S573]) = own_25.depth_0.y;
            }
        }
        else
        {
            Block_0 _S575 = _S96;
            uint _S576 = Block_in_picture_0(&_S575, 1U, 0U, 3U, frame_10);
            write_pixel_0(_S576, result_31, own_25.depth_0.y, frame_10, layers_1, depths_1);
        }
    }
    bool _S577 = has_layer_0(3U);
    if(_S577)
    {
        Block_0 _S578 = _S96;
        bool _S579 = Block_shows_0(&_S578, 2U, 0U, frame_10);
        is_open_0 = _S579;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_26 = blended_2[3U][0U];
        float4  result_32 = make_float4 (blended_2[3U][0U].red_0.z, blended_2[3U][0U].green_0.z, blended_2[3U][0U].blue_0.z, blended_2[3U][0U].transmittance_0.z);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S580 = _S96;
            uint _S581 = Block_in_partials_0(&_S580, 2U, 0U, 3U, group_2, frame_10);
            *(&(partial_layers_0)[_S581]) = result_32;
            uint _S582 = __ldg(&frame_10->with_depth_0);
            if(_S582 != 0U)
            {
                *(&(partial_depths_0)[_S581]) = own_26.depth_0.z;
            }
        }
        else
        {
            Block_0 _S583 = _S96;
            uint _S584 = Block_in_picture_0(&_S583, 2U, 0U, 3U, frame_10);
            write_pixel_0(_S584, result_32, own_26.depth_0.z, frame_10, layers_1, depths_1);
        }
    }
    bool _S585 = has_layer_0(3U);
    if(_S585)
    {
        Block_0 _S586 = _S96;
        bool _S587 = Block_shows_0(&_S586, 3U, 0U, frame_10);
        is_open_0 = _S587;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_27 = blended_2[3U][0U];
        float4  result_33 = make_float4 (blended_2[3U][0U].red_0.w, blended_2[3U][0U].green_0.w, blended_2[3U][0U].blue_0.w, blended_2[3U][0U].transmittance_0.w);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S588 = _S96;
            uint _S589 = Block_in_partials_0(&_S588, 3U, 0U, 3U, group_2, frame_10);
            *(&(partial_layers_0)[_S589]) = result_33;
            uint _S590 = __ldg(&frame_10->with_depth_0);
            if(_S590 != 0U)
            {
                *(&(partial_depths_0)[_S589]) = own_27.depth_0.w;
            }
        }
        else
        {
            Block_0 _S591 = _S96;
            uint _S592 = Block_in_picture_0(&_S591, 3U, 0U, 3U, frame_10);
            write_pixel_0(_S592, result_33, own_27.depth_0.w, frame_10, layers_1, depths_1);
        }
    }
    bool _S593 = has_layer_0(3U);
    if(_S593)
    {
        Block_0 _S594 = _S96;
        bool _S595 = Block_shows_0(&_S594, 0U, 1U, frame_10);
        is_open_0 = _S595;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_28 = blended_2[3U][1U];
        float4  result_34 = make_float4 (blended_2[3U][1U].red_0.x, blended_2[3U][1U].green_0.x, blended_2[3U][1U].blue_0.x, blended_2[3U][1U].transmittance_0.x);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S596 = _S96;
            uint _S597 = Block_in_partials_0(&_S596, 0U, 1U, 3U, group_2, frame_10);
            *(&(partial_layers_0)[_S597]) = result_34;
            uint _S598 = __ldg(&frame_10->with_depth_0);
            if(_S598 != 0U)
            {
                *(&(partial_depths_0)[_S597]) = own_28.depth_0.x;
            }
        }
        else
        {
            Block_0 _S599 = _S96;
            uint _S600 = Block_in_picture_0(&_S599, 0U, 1U, 3U, frame_10);
            write_pixel_0(_S600, result_34, own_28.depth_0.x, frame_10, layers_1, depths_1);
        }
    }
    bool _S601 = has_layer_0(3U);
    if(_S601)
    {
        Block_0 _S602 = _S96;
        bool _S603 = Block_shows_0(&_S602, 1U, 1U, frame_10);
        is_open_0 = _S603;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_29 = blended_2[3U][1U];
        float4  result_35 = make_float4 (blended_2[3U][1U].red_0.y, blended_2[3U][1U].green_0.y, blended_2[3U][1U].blue_0.y, blended_2[3U][1U].transmittance_0.y);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S604 = _S96;
            uint _S605 = Block_in_partials_0(&_S604, 1U, 1U, 3U, group_2, frame_10);
            *(&(partial_layers_0)[_S605]) = result_35;
            uint _S606 = __ldg(&frame_10->with_depth_0);
            if(_S606 != 0U)
            {
                *(&(partial_depths_0)[_S605]) = own_29.depth_0.y;
            }
        }
        else
        {
            Block_0 _S607 = _S96;
            uint _S608 = Block_in_picture_0(&_S607, 1U, 1U, 3U, frame_10);
            write_pixel_0(_S608, result_35, own_29.depth_0.y, frame_10, layers_1, depths_1);
        }
    }
    bool _S609 = has_layer_0(3U);
    if(_S609)
    {
        Block_0 _S610 = _S96;
        bool _S611 = Block_shows_0(&_S610, 2U, 1U, frame_10);
        is_open_0 = _S611;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_30 = blended_2[3U][1U];
        float4  result_36 = make_float4 (blended_2[3U][1U].red_0.z, blended_2[3U][1U].green_0.z, blended_2[3U][1U].blue_0.z, blended_2[3U][1U].transmittance_0.z);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S612 = _S96;
            uint _S613 = Block_in_partials_0(&_S612, 2U, 1U, 3U, group_2, frame_10);
            *(&(partial_layers_0)[_S613]) = result_36;
            uint _S614 = __ldg(&frame_10->with_depth_0);
            if(_S614 != 0U)
            {
                *(&(partial_depths_0)[_S613]) = own_30.depth_0.z;
            }
        }
        else
        {
            Block_0 _S615 = _S96;
            uint _S616 = Block_in_picture_0(&_S615, 2U, 1U, 3U, frame_10);
            write_pixel_0(_S616, result_36, own_30.depth_0.z, frame_10, layers_1, depths_1);
        }
    }
    bool _S617 = has_layer_0(3U);
    if(_S617)
    {
        Block_0 _S618 = _S96;
        bool _S619 = Block_shows_0(&_S618, 3U, 1U, frame_10);
        is_open_0 = _S619;
    }
    else
    {
        is_open_0 = false;
    }
    if(is_open_0)
    {
        Pixels_0 own_31 = blended_2[3U][1U];
        float4  result_37 = make_float4 (blended_2[3U][1U].red_0.w, blended_2[3U][1U].green_0.w, blended_2[3U][1U].blue_0.w, blended_2[3U][1U].transmittance_0.w);
        if((&span_0)->is_one_of_several_0)
        {
            Block_0 _S620 = _S96;
            uint _S621 = Block_in_partials_0(&_S620, 3U, 1U, 3U, group_2, frame_10);
            *(&(partial_layers_0)[_S621]) = result_37;
            uint _S622 = __ldg(&frame_10->with_depth_0);
            if(_S622 != 0U)
            {
                *(&(partial_depths_0)[_S621]) = own_31.depth_0.w;
            }
        }
        else
        {
            Block_0 _S623 = _S96;
            uint _S624 = Block_in_picture_0(&_S623, 3U, 1U, 3U, frame_10);
            write_pixel_0(_S624, result_37, own_31.depth_0.w, frame_10, layers_1, depths_1);
        }
    }
    return;
}

