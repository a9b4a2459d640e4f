"""Heavy libraries are imported where they are first needed, which keeps start-up quick."""

import threading

# scikit-learn, scipy and numba import one another in circles. Two threads entering such a circle
# at different points get half-made modules, so late imports of them take turns.
one_at_a_time = threading.RLock()
