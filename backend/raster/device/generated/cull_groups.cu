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
    uint first_part_0;
    uint part_count_0;
    uint first_group_0;
    uint group_count_0;
    uint first_cluster_0;
    uint cluster_count_0;
};

__device__ Page_0 slang_ldg_0(Page_0 * ptr_0)
{
    uint _S1 = __ldg(&ptr_0->first_part_0);
    uint _S2 = __ldg(&ptr_0->part_count_0);
    uint _S3 = __ldg(&ptr_0->first_group_0);
    uint _S4 = __ldg(&ptr_0->group_count_0);
    uint _S5 = __ldg(&ptr_0->first_cluster_0);
    uint _S6 = __ldg(&ptr_0->cluster_count_0);
    Page_0 _S7 = { _S1, _S2, _S3, _S4, _S5, _S6 };
    return _S7;
}

struct Part_0
{
    uint first_group_1;
    uint instance_0;
    uint words_0;
    uint bounds_0;
    uint splat_count_0;
};

__device__ Part_0 slang_ldg_1(Part_0 * ptr_1)
{
    uint _S8 = __ldg(&ptr_1->first_group_1);
    uint _S9 = __ldg(&ptr_1->instance_0);
    uint _S10 = __ldg(&ptr_1->words_0);
    uint _S11 = __ldg(&ptr_1->bounds_0);
    uint _S12 = __ldg(&ptr_1->splat_count_0);
    Part_0 _S13 = { _S8, _S9, _S10, _S11, _S12 };
    return _S13;
}

struct Triple_0
{
    float x_3;
    float y_1;
    float z_0;
};

__device__ Triple_0 slang_ldg_2(Triple_0 * ptr_2)
{
    float _S14 = __ldg(&ptr_2->x_3);
    float _S15 = __ldg(&ptr_2->y_1);
    float _S16 = __ldg(&ptr_2->z_0);
    Triple_0 _S17 = { _S14, _S15, _S16 };
    return _S17;
}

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

__device__ View_0 slang_ldg_3(View_0 * ptr_3)
{
    Triple_0 _S18 = slang_ldg_2(&ptr_3->eye_0);
    Triple_0 _S19 = slang_ldg_2(&ptr_3->row_x_0);
    Triple_0 _S20 = slang_ldg_2(&ptr_3->row_y_0);
    Triple_0 _S21 = slang_ldg_2(&ptr_3->row_z_0);
    Triple_0 _S22 = slang_ldg_2(&ptr_3->shift_0);
    Triple_0 _S23 = slang_ldg_2(&ptr_3->forward_0);
    Triple_0 _S24 = slang_ldg_2(&ptr_3->to_red_0);
    Triple_0 _S25 = slang_ldg_2(&ptr_3->to_green_0);
    Triple_0 _S26 = slang_ldg_2(&ptr_3->to_blue_0);
    Triple_0 _S27 = slang_ldg_2(&ptr_3->glow_0);
    float _S28 = __ldg(&ptr_3->fx_0);
    float _S29 = __ldg(&ptr_3->fy_0);
    float _S30 = __ldg(&ptr_3->cx_0);
    float _S31 = __ldg(&ptr_3->cy_0);
    float _S32 = __ldg(&ptr_3->near_0);
    float _S33 = __ldg(&ptr_3->far_0);
    float _S34 = __ldg(&ptr_3->width_0);
    float _S35 = __ldg(&ptr_3->height_0);
    float _S36 = __ldg(&ptr_3->min_tan_x_0);
    float _S37 = __ldg(&ptr_3->max_tan_x_0);
    float _S38 = __ldg(&ptr_3->min_tan_y_0);
    float _S39 = __ldg(&ptr_3->max_tan_y_0);
    float _S40 = __ldg(&ptr_3->orthographic_0);
    float _S41 = __ldg(&ptr_3->blur_0);
    float _S42 = __ldg(&ptr_3->antialiased_0);
    float _S43 = __ldg(&ptr_3->graded_0);
    float _S44 = __ldg(&ptr_3->log_opacity_0);
    View_0 _S45 = { _S18, _S19, _S20, _S21, _S22, _S23, _S24, _S25, _S26, _S27, _S28, _S29, _S30, _S31, _S32, _S33, _S34, _S35, _S36, _S37, _S38, _S39, _S40, _S41, _S42, _S43, _S44 };
    return _S45;
}

struct Placement_0
{
    uint first_rank_0;
    uint rows_0;
    uint first_crop_0;
    uint crop_count_0;
};

__device__ Placement_0 slang_ldg_4(Placement_0 * ptr_4)
{
    uint _S46 = __ldg(&ptr_4->first_rank_0);
    uint _S47 = __ldg(&ptr_4->rows_0);
    uint _S48 = __ldg(&ptr_4->first_crop_0);
    uint _S49 = __ldg(&ptr_4->crop_count_0);
    Placement_0 _S50 = { _S46, _S47, _S48, _S49 };
    return _S50;
}

__device__ uint group_index_0(uint3  group_id_0)
{
    return group_id_0.y * 32768U + group_id_0.x;
}

__device__ bool is_finite_0(uint float_bits_0)
{
    return (float_bits_0 & 2139095040U) != 2139095040U;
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
    Bounds_0 _S51;
    (&_S51)->middle_0 = middle_1;
    (&_S51)->half_size_0 = half_size_1;
    (&_S51)->reach_0 = reach_1;
    return _S51;
}

__device__ bool Bounds_is_beyond_0(Bounds_0 * this_0, float3  normal_0, float constant_0, float spread_0)
{
    return (dot_0(normal_0, this_0->middle_0) + constant_0) > (dot_0(abs_0(normal_0), this_0->half_size_0 + make_float3 (0.00000999999974738f) * abs_0(this_0->middle_0)) + spread_0 * this_0->reach_0);
}

__device__ bool is_beside_0(Bounds_0 * bounds_1, View_0 * view_0, float3  row_0, float shift_1, float focal_0, float centre_0, float size_0, float tangent_0)
{
    float3  _S52 = vector_of_0(&view_0->row_z_0);
    float pad_0 = 14.0f * (F32_sqrt((view_0->blur_0)));
    float low_0 = (centre_0 + pad_0) / focal_0;
    float high_0 = (size_0 + pad_0 - centre_0) / focal_0;
    bool _S53;
    if((view_0->orthographic_0) != 0.0f)
    {
        float _S54 = length_0(row_0);
        bool _S55 = Bounds_is_beyond_0(bounds_1, - row_0, - shift_1 - low_0, _S54);
        if(_S55)
        {
            _S53 = true;
        }
        else
        {
            bool _S56 = Bounds_is_beyond_0(bounds_1, row_0, shift_1 - high_0, _S54);
            _S53 = _S56;
        }
        return _S53;
    }
    float spread_1 = length_0(row_0) + tangent_0 * length_0(_S52);
    float _S57 = (&view_0->shift_0)->z_0;
    bool _S58 = Bounds_is_beyond_0(bounds_1, - row_0 - make_float3 (low_0) * _S52, - shift_1 - low_0 * (&view_0->shift_0)->z_0, spread_1);
    if(_S58)
    {
        _S53 = true;
    }
    else
    {
        bool _S59 = Bounds_is_beyond_0(bounds_1, row_0 - make_float3 (high_0) * _S52, shift_1 - high_0 * _S57, spread_1);
        _S53 = _S59;
    }
    return _S53;
}

__device__ bool misses_picture_0(Bounds_0 * bounds_2, View_0 * view_1)
{
    float3  _S60 = vector_of_0(&view_1->row_z_0);
    float _S61 = (F32_max(((F32_abs((view_1->min_tan_x_0)))), ((F32_abs((view_1->max_tan_x_0))))));
    float _S62 = (F32_max(((F32_abs((view_1->min_tan_y_0)))), ((F32_abs((view_1->max_tan_y_0))))));
    float _S63 = (&view_1->shift_0)->z_0;
    bool _S64 = Bounds_is_beyond_0(bounds_2, - _S60, view_1->near_0 - (&view_1->shift_0)->z_0, 0.0f);
    bool _S65;
    if(_S64)
    {
        _S65 = true;
    }
    else
    {
        bool _S66 = Bounds_is_beyond_0(bounds_2, _S60, _S63 - view_1->far_0, 0.0f);
        _S65 = _S66;
    }
    if(_S65)
    {
        _S65 = true;
    }
    else
    {
        float3  _S67 = vector_of_0(&view_1->row_x_0);
        bool _S68 = is_beside_0(bounds_2, view_1, _S67, (&view_1->shift_0)->x_3, view_1->fx_0, view_1->cx_0, view_1->width_0, _S61);
        _S65 = _S68;
    }
    if(_S65)
    {
        _S65 = true;
    }
    else
    {
        float3  _S69 = vector_of_0(&view_1->row_y_0);
        bool _S70 = is_beside_0(bounds_2, view_1, _S69, (&view_1->shift_0)->y_1, view_1->fy_0, view_1->cy_0, view_1->height_0, _S62);
        _S65 = _S70;
    }
    return _S65;
}

extern "C" __global__ void cull_groups(uint turn_0, StructuredBuffer<Page_0> pages_0, StructuredBuffer<Part_0> parts_0, StructuredBuffer<View_0> views_0, StructuredBuffer<Placement_0> placements_0, StructuredBuffer<uint> page_0, RWStructuredBuffer<uint> culled_0, RWStructuredBuffer<uint2 > visible_groups_0)
{
    uint _S71 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    Page_0 _S72 = slang_ldg_0((&(pages_0)[turn_0]));
    uint candidate_0 = group_index_0(blockIdx) * 256U + _S71;
    if(candidate_0 >= (_S72.group_count_0))
    {
        return;
    }
    uint _S73 = _S72.first_part_0 + _S72.part_count_0 - 1U;
    uint low_1 = _S72.first_part_0;
    uint high_1 = _S73;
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
        Part_0 _S74 = slang_ldg_1((&(parts_0)[middle_2]));
        if((_S74.first_group_1) <= candidate_0)
        {
            low_1 = middle_2;
        }
        else
        {
            high_1 = middle_2 - 1U;
        }
    }
    Part_0 _S75 = slang_ldg_1((&(parts_0)[low_1]));
    uint group_0 = candidate_0 - _S75.first_group_1;
    FixedArray<float, 7>  numbers_0;
    uint _S76 = _S75.bounds_0 + group_0 * 7U;
    uint _S77 = __ldg((&(page_0)[_S76]));
    bool _S78 = is_finite_0(_S77);
    numbers_0[0U] = (U32_asfloat((_S77)));
    uint _S79 = __ldg((&(page_0)[_S76 + 1U]));
    bool is_bounded_0;
    if(_S78)
    {
        is_bounded_0 = is_finite_0(_S79);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[1U] = (U32_asfloat((_S79)));
    uint _S80 = __ldg((&(page_0)[_S76 + 2U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S80);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[2U] = (U32_asfloat((_S80)));
    uint _S81 = __ldg((&(page_0)[_S76 + 3U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S81);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[3U] = (U32_asfloat((_S81)));
    uint _S82 = __ldg((&(page_0)[_S76 + 4U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S82);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[4U] = (U32_asfloat((_S82)));
    uint _S83 = __ldg((&(page_0)[_S76 + 5U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S83);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[5U] = (U32_asfloat((_S83)));
    uint _S84 = __ldg((&(page_0)[_S76 + 6U]));
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(_S84);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[6U] = (U32_asfloat((_S84)));
    View_0 _S85 = slang_ldg_3((&(views_0)[_S75.instance_0]));
    float3  _S86 = make_float3 (numbers_0[int(0)], numbers_0[int(1)], numbers_0[int(2)]);
    Triple_0 _S87 = _S85.eye_0;
    float3  _S88 = vector_of_0(&_S87);
    Bounds_0 bounds_3 = Bounds_x24init_0(_S86 - _S88, make_float3 (numbers_0[int(3)], numbers_0[int(4)], numbers_0[int(5)]), numbers_0[int(6)]);
    if(is_bounded_0)
    {
        Bounds_0 _S89 = bounds_3;
        View_0 _S90 = _S85;
        bool _S91 = misses_picture_0(&_S89, &_S90);
        is_bounded_0 = _S91;
    }
    else
    {
        is_bounded_0 = false;
    }
    if(is_bounded_0)
    {
        return;
    }
    uint _S92 = group_0 * 512U;
    Placement_0 _S93 = slang_ldg_4((&(placements_0)[_S75.instance_0]));
    uint words_1 = _S75.words_0 + _S92 * _S93.rows_0;
    uint _S94 = atomicAdd((&(culled_0)[1U + turn_0]), 1U);
    *(&(visible_groups_0)[_S72.first_group_0 + _S94]) = make_uint2 (words_1, _S75.instance_0);
    uint _S95 = atomicAdd((&(culled_0)[0U]), (U32_min((512U), (_S75.splat_count_0 - _S92))));
    return;
}

