"""Signed bundles of models, lessons and selectors, distributed with TUF.

`publisher` writes and signs a folder. On a device, `updater.check` verifies it (`client`),
downloads a version (`staging`), checks and tests it (`validation`, `selftest`) and puts it into use
between lessons (`switching`).
"""
