// Written by tools/translate_kernels.py. Do not edit.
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

@binding(0) @group(0) var<uniform> entryPointParams_frame_0 : FrameConstants_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_layers_0 : array<vec4<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_depths_0 : array<u32>;

struct Triple_std430_0
{
    @align(4) x_0 : f32,
    @align(4) y_0 : f32,
    @align(4) z_0 : f32,
};

@binding(3) @group(0) var<storage, read> entryPointParams_look_0 : array<Triple_std430_0>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_packed_0 : array<vec2<u32>>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_receipts_0 : array<atomic<u32>>;

fn group_index_0( group_id_0 : vec3<u32>) -> u32
{
    return group_id_0.y * u32(32768) + group_id_0.x;
}

fn vector_of_0( triple_0 : ptr<function, Triple_std430_0>) -> vec3<f32>
{
    return vec3<f32>((*triple_0).x_0, (*triple_0).y_0, (*triple_0).z_0);
}

fn quantised_0( value_0 : f32) -> u32
{
    return u32(clamp(value_0, 0.0f, 1.0f) * 1023.0f + 0.5f);
}

fn sign_receipt_0( _S1 : u32,  _S2 : vec3<u32>)
{
    if(_S1 == u32(0))
    {
        var _S3 : u32 = atomicAdd(&(entryPointParams_receipts_0[_S2.x % u32(64)]), u32(1));
    }
    return;
}

fn look_up_0( _S4 : vec3<f32>,  _S5 : u32) -> vec3<f32>
{
    var place_0 : vec3<f32> = _S4 * vec3<f32>(f32(_S5 - u32(1)));
    var node_0 : vec3<f32> = min(floor(place_0), vec3<f32>(f32(_S5 - u32(2))));
    var shares_0 : vec3<f32> = place_0 - node_0;
    var _S6 : f32 = shares_0.x;
    var _S7 : f32 = shares_0.y;
    var _S8 : f32 = shares_0.z;
    var _S9 : f32 = max(max(_S6, _S7), _S8);
    var _S10 : f32 = min(min(_S6, _S7), _S8);
    var middle_0 : f32 = _S6 + _S7 + _S8 - _S9 - _S10;
    var _S11 : u32 = _S5 * _S5;
    var first_step_0 : u32;
    if(_S6 == _S9)
    {
        first_step_0 = _S11;
    }
    else
    {
        if(_S7 == _S9)
        {
            first_step_0 = _S5;
        }
        else
        {
            first_step_0 = u32(1);
        }
    }
    var last_step_0 : u32;
    if(_S8 == _S10)
    {
        last_step_0 = u32(1);
    }
    else
    {
        if(_S7 == _S10)
        {
            last_step_0 = _S5;
        }
        else
        {
            last_step_0 = _S11;
        }
    }
    var first_0 : u32 = (u32(node_0.x) * _S5 + u32(node_0.y)) * _S5 + u32(node_0.z);
    var last_0 : u32 = first_0 + _S11 + _S5 + u32(1);
    var _S12 : f32 = 1.0f - _S9;
    var _S13 : Triple_std430_0 = entryPointParams_look_0[first_0];
    var _S14 : vec3<f32> = vector_of_0(&(_S13));
    var _S15 : vec3<f32> = vec3<f32>(_S12) * _S14;
    var _S16 : f32 = _S9 - middle_0;
    var _S17 : Triple_std430_0 = entryPointParams_look_0[first_0 + first_step_0];
    var _S18 : vec3<f32> = vector_of_0(&(_S17));
    var _S19 : vec3<f32> = _S15 + vec3<f32>(_S16) * _S18;
    var _S20 : f32 = middle_0 - _S10;
    var _S21 : Triple_std430_0 = entryPointParams_look_0[last_0 - last_step_0];
    var _S22 : vec3<f32> = vector_of_0(&(_S21));
    var _S23 : vec3<f32> = _S19 + vec3<f32>(_S20) * _S22;
    var _S24 : Triple_std430_0 = entryPointParams_look_0[last_0];
    var _S25 : vec3<f32> = vector_of_0(&(_S24));
    return _S23 + vec3<f32>(_S10) * _S25;
}

@compute
@workgroup_size(256, 1, 1)
fn pack_pixels(@builtin(local_invocation_index) thread_0 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var pixel_0 : u32 = group_index_0(group_id_1) * u32(256) + thread_0;
    if(pixel_0 >= (entryPointParams_frame_0.width_0 * entryPointParams_frame_0.height_0))
    {
        sign_receipt_0(thread_0, group_id_1);
        return;
    }
    var rgba_0 : vec4<f32> = entryPointParams_layers_0[pixel_0];
    var colour_0 : vec3<f32> = clamp(rgba_0.xyz, vec3<f32>(vec3<i32>(i32(0))), vec3<f32>(vec3<i32>(i32(1))));
    var _S26 : bool;
    if((entryPointParams_frame_0.look_size_0) != u32(0))
    {
        _S26 = (rgba_0.w) > 0.0f;
    }
    else
    {
        _S26 = false;
    }
    var colour_1 : vec3<f32>;
    if(_S26)
    {
        colour_1 = look_up_0(colour_0, entryPointParams_frame_0.look_size_0);
    }
    else
    {
        colour_1 = colour_0;
    }
    var rgb_0 : u32 = ((((quantised_0(colour_1.x)) | ((((quantised_0(colour_1.y)) << (u32(10))))))) | ((((quantised_0(colour_1.z)) << (u32(20))))));
    var depth_0 : u32 = entryPointParams_depths_0[pixel_0];
    entryPointParams_packed_0[pixel_0] = vec2<u32>((((rgb_0 | (((((rgb_0 & (u32(536870912)))) << (u32(2))))))) | (u32(536870912))), (((((depth_0 & (u32(2147483648)))) | ((((clamp((depth_0 & (u32(2147483647))), u32(226492416), u32(1904214016)) + u32(511)) & (u32(4294966272))))))) | ((quantised_0(rgba_0.w)))));
    sign_receipt_0(thread_0, group_id_1);
    return;
}

