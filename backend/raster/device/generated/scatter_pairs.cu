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

__device__ uint2  min_0(uint2  x_1, uint2  y_1)
{
    uint2  result_1;
    int i_1 = int(0);
    for(;;)
    {
        if(i_1 < int(2))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_1, i_1) = (U32_min((_slang_vector_get_element(x_1, i_1)), (_slang_vector_get_element(y_1, i_1))));
        i_1 = i_1 + int(1);
    }
    return result_1;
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

__device__ void sign_receipt_0(uint thread_0, uint3  group_id_1, RWStructuredBuffer<uint> receipts_0)
{
    if(thread_0 == 0U)
    {
        uint _S5 = atomicAdd((&(receipts_0)[group_id_1.x % 64U]), 1U);
    }
    return;
}

struct Footprint_0
{
    uint box_0;
    uint key_0;
};

__device__ Footprint_0 Footprint_x24init_0(uint box_1, uint key_1)
{
    Footprint_0 _S6;
    (&_S6)->box_0 = box_1;
    (&_S6)->key_0 = key_1;
    return _S6;
}

__device__ uint footprint_index_0(uint row_0, uint slot_0, FrameConstants_0 * frame_1)
{
    return row_0 * frame_1->slot_capacity_0 + slot_0;
}

__device__ Footprint_0 footprint_at_0(uint slot_1, FrameConstants_0 * frame_2, StructuredBuffer<uint> footprints_0)
{
    uint _S7 = footprint_index_0(0U, slot_1, frame_2);
    uint _S8 = __ldg((&(footprints_0)[_S7]));
    uint _S9 = footprint_index_0(1U, slot_1, frame_2);
    uint _S10 = __ldg((&(footprints_0)[_S9]));
    return Footprint_x24init_0(_S8, _S10);
}

__device__ bool is_in_slab_0(uint key_2, uint slab_1, StructuredBuffer<uint> slabs_0)
{
    uint _S11 = __ldg((&(slabs_0)[slab_1]));
    bool _S12;
    if(key_2 >= _S11)
    {
        uint _S13 = __ldg((&(slabs_0)[slab_1 + 1U]));
        _S12 = key_2 < _S13;
    }
    else
    {
        _S12 = false;
    }
    return _S12;
}

__device__ __shared__ uint large_count_0;

__device__ __shared__ FixedArray<uint, 256>  window_counts_0;

__device__ bool Footprint_is_drawn_0(Footprint_0 * this_0)
{
    return (this_0->box_0) != 65535U;
}

__device__ __shared__ uint window_anchor_0;

__device__ void barrier_0()
{
    __syncthreads();
    return;
}

__device__ uint4  Footprint_pixels_0(Footprint_0 * this_1, FrameConstants_0 * frame_3)
{
    uint2  cells_0 = make_uint2 ((this_1->box_0) & 65535U, (this_1->box_0) >> int(16));
    uint2  columns_0 = cells_0 & make_uint2 ((1U << (frame_3->column_bits_0)) - 1U);
    uint2  rows_0 = cells_0 >> make_uint2 (frame_3->column_bits_0);
    uint2  shifts_0 = make_uint2 (frame_3->cell_shift_x_0, frame_3->cell_shift_y_0);
    return make_uint4 ((make_uint2 (columns_0.x, rows_0.x) << shifts_0).x, (make_uint2 (columns_0.x, rows_0.x) << shifts_0).y, (min_0(make_uint2 (columns_0.y + 1U, rows_0.y + 1U) << shifts_0, make_uint2 (frame_3->width_0, frame_3->height_0)) - make_uint2 (1U)).x, (min_0(make_uint2 (columns_0.y + 1U, rows_0.y + 1U) << shifts_0, make_uint2 (frame_3->width_0, frame_3->height_0)) - make_uint2 (1U)).y);
}

struct Window_0
{
    uint2  corner_0;
};

__device__ Window_0 Window_x24init_0(uint2  corner_1)
{
    Window_0 _S14;
    (&_S14)->corner_0 = corner_1;
    return _S14;
}

__device__ Window_0 open_window_0(uint thread_1, Footprint_0 * footprint_0, FrameConstants_0 * frame_4)
{
    (*&window_counts_0)[thread_1] = 0U;
    bool _S15;
    if((thread_1 % 16U) == 0U)
    {
        bool _S16 = Footprint_is_drawn_0(footprint_0);
        _S15 = _S16;
    }
    else
    {
        _S15 = false;
    }
    if(_S15)
    {
        uint _S17 = atomicExch(&window_anchor_0, footprint_0->box_0);
    }
    barrier_0();
    uint _S18 = *&window_anchor_0;
    Footprint_0 _S19 = Footprint_x24init_0(_S18, 0U);
    uint4  _S20 = Footprint_pixels_0(&_S19, frame_4);
    return Window_x24init_0(max_0(uint2 {_S20.x, _S20.y} >> make_uint2 (frame_4->tile_shift_0), make_uint2 (8U)) - make_uint2 (8U));
}

struct TileBox_0
{
    uint2  first_0;
    uint2  last_0;
    uint count_2;
};

__device__ TileBox_0 TileBox_x24init_0(uint2  first_1, uint2  last_1, uint count_3)
{
    TileBox_0 _S21;
    (&_S21)->first_0 = first_1;
    (&_S21)->last_0 = last_1;
    (&_S21)->count_2 = count_3;
    return _S21;
}

__device__ TileBox_0 tiles_in_band_0(Footprint_0 * footprint_1, FrameConstants_0 * frame_5)
{
    uint4  _S22 = Footprint_pixels_0(footprint_1, frame_5);
    uint4  tiles_0 = _S22 >> make_uint4 (frame_5->tile_shift_0);
    uint _S23 = tiles_0.y;
    uint _S24 = frame_5->tiles_across_0;
    uint _S25 = frame_5->first_tile_0 / frame_5->tiles_across_0;
    uint _S26 = (U32_max((_S23), (_S25)));
    uint _S27 = tiles_0.w;
    uint _S28 = (frame_5->end_tile_0 - 1U) / _S24;
    uint _S29 = (U32_min((_S27), (_S28)));
    bool _S30 = Footprint_is_drawn_0(footprint_1);
    bool _S31;
    if(_S30)
    {
        _S31 = _S26 <= _S29;
    }
    else
    {
        _S31 = false;
    }
    uint count_4;
    if(_S31)
    {
        count_4 = (tiles_0.z - tiles_0.x + 1U) * (_S29 - _S26 + 1U);
    }
    else
    {
        count_4 = 0U;
    }
    return TileBox_x24init_0(make_uint2 (tiles_0.x, _S26), make_uint2 (tiles_0.z, _S29), count_4);
}

__device__ bool Window_holds_0(Window_0 * this_2, uint2  tile_0)
{
    uint2  _S32 = this_2->corner_0;
    bool _S33;
    if((tile_0.x - this_2->corner_0.x) < 16U)
    {
        _S33 = (tile_0.y - _S32.y) < 16U;
    }
    else
    {
        _S33 = false;
    }
    return _S33;
}

__device__ __shared__ FixedArray<uint, 256>  large_slots_0;

__device__ uint index_of_0(uint2  tile_1, FrameConstants_0 * frame_6)
{
    return tile_1.y * frame_6->tiles_across_0 + tile_1.x;
}

__device__ bool is_in_band_0(uint tile_2, FrameConstants_0 * frame_7)
{
    bool _S34;
    if(tile_2 >= (frame_7->first_tile_0))
    {
        _S34 = tile_2 < (frame_7->end_tile_0);
    }
    else
    {
        _S34 = false;
    }
    return _S34;
}

__device__ uint Window_cell_of_0(Window_0 * this_3, uint2  tile_3)
{
    return (tile_3.y - this_3->corner_0.y) * 16U + tile_3.x - this_3->corner_0.x;
}

__device__ uint2  TileBox_after_0(TileBox_0 * this_4, uint2  tile_4)
{
    uint _S35 = tile_4.x;
    uint2  _S36;
    if(_S35 < (this_4->last_0.x))
    {
        _S36 = make_uint2 (_S35 + 1U, tile_4.y);
    }
    else
    {
        _S36 = make_uint2 (this_4->first_0.x, tile_4.y + 1U);
    }
    return _S36;
}

__device__ uint2  Window_tile_of_0(Window_0 * this_5, uint cell_0)
{
    return this_5->corner_0 + make_uint2 (cell_0 % 16U, cell_0 / 16U);
}

__device__ uint2  pair_of_0(Footprint_0 * footprint_2, uint slot_2, uint2  tile_5, FrameConstants_0 * frame_8)
{
    uint4  _S37 = Footprint_pixels_0(footprint_2, frame_8);
    uint2  middle_0 = (make_uint2 (2U) * tile_5 + make_uint2 (1U)) << make_uint2 (frame_8->tile_shift_0 - 1U);
    uint _S38 = middle_0.x;
    uint _S39;
    if((_S37.x) < _S38)
    {
        _S39 = 268435456U;
    }
    else
    {
        _S39 = 0U;
    }
    uint _S40;
    if((_S37.z) >= _S38)
    {
        _S40 = 536870912U;
    }
    else
    {
        _S40 = 0U;
    }
    uint _S41 = _S39 | _S40;
    uint _S42 = middle_0.y;
    if((_S37.y) < _S42)
    {
        _S39 = 1073741824U;
    }
    else
    {
        _S39 = 0U;
    }
    uint _S43 = _S41 | _S39;
    if((_S37.w) >= _S42)
    {
        _S39 = 2147483648U;
    }
    else
    {
        _S39 = 0U;
    }
    return make_uint2 (footprint_2->key_0, (_S43 | _S39) | slot_2);
}

__device__ uint2  TileBox_at_0(TileBox_0 * this_6, uint index_1)
{
    uint2  _S44 = this_6->first_0;
    uint across_0 = this_6->last_0.x - this_6->first_0.x + 1U;
    uint _S45 = index_1 % across_0;
    uint _S46 = index_1 / across_0;
    return _S44 + make_uint2 (_S45, _S46);
}

extern "C" __global__ void scatter_pairs(uint turn_1, FrameConstants_0* frame_9, StructuredBuffer<uint> slabs_1, StructuredBuffer<uint> culled_2, StructuredBuffer<uint> footprints_1, RWStructuredBuffer<uint> cursors_0, RWStructuredBuffer<uint2 > lists_0, RWStructuredBuffer<uint> receipts_1)
{
    uint _S47 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint first_slot_0 = group_index_0(blockIdx) * 256U;
    uint slot_3 = first_slot_0 + _S47;
    uint _S48 = slot_count_0(turn_1, frame_9, culled_2);
    bool is_small_0;
    if(first_slot_0 >= _S48)
    {
        is_small_0 = true;
    }
    else
    {
        is_small_0 = ((*(&(lists_0)[0U])).x) == 0U;
    }
    if(is_small_0)
    {
        sign_receipt_0(_S47, blockIdx, receipts_1);
        return;
    }
    Footprint_0 footprint_3 = Footprint_x24init_0(65535U, 0U);
    if(slot_3 < _S48)
    {
        Footprint_0 _S49 = footprint_at_0(slot_3, frame_9, footprints_1);
        footprint_3 = _S49;
    }
    if(!is_in_slab_0((&footprint_3)->key_0, turn_1, slabs_1))
    {
        (&footprint_3)->box_0 = 65535U;
    }
    if(_S47 == 0U)
    {
        *&large_count_0 = 0U;
    }
    Footprint_0 _S50 = footprint_3;
    Window_0 _S51 = open_window_0(_S47, &_S50, frame_9);
    Footprint_0 _S52 = footprint_3;
    TileBox_0 _S53 = tiles_in_band_0(&_S52, frame_9);
    if((_S53.count_2) <= 16U)
    {
        Window_0 _S54 = _S51;
        bool _S55 = Window_holds_0(&_S54, _S53.first_0);
        is_small_0 = _S55;
    }
    else
    {
        is_small_0 = false;
    }
    if(is_small_0)
    {
        Window_0 _S56 = _S51;
        bool _S57 = Window_holds_0(&_S56, _S53.last_0);
        is_small_0 = _S57;
    }
    else
    {
        is_small_0 = false;
    }
    uint own_count_0;
    if(is_small_0)
    {
        own_count_0 = _S53.count_2;
    }
    else
    {
        own_count_0 = 0U;
    }
    if((_S53.count_2) > own_count_0)
    {
        uint _S58 = atomicAdd(&large_count_0, 1U);
        (*&large_slots_0)[_S58] = slot_3;
    }
    uint2  tile_6 = _S53.first_0;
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
        uint _S59 = index_of_0(tile_6, frame_9);
        bool _S60 = is_in_band_0(_S59, frame_9);
        if(_S60)
        {
            Window_0 _S61 = _S51;
            uint _S62 = Window_cell_of_0(&_S61, tile_6);
            uint _S63 = atomicAdd(&(*&window_counts_0)[_S62], 1U);
        }
        TileBox_0 _S64 = _S53;
        uint2  _S65 = TileBox_after_0(&_S64, tile_6);
        uint _S66 = index_2 + 1U;
        tile_6 = _S65;
        index_2 = _S66;
    }
    barrier_0();
    uint count_5 = (*&window_counts_0)[_S47];
    if(count_5 != 0U)
    {
        Window_0 _S67 = _S51;
        uint2  _S68 = Window_tile_of_0(&_S67, _S47);
        uint _S69 = index_of_0(_S68, frame_9);
        uint _S70 = atomicAdd((&(cursors_0)[_S69]), count_5);
        (*&window_counts_0)[_S47] = _S70;
    }
    barrier_0();
    tile_6 = _S53.first_0;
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
        uint _S71 = index_of_0(tile_6, frame_9);
        bool _S72 = is_in_band_0(_S71, frame_9);
        if(_S72)
        {
            Window_0 _S73 = _S51;
            uint _S74 = Window_cell_of_0(&_S73, tile_6);
            uint _S75 = atomicAdd(&(*&window_counts_0)[_S74], 1U);
            uint2  * _S76 = (&(lists_0)[_S75]);
            Footprint_0 _S77 = footprint_3;
            uint2  _S78 = pair_of_0(&_S77, slot_3, tile_6, frame_9);
            *_S76 = _S78;
        }
        TileBox_0 _S79 = _S53;
        uint2  _S80 = TileBox_after_0(&_S79, tile_6);
        uint _S81 = index_2 + 1U;
        tile_6 = _S80;
        index_2 = _S81;
    }
    uint _S82 = *&large_count_0;
    uint entry_0 = _S47 / 32U;
    for(;;)
    {
        if(entry_0 < _S82)
        {
        }
        else
        {
            break;
        }
        uint large_slot_0 = (*&large_slots_0)[entry_0];
        Footprint_0 _S83 = footprint_at_0((*&large_slots_0)[entry_0], frame_9, footprints_1);
        Footprint_0 _S84 = _S83;
        TileBox_0 _S85 = tiles_in_band_0(&_S84, frame_9);
        index_2 = _S47 % 32U;
        for(;;)
        {
            if(index_2 < (_S85.count_2))
            {
            }
            else
            {
                break;
            }
            TileBox_0 _S86 = _S85;
            uint2  _S87 = TileBox_at_0(&_S86, index_2);
            uint _S88 = index_of_0(_S87, frame_9);
            bool _S89 = is_in_band_0(_S88, frame_9);
            if(_S89)
            {
                uint _S90 = atomicAdd((&(cursors_0)[_S88]), 1U);
                uint2  * _S91 = (&(lists_0)[_S90]);
                Footprint_0 _S92 = _S83;
                uint2  _S93 = pair_of_0(&_S92, large_slot_0, _S87, frame_9);
                *_S91 = _S93;
            }
            index_2 = index_2 + 32U;
        }
        entry_0 = entry_0 + 8U;
    }
    sign_receipt_0(_S47, blockIdx, receipts_1);
    return;
}

