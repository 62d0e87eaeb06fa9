"""The context that moderation gives to every template."""

from django.db.models import Q
from django.http import HttpRequest

from accounts.models import User
from games.moderation.cases import queue_of


def cases_due(request: HttpRequest) -> dict[str, object]:
    """Gives templates `cases_due`, the number of cases that await this moderator."""

    def due() -> int:
        assert isinstance(request.user, User)
        return queue_of(request.user).filter(Q(waiting=False)).count()

    return {"cases_due": due}
