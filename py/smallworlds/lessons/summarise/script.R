# Summaries of the posterior for the share of water.
#: if uses_data
#: include counts
#: include integration
#: include posterior
#: elif summarise.uses_stated_shapes
a <- {{summarise.posterior_a}}  # the posterior is Beta(a, b)
b <- {{summarise.posterior_b}}
#: end

#: if has_range
low <- {{low}}
high <- {{high}}
#: if is_conjugate
below <- pbeta(c(low, high), a, b)
above <- pbeta(c(low, high), a, b, lower.tail = FALSE)
#: else
below <- posterior$cdf(c(low, high))
above <- posterior$sf(c(low, high))
#: end
between <- if (below[1] < 0.5) diff(below) else -diff(above)  # the smaller tails keep more digits
#: end
#: if summarise.question == range
cat("below:", below[1], "\nbetween:", between, "\nabove:", above[2], "\n")
#: elif summarise.question == quantile
#: if is_conjugate
cat("quantile:", qbeta({{summarise.quantile}}, a, b), "\n")
#: else
cat("quantile:", posterior$quantile({{summarise.quantile}}), "\n")
#: end
#: elif summarise.question == interval
#: if is_conjugate
cat("equal:", qbeta({{tails}}, a, b), "\n")
#: else
cat("equal:", posterior$quantile({{tails}}), "\n")
#: end
#: if has_interval
#: include hdi
cat("hdi:", interval, "\n")
#: else
cat("hdi: not unique\n")
#: end
#: elif summarise.question == guess
#: include centre
#: if is_conjugate
cat("median:", qbeta(0.5, a, b), "\n")
p <- qbeta(ppoints(20000), a, b)
#: else
cat("median:", posterior$quantile(0.5), "\n")
p <- posterior$quantile(ppoints(20000))
#: end
miss <- p - {{summarise.guess}}
cat("loss:", mean(miss^2), mean(abs(miss)), 1, "\n")  # quadratic, absolute, zero-one
#: elif summarise.question == plan
compute_width <- function(trials, share = {{summarise.expected_share}}) {
  diff(qbeta({{tails}}, {{a}} + trials * share, {{b}} + trials * (1 - share)))
}

# Bisect for the number of trials at which the interval becomes narrow enough.
too_few <- -1
enough <- {{max_trials}}
while (enough - too_few > 1) {
  middle <- (too_few + enough) %/% 2
  if (compute_width(middle) <= {{summarise.width}}) enough <- middle else too_few <- middle
}
cat("required:", enough, "\n")
#: elif summarise.is_one_sided
# The one-sided Bayes factor: posterior odds / prior odds.
threshold <- {{summarise.threshold}}
#: if is_conjugate
get_tails <- function(a, b) c(pbeta(threshold, a, b, lower.tail = FALSE), pbeta(threshold, a, b))
before <- get_tails({{a}}, {{b}})
after <- get_tails(a, b)
#: else
get_tails <- function(belief) c(belief$sf(threshold), belief$cdf(threshold))
before <- get_tails(compute_posterior(0, 0))
after <- get_tails(posterior)
#: end
cat("prior_above:", before[1], "\nabove:", after[1], "\n")
#: if has_factor
cat("bayes_factor:", (after[1] / after[2]) / (before[1] / before[2]), "\n")
#: end
#: else
cat("rope:", between, "\n")
#: if has_interval
#: include interval
cat("interval:", interval, "\n")
#: else
cat("interval: not unique\n")
#: end

# The Bayes factor: the evidence under the prior / the likelihood at the null value.
#: if is_conjugate
log_evidence <- lchoose(successes + failures, successes) + lbeta(a, b) - lbeta({{a}}, {{b}})
#: else
log_evidence <- posterior$log_evidence
#: end
log_factor <- log_evidence - dbinom(successes, successes + failures, {{summarise.null_value}}, log = TRUE)
cat("bayes_factor:", exp(log_factor), "\nlog_bayes_factor:", log_factor, "\n")
#: end
#: if has_samples

# These random numbers are not the page's, so the results differ a little.
set.seed({{summarise.seed}})
#: if is_conjugate
samples <- sort(rbeta({{summarise.sample_count}}, a, b))
#: else
samples <- sort(posterior$quantile(runif({{summarise.sample_count}})))
#: end
#: if has_range
cat("sampled_between:", mean(samples >= low & samples <= high), "\n")
#: elif summarise.question == quantile
cat("sampled_quantile:", quantile(samples, {{summarise.quantile}}), "\n")
#: elif summarise.question == interval
cat("sampled_equal:", quantile(samples, {{tails}}), "\n")
ends <- ceiling({{mass}} * length(samples)):length(samples)
start <- which.min(samples[ends] - samples[seq_along(ends)])
cat("sampled_hdi:", samples[c(start, ends[start])], "\n")
#: elif summarise.question == guess
cat("sampled_mean:", mean(samples), "\nsampled_median:", median(samples), "\n")
#: else
cat("sampled_above:", mean(samples > threshold), "\n")
#: end
#: end
