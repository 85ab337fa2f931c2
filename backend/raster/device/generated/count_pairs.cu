// Written by tools/translate_kernels.py. Do not edit.

__device__ uint2  max_0(uint2  x_0, uint2  y_0)
{
    uint2  result_0;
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
        *_slang_vector_get_element_ptr(&result_0, i_0) = (U32_max((_slang_vector_get_element(x_0, i_0)), (_slang_vector_get_element(y_0, i_0))));
        i_0 = i_0 + int(1);
    }
    return result_0;
}

struct Threshold_0
{
    uint importance_0;
    uint rank_0;
    uint room_0;
};

__device__ Threshold_0 slang_ldg_0(Threshold_0 * ptr_0)
{
    uint _S1 = __ldg(&ptr_0->importance_0);
    uint _S2 = __ldg(&ptr_0->rank_0);
    uint _S3 = __ldg(&ptr_0->room_0);
    Threshold_0 _S4 = { _S1, _S2, _S3 };
    return _S4;
}

__device__ uint group_index_0(uint3  group_id_0)
{
    return group_id_0.y * 32768U + group_id_0.x;
}

__device__ uint clusters_before_0(uint turn_0, StructuredBuffer<uint> culled_0)
{
    uint index_0 = 0U;
    uint count_0 = 0U;
    for(;;)
    {
        if(index_0 < turn_0)
        {
        }
        else
        {
            break;
        }
        uint _S5 = __ldg((&(culled_0)[3U + index_0]));
        uint count_1 = count_0 + _S5;
        index_0 = index_0 + 1U;
        count_0 = count_1;
    }
    return count_0;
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

__device__ uint slot_count_0(uint slab_0, FrameConstants_0 * frame_0, StructuredBuffer<uint> culled_1)
{
    uint clusters_0 = clusters_before_0((slab_0 + 1U) * frame_0->page_count_0, culled_1);
    bool _S6;
    if(clusters_0 <= (frame_0->slot_capacity_0 / 64U))
    {
        uint _S7 = __ldg((&(culled_1)[2U]));
        _S6 = _S7 == 0U;
    }
    else
    {
        _S6 = false;
    }
    uint _S8;
    if(_S6)
    {
        _S8 = clusters_0 * 64U;
    }
    else
    {
        _S8 = 0U;
    }
    return _S8;
}

__device__ uint counts_start_0(uint slab_1, FrameConstants_0 * frame_1)
{
    return slab_1 * (4U + frame_1->tile_count_0 + 1U);
}

struct Footprint_0
{
    uint first_0;
    uint last_0;
    uint key_0;
    uint rank_1;
};

__device__ Footprint_0 Footprint_x24init_0(uint4  words_0)
{
    Footprint_0 _S9;
    (&_S9)->first_0 = words_0.x;
    (&_S9)->last_0 = words_0.y;
    (&_S9)->key_0 = words_0.z;
    (&_S9)->rank_1 = words_0.w;
    return _S9;
}

__device__ bool is_in_slab_0(uint key_1, uint slab_2, StructuredBuffer<uint> slabs_0)
{
    uint _S10 = __ldg((&(slabs_0)[slab_2]));
    bool _S11;
    if(key_1 >= _S10)
    {
        uint _S12 = __ldg((&(slabs_0)[slab_2 + 1U]));
        _S11 = key_1 < _S12;
    }
    else
    {
        _S11 = false;
    }
    return _S11;
}

__device__ __shared__ FixedArray<uint, 256>  window_ends_0;

__device__ __shared__ uint visible_splats_0;

__device__ __shared__ uint drawn_splats_0;

__device__ __shared__ uint drawn_area_0;

__device__ __shared__ FixedArray<uint, 256>  window_counts_0;

__device__ bool Footprint_is_drawn_0(Footprint_0 * this_0)
{
    return (this_0->first_0) != 4294967295U;
}

__device__ __shared__ uint window_anchor_0;

__device__ void barrier_0()
{
    __syncthreads();
    return;
}

struct Window_0
{
    uint2  corner_0;
};

__device__ Window_0 Window_x24init_0(uint2  corner_1)
{
    Window_0 _S13;
    (&_S13)->corner_0 = corner_1;
    return _S13;
}

__device__ Window_0 open_window_0(uint thread_0, Footprint_0 * footprint_0, uint tile_shift_1)
{
    (*&window_counts_0)[thread_0] = 0U;
    bool _S14;
    if((thread_0 % 16U) == 0U)
    {
        bool _S15 = Footprint_is_drawn_0(footprint_0);
        _S14 = _S15;
    }
    else
    {
        _S14 = false;
    }
    if(_S14)
    {
        uint _S16 = atomicExch(&window_anchor_0, footprint_0->first_0);
    }
    barrier_0();
    uint anchor_0 = *&window_anchor_0;
    return Window_x24init_0(max_0(make_uint2 (anchor_0 & 65535U, anchor_0 >> int(16)) >> make_uint2 (tile_shift_1), make_uint2 (8U)) - make_uint2 (8U));
}

__device__ uint depth_key_of_0(float depth_0)
{
    uint bits_0 = (F32_asuint((depth_0)));
    uint _S17;
    if(bits_0 > 2147483648U)
    {
        _S17 = ~bits_0;
    }
    else
    {
        _S17 = bits_0 | 2147483648U;
    }
    return _S17;
}

__device__ uint4  Footprint_pixels_0(Footprint_0 * this_1)
{
    return make_uint4 ((this_1->first_0) & 65535U, (this_1->first_0) >> int(16), (this_1->last_0) & 65535U, (this_1->last_0) >> int(16));
}

__device__ bool Window_holds_0(Window_0 * this_2, uint2  tile_0)
{
    uint2  _S18 = this_2->corner_0;
    bool _S19;
    if((tile_0.x - this_2->corner_0.x) < 16U)
    {
        _S19 = (tile_0.y - _S18.y) < 16U;
    }
    else
    {
        _S19 = false;
    }
    return _S19;
}

__device__ uint Window_cell_of_0(Window_0 * this_3, uint2  tile_1)
{
    return (tile_1.y - this_3->corner_0.y) * 16U + tile_1.x - this_3->corner_0.x;
}

__device__ uint index_of_0(uint2  tile_2, FrameConstants_0 * frame_2)
{
    return tile_2.y * frame_2->tiles_across_0 + tile_2.x;
}

__device__ uint2  Window_tile_of_0(Window_0 * this_4, uint cell_0)
{
    return this_4->corner_0 + make_uint2 (cell_0 % 16U, cell_0 / 16U);
}

extern "C" __global__ void count_pairs(uint turn_1, FrameConstants_0* frame_3, StructuredBuffer<uint> slabs_1, StructuredBuffer<uint> culled_2, StructuredBuffer<float4 > colours_0, StructuredBuffer<Threshold_0> thresholds_0, RWStructuredBuffer<uint4 > footprints_0, RWStructuredBuffer<uint> counts_0)
{
    uint _S20 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint first_slot_0 = group_index_0(blockIdx) * 256U;
    uint slot_0 = first_slot_0 + _S20;
    uint _S21 = slot_count_0(turn_1, frame_3, culled_2);
    uint _S22 = counts_start_0(turn_1, frame_3);
    if(first_slot_0 >= _S21)
    {
        return;
    }
    uint4  words_1;
    if(slot_0 < _S21)
    {
        words_1 = *(&(footprints_0)[slot_0]);
    }
    else
    {
        words_1 = make_uint4 (4294967295U, 0U, 0U, 0U);
    }
    Footprint_0 footprint_1 = Footprint_x24init_0(words_1);
    uint _S23 = __ldg(&frame_3->slab_count_0);
    bool is_over_0;
    if(_S23 > 1U)
    {
        is_over_0 = !is_in_slab_0(footprint_1.key_0, turn_1, slabs_1);
    }
    else
    {
        is_over_0 = false;
    }
    Footprint_0 footprint_2;
    if(is_over_0)
    {
        footprint_2 = Footprint_x24init_0(make_uint4 (4294967295U, 0U, 0U, 0U));
    }
    else
    {
        footprint_2 = footprint_1;
    }
    (*&window_ends_0)[_S20] = 0U;
    bool _S24 = _S20 == 0U;
    if(_S24)
    {
        *&visible_splats_0 = 0U;
        *&drawn_splats_0 = 0U;
        *&drawn_area_0 = 0U;
    }
    uint _S25 = __ldg(&frame_3->tile_shift_0);
    Footprint_0 _S26 = footprint_2;
    Window_0 _S27 = open_window_0(_S20, &_S26, _S25);
    Footprint_0 _S28 = footprint_2;
    bool _S29 = Footprint_is_drawn_0(&_S28);
    if(_S29)
    {
        uint _S30 = atomicAdd(&visible_splats_0, 1U);
        uint _S31 = __ldg(&frame_3->budget_0);
        if(_S31 != 4294967295U)
        {
            Threshold_0 _S32 = slang_ldg_0((&(thresholds_0)[6U]));
            Footprint_0 _S33 = footprint_2;
            if((footprint_2.key_0) == (_S32.importance_0))
            {
                is_over_0 = (footprint_2.rank_1) > (_S32.rank_0);
            }
            else
            {
                is_over_0 = (_S33.key_0) > (_S32.importance_0);
            }
            Footprint_0 _S34 = footprint_2;
            Footprint_0 _S35 = footprint_2;
            float4  _S36 = __ldg((&(colours_0)[slot_0]));
            uint4  kept_0 = make_uint4 (_S34.first_0, _S35.last_0, depth_key_of_0(_S36.w), footprint_2.rank_1);
            if(is_over_0)
            {
                is_over_0 = true;
            }
            else
            {
                uint _S37 = __ldg(&frame_3->budget_0);
                is_over_0 = _S37 == 0U;
            }
            if(is_over_0)
            {
                words_1 = make_uint4 (4294967295U, 0U, 0U, 0U);
            }
            else
            {
                words_1 = kept_0;
            }
            *(&(footprints_0)[slot_0]) = words_1;
            footprint_2 = Footprint_x24init_0(words_1);
        }
    }
    Footprint_0 _S38 = footprint_2;
    bool _S39 = Footprint_is_drawn_0(&_S38);
    if(_S39)
    {
        uint _S40 = atomicAdd(&drawn_splats_0, 1U);
        Footprint_0 _S41 = footprint_2;
        uint4  _S42 = Footprint_pixels_0(&_S41);
        uint _S43 = __ldg(&frame_3->tile_shift_0);
        uint4  tiles_0 = _S42 >> make_uint4 (_S43);
        uint2  size_0 = uint2 {_S42.z, _S42.w} - uint2 {_S42.x, _S42.y} + make_uint2 (1U);
        uint area_0 = uint((F32_min((float(size_0.x) * float(size_0.y) / 64.0f), (4.194304e+06f))));
        if(area_0 != 0U)
        {
            uint _S44 = atomicAdd(&drawn_area_0, area_0);
        }
        uint row_0 = tiles_0.y;
        for(;;)
        {
            if(row_0 <= (tiles_0.w))
            {
            }
            else
            {
                break;
            }
            uint2  first_1 = make_uint2 (tiles_0.x, row_0);
            uint2  end_0 = make_uint2 (tiles_0.z + 1U, row_0);
            Window_0 _S45 = _S27;
            bool _S46 = Window_holds_0(&_S45, first_1);
            if(_S46)
            {
                Window_0 _S47 = _S27;
                bool _S48 = Window_holds_0(&_S47, end_0);
                is_over_0 = _S48;
            }
            else
            {
                is_over_0 = false;
            }
            if(is_over_0)
            {
                Window_0 _S49 = _S27;
                uint _S50 = Window_cell_of_0(&_S49, first_1);
                uint _S51 = atomicAdd(&(*&window_counts_0)[_S50], 1U);
                Window_0 _S52 = _S27;
                uint _S53 = Window_cell_of_0(&_S52, end_0);
                uint _S54 = atomicAdd(&(*&window_ends_0)[_S53], 1U);
            }
            else
            {
                uint _S55 = _S22 + 4U;
                uint _S56 = index_of_0(first_1, frame_3);
                uint _S57 = atomicAdd((&(counts_0)[_S55 + _S56]), 1U);
                uint _S58 = index_of_0(end_0, frame_3);
                uint _S59 = atomicAdd((&(counts_0)[_S55 + _S58]), -(1U));
            }
            row_0 = row_0 + 1U;
        }
    }
    barrier_0();
    uint _S60 = (*&window_counts_0)[_S20];
    uint _S61 = (*&window_ends_0)[_S20];
    uint step_0 = _S60 - _S61;
    if(step_0 != 0U)
    {
        uint _S62 = _S22 + 4U;
        Window_0 _S63 = _S27;
        uint2  _S64 = Window_tile_of_0(&_S63, _S20);
        uint _S65 = index_of_0(_S64, frame_3);
        uint _S66 = atomicAdd((&(counts_0)[_S62 + _S65]), step_0);
    }
    if(_S24)
    {
        uint * _S67 = (&(counts_0)[_S22]);
        uint _S68 = *&visible_splats_0;
        uint _S69 = atomicAdd(_S67, _S68);
        uint * _S70 = (&(counts_0)[_S22 + 1U]);
        uint _S71 = *&drawn_splats_0;
        uint _S72 = atomicAdd(_S70, _S71);
        uint area_1 = *&drawn_area_0;
        uint _S73 = atomicAdd((&(counts_0)[_S22 + 2U]), area_1);
        uint _S74 = _S73 + area_1;
        uint _S75 = __ldg(&frame_3->max_area_0);
        if(_S74 > _S75)
        {
            *(&(counts_0)[_S22 + 3U]) = 1U;
        }
    }
    return;
}

