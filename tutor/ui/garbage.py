"""Collecting all the garbage takes several frames, so only the cheapest kind is left to chance."""

import gc

# Seconds with no key, after which the next one is least likely to come just now.
LONG_PAUSE = 30.0
NEWEST_OBJECTS, NEVER = 3000, 10**9
# How many collections of the newest objects make a full one worth its time.
SMALL_COLLECTIONS = 100


def take_charge() -> None:
    """What has been imported so far is never looked at again."""
    gc.freeze()
    gc.set_threshold(NEWEST_OBJECTS, NEVER, NEVER)


def collect_in_a_short_pause() -> None:
    """Even this may take half a frame, so it is not left to fall due during a key."""
    gc.collect(0)


def collect_in_a_long_pause() -> None:
    if gc.get_count()[1] >= SMALL_COLLECTIONS:
        gc.collect()
