import numpy as np

from wordkiln.core.jit import kernel
from wordkiln.library.codecs.neural import lanes
from wordkiln.library.codecs.neural.lanes import LANES, new_matrix

TABLE = np.arange(50, 58, dtype=np.int32)


@kernel(allocates=False)
def each_operation(given, found, sums):
    for column in lanes.vector_starts(given.shape[1] - 1):
        left, right = lanes.load(given, 0, column), lanes.load(given, 1, column)
        lanes.store(found, 0, column, (left * right - 3 * left + right) << 2 >> 5)
        lanes.store(found, 1, column, lanes.where(lanes.above(left, right), left, 7))
        lanes.add_to(found, 2, column, lanes.looked_up(TABLE, lanes.clipped(left >> 28, 0, 5)))
        sums[0] += lanes.total(left + lanes.filled(1))
        for lane in lanes.set_bits(lanes.above(0, left)):
            found[3, column + lane] = 1


def test_vectors_work_and_wrap_as_numpys_arrays_do():
    given = np.random.RandomState(0).randint(-(2**31), 2**31, (2, 3 * LANES)).astype(np.int32)
    left, right = given
    found, sums = new_matrix(4, 3 * LANES), np.zeros(1, np.int64)
    found[2] = 1
    each_operation(given, found, sums)
    assert found.tolist() == [
        ((left * right - 3 * left + right) << 2 >> 5).tolist(),
        np.where(left > right, left, 7).tolist(),
        (1 + TABLE[(left >> 28).clip(0, 5)]).tolist(),
        (left < 0).tolist(),
    ]
    assert sums[0] == sum((left + 1).reshape(3, LANES).sum(axis=1, dtype=np.int32).tolist())
