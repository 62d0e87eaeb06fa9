import pytest
from django.db import IntegrityError, OperationalError, connection
from django.test import Client


def failing(error, on=""):
    def fail(execute, sql, *rest):
        if sql.startswith(on):
            raise error
        return execute(sql, *rest)

    return connection.execute_wrapper(fail)


@pytest.fixture
def visitor(transactional_db):
    return Client(raise_request_exception=False)


@pytest.mark.parametrize("path", ["/", "/leaderboards", "/accounts/login/", "/no/such/page"])
def test_a_page_says_that_the_database_is_away_without_using_it(visitor, path):
    with failing(OperationalError("connection refused")):
        page = visitor.get(path, headers={"Accept-Language": "es"}, follow=True)

    assert (page.status_code, page["Retry-After"]) == (503, "5")
    assert "El sitio no está disponible" in page.text


def test_a_session_that_cannot_be_saved_is_not_the_visitors_fault(visitor, member):
    member("ada", password="correct horse battery")
    readonly = OperationalError("attempt to write a readonly database")

    with failing(readonly, on='UPDATE "django_session"'):
        page = visitor.post(
            "/accounts/login/", {"login": "ada", "password": "correct horse battery"}
        )

    assert page.status_code == 503
    assert "storage is read-only" in page.text


def test_a_fault_of_our_own_is_still_a_500(visitor):
    with failing(IntegrityError()):
        assert visitor.get("/").status_code == 500
