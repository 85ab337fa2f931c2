"""Carry out the commands of a WgpuDevice. Only the child process imports this."""

import struct
from typing import Any

import wgpu
from wgpu.backends.wgpu_native.extras import set_instance_extras

from ..device.layout import MAX_STORAGE_BUFFERS
from .mailbox import MAILBOX_BYTES

_PREFERENCE = "DiscreteGPU", "IntegratedGPU", "Unknown", "CPU"
_USAGE = wgpu.BufferUsage
# Between two waits: six for each slab, and more for the uploads before them.
_MAX_STAGES = 64
_TIMESTAMP_BYTES = 2 * 8 * _MAX_STAGES


def best_adapter() -> wgpu.GPUAdapter | None:
    # OpenGL lacks what the kernels need, and Direct3D's compiler in the wheel is the old one.
    set_instance_extras(backends=["Vulkan", "Metal"])

    def place(adapter: wgpu.GPUAdapter) -> int:
        kind = adapter.info["adapter_type"]
        return _PREFERENCE.index(kind if kind in _PREFERENCE else "Unknown")

    return min(wgpu.gpu.enumerate_adapters_sync(), key=place, default=None)


class Runner:
    """A command is the name of one of the public methods after run(), and its arguments."""

    def __init__(self, adapter: wgpu.GPUAdapter, mailbox: memoryview) -> None:
        features: Any = list(adapter.features & {"timestamp-query"})
        # Metal's limit holds on every card, so that a kernel which passes it fails in any test.
        limits: Any = {"max-storage-buffers-per-shader-stage": MAX_STORAGE_BUFFERS}
        device = adapter.request_device_sync(required_features=features, required_limits=limits)
        self._device = device
        self._mailbox = mailbox
        info = adapter.info
        limits = device.limits
        self.description = {
            "name": info["device"],
            "identity": ", ".join(info[key] for key in ("device", "description", "backend_type")),
            "is_software": info["adapter_type"] == "CPU",
            "max_buffer_bytes": min(
                limits["max-storage-buffer-binding-size"], limits["max-buffer-size"]
            ),
        }
        # It mirrors the mailbox, and has the timestamps after that.
        self._readable = device.create_buffer(
            size=MAILBOX_BYTES + _TIMESTAMP_BYTES, usage=_USAGE.MAP_READ | _USAGE.COPY_DST
        )
        self._timestamps = None
        if features:
            self._timestamps = device.create_query_set(type="timestamp", count=2 * _MAX_STAGES)
        self._resolved = device.create_buffer(
            size=_TIMESTAMP_BYTES, usage=_USAGE.QUERY_RESOLVE | _USAGE.COPY_SRC
        )
        self._buffers: dict[str, wgpu.GPUBuffer] = {}
        self._turns: dict[int, wgpu.GPUBuffer] = {}
        self._pipelines: dict[Any, tuple[wgpu.GPUComputePipeline, dict[str, int]]] = {}
        self._bind_groups: dict[Any, wgpu.GPUBindGroup] = {}
        self._encoder: wgpu.GPUCommandEncoder | None = None
        self._pass: wgpu.GPUComputePassEncoder | None = None
        self._steps: list[Any] = []
        self._stages: list[str] = []
        self._reads: list[tuple[int, int]] = []

    def run(self, commands: list[Any]) -> dict[str, float]:
        """Run the commands, and return each stage's ticks when the card has finished."""
        for name, *arguments in commands:
            getattr(self, name)(*arguments)
        stages = self._stages
        self._stages = []
        encoder = self._outside_pass()
        if stages and self._timestamps:
            encoder.resolve_query_set(self._timestamps, 0, 2 * len(stages), self._resolved, 0)
        encoder.copy_buffer_to_buffer(
            self._resolved, 0, self._readable, MAILBOX_BYTES, _TIMESTAMP_BYTES
        )
        self._submit()

        readable: Any = self._readable
        readable.map_sync("READ")
        while self._reads:
            at, size = self._reads.pop()
            self._mailbox[at : at + size] = readable.read_mapped(at, size, copy=False)
        stamps = readable.read_mapped(MAILBOX_BYTES, _TIMESTAMP_BYTES)
        readable.unmap()
        ticks: dict[str, float] = dict.fromkeys(stages, 0)
        for stage, (start, end) in zip(stages, struct.iter_unpack("<2Q", stamps), strict=False):
            ticks[stage] += max(end - start, 0)
        return ticks

    def load(self, kernel: Any, wgsl: str, bindings: dict[str, int]) -> None:
        stage: Any = {"module": self._device.create_shader_module(code=wgsl)}
        pipeline = self._device.create_compute_pipeline(layout="auto", compute=stage)
        self._pipelines[kernel] = pipeline, bindings

    def resize(self, name: str, size: int) -> None:
        self._submit()
        self._bind_groups.clear()
        if old := self._buffers.pop(name, None):
            old.destroy()
        if size:
            kind = _USAGE.UNIFORM if name == "frame" else _USAGE.STORAGE
            usage = kind | _USAGE.COPY_SRC | _USAGE.COPY_DST
            self._buffers[name] = self._device.create_buffer(size=size, usage=usage)

    def write(self, name: str, offset: int, at: int, size: int) -> None:
        self._submit()  # a write goes ahead of all that has not been submitted
        self._device.queue.write_buffer(self._buffers[name], offset, self._mailbox[at : at + size])

    def define(self, steps: list[Any]) -> None:
        self._steps = [(getattr(self, name), arguments) for name, *arguments in steps]

    def run_defined(self) -> None:
        for method, arguments in self._steps:
            method(*arguments)

    def clear(self, name: str, size: int) -> None:
        self._outside_pass().clear_buffer(self._buffers[name], 0, size)

    def begin_stage(self, stage: str) -> None:
        if self._timestamps:
            writes: Any = {
                "query_set": self._timestamps,
                "beginning_of_pass_write_index": 2 * len(self._stages),
                "end_of_pass_write_index": 2 * len(self._stages) + 1,
            }
            self._pass = self._outside_pass().begin_compute_pass(timestamp_writes=writes)
            self._stages.append(stage)

    def launch(self, kernel: Any, across: int, down: int, turn: int, page: str) -> None:
        key = kernel, turn, page
        if key not in self._bind_groups:
            self._bind_groups[key] = self._bind_group(*key)
        self._pass = self._pass or self._outside_pass().begin_compute_pass()
        self._pass.set_pipeline(self._pipelines[kernel][0])
        self._pass.set_bind_group(0, self._bind_groups[key])
        self._pass.dispatch_workgroups(across, down)

    def read(self, name: str, offset: int, at: int, size: int) -> None:
        self._outside_pass().copy_buffer_to_buffer(
            self._buffers[name], offset, self._readable, at, size
        )
        self._reads.append((at, size))

    def _bind_group(self, kernel: Any, turn: int, page: str) -> wgpu.GPUBindGroup:
        pipeline, bindings = self._pipelines[kernel]
        if turn not in self._turns:
            data = struct.pack("<I12x", turn)  # a uniform buffer has at least 16 bytes
            self._turns[turn] = self._device.create_buffer_with_data(data=data, usage="UNIFORM")
        buffers = self._buffers | {"turn": self._turns[turn], "page": self._buffers.get(page)}
        entries: Any = [
            {"binding": binding, "resource": {"buffer": buffers[name]}}
            for name, binding in bindings.items()
        ]
        layout = pipeline.get_bind_group_layout(0)
        return self._device.create_bind_group(layout=layout, entries=entries)

    def _outside_pass(self) -> wgpu.GPUCommandEncoder:
        if self._pass:
            self._pass.end()
            self._pass = None
        self._encoder = self._encoder or self._device.create_command_encoder()
        return self._encoder

    def _submit(self) -> None:
        if self._encoder:
            self._device.queue.submit([self._outside_pass().finish()])
            self._encoder = None
