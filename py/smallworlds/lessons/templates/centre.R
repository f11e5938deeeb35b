#: if is_conjugate
cat("mean:", a / (a + b), "\n")
#: else
cat("mean:", posterior$mean, "\n")
#: end
#: if not has_mode
cat("mode: not unique\n")
#: elif not is_conjugate
cat("mode:", posterior$mode, "\n")
#: elif has_interior_mode
cat("mode:", (a - 1) / (a + b - 2), "\n")
#: else
cat("mode:", as.numeric(a > b), "\n")  # at an end
#: end
