"""The one error that the rules raise."""


class Invalid(ValueError):
    """A request that is well formed and means nothing.

    `pointer` is the JSON Pointer of the field at fault. Where fields contradict each other, `also`
    holds the pointers of the others.
    """

    def __init__(self, pointer: str, detail: str, *, also: tuple[str, ...] = ()) -> None:
        super().__init__(f"{pointer}: {detail}" if pointer else detail)
        self.pointer = pointer
        self.detail = detail
        self.also = also
