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

__device__ float3  vector_of_0(Triple_0 * triple_0)
{
    return make_float3 (triple_0->x_6, triple_0->y_2, triple_0->z_0);
}

__device__ float3  look_up_0(float3  colour_0, StructuredBuffer<Triple_0> look_0, uint size_0)
{
    float3  place_0 = colour_0 * make_float3 (float(size_0 - 1U));
    float3  node_0 = min_0(floor_0(place_0), make_float3 (float(size_0 - 2U)));
    float3  shares_0 = place_0 - node_0;
    float _S5 = shares_0.x;
    float _S6 = shares_0.y;
    float _S7 = shares_0.z;
    float _S8 = (F32_max(((F32_max((_S5), (_S6)))), (_S7)));
    float _S9 = (F32_min(((F32_min((_S5), (_S6)))), (_S7)));
    float middle_0 = _S5 + _S6 + _S7 - _S8 - _S9;
    uint _S10 = size_0 * size_0;
    uint first_step_0;
    if(_S5 == _S8)
    {
        first_step_0 = _S10;
    }
    else
    {
        if(_S6 == _S8)
        {
            first_step_0 = size_0;
        }
        else
        {
            first_step_0 = 1U;
        }
    }
    uint last_step_0;
    if(_S7 == _S9)
    {
        last_step_0 = 1U;
    }
    else
    {
        if(_S6 == _S9)
        {
            last_step_0 = size_0;
        }
        else
        {
            last_step_0 = _S10;
        }
    }
    uint first_0 = (uint(node_0.x) * size_0 + uint(node_0.y)) * size_0 + uint(node_0.z);
    uint last_0 = first_0 + _S10 + size_0 + 1U;
    float _S11 = 1.0f - _S8;
    Triple_0 _S12 = slang_ldg_0((&(look_0)[first_0]));
    Triple_0 _S13 = _S12;
    float3  _S14 = vector_of_0(&_S13);
    float3  _S15 = make_float3 (_S11) * _S14;
    float _S16 = _S8 - middle_0;
    Triple_0 _S17 = slang_ldg_0((&(look_0)[first_0 + first_step_0]));
    Triple_0 _S18 = _S17;
    float3  _S19 = vector_of_0(&_S18);
    float3  _S20 = _S15 + make_float3 (_S16) * _S19;
    float _S21 = middle_0 - _S9;
    Triple_0 _S22 = slang_ldg_0((&(look_0)[last_0 - last_step_0]));
    Triple_0 _S23 = _S22;
    float3  _S24 = vector_of_0(&_S23);
    float3  _S25 = _S20 + make_float3 (_S21) * _S24;
    Triple_0 _S26 = slang_ldg_0((&(look_0)[last_0]));
    Triple_0 _S27 = _S26;
    float3  _S28 = vector_of_0(&_S27);
    return _S25 + make_float3 (_S9) * _S28;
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

extern "C" __global__ void pack_pixels(FrameConstants_0* frame_0, StructuredBuffer<float4 > layers_0, StructuredBuffer<uint> depths_0, StructuredBuffer<Triple_0> look_1, RWStructuredBuffer<uint2 > packed_0)
{
    uint pixel_0 = group_index_0(blockIdx) * 256U + ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x);
    uint _S29 = __ldg(&frame_0->width_0);
    uint _S30 = __ldg(&frame_0->height_0);
    if(pixel_0 >= (_S29 * _S30))
    {
        return;
    }
    float4  _S31 = __ldg((&(layers_0)[pixel_0]));
    int3  _S32 = make_int3 (int(0));
    float3  _S33 = make_float3 ((float)_S32.x, (float)_S32.y, (float)_S32.z);
    int3  _S34 = make_int3 (int(1));
    float3  _S35 = make_float3 ((float)_S34.x, (float)_S34.y, (float)_S34.z);
    float3  colour_1 = clamp_2(float3 {_S31.x, _S31.y, _S31.z}, _S33, _S35);
    uint _S36 = __ldg(&frame_0->look_size_0);
    bool _S37;
    if(_S36 != 0U)
    {
        _S37 = (_S31.w) > 0.0f;
    }
    else
    {
        _S37 = false;
    }
    float3  colour_2;
    if(_S37)
    {
        uint _S38 = __ldg(&frame_0->look_size_0);
        colour_2 = look_up_0(colour_1, look_1, _S38);
    }
    else
    {
        colour_2 = colour_1;
    }
    uint rgb_0 = ((quantised_0(colour_2.x)) | ((quantised_0(colour_2.y)) << 10U)) | ((quantised_0(colour_2.z)) << 20U);
    uint _S39 = __ldg((&(depths_0)[pixel_0]));
    *(&(packed_0)[pixel_0]) = make_uint2 ((rgb_0 | ((rgb_0 & 536870912U) << int(2))) | 536870912U, ((_S39 & 2147483648U) | ((clamp_0(_S39 & 2147483647U, 226492416U, 1904214016U) + 511U) & 4294966272U)) | (quantised_0(_S31.w)));
    return;
}

