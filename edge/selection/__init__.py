"""The study's statistical selector: transition tables and the kernels over them."""
