// Written by tools/translate_kernels.py. Do not edit.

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

__device__ uint2  largest_cells_0(FrameConstants_0 * frame_0)
{
    uint2  _S1 = (make_uint2 (frame_0->width_0, frame_0->height_0) + make_uint2 (63U)) / make_uint2 (64U);
    return _S1;
}

__device__ uint group_index_0(uint3  group_id_0)
{
    return group_id_0.y * 32768U + group_id_0.x;
}

__device__ void sign_receipt_0(uint thread_0, uint3  group_id_1, RWStructuredBuffer<uint> receipts_0)
{
    if(thread_0 == 0U)
    {
        uint _S2 = atomicAdd((&(receipts_0)[group_id_1.x % 64U]), 1U);
    }
    return;
}

__device__ bool is_finite_0(uint float_bits_0)
{
    return (float_bits_0 & 2139095040U) != 2139095040U;
}

__device__ float nearness_of_0(float depth_0, FrameConstants_0 * frame_1)
{
    float _S3;
    if((frame_1->orthographic_0) != 0U)
    {
        _S3 = - depth_0;
    }
    else
    {
        _S3 = 1.0f / (F32_max((depth_0), (1.00000000317107685e-30f)));
    }
    return _S3;
}

__device__ float nearness_of_limit_0(uint bits_0, FrameConstants_0 * frame_2)
{
    if(is_finite_0(bits_0))
    {
        float _S4 = nearness_of_0((U32_asfloat((bits_0))), frame_2);
        return _S4;
    }
    float _S5;
    if(bits_0 == 4286578688U)
    {
        _S5 = 3.00000000549775576e+38f;
    }
    else
    {
        _S5 = -3.00000000549775576e+38f;
    }
    return _S5;
}

__device__ __shared__ FixedArray<float, 256>  block_horizons_0;

__device__ float least_from_0(uint2  corner_0, uint step_0)
{
    float least_0 = 3.00000000549775576e+38f;
    uint index_0 = 0U;
    for(;;)
    {
        if(index_0 < 16U)
        {
        }
        else
        {
            break;
        }
        uint2  block_0 = corner_0 + make_uint2 (step_0) * make_uint2 (index_0 % 4U, index_0 / 4U);
        float _S6 = (F32_min((least_0), ((*&block_horizons_0)[block_0.y * 16U + block_0.x])));
        uint _S7 = index_0 + 1U;
        least_0 = _S6;
        index_0 = _S7;
    }
    return least_0;
}

__device__ void barrier_0()
{
    __syncthreads();
    return;
}

__device__ uint cell_shift_0(uint level_0)
{
    return 2U + 2U * level_0;
}

__device__ uint horizon_index_0(uint level_1, uint2  cell_0, FrameConstants_0 * frame_3)
{
    uint2  _S8 = largest_cells_0(frame_3);
    uint2  _S9 = _S8 * make_uint2 (16U);
    uint finer_0 = 0U;
    uint2  cells_0 = _S9;
    uint start_0 = 0U;
    for(;;)
    {
        if(finer_0 < level_1)
        {
        }
        else
        {
            break;
        }
        uint start_1 = start_0 + cells_0.x * cells_0.y;
        uint2  cells_1 = cells_0 / make_uint2 (4U);
        finer_0 = finer_0 + 1U;
        cells_0 = cells_1;
        start_0 = start_1;
    }
    return start_0 + cell_0.y * cells_0.x + cell_0.x;
}

extern "C" __global__ void find_horizons(uint turn_0, FrameConstants_0* frame_4, StructuredBuffer<float4 > layers_0, StructuredBuffer<uint> limits_0, RWStructuredBuffer<float> horizons_0, RWStructuredBuffer<uint> receipts_1)
{
    bool leads_0;
    bool _S10;
    uint _S11 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint2  _S12 = largest_cells_0(frame_4);
    uint _S13 = _S11 % 16U;
    uint _S14 = _S11 / 16U;
    uint2  block_1 = make_uint2 (_S13, _S14);
    uint group_0 = group_index_0(blockIdx);
    uint _S15 = _S12.x;
    if(group_0 >= (_S15 * _S12.y))
    {
        sign_receipt_0(_S11, blockIdx, receipts_1);
        return;
    }
    uint _S16 = group_0 % _S15;
    uint _S17 = group_0 / _S15;
    uint2  _S18 = make_uint2 (_S16, _S17) * make_uint2 (64U) + make_uint2 (4U) * block_1;
    float horizon_0 = 3.00000000549775576e+38f;
    uint index_1 = 0U;
    for(;;)
    {
        uint _S19 = __ldg(&frame_4->layer_count_0);
        if(index_1 < (16U * _S19))
        {
        }
        else
        {
            break;
        }
        uint2  pixel_0 = _S18 + make_uint2 (index_1 % 4U, index_1 / 4U % 4U);
        uint _S20 = pixel_0.x;
        uint _S21 = __ldg(&frame_4->width_0);
        if(_S20 >= _S21)
        {
            leads_0 = true;
        }
        else
        {
            uint _S22 = pixel_0.y;
            uint _S23 = __ldg(&frame_4->height_0);
            leads_0 = _S22 >= _S23;
        }
        if(leads_0)
        {
            index_1 = index_1 + 1U;
            continue;
        }
        uint _S24 = index_1 / 16U;
        uint _S25 = __ldg(&frame_4->height_0);
        uint _S26 = _S24 * _S25 + pixel_0.y;
        uint _S27 = __ldg(&frame_4->width_0);
        uint place_0 = _S26 * _S27 + _S20;
        if(turn_0 == 0U)
        {
            _S10 = true;
        }
        else
        {
            float4  _S28 = __ldg((&(layers_0)[place_0]));
            float _S29 = _S28.w;
            float _S30 = __ldg(&frame_4->stop_transmittance_0);
            _S10 = _S29 >= _S30;
        }
        float horizon_1;
        if(_S10)
        {
            uint _S31 = __ldg(&frame_4->has_limits_0);
            if(_S31 != 0U)
            {
                uint _S32 = __ldg((&(limits_0)[place_0]));
                float _S33 = nearness_of_limit_0(_S32, frame_4);
                horizon_1 = _S33;
            }
            else
            {
                horizon_1 = -3.00000000549775576e+38f;
            }
            horizon_1 = (F32_min((horizon_0), (horizon_1)));
        }
        else
        {
            horizon_1 = horizon_0;
        }
        horizon_0 = horizon_1;
        index_1 = index_1 + 1U;
    }
    uint level_2 = 0U;
    for(;;)
    {
        if(level_2 < 3U)
        {
        }
        else
        {
            break;
        }
        uint side_0 = 1U << (2U * level_2);
        uint _S34 = _S13 % side_0;
        if(_S34 == 0U)
        {
            uint _S35 = _S14 % side_0;
            leads_0 = _S35 == 0U;
        }
        else
        {
            leads_0 = false;
        }
        if(level_2 > 0U)
        {
            _S10 = leads_0;
        }
        else
        {
            _S10 = false;
        }
        if(_S10)
        {
            horizon_0 = least_from_0(block_1, side_0 / 4U);
        }
        barrier_0();
        if(leads_0)
        {
            (*&block_horizons_0)[_S11] = horizon_0;
            uint _S36 = horizon_index_0(level_2, _S18 >> make_uint2 (cell_shift_0(level_2)), frame_4);
            *(&(horizons_0)[_S36]) = horizon_0;
        }
        barrier_0();
        level_2 = level_2 + 1U;
    }
    sign_receipt_0(_S11, blockIdx, receipts_1);
    return;
}

