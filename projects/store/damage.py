"""The refusal for a log that cannot be read, as when its rows were changed behind the application's back."""

from editor.model.refusals import Refusal


class DamagedLog(Refusal):
    """It names the event that was in the way. Reading checks no hashes, so an earlier one may be bad too."""

    def __init__(self, seq: int, fault: str = "is missing") -> None:
        advice = "Verify the project to find the first bad event."
        super().__init__("damaged", f"The project's log is damaged: event {seq} {fault}. {advice}")
