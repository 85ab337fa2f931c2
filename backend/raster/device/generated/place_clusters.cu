// Written by tools/translate_kernels.py. Do not edit.

__device__ float3  min_0(float3  x_0, float3  y_0)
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
        *_slang_vector_get_element_ptr(&result_0, i_0) = (F32_min((_slang_vector_get_element(x_0, i_0)), (_slang_vector_get_element(y_0, i_0))));
        i_0 = i_0 + int(1);
    }
    return result_0;
}

__device__ float3  max_0(float3  x_1, float3  y_1)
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
        *_slang_vector_get_element_ptr(&result_1, i_1) = (F32_max((_slang_vector_get_element(x_1, i_1)), (_slang_vector_get_element(y_1, i_1))));
        i_1 = i_1 + int(1);
    }
    return result_1;
}

__device__ float clamp_0(float x_2, float minBound_0, float maxBound_0)
{
    return (F32_min(((F32_max((x_2), (minBound_0)))), (maxBound_0)));
}

__device__ float3  floor_0(float3  x_3)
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
        *_slang_vector_get_element_ptr(&result_2, i_2) = (F32_floor((_slang_vector_get_element(x_3, i_2))));
        i_2 = i_2 + int(1);
    }
    return result_2;
}

__device__ float3  clamp_1(float3  x_4, float3  minBound_1, float3  maxBound_1)
{
    return min_0(max_0(x_4, minBound_1), maxBound_1);
}

__device__ float3  abs_0(float3  x_5)
{
    float3  result_3;
    int i_3 = int(0);
    for(;;)
    {
        if(i_3 < int(3))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_3, i_3) = (F32_abs((_slang_vector_get_element(x_5, i_3))));
        i_3 = i_3 + int(1);
    }
    return result_3;
}

__device__ float3  asfloat_0(uint3  x_6)
{
    float3  result_4;
    int i_4 = int(0);
    for(;;)
    {
        if(i_4 < int(3))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_4, i_4) = (U32_asfloat((_slang_vector_get_element(x_6, i_4))));
        i_4 = i_4 + int(1);
    }
    return result_4;
}

__device__ uint group_index_0(uint3  group_id_0)
{
    return group_id_0.y * 32768U + group_id_0.x;
}

__device__ void sign_receipt_0(uint thread_0, uint3  group_id_1, RWStructuredBuffer<uint> receipts_0)
{
    if(thread_0 == 0U)
    {
        uint _S1 = atomicAdd((&(receipts_0)[group_id_1.x % 64U]), 1U);
    }
    return;
}

struct PackedSplat_0
{
    StructuredBuffer<uint> words_0;
    uint first_word_0;
};

__device__ PackedSplat_0 PackedSplat_x24init_0(StructuredBuffer<uint> words_1, uint first_word_1)
{
    PackedSplat_0 _S2;
    (&_S2)->words_0 = words_1;
    (&_S2)->first_word_0 = first_word_1;
    return _S2;
}

__device__ uint PackedSplat_bits_0(PackedSplat_0 * this_0, uint row_0)
{
    uint _S3 = __ldg((&(this_0->words_0)[this_0->first_word_0 + row_0 * 16U]));
    return _S3;
}

__device__ float3  PackedSplat_triple_0(PackedSplat_0 * this_1, uint row_1)
{
    uint _S4 = PackedSplat_bits_0(this_1, row_1);
    uint _S5 = PackedSplat_bits_0(this_1, row_1 + 1U);
    uint _S6 = PackedSplat_bits_0(this_1, row_1 + 2U);
    return asfloat_0(make_uint3 (_S4, _S5, _S6));
}

__device__ uint unit_exponent_0(uint exponent_0)
{
    return exponent_0 + 64U - 17U;
}

__device__ uint2  encode_triple_0(float3  values_0)
{
    float3  sizes_0 = abs_0(values_0);
    uint _S7 = (U32_min(((U32_max(((F32_asuint(((F32_max(((F32_max((sizes_0.x), (sizes_0.y)))), (sizes_0.z)))))) >> int(23)), (64U))) - 64U), (127U)));
    float3  units_0 = floor_0(clamp_1(values_0 * make_float3 ((U32_asfloat(((254U - unit_exponent_0(_S7)) << int(23))))), make_float3 (-2.62143e+05f), make_float3 (2.62143e+05f)) + make_float3 (0.5f));
    uint z_0 = uint(int(units_0.z)) << 13U;
    return make_uint2 ((uint(int(units_0.x)) << 13U) | (z_0 >> 19U), ((uint(int(units_0.y)) << 13U) | ((z_0 << 13U) >> 19U)) | _S7);
}

__device__ void store_triple_0(RWStructuredBuffer<uint> page_0, uint place_0, float3  values_1)
{
    uint2  words_2 = encode_triple_0(values_1);
    *(&(page_0)[place_0]) = words_2.x;
    *(&(page_0)[place_0 + 64U]) = words_2.y;
    return;
}

__device__ bool is_finite_0(uint float_bits_0)
{
    return (float_bits_0 & 2139095040U) != 2139095040U;
}

__device__ uint encode_opacity_0(float log_opacity_0, uint sh_step_bits_0)
{
    float root_0;
    if(log_opacity_0 < 0.0f)
    {
        root_0 = - (F32_sqrt((- log_opacity_0)));
    }
    else
    {
        root_0 = (F32_sqrt((log_opacity_0)));
    }
    return (uint(int((F32_floor((clamp_0(root_0 / 0.0000152587890625f, -5.24288e+05f, 5.24287e+05f) + 0.5f))))) << 12U) | (sh_step_bits_0 >> 19U);
}

extern "C" __global__ void place_clusters(StructuredBuffer<uint> arrivals_0, RWStructuredBuffer<uint> page_1, RWStructuredBuffer<uint> receipts_1)
{
    uint _S8 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint cluster_0 = group_index_0(blockIdx);
    uint _S9 = __ldg((&(arrivals_0)[int(0)]));
    uint _S10 = __ldg((&(arrivals_0)[int(1)]));
    uint _S11 = __ldg((&(arrivals_0)[int(2)]));
    uint sh_end_0 = _S10 - _S11;
    if(cluster_0 >= _S9)
    {
        sign_receipt_0(_S8, blockIdx, receipts_1);
        return;
    }
    uint places_0 = 3U + 2U * cluster_0;
    uint all_bounds_0 = 3U + 2U * _S9;
    uint all_words_0 = all_bounds_0 + _S9 * 8U;
    if(_S8 < 8U)
    {
        uint _S12 = __ldg((&(arrivals_0)[places_0 + 1U]));
        uint * _S13 = (&(page_1)[_S12 + _S8]);
        uint _S14 = __ldg((&(arrivals_0)[all_bounds_0 + cluster_0 * 8U + _S8]));
        *_S13 = _S14;
    }
    PackedSplat_0 splat_0 = PackedSplat_x24init_0(arrivals_0, all_words_0 + (cluster_0 * 64U + _S8 / 16U * 16U) * _S10 + _S8 % 16U);
    uint _S15 = __ldg((&(arrivals_0)[places_0]));
    uint target_0 = _S15 + _S8;
    uint axis_0 = 0U;
    for(;;)
    {
        if(axis_0 < 3U)
        {
        }
        else
        {
            break;
        }
        uint * _S16 = (&(page_1)[target_0 + axis_0 * 64U]);
        PackedSplat_0 _S17 = splat_0;
        uint _S18 = PackedSplat_bits_0(&_S17, axis_0);
        *_S16 = _S18;
        axis_0 = axis_0 + 1U;
    }
    uint _S19 = target_0 + 192U;
    PackedSplat_0 _S20 = splat_0;
    float3  _S21 = PackedSplat_triple_0(&_S20, 3U);
    store_triple_0(page_1, _S19, _S21);
    uint _S22 = target_0 + 320U;
    PackedSplat_0 _S23 = splat_0;
    float3  _S24 = PackedSplat_triple_0(&_S23, 6U);
    store_triple_0(page_1, _S22, _S24);
    uint _S25 = target_0 + 576U;
    PackedSplat_0 _S26 = splat_0;
    float3  _S27 = PackedSplat_triple_0(&_S26, 11U);
    store_triple_0(page_1, _S25, _S27);
    uint * _S28 = (&(page_1)[target_0 + 512U]);
    PackedSplat_0 _S29 = splat_0;
    uint _S30 = PackedSplat_bits_0(&_S29, 10U);
    *_S28 = _S30;
    uint _S31 = (U32_min((15U), (sh_end_0)));
    uint row_2 = _S31;
    for(;;)
    {
        if(row_2 < _S10)
        {
        }
        else
        {
            break;
        }
        uint * _S32 = (&(page_1)[target_0 + (11U + row_2 - _S31) * 64U]);
        PackedSplat_0 _S33 = splat_0;
        uint _S34 = PackedSplat_bits_0(&_S33, row_2);
        *_S32 = _S34;
        row_2 = row_2 + 1U;
    }
    bool is_drawn_0 = true;
    row_2 = 3U;
    for(;;)
    {
        if(row_2 <= 9U)
        {
        }
        else
        {
            break;
        }
        if(is_drawn_0)
        {
            PackedSplat_0 _S35 = splat_0;
            uint _S36 = PackedSplat_bits_0(&_S35, row_2);
            is_drawn_0 = is_finite_0(_S36);
        }
        else
        {
            is_drawn_0 = false;
        }
        row_2 = row_2 + 1U;
    }
    float log_opacity_1;
    if(is_drawn_0)
    {
        PackedSplat_0 _S37 = splat_0;
        uint _S38 = PackedSplat_bits_0(&_S37, 9U);
        log_opacity_1 = (U32_asfloat((_S38)));
    }
    else
    {
        log_opacity_1 = -64.0f;
    }
    uint sh_step_0;
    if(sh_end_0 > 15U)
    {
        PackedSplat_0 _S39 = splat_0;
        uint _S40 = PackedSplat_bits_0(&_S39, 14U);
        sh_step_0 = _S40;
    }
    else
    {
        sh_step_0 = 0U;
    }
    *(&(page_1)[target_0 + 448U]) = encode_opacity_0(log_opacity_1, sh_step_0);
    sign_receipt_0(_S8, blockIdx, receipts_1);
    return;
}

