"""The one place that imports onnxruntime, whose official builds send usage data unless told not to."""

import os
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read when the library starts.

import numpy as np
import onnxruntime
from onnxruntime import InferenceSession

onnxruntime.disable_telemetry_events()  # For a program that had imported it already.


def open_session(model: Path | bytes, *, widened: bool = False) -> InferenceSession:
    """Loads a graph. `widened` makes 8-bit products exact on any processor, at half the speed."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Our runs are small, and go faster side by side.
    options.enable_mem_pattern = False  # It keeps a plan for every size of input.
    options.log_severity_level = 4
    options.add_session_config_entry("session.x64quantprecision", str(int(widened)))
    return InferenceSession(
        model,
        options,
        providers=["CPUExecutionProvider"],
        disabled_optimizers=["SkipLayerNormFusion"],  # The fused kernel is several times slower.
    )


def overflows(probe: Path | bytes) -> bool:
    """Whether this processor clips 8-bit products, as x86 does without VNNI. The probe averages its input."""
    session = open_session(probe)
    ones = np.ones((1, 8, session.get_inputs()[0].shape[-1]), np.float32)
    means = session.run(None, {"x": ones, "mask": np.zeros((1, 1, 8, 8), np.float32)})[0]
    return not np.allclose(means, 1, atol=1e-3)
