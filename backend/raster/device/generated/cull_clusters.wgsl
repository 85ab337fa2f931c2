// Written by tools/translate_kernels.py. Do not edit.
struct EntryPointParams_std140_0
{
    @align(16) turn_0 : u32,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
struct FrameConstants_std140_0
{
    @align(16) width_0 : u32,
    @align(4) height_0 : u32,
    @align(8) tile_shift_0 : u32,
    @align(4) tiles_across_0 : u32,
    @align(16) tile_count_0 : u32,
    @align(4) cell_shift_x_0 : u32,
    @align(8) cell_shift_y_0 : u32,
    @align(4) column_bits_0 : u32,
    @align(16) depth_row_0 : u32,
    @align(4) importance_row_0 : u32,
    @align(8) orders_by_distance_0 : u32,
    @align(4) layer_count_0 : u32,
    @align(16) orthographic_0 : u32,
    @align(4) with_depth_0 : u32,
    @align(8) stop_transmittance_0 : f32,
    @align(4) sh_degree_0 : u32,
    @align(16) budget_0 : u32,
    @align(4) look_size_0 : u32,
    @align(8) page_count_0 : u32,
    @align(4) slot_capacity_0 : u32,
    @align(16) pair_capacity_0 : u32,
    @align(4) first_long_run_0 : u32,
    @align(8) first_long_span_0 : u32,
    @align(4) first_pair_0 : u32,
    @align(16) first_partial_0 : u32,
    @align(4) merge_passes_0 : u32,
    @align(8) max_area_0 : u32,
    @align(4) has_limits_0 : u32,
    @align(16) slab_count_0 : u32,
    @align(4) first_hiding_slab_0 : u32,
    @align(8) first_tile_0 : u32,
    @align(4) end_tile_0 : u32,
};

@binding(1) @group(0) var<uniform> entryPointParams_frame_0 : FrameConstants_std140_0;
@binding(2) @group(0) var<storage, read> entryPointParams_scene_0 : array<u32>;

@binding(3) @group(0) var<storage, read> entryPointParams_instances_0 : array<vec4<u32>>;

@binding(4) @group(0) var<storage, read> entryPointParams_page_0 : array<u32>;

@binding(5) @group(0) var<storage, read> entryPointParams_slabs_0 : array<u32>;

@binding(6) @group(0) var<storage, read> entryPointParams_horizons_0 : array<f32>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_culled_0 : array<atomic<u32>>;

@binding(8) @group(0) var<storage, read_write> entryPointParams_receipts_0 : array<atomic<u32>>;

struct Eight_0
{
     a_0 : f32,
     b_0 : f32,
     c_0 : f32,
     d_0 : f32,
     e_0 : f32,
     f_0 : f32,
     g_0 : f32,
     h_0 : f32,
};

fn Eight_x24init_0( a_1 : f32,  b_1 : f32,  c_1 : f32,  d_1 : f32,  e_1 : f32,  f_1 : f32,  g_1 : f32,  h_1 : f32) -> Eight_0
{
    var _S1 : Eight_0;
    _S1.a_0 = a_1;
    _S1.b_0 = b_1;
    _S1.c_0 = c_1;
    _S1.d_0 = d_1;
    _S1.e_0 = e_1;
    _S1.f_0 = f_1;
    _S1.g_0 = g_1;
    _S1.h_0 = h_1;
    return _S1;
}

struct Turn_0
{
     slab_0 : u32,
     page_0 : u32,
};

fn Turn_x24init_0( turn_1 : u32,  frame_0 : ptr<function, FrameConstants_std140_0>) -> Turn_0
{
    var _S2 : Turn_0;
    var _S3 : u32 = (*frame_0).page_count_0;
    var _S4 : u32 = turn_1 / (*frame_0).page_count_0;
    _S2.slab_0 = _S4;
    var _S5 : u32 = turn_1 % _S3;
    _S2.page_0 = _S5;
    return _S2;
}

fn group_index_0( group_id_0 : vec3<u32>) -> u32
{
    return group_id_0.y * u32(32768) + group_id_0.x;
}

fn is_finite_0( float_bits_0 : u32) -> bool
{
    return ((float_bits_0 & (u32(2139095040)))) != u32(2139095040);
}

struct Reach_0
{
     misses_picture_0 : bool,
     first_0 : vec2<u32>,
     last_0 : vec2<u32>,
     least_key_0 : u32,
     nearness_0 : f32,
};

struct Triple_0
{
     x_0 : f32,
     y_0 : f32,
     z_0 : f32,
};

struct View_0
{
     eye_0 : Triple_0,
     row_x_0 : Triple_0,
     row_y_0 : Triple_0,
     row_z_0 : Triple_0,
     shift_0 : Triple_0,
     forward_0 : Triple_0,
     to_red_0 : Triple_0,
     to_green_0 : Triple_0,
     to_blue_0 : Triple_0,
     glow_0 : Triple_0,
     world_x_0 : Triple_0,
     world_y_0 : Triple_0,
     world_z_0 : Triple_0,
     fx_0 : f32,
     fy_0 : f32,
     cx_0 : f32,
     cy_0 : f32,
     near_0 : f32,
     far_0 : f32,
     width_1 : f32,
     height_1 : f32,
     min_tan_x_0 : f32,
     max_tan_x_0 : f32,
     min_tan_y_0 : f32,
     max_tan_y_0 : f32,
     orthographic_1 : f32,
     spherical_0 : f32,
     blur_0 : f32,
     antialiased_0 : f32,
     graded_0 : f32,
     log_opacity_0 : f32,
     smooth_0 : f32,
     least_blur_0 : f32,
     training_size_0 : f32,
     training_angle_0 : f32,
     pixels_per_size_0 : f32,
     pixels_per_angle_0 : f32,
};

fn Reach_x24init_0( view_0 : View_0) -> Reach_0
{
    var _S6 : Reach_0;
    _S6.misses_picture_0 = false;
    _S6.first_0 = vec2<u32>(vec2<i32>(i32(0)));
    _S6.last_0 = vec2<u32>(u32(view_0.width_1), u32(view_0.height_1)) - vec2<u32>(u32(1));
    _S6.least_key_0 = u32(0);
    _S6.nearness_0 = 3.00000000549775576e+38f;
    return _S6;
}

fn vector_of_0( triple_0 : Triple_0) -> vec3<f32>
{
    return vec3<f32>(triple_0.x_0, triple_0.y_0, triple_0.z_0);
}

struct Bounds_0
{
     middle_0 : vec3<f32>,
     half_size_0 : vec3<f32>,
     reach_0 : f32,
     blur_reach_0 : f32,
};

fn Bounds_x24init_0( numbers_0 : Eight_0,  view_1 : View_0) -> Bounds_0
{
    var _S7 : Bounds_0;
    var _S8 : vec3<f32> = vec3<f32>(numbers_0.a_0, numbers_0.b_0, numbers_0.c_0) - vector_of_0(view_1.eye_0);
    _S7.middle_0 = _S8;
    _S7.half_size_0 = vec3<f32>(numbers_0.d_0, numbers_0.e_0, numbers_0.f_0) * vec3<f32>(1.00001001358032227f) + vec3<f32>((0.00000999999974738f * dot(abs(_S8), vec3<f32>(vec3<i32>(i32(1))))));
    var growth_0 : f32 = sqrt(1.0f + max(view_1.log_opacity_0, 0.0f) / 0.72134751081466675f);
    _S7.reach_0 = numbers_0.g_0 * (growth_0 + 0.00000999999974738f);
    _S7.blur_reach_0 = numbers_0.h_0 * growth_0 * sqrt(view_1.blur_0) + 1.0f;
    return _S7;
}

struct Lens_0
{
     row_0 : vec3<f32>,
     shift_1 : f32,
     focal_0 : f32,
     centre_0 : f32,
     size_0 : f32,
     least_tangent_0 : f32,
     most_tangent_0 : f32,
};

fn Lens_x24init_0( row_1 : vec3<f32>,  shift_2 : f32,  focal_1 : f32,  centre_1 : f32,  size_1 : f32,  least_tangent_1 : f32,  most_tangent_1 : f32) -> Lens_0
{
    var _S9 : Lens_0;
    _S9.row_0 = row_1;
    _S9.shift_1 = shift_2;
    _S9.focal_0 = focal_1;
    _S9.centre_0 = centre_1;
    _S9.size_0 = size_1;
    _S9.least_tangent_0 = least_tangent_1;
    _S9.most_tangent_0 = most_tangent_1;
    return _S9;
}

struct Range_0
{
     is_beside_0 : bool,
     is_linear_0 : bool,
     first_1 : u32,
     last_1 : u32,
};

fn Range_x24init_0( is_beside_1 : bool,  is_linear_1 : bool,  first_2 : u32,  last_2 : u32) -> Range_0
{
    var _S10 : Range_0;
    _S10.is_beside_0 = is_beside_1;
    _S10.is_linear_0 = is_linear_1;
    _S10.first_1 = first_2;
    _S10.last_1 = last_2;
    return _S10;
}

fn Bounds_extent_0( this_0 : Bounds_0,  row_2 : vec3<f32>) -> f32
{
    return dot(abs(row_2), this_0.half_size_0);
}

fn Bounds_range_along_0( this_1 : Bounds_0,  lens_0 : Lens_0,  view_2 : View_0) -> Range_0
{
    var row_z_1 : vec3<f32> = vector_of_0(view_2.row_z_0);
    var x_1 : f32 = dot(this_1.middle_0, lens_0.row_0) + lens_0.shift_1;
    var range_0 : Range_0 = Range_x24init_0(false, true, u32(0), u32(0));
    var _S11 : bool;
    var pixels_0 : vec2<f32>;
    if((view_2.orthographic_1) != 0.0f)
    {
        var pixels_1 : vec2<f32> = (vec2<f32>(x_1) + vec2<f32>(-1.0f, 1.0f) * vec2<f32>((Bounds_extent_0(this_1, lens_0.row_0) + this_1.reach_0 * length(lens_0.row_0)))) * vec2<f32>(lens_0.focal_0) + vec2<f32>(lens_0.centre_0);
        if((pixels_1.x - this_1.blur_reach_0) > (lens_0.size_0))
        {
            _S11 = true;
        }
        else
        {
            _S11 = (pixels_1.y + this_1.blur_reach_0) < 0.0f;
        }
        range_0.is_beside_0 = _S11;
        pixels_0 = pixels_1;
    }
    else
    {
        var z_1 : f32 = dot(this_1.middle_0, row_z_1) + view_2.shift_0.z_0;
        var z_extent_0 : f32 = Bounds_extent_0(this_1, row_z_1);
        var margin_0 : f32 = this_1.reach_0 * (length(lens_0.row_0) + max(abs(lens_0.least_tangent_0), abs(lens_0.most_tangent_0)) * length(row_z_1));
        var left_0 : f32 = (- lens_0.centre_0 - this_1.blur_reach_0) / lens_0.focal_0;
        var right_0 : f32 = (lens_0.size_0 - lens_0.centre_0 + this_1.blur_reach_0) / lens_0.focal_0;
        if((left_0 * z_1 - x_1) > (margin_0 + Bounds_extent_0(this_1, lens_0.row_0 - vec3<f32>(left_0) * row_z_1)))
        {
            _S11 = true;
        }
        else
        {
            _S11 = (x_1 - right_0 * z_1) > (margin_0 + Bounds_extent_0(this_1, lens_0.row_0 - vec3<f32>(right_0) * row_z_1));
        }
        range_0.is_beside_0 = _S11;
        var _S12 : f32 = max(z_1 - z_extent_0, view_2.near_0);
        var _S13 : f32 = max(z_1 + z_extent_0, _S12);
        if(z_1 > (2.0f * z_extent_0))
        {
            _S11 = z_1 > (view_2.near_0);
        }
        else
        {
            _S11 = false;
        }
        var tangent_0 : f32;
        if(_S11)
        {
            tangent_0 = x_1 / z_1;
        }
        else
        {
            tangent_0 = 0.0f;
        }
        const _S14 : vec2<f32> = vec2<f32>(-1.0f, 1.0f);
        var aside_0 : vec2<f32> = vec2<f32>((x_1 - tangent_0 * z_1)) + _S14 * vec2<f32>(Bounds_extent_0(this_1, lens_0.row_0 - vec3<f32>(tangent_0) * row_z_1));
        var _S15 : f32;
        if((aside_0.x) < 0.0f)
        {
            _S15 = _S12;
        }
        else
        {
            _S15 = _S13;
        }
        var _S16 : f32;
        if((aside_0.y) > 0.0f)
        {
            _S16 = _S12;
        }
        else
        {
            _S16 = _S13;
        }
        var tangents_0 : vec2<f32> = vec2<f32>(tangent_0) + aside_0 / vec2<f32>(_S15, _S16);
        if((tangents_0.x) > (lens_0.least_tangent_0))
        {
            _S11 = (tangents_0.y) < (lens_0.most_tangent_0);
        }
        else
        {
            _S11 = false;
        }
        range_0.is_linear_0 = _S11;
        var rays_0 : vec2<f32> = clamp(tangents_0, vec2<f32>(lens_0.least_tangent_0), vec2<f32>(lens_0.most_tangent_0));
        pixels_0 = (tangents_0 + _S14 * vec2<f32>(max(length(lens_0.row_0 - vec3<f32>(rays_0.x) * row_z_1), length(lens_0.row_0 - vec3<f32>(rays_0.y) * row_z_1))) * vec2<f32>(this_1.reach_0) / vec2<f32>(_S12)) * vec2<f32>(lens_0.focal_0) + vec2<f32>(lens_0.centre_0);
    }
    if(!is_finite_0((bitcast<u32>((pixels_0.x)))))
    {
        _S11 = true;
    }
    else
    {
        _S11 = !is_finite_0((bitcast<u32>((pixels_0.y))));
    }
    if(_S11)
    {
        pixels_0 = vec2<f32>(0.0f, lens_0.size_0);
    }
    var pixels_2 : vec2<f32> = clamp(pixels_0 + vec2<f32>(- this_1.blur_reach_0, this_1.blur_reach_0), vec2<f32>(vec2<i32>(i32(0))), vec2<f32>((lens_0.size_0 - 1.0f)));
    range_0.first_1 = u32(pixels_2.x);
    range_0.last_1 = u32(pixels_2.y);
    return range_0;
}

fn Bounds_depths_0( this_2 : Bounds_0,  view_3 : View_0) -> vec2<f32>
{
    var row_z_2 : vec3<f32> = vector_of_0(view_3.row_z_0);
    return vec2<f32>((dot(this_2.middle_0, row_z_2) + view_3.shift_0.z_0)) + vec2<f32>(-1.0f, 1.0f) * vec2<f32>((Bounds_extent_0(this_2, row_z_2) + 0.00000999999974738f * abs(view_3.shift_0.z_0)));
}

fn Bounds_least_distance_0( this_3 : Bounds_0,  view_4 : View_0) -> f32
{
    var x_2 : vec3<f32> = vector_of_0(view_4.world_x_0);
    var y_1 : vec3<f32> = vector_of_0(view_4.world_y_0);
    var z_2 : vec3<f32> = vector_of_0(view_4.world_z_0);
    return length(max(abs(vec3<f32>(dot(this_3.middle_0, x_2), dot(this_3.middle_0, y_1), dot(this_3.middle_0, z_2))) - vec3<f32>(Bounds_extent_0(this_3, x_2), Bounds_extent_0(this_3, y_1), Bounds_extent_0(this_3, z_2)), vec3<f32>(vec3<i32>(i32(0))))) * 0.99998998641967773f;
}

fn depth_key_of_0( depth_0 : f32) -> u32
{
    var bits_0 : u32 = (bitcast<u32>((depth_0)));
    var _S17 : u32;
    if(bits_0 > u32(2147483648))
    {
        _S17 = ~bits_0;
    }
    else
    {
        _S17 = (bits_0 | (u32(2147483648)));
    }
    return _S17;
}

fn Reach_narrow_0( this_4 : ptr<function, Reach_0>,  bounds_0 : Bounds_0,  view_5 : View_0)
{
    var columns_0 : Range_0 = Bounds_range_along_0(bounds_0, Lens_x24init_0(vector_of_0(view_5.row_x_0), view_5.shift_0.x_0, view_5.fx_0, view_5.cx_0, view_5.width_1, view_5.min_tan_x_0, view_5.max_tan_x_0), view_5);
    var rows_0 : Range_0 = Bounds_range_along_0(bounds_0, Lens_x24init_0(vector_of_0(view_5.row_y_0), view_5.shift_0.y_0, view_5.fy_0, view_5.cy_0, view_5.height_1, view_5.min_tan_y_0, view_5.max_tan_y_0), view_5);
    var is_linear_2 : bool;
    if(columns_0.is_linear_0)
    {
        is_linear_2 = rows_0.is_linear_0;
    }
    else
    {
        is_linear_2 = false;
    }
    var depths_0 : vec2<f32> = Bounds_depths_0(bounds_0, view_5);
    var _S18 : bool;
    if(columns_0.is_beside_0)
    {
        _S18 = true;
    }
    else
    {
        _S18 = rows_0.is_beside_0;
    }
    if(_S18)
    {
        _S18 = true;
    }
    else
    {
        _S18 = (depths_0.y) < (view_5.near_0);
    }
    if(_S18)
    {
        _S18 = true;
    }
    else
    {
        _S18 = (depths_0.x) > (view_5.far_0);
    }
    (*this_4).misses_picture_0 = _S18;
    if(is_linear_2)
    {
        _S18 = true;
    }
    else
    {
        _S18 = (view_5.spherical_0) == 0.0f;
    }
    if(_S18)
    {
        (*this_4).first_0 = vec2<u32>(columns_0.first_1, rows_0.first_1);
        (*this_4).last_0 = vec2<u32>(columns_0.last_1, rows_0.last_1);
    }
    var _S19 : f32 = max(depths_0.x, view_5.near_0);
    var ahead_0 : f32 = bounds_0.reach_0 * length(vector_of_0(view_5.row_z_0));
    var depth_1 : f32;
    if((view_5.orthographic_1) != 0.0f)
    {
        (*this_4).nearness_0 = ahead_0 - _S19;
        depth_1 = _S19;
    }
    else
    {
        if((view_5.spherical_0) != 0.0f)
        {
            depth_1 = Bounds_least_distance_0(bounds_0, view_5);
        }
        else
        {
            if(is_linear_2)
            {
                (*this_4).nearness_0 = (1.0f + ahead_0 / _S19) / _S19;
            }
            depth_1 = _S19;
        }
    }
    if((view_5.smooth_0) != 0.0f)
    {
        is_linear_2 = (view_5.orthographic_1) == 0.0f;
    }
    else
    {
        is_linear_2 = false;
    }
    if(is_linear_2)
    {
        depth_1 = Bounds_least_distance_0(bounds_0, view_5);
    }
    if(!is_finite_0((bitcast<u32>(((*this_4).nearness_0)))))
    {
        (*this_4).nearness_0 = 3.00000000549775576e+38f;
    }
    if(is_finite_0((bitcast<u32>((depth_1)))))
    {
        (*this_4).least_key_0 = depth_key_of_0(depth_1);
    }
    return;
}

struct Crop_0
{
     row_x_1 : vec4<f32>,
     row_y_1 : vec4<f32>,
     row_z_3 : vec4<f32>,
     is_sphere_0 : bool,
     keeps_inside_0 : bool,
     hardness_0 : f32,
};

fn Crop_place_of_0( this_5 : Crop_0,  point_0 : vec3<f32>) -> vec3<f32>
{
    return vec3<f32>(dot(point_0, this_5.row_x_1.xyz) + this_5.row_x_1.w, dot(point_0, this_5.row_y_1.xyz) + this_5.row_y_1.w, dot(point_0, this_5.row_z_3.xyz) + this_5.row_z_3.w);
}

fn Crop_radius_of_0( this_6 : Crop_0,  place_0 : vec3<f32>) -> f32
{
    var distances_0 : vec3<f32> = min(abs(place_0), vec3<f32>(vec3<i32>(i32(2))));
    var _S20 : f32;
    if(this_6.is_sphere_0)
    {
        _S20 = length(distances_0);
    }
    else
    {
        _S20 = max(max(distances_0.x, distances_0.y), distances_0.z);
    }
    return _S20;
}

fn cell_shift_0( level_0 : u32) -> u32
{
    return u32(2) + u32(2) * level_0;
}

fn largest_cells_0( frame_1 : ptr<function, FrameConstants_std140_0>) -> vec2<u32>
{
    var _S21 : vec2<u32> = (vec2<u32>((*frame_1).width_0, (*frame_1).height_0) + vec2<u32>(u32(63))) / vec2<u32>(u32(64));
    return _S21;
}

fn horizon_index_0( level_1 : u32,  cell_0 : vec2<u32>,  frame_2 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var _S22 : vec2<u32> = largest_cells_0(&((*frame_2)));
    var _S23 : vec2<u32> = _S22 * vec2<u32>(u32(16));
    var finer_0 : u32 = u32(0);
    var cells_0 : vec2<u32> = _S23;
    var start_0 : u32 = u32(0);
    for(;;)
    {
        if(finer_0 < level_1)
        {
        }
        else
        {
            break;
        }
        var start_1 : u32 = start_0 + cells_0.x * cells_0.y;
        var cells_1 : vec2<u32> = cells_0 / vec2<u32>(u32(4));
        finer_0 = finer_0 + u32(1);
        cells_0 = cells_1;
        start_0 = start_1;
    }
    return start_0 + cell_0.y * cells_0.x + cell_0.x;
}

struct Page_0
{
     parts_0 : u32,
     part_count_0 : u32,
     whole_count_0 : u32,
     cut_0 : u32,
     cut_count_0 : u32,
     visible_clusters_0 : u32,
};

fn read_page_0( _S24 : u32) -> Page_0
{
    var item_0 : Page_0;
    item_0.parts_0 = entryPointParams_scene_0[_S24];
    item_0.part_count_0 = entryPointParams_scene_0[_S24 + u32(1)];
    item_0.whole_count_0 = entryPointParams_scene_0[_S24 + u32(2)];
    item_0.cut_0 = entryPointParams_scene_0[_S24 + u32(3)];
    item_0.cut_count_0 = entryPointParams_scene_0[_S24 + u32(4)];
    item_0.visible_clusters_0 = entryPointParams_scene_0[_S24 + u32(5)];
    return item_0;
}

fn sign_receipt_0( _S25 : u32,  _S26 : vec3<u32>)
{
    if(_S25 == u32(0))
    {
        var _S27 : u32 = atomicAdd(&(entryPointParams_receipts_0[_S26.x % u32(64)]), u32(1));
    }
    return;
}

struct Cluster_0
{
     words_0 : u32,
     instance_0 : u32,
     fade_0 : f32,
     node_0 : u32,
     splat_count_0 : u32,
};

fn read_cluster_0( _S28 : u32) -> Cluster_0
{
    var item_1 : Cluster_0;
    item_1.words_0 = entryPointParams_scene_0[_S28];
    item_1.instance_0 = entryPointParams_scene_0[_S28 + u32(1)];
    item_1.fade_0 = (bitcast<f32>((entryPointParams_scene_0[_S28 + u32(2)])));
    item_1.node_0 = entryPointParams_scene_0[_S28 + u32(3)];
    item_1.splat_count_0 = entryPointParams_scene_0[_S28 + u32(4)];
    return item_1;
}

struct Placement_0
{
     first_rank_0 : u32,
     rows_1 : u32,
     crops_0 : u32,
     crop_count_0 : u32,
};

fn read_placement_0( _S29 : u32) -> Placement_0
{
    var quad_0_0 : vec4<u32> = entryPointParams_instances_0[_S29];
    var item_2 : Placement_0;
    item_2.first_rank_0 = quad_0_0[i32(0)];
    item_2.rows_1 = quad_0_0[i32(1)];
    item_2.crops_0 = quad_0_0[i32(2)];
    item_2.crop_count_0 = quad_0_0[i32(3)];
    return item_2;
}

fn placement_of_0( _S30 : u32) -> Placement_0
{
    return read_placement_0(_S30 * u32(17) + u32(16));
}

struct Part_0
{
     first_cluster_0 : u32,
     instance_1 : u32,
     words_1 : u32,
     bounds_1 : u32,
     splat_count_1 : u32,
};

fn read_part_0( _S31 : u32) -> Part_0
{
    var item_3 : Part_0;
    item_3.first_cluster_0 = entryPointParams_scene_0[_S31];
    item_3.instance_1 = entryPointParams_scene_0[_S31 + u32(1)];
    item_3.words_1 = entryPointParams_scene_0[_S31 + u32(2)];
    item_3.bounds_1 = entryPointParams_scene_0[_S31 + u32(3)];
    item_3.splat_count_1 = entryPointParams_scene_0[_S31 + u32(4)];
    return item_3;
}

fn part_of_0( _S32 : u32,  _S33 : Page_0) -> Part_0
{
    var _S34 : u32 = _S33.part_count_0 - u32(1);
    var low_0 : u32 = u32(0);
    var high_0 : u32 = _S34;
    for(;;)
    {
        if(low_0 < high_0)
        {
        }
        else
        {
            break;
        }
        var middle_1 : u32 = (low_0 + high_0 + u32(1)) / u32(2);
        if((read_part_0(_S33.parts_0 + middle_1 * u32(5)).first_cluster_0) <= _S32)
        {
            low_0 = middle_1;
        }
        else
        {
            high_0 = middle_1 - u32(1);
        }
    }
    return read_part_0(_S33.parts_0 + low_0 * u32(5));
}

fn read_view_0( _S35 : u32) -> View_0
{
    var quad_0_1 : vec4<u32> = entryPointParams_instances_0[_S35];
    var quad_1_0 : vec4<u32> = entryPointParams_instances_0[_S35 + u32(1)];
    var quad_2_0 : vec4<u32> = entryPointParams_instances_0[_S35 + u32(2)];
    var quad_3_0 : vec4<u32> = entryPointParams_instances_0[_S35 + u32(3)];
    var quad_4_0 : vec4<u32> = entryPointParams_instances_0[_S35 + u32(4)];
    var quad_5_0 : vec4<u32> = entryPointParams_instances_0[_S35 + u32(5)];
    var quad_6_0 : vec4<u32> = entryPointParams_instances_0[_S35 + u32(6)];
    var quad_7_0 : vec4<u32> = entryPointParams_instances_0[_S35 + u32(7)];
    var quad_8_0 : vec4<u32> = entryPointParams_instances_0[_S35 + u32(8)];
    var quad_9_0 : vec4<u32> = entryPointParams_instances_0[_S35 + u32(9)];
    var quad_10_0 : vec4<u32> = entryPointParams_instances_0[_S35 + u32(10)];
    var quad_11_0 : vec4<u32> = entryPointParams_instances_0[_S35 + u32(11)];
    var quad_12_0 : vec4<u32> = entryPointParams_instances_0[_S35 + u32(12)];
    var quad_13_0 : vec4<u32> = entryPointParams_instances_0[_S35 + u32(13)];
    var quad_14_0 : vec4<u32> = entryPointParams_instances_0[_S35 + u32(14)];
    var quad_15_0 : vec4<u32> = entryPointParams_instances_0[_S35 + u32(15)];
    var item_4 : View_0;
    item_4.eye_0.x_0 = (bitcast<f32>((quad_0_1[i32(0)])));
    item_4.eye_0.y_0 = (bitcast<f32>((quad_0_1[i32(1)])));
    item_4.eye_0.z_0 = (bitcast<f32>((quad_0_1[i32(2)])));
    item_4.row_x_0.x_0 = (bitcast<f32>((quad_0_1[i32(3)])));
    item_4.row_x_0.y_0 = (bitcast<f32>((quad_1_0[i32(0)])));
    item_4.row_x_0.z_0 = (bitcast<f32>((quad_1_0[i32(1)])));
    item_4.row_y_0.x_0 = (bitcast<f32>((quad_1_0[i32(2)])));
    item_4.row_y_0.y_0 = (bitcast<f32>((quad_1_0[i32(3)])));
    item_4.row_y_0.z_0 = (bitcast<f32>((quad_2_0[i32(0)])));
    item_4.row_z_0.x_0 = (bitcast<f32>((quad_2_0[i32(1)])));
    item_4.row_z_0.y_0 = (bitcast<f32>((quad_2_0[i32(2)])));
    item_4.row_z_0.z_0 = (bitcast<f32>((quad_2_0[i32(3)])));
    item_4.shift_0.x_0 = (bitcast<f32>((quad_3_0[i32(0)])));
    item_4.shift_0.y_0 = (bitcast<f32>((quad_3_0[i32(1)])));
    item_4.shift_0.z_0 = (bitcast<f32>((quad_3_0[i32(2)])));
    item_4.forward_0.x_0 = (bitcast<f32>((quad_3_0[i32(3)])));
    item_4.forward_0.y_0 = (bitcast<f32>((quad_4_0[i32(0)])));
    item_4.forward_0.z_0 = (bitcast<f32>((quad_4_0[i32(1)])));
    item_4.to_red_0.x_0 = (bitcast<f32>((quad_4_0[i32(2)])));
    item_4.to_red_0.y_0 = (bitcast<f32>((quad_4_0[i32(3)])));
    item_4.to_red_0.z_0 = (bitcast<f32>((quad_5_0[i32(0)])));
    item_4.to_green_0.x_0 = (bitcast<f32>((quad_5_0[i32(1)])));
    item_4.to_green_0.y_0 = (bitcast<f32>((quad_5_0[i32(2)])));
    item_4.to_green_0.z_0 = (bitcast<f32>((quad_5_0[i32(3)])));
    item_4.to_blue_0.x_0 = (bitcast<f32>((quad_6_0[i32(0)])));
    item_4.to_blue_0.y_0 = (bitcast<f32>((quad_6_0[i32(1)])));
    item_4.to_blue_0.z_0 = (bitcast<f32>((quad_6_0[i32(2)])));
    item_4.glow_0.x_0 = (bitcast<f32>((quad_6_0[i32(3)])));
    item_4.glow_0.y_0 = (bitcast<f32>((quad_7_0[i32(0)])));
    item_4.glow_0.z_0 = (bitcast<f32>((quad_7_0[i32(1)])));
    item_4.world_x_0.x_0 = (bitcast<f32>((quad_7_0[i32(2)])));
    item_4.world_x_0.y_0 = (bitcast<f32>((quad_7_0[i32(3)])));
    item_4.world_x_0.z_0 = (bitcast<f32>((quad_8_0[i32(0)])));
    item_4.world_y_0.x_0 = (bitcast<f32>((quad_8_0[i32(1)])));
    item_4.world_y_0.y_0 = (bitcast<f32>((quad_8_0[i32(2)])));
    item_4.world_y_0.z_0 = (bitcast<f32>((quad_8_0[i32(3)])));
    item_4.world_z_0.x_0 = (bitcast<f32>((quad_9_0[i32(0)])));
    item_4.world_z_0.y_0 = (bitcast<f32>((quad_9_0[i32(1)])));
    item_4.world_z_0.z_0 = (bitcast<f32>((quad_9_0[i32(2)])));
    item_4.fx_0 = (bitcast<f32>((quad_9_0[i32(3)])));
    item_4.fy_0 = (bitcast<f32>((quad_10_0[i32(0)])));
    item_4.cx_0 = (bitcast<f32>((quad_10_0[i32(1)])));
    item_4.cy_0 = (bitcast<f32>((quad_10_0[i32(2)])));
    item_4.near_0 = (bitcast<f32>((quad_10_0[i32(3)])));
    item_4.far_0 = (bitcast<f32>((quad_11_0[i32(0)])));
    item_4.width_1 = (bitcast<f32>((quad_11_0[i32(1)])));
    item_4.height_1 = (bitcast<f32>((quad_11_0[i32(2)])));
    item_4.min_tan_x_0 = (bitcast<f32>((quad_11_0[i32(3)])));
    item_4.max_tan_x_0 = (bitcast<f32>((quad_12_0[i32(0)])));
    item_4.min_tan_y_0 = (bitcast<f32>((quad_12_0[i32(1)])));
    item_4.max_tan_y_0 = (bitcast<f32>((quad_12_0[i32(2)])));
    item_4.orthographic_1 = (bitcast<f32>((quad_12_0[i32(3)])));
    item_4.spherical_0 = (bitcast<f32>((quad_13_0[i32(0)])));
    item_4.blur_0 = (bitcast<f32>((quad_13_0[i32(1)])));
    item_4.antialiased_0 = (bitcast<f32>((quad_13_0[i32(2)])));
    item_4.graded_0 = (bitcast<f32>((quad_13_0[i32(3)])));
    item_4.log_opacity_0 = (bitcast<f32>((quad_14_0[i32(0)])));
    item_4.smooth_0 = (bitcast<f32>((quad_14_0[i32(1)])));
    item_4.least_blur_0 = (bitcast<f32>((quad_14_0[i32(2)])));
    item_4.training_size_0 = (bitcast<f32>((quad_14_0[i32(3)])));
    item_4.training_angle_0 = (bitcast<f32>((quad_15_0[i32(0)])));
    item_4.pixels_per_size_0 = (bitcast<f32>((quad_15_0[i32(1)])));
    item_4.pixels_per_angle_0 = (bitcast<f32>((quad_15_0[i32(2)])));
    return item_4;
}

fn view_of_0( _S36 : u32) -> View_0
{
    return read_view_0(_S36 * u32(17));
}

fn Crop_x24init_0( _S37 : Placement_0,  _S38 : u32) -> Crop_0
{
    var at_0 : u32 = _S37.crops_0 + _S38 * u32(4);
    var _S39 : Crop_0;
    _S39.row_x_1 = (bitcast<vec4<f32>>((entryPointParams_instances_0[at_0])));
    _S39.row_y_1 = (bitcast<vec4<f32>>((entryPointParams_instances_0[at_0 + u32(1)])));
    _S39.row_z_3 = (bitcast<vec4<f32>>((entryPointParams_instances_0[at_0 + u32(2)])));
    var rest_0 : vec4<f32> = (bitcast<vec4<f32>>((entryPointParams_instances_0[at_0 + u32(3)])));
    _S39.is_sphere_0 = (rest_0[u32(0)]) != 0.0f;
    _S39.keeps_inside_0 = (rest_0[u32(1)]) != 0.0f;
    _S39.hardness_0 = rest_0[u32(2)];
    return _S39;
}

fn Bounds_is_cropped_away_0( _S40 : Bounds_0,  _S41 : Placement_0) -> bool
{
    var misses_keepers_0 : bool = true;
    var is_removed_0 : bool = false;
    var has_keepers_0 : bool = false;
    var index_0 : u32 = u32(0);
    for(;;)
    {
        if(index_0 < (_S41.crop_count_0))
        {
        }
        else
        {
            break;
        }
        var _S42 : Crop_0 = Crop_x24init_0(_S41, index_0);
        var place_1 : vec3<f32> = abs(Crop_place_of_0(_S42, _S40.middle_0));
        var extents_0 : vec3<f32> = vec3<f32>(Bounds_extent_0(_S40, _S42.row_x_1.xyz), Bounds_extent_0(_S40, _S42.row_y_1.xyz), Bounds_extent_0(_S40, _S42.row_z_3.xyz)) + vec3<f32>(0.00000999999974738f);
        var _S43 : bool;
        if(_S42.keeps_inside_0)
        {
            if(misses_keepers_0)
            {
                _S43 = (Crop_radius_of_0(_S42, max(place_1 - extents_0, vec3<f32>(vec3<i32>(i32(0)))))) > 1.0f;
            }
            else
            {
                _S43 = false;
            }
            misses_keepers_0 = _S43;
            has_keepers_0 = true;
        }
        else
        {
            if(is_removed_0)
            {
                _S43 = true;
            }
            else
            {
                _S43 = ((1.0f - Crop_radius_of_0(_S42, place_1 + extents_0)) * _S42.hardness_0) > 1.0f;
            }
            is_removed_0 = _S43;
        }
        index_0 = index_0 + u32(1);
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

fn is_in_slab_0( _S44 : u32,  _S45 : u32) -> bool
{
    var _S46 : bool;
    if(_S44 >= entryPointParams_slabs_0[_S45])
    {
        _S46 = _S44 < entryPointParams_slabs_0[_S45 + u32(1)];
    }
    else
    {
        _S46 = false;
    }
    return _S46;
}

fn is_hidden_0( _S47 : Reach_0,  _S48 : ptr<function, FrameConstants_std140_0>) -> bool
{
    var _S49 : vec2<u32> = _S47.last_0 - _S47.first_0;
    var level_2 : u32 = u32(0);
    for(;;)
    {
        var _S50 : u32 = level_2 + u32(1);
        var _S51 : bool;
        if(_S50 < u32(3))
        {
            _S51 = (((max(_S49.x, _S49.y)) >> ((cell_shift_0(level_2))))) >= u32(8);
        }
        else
        {
            _S51 = false;
        }
        if(_S51)
        {
        }
        else
        {
            break;
        }
        level_2 = _S50;
    }
    var _S52 : vec2<u32> = vec2<u32>(cell_shift_0(level_2));
    var first_3 : vec2<u32> = ((_S47.first_0) >> (_S52));
    var _S53 : vec2<u32> = ((_S47.last_0) >> (_S52));
    var y_2 : u32 = first_3.y;
    for(;;)
    {
        if(y_2 <= (_S53.y))
        {
        }
        else
        {
            break;
        }
        var x_3 : u32 = first_3.x;
        for(;;)
        {
            if(x_3 <= (_S53.x))
            {
            }
            else
            {
                break;
            }
            var _S54 : u32 = horizon_index_0(level_2, vec2<u32>(x_3, y_2), &((*_S48)));
            if(entryPointParams_horizons_0[_S54] < (min(_S47.nearness_0, 3.00000000549775576e+38f)))
            {
                return false;
            }
            x_3 = x_3 + u32(1);
        }
        y_2 = y_2 + u32(1);
    }
    return true;
}

@compute
@workgroup_size(256, 1, 1)
fn cull_clusters(@builtin(local_invocation_index) thread_0 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var _S55 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var _S56 : Turn_0 = Turn_x24init_0(entryPointParams_0.turn_0, &(_S55));
    var _S57 : Page_0 = read_page_0(_S56.page_0 * u32(6));
    var candidate_0 : u32 = group_index_0(group_id_1) * u32(256) + thread_0;
    var is_bounded_0 : bool;
    if(candidate_0 >= (_S57.cut_count_0 + _S57.whole_count_0))
    {
        is_bounded_0 = true;
    }
    else
    {
        var _S58 : u32 = atomicLoad(&(entryPointParams_culled_0[u32(2)]));
        is_bounded_0 = _S58 != u32(0);
    }
    if(is_bounded_0)
    {
        sign_receipt_0(thread_0, group_id_1);
        return;
    }
    var bounds_start_0 : u32;
    var instance_2 : u32;
    var splats_0 : u32;
    var listed_0 : vec2<u32>;
    if(candidate_0 < (_S57.cut_count_0))
    {
        var _S59 : Cluster_0 = read_cluster_0(_S57.cut_0 + candidate_0 * u32(5));
        var _S60 : vec2<u32> = vec2<u32>(candidate_0, u32(4294967295));
        bounds_start_0 = _S59.words_0 + u32(64) * placement_of_0(_S59.instance_0).rows_1;
        instance_2 = _S59.instance_0;
        splats_0 = _S59.splat_count_0;
        listed_0 = _S60;
    }
    else
    {
        var _S61 : u32 = candidate_0 - _S57.cut_count_0;
        var _S62 : Part_0 = part_of_0(_S61, _S57);
        var cluster_0 : u32 = _S61 - _S62.first_cluster_0;
        var _S63 : u32 = cluster_0 * u32(64);
        var _S64 : u32 = min(u32(64), _S62.splat_count_1 - _S63);
        var _S65 : vec2<u32> = vec2<u32>(_S62.words_1 + _S63 * placement_of_0(_S62.instance_1).rows_1, _S62.instance_1);
        bounds_start_0 = _S62.bounds_1 + cluster_0 * u32(8);
        instance_2 = _S62.instance_1;
        splats_0 = _S64;
        listed_0 = _S65;
    }
    var numbers_1 : Eight_0 = Eight_x24init_0(0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f);
    var bits_1 : u32 = entryPointParams_page_0[bounds_start_0];
    var _S66 : bool = is_finite_0(bits_1);
    numbers_1.a_0 = (bitcast<f32>((bits_1)));
    var bits_2 : u32 = entryPointParams_page_0[bounds_start_0 + u32(1)];
    if(_S66)
    {
        is_bounded_0 = is_finite_0(bits_2);
    }
    else
    {
        is_bounded_0 = false;
    }
    var _S67 : f32 = (bitcast<f32>((bits_2)));
    numbers_1.b_0 = _S67;
    var bits_3 : u32 = entryPointParams_page_0[bounds_start_0 + u32(2)];
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(bits_3);
    }
    else
    {
        is_bounded_0 = false;
    }
    var _S68 : f32 = (bitcast<f32>((bits_3)));
    numbers_1.c_0 = _S68;
    var bits_4 : u32 = entryPointParams_page_0[bounds_start_0 + u32(3)];
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(bits_4);
    }
    else
    {
        is_bounded_0 = false;
    }
    var _S69 : f32 = (bitcast<f32>((bits_4)));
    numbers_1.d_0 = _S69;
    var bits_5 : u32 = entryPointParams_page_0[bounds_start_0 + u32(4)];
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(bits_5);
    }
    else
    {
        is_bounded_0 = false;
    }
    var _S70 : f32 = (bitcast<f32>((bits_5)));
    numbers_1.e_0 = _S70;
    var bits_6 : u32 = entryPointParams_page_0[bounds_start_0 + u32(5)];
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(bits_6);
    }
    else
    {
        is_bounded_0 = false;
    }
    var _S71 : f32 = (bitcast<f32>((bits_6)));
    numbers_1.f_0 = _S71;
    var bits_7 : u32 = entryPointParams_page_0[bounds_start_0 + u32(6)];
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(bits_7);
    }
    else
    {
        is_bounded_0 = false;
    }
    var _S72 : f32 = (bitcast<f32>((bits_7)));
    numbers_1.g_0 = _S72;
    var bits_8 : u32 = entryPointParams_page_0[bounds_start_0 + u32(7)];
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(bits_8);
    }
    else
    {
        is_bounded_0 = false;
    }
    var _S73 : f32 = (bitcast<f32>((bits_8)));
    numbers_1.h_0 = _S73;
    var _S74 : View_0 = view_of_0(instance_2);
    var reach_1 : Reach_0 = Reach_x24init_0(_S74);
    if(is_bounded_0)
    {
        var bounds_2 : Bounds_0 = Bounds_x24init_0(numbers_1, _S74);
        Reach_narrow_0(&(reach_1), bounds_2, _S74);
        if(reach_1.misses_picture_0)
        {
            is_bounded_0 = true;
        }
        else
        {
            is_bounded_0 = Bounds_is_cropped_away_0(bounds_2, placement_of_0(instance_2));
        }
        if(is_bounded_0)
        {
            sign_receipt_0(thread_0, group_id_1);
            return;
        }
    }
    if(!is_in_slab_0(reach_1.least_key_0, _S56.slab_0))
    {
        sign_receipt_0(thread_0, group_id_1);
        return;
    }
    if((_S56.slab_0) >= (entryPointParams_frame_0.first_hiding_slab_0))
    {
        var _S75 : bool = is_hidden_0(reach_1, &(_S55));
        is_bounded_0 = _S75;
    }
    else
    {
        is_bounded_0 = false;
    }
    if(is_bounded_0)
    {
        var _S76 : u32 = atomicAdd(&(entryPointParams_culled_0[u32(1)]), splats_0);
        sign_receipt_0(thread_0, group_id_1);
        return;
    }
    var _S77 : u32 = atomicAdd(&(entryPointParams_culled_0[u32(3) + entryPointParams_0.turn_0]), u32(1));
    var earlier_0 : u32 = _S56.page_0;
    var entry_0 : u32 = _S77;
    for(;;)
    {
        if(earlier_0 < (entryPointParams_0.turn_0))
        {
        }
        else
        {
            break;
        }
        var _S78 : u32 = atomicLoad(&(entryPointParams_culled_0[u32(3) + earlier_0]));
        var entry_1 : u32 = entry_0 + _S78;
        earlier_0 = earlier_0 + entryPointParams_frame_0.page_count_0;
        entry_0 = entry_1;
    }
    var _S79 : u32 = _S57.visible_clusters_0 + u32(2) * entry_0;
    atomicStore(&(entryPointParams_culled_0[_S79]), listed_0.x);
    atomicStore(&(entryPointParams_culled_0[_S79 + u32(1)]), listed_0.y);
    var _S80 : u32 = atomicAdd(&(entryPointParams_culled_0[u32(0)]), splats_0);
    sign_receipt_0(thread_0, group_id_1);
    return;
}

