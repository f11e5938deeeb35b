#: include digits
#: if not is_conjugate
#: include log_prior
#: if has_pole
# This prior is infinite at an end, so each cell's probability comes from its cdf.
log_cell_prior <- function(p, edges) {
  below <- pbeta(edges, {{a}}, {{b}})
  above <- pbeta(edges, {{a}}, {{b}}, lower.tail = FALSE)
  log(abs(ifelse(below[-1] < 0.5, diff(below), diff(above))))
}
#: else
log_cell_prior <- function(p, edges) log_prior(p) + log(diff(edges))
#: end

# This posterior has no formula, so compute prior x likelihood in many narrow cells.
# Each pass zooms in on the cells with any probability.
compute_posterior <- function(successes, failures, bounds = c({{lower}}, {{upper}})) {
  for (cells in c(1e3, 5e4)) {
    edges <- unique(bounds[1] + diff(bounds) * sin(0:cells / cells * pi / 2)^2)
    p <- edges[-1] - diff(edges) / 2
    log_joint <- log_cell_prior(p, edges) + log_likelihood(successes, failures, p)
    joint <- exp(log_joint - max(log_joint))
    used <- range(which(joint > 0))
    bounds <- edges[c(max(used[1] - 1, 1), min(used[2] + 2, length(edges)))]
  }
  mass <- joint / sum(joint)
  list(
    p = p, edges = edges, mass = mass, log_evidence = max(log_joint) + log(sum(joint)),
    mean = sum(mass * p), sd = sqrt(sum(mass * (p - sum(mass * p))^2)),
    mode = p[which.max(mass / diff(edges))],
    cdf = approxfun(edges, c(0, cumsum(mass)), rule = 2),
    sf = approxfun(edges, c(rev(cumsum(rev(mass))), 0), rule = 2),
    quantile = approxfun(c(0, cumsum(mass)), edges, rule = 2, ties = "ordered")
  )
}

#: end
