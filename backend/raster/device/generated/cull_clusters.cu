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
    uint importance_row_0;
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

__device__ Placement_0 read_placement_0(StructuredBuffer<uint> words_3, uint at_2)
{
    Placement_0 item_2;
    uint _S18 = __ldg((&(words_3)[at_2]));
    (&item_2)->first_rank_0 = _S18;
    uint _S19 = __ldg((&(words_3)[at_2 + 1U]));
    (&item_2)->rows_0 = _S19;
    uint _S20 = __ldg((&(words_3)[at_2 + 2U]));
    (&item_2)->crops_0 = _S20;
    uint _S21 = __ldg((&(words_3)[at_2 + 3U]));
    (&item_2)->crop_count_0 = _S21;
    return item_2;
}

__device__ Placement_0 placement_of_0(StructuredBuffer<uint> instances_0, uint index_0)
{
    return read_placement_0(instances_0, index_0 * 61U + 57U);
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
    uint _S22 = __ldg((&(words_5)[at_3]));
    (&item_3)->first_cluster_0 = _S22;
    uint _S23 = __ldg((&(words_5)[at_3 + 1U]));
    (&item_3)->instance_1 = _S23;
    uint _S24 = __ldg((&(words_5)[at_3 + 2U]));
    (&item_3)->words_4 = _S24;
    uint _S25 = __ldg((&(words_5)[at_3 + 3U]));
    (&item_3)->bounds_0 = _S25;
    uint _S26 = __ldg((&(words_5)[at_3 + 4U]));
    (&item_3)->splat_count_1 = _S26;
    return item_3;
}

__device__ Part_0 part_of_0(uint cluster_0, Page_0 * entries_0, StructuredBuffer<uint> scene_0)
{
    uint _S27 = entries_0->part_count_0 - 1U;
    uint low_0 = 0U;
    uint high_0 = _S27;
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
};

__device__ View_0 read_view_0(StructuredBuffer<uint> words_6, uint at_4)
{
    View_0 item_4;
    uint _S28 = __ldg((&(words_6)[at_4]));
    (&(&item_4)->eye_0)->x_9 = (U32_asfloat((_S28)));
    uint _S29 = __ldg((&(words_6)[at_4 + 1U]));
    (&(&item_4)->eye_0)->y_5 = (U32_asfloat((_S29)));
    uint _S30 = __ldg((&(words_6)[at_4 + 2U]));
    (&(&item_4)->eye_0)->z_0 = (U32_asfloat((_S30)));
    uint _S31 = __ldg((&(words_6)[at_4 + 3U]));
    (&(&item_4)->row_x_0)->x_9 = (U32_asfloat((_S31)));
    uint _S32 = __ldg((&(words_6)[at_4 + 4U]));
    (&(&item_4)->row_x_0)->y_5 = (U32_asfloat((_S32)));
    uint _S33 = __ldg((&(words_6)[at_4 + 5U]));
    (&(&item_4)->row_x_0)->z_0 = (U32_asfloat((_S33)));
    uint _S34 = __ldg((&(words_6)[at_4 + 6U]));
    (&(&item_4)->row_y_0)->x_9 = (U32_asfloat((_S34)));
    uint _S35 = __ldg((&(words_6)[at_4 + 7U]));
    (&(&item_4)->row_y_0)->y_5 = (U32_asfloat((_S35)));
    uint _S36 = __ldg((&(words_6)[at_4 + 8U]));
    (&(&item_4)->row_y_0)->z_0 = (U32_asfloat((_S36)));
    uint _S37 = __ldg((&(words_6)[at_4 + 9U]));
    (&(&item_4)->row_z_0)->x_9 = (U32_asfloat((_S37)));
    uint _S38 = __ldg((&(words_6)[at_4 + 10U]));
    (&(&item_4)->row_z_0)->y_5 = (U32_asfloat((_S38)));
    uint _S39 = __ldg((&(words_6)[at_4 + 11U]));
    (&(&item_4)->row_z_0)->z_0 = (U32_asfloat((_S39)));
    uint _S40 = __ldg((&(words_6)[at_4 + 12U]));
    (&(&item_4)->shift_0)->x_9 = (U32_asfloat((_S40)));
    uint _S41 = __ldg((&(words_6)[at_4 + 13U]));
    (&(&item_4)->shift_0)->y_5 = (U32_asfloat((_S41)));
    uint _S42 = __ldg((&(words_6)[at_4 + 14U]));
    (&(&item_4)->shift_0)->z_0 = (U32_asfloat((_S42)));
    uint _S43 = __ldg((&(words_6)[at_4 + 15U]));
    (&(&item_4)->forward_0)->x_9 = (U32_asfloat((_S43)));
    uint _S44 = __ldg((&(words_6)[at_4 + 16U]));
    (&(&item_4)->forward_0)->y_5 = (U32_asfloat((_S44)));
    uint _S45 = __ldg((&(words_6)[at_4 + 17U]));
    (&(&item_4)->forward_0)->z_0 = (U32_asfloat((_S45)));
    uint _S46 = __ldg((&(words_6)[at_4 + 18U]));
    (&(&item_4)->to_red_0)->x_9 = (U32_asfloat((_S46)));
    uint _S47 = __ldg((&(words_6)[at_4 + 19U]));
    (&(&item_4)->to_red_0)->y_5 = (U32_asfloat((_S47)));
    uint _S48 = __ldg((&(words_6)[at_4 + 20U]));
    (&(&item_4)->to_red_0)->z_0 = (U32_asfloat((_S48)));
    uint _S49 = __ldg((&(words_6)[at_4 + 21U]));
    (&(&item_4)->to_green_0)->x_9 = (U32_asfloat((_S49)));
    uint _S50 = __ldg((&(words_6)[at_4 + 22U]));
    (&(&item_4)->to_green_0)->y_5 = (U32_asfloat((_S50)));
    uint _S51 = __ldg((&(words_6)[at_4 + 23U]));
    (&(&item_4)->to_green_0)->z_0 = (U32_asfloat((_S51)));
    uint _S52 = __ldg((&(words_6)[at_4 + 24U]));
    (&(&item_4)->to_blue_0)->x_9 = (U32_asfloat((_S52)));
    uint _S53 = __ldg((&(words_6)[at_4 + 25U]));
    (&(&item_4)->to_blue_0)->y_5 = (U32_asfloat((_S53)));
    uint _S54 = __ldg((&(words_6)[at_4 + 26U]));
    (&(&item_4)->to_blue_0)->z_0 = (U32_asfloat((_S54)));
    uint _S55 = __ldg((&(words_6)[at_4 + 27U]));
    (&(&item_4)->glow_0)->x_9 = (U32_asfloat((_S55)));
    uint _S56 = __ldg((&(words_6)[at_4 + 28U]));
    (&(&item_4)->glow_0)->y_5 = (U32_asfloat((_S56)));
    uint _S57 = __ldg((&(words_6)[at_4 + 29U]));
    (&(&item_4)->glow_0)->z_0 = (U32_asfloat((_S57)));
    uint _S58 = __ldg((&(words_6)[at_4 + 30U]));
    (&(&item_4)->world_x_0)->x_9 = (U32_asfloat((_S58)));
    uint _S59 = __ldg((&(words_6)[at_4 + 31U]));
    (&(&item_4)->world_x_0)->y_5 = (U32_asfloat((_S59)));
    uint _S60 = __ldg((&(words_6)[at_4 + 32U]));
    (&(&item_4)->world_x_0)->z_0 = (U32_asfloat((_S60)));
    uint _S61 = __ldg((&(words_6)[at_4 + 33U]));
    (&(&item_4)->world_y_0)->x_9 = (U32_asfloat((_S61)));
    uint _S62 = __ldg((&(words_6)[at_4 + 34U]));
    (&(&item_4)->world_y_0)->y_5 = (U32_asfloat((_S62)));
    uint _S63 = __ldg((&(words_6)[at_4 + 35U]));
    (&(&item_4)->world_y_0)->z_0 = (U32_asfloat((_S63)));
    uint _S64 = __ldg((&(words_6)[at_4 + 36U]));
    (&(&item_4)->world_z_0)->x_9 = (U32_asfloat((_S64)));
    uint _S65 = __ldg((&(words_6)[at_4 + 37U]));
    (&(&item_4)->world_z_0)->y_5 = (U32_asfloat((_S65)));
    uint _S66 = __ldg((&(words_6)[at_4 + 38U]));
    (&(&item_4)->world_z_0)->z_0 = (U32_asfloat((_S66)));
    uint _S67 = __ldg((&(words_6)[at_4 + 39U]));
    (&item_4)->fx_0 = (U32_asfloat((_S67)));
    uint _S68 = __ldg((&(words_6)[at_4 + 40U]));
    (&item_4)->fy_0 = (U32_asfloat((_S68)));
    uint _S69 = __ldg((&(words_6)[at_4 + 41U]));
    (&item_4)->cx_0 = (U32_asfloat((_S69)));
    uint _S70 = __ldg((&(words_6)[at_4 + 42U]));
    (&item_4)->cy_0 = (U32_asfloat((_S70)));
    uint _S71 = __ldg((&(words_6)[at_4 + 43U]));
    (&item_4)->near_0 = (U32_asfloat((_S71)));
    uint _S72 = __ldg((&(words_6)[at_4 + 44U]));
    (&item_4)->far_0 = (U32_asfloat((_S72)));
    uint _S73 = __ldg((&(words_6)[at_4 + 45U]));
    (&item_4)->width_1 = (U32_asfloat((_S73)));
    uint _S74 = __ldg((&(words_6)[at_4 + 46U]));
    (&item_4)->height_1 = (U32_asfloat((_S74)));
    uint _S75 = __ldg((&(words_6)[at_4 + 47U]));
    (&item_4)->min_tan_x_0 = (U32_asfloat((_S75)));
    uint _S76 = __ldg((&(words_6)[at_4 + 48U]));
    (&item_4)->max_tan_x_0 = (U32_asfloat((_S76)));
    uint _S77 = __ldg((&(words_6)[at_4 + 49U]));
    (&item_4)->min_tan_y_0 = (U32_asfloat((_S77)));
    uint _S78 = __ldg((&(words_6)[at_4 + 50U]));
    (&item_4)->max_tan_y_0 = (U32_asfloat((_S78)));
    uint _S79 = __ldg((&(words_6)[at_4 + 51U]));
    (&item_4)->orthographic_1 = (U32_asfloat((_S79)));
    uint _S80 = __ldg((&(words_6)[at_4 + 52U]));
    (&item_4)->spherical_0 = (U32_asfloat((_S80)));
    uint _S81 = __ldg((&(words_6)[at_4 + 53U]));
    (&item_4)->blur_0 = (U32_asfloat((_S81)));
    uint _S82 = __ldg((&(words_6)[at_4 + 54U]));
    (&item_4)->antialiased_0 = (U32_asfloat((_S82)));
    uint _S83 = __ldg((&(words_6)[at_4 + 55U]));
    (&item_4)->graded_0 = (U32_asfloat((_S83)));
    uint _S84 = __ldg((&(words_6)[at_4 + 56U]));
    (&item_4)->log_opacity_0 = (U32_asfloat((_S84)));
    return item_4;
}

__device__ View_0 view_of_0(StructuredBuffer<uint> instances_1, uint index_1)
{
    return read_view_0(instances_1, index_1 * 61U);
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
    Reach_0 _S85;
    (&_S85)->misses_picture_0 = false;
    int2  _S86 = make_int2 (int(0));
    uint2  _S87 = make_uint2 ((uint)_S86.x, (uint)_S86.y);
    (&_S85)->first_0 = _S87;
    (&_S85)->last_0 = make_uint2 (uint(view_0->width_1), uint(view_0->height_1)) - make_uint2 (1U);
    (&_S85)->least_key_0 = 0U;
    (&_S85)->nearness_0 = 3.00000000549775576e+38f;
    return _S85;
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
    Bounds_0 _S88;
    float3  _S89 = make_float3 (numbers_0->a_0, numbers_0->b_0, numbers_0->c_0);
    float3  _S90 = vector_of_0(&view_1->eye_0);
    float3  _S91 = _S89 - _S90;
    (&_S88)->middle_1 = _S91;
    int3  _S92 = make_int3 (int(1));
    float3  _S93 = make_float3 ((float)_S92.x, (float)_S92.y, (float)_S92.z);
    (&_S88)->half_size_0 = make_float3 (numbers_0->d_0, numbers_0->e_0, numbers_0->f_0) * make_float3 (1.00001001358032227f) + make_float3 (0.00000999999974738f * dot_0(abs_0(_S91), _S93));
    float growth_0 = (F32_sqrt((1.0f + (F32_max((view_1->log_opacity_0), (0.0f))) / 0.72134751081466675f)));
    (&_S88)->reach_0 = numbers_0->g_0 * (growth_0 + 0.00000999999974738f);
    (&_S88)->blur_reach_0 = numbers_0->h_0 * growth_0 * (F32_sqrt((view_1->blur_0))) + 1.0f;
    return _S88;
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
    Lens_0 _S94;
    (&_S94)->row_0 = row_1;
    (&_S94)->shift_1 = shift_2;
    (&_S94)->focal_0 = focal_1;
    (&_S94)->centre_0 = centre_1;
    (&_S94)->size_0 = size_1;
    (&_S94)->least_tangent_0 = least_tangent_1;
    (&_S94)->most_tangent_0 = most_tangent_1;
    return _S94;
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
    Range_0 _S95;
    (&_S95)->is_beside_0 = is_beside_1;
    (&_S95)->is_linear_0 = is_linear_1;
    (&_S95)->first_1 = first_2;
    (&_S95)->last_1 = last_2;
    return _S95;
}

__device__ float Bounds_extent_0(Bounds_0 * this_0, float3  row_2)
{
    return dot_0(abs_0(row_2), this_0->half_size_0);
}

__device__ Range_0 Bounds_range_along_0(Bounds_0 * this_1, Lens_0 * lens_0, View_0 * view_2)
{
    float3  _S96 = lens_0->row_0;
    float3  _S97 = vector_of_0(&view_2->row_z_0);
    float3  _S98 = this_1->middle_1;
    float x_10 = dot_0(this_1->middle_1, _S96) + lens_0->shift_1;
    Range_0 range_0 = Range_x24init_0(false, true, 0U, 0U);
    bool _S99;
    float2  pixels_0;
    if((view_2->orthographic_1) != 0.0f)
    {
        float2  _S100 = make_float2 (-1.0f, 1.0f);
        float _S101 = Bounds_extent_0(this_1, _S96);
        float2  pixels_1 = (make_float2 (x_10) + _S100 * make_float2 (_S101 + this_1->reach_0 * length_0(_S96))) * make_float2 (lens_0->focal_0) + make_float2 (lens_0->centre_0);
        float _S102 = this_1->blur_reach_0;
        if((pixels_1.x - this_1->blur_reach_0) > (lens_0->size_0))
        {
            _S99 = true;
        }
        else
        {
            _S99 = (pixels_1.y + _S102) < 0.0f;
        }
        (&range_0)->is_beside_0 = _S99;
        pixels_0 = pixels_1;
    }
    else
    {
        float z_1 = dot_0(_S98, _S97) + (&view_2->shift_0)->z_0;
        float _S103 = Bounds_extent_0(this_1, _S97);
        float _S104 = this_1->reach_0;
        float _S105 = lens_0->least_tangent_0;
        float _S106 = lens_0->most_tangent_0;
        float margin_0 = this_1->reach_0 * (length_0(_S96) + (F32_max(((F32_abs((lens_0->least_tangent_0)))), ((F32_abs((lens_0->most_tangent_0)))))) * length_0(_S97));
        float _S107 = lens_0->centre_0;
        float _S108 = lens_0->focal_0;
        float left_0 = (- lens_0->centre_0 - this_1->blur_reach_0) / lens_0->focal_0;
        float right_0 = (lens_0->size_0 - lens_0->centre_0 + this_1->blur_reach_0) / lens_0->focal_0;
        float _S109 = left_0 * z_1 - x_10;
        float _S110 = Bounds_extent_0(this_1, _S96 - make_float3 (left_0) * _S97);
        if(_S109 > (margin_0 + _S110))
        {
            _S99 = true;
        }
        else
        {
            float _S111 = x_10 - right_0 * z_1;
            float _S112 = Bounds_extent_0(this_1, _S96 - make_float3 (right_0) * _S97);
            _S99 = _S111 > (margin_0 + _S112);
        }
        (&range_0)->is_beside_0 = _S99;
        float _S113 = view_2->near_0;
        float _S114 = (F32_max((z_1 - _S103), (view_2->near_0)));
        float _S115 = (F32_max((z_1 + _S103), (_S114)));
        if(z_1 > (2.0f * _S103))
        {
            _S99 = z_1 > _S113;
        }
        else
        {
            _S99 = false;
        }
        float tangent_0;
        if(_S99)
        {
            tangent_0 = x_10 / z_1;
        }
        else
        {
            tangent_0 = 0.0f;
        }
        float _S116 = x_10 - tangent_0 * z_1;
        float2  _S117 = make_float2 (-1.0f, 1.0f);
        float _S118 = Bounds_extent_0(this_1, _S96 - make_float3 (tangent_0) * _S97);
        float2  aside_0 = make_float2 (_S116) + _S117 * make_float2 (_S118);
        float _S119;
        if((aside_0.x) < 0.0f)
        {
            _S119 = _S114;
        }
        else
        {
            _S119 = _S115;
        }
        float _S120;
        if((aside_0.y) > 0.0f)
        {
            _S120 = _S114;
        }
        else
        {
            _S120 = _S115;
        }
        float2  tangents_0 = make_float2 (tangent_0) + aside_0 / make_float2 (_S119, _S120);
        if((tangents_0.x) > _S105)
        {
            _S99 = (tangents_0.y) < _S106;
        }
        else
        {
            _S99 = false;
        }
        (&range_0)->is_linear_0 = _S99;
        float2  rays_0 = clamp_0(tangents_0, make_float2 (_S105), make_float2 (_S106));
        pixels_0 = (tangents_0 + _S117 * make_float2 ((F32_max((length_0(_S96 - make_float3 (rays_0.x) * _S97)), (length_0(_S96 - make_float3 (rays_0.y) * _S97))))) * make_float2 (_S104) / make_float2 (_S114)) * make_float2 (_S108) + make_float2 (_S107);
    }
    if(!is_finite_0((F32_asuint((pixels_0.x)))))
    {
        _S99 = true;
    }
    else
    {
        _S99 = !is_finite_0((F32_asuint((pixels_0.y))));
    }
    if(_S99)
    {
        pixels_0 = make_float2 (0.0f, lens_0->size_0);
    }
    int2  _S121 = make_int2 (int(0));
    float2  _S122 = make_float2 ((float)_S121.x, (float)_S121.y);
    float2  pixels_2 = clamp_0(pixels_0 + make_float2 (- this_1->blur_reach_0, this_1->blur_reach_0), _S122, make_float2 (lens_0->size_0 - 1.0f));
    (&range_0)->first_1 = uint(pixels_2.x);
    (&range_0)->last_1 = uint(pixels_2.y);
    return range_0;
}

__device__ float2  Bounds_depths_0(Bounds_0 * this_2, View_0 * view_3)
{
    float3  _S123 = vector_of_0(&view_3->row_z_0);
    float _S124 = (&view_3->shift_0)->z_0;
    float _S125 = dot_0(this_2->middle_1, _S123) + (&view_3->shift_0)->z_0;
    float2  _S126 = make_float2 (-1.0f, 1.0f);
    float _S127 = Bounds_extent_0(this_2, _S123);
    return make_float2 (_S125) + _S126 * make_float2 (_S127 + 0.00000999999974738f * (F32_abs((_S124))));
}

__device__ float Bounds_least_distance_0(Bounds_0 * this_3, View_0 * view_4)
{
    float3  _S128 = vector_of_0(&view_4->world_x_0);
    float3  _S129 = vector_of_0(&view_4->world_y_0);
    float3  _S130 = vector_of_0(&view_4->world_z_0);
    float3  _S131 = abs_0(make_float3 (dot_0(this_3->middle_1, _S128), dot_0(this_3->middle_1, _S129), dot_0(this_3->middle_1, _S130)));
    float _S132 = Bounds_extent_0(this_3, _S128);
    float _S133 = Bounds_extent_0(this_3, _S129);
    float _S134 = Bounds_extent_0(this_3, _S130);
    int3  _S135 = make_int3 (int(0));
    float3  _S136 = make_float3 ((float)_S135.x, (float)_S135.y, (float)_S135.z);
    return length_0(max_1(_S131 - make_float3 (_S132, _S133, _S134), _S136)) * 0.99998998641967773f;
}

__device__ uint depth_key_of_0(float depth_0)
{
    uint bits_0 = (F32_asuint((depth_0)));
    uint _S137;
    if(bits_0 > 2147483648U)
    {
        _S137 = ~bits_0;
    }
    else
    {
        _S137 = bits_0 | 2147483648U;
    }
    return _S137;
}

__device__ void Reach_narrow_0(Reach_0 * this_4, Bounds_0 * bounds_1, View_0 * view_5)
{
    float3  _S138 = vector_of_0(&view_5->row_x_0);
    Lens_0 across_0 = Lens_x24init_0(_S138, (&view_5->shift_0)->x_9, view_5->fx_0, view_5->cx_0, view_5->width_1, view_5->min_tan_x_0, view_5->max_tan_x_0);
    float3  _S139 = vector_of_0(&view_5->row_y_0);
    Lens_0 down_0 = Lens_x24init_0(_S139, (&view_5->shift_0)->y_5, view_5->fy_0, view_5->cy_0, view_5->height_1, view_5->min_tan_y_0, view_5->max_tan_y_0);
    Lens_0 _S140 = across_0;
    Range_0 _S141 = Bounds_range_along_0(bounds_1, &_S140, view_5);
    Lens_0 _S142 = down_0;
    Range_0 _S143 = Bounds_range_along_0(bounds_1, &_S142, view_5);
    bool is_linear_2;
    if(_S141.is_linear_0)
    {
        is_linear_2 = _S143.is_linear_0;
    }
    else
    {
        is_linear_2 = false;
    }
    float2  _S144 = Bounds_depths_0(bounds_1, view_5);
    bool _S145;
    if(_S141.is_beside_0)
    {
        _S145 = true;
    }
    else
    {
        _S145 = _S143.is_beside_0;
    }
    if(_S145)
    {
        _S145 = true;
    }
    else
    {
        _S145 = (_S144.y) < (view_5->near_0);
    }
    if(_S145)
    {
        _S145 = true;
    }
    else
    {
        _S145 = (_S144.x) > (view_5->far_0);
    }
    this_4->misses_picture_0 = _S145;
    if(is_linear_2)
    {
        _S145 = true;
    }
    else
    {
        _S145 = (view_5->spherical_0) == 0.0f;
    }
    if(_S145)
    {
        this_4->first_0 = make_uint2 (_S141.first_1, _S143.first_1);
        this_4->last_0 = make_uint2 (_S141.last_1, _S143.last_1);
    }
    float _S146 = (F32_max((_S144.x), (view_5->near_0)));
    float _S147 = bounds_1->reach_0;
    float3  _S148 = vector_of_0(&view_5->row_z_0);
    float ahead_0 = _S147 * length_0(_S148);
    float depth_1;
    if((view_5->orthographic_1) != 0.0f)
    {
        this_4->nearness_0 = ahead_0 - _S146;
        depth_1 = _S146;
    }
    else
    {
        if((view_5->spherical_0) != 0.0f)
        {
            float _S149 = Bounds_least_distance_0(bounds_1, view_5);
            depth_1 = _S149;
        }
        else
        {
            if(is_linear_2)
            {
                this_4->nearness_0 = (1.0f + ahead_0 / _S146) / _S146;
            }
            depth_1 = _S146;
        }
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

__device__ float4  floats_at_0(StructuredBuffer<uint> words_7, uint at_5)
{
    uint _S150 = __ldg((&(words_7)[at_5]));
    uint _S151 = __ldg((&(words_7)[at_5 + 1U]));
    uint _S152 = __ldg((&(words_7)[at_5 + 2U]));
    uint _S153 = __ldg((&(words_7)[at_5 + 3U]));
    return asfloat_0(make_uint4 (_S150, _S151, _S152, _S153));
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

__device__ Crop_0 Crop_x24init_0(StructuredBuffer<uint> instances_2, Placement_0 * placement_0, uint index_2)
{
    uint at_6 = placement_0->crops_0 + index_2 * 15U;
    Crop_0 _S154;
    (&_S154)->row_x_1 = floats_at_0(instances_2, at_6);
    (&_S154)->row_y_1 = floats_at_0(instances_2, at_6 + 4U);
    (&_S154)->row_z_1 = floats_at_0(instances_2, at_6 + 8U);
    uint _S155 = __ldg((&(instances_2)[at_6 + 12U]));
    (&_S154)->is_sphere_0 = (U32_asfloat((_S155))) != 0.0f;
    uint _S156 = __ldg((&(instances_2)[at_6 + 13U]));
    (&_S154)->keeps_inside_0 = (U32_asfloat((_S156))) != 0.0f;
    uint _S157 = __ldg((&(instances_2)[at_6 + 14U]));
    (&_S154)->hardness_0 = (U32_asfloat((_S157)));
    return _S154;
}

__device__ float3  Crop_place_of_0(Crop_0 * this_5, float3  point_0)
{
    return make_float3 (dot_0(point_0, float3 {this_5->row_x_1.x, this_5->row_x_1.y, this_5->row_x_1.z}) + this_5->row_x_1.w, dot_0(point_0, float3 {this_5->row_y_1.x, this_5->row_y_1.y, this_5->row_y_1.z}) + this_5->row_y_1.w, dot_0(point_0, float3 {this_5->row_z_1.x, this_5->row_z_1.y, this_5->row_z_1.z}) + this_5->row_z_1.w);
}

__device__ float Crop_radius_of_0(Crop_0 * this_6, float3  place_0)
{
    int3  _S158 = make_int3 (int(2));
    float3  _S159 = make_float3 ((float)_S158.x, (float)_S158.y, (float)_S158.z);
    float3  distances_0 = min_1(abs_0(place_0), _S159);
    float _S160;
    if(this_6->is_sphere_0)
    {
        _S160 = length_0(distances_0);
    }
    else
    {
        _S160 = (F32_max(((F32_max((distances_0.x), (distances_0.y)))), (distances_0.z)));
    }
    return _S160;
}

__device__ bool Bounds_is_cropped_away_0(Bounds_0 * this_7, StructuredBuffer<uint> instances_3, Placement_0 * placement_1)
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
        Crop_0 _S161 = Crop_x24init_0(instances_3, placement_1, index_3);
        Crop_0 _S162 = _S161;
        float3  _S163 = Crop_place_of_0(&_S162, this_7->middle_1);
        float3  place_1 = abs_0(_S163);
        float _S164 = Bounds_extent_0(this_7, float3 {_S161.row_x_1.x, _S161.row_x_1.y, _S161.row_x_1.z});
        float _S165 = Bounds_extent_0(this_7, float3 {_S161.row_y_1.x, _S161.row_y_1.y, _S161.row_y_1.z});
        float _S166 = Bounds_extent_0(this_7, float3 {_S161.row_z_1.x, _S161.row_z_1.y, _S161.row_z_1.z});
        float3  extents_0 = make_float3 (_S164, _S165, _S166) + make_float3 (0.00000999999974738f);
        bool _S167;
        if(_S161.keeps_inside_0)
        {
            if(misses_keepers_0)
            {
                int3  _S168 = make_int3 (int(0));
                float3  _S169 = make_float3 ((float)_S168.x, (float)_S168.y, (float)_S168.z);
                float3  _S170 = max_1(place_1 - extents_0, _S169);
                Crop_0 _S171 = _S161;
                float _S172 = Crop_radius_of_0(&_S171, _S170);
                _S167 = _S172 > 1.0f;
            }
            else
            {
                _S167 = false;
            }
            misses_keepers_0 = _S167;
            has_keepers_0 = true;
        }
        else
        {
            if(is_removed_0)
            {
                _S167 = true;
            }
            else
            {
                float3  _S173 = place_1 + extents_0;
                Crop_0 _S174 = _S161;
                float _S175 = Crop_radius_of_0(&_S174, _S173);
                _S167 = ((1.0f - _S175) * _S161.hardness_0) > 1.0f;
            }
            is_removed_0 = _S167;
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
    uint _S176 = __ldg((&(slabs_0)[slab_1]));
    bool _S177;
    if(key_0 >= _S176)
    {
        uint _S178 = __ldg((&(slabs_0)[slab_1 + 1U]));
        _S177 = key_0 < _S178;
    }
    else
    {
        _S177 = false;
    }
    return _S177;
}

__device__ uint cell_shift_0(uint level_0)
{
    return 2U + 2U * level_0;
}

__device__ uint2  largest_cells_0(FrameConstants_0 * frame_1)
{
    uint2  _S179 = (make_uint2 (frame_1->width_0, frame_1->height_0) + make_uint2 (63U)) / make_uint2 (64U);
    return _S179;
}

__device__ uint horizon_index_0(uint level_1, uint2  cell_0, FrameConstants_0 * frame_2)
{
    uint2  _S180 = largest_cells_0(frame_2);
    uint2  _S181 = _S180 * make_uint2 (16U);
    uint finer_0 = 0U;
    uint2  cells_0 = _S181;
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
    uint2  _S182 = reach_1->last_0;
    uint2  _S183 = reach_1->first_0;
    uint2  _S184 = reach_1->last_0 - reach_1->first_0;
    uint level_2 = 0U;
    for(;;)
    {
        uint _S185 = level_2 + 1U;
        bool _S186;
        if(_S185 < 3U)
        {
            _S186 = ((U32_max((_S184.x), (_S184.y))) >> (cell_shift_0(level_2))) >= 8U;
        }
        else
        {
            _S186 = false;
        }
        if(_S186)
        {
        }
        else
        {
            break;
        }
        level_2 = _S185;
    }
    uint _S187 = cell_shift_0(level_2);
    uint2  first_3 = _S183 >> make_uint2 (_S187);
    uint2  _S188 = _S182 >> make_uint2 (_S187);
    uint y_6 = first_3.y;
    for(;;)
    {
        if(y_6 <= (_S188.y))
        {
        }
        else
        {
            break;
        }
        uint x_11 = first_3.x;
        for(;;)
        {
            if(x_11 <= (_S188.x))
            {
            }
            else
            {
                break;
            }
            uint _S189 = horizon_index_0(level_2, make_uint2 (x_11, y_6), frame_3);
            float _S190 = __ldg((&(horizons_0)[_S189]));
            if(_S190 < (F32_min((reach_1->nearness_0), (3.00000000549775576e+38f))))
            {
                return false;
            }
            x_11 = x_11 + 1U;
        }
        y_6 = y_6 + 1U;
    }
    return true;
}

extern "C" __global__ void cull_clusters(uint turn_1, FrameConstants_0* frame_4, StructuredBuffer<uint> scene_1, StructuredBuffer<uint> instances_4, StructuredBuffer<uint> page_1, StructuredBuffer<uint> slabs_1, StructuredBuffer<float> horizons_1, RWStructuredBuffer<uint> culled_0, RWStructuredBuffer<uint> receipts_1)
{
    uint _S191 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    Turn_0 _S192 = Turn_x24init_0(turn_1, frame_4);
    Page_0 entries_1 = read_page_0(scene_1, _S192.page_0 * 6U);
    uint candidate_0 = group_index_0(blockIdx) * 256U + _S191;
    bool is_bounded_0;
    if(candidate_0 >= (entries_1.cut_count_0 + entries_1.whole_count_0))
    {
        is_bounded_0 = true;
    }
    else
    {
        uint _S193 = *(&(culled_0)[2U]);
        is_bounded_0 = _S193 != 0U;
    }
    if(is_bounded_0)
    {
        sign_receipt_0(_S191, blockIdx, receipts_1);
        return;
    }
    uint bounds_start_0;
    uint instance_2;
    uint splats_0;
    uint2  listed_0;
    if(candidate_0 < (entries_1.cut_count_0))
    {
        Cluster_0 cluster_1 = read_cluster_0(scene_1, entries_1.cut_0 + candidate_0 * 5U);
        uint2  _S194 = make_uint2 (candidate_0, 4294967295U);
        bounds_start_0 = cluster_1.words_1 + 64U * placement_of_0(instances_4, cluster_1.instance_0).rows_0;
        instance_2 = cluster_1.instance_0;
        splats_0 = cluster_1.splat_count_0;
        listed_0 = _S194;
    }
    else
    {
        uint _S195 = candidate_0 - entries_1.cut_count_0;
        Page_0 _S196 = entries_1;
        Part_0 _S197 = part_of_0(_S195, &_S196, scene_1);
        uint cluster_2 = _S195 - _S197.first_cluster_0;
        uint _S198 = cluster_2 * 64U;
        uint _S199 = (U32_min((64U), (_S197.splat_count_1 - _S198)));
        uint2  _S200 = make_uint2 (_S197.words_4 + _S198 * placement_of_0(instances_4, _S197.instance_1).rows_0, _S197.instance_1);
        bounds_start_0 = _S197.bounds_0 + cluster_2 * 8U;
        instance_2 = _S197.instance_1;
        splats_0 = _S199;
        listed_0 = _S200;
    }
    Eight_0 numbers_1 = Eight_x24init_0(0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f);
    uint _S201 = __ldg((&(page_1)[bounds_start_0]));
    bool _S202 = is_finite_0(_S201);
    (&numbers_1)->a_0 = (U32_asfloat((_S201)));
    uint _S203 = __ldg((&(page_1)[bounds_start_0 + 1U]));
    if(_S202)
    {
        is_bounded_0 = is_finite_0(_S203);
    }
    else
    {
        is_bounded_0 = false;
    }
    float _S204 = (U32_asfloat((_S203)));
    (&numbers_1)->b_0 = _S204;
    uint _S205 = __ldg((&(page_1)[bounds_start_0 + 2U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S205);
    }
    else
    {
        is_bounded_0 = false;
    }
    float _S206 = (U32_asfloat((_S205)));
    (&numbers_1)->c_0 = _S206;
    uint _S207 = __ldg((&(page_1)[bounds_start_0 + 3U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S207);
    }
    else
    {
        is_bounded_0 = false;
    }
    float _S208 = (U32_asfloat((_S207)));
    (&numbers_1)->d_0 = _S208;
    uint _S209 = __ldg((&(page_1)[bounds_start_0 + 4U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S209);
    }
    else
    {
        is_bounded_0 = false;
    }
    float _S210 = (U32_asfloat((_S209)));
    (&numbers_1)->e_0 = _S210;
    uint _S211 = __ldg((&(page_1)[bounds_start_0 + 5U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S211);
    }
    else
    {
        is_bounded_0 = false;
    }
    float _S212 = (U32_asfloat((_S211)));
    (&numbers_1)->f_0 = _S212;
    uint _S213 = __ldg((&(page_1)[bounds_start_0 + 6U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S213);
    }
    else
    {
        is_bounded_0 = false;
    }
    float _S214 = (U32_asfloat((_S213)));
    (&numbers_1)->g_0 = _S214;
    uint _S215 = __ldg((&(page_1)[bounds_start_0 + 7U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S215);
    }
    else
    {
        is_bounded_0 = false;
    }
    float _S216 = (U32_asfloat((_S215)));
    (&numbers_1)->h_0 = _S216;
    View_0 view_6 = view_of_0(instances_4, instance_2);
    View_0 _S217 = view_6;
    Reach_0 _S218 = Reach_x24init_0(&_S217);
    Reach_0 reach_2 = _S218;
    if(is_bounded_0)
    {
        Eight_0 _S219 = numbers_1;
        View_0 _S220 = view_6;
        Bounds_0 _S221 = Bounds_x24init_0(&_S219, &_S220);
        Bounds_0 _S222 = _S221;
        View_0 _S223 = view_6;
        Reach_narrow_0(&reach_2, &_S222, &_S223);
        if((&reach_2)->misses_picture_0)
        {
            is_bounded_0 = true;
        }
        else
        {
            Placement_0 _S224 = placement_of_0(instances_4, instance_2);
            Bounds_0 _S225 = _S221;
            Placement_0 _S226 = _S224;
            bool _S227 = Bounds_is_cropped_away_0(&_S225, instances_4, &_S226);
            is_bounded_0 = _S227;
        }
        if(is_bounded_0)
        {
            sign_receipt_0(_S191, blockIdx, receipts_1);
            return;
        }
    }
    if(!is_in_slab_0((&reach_2)->least_key_0, _S192.slab_0, slabs_1))
    {
        sign_receipt_0(_S191, blockIdx, receipts_1);
        return;
    }
    uint _S228 = __ldg(&frame_4->first_hiding_slab_0);
    if((_S192.slab_0) >= _S228)
    {
        Reach_0 _S229 = reach_2;
        bool _S230 = is_hidden_0(&_S229, frame_4, horizons_1);
        is_bounded_0 = _S230;
    }
    else
    {
        is_bounded_0 = false;
    }
    if(is_bounded_0)
    {
        uint _S231 = atomicAdd((&(culled_0)[1U]), splats_0);
        sign_receipt_0(_S191, blockIdx, receipts_1);
        return;
    }
    uint _S232 = atomicAdd((&(culled_0)[3U + turn_1]), 1U);
    uint earlier_0 = _S192.page_0;
    uint entry_0 = _S232;
    for(;;)
    {
        if(earlier_0 < turn_1)
        {
        }
        else
        {
            break;
        }
        uint _S233 = *(&(culled_0)[3U + earlier_0]);
        uint entry_1 = entry_0 + _S233;
        uint _S234 = __ldg(&frame_4->page_count_0);
        earlier_0 = earlier_0 + _S234;
        entry_0 = entry_1;
    }
    uint _S235 = entries_1.visible_clusters_0 + 2U * entry_0;
    *(&(culled_0)[_S235]) = listed_0.x;
    *(&(culled_0)[_S235 + 1U]) = listed_0.y;
    uint _S236 = atomicAdd((&(culled_0)[0U]), splats_0);
    sign_receipt_0(_S191, blockIdx, receipts_1);
    return;
}

