"""Long work that goes on whatever screen is shown."""

from collections import deque
from collections.abc import Callable


class Jobs(deque[Callable[[], bool]]):
    """A queue. The first job is called once a frame, until it says that it is done."""

    def work(self) -> None:
        if self:
            job = self.popleft()  # so that a job that raises is not tried again
            if not job():
                self.appendleft(job)
