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

__device__ float3  min_1(float3  x_2, float3  y_2)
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
        *_slang_vector_get_element_ptr(&result_2, i_2) = (F32_min((_slang_vector_get_element(x_2, i_2)), (_slang_vector_get_element(y_2, i_2))));
        i_2 = i_2 + int(1);
    }
    return result_2;
}

__device__ float4  asfloat_0(uint4  x_3)
{
    float4  result_3;
    int i_3 = int(0);
    for(;;)
    {
        if(i_3 < int(4))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_3, i_3) = (U32_asfloat((_slang_vector_get_element(x_3, i_3))));
        i_3 = i_3 + int(1);
    }
    return result_3;
}

__device__ float3  max_1(float3  x_4, float3  y_3)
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
        *_slang_vector_get_element_ptr(&result_4, i_4) = (F32_max((_slang_vector_get_element(x_4, i_4)), (_slang_vector_get_element(y_3, i_4))));
        i_4 = i_4 + int(1);
    }
    return result_4;
}

__device__ float2  clamp_0(float2  x_5, float2  minBound_0, float2  maxBound_0)
{
    return min_0(max_0(x_5, minBound_0), maxBound_0);
}

__device__ float dot_0(float3  x_6, float3  y_4)
{
    int i_5 = int(0);
    float result_5 = 0.0f;
    for(;;)
    {
        if(i_5 < int(3))
        {
        }
        else
        {
            break;
        }
        float result_6 = result_5 + _slang_vector_get_element(x_6, i_5) * _slang_vector_get_element(y_4, i_5);
        i_5 = i_5 + int(1);
        result_5 = result_6;
    }
    return result_5;
}

__device__ float length_0(float3  x_7)
{
    return (F32_sqrt((dot_0(x_7, x_7))));
}

__device__ float3  abs_0(float3  x_8)
{
    float3  result_7;
    int i_6 = int(0);
    for(;;)
    {
        if(i_6 < int(3))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_7, i_6) = (F32_abs((_slang_vector_get_element(x_8, i_6))));
        i_6 = i_6 + int(1);
    }
    return result_7;
}

struct Eight_0
{
    float a_0;
    float b_0;
    float c_0;
    float d_0;
    float e_0;
    float f_0;
    float g_0;
    float h_0;
};

__device__ Eight_0 Eight_x24init_0(float a_1, float b_1, float c_1, float d_1, float e_1, float f_1, float g_1, float h_1)
{
    Eight_0 _S1;
    (&_S1)->a_0 = a_1;
    (&_S1)->b_0 = b_1;
    (&_S1)->c_0 = c_1;
    (&_S1)->d_0 = d_1;
    (&_S1)->e_0 = e_1;
    (&_S1)->f_0 = f_1;
    (&_S1)->g_0 = g_1;
    (&_S1)->h_0 = h_1;
    return _S1;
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
    Turn_0 _S2;
    uint _S3 = frame_0->page_count_0;
    uint _S4 = turn_0 / frame_0->page_count_0;
    (&_S2)->slab_0 = _S4;
    uint _S5 = turn_0 % _S3;
    (&_S2)->page_0 = _S5;
    return _S2;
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
    uint _S6 = __ldg((&(words_0)[at_0]));
    (&item_0)->parts_0 = _S6;
    uint _S7 = __ldg((&(words_0)[at_0 + 1U]));
    (&item_0)->part_count_0 = _S7;
    uint _S8 = __ldg((&(words_0)[at_0 + 2U]));
    (&item_0)->whole_count_0 = _S8;
    uint _S9 = __ldg((&(words_0)[at_0 + 3U]));
    (&item_0)->cut_0 = _S9;
    uint _S10 = __ldg((&(words_0)[at_0 + 4U]));
    (&item_0)->cut_count_0 = _S10;
    uint _S11 = __ldg((&(words_0)[at_0 + 5U]));
    (&item_0)->visible_clusters_0 = _S11;
    return item_0;
}

__device__ uint group_index_0(uint3  group_id_0)
{
    return group_id_0.y * 32768U + group_id_0.x;
}

__device__ void sign_receipt_0(uint thread_0, uint3  group_id_1, RWStructuredBuffer<uint> receipts_0)
{
    if(thread_0 == 0U)
    {
        uint _S12 = atomicAdd((&(receipts_0)[group_id_1.x % 64U]), 1U);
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

__device__ Cluster_0 read_cluster_0(StructuredBuffer<uint> words_2, uint at_1)
{
    Cluster_0 item_1;
    uint _S13 = __ldg((&(words_2)[at_1]));
    (&item_1)->words_1 = _S13;
    uint _S14 = __ldg((&(words_2)[at_1 + 1U]));
    (&item_1)->instance_0 = _S14;
    uint _S15 = __ldg((&(words_2)[at_1 + 2U]));
    (&item_1)->fade_0 = (U32_asfloat((_S15)));
    uint _S16 = __ldg((&(words_2)[at_1 + 3U]));
    (&item_1)->node_0 = _S16;
    uint _S17 = __ldg((&(words_2)[at_1 + 4U]));
    (&item_1)->splat_count_0 = _S17;
    return item_1;
}

struct Placement_0
{
    uint first_rank_0;
    uint rows_0;
    uint crops_0;
    uint crop_count_0;
};

__device__ Placement_0 read_placement_0(StructuredBuffer<uint4 > words_3, uint at_2)
{
    uint4  _S18 = __ldg((&(words_3)[at_2]));
    Placement_0 item_2;
    (&item_2)->first_rank_0 = _S18.x;
    (&item_2)->rows_0 = _S18.y;
    (&item_2)->crops_0 = _S18.z;
    (&item_2)->crop_count_0 = _S18.w;
    return item_2;
}

__device__ Placement_0 placement_of_0(StructuredBuffer<uint4 > instances_0, uint index_0)
{
    return read_placement_0(instances_0, index_0 * 17U + 16U);
}

struct Part_0
{
    uint first_cluster_0;
    uint instance_1;
    uint words_4;
    uint bounds_0;
    uint splat_count_1;
};

__device__ Part_0 read_part_0(StructuredBuffer<uint> words_5, uint at_3)
{
    Part_0 item_3;
    uint _S19 = __ldg((&(words_5)[at_3]));
    (&item_3)->first_cluster_0 = _S19;
    uint _S20 = __ldg((&(words_5)[at_3 + 1U]));
    (&item_3)->instance_1 = _S20;
    uint _S21 = __ldg((&(words_5)[at_3 + 2U]));
    (&item_3)->words_4 = _S21;
    uint _S22 = __ldg((&(words_5)[at_3 + 3U]));
    (&item_3)->bounds_0 = _S22;
    uint _S23 = __ldg((&(words_5)[at_3 + 4U]));
    (&item_3)->splat_count_1 = _S23;
    return item_3;
}

__device__ Part_0 part_of_0(uint cluster_0, Page_0 * entries_0, StructuredBuffer<uint> scene_0)
{
    uint _S24 = entries_0->part_count_0 - 1U;
    uint low_0 = 0U;
    uint high_0 = _S24;
    for(;;)
    {
        if(low_0 < high_0)
        {
        }
        else
        {
            break;
        }
        uint middle_0 = (low_0 + high_0 + 1U) / 2U;
        if((read_part_0(scene_0, entries_0->parts_0 + middle_0 * 5U).first_cluster_0) <= cluster_0)
        {
            low_0 = middle_0;
        }
        else
        {
            high_0 = middle_0 - 1U;
        }
    }
    return read_part_0(scene_0, entries_0->parts_0 + low_0 * 5U);
}

__device__ bool is_finite_0(uint float_bits_0)
{
    return (float_bits_0 & 2139095040U) != 2139095040U;
}

struct Triple_0
{
    float x_9;
    float y_5;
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

__device__ View_0 read_view_0(StructuredBuffer<uint4 > words_6, uint at_4)
{
    uint4  _S25 = __ldg((&(words_6)[at_4]));
    uint4  _S26 = __ldg((&(words_6)[at_4 + 1U]));
    uint4  _S27 = __ldg((&(words_6)[at_4 + 2U]));
    uint4  _S28 = __ldg((&(words_6)[at_4 + 3U]));
    uint4  _S29 = __ldg((&(words_6)[at_4 + 4U]));
    uint4  _S30 = __ldg((&(words_6)[at_4 + 5U]));
    uint4  _S31 = __ldg((&(words_6)[at_4 + 6U]));
    uint4  _S32 = __ldg((&(words_6)[at_4 + 7U]));
    uint4  _S33 = __ldg((&(words_6)[at_4 + 8U]));
    uint4  _S34 = __ldg((&(words_6)[at_4 + 9U]));
    uint4  _S35 = __ldg((&(words_6)[at_4 + 10U]));
    uint4  _S36 = __ldg((&(words_6)[at_4 + 11U]));
    uint4  _S37 = __ldg((&(words_6)[at_4 + 12U]));
    uint4  _S38 = __ldg((&(words_6)[at_4 + 13U]));
    uint4  _S39 = __ldg((&(words_6)[at_4 + 14U]));
    uint4  _S40 = __ldg((&(words_6)[at_4 + 15U]));
    View_0 item_4;
    (&(&item_4)->eye_0)->x_9 = (U32_asfloat((_S25.x)));
    (&(&item_4)->eye_0)->y_5 = (U32_asfloat((_S25.y)));
    (&(&item_4)->eye_0)->z_0 = (U32_asfloat((_S25.z)));
    (&(&item_4)->row_x_0)->x_9 = (U32_asfloat((_S25.w)));
    (&(&item_4)->row_x_0)->y_5 = (U32_asfloat((_S26.x)));
    (&(&item_4)->row_x_0)->z_0 = (U32_asfloat((_S26.y)));
    (&(&item_4)->row_y_0)->x_9 = (U32_asfloat((_S26.z)));
    (&(&item_4)->row_y_0)->y_5 = (U32_asfloat((_S26.w)));
    (&(&item_4)->row_y_0)->z_0 = (U32_asfloat((_S27.x)));
    (&(&item_4)->row_z_0)->x_9 = (U32_asfloat((_S27.y)));
    (&(&item_4)->row_z_0)->y_5 = (U32_asfloat((_S27.z)));
    (&(&item_4)->row_z_0)->z_0 = (U32_asfloat((_S27.w)));
    (&(&item_4)->shift_0)->x_9 = (U32_asfloat((_S28.x)));
    (&(&item_4)->shift_0)->y_5 = (U32_asfloat((_S28.y)));
    (&(&item_4)->shift_0)->z_0 = (U32_asfloat((_S28.z)));
    (&(&item_4)->forward_0)->x_9 = (U32_asfloat((_S28.w)));
    (&(&item_4)->forward_0)->y_5 = (U32_asfloat((_S29.x)));
    (&(&item_4)->forward_0)->z_0 = (U32_asfloat((_S29.y)));
    (&(&item_4)->to_red_0)->x_9 = (U32_asfloat((_S29.z)));
    (&(&item_4)->to_red_0)->y_5 = (U32_asfloat((_S29.w)));
    (&(&item_4)->to_red_0)->z_0 = (U32_asfloat((_S30.x)));
    (&(&item_4)->to_green_0)->x_9 = (U32_asfloat((_S30.y)));
    (&(&item_4)->to_green_0)->y_5 = (U32_asfloat((_S30.z)));
    (&(&item_4)->to_green_0)->z_0 = (U32_asfloat((_S30.w)));
    (&(&item_4)->to_blue_0)->x_9 = (U32_asfloat((_S31.x)));
    (&(&item_4)->to_blue_0)->y_5 = (U32_asfloat((_S31.y)));
    (&(&item_4)->to_blue_0)->z_0 = (U32_asfloat((_S31.z)));
    (&(&item_4)->glow_0)->x_9 = (U32_asfloat((_S31.w)));
    (&(&item_4)->glow_0)->y_5 = (U32_asfloat((_S32.x)));
    (&(&item_4)->glow_0)->z_0 = (U32_asfloat((_S32.y)));
    (&(&item_4)->world_x_0)->x_9 = (U32_asfloat((_S32.z)));
    (&(&item_4)->world_x_0)->y_5 = (U32_asfloat((_S32.w)));
    (&(&item_4)->world_x_0)->z_0 = (U32_asfloat((_S33.x)));
    (&(&item_4)->world_y_0)->x_9 = (U32_asfloat((_S33.y)));
    (&(&item_4)->world_y_0)->y_5 = (U32_asfloat((_S33.z)));
    (&(&item_4)->world_y_0)->z_0 = (U32_asfloat((_S33.w)));
    (&(&item_4)->world_z_0)->x_9 = (U32_asfloat((_S34.x)));
    (&(&item_4)->world_z_0)->y_5 = (U32_asfloat((_S34.y)));
    (&(&item_4)->world_z_0)->z_0 = (U32_asfloat((_S34.z)));
    (&item_4)->fx_0 = (U32_asfloat((_S34.w)));
    (&item_4)->fy_0 = (U32_asfloat((_S35.x)));
    (&item_4)->cx_0 = (U32_asfloat((_S35.y)));
    (&item_4)->cy_0 = (U32_asfloat((_S35.z)));
    (&item_4)->near_0 = (U32_asfloat((_S35.w)));
    (&item_4)->far_0 = (U32_asfloat((_S36.x)));
    (&item_4)->width_1 = (U32_asfloat((_S36.y)));
    (&item_4)->height_1 = (U32_asfloat((_S36.z)));
    (&item_4)->min_tan_x_0 = (U32_asfloat((_S36.w)));
    (&item_4)->max_tan_x_0 = (U32_asfloat((_S37.x)));
    (&item_4)->min_tan_y_0 = (U32_asfloat((_S37.y)));
    (&item_4)->max_tan_y_0 = (U32_asfloat((_S37.z)));
    (&item_4)->orthographic_1 = (U32_asfloat((_S37.w)));
    (&item_4)->spherical_0 = (U32_asfloat((_S38.x)));
    (&item_4)->blur_0 = (U32_asfloat((_S38.y)));
    (&item_4)->antialiased_0 = (U32_asfloat((_S38.z)));
    (&item_4)->graded_0 = (U32_asfloat((_S38.w)));
    (&item_4)->log_opacity_0 = (U32_asfloat((_S39.x)));
    (&item_4)->smooth_0 = (U32_asfloat((_S39.y)));
    (&item_4)->least_blur_0 = (U32_asfloat((_S39.z)));
    (&item_4)->training_size_0 = (U32_asfloat((_S39.w)));
    (&item_4)->training_angle_0 = (U32_asfloat((_S40.x)));
    (&item_4)->pixels_per_size_0 = (U32_asfloat((_S40.y)));
    (&item_4)->pixels_per_angle_0 = (U32_asfloat((_S40.z)));
    return item_4;
}

__device__ View_0 view_of_0(StructuredBuffer<uint4 > instances_1, uint index_1)
{
    return read_view_0(instances_1, index_1 * 17U);
}

struct Reach_0
{
    bool misses_picture_0;
    uint2  first_0;
    uint2  last_0;
    uint least_key_0;
    float nearness_0;
};

__device__ Reach_0 Reach_x24init_0(View_0 * view_0)
{
    Reach_0 _S41;
    (&_S41)->misses_picture_0 = false;
    int2  _S42 = make_int2 (int(0));
    uint2  _S43 = make_uint2 ((uint)_S42.x, (uint)_S42.y);
    (&_S41)->first_0 = _S43;
    (&_S41)->last_0 = make_uint2 (uint(view_0->width_1), uint(view_0->height_1)) - make_uint2 (1U);
    (&_S41)->least_key_0 = 0U;
    (&_S41)->nearness_0 = 3.00000000549775576e+38f;
    return _S41;
}

__device__ float3  vector_of_0(Triple_0 * triple_0)
{
    return make_float3 (triple_0->x_9, triple_0->y_5, triple_0->z_0);
}

struct Bounds_0
{
    float3  middle_1;
    float3  half_size_0;
    float reach_0;
    float blur_reach_0;
};

__device__ Bounds_0 Bounds_x24init_0(Eight_0 * numbers_0, View_0 * view_1)
{
    Bounds_0 _S44;
    float3  _S45 = make_float3 (numbers_0->a_0, numbers_0->b_0, numbers_0->c_0);
    float3  _S46 = vector_of_0(&view_1->eye_0);
    float3  _S47 = _S45 - _S46;
    (&_S44)->middle_1 = _S47;
    int3  _S48 = make_int3 (int(1));
    float3  _S49 = make_float3 ((float)_S48.x, (float)_S48.y, (float)_S48.z);
    (&_S44)->half_size_0 = make_float3 (numbers_0->d_0, numbers_0->e_0, numbers_0->f_0) * make_float3 (1.00001001358032227f) + make_float3 (0.00000999999974738f * dot_0(abs_0(_S47), _S49));
    float growth_0 = (F32_sqrt((1.0f + (F32_max((view_1->log_opacity_0), (0.0f))) / 0.72134751081466675f)));
    (&_S44)->reach_0 = numbers_0->g_0 * (growth_0 + 0.00000999999974738f);
    (&_S44)->blur_reach_0 = numbers_0->h_0 * growth_0 * (F32_sqrt((view_1->blur_0))) + 1.0f;
    return _S44;
}

struct Lens_0
{
    float3  row_0;
    float shift_1;
    float focal_0;
    float centre_0;
    float size_0;
    float least_tangent_0;
    float most_tangent_0;
};

__device__ Lens_0 Lens_x24init_0(float3  row_1, float shift_2, float focal_1, float centre_1, float size_1, float least_tangent_1, float most_tangent_1)
{
    Lens_0 _S50;
    (&_S50)->row_0 = row_1;
    (&_S50)->shift_1 = shift_2;
    (&_S50)->focal_0 = focal_1;
    (&_S50)->centre_0 = centre_1;
    (&_S50)->size_0 = size_1;
    (&_S50)->least_tangent_0 = least_tangent_1;
    (&_S50)->most_tangent_0 = most_tangent_1;
    return _S50;
}

struct Range_0
{
    bool is_beside_0;
    bool is_linear_0;
    uint first_1;
    uint last_1;
};

__device__ Range_0 Range_x24init_0(bool is_beside_1, bool is_linear_1, uint first_2, uint last_2)
{
    Range_0 _S51;
    (&_S51)->is_beside_0 = is_beside_1;
    (&_S51)->is_linear_0 = is_linear_1;
    (&_S51)->first_1 = first_2;
    (&_S51)->last_1 = last_2;
    return _S51;
}

__device__ float Bounds_extent_0(Bounds_0 * this_0, float3  row_2)
{
    return dot_0(abs_0(row_2), this_0->half_size_0);
}

__device__ Range_0 Bounds_range_along_0(Bounds_0 * this_1, Lens_0 * lens_0, View_0 * view_2)
{
    float3  _S52 = lens_0->row_0;
    float3  _S53 = vector_of_0(&view_2->row_z_0);
    float3  _S54 = this_1->middle_1;
    float x_10 = dot_0(this_1->middle_1, _S52) + lens_0->shift_1;
    Range_0 range_0 = Range_x24init_0(false, true, 0U, 0U);
    bool _S55;
    float2  pixels_0;
    if((view_2->orthographic_1) != 0.0f)
    {
        float2  _S56 = make_float2 (-1.0f, 1.0f);
        float _S57 = Bounds_extent_0(this_1, _S52);
        float2  pixels_1 = (make_float2 (x_10) + _S56 * make_float2 (_S57 + this_1->reach_0 * length_0(_S52))) * make_float2 (lens_0->focal_0) + make_float2 (lens_0->centre_0);
        float _S58 = this_1->blur_reach_0;
        if((pixels_1.x - this_1->blur_reach_0) > (lens_0->size_0))
        {
            _S55 = true;
        }
        else
        {
            _S55 = (pixels_1.y + _S58) < 0.0f;
        }
        (&range_0)->is_beside_0 = _S55;
        pixels_0 = pixels_1;
    }
    else
    {
        float z_1 = dot_0(_S54, _S53) + (&view_2->shift_0)->z_0;
        float _S59 = Bounds_extent_0(this_1, _S53);
        float _S60 = this_1->reach_0;
        float _S61 = lens_0->least_tangent_0;
        float _S62 = lens_0->most_tangent_0;
        float margin_0 = this_1->reach_0 * (length_0(_S52) + (F32_max(((F32_abs((lens_0->least_tangent_0)))), ((F32_abs((lens_0->most_tangent_0)))))) * length_0(_S53));
        float _S63 = lens_0->centre_0;
        float _S64 = lens_0->focal_0;
        float left_0 = (- lens_0->centre_0 - this_1->blur_reach_0) / lens_0->focal_0;
        float right_0 = (lens_0->size_0 - lens_0->centre_0 + this_1->blur_reach_0) / lens_0->focal_0;
        float _S65 = left_0 * z_1 - x_10;
        float _S66 = Bounds_extent_0(this_1, _S52 - make_float3 (left_0) * _S53);
        if(_S65 > (margin_0 + _S66))
        {
            _S55 = true;
        }
        else
        {
            float _S67 = x_10 - right_0 * z_1;
            float _S68 = Bounds_extent_0(this_1, _S52 - make_float3 (right_0) * _S53);
            _S55 = _S67 > (margin_0 + _S68);
        }
        (&range_0)->is_beside_0 = _S55;
        float _S69 = view_2->near_0;
        float _S70 = (F32_max((z_1 - _S59), (view_2->near_0)));
        float _S71 = (F32_max((z_1 + _S59), (_S70)));
        if(z_1 > (2.0f * _S59))
        {
            _S55 = z_1 > _S69;
        }
        else
        {
            _S55 = false;
        }
        float tangent_0;
        if(_S55)
        {
            tangent_0 = x_10 / z_1;
        }
        else
        {
            tangent_0 = 0.0f;
        }
        float _S72 = x_10 - tangent_0 * z_1;
        float2  _S73 = make_float2 (-1.0f, 1.0f);
        float _S74 = Bounds_extent_0(this_1, _S52 - make_float3 (tangent_0) * _S53);
        float2  aside_0 = make_float2 (_S72) + _S73 * make_float2 (_S74);
        float _S75;
        if((aside_0.x) < 0.0f)
        {
            _S75 = _S70;
        }
        else
        {
            _S75 = _S71;
        }
        float _S76;
        if((aside_0.y) > 0.0f)
        {
            _S76 = _S70;
        }
        else
        {
            _S76 = _S71;
        }
        float2  tangents_0 = make_float2 (tangent_0) + aside_0 / make_float2 (_S75, _S76);
        if((tangents_0.x) > _S61)
        {
            _S55 = (tangents_0.y) < _S62;
        }
        else
        {
            _S55 = false;
        }
        (&range_0)->is_linear_0 = _S55;
        float2  rays_0 = clamp_0(tangents_0, make_float2 (_S61), make_float2 (_S62));
        pixels_0 = (tangents_0 + _S73 * make_float2 ((F32_max((length_0(_S52 - make_float3 (rays_0.x) * _S53)), (length_0(_S52 - make_float3 (rays_0.y) * _S53))))) * make_float2 (_S60) / make_float2 (_S70)) * make_float2 (_S64) + make_float2 (_S63);
    }
    if(!is_finite_0((F32_asuint((pixels_0.x)))))
    {
        _S55 = true;
    }
    else
    {
        _S55 = !is_finite_0((F32_asuint((pixels_0.y))));
    }
    if(_S55)
    {
        pixels_0 = make_float2 (0.0f, lens_0->size_0);
    }
    int2  _S77 = make_int2 (int(0));
    float2  _S78 = make_float2 ((float)_S77.x, (float)_S77.y);
    float2  pixels_2 = clamp_0(pixels_0 + make_float2 (- this_1->blur_reach_0, this_1->blur_reach_0), _S78, make_float2 (lens_0->size_0 - 1.0f));
    (&range_0)->first_1 = uint(pixels_2.x);
    (&range_0)->last_1 = uint(pixels_2.y);
    return range_0;
}

__device__ float2  Bounds_depths_0(Bounds_0 * this_2, View_0 * view_3)
{
    float3  _S79 = vector_of_0(&view_3->row_z_0);
    float _S80 = (&view_3->shift_0)->z_0;
    float _S81 = dot_0(this_2->middle_1, _S79) + (&view_3->shift_0)->z_0;
    float2  _S82 = make_float2 (-1.0f, 1.0f);
    float _S83 = Bounds_extent_0(this_2, _S79);
    return make_float2 (_S81) + _S82 * make_float2 (_S83 + 0.00000999999974738f * (F32_abs((_S80))));
}

__device__ float Bounds_least_distance_0(Bounds_0 * this_3, View_0 * view_4)
{
    float3  _S84 = vector_of_0(&view_4->world_x_0);
    float3  _S85 = vector_of_0(&view_4->world_y_0);
    float3  _S86 = vector_of_0(&view_4->world_z_0);
    float3  _S87 = abs_0(make_float3 (dot_0(this_3->middle_1, _S84), dot_0(this_3->middle_1, _S85), dot_0(this_3->middle_1, _S86)));
    float _S88 = Bounds_extent_0(this_3, _S84);
    float _S89 = Bounds_extent_0(this_3, _S85);
    float _S90 = Bounds_extent_0(this_3, _S86);
    int3  _S91 = make_int3 (int(0));
    float3  _S92 = make_float3 ((float)_S91.x, (float)_S91.y, (float)_S91.z);
    return length_0(max_1(_S87 - make_float3 (_S88, _S89, _S90), _S92)) * 0.99998998641967773f;
}

__device__ uint depth_key_of_0(float depth_0)
{
    uint bits_0 = (F32_asuint((depth_0)));
    uint _S93;
    if(bits_0 > 2147483648U)
    {
        _S93 = ~bits_0;
    }
    else
    {
        _S93 = bits_0 | 2147483648U;
    }
    return _S93;
}

__device__ void Reach_narrow_0(Reach_0 * this_4, Bounds_0 * bounds_1, View_0 * view_5)
{
    float3  _S94 = vector_of_0(&view_5->row_x_0);
    Lens_0 across_0 = Lens_x24init_0(_S94, (&view_5->shift_0)->x_9, view_5->fx_0, view_5->cx_0, view_5->width_1, view_5->min_tan_x_0, view_5->max_tan_x_0);
    float3  _S95 = vector_of_0(&view_5->row_y_0);
    Lens_0 down_0 = Lens_x24init_0(_S95, (&view_5->shift_0)->y_5, view_5->fy_0, view_5->cy_0, view_5->height_1, view_5->min_tan_y_0, view_5->max_tan_y_0);
    Lens_0 _S96 = across_0;
    Range_0 _S97 = Bounds_range_along_0(bounds_1, &_S96, view_5);
    Lens_0 _S98 = down_0;
    Range_0 _S99 = Bounds_range_along_0(bounds_1, &_S98, view_5);
    bool is_linear_2;
    if(_S97.is_linear_0)
    {
        is_linear_2 = _S99.is_linear_0;
    }
    else
    {
        is_linear_2 = false;
    }
    float2  _S100 = Bounds_depths_0(bounds_1, view_5);
    bool _S101;
    if(_S97.is_beside_0)
    {
        _S101 = true;
    }
    else
    {
        _S101 = _S99.is_beside_0;
    }
    if(_S101)
    {
        _S101 = true;
    }
    else
    {
        _S101 = (_S100.y) < (view_5->near_0);
    }
    if(_S101)
    {
        _S101 = true;
    }
    else
    {
        _S101 = (_S100.x) > (view_5->far_0);
    }
    this_4->misses_picture_0 = _S101;
    if(is_linear_2)
    {
        _S101 = true;
    }
    else
    {
        _S101 = (view_5->spherical_0) == 0.0f;
    }
    if(_S101)
    {
        this_4->first_0 = make_uint2 (_S97.first_1, _S99.first_1);
        this_4->last_0 = make_uint2 (_S97.last_1, _S99.last_1);
    }
    float _S102 = (F32_max((_S100.x), (view_5->near_0)));
    float _S103 = bounds_1->reach_0;
    float3  _S104 = vector_of_0(&view_5->row_z_0);
    float ahead_0 = _S103 * length_0(_S104);
    float _S105 = view_5->orthographic_1;
    float depth_1;
    if((view_5->orthographic_1) != 0.0f)
    {
        this_4->nearness_0 = ahead_0 - _S102;
        depth_1 = _S102;
    }
    else
    {
        if((view_5->spherical_0) != 0.0f)
        {
            float _S106 = Bounds_least_distance_0(bounds_1, view_5);
            depth_1 = _S106;
        }
        else
        {
            if(is_linear_2)
            {
                this_4->nearness_0 = (1.0f + ahead_0 / _S102) / _S102;
            }
            depth_1 = _S102;
        }
    }
    if((view_5->smooth_0) != 0.0f)
    {
        is_linear_2 = _S105 == 0.0f;
    }
    else
    {
        is_linear_2 = false;
    }
    if(is_linear_2)
    {
        float _S107 = Bounds_least_distance_0(bounds_1, view_5);
        depth_1 = _S107;
    }
    if(!is_finite_0((F32_asuint((this_4->nearness_0)))))
    {
        this_4->nearness_0 = 3.00000000549775576e+38f;
    }
    if(is_finite_0((F32_asuint((depth_1)))))
    {
        this_4->least_key_0 = depth_key_of_0(depth_1);
    }
    return;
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

__device__ Crop_0 Crop_x24init_0(StructuredBuffer<uint4 > instances_2, Placement_0 * placement_0, uint index_2)
{
    uint at_5 = placement_0->crops_0 + index_2 * 4U;
    Crop_0 _S108;
    uint4  _S109 = __ldg((&(instances_2)[at_5]));
    (&_S108)->row_x_1 = asfloat_0(_S109);
    uint4  _S110 = __ldg((&(instances_2)[at_5 + 1U]));
    (&_S108)->row_y_1 = asfloat_0(_S110);
    uint4  _S111 = __ldg((&(instances_2)[at_5 + 2U]));
    (&_S108)->row_z_1 = asfloat_0(_S111);
    uint4  _S112 = __ldg((&(instances_2)[at_5 + 3U]));
    float4  rest_0 = asfloat_0(_S112);
    (&_S108)->is_sphere_0 = rest_0.x != 0.0f;
    (&_S108)->keeps_inside_0 = rest_0.y != 0.0f;
    (&_S108)->hardness_0 = rest_0.z;
    return _S108;
}

__device__ float3  Crop_place_of_0(Crop_0 * this_5, float3  point_0)
{
    return make_float3 (dot_0(point_0, float3 {this_5->row_x_1.x, this_5->row_x_1.y, this_5->row_x_1.z}) + this_5->row_x_1.w, dot_0(point_0, float3 {this_5->row_y_1.x, this_5->row_y_1.y, this_5->row_y_1.z}) + this_5->row_y_1.w, dot_0(point_0, float3 {this_5->row_z_1.x, this_5->row_z_1.y, this_5->row_z_1.z}) + this_5->row_z_1.w);
}

__device__ float Crop_radius_of_0(Crop_0 * this_6, float3  place_0)
{
    int3  _S113 = make_int3 (int(2));
    float3  _S114 = make_float3 ((float)_S113.x, (float)_S113.y, (float)_S113.z);
    float3  distances_0 = min_1(abs_0(place_0), _S114);
    float _S115;
    if(this_6->is_sphere_0)
    {
        _S115 = length_0(distances_0);
    }
    else
    {
        _S115 = (F32_max(((F32_max((distances_0.x), (distances_0.y)))), (distances_0.z)));
    }
    return _S115;
}

__device__ bool Bounds_is_cropped_away_0(Bounds_0 * this_7, StructuredBuffer<uint4 > instances_3, Placement_0 * placement_1)
{
    bool misses_keepers_0 = true;
    bool is_removed_0 = false;
    bool has_keepers_0 = false;
    uint index_3 = 0U;
    for(;;)
    {
        if(index_3 < (placement_1->crop_count_0))
        {
        }
        else
        {
            break;
        }
        Crop_0 _S116 = Crop_x24init_0(instances_3, placement_1, index_3);
        Crop_0 _S117 = _S116;
        float3  _S118 = Crop_place_of_0(&_S117, this_7->middle_1);
        float3  place_1 = abs_0(_S118);
        float _S119 = Bounds_extent_0(this_7, float3 {_S116.row_x_1.x, _S116.row_x_1.y, _S116.row_x_1.z});
        float _S120 = Bounds_extent_0(this_7, float3 {_S116.row_y_1.x, _S116.row_y_1.y, _S116.row_y_1.z});
        float _S121 = Bounds_extent_0(this_7, float3 {_S116.row_z_1.x, _S116.row_z_1.y, _S116.row_z_1.z});
        float3  extents_0 = make_float3 (_S119, _S120, _S121) + make_float3 (0.00000999999974738f);
        bool _S122;
        if(_S116.keeps_inside_0)
        {
            if(misses_keepers_0)
            {
                int3  _S123 = make_int3 (int(0));
                float3  _S124 = make_float3 ((float)_S123.x, (float)_S123.y, (float)_S123.z);
                float3  _S125 = max_1(place_1 - extents_0, _S124);
                Crop_0 _S126 = _S116;
                float _S127 = Crop_radius_of_0(&_S126, _S125);
                _S122 = _S127 > 1.0f;
            }
            else
            {
                _S122 = false;
            }
            misses_keepers_0 = _S122;
            has_keepers_0 = true;
        }
        else
        {
            if(is_removed_0)
            {
                _S122 = true;
            }
            else
            {
                float3  _S128 = place_1 + extents_0;
                Crop_0 _S129 = _S116;
                float _S130 = Crop_radius_of_0(&_S129, _S128);
                _S122 = ((1.0f - _S130) * _S116.hardness_0) > 1.0f;
            }
            is_removed_0 = _S122;
        }
        index_3 = index_3 + 1U;
    }
    if(is_removed_0)
    {
        misses_keepers_0 = true;
    }
    else
    {
        if(has_keepers_0)
        {
        }
        else
        {
            misses_keepers_0 = false;
        }
    }
    return misses_keepers_0;
}

__device__ bool is_in_slab_0(uint key_0, uint slab_1, StructuredBuffer<uint> slabs_0)
{
    uint _S131 = __ldg((&(slabs_0)[slab_1]));
    bool _S132;
    if(key_0 >= _S131)
    {
        uint _S133 = __ldg((&(slabs_0)[slab_1 + 1U]));
        _S132 = key_0 < _S133;
    }
    else
    {
        _S132 = false;
    }
    return _S132;
}

__device__ uint cell_shift_0(uint level_0)
{
    return 2U + 2U * level_0;
}

__device__ uint2  largest_cells_0(FrameConstants_0 * frame_1)
{
    uint2  _S134 = (make_uint2 (frame_1->width_0, frame_1->height_0) + make_uint2 (63U)) / make_uint2 (64U);
    return _S134;
}

__device__ uint horizon_index_0(uint level_1, uint2  cell_0, FrameConstants_0 * frame_2)
{
    uint2  _S135 = largest_cells_0(frame_2);
    uint2  _S136 = _S135 * make_uint2 (16U);
    uint finer_0 = 0U;
    uint2  cells_0 = _S136;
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

__device__ bool is_hidden_0(Reach_0 * reach_1, FrameConstants_0 * frame_3, StructuredBuffer<float> horizons_0)
{
    uint2  _S137 = reach_1->last_0;
    uint2  _S138 = reach_1->first_0;
    uint2  _S139 = reach_1->last_0 - reach_1->first_0;
    uint level_2 = 0U;
    for(;;)
    {
        uint _S140 = level_2 + 1U;
        bool _S141;
        if(_S140 < 3U)
        {
            _S141 = ((U32_max((_S139.x), (_S139.y))) >> (cell_shift_0(level_2))) >= 8U;
        }
        else
        {
            _S141 = false;
        }
        if(_S141)
        {
        }
        else
        {
            break;
        }
        level_2 = _S140;
    }
    uint _S142 = cell_shift_0(level_2);
    uint2  first_3 = _S138 >> make_uint2 (_S142);
    uint2  _S143 = _S137 >> make_uint2 (_S142);
    uint y_6 = first_3.y;
    for(;;)
    {
        if(y_6 <= (_S143.y))
        {
        }
        else
        {
            break;
        }
        uint x_11 = first_3.x;
        for(;;)
        {
            if(x_11 <= (_S143.x))
            {
            }
            else
            {
                break;
            }
            uint _S144 = horizon_index_0(level_2, make_uint2 (x_11, y_6), frame_3);
            float _S145 = __ldg((&(horizons_0)[_S144]));
            if(_S145 < (F32_min((reach_1->nearness_0), (3.00000000549775576e+38f))))
            {
                return false;
            }
            x_11 = x_11 + 1U;
        }
        y_6 = y_6 + 1U;
    }
    return true;
}

extern "C" __global__ void cull_clusters(uint turn_1, FrameConstants_0* frame_4, StructuredBuffer<uint> scene_1, StructuredBuffer<uint4 > instances_4, StructuredBuffer<uint> page_1, StructuredBuffer<uint> slabs_1, StructuredBuffer<float> horizons_1, RWStructuredBuffer<uint> culled_0, RWStructuredBuffer<uint> receipts_1)
{
    uint _S146 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    Turn_0 _S147 = Turn_x24init_0(turn_1, frame_4);
    Page_0 entries_1 = read_page_0(scene_1, _S147.page_0 * 6U);
    uint candidate_0 = group_index_0(blockIdx) * 256U + _S146;
    bool is_bounded_0;
    if(candidate_0 >= (entries_1.cut_count_0 + entries_1.whole_count_0))
    {
        is_bounded_0 = true;
    }
    else
    {
        uint _S148 = *(&(culled_0)[2U]);
        is_bounded_0 = _S148 != 0U;
    }
    if(is_bounded_0)
    {
        sign_receipt_0(_S146, blockIdx, receipts_1);
        return;
    }
    uint bounds_start_0;
    uint instance_2;
    uint splats_0;
    uint2  listed_0;
    if(candidate_0 < (entries_1.cut_count_0))
    {
        Cluster_0 cluster_1 = read_cluster_0(scene_1, entries_1.cut_0 + candidate_0 * 5U);
        uint2  _S149 = make_uint2 (candidate_0, 4294967295U);
        bounds_start_0 = cluster_1.words_1 + 64U * placement_of_0(instances_4, cluster_1.instance_0).rows_0;
        instance_2 = cluster_1.instance_0;
        splats_0 = cluster_1.splat_count_0;
        listed_0 = _S149;
    }
    else
    {
        uint _S150 = candidate_0 - entries_1.cut_count_0;
        Page_0 _S151 = entries_1;
        Part_0 _S152 = part_of_0(_S150, &_S151, scene_1);
        uint cluster_2 = _S150 - _S152.first_cluster_0;
        uint _S153 = cluster_2 * 64U;
        uint _S154 = (U32_min((64U), (_S152.splat_count_1 - _S153)));
        uint2  _S155 = make_uint2 (_S152.words_4 + _S153 * placement_of_0(instances_4, _S152.instance_1).rows_0, _S152.instance_1);
        bounds_start_0 = _S152.bounds_0 + cluster_2 * 8U;
        instance_2 = _S152.instance_1;
        splats_0 = _S154;
        listed_0 = _S155;
    }
    Eight_0 numbers_1 = Eight_x24init_0(0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f);
    uint _S156 = __ldg((&(page_1)[bounds_start_0]));
    bool _S157 = is_finite_0(_S156);
    (&numbers_1)->a_0 = (U32_asfloat((_S156)));
    uint _S158 = __ldg((&(page_1)[bounds_start_0 + 1U]));
    if(_S157)
    {
        is_bounded_0 = is_finite_0(_S158);
    }
    else
    {
        is_bounded_0 = false;
    }
    float _S159 = (U32_asfloat((_S158)));
    (&numbers_1)->b_0 = _S159;
    uint _S160 = __ldg((&(page_1)[bounds_start_0 + 2U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S160);
    }
    else
    {
        is_bounded_0 = false;
    }
    float _S161 = (U32_asfloat((_S160)));
    (&numbers_1)->c_0 = _S161;
    uint _S162 = __ldg((&(page_1)[bounds_start_0 + 3U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S162);
    }
    else
    {
        is_bounded_0 = false;
    }
    float _S163 = (U32_asfloat((_S162)));
    (&numbers_1)->d_0 = _S163;
    uint _S164 = __ldg((&(page_1)[bounds_start_0 + 4U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S164);
    }
    else
    {
        is_bounded_0 = false;
    }
    float _S165 = (U32_asfloat((_S164)));
    (&numbers_1)->e_0 = _S165;
    uint _S166 = __ldg((&(page_1)[bounds_start_0 + 5U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S166);
    }
    else
    {
        is_bounded_0 = false;
    }
    float _S167 = (U32_asfloat((_S166)));
    (&numbers_1)->f_0 = _S167;
    uint _S168 = __ldg((&(page_1)[bounds_start_0 + 6U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S168);
    }
    else
    {
        is_bounded_0 = false;
    }
    float _S169 = (U32_asfloat((_S168)));
    (&numbers_1)->g_0 = _S169;
    uint _S170 = __ldg((&(page_1)[bounds_start_0 + 7U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S170);
    }
    else
    {
        is_bounded_0 = false;
    }
    float _S171 = (U32_asfloat((_S170)));
    (&numbers_1)->h_0 = _S171;
    View_0 view_6 = view_of_0(instances_4, instance_2);
    View_0 _S172 = view_6;
    Reach_0 _S173 = Reach_x24init_0(&_S172);
    Reach_0 reach_2 = _S173;
    if(is_bounded_0)
    {
        Eight_0 _S174 = numbers_1;
        View_0 _S175 = view_6;
        Bounds_0 _S176 = Bounds_x24init_0(&_S174, &_S175);
        Bounds_0 _S177 = _S176;
        View_0 _S178 = view_6;
        Reach_narrow_0(&reach_2, &_S177, &_S178);
        if((&reach_2)->misses_picture_0)
        {
            is_bounded_0 = true;
        }
        else
        {
            Placement_0 _S179 = placement_of_0(instances_4, instance_2);
            Bounds_0 _S180 = _S176;
            Placement_0 _S181 = _S179;
            bool _S182 = Bounds_is_cropped_away_0(&_S180, instances_4, &_S181);
            is_bounded_0 = _S182;
        }
        if(is_bounded_0)
        {
            sign_receipt_0(_S146, blockIdx, receipts_1);
            return;
        }
    }
    if(!is_in_slab_0((&reach_2)->least_key_0, _S147.slab_0, slabs_1))
    {
        sign_receipt_0(_S146, blockIdx, receipts_1);
        return;
    }
    uint _S183 = __ldg(&frame_4->first_hiding_slab_0);
    if((_S147.slab_0) >= _S183)
    {
        Reach_0 _S184 = reach_2;
        bool _S185 = is_hidden_0(&_S184, frame_4, horizons_1);
        is_bounded_0 = _S185;
    }
    else
    {
        is_bounded_0 = false;
    }
    if(is_bounded_0)
    {
        uint _S186 = atomicAdd((&(culled_0)[1U]), splats_0);
        sign_receipt_0(_S146, blockIdx, receipts_1);
        return;
    }
    uint _S187 = atomicAdd((&(culled_0)[3U + turn_1]), 1U);
    uint earlier_0 = _S147.page_0;
    uint entry_0 = _S187;
    for(;;)
    {
        if(earlier_0 < turn_1)
        {
        }
        else
        {
            break;
        }
        uint _S188 = *(&(culled_0)[3U + earlier_0]);
        uint entry_1 = entry_0 + _S188;
        uint _S189 = __ldg(&frame_4->page_count_0);
        earlier_0 = earlier_0 + _S189;
        entry_0 = entry_1;
    }
    uint _S190 = entries_1.visible_clusters_0 + 2U * entry_0;
    *(&(culled_0)[_S190]) = listed_0.x;
    *(&(culled_0)[_S190 + 1U]) = listed_0.y;
    uint _S191 = atomicAdd((&(culled_0)[0U]), splats_0);
    sign_receipt_0(_S146, blockIdx, receipts_1);
    return;
}

