// Written by tools/translate_kernels.py. Do not edit.

__device__ float2  min_0(float2  x_0, float2  y_0)
{
    float2  result_0;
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
        *_slang_vector_get_element_ptr(&result_0, i_0) = (F32_min((_slang_vector_get_element(x_0, i_0)), (_slang_vector_get_element(y_0, i_0))));
        i_0 = i_0 + int(1);
    }
    return result_0;
}

__device__ float2  max_0(float2  x_1, float2  y_1)
{
    float2  result_1;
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
        *_slang_vector_get_element_ptr(&result_1, i_1) = (F32_max((_slang_vector_get_element(x_1, i_1)), (_slang_vector_get_element(y_1, i_1))));
        i_1 = i_1 + int(1);
    }
    return result_1;
}

__device__ float3  floor_0(float3  x_2)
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
        *_slang_vector_get_element_ptr(&result_2, i_2) = (F32_floor((_slang_vector_get_element(x_2, i_2))));
        i_2 = i_2 + int(1);
    }
    return result_2;
}

__device__ float3  max_1(float3  x_3, float3  y_2)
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
        *_slang_vector_get_element_ptr(&result_3, i_3) = (F32_max((_slang_vector_get_element(x_3, i_3)), (_slang_vector_get_element(y_2, i_3))));
        i_3 = i_3 + int(1);
    }
    return result_3;
}

__device__ float3  min_1(float3  x_4, float3  y_3)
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
        *_slang_vector_get_element_ptr(&result_4, i_4) = (F32_min((_slang_vector_get_element(x_4, i_4)), (_slang_vector_get_element(y_3, i_4))));
        i_4 = i_4 + int(1);
    }
    return result_4;
}

__device__ float3  clamp_0(float3  x_5, float3  minBound_0, float3  maxBound_0)
{
    return min_1(max_1(x_5, minBound_0), maxBound_0);
}

__device__ float2  floor_1(float2  x_6)
{
    float2  result_5;
    int i_5 = int(0);
    for(;;)
    {
        if(i_5 < int(2))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_5, i_5) = (F32_floor((_slang_vector_get_element(x_6, i_5))));
        i_5 = i_5 + int(1);
    }
    return result_5;
}

__device__ float2  ceil_0(float2  x_7)
{
    float2  result_6;
    int i_6 = int(0);
    for(;;)
    {
        if(i_6 < int(2))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_6, i_6) = (F32_ceil((_slang_vector_get_element(x_7, i_6))));
        i_6 = i_6 + int(1);
    }
    return result_6;
}

__device__ float2  sqrt_0(float2  x_8)
{
    float2  result_7;
    int i_7 = int(0);
    for(;;)
    {
        if(i_7 < int(2))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_7, i_7) = (F32_sqrt((_slang_vector_get_element(x_8, i_7))));
        i_7 = i_7 + int(1);
    }
    return result_7;
}

__device__ float3  cross_0(float3  left_0, float3  right_0)
{
    float _S1 = left_0.y;
    float _S2 = right_0.z;
    float _S3 = left_0.z;
    float _S4 = right_0.y;
    float _S5 = right_0.x;
    float _S6 = left_0.x;
    return make_float3 (_S1 * _S2 - _S3 * _S4, _S3 * _S5 - _S6 * _S2, _S6 * _S4 - _S1 * _S5);
}

__device__ float2  asfloat_0(uint2  x_9)
{
    float2  result_8;
    int i_8 = int(0);
    for(;;)
    {
        if(i_8 < int(2))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_8, i_8) = (U32_asfloat((_slang_vector_get_element(x_9, i_8))));
        i_8 = i_8 + int(1);
    }
    return result_8;
}

__device__ float dot_0(float2  x_10, float2  y_4)
{
    int i_9 = int(0);
    float result_9 = 0.0f;
    for(;;)
    {
        if(i_9 < int(2))
        {
        }
        else
        {
            break;
        }
        float result_10 = result_9 + _slang_vector_get_element(x_10, i_9) * _slang_vector_get_element(y_4, i_9);
        i_9 = i_9 + int(1);
        result_9 = result_10;
    }
    return result_9;
}

__device__ float2  clamp_1(float2  x_11, float2  minBound_1, float2  maxBound_1)
{
    return min_0(max_0(x_11, minBound_1), maxBound_1);
}

__device__ float clamp_2(float x_12, float minBound_2, float maxBound_2)
{
    return (F32_min(((F32_max((x_12), (minBound_2)))), (maxBound_2)));
}

__device__ float dot_1(float3  x_13, float3  y_5)
{
    int i_10 = int(0);
    float result_11 = 0.0f;
    for(;;)
    {
        if(i_10 < int(3))
        {
        }
        else
        {
            break;
        }
        float result_12 = result_11 + _slang_vector_get_element(x_13, i_10) * _slang_vector_get_element(y_5, i_10);
        i_10 = i_10 + int(1);
        result_11 = result_12;
    }
    return result_11;
}

__device__ float length_0(float3  x_14)
{
    return (F32_sqrt((dot_1(x_14, x_14))));
}

__device__ float3  abs_0(float3  x_15)
{
    float3  result_13;
    int i_11 = int(0);
    for(;;)
    {
        if(i_11 < int(3))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_13, i_11) = (F32_abs((_slang_vector_get_element(x_15, i_11))));
        i_11 = i_11 + int(1);
    }
    return result_13;
}

__device__ float4  asfloat_1(uint4  x_16)
{
    float4  result_14;
    int i_12 = int(0);
    for(;;)
    {
        if(i_12 < int(4))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_14, i_12) = (U32_asfloat((_slang_vector_get_element(x_16, i_12))));
        i_12 = i_12 + int(1);
    }
    return result_14;
}

__device__ float3  asfloat_2(uint3  x_17)
{
    float3  result_15;
    int i_13 = int(0);
    for(;;)
    {
        if(i_13 < int(3))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_15, i_13) = (U32_asfloat((_slang_vector_get_element(x_17, i_13))));
        i_13 = i_13 + int(1);
    }
    return result_15;
}

struct Turn_0
{
    uint slab_0;
    uint page_0;
};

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

__device__ Turn_0 Turn_x24init_0(uint turn_0, FrameConstants_0 * frame_0)
{
    Turn_0 _S7;
    uint _S8 = frame_0->page_count_0;
    uint _S9 = turn_0 / frame_0->page_count_0;
    (&_S7)->slab_0 = _S9;
    uint _S10 = turn_0 % _S8;
    (&_S7)->page_0 = _S10;
    return _S7;
}

struct Page_0
{
    uint parts_0;
    uint part_count_0;
    uint whole_count_0;
    uint cut_0;
    uint cut_count_0;
    uint visible_clusters_0;
};

__device__ Page_0 read_page_0(StructuredBuffer<uint> words_0, uint at_0)
{
    Page_0 item_0;
    uint _S11 = __ldg((&(words_0)[at_0]));
    (&item_0)->parts_0 = _S11;
    uint _S12 = __ldg((&(words_0)[at_0 + 1U]));
    (&item_0)->part_count_0 = _S12;
    uint _S13 = __ldg((&(words_0)[at_0 + 2U]));
    (&item_0)->whole_count_0 = _S13;
    uint _S14 = __ldg((&(words_0)[at_0 + 3U]));
    (&item_0)->cut_0 = _S14;
    uint _S15 = __ldg((&(words_0)[at_0 + 4U]));
    (&item_0)->cut_count_0 = _S15;
    uint _S16 = __ldg((&(words_0)[at_0 + 5U]));
    (&item_0)->visible_clusters_0 = _S16;
    return item_0;
}

__device__ uint group_index_0(uint3  group_id_0)
{
    return group_id_0.y * 32768U + group_id_0.x;
}

__device__ uint clusters_before_0(uint turn_1, StructuredBuffer<uint> culled_0)
{
    uint index_0 = 0U;
    uint count_0 = 0U;
    for(;;)
    {
        if(index_0 < turn_1)
        {
        }
        else
        {
            break;
        }
        uint _S17 = __ldg((&(culled_0)[3U + index_0]));
        uint count_1 = count_0 + _S17;
        index_0 = index_0 + 1U;
        count_0 = count_1;
    }
    return count_0;
}

__device__ void sign_receipt_0(uint thread_0, uint3  group_id_1, RWStructuredBuffer<uint> receipts_0)
{
    if(thread_0 == 0U)
    {
        uint _S18 = atomicAdd((&(receipts_0)[group_id_1.x % 64U]), 1U);
    }
    return;
}

struct Cluster_0
{
    uint words_1;
    uint instance_0;
    float fade_0;
    uint node_0;
    uint splat_count_0;
};

__device__ Cluster_0 Cluster_x24init_0(uint words_2, uint instance_1, float fade_1, uint node_1, uint splat_count_1)
{
    Cluster_0 _S19;
    (&_S19)->words_1 = words_2;
    (&_S19)->instance_0 = instance_1;
    (&_S19)->fade_0 = fade_1;
    (&_S19)->node_0 = node_1;
    (&_S19)->splat_count_0 = splat_count_1;
    return _S19;
}

__device__ Cluster_0 read_cluster_0(StructuredBuffer<uint> words_3, uint at_1)
{
    Cluster_0 item_1;
    uint _S20 = __ldg((&(words_3)[at_1]));
    (&item_1)->words_1 = _S20;
    uint _S21 = __ldg((&(words_3)[at_1 + 1U]));
    (&item_1)->instance_0 = _S21;
    uint _S22 = __ldg((&(words_3)[at_1 + 2U]));
    (&item_1)->fade_0 = (U32_asfloat((_S22)));
    uint _S23 = __ldg((&(words_3)[at_1 + 3U]));
    (&item_1)->node_0 = _S23;
    uint _S24 = __ldg((&(words_3)[at_1 + 4U]));
    (&item_1)->splat_count_0 = _S24;
    return item_1;
}

struct Placement_0
{
    uint first_rank_0;
    uint rows_0;
    uint crops_0;
    uint crop_count_0;
};

__device__ Placement_0 read_placement_0(StructuredBuffer<uint4 > words_4, uint at_2)
{
    uint4  _S25 = __ldg((&(words_4)[at_2]));
    Placement_0 item_2;
    (&item_2)->first_rank_0 = _S25.x;
    (&item_2)->rows_0 = _S25.y;
    (&item_2)->crops_0 = _S25.z;
    (&item_2)->crop_count_0 = _S25.w;
    return item_2;
}

__device__ Placement_0 placement_of_0(StructuredBuffer<uint4 > instances_0, uint index_1)
{
    return read_placement_0(instances_0, index_1 * 17U + 16U);
}

struct Triple_0
{
    float x_18;
    float y_6;
    float z_0;
};

struct View_0
{
    Triple_0 eye_0;
    Triple_0 row_x_0;
    Triple_0 row_y_0;
    Triple_0 row_z_0;
    Triple_0 shift_0;
    Triple_0 forward_0;
    Triple_0 to_red_0;
    Triple_0 to_green_0;
    Triple_0 to_blue_0;
    Triple_0 glow_0;
    Triple_0 world_x_0;
    Triple_0 world_y_0;
    Triple_0 world_z_0;
    float fx_0;
    float fy_0;
    float cx_0;
    float cy_0;
    float near_0;
    float far_0;
    float width_1;
    float height_1;
    float min_tan_x_0;
    float max_tan_x_0;
    float min_tan_y_0;
    float max_tan_y_0;
    float orthographic_1;
    float spherical_0;
    float blur_0;
    float antialiased_0;
    float graded_0;
    float log_opacity_0;
    float smooth_0;
    float least_blur_0;
    float training_size_0;
    float training_angle_0;
    float pixels_per_size_0;
    float pixels_per_angle_0;
};

__device__ View_0 read_view_0(StructuredBuffer<uint4 > words_5, uint at_3)
{
    uint4  _S26 = __ldg((&(words_5)[at_3]));
    uint4  _S27 = __ldg((&(words_5)[at_3 + 1U]));
    uint4  _S28 = __ldg((&(words_5)[at_3 + 2U]));
    uint4  _S29 = __ldg((&(words_5)[at_3 + 3U]));
    uint4  _S30 = __ldg((&(words_5)[at_3 + 4U]));
    uint4  _S31 = __ldg((&(words_5)[at_3 + 5U]));
    uint4  _S32 = __ldg((&(words_5)[at_3 + 6U]));
    uint4  _S33 = __ldg((&(words_5)[at_3 + 7U]));
    uint4  _S34 = __ldg((&(words_5)[at_3 + 8U]));
    uint4  _S35 = __ldg((&(words_5)[at_3 + 9U]));
    uint4  _S36 = __ldg((&(words_5)[at_3 + 10U]));
    uint4  _S37 = __ldg((&(words_5)[at_3 + 11U]));
    uint4  _S38 = __ldg((&(words_5)[at_3 + 12U]));
    uint4  _S39 = __ldg((&(words_5)[at_3 + 13U]));
    uint4  _S40 = __ldg((&(words_5)[at_3 + 14U]));
    uint4  _S41 = __ldg((&(words_5)[at_3 + 15U]));
    View_0 item_3;
    (&(&item_3)->eye_0)->x_18 = (U32_asfloat((_S26.x)));
    (&(&item_3)->eye_0)->y_6 = (U32_asfloat((_S26.y)));
    (&(&item_3)->eye_0)->z_0 = (U32_asfloat((_S26.z)));
    (&(&item_3)->row_x_0)->x_18 = (U32_asfloat((_S26.w)));
    (&(&item_3)->row_x_0)->y_6 = (U32_asfloat((_S27.x)));
    (&(&item_3)->row_x_0)->z_0 = (U32_asfloat((_S27.y)));
    (&(&item_3)->row_y_0)->x_18 = (U32_asfloat((_S27.z)));
    (&(&item_3)->row_y_0)->y_6 = (U32_asfloat((_S27.w)));
    (&(&item_3)->row_y_0)->z_0 = (U32_asfloat((_S28.x)));
    (&(&item_3)->row_z_0)->x_18 = (U32_asfloat((_S28.y)));
    (&(&item_3)->row_z_0)->y_6 = (U32_asfloat((_S28.z)));
    (&(&item_3)->row_z_0)->z_0 = (U32_asfloat((_S28.w)));
    (&(&item_3)->shift_0)->x_18 = (U32_asfloat((_S29.x)));
    (&(&item_3)->shift_0)->y_6 = (U32_asfloat((_S29.y)));
    (&(&item_3)->shift_0)->z_0 = (U32_asfloat((_S29.z)));
    (&(&item_3)->forward_0)->x_18 = (U32_asfloat((_S29.w)));
    (&(&item_3)->forward_0)->y_6 = (U32_asfloat((_S30.x)));
    (&(&item_3)->forward_0)->z_0 = (U32_asfloat((_S30.y)));
    (&(&item_3)->to_red_0)->x_18 = (U32_asfloat((_S30.z)));
    (&(&item_3)->to_red_0)->y_6 = (U32_asfloat((_S30.w)));
    (&(&item_3)->to_red_0)->z_0 = (U32_asfloat((_S31.x)));
    (&(&item_3)->to_green_0)->x_18 = (U32_asfloat((_S31.y)));
    (&(&item_3)->to_green_0)->y_6 = (U32_asfloat((_S31.z)));
    (&(&item_3)->to_green_0)->z_0 = (U32_asfloat((_S31.w)));
    (&(&item_3)->to_blue_0)->x_18 = (U32_asfloat((_S32.x)));
    (&(&item_3)->to_blue_0)->y_6 = (U32_asfloat((_S32.y)));
    (&(&item_3)->to_blue_0)->z_0 = (U32_asfloat((_S32.z)));
    (&(&item_3)->glow_0)->x_18 = (U32_asfloat((_S32.w)));
    (&(&item_3)->glow_0)->y_6 = (U32_asfloat((_S33.x)));
    (&(&item_3)->glow_0)->z_0 = (U32_asfloat((_S33.y)));
    (&(&item_3)->world_x_0)->x_18 = (U32_asfloat((_S33.z)));
    (&(&item_3)->world_x_0)->y_6 = (U32_asfloat((_S33.w)));
    (&(&item_3)->world_x_0)->z_0 = (U32_asfloat((_S34.x)));
    (&(&item_3)->world_y_0)->x_18 = (U32_asfloat((_S34.y)));
    (&(&item_3)->world_y_0)->y_6 = (U32_asfloat((_S34.z)));
    (&(&item_3)->world_y_0)->z_0 = (U32_asfloat((_S34.w)));
    (&(&item_3)->world_z_0)->x_18 = (U32_asfloat((_S35.x)));
    (&(&item_3)->world_z_0)->y_6 = (U32_asfloat((_S35.y)));
    (&(&item_3)->world_z_0)->z_0 = (U32_asfloat((_S35.z)));
    (&item_3)->fx_0 = (U32_asfloat((_S35.w)));
    (&item_3)->fy_0 = (U32_asfloat((_S36.x)));
    (&item_3)->cx_0 = (U32_asfloat((_S36.y)));
    (&item_3)->cy_0 = (U32_asfloat((_S36.z)));
    (&item_3)->near_0 = (U32_asfloat((_S36.w)));
    (&item_3)->far_0 = (U32_asfloat((_S37.x)));
    (&item_3)->width_1 = (U32_asfloat((_S37.y)));
    (&item_3)->height_1 = (U32_asfloat((_S37.z)));
    (&item_3)->min_tan_x_0 = (U32_asfloat((_S37.w)));
    (&item_3)->max_tan_x_0 = (U32_asfloat((_S38.x)));
    (&item_3)->min_tan_y_0 = (U32_asfloat((_S38.y)));
    (&item_3)->max_tan_y_0 = (U32_asfloat((_S38.z)));
    (&item_3)->orthographic_1 = (U32_asfloat((_S38.w)));
    (&item_3)->spherical_0 = (U32_asfloat((_S39.x)));
    (&item_3)->blur_0 = (U32_asfloat((_S39.y)));
    (&item_3)->antialiased_0 = (U32_asfloat((_S39.z)));
    (&item_3)->graded_0 = (U32_asfloat((_S39.w)));
    (&item_3)->log_opacity_0 = (U32_asfloat((_S40.x)));
    (&item_3)->smooth_0 = (U32_asfloat((_S40.y)));
    (&item_3)->least_blur_0 = (U32_asfloat((_S40.z)));
    (&item_3)->training_size_0 = (U32_asfloat((_S40.w)));
    (&item_3)->training_angle_0 = (U32_asfloat((_S41.x)));
    (&item_3)->pixels_per_size_0 = (U32_asfloat((_S41.y)));
    (&item_3)->pixels_per_angle_0 = (U32_asfloat((_S41.z)));
    return item_3;
}

__device__ View_0 view_of_0(StructuredBuffer<uint4 > instances_1, uint index_2)
{
    return read_view_0(instances_1, index_2 * 17U);
}

struct StoredSplat_0
{
    StructuredBuffer<uint> page_1;
    uint first_word_0;
};

__device__ StoredSplat_0 StoredSplat_x24init_0(StructuredBuffer<uint> page_2, uint first_word_1)
{
    StoredSplat_0 _S42;
    (&_S42)->page_1 = page_2;
    (&_S42)->first_word_0 = first_word_1;
    return _S42;
}

__device__ uint StoredSplat_bits_0(StoredSplat_0 * this_0, uint row_0)
{
    uint _S43 = __ldg((&(this_0->page_1)[this_0->first_word_0 + row_0 * 64U]));
    return _S43;
}

__device__ float3  StoredSplat_position_0(StoredSplat_0 * this_1)
{
    uint _S44 = StoredSplat_bits_0(this_1, 0U);
    uint _S45 = StoredSplat_bits_0(this_1, 1U);
    uint _S46 = StoredSplat_bits_0(this_1, 2U);
    return asfloat_2(make_uint3 (_S44, _S45, _S46));
}

__device__ float3  vector_of_0(Triple_0 * triple_0)
{
    return make_float3 (triple_0->x_18, triple_0->y_6, triple_0->z_0);
}

__device__ float distance_of_0(float3  offset_0, View_0 * view_0)
{
    float3  _S47 = vector_of_0(&view_0->world_x_0);
    float _S48 = dot_1(offset_0, _S47);
    float3  _S49 = vector_of_0(&view_0->world_y_0);
    float _S50 = dot_1(offset_0, _S49);
    float3  _S51 = vector_of_0(&view_0->world_z_0);
    float3  in_world_0 = make_float3 (_S48, _S50, dot_1(offset_0, _S51));
    float _S52 = dot_1(in_world_0, in_world_0);
    float3  _S53 = vector_of_0(&view_0->shift_0);
    return (F32_sqrt((_S52 + dot_1(_S53, _S53))));
}

__device__ float log_opacity_in_0(uint word_0)
{
    float root_0 = float(int(word_0) >> 12U) * 0.0000152587890625f;
    return root_0 * (F32_abs((root_0)));
}

__device__ bool is_clear_0(uint word_1)
{
    return (log_opacity_in_0(word_1)) == -64.0f;
}

__device__ bool is_finite_0(uint float_bits_0)
{
    return (float_bits_0 & 2139095040U) != 2139095040U;
}

__device__ uint footprint_index_0(uint row_1, uint slot_0, FrameConstants_0 * frame_1)
{
    return row_1 * frame_1->slot_capacity_0 + slot_0;
}

struct Crop_0
{
    float4  row_x_1;
    float4  row_y_1;
    float4  row_z_1;
    bool is_sphere_0;
    bool keeps_inside_0;
    float hardness_0;
};

__device__ Crop_0 Crop_x24init_0(StructuredBuffer<uint4 > instances_2, Placement_0 * placement_0, uint index_3)
{
    uint at_4 = placement_0->crops_0 + index_3 * 4U;
    Crop_0 _S54;
    uint4  _S55 = __ldg((&(instances_2)[at_4]));
    (&_S54)->row_x_1 = asfloat_1(_S55);
    uint4  _S56 = __ldg((&(instances_2)[at_4 + 1U]));
    (&_S54)->row_y_1 = asfloat_1(_S56);
    uint4  _S57 = __ldg((&(instances_2)[at_4 + 2U]));
    (&_S54)->row_z_1 = asfloat_1(_S57);
    uint4  _S58 = __ldg((&(instances_2)[at_4 + 3U]));
    float4  rest_0 = asfloat_1(_S58);
    (&_S54)->is_sphere_0 = rest_0.x != 0.0f;
    (&_S54)->keeps_inside_0 = rest_0.y != 0.0f;
    (&_S54)->hardness_0 = rest_0.z;
    return _S54;
}

__device__ float3  Crop_place_of_0(Crop_0 * this_2, float3  point_0)
{
    return make_float3 (dot_1(point_0, float3 {this_2->row_x_1.x, this_2->row_x_1.y, this_2->row_x_1.z}) + this_2->row_x_1.w, dot_1(point_0, float3 {this_2->row_y_1.x, this_2->row_y_1.y, this_2->row_y_1.z}) + this_2->row_y_1.w, dot_1(point_0, float3 {this_2->row_z_1.x, this_2->row_z_1.y, this_2->row_z_1.z}) + this_2->row_z_1.w);
}

__device__ float Crop_radius_of_0(Crop_0 * this_3, float3  place_0)
{
    int3  _S59 = make_int3 (int(2));
    float3  _S60 = make_float3 ((float)_S59.x, (float)_S59.y, (float)_S59.z);
    float3  distances_0 = min_1(abs_0(place_0), _S60);
    float _S61;
    if(this_3->is_sphere_0)
    {
        _S61 = length_0(distances_0);
    }
    else
    {
        _S61 = (F32_max(((F32_max((distances_0.x), (distances_0.y)))), (distances_0.z)));
    }
    return _S61;
}

__device__ float crop_weight_0(StructuredBuffer<uint4 > instances_3, Placement_0 * placement_1, float3  offset_1)
{
    float kept_0 = -1.0f;
    uint index_4 = 0U;
    float spared_0 = 1.0f;
    for(;;)
    {
        if(index_4 < (placement_1->crop_count_0))
        {
        }
        else
        {
            break;
        }
        Crop_0 _S62 = Crop_x24init_0(instances_3, placement_1, index_4);
        Crop_0 _S63 = _S62;
        float3  _S64 = Crop_place_of_0(&_S63, offset_1);
        Crop_0 _S65 = _S62;
        float _S66 = Crop_radius_of_0(&_S65, _S64);
        float inside_0 = clamp_2((1.0f - _S66) * _S62.hardness_0, 0.0f, 1.0f);
        if(_S62.keeps_inside_0)
        {
            kept_0 = (F32_max((kept_0), (inside_0)));
        }
        else
        {
            spared_0 = spared_0 * (1.0f - inside_0);
        }
        index_4 = index_4 + 1U;
    }
    if(kept_0 < 0.0f)
    {
        kept_0 = spared_0;
    }
    else
    {
        kept_0 = kept_0 * spared_0;
    }
    return kept_0;
}

__device__ uint unit_exponent_0(uint exponent_0)
{
    return exponent_0 + 64U - 17U;
}

__device__ float3  decode_triple_0(uint2  words_6)
{
    uint _S67 = words_6.x;
    uint _S68 = words_6.y;
    return make_float3 (float(int(_S67) >> 13U), float(int(_S68) >> 13U), float(int((_S67 << 19U) | ((_S68 << 19U) >> 13U)) >> 13U)) * make_float3 ((U32_asfloat(((unit_exponent_0(_S68 & 127U)) << int(23)))));
}

__device__ float3  StoredSplat_triple_0(StoredSplat_0 * this_4, uint row_2)
{
    uint _S69 = StoredSplat_bits_0(this_4, row_2);
    uint _S70 = StoredSplat_bits_0(this_4, row_2 + 1U);
    return decode_triple_0(make_uint2 (_S69, _S70));
}

__device__ float3  shape_along_0(float3  upper_0, float3  lower_0, float3  row_3)
{
    float _S71 = row_3.y;
    float _S72 = row_3.z;
    return make_float3 (upper_0.x * row_3.x + upper_0.y * _S71 + lower_0.x * _S72, upper_0.z * _S71 + lower_0.y * _S72, lower_0.z * _S72);
}

__device__ float trained_blur_0(StoredSplat_0 * splat_0, uint rows_1, View_0 * view_1, float zoom_0)
{
    float2  pixel_0 = make_float2 (view_1->training_size_0, view_1->training_angle_0);
    float2  pixel_1;
    if((view_1->training_size_0) == 0.0f)
    {
        uint _S73 = StoredSplat_bits_0(splat_0, rows_1 - 2U);
        uint _S74 = StoredSplat_bits_0(splat_0, rows_1 - 1U);
        pixel_1 = asfloat_0(make_uint2 (_S73, _S74));
    }
    else
    {
        pixel_1 = pixel_0;
    }
    float width_2 = (F32_min((pixel_1.x * view_1->pixels_per_size_0), (1.0f / zoom_0))) * zoom_0;
    float _S75 = (F32_min(((F32_min(((F32_max((width_2), (0.5f + (width_2 - 0.5f) * 2.5f)))), (pixel_1.y * view_1->pixels_per_angle_0)))), (1.0f)));
    return _S75 * _S75 * view_1->blur_0;
}

__device__ float determinant_of_0(float3  across_0, float3  down_0, float blur_1)
{
    float3  normal_0 = cross_0(across_0, down_0);
    return dot_1(normal_0, normal_0) + blur_1 * (dot_1(across_0, across_0) + dot_1(down_0, down_0) + blur_1);
}

__device__ float spread_0(float log_opacity_1, float determinant_0, float spread_determinant_0)
{
    bool _S76;
    if(determinant_0 >= spread_determinant_0)
    {
        _S76 = true;
    }
    else
    {
        _S76 = log_opacity_1 <= -7.99435329437255859f;
    }
    if(_S76)
    {
        return log_opacity_1;
    }
    return -7.99435329437255859f + (F32_log2((1.0f + ((F32_exp2(((F32_min((log_opacity_1 - -7.99435329437255859f), (100.0f)))))) - 1.0f) * (F32_sqrt((determinant_0 / spread_determinant_0))))));
}

__device__ uint cell_of_0(uint2  pixel_2, FrameConstants_0 * frame_2)
{
    return ((pixel_2.x) >> (frame_2->cell_shift_x_0)) | (((pixel_2.y) >> (frame_2->cell_shift_y_0)) << (frame_2->column_bits_0));
}

__device__ uint depth_key_of_0(float depth_0)
{
    uint bits_0 = (F32_asuint((depth_0)));
    uint _S77;
    if(bits_0 > 2147483648U)
    {
        _S77 = ~bits_0;
    }
    else
    {
        _S77 = bits_0 | 2147483648U;
    }
    return _S77;
}

__device__ float2  nearness_slopes_0(float3  across_1, float3  down_1, float3  deep_0, float blur_2)
{
    float3  normal_1 = cross_0(across_1, down_1);
    return make_float2 (dot_1(deep_0, cross_0(down_1, normal_1) + across_1 * make_float3 (blur_2)), dot_1(deep_0, cross_0(normal_1, across_1) + down_1 * make_float3 (blur_2))) / make_float2 (determinant_of_0(across_1, down_1, blur_2));
}

__device__ float3  StoredSplat_sh_0(StoredSplat_0 * this_5, uint index_5)
{
    uint _S78 = StoredSplat_bits_0(this_5, 11U + index_5 - 1U);
    return make_float3 (float(int(_S78) >> int(21)), float(int(_S78 << int(11)) >> int(21)), float(int(_S78 << int(22)) >> int(21)));
}

__device__ float sh_step_in_0(uint word_2)
{
    return (U32_asfloat(((word_2 << 20U) >> int(1))));
}

__device__ float3  colour_of_0(StoredSplat_0 * splat_1, uint rows_2, uint most_degree_0, float3  direction_0)
{
    float3  _S79 = StoredSplat_triple_0(splat_1, 9U);
    bool _S80;
    if(most_degree_0 >= 1U)
    {
        _S80 = rows_2 >= 14U;
    }
    else
    {
        _S80 = false;
    }
    float3  colour_0;
    if(_S80)
    {
        float3  unit_0 = direction_0 * make_float3 ((F32_rsqrt(((F32_max((dot_1(direction_0, direction_0)), (1.00000000317107685e-30f)))))));
        float x_19 = unit_0.x;
        float y_7 = unit_0.y;
        float z_1 = unit_0.z;
        float xx_0 = x_19 * x_19;
        float yy_0 = y_7 * y_7;
        float zz_0 = z_1 * z_1;
        float3  _S81 = StoredSplat_sh_0(splat_1, 2U);
        float3  _S82 = _S81 * make_float3 (z_1);
        float3  _S83 = StoredSplat_sh_0(splat_1, 1U);
        float3  _S84 = _S82 - _S83 * make_float3 (y_7);
        float3  _S85 = StoredSplat_sh_0(splat_1, 3U);
        float3  sum_0 = (_S84 - _S85 * make_float3 (x_19)) * make_float3 (0.48860251903533936f);
        if(most_degree_0 >= 2U)
        {
            _S80 = rows_2 >= 19U;
        }
        else
        {
            _S80 = false;
        }
        if(_S80)
        {
            float3  _S86 = StoredSplat_sh_0(splat_1, 4U);
            float3  _S87 = _S86 * make_float3 (x_19 * y_7);
            float3  _S88 = StoredSplat_sh_0(splat_1, 5U);
            float3  _S89 = _S87 - _S88 * make_float3 (y_7 * z_1);
            float3  _S90 = StoredSplat_sh_0(splat_1, 7U);
            float3  _S91 = (_S89 - _S90 * make_float3 (x_19 * z_1)) * make_float3 (1.09254848957061768f);
            float3  _S92 = StoredSplat_sh_0(splat_1, 6U);
            float3  _S93 = _S91 + _S92 * make_float3 (0.31539157032966614f * (2.0f * zz_0 - xx_0 - yy_0));
            float3  _S94 = StoredSplat_sh_0(splat_1, 8U);
            colour_0 = sum_0 + (_S93 + _S94 * make_float3 (0.54627424478530884f * (xx_0 - yy_0)));
        }
        else
        {
            colour_0 = sum_0;
        }
        if(most_degree_0 >= 3U)
        {
            _S80 = rows_2 >= 26U;
        }
        else
        {
            _S80 = false;
        }
        if(_S80)
        {
            float3  _S95 = StoredSplat_sh_0(splat_1, 10U);
            float3  _S96 = _S95 * make_float3 (2.89061141014099121f * x_19 * y_7 * z_1);
            float3  _S97 = StoredSplat_sh_0(splat_1, 9U);
            float _S98 = 3.0f * xx_0;
            float3  _S99 = _S96 - _S97 * make_float3 (0.59004360437393188f * y_7 * (_S98 - yy_0));
            float3  _S100 = StoredSplat_sh_0(splat_1, 11U);
            float3  _S101 = _S100 * make_float3 (y_7);
            float3  _S102 = StoredSplat_sh_0(splat_1, 13U);
            float3  _S103 = _S99 - (_S101 + _S102 * make_float3 (x_19)) * make_float3 (0.4570457935333252f * (4.0f * zz_0 - xx_0 - yy_0));
            float3  _S104 = StoredSplat_sh_0(splat_1, 12U);
            float _S105 = 3.0f * yy_0;
            float3  _S106 = _S103 + _S104 * make_float3 (0.37317633628845215f * z_1 * (2.0f * zz_0 - _S98 - _S105));
            float3  _S107 = StoredSplat_sh_0(splat_1, 14U);
            float3  _S108 = _S106 + _S107 * make_float3 (1.44530570507049561f * z_1 * (xx_0 - yy_0));
            float3  _S109 = StoredSplat_sh_0(splat_1, 15U);
            colour_0 = colour_0 + (_S108 - _S109 * make_float3 (0.59004360437393188f * x_19 * (xx_0 - _S105)));
        }
        uint _S110 = StoredSplat_bits_0(splat_1, 7U);
        colour_0 = _S79 + colour_0 * make_float3 (sh_step_in_0(_S110));
    }
    else
    {
        colour_0 = _S79;
    }
    int3  _S111 = make_int3 (int(0));
    float3  _S112 = make_float3 ((float)_S111.x, (float)_S111.y, (float)_S111.z);
    return max_1(colour_0, _S112);
}

__device__ float decode_srgb_0(float shown_0)
{
    float _S113;
    if(shown_0 <= 0.04044999927282333f)
    {
        _S113 = shown_0 / 12.92000007629394531f;
    }
    else
    {
        _S113 = (F32_exp2((2.40000009536743164f * (F32_log2(((shown_0 + 0.05499999970197678f) / 1.0549999475479126f))))));
    }
    return _S113;
}

__device__ float encode_srgb_0(float light_0)
{
    float _S114;
    if(light_0 <= 0.00313080009073019f)
    {
        _S114 = 12.92000007629394531f * (F32_max((light_0), (0.0f)));
    }
    else
    {
        _S114 = 1.0549999475479126f * (F32_exp2(((F32_log2((light_0))) / 2.40000009536743164f))) - 0.05499999970197678f;
    }
    return _S114;
}

__device__ float3  graded_1(float3  shown_1, View_0 * view_2)
{
    float3  light_1 = make_float3 (decode_srgb_0(shown_1.x), decode_srgb_0(shown_1.y), decode_srgb_0(shown_1.z));
    float3  _S115 = vector_of_0(&view_2->to_red_0);
    float _S116 = encode_srgb_0(dot_1(light_1, _S115) + (&view_2->glow_0)->x_18);
    float3  _S117 = vector_of_0(&view_2->to_green_0);
    float _S118 = encode_srgb_0(dot_1(light_1, _S117) + (&view_2->glow_0)->y_6);
    float3  _S119 = vector_of_0(&view_2->to_blue_0);
    return make_float3 (_S116, _S118, encode_srgb_0(dot_1(light_1, _S119) + (&view_2->glow_0)->z_0));
}

__device__ uint2  encode_triple_0(float3  values_0)
{
    float3  sizes_0 = abs_0(values_0);
    uint _S120 = (U32_min(((U32_max(((F32_asuint(((F32_max(((F32_max((sizes_0.x), (sizes_0.y)))), (sizes_0.z)))))) >> int(23)), (64U))) - 64U), (127U)));
    float3  units_0 = floor_0(clamp_0(values_0 * make_float3 ((U32_asfloat(((254U - unit_exponent_0(_S120)) << int(23))))), make_float3 (-2.62143e+05f), make_float3 (2.62143e+05f)) + make_float3 (0.5f));
    uint z_2 = uint(int(units_0.z)) << 13U;
    return make_uint2 ((uint(int(units_0.x)) << 13U) | (z_2 >> 19U), ((uint(int(units_0.y)) << 13U) | ((z_2 << 13U) >> 19U)) | _S120);
}

extern "C" __global__ void project_splats(uint turn_2, FrameConstants_0* frame_3, StructuredBuffer<uint> scene_0, StructuredBuffer<uint> culled_1, StructuredBuffer<uint4 > instances_4, StructuredBuffer<uint> page_3, RWStructuredBuffer<uint> footprints_0, RWStructuredBuffer<float4 > ellipses_0, RWStructuredBuffer<uint4 > falloffs_0, RWStructuredBuffer<uint> receipts_1)
{
    uint _S121 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    Turn_0 _S122 = Turn_x24init_0(turn_2, frame_3);
    Page_0 entries_0 = read_page_0(scene_0, _S122.page_0 * 6U);
    uint index_6 = group_index_0(blockIdx);
    uint place_1 = clusters_before_0(turn_2, culled_1) + index_6;
    uint _S123 = __ldg((&(culled_1)[3U + turn_2]));
    bool is_drawn_0;
    if(index_6 >= _S123)
    {
        is_drawn_0 = true;
    }
    else
    {
        uint _S124 = __ldg(&frame_3->slot_capacity_0);
        is_drawn_0 = place_1 >= (_S124 / 64U);
    }
    if(is_drawn_0)
    {
        sign_receipt_0(_S121, blockIdx, receipts_1);
        return;
    }
    uint slot_1 = place_1 * 64U + _S121;
    uint earlier_0 = _S122.page_0;
    uint index_7 = index_6;
    for(;;)
    {
        if(earlier_0 < turn_2)
        {
        }
        else
        {
            break;
        }
        uint _S125 = __ldg((&(culled_1)[3U + earlier_0]));
        uint index_8 = index_7 + _S125;
        uint _S126 = __ldg(&frame_3->page_count_0);
        earlier_0 = earlier_0 + _S126;
        index_7 = index_8;
    }
    uint entry_0 = entries_0.visible_clusters_0 + 2U * index_7;
    uint _S127 = __ldg((&(culled_1)[entry_0]));
    uint _S128 = __ldg((&(culled_1)[entry_0 + 1U]));
    Cluster_0 cluster_0 = Cluster_x24init_0(_S127, _S128, 0.0f, 0U, 0U);
    Cluster_0 cluster_1;
    if((cluster_0.instance_0) == 4294967295U)
    {
        cluster_1 = read_cluster_0(scene_0, entries_0.cut_0 + cluster_0.words_1 * 5U);
    }
    else
    {
        cluster_1 = cluster_0;
    }
    Cluster_0 _S129 = cluster_1;
    Placement_0 placement_2 = placement_of_0(instances_4, cluster_1.instance_0);
    View_0 view_3 = view_of_0(instances_4, cluster_1.instance_0);
    StoredSplat_0 splat_2 = StoredSplat_x24init_0(page_3, cluster_1.words_1 + _S121);
    StoredSplat_0 _S130 = splat_2;
    float3  _S131 = StoredSplat_position_0(&_S130);
    Triple_0 _S132 = view_3.eye_0;
    float3  _S133 = vector_of_0(&_S132);
    float3  offset_2 = _S131 - _S133;
    Triple_0 _S134 = view_3.row_x_0;
    float3  _S135 = vector_of_0(&_S134);
    Triple_0 _S136 = view_3.row_y_0;
    float3  _S137 = vector_of_0(&_S136);
    Triple_0 _S138 = view_3.row_z_0;
    float3  _S139 = vector_of_0(&_S138);
    float _S140 = dot_1(offset_2, _S135) + view_3.shift_0.x_18;
    float _S141 = dot_1(offset_2, _S137) + view_3.shift_0.y_6;
    float2  sideways_0 = make_float2 (_S140, _S141);
    float depth_1 = dot_1(offset_2, _S139) + view_3.shift_0.z_0;
    bool _S142 = (view_3.spherical_0) != 0.0f;
    if(_S142)
    {
        is_drawn_0 = true;
    }
    else
    {
        uint _S143 = __ldg(&frame_3->orders_by_distance_0);
        is_drawn_0 = _S143 != 0U;
    }
    float order_0;
    if(is_drawn_0)
    {
        View_0 _S144 = view_3;
        float _S145 = distance_of_0(offset_2, &_S144);
        order_0 = _S145;
    }
    else
    {
        order_0 = depth_1;
    }
    if(_S142)
    {
        is_drawn_0 = depth_1 > 0.0f;
    }
    else
    {
        is_drawn_0 = false;
    }
    float depth_2;
    if(is_drawn_0)
    {
        depth_2 = order_0;
    }
    else
    {
        depth_2 = depth_1;
    }
    StoredSplat_0 _S146 = splat_2;
    uint _S147 = StoredSplat_bits_0(&_S146, 7U);
    if(!is_clear_0(_S147))
    {
        is_drawn_0 = is_finite_0((F32_asuint((depth_2))));
    }
    else
    {
        is_drawn_0 = false;
    }
    bool _S148;
    if(!is_drawn_0)
    {
        _S148 = true;
    }
    else
    {
        _S148 = depth_2 < (view_3.near_0);
    }
    if(_S148)
    {
        _S148 = true;
    }
    else
    {
        _S148 = depth_2 > (view_3.far_0);
    }
    if(_S148)
    {
        uint _S149 = footprint_index_0(0U, slot_1, frame_3);
        *(&(footprints_0)[_S149]) = 65535U;
        sign_receipt_0(_S121, blockIdx, receipts_1);
        return;
    }
    StoredSplat_0 _S150 = splat_2;
    uint _S151 = StoredSplat_bits_0(&_S150, 7U);
    float log_opacity_2 = log_opacity_in_0(_S151) + view_3.log_opacity_0 + cluster_1.fade_0;
    float log_opacity_3;
    if((placement_2.crop_count_0) != 0U)
    {
        Placement_0 _S152 = placement_2;
        float _S153 = crop_weight_0(instances_4, &_S152, offset_2);
        float log_opacity_4 = log_opacity_2 + (F32_log2(((F32_max((_S153), (1.00000000317107685e-30f))))));
        is_drawn_0 = _S153 > 0.0f;
        log_opacity_3 = log_opacity_4;
    }
    else
    {
        log_opacity_3 = log_opacity_2;
    }
    StoredSplat_0 _S154 = splat_2;
    float3  _S155 = StoredSplat_triple_0(&_S154, 3U);
    StoredSplat_0 _S156 = splat_2;
    float3  _S157 = StoredSplat_triple_0(&_S156, 5U);
    float3  right_1 = shape_along_0(_S155, _S157, _S135);
    float3  below_0 = shape_along_0(_S155, _S157, _S137);
    float3  deep_1 = shape_along_0(_S155, _S157, _S139);
    int2  _S158 = make_int2 (int(0));
    float2  _S159 = make_float2 ((float)_S158.x, (float)_S158.y);
    Triple_0 _S160 = view_3.forward_0;
    float3  _S161 = vector_of_0(&_S160);
    float2  least_0 = make_float2 (view_3.min_tan_x_0, view_3.min_tan_y_0);
    float2  greatest_0 = make_float2 (view_3.max_tan_x_0, view_3.max_tan_y_0);
    float zoom_1;
    float2  sideways_1;
    float2  clamped_0;
    float2  tangents_0;
    float3  deep_2;
    float3  direction_1;
    float3  right_2;
    float3  below_1;
    if(_S142)
    {
        float2  ray_0 = clamp_1(sideways_0, least_0 * make_float2 (depth_1), greatest_0 * make_float2 (depth_1)) / make_float2 (depth_1);
        float2  aside_0 = sideways_0 - ray_0 * make_float2 (depth_1);
        float3  radial_0 = (right_1 * make_float3 (_S140) + below_0 * make_float3 (_S141) + deep_1 * make_float3 (depth_1)) / make_float3 (depth_2);
        float facing_0 = (dot_0(sideways_0, ray_0) + depth_1) / depth_2;
        float zoom_2 = facing_0 / depth_2;
        float3  right_3 = right_1 - (deep_1 * make_float3 (ray_0.x) + radial_0 * make_float3 (aside_0.x / depth_2));
        float3  below_2 = below_0 - (deep_1 * make_float3 (ray_0.y) + radial_0 * make_float3 (aside_0.y / depth_2));
        float3  _S162 = radial_0 / make_float3 (facing_0 * facing_0);
        float2  _S163 = ray_0 / make_float2 (zoom_2) + aside_0;
        zoom_1 = zoom_2;
        sideways_1 = _S163;
        deep_2 = _S162;
        clamped_0 = _S159;
        tangents_0 = _S159;
        direction_1 = offset_2;
        right_2 = right_3;
        below_1 = below_2;
    }
    else
    {
        if((view_3.orthographic_1) == 0.0f)
        {
            float zoom_3 = 1.0f / depth_2;
            float2  tangents_1 = sideways_0 * make_float2 (zoom_3);
            float2  _S164 = clamp_1(tangents_1, least_0, greatest_0);
            zoom_1 = zoom_3;
            sideways_1 = _S164;
            clamped_0 = tangents_1;
            deep_2 = offset_2;
        }
        else
        {
            zoom_1 = 1.0f;
            sideways_1 = _S159;
            clamped_0 = _S159;
            deep_2 = _S161;
        }
        float2  _S165 = sideways_1;
        float2  _S166 = clamped_0;
        float3  _S167 = deep_2;
        sideways_1 = sideways_0;
        deep_2 = deep_1;
        clamped_0 = _S165;
        tangents_0 = _S166;
        direction_1 = _S167;
        right_2 = right_1;
        below_1 = below_0;
    }
    bool _S168 = (view_3.smooth_0) != 0.0f;
    float blur_3;
    if(_S168)
    {
        StoredSplat_0 _S169 = splat_2;
        View_0 _S170 = view_3;
        float _S171 = trained_blur_0(&_S169, placement_2.rows_0, &_S170, zoom_1);
        blur_3 = _S171;
    }
    else
    {
        blur_3 = view_3.blur_0;
    }
    float2  pixels_per_unit_0 = make_float2 (zoom_1) * make_float2 (view_3.fx_0, view_3.fy_0);
    float2  centre_0 = sideways_1 * pixels_per_unit_0 + make_float2 (view_3.cx_0, view_3.cy_0);
    float _S172 = pixels_per_unit_0.x;
    float3  across_2 = (right_2 - deep_2 * make_float3 (clamped_0.x)) * make_float3 (_S172);
    float _S173 = pixels_per_unit_0.y;
    float3  down_2 = (below_1 - deep_2 * make_float3 (clamped_0.y)) * make_float3 (_S173);
    float determinant_1 = determinant_of_0(across_2, down_2, blur_3);
    if(is_drawn_0)
    {
        is_drawn_0 = is_finite_0((F32_asuint((determinant_1))));
    }
    else
    {
        is_drawn_0 = false;
    }
    if(is_drawn_0)
    {
        is_drawn_0 = is_finite_0((F32_asuint((centre_0.x))));
    }
    else
    {
        is_drawn_0 = false;
    }
    if(is_drawn_0)
    {
        is_drawn_0 = is_finite_0((F32_asuint((centre_0.y))));
    }
    else
    {
        is_drawn_0 = false;
    }
    StoredSplat_0 _S174 = splat_2;
    uint _S175 = StoredSplat_bits_0(&_S174, 8U);
    int source_0 = int(_S175);
    if((view_3.antialiased_0) != 0.0f)
    {
        log_opacity_3 = log_opacity_3 + 0.5f * (F32_log2(((F32_max((determinant_of_0(across_2, down_2, 0.0f) / (F32_max((determinant_1), (1.00000000317107685e-30f)))), (1.00000000317107685e-30f))))));
    }
    else
    {
        if(source_0 < int(0))
        {
            log_opacity_3 = log_opacity_3 + (F32_log2((1.0f + ((F32_exp2((float(uint(~source_0) / 64U) / 64.0f))) - 1.0f) * blur_3 * (F32_rsqrt(((F32_max((determinant_1), (1.00000000317107685e-30f)))))))));
        }
    }
    float determinant_2;
    if(_S168)
    {
        float _S176 = (F32_max((blur_3), (view_3.least_blur_0)));
        float spread_determinant_1 = determinant_of_0(across_2, down_2, _S176);
        float _S177 = spread_0(log_opacity_3, determinant_1, spread_determinant_1);
        blur_3 = _S176;
        determinant_2 = spread_determinant_1;
        log_opacity_3 = _S177;
    }
    else
    {
        determinant_2 = determinant_1;
    }
    float2  variances_0 = make_float2 (dot_1(across_2, across_2), dot_1(down_2, down_2)) + make_float2 (blur_3);
    float sigmas_squared_0 = (log_opacity_3 - -7.99435329437255859f) / 0.72134751081466675f;
    float2  reach_0 = sqrt_0(make_float2 ((F32_max((sigmas_squared_0), (0.0f)))) * variances_0);
    float2  size_0 = make_float2 (view_3.width_1, view_3.height_1);
    float2  first_0 = ceil_0(clamp_1(centre_0 - reach_0 - make_float2 (0.5f), _S159, size_0));
    float2  end_0 = floor_1(clamp_1(centre_0 + reach_0 + make_float2 (0.5f), _S159, size_0));
    if(is_drawn_0)
    {
        is_drawn_0 = sigmas_squared_0 >= 0.0f;
    }
    else
    {
        is_drawn_0 = false;
    }
    if(is_drawn_0)
    {
        is_drawn_0 = (first_0.x) < (end_0.x);
    }
    else
    {
        is_drawn_0 = false;
    }
    if(is_drawn_0)
    {
        is_drawn_0 = (first_0.y) < (end_0.y);
    }
    else
    {
        is_drawn_0 = false;
    }
    if(!is_drawn_0)
    {
        uint _S178 = footprint_index_0(0U, slot_1, frame_3);
        *(&(footprints_0)[_S178]) = 65535U;
        sign_receipt_0(_S121, blockIdx, receipts_1);
        return;
    }
    if(source_0 < int(0))
    {
        earlier_0 = cluster_1.node_0 * 64U + _S121;
    }
    else
    {
        earlier_0 = uint(source_0);
    }
    uint rank_0 = placement_2.first_rank_0 + earlier_0;
    uint _S179 = footprint_index_0(0U, slot_1, frame_3);
    uint * _S180 = (&(footprints_0)[_S179]);
    uint2  _S181 = make_uint2 ((uint)first_0.x, (uint)first_0.y);
    uint _S182 = cell_of_0(_S181, frame_3);
    float2  _S183 = end_0 - make_float2 (1.0f);
    uint2  _S184 = make_uint2 ((uint)_S183.x, (uint)_S183.y);
    uint _S185 = cell_of_0(_S184, frame_3);
    *_S180 = _S182 | (_S185 << int(16));
    uint _S186 = footprint_index_0(1U, slot_1, frame_3);
    *(&(footprints_0)[_S186]) = depth_key_of_0(order_0);
    uint _S187 = __ldg(&frame_3->depth_row_0);
    if(_S187 != 1U)
    {
        uint _S188 = __ldg(&frame_3->depth_row_0);
        uint _S189 = footprint_index_0(_S188, slot_1, frame_3);
        *(&(footprints_0)[_S189]) = depth_key_of_0(depth_2);
    }
    uint _S190 = footprint_index_0(2U, slot_1, frame_3);
    *(&(footprints_0)[_S190]) = rank_0;
    uint _S191 = __ldg(&frame_3->has_limits_0);
    if(_S191 != 0U)
    {
        float2  slopes_0 = nearness_slopes_0((right_2 - deep_2 * make_float3 (tangents_0.x)) * make_float3 (_S172), (below_1 - deep_2 * make_float3 (tangents_0.y)) * make_float3 (_S173), deep_2 * make_float3 (- zoom_1 * zoom_1), blur_3);
        uint _S192 = footprint_index_0(3U, slot_1, frame_3);
        *(&(footprints_0)[_S192]) = (F32_asuint((slopes_0.x)));
        uint _S193 = footprint_index_0(4U, slot_1, frame_3);
        *(&(footprints_0)[_S193]) = (F32_asuint((slopes_0.y)));
    }
    uint _S194 = __ldg(&frame_3->budget_0);
    if(_S194 != 4294967295U)
    {
        float importance_0 = (F32_exp2((log_opacity_3))) * (F32_min(((F32_sqrt((determinant_2)))), (view_3.width_1 * view_3.height_1)));
        uint _S195 = __ldg(&frame_3->importance_row_0);
        uint _S196 = footprint_index_0(_S195, slot_1, frame_3);
        *(&(footprints_0)[_S196]) = ~(F32_asuint((importance_0)));
    }
    float _S197 = variances_0.y;
    float ux_0 = 0.84932178258895874f * (F32_sqrt((_S197 / determinant_2)));
    *(&(ellipses_0)[slot_1]) = make_float4 (centre_0.x, centre_0.y, ux_0, - ux_0 * dot_1(across_2, down_2) / _S197);
    uint _S198 = __ldg(&frame_3->sh_degree_0);
    StoredSplat_0 _S199 = splat_2;
    float3  _S200 = colour_of_0(&_S199, placement_2.rows_0, _S198, direction_1);
    float3  colour_1;
    if((view_3.graded_0) != 0.0f)
    {
        View_0 _S201 = view_of_0(instances_4, _S129.instance_0);
        float3  _S202 = graded_1(_S200, &_S201);
        colour_1 = _S202;
    }
    else
    {
        colour_1 = _S200;
    }
    *(&(falloffs_0)[slot_1]) = make_uint4 ((F32_asuint((0.84932178258895874f * (F32_rsqrt((_S197)))))), (F32_asuint((log_opacity_3))), encode_triple_0(min_1(colour_1, make_float3 (3.00000000549775576e+38f))).x, encode_triple_0(min_1(colour_1, make_float3 (3.00000000549775576e+38f))).y);
    sign_receipt_0(_S121, blockIdx, receipts_1);
    return;
}

