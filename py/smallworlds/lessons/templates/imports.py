import numpy as np
#: if needs_optimize
from scipy import optimize, stats
#: else
from scipy import stats
#: end
