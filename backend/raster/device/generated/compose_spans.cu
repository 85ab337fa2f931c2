// Written by tools/translate_kernels.py. Do not edit.

__device__ float2  asfloat_0(uint2  x_0)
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
        *_slang_vector_get_element_ptr(&result_0, i_0) = (U32_asfloat((_slang_vector_get_element(x_0, i_0))));
        i_0 = i_0 + int(1);
    }
    return result_0;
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
    uint _S1 = frame_1->tile_shift_0;
    uint _S2 = region_side_0(frame_1);
    return _S1 - (U32_firstbithigh((_S2)));
}

__device__ uint piece_of_0(uint group_0, FrameConstants_0 * frame_2)
{
    uint _S3 = region_shift_0(frame_2);
    return group_0 >> (2U * _S3);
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
    Piece_0 _S4;
    (&_S4)->tile_0 = tile_1;
    (&_S4)->list_start_0 = list_start_1;
    (&_S4)->length_0 = length_1;
    (&_S4)->offset_0 = offset_1;
    (&_S4)->count_0 = count_1;
    (&_S4)->is_one_of_several_0 = is_one_of_several_1;
    return _S4;
}

__device__ bool find_piece_0(uint index_0, uint size_0, uint table_0, uint table_length_0, FrameConstants_0 * frame_3, RWStructuredBuffer<uint2 > lists_0, Piece_0 * piece_0)
{
    *piece_0 = Piece_x24init_0(0U, 0U, 0U, 0U, 0U, false);
    bool is_in_table_0 = index_0 < table_length_0;
    bool _S5;
    if(((*(&(lists_0)[0U])).x) == 0U)
    {
        _S5 = true;
    }
    else
    {
        _S5 = index_0 >= (table_length_0 + frame_3->end_tile_0 - frame_3->first_tile_0);
    }
    if(_S5)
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
    uint _S6 = entry_0.x;
    uint2  * _S7 = (&(lists_0)[2U + _S6]);
    uint _S8 = (*_S7).y;
    uint _S9 = entry_0.y * size_0;
    *piece_0 = Piece_x24init_0(_S6, (*_S7).x, _S8, _S9, (U32_min((_S8 - _S9), (size_0))), is_in_table_0);
    if(is_in_table_0)
    {
        _S5 = true;
    }
    else
    {
        _S5 = _S8 <= size_0;
    }
    return _S5;
}

__device__ bool find_span_0(uint index_1, FrameConstants_0 * frame_4, RWStructuredBuffer<uint2 > lists_1, Piece_0 * span_0)
{
    bool _S10 = find_piece_0(index_1, 4096U, frame_4->first_long_span_0, (*(&(lists_1)[1U])).y, frame_4, lists_1, span_0);
    return _S10;
}

__device__ void sign_receipt_0(uint thread_0, uint3  group_id_1, RWStructuredBuffer<uint> receipts_0)
{
    if(thread_0 == 0U)
    {
        uint _S11 = atomicAdd((&(receipts_0)[group_id_1.x % 64U]), 1U);
    }
    return;
}

__device__ uint2  region_offset_0(uint group_1, FrameConstants_0 * frame_5)
{
    uint _S12 = region_shift_0(frame_5);
    return (make_uint2 (group_1, group_1 >> _S12) & make_uint2 ((1U << _S12) - 1U)) * make_uint2 (16U);
}

__device__ uint2  block_place_0(uint thread_1)
{
    return make_uint2 (thread_1 % 4U + thread_1 / 32U % 2U * 4U, thread_1 / 4U % 8U + thread_1 / 64U * 8U);
}

__device__ uint block_count_0(FrameConstants_0 * frame_6)
{
    uint _S13 = region_side_0(frame_6);
    return _S13 * _S13 / 2U;
}

struct Block_0
{
    uint2  region_0;
    uint2  first_pixel_0;
    uint columns_0;
};

__device__ Block_0 Block_x24init_0(uint tile_2, uint group_2, uint thread_2, FrameConstants_0 * frame_7)
{
    uint _S14 = frame_7->tiles_across_0;
    uint _S15 = tile_2 % frame_7->tiles_across_0;
    uint _S16 = tile_2 / _S14;
    uint2  tile_corner_0 = make_uint2 (_S15, _S16) << make_uint2 (frame_7->tile_shift_0);
    Block_0 _S17;
    uint2  _S18 = region_offset_0(group_2, frame_7);
    uint2  _S19 = tile_corner_0 + _S18;
    (&_S17)->region_0 = _S19;
    (&_S17)->first_pixel_0 = _S19 + block_place_0(thread_2) * make_uint2 (2U, 1U);
    uint _S20 = block_count_0(frame_7);
    bool shows_0;
    if(thread_2 < _S20)
    {
        shows_0 = ((&_S17)->first_pixel_0.x) < (frame_7->width_0);
    }
    else
    {
        shows_0 = false;
    }
    if(shows_0)
    {
        shows_0 = ((&_S17)->first_pixel_0.y) < (frame_7->height_0);
    }
    else
    {
        shows_0 = false;
    }
    uint _S21;
    if(shows_0)
    {
        _S21 = (U32_min((frame_7->width_0 - (&_S17)->first_pixel_0.x), (2U)));
    }
    else
    {
        _S21 = 0U;
    }
    (&_S17)->columns_0 = _S21;
    return _S17;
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

__device__ Pixels_0 Pixels_x24init_0(float2  red_1, float2  green_1, float2  blue_1, float2  depth_1, float2  transmittance_1, float2  limit_1)
{
    Pixels_0 _S22;
    (&_S22)->red_0 = red_1;
    (&_S22)->green_0 = green_1;
    (&_S22)->blue_0 = blue_1;
    (&_S22)->depth_0 = depth_1;
    (&_S22)->transmittance_0 = transmittance_1;
    (&_S22)->limit_0 = limit_1;
    return _S22;
}

__device__ uint Block_in_picture_0(Block_0 * this_0, uint column_0, uint layer_0, FrameConstants_0 * frame_8)
{
    return (layer_0 * frame_8->height_0 + this_0->first_pixel_0.y) * frame_8->width_0 + this_0->first_pixel_0.x + column_0;
}

__device__ Pixels_0 read_block_0(Block_0 * block_0, uint layer_1, uint slab_0, FrameConstants_0 * frame_9, RWStructuredBuffer<float4 > layers_0, RWStructuredBuffer<uint> depths_0)
{
    float2  _S23 = make_float2 (0.0f);
    Pixels_0 pixels_0 = Pixels_x24init_0(_S23, _S23, _S23, _S23, _S23, _S23);
    uint _S24 = block_0->columns_0;
    float4  state_0;
    bool _S25;
    if(0U < (block_0->columns_0))
    {
        uint _S26 = Block_in_picture_0(block_0, 0U, layer_1, frame_9);
        float4  _S27 = make_float4 (0.0f, 0.0f, 0.0f, 1.0f);
        bool _S28 = slab_0 > 0U;
        if(_S28)
        {
            state_0 = *(&(layers_0)[_S26]);
        }
        else
        {
            state_0 = _S27;
        }
        *&((&(&pixels_0)->red_0)->x) = state_0.x;
        *&((&(&pixels_0)->green_0)->x) = state_0.y;
        *&((&(&pixels_0)->blue_0)->x) = state_0.z;
        *&((&(&pixels_0)->transmittance_0)->x) = state_0.w;
        if(_S28)
        {
            _S25 = (frame_9->with_depth_0) != 0U;
        }
        else
        {
            _S25 = false;
        }
        if(_S25)
        {
            *&((&(&pixels_0)->depth_0)->x) = (U32_asfloat((*(&(depths_0)[_S26]))));
        }
    }
    if(1U < _S24)
    {
        uint _S29 = Block_in_picture_0(block_0, 1U, layer_1, frame_9);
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
        *&((&(&pixels_0)->red_0)->y) = state_0.x;
        *&((&(&pixels_0)->green_0)->y) = state_0.y;
        *&((&(&pixels_0)->blue_0)->y) = state_0.z;
        *&((&(&pixels_0)->transmittance_0)->y) = state_0.w;
        if(_S31)
        {
            _S25 = (frame_9->with_depth_0) != 0U;
        }
        else
        {
            _S25 = false;
        }
        if(_S25)
        {
            *&((&(&pixels_0)->depth_0)->y) = (U32_asfloat((*(&(depths_0)[_S29]))));
        }
    }
    return pixels_0;
}

__device__ uint divide_up_0(uint dividend_0, uint divisor_0)
{
    uint _S32 = (dividend_0 + (divisor_0 - 1U)) / divisor_0;
    return _S32;
}

__device__ bool Pixels_is_open_0(Pixels_0 * this_1, FrameConstants_0 * frame_10)
{
    return (F32_max((this_1->transmittance_0.x), (this_1->transmittance_0.y))) >= (frame_10->stop_transmittance_0);
}

struct Partial_0
{
    uint first_0;
    uint step_0;
};

__device__ Partial_0 Partial_x24init_0(uint group_3, uint thread_3, uint layer_2, FrameConstants_0 * frame_11)
{
    Partial_0 _S33;
    uint _S34 = block_count_0(frame_11);
    (&_S33)->step_0 = _S34;
    (&_S33)->first_0 = frame_11->first_partial_0 + (group_3 * frame_11->layer_count_0 + layer_2) * 5U * _S34 + thread_3;
    return _S33;
}

__device__ Pixels_0 Partial_read_0(Partial_0 * this_2, RWStructuredBuffer<uint2 > lists_2)
{
    int2  _S35 = make_int2 (int(0));
    float2  _S36 = make_float2 ((float)_S35.x, (float)_S35.y);
    return Pixels_x24init_0(asfloat_0(*(&(lists_2)[this_2->first_0])), asfloat_0(*(&(lists_2)[this_2->first_0 + this_2->step_0])), asfloat_0(*(&(lists_2)[this_2->first_0 + 2U * this_2->step_0])), asfloat_0(*(&(lists_2)[this_2->first_0 + 3U * this_2->step_0])), asfloat_0(*(&(lists_2)[this_2->first_0 + 4U * this_2->step_0])), _S36);
}

__device__ void write_block_0(Pixels_0 * pixels_1, Block_0 * block_1, uint layer_3, uint slab_1, FrameConstants_0 * frame_12, RWStructuredBuffer<float4 > layers_1, RWStructuredBuffer<uint> depths_1)
{
    bool _S37 = (slab_1 + 1U) == (frame_12->slab_count_0);
    uint _S38 = block_1->columns_0;
    float _S39;
    uint _S40;
    if(0U < (block_1->columns_0))
    {
        uint _S41 = Block_in_picture_0(block_1, 0U, layer_3, frame_12);
        float _S42 = *&((&pixels_1->transmittance_0)->x);
        float alpha_0 = 1.0f - *&((&pixels_1->transmittance_0)->x);
        float _S43 = *&((&pixels_1->depth_0)->x);
        float4  * _S44 = (&(layers_1)[_S41]);
        float _S45 = *&((&pixels_1->red_0)->x);
        float _S46 = *&((&pixels_1->green_0)->x);
        float _S47 = *&((&pixels_1->blue_0)->x);
        if(_S37)
        {
            _S39 = alpha_0;
        }
        else
        {
            _S39 = _S42;
        }
        *_S44 = make_float4 (_S45, _S46, _S47, _S39);
        if((frame_12->with_depth_0) != 0U)
        {
            uint * _S48 = (&(depths_1)[_S41]);
            if(!_S37)
            {
                _S40 = (F32_asuint((_S43)));
            }
            else
            {
                if(alpha_0 > 0.0f)
                {
                    _S40 = (F32_asuint((_S43 / alpha_0)));
                }
                else
                {
                    _S40 = 2139095040U;
                }
            }
            *_S48 = _S40;
        }
    }
    if(1U < _S38)
    {
        uint _S49 = Block_in_picture_0(block_1, 1U, layer_3, frame_12);
        float _S50 = *&((&pixels_1->transmittance_0)->y);
        float alpha_1 = 1.0f - *&((&pixels_1->transmittance_0)->y);
        float _S51 = *&((&pixels_1->depth_0)->y);
        float4  * _S52 = (&(layers_1)[_S49]);
        float _S53 = *&((&pixels_1->red_0)->y);
        float _S54 = *&((&pixels_1->green_0)->y);
        float _S55 = *&((&pixels_1->blue_0)->y);
        if(_S37)
        {
            _S39 = alpha_1;
        }
        else
        {
            _S39 = _S50;
        }
        *_S52 = make_float4 (_S53, _S54, _S55, _S39);
        if((frame_12->with_depth_0) != 0U)
        {
            uint * _S56 = (&(depths_1)[_S49]);
            if(!_S37)
            {
                _S40 = (F32_asuint((_S51)));
            }
            else
            {
                if(alpha_1 > 0.0f)
                {
                    _S40 = (F32_asuint((_S51 / alpha_1)));
                }
                else
                {
                    _S40 = 2139095040U;
                }
            }
            *_S56 = _S40;
        }
    }
    return;
}

extern "C" __global__ void compose_spans(uint turn_0, FrameConstants_0* frame_13, RWStructuredBuffer<uint2 > lists_3, RWStructuredBuffer<float4 > layers_2, RWStructuredBuffer<uint> depths_2, RWStructuredBuffer<uint> receipts_1)
{
    uint _S57 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint group_4 = group_index_0(blockIdx);
    uint _S58 = region_shift_0(frame_13);
    uint _S59 = 1U << (2U * _S58);
    uint _S60 = piece_of_0(group_4, frame_13);
    Piece_0 span_1;
    bool _S61 = find_span_0(_S60, frame_13, lists_3, &span_1);
    bool _S62;
    if(!_S61)
    {
        _S62 = true;
    }
    else
    {
        _S62 = !(&span_1)->is_one_of_several_0;
    }
    if(_S62)
    {
        _S62 = true;
    }
    else
    {
        _S62 = ((&span_1)->offset_0) != 0U;
    }
    if(_S62)
    {
        sign_receipt_0(_S57, blockIdx, receipts_1);
        return;
    }
    Block_0 _S63 = Block_x24init_0((&span_1)->tile_0, group_4, _S57, frame_13);
    if((_S63.columns_0) == 0U)
    {
        sign_receipt_0(_S57, blockIdx, receipts_1);
        return;
    }
    uint layer_4 = 0U;
    for(;;)
    {
        uint _S64 = __ldg(&frame_13->layer_count_0);
        if(layer_4 < _S64)
        {
        }
        else
        {
            break;
        }
        Block_0 _S65 = _S63;
        Pixels_0 _S66 = read_block_0(&_S65, layer_4, turn_0, frame_13, layers_2, depths_2);
        Pixels_0 pixels_2 = _S66;
        uint behind_0 = 0U;
        for(;;)
        {
            uint _S67 = divide_up_0((&span_1)->length_0, 4096U);
            if(behind_0 < _S67)
            {
                Pixels_0 _S68 = pixels_2;
                bool _S69 = Pixels_is_open_0(&_S68, frame_13);
                _S62 = _S69;
            }
            else
            {
                _S62 = false;
            }
            if(_S62)
            {
            }
            else
            {
                break;
            }
            Partial_0 _S70 = Partial_x24init_0(group_4 + behind_0 * _S59, _S57, layer_4, frame_13);
            Partial_0 _S71 = _S70;
            Pixels_0 _S72 = Partial_read_0(&_S71, lists_3);
            float2  _S73 = (&pixels_2)->transmittance_0;
            float _S74 = __ldg(&frame_13->stop_transmittance_0);
            bool2  is_open_0 = _S73 >= make_float2 (_S74);
            float2  weight_0 = _slang_select(is_open_0, (&pixels_2)->transmittance_0,make_float2 (0.0f));
            (&pixels_2)->red_0 = (&pixels_2)->red_0 + weight_0 * _S72.red_0;
            (&pixels_2)->green_0 = (&pixels_2)->green_0 + weight_0 * _S72.green_0;
            (&pixels_2)->blue_0 = (&pixels_2)->blue_0 + weight_0 * _S72.blue_0;
            (&pixels_2)->depth_0 = (&pixels_2)->depth_0 + weight_0 * _S72.depth_0;
            (&pixels_2)->transmittance_0 = (&pixels_2)->transmittance_0 * _slang_select(is_open_0, _S72.transmittance_0,make_float2 (1.0f));
            behind_0 = behind_0 + 1U;
        }
        Pixels_0 _S75 = pixels_2;
        Block_0 _S76 = _S63;
        write_block_0(&_S75, &_S76, layer_4, turn_0, frame_13, layers_2, depths_2);
        layer_4 = layer_4 + 1U;
    }
    sign_receipt_0(_S57, blockIdx, receipts_1);
    return;
}

