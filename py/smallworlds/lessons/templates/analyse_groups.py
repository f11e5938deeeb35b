# The posterior for the share of one category, in each of two groups.
#: include imports

print("success:", {{success}})
#: include integration
def fit_group(successes, size):
    failures = size - successes
    #: include posterior
    return posterior

fits = list(map(fit_group, {{group_successes}}, {{sizes}}))
