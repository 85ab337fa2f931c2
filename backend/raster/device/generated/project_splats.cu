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

__device__ float3  max_1(float3  x_2, float3  y_2)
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
        *_slang_vector_get_element_ptr(&result_2, i_2) = (F32_max((_slang_vector_get_element(x_2, i_2)), (_slang_vector_get_element(y_2, i_2))));
        i_2 = i_2 + int(1);
    }
    return result_2;
}

__device__ float2  floor_0(float2  x_3)
{
    float2  result_3;
    int i_3 = int(0);
    for(;;)
    {
        if(i_3 < int(2))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_3, i_3) = (F32_floor((_slang_vector_get_element(x_3, i_3))));
        i_3 = i_3 + int(1);
    }
    return result_3;
}

__device__ float2  ceil_0(float2  x_4)
{
    float2  result_4;
    int i_4 = int(0);
    for(;;)
    {
        if(i_4 < int(2))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_4, i_4) = (F32_ceil((_slang_vector_get_element(x_4, i_4))));
        i_4 = i_4 + int(1);
    }
    return result_4;
}

__device__ float2  sqrt_0(float2  x_5)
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
        *_slang_vector_get_element_ptr(&result_5, i_5) = (F32_sqrt((_slang_vector_get_element(x_5, i_5))));
        i_5 = i_5 + int(1);
    }
    return result_5;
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

__device__ float2  clamp_0(float2  x_6, float2  minBound_0, float2  maxBound_0)
{
    return min_0(max_0(x_6, minBound_0), maxBound_0);
}

__device__ float clamp_1(float x_7, float minBound_1, float maxBound_1)
{
    return (F32_min(((F32_max((x_7), (minBound_1)))), (maxBound_1)));
}

__device__ float dot_0(float3  x_8, float3  y_3)
{
    int i_6 = int(0);
    float result_6 = 0.0f;
    for(;;)
    {
        if(i_6 < int(3))
        {
        }
        else
        {
            break;
        }
        float result_7 = result_6 + _slang_vector_get_element(x_8, i_6) * _slang_vector_get_element(y_3, i_6);
        i_6 = i_6 + int(1);
        result_6 = result_7;
    }
    return result_6;
}

__device__ float length_0(float3  x_9)
{
    return (F32_sqrt((dot_0(x_9, x_9))));
}

__device__ float3  min_1(float3  x_10, float3  y_4)
{
    float3  result_8;
    int i_7 = int(0);
    for(;;)
    {
        if(i_7 < int(3))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_8, i_7) = (F32_min((_slang_vector_get_element(x_10, i_7)), (_slang_vector_get_element(y_4, i_7))));
        i_7 = i_7 + int(1);
    }
    return result_8;
}

__device__ float3  abs_0(float3  x_11)
{
    float3  result_9;
    int i_8 = int(0);
    for(;;)
    {
        if(i_8 < int(3))
        {
        }
        else
        {
            break;
        }
        *_slang_vector_get_element_ptr(&result_9, i_8) = (F32_abs((_slang_vector_get_element(x_11, i_8))));
        i_8 = i_8 + int(1);
    }
    return result_9;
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
    uint _S7 = __ldg(&ptr_0->first_part_0);
    uint _S8 = __ldg(&ptr_0->part_count_0);
    uint _S9 = __ldg(&ptr_0->first_group_0);
    uint _S10 = __ldg(&ptr_0->group_count_0);
    uint _S11 = __ldg(&ptr_0->first_cluster_0);
    uint _S12 = __ldg(&ptr_0->cluster_count_0);
    Page_0 _S13 = { _S7, _S8, _S9, _S10, _S11, _S12 };
    return _S13;
}

struct Cluster_0
{
    uint words_0;
    uint instance_0;
    uint view_0;
    float fade_0;
    uint node_0;
};

__device__ Cluster_0 slang_ldg_1(Cluster_0 * ptr_1)
{
    uint _S14 = __ldg(&ptr_1->words_0);
    uint _S15 = __ldg(&ptr_1->instance_0);
    uint _S16 = __ldg(&ptr_1->view_0);
    float _S17 = __ldg(&ptr_1->fade_0);
    uint _S18 = __ldg(&ptr_1->node_0);
    Cluster_0 _S19 = { _S14, _S15, _S16, _S17, _S18 };
    return _S19;
}

struct Triple_0
{
    float x_12;
    float y_5;
    float z_0;
};

__device__ Triple_0 slang_ldg_2(Triple_0 * ptr_2)
{
    float _S20 = __ldg(&ptr_2->x_12);
    float _S21 = __ldg(&ptr_2->y_5);
    float _S22 = __ldg(&ptr_2->z_0);
    Triple_0 _S23 = { _S20, _S21, _S22 };
    return _S23;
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
    Triple_0 _S24 = slang_ldg_2(&ptr_3->eye_0);
    Triple_0 _S25 = slang_ldg_2(&ptr_3->row_x_0);
    Triple_0 _S26 = slang_ldg_2(&ptr_3->row_y_0);
    Triple_0 _S27 = slang_ldg_2(&ptr_3->row_z_0);
    Triple_0 _S28 = slang_ldg_2(&ptr_3->shift_0);
    Triple_0 _S29 = slang_ldg_2(&ptr_3->forward_0);
    Triple_0 _S30 = slang_ldg_2(&ptr_3->to_red_0);
    Triple_0 _S31 = slang_ldg_2(&ptr_3->to_green_0);
    Triple_0 _S32 = slang_ldg_2(&ptr_3->to_blue_0);
    Triple_0 _S33 = slang_ldg_2(&ptr_3->glow_0);
    float _S34 = __ldg(&ptr_3->fx_0);
    float _S35 = __ldg(&ptr_3->fy_0);
    float _S36 = __ldg(&ptr_3->cx_0);
    float _S37 = __ldg(&ptr_3->cy_0);
    float _S38 = __ldg(&ptr_3->near_0);
    float _S39 = __ldg(&ptr_3->far_0);
    float _S40 = __ldg(&ptr_3->width_0);
    float _S41 = __ldg(&ptr_3->height_0);
    float _S42 = __ldg(&ptr_3->min_tan_x_0);
    float _S43 = __ldg(&ptr_3->max_tan_x_0);
    float _S44 = __ldg(&ptr_3->min_tan_y_0);
    float _S45 = __ldg(&ptr_3->max_tan_y_0);
    float _S46 = __ldg(&ptr_3->orthographic_0);
    float _S47 = __ldg(&ptr_3->blur_0);
    float _S48 = __ldg(&ptr_3->antialiased_0);
    float _S49 = __ldg(&ptr_3->graded_0);
    float _S50 = __ldg(&ptr_3->log_opacity_0);
    View_0 _S51 = { _S24, _S25, _S26, _S27, _S28, _S29, _S30, _S31, _S32, _S33, _S34, _S35, _S36, _S37, _S38, _S39, _S40, _S41, _S42, _S43, _S44, _S45, _S46, _S47, _S48, _S49, _S50 };
    return _S51;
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
    uint _S52 = __ldg(&ptr_4->first_rank_0);
    uint _S53 = __ldg(&ptr_4->rows_0);
    uint _S54 = __ldg(&ptr_4->first_crop_0);
    uint _S55 = __ldg(&ptr_4->crop_count_0);
    Placement_0 _S56 = { _S52, _S53, _S54, _S55 };
    return _S56;
}

__device__ uint group_index_0(uint3  group_id_0)
{
    return group_id_0.y * 32768U + group_id_0.x;
}

__device__ uint clusters_before_0(uint page_index_0, StructuredBuffer<Page_0> pages_0, StructuredBuffer<uint> culled_0)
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
        Page_0 _S57 = slang_ldg_0((&(pages_0)[index_0]));
        uint _S58 = __ldg((&(culled_0)[1U + index_0]));
        uint count_1 = count_0 + (_S57.cluster_count_0 + _S58 * 8U);
        index_0 = index_0 + 1U;
        count_0 = count_1;
    }
    return count_0;
}

__device__ Cluster_0 Cluster_x24init_0(uint words_1, uint instance_1, uint view_1, float fade_1, uint node_1)
{
    Cluster_0 _S59;
    (&_S59)->words_0 = words_1;
    (&_S59)->instance_0 = instance_1;
    (&_S59)->view_0 = view_1;
    (&_S59)->fade_0 = fade_1;
    (&_S59)->node_0 = node_1;
    return _S59;
}

struct PackedSplat_0
{
    StructuredBuffer<uint> page_0;
    uint first_word_0;
};

__device__ PackedSplat_0 PackedSplat_x24init_0(StructuredBuffer<uint> page_1, uint first_word_1)
{
    PackedSplat_0 _S60;
    (&_S60)->page_0 = page_1;
    (&_S60)->first_word_0 = first_word_1;
    return _S60;
}

__device__ uint PackedSplat_bits_0(PackedSplat_0 * this_0, uint row_0)
{
    uint _S61 = __ldg((&(this_0->page_0)[this_0->first_word_0 + row_0 * 16U]));
    return _S61;
}

__device__ float PackedSplat_number_0(PackedSplat_0 * this_1, uint row_1)
{
    uint _S62 = PackedSplat_bits_0(this_1, row_1);
    return (U32_asfloat((_S62)));
}

__device__ float3  PackedSplat_triple_0(PackedSplat_0 * this_2, uint row_2)
{
    float _S63 = PackedSplat_number_0(this_2, row_2);
    float _S64 = PackedSplat_number_0(this_2, row_2 + 1U);
    float _S65 = PackedSplat_number_0(this_2, row_2 + 2U);
    return make_float3 (_S63, _S64, _S65);
}

__device__ float3  vector_of_0(Triple_0 * triple_0)
{
    return make_float3 (triple_0->x_12, triple_0->y_5, triple_0->z_0);
}

__device__ bool is_finite_0(uint float_bits_0)
{
    return (float_bits_0 & 2139095040U) != 2139095040U;
}

__device__ float crop_weight_0(StructuredBuffer<float> crops_0, Placement_0 * placement_0, float3  offset_0)
{
    uint index_1 = 0U;
    float kept_0 = -1.0f;
    float spared_0 = 1.0f;
    for(;;)
    {
        if(index_1 < (placement_0->crop_count_0))
        {
        }
        else
        {
            break;
        }
        uint crop_0 = (placement_0->first_crop_0 + index_1) * 15U;
        float3  place_0;
        float _S66 = __ldg((&(crops_0)[crop_0]));
        float _S67 = __ldg((&(crops_0)[crop_0 + 1U]));
        float _S68 = __ldg((&(crops_0)[crop_0 + 2U]));
        float _S69 = dot_0(offset_0, make_float3 (_S66, _S67, _S68));
        float _S70 = __ldg((&(crops_0)[crop_0 + 3U]));
        *&((&place_0)->x) = _S69 + _S70;
        uint row_3 = crop_0 + 4U;
        float _S71 = __ldg((&(crops_0)[row_3]));
        float _S72 = __ldg((&(crops_0)[row_3 + 1U]));
        float _S73 = __ldg((&(crops_0)[row_3 + 2U]));
        float _S74 = dot_0(offset_0, make_float3 (_S71, _S72, _S73));
        float _S75 = __ldg((&(crops_0)[row_3 + 3U]));
        *&((&place_0)->y) = _S74 + _S75;
        uint row_4 = crop_0 + 8U;
        float _S76 = __ldg((&(crops_0)[row_4]));
        float _S77 = __ldg((&(crops_0)[row_4 + 1U]));
        float _S78 = __ldg((&(crops_0)[row_4 + 2U]));
        float _S79 = dot_0(offset_0, make_float3 (_S76, _S77, _S78));
        float _S80 = __ldg((&(crops_0)[row_4 + 3U]));
        *&((&place_0)->z) = _S79 + _S80;
        int3  _S81 = make_int3 (int(2));
        float3  _S82 = make_float3 ((float)_S81.x, (float)_S81.y, (float)_S81.z);
        float3  distances_0 = min_1(abs_0(place_0), _S82);
        float _S83 = __ldg((&(crops_0)[crop_0 + 12U]));
        float radius_0;
        if(_S83 != 0.0f)
        {
            radius_0 = length_0(distances_0);
        }
        else
        {
            radius_0 = (F32_max(((F32_max((distances_0.x), (distances_0.y)))), (distances_0.z)));
        }
        float _S84 = 1.0f - radius_0;
        float _S85 = __ldg((&(crops_0)[crop_0 + 14U]));
        float inside_0 = clamp_1(_S84 * _S85, 0.0f, 1.0f);
        float _S86 = __ldg((&(crops_0)[crop_0 + 13U]));
        if(_S86 != 0.0f)
        {
            kept_0 = (F32_max((kept_0), (inside_0)));
        }
        else
        {
            spared_0 = spared_0 * (1.0f - inside_0);
        }
        index_1 = index_1 + 1U;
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

__device__ float3  shape_along_0(float3  upper_0, float3  lower_0, float3  row_5)
{
    float _S87 = row_5.y;
    float _S88 = row_5.z;
    return make_float3 (upper_0.x * row_5.x + upper_0.y * _S87 + lower_0.x * _S88, upper_0.z * _S87 + lower_0.y * _S88, lower_0.z * _S88);
}

__device__ float determinant_of_0(float3  across_0, float3  down_0, float blur_1)
{
    float3  normal_0 = cross_0(across_0, down_0);
    return dot_0(normal_0, normal_0) + blur_1 * (dot_0(across_0, across_0) + dot_0(down_0, down_0) + blur_1);
}

__device__ uint depth_key_of_0(float depth_0)
{
    uint bits_0 = (F32_asuint((depth_0)));
    uint _S89;
    if(bits_0 > 2147483648U)
    {
        _S89 = ~bits_0;
    }
    else
    {
        _S89 = bits_0 | 2147483648U;
    }
    return _S89;
}

__device__ float2  nearness_slopes_0(float3  across_1, float3  down_1, float3  deep_0, float blur_2)
{
    float3  normal_1 = cross_0(across_1, down_1);
    return make_float2 (dot_0(deep_0, cross_0(down_1, normal_1) + across_1 * make_float3 (blur_2)), dot_0(deep_0, cross_0(normal_1, across_1) + down_1 * make_float3 (blur_2))) / make_float2 (determinant_of_0(across_1, down_1, blur_2));
}

__device__ float3  PackedSplat_sh_0(PackedSplat_0 * this_3, uint index_2)
{
    uint _S90 = PackedSplat_bits_0(this_3, 15U + index_2 - 1U);
    return make_float3 (float(int(_S90) >> int(21)), float(int(_S90 << int(11)) >> int(21)), float(int(_S90 << int(22)) >> int(21)));
}

__device__ float3  colour_of_0(PackedSplat_0 * splat_0, uint rows_1, uint most_degree_0, float3  direction_0)
{
    float3  _S91 = PackedSplat_triple_0(splat_0, 11U);
    bool _S92;
    if(most_degree_0 >= 1U)
    {
        _S92 = rows_1 > 15U;
    }
    else
    {
        _S92 = false;
    }
    float3  colour_0;
    if(_S92)
    {
        float3  unit_0 = direction_0 * make_float3 ((F32_rsqrt(((F32_max((dot_0(direction_0, direction_0)), (1.00000000317107685e-30f)))))));
        float x_13 = unit_0.x;
        float y_6 = unit_0.y;
        float z_1 = unit_0.z;
        float xx_0 = x_13 * x_13;
        float yy_0 = y_6 * y_6;
        float zz_0 = z_1 * z_1;
        float3  _S93 = PackedSplat_sh_0(splat_0, 2U);
        float3  _S94 = _S93 * make_float3 (z_1);
        float3  _S95 = PackedSplat_sh_0(splat_0, 1U);
        float3  _S96 = _S94 - _S95 * make_float3 (y_6);
        float3  _S97 = PackedSplat_sh_0(splat_0, 3U);
        float3  sum_0 = (_S96 - _S97 * make_float3 (x_13)) * make_float3 (0.48860251903533936f);
        if(most_degree_0 >= 2U)
        {
            _S92 = rows_1 > 18U;
        }
        else
        {
            _S92 = false;
        }
        if(_S92)
        {
            float3  _S98 = PackedSplat_sh_0(splat_0, 4U);
            float3  _S99 = _S98 * make_float3 (x_13 * y_6);
            float3  _S100 = PackedSplat_sh_0(splat_0, 5U);
            float3  _S101 = _S99 - _S100 * make_float3 (y_6 * z_1);
            float3  _S102 = PackedSplat_sh_0(splat_0, 7U);
            float3  _S103 = (_S101 - _S102 * make_float3 (x_13 * z_1)) * make_float3 (1.09254848957061768f);
            float3  _S104 = PackedSplat_sh_0(splat_0, 6U);
            float3  _S105 = _S103 + _S104 * make_float3 (0.31539157032966614f * (2.0f * zz_0 - xx_0 - yy_0));
            float3  _S106 = PackedSplat_sh_0(splat_0, 8U);
            colour_0 = sum_0 + (_S105 + _S106 * make_float3 (0.54627424478530884f * (xx_0 - yy_0)));
        }
        else
        {
            colour_0 = sum_0;
        }
        if(most_degree_0 >= 3U)
        {
            _S92 = rows_1 > 23U;
        }
        else
        {
            _S92 = false;
        }
        if(_S92)
        {
            float3  _S107 = PackedSplat_sh_0(splat_0, 10U);
            float3  _S108 = _S107 * make_float3 (2.89061141014099121f * x_13 * y_6 * z_1);
            float3  _S109 = PackedSplat_sh_0(splat_0, 9U);
            float _S110 = 3.0f * xx_0;
            float3  _S111 = _S108 - _S109 * make_float3 (0.59004360437393188f * y_6 * (_S110 - yy_0));
            float3  _S112 = PackedSplat_sh_0(splat_0, 11U);
            float3  _S113 = _S112 * make_float3 (y_6);
            float3  _S114 = PackedSplat_sh_0(splat_0, 13U);
            float3  _S115 = _S111 - (_S113 + _S114 * make_float3 (x_13)) * make_float3 (0.4570457935333252f * (4.0f * zz_0 - xx_0 - yy_0));
            float3  _S116 = PackedSplat_sh_0(splat_0, 12U);
            float _S117 = 3.0f * yy_0;
            float3  _S118 = _S115 + _S116 * make_float3 (0.37317633628845215f * z_1 * (2.0f * zz_0 - _S110 - _S117));
            float3  _S119 = PackedSplat_sh_0(splat_0, 14U);
            float3  _S120 = _S118 + _S119 * make_float3 (1.44530570507049561f * z_1 * (xx_0 - yy_0));
            float3  _S121 = PackedSplat_sh_0(splat_0, 15U);
            colour_0 = colour_0 + (_S120 - _S121 * make_float3 (0.59004360437393188f * x_13 * (xx_0 - _S117)));
        }
        float _S122 = PackedSplat_number_0(splat_0, 14U);
        colour_0 = _S91 + colour_0 * make_float3 (_S122);
    }
    else
    {
        colour_0 = _S91;
    }
    int3  _S123 = make_int3 (int(0));
    float3  _S124 = make_float3 ((float)_S123.x, (float)_S123.y, (float)_S123.z);
    return max_1(colour_0, _S124);
}

__device__ float decode_srgb_0(float shown_0)
{
    float _S125;
    if(shown_0 <= 0.04044999927282333f)
    {
        _S125 = shown_0 / 12.92000007629394531f;
    }
    else
    {
        _S125 = (F32_exp2((2.40000009536743164f * (F32_log2(((shown_0 + 0.05499999970197678f) / 1.0549999475479126f))))));
    }
    return _S125;
}

__device__ float encode_srgb_0(float light_0)
{
    float _S126;
    if(light_0 <= 0.00313080009073019f)
    {
        _S126 = 12.92000007629394531f * (F32_max((light_0), (0.0f)));
    }
    else
    {
        _S126 = 1.0549999475479126f * (F32_exp2(((F32_log2((light_0))) / 2.40000009536743164f))) - 0.05499999970197678f;
    }
    return _S126;
}

__device__ float3  graded_1(float3  shown_1, View_0 * view_2)
{
    float3  light_1 = make_float3 (decode_srgb_0(shown_1.x), decode_srgb_0(shown_1.y), decode_srgb_0(shown_1.z));
    float3  _S127 = vector_of_0(&view_2->to_red_0);
    float _S128 = encode_srgb_0(dot_0(light_1, _S127) + (&view_2->glow_0)->x_12);
    float3  _S129 = vector_of_0(&view_2->to_green_0);
    float _S130 = encode_srgb_0(dot_0(light_1, _S129) + (&view_2->glow_0)->y_5);
    float3  _S131 = vector_of_0(&view_2->to_blue_0);
    return make_float3 (_S128, _S130, encode_srgb_0(dot_0(light_1, _S131) + (&view_2->glow_0)->z_0));
}

struct Frame_0
{
    uint width_1;
    uint height_1;
    uint tile_shift_0;
    uint tiles_across_0;
    uint tile_count_0;
    uint layer_count_0;
    uint orthographic_1;
    uint with_depth_0;
    float stop_transmittance_0;
    uint sh_degree_0;
    uint budget_0;
    uint look_size_0;
    uint page_count_0;
    uint slot_capacity_0;
    uint pair_capacity_0;
    uint long_run_capacity_0;
    uint long_span_capacity_0;
    uint merge_passes_0;
    uint max_area_0;
    uint first_tile_0;
    uint end_tile_0;
};

extern "C" __global__ void project_splats(uint turn_0, Frame_0* frame_0, StructuredBuffer<Page_0> pages_1, StructuredBuffer<uint> culled_1, StructuredBuffer<Cluster_0> cut_0, StructuredBuffer<uint2 > visible_groups_0, StructuredBuffer<View_0> views_0, StructuredBuffer<Placement_0> placements_0, StructuredBuffer<float> crops_1, StructuredBuffer<uint> page_2, RWStructuredBuffer<uint4 > footprints_0, RWStructuredBuffer<float4 > ellipses_0, RWStructuredBuffer<float4 > falloffs_0, RWStructuredBuffer<float4 > colours_0, RWStructuredBuffer<uint> importances_0)
{
    uint _S132 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    Page_0 _S133 = slang_ldg_0((&(pages_1)[turn_0]));
    uint index_3 = group_index_0(blockIdx);
    uint place_1 = clusters_before_0(turn_0, pages_1, culled_1) + index_3;
    uint _S134 = clusters_before_0(turn_0 + 1U, pages_1, culled_1);
    uint _S135 = __ldg(&frame_0->slot_capacity_0);
    if(place_1 >= (U32_min((_S134), (_S135 / 64U))))
    {
        return;
    }
    uint slot_0 = place_1 * 64U + _S132;
    Cluster_0 cluster_0;
    if(index_3 < (_S133.cluster_count_0))
    {
        Cluster_0 _S136 = slang_ldg_1((&(cut_0)[_S133.first_cluster_0 + index_3]));
        cluster_0 = _S136;
    }
    else
    {
        uint first_splat_0 = (index_3 - _S133.cluster_count_0) * 64U;
        uint2  _S137 = __ldg((&(visible_groups_0)[_S133.first_group_0 + first_splat_0 / 512U]));
        uint _S138 = _S137.x;
        uint _S139 = first_splat_0 % 512U;
        uint _S140 = _S137.y;
        Placement_0 _S141 = slang_ldg_4((&(placements_0)[_S140]));
        cluster_0 = Cluster_x24init_0(_S138 + _S139 * _S141.rows_0, _S140, _S140, 0.0f, 0U);
    }
    Placement_0 _S142 = slang_ldg_4((&(placements_0)[cluster_0.instance_0]));
    View_0 _S143 = slang_ldg_3((&(views_0)[cluster_0.view_0]));
    PackedSplat_0 splat_1 = PackedSplat_x24init_0(page_2, cluster_0.words_0 + _S132 / 16U * 16U * _S142.rows_0 + _S132 % 16U);
    PackedSplat_0 _S144 = splat_1;
    float3  _S145 = PackedSplat_triple_0(&_S144, 0U);
    Triple_0 _S146 = _S143.eye_0;
    float3  _S147 = vector_of_0(&_S146);
    float3  offset_1 = _S145 - _S147;
    Triple_0 _S148 = _S143.row_x_0;
    float3  _S149 = vector_of_0(&_S148);
    Triple_0 _S150 = _S143.row_y_0;
    float3  _S151 = vector_of_0(&_S150);
    Triple_0 _S152 = _S143.row_z_0;
    float3  _S153 = vector_of_0(&_S152);
    float2  sideways_0 = make_float2 (dot_0(offset_1, _S149) + _S143.shift_0.x_12, dot_0(offset_1, _S151) + _S143.shift_0.y_5);
    float depth_1 = dot_0(offset_1, _S153) + _S143.shift_0.z_0;
    PackedSplat_0 _S154 = splat_1;
    uint _S155 = PackedSplat_bits_0(&_S154, 9U);
    bool is_drawn_0;
    if(is_finite_0(_S155))
    {
        is_drawn_0 = is_finite_0((F32_asuint((depth_1))));
    }
    else
    {
        is_drawn_0 = false;
    }
    bool _S156;
    if(!is_drawn_0)
    {
        _S156 = true;
    }
    else
    {
        _S156 = depth_1 < (_S143.near_0);
    }
    if(_S156)
    {
        _S156 = true;
    }
    else
    {
        _S156 = depth_1 > (_S143.far_0);
    }
    if(_S156)
    {
        *(&(footprints_0)[slot_0]) = make_uint4 (4294967295U, 0U, 0U, 0U);
        return;
    }
    PackedSplat_0 _S157 = splat_1;
    float _S158 = PackedSplat_number_0(&_S157, 9U);
    float log_opacity_1 = _S158 + _S143.log_opacity_0 + cluster_0.fade_0;
    float log_opacity_2;
    if((_S142.crop_count_0) != 0U)
    {
        Placement_0 _S159 = _S142;
        float _S160 = crop_weight_0(crops_1, &_S159, offset_1);
        float log_opacity_3 = log_opacity_1 + (F32_log2(((F32_max((_S160), (1.00000000317107685e-30f))))));
        is_drawn_0 = _S160 > 0.0f;
        log_opacity_2 = log_opacity_3;
    }
    else
    {
        log_opacity_2 = log_opacity_1;
    }
    PackedSplat_0 _S161 = splat_1;
    float3  _S162 = PackedSplat_triple_0(&_S161, 3U);
    PackedSplat_0 _S163 = splat_1;
    float3  _S164 = PackedSplat_triple_0(&_S163, 6U);
    float3  right_1 = shape_along_0(_S162, _S164, _S149);
    float3  below_0 = shape_along_0(_S162, _S164, _S151);
    float3  deep_1 = shape_along_0(_S162, _S164, _S153);
    int2  _S165 = make_int2 (int(0));
    float2  _S166 = make_float2 ((float)_S165.x, (float)_S165.y);
    Triple_0 _S167 = _S143.forward_0;
    float3  _S168 = vector_of_0(&_S167);
    float zoom_0;
    float2  clamped_0;
    float2  tangents_0;
    float3  direction_1;
    if((_S143.orthographic_0) == 0.0f)
    {
        float zoom_1 = 1.0f / depth_1;
        float2  tangents_1 = sideways_0 * make_float2 (zoom_1);
        float2  _S169 = clamp_0(tangents_1, make_float2 (_S143.min_tan_x_0, _S143.min_tan_y_0), make_float2 (_S143.max_tan_x_0, _S143.max_tan_y_0));
        zoom_0 = zoom_1;
        clamped_0 = _S169;
        tangents_0 = tangents_1;
        direction_1 = offset_1;
    }
    else
    {
        zoom_0 = 1.0f;
        clamped_0 = _S166;
        tangents_0 = _S166;
        direction_1 = _S168;
    }
    float2  pixels_per_unit_0 = make_float2 (zoom_0) * make_float2 (_S143.fx_0, _S143.fy_0);
    float2  centre_0 = sideways_0 * pixels_per_unit_0 + make_float2 (_S143.cx_0, _S143.cy_0);
    float _S170 = pixels_per_unit_0.x;
    float3  across_2 = (right_1 - deep_1 * make_float3 (clamped_0.x)) * make_float3 (_S170);
    float _S171 = pixels_per_unit_0.y;
    float3  down_2 = (below_0 - deep_1 * make_float3 (clamped_0.y)) * make_float3 (_S171);
    float2  variances_0 = make_float2 (dot_0(across_2, across_2), dot_0(down_2, down_2)) + make_float2 (_S143.blur_0);
    float determinant_0 = determinant_of_0(across_2, down_2, _S143.blur_0);
    if(is_drawn_0)
    {
        is_drawn_0 = is_finite_0((F32_asuint((determinant_0))));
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
    PackedSplat_0 _S172 = splat_1;
    uint _S173 = PackedSplat_bits_0(&_S172, 10U);
    int source_0 = int(_S173);
    if((_S143.antialiased_0) != 0.0f)
    {
        log_opacity_2 = log_opacity_2 + 0.5f * (F32_log2(((F32_max((determinant_of_0(across_2, down_2, 0.0f) / determinant_0), (1.00000000317107685e-30f))))));
    }
    else
    {
        if(source_0 < int(0))
        {
            log_opacity_2 = log_opacity_2 + (F32_log2((1.0f + ((F32_exp2((float(uint(~source_0) / 64U) / 64.0f))) - 1.0f) * _S143.blur_0 * (F32_rsqrt((determinant_0))))));
        }
    }
    float sigmas_squared_0 = (log_opacity_2 - -7.99435329437255859f) / 0.72134751081466675f;
    float2  reach_0 = sqrt_0(make_float2 ((F32_max((sigmas_squared_0), (0.0f)))) * variances_0);
    float2  size_0 = make_float2 (_S143.width_0, _S143.height_0);
    float2  first_0 = ceil_0(clamp_0(centre_0 - reach_0 - make_float2 (0.5f), _S166, size_0));
    float2  end_0 = floor_0(clamp_0(centre_0 + reach_0 + make_float2 (0.5f), _S166, size_0));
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
        *(&(footprints_0)[slot_0]) = make_uint4 (4294967295U, 0U, 0U, 0U);
        return;
    }
    uint _S174;
    if(source_0 < int(0))
    {
        _S174 = cluster_0.node_0 * 64U + _S132;
    }
    else
    {
        _S174 = uint(source_0);
    }
    *(&(footprints_0)[slot_0]) = make_uint4 (uint(first_0.x) | (uint(first_0.y) << int(16)), uint(end_0.x - 1.0f) | (uint(end_0.y - 1.0f) << int(16)), depth_key_of_0(depth_1), _S142.first_rank_0 + _S174);
    float _S175 = variances_0.y;
    float ux_0 = 0.84932178258895874f * (F32_sqrt((_S175 / determinant_0)));
    *(&(ellipses_0)[slot_0]) = make_float4 (centre_0.x, centre_0.y, ux_0, - ux_0 * dot_0(across_2, down_2) / _S175);
    *(&(falloffs_0)[slot_0]) = make_float4 (0.84932178258895874f * (F32_rsqrt((_S175))), log_opacity_2, nearness_slopes_0((right_1 - deep_1 * make_float3 (tangents_0.x)) * make_float3 (_S170), (below_0 - deep_1 * make_float3 (tangents_0.y)) * make_float3 (_S171), deep_1 * make_float3 (- zoom_0 * zoom_0), _S143.blur_0).x, nearness_slopes_0((right_1 - deep_1 * make_float3 (tangents_0.x)) * make_float3 (_S170), (below_0 - deep_1 * make_float3 (tangents_0.y)) * make_float3 (_S171), deep_1 * make_float3 (- zoom_0 * zoom_0), _S143.blur_0).y);
    uint _S176 = __ldg(&frame_0->sh_degree_0);
    PackedSplat_0 _S177 = splat_1;
    float3  _S178 = colour_of_0(&_S177, _S142.rows_0, _S176, direction_1);
    float3  colour_1;
    if((_S143.graded_0) != 0.0f)
    {
        View_0 _S179 = _S143;
        float3  _S180 = graded_1(_S178, &_S179);
        colour_1 = _S180;
    }
    else
    {
        colour_1 = _S178;
    }
    *(&(colours_0)[slot_0]) = make_float4 (min_1(colour_1, make_float3 (3.00000000549775576e+38f)).x, min_1(colour_1, make_float3 (3.00000000549775576e+38f)).y, min_1(colour_1, make_float3 (3.00000000549775576e+38f)).z, depth_1);
    uint _S181 = __ldg(&frame_0->budget_0);
    if(_S181 != 4294967295U)
    {
        *(&(importances_0)[slot_0]) = ~(F32_asuint(((F32_exp2((log_opacity_2))) * (F32_min(((F32_sqrt((determinant_0)))), (_S143.width_0 * _S143.height_0))))));
    }
    return;
}

