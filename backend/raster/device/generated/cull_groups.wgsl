// Written by tools/translate_kernels.py. Do not edit.
struct EntryPointParams_std140_0
{
    @align(16) turn_0 : u32,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_scene_0 : array<u32>;

@binding(2) @group(0) var<storage, read> entryPointParams_instances_0 : array<u32>;

@binding(3) @group(0) var<storage, read> entryPointParams_page_0 : array<u32>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_culled_0 : array<atomic<u32>>;

fn group_index_0( group_id_0 : vec3<u32>) -> u32
{
    return group_id_0.y * u32(32768) + group_id_0.x;
}

fn is_finite_0( float_bits_0 : u32) -> bool
{
    return ((float_bits_0 & (u32(2139095040)))) != u32(2139095040);
}

struct Triple_0
{
     x_0 : f32,
     y_0 : f32,
     z_0 : f32,
};

fn vector_of_0( triple_0 : Triple_0) -> vec3<f32>
{
    return vec3<f32>(triple_0.x_0, triple_0.y_0, triple_0.z_0);
}

struct Bounds_0
{
     middle_0 : vec3<f32>,
     half_size_0 : vec3<f32>,
     reach_0 : f32,
};

fn Bounds_x24init_0( middle_1 : vec3<f32>,  half_size_1 : vec3<f32>,  reach_1 : f32) -> Bounds_0
{
    var _S1 : Bounds_0;
    _S1.middle_0 = middle_1;
    _S1.half_size_0 = half_size_1;
    _S1.reach_0 = reach_1;
    return _S1;
}

fn Bounds_is_beyond_0( this_0 : Bounds_0,  normal_0 : vec3<f32>,  constant_0 : f32,  spread_0 : f32) -> bool
{
    return (dot(normal_0, this_0.middle_0) + constant_0) > (dot(abs(normal_0), this_0.half_size_0 + vec3<f32>(0.00000999999974738f) * abs(this_0.middle_0)) + spread_0 * this_0.reach_0);
}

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
     width_0 : f32,
     height_0 : f32,
     min_tan_x_0 : f32,
     max_tan_x_0 : f32,
     min_tan_y_0 : f32,
     max_tan_y_0 : f32,
     orthographic_0 : f32,
     spherical_0 : f32,
     blur_0 : f32,
     antialiased_0 : f32,
     graded_0 : f32,
     log_opacity_0 : f32,
};

fn is_beside_0( bounds_0 : Bounds_0,  view_0 : View_0,  row_0 : vec3<f32>,  shift_1 : f32,  focal_0 : f32,  centre_0 : f32,  size_0 : f32,  tangent_0 : f32) -> bool
{
    var row_z_1 : vec3<f32> = vector_of_0(view_0.row_z_0);
    var pad_0 : f32 = 14.0f * sqrt(view_0.blur_0);
    var low_0 : f32 = (centre_0 + pad_0) / focal_0;
    var high_0 : f32 = (size_0 + pad_0 - centre_0) / focal_0;
    var _S2 : bool;
    if((view_0.orthographic_0) != 0.0f)
    {
        var _S3 : f32 = length(row_0);
        if(Bounds_is_beyond_0(bounds_0, (vec3<f32>(0) - row_0), - shift_1 - low_0, _S3))
        {
            _S2 = true;
        }
        else
        {
            _S2 = Bounds_is_beyond_0(bounds_0, row_0, shift_1 - high_0, _S3);
        }
        return _S2;
    }
    var spread_1 : f32 = length(row_0) + tangent_0 * length(row_z_1);
    if(Bounds_is_beyond_0(bounds_0, (vec3<f32>(0) - row_0) - vec3<f32>(low_0) * row_z_1, - shift_1 - low_0 * view_0.shift_0.z_0, spread_1))
    {
        _S2 = true;
    }
    else
    {
        _S2 = Bounds_is_beyond_0(bounds_0, row_0 - vec3<f32>(high_0) * row_z_1, shift_1 - high_0 * view_0.shift_0.z_0, spread_1);
    }
    return _S2;
}

fn misses_picture_0( bounds_1 : Bounds_0,  view_1 : View_0) -> bool
{
    var row_z_2 : vec3<f32> = vector_of_0(view_1.row_z_0);
    var _S4 : f32 = max(abs(view_1.min_tan_x_0), abs(view_1.max_tan_x_0));
    var _S5 : f32 = max(abs(view_1.min_tan_y_0), abs(view_1.max_tan_y_0));
    var _S6 : bool;
    if(Bounds_is_beyond_0(bounds_1, (vec3<f32>(0) - row_z_2), view_1.near_0 - view_1.shift_0.z_0, 0.0f))
    {
        _S6 = true;
    }
    else
    {
        _S6 = Bounds_is_beyond_0(bounds_1, row_z_2, view_1.shift_0.z_0 - view_1.far_0, 0.0f);
    }
    if(_S6)
    {
        _S6 = true;
    }
    else
    {
        _S6 = is_beside_0(bounds_1, view_1, vector_of_0(view_1.row_x_0), view_1.shift_0.x_0, view_1.fx_0, view_1.cx_0, view_1.width_0, _S4);
    }
    if(_S6)
    {
        _S6 = true;
    }
    else
    {
        _S6 = is_beside_0(bounds_1, view_1, vector_of_0(view_1.row_y_0), view_1.shift_0.y_0, view_1.fy_0, view_1.cy_0, view_1.height_0, _S5);
    }
    return _S6;
}

fn divide_up_0( dividend_0 : u32,  divisor_0 : u32) -> u32
{
    var _S7 : u32 = (dividend_0 + (divisor_0 - u32(1))) / divisor_0;
    return _S7;
}

struct Page_0
{
     parts_0 : u32,
     part_count_0 : u32,
     visible_clusters_0 : u32,
     group_count_0 : u32,
     clusters_0 : u32,
     cluster_count_0 : u32,
};

fn read_page_0( _S8 : u32) -> Page_0
{
    var item_0 : Page_0;
    item_0.parts_0 = entryPointParams_scene_0[_S8];
    item_0.part_count_0 = entryPointParams_scene_0[_S8 + u32(1)];
    item_0.visible_clusters_0 = entryPointParams_scene_0[_S8 + u32(2)];
    item_0.group_count_0 = entryPointParams_scene_0[_S8 + u32(3)];
    item_0.clusters_0 = entryPointParams_scene_0[_S8 + u32(4)];
    item_0.cluster_count_0 = entryPointParams_scene_0[_S8 + u32(5)];
    return item_0;
}

struct Part_0
{
     first_group_0 : u32,
     instance_0 : u32,
     words_0 : u32,
     bounds_2 : u32,
     splat_count_0 : u32,
};

fn read_part_0( _S9 : u32) -> Part_0
{
    var item_1 : Part_0;
    item_1.first_group_0 = entryPointParams_scene_0[_S9];
    item_1.instance_0 = entryPointParams_scene_0[_S9 + u32(1)];
    item_1.words_0 = entryPointParams_scene_0[_S9 + u32(2)];
    item_1.bounds_2 = entryPointParams_scene_0[_S9 + u32(3)];
    item_1.splat_count_0 = entryPointParams_scene_0[_S9 + u32(4)];
    return item_1;
}

fn read_view_0( _S10 : u32) -> View_0
{
    var item_2 : View_0;
    item_2.eye_0.x_0 = (bitcast<f32>((entryPointParams_instances_0[_S10])));
    item_2.eye_0.y_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(1)])));
    item_2.eye_0.z_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(2)])));
    item_2.row_x_0.x_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(3)])));
    item_2.row_x_0.y_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(4)])));
    item_2.row_x_0.z_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(5)])));
    item_2.row_y_0.x_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(6)])));
    item_2.row_y_0.y_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(7)])));
    item_2.row_y_0.z_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(8)])));
    item_2.row_z_0.x_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(9)])));
    item_2.row_z_0.y_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(10)])));
    item_2.row_z_0.z_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(11)])));
    item_2.shift_0.x_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(12)])));
    item_2.shift_0.y_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(13)])));
    item_2.shift_0.z_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(14)])));
    item_2.forward_0.x_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(15)])));
    item_2.forward_0.y_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(16)])));
    item_2.forward_0.z_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(17)])));
    item_2.to_red_0.x_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(18)])));
    item_2.to_red_0.y_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(19)])));
    item_2.to_red_0.z_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(20)])));
    item_2.to_green_0.x_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(21)])));
    item_2.to_green_0.y_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(22)])));
    item_2.to_green_0.z_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(23)])));
    item_2.to_blue_0.x_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(24)])));
    item_2.to_blue_0.y_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(25)])));
    item_2.to_blue_0.z_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(26)])));
    item_2.glow_0.x_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(27)])));
    item_2.glow_0.y_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(28)])));
    item_2.glow_0.z_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(29)])));
    item_2.world_x_0.x_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(30)])));
    item_2.world_x_0.y_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(31)])));
    item_2.world_x_0.z_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(32)])));
    item_2.world_y_0.x_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(33)])));
    item_2.world_y_0.y_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(34)])));
    item_2.world_y_0.z_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(35)])));
    item_2.world_z_0.x_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(36)])));
    item_2.world_z_0.y_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(37)])));
    item_2.world_z_0.z_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(38)])));
    item_2.fx_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(39)])));
    item_2.fy_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(40)])));
    item_2.cx_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(41)])));
    item_2.cy_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(42)])));
    item_2.near_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(43)])));
    item_2.far_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(44)])));
    item_2.width_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(45)])));
    item_2.height_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(46)])));
    item_2.min_tan_x_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(47)])));
    item_2.max_tan_x_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(48)])));
    item_2.min_tan_y_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(49)])));
    item_2.max_tan_y_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(50)])));
    item_2.orthographic_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(51)])));
    item_2.spherical_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(52)])));
    item_2.blur_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(53)])));
    item_2.antialiased_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(54)])));
    item_2.graded_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(55)])));
    item_2.log_opacity_0 = (bitcast<f32>((entryPointParams_instances_0[_S10 + u32(56)])));
    return item_2;
}

fn view_of_0( _S11 : u32) -> View_0
{
    return read_view_0(_S11 * u32(61));
}

struct Placement_0
{
     first_rank_0 : u32,
     rows_0 : u32,
     crops_0 : u32,
     crop_count_0 : u32,
};

fn read_placement_0( _S12 : u32) -> Placement_0
{
    var item_3 : Placement_0;
    item_3.first_rank_0 = entryPointParams_instances_0[_S12];
    item_3.rows_0 = entryPointParams_instances_0[_S12 + u32(1)];
    item_3.crops_0 = entryPointParams_instances_0[_S12 + u32(2)];
    item_3.crop_count_0 = entryPointParams_instances_0[_S12 + u32(3)];
    return item_3;
}

fn placement_of_0( _S13 : u32) -> Placement_0
{
    return read_placement_0(_S13 * u32(61) + u32(57));
}

@compute
@workgroup_size(256, 1, 1)
fn cull_groups(@builtin(local_invocation_index) thread_0 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var _S14 : Page_0 = read_page_0(entryPointParams_0.turn_0 * u32(6));
    var candidate_0 : u32 = group_index_0(group_id_1) * u32(256) + thread_0;
    if(candidate_0 >= (_S14.group_count_0))
    {
        return;
    }
    var _S15 : u32 = _S14.part_count_0 - u32(1);
    var low_1 : u32 = u32(0);
    var high_1 : u32 = _S15;
    for(;;)
    {
        if(low_1 < high_1)
        {
        }
        else
        {
            break;
        }
        var middle_2 : u32 = (low_1 + high_1 + u32(1)) / u32(2);
        if((read_part_0(_S14.parts_0 + middle_2 * u32(5)).first_group_0) <= candidate_0)
        {
            low_1 = middle_2;
        }
        else
        {
            high_1 = middle_2 - u32(1);
        }
    }
    var _S16 : Part_0 = read_part_0(_S14.parts_0 + low_1 * u32(5));
    var group_0 : u32 = candidate_0 - _S16.first_group_0;
    var numbers_0 : array<f32, i32(7)>;
    var _S17 : u32 = _S16.bounds_2 + group_0 * u32(7);
    var bits_0 : u32 = entryPointParams_page_0[_S17];
    var _S18 : bool = is_finite_0(bits_0);
    numbers_0[u32(0)] = (bitcast<f32>((bits_0)));
    var bits_1 : u32 = entryPointParams_page_0[_S17 + u32(1)];
    var is_bounded_0 : bool;
    if(_S18)
    {
        is_bounded_0 = is_finite_0(bits_1);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[u32(1)] = (bitcast<f32>((bits_1)));
    var bits_2 : u32 = entryPointParams_page_0[_S17 + u32(2)];
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(bits_2);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[u32(2)] = (bitcast<f32>((bits_2)));
    var bits_3 : u32 = entryPointParams_page_0[_S17 + u32(3)];
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(bits_3);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[u32(3)] = (bitcast<f32>((bits_3)));
    var bits_4 : u32 = entryPointParams_page_0[_S17 + u32(4)];
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(bits_4);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[u32(4)] = (bitcast<f32>((bits_4)));
    var bits_5 : u32 = entryPointParams_page_0[_S17 + u32(5)];
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(bits_5);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[u32(5)] = (bitcast<f32>((bits_5)));
    var bits_6 : u32 = entryPointParams_page_0[_S17 + u32(6)];
    if(is_bounded_0)
    {
        is_bounded_0 = is_finite_0(bits_6);
    }
    else
    {
        is_bounded_0 = false;
    }
    numbers_0[u32(6)] = (bitcast<f32>((bits_6)));
    var _S19 : View_0 = view_of_0(_S16.instance_0);
    var bounds_3 : Bounds_0 = Bounds_x24init_0(vec3<f32>(numbers_0[i32(0)], numbers_0[i32(1)], numbers_0[i32(2)]) - vector_of_0(_S19.eye_0), vec3<f32>(numbers_0[i32(3)], numbers_0[i32(4)], numbers_0[i32(5)]), numbers_0[i32(6)]);
    if(is_bounded_0)
    {
        is_bounded_0 = misses_picture_0(bounds_3, _S19);
    }
    else
    {
        is_bounded_0 = false;
    }
    if(is_bounded_0)
    {
        return;
    }
    var _S20 : u32 = group_0 * u32(512);
    var _S21 : u32 = min(u32(512), _S16.splat_count_0 - _S20);
    var clusters_1 : u32 = divide_up_0(_S21, u32(64));
    var _S22 : u32 = atomicAdd(&(entryPointParams_culled_0[u32(1) + entryPointParams_0.turn_0]), clusters_1);
    var _S23 : u32 = _S14.visible_clusters_0 + u32(2) * _S22;
    var _S24 : Placement_0 = placement_of_0(_S16.instance_0);
    var cluster_0 : u32 = u32(0);
    for(;;)
    {
        if(cluster_0 < clusters_1)
        {
        }
        else
        {
            break;
        }
        var _S25 : u32 = _S23 + u32(2) * cluster_0;
        atomicStore(&(entryPointParams_culled_0[_S25]), _S16.words_0 + (_S20 + cluster_0 * u32(64)) * _S24.rows_0);
        atomicStore(&(entryPointParams_culled_0[_S25 + u32(1)]), _S16.instance_0);
        cluster_0 = cluster_0 + u32(1);
    }
    var _S26 : u32 = atomicAdd(&(entryPointParams_culled_0[u32(0)]), _S21);
    return;
}

