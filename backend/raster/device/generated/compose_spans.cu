// Written by tools/translate_kernels.py. Do not edit.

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

__device__ uint divide_up_0(uint dividend_0, uint divisor_0)
{
    uint _S15 = (dividend_0 + (divisor_0 - 1U)) / divisor_0;
    return _S15;
}

__device__ uint2  Block_offset_of_0(Block_0 * this_0, uint column_0, uint row_0)
{
    return this_0->place_0 * make_uint2 (4U, 2U) + make_uint2 (column_0, row_0);
}

__device__ bool Block_shows_0(Block_0 * this_1, uint column_1, uint row_1, Frame_0 * frame_3)
{
    uint2  _S16 = Block_offset_of_0(this_1, column_1, row_1);
    uint2  pixel_0 = this_1->corner_0 + _S16;
    bool _S17;
    if((U32_max((_S16.x), (_S16.y))) < (this_1->side_0))
    {
        _S17 = (pixel_0.x) < (frame_3->width_0);
    }
    else
    {
        _S17 = false;
    }
    if(_S17)
    {
        _S17 = (pixel_0.y) < (frame_3->height_0);
    }
    else
    {
        _S17 = false;
    }
    return _S17;
}

__device__ uint Block_in_partials_0(Block_0 * this_2, uint column_2, uint row_2, uint layer_0, uint group_1, Frame_0 * frame_4)
{
    uint2  _S18 = Block_offset_of_0(this_2, column_2, row_2);
    return ((group_1 * frame_4->layer_count_0 + layer_0) * this_2->side_0 + _S18.y) * this_2->side_0 + _S18.x;
}

__device__ uint Block_in_picture_0(Block_0 * this_3, uint column_3, uint row_3, uint layer_1, Frame_0 * frame_5)
{
    uint2  _S19 = this_3->corner_0;
    uint2  _S20 = Block_offset_of_0(this_3, column_3, row_3);
    uint2  pixel_1 = _S19 + _S20;
    return (layer_1 * frame_5->height_0 + pixel_1.y) * frame_5->width_0 + pixel_1.x;
}

__device__ void write_pixel_0(uint place_1, float4  blended_0, float depth_0, Frame_0 * frame_6, RWStructuredBuffer<float4 > layers_0, RWStructuredBuffer<uint> depths_0)
{
    float alpha_0 = 1.0f - blended_0.w;
    *(&(layers_0)[place_1]) = make_float4 (float3 {blended_0.x, blended_0.y, blended_0.z}.x, float3 {blended_0.x, blended_0.y, blended_0.z}.y, float3 {blended_0.x, blended_0.y, blended_0.z}.z, alpha_0);
    if((frame_6->with_depth_0) != 0U)
    {
        uint * _S21 = (&(depths_0)[place_1]);
        uint _S22;
        if(alpha_0 > 0.0f)
        {
            _S22 = (F32_asuint((depth_0 / alpha_0)));
        }
        else
        {
            _S22 = 2139095040U;
        }
        *_S21 = _S22;
    }
    return;
}

extern "C" __global__ void compose_spans(Frame_0* frame_7, StructuredBuffer<uint> totals_1, StructuredBuffer<uint2 > lists_1, StructuredBuffer<uint2 > long_spans_0, StructuredBuffer<float4 > partial_layers_0, StructuredBuffer<float> partial_depths_0, RWStructuredBuffer<float4 > layers_1, RWStructuredBuffer<uint> depths_1)
{
    uint _S23 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint group_2 = group_index_0(blockIdx);
    uint _S24 = regions_in_tile_0(frame_7);
    uint _S25 = group_2 / _S24;
    uint _S26 = __ldg((&(totals_1)[8U]));
    Piece_0 span_0;
    bool _S27 = find_piece_0(_S25, 4096U, _S26, frame_7, totals_1, lists_1, long_spans_0, &span_0);
    if(!_S27)
    {
        return;
    }
    bool _S28;
    if(!(&span_0)->is_one_of_several_0)
    {
        _S28 = true;
    }
    else
    {
        _S28 = ((&span_0)->offset_0) != 0U;
    }
    if(_S28)
    {
        return;
    }
    Block_0 _S29 = Block_x24init_0((&span_0)->tile_0, group_2, _S23, frame_7);
    uint _S30 = divide_up_0((&span_0)->length_0, 4096U);
    uint layer_2 = 0U;
    for(;;)
    {
        uint _S31 = __ldg(&frame_7->layer_count_0);
        if(layer_2 < _S31)
        {
        }
        else
        {
            break;
        }
        uint index_1 = 0U;
        for(;;)
        {
            if(index_1 < 8U)
            {
            }
            else
            {
                break;
            }
            uint column_4 = index_1 % 4U;
            uint row_4 = index_1 / 4U;
            Block_0 _S32 = _S29;
            bool _S33 = Block_shows_0(&_S32, column_4, row_4, frame_7);
            if(!_S33)
            {
                index_1 = index_1 + 1U;
                continue;
            }
            float4  blended_1 = make_float4 (0.0f, 0.0f, 0.0f, 1.0f);
            uint behind_0 = 0U;
            float depth_1 = 0.0f;
            for(;;)
            {
                if(behind_0 < _S30)
                {
                    float _S34 = blended_1.w;
                    float _S35 = __ldg(&frame_7->stop_transmittance_0);
                    _S28 = _S34 >= _S35;
                }
                else
                {
                    _S28 = false;
                }
                if(_S28)
                {
                }
                else
                {
                    break;
                }
                uint _S36 = group_2 + behind_0 * _S24;
                Block_0 _S37 = _S29;
                uint _S38 = Block_in_partials_0(&_S37, column_4, row_4, layer_2, _S36, frame_7);
                float4  _S39 = __ldg((&(partial_layers_0)[_S38]));
                uint _S40 = __ldg(&frame_7->with_depth_0);
                if(_S40 != 0U)
                {
                    float _S41 = blended_1.w;
                    float _S42 = __ldg((&(partial_depths_0)[_S38]));
                    depth_1 = depth_1 + _S41 * _S42;
                }
                float _S43 = blended_1.w;
                float4  _S44 = make_float4 ((float3 {blended_1.x, blended_1.y, blended_1.z} + make_float3 (_S43) * float3 {_S39.x, _S39.y, _S39.z}).x, (float3 {blended_1.x, blended_1.y, blended_1.z} + make_float3 (_S43) * float3 {_S39.x, _S39.y, _S39.z}).y, (float3 {blended_1.x, blended_1.y, blended_1.z} + make_float3 (_S43) * float3 {_S39.x, _S39.y, _S39.z}).z, _S43 * _S39.w);
                uint _S45 = behind_0 + 1U;
                blended_1 = _S44;
                behind_0 = _S45;
            }
            Block_0 _S46 = _S29;
            uint _S47 = Block_in_picture_0(&_S46, column_4, row_4, layer_2, frame_7);
            write_pixel_0(_S47, blended_1, depth_1, frame_7, layers_1, depths_1);
            index_1 = index_1 + 1U;
        }
        layer_2 = layer_2 + 1U;
    }
    return;
}

