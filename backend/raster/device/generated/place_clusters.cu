// Written by tools/translate_kernels.py. Do not edit.

__device__ uint group_index_0(uint3  group_id_0)
{
    return group_id_0.y * 32768U + group_id_0.x;
}

extern "C" __global__ void place_clusters(uint turn_0, StructuredBuffer<uint> arrivals_0, RWStructuredBuffer<uint> page_0)
{
    uint _S1 = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    uint cluster_0 = group_index_0(blockIdx);
    uint _S2 = __ldg((&(arrivals_0)[int(0)]));
    uint _S3 = __ldg((&(arrivals_0)[int(1)]));
    if(cluster_0 >= _S2)
    {
        return;
    }
    uint _S4 = 2U + _S2 + cluster_0 * _S3;
    uint _S5 = __ldg((&(arrivals_0)[2U + cluster_0]));
    uint word_0 = _S1;
    for(;;)
    {
        if(word_0 < _S3)
        {
        }
        else
        {
            break;
        }
        uint * _S6 = (&(page_0)[_S5 + word_0]);
        uint _S7 = __ldg((&(arrivals_0)[_S4 + word_0]));
        *_S6 = _S7;
        word_0 = word_0 + 256U;
    }
    return;
}

