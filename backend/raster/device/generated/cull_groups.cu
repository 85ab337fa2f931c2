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
    Triple_0 world_x_0;
    Triple_0 world_y_0;
    Triple_0 world_z_0;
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
    float spherical_0;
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
    (&(&item_2)->world_x_0)->x_3 = (U32_asfloat((_S42)));
    uint _S43 = __ldg((&(words_3)[at_2 + 31U]));
    (&(&item_2)->world_x_0)->y_1 = (U32_asfloat((_S43)));
    uint _S44 = __ldg((&(words_3)[at_2 + 32U]));
    (&(&item_2)->world_x_0)->z_0 = (U32_asfloat((_S44)));
    uint _S45 = __ldg((&(words_3)[at_2 + 33U]));
    (&(&item_2)->world_y_0)->x_3 = (U32_asfloat((_S45)));
    uint _S46 = __ldg((&(words_3)[at_2 + 34U]));
    (&(&item_2)->world_y_0)->y_1 = (U32_asfloat((_S46)));
    uint _S47 = __ldg((&(words_3)[at_2 + 35U]));
    (&(&item_2)->world_y_0)->z_0 = (U32_asfloat((_S47)));
    uint _S48 = __ldg((&(words_3)[at_2 + 36U]));
    (&(&item_2)->world_z_0)->x_3 = (U32_asfloat((_S48)));
    uint _S49 = __ldg((&(words_3)[at_2 + 37U]));
    (&(&item_2)->world_z_0)->y_1 = (U32_asfloat((_S49)));
    uint _S50 = __ldg((&(words_3)[at_2 + 38U]));
    (&(&item_2)->world_z_0)->z_0 = (U32_asfloat((_S50)));
    uint _S51 = __ldg((&(words_3)[at_2 + 39U]));
    (&item_2)->fx_0 = (U32_asfloat((_S51)));
    uint _S52 = __ldg((&(words_3)[at_2 + 40U]));
    (&item_2)->fy_0 = (U32_asfloat((_S52)));
    uint _S53 = __ldg((&(words_3)[at_2 + 41U]));
    (&item_2)->cx_0 = (U32_asfloat((_S53)));
    uint _S54 = __ldg((&(words_3)[at_2 + 42U]));
    (&item_2)->cy_0 = (U32_asfloat((_S54)));
    uint _S55 = __ldg((&(words_3)[at_2 + 43U]));
    (&item_2)->near_0 = (U32_asfloat((_S55)));
    uint _S56 = __ldg((&(words_3)[at_2 + 44U]));
    (&item_2)->far_0 = (U32_asfloat((_S56)));
    uint _S57 = __ldg((&(words_3)[at_2 + 45U]));
    (&item_2)->width_0 = (U32_asfloat((_S57)));
    uint _S58 = __ldg((&(words_3)[at_2 + 46U]));
    (&item_2)->height_0 = (U32_asfloat((_S58)));
    uint _S59 = __ldg((&(words_3)[at_2 + 47U]));
    (&item_2)->min_tan_x_0 = (U32_asfloat((_S59)));
    uint _S60 = __ldg((&(words_3)[at_2 + 48U]));
    (&item_2)->max_tan_x_0 = (U32_asfloat((_S60)));
    uint _S61 = __ldg((&(words_3)[at_2 + 49U]));
    (&item_2)->min_tan_y_0 = (U32_asfloat((_S61)));
    uint _S62 = __ldg((&(words_3)[at_2 + 50U]));
    (&item_2)->max_tan_y_0 = (U32_asfloat((_S62)));
    uint _S63 = __ldg((&(words_3)[at_2 + 51U]));
    (&item_2)->orthographic_0 = (U32_asfloat((_S63)));
    uint _S64 = __ldg((&(words_3)[at_2 + 52U]));
    (&item_2)->spherical_0 = (U32_asfloat((_S64)));
    uint _S65 = __ldg((&(words_3)[at_2 + 53U]));
    (&item_2)->blur_0 = (U32_asfloat((_S65)));
    uint _S66 = __ldg((&(words_3)[at_2 + 54U]));
    (&item_2)->antialiased_0 = (U32_asfloat((_S66)));
    uint _S67 = __ldg((&(words_3)[at_2 + 55U]));
    (&item_2)->graded_0 = (U32_asfloat((_S67)));
    uint _S68 = __ldg((&(words_3)[at_2 + 56U]));
    (&item_2)->log_opacity_0 = (U32_asfloat((_S68)));
    return item_2;
}

__device__ View_0 view_of_0(StructuredBuffer<uint> instances_0, uint index_0)
{
    return read_view_0(instances_0, index_0 * 61U);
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
    Bounds_0 _S69;
    (&_S69)->middle_0 = middle_1;
    (&_S69)->half_size_0 = half_size_1;
    (&_S69)->reach_0 = reach_1;
    return _S69;
}

__device__ bool Bounds_is_beyond_0(Bounds_0 * this_0, float3  normal_0, float constant_0, float spread_0)
{
    return (dot_0(normal_0, this_0->middle_0) + constant_0) > (dot_0(abs_0(normal_0), this_0->half_size_0 + make_float3 (0.00000999999974738f) * abs_0(this_0->middle_0)) + spread_0 * this_0->reach_0);
}

__device__ bool is_beside_0(Bounds_0 * bounds_1, View_0 * view_0, float3  row_0, float shift_1, float focal_0, float centre_0, float size_0, float tangent_0)
{
    float3  _S70 = vector_of_0(&view_0->row_z_0);
    float pad_0 = 14.0f * (F32_sqrt((view_0->blur_0)));
    float low_0 = (centre_0 + pad_0) / focal_0;
    float high_0 = (size_0 + pad_0 - centre_0) / focal_0;
    bool _S71;
    if((view_0->orthographic_0) != 0.0f)
    {
        float _S72 = length_0(row_0);
        bool _S73 = Bounds_is_beyond_0(bounds_1, - row_0, - shift_1 - low_0, _S72);
        if(_S73)
        {
            _S71 = true;
        }
        else
        {
            bool _S74 = Bounds_is_beyond_0(bounds_1, row_0, shift_1 - high_0, _S72);
            _S71 = _S74;
        }
        return _S71;
    }
    float spread_1 = length_0(row_0) + tangent_0 * length_0(_S70);
    float _S75 = (&view_0->shift_0)->z_0;
    bool _S76 = Bounds_is_beyond_0(bounds_1, - row_0 - make_float3 (low_0) * _S70, - shift_1 - low_0 * (&view_0->shift_0)->z_0, spread_1);
    if(_S76)
    {
        _S71 = true;
    }
    else
    {
        bool _S77 = Bounds_is_beyond_0(bounds_1, row_0 - make_float3 (high_0) * _S70, shift_1 - high_0 * _S75, spread_1);
        _S71 = _S77;
    }
    return _S71;
}

__device__ bool misses_picture_0(Bounds_0 * bounds_2, View_0 * view_1)
{
    float3  _S78 = vector_of_0(&view_1->row_z_0);
    float _S79 = (F32_max(((F32_abs((view_1->min_tan_x_0)))), ((F32_abs((view_1->max_tan_x_0))))));
    float _S80 = (F32_max(((F32_abs((view_1->min_tan_y_0)))), ((F32_abs((view_1->max_tan_y_0))))));
    float _S81 = (&view_1->shift_0)->z_0;
    bool _S82 = Bounds_is_beyond_0(bounds_2, - _S78, view_1->near_0 - (&view_1->shift_0)->z_0, 0.0f);
    bool _S83;
    if(_S82)
    {
        _S83 = true;
    }
    else
    {
        bool _S84 = Bounds_is_beyond_0(bounds_2, _S78, _S81 - view_1->far_0, 0.0f);
        _S83 = _S84;
    }
    if(_S83)
    {
        _S83 = true;
    }
    else
    {
        float3  _S85 = vector_of_0(&view_1->row_x_0);
        bool _S86 = is_beside_0(bounds_2, view_1, _S85, (&view_1->shift_0)->x_3, view_1->fx_0, view_1->cx_0, view_1->width_0, _S79);
        _S83 = _S86;
    }
    if(_S83)
    {
        _S83 = true;
    }
    else
    {
        float3  _S87 = vector_of_0(&view_1->row_y_0);
        bool _S88 = is_beside_0(bounds_2, view_1, _S87, (&view_1->shift_0)->y_1, view_1->fy_0, view_1->cy_0, view_1->height_0, _S80);
        _S83 = _S88;
    }
    return _S83;
}

__device__ uint divide_up_0(uint dividend_0, uint divisor_0)
{
    uint _S89 = (dividend_0 + (divisor_0 - 1U)) / divisor_0;
    return _S89;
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
    uint _S90 = __ldg((&(words_4)[at_3]));
    (&item_3)->first_rank_0 = _S90;
    uint _S91 = __ldg((&(words_4)[at_3 + 1U]));
    (&item_3)->rows_0 = _S91;
    uint _S92 = __ldg((&(words_4)[at_3 + 2U]));
    (&item_3)->crops_0 = _S92;
    uint _S93 = __ldg((&(words_4)[at_3 + 3U]));
    (&item_3)->crop_count_0 = _S93;
    return item_3;
}

__device__ Placement_0 placement_of_0(StructuredBuffer<uint> instances_1, uint index_1)
{
    return read_placement_0(instances_1, index_1 * 61U + 57U);
}

extern "C" __global__ void cull_groups(uint turn_0, StructuredBuffer<uint> scene_0, StructuredBuffer<uint> instances_2, StructuredBuffer<uint> page_0, RWStructuredBuffer<uint> culled_0)
{
    Page_0 entries_0 = read_page_0(scene_0, turn_0 * 6U);
    uint candidate_0 = group_index_0(blockIdx) * 256U + ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x);
    if(candidate_0 >= (entries_0.group_count_0))
    {
        return;
    }
    uint _S94 = entries_0.part_count_0 - 1U;
    uint low_1 = 0U;
    uint high_1 = _S94;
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
    uint _S95 = part_0.bounds_0 + group_0 * 7U;
    uint _S96 = __ldg((&(page_0)[_S95]));
    bool _S97 = is_finite_0(_S96);
    numbers_0[0U] = (U32_asfloat((_S96)));
    uint _S98 = __ldg((&(page_0)[_S95 + 1U]));
    bool is_bounded_0;
    if(_S97)
    {
        is_bounded_0 = is_finite_0(_S98);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[1U] = (U32_asfloat((_S98)));
    uint _S99 = __ldg((&(page_0)[_S95 + 2U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S99);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[2U] = (U32_asfloat((_S99)));
    uint _S100 = __ldg((&(page_0)[_S95 + 3U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S100);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[3U] = (U32_asfloat((_S100)));
    uint _S101 = __ldg((&(page_0)[_S95 + 4U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S101);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[4U] = (U32_asfloat((_S101)));
    uint _S102 = __ldg((&(page_0)[_S95 + 5U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S102);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[5U] = (U32_asfloat((_S102)));
    uint _S103 = __ldg((&(page_0)[_S95 + 6U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S103);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[6U] = (U32_asfloat((_S103)));
    View_0 view_2 = view_of_0(instances_2, part_0.instance_0);
    float3  _S104 = make_float3 (numbers_0[int(0)], numbers_0[int(1)], numbers_0[int(2)]);
    Triple_0 _S105 = view_2.eye_0;
    float3  _S106 = vector_of_0(&_S105);
    Bounds_0 bounds_3 = Bounds_x24init_0(_S104 - _S106, make_float3 (numbers_0[int(3)], numbers_0[int(4)], numbers_0[int(5)]), numbers_0[int(6)]);
    if(is_bounded_0)
    {
        Bounds_0 _S107 = bounds_3;
        View_0 _S108 = view_2;
        bool _S109 = misses_picture_0(&_S107, &_S108);
        is_bounded_0 = _S109;
    }
    else
    {
        is_bounded_0 = false;
    }
    if(is_bounded_0)
    {
        return;
    }
    uint _S110 = group_0 * 512U;
    uint _S111 = (U32_min((512U), (part_0.splat_count_0 - _S110)));
    uint clusters_1 = divide_up_0(_S111, 64U);
    uint _S112 = atomicAdd((&(culled_0)[1U + turn_0]), clusters_1);
    uint _S113 = entries_0.visible_clusters_0 + 2U * _S112;
    Placement_0 _S114 = placement_of_0(instances_2, part_0.instance_0);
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
        uint _S115 = _S113 + 2U * cluster_0;
        *(&(culled_0)[_S115]) = part_0.words_1 + (_S110 + cluster_0 * 64U) * _S114.rows_0;
        *(&(culled_0)[_S115 + 1U]) = part_0.instance_0;
        cluster_0 = cluster_0 + 1U;
    }
    uint _S116 = atomicAdd((&(culled_0)[0U]), _S111);
    return;
}

