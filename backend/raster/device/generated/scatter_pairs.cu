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

struct Page_0
{
    uint parts_0;
    uint part_count_0;
    uint visible_clusters_0;
    uint group_count_0;
    uint clusters_0;
    uint cluster_count_0;
};

__device__ Page_0 read_page_0(StructuredBuffer<uint> words_0, uint at_0)
{
    Page_0 item_0;
    uint _S1 = __ldg((&(words_0)[at_0]));
    (&item_0)->parts_0 = _S1;
    uint _S2 = __ldg((&(words_0)[at_0 + 1U]));
    (&item_0)->part_count_0 = _S2;
    uint _S3 = __ldg((&(words_0)[at_0 + 2U]));
    (&item_0)->visible_clusters_0 = _S3;
    uint _S4 = __ldg((&(words_0)[at_0 + 3U]));
    (&item_0)->group_count_0 = _S4;
    uint _S5 = __ldg((&(words_0)[at_0 + 4U]));
    (&item_0)->clusters_0 = _S5;
    uint _S6 = __ldg((&(words_0)[at_0 + 5U]));
    (&item_0)->cluster_count_0 = _S6;
    return item_0;
}

__device__ uint clusters_before_0(uint page_index_0, StructuredBuffer<uint> scene_0, StructuredBuffer<uint> culled_0)
{
    uint index_0 = 0U;
    uint count_0 = 0U;
    for(;;)
    {
        if(index_0 < page_index_0)
        {
        }
        else
        {
            break;
        }
        Page_0 _S7 = read_page_0(scene_0, index_0 * 6U);
        uint _S8 = __ldg((&(culled_0)[1U + index_0]));
        uint count_1 = count_0 + (_S7.cluster_count_0 + _S8);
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
    uint first_tile_0;
    uint end_tile_0;
};

__device__ uint slot_count_0(FrameConstants_0 * frame_0, StructuredBuffer<uint> scene_1, StructuredBuffer<uint> culled_1)
{
    uint clusters_1 = clusters_before_0(frame_0->page_count_0, scene_1, culled_1);
    uint _S9;
    if(clusters_1 <= (frame_0->slot_capacity_0 / 64U))
    {
        _S9 = clusters_1 * 64U;
    }
    else
    {
        _S9 = 0U;
    }
    return _S9;
}

struct Footprint_0
{
    uint first_0;
    uint last_0;
    uint key_0;
    uint rank_0;
};

__device__ Footprint_0 Footprint_x24init_0(uint4  words_1)
{
    Footprint_0 _S10;
    (&_S10)->first_0 = words_1.x;
    (&_S10)->last_0 = words_1.y;
    (&_S10)->key_0 = words_1.z;
    (&_S10)->rank_0 = words_1.w;
    return _S10;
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
    Window_0 _S11;
    (&_S11)->corner_0 = corner_1;
    return _S11;
}

__device__ Window_0 open_window_0(uint thread_0, Footprint_0 * footprint_0, uint tile_shift_1)
{
    (*&window_counts_0)[thread_0] = 0U;
    bool _S12;
    if((thread_0 % 16U) == 0U)
    {
        bool _S13 = Footprint_is_drawn_0(footprint_0);
        _S12 = _S13;
    }
    else
    {
        _S12 = false;
    }
    if(_S12)
    {
        uint _S14 = atomicExch(&window_anchor_0, footprint_0->first_0);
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
    TileBox_0 _S15;
    (&_S15)->first_1 = first_2;
    (&_S15)->last_1 = last_2;
    (&_S15)->count_2 = count_3;
    return _S15;
}

__device__ TileBox_0 tiles_in_band_0(Footprint_0 * footprint_1, FrameConstants_0 * frame_1)
{
    uint4  _S16 = Footprint_pixels_0(footprint_1);
    uint4  tiles_0 = _S16 >> make_uint4 (frame_1->tile_shift_0);
    uint _S17 = tiles_0.y;
    uint _S18 = frame_1->tiles_across_0;
    uint _S19 = frame_1->first_tile_0 / frame_1->tiles_across_0;
    uint _S20 = (U32_max((_S17), (_S19)));
    uint _S21 = tiles_0.w;
    uint _S22 = (frame_1->end_tile_0 - 1U) / _S18;
    uint _S23 = (U32_min((_S21), (_S22)));
    bool _S24 = Footprint_is_drawn_0(footprint_1);
    bool _S25;
    if(_S24)
    {
        _S25 = _S20 <= _S23;
    }
    else
    {
        _S25 = false;
    }
    uint count_4;
    if(_S25)
    {
        count_4 = (tiles_0.z - tiles_0.x + 1U) * (_S23 - _S20 + 1U);
    }
    else
    {
        count_4 = 0U;
    }
    return TileBox_x24init_0(make_uint2 (tiles_0.x, _S20), make_uint2 (tiles_0.z, _S23), count_4);
}

__device__ bool Window_holds_0(Window_0 * this_2, uint2  tile_0)
{
    uint2  _S26 = this_2->corner_0;
    bool _S27;
    if((tile_0.x - this_2->corner_0.x) < 16U)
    {
        _S27 = (tile_0.y - _S26.y) < 16U;
    }
    else
    {
        _S27 = false;
    }
    return _S27;
}

__device__ __shared__ FixedArray<uint, 256>  large_slots_0;

__device__ uint index_of_0(uint2  tile_1, FrameConstants_0 * frame_2)
{
    return tile_1.y * frame_2->tiles_across_0 + tile_1.x;
}

__device__ bool is_in_band_0(uint tile_2, FrameConstants_0 * frame_3)
{
    bool _S28;
    if(tile_2 >= (frame_3->first_tile_0))
    {
        _S28 = tile_2 < (frame_3->end_tile_0);
    }
    else
    {
        _S28 = false;
    }
    return _S28;
}

__device__ uint Window_cell_of_0(Window_0 * this_3, uint2  tile_3)
{
    return (tile_3.y - this_3->corner_0.y) * 16U + tile_3.x - this_3->corner_0.x;
}

__device__ uint2  TileBox_after_0(TileBox_0 * this_4, uint2  tile_4)
{
    uint _S29 = tile_4.x;
    uint2  _S30;
    if(_S29 < (this_4->last_1.x))
    {
        _S30 = make_uint2 (_S29 + 1U, tile_4.y);
    }
    else
    {
        _S30 = make_uint2 (this_4->first_1.x, tile_4.y + 1U);
    }
    return _S30;
}

__device__ uint2  Window_tile_of_0(Window_0 * this_5, uint cell_0)
{
    return this_5->corner_0 + make_uint2 (cell_0 % 16U, cell_0 / 16U);
}

__device__ uint2  TileBox_at_0(TileBox_0 * this_6, uint index_1)
{
    uint2  _S31 = this_6->first_1;
    uint across_0 = this_6->last_1.x - this_6->first_1.x + 1U;
    uint _S32 = index_1 % across_0;
    uint _S33 = index_1 / across_0;
    return _S31 + make_uint2 (_S32, _S33);
}

extern "C" __global__ void scatter_pairs(FrameConstants_0* frame_4, StructuredBuffer<uint> scene_2, StructuredBuffer<uint> culled_2, StructuredBuffer<uint4 > footprints_0, RWStructuredBuffer<uint> cursors_0, RWStructuredBuffer<uint2 > lists_0)
{
    uint _S34 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint first_slot_0 = group_index_0(blockIdx) * 256U;
    uint slot_0 = first_slot_0 + _S34;
    uint _S35 = slot_count_0(frame_4, scene_2, culled_2);
    bool is_small_0;
    if(first_slot_0 >= _S35)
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
    uint4  _S36;
    if(slot_0 < _S35)
    {
        uint4  _S37 = __ldg((&(footprints_0)[slot_0]));
        _S36 = _S37;
    }
    else
    {
        _S36 = make_uint4 (4294967295U, 0U, 0U, 0U);
    }
    Footprint_0 footprint_2 = Footprint_x24init_0(_S36);
    if(_S34 == 0U)
    {
        *&large_count_0 = 0U;
    }
    uint _S38 = __ldg(&frame_4->tile_shift_0);
    Footprint_0 _S39 = footprint_2;
    Window_0 _S40 = open_window_0(_S34, &_S39, _S38);
    Footprint_0 _S41 = footprint_2;
    TileBox_0 _S42 = tiles_in_band_0(&_S41, frame_4);
    if((_S42.count_2) <= 16U)
    {
        Window_0 _S43 = _S40;
        bool _S44 = Window_holds_0(&_S43, _S42.first_1);
        is_small_0 = _S44;
    }
    else
    {
        is_small_0 = false;
    }
    if(is_small_0)
    {
        Window_0 _S45 = _S40;
        bool _S46 = Window_holds_0(&_S45, _S42.last_1);
        is_small_0 = _S46;
    }
    else
    {
        is_small_0 = false;
    }
    uint own_count_0;
    if(is_small_0)
    {
        own_count_0 = _S42.count_2;
    }
    else
    {
        own_count_0 = 0U;
    }
    if((_S42.count_2) > own_count_0)
    {
        uint _S47 = atomicAdd(&large_count_0, 1U);
        (*&large_slots_0)[_S47] = slot_0;
    }
    uint2  tile_5 = _S42.first_1;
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
        uint _S48 = index_of_0(tile_5, frame_4);
        bool _S49 = is_in_band_0(_S48, frame_4);
        if(_S49)
        {
            Window_0 _S50 = _S40;
            uint _S51 = Window_cell_of_0(&_S50, tile_5);
            uint _S52 = atomicAdd(&(*&window_counts_0)[_S51], 1U);
        }
        TileBox_0 _S53 = _S42;
        uint2  _S54 = TileBox_after_0(&_S53, tile_5);
        uint _S55 = index_2 + 1U;
        tile_5 = _S54;
        index_2 = _S55;
    }
    barrier_0();
    uint count_5 = (*&window_counts_0)[_S34];
    if(count_5 != 0U)
    {
        Window_0 _S56 = _S40;
        uint2  _S57 = Window_tile_of_0(&_S56, _S34);
        uint _S58 = index_of_0(_S57, frame_4);
        uint _S59 = atomicAdd((&(cursors_0)[_S58]), count_5);
        (*&window_counts_0)[_S34] = _S59;
    }
    barrier_0();
    tile_5 = _S42.first_1;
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
        uint _S60 = index_of_0(tile_5, frame_4);
        bool _S61 = is_in_band_0(_S60, frame_4);
        if(_S61)
        {
            Window_0 _S62 = _S40;
            uint _S63 = Window_cell_of_0(&_S62, tile_5);
            uint _S64 = atomicAdd(&(*&window_counts_0)[_S63], 1U);
            *(&(lists_0)[_S64]) = make_uint2 (footprint_2.key_0, slot_0);
        }
        TileBox_0 _S65 = _S42;
        uint2  _S66 = TileBox_after_0(&_S65, tile_5);
        uint _S67 = index_2 + 1U;
        tile_5 = _S66;
        index_2 = _S67;
    }
    uint _S68 = *&large_count_0;
    uint entry_0 = _S34 / 32U;
    for(;;)
    {
        if(entry_0 < _S68)
        {
        }
        else
        {
            break;
        }
        uint large_slot_0 = (*&large_slots_0)[entry_0];
        uint4  _S69 = __ldg((&(footprints_0)[(*&large_slots_0)[entry_0]]));
        Footprint_0 large_footprint_0 = Footprint_x24init_0(_S69);
        Footprint_0 _S70 = large_footprint_0;
        TileBox_0 _S71 = tiles_in_band_0(&_S70, frame_4);
        index_2 = _S34 % 32U;
        for(;;)
        {
            if(index_2 < (_S71.count_2))
            {
            }
            else
            {
                break;
            }
            TileBox_0 _S72 = _S71;
            uint2  _S73 = TileBox_at_0(&_S72, index_2);
            uint _S74 = index_of_0(_S73, frame_4);
            bool _S75 = is_in_band_0(_S74, frame_4);
            if(_S75)
            {
                uint _S76 = atomicAdd((&(cursors_0)[_S74]), 1U);
                *(&(lists_0)[_S76]) = make_uint2 (large_footprint_0.key_0, large_slot_0);
            }
            index_2 = index_2 + 32U;
        }
        entry_0 = entry_0 + 8U;
    }
    return;
}

