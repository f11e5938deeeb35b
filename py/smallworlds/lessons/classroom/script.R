# Each student's posterior, and then the class's.
students <- {{students}}
waters <- {{waters}}
tosses <- {{tosses}}
#: include integration
#: if has_truth
truth <- {{truth}}
caught <- 0
#: end

#: if students
for (i in seq_along(students)) {
  successes <- waters[i]
  failures <- tosses[i] - waters[i]
  #: include posterior
  #: include interval
  #: if is_conjugate
  cat(paste0("student ", students[i], ":"), a / (a + b), interval, "\n")
  #: else
  cat(paste0("student ", students[i], ":"), posterior$mean, interval, "\n")
  #: end
  #: if has_truth
  caught <- caught + any(interval[c(TRUE, FALSE)] <= truth & truth <= interval[c(FALSE, TRUE)])
  #: end
}
#: end
#: if has_truth
cat("truth:", truth, "\ncaught:", caught, "\n")
#: end

# Pool the data, so that the prior is counted once.
successes <- sum(waters)
failures <- sum(tosses) - successes
#: include posterior
#: include summary
