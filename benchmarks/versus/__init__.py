"""SpyHub beside boardgame.io, under the same load."""
