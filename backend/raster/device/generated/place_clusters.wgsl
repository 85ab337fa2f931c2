// Written by tools/translate_kernels.py. Do not edit.
@binding(0) @group(0) var<storage, read> entryPointParams_arrivals_0 : array<u32>;

@binding(1) @group(0) var<storage, read_write> entryPointParams_page_0 : array<u32>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_receipts_0 : array<atomic<u32>>;

fn group_index_0( group_id_0 : vec3<u32>) -> u32
{
    return group_id_0.y * u32(32768) + group_id_0.x;
}

fn unit_exponent_0( exponent_0 : u32) -> u32
{
    return exponent_0 + u32(64) - u32(17);
}

fn encode_triple_0( values_0 : vec3<f32>) -> vec2<u32>
{
    var sizes_0 : vec3<f32> = abs(values_0);
    var _S1 : u32 = min(max(((bitcast<u32>((max(max(sizes_0.x, sizes_0.y), sizes_0.z)))) >> (u32(23))), u32(64)) - u32(64), u32(127));
    var units_0 : vec3<f32> = floor(clamp(values_0 * vec3<f32>((bitcast<f32>((((u32(254) - unit_exponent_0(_S1)) << (u32(23))))))), vec3<f32>(-2.62143e+05f), vec3<f32>(2.62143e+05f)) + vec3<f32>(0.5f));
    var z_0 : u32 = (u32(i32(units_0.z)) << (u32(13)));
    return vec2<u32>((((u32(i32(units_0.x)) << (u32(13)))) | (((z_0 >> (u32(19)))))), (((((u32(i32(units_0.y)) << (u32(13)))) | (((((z_0 << (u32(13)))) >> (u32(19))))))) | (_S1)));
}

fn is_finite_0( float_bits_0 : u32) -> bool
{
    return ((float_bits_0 & (u32(2139095040)))) != u32(2139095040);
}

fn encode_opacity_0( log_opacity_0 : f32,  sh_step_bits_0 : u32) -> u32
{
    var root_0 : f32;
    if(log_opacity_0 < 0.0f)
    {
        root_0 = - sqrt(- log_opacity_0);
    }
    else
    {
        root_0 = sqrt(log_opacity_0);
    }
    return (((u32(i32(floor(clamp(root_0 / 0.0000152587890625f, -5.24288e+05f, 5.24287e+05f) + 0.5f))) << (u32(12)))) | (((sh_step_bits_0 >> (u32(19))))));
}

fn sign_receipt_0( _S2 : u32,  _S3 : vec3<u32>)
{
    if(_S2 == u32(0))
    {
        var _S4 : u32 = atomicAdd(&(entryPointParams_receipts_0[_S3.x % u32(64)]), u32(1));
    }
    return;
}

struct PackedSplat_0
{
     first_word_0 : u32,
};

fn PackedSplat_x24init_0( _S5 : u32) -> PackedSplat_0
{
    var _S6 : PackedSplat_0;
    _S6.first_word_0 = _S5;
    return _S6;
}

fn PackedSplat_bits_0( _S7 : PackedSplat_0,  _S8 : u32) -> u32
{
    return entryPointParams_arrivals_0[_S7.first_word_0 + _S8 * u32(16)];
}

fn PackedSplat_triple_0( _S9 : PackedSplat_0,  _S10 : u32) -> vec3<f32>
{
    return (bitcast<vec3<f32>>((vec3<u32>(PackedSplat_bits_0(_S9, _S10), PackedSplat_bits_0(_S9, _S10 + u32(1)), PackedSplat_bits_0(_S9, _S10 + u32(2))))));
}

fn store_triple_0( _S11 : u32,  _S12 : vec3<f32>)
{
    var words_0 : vec2<u32> = encode_triple_0(_S12);
    entryPointParams_page_0[_S11] = words_0.x;
    entryPointParams_page_0[_S11 + u32(64)] = words_0.y;
    return;
}

@compute
@workgroup_size(64, 1, 1)
fn place_clusters(@builtin(local_invocation_index) thread_0 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var cluster_0 : u32 = group_index_0(group_id_1);
    var count_0 : u32 = entryPointParams_arrivals_0[i32(0)];
    var rows_0 : u32 = entryPointParams_arrivals_0[i32(1)];
    var sh_end_0 : u32 = rows_0 - entryPointParams_arrivals_0[i32(2)];
    if(cluster_0 >= count_0)
    {
        sign_receipt_0(thread_0, group_id_1);
        return;
    }
    var places_0 : u32 = u32(3) + u32(2) * cluster_0;
    var all_bounds_0 : u32 = u32(3) + u32(2) * count_0;
    var all_words_0 : u32 = all_bounds_0 + count_0 * u32(8);
    if(thread_0 < u32(8))
    {
        entryPointParams_page_0[entryPointParams_arrivals_0[places_0 + u32(1)] + thread_0] = entryPointParams_arrivals_0[all_bounds_0 + cluster_0 * u32(8) + thread_0];
    }
    var _S13 : PackedSplat_0 = PackedSplat_x24init_0(all_words_0 + (cluster_0 * u32(64) + thread_0 / u32(16) * u32(16)) * rows_0 + thread_0 % u32(16));
    var target_0 : u32 = entryPointParams_arrivals_0[places_0] + thread_0;
    var axis_0 : u32 = u32(0);
    for(;;)
    {
        if(axis_0 < u32(3))
        {
        }
        else
        {
            break;
        }
        entryPointParams_page_0[target_0 + axis_0 * u32(64)] = PackedSplat_bits_0(_S13, axis_0);
        axis_0 = axis_0 + u32(1);
    }
    store_triple_0(target_0 + u32(192), PackedSplat_triple_0(_S13, u32(3)));
    store_triple_0(target_0 + u32(320), PackedSplat_triple_0(_S13, u32(6)));
    store_triple_0(target_0 + u32(576), PackedSplat_triple_0(_S13, u32(11)));
    entryPointParams_page_0[target_0 + u32(512)] = PackedSplat_bits_0(_S13, u32(10));
    var _S14 : u32 = min(u32(15), sh_end_0);
    var row_0 : u32 = _S14;
    for(;;)
    {
        if(row_0 < rows_0)
        {
        }
        else
        {
            break;
        }
        entryPointParams_page_0[target_0 + (u32(11) + row_0 - _S14) * u32(64)] = PackedSplat_bits_0(_S13, row_0);
        row_0 = row_0 + u32(1);
    }
    var is_drawn_0 : bool = true;
    row_0 = u32(3);
    for(;;)
    {
        if(row_0 <= u32(9))
        {
        }
        else
        {
            break;
        }
        if(is_drawn_0)
        {
            is_drawn_0 = is_finite_0(PackedSplat_bits_0(_S13, row_0));
        }
        else
        {
            is_drawn_0 = false;
        }
        row_0 = row_0 + u32(1);
    }
    var log_opacity_1 : f32;
    if(is_drawn_0)
    {
        log_opacity_1 = (bitcast<f32>((PackedSplat_bits_0(_S13, u32(9)))));
    }
    else
    {
        log_opacity_1 = -64.0f;
    }
    var sh_step_0 : u32;
    if(sh_end_0 > u32(15))
    {
        sh_step_0 = PackedSplat_bits_0(_S13, u32(14));
    }
    else
    {
        sh_step_0 = u32(0);
    }
    entryPointParams_page_0[target_0 + u32(448)] = encode_opacity_0(log_opacity_1, sh_step_0);
    sign_receipt_0(thread_0, group_id_1);
    return;
}

