# Each student's posterior, and then the class's.
#: include imports

students = {{students}}
waters = {{waters}}
tosses = {{tosses}}
#: include integration
#: if has_truth
truth, caught = {{truth}}, 0
#: end

#: if students
for name, successes, trials in zip(students, waters, tosses):
    failures = trials - successes
    #: include posterior
    #: include interval
    print(f"student {name}:", posterior.mean(), *interval)
    #: if has_truth
    caught += any((interval[::2] <= truth) & (truth <= interval[1::2]))
    #: end
#: end
#: if has_truth
print("truth:", truth)
print("caught:", caught)
#: end

# Pool the data, so that the prior is counted once.
successes, failures = sum(waters), sum(tosses) - sum(waters)
#: include posterior
#: include summary
