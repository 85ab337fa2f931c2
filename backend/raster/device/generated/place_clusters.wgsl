// Written by tools/translate_kernels.py. Do not edit.
@binding(1) @group(0) var<storage, read> entryPointParams_arrivals_0 : array<u32>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_page_0 : array<u32>;

fn group_index_0( group_id_0 : vec3<u32>) -> u32
{
    return group_id_0.y * u32(32768) + group_id_0.x;
}

@compute
@workgroup_size(256, 1, 1)
fn place_clusters(@builtin(local_invocation_index) thread_0 : u32, @builtin(workgroup_id) group_id_1 : vec3<u32>)
{
    var cluster_0 : u32 = group_index_0(group_id_1);
    var count_0 : u32 = entryPointParams_arrivals_0[i32(0)];
    var size_0 : u32 = entryPointParams_arrivals_0[i32(1)];
    if(cluster_0 >= count_0)
    {
        return;
    }
    var _S1 : u32 = u32(2) + count_0 + cluster_0 * size_0;
    var _S2 : u32 = entryPointParams_arrivals_0[u32(2) + cluster_0];
    var word_0 : u32 = thread_0;
    for(;;)
    {
        if(word_0 < size_0)
        {
        }
        else
        {
            break;
        }
        entryPointParams_page_0[_S2 + word_0] = entryPointParams_arrivals_0[_S1 + word_0];
        word_0 = word_0 + u32(256);
    }
    return;
}

