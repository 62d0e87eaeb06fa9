"""The exception by which a check fails."""

from spyhub.operations.logs import scrub


class CheckFailed(Exception):
    """A failed check, with its remedy. Its text is safe to paste when asking for help."""

    def __init__(self, found: str, remedy: str, cause: object = None) -> None:
        because = scrub(" ".join(str(cause).split())) if cause else ""
        super().__init__(f"{found}: {because}" if because else f"{found}.")
        self.remedy = remedy
