"""The real settings, in a throwaway folder and untouched by the developer's own environment."""

import atexit
import os
import shutil
import tempfile

for _name in list(os.environ):
    if _name.startswith("SPYHUB_") or _name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
        del os.environ[_name]

_folder = tempfile.mkdtemp(prefix="spyhub-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ.update(SPYHUB_DATA_DIR=_folder, SPYHUB_BOT_PAUSE="0", SPYHUB_RATE_LIMITS="off")

from spyhub.settings import *  # noqa: E402, F403
from spyhub.settings import DATA_DIR, DATABASES  # noqa: E402

# A file, because the server's thread pool opens connections of its own.
DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3"), "MIGRATE": False}
DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
