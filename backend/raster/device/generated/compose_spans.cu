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

__device__ uint2  Block_offset_of_0(Block_0 * this_1, uint column_0, uint row_0)
{
    return this_1->place_0 * make_uint2 (4U, 2U) + make_uint2 (column_0, row_0);
}

__device__ bool Block_shows_0(Block_0 * this_2, uint column_1, uint row_1, FrameConstants_0 * frame_4)
{
    uint2  _S16 = Block_offset_of_0(this_2, column_1, row_1);
    uint2  pixel_0 = this_2->corner_0 + _S16;
    bool _S17;
    if((U32_max((_S16.x), (_S16.y))) < (this_2->side_0))
    {
        _S17 = (pixel_0.x) < (frame_4->width_0);
    }
    else
    {
        _S17 = false;
    }
    if(_S17)
    {
        _S17 = (pixel_0.y) < (frame_4->height_0);
    }
    else
    {
        _S17 = false;
    }
    return _S17;
}

__device__ uint Block_in_picture_0(Block_0 * this_3, uint column_2, uint row_2, uint layer_0, FrameConstants_0 * frame_5)
{
    uint2  _S18 = this_3->corner_0;
    uint2  _S19 = Block_offset_of_0(this_3, column_2, row_2);
    uint2  pixel_1 = _S18 + _S19;
    return (layer_0 * frame_5->height_0 + pixel_1.y) * frame_5->width_0 + pixel_1.x;
}

__device__ Pixels_0 read_row_0(Block_0 * block_0, uint row_3, uint layer_1, uint slab_0, FrameConstants_0 * frame_6, RWStructuredBuffer<float4 > layers_0, RWStructuredBuffer<uint> depths_0)
{
    float4  _S20 = make_float4 (0.0f);
    Pixels_0 pixels_0 = Pixels_x24init_0(_S20, _S20, _S20, _S20, _S20, _S20);
    bool _S21 = Block_shows_0(block_0, 0U, row_3, frame_6);
    float4  state_0;
    bool _S22;
    if(_S21)
    {
        uint _S23 = Block_in_picture_0(block_0, 0U, row_3, layer_1, frame_6);
        float4  _S24 = make_float4 (0.0f, 0.0f, 0.0f, 1.0f);
        bool _S25 = slab_0 > 0U;
        if(_S25)
        {
            state_0 = *(&(layers_0)[_S23]);
        }
        else
        {
            state_0 = _S24;
        }
        *&((&(&pixels_0)->red_0)->x) = state_0.x;
        *&((&(&pixels_0)->green_0)->x) = state_0.y;
        *&((&(&pixels_0)->blue_0)->x) = state_0.z;
        *&((&(&pixels_0)->transmittance_0)->x) = state_0.w;
        if(_S25)
        {
            _S22 = (frame_6->with_depth_0) != 0U;
        }
        else
        {
            _S22 = false;
        }
        if(_S22)
        {
            *&((&(&pixels_0)->depth_0)->x) = (U32_asfloat((*(&(depths_0)[_S23]))));
        }
    }
    bool _S26 = Block_shows_0(block_0, 1U, row_3, frame_6);
    if(_S26)
    {
        uint _S27 = Block_in_picture_0(block_0, 1U, row_3, layer_1, frame_6);
        float4  _S28 = make_float4 (0.0f, 0.0f, 0.0f, 1.0f);
        bool _S29 = slab_0 > 0U;
        if(_S29)
        {
            state_0 = *(&(layers_0)[_S27]);
        }
        else
        {
            state_0 = _S28;
        }
        *&((&(&pixels_0)->red_0)->y) = state_0.x;
        *&((&(&pixels_0)->green_0)->y) = state_0.y;
        *&((&(&pixels_0)->blue_0)->y) = state_0.z;
        *&((&(&pixels_0)->transmittance_0)->y) = state_0.w;
        if(_S29)
        {
            _S22 = (frame_6->with_depth_0) != 0U;
        }
        else
        {
            _S22 = false;
        }
        if(_S22)
        {
            *&((&(&pixels_0)->depth_0)->y) = (U32_asfloat((*(&(depths_0)[_S27]))));
        }
    }
    bool _S30 = Block_shows_0(block_0, 2U, row_3, frame_6);
    if(_S30)
    {
        uint _S31 = Block_in_picture_0(block_0, 2U, row_3, layer_1, frame_6);
        float4  _S32 = make_float4 (0.0f, 0.0f, 0.0f, 1.0f);
        bool _S33 = slab_0 > 0U;
        if(_S33)
        {
            state_0 = *(&(layers_0)[_S31]);
        }
        else
        {
            state_0 = _S32;
        }
        *&((&(&pixels_0)->red_0)->z) = state_0.x;
        *&((&(&pixels_0)->green_0)->z) = state_0.y;
        *&((&(&pixels_0)->blue_0)->z) = state_0.z;
        *&((&(&pixels_0)->transmittance_0)->z) = state_0.w;
        if(_S33)
        {
            _S22 = (frame_6->with_depth_0) != 0U;
        }
        else
        {
            _S22 = false;
        }
        if(_S22)
        {
            *&((&(&pixels_0)->depth_0)->z) = (U32_asfloat((*(&(depths_0)[_S31]))));
        }
    }
    bool _S34 = Block_shows_0(block_0, 3U, row_3, frame_6);
    if(_S34)
    {
        uint _S35 = Block_in_picture_0(block_0, 3U, row_3, layer_1, frame_6);
        float4  _S36 = make_float4 (0.0f, 0.0f, 0.0f, 1.0f);
        bool _S37 = slab_0 > 0U;
        if(_S37)
        {
            state_0 = *(&(layers_0)[_S35]);
        }
        else
        {
            state_0 = _S36;
        }
        *&((&(&pixels_0)->red_0)->w) = state_0.x;
        *&((&(&pixels_0)->green_0)->w) = state_0.y;
        *&((&(&pixels_0)->blue_0)->w) = state_0.z;
        *&((&(&pixels_0)->transmittance_0)->w) = state_0.w;
        if(_S37)
        {
            _S22 = (frame_6->with_depth_0) != 0U;
        }
        else
        {
            _S22 = false;
        }
        if(_S22)
        {
            *&((&(&pixels_0)->depth_0)->w) = (U32_asfloat((*(&(depths_0)[_S35]))));
        }
    }
    return pixels_0;
}

__device__ uint Block_in_partials_0(Block_0 * this_4, uint row_4, uint layer_2, uint group_1, uint thread_1, FrameConstants_0 * frame_7)
{
    uint _S38 = ((group_1 * frame_7->layer_count_0 + layer_2) * 2U + row_4) * 5U;
    uint _S39 = Block_block_count_0(this_4);
    return _S38 * _S39 + thread_1;
}

__device__ void write_row_0(Pixels_0 * pixels_1, Block_0 * block_1, uint row_5, uint layer_3, uint slab_1, FrameConstants_0 * frame_8, RWStructuredBuffer<float4 > layers_1, RWStructuredBuffer<uint> depths_1)
{
    bool _S40 = (slab_1 + 1U) == (frame_8->slab_count_0);
    bool _S41 = Block_shows_0(block_1, 0U, row_5, frame_8);
    float _S42;
    uint _S43;
    if(_S41)
    {
        uint _S44 = Block_in_picture_0(block_1, 0U, row_5, layer_3, frame_8);
        float _S45 = *&((&pixels_1->transmittance_0)->x);
        float alpha_0 = 1.0f - *&((&pixels_1->transmittance_0)->x);
        float _S46 = *&((&pixels_1->depth_0)->x);
        float4  * _S47 = (&(layers_1)[_S44]);
        float _S48 = *&((&pixels_1->red_0)->x);
        float _S49 = *&((&pixels_1->green_0)->x);
        float _S50 = *&((&pixels_1->blue_0)->x);
        if(_S40)
        {
            _S42 = alpha_0;
        }
        else
        {
            _S42 = _S45;
        }
        *_S47 = make_float4 (_S48, _S49, _S50, _S42);
        if((frame_8->with_depth_0) != 0U)
        {
            uint * _S51 = (&(depths_1)[_S44]);
            if(!_S40)
            {
                _S43 = (F32_asuint((_S46)));
            }
            else
            {
                if(alpha_0 > 0.0f)
                {
                    _S43 = (F32_asuint((_S46 / alpha_0)));
                }
                else
                {
                    _S43 = 2139095040U;
                }
            }
            *_S51 = _S43;
        }
    }
    bool _S52 = Block_shows_0(block_1, 1U, row_5, frame_8);
    if(_S52)
    {
        uint _S53 = Block_in_picture_0(block_1, 1U, row_5, layer_3, frame_8);
        float _S54 = *&((&pixels_1->transmittance_0)->y);
        float alpha_1 = 1.0f - *&((&pixels_1->transmittance_0)->y);
        float _S55 = *&((&pixels_1->depth_0)->y);
        float4  * _S56 = (&(layers_1)[_S53]);
        float _S57 = *&((&pixels_1->red_0)->y);
        float _S58 = *&((&pixels_1->green_0)->y);
        float _S59 = *&((&pixels_1->blue_0)->y);
        if(_S40)
        {
            _S42 = alpha_1;
        }
        else
        {
            _S42 = _S54;
        }
        *_S56 = make_float4 (_S57, _S58, _S59, _S42);
        if((frame_8->with_depth_0) != 0U)
        {
            uint * _S60 = (&(depths_1)[_S53]);
            if(!_S40)
            {
                _S43 = (F32_asuint((_S55)));
            }
            else
            {
                if(alpha_1 > 0.0f)
                {
                    _S43 = (F32_asuint((_S55 / alpha_1)));
                }
                else
                {
                    _S43 = 2139095040U;
                }
            }
            *_S60 = _S43;
        }
    }
    bool _S61 = Block_shows_0(block_1, 2U, row_5, frame_8);
    if(_S61)
    {
        uint _S62 = Block_in_picture_0(block_1, 2U, row_5, layer_3, frame_8);
        float _S63 = *&((&pixels_1->transmittance_0)->z);
        float alpha_2 = 1.0f - *&((&pixels_1->transmittance_0)->z);
        float _S64 = *&((&pixels_1->depth_0)->z);
        float4  * _S65 = (&(layers_1)[_S62]);
        float _S66 = *&((&pixels_1->red_0)->z);
        float _S67 = *&((&pixels_1->green_0)->z);
        float _S68 = *&((&pixels_1->blue_0)->z);
        if(_S40)
        {
            _S42 = alpha_2;
        }
        else
        {
            _S42 = _S63;
        }
        *_S65 = make_float4 (_S66, _S67, _S68, _S42);
        if((frame_8->with_depth_0) != 0U)
        {
            uint * _S69 = (&(depths_1)[_S62]);
            if(!_S40)
            {
                _S43 = (F32_asuint((_S64)));
            }
            else
            {
                if(alpha_2 > 0.0f)
                {
                    _S43 = (F32_asuint((_S64 / alpha_2)));
                }
                else
                {
                    _S43 = 2139095040U;
                }
            }
            *_S69 = _S43;
        }
    }
    bool _S70 = Block_shows_0(block_1, 3U, row_5, frame_8);
    if(_S70)
    {
        uint _S71 = Block_in_picture_0(block_1, 3U, row_5, layer_3, frame_8);
        float _S72 = *&((&pixels_1->transmittance_0)->w);
        float alpha_3 = 1.0f - *&((&pixels_1->transmittance_0)->w);
        float _S73 = *&((&pixels_1->depth_0)->w);
        float4  * _S74 = (&(layers_1)[_S71]);
        float _S75 = *&((&pixels_1->red_0)->w);
        float _S76 = *&((&pixels_1->green_0)->w);
        float _S77 = *&((&pixels_1->blue_0)->w);
        if(_S40)
        {
            _S42 = alpha_3;
        }
        else
        {
            _S42 = _S72;
        }
        *_S74 = make_float4 (_S75, _S76, _S77, _S42);
        if((frame_8->with_depth_0) != 0U)
        {
            uint * _S78 = (&(depths_1)[_S71]);
            if(!_S40)
            {
                _S43 = (F32_asuint((_S73)));
            }
            else
            {
                if(alpha_3 > 0.0f)
                {
                    _S43 = (F32_asuint((_S73 / alpha_3)));
                }
                else
                {
                    _S43 = 2139095040U;
                }
            }
            *_S78 = _S43;
        }
    }
    return;
}

extern "C" __global__ void compose_spans(uint turn_0, FrameConstants_0* frame_9, RWStructuredBuffer<uint2 > lists_2, StructuredBuffer<float4 > partials_0, RWStructuredBuffer<float4 > layers_2, RWStructuredBuffer<uint> depths_2)
{
    uint _S79 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint group_2 = group_index_0(blockIdx);
    uint _S80 = regions_in_tile_0(frame_9);
    uint _S81 = group_2 / _S80;
    Piece_0 span_1;
    bool _S82 = find_span_0(_S81, frame_9, lists_2, &span_1);
    bool _S83;
    if(!_S82)
    {
        _S83 = true;
    }
    else
    {
        _S83 = !(&span_1)->is_one_of_several_0;
    }
    if(_S83)
    {
        _S83 = true;
    }
    else
    {
        _S83 = ((&span_1)->offset_0) != 0U;
    }
    if(_S83)
    {
        return;
    }
    Block_0 _S84 = Block_x24init_0((&span_1)->tile_0, group_2, _S79, frame_9);
    uint _S85 = divide_up_0((&span_1)->length_0, 4096U);
    Block_0 _S86 = _S84;
    uint _S87 = Block_block_count_0(&_S86);
    if(_S79 >= _S87)
    {
        return;
    }
    uint layer_4 = 0U;
    for(;;)
    {
        uint _S88 = __ldg(&frame_9->layer_count_0);
        if(layer_4 < _S88)
        {
        }
        else
        {
            break;
        }
        uint row_6 = 0U;
        for(;;)
        {
            if(row_6 < 2U)
            {
            }
            else
            {
                break;
            }
            Block_0 _S89 = _S84;
            Pixels_0 _S90 = read_row_0(&_S89, row_6, layer_4, turn_0, frame_9, layers_2, depths_2);
            Pixels_0 pixels_2 = _S90;
            uint behind_0 = 0U;
            for(;;)
            {
                if(behind_0 < _S85)
                {
                }
                else
                {
                    break;
                }
                float4  _S91 = (&pixels_2)->transmittance_0;
                float _S92 = __ldg(&frame_9->stop_transmittance_0);
                bool4  is_open_0 = _S91 >= make_float4 (_S92);
                float4  weight_0 = _slang_select(is_open_0, (&pixels_2)->transmittance_0,make_float4 (0.0f));
                uint _S93 = group_2 + behind_0 * _S80;
                Block_0 _S94 = _S84;
                uint _S95 = Block_in_partials_0(&_S94, row_6, layer_4, _S93, _S79, frame_9);
                float4  _S96 = __ldg((&(partials_0)[_S95]));
                (&pixels_2)->red_0 = (&pixels_2)->red_0 + weight_0 * _S96;
                float4  _S97 = __ldg((&(partials_0)[_S95 + _S87]));
                (&pixels_2)->green_0 = (&pixels_2)->green_0 + weight_0 * _S97;
                float4  _S98 = __ldg((&(partials_0)[_S95 + 2U * _S87]));
                (&pixels_2)->blue_0 = (&pixels_2)->blue_0 + weight_0 * _S98;
                float4  _S99 = __ldg((&(partials_0)[_S95 + 3U * _S87]));
                (&pixels_2)->depth_0 = (&pixels_2)->depth_0 + weight_0 * _S99;
                float4  _S100 = __ldg((&(partials_0)[_S95 + 4U * _S87]));
                (&pixels_2)->transmittance_0 = (&pixels_2)->transmittance_0 * _slang_select(is_open_0, _S100,make_float4 (1.0f));
                behind_0 = behind_0 + 1U;
            }
            Pixels_0 _S101 = pixels_2;
            Block_0 _S102 = _S84;
            write_row_0(&_S101, &_S102, row_6, layer_4, turn_0, frame_9, layers_2, depths_2);
            row_6 = row_6 + 1U;
        }
        layer_4 = layer_4 + 1U;
    }
    return;
}

