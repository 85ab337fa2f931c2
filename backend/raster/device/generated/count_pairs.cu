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

__device__ void sign_receipt_0(uint thread_0, uint3  group_id_1, RWStructuredBuffer<uint> receipts_0)
{
    if(thread_0 == 0U)
    {
        uint _S9 = atomicAdd((&(receipts_0)[group_id_1.x % 64U]), 1U);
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
    Footprint_0 _S10;
    (&_S10)->box_0 = box_1;
    (&_S10)->key_0 = key_1;
    return _S10;
}

__device__ uint footprint_index_0(uint row_0, uint slot_0, FrameConstants_0 * frame_2)
{
    return row_0 * frame_2->slot_capacity_0 + slot_0;
}

__device__ bool is_in_slab_0(uint key_2, uint slab_2, StructuredBuffer<uint> slabs_0)
{
    uint _S11 = __ldg((&(slabs_0)[slab_2]));
    bool _S12;
    if(key_2 >= _S11)
    {
        uint _S13 = __ldg((&(slabs_0)[slab_2 + 1U]));
        _S12 = key_2 < _S13;
    }
    else
    {
        _S12 = false;
    }
    return _S12;
}

__device__ __shared__ FixedArray<uint, 256>  window_ends_0;

__device__ __shared__ uint visible_splats_0;

__device__ __shared__ uint drawn_splats_0;

__device__ __shared__ uint drawn_area_0;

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

__device__ bool Window_holds_0(Window_0 * this_2, uint2  tile_0)
{
    uint2  _S21 = this_2->corner_0;
    bool _S22;
    if((tile_0.x - this_2->corner_0.x) < 16U)
    {
        _S22 = (tile_0.y - _S21.y) < 16U;
    }
    else
    {
        _S22 = false;
    }
    return _S22;
}

__device__ uint Window_cell_of_0(Window_0 * this_3, uint2  tile_1)
{
    return (tile_1.y - this_3->corner_0.y) * 16U + tile_1.x - this_3->corner_0.x;
}

__device__ uint index_of_0(uint2  tile_2, FrameConstants_0 * frame_5)
{
    return tile_2.y * frame_5->tiles_across_0 + tile_2.x;
}

__device__ uint2  Window_tile_of_0(Window_0 * this_4, uint cell_0)
{
    return this_4->corner_0 + make_uint2 (cell_0 % 16U, cell_0 / 16U);
}

extern "C" __global__ void count_pairs(uint turn_1, FrameConstants_0* frame_6, StructuredBuffer<uint> slabs_1, StructuredBuffer<uint> culled_2, StructuredBuffer<Threshold_0> thresholds_0, RWStructuredBuffer<uint> footprints_0, RWStructuredBuffer<uint> counts_0, RWStructuredBuffer<uint> receipts_1)
{
    uint _S23 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint first_slot_0 = group_index_0(blockIdx) * 256U;
    uint slot_1 = first_slot_0 + _S23;
    uint _S24 = slot_count_0(turn_1, frame_6, culled_2);
    uint _S25 = counts_start_0(turn_1, frame_6);
    if(first_slot_0 >= _S24)
    {
        sign_receipt_0(_S23, blockIdx, receipts_1);
        return;
    }
    Footprint_0 footprint_1 = Footprint_x24init_0(65535U, 0U);
    bool is_over_0;
    if(slot_1 < _S24)
    {
        uint _S26 = __ldg(&frame_6->slab_count_0);
        if(_S26 == 1U)
        {
            is_over_0 = true;
        }
        else
        {
            uint _S27 = footprint_index_0(1U, slot_1, frame_6);
            is_over_0 = is_in_slab_0(*(&(footprints_0)[_S27]), turn_1, slabs_1);
        }
    }
    else
    {
        is_over_0 = false;
    }
    if(is_over_0)
    {
        uint _S28 = footprint_index_0(0U, slot_1, frame_6);
        (&footprint_1)->box_0 = *(&(footprints_0)[_S28]);
    }
    (*&window_ends_0)[_S23] = 0U;
    bool _S29 = _S23 == 0U;
    if(_S29)
    {
        *&visible_splats_0 = 0U;
        *&drawn_splats_0 = 0U;
        *&drawn_area_0 = 0U;
    }
    Footprint_0 _S30 = footprint_1;
    Window_0 _S31 = open_window_0(_S23, &_S30, frame_6);
    Footprint_0 _S32 = footprint_1;
    bool _S33 = Footprint_is_drawn_0(&_S32);
    if(_S33)
    {
        uint _S34 = atomicAdd(&visible_splats_0, 1U);
        uint _S35 = __ldg(&frame_6->budget_0);
        if(_S35 != 4294967295U)
        {
            Threshold_0 _S36 = slang_ldg_0((&(thresholds_0)[6U]));
            uint _S37 = __ldg(&frame_6->importance_row_0);
            uint _S38 = footprint_index_0(_S37, slot_1, frame_6);
            uint importance_1 = *(&(footprints_0)[_S38]);
            uint _S39 = footprint_index_0(2U, slot_1, frame_6);
            uint rank_1 = *(&(footprints_0)[_S39]);
            if(importance_1 == (_S36.importance_0))
            {
                is_over_0 = rank_1 > (_S36.rank_0);
            }
            else
            {
                is_over_0 = importance_1 > (_S36.importance_0);
            }
            if(is_over_0)
            {
                is_over_0 = true;
            }
            else
            {
                uint _S40 = __ldg(&frame_6->budget_0);
                is_over_0 = _S40 == 0U;
            }
            if(is_over_0)
            {
                (&footprint_1)->box_0 = 65535U;
                uint _S41 = footprint_index_0(0U, slot_1, frame_6);
                *(&(footprints_0)[_S41]) = 65535U;
            }
        }
    }
    Footprint_0 _S42 = footprint_1;
    bool _S43 = Footprint_is_drawn_0(&_S42);
    if(_S43)
    {
        uint _S44 = atomicAdd(&drawn_splats_0, 1U);
        Footprint_0 _S45 = footprint_1;
        uint4  _S46 = Footprint_pixels_0(&_S45, frame_6);
        uint _S47 = __ldg(&frame_6->tile_shift_0);
        uint4  tiles_0 = _S46 >> make_uint4 (_S47);
        uint _S48 = __ldg(&frame_6->cell_shift_x_0);
        uint _S49 = __ldg(&frame_6->cell_shift_y_0);
        uint2  shifts_1 = make_uint2 (_S48, _S49);
        uint2  size_0 = ((uint2 {_S46.z, _S46.w} - uint2 {_S46.x, _S46.y}) >> shifts_1) << shifts_1;
        uint area_0 = uint((F32_min((float(size_0.x) * float(size_0.y) / 64.0f), (4.194304e+06f))));
        if(area_0 != 0U)
        {
            uint _S50 = atomicAdd(&drawn_area_0, area_0);
        }
        uint row_1 = tiles_0.y;
        for(;;)
        {
            if(row_1 <= (tiles_0.w))
            {
            }
            else
            {
                break;
            }
            uint2  first_0 = make_uint2 (tiles_0.x, row_1);
            uint2  end_0 = make_uint2 (tiles_0.z + 1U, row_1);
            Window_0 _S51 = _S31;
            bool _S52 = Window_holds_0(&_S51, first_0);
            if(_S52)
            {
                Window_0 _S53 = _S31;
                bool _S54 = Window_holds_0(&_S53, end_0);
                is_over_0 = _S54;
            }
            else
            {
                is_over_0 = false;
            }
            if(is_over_0)
            {
                Window_0 _S55 = _S31;
                uint _S56 = Window_cell_of_0(&_S55, first_0);
                uint _S57 = atomicAdd(&(*&window_counts_0)[_S56], 1U);
                Window_0 _S58 = _S31;
                uint _S59 = Window_cell_of_0(&_S58, end_0);
                uint _S60 = atomicAdd(&(*&window_ends_0)[_S59], 1U);
            }
            else
            {
                uint _S61 = _S25 + 4U;
                uint _S62 = index_of_0(first_0, frame_6);
                uint _S63 = atomicAdd((&(counts_0)[_S61 + _S62]), 1U);
                uint _S64 = index_of_0(end_0, frame_6);
                uint _S65 = atomicAdd((&(counts_0)[_S61 + _S64]), -(1U));
            }
            row_1 = row_1 + 1U;
        }
    }
    barrier_0();
    uint _S66 = (*&window_counts_0)[_S23];
    uint _S67 = (*&window_ends_0)[_S23];
    uint step_0 = _S66 - _S67;
    if(step_0 != 0U)
    {
        uint _S68 = _S25 + 4U;
        Window_0 _S69 = _S31;
        uint2  _S70 = Window_tile_of_0(&_S69, _S23);
        uint _S71 = index_of_0(_S70, frame_6);
        uint _S72 = atomicAdd((&(counts_0)[_S68 + _S71]), step_0);
    }
    if(_S29)
    {
        uint * _S73 = (&(counts_0)[_S25]);
        uint _S74 = *&visible_splats_0;
        uint _S75 = atomicAdd(_S73, _S74);
        uint * _S76 = (&(counts_0)[_S25 + 1U]);
        uint _S77 = *&drawn_splats_0;
        uint _S78 = atomicAdd(_S76, _S77);
        uint area_1 = *&drawn_area_0;
        uint _S79 = atomicAdd((&(counts_0)[_S25 + 2U]), area_1);
        uint _S80 = _S79 + area_1;
        uint _S81 = __ldg(&frame_6->max_area_0);
        if(_S80 > _S81)
        {
            *(&(counts_0)[_S25 + 3U]) = 1U;
        }
    }
    sign_receipt_0(_S23, blockIdx, receipts_1);
    return;
}

