"""The graphics cards that wgpu finds. Only the child process imports this."""

import wgpu
from wgpu.backends.wgpu_native.extras import set_instance_extras

_PREFERENCE = "DiscreteGPU", "IntegratedGPU", "Unknown", "CPU"


def ranked_adapters() -> list[wgpu.GPUAdapter]:
    """The likely fastest first. A process can ask only once."""
    # OpenGL lacks what the kernels need, and Direct3D's compiler in the wheel is the old one.
    set_instance_extras(backends=["Vulkan", "Metal"])

    def place(adapter: wgpu.GPUAdapter) -> int:
        kind = adapter.info["adapter_type"]
        return _PREFERENCE.index(kind if kind in _PREFERENCE else "Unknown")

    return sorted(wgpu.gpu.enumerate_adapters_sync(), key=place)


def describe(adapters: list[wgpu.GPUAdapter]) -> list[tuple[str, bool]]:
    """The fields of each one's AdapterInfo."""
    names = [adapter.info["device"] for adapter in adapters]
    described = []
    for index, (name, adapter) in enumerate(zip(names, adapters, strict=True)):
        twins_before = names[:index].count(name)
        unique_name = f"{name} ({twins_before + 1})" if twins_before else name
        described.append((unique_name, adapter.info["adapter_type"] == "CPU"))
    return described
