"""Bands: the rows from some row up, solved in the easier game with anything at all below them.

What a band must lose is then known under every floor. They are solved from the top down, since each one
bounds the next.
"""

from fitspress.analysis.kernels.records import BEYOND, SHARES, Record

LOWEST_BAND = 3  # a lower one is nearly as much work as the whole board


class Bands:
    """Closes in on each band's least loss, and writes what is sure of it to `scan`."""

    def __init__(self, scan: Record, height: int, lowest_free_row: int) -> None:
        self.row = height - 1
        self._scan = scan
        self._lowest = max(LOWEST_BAND, lowest_free_row)
        self._least, self._reached, self._stride = 0, BEYOND, SHARES

    @property
    def solved(self) -> bool:
        return self.row < self._lowest

    @property
    def budget(self) -> int:
        """The loss to allow in the next search of the band in hand."""
        return min(self._least + self._stride - 1, (self._least + self._reached) // 2)

    def learn(self, loss: int) -> None:
        """Take in the result of a search with `budget`."""
        if loss <= self.budget:
            self._reached = loss
        else:
            self._least = self._scan["band_loss"][: self.row + 1] = loss
            self._stride += self._stride // 4
        if self._reached - self._least <= SHARES // 2 + self._least // 32:
            self.row, self._reached, self._stride = self.row - 1, BEYOND, SHARES
