"""From published checkpoints to ONNX graphs that have been proved, without PyTorch."""
