"""`prata publish`: building bundles and signing them into a folder."""
