"""The product's settings on a temporary data folder. PostgreSQL and Redis are used only if they are throwaways."""

import atexit
import os
import shutil
import signal
import tempfile

# A shell starts background jobs with SIGINT ignored, and the programs that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

for name in [
    name for name in os.environ if name.startswith("DIORAMA_MAX_") or name in ("DIORAMA_URL", "DIORAMA_S3_URL")
]:
    del os.environ[name]
if not os.environ.get("DIORAMA_THROWAWAY_SERVICES"):
    os.environ.pop("DATABASE_URL", None)
    os.environ.pop("REDIS_URL", None)
os.environ["DIORAMA_DATA_DIR"] = tempfile.mkdtemp(prefix="diorama-test-")
atexit.register(shutil.rmtree, os.environ["DIORAMA_DATA_DIR"], ignore_errors=True)

from projects.config.settings import *  # noqa: E402, F403
