# Each toss multiplies the ways by the number of sides that fit it.
#: if fits_in_float
sides = {{ways.sides}}
ways = [water**{{successes}} * (sides - water)**{{failures}} for water in range(sides + 1)]
print("ways:", *ways)
#: else
# These ways are too many for a float, so add logs and divide by the largest.
import numpy as np
from scipy import special

sides = {{ways.sides}}
water = np.arange(sides + 1)
log_ways = special.xlogy({{successes}}, water) + special.xlogy({{failures}}, sides - water)
print("log10_ways:", *log_ways / np.log(10))
ways = np.exp(log_ways - log_ways.max())
#: end
print("posterior:", *(count / sum(ways) for count in ways))
#: if ways.scale == density
print("density:", *(sides * (count / sum(ways)) for count in ways))  # probability / bar width
#: end
