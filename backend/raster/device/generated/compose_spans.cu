// Written by tools/translate_kernels.py. Do not edit.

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

__device__ uint divide_up_0(uint dividend_0, uint divisor_0)
{
    uint _S14 = (dividend_0 + (divisor_0 - 1U)) / divisor_0;
    return _S14;
}

__device__ uint Block_block_count_0(Block_0 * this_0)
{
    return this_0->side_0 * this_0->side_0 / 8U;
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

__device__ uint Block_in_partials_0(Block_0 * this_1, uint row_0, uint layer_0, uint group_1, uint thread_1, FrameConstants_0 * frame_4)
{
    uint _S16 = ((group_1 * frame_4->layer_count_0 + layer_0) * 2U + row_0) * 5U;
    uint _S17 = Block_block_count_0(this_1);
    return _S16 * _S17 + thread_1;
}

__device__ uint2  Block_offset_of_0(Block_0 * this_2, uint column_0, uint row_1)
{
    return this_2->place_0 * make_uint2 (4U, 2U) + make_uint2 (column_0, row_1);
}

__device__ bool Block_shows_0(Block_0 * this_3, uint column_1, uint row_2, FrameConstants_0 * frame_5)
{
    uint2  _S18 = Block_offset_of_0(this_3, column_1, row_2);
    uint2  pixel_0 = this_3->corner_0 + _S18;
    bool _S19;
    if((U32_max((_S18.x), (_S18.y))) < (this_3->side_0))
    {
        _S19 = (pixel_0.x) < (frame_5->width_0);
    }
    else
    {
        _S19 = false;
    }
    if(_S19)
    {
        _S19 = (pixel_0.y) < (frame_5->height_0);
    }
    else
    {
        _S19 = false;
    }
    return _S19;
}

__device__ uint Block_in_picture_0(Block_0 * this_4, uint column_2, uint row_3, uint layer_1, FrameConstants_0 * frame_6)
{
    uint2  _S20 = this_4->corner_0;
    uint2  _S21 = Block_offset_of_0(this_4, column_2, row_3);
    uint2  pixel_1 = _S20 + _S21;
    return (layer_1 * frame_6->height_0 + pixel_1.y) * frame_6->width_0 + pixel_1.x;
}

__device__ void write_row_0(Pixels_0 * pixels_0, Block_0 * block_0, uint row_4, uint layer_2, FrameConstants_0 * frame_7, RWStructuredBuffer<float4 > layers_0, RWStructuredBuffer<uint> depths_0)
{
    bool _S22 = Block_shows_0(block_0, 0U, row_4, frame_7);
    uint _S23;
    if(_S22)
    {
        uint _S24 = Block_in_picture_0(block_0, 0U, row_4, layer_2, frame_7);
        float alpha_0 = 1.0f - *&((&pixels_0->transmittance_0)->x);
        *(&(layers_0)[_S24]) = make_float4 (*&((&pixels_0->red_0)->x), *&((&pixels_0->green_0)->x), *&((&pixels_0->blue_0)->x), alpha_0);
        if((frame_7->with_depth_0) != 0U)
        {
            uint * _S25 = (&(depths_0)[_S24]);
            if(alpha_0 > 0.0f)
            {
                _S23 = (F32_asuint((*&((&pixels_0->depth_0)->x) / alpha_0)));
            }
            else
            {
                _S23 = 2139095040U;
            }
            *_S25 = _S23;
        }
    }
    bool _S26 = Block_shows_0(block_0, 1U, row_4, frame_7);
    if(_S26)
    {
        uint _S27 = Block_in_picture_0(block_0, 1U, row_4, layer_2, frame_7);
        float alpha_1 = 1.0f - *&((&pixels_0->transmittance_0)->y);
        *(&(layers_0)[_S27]) = make_float4 (*&((&pixels_0->red_0)->y), *&((&pixels_0->green_0)->y), *&((&pixels_0->blue_0)->y), alpha_1);
        if((frame_7->with_depth_0) != 0U)
        {
            uint * _S28 = (&(depths_0)[_S27]);
            if(alpha_1 > 0.0f)
            {
                _S23 = (F32_asuint((*&((&pixels_0->depth_0)->y) / alpha_1)));
            }
            else
            {
                _S23 = 2139095040U;
            }
            *_S28 = _S23;
        }
    }
    bool _S29 = Block_shows_0(block_0, 2U, row_4, frame_7);
    if(_S29)
    {
        uint _S30 = Block_in_picture_0(block_0, 2U, row_4, layer_2, frame_7);
        float alpha_2 = 1.0f - *&((&pixels_0->transmittance_0)->z);
        *(&(layers_0)[_S30]) = make_float4 (*&((&pixels_0->red_0)->z), *&((&pixels_0->green_0)->z), *&((&pixels_0->blue_0)->z), alpha_2);
        if((frame_7->with_depth_0) != 0U)
        {
            uint * _S31 = (&(depths_0)[_S30]);
            if(alpha_2 > 0.0f)
            {
                _S23 = (F32_asuint((*&((&pixels_0->depth_0)->z) / alpha_2)));
            }
            else
            {
                _S23 = 2139095040U;
            }
            *_S31 = _S23;
        }
    }
    bool _S32 = Block_shows_0(block_0, 3U, row_4, frame_7);
    if(_S32)
    {
        uint _S33 = Block_in_picture_0(block_0, 3U, row_4, layer_2, frame_7);
        float alpha_3 = 1.0f - *&((&pixels_0->transmittance_0)->w);
        *(&(layers_0)[_S33]) = make_float4 (*&((&pixels_0->red_0)->w), *&((&pixels_0->green_0)->w), *&((&pixels_0->blue_0)->w), alpha_3);
        if((frame_7->with_depth_0) != 0U)
        {
            uint * _S34 = (&(depths_0)[_S33]);
            if(alpha_3 > 0.0f)
            {
                _S23 = (F32_asuint((*&((&pixels_0->depth_0)->w) / alpha_3)));
            }
            else
            {
                _S23 = 2139095040U;
            }
            *_S34 = _S23;
        }
    }
    return;
}

extern "C" __global__ void compose_spans(FrameConstants_0* frame_8, RWStructuredBuffer<uint2 > lists_2, StructuredBuffer<float4 > partials_0, RWStructuredBuffer<float4 > layers_1, RWStructuredBuffer<uint> depths_1)
{
    uint _S35 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint group_2 = group_index_0(blockIdx);
    uint _S36 = regions_in_tile_0(frame_8);
    uint _S37 = group_2 / _S36;
    Piece_0 span_1;
    bool _S38 = find_span_0(_S37, frame_8, lists_2, &span_1);
    bool _S39;
    if(!_S38)
    {
        _S39 = true;
    }
    else
    {
        _S39 = !(&span_1)->is_one_of_several_0;
    }
    if(_S39)
    {
        _S39 = true;
    }
    else
    {
        _S39 = ((&span_1)->offset_0) != 0U;
    }
    if(_S39)
    {
        return;
    }
    Block_0 _S40 = Block_x24init_0((&span_1)->tile_0, group_2, _S35, frame_8);
    uint _S41 = divide_up_0((&span_1)->length_0, 4096U);
    Block_0 _S42 = _S40;
    uint _S43 = Block_block_count_0(&_S42);
    if(_S35 >= _S43)
    {
        return;
    }
    uint layer_3 = 0U;
    for(;;)
    {
        uint _S44 = __ldg(&frame_8->layer_count_0);
        if(layer_3 < _S44)
        {
        }
        else
        {
            break;
        }
        uint row_5 = 0U;
        for(;;)
        {
            if(row_5 < 2U)
            {
            }
            else
            {
                break;
            }
            float4  _S45 = make_float4 (0.0f);
            Pixels_0 pixels_1 = Pixels_x24init_0(_S45, _S45, _S45, _S45, _S45, _S45);
            int4  _S46 = make_int4 (int(1));
            float4  _S47 = make_float4 ((float)_S46.x, (float)_S46.y, (float)_S46.z, (float)_S46.w);
            (&pixels_1)->transmittance_0 = _S47;
            uint behind_0 = 0U;
            for(;;)
            {
                if(behind_0 < _S41)
                {
                }
                else
                {
                    break;
                }
                float4  _S48 = (&pixels_1)->transmittance_0;
                float _S49 = __ldg(&frame_8->stop_transmittance_0);
                bool4  is_open_0 = _S48 >= make_float4 (_S49);
                float4  weight_0 = _slang_select(is_open_0, (&pixels_1)->transmittance_0,_S45);
                uint _S50 = group_2 + behind_0 * _S36;
                Block_0 _S51 = _S40;
                uint _S52 = Block_in_partials_0(&_S51, row_5, layer_3, _S50, _S35, frame_8);
                float4  _S53 = __ldg((&(partials_0)[_S52]));
                (&pixels_1)->red_0 = (&pixels_1)->red_0 + weight_0 * _S53;
                float4  _S54 = __ldg((&(partials_0)[_S52 + _S43]));
                (&pixels_1)->green_0 = (&pixels_1)->green_0 + weight_0 * _S54;
                float4  _S55 = __ldg((&(partials_0)[_S52 + 2U * _S43]));
                (&pixels_1)->blue_0 = (&pixels_1)->blue_0 + weight_0 * _S55;
                float4  _S56 = __ldg((&(partials_0)[_S52 + 3U * _S43]));
                (&pixels_1)->depth_0 = (&pixels_1)->depth_0 + weight_0 * _S56;
                float4  _S57 = __ldg((&(partials_0)[_S52 + 4U * _S43]));
                (&pixels_1)->transmittance_0 = (&pixels_1)->transmittance_0 * _slang_select(is_open_0, _S57,make_float4 (1.0f));
                behind_0 = behind_0 + 1U;
            }
            Pixels_0 _S58 = pixels_1;
            Block_0 _S59 = _S40;
            write_row_0(&_S58, &_S59, row_5, layer_3, frame_8, layers_1, depths_1);
            row_5 = row_5 + 1U;
        }
        layer_3 = layer_3 + 1U;
    }
    return;
}

