"""The numerical methods that several packages share: one regression, bootstrap and aligner."""
