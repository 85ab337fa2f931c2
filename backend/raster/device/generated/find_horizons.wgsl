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
@binding(2) @group(0) var<storage, read> entryPointParams_layers_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_limits_0 : array<u32>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_horizons_0 : array<f32>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_receipts_0 : array<atomic<u32>>;

fn largest_cells_0( frame_0 : ptr<function, FrameConstants_std140_0>) -> vec2<u32>
{
    var _S1 : vec2<u32> = (vec2<u32>((*frame_0).width_0, (*frame_0).height_0) + vec2<u32>(u32(63))) / vec2<u32>(u32(64));
    return _S1;
}

fn largest_cells_1( frame_1 : ptr<function, FrameConstants_std140_0>) -> vec2<u32>
{
    var _S2 : vec2<u32> = (vec2<u32>((*frame_1).width_0, (*frame_1).height_0) + vec2<u32>(u32(63))) / vec2<u32>(u32(64));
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

fn nearness_of_0( depth_0 : f32,  frame_2 : ptr<function, FrameConstants_std140_0>) -> f32
{
    var _S3 : f32;
    if(((*frame_2).orthographic_0) != u32(0))
    {
        _S3 = - depth_0;
    }
    else
    {
        _S3 = 1.0f / max(depth_0, 1.00000000317107685e-30f);
    }
    return _S3;
}

fn nearness_of_limit_0( bits_0 : u32,  frame_3 : ptr<function, FrameConstants_std140_0>) -> f32
{
    if(is_finite_0(bits_0))
    {
        var _S4 : f32 = nearness_of_0((bitcast<f32>((bits_0))), &((*frame_3)));
        return _S4;
    }
    var _S5 : f32;
    if(bits_0 == u32(4286578688))
    {
        _S5 = 3.00000000549775576e+38f;
    }
    else
    {
        _S5 = -3.00000000549775576e+38f;
    }
    return _S5;
}

var<workgroup> block_horizons_0 : array<f32, i32(256)>;

fn least_from_0( corner_0 : vec2<u32>,  step_0 : u32) -> f32
{
    var least_0 : f32 = 3.00000000549775576e+38f;
    var index_0 : u32 = u32(0);
    for(;;)
    {
        if(index_0 < u32(16))
        {
        }
        else
        {
            break;
        }
        var block_0 : vec2<u32> = corner_0 + vec2<u32>(step_0) * vec2<u32>(index_0 % u32(4), index_0 / u32(4));
        var _S6 : f32 = min(least_0, block_horizons_0[block_0.y * u32(16) + block_0.x]);
        var _S7 : u32 = index_0 + u32(1);
        least_0 = _S6;
        index_0 = _S7;
    }
    return least_0;
}

fn barrier_0()
{
    workgroupBarrier();
    return;
}

fn cell_shift_0( level_0 : u32) -> u32
{
    return u32(2) + u32(2) * level_0;
}

fn horizon_index_0( level_1 : u32,  cell_0 : vec2<u32>,  frame_4 : ptr<function, FrameConstants_std140_0>) -> u32
{
    var _S8 : vec2<u32> = largest_cells_1(&((*frame_4)));
    var _S9 : vec2<u32> = _S8 * vec2<u32>(u32(16));
    var finer_0 : u32 = u32(0);
    var cells_0 : vec2<u32> = _S9;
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

fn sign_receipt_0( _S10 : u32,  _S11 : vec3<u32>)
{
    if(_S10 == u32(0))
    {
        var _S12 : u32 = atomicAdd(&(entryPointParams_receipts_0[_S11.x % u32(64)]), u32(1));
    }
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn find_horizons(@builtin(local_invocation_index) thread_0 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var leads_0 : bool;
    var _S13 : bool;
    var _S14 : FrameConstants_std140_0 = entryPointParams_frame_0;
    var _S15 : vec2<u32> = largest_cells_0(&(_S14));
    var _S16 : u32 = thread_0 % u32(16);
    var _S17 : u32 = thread_0 / u32(16);
    var block_1 : vec2<u32> = vec2<u32>(_S16, _S17);
    var group_0 : u32 = group_index_0(group_id_1);
    var _S18 : u32 = _S15.x;
    if(group_0 >= (_S18 * _S15.y))
    {
        sign_receipt_0(thread_0, group_id_1);
        return;
    }
    var _S19 : u32 = group_0 % _S18;
    var _S20 : u32 = group_0 / _S18;
    var _S21 : vec2<u32> = vec2<u32>(_S19, _S20) * vec2<u32>(u32(64)) + vec2<u32>(u32(4)) * block_1;
    var horizon_0 : f32 = 3.00000000549775576e+38f;
    var index_1 : u32 = u32(0);
    for(;;)
    {
        if(index_1 < (u32(16) * entryPointParams_frame_0.layer_count_0))
        {
        }
        else
        {
            break;
        }
        var pixel_0 : vec2<u32> = _S21 + vec2<u32>(index_1 % u32(4), index_1 / u32(4) % u32(4));
        var _S22 : u32 = pixel_0.x;
        if(_S22 >= (entryPointParams_frame_0.width_0))
        {
            leads_0 = true;
        }
        else
        {
            leads_0 = (pixel_0.y) >= (entryPointParams_frame_0.height_0);
        }
        if(leads_0)
        {
            index_1 = index_1 + u32(1);
            continue;
        }
        var place_0 : u32 = (index_1 / u32(16) * entryPointParams_frame_0.height_0 + pixel_0.y) * entryPointParams_frame_0.width_0 + _S22;
        if((entryPointParams_0.turn_0) == u32(0))
        {
            _S13 = true;
        }
        else
        {
            _S13 = (entryPointParams_layers_0[place_0].w) >= (entryPointParams_frame_0.stop_transmittance_0);
        }
        var horizon_1 : f32;
        if(_S13)
        {
            if((entryPointParams_frame_0.has_limits_0) != u32(0))
            {
                var _S23 : f32 = nearness_of_limit_0(entryPointParams_limits_0[place_0], &(_S14));
                horizon_1 = _S23;
            }
            else
            {
                horizon_1 = -3.00000000549775576e+38f;
            }
            horizon_1 = min(horizon_0, horizon_1);
        }
        else
        {
            horizon_1 = horizon_0;
        }
        horizon_0 = horizon_1;
        index_1 = index_1 + u32(1);
    }
    var level_2 : u32 = u32(0);
    for(;;)
    {
        if(level_2 < u32(3))
        {
        }
        else
        {
            break;
        }
        var side_0 : u32 = (u32(1) << ((u32(2) * level_2)));
        var _S24 : u32 = _S16 % side_0;
        if(_S24 == u32(0))
        {
            var _S25 : u32 = _S17 % side_0;
            leads_0 = _S25 == u32(0);
        }
        else
        {
            leads_0 = false;
        }
        if(level_2 > u32(0))
        {
            _S13 = leads_0;
        }
        else
        {
            _S13 = false;
        }
        if(_S13)
        {
            horizon_0 = least_from_0(block_1, side_0 / u32(4));
        }
        barrier_0();
        if(leads_0)
        {
            block_horizons_0[thread_0] = horizon_0;
            var _S26 : u32 = horizon_index_0(level_2, (_S21 >> (vec2<u32>(cell_shift_0(level_2)))), &(_S14));
            entryPointParams_horizons_0[_S26] = horizon_0;
        }
        barrier_0();
        level_2 = level_2 + u32(1);
    }
    sign_receipt_0(thread_0, group_id_1);
    return;
}

