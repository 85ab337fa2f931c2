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
        uint _S1 = __ldg((&(culled_0)[3U + index_0]));
        uint count_1 = count_0 + _S1;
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
    bool _S2;
    if(clusters_0 <= (frame_0->slot_capacity_0 / 64U))
    {
        uint _S3 = __ldg((&(culled_1)[2U]));
        _S2 = _S3 == 0U;
    }
    else
    {
        _S2 = false;
    }
    uint _S4;
    if(_S2)
    {
        _S4 = clusters_0 * 64U;
    }
    else
    {
        _S4 = 0U;
    }
    return _S4;
}

struct Footprint_0
{
    uint first_0;
    uint last_0;
    uint key_0;
    uint rank_0;
};

__device__ Footprint_0 Footprint_x24init_0(uint4  words_0)
{
    Footprint_0 _S5;
    (&_S5)->first_0 = words_0.x;
    (&_S5)->last_0 = words_0.y;
    (&_S5)->key_0 = words_0.z;
    (&_S5)->rank_0 = words_0.w;
    return _S5;
}

__device__ bool is_in_slab_0(uint key_1, uint slab_1, StructuredBuffer<uint> slabs_0)
{
    uint _S6 = __ldg((&(slabs_0)[slab_1]));
    bool _S7;
    if(key_1 >= _S6)
    {
        uint _S8 = __ldg((&(slabs_0)[slab_1 + 1U]));
        _S7 = key_1 < _S8;
    }
    else
    {
        _S7 = false;
    }
    return _S7;
}

__device__ __shared__ uint large_count_0;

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
    Window_0 _S9;
    (&_S9)->corner_0 = corner_1;
    return _S9;
}

__device__ Window_0 open_window_0(uint thread_0, Footprint_0 * footprint_0, uint tile_shift_1)
{
    (*&window_counts_0)[thread_0] = 0U;
    bool _S10;
    if((thread_0 % 16U) == 0U)
    {
        bool _S11 = Footprint_is_drawn_0(footprint_0);
        _S10 = _S11;
    }
    else
    {
        _S10 = false;
    }
    if(_S10)
    {
        uint _S12 = atomicExch(&window_anchor_0, footprint_0->first_0);
    }
    barrier_0();
    uint anchor_0 = *&window_anchor_0;
    return Window_x24init_0(max_0(make_uint2 (anchor_0 & 65535U, anchor_0 >> int(16)) >> make_uint2 (tile_shift_1), make_uint2 (8U)) - make_uint2 (8U));
}

__device__ uint4  Footprint_pixels_0(Footprint_0 * this_1)
{
    return make_uint4 ((this_1->first_0) & 65535U, (this_1->first_0) >> int(16), (this_1->last_0) & 65535U, (this_1->last_0) >> int(16));
}

struct TileBox_0
{
    uint2  first_1;
    uint2  last_1;
    uint count_2;
};

__device__ TileBox_0 TileBox_x24init_0(uint2  first_2, uint2  last_2, uint count_3)
{
    TileBox_0 _S13;
    (&_S13)->first_1 = first_2;
    (&_S13)->last_1 = last_2;
    (&_S13)->count_2 = count_3;
    return _S13;
}

__device__ TileBox_0 tiles_in_band_0(Footprint_0 * footprint_1, FrameConstants_0 * frame_1)
{
    uint4  _S14 = Footprint_pixels_0(footprint_1);
    uint4  tiles_0 = _S14 >> make_uint4 (frame_1->tile_shift_0);
    uint _S15 = tiles_0.y;
    uint _S16 = frame_1->tiles_across_0;
    uint _S17 = frame_1->first_tile_0 / frame_1->tiles_across_0;
    uint _S18 = (U32_max((_S15), (_S17)));
    uint _S19 = tiles_0.w;
    uint _S20 = (frame_1->end_tile_0 - 1U) / _S16;
    uint _S21 = (U32_min((_S19), (_S20)));
    bool _S22 = Footprint_is_drawn_0(footprint_1);
    bool _S23;
    if(_S22)
    {
        _S23 = _S18 <= _S21;
    }
    else
    {
        _S23 = false;
    }
    uint count_4;
    if(_S23)
    {
        count_4 = (tiles_0.z - tiles_0.x + 1U) * (_S21 - _S18 + 1U);
    }
    else
    {
        count_4 = 0U;
    }
    return TileBox_x24init_0(make_uint2 (tiles_0.x, _S18), make_uint2 (tiles_0.z, _S21), count_4);
}

__device__ bool Window_holds_0(Window_0 * this_2, uint2  tile_0)
{
    uint2  _S24 = this_2->corner_0;
    bool _S25;
    if((tile_0.x - this_2->corner_0.x) < 16U)
    {
        _S25 = (tile_0.y - _S24.y) < 16U;
    }
    else
    {
        _S25 = false;
    }
    return _S25;
}

__device__ __shared__ FixedArray<uint, 256>  large_slots_0;

__device__ uint index_of_0(uint2  tile_1, FrameConstants_0 * frame_2)
{
    return tile_1.y * frame_2->tiles_across_0 + tile_1.x;
}

__device__ bool is_in_band_0(uint tile_2, FrameConstants_0 * frame_3)
{
    bool _S26;
    if(tile_2 >= (frame_3->first_tile_0))
    {
        _S26 = tile_2 < (frame_3->end_tile_0);
    }
    else
    {
        _S26 = false;
    }
    return _S26;
}

__device__ uint Window_cell_of_0(Window_0 * this_3, uint2  tile_3)
{
    return (tile_3.y - this_3->corner_0.y) * 16U + tile_3.x - this_3->corner_0.x;
}

__device__ uint2  TileBox_after_0(TileBox_0 * this_4, uint2  tile_4)
{
    uint _S27 = tile_4.x;
    uint2  _S28;
    if(_S27 < (this_4->last_1.x))
    {
        _S28 = make_uint2 (_S27 + 1U, tile_4.y);
    }
    else
    {
        _S28 = make_uint2 (this_4->first_1.x, tile_4.y + 1U);
    }
    return _S28;
}

__device__ uint2  Window_tile_of_0(Window_0 * this_5, uint cell_0)
{
    return this_5->corner_0 + make_uint2 (cell_0 % 16U, cell_0 / 16U);
}

__device__ uint2  TileBox_at_0(TileBox_0 * this_6, uint index_1)
{
    uint2  _S29 = this_6->first_1;
    uint across_0 = this_6->last_1.x - this_6->first_1.x + 1U;
    uint _S30 = index_1 % across_0;
    uint _S31 = index_1 / across_0;
    return _S29 + make_uint2 (_S30, _S31);
}

extern "C" __global__ void scatter_pairs(uint turn_1, FrameConstants_0* frame_4, StructuredBuffer<uint> slabs_1, StructuredBuffer<uint> culled_2, StructuredBuffer<uint4 > footprints_0, RWStructuredBuffer<uint> cursors_0, RWStructuredBuffer<uint2 > lists_0)
{
    uint _S32 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint first_slot_0 = group_index_0(blockIdx) * 256U;
    uint slot_0 = first_slot_0 + _S32;
    uint _S33 = slot_count_0(turn_1, frame_4, culled_2);
    bool is_small_0;
    if(first_slot_0 >= _S33)
    {
        is_small_0 = true;
    }
    else
    {
        is_small_0 = ((*(&(lists_0)[0U])).x) == 0U;
    }
    if(is_small_0)
    {
        return;
    }
    uint4  _S34;
    if(slot_0 < _S33)
    {
        uint4  _S35 = __ldg((&(footprints_0)[slot_0]));
        _S34 = _S35;
    }
    else
    {
        _S34 = make_uint4 (4294967295U, 0U, 0U, 0U);
    }
    Footprint_0 footprint_2 = Footprint_x24init_0(_S34);
    Footprint_0 footprint_3;
    if(!is_in_slab_0(footprint_2.key_0, turn_1, slabs_1))
    {
        footprint_3 = Footprint_x24init_0(make_uint4 (4294967295U, 0U, 0U, 0U));
    }
    else
    {
        footprint_3 = footprint_2;
    }
    if(_S32 == 0U)
    {
        *&large_count_0 = 0U;
    }
    uint _S36 = __ldg(&frame_4->tile_shift_0);
    Footprint_0 _S37 = footprint_3;
    Window_0 _S38 = open_window_0(_S32, &_S37, _S36);
    Footprint_0 _S39 = footprint_3;
    TileBox_0 _S40 = tiles_in_band_0(&_S39, frame_4);
    if((_S40.count_2) <= 16U)
    {
        Window_0 _S41 = _S38;
        bool _S42 = Window_holds_0(&_S41, _S40.first_1);
        is_small_0 = _S42;
    }
    else
    {
        is_small_0 = false;
    }
    if(is_small_0)
    {
        Window_0 _S43 = _S38;
        bool _S44 = Window_holds_0(&_S43, _S40.last_1);
        is_small_0 = _S44;
    }
    else
    {
        is_small_0 = false;
    }
    uint own_count_0;
    if(is_small_0)
    {
        own_count_0 = _S40.count_2;
    }
    else
    {
        own_count_0 = 0U;
    }
    if((_S40.count_2) > own_count_0)
    {
        uint _S45 = atomicAdd(&large_count_0, 1U);
        (*&large_slots_0)[_S45] = slot_0;
    }
    uint2  tile_5 = _S40.first_1;
    uint index_2 = 0U;
    for(;;)
    {
        if(index_2 < own_count_0)
        {
        }
        else
        {
            break;
        }
        uint _S46 = index_of_0(tile_5, frame_4);
        bool _S47 = is_in_band_0(_S46, frame_4);
        if(_S47)
        {
            Window_0 _S48 = _S38;
            uint _S49 = Window_cell_of_0(&_S48, tile_5);
            uint _S50 = atomicAdd(&(*&window_counts_0)[_S49], 1U);
        }
        TileBox_0 _S51 = _S40;
        uint2  _S52 = TileBox_after_0(&_S51, tile_5);
        uint _S53 = index_2 + 1U;
        tile_5 = _S52;
        index_2 = _S53;
    }
    barrier_0();
    uint count_5 = (*&window_counts_0)[_S32];
    if(count_5 != 0U)
    {
        Window_0 _S54 = _S38;
        uint2  _S55 = Window_tile_of_0(&_S54, _S32);
        uint _S56 = index_of_0(_S55, frame_4);
        uint _S57 = atomicAdd((&(cursors_0)[_S56]), count_5);
        (*&window_counts_0)[_S32] = _S57;
    }
    barrier_0();
    tile_5 = _S40.first_1;
    index_2 = 0U;
    for(;;)
    {
        if(index_2 < own_count_0)
        {
        }
        else
        {
            break;
        }
        uint _S58 = index_of_0(tile_5, frame_4);
        bool _S59 = is_in_band_0(_S58, frame_4);
        if(_S59)
        {
            Window_0 _S60 = _S38;
            uint _S61 = Window_cell_of_0(&_S60, tile_5);
            uint _S62 = atomicAdd(&(*&window_counts_0)[_S61], 1U);
            *(&(lists_0)[_S62]) = make_uint2 (footprint_3.key_0, slot_0);
        }
        TileBox_0 _S63 = _S40;
        uint2  _S64 = TileBox_after_0(&_S63, tile_5);
        uint _S65 = index_2 + 1U;
        tile_5 = _S64;
        index_2 = _S65;
    }
    uint _S66 = *&large_count_0;
    uint entry_0 = _S32 / 32U;
    for(;;)
    {
        if(entry_0 < _S66)
        {
        }
        else
        {
            break;
        }
        uint large_slot_0 = (*&large_slots_0)[entry_0];
        uint4  _S67 = __ldg((&(footprints_0)[(*&large_slots_0)[entry_0]]));
        Footprint_0 large_footprint_0 = Footprint_x24init_0(_S67);
        Footprint_0 _S68 = large_footprint_0;
        TileBox_0 _S69 = tiles_in_band_0(&_S68, frame_4);
        index_2 = _S32 % 32U;
        for(;;)
        {
            if(index_2 < (_S69.count_2))
            {
            }
            else
            {
                break;
            }
            TileBox_0 _S70 = _S69;
            uint2  _S71 = TileBox_at_0(&_S70, index_2);
            uint _S72 = index_of_0(_S71, frame_4);
            bool _S73 = is_in_band_0(_S72, frame_4);
            if(_S73)
            {
                uint _S74 = atomicAdd((&(cursors_0)[_S72]), 1U);
                *(&(lists_0)[_S74]) = make_uint2 (large_footprint_0.key_0, large_slot_0);
            }
            index_2 = index_2 + 32U;
        }
        entry_0 = entry_0 + 8U;
    }
    return;
}

