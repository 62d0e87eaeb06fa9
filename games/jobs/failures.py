"""Records the errors that jobs raise, for the admin's dashboard."""

from datetime import timedelta
from pathlib import Path
from traceback import extract_tb

from django.db.models import F
from django.utils import timezone

from games.jobs.models import Failure

_KEPT_FOR = timedelta(days=30)


def record(scope: str, kind: str, error: BaseException) -> bool:
    """Counts an error. Returns whether it is the first of its kind in this scope lately."""
    frame = extract_tb(error.__traceback__)[-1]
    place = "/".join(Path(frame.filename).parts[-2:])
    same = {"scope": scope, "kind": kind, "error": f"{type(error).__name__} in {place}"[:200]}
    now = timezone.now()
    Failure.objects.filter(at__lt=now - _KEPT_FOR).delete()
    if Failure.objects.filter(**same).update(times=F("times") + 1, at=now):
        return False
    Failure.objects.create(**same, at=now)
    return True
