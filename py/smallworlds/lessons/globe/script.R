# The posterior for p: {{label}}.
#: include proportion
#: if compared_shapes

# The posterior mean from each of your priors. Each is a Beta(a, b), cut off below `lower`,
# times straight lines through equally spaced heights.
compute_mean <- function(shape, heights, s = {{successes}}, f = {{failures}}, miss = {{miss}}) {
  a <- shape[1]; b <- shape[2]; lower <- shape[3]
  if (lower == 0 && miss == 0 && length(heights) == 2) return((a + s) / (a + b + s + f))
  edges <- seq(lower, 1, length.out = 200001)
  p <- edges[-1] - diff(edges) / 2
  log_mass <- if (min(a, b) < 1) {  # infinite at an end
    log(diff(pbeta(edges, a, b)))
  } else {
    dbeta(p, a, b, log = TRUE) + log(approx(seq(0, 1, along.with = heights), heights, p)$y)
  }
  log_joint <- log_mass + dbinom(s, s + f, p * (1 - miss), log = TRUE)
  weighted.mean(p, exp(log_joint - max(log_joint)))
}
shapes <- {{compared_shapes}}
curves <- {{compared_heights}}
cat("compared_mean:", mapply(compute_mean, shapes, curves), "\n")
#: end
