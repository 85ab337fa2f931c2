// Written by tools/translate_kernels.py. Do not edit.

__device__ float3  max_0(float3  x_0, float3  y_0)
{
    float3  result_0;
    int i_0 = int(0);
    for(;;)
    {
        if(i_0 < int(3))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_0, i_0) = (F32_max((_slang_vector_get_element(x_0, i_0)), (_slang_vector_get_element(y_0, i_0))));
        i_0 = i_0 + int(1);
    }
    return result_0;
}

__device__ uint clamp_0(uint x_1, uint minBound_0, uint maxBound_0)
{
    return (U32_min(((U32_max((x_1), (minBound_0)))), (maxBound_0)));
}

__device__ float clamp_1(float x_2, float minBound_1, float maxBound_1)
{
    return (F32_min(((F32_max((x_2), (minBound_1)))), (maxBound_1)));
}

__device__ float3  min_0(float3  x_3, float3  y_1)
{
    float3  result_1;
    int i_1 = int(0);
    for(;;)
    {
        if(i_1 < int(3))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_1, i_1) = (F32_min((_slang_vector_get_element(x_3, i_1)), (_slang_vector_get_element(y_1, i_1))));
        i_1 = i_1 + int(1);
    }
    return result_1;
}

__device__ float3  floor_0(float3  x_4)
{
    float3  result_2;
    int i_2 = int(0);
    for(;;)
    {
        if(i_2 < int(3))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_2, i_2) = (F32_floor((_slang_vector_get_element(x_4, i_2))));
        i_2 = i_2 + int(1);
    }
    return result_2;
}

__device__ float3  clamp_2(float3  x_5, float3  minBound_2, float3  maxBound_2)
{
    return min_0(max_0(x_5, minBound_2), maxBound_2);
}

struct Triple_0
{
    float x_6;
    float y_2;
    float z_0;
};

__device__ Triple_0 slang_ldg_0(Triple_0 * ptr_0)
{
    float _S1 = __ldg(&ptr_0->x_6);
    float _S2 = __ldg(&ptr_0->y_2);
    float _S3 = __ldg(&ptr_0->z_0);
    Triple_0 _S4 = { _S1, _S2, _S3 };
    return _S4;
}

__device__ uint group_index_0(uint3  group_id_0)
{
    return group_id_0.y * 32768U + group_id_0.x;
}

__device__ void sign_receipt_0(uint thread_0, uint3  group_id_1, RWStructuredBuffer<uint> receipts_0)
{
    if(thread_0 == 0U)
    {
        uint _S5 = atomicAdd((&(receipts_0)[group_id_1.x % 64U]), 1U);
    }
    return;
}

__device__ float3  vector_of_0(Triple_0 * triple_0)
{
    return make_float3 (triple_0->x_6, triple_0->y_2, triple_0->z_0);
}

__device__ float3  look_up_0(float3  colour_0, StructuredBuffer<Triple_0> look_0, uint size_0)
{
    float3  place_0 = colour_0 * make_float3 (float(size_0 - 1U));
    float3  node_0 = min_0(floor_0(place_0), make_float3 (float(size_0 - 2U)));
    float3  shares_0 = place_0 - node_0;
    float _S6 = shares_0.x;
    float _S7 = shares_0.y;
    float _S8 = shares_0.z;
    float _S9 = (F32_max(((F32_max((_S6), (_S7)))), (_S8)));
    float _S10 = (F32_min(((F32_min((_S6), (_S7)))), (_S8)));
    float middle_0 = _S6 + _S7 + _S8 - _S9 - _S10;
    uint _S11 = size_0 * size_0;
    uint first_step_0;
    if(_S6 == _S9)
    {
        first_step_0 = _S11;
    }
    else
    {
        if(_S7 == _S9)
        {
            first_step_0 = size_0;
        }
        else
        {
            first_step_0 = 1U;
        }
    }
    uint last_step_0;
    if(_S8 == _S10)
    {
        last_step_0 = 1U;
    }
    else
    {
        if(_S7 == _S10)
        {
            last_step_0 = size_0;
        }
        else
        {
            last_step_0 = _S11;
        }
    }
    uint first_0 = (uint(node_0.x) * size_0 + uint(node_0.y)) * size_0 + uint(node_0.z);
    uint last_0 = first_0 + _S11 + size_0 + 1U;
    float _S12 = 1.0f - _S9;
    Triple_0 _S13 = slang_ldg_0((&(look_0)[first_0]));
    Triple_0 _S14 = _S13;
    float3  _S15 = vector_of_0(&_S14);
    float3  _S16 = make_float3 (_S12) * _S15;
    float _S17 = _S9 - middle_0;
    Triple_0 _S18 = slang_ldg_0((&(look_0)[first_0 + first_step_0]));
    Triple_0 _S19 = _S18;
    float3  _S20 = vector_of_0(&_S19);
    float3  _S21 = _S16 + make_float3 (_S17) * _S20;
    float _S22 = middle_0 - _S10;
    Triple_0 _S23 = slang_ldg_0((&(look_0)[last_0 - last_step_0]));
    Triple_0 _S24 = _S23;
    float3  _S25 = vector_of_0(&_S24);
    float3  _S26 = _S21 + make_float3 (_S22) * _S25;
    Triple_0 _S27 = slang_ldg_0((&(look_0)[last_0]));
    Triple_0 _S28 = _S27;
    float3  _S29 = vector_of_0(&_S28);
    return _S26 + make_float3 (_S10) * _S29;
}

__device__ uint quantised_0(float value_0)
{
    return uint(clamp_1(value_0, 0.0f, 1.0f) * 1023.0f + 0.5f);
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

extern "C" __global__ void pack_pixels(FrameConstants_0* frame_0, StructuredBuffer<float4 > layers_0, StructuredBuffer<uint> depths_0, StructuredBuffer<Triple_0> look_1, RWStructuredBuffer<uint2 > packed_0, RWStructuredBuffer<uint> receipts_1)
{
    uint _S30 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint pixel_0 = group_index_0(blockIdx) * 256U + _S30;
    uint _S31 = __ldg(&frame_0->width_0);
    uint _S32 = __ldg(&frame_0->height_0);
    if(pixel_0 >= (_S31 * _S32))
    {
        sign_receipt_0(_S30, blockIdx, receipts_1);
        return;
    }
    float4  _S33 = __ldg((&(layers_0)[pixel_0]));
    int3  _S34 = make_int3 (int(0));
    float3  _S35 = make_float3 ((float)_S34.x, (float)_S34.y, (float)_S34.z);
    int3  _S36 = make_int3 (int(1));
    float3  _S37 = make_float3 ((float)_S36.x, (float)_S36.y, (float)_S36.z);
    float3  colour_1 = clamp_2(float3 {_S33.x, _S33.y, _S33.z}, _S35, _S37);
    uint _S38 = __ldg(&frame_0->look_size_0);
    bool _S39;
    if(_S38 != 0U)
    {
        _S39 = (_S33.w) > 0.0f;
    }
    else
    {
        _S39 = false;
    }
    float3  colour_2;
    if(_S39)
    {
        uint _S40 = __ldg(&frame_0->look_size_0);
        colour_2 = look_up_0(colour_1, look_1, _S40);
    }
    else
    {
        colour_2 = colour_1;
    }
    uint rgb_0 = ((quantised_0(colour_2.x)) | ((quantised_0(colour_2.y)) << 10U)) | ((quantised_0(colour_2.z)) << 20U);
    uint _S41 = __ldg((&(depths_0)[pixel_0]));
    *(&(packed_0)[pixel_0]) = make_uint2 ((rgb_0 | ((rgb_0 & 536870912U) << int(2))) | 536870912U, ((_S41 & 2147483648U) | ((clamp_0(_S41 & 2147483647U, 226492416U, 1904214016U) + 511U) & 4294966272U)) | (quantised_0(_S33.w)));
    sign_receipt_0(_S30, blockIdx, receipts_1);
    return;
}

