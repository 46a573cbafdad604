from benchmarks.figures import at_least, at_most, delays, growth, table


def test_a_miss_says_by_how_much():
    figures = [at_least("rate", 60, 90), at_most("size", 100, 100, "KB"), growth("page", 0.01, 0.2)]
    assert table(figures).splitlines()[2:] == [
        "| rate | 60 | ≥ 90 | **missed** 1.50× |",
        "| size | 100 KB | ≤ 100 KB | met |",
        "| page: usual → tenfold | 10 ms → 200 ms | ≤ 10× as long | **missed** 2.00× |",
    ]


def test_a_target_of_none_allows_none():
    assert [at_most("429s", count, 0).verdict for count in (0, 1)] == ["met", "**missed**"]


def test_one_slow_answer_in_a_hundred_passes_and_two_do_not():
    assert delays("taps", [0.01] * 99 + [0.3], 25, 150).verdict == "met"
    assert delays("taps", [0.01] * 98 + [0.3] * 2, 25, 150).verdict == "**missed** 2.00×"
    assert delays("taps", [0.05] * 100, 25, 150).verdict == "**missed** 2.00×"
