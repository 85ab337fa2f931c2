"""Carry out the commands of a WgpuDevice. Only the child process imports this."""

import struct
import time
from typing import Any

import wgpu
from wgpu.backends import wgpu_native

from ..device.layout import MAX_STORAGE_BUFFERS
from .mapping import mapped, stop_polling_thread
from .readback import Read, Readback

_USAGE = wgpu.BufferUsage
# Between two waits: six for each slab, and more for the uploads before them.
_MAX_STAGES = 64
_STAMPS = struct.Struct("<2Q")  # of a stage's start and its end
# Where the card's memory is the host's, the viewport's two large buffers are used in place.
_MAPPED = {"packed": _USAGE.MAP_READ, "limits": _USAGE.MAP_WRITE}
_MAPPING = "mappable-primary-buffers"
# Larger reads wait until the kernels have ended, so that their time can be told from the kernels'.
_TIMED_BYTES = 1 << 20


class Runner:
    """A command is the name of one of the public methods after run(), and its arguments."""

    def __init__(self, adapter: wgpu.GPUAdapter, mailbox: memoryview) -> None:
        info = adapter.info
        shares_memory = info["adapter_type"] in ("IntegratedGPU", "CPU")
        wanted = {"timestamp-query", _MAPPING} if shares_memory else {"timestamp-query"}
        features: Any = list(adapter.features & wanted)
        # Metal's limit holds on every card, so that a kernel which passes it fails in any test.
        limits: Any = {"max-storage-buffers-per-shader-stage": MAX_STORAGE_BUFFERS}
        device = adapter.request_device_sync(required_features=features, required_limits=limits)
        stop_polling_thread(device)
        self._device = device
        self._mailbox = mailbox
        self._mapped = _MAPPED if _MAPPING in features else {}
        self._is_metal = info["backend_type"] == "Metal"
        limits = device.limits
        driver = (info[key] for key in ("device", "description", "backend_type"))
        versions = f"wgpu {wgpu.__version__}", f"wgpu-native {wgpu_native.__version__}"
        self.description = {
            "identity": ", ".join([*driver, *versions]),
            "is_metal": self._is_metal,
            "max_buffer_bytes": min(
                limits["max-storage-buffer-binding-size"], limits["max-buffer-size"]
            ),
        }
        self._readback = Readback(device)
        self._timestamps = None
        if "timestamp-query" in features:
            self._timestamps = device.create_query_set(type="timestamp", count=2 * _MAX_STAGES)
        self._resolved = device.create_buffer(
            size=_STAMPS.size * _MAX_STAGES, usage=_USAGE.QUERY_RESOLVE | _USAGE.COPY_SRC
        )
        self._buffers: dict[str, wgpu.GPUBuffer] = {}
        self._turns: dict[int, wgpu.GPUBuffer] = {}
        self._pipelines: dict[Any, tuple[wgpu.GPUComputePipeline, dict[str, int]]] = {}
        self._bind_groups: dict[Any, wgpu.GPUBindGroup] = {}
        self._encoder: wgpu.GPUCommandEncoder | None = None
        self._pass: wgpu.GPUComputePassEncoder | None = None
        self._steps: list[Any] = []
        self._stages: list[str] = []
        self._reads: list[Read] = []
        self._copy_seconds = 0.0

    def run(self, commands: list[Any]) -> tuple[dict[str, float], float]:
        """Run the commands, and wait. Returns each stage's ticks, and the copies' seconds."""
        self._stages = []
        self._reads = []
        self._copy_seconds = 0.0
        for name, *arguments in commands:
            getattr(self, name)(*arguments)
        stamps = bytearray(_STAMPS.size * len(self._stages))
        if self._stages and self._timestamps:
            count = 2 * len(self._stages)
            self._outside_pass().resolve_query_set(self._timestamps, 0, count, self._resolved, 0)
            self._reads.append(Read(self._resolved, 0, memoryview(stamps)))
        self._submit()

        self._readback.read([read for read in self._reads if len(read.target) <= _TIMED_BYTES])
        if large := [read for read in self._reads if len(read.target) > _TIMED_BYTES]:
            start = time.perf_counter()
            self._readback.read(large)
            self._copy_seconds += time.perf_counter() - start
        ticks: dict[str, float] = dict.fromkeys(self._stages, 0)
        for stage, (start, end) in zip(self._stages, _STAMPS.iter_unpack(stamps), strict=True):
            ticks[stage] += max(end - start, 0)
        return ticks, self._copy_seconds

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
            usage = kind | _USAGE.COPY_SRC | _USAGE.COPY_DST | self._mapped.get(name, 0)
            self._buffers[name] = self._device.create_buffer(size=size, usage=usage)

    def write(self, name: str, offset: int, at: int, size: int) -> None:
        self._submit()  # a write goes ahead of all that has not been submitted
        start = time.perf_counter()
        buffer: Any = self._buffers[name]
        data = self._mailbox[at : at + size]
        if buffer.usage & _USAGE.MAP_WRITE:
            with mapped(buffer, "WRITE", offset + size):
                buffer.write_mapped(data, offset)
        else:
            self._device.queue.write_buffer(buffer, offset, data)
        self._copy_seconds += time.perf_counter() - start

    def define(self, steps: list[Any]) -> None:
        self._steps = [(getattr(self, name), arguments) for name, *arguments in steps]

    def run_defined(self) -> None:
        for method, arguments in self._steps:
            method(*arguments)

    def clear(self, name: str, size: int) -> None:
        self._outside_pass().clear_buffer(self._buffers[name], 0, size)

    def begin_stage(self, stage: str) -> None:
        if self._is_metal:  # macOS times each command buffer, and ends one that runs for long
            self._submit()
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
        self._reads.append(Read(self._buffers[name], offset, self._mailbox[at : at + size]))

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
