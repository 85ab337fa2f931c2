// Written by tools/translate_kernels.py. Do not edit.

__device__ float dot_0(float3  x_0, float3  y_0)
{
    int i_0 = int(0);
    float result_0 = 0.0f;
    for(;;)
    {
        if(i_0 < int(3))
        {
        }
        else
        {
            break;
        }
        float result_1 = result_0 + _slang_vector_get_element(x_0, i_0) * _slang_vector_get_element(y_0, i_0);
        i_0 = i_0 + int(1);
        result_0 = result_1;
    }
    return result_0;
}

__device__ float length_0(float3  x_1)
{
    return (F32_sqrt((dot_0(x_1, x_1))));
}

__device__ float3  abs_0(float3  x_2)
{
    float3  result_2;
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
        *_slang_vector_get_element_ptr(&result_2, i_1) = (F32_abs((_slang_vector_get_element(x_2, i_1))));
        i_1 = i_1 + int(1);
    }
    return result_2;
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

__device__ uint group_index_0(uint3  group_id_0)
{
    return group_id_0.y * 32768U + group_id_0.x;
}

struct Part_0
{
    uint first_group_0;
    uint instance_0;
    uint words_1;
    uint bounds_0;
    uint splat_count_0;
};

__device__ Part_0 read_part_0(StructuredBuffer<uint> words_2, uint at_1)
{
    Part_0 item_1;
    uint _S7 = __ldg((&(words_2)[at_1]));
    (&item_1)->first_group_0 = _S7;
    uint _S8 = __ldg((&(words_2)[at_1 + 1U]));
    (&item_1)->instance_0 = _S8;
    uint _S9 = __ldg((&(words_2)[at_1 + 2U]));
    (&item_1)->words_1 = _S9;
    uint _S10 = __ldg((&(words_2)[at_1 + 3U]));
    (&item_1)->bounds_0 = _S10;
    uint _S11 = __ldg((&(words_2)[at_1 + 4U]));
    (&item_1)->splat_count_0 = _S11;
    return item_1;
}

__device__ bool is_finite_0(uint float_bits_0)
{
    return (float_bits_0 & 2139095040U) != 2139095040U;
}

struct Triple_0
{
    float x_3;
    float y_1;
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
    float fx_0;
    float fy_0;
    float cx_0;
    float cy_0;
    float near_0;
    float far_0;
    float width_0;
    float height_0;
    float min_tan_x_0;
    float max_tan_x_0;
    float min_tan_y_0;
    float max_tan_y_0;
    float orthographic_0;
    float blur_0;
    float antialiased_0;
    float graded_0;
    float log_opacity_0;
};

__device__ View_0 read_view_0(StructuredBuffer<uint> words_3, uint at_2)
{
    View_0 item_2;
    uint _S12 = __ldg((&(words_3)[at_2]));
    (&(&item_2)->eye_0)->x_3 = (U32_asfloat((_S12)));
    uint _S13 = __ldg((&(words_3)[at_2 + 1U]));
    (&(&item_2)->eye_0)->y_1 = (U32_asfloat((_S13)));
    uint _S14 = __ldg((&(words_3)[at_2 + 2U]));
    (&(&item_2)->eye_0)->z_0 = (U32_asfloat((_S14)));
    uint _S15 = __ldg((&(words_3)[at_2 + 3U]));
    (&(&item_2)->row_x_0)->x_3 = (U32_asfloat((_S15)));
    uint _S16 = __ldg((&(words_3)[at_2 + 4U]));
    (&(&item_2)->row_x_0)->y_1 = (U32_asfloat((_S16)));
    uint _S17 = __ldg((&(words_3)[at_2 + 5U]));
    (&(&item_2)->row_x_0)->z_0 = (U32_asfloat((_S17)));
    uint _S18 = __ldg((&(words_3)[at_2 + 6U]));
    (&(&item_2)->row_y_0)->x_3 = (U32_asfloat((_S18)));
    uint _S19 = __ldg((&(words_3)[at_2 + 7U]));
    (&(&item_2)->row_y_0)->y_1 = (U32_asfloat((_S19)));
    uint _S20 = __ldg((&(words_3)[at_2 + 8U]));
    (&(&item_2)->row_y_0)->z_0 = (U32_asfloat((_S20)));
    uint _S21 = __ldg((&(words_3)[at_2 + 9U]));
    (&(&item_2)->row_z_0)->x_3 = (U32_asfloat((_S21)));
    uint _S22 = __ldg((&(words_3)[at_2 + 10U]));
    (&(&item_2)->row_z_0)->y_1 = (U32_asfloat((_S22)));
    uint _S23 = __ldg((&(words_3)[at_2 + 11U]));
    (&(&item_2)->row_z_0)->z_0 = (U32_asfloat((_S23)));
    uint _S24 = __ldg((&(words_3)[at_2 + 12U]));
    (&(&item_2)->shift_0)->x_3 = (U32_asfloat((_S24)));
    uint _S25 = __ldg((&(words_3)[at_2 + 13U]));
    (&(&item_2)->shift_0)->y_1 = (U32_asfloat((_S25)));
    uint _S26 = __ldg((&(words_3)[at_2 + 14U]));
    (&(&item_2)->shift_0)->z_0 = (U32_asfloat((_S26)));
    uint _S27 = __ldg((&(words_3)[at_2 + 15U]));
    (&(&item_2)->forward_0)->x_3 = (U32_asfloat((_S27)));
    uint _S28 = __ldg((&(words_3)[at_2 + 16U]));
    (&(&item_2)->forward_0)->y_1 = (U32_asfloat((_S28)));
    uint _S29 = __ldg((&(words_3)[at_2 + 17U]));
    (&(&item_2)->forward_0)->z_0 = (U32_asfloat((_S29)));
    uint _S30 = __ldg((&(words_3)[at_2 + 18U]));
    (&(&item_2)->to_red_0)->x_3 = (U32_asfloat((_S30)));
    uint _S31 = __ldg((&(words_3)[at_2 + 19U]));
    (&(&item_2)->to_red_0)->y_1 = (U32_asfloat((_S31)));
    uint _S32 = __ldg((&(words_3)[at_2 + 20U]));
    (&(&item_2)->to_red_0)->z_0 = (U32_asfloat((_S32)));
    uint _S33 = __ldg((&(words_3)[at_2 + 21U]));
    (&(&item_2)->to_green_0)->x_3 = (U32_asfloat((_S33)));
    uint _S34 = __ldg((&(words_3)[at_2 + 22U]));
    (&(&item_2)->to_green_0)->y_1 = (U32_asfloat((_S34)));
    uint _S35 = __ldg((&(words_3)[at_2 + 23U]));
    (&(&item_2)->to_green_0)->z_0 = (U32_asfloat((_S35)));
    uint _S36 = __ldg((&(words_3)[at_2 + 24U]));
    (&(&item_2)->to_blue_0)->x_3 = (U32_asfloat((_S36)));
    uint _S37 = __ldg((&(words_3)[at_2 + 25U]));
    (&(&item_2)->to_blue_0)->y_1 = (U32_asfloat((_S37)));
    uint _S38 = __ldg((&(words_3)[at_2 + 26U]));
    (&(&item_2)->to_blue_0)->z_0 = (U32_asfloat((_S38)));
    uint _S39 = __ldg((&(words_3)[at_2 + 27U]));
    (&(&item_2)->glow_0)->x_3 = (U32_asfloat((_S39)));
    uint _S40 = __ldg((&(words_3)[at_2 + 28U]));
    (&(&item_2)->glow_0)->y_1 = (U32_asfloat((_S40)));
    uint _S41 = __ldg((&(words_3)[at_2 + 29U]));
    (&(&item_2)->glow_0)->z_0 = (U32_asfloat((_S41)));
    uint _S42 = __ldg((&(words_3)[at_2 + 30U]));
    (&item_2)->fx_0 = (U32_asfloat((_S42)));
    uint _S43 = __ldg((&(words_3)[at_2 + 31U]));
    (&item_2)->fy_0 = (U32_asfloat((_S43)));
    uint _S44 = __ldg((&(words_3)[at_2 + 32U]));
    (&item_2)->cx_0 = (U32_asfloat((_S44)));
    uint _S45 = __ldg((&(words_3)[at_2 + 33U]));
    (&item_2)->cy_0 = (U32_asfloat((_S45)));
    uint _S46 = __ldg((&(words_3)[at_2 + 34U]));
    (&item_2)->near_0 = (U32_asfloat((_S46)));
    uint _S47 = __ldg((&(words_3)[at_2 + 35U]));
    (&item_2)->far_0 = (U32_asfloat((_S47)));
    uint _S48 = __ldg((&(words_3)[at_2 + 36U]));
    (&item_2)->width_0 = (U32_asfloat((_S48)));
    uint _S49 = __ldg((&(words_3)[at_2 + 37U]));
    (&item_2)->height_0 = (U32_asfloat((_S49)));
    uint _S50 = __ldg((&(words_3)[at_2 + 38U]));
    (&item_2)->min_tan_x_0 = (U32_asfloat((_S50)));
    uint _S51 = __ldg((&(words_3)[at_2 + 39U]));
    (&item_2)->max_tan_x_0 = (U32_asfloat((_S51)));
    uint _S52 = __ldg((&(words_3)[at_2 + 40U]));
    (&item_2)->min_tan_y_0 = (U32_asfloat((_S52)));
    uint _S53 = __ldg((&(words_3)[at_2 + 41U]));
    (&item_2)->max_tan_y_0 = (U32_asfloat((_S53)));
    uint _S54 = __ldg((&(words_3)[at_2 + 42U]));
    (&item_2)->orthographic_0 = (U32_asfloat((_S54)));
    uint _S55 = __ldg((&(words_3)[at_2 + 43U]));
    (&item_2)->blur_0 = (U32_asfloat((_S55)));
    uint _S56 = __ldg((&(words_3)[at_2 + 44U]));
    (&item_2)->antialiased_0 = (U32_asfloat((_S56)));
    uint _S57 = __ldg((&(words_3)[at_2 + 45U]));
    (&item_2)->graded_0 = (U32_asfloat((_S57)));
    uint _S58 = __ldg((&(words_3)[at_2 + 46U]));
    (&item_2)->log_opacity_0 = (U32_asfloat((_S58)));
    return item_2;
}

__device__ View_0 view_of_0(StructuredBuffer<uint> instances_0, uint index_0)
{
    return read_view_0(instances_0, index_0 * 51U);
}

__device__ float3  vector_of_0(Triple_0 * triple_0)
{
    return make_float3 (triple_0->x_3, triple_0->y_1, triple_0->z_0);
}

struct Bounds_0
{
    float3  middle_0;
    float3  half_size_0;
    float reach_0;
};

__device__ Bounds_0 Bounds_x24init_0(float3  middle_1, float3  half_size_1, float reach_1)
{
    Bounds_0 _S59;
    (&_S59)->middle_0 = middle_1;
    (&_S59)->half_size_0 = half_size_1;
    (&_S59)->reach_0 = reach_1;
    return _S59;
}

__device__ bool Bounds_is_beyond_0(Bounds_0 * this_0, float3  normal_0, float constant_0, float spread_0)
{
    return (dot_0(normal_0, this_0->middle_0) + constant_0) > (dot_0(abs_0(normal_0), this_0->half_size_0 + make_float3 (0.00000999999974738f) * abs_0(this_0->middle_0)) + spread_0 * this_0->reach_0);
}

__device__ bool is_beside_0(Bounds_0 * bounds_1, View_0 * view_0, float3  row_0, float shift_1, float focal_0, float centre_0, float size_0, float tangent_0)
{
    float3  _S60 = vector_of_0(&view_0->row_z_0);
    float pad_0 = 14.0f * (F32_sqrt((view_0->blur_0)));
    float low_0 = (centre_0 + pad_0) / focal_0;
    float high_0 = (size_0 + pad_0 - centre_0) / focal_0;
    bool _S61;
    if((view_0->orthographic_0) != 0.0f)
    {
        float _S62 = length_0(row_0);
        bool _S63 = Bounds_is_beyond_0(bounds_1, - row_0, - shift_1 - low_0, _S62);
        if(_S63)
        {
            _S61 = true;
        }
        else
        {
            bool _S64 = Bounds_is_beyond_0(bounds_1, row_0, shift_1 - high_0, _S62);
            _S61 = _S64;
        }
        return _S61;
    }
    float spread_1 = length_0(row_0) + tangent_0 * length_0(_S60);
    float _S65 = (&view_0->shift_0)->z_0;
    bool _S66 = Bounds_is_beyond_0(bounds_1, - row_0 - make_float3 (low_0) * _S60, - shift_1 - low_0 * (&view_0->shift_0)->z_0, spread_1);
    if(_S66)
    {
        _S61 = true;
    }
    else
    {
        bool _S67 = Bounds_is_beyond_0(bounds_1, row_0 - make_float3 (high_0) * _S60, shift_1 - high_0 * _S65, spread_1);
        _S61 = _S67;
    }
    return _S61;
}

__device__ bool misses_picture_0(Bounds_0 * bounds_2, View_0 * view_1)
{
    float3  _S68 = vector_of_0(&view_1->row_z_0);
    float _S69 = (F32_max(((F32_abs((view_1->min_tan_x_0)))), ((F32_abs((view_1->max_tan_x_0))))));
    float _S70 = (F32_max(((F32_abs((view_1->min_tan_y_0)))), ((F32_abs((view_1->max_tan_y_0))))));
    float _S71 = (&view_1->shift_0)->z_0;
    bool _S72 = Bounds_is_beyond_0(bounds_2, - _S68, view_1->near_0 - (&view_1->shift_0)->z_0, 0.0f);
    bool _S73;
    if(_S72)
    {
        _S73 = true;
    }
    else
    {
        bool _S74 = Bounds_is_beyond_0(bounds_2, _S68, _S71 - view_1->far_0, 0.0f);
        _S73 = _S74;
    }
    if(_S73)
    {
        _S73 = true;
    }
    else
    {
        float3  _S75 = vector_of_0(&view_1->row_x_0);
        bool _S76 = is_beside_0(bounds_2, view_1, _S75, (&view_1->shift_0)->x_3, view_1->fx_0, view_1->cx_0, view_1->width_0, _S69);
        _S73 = _S76;
    }
    if(_S73)
    {
        _S73 = true;
    }
    else
    {
        float3  _S77 = vector_of_0(&view_1->row_y_0);
        bool _S78 = is_beside_0(bounds_2, view_1, _S77, (&view_1->shift_0)->y_1, view_1->fy_0, view_1->cy_0, view_1->height_0, _S70);
        _S73 = _S78;
    }
    return _S73;
}

__device__ uint divide_up_0(uint dividend_0, uint divisor_0)
{
    uint _S79 = (dividend_0 + (divisor_0 - 1U)) / divisor_0;
    return _S79;
}

struct Placement_0
{
    uint first_rank_0;
    uint rows_0;
    uint crops_0;
    uint crop_count_0;
};

__device__ Placement_0 read_placement_0(StructuredBuffer<uint> words_4, uint at_3)
{
    Placement_0 item_3;
    uint _S80 = __ldg((&(words_4)[at_3]));
    (&item_3)->first_rank_0 = _S80;
    uint _S81 = __ldg((&(words_4)[at_3 + 1U]));
    (&item_3)->rows_0 = _S81;
    uint _S82 = __ldg((&(words_4)[at_3 + 2U]));
    (&item_3)->crops_0 = _S82;
    uint _S83 = __ldg((&(words_4)[at_3 + 3U]));
    (&item_3)->crop_count_0 = _S83;
    return item_3;
}

__device__ Placement_0 placement_of_0(StructuredBuffer<uint> instances_1, uint index_1)
{
    return read_placement_0(instances_1, index_1 * 51U + 47U);
}

extern "C" __global__ void cull_groups(uint turn_0, StructuredBuffer<uint> scene_0, StructuredBuffer<uint> instances_2, StructuredBuffer<uint> page_0, RWStructuredBuffer<uint> culled_0)
{
    Page_0 entries_0 = read_page_0(scene_0, turn_0 * 6U);
    uint candidate_0 = group_index_0(blockIdx) * 256U + ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x);
    if(candidate_0 >= (entries_0.group_count_0))
    {
        return;
    }
    uint _S84 = entries_0.part_count_0 - 1U;
    uint low_1 = 0U;
    uint high_1 = _S84;
    for(;;)
    {
        if(low_1 < high_1)
        {
        }
        else
        {
            break;
        }
        uint middle_2 = (low_1 + high_1 + 1U) / 2U;
        if((read_part_0(scene_0, entries_0.parts_0 + middle_2 * 5U).first_group_0) <= candidate_0)
        {
            low_1 = middle_2;
        }
        else
        {
            high_1 = middle_2 - 1U;
        }
    }
    Part_0 part_0 = read_part_0(scene_0, entries_0.parts_0 + low_1 * 5U);
    uint group_0 = candidate_0 - part_0.first_group_0;
    FixedArray<float, 7>  numbers_0;
    uint _S85 = part_0.bounds_0 + group_0 * 7U;
    uint _S86 = __ldg((&(page_0)[_S85]));
    bool _S87 = is_finite_0(_S86);
    numbers_0[0U] = (U32_asfloat((_S86)));
    uint _S88 = __ldg((&(page_0)[_S85 + 1U]));
    bool is_bounded_0;
    if(_S87)
    {
        is_bounded_0 = is_finite_0(_S88);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[1U] = (U32_asfloat((_S88)));
    uint _S89 = __ldg((&(page_0)[_S85 + 2U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S89);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[2U] = (U32_asfloat((_S89)));
    uint _S90 = __ldg((&(page_0)[_S85 + 3U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S90);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[3U] = (U32_asfloat((_S90)));
    uint _S91 = __ldg((&(page_0)[_S85 + 4U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S91);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[4U] = (U32_asfloat((_S91)));
    uint _S92 = __ldg((&(page_0)[_S85 + 5U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S92);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[5U] = (U32_asfloat((_S92)));
    uint _S93 = __ldg((&(page_0)[_S85 + 6U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S93);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[6U] = (U32_asfloat((_S93)));
    View_0 view_2 = view_of_0(instances_2, part_0.instance_0);
    float3  _S94 = make_float3 (numbers_0[int(0)], numbers_0[int(1)], numbers_0[int(2)]);
    Triple_0 _S95 = view_2.eye_0;
    float3  _S96 = vector_of_0(&_S95);
    Bounds_0 bounds_3 = Bounds_x24init_0(_S94 - _S96, make_float3 (numbers_0[int(3)], numbers_0[int(4)], numbers_0[int(5)]), numbers_0[int(6)]);
    if(is_bounded_0)
    {
        Bounds_0 _S97 = bounds_3;
        View_0 _S98 = view_2;
        bool _S99 = misses_picture_0(&_S97, &_S98);
        is_bounded_0 = _S99;
    }
    else
    {
        is_bounded_0 = false;
    }
    if(is_bounded_0)
    {
        return;
    }
    uint _S100 = group_0 * 512U;
    uint _S101 = (U32_min((512U), (part_0.splat_count_0 - _S100)));
    uint clusters_1 = divide_up_0(_S101, 64U);
    uint _S102 = atomicAdd((&(culled_0)[1U + turn_0]), clusters_1);
    uint _S103 = entries_0.visible_clusters_0 + 2U * _S102;
    Placement_0 _S104 = placement_of_0(instances_2, part_0.instance_0);
    uint cluster_0 = 0U;
    for(;;)
    {
        if(cluster_0 < clusters_1)
        {
        }
        else
        {
            break;
        }
        uint _S105 = _S103 + 2U * cluster_0;
        *(&(culled_0)[_S105]) = part_0.words_1 + (_S100 + cluster_0 * 64U) * _S104.rows_0;
        *(&(culled_0)[_S105 + 1U]) = part_0.instance_0;
        cluster_0 = cluster_0 + 1U;
    }
    uint _S106 = atomicAdd((&(culled_0)[0U]), _S101);
    return;
}

